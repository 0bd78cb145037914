"""The settings that all searches share."""

from __future__ import annotations

from typing import Any, TypedDict

from . import _c_api as c
from ._algorithm import Algorithm, set_algorithm
from ._arrays import ImportOptions, check_option_names, make_context
from ._graph import Graph
from ._inputs import as_graph
from ._labeling import Labeling, match_labeling
from ._library import Error, Handle, check_integer, create_handle, get_constant, warn_caller
from ._objective import ObjectiveOptions
from ._task import Progress, Task


class _OptimizerOptions(TypedDict, total=False):
    effort: str
    seed: int
    algorithm: Algorithm | None
    time_limit: float | None
    max_communities: int | None
    start: Any
    pins: Any
    progress: Progress


class SearchOptions(ImportOptions, _OptimizerOptions, total=False):
    """The options of every function that searches; see detect()."""


class DetectOptions(SearchOptions, ObjectiveOptions, total=False):
    """The options of every function that searches under one objective; see detect()."""


class Job(Task):
    """One operation's graph and search settings. Call the create_ methods within run()."""

    def __init__(self, title: str, data: Any, options: Any) -> None:
        check_option_names(options, SearchOptions)
        super().__init__(title, options.get("progress"))
        self._options = options
        self.import_options = {
            k: v for k, v in options.items() if k in ImportOptions.__optional_keys__
        }
        self.graph: Graph = as_graph(data, **self.import_options)
        self.start = self._match_option("start")
        self.pins = self._match_option("pins")
        if self.pins and self.pins.missing_count:
            warn_caller(f"pins: ignored {self.pins.missing_count} node(s) that the graph lacks")

    def _match_option(self, name: str) -> Labeling | None:
        given = self._options.get(name)
        return None if given is None else match_labeling(name, given, self.graph)

    def get_result_fields(self) -> dict[str, Any]:
        """Return the fields of a Partition that describe its search."""
        names = ("effort", "seed", "algorithm", "max_communities")
        options = {name: self._options[name] for name in names if name in self._options}
        if self.pins:
            options["pins"] = self.pins.codes
        return {"timed_out": self.timed_out, "_search_options": options}

    def create_optimizer(self) -> Handle:
        options = self._options
        optimizer = create_handle(c.bicomm_optimizer_create, make_context(options))
        effort = get_constant("effort", options.get("effort", "default"), "BICOMM_EFFORT_")
        c.bicomm_optimizer_set_effort(optimizer, effort)
        c.bicomm_optimizer_set_progress(optimizer, *self.make_progress_callback())
        if (seed := options.get("seed")) is not None:
            c.bicomm_optimizer_set_seed(optimizer, seed)
        if (algorithm := options.get("algorithm")) is not None:
            set_algorithm(optimizer, algorithm, self)
        if (time_limit := options.get("time_limit")) is not None:
            if not time_limit > 0:
                raise Error(f"time_limit must be above 0 or None, not {time_limit!r}")
            c.bicomm_optimizer_set_time_limit(optimizer, time_limit)
        if (limit := options.get("max_communities")) is not None:
            c.bicomm_optimizer_set_max_communities(
                optimizer, check_integer("max_communities", limit)
            )
        if self.start or self.pins:
            labelings = self.start, self.pins
            handles = [each and each.create_handle(self.graph._handle) for each in labelings]
            c.bicomm_optimizer_set_labelings(optimizer, *handles)
        return optimizer
