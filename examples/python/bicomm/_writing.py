"""Writes graphs and membership tables."""

from __future__ import annotations

import ctypes
import os
from pathlib import Path
from typing import Any

import numpy as np

from . import _c_api as c
from ._arrays import make_read_options
from ._graph import SIDE_NAMES, Graph
from ._inputs import as_graph
from ._labeling import factorize_labels
from ._library import Function, get_choice, make_c_array
from ._names import encode_names
from ._partition import NodeResult
from ._sweep import Sweep
from ._task import Task

_GRAPH_FORMATS = {".tsv": "edges", ".txt": "edges", ".mtx": "mtx", ".graphml": "graphml"}


def _make_node_arguments(result: NodeResult | Sweep, is_csv: bool = False) -> tuple[Any, ...]:
    """Return a result's node table as bicomm_node_attribute[], its length, and write options."""
    table = result.node_table if isinstance(result, Sweep) else result.to_table()
    omit = tuple(side not in table["side"][[0, -1]] for side in SIDE_NAMES)
    padding = tuple(size if omit[side] else 0 for side, size in enumerate(result.graph.shape))
    attributes = []
    label_names: list[Any] = []
    for name, column in list(table.items())[2:]:
        if column.dtype.kind == "f":
            attributes.append(c.bicomm_node_attribute(name=name, values=np.pad(column, padding)))
            label_names.append(None)
            continue
        is_int32 = column.dtype.kind in "biu" and column.max() < 2**31
        codes, values = (column, None) if is_int32 else factorize_labels(column)
        labels = np.pad(codes.astype(np.int32), padding)
        attributes.append(c.bicomm_node_attribute(name=name, labels=labels))
        label_names.append(None if values is None else encode_names(values))
    array = make_c_array(c.bicomm_node_attribute, attributes)
    names = make_c_array(ctypes.POINTER(ctypes.c_char_p), label_names)
    return array, len(array), c.bicomm_write_options(csv=is_csv, omit=omit, label_names=names)


def _write_file(
    path: str | os.PathLike[str], function: Function, graph: Graph, *arguments: Any
) -> None:
    """Open the file only after the library has accepted the data."""
    task, handle = Task("write"), graph._get_named_handle(indices_as_names=False)
    Path(path).write_bytes(task.run(lambda: task.collect_output(function, handle, *arguments)))


def write_graph(data: Any, path: str | os.PathLike[str], *, format: str | None = None) -> None:
    """Write a network. A node without a name is written as its number from 1.

    data: any data, or a result, whose node table a GraphML file includes.
    format: "edges" (.tsv, .txt), "mtx" or "graphml"; by default from the extension of `path`.
    """
    format = format or get_choice("the extension", Path(path).suffix.lower(), _GRAPH_FORMATS)
    code = make_read_options({"format": format}).format
    if not isinstance(data, NodeResult | Sweep):
        _write_file(path, c.bicomm_graph_write, as_graph(data), code, None, 0)
    elif code == c.BICOMM_FORMAT_GRAPHML:
        _write_file(path, c.bicomm_graph_write_graphml, data.graph, *_make_node_arguments(data))
    else:
        _write_file(path, c.bicomm_graph_write, data.graph, code, None, 0)


def write_membership(result: NodeResult | Sweep, path: str | os.PathLike[str]) -> None:
    """Write a result's node table as the command does, to a .tsv or .csv file."""
    is_csv = get_choice("the extension", Path(path).suffix.lower(), {".tsv": False, ".csv": True})
    _write_file(
        path, c.bicomm_membership_write, result.graph, *_make_node_arguments(result, is_csv)
    )
