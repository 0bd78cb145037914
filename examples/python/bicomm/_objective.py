"""Objectives: the library's, and those written in Python."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

import numpy as np

from . import _c_api as c
from ._graph import get_side
from ._library import Error, Handle, create_handle, get_choice, get_constant
from ._task import Task

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Modularity:
    """Barber's modularity Q_b, whose parameter is the resolution gamma."""

    parameter: float = 1.0

    def __str__(self) -> str:
        return "Q_b" if self.parameter == 1 else f"Q_b(gamma = {self.parameter:.4g})"

    def _create_handle(self, _: Task | None = None) -> Handle:
        return create_handle(c.bicomm_objective_qb, None, self.parameter)


@dataclass(frozen=True)
class ModularityDensity:
    """The generalized bipartite modularity density Q_bg, whose parameter is chi."""

    parameter: float

    def __str__(self) -> str:
        return f"Q_bg(chi = {self.parameter:.4g})"

    def _create_handle(self, _: Task | None = None) -> Handle:
        return create_handle(c.bicomm_objective_qbg, None, self.parameter)


@dataclass(frozen=True)
class ProjectionModularity:
    """The modularity of one side's projection, whose parameter is the resolution. See dual().

    side: "rows" or "columns", or "both" for Newman's modularity of the graph as one mode.
    """

    side: str = "rows"
    null: str = "newman"
    weighting: str = "product"
    parameter: float = 1.0

    def __str__(self) -> str:
        return f"{self.null.title()} modularity"

    def _create_handle(self, _: Task | None = None) -> Handle:
        constructors = {"newman": c.bicomm_objective_newman, "guimera": c.bicomm_objective_guimera}
        projections = c.BICOMM_ROW_PROJECTION, c.BICOMM_COLUMN_PROJECTION
        domain = c.BICOMM_BIPARTITE if self.side == "both" else projections[get_side(self.side)]
        weighting = get_constant("weighting", self.weighting, "BICOMM_WEIGHT_")
        constructor = get_choice("null", self.null, constructors)
        return create_handle(constructor, None, domain, weighting, self.parameter)


class Totals(NamedTuple):
    """Several communities' totals, as arrays of floats, and then three constants."""

    internal_weight: NDArray[np.float64]
    internal_edges: NDArray[np.float64]
    row_strength: NDArray[np.float64]
    column_strength: NDArray[np.float64]
    rows: NDArray[np.float64]
    columns: NDArray[np.float64]
    parameter: float
    total_weight: float
    max_weight: float


_TOTAL_NAMES = Totals._fields[:6]


@dataclass(frozen=True)
class Objective:
    """A score that is a sum over communities, where an unattached node is a community of one.

    terms: from Totals to an array with each community's finite term. Equal totals must give equal
        terms. It runs on one thread, which need not be the caller's.
    parameter: reaches `terms` as Totals.parameter. sweep() varies it.
    bounds: the parameters that `terms` accepts. A sweep also evaluates some outside its range.
    splitting_never_hurts: a community's connected components always score at least as much as it.
    distant_targets: a node may gain most by joining a community that it has no edge to.
    """

    terms: Callable[[Totals], ArrayLike]
    parameter: float = 1.0
    bounds: tuple[float, float] = (-math.inf, math.inf)
    splitting_never_hurts: bool = False
    distant_targets: bool = False

    def __str__(self) -> str:
        return "score"

    def _evaluate_terms(self, constants: tuple[float, ...], *totals: float) -> list[float]:
        arrays = np.array(totals, float).reshape(len(_TOTAL_NAMES), -1)
        terms = np.asarray(self.terms(Totals._make((*arrays, *constants))))
        if terms.shape != arrays[0].shape or terms.dtype.kind not in "biuf":
            raise Error(
                f"the objective must return a real number for each of {len(arrays[0])} "
                f"communities, not {terms.dtype} of shape {terms.shape}"
            )
        return terms.astype(float).tolist()

    def _create_handle(self, task: Task) -> Handle:
        """After an exception in `terms`, every term is NaN, which ends the library's call."""
        low, high = map(float, self.bounds)
        traits = c.BICOMM_TRAIT_SPLITTING_NEVER_HURTS if self.splitting_never_hurts else 0
        traits |= c.BICOMM_TRAIT_DISTANT_TARGETS if self.distant_targets else 0
        # A search evaluates the same totals repeatedly, and NumPy is slow on short arrays.
        evaluate_cached = lru_cache(maxsize=1 << 16)(self._evaluate_terms)

        def evaluate_terms(graph: Any, totals: list[float]) -> list[float]:
            constants = graph.parameter, graph.total_weight, graph.max_weight
            terms = task.call_guarded(evaluate_cached, constants, *totals)
            return terms or [math.nan] * (len(totals) // len(_TOTAL_NAMES))

        def evaluate_one(_: Any, graph: Any, community: Any) -> float:
            totals = community[0]
            return evaluate_terms(graph[0], [getattr(totals, name) for name in _TOTAL_NAMES])[0]

        def evaluate_batch(_: Any, graph: Any, batch: Any, output: Any) -> None:
            arrays = batch[0]
            totals = [x for name in _TOTAL_NAMES for x in getattr(arrays, name)[: arrays.count]]
            for index, term in enumerate(evaluate_terms(graph[0], totals)):
                output[index] = term

        def check_bounds(_: Any, graph: Any, error: Any) -> int:
            if low <= graph[0].parameter <= high:
                return c.BICOMM_OK
            message = (
                f"parameter {graph[0].parameter} is outside the objective's bounds {low, high}"
            )
            error[0].message = message.encode()
            return c.BICOMM_ERR_ARGUMENT

        vtable = c.bicomm_objective_vtable(
            term=evaluate_one, terms=evaluate_batch, traits=lambda *_: traits, check=check_bounds
        )
        task.retain(vtable)
        return create_handle(c.bicomm_objective_create, None, vtable, None, self.parameter)


AnyObjective = Modularity | ModularityDensity | ProjectionModularity | Objective


class ObjectiveOptions(TypedDict, total=False):
    """At most one of these selects the objective; see detect()."""

    chi: float | None
    resolution: float | None
    objective: AnyObjective | None


def pop_objective(options: Any) -> AnyObjective | None:
    """Remove the ObjectiveOptions from `options`, and return the objective that they select."""
    chi, resolution, objective = (options.pop(k, None) for k in ("chi", "resolution", "objective"))
    if sum(value is not None for value in (chi, resolution, objective)) > 1:
        raise Error("give only one of chi (for Q_bg), resolution (for Q_b) and objective")
    if chi is not None:
        return ModularityDensity(float(chi))
    if resolution is not None:
        return Modularity(float(resolution))
    if not isinstance(objective, AnyObjective | None):
        raise TypeError(f"objective must be an Objective, not {objective!r}; for Q_bg give chi")
    return objective
