"""How time and memory follow a graph's size and shape."""

from collections.abc import Iterator

import report
from harness import Bench
from objectives import CHIS
from report import (
    Measure,
    Row,
    Section,
    Target,
    by_graph,
    cell,
    format_digits,
    format_megabytes,
    get_metric,
    times,
)

SIZES = (1e6, 1e7, 1e8)
FORMULA = "48 bytes per edge, 100 per node and 16 MB"
SEARCHES: dict[str, tuple[str, float]] = {
    "Q_b": ("fast", 0),
    **{name: ("fast", chi) for name, chi in CHIS.items()},
    "Q_b, `default`": ("default", 0),
    "chi = 1, `default`": ("default", 1),
}


def compute_memory_fraction(name: str) -> Measure:
    def measure(row: Row) -> float:
        edges, rows, columns = (
            get_metric(name, field)(row) for field in ("edges", "rows", "columns")
        )
        return get_metric(name, "peak")(row) / (48 * edges + 100 * (rows + columns) + 16e6)

    return measure


def memory_cell(name: str) -> report.Columns:
    peak = cell(
        (format_megabytes, get_metric(name, "peak")), (report.share, compute_memory_fraction(name))
    )
    return {f"{name}: MB / of the allowance": peak}


def memory_target(rows: list[Row], name: str, where: str) -> Target:
    claim = f"The command's peak at `fast`, {where}: within {FORMULA}"
    return report.at_most(claim, by_graph(rows, compute_memory_fraction(name)), 1, report.share)


def measure_sizes(bench: Bench) -> Iterator[Row]:
    seconds: dict[float, float] = {}
    for graph in bench.select(bench.store.planted(*SIZES)):
        row = bench.run_interleaved(
            graph, {"Q_b": bench.make_command_runner("detect", graph, "--effort", "fast")}
        )
        seconds[graph.edges] = get_metric("Q_b")(row)
        if graph.edges / 10 in seconds:
            row["growth"] = {"seconds": seconds[graph.edges] / seconds[graph.edges / 10]}
        yield row


def size_targets(rows: list[Row]) -> Iterator[Target]:
    for size in SIZES[1:]:
        growth = by_graph([row for row in rows if row["edges"] == size], get_metric("growth"))
        claim = (
            f"From {size / 1e7:.0f} to {size / 1e6:.0f} million edges: at most 15 times the time"
        )
        yield report.at_most(claim, growth, 15)
    yield memory_target(rows, "Q_b", "on these sizes")


def measure_memory(bench: Bench) -> Iterator[Row]:
    for graph in (*bench.suite(), *bench.select(bench.store.shapes())):
        field = {
            "Q_b": bench.make_command_runner("detect", graph, "--effort", "fast"),
            "chi = 1": bench.make_command_runner("detect", graph, "--effort", "fast", "--chi", 1),
        }
        yield bench.run_interleaved(graph, field, rounds=1)


def compute_nanoseconds(name: str) -> Measure:
    """Per edge and node."""
    seconds, edges, nodes = (get_metric(name, field) for field in ("seconds", "edges", "nodes"))
    return lambda row: 1e9 * seconds(row) / (edges(row) + nodes(row))


def measure_cliffs(bench: Bench) -> Iterator[Row]:
    planted = bench.store.model("planted", bench.store.size(1e6))
    planted_row: Row = {}
    for graph in (planted, *bench.select(bench.store.shapes())):
        field = {
            name: bench.make_c_runner("detect", graph, effort=effort, chi=chi)
            for name, (effort, chi) in SEARCHES.items()
        }
        row = bench.run_interleaved(graph, field)
        planted_row = planted_row or row
        yield row | {
            "planted": {name: planted_row[name] for name in SEARCHES if name in planted_row}
        }


def compute_relative_cost(name: str) -> Measure:
    return lambda row: compute_nanoseconds(name)(row) / compute_nanoseconds(name)(row["planted"])


def cliff_targets(rows: list[Row]) -> Iterator[Target]:
    for name in SEARCHES:
        claim = f"No cliffs ({name}): at most 3 times the planted graph's time per edge and node"
        yield report.at_most(claim, by_graph(rows[1:], compute_relative_cost(name)), 3)


SECTIONS = {
    "size": Section(
        f"The command at `fast`. Its allowance of memory, reading included, is {FORMULA}.",
        measure_sizes,
        {
            **report.GRAPH,
            "Seconds to read": cell((format_digits, get_metric("Q_b", "read_seconds"))),
            "Seconds to optimise": cell((format_digits, get_metric("Q_b"))),
            "Growth": cell((times, get_metric("growth"))),
            **memory_cell("Q_b"),
        },
        size_targets,
    ),
    "memory": Section(
        f"The command's peak at `fast`, reading included, against an allowance of {FORMULA}.",
        measure_memory,
        report.GRAPH | memory_cell("Q_b") | memory_cell("chi = 1"),
        lambda rows: (memory_target(rows, name, f"for {name}") for name in ("Q_b", "chi = 1")),
    ),
    "cliffs": Section(
        "Nanoseconds per edge and node / the same beside the planted graph, at `fast` unless "
        "stated. `hubs` and `wide-weights` are the planted graph with a node joined to the whole "
        "of each side, and with weights from 1e-9 to 1e9.",
        measure_cliffs,
        report.GRAPH
        | {
            name: cell(
                (format_digits, compute_nanoseconds(name)), (times, compute_relative_cost(name))
            )
            for name in SEARCHES
        },
        cliff_targets,
    ),
}
