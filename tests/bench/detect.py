"""Q_b at each effort, beside the peers."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import Any

import numpy as np
import peers
import report
from graphs import Graph, read_matrix
from harness import Bench, Runner
from report import Measure, Row, Section, Target, by_graph, cell, format_outcome, ratio, times
from scores import barber

SMALL = 50_000
ROUNDING = 1e-9
QUICK = ("igraph", "scikit-network", "networkit", "fast", "default")


def compare_runners(bench: Bench, graph: Graph, names: tuple[str, ...]) -> Row:
    """Everyone's partitions are scored here, from their labels."""
    matrix, labels = read_matrix(graph.path).tocoo(), bench.scratch / "labels"
    repeats = 10 if graph.edges < SMALL else 1
    peer_table: dict[str, tuple[Callable[..., peers.Run], list[int]]] = {
        "igraph": (peers.leiden, [2]),
        "igraph-10": (peers.leiden, [10]),
        "scikit-network": (peers.louvain, []),
        "networkit": (peers.parallel_louvain, [bench.options.threads]),
    }

    def create_runner(name: str) -> Runner:
        if name in peer_table:
            peer, settings = peer_table[name]
            limit = bench.options.peer_limit
            return stack.enter_context(
                peers.start_peer(limit, peer, graph.path, repeats, *settings)
            )
        run = bench.make_c_runner("detect", graph, effort=name, repeats=repeats, labels=labels)
        return lambda seed: run(seed) | {"labels": np.fromfile(labels, np.int32)}

    def add_scores(runner: Runner) -> Runner:
        def run(seed: int) -> Any:
            found = runner(seed)
            return found and found | {"score": barber(matrix, found.pop("labels"))}

        return run

    with closing(ExitStack()) as stack:
        return bench.run_interleaved(
            graph, {name: add_scores(create_runner(name)) for name in names}
        )


def compute_speedup_over_peers(effort: str, field: str = "seconds") -> Measure:
    """The lesser of the Q_b peers' figures, over ours."""
    each = ratio("igraph", effort, field), ratio("scikit-network", effort, field)
    return lambda row: float(np.fmin(each[0](row), each[1](row)))


def compute_score_ratio(peer: str, effort: str) -> Measure:
    return lambda row: ratio(effort, peer, "score")(row) - 1


def quick_targets(rows: list[Row]) -> Iterator[Target]:
    fast = by_graph(rows, compute_speedup_over_peers("fast"))
    yield report.mean_at_least(
        "`fast`: 12 times the faster Q_b peer's speed (geometric mean)", fast, 12
    )
    yield report.at_least("`fast`: never under 6 times", fast, 6)
    leads = by_graph(rows, compute_score_ratio("scikit-network", "fast"))
    yield report.at_least(
        "`fast`: Q_b no lower than scikit-network's", leads, -ROUNDING, report.lead
    )
    leads = by_graph(rows, compute_score_ratio("igraph", "default"))
    yield report.at_least(
        "`default`: Q_b no lower than igraph's, to 0.05%", leads, -5e-4, report.lead
    )
    yield report.mean_at_least(
        "`default`: 5 times the faster Q_b peer's speed (geometric mean above 250,000 edges)",
        by_graph(rows, compute_speedup_over_peers("default"), above=250_000),
        5,
    )


def best_targets(rows: list[Row]) -> Iterator[Target]:
    leads = by_graph(rows, compute_score_ratio("igraph-10", "best"))
    claim = "`best`: Q_b no lower than igraph's with 10 iterations"
    yield report.at_least(claim, leads, -ROUNDING, report.lead)
    speeds = by_graph(rows, ratio("igraph-10", "best"), above=1e6)
    yield report.at_least("`best`: at least as quick as those, above a million edges", speeds, 1)


QUICK_COLUMNS: report.Columns = {
    **report.GRAPH,
    "igraph": format_outcome("igraph"),
    "scikit-network": format_outcome("scikit-network"),
    "NetworKit": format_outcome("networkit"),
    "`fast`": format_outcome("fast"),
    "`default`": format_outcome("default"),
    "Speed-ups": cell(
        (times, compute_speedup_over_peers("fast")), (times, compute_speedup_over_peers("default"))
    ),
    "Memory ratio": cell((times, compute_speedup_over_peers("fast", "peak"))),
}

SECTIONS = {
    "detect": Section(
        "Seconds to optimise a loaded graph / Q_b / peak MB, loading included and Python left out. "
        "igraph's Leiden and scikit-network's Louvain maximise Q_b on one thread; NetworKit's PLM "
        "maximises one-mode modularity on our number of threads. Speed-ups are for `fast` / "
        "`default` over the quicker Q_b peer, and the memory ratio is the leaner one's over "
        "that of `fast`.",
        lambda bench: (
            compare_runners(bench, graph, QUICK) for graph in bench.suite(min_edges=SMALL)
        ),
        QUICK_COLUMNS,
        quick_targets,
    ),
    "small": Section(
        f"As for `detect`, below {SMALL:,} edges. Each run is the mean of ten calls. On such "
        "graphs `default` spends tens of milliseconds on restarts, and no speed target applies.",
        lambda bench: (
            compare_runners(bench, graph, QUICK) for graph in bench.suite(max_edges=SMALL - 1)
        ),
        QUICK_COLUMNS,
    ),
    "best": Section(
        "Seconds / Q_b / peak MB, as for `detect`.",
        lambda bench: (
            compare_runners(bench, g, ("igraph-10", "best")) for g in bench.suite(min_edges=SMALL)
        ),
        {
            **report.GRAPH,
            "igraph, 10 iterations": format_outcome("igraph-10"),
            "`best`": format_outcome("best"),
            "Speed-up": cell((times, ratio("igraph-10", "best"))),
            "Lead in Q_b": cell((report.lead, compute_score_ratio("igraph-10", "best"))),
        },
        best_targets,
    ),
}
