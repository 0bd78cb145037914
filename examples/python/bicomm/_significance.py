"""Null models, and the significance test."""

from __future__ import annotations

import ctypes
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from . import _c_api as c
from ._arrays import ImportOptions
from ._figure import Figure, FigurePath, draw_figure
from ._graph import Graph
from ._inputs import as_graph
from ._job import DetectOptions, Job
from ._library import Error, check_integer, create_handle, get_constant_name, make_c_array
from ._objective import Modularity, pop_objective
from ._tables import Table, TabularResult

if TYPE_CHECKING:
    from numpy.typing import NDArray

_STATISTIC_NAMES = (
    *("score", "null_mean", "null_sd", "z", "p"),
    *("at_or_above", "relative_excess", "normalized_modularity"),
)
_CUSTOM_NULL = "custom"


@dataclass(frozen=True, eq=False)
class Significance(TabularResult):
    """A graph's score against `scores`, those of its null graphs from `first_replicate` on."""

    score: float
    null: str
    null_mean: float
    null_sd: float
    z: float
    p: float
    at_or_above: int
    relative_excess: float
    normalized_modularity: float
    effort: str
    timed_out: bool
    scores: NDArray[np.float64] = field(repr=False)
    first_replicate: int = field(repr=False)
    score_name: str = field(repr=False)

    @property
    def null_description(self) -> str:
        """A sentence that says what the null model preserves."""
        if self.null == _CUSTOM_NULL:
            return "The null graphs are the caller's."
        return c.bicomm_null_model_description(_parse_null_model(self.null)).decode()

    def to_table(self) -> Table:
        """Return each replicate's number and score."""
        return Table(
            replicate=self.first_replicate + np.arange(len(self.scores)), score=self.scores
        )

    def plot(self, path: FigurePath = None, *, title: str | None = None) -> Figure:
        """Draw the histogram of the null scores, and save it if `path` names an .svg file."""
        record = c.bicomm_significance(
            **{name: getattr(self, name) for name in _STATISTIC_NAMES},
            replicates=len(self.scores),
            null_model=None if self.null == _CUSTOM_NULL else _parse_null_model(self.null),
        )
        options = c.bicomm_plot_options(title=title, score_name=self.score_name)
        arguments = record, np.ascontiguousarray(self.scores), options
        return draw_figure(path, c.bicomm_plot_null_scores, lambda _: arguments)


def _parse_null_model(name: str) -> int:
    model = c.bicomm_null_model()
    c.bicomm_null_model_from_name(model, name)
    return model.value


def significance(
    data: Any,
    *,
    replicates: int = 1000,
    null: str | Iterable[Any] = "default",
    first_replicate: int = 0,
    **options: Unpack[DetectOptions],
) -> Significance:
    """Test whether a graph scores higher than random graphs like it. See also detect().

    null: "default" is "curveball" if all weights are equal, and otherwise "degree-strength". The
        others are "patefield", "shuffle", "swap-web", "vaznull", "within-columns" and
        "within-rows". A sequence of your own null networks replaces `replicates`.
    first_replicate: the number of the first replicate; see combine_significance().
    effort: without it, a large graph whose modules are beyond doubt is searched at "fast". The
        result has the effort that was used.
    """
    objective = pop_objective(options) or Modularity()
    job = Job("significance", data, options)
    if isinstance(null, str):
        function, count = c.bicomm_significance_test, check_integer("replicates", replicates)
        first_replicate = check_integer("first_replicate", first_replicate, 0, 2**63 - 1)
        test_options = c.bicomm_significance_options(
            first_replicate=first_replicate,
            null_model=_parse_null_model(null),
            adaptive_effort="effort" not in options,
        )
        inputs, trailing_inputs = [count], [test_options]
    else:
        import_options: Any = {"totals": "keep", **job.import_options}
        graphs = [as_graph(graph, **import_options) for graph in null]
        function, count = c.bicomm_significance_from_graphs, len(graphs)
        pointers = make_c_array(ctypes.POINTER(c.bicomm_graph), [g._handle for g in graphs])
        inputs, trailing_inputs = [pointers, count], []  # type: ignore[list-item]
    record, scores = c.bicomm_significance(), np.empty(count)

    def run_test() -> None:
        arguments = job.graph._handle, objective._create_handle(job), job.create_optimizer()
        job.call(function, record, scores, *inputs, *arguments, *trailing_inputs)

    job.run(run_test)
    model_name = c.bicomm_null_model_name(record.null_model).decode()
    return Significance(
        **record.get_fields(*_STATISTIC_NAMES),
        null=model_name if isinstance(null, str) else _CUSTOM_NULL,
        effort=get_constant_name(record.effort, "BICOMM_EFFORT_"),
        timed_out=job.timed_out,
        scores=scores[: record.replicates],
        first_replicate=first_replicate,
        score_name=str(objective),
    )


def combine_significance(parts: Iterable[Significance]) -> Significance:
    """Combine tests of consecutive replicate ranges into exactly the result of one test.

    The parts may come in any order, and must differ only in `first_replicate` and `replicates`.
    """
    ordered = sorted(parts, key=lambda part: part.first_replicate)
    if len({(part.score, part.null, part.score_name, part.effort) for part in ordered}) != 1:
        raise Error(
            "parts must be one or more tests with the same data, objective, effort and null model"
        )
    for previous, part in itertools.pairwise(ordered):
        end = previous.first_replicate + len(previous.scores)
        if part.first_replicate != end:
            raise Error(f"a part must start at replicate {end}, not {part.first_replicate}")
    record, scores = c.bicomm_significance(), np.concatenate([part.scores for part in ordered])
    c.bicomm_significance_from_scores(record, ordered[0].score, scores, len(scores))
    record.normalized_modularity = ordered[0].normalized_modularity
    timed_out = any(part.timed_out for part in ordered)
    return replace(
        ordered[0], **record.get_fields(*_STATISTIC_NAMES), scores=scores, timed_out=timed_out
    )


def generate_null_graph(
    data: Any,
    *,
    null: str = "default",
    seed: int = 1,
    replicate: int = 0,
    **options: Unpack[ImportOptions],
) -> Graph:
    """Draw the graph that significance() uses as this replicate."""
    graph = as_graph(data, **options)
    handle = create_handle(
        c.bicomm_null_graph, graph._handle, _parse_null_model(null), seed, replicate
    )
    return Graph(handle, graph._names)
