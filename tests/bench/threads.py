"""What threads buy on large graphs, what they cost on tiny ones, and what stays serial."""

from collections.abc import Iterator

import report
from graphs import Graph
from harness import Bench, Runner
from report import (
    Measure,
    Row,
    Section,
    Target,
    by_graph,
    cell,
    format_digits,
    get_metric,
    ratio,
    times,
)

EFFORTS = ("fast", "default")
LARGE, TINY = 1_000_000, 10_000
NOISE = 0.05


def make_thread_runners(
    bench: Bench, graph: Graph, effort: str, repeats: int = 1
) -> dict[str, Runner]:
    serial = bench.make_c_runner("detect", graph, effort=effort, repeats=repeats, threads=1)
    shared = bench.make_c_runner("detect", graph, effort=effort, repeats=repeats)
    return {f"{effort} alone": serial, effort: shared}


def measure_large(bench: Bench) -> Iterator[Row]:
    for graph in bench.suite(min_edges=LARGE + 1):
        field: dict[str, Runner] = {}
        for effort in EFFORTS:
            field |= make_thread_runners(bench, graph, effort)
            field[f"{effort} serial"] = bench.make_c_runner(
                "detect", graph, effort=effort, serial=1
            )
        yield bench.run_interleaved(graph, field)


def measure_tiny(bench: Bench) -> Iterator[Row]:
    for graph in bench.suite(max_edges=TINY):
        field = make_thread_runners(bench, graph, "fast", 200_000 // graph.edges)
        field |= make_thread_runners(bench, graph, "default")
        yield bench.run_interleaved(graph, field, 3 * bench.options.rounds)


def compute_speedup(effort: str) -> Measure:
    return ratio(f"{effort} alone", effort)


def get_serial_share(effort: str) -> Measure:
    return get_metric(f"{effort} serial", "serial_share")


def large_targets(rows: list[Row]) -> Iterator[Target]:
    largest = sorted(rows, key=lambda row: row["edges"])[-1:]
    for effort in EFFORTS:
        claim = f"`{effort}`: two threads 1.6 times quicker than one, above a million edges"
        yield report.at_least(claim, by_graph(rows, compute_speedup(effort)), 1.6)
        for where, among in (("of the largest run", largest), ("above a million edges", rows)):
            claim = f"`{effort}`: a serial share under 10% {where}"
            yield report.at_most(
                claim, by_graph(among, get_serial_share(effort)), 0.1, report.share
            )


def tiny_targets(rows: list[Row]) -> Iterator[Target]:
    for effort in EFFORTS:
        claim = f"`{effort}`: two threads never slower on tiny graphs, to {NOISE:.0%} for noise"
        yield report.at_least(claim, by_graph(rows, compute_speedup(effort)), 1 - NOISE)


COLUMNS: report.Columns = report.GRAPH | {
    f"`{effort}`": cell(
        (format_digits, get_metric(f"{effort} alone")),
        (format_digits, get_metric(effort)),
        (times, compute_speedup(effort)),
    )
    for effort in EFFORTS
}

SECTIONS = {
    "threads": Section(
        "Seconds on one thread / on all / the speed-up. For the serial share, the context's "
        "`parallel_for` runs each loop's shares one after another on one thread, and the time "
        "outside the loops is divided by the whole. Uneven shares and waiting do not show in it.",
        measure_large,
        COLUMNS | {f"Serial, `{e}`": cell((report.share, get_serial_share(e))) for e in EFFORTS},
        large_targets,
    ),
    "tiny": Section(
        "Seconds on one thread / on all / the speed-up, over three times as many rounds.",
        measure_tiny,
        COLUMNS,
        tiny_targets,
    ),
}
