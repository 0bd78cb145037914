"""How well each command recovers planted groups, and the block model beside graph-tool."""

import json
import math
import os
import subprocess
import warnings
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import report
from graphs import read_matrix
from harness import Bench
from options import is_graph_selected
from recovery_families import (
    FAMILIES,
    LARGE_FAMILIES,
    Network,
    Partition,
    assemble_network,
    generate_network,
)
from report import Row, Section, Target, cell, format_digits, get_metric, ratio, times
from sklearn.metrics import adjusted_mutual_info_score

COMMANDS = ("detect", "sweep", "dual", "blockmodel")
LARGE_EDGE_COUNT = 50_000
MAX_PEER_EDGE_COUNT = 100_000
# Both programs approximate ln q(m, n) for large m, so lengths this close are equal.
LENGTH_TOLERANCE = 0.02
PEER_SCRIPT = Path(__file__).with_name("recovery_peer.py")


def store_network(bench: Bench, name: str, network: Network) -> Path:
    return bench.store.get_cached(name, len(network.rows), network.write, ".tsv").path


def compute_ami(network: Network, found: Partition) -> float:
    """The mean over both sides, against the closest planted level."""
    with warnings.catch_warnings(action="ignore"):  # about partitions with many groups
        return max(fmean(map(adjusted_mutual_info_score, truth, found)) for truth in network.truths)


def find_partition(bench: Bench, command: str, path: Path, seed: int) -> Partition:
    """The answer that `command` recommends with its default options."""
    summary = bench.command(command, path, "--seed", seed)
    column = "community" if command == "detect" else "side_community"
    if command == "sweep":
        column = f"level_{min(summary['levels'], key=lambda level: level['rank'])['leader']}"
    order = np.argsort(bench.result("node"))
    labels, is_row = bench.result(column)[order], bench.result("side")[order] == "row"
    return labels[is_row], labels[~is_row]


def measure_recovery(bench: Bench) -> Iterator[Row]:
    commands = [command for command in COMMANDS if not bench.is_skipped(command)]
    for family in (name for name in FAMILIES if is_graph_selected(bench.options, name)):
        scores: dict[str, list[float]] = {command: [] for command in commands}
        for seed in range(1, 1 + bench.options.rounds):
            network = generate_network(family, seed)
            path = store_network(bench, f"{family}-{seed}", network)
            for command in commands:
                scores[command].append(
                    compute_ami(network, find_partition(bench, command, path, seed))
                )
        means = {command: {"ami": fmean(values)} for command, values in scores.items()}
        yield {"graph": family, "edges": len(network.rows), **means}


def check_recovery_targets(rows: list[Row]) -> Iterator[Target]:
    ami = report.by_graph(rows, get_metric("blockmodel", "ami"))
    for claim, names, minimum in (
        (
            "mean AMI on the structured families",
            [name for name in ami if "noise" not in name],
            0.82,
        ),
        ("AMI on four-by-ten", [name for name in ami if name == "four-by-ten"], 0.93),
        ("share of noise graphs with one group", [name for name in ami if "noise" in name], 0.9),
    ):
        text = f"`blockmodel`: {claim} is at least {minimum}"
        mean = fmean(ami[name] for name in names) if names else math.nan
        yield report.make_target(text, f"{mean:.3f}", mean >= minimum) if names else Target(text)


def list_networks(bench: Bench) -> Iterator[tuple[str, Network]]:
    """One network of each family, and the real graphs whose weights are counts."""
    for family in FAMILIES | LARGE_FAMILIES:
        if is_graph_selected(bench.options, family):
            yield family, generate_network(family, 1)
    for graph in bench.select(bench.real, max_edges=MAX_PEER_EDGE_COUNT):
        matrix = read_matrix(graph.path).tocoo()
        counts = matrix.data.astype(np.int64)
        if (counts == matrix.data).all():
            ends = np.repeat(matrix.row, counts), np.repeat(matrix.col.astype(np.int64), counts)
            yield graph.name, assemble_network(*ends, [], counts=True)


def read_peer_result(path: Path, total_count: int) -> dict[str, Any]:
    """graph-tool's seconds, and the length of its partition under the bipartite prior."""
    result = json.loads(path.with_suffix(".json").read_text())
    cell_count = math.prod(len(set(labels)) for labels in result["labels"])
    prior = math.log(math.comb(cell_count + total_count - 1, total_count))
    return {"seconds": result["seconds"], "length": result["partial_length"] + prior}


def measure_block_model(bench: Bench) -> Iterator[Row]:
    networks = {
        name: each
        for name, each in list_networks(bench)
        if len(each.rows) <= bench.options.max_edges
    }
    paths = {name: store_network(bench, f"{name}-1", each) for name, each in networks.items()}
    if peer_python := os.environ.get("BICOMM_GRAPH_TOOL"):
        subprocess.run([peer_python, "-B", PEER_SCRIPT, *paths.values()], check=True)
    for name, path in paths.items():
        summary = bench.run(
            "examples/cli/bicomm",
            "blockmodel",
            path,
            "--model",
            "general",
            "--weight-model",
            "counts",
            "--threads",
            1,
            "-q",
            "--summary",
            "-",
            "-o",
            "result.tsv",
        )
        row: Row = {"graph": name, "edges": len(networks[name].rows)}
        row["ours"] = {
            "seconds": summary["read_seconds"] + summary["run_seconds"],
            "length": summary["description_length"],
        }
        if peer_python:
            row["peer"] = read_peer_result(path, int(networks[name].weights.sum()))
        yield row


def compute_excess_length(row: Row) -> float:
    """Our length's excess over graph-tool's, as a fraction of it."""
    length, peer = get_metric("ours", "length")(row), get_metric("peer", "length")(row)
    return 0 if abs(length - peer) <= LENGTH_TOLERANCE else length / peer - 1


def check_block_model_targets(rows: list[Row]) -> Iterator[Target]:
    excess = report.by_graph(rows, compute_excess_length)
    claim = "`blockmodel` is no longer than graph-tool on 95% of graphs"
    count = sum(value <= 0 for value in excess.values())
    yield (
        report.make_target(claim, f"{count} of {len(excess)}", count >= 0.95 * len(excess))
        if excess
        else Target(claim)
    )
    yield report.at_most("`blockmodel` is never 0.2% longer", excess, 0.002, report.lead)
    speedup = report.by_graph(rows, ratio("peer", "ours"))
    large = report.by_graph(rows, ratio("peer", "ours"), LARGE_EDGE_COUNT)
    small = {name: value for name, value in speedup.items() if name not in large}
    yield report.mean_at_least("`blockmodel` is 100× graph-tool above 50,000 edges", large, 100)
    yield report.mean_at_least("`blockmodel` is 10× graph-tool on smaller graphs", small, 10)


format_length = report.make_formatter("{:,.1f}")

SECTIONS = {
    "recovery": Section(
        "Adjusted mutual information with the planted groups, with default options: the mean over "
        "both sides and one network for each round. On noise it is 1 for one group, and else 0.",
        measure_recovery,
        {
            **report.GRAPH,
            **{
                f"`{name}`": cell((report.make_formatter("{:.2f}"), get_metric(name, "ami")))
                for name in COMMANDS
            },
        },
        check_recovery_targets,
    ),
    "blockmodel": Section(
        "Seconds on one thread / description length in nats of the general model, on raw counts. "
        "Neither time includes starting a process, and only ours includes reading the file. "
        "graph-tool runs once on each graph, if BICOMM_GRAPH_TOOL names a Python that has it; its "
        "result is cached, and evaluated under the same prior.",
        measure_block_model,
        {
            **report.GRAPH,
            "graph-tool": cell(
                (format_digits, get_metric("peer")), (format_length, get_metric("peer", "length"))
            ),
            "`bicomm blockmodel`": cell(
                (format_digits, get_metric("ours")), (format_length, get_metric("ours", "length"))
            ),
            "Speed-up": cell((times, ratio("peer", "ours"))),
            "Excess length": cell((report.lead, compute_excess_length)),
        },
        check_block_model_targets,
    ),
}
