"""The graph type."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from . import _c_api as c
from ._library import Handle, create_handle, decode_text, get_choice
from ._names import concatenate_names, encode_names, make_object_array
from ._tables import Table, TabularResult

if TYPE_CHECKING:
    from numpy.typing import NDArray

    # The rows' names and the columns', or None for a side without names.
    SideNames = tuple[NDArray[Any] | None, ...]

SIDE_NAMES = ("row", "column")


def get_side(side: str) -> int:
    return get_choice("side", side, {"rows": c.BICOMM_ROWS, "columns": c.BICOMM_COLUMNS})


class Note(NamedTuple):
    """One kind of entry that an import merged, skipped, excluded or found suspicious."""

    key: str
    message: str
    entry_count: int
    is_warning: bool


@dataclass(frozen=True)
class ImportReport:
    """How a graph was read. `format` is "auto" for data in memory."""

    format: str
    description: str
    notes: tuple[Note, ...]

    def __str__(self) -> str:
        return "\n".join(filter(None, [self.description, *(note.message for note in self.notes)]))


_EMPTY_REPORT = ImportReport("auto", "", ())


def _iterate_notes(report: Handle) -> Iterator[Note]:
    index = 0
    while pointer := c.bicomm_import_report_note(report, index):
        note = pointer.contents
        yield Note(note.key.decode(), decode_text(note.message), note.count, bool(note.is_warning))
        index += 1


def copy_report(report: Handle) -> ImportReport:
    return ImportReport(
        c.bicomm_format_name(c.bicomm_import_report_format(report)).decode(),
        decode_text(c.bicomm_import_report_description(report)),
        tuple(_iterate_notes(report)),
    )


def copy_names(graph: Any, side: int) -> NDArray[Any] | None:
    """Return the names that a C graph has for one side."""
    get_name = c.bicomm_graph_node_name.native
    pointer = getattr(graph, "pointer", graph)
    if get_name(pointer, side, 0) is None:
        return None
    indices = range(c.bicomm_graph_side_size(graph, side))
    return make_object_array([decode_text(get_name(pointer, side, index)) for index in indices])


def copy_edges(graph: Any) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]:
    count = c.bicomm_graph_edge_count(graph)
    edges = np.empty(count, np.int32), np.empty(count, np.int32), np.empty(count)
    c.bicomm_graph_copy_edges(*edges, count, graph)
    return edges


def _build_handle(shape: tuple[int, int], edges: Any, names: SideNames) -> Handle:
    encoded = tuple(None if side is None else encode_names(side) for side in names)
    options = c.bicomm_array_options(names=encoded)
    return create_handle(c.bicomm_graph_from_coo, None, *shape, len(edges[0]), *edges, options)


def restore_graph(
    shape: tuple[int, int], edges: Any, names: SideNames, report: ImportReport = _EMPTY_REPORT
) -> Graph:
    """Build a graph from the result of copy_edges(), with no further checks."""
    return Graph(_build_handle(shape, edges, (None, None)), names, report)


class Graph(TabularResult):
    """An immutable bipartite network, from read_graph(), a from_ function or a generator.

    Nodes without names are called by their indices. `report` says how the input was read.
    """

    def __init__(
        self, handle: Handle, names: SideNames, report: ImportReport = _EMPTY_REPORT
    ) -> None:
        self._handle = handle
        self._names = names
        self.report = report
        self.shape: tuple[int, int] = (
            c.bicomm_graph_side_size(handle, c.BICOMM_ROWS),
            c.bicomm_graph_side_size(handle, c.BICOMM_COLUMNS),
        )
        self.node_count = sum(self.shape)
        self._handles_by_named_sides: dict[tuple[bool, ...], Handle] = {}

    @property
    def edge_count(self) -> int:
        return c.bicomm_graph_edge_count(self._handle)

    @property
    def total_weight(self) -> float:
        return c.bicomm_graph_total_weight(self._handle)

    @cached_property
    def _names_or_indices(self) -> tuple[NDArray[Any], ...]:
        pairs = zip(self._names, self.shape, strict=True)
        return tuple(np.arange(size) if names is None else names for names, size in pairs)

    @property
    def row_names(self) -> NDArray[Any]:
        return self._names_or_indices[0]

    @property
    def column_names(self) -> NDArray[Any]:
        return self._names_or_indices[1]

    def _get_named_handle(self, indices_as_names: bool = True) -> Handle:
        """Return a C graph that has the names as text. `_handle` may lack them, for speed."""
        names: SideNames = self._names_or_indices if indices_as_names else self._names
        named_sides = tuple(side is not None for side in names)
        existing = [c.bicomm_graph_node_name(self._handle, side, 0) for side in (0, 1)]
        if named_sides == tuple(name is not None for name in existing):
            return self._handle
        if named_sides not in self._handles_by_named_sides:
            handle = _build_handle(self.shape, copy_edges(self._handle), names)
            self._handles_by_named_sides.setdefault(named_sides, handle)
        return self._handles_by_named_sides[named_sides]

    def _make_node_table(self, **columns: NDArray[Any]) -> Table:
        sides = np.repeat(make_object_array(SIDE_NAMES), self.shape)
        return Table(side=sides, node=concatenate_names(*self._names_or_indices), **columns)

    def to_table(self) -> Table:
        """Return each edge's row, column and weight."""
        rows, columns, weights = copy_edges(self._handle)
        return Table(row=self.row_names[rows], column=self.column_names[columns], weight=weights)

    def to_scipy(self) -> Any:
        """Return the biadjacency matrix, as a scipy.sparse.csr_array."""
        from scipy import sparse

        rows, columns, weights = copy_edges(self._handle)
        return sparse.csr_array((weights, (rows, columns)), self.shape)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_graph, (self.shape, copy_edges(self._handle), self._names, self.report)

    def __repr__(self) -> str:
        return (
            f"Graph(rows={self.shape[0]}, columns={self.shape[1]}, edges={self.edge_count}, "
            f"total_weight={self.total_weight:g})"
        )
