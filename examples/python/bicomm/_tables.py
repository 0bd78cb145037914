"""Result tables, and their conversion to DataFrames."""

from __future__ import annotations

import html
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

Backend = Literal["pandas", "polars", "pyarrow"]

_MAX_DISPLAYED_ROWS = 20


def _convert_to_uniform_type(values: NDArray[Any]) -> Any:
    """An Arrow column has one type, so a mixture of Python objects becomes text."""
    if values.dtype != object:
        return values
    items = values.tolist()
    item_types = set(map(type, items)) - {type(None)}
    if len(item_types) <= 1 and tuple not in item_types:
        return items
    return [None if item is None else str(item) for item in items]


def _format_cell(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value)


class Table(dict[str, "NDArray[Any]"]):
    """A dict from column name to NumPy array, all of one length."""

    def to_frame(self, backend: Backend = "pandas") -> Any:
        """Return a pandas or polars DataFrame, or an Arrow table."""
        if backend == "pandas":
            import pandas

            return pandas.DataFrame(dict(self))
        import narwhals

        columns = {name: _convert_to_uniform_type(values) for name, values in self.items()}
        return narwhals.from_dict(columns, backend=backend).to_native()

    def select_rows(self, selection: NDArray[Any]) -> Table:
        """Return the rows that a boolean mask or an array of indices selects."""
        return Table({name: values[selection] for name, values in self.items()})

    def _format_rows(self) -> Iterator[list[str]]:
        yield list(self)
        columns = [values[: _MAX_DISPLAYED_ROWS + 1].tolist() for values in self.values()]
        for index, row in enumerate(zip(*columns, strict=True)):
            yield [_format_cell(value) if index < _MAX_DISPLAYED_ROWS else "..." for value in row]

    def __repr__(self) -> str:
        rows = list(self._format_rows())
        widths = np.max([list(map(len, row)) for row in rows], axis=0)
        return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)

    def _repr_html_(self) -> str:
        lines = []
        for index, row in enumerate(self._format_rows()):
            tag = "td" if index else "th"
            lines.append("".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row))
        return f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>"


class TabularResult:
    """A result with a main table. A notebook displays its summary and the table's first rows."""

    def to_table(self) -> Table:
        raise NotImplementedError

    def to_frame(self, backend: Backend = "pandas") -> Any:
        """Return to_table() as a pandas or polars DataFrame, or as an Arrow table."""
        return self.to_table().to_frame(backend)

    def _repr_html_(self) -> str:
        heading = repr(self).partition("\n")[0]
        return f"<p><code>{html.escape(heading)}</code></p>{self.to_table()._repr_html_()}"
