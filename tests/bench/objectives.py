"""What Q_bg costs beside Q_b, and a plugged-in objective beside the same built-in."""

from collections.abc import Iterator

import report
from detect import SMALL
from harness import Bench
from report import Row, Section, Target, by_graph, cell, format_digits, get_metric, ratio, times

CHIS = {"chi = 0.5": 0.5, "chi = 1": 1, "chi = 1.7": 1.7}
PLUGINS = {"full": "every optional entry", "safe": "a thread-safe term", "term": "a term alone"}


def measure_density(bench: Bench) -> Iterator[Row]:
    for graph in bench.suite(min_edges=SMALL):
        chis = {"Q_b": 0.0, **CHIS}
        field = {name: bench.make_c_runner("detect", graph, chi=chi) for name, chi in chis.items()}
        yield bench.run_interleaved(graph, field)


def density_targets(rows: list[Row]) -> Iterator[Target]:
    for name in CHIS:
        costs = by_graph(rows, ratio(name, "Q_b"))
        yield report.at_most(f"Q_bg at {name}: at most 3 times Q_b's time at `fast`", costs, 3)


def measure_plugins(bench: Bench) -> Iterator[Row]:
    for graph in bench.select([*bench.real, *bench.store.planted(1e5, 1e6)], SMALL, 2e6):
        for objective, chi in {"Q_b": 0, "chi = 1": 1, "chi = 1.7": 1.7}.items():
            field = {"built-in": bench.make_c_runner("detect", graph, chi=chi)}
            for plugin in PLUGINS:
                field[plugin] = bench.make_c_runner("detect", graph, chi=chi, plugin=plugin)
            yield bench.run_interleaved(graph, field) | {"graph": f"{graph.name} ({objective})"}


def plugin_targets(rows: list[Row]) -> Iterator[Target]:
    for plugin, entries in PLUGINS.items():
        claim = f"A plug-in with {entries}: at most twice the built-in's time"
        yield report.at_most(claim, by_graph(rows, ratio(plugin, "built-in")), 2)


SECTIONS = {
    "density": Section(
        "Q_bg at `fast`: seconds / its cost beside Q_b / the score.",
        measure_density,
        {
            **report.GRAPH,
            "Q_b, seconds": cell((format_digits, get_metric("Q_b"))),
            **{
                name: cell(
                    (format_digits, get_metric(name)),
                    (times, ratio(name, "Q_b")),
                    (report.score, get_metric(name, "score")),
                )
                for name in CHIS
            },
        },
        density_targets,
    ),
    "plugin": Section(
        "Q_b and Q_bg as a user would write them in C, with `pow`, at `fast`: time / score, as "
        "multiples of the built-in's. A term alone is not known to be thread-safe, so only the "
        "calling thread chooses moves.",
        measure_plugins,
        {
            **report.GRAPH,
            "Built-in, seconds": cell((format_digits, get_metric("built-in"))),
            **{
                f"With {entries}": cell(
                    (times, ratio(plugin, "built-in")),
                    (report.make_formatter("{:.4f}"), ratio(plugin, "built-in", "score")),
                )
                for plugin, entries in PLUGINS.items()
            },
        },
        plugin_targets,
    ),
}
