"""Every feature at every size, through C and through the command."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import report
from graphs import Graph
from harness import Bench, Runner
from report import Row, Section, cell, format_digits, format_megabytes, get_metric, ratio, times

SIZES = (1e2, 1e4, 1e5, 1e6, 1e7)


@dataclass
class Feature:
    """A job of the driver. The command's options have the same names as its settings."""

    job: str
    max_edges: float
    settings: dict[str, object] = field(default_factory=dict)


FEATURES = {
    "read": Feature("read", 1e7),
    "build from arrays": Feature("build", 1e7),
    "score": Feature("score", 1e7),
    "detect, fast": Feature("detect", 1e7, {"effort": "fast"}),
    "detect, default": Feature("detect", 1e7, {"effort": "default"}),
    "detect, best": Feature("detect", 1e6, {"effort": "best"}),
    "chi = -0.5, fast": Feature("detect", 1e6, {"effort": "fast", "chi": -0.5}),
    "chi = 1, fast": Feature("detect", 1e7, {"effort": "fast", "chi": 1}),
    "chi = 1, default": Feature("detect", 1e6, {"effort": "default", "chi": 1}),
    "chi = 1, best": Feature("detect", 1e5, {"effort": "best", "chi": 1}),
    "chi = 5, fast": Feature("detect", 1e6, {"effort": "fast", "chi": 5}),
    "sweep, fast": Feature("sweep", 1e6, {"effort": "fast"}),
    "dual, fast": Feature("dual", 1e7, {"effort": "fast"}),
    "walktrap": Feature("walktrap", 1e4, {"effort": "fast"}),
    "10 nulls, fast": Feature("significance", 1e6, {"effort": "fast", "replicates": 10}),
    "plot": Feature("plot", 1e7),
}


def make_command_runner(bench: Bench, graph: Graph, feature: Feature) -> Runner:
    options = [word for name, value in feature.settings.items() for word in (f"--{name}", value)]
    if feature.job == "walktrap":
        return bench.make_command_runner("dual", graph, "--method", "walktrap", *options)
    if options:
        return bench.make_command_runner(feature.job, graph, *options)

    def run_after_search(_seed: int) -> Any:
        plot = ["--plot", "plot.svg"] if feature.job == "plot" else []
        search = bench.command("detect", graph.path, "--effort", "fast", *plot, output="found.tsv")
        if feature.job == "score":
            return bench.command("score", graph.path, "found.tsv")
        if feature.job == "read":
            return {"seconds": search["read_seconds"]}
        return {"whole": search["whole"], "peak": search["peak"]}

    return run_after_search


def measure(bench: Bench) -> Iterator[Row]:
    for name, feature in FEATURES.items():
        if bench.is_skipped(name):
            continue
        for graph in bench.select(bench.store.planted(*SIZES), max_edges=feature.max_edges):
            runners = {"C": bench.make_c_runner(feature.job, graph, **feature.settings)}
            if feature.job != "build":
                runners["command"] = make_command_runner(bench, graph, feature)
            yield bench.run_interleaved(graph, runners) | {"feature": name}


SECTIONS = {
    "features": Section(
        "On planted graphs, each in a new process. The whole command also reads the graph and "
        "writes its result, and for a plot it first searches at `fast`. To score, it also makes "
        "the partition and totals each community. Peaks include reading.",
        measure,
        {
            "Feature": lambda row: row["feature"],
            "Edges": report.GRAPH["Edges"],
            "C: seconds / score / MB": report.format_outcome("C"),
            "ns per edge": lambda row: format_digits(1e9 * get_metric("C")(row) / row["edges"]),
            "The command, beside C": cell((times, ratio("command", "C"))),
            "The whole command: seconds / MB": cell(
                (format_digits, get_metric("command", "whole")),
                (format_megabytes, get_metric("command", "peak")),
            ),
        },
    )
}
