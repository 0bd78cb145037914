"""Reads networkx and igraph graphs."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from operator import methodcaller
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _c_api as c
from ._arrays import Arrays, convert_indices, convert_weight_list
from ._library import Error
from ._names import make_object_array

if TYPE_CHECKING:
    from numpy.typing import NDArray


def _describe_network(
    nodes: NDArray[Any], row_count: int, tails: NDArray[Any], heads: NDArray[Any], weights: Any
) -> Arrays:
    """`tails` and `heads` index `nodes`, which has the rows first."""
    for edge in np.flatnonzero((tails < row_count) == (heads < row_count))[:1]:
        side = "rows" if tails[edge] < row_count else "columns"
        ends = nodes[[tails[edge], heads[edge]]].tolist()
        raise Error(f"the edge from {ends[0]!r} to {ends[1]!r} joins two {side}")
    return Arrays(
        c.BICOMM_LAYOUT_COO,
        (row_count, len(nodes) - row_count),
        (nodes[:row_count], nodes[row_count:]),
        None if weights is None else convert_weight_list(weights),
        convert_indices(np.minimum(tails, heads), np.maximum(tails, heads) - row_count),
    )


def _make_node_array(nodes: Sequence[Hashable]) -> NDArray[Any]:
    if set(map(type, nodes)) == {int} and (ids := np.array(nodes)).dtype.kind == "i":
        return ids
    return make_object_array(nodes)


def _get_declared_rows(network: Any) -> list[Hashable]:
    sides = dict(network.nodes(data="bipartite"))
    for node, side in sides.items():
        if side not in (0, 1):
            fault = "no 'bipartite' attribute" if side is None else f"bipartite={side!r}"
            raise Error(
                f"node {node!r} has {fault}: give each node 0 for a row or 1 for a column, or "
                "name the rows with from_networkx(graph, rows)"
            )
    return [node for node, side in sides.items() if side == 0]


def describe_networkx(
    network: Any, rows: Iterable[Hashable] | None = None, weight: str | None = "weight"
) -> Arrays:
    row_names = list(dict.fromkeys(_get_declared_rows(network) if rows is None else rows))
    for node in row_names:
        if node not in network:
            raise Error(f"row {node!r} is not in the graph")
    nodes = list(dict.fromkeys(chain(row_names, network)))
    index_of = {node: index for index, node in enumerate(nodes)}
    row_count = len(row_names)

    # An undirected edge is listed at both ends, so the rows' lists have every edge.
    adjacency = dict(network.adjacency())
    neighbor_lists = [adjacency[node] for node in nodes]
    degrees = list(map(len, neighbor_lists))
    if not network.is_directed() and sum(degrees[:row_count]) == sum(degrees[row_count:]):
        neighbor_lists, degrees = neighbor_lists[:row_count], degrees[:row_count]
    tails = np.repeat(np.arange(len(degrees), dtype=np.int32), degrees)
    neighbors = chain.from_iterable(neighbor_lists)
    heads = np.fromiter(map(index_of.__getitem__, neighbors), np.int32, len(tails))

    edges = list(chain.from_iterable(map(methodcaller("values"), neighbor_lists)))
    if network.is_multigraph():
        tails, heads = np.repeat([tails, heads], list(map(len, edges)), axis=1)
        edges = list(chain.from_iterable(map(methodcaller("values"), edges)))
    if weight not in (None, "weight") and not any(weight in edge for edge in edges):
        raise Error(f"no edge has the attribute {weight!r}")
    weights = [edge.get(weight, 1) for edge in edges] if weight and any(edges) else None
    return _describe_network(_make_node_array(nodes), row_count, tails, heads, weights)


def describe_igraph(network: Any, types: Any = "type", weight: str | None = "weight") -> Arrays:
    if isinstance(types, str):
        if types not in network.vertex_attributes():
            raise Error(
                f"the graph has no vertex attribute {types!r}: give from_igraph(graph, types) "
                "False for each row and True for each column"
            )
        types = network.vs[types]
    if len(types) != network.vcount() or not set(types) <= {False, True}:
        raise Error(f"types must have False or True for each of the {network.vcount()} vertices")
    is_column = np.asarray(types, bool)
    order = np.argsort(is_column, stable=True)
    positions = np.empty(len(order), np.int32)
    positions[order] = np.arange(len(order))
    ends = np.fromiter(chain.from_iterable(network.get_edgelist()), np.int32, 2 * network.ecount())
    tails, heads = positions[ends].reshape(-1, 2).T
    has_weights = weight in network.edge_attributes()
    if weight not in (None, "weight") and not has_weights:
        raise Error(f"the graph has no edge attribute {weight!r}")
    has_names = "name" in network.vertex_attributes()
    nodes = _make_node_array(network.vs["name"])[order] if has_names else order
    row_count = len(order) - int(is_column.sum())
    weights = network.es[weight] if has_weights else None
    return _describe_network(nodes, row_count, tails, heads, weights)
