"""Finding, scoring and updating one partition."""

from __future__ import annotations

import ctypes
from typing import Any, Unpack

from . import _c_api as c
from ._arrays import ImportOptions
from ._graph import Graph
from ._inputs import as_graph
from ._job import DetectOptions, Job
from ._labeling import (
    Labeling,
    copy_codes,
    decode_labels,
    label_partition,
    match_labeling,
    read_labeling,
)
from ._library import Error, create_handle
from ._objective import AnyObjective, Modularity, ObjectiveOptions, pop_objective
from ._partition import Partition, copy_partition, create_partition, evaluate_partition
from ._reading import Source
from ._task import Task


class ScoreOptions(ImportOptions, ObjectiveOptions, total=False):
    """The options of a function that scores and does not search; see detect()."""


def detect(data: Any, *, keep_labels: bool = False, **options: Unpack[DetectOptions]) -> Partition:
    """Find the communities that maximize Barber's modularity Q_b, or another objective.

    data: a matrix, a DataFrame, an AnnData, a networkx or igraph graph, a path or a Graph.

    At most one of these selects the objective:
    chi: maximize the modularity density Q_bg. 0 gives Q_b, and more gives denser communities.
    resolution: that of Q_b, 1 by default. More gives smaller communities.
    objective: an Objective of your own, a ProjectionModularity, or a result's `objective`.

    Every function that searches accepts these, and the options of from_matrix():
    effort: "fast", "default" or "best".
    seed, threads: both 1 by default. The result depends on the seed, and never on the threads.
    algorithm: "multilevel" (the default), "brim", "lpawb+", "annealing", or a function that
        improves a Search.
    time_limit: after this many seconds, return the best result so far, marked as `timed_out`.
    max_communities: unattached nodes do not count.
    start: a partition to improve on, in any form that `pins` takes.
    pins: nodes with equal labels end together under that label, and those with different labels
        apart. Give a dict such as {("row", "Ann"): "a"}, a Partition, a table of side, node and
        community, or a membership file. These are matched by name, and nodes may be new or missing.
        Or give a label for each node in order, with None or a negative integer for a free node.
    progress: by default, a job that lasts over a second shows its progress in a terminal or a
        notebook. True or False forces that. A function is called often with the fraction done, and
        an exception from it ends the job.

    keep_labels: give each community the label of the one in `start` that it overlaps most.
    """
    objective = pop_objective(options) or Modularity()
    job = Job("detect", data, options)
    if keep_labels and not job.start:
        raise Error("keep_labels needs a start, whose labels it keeps")

    def run_search() -> Partition:
        score = ctypes.c_double()
        arguments = job.graph._handle, objective._create_handle(job), job.create_optimizer()
        partition = job.create_handle(c.bicomm_detect, score, *arguments)
        fields = copy_partition(job.graph, partition, score.value, objective)
        if keep_labels or job.pins:
            previous = job.start if keep_labels else None
            fields["labels"] = label_partition(job.graph, partition, previous, job.pins)
        return Partition(**fields | job.get_result_fields())

    return job.run(run_search)


def _select_objective(options: Any, membership: Any) -> AnyObjective:
    """Return the objective in `options`, or else that of a Partition, or else Q_b."""
    if objective := pop_objective(options):
        return objective
    return membership._get_objective() if isinstance(membership, Partition) else Modularity()


def _score_labeling(labeling: Labeling, objective: AnyObjective) -> Partition:
    partition = create_partition(labeling.graph._handle, labeling.codes)
    labels = decode_labels(labeling.codes, labeling.values)
    return evaluate_partition(labeling.graph, partition, objective, labels=labels)


def score_partition(
    data: Any, membership: Any, *, partial: bool = False, **options: Unpack[ScoreOptions]
) -> Partition:
    """Score a given partition. The result keeps its labels.

    See its `score`, `normalized_modularity` and `community_table`.

    membership: in any form that detect() takes for `pins`.
    partial: ignore nodes that the graph lacks, and count those without a label as unattached.
    chi, resolution, objective: as for detect(). The default is a Partition's objective, or Q_b.
    """
    objective = _select_objective(options, membership)
    labeling = match_labeling("membership", membership, as_graph(data, **options))  # type: ignore[misc]
    if not partial:
        labeling.check_complete()
    return _score_labeling(labeling, objective)


def read_membership(
    source: Source,
    graph: Graph,
    *,
    community_column: str | int | None = None,
    encoding: str | None = None,
    partial: bool = False,
    **options: Unpack[ObjectiveOptions],
) -> Partition:
    """Read a table of side, node and community, and score it as score_partition() does.

    community_column: its heading, such as "level_3", or its number from 1.
    """
    objective = _select_objective(options, None)
    labeling = read_labeling(source, as_graph(graph, **options), community_column, encoding)  # type: ignore[misc]
    if not partial:
        labeling.check_complete()
    return _score_labeling(labeling, objective)


def assign_nodes(data: Any, membership: Any, **options: Unpack[ScoreOptions]) -> Partition:
    """Assign the nodes that `membership` lacks to its communities. Its own nodes never move.

    data: both the earlier nodes and the new ones. For new nodes alone, see Partition.predict().
    """
    objective = _select_objective(options, membership)
    graph = as_graph(data, **options)  # type: ignore[misc]
    labeling = match_labeling("membership", membership, graph)
    handle = labeling.matched_handle or labeling.create_handle(graph._handle)
    task = Task("assign_nodes")
    assigned = task.run(
        lambda: create_handle(
            c.bicomm_assign_unlabeled_nodes, handle, objective._create_handle(task)
        )
    )
    return _score_labeling(Labeling(graph, copy_codes(graph, assigned), labeling.values), objective)
