"""Passes matrices and edge lists in memory to the library, which checks them."""

from __future__ import annotations

import ctypes
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

from . import _c_api as c
from ._graph import Graph, copy_names, copy_report
from ._library import Error, Handle, check_integer, copy_array, encode_texts, warn_caller
from ._names import (
    concatenate_names,
    encode_names,
    factorize,
    has_masked_values,
    is_arrow_series,
    make_name_array,
    wrap_arrow_series,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._graph import SideNames

_ELEMENT_TYPES: dict[Any, int] = {
    np.dtype(np.int32): c.BICOMM_INT32,
    np.dtype(np.int64): c.BICOMM_INT64,
    np.dtype(np.float64): c.BICOMM_FLOAT64,
    np.dtype(np.float32): c.BICOMM_FLOAT32,
    np.dtype(np.uint8): c.BICOMM_UINT8,
}

# Above this node count, formatting every index as a name costs more than a better message is worth.
_MAX_NODES_FOR_NAMED_MESSAGES = 10_000_000


class ImportOptions(TypedDict, total=False):
    """How data becomes a graph. Every function that takes data accepts these; see from_matrix()."""

    binary: bool
    transform: str | None
    exclude: Hashable | list[Hashable]
    duplicate_names: str
    missing: str
    sides: str
    totals: str
    threads: int


def check_option_names(options: Any, option_type: Any) -> None:
    for name in options.keys() - option_type.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {name!r}")


def make_context(options: Any) -> Any:
    threads = check_integer("threads", options.get("threads", 1), 1, c.BICOMM_MAX_THREADS)
    return c.bicomm_context(threads=threads)


def make_read_options(options: Any, **fields: Any) -> Any:
    """Return a bicomm_read_options. The library parses the options whose values are text."""
    text_options = {name: value for name, value in options.items() if value is not None}
    text_options.pop("threads", None)
    excluded = text_options.pop("exclude", [])
    if isinstance(excluded, str) or not hasattr(excluded, "__len__"):
        excluded = [excluded]
    if len(excluded):
        fields.update(exclude=encode_texts(list(map(str, excluded))), exclude_count=len(excluded))
    result = c.bicomm_read_options(binary=bool(text_options.pop("binary", False)), **fields)
    result.borrowed_values = []
    for name, value in text_options.items():
        text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        result.borrowed_values.append(text.encode())
        c.bicomm_read_options_set(result, name, result.borrowed_values[-1])
    return result


def convert_indices(*arrays: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    dtype = np.int32 if all(np.can_cast(array.dtype, np.int32) for array in arrays) else np.int64
    return tuple(np.require(array, dtype, ["C", "A"]) for array in arrays)


def _convert_objects_to_weights(values: NDArray[Any]) -> NDArray[np.float64]:
    def convert(value: Any) -> float:
        if isinstance(value, str | bytes):
            raise Error(f"weights must be real numbers, not text such as {value!r}")
        return np.nan if value is None or type(value).__name__ == "NAType" else float(value)

    try:
        return np.fromiter(map(convert, values.flat), float, values.size).reshape(values.shape)
    except TypeError as reason:
        raise Error(f"a weight is not a number: {reason}") from None


def convert_weights(values: Any) -> NDArray[Any]:
    """Return an array of a type that the library reads, with NaN for a missing value."""
    if is_arrow_series(values):
        import narwhals

        series = wrap_arrow_series(values)
        is_number = series.dtype.is_numeric() or series.dtype == narwhals.Boolean
        values = (series.cast(narwhals.Float64) if is_number else series).to_numpy()
    weights = (
        values.astype(float).filled(np.nan) if has_masked_values(values) else np.asarray(values)
    )
    if weights.dtype == object:
        weights = _convert_objects_to_weights(weights)
    if weights.dtype.kind not in "biuf":
        kind = "text" if weights.dtype.kind in "SUT" else weights.dtype
        raise Error(f"weights must be real numbers, not {kind}; for names see from_edges()")
    if weights.dtype == bool:
        weights = weights.view(np.uint8)
    return np.require(weights, weights.dtype if weights.dtype in _ELEMENT_TYPES else float, ["A"])


def convert_weight_list(values: Any) -> NDArray[Any]:
    return np.ascontiguousarray(convert_weights(values))


def _convert_side_names(names: Any, count: int, side: str) -> NDArray[Any] | None:
    if names is None:
        return None
    array = make_name_array(names).copy()
    if array.shape != (count,):
        raise Error(f"the matrix has {count} {side}s, but {array.size} {side} names")
    return array


@dataclass(frozen=True, eq=False)
class Arrays:
    """The fields of a bicomm_arrays. The arrays may share the memory of the user's data."""

    layout: int
    shape: tuple[int, ...]
    names: SideNames
    weights: NDArray[Any] | None
    indices: tuple[NDArray[Any], ...] = ()
    column_major: bool = False
    is_boolean: bool = False

    def __post_init__(self) -> None:
        """Check the lengths of the arrays, which the library cannot do."""
        if not self.indices:
            return
        first_length, count = map(len, self.indices)
        is_compressed = self.layout == c.BICOMM_LAYOUT_CSR
        if first_length != (self.shape[self.column_major] + 1 if is_compressed else count):
            raise Error("the matrix's index arrays do not fit its shape or each other")
        if self.weights is not None and self.weights.shape != (count,):
            raise Error(f"{count} edges cannot have weights of shape {self.weights.shape}")

    def _get_names_or_indices(self) -> list[NDArray[Any]]:
        pairs = zip(self.names, self.shape, strict=True)
        return [np.arange(size) if names is None else names for names, size in pairs]

    def _select_checked_names(self) -> SideNames:
        """Omit distinct integers, which are slow to format and need no checks."""

        def needs_checks(names: NDArray[Any]) -> bool:
            return names.dtype.kind not in "iu" or not (np.diff(np.sort(names)) != 0).all()

        return tuple(
            side if side is not None and needs_checks(side) else None for side in self.names
        )

    def _import_graph(self, names: SideNames, options: Any) -> Graph:
        arrays = c.bicomm_arrays(
            layout=self.layout,
            index_type=_ELEMENT_TYPES[self.indices[0].dtype] if self.indices else None,
            weight_type=None if self.weights is None else _ELEMENT_TYPES[self.weights.dtype],
            column_major=self.column_major,
            rows=self.shape[0],
            columns=self.shape[1],
            count=len(self.indices[1]) if self.indices else None,
            indices=self.indices,
            weights=self.weights,
            names=tuple(None if side is None else encode_names(side) for side in names),
        )
        graph, report = Handle(c.bicomm_graph), Handle(c.bicomm_import_report)
        outputs = ctypes.byref(graph.pointer), ctypes.byref(report.pointer)
        read_options = make_read_options(options)
        c.bicomm_graph_import_arrays(*outputs, make_context(options), arrays, read_options)
        return Graph(graph, self._select_names(graph, report, options), copy_report(report))

    def _select_names(self, graph: Handle, report: Handle, options: Any) -> SideNames:
        """Return the user's name objects for the nodes that the import kept."""
        names = self.names
        if pointer := c.bicomm_import_report_origins(report):
            origins = copy_array(pointer, c.bicomm_graph_node_count(graph))
            row_origins, column_origins = np.split(
                origins, [c.bicomm_graph_side_size(graph, c.BICOMM_ROWS)]
            )
            row_names, column_names = self._get_names_or_indices()
            if row_origins.max() < len(row_names) <= column_origins.min():
                names = row_names[row_origins], column_names[column_origins - len(row_names)]
            else:  # sides="infer" moved some names to the other side
                all_names = concatenate_names(row_names, column_names)
                names = all_names[row_origins], all_names[column_origins]
        if str(options.get("duplicate_names")).lower() != "number":
            return names
        return tuple(
            copy_names(graph, side) if given is not None and len(set(given)) < len(given) else given
            for side, given in enumerate(names)
        )

    def build_graph(self, options: Any) -> Graph:
        check_option_names(options, ImportOptions)
        if self.is_boolean:
            options = {**options, "binary": True}
        graph = None
        if options.get("exclude") is None and options.get("sides") is None:
            can_retry = sum(self.shape) <= _MAX_NODES_FOR_NAMED_MESSAGES
            names = self._select_checked_names()
            can_retry = can_retry and any(side is None for side in names)
            # Without names a message numbers nodes from 1, so repeat the import if there is one.
            try:
                graph = self._import_graph(names, options)
                if can_retry and any(note.is_warning for note in graph.report.notes):
                    graph = None
            except Error as error:
                if not can_retry or error.status != c.BICOMM_ERR_DATA:
                    raise
        return issue_warnings(
            graph or self._import_graph(tuple(self._get_names_or_indices()), options)
        )


def issue_warnings(graph: Graph) -> Graph:
    for note in graph.report.notes:
        if note.is_warning:
            warn_caller(note.message)
    return graph


def describe_matrix(matrix: Any, row_names: Any, column_names: Any) -> Arrays:
    """Describe a NumPy or SciPy matrix, copying it only if the library cannot read it in place."""
    is_sparse = hasattr(matrix, "tocsr")
    if not is_sparse:
        matrix = convert_weights(matrix)
    shape = tuple(map(int, matrix.shape))
    if len(shape) != 2:
        raise Error(f"a matrix has two dimensions, not {len(shape)}")
    if sum(shape) > c.BICOMM_MAX_NODES:
        raise Error(f"a shape of {shape} exceeds the limit of {c.BICOMM_MAX_NODES} nodes")
    names = (
        _convert_side_names(row_names, shape[0], "row"),
        _convert_side_names(column_names, shape[1], "column"),
    )
    if not is_sparse:
        column_major = matrix.flags.f_contiguous
        cells = matrix if column_major else np.ascontiguousarray(matrix)
        return Arrays(c.BICOMM_LAYOUT_DENSE, shape, names, cells, (), column_major)
    if matrix.format in ("csr", "csc"):
        used = slice(matrix.indptr[-1])
        layout, indices, data = (
            c.BICOMM_LAYOUT_CSR,
            (matrix.indptr, matrix.indices[used]),
            matrix.data[used],
        )
    else:
        matrix = matrix.tocoo(copy=False)
        layout, indices, data = c.BICOMM_LAYOUT_COO, (matrix.row, matrix.col), matrix.data
    weights, column_major = convert_weight_list(data), matrix.format == "csc"
    return Arrays(
        layout, shape, names, weights, convert_indices(*indices), column_major, data.dtype == bool
    )


def describe_edges(rows: Any, columns: Any, weights: Any = None) -> Arrays:
    if len(rows) != len(columns):
        raise Error(f"each edge needs two ends, but there are {len(rows)} and {len(columns)}")
    if len(rows) == 0:
        raise Error("the graph has no edges")
    row_indices, row_names = factorize(rows, "rows")
    column_indices, column_names = factorize(columns, "columns")
    return Arrays(
        c.BICOMM_LAYOUT_EDGES,
        (len(row_names), len(column_names)),
        (row_names, column_names),
        None if weights is None else convert_weight_list(weights),
        convert_indices(row_indices, column_indices),
    )
