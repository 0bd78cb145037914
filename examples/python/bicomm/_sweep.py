"""Sweeping an objective's parameter."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from . import _c_api as c
from ._figure import Figure, FigurePath, PlotOptions, draw_figure, make_plot_options
from ._graph import Graph
from ._job import Job, SearchOptions
from ._library import Handle, check_integer, create_handle, get_choice, make_c_array
from ._objective import AnyObjective, Modularity, ModularityDensity
from ._partition import Partition, copy_partition, evaluate_partition
from ._tables import Table, TabularResult
from ._task import Task

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_SUMMARY_FIELD_NAMES = (
    *("low", "high", "communities", "rank", "leader"),
    *("evidence", "attached_share", "persistence", "parameter"),
)

# Each field of Level that is stored in a bicomm_level, and its name there.
_C_FIELD_NAMES = {"low": "from", "high": "to", "score": "score_from", "score_high": "score_to"}
_C_FIELD_NAMES |= {
    name: name
    for name in (
        *("parameter", "rank", "leader", "evidence", "attached_share", "persistence"),
        *("similarity", "score_given_up", "share_given_up"),
    )
}


@dataclass(frozen=True, eq=False, repr=False)
class Level(Partition):
    """A sweep's best partition for parameters from `low` to `high`.

    `score` is that at `low`, and `score_high` that at `high`. `objective`, and so the tables and
    the plot, use `parameter`, a value inside the interval. Nearly equal levels form a plateau with
    one `persistence` and one `rank`, and `leader` is the index of the level that represents it.
    Positive `evidence`, in nats, supports the level over one community.
    """

    low: float
    high: float
    parameter: float
    score_high: float
    rank: int
    leader: int
    evidence: float
    attached_share: float
    persistence: float
    similarity: float
    score_given_up: float
    share_given_up: float

    def _get_objective_score(self) -> float:
        return evaluate_partition(self.graph, self._create_handle(), self._get_objective()).score

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name):.6g}" for name in _SUMMARY_FIELD_NAMES)
        return f"Level({', '.join(fields)})"


class Sweep(list[Level], TabularResult):
    """The levels of a sweep, by increasing parameter.

    structure_detected: false if no level is better than chance.
    best_level: the index of `best`.
    found_count: the number of levels before `max_levels` and `nested` applied.
    """

    def __init__(
        self, levels: Iterable[Level], structure_detected: bool, best_level: int, found_count: int
    ) -> None:
        super().__init__(levels)
        self.structure_detected = structure_detected
        self.best_level = best_level
        self.found_count = found_count

    @property
    def best(self) -> Level:
        """The level to start with, which represents rank 1."""
        return self[self.best_level]

    @property
    def graph(self) -> Graph:
        return self[0].graph

    @property
    def timed_out(self) -> bool:
        return self[0].timed_out

    def to_table(self) -> Table:
        """Return one row for each level."""
        columns = {
            name: np.array([getattr(level, name) for level in self])
            for name in _SUMMARY_FIELD_NAMES
        }
        return Table(level=np.arange(len(self)), **columns)

    @property
    def node_table(self) -> Table:
        """Each node's community at each level."""
        columns = {f"level_{index}": level.labels for index, level in enumerate(self)}
        return self.graph._make_node_table(**columns)

    def _create_handles(self, task: Task, graph_handle: Handle) -> tuple[Handle, Handle]:
        """Return a bicomm_sweep and its objective."""
        objective = self[0]._get_objective()._create_handle(task)
        records = [
            c.bicomm_level(
                partition=level._create_handle(graph_handle),
                **{c_name: getattr(level, name) for name, c_name in _C_FIELD_NAMES.items()},
            )
            for level in self
        ]
        pointers = make_c_array(ctypes.POINTER(c.bicomm_level), records)
        summary = self.found_count, self.structure_detected
        handle = create_handle(c.bicomm_sweep_from_levels, pointers, len(self), objective, *summary)
        return handle, objective

    def compute_scores(self, parameters: ArrayLike) -> NDArray[np.float64]:
        """Return a matrix with the score of each level at each parameter."""
        values = np.array(parameters, float).ravel()
        scores = np.empty((len(self), len(values)))
        task = Task("compute_scores")

        def score_levels() -> None:
            handle, objective = self._create_handles(task, self.graph._handle)
            for index, row in enumerate(scores):
                c.bicomm_sweep_score_level(row, values, len(values), handle, index, objective)

        task.run(score_levels)
        return scores

    def compute_flows(self) -> Table:
        """Count the nodes that communities of consecutive levels share; -1 is unattached."""
        task = Task("compute_flows")
        handle, _ = task.run(lambda: self._create_handles(task, self.graph._handle))
        counts = [c.bicomm_sweep_level(handle, i).contents.overlap_count for i in range(len(self))]
        levels = np.repeat(np.arange(len(self)), counts)
        columns = [np.empty(len(levels), dtype) for dtype in (np.int32, np.int32, np.int64)]
        for index, count in enumerate(counts):
            start = sum(counts[:index])
            c.bicomm_sweep_copy_overlaps(*(x[start:] for x in columns), count, handle, index)
        names = "community", "next_community", "nodes"
        return Table(level=levels, **dict(zip(names, columns, strict=True)))

    def plot(
        self, path: FigurePath = None, *, interactive: bool = False, **options: Unpack[PlotOptions]
    ) -> Figure:
        """Draw the levels' scores and the flow of nodes between them. See Partition.plot().

        interactive: make an HTML page with a slider over the levels. A path in .html implies this.
        """
        interactive |= path is not None and os.fspath(path).lower().endswith(".html")
        parameter_names = {Modularity: "gamma", ModularityDensity: "chi"}
        parameter_name = parameter_names.get(type(self[0].objective))  # type: ignore[arg-type]
        plot_options = make_plot_options(self.graph, options, parameter_name=parameter_name)
        function = c.bicomm_plot_levels_html if interactive else c.bicomm_plot_levels

        def create_arguments(task: Task) -> tuple[Any, ...]:
            return *self._create_handles(task, self.graph._get_named_handle()), plot_options

        return draw_figure(path, function, create_arguments)

    def __repr__(self) -> str:
        verdict = f"best level {self.best_level}"
        if not self.structure_detected:
            verdict = "no structure detected: no level is better than chance"
        return f"Sweep of {len(self)} level(s), {verdict}\n{self.to_table()!r}"


def sweep(
    data: Any,
    *,
    over: str | AnyObjective = "chi",
    low: float | None = None,
    high: float | None = None,
    max_levels: int | None = c.BICOMM_DEFAULT_LEVELS,
    nested: bool = False,
    **options: Unpack[SearchOptions],
) -> Sweep:
    """Find and rank the best partitions over a range of resolutions. See also detect().

    over: "chi" of Q_bg, "gamma" of Q_b, or an Objective for its parameter.
    low, high: the range. It is -1 to 10 by default, or as much of that as the objective accepts.
    max_levels: the maximum number of levels; None keeps all.
    nested: put each community within one of the level before, at some cost in score.
    """
    builtins: dict[str, AnyObjective] = {"chi": ModularityDensity(0), "gamma": Modularity()}
    objective = over if isinstance(over, AnyObjective) else get_choice("over", over, builtins)
    limit = c.BICOMM_ALL_LEVELS if max_levels is None else check_integer("max_levels", max_levels)
    sweep_options = c.bicomm_sweep_options(
        **{"from": low, "to": high},
        has_from=low is not None,
        has_to=high is not None,
        max_levels=limit,
        nested=bool(nested),
    )
    job = Job("sweep", data, options)

    def run_sweep() -> Sweep:
        arguments = job.graph._handle, objective._create_handle(job), job.create_optimizer()
        handle = job.create_handle(c.bicomm_sweep_run, *arguments, sweep_options)

        def copy_level(index: int) -> Level:
            record = c.bicomm_sweep_level(handle, index).contents
            level_objective = replace(objective, parameter=record.parameter)
            fields = copy_partition(job.graph, record.partition, record.score_from, level_objective)
            fields |= {name: getattr(record, c_name) for name, c_name in _C_FIELD_NAMES.items()}
            return Level(**fields | job.get_result_fields())

        return Sweep(
            map(copy_level, range(c.bicomm_sweep_level_count(handle))),
            bool(c.bicomm_sweep_structure_detected(handle)),
            c.bicomm_sweep_best_level(handle),
            c.bicomm_sweep_found_count(handle),
        )

    return job.run(run_sweep)
