"""The partition type."""

from __future__ import annotations

import ctypes
import pickle
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from . import _c_api as c
from ._figure import Figure, FigurePath, PlotOptions, draw_figure, make_plot_options
from ._graph import Graph, get_side
from ._inputs import as_graph
from ._labeling import decode_labels, match_labeling
from ._library import Error, Handle, create_handle
from ._objective import AnyObjective, Objective, ProjectionModularity
from ._tables import Table, TabularResult
from ._task import Task

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._arrays import ImportOptions


class NodeResult(TabularResult):
    """A result with a label for each node of its graph, rows first."""

    graph: Graph
    labels: NDArray[Any]

    @property
    def row_names(self) -> NDArray[Any]:
        return self.graph.row_names

    @property
    def column_names(self) -> NDArray[Any]:
        return self.graph.column_names

    @property
    def row_labels(self) -> NDArray[Any]:
        return self.labels[: self.graph.shape[0]]

    @property
    def column_labels(self) -> NDArray[Any]:
        return self.labels[self.graph.shape[0] :]


@dataclass(frozen=True, eq=False)
class Partition(NodeResult):
    """A division of a graph's nodes into communities, with its score under `objective`.

    In `canonical_labels`, values below `communities` number the communities by decreasing size, and
    each unattached node has a higher value of its own. `labels` are the same, unless they are your
    own: from pins, keep_labels, score_partition() or assign_nodes().
    """

    graph: Graph = field(repr=False)
    labels: NDArray[Any] = field(repr=False)
    canonical_labels: NDArray[np.int32] = field(repr=False)
    communities: int
    score: float
    objective: AnyObjective | None
    timed_out: bool
    # The settings that repeat the search, or None if the labels did not come from one.
    _search_options: dict[str, Any] | None = field(repr=False)

    def _create_handle(self, graph_handle: Handle | None = None) -> Handle:
        return create_partition(graph_handle or self.graph._handle, self.canonical_labels)

    def _get_objective(self) -> AnyObjective:
        if self.objective is None:
            raise Error("the objective could not be pickled: give it again to score_partition()")
        return self.objective

    def _get_objective_score(self) -> float:
        return self.score

    def _get_own_labels(self, canonical_labels: NDArray[Any]) -> NDArray[Any]:
        """Translate values of `canonical_labels` to the corresponding values of `labels`."""
        representatives = np.zeros(self.graph.node_count, np.intp)
        representatives[self.canonical_labels] = np.arange(self.graph.node_count)
        return self.labels[representatives[canonical_labels]]

    @property
    def unattached(self) -> NDArray[np.bool_]:
        """For each node, whether it is in no community."""
        return self.canonical_labels >= self.communities

    @property
    def normalized_modularity(self) -> float:
        """Q_b divided by its value if every edge were inside a community."""
        value = ctypes.c_double()
        c.bicomm_normalized_modularity(value, self._create_handle())
        return value.value

    def _score_into(self, function: Any, table: Any, count: int) -> None:
        task, objective = Task("score"), self._get_objective()
        task.run(
            lambda: function(table, count, self._create_handle(), objective._create_handle(task))
        )

    @property
    def community_table(self) -> Table:
        """Each community's sizes, weights, density and contribution to the score."""
        counts = ("rows", "columns", "internal_edges")
        reals = ("internal_weight", "row_strength", "column_strength", "density", "term")
        columns: dict[str, Any] = {name: np.empty(self.communities, np.int64) for name in counts}
        columns |= {name: np.empty(self.communities) for name in reals}
        table = c.bicomm_community_table(**columns)
        self._score_into(c.bicomm_score_communities, table, self.communities)
        columns["contribution"] = columns.pop("term")
        return Table(community=self._get_own_labels(np.arange(self.communities)), **columns)

    def _score_nodes(self) -> NDArray[np.float64]:
        """Return each node's contribution, or NaN if the objective defines none."""
        contribution = np.full(self.graph.node_count, np.nan)
        if not isinstance(self.objective, ProjectionModularity | None):
            table = c.bicomm_node_table(contribution=contribution)
            self._score_into(c.bicomm_score_nodes, table, len(contribution))
        return contribution

    def to_table(self) -> Table:
        """Return each node's side, name and community, and two more columns.

        unattached: whether the node is in no community.
        contribution: the score lost if the node left its community. Core members have the highest.
        """
        return self.graph._make_node_table(
            community=self.labels, unattached=self.unattached, contribution=self._score_nodes()
        )

    def predict(
        self, data: Any, side: str = "rows", **options: Unpack[ImportOptions]
    ) -> NDArray[Any]:
        """Return the label of the community that each new row, or each new column, would join.

        The other side of `data` is matched by name or, if either graph has none, by index. A node
        without an edge to a known node gets -1, or None if the labels are not integers. Give the
        same `binary` and `transform` as for the earlier data.
        """
        graph, side_index = as_graph(data, **options), get_side(side)
        labeling = match_labeling("labels", self, self.graph)
        handle = labeling.create_handle(self.graph._get_named_handle(indices_as_names=False))
        codes = np.empty(graph.shape[side_index], np.int32)
        arguments = codes, len(codes), graph._get_named_handle(indices_as_names=False), side_index
        task, objective = Task("predict"), self._get_objective()
        task.run(
            lambda: c.bicomm_assign_new_nodes(*arguments, handle, objective._create_handle(task))
        )
        return decode_labels(codes, labeling.values)

    def plot(self, path: FigurePath = None, **options: Unpack[PlotOptions]) -> Figure:
        """Draw the matrix, ordered by community, and save it if `path` names an .svg file.

        title: shown above the figure.
        row_track, column_track: an attribute of one side, to draw beside its nodes: a dict or a
            Series by name, or a sequence in the nodes' order.
        track: an attribute of both sides, in any form that detect() takes for `pins`.
        track_name: the attribute's name in the legend.
        """
        graph_handle = self.graph._get_named_handle()
        plot_options = make_plot_options(
            self.graph,
            options,
            score_name=str(self.objective or "score"),
            score=self._get_objective_score(),
            community_labels=match_labeling("labels", self, self.graph).create_handle(graph_handle),
        )
        arguments = self._create_handle(graph_handle), plot_options
        return draw_figure(path, c.bicomm_plot_communities, lambda _: arguments)

    def __getstate__(self) -> dict[str, Any]:
        """Omit an objective or an algorithm that cannot be pickled, such as a lambda."""
        state = dict(vars(self))
        if isinstance(self.objective, Objective) and not _can_pickle(self.objective):
            state["objective"] = None
        if not _can_pickle((self._search_options or {}).get("algorithm")):
            state["_search_options"] = None
        return state


def _can_pickle(value: object) -> bool:
    try:
        pickle.dumps(value)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def create_partition(graph: Handle, labels: NDArray[np.int32]) -> Handle:
    return create_handle(c.bicomm_partition_from_labels, graph, labels, len(labels))


def copy_labels(function: Any, handle: Any, count: int) -> NDArray[np.int32]:
    """Call a function such as bicomm_partition_copy_labels()."""
    labels = np.empty(count, np.int32)
    function(labels, count, handle)
    return labels


def copy_partition(
    graph: Graph, partition: Any, score: float, objective: AnyObjective
) -> dict[str, Any]:
    """Return the fields of a Partition that did not come from a search."""
    labels = copy_labels(c.bicomm_partition_copy_labels, partition, graph.node_count)
    return {
        "graph": graph,
        "labels": labels,
        "canonical_labels": labels,
        "communities": c.bicomm_partition_community_count(partition),
        "score": score,
        "objective": objective,
        "timed_out": False,
        "_search_options": None,
    }


def evaluate_partition(
    graph: Graph, partition: Any, objective: AnyObjective, **fields: Any
) -> Partition:
    """Score a C partition. `fields` replace those of the result."""
    task, score = Task("score"), ctypes.c_double()
    task.run(lambda: c.bicomm_score(score, partition, objective._create_handle(task)))
    return Partition(**copy_partition(graph, partition, score.value, objective) | fields)
