"""Reads graphs from files."""

from __future__ import annotations

import ctypes
import gzip
import io
import os
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, Unpack

from . import _c_api as c
from ._arrays import (
    ImportOptions,
    check_option_names,
    issue_warnings,
    make_context,
    make_read_options,
)
from ._graph import Graph, copy_names, copy_report
from ._library import Error, Handle
from ._task import Progress, Task

Source = str | os.PathLike[str] | IO[Any]

_MAX_UTF8_SEQUENCE_LENGTH = 4


class ReadOptions(ImportOptions, total=False):
    """How to read a file; see read_graph()."""

    format: str
    header: bool | None
    row_labels: bool | None
    label_column: str | int | None
    trim: bool | None
    separator: str | None
    decimal: str | None


def open_source(source: Source, encoding: str | None, task: Task, stack: ExitStack) -> Any:
    """Return a bicomm_source, which is valid until `stack` closes."""
    stream: Any = source
    if isinstance(source, str | os.PathLike):
        name = os.fspath(source)
        is_compressed = name.lower().endswith(".gz")
        if not is_compressed and encoding is None:
            return c.bicomm_source(path=os.fsencode(name))
        stream = stack.enter_context(gzip.open(name) if is_compressed else open(name, "rb"))  # noqa: SIM115
    else:
        name = str(getattr(stream, "name", "stream"))
    if encoding is not None and not isinstance(stream, io.TextIOBase):
        stream = io.TextIOWrapper(stream, encoding, newline="")
        stack.callback(stream.detach)

    def read_block(_: Any, buffer: int, capacity: int) -> int:
        block = stream.read(capacity // _MAX_UTF8_SEQUENCE_LENGTH)
        data = block.encode() if isinstance(block, str) else block
        ctypes.memmove(buffer, data, len(data))
        return len(data)

    return c.bicomm_source(read=task.make_callback(c.bicomm_read_fn, read_block, -1), name=name)


def _find_10x_files(directory: Path) -> list[Path]:
    file_names: Any = (ctypes.c_char_p * 3)()
    c.bicomm_find_10x_files(file_names, os.fsencode(directory))
    return [directory / os.fsdecode(name) for name in file_names]


def read_graph(
    source: Source,
    *,
    columns: tuple[str | int, ...] | list[str | int] = (),
    skip: int = 0,
    row_names: Source | None = None,
    column_names: Source | None = None,
    encoding: str | None = None,
    max_nodes: int | None = None,
    max_line: int | None = None,
    progress: Progress = None,
    **options: Unpack[ReadOptions],
) -> Graph:
    """Read a file, a gzip file, an open file or a 10x Genomics directory, as the command does.

    The format is detected from the content, and the graph's `report` says how the file was read.
    Where two readings are plausible, the error names the option that decides.

    format: "edges", "table", "mtx", "konect", "pajek" or "dl".
    columns: an edge list's fields for the row, the column and optionally the weight, each as a
        heading or a number from 1.
    header, row_labels, trim: whether the first line has headings, whether each line of a table
        starts with a name, and whether to remove the spaces around names.
    label_column: the field of a table that has the rows' names.
    separator, decimal: the text between fields, and "point" or "comma".
    skip: the number of lines to ignore at the start.
    row_names, column_names: files with one name per line, for a format without names.
    encoding: UTF-8 by default.
    max_nodes, max_line: refuse more nodes, or a line with more bytes.

    from_matrix() describes the other options.
    """
    check_option_names(options, ReadOptions)
    if isinstance(columns, str) or len(columns) not in (0, 2, 3):
        raise Error(f"columns must be a sequence of two or three fields, not {columns!r}")
    sources = [source, row_names, column_names]
    if isinstance(source, str | os.PathLike) and Path(source).is_dir():
        matrix, features, barcodes = _find_10x_files(Path(source))
        sources = [matrix, row_names or features, column_names or barcodes]
        options.setdefault("format", "10x")
    task = Task("read_graph", progress)

    def import_graph() -> Graph:
        with ExitStack() as stack:
            opened = [None if s is None else open_source(s, encoding, task, stack) for s in sources]
            callback, user = task.make_progress_callback()
            read_options = make_read_options(
                options,
                columns=tuple(str(field).encode() for field in columns),
                names=tuple(opened[1:]),
                skip=skip,
                max_nodes=max_nodes,
                max_line=max_line,
                progress=callback,
                progress_user=user,
            )
            graph, report = Handle(c.bicomm_graph), Handle(c.bicomm_import_report)
            outputs = ctypes.byref(graph.pointer), ctypes.byref(report.pointer)
            c.bicomm_graph_import(*outputs, make_context(options), opened[0], read_options)
        return Graph(graph, (copy_names(graph, 0), copy_names(graph, 1)), copy_report(report))

    return issue_warnings(task.run(import_graph))
