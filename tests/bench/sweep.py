"""What a sweep costs, and how its levels score compared with separate searches."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import report
from graphs import Graph
from harness import Bench
from report import Row, Section, cell, format_digits, format_megabytes, get_metric, ratio, times

WOMEN = Path(__file__).resolve().parents[2] / "examples/data/southern_women.tsv"
SAMPLE_COUNT = 10


def sample_relative_gains(
    bench: Bench, graph: Graph, levels: list[dict[str, float]]
) -> Iterator[float]:
    """Yield the gain of the levels in levels.tsv over a fast search, at random values of chi."""
    draw = random.Random(1).uniform
    for _ in range(SAMPLE_COUNT):
        chi = draw(levels[0]["chi_from"], levels[-1]["chi_to"])
        column = f"level_{sum(level['chi_to'] < chi for level in levels)}"
        level = bench.command(
            "score", graph.path, "levels.tsv", "--chi", chi, "--community-column", column
        )
        separate = bench.command("detect", graph.path, "--chi", chi, "--effort", "fast")
        yield level["score"] / separate["score"] - 1


def measure(bench: Bench) -> Iterator[Row]:
    hierarchies = [
        bench.store.get_generated(f"hierarchy-{wiring}", edges, "hierarchy", "--wiring", wiring)
        for wiring, edges in (("full", 419_904), ("matched", 31_104))
    ]
    graphs = [Graph("southern_women", 89, WOMEN), *hierarchies, *bench.store.planted(1e5)]
    for graph in bench.select([*graphs, *bench.real], max_edges=1.5e6):
        row = bench.run_interleaved(
            graph, {"search": bench.make_command_runner("detect", graph, "--chi", 1)}
        )
        sweep = bench.command("sweep", graph.path, "--all-levels", output="levels.tsv")
        gains = list(sample_relative_gains(bench, graph, sweep["levels"]))
        figures = {"levels": len(sweep["levels"]), "worst": min(gains), "median": median(gains)}
        yield row | {"sweep": figures | {"seconds": sweep["seconds"], "peak": sweep["peak"]}}


SECTIONS = {
    "sweep": Section(
        "One default sweep of chi, keeping every level. Its cost is also given in default searches "
        f"at chi = 1, and its gain is over `fast` searches at {SAMPLE_COUNT} random values of chi.",
        measure,
        {
            **report.GRAPH,
            "Levels": lambda row: row["sweep"]["levels"],
            "Seconds / MB": cell(
                (format_digits, get_metric("sweep")),
                (format_megabytes, get_metric("sweep", "peak")),
            ),
            "In searches": cell((times, ratio("sweep", "search"))),
            "Gain: median / worst": cell(
                (report.lead, get_metric("sweep", "median")),
                (report.lead, get_metric("sweep", "worst")),
            ),
        },
    )
}
