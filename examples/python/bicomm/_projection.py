"""One side's projection, and walktrap's dendrogram."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass, field
from typing import Any, Unpack

import numpy as np

from . import _c_api as c
from ._arrays import ImportOptions
from ._dual import make_walktrap_options
from ._graph import get_side
from ._inputs import as_graph
from ._job import DetectOptions, Job
from ._library import check_optional_count, create_handle, get_constant
from ._objective import Modularity, pop_objective
from ._partition import Partition, copy_partition
from ._tables import Table
from ._task import Progress, Task


def _make_projection_options(task: Task, weighting: str, **fields: Any) -> Any:
    callback, user = task.make_progress_callback()
    code = get_constant("weighting", weighting, "BICOMM_WEIGHT_")
    return c.bicomm_projection_options(
        weighting=code, progress=callback, progress_user=user, **fields
    )


def count_pairs(
    data: Any,
    side: str = "rows",
    *,
    weighting: str = "product",
    min_weight: float = 0.0,
    progress: Progress = None,
    **options: Unpack[ImportOptions],
) -> int:
    """Count the pairs that project_graph() would return, in memory linear in the graph."""
    graph, task, count = as_graph(data, **options), Task("count_pairs", progress), ctypes.c_int64()
    settings = _make_projection_options(task, weighting, min_weight=min_weight)
    task.run(lambda: c.bicomm_projection_size(count, None, graph._handle, get_side(side), settings))
    return count.value


def project_graph(
    data: Any,
    side: str = "rows",
    *,
    weighting: str = "product",
    min_weight: float = 0.0,
    memory_limit: int | None = None,
    progress: Progress = None,
    **options: Unpack[ImportOptions],
) -> Table:
    """Return the pairs of one side's nodes that share a neighbor: `source`, `target`, `weight`.

    weighting: as for dual().
    min_weight: lighter pairs are omitted.
    memory_limit: refuse a projection of more bytes; 2 GB by default.
    """
    graph, task = as_graph(data, **options), Task("project_graph", progress)
    settings = _make_projection_options(
        task, weighting, min_weight=min_weight, memory_limit=memory_limit
    )
    handle = task.run(
        lambda: create_handle(c.bicomm_project, graph._handle, get_side(side), settings)
    )
    count = c.bicomm_projection_pair_count(handle)
    sources, targets, weights = (
        np.empty(count, np.int32),
        np.empty(count, np.int32),
        np.empty(count),
    )
    c.bicomm_projection_copy_pairs(sources, targets, weights, 0, count, handle)
    names = graph._names_or_indices[get_side(side)]
    return Table(source=names[sources], target=names[targets], weight=weights)


@dataclass(frozen=True, eq=False)
class Dendrogram(Partition):
    """A cut of walktrap's dendrogram, and all its `merges`: `first`, `second` and `score`.

    With n nodes in the objective's domain, clusters below n are nodes and merge i makes n + i.
    """

    merges: Table = field(repr=False)


def run_walktrap(
    data: Any,
    *,
    clusters: int | None = None,
    steps: int | None = None,
    memory_limit: int | None = None,
    **options: Unpack[DetectOptions],
) -> Dendrogram:
    """Run Pons and Latapy's walktrap, on a projection if `objective` is a ProjectionModularity.

    clusters: where to cut the dendrogram; by default at the objective's best score.
    steps, memory_limit: as for dual().
    """
    objective = pop_objective(options) or Modularity()
    cluster_count = check_optional_count("clusters", clusters)
    walktrap_options = make_walktrap_options(steps, memory_limit)
    job = Job("run_walktrap", data, options)

    def run_search() -> Dendrogram:
        arguments = objective._create_handle(job), job.create_optimizer(), walktrap_options
        handle = job.create_handle(c.bicomm_walktrap, job.graph._handle, *arguments)
        count, score = c.bicomm_dendrogram_merge_count(handle), ctypes.c_double()
        merges = Table(
            first=np.empty(count, np.int64), second=np.empty(count, np.int64), score=np.empty(count)
        )
        c.bicomm_dendrogram_copy_merges(*merges.values(), count, handle)
        partition = create_handle(c.bicomm_dendrogram_cut, score, handle, cluster_count)
        fields = copy_partition(job.graph, partition, score.value, objective)
        fields["timed_out"] = job.timed_out
        return Dendrogram(**fields, merges=merges)

    return job.run(run_search)
