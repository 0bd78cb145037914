"""Reads pandas, polars and Arrow tables as matrices or edge lists."""

from __future__ import annotations

import csv
import io
import re
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from . import _c_api as c
from ._arrays import Arrays, convert_weights, describe_edges, describe_matrix
from ._library import Error
from ._names import make_name_array

# The part of a table from which the library infers its layout.
_SAMPLE_ROW_COUNT, _SAMPLE_FIELD_COUNT = 100, 16

_LAYOUT_ADVICE = (
    "for one edge per line use from_table(frame, row, column, weight), and for a matrix use "
    "from_matrix(frame, row_names)"
)


class _Field(NamedTuple):
    """A column, or a level of a pandas index."""

    heading: Any
    values: Any
    is_numeric: bool


def is_frame(data: Any) -> bool:
    return hasattr(data, "collect_schema") or hasattr(data, "columns")


def _is_pandas(frame: Any) -> bool:
    return hasattr(frame, "iloc")


def wrap_frame(frame: Any) -> Any:
    """Return a pandas DataFrame unchanged, and any other as an eager narwhals DataFrame."""
    if _is_pandas(frame):
        return frame
    import narwhals

    if type(frame).__name__ == "RecordBatch":
        return narwhals.from_arrow(frame, backend="pyarrow")
    wrapped = narwhals.from_native(frame)
    return wrapped.collect() if isinstance(wrapped, narwhals.LazyFrame) else wrapped


def _is_numeric(dtype: Any) -> bool:
    """Take a NumPy, pandas or narwhals type."""
    if hasattr(dtype, "kind"):
        return dtype.kind in "biuf"
    return dtype.is_numeric() or dtype.is_boolean()


def get_column(frame: Any, heading: Any) -> Any:
    """Return a column of a table or a dict, or a named level of a pandas index."""
    headings = list(frame.columns if is_frame(frame) else frame)
    if heading in headings:
        return frame[heading]
    if _is_pandas(frame) and heading is not None and heading in frame.index.names:
        return frame.index.get_level_values(heading)
    raise Error(f"the table has no column {heading!r}; its columns are {headings[:20]}")


def describe_frame_matrix(frame: Any, row_names: Any = None, column_names: Any = None) -> Arrays:
    """`row_names` may be the heading of the column that has them."""
    if isinstance(row_names, str | int) and row_names in frame.columns:
        heading, row_names = row_names, frame[row_names]
        frame = frame.drop(columns=heading) if _is_pandas(frame) else frame.drop(heading)
    column_names = frame.columns if column_names is None else column_names
    if not _is_pandas(frame):
        for heading, dtype in frame.schema.items():
            if not _is_numeric(dtype):
                raise Error(f"column {heading!r} holds {dtype}, not weights")
        cells = np.array([convert_weights(column) for column in frame.iter_columns()]).T
        return describe_matrix(cells, row_names, column_names)
    dtypes = frame.dtypes.to_numpy()
    for index, dtype in enumerate(dtypes):
        if dtype.kind not in "biufO":
            raise Error(f"column {frame.columns[index]!r} holds {dtype}, not weights")
    is_sparse = all(getattr(dtype, "fill_value", None) == 0 for dtype in dtypes)
    if is_sparse:
        cells = frame.sparse.to_coo()
    elif len(set(dtypes)) > 1 and all(dtype.kind != "O" for dtype in dtypes):
        cells = frame.to_numpy(float, na_value=np.nan)
    else:
        cells = frame.to_numpy()
    return describe_matrix(cells, frame.index if row_names is None else row_names, column_names)


def _get_index_fields(frame: Any) -> list[_Field]:
    """Return the levels of a pandas index that may hold data: all but unnamed integers."""
    if not _is_pandas(frame):
        return []
    levels = map(frame.index.get_level_values, range(frame.index.nlevels))
    fields = [_Field(level.name, level, _is_numeric(level.dtype)) for level in levels]
    return [field for field in fields if field.heading is not None or not field.is_numeric]


def _get_column_fields(frame: Any) -> list[_Field]:
    """Return the columns from which the layout is inferred."""
    items = frame.items() if _is_pandas(frame) else ((s.name, s) for s in frame.iter_columns())
    sample = islice(items, _SAMPLE_FIELD_COUNT)
    return [_Field(heading, values, _is_numeric(values.dtype)) for heading, values in sample]


def _detect_layout(fields: list[_Field]) -> Any:
    """Apply the library's rules for delimited files to the first rows."""
    text = io.StringIO()
    writer = csv.writer(text)
    has_header = any(isinstance(field.heading, str) for field in fields)
    if has_header:
        writer.writerow(field.heading for field in fields)
    samples = [getattr(f.values, "array", f.values)[:_SAMPLE_ROW_COUNT] for f in fields]
    columns = (sample.to_numpy().tolist() for sample in samples)
    writer.writerows(zip(*columns, strict=True))
    data = text.getvalue().encode(errors="replace")
    source = c.bicomm_source(data=np.frombuffer(data, np.uint8), length=len(data), name="DataFrame")
    header = c.BICOMM_YES if has_header else c.BICOMM_NO
    options = c.bicomm_read_options(header=header, separator=ord(","))
    layout = c.bicomm_text_layout()
    try:
        c.bicomm_detect_text_layout(layout, None, source, options)
    except Error as error:
        cause = re.split(": [^:]*set the ", str(error))[0]  # the rest names options for files
        raise Error(f"{cause}: {_LAYOUT_ADVICE}", error.status) from None
    return layout


def _is_indexed_matrix(frame: Any) -> bool:
    """Test for a numeric pandas DataFrame that comes from a pivot, or has names as its index."""
    index = frame.index
    is_pivoted = index.name is not None and frame.columns.name is not None
    # With at most two columns, this may be an edge table that was read with index_col=0.
    may_be_edges = frame.shape[1] <= 2 and (index.name is not None or not index.is_unique)
    has_names = is_pivoted or not (_is_numeric(index.dtype) or may_be_edges)
    return has_names and index.nlevels == 1 and all(map(_is_numeric, frame.dtypes.to_numpy()))


def describe_frame(frame: Any) -> Arrays:
    """Read a table whose layout is unambiguous."""
    if _is_pandas(frame) and _is_indexed_matrix(frame):
        return describe_frame_matrix(frame)
    column_fields = _get_column_fields(frame)
    has_both_names = [field.is_numeric for field in column_fields[:2]] == [False, False]
    index_fields = [] if has_both_names else _get_index_fields(frame)
    fields = index_fields + column_fields
    if all(field.is_numeric and not isinstance(field.heading, str) for field in fields):
        raise Error(f"the DataFrame has no names, so its layout is ambiguous: {_LAYOUT_ADVICE}")
    is_pair = len(fields) == 2 and not all(field.is_numeric for field in fields)
    if len(frame) == 0:
        raise Error("the graph has no edges")
    if is_pair and not (index_fields and fields[1].is_numeric):
        return describe_edges(fields[0].values, fields[1].values)
    layout = _detect_layout(fields)
    selected = [fields[index] for index in layout.fields if index >= 0]
    if layout.format == c.BICOMM_FORMAT_EDGES:
        return describe_edges(*(field.values for field in selected))
    if selected and layout.fields[0] >= len(index_fields):
        return describe_frame_matrix(frame, selected[0].heading)
    first_values = make_name_array(fields[0].values)
    is_distinct = len(set(first_values)) == len(first_values)
    if not index_fields and first_values.dtype.kind in "iu" and is_distinct:
        raise Error(f"column {fields[0].heading!r} may hold ids or weights: {_LAYOUT_ADVICE}")
    return describe_frame_matrix(frame)
