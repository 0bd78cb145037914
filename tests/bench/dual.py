"""Dual projection, beside SciPy's sparse product followed by igraph on each side."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import peers
import report
from graphs import Graph, read_matrix
from harness import Bench, Runner
from report import (
    Row,
    Section,
    cell,
    format_digits,
    format_megabytes,
    get_metric,
    ratio,
    score,
    times,
)
from scores import Projection

MAX_PEER_PAIRS = 5e7
MAX_WALKTRAP_PAIRS = 1e6


def bound_pair_count(matrix: Any) -> float:
    """An upper bound on the pairs in the rows' projection."""
    degrees = matrix.getnnz(axis=0).astype(float)
    return float(min(degrees @ (degrees - 1), matrix.shape[0] ** 2) / 2)


def add_scores(runner: Runner, sides: tuple[Any, Any]) -> Runner:
    def run(seed: int) -> Any:
        if not (found := runner(seed)):
            return None
        labels = np.split(found.pop("labels"), [sides[0].shape[0]])
        rows, columns = Projection(sides[0], labels[0]), Projection(sides[1], labels[1])
        gain = max(rows.find_best_gain(), columns.find_best_gain())
        return found | {"rows": rows.modularity(), "columns": columns.modularity(), "gain": gain}

    return run


def compare_runners(
    bench: Bench, graph: Graph, sides: tuple[Any, Any], method: str, with_peer: bool
) -> Row:
    run = bench.make_command_runner("dual", graph, "--method", method)
    field = {"ours": lambda seed: run(seed) | {"labels": bench.result("side_community")}}
    with peers.start_peer(
        bench.options.peer_limit, peers.dual_projection, graph.path, method
    ) as peer:
        if with_peer:
            field["peer"] = peer
        row = bench.run_interleaved(
            graph, {name: add_scores(each, sides) for name, each in field.items()}
        )
    return row | {"method": method}


def measure(bench: Bench) -> Iterator[Row]:
    for graph in bench.select(
        [*bench.real, *bench.store.planted(1e3, 1e4, 1e5, 1e6)], max_edges=5e6
    ):
        matrix = read_matrix(graph.path)
        sides = matrix, matrix.T.tocsr()
        pairs = bound_pair_count(sides[0]) + bound_pair_count(sides[1])
        yield compare_runners(bench, graph, sides, "multilevel", pairs <= MAX_PEER_PAIRS)
        if pairs <= MAX_WALKTRAP_PAIRS:
            yield compare_runners(bench, graph, sides, "walktrap", True)


def format_outcome(name: str) -> Callable[[Row], str]:
    figures = cell(
        (format_digits, get_metric(name)),
        (score, get_metric(name, "rows")),
        (score, get_metric(name, "columns")),
        (format_megabytes, get_metric(name, "peak")),
    )
    return lambda row: figures(row) if name in row else "not run"


SECTIONS = {
    "dual": Section(
        "Seconds for both sides / the rows' modularity / the columns' / peak MB. The peer is "
        "SciPy's sparse product and then igraph, leaving out the time to build igraph's graph; it "
        f"is not run where it might have to store over {MAX_PEER_PAIRS / 1e6:.0f} million pairs. "
        "Our time includes the join. The last column is the most that moving one node would add "
        "to our score.",
        measure,
        {
            **report.GRAPH,
            "Method": lambda row: row["method"],
            "Peer": format_outcome("peer"),
            "`bicomm dual`": format_outcome("ours"),
            "Speed-up": cell((times, ratio("peer", "ours"))),
            "Best move": cell((report.make_formatter("{:+.0e}"), get_metric("ours", "gain"))),
        },
    )
}
