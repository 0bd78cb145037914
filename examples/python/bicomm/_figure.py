"""Figures, which the library draws."""

from __future__ import annotations

import html
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypedDict

from . import _c_api as c
from ._arrays import check_option_names
from ._graph import Graph
from ._labeling import match_labeling, match_side_attribute
from ._library import Error, Function, Handle
from ._task import Task

FigurePath = str | os.PathLike[str] | None


class PlotOptions(TypedDict, total=False):
    """A figure's annotations; see Partition.plot()."""

    title: str | None
    track: Any
    row_track: Any
    column_track: Any
    track_name: str | None


@dataclass(frozen=True)
class Figure:
    """An SVG image or an HTML page, as `format` says. A notebook displays it."""

    text: str = field(repr=False)
    format: str

    def save(self, path: str | os.PathLike[str]) -> None:
        if Path(path).suffix.lower() != f".{self.format}":
            raise Error(
                f"the figure is {self.format.upper()}, so {path} must end in .{self.format}"
            )
        Path(path).write_bytes(self.text.encode())

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        if self.format == "svg":
            return {"image/svg+xml": self.text}
        attributes = 'sandbox="allow-scripts" style="width:100%;height:50em;border:0"'
        return {"text/html": f'<iframe {attributes} srcdoc="{html.escape(self.text)}"></iframe>'}


def _create_track(graph: Graph, options: Any) -> tuple[Handle | None, str | None]:
    """Return the labeling that `options` give as a track, and its name."""
    names = [n for n in ("track", "row_track", "column_track") if options.get(n) is not None]
    if len(names) > 1:
        raise Error(f"give only one of {' and '.join(names)}")
    if not names:
        return None, None
    name, values = names[0], options[names[0]]
    if name == "track":
        labeling = match_labeling(name, values, graph, is_attribute=True)
    else:
        labeling = match_side_attribute(name, values, graph, int(name == "column_track"))
    track_name = options.get("track_name") or getattr(values, "name", None)
    handle = labeling.create_handle(graph._get_named_handle())
    return handle, None if track_name is None else str(track_name)


def make_plot_options(graph: Graph, options: Any, **fields: Any) -> Any:
    check_option_names(options, PlotOptions)
    track, track_name = _create_track(graph, options)
    title = options.get("title")
    return c.bicomm_plot_options(title=title, track=track, track_name=track_name, **fields)


def draw_figure(
    path: FigurePath, function: Function, create_arguments: Callable[[Task], tuple[Any, ...]]
) -> Figure:
    """Call a plot function, and save the figure if there is a path."""
    task = Task("plot")
    text = task.run(lambda: task.collect_output(function, *create_arguments(task))).decode()
    figure = Figure(text, "html" if function is c.bicomm_plot_levels_html else "svg")
    if path is not None:
        figure.save(path)
    return figure
