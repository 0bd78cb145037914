"""The user's own labels for nodes, matched to a graph by the library."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _c_api as c
from ._arrays import make_read_options
from ._frames import get_column, is_frame, wrap_frame
from ._graph import SIDE_NAMES, Graph
from ._library import Error, Handle, copy_array, create_handle, decode_text
from ._names import (
    concatenate_names,
    encode_names,
    factorize,
    format_names,
    make_name_array,
    make_object_array,
)
from ._reading import Source, open_source
from ._task import Task

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._graph import SideNames


@dataclass(frozen=True, eq=False)
class Labeling:
    """For each node of `graph`, an index into `values`, or -1 for no label."""

    graph: Graph
    codes: NDArray[np.int32]
    values: NDArray[Any]
    # After matching by name: the C labeling, the number of listed nodes that `graph` lacks, and the
    # number of its nodes that were not listed.
    matched_handle: Handle | None = field(default=None, repr=False)
    missing_count: int = 0
    unlisted_count: int = 0

    def check_complete(self) -> None:
        """Refuse a membership that does not list exactly the graph's nodes."""
        advice = "set partial=True to allow that"
        if self.missing_count:
            raise Error(f"the graph lacks {self.missing_count} node(s) of the membership: {advice}")
        if self.unlisted_count:
            nodes = self.graph._make_node_table().select_rows(self.codes < 0)
            raise Error(
                f"the membership lacks {self.unlisted_count} node(s), and the first without a "
                f"community is {nodes['side'][0]} {nodes['node'].tolist()[0]!r}: {advice}"
            )

    def create_handle(self, graph_handle: Handle) -> Handle:
        """Return a bicomm_labeling of `graph_handle`, which is one of the graph's C graphs."""
        codes = np.split(self.codes, [self.graph.shape[0]])
        return _create_labeling(graph_handle, (None, None), codes, self.values)


def decode_labels(codes: NDArray[Any], values: NDArray[Any]) -> NDArray[Any]:
    """Return `values[codes]`. For the code -1 that is -1 among integers, and otherwise None."""
    if values.dtype.kind in "iu":
        return np.append(values.astype(np.int64), -1)[codes]
    return make_object_array([*values, None])[codes]


def _create_labeling(graph: Handle, names: SideNames, codes: Any, values: NDArray[Any]) -> Handle:
    is_identity = values.dtype.kind in "iu" and np.array_equal(values, np.arange(len(values)))
    arrays = c.bicomm_label_arrays(
        node_count=tuple(map(len, codes)),
        node_names=tuple(None if side is None else encode_names(side) for side in names),
        labels=tuple(np.ascontiguousarray(side, np.int32) for side in codes),
        label_count=len(values),
        label_names=None if is_identity else encode_names(values),
    )
    return create_handle(c.bicomm_labeling_from_arrays, graph, arrays)


def copy_codes(graph: Graph, handle: Handle) -> NDArray[np.int32]:
    return copy_array(c.bicomm_labeling_get_data(handle).contents.labels, graph.node_count)


def _copy_labeling(
    graph: Graph, handle: Handle, values: NDArray[Any], listed_count: int
) -> Labeling:
    missing_count = sum(c.bicomm_labeling_get_data(handle).contents.missing_count)
    unlisted_count = graph.node_count - (listed_count - missing_count)
    return Labeling(graph, copy_codes(graph, handle), values, handle, missing_count, unlisted_count)


def _copy_label_names(handle: Handle) -> list[str]:
    data = c.bicomm_labeling_get_data(handle).contents
    return list(map(decode_text, data.label_names[: data.label_count]))


def _parse_label_names(names: list[str]) -> NDArray[Any]:
    """Return integers if every name is the decimal form of one that fits in int64."""
    if all(re.fullmatch("0|-?[1-9][0-9]{0,17}", name) for name in names):
        return np.array(list(map(int, names)), np.int64)
    return make_object_array(names)


def _is_integer(value: Any) -> bool:
    """Accept a float too, since pandas stores integers with missing values as floats."""
    is_number = isinstance(value, int | float | np.number) and not isinstance(value, bool)
    return is_number and abs(value) < 2**63 and value == int(value)


def factorize_labels(labels: Any, is_attribute: bool = False) -> tuple[NDArray[Any], NDArray[Any]]:
    """A missing value is no label. So is a negative integer, except in an attribute."""
    codes, values = factorize(labels, "labels")
    if values.dtype.kind in "Of" and all(map(_is_integer, values.tolist())):
        values = values.astype(np.int64)
    if values.dtype.kind in "iu" and not is_attribute:
        is_kept = values >= 0
        codes = np.append(np.where(is_kept, np.cumsum(is_kept) - 1, -1), -1)[codes]
        values = values[is_kept]
    return codes.astype(np.int32), values


def _match_names(graph: Graph, names: SideNames, codes: Any, values: NDArray[Any]) -> Labeling:
    handle = _create_labeling(graph._get_named_handle(), names, codes, values)
    return _copy_labeling(graph, handle, values, sum(map(len, codes)))


def _match_records(
    name: str, graph: Graph, sides: Any, nodes: Any, labels: tuple[NDArray[Any], NDArray[Any]]
) -> Labeling:
    sides, nodes = make_name_array(sides), make_name_array(nodes)
    masks = [sides == side for side in SIDE_NAMES]
    for side in sides[~(masks[0] | masks[1])][:1]:
        raise Error(f"{name}: a side must be 'row' or 'column', not {side!r}")
    codes, values = labels
    return _match_names(graph, tuple(nodes[m] for m in masks), [codes[m] for m in masks], values)


def read_labeling(
    source: Source, graph: Graph, column: Any = None, encoding: Any = None
) -> Labeling:
    task = Task("read_membership")

    def read_table() -> Handle:
        with ExitStack() as stack:
            opened = open_source(source, encoding, task, stack)
            heading = None if column is None else str(column)
            return create_handle(
                c.bicomm_membership_read, None, opened, heading, make_read_options({})
            )

    graph_handle = graph._get_named_handle(indices_as_names=False)
    table = task.run(read_table)
    handle = create_handle(c.bicomm_labeling_from_membership, graph_handle, table)
    listed_count = sum(c.bicomm_membership_side_size(table, side) for side in (0, 1))
    return _copy_labeling(
        graph, handle, _parse_label_names(_copy_label_names(handle)), listed_count
    )


def _have_same_nodes(first: Graph, second: Graph) -> bool:
    pairs = zip(first._names_or_indices, second._names_or_indices, strict=True)
    return first is second or all(np.array_equal(*pair) for pair in pairs)


def _match_table(name: str, table: Any, graph: Graph, is_attribute: bool) -> Labeling:
    """The labels are in `community`, or else in `side_community` or the only other column."""
    if is_frame(table):
        table = wrap_frame(table)
    headings = [h for h in getattr(table, "columns", table) if h not in ("side", "node")]
    candidates = [h for h in ("community", "side_community") if h in headings] or headings
    heading = candidates[0] if len(candidates) == 1 else "community"
    labels = factorize_labels(get_column(table, heading), is_attribute)
    return _match_records(name, graph, get_column(table, "side"), get_column(table, "node"), labels)


def match_labeling(name: str, given: Any, graph: Graph, is_attribute: bool = False) -> Labeling:
    """Match a membership in any form that detect() lists for `pins`. `name` is for messages."""
    if isinstance(given, str | os.PathLike):
        return read_labeling(given, graph)
    if isinstance(getattr(given, "graph", None), Graph):
        if not hasattr(given, "labels"):
            raise TypeError(f"{name} must be one partition, such as a sweep's `best`")
        codes, values = factorize_labels(given.labels)
        if _have_same_nodes(graph, given.graph):
            return Labeling(graph, codes, values)
        side_codes = np.split(codes, [given.graph.shape[0]])
        return _match_names(graph, given.graph._names_or_indices, side_codes, values)
    if is_frame(given) or (isinstance(given, Mapping) and "node" in given):
        return _match_table(name, given, graph, is_attribute)
    if hasattr(given, "iloc") and given.index.nlevels == 2:  # a Series indexed by side and node
        given = dict(given.items())
    if isinstance(given, Mapping):
        for key in given:
            if not isinstance(key, tuple) or len(key) != 2:
                raise Error(f"{name}: {key!r} is not a pair ('row' or 'column', name)")
        sides, nodes = ([key[index] for key in given] for index in (0, 1))
        labels = factorize_labels(list(given.values()), is_attribute)
        return _match_records(name, graph, sides, nodes, labels)
    if len(given) != graph.node_count:
        raise Error(
            f"{name} must have a label for each of the {graph.node_count} nodes, not {len(given)}"
        )
    return Labeling(graph, *factorize_labels(given, is_attribute))


def match_side_attribute(name: str, given: Any, graph: Graph, side: int) -> Labeling:
    """Match a value for each node of one side: by name from a dict or a Series, else in order."""
    if hasattr(given, "items"):
        is_default_index = type(getattr(given, "index", None)).__name__ == "RangeIndex"
        if not is_default_index:
            records = {(SIDE_NAMES[side], node): value for node, value in given.items()}
            return match_labeling(name, records, graph, is_attribute=True)
    if len(given) != graph.shape[side]:
        raise Error(f"{name} must have {graph.shape[side]} values, not {len(given)}")
    side_codes, values = factorize_labels(given, is_attribute=True)
    codes = np.full(graph.node_count, -1, np.int32)
    np.split(codes, [graph.shape[0]])[side][:] = side_codes
    return Labeling(graph, codes, values)


def label_partition(graph: Graph, partition: Any, *labelings: Labeling | None) -> NDArray[Any]:
    """Return each node's label in the terms of a previous labeling and of the pins."""
    handles = [labeling and labeling.create_handle(graph._handle) for labeling in labelings]
    handle = create_handle(c.bicomm_label_partition, partition, *handles)
    arrays = [labeling.values for labeling in labelings if labeling]
    names = _copy_label_names(handle)
    if all(values.dtype.kind in "iu" for values in arrays):
        values = np.array(list(map(int, names)))
    else:
        texts = [text for values in arrays for text in format_names(values)]
        value_of = dict(zip(texts, concatenate_names(*arrays), strict=True))
        values = make_object_array([value_of.get(name, name) for name in names])
    return values[copy_codes(graph, handle)]
