"""Benchmark graphs with planted partitions, and the resolution limit of Q_bg."""

from __future__ import annotations

import ctypes
import math
from typing import Any

from . import _c_api as c
from ._arrays import make_context
from ._graph import Graph
from ._library import Function, Handle, check_integer, get_constant
from ._objective import Modularity
from ._partition import Partition, evaluate_partition

_MAX_HIERARCHY_DEPTH = 30


def _generate_levels(
    function: Function, level_count: int, *arguments: Any
) -> tuple[Graph, list[Partition]]:
    graph_handle = Handle(c.bicomm_graph)
    pointers = (ctypes.POINTER(c.bicomm_partition) * level_count)()
    function(ctypes.byref(graph_handle.pointer), pointers, *arguments)
    handles = [Handle(c.bicomm_partition) for _ in pointers]
    for handle, pointer in zip(handles, pointers, strict=True):
        handle.pointer = pointer
    graph = Graph(graph_handle, (None, None))
    return graph, [evaluate_partition(graph, handle, Modularity()) for handle in handles]


def _generate_graph(function: Function, *arguments: Any) -> tuple[Graph, Partition]:
    graph, (planted,) = _generate_levels(function, 1, *arguments)
    return graph, planted


def generate_ring(cliques: int, clique_size: int) -> tuple[Graph, Partition]:
    """Return a ring of cliques with `clique_size` nodes per side, and its planted partition."""
    return _generate_graph(c.bicomm_generate_ring, None, cliques, clique_size)


def generate_two_cliques(
    rows: tuple[int, int],
    columns: tuple[int, int],
    links: tuple[int, int],
    *,
    rest_size: int = 0,
    seed: int = 1,
) -> tuple[Graph, Partition]:
    """Return the benchmark for the resolution limit, and its planted partition.

    links: the number of edges from each clique's rows to the other's columns.
    rest_size: the nodes per side of a separate third clique.
    """
    shape = c.bicomm_two_cliques(
        rows=tuple(rows), columns=tuple(columns), links=tuple(links), rest_size=rest_size
    )
    return _generate_graph(c.bicomm_generate_two_cliques, None, shape, seed)


def generate_hierarchy(
    depth: int = 3, branching: int = 6, clique_size: int = 3, *, wiring: str = "full"
) -> tuple[Graph, list[Partition]]:
    """Return nested blocks of cliques, and the planted partitions from the coarsest.

    wiring: "full" joins every pair of cliques, and "matched" those at equal positions in siblings.
    """
    depth = check_integer("depth", depth, 1, _MAX_HIERARCHY_DEPTH)
    arguments = depth, branching, clique_size, get_constant("wiring", wiring, "BICOMM_WIRING_")
    return _generate_levels(c.bicomm_generate_hierarchy, depth, None, *arguments)


def generate_planted(
    edges: int,
    mixing: float = 0.3,
    *,
    communities: int | None = None,
    rows: int | None = None,
    columns: int | None = None,
    seed: int = 1,
    threads: int = 1,
) -> tuple[Graph, Partition]:
    """Return a binary graph with heavy-tailed degrees, and its planted partition.

    mixing: the probability that a row draws a column from all, and not from its community.
    """
    model = c.bicomm_planted_model(
        edges=edges, mixing=mixing, communities=communities, rows=rows, columns=columns
    )
    return _generate_graph(
        c.bicomm_generate_planted, make_context({"threads": threads}), model, seed
    )


def generate_melamed(
    design: str = "3-3",
    *,
    rows: int | None = None,
    columns: int | None = None,
    degree: int | None = None,
    inside: float | None = None,
    seed: int = 1,
) -> tuple[Graph, Partition]:
    """Return one of Melamed's benchmarks for dual projection, and its planted partition.

    design: "3-3", "3-2", "2-10" or "2-10-wide": the numbers of row and column communities.
    inside: the probability that an edge goes to its row's target; 0.9 by default.
    """
    code = get_constant("design", design, "BICOMM_MELAMED_")
    model = c.bicomm_melamed_model(
        design=code, rows=rows, columns=columns, degree=degree, inside=inside
    )
    return _generate_graph(c.bicomm_generate_melamed, None, model, seed)


def compute_critical_density(
    chi: float, size_ratio: float = 1.0, influence: float = math.inf
) -> float:
    """Return the density of links above which Q_bg merges two cliques of m1 <= m2 edges.

    The density is the number of links over sqrt(m1 m2), `size_ratio` is sqrt(m1 / m2), and
    `influence` is the weight of the rest of the graph over sqrt(m1 m2).
    """
    density = ctypes.c_double()
    c.bicomm_critical_density(density, chi, size_ratio, influence)
    return density.value


def compute_resolving_chi(
    density: float, size_ratio: float = 1.0, influence: float = math.inf
) -> float:
    """Return the chi above which Q_bg keeps two cliques apart. See compute_critical_density()."""
    chi = ctypes.c_double()
    c.bicomm_resolving_chi(chi, density, size_ratio, influence)
    return chi.value
