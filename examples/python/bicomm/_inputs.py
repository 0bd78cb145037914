"""Builds a graph from each kind of data in memory."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from typing import Any, Unpack

from . import _c_api as c
from ._arrays import (
    Arrays,
    ImportOptions,
    check_option_names,
    describe_edges,
    describe_matrix,
    make_read_options,
)
from ._frames import describe_frame, describe_frame_matrix, get_column, is_frame, wrap_frame
from ._graph import Graph, copy_edges
from ._library import Error, create_handle
from ._networks import describe_igraph, describe_networkx
from ._reading import read_graph


def from_matrix(
    matrix: Any, row_names: Any = None, column_names: Any = None, **options: Unpack[ImportOptions]
) -> Graph:
    """Build a graph from a weight for each row and column: an array, a SciPy matrix or a DataFrame.

    row_names: for a DataFrame, its index by default, or the heading of the column that has them.

    Every function that takes data accepts these options:
    binary: make every edge weigh 1.
    transform: "log1p", "sqrt", "row-minmax", "column-minmax", "row-proportions" or
        "column-proportions".
    exclude: the name of a row or column to leave out, or a list. "row:" or "column:" before a name
        selects a side.
    duplicate_names: "sum" or "number" rows or columns that have the same name.
    missing: "skip" missing weights and names, or "keep" names such as "NA".
    sides: for edge lists, "fields" if each end has its own side, or "infer" if they are unordered.
    totals: "keep" rows and columns that look like totals of the others.
    threads: for building the graph.
    """
    if is_frame(matrix):
        arrays = describe_frame_matrix(wrap_frame(matrix), row_names, column_names)
    else:
        arrays = describe_matrix(matrix, row_names, column_names)
    return arrays.build_graph(options)


def from_edges(
    rows: Any, columns: Any, weights: Any = None, **options: Unpack[ImportOptions]
) -> Graph:
    """Build a graph from the two ends of each edge. See from_matrix() for the options.

    Integers are names like any other, and may have gaps. Every category of a categorical is a node.
    """
    return describe_edges(rows, columns, weights).build_graph(options)


def from_table(
    table: Any,
    row: Hashable,
    column: Hashable,
    weight: Hashable = None,
    **options: Unpack[ImportOptions],
) -> Graph:
    """Build a graph from the named columns of a table with one edge per line. See from_edges()."""
    if not is_frame(table):
        ends = table[row], table[column]
        return from_edges(*ends, None if weight is None else table[weight], **options)
    frame = wrap_frame(table)
    weights = None if weight is None else get_column(frame, weight)
    return from_edges(get_column(frame, row), get_column(frame, column), weights, **options)


def from_networkx(
    network: Any,
    rows: Iterable[Hashable] | None = None,
    weight: str | None = "weight",
    **options: Unpack[ImportOptions],
) -> Graph:
    """Build a graph whose rows are those given, or else the nodes with the attribute bipartite=0.

    An edge without the `weight` attribute weighs 1. Parallel and opposite edges add up.
    """
    return describe_networkx(network, rows, weight).build_graph(options)


def from_igraph(
    network: Any,
    types: Any = "type",
    weight: str | None = "weight",
    **options: Unpack[ImportOptions],
) -> Graph:
    """Build a graph from an igraph.Graph. Nodes are called by the attribute `name`, or their ids.

    types: False for each row and True for each column, or the vertex attribute that has them.
    """
    return describe_igraph(network, types, weight).build_graph(options)


def from_anndata(data: Any, layer: str | None = None, **options: Unpack[ImportOptions]) -> Graph:
    """Build a graph from an AnnData's X, or one of its layers. Observations are the rows."""
    matrix = data.X if layer is None else data.layers[layer]
    if matrix is None:
        raise Error("the AnnData has no X: give from_anndata(data, layer)")
    if hasattr(matrix, "to_memory"):
        matrix = matrix.to_memory()
    return describe_matrix(matrix, data.obs_names, data.var_names).build_graph(options)


def _reimport_graph(graph: Graph, options: Any) -> Graph:
    check_option_names(options, ImportOptions)
    values = (value for name, value in options.items() if name != "threads")
    if all(value is None or value is False for value in values):
        return graph
    rows, columns, weights = copy_edges(graph._handle)
    arrays = Arrays(c.BICOMM_LAYOUT_COO, graph.shape, graph._names, weights, (rows, columns))
    return arrays.build_graph({"totals": "keep", "missing": "keep", **options})


def as_graph(data: Any, **options: Unpack[ImportOptions]) -> Graph:
    """Convert any data that a job accepts, so that several jobs can share the graph."""
    if isinstance(data, Graph):
        return _reimport_graph(data, options)
    if isinstance(data, str | os.PathLike):
        return read_graph(data, **options)
    if hasattr(data, "obs_names"):
        return from_anndata(data, **options)
    if hasattr(data, "iloc") and data.ndim == 1 and data.index.nlevels == 2:
        rows, columns = map(data.index.get_level_values, (0, 1))  # as from value_counts()
        return describe_edges(rows, columns, data).build_graph(options)
    if is_frame(data):
        return describe_frame(wrap_frame(data)).build_graph(options)
    if hasattr(data, "is_multigraph"):
        return from_networkx(data, **options)
    if hasattr(data, "get_edgelist"):
        return from_igraph(data, **options)
    if isinstance(data, list | tuple) and data and isinstance(data[0], tuple):
        raise Error("tuples could be edges or rows: use from_edges(*zip(*edges)) or from_matrix()")
    if isinstance(data, list | tuple) or hasattr(data, "shape"):
        return from_matrix(data, **options)
    raise TypeError(
        "expected a matrix, a DataFrame, an AnnData, a networkx or igraph graph, a path or a "
        f"Graph, not {type(data).__name__}"
    )


def transform_graph(data: Any, transform: str) -> Graph:
    """Return a graph with rescaled weights. from_matrix() lists the transforms."""
    if not isinstance(data, Graph):
        return as_graph(data, transform=transform)
    code = make_read_options({"transform": transform}).transform
    return Graph(create_handle(c.bicomm_graph_transform, data._handle, code), data._names)
