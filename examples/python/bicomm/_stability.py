"""Stability under resampling of the data."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Unpack, overload

import numpy as np

from . import _c_api as c
from ._arrays import ImportOptions
from ._describe import check_partition
from ._job import DetectOptions, Job
from ._labeling import label_partition, match_labeling
from ._library import Error, Handle, check_optional_count, get_constant
from ._objective import pop_objective
from ._partition import Partition, evaluate_partition
from ._sweep import Sweep
from ._tables import Table, TabularResult

if TYPE_CHECKING:
    from numpy.typing import NDArray


class StabilityOptions(DetectOptions, total=False):
    """The options of compute_stability()."""

    replicates: int | None
    resample: str
    sample_fraction: float | None


@dataclass(frozen=True, eq=False)
class Stability(TabularResult):
    """How well searches of subsamples reproduce `partition`.

    node_stability: the mean Jaccard index between a node's community and that in a replicate.
    mean: its mean over the nodes in communities.
    ari: the mean adjusted Rand index between the partition and a replicate.
    consensus: each node's community in most replicates, under the labels of `partition`.
    """

    mean: float
    ari: float
    replicates: int
    sample_fraction: float
    timed_out: bool
    node_stability: NDArray[np.float64] = field(repr=False)
    partition: Partition = field(repr=False)
    consensus: Partition = field(repr=False)

    def to_table(self) -> Table:
        """Return each node's side, name, community, stability and consensus community."""
        return self.partition.graph._make_node_table(
            community=self.partition.labels,
            stability=self.node_stability,
            consensus=self.consensus.labels,
        )


def _compute_sweep_stability(levels: Sweep, job: Job, stability_options: Any) -> Table:
    means, aris = np.empty((2, len(levels)))

    def run_replicates() -> None:
        handles = *levels._create_handles(job, job.graph._handle), job.create_optimizer()
        job.call(c.bicomm_sweep_stability, means, aris, len(levels), *handles, stability_options)

    job.run(run_replicates)
    return Table(levels.to_table(), stability=means, stability_ari=aris)


@overload
def compute_stability(result: Sweep, **options: Unpack[StabilityOptions]) -> Table: ...
@overload
def compute_stability(result: Partition, **options: Unpack[StabilityOptions]) -> Stability: ...
def compute_stability(result: Sweep | Partition, **options: Any) -> Table | Stability:
    """Search random subsamples of the data, and measure their agreement with a result.

    For a Sweep, this returns its table with the columns `stability` and `stability_ari`. The
    searches use the result's objective and settings, unless options of detect() replace them. A
    partition that did not come from detect() or sweep() needs `chi`, `resolution` or `objective`.

    replicates: 100 by default.
    resample: "edges" (the default), "rows", "columns", or "none" to vary only the seed.
    sample_fraction: 0.8 by default.
    """
    partition = result[0] if isinstance(result, Sweep) else result
    check_partition(partition)
    given_objective = pop_objective(options)
    if given_objective and isinstance(result, Sweep):
        raise Error("a sweep has its own objective: omit chi, resolution and objective")
    if given_objective is None and partition._search_options is None:
        raise Error(
            "give chi, resolution or objective: the one under which the partition was found"
        )
    for name in options.keys() & ImportOptions.__optional_keys__ - {"threads"}:
        raise Error(f"{name} cannot change the graph of an existing result")
    if (fraction := options.pop("sample_fraction", None)) == 0:
        raise Error("sample_fraction must be above 0")
    stability_options = c.bicomm_stability_options(
        replicates=check_optional_count("replicates", options.pop("replicates", None)),
        fraction=fraction,
        resampling=get_constant("resample", options.pop("resample", "edges"), "BICOMM_RESAMPLE_"),
    )
    job = Job("compute_stability", partition.graph, (partition._search_options or {}) | options)
    if isinstance(result, Sweep):
        return _compute_sweep_stability(result, job, stability_options)
    graph, objective = job.graph, given_objective or partition._get_objective()
    summary, values, consensus = (
        c.bicomm_stability(),
        np.empty(graph.node_count),
        Handle(c.bicomm_partition),
    )

    def run_replicates() -> None:
        outputs = summary, values, len(values), ctypes.byref(consensus.pointer)
        handles = partition._create_handle(), objective._create_handle(job), job.create_optimizer()
        job.call(c.bicomm_partition_stability, *outputs, *handles, stability_options)

    job.run(run_replicates)
    labels = label_partition(graph, consensus, match_labeling("labels", partition, graph), None)
    return Stability(
        **summary.get_fields("mean", "ari", "replicates"),
        sample_fraction=summary.fraction,
        timed_out=job.timed_out,
        node_stability=values,
        partition=partition,
        consensus=evaluate_partition(graph, consensus, objective, labels=labels),
    )
