"""Dual projection, for two sides and for k-partite data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from . import _c_api as c
from ._figure import Figure, FigurePath, PlotOptions, draw_figure, make_plot_options
from ._graph import Graph, copy_edges, copy_names
from ._inputs import as_graph
from ._job import Job, SearchOptions
from ._labeling import match_labeling
from ._library import Error, Handle, check_optional_count, get_choice, get_constant, make_c_array
from ._names import concatenate_names, format_names, make_object_array
from ._objective import Modularity, ProjectionModularity
from ._partition import Partition, copy_labels, copy_partition, create_partition
from ._tables import Table, TabularResult

if TYPE_CHECKING:
    from numpy.typing import NDArray


class DualOptions(SearchOptions, total=False):
    """The options of dual() and detect_multipartite()."""

    method: str
    null: str
    weighting: str
    resolution: float
    steps: int | None
    memory_limit: int | None


def copy_block_table(block_graph: Any) -> Table:
    """Return the nonzero weights between row communities and column communities."""
    names = "row_community", "column_community", "weight"
    return Table(zip(names, copy_edges(block_graph), strict=True))


@dataclass(frozen=True, eq=False)
class Dual(Partition):
    """The joined partition with its Q_b, and each side's own. Pairs have the rows' value first.

    Each side numbers its `side_labels` from 0. With one side alone nothing is joined: `labels` are
    that side's, the other's are -1, `score` is NaN and `block_table` is None.

    block_table: the weights between the row communities and the column communities.
    is_exact: whether the join is proved optimal for these side partitions.
    """

    side_labels: NDArray[np.int32] = field(repr=False)
    side_communities: tuple[int, ...]
    side_scores: tuple[float, ...]
    block_table: Table | None = field(repr=False)
    is_exact: bool

    def to_table(self) -> Table:
        """Also has each node's side_community, and omits a side that was not searched."""
        table = super().to_table()
        unattached, contribution = table.pop("unattached"), table.pop("contribution")
        table["side_community"] = self.side_labels
        if self.block_table is None:
            return Table(table, unattached=unattached).select_rows(self.side_labels >= 0)
        return Table(table, unattached=unattached, contribution=contribution)

    def plot(self, path: FigurePath = None, **options: Unpack[PlotOptions]) -> Figure:
        """Draw each side's own communities inside the joined ones. See Partition.plot()."""
        graph_handle = self.graph._get_named_handle()
        joined = None if self.block_table is None else self._create_handle(graph_handle)
        score_name = None if joined is None else str(self.objective)
        plot_options = make_plot_options(
            self.graph, options, score_name=score_name, score=self.score
        )
        arguments = graph_handle, self.side_labels, len(self.side_labels), joined, plot_options
        return draw_figure(path, c.bicomm_plot_dual, lambda _: arguments)


def _copy_dual(job: Job, handle: Handle) -> Dual:
    sides = [c.bicomm_dual_side_partition(handle, side) for side in (0, 1)]
    joined = c.bicomm_dual_joined_partition(handle)
    side_labels = copy_labels(c.bicomm_dual_copy_block_labels, handle, job.graph.node_count)
    partition = joined or sides[0] or sides[1]
    fields = copy_partition(job.graph, partition, c.bicomm_dual_score(handle), Modularity())
    fields |= {"timed_out": job.timed_out, "labels": fields["labels"] if joined else side_labels}
    return Dual(
        **fields,
        side_labels=side_labels,
        side_communities=tuple(map(c.bicomm_partition_community_count, sides)),
        side_scores=tuple(c.bicomm_dual_side_score(handle, side) for side in (0, 1)),
        block_table=copy_block_table(c.bicomm_dual_block_graph(handle)) if joined else None,
        is_exact=bool(c.bicomm_dual_is_exact(handle)),
    )


def make_walktrap_options(steps: int | None, memory_limit: int | None) -> Any:
    steps = check_optional_count("steps", steps)
    return c.bicomm_walktrap_options(steps=steps, memory_limit=memory_limit)


def _pop_dual_options(options: Any, omit: tuple[int, int], **cluster_counts: int | None) -> Any:
    """Remove the options that SearchOptions lacks, and return them as a bicomm_dual_options."""
    method = options.pop("method", "multilevel")
    walktrap = {name: options.pop(name, None) for name in ("steps", "memory_limit")}
    for name, value in (walktrap | cluster_counts).items():
        if value is not None and method != "walktrap":
            raise Error(f"{name} needs method='walktrap'")
    settings = [
        options.pop(*item)
        for item in {"null": "newman", "weighting": "product", "resolution": 1.0}.items()
    ]
    objectives = (ProjectionModularity(side, *settings) for side in ("rows", "columns"))
    return c.bicomm_dual_options(
        objective=tuple(objective._create_handle() for objective in objectives),
        walktrap=make_walktrap_options(**walktrap),
        clusters=tuple(check_optional_count(*item) for item in cluster_counts.items()),
        omit=omit,
        method=get_constant("method", method, "BICOMM_DUAL_"),
    )


def dual(
    data: Any,
    *,
    side: str = "both",
    row_clusters: int | None = None,
    column_clusters: int | None = None,
    **options: Unpack[DualOptions],
) -> Dual:
    """Find each side's communities in its own projection, and join them. See also detect().

    method: "multilevel", the default, or "walktrap".
    side: "both", or "rows" or "columns" alone.
    null, resolution: each side's modularity, "newman" (the default) or "guimera", and its
        resolution.
    weighting: a shared neighbor adds to a pair the "product" of its weights (the default), 1
        ("count"), or 1 / (its degree - 1) ("newman").
    steps, memory_limit: for walktrap, the length of a walk (4) and the limit in bytes (2 GB).
    row_clusters, column_clusters: where walktrap cuts each side; by default at its best modularity.
    """
    omit = get_choice("side", side, {"both": (0, 0), "rows": (0, 1), "columns": (1, 0)})
    dual_options = _pop_dual_options(
        options, omit, row_clusters=row_clusters, column_clusters=column_clusters
    )
    job = Job("dual", data, options)

    def run_search() -> Dual:
        arguments = job.graph._handle, job.create_optimizer(), dual_options
        return _copy_dual(job, job.create_handle(c.bicomm_dual_detect, *arguments))

    return job.run(run_search)


def join_partitions(data: Any, rows: Any, columns: Any, **options: Unpack[SearchOptions]) -> Dual:
    """Group given row communities and column communities so as to maximize Q_b.

    rows, columns: memberships in any form that detect() takes for `pins`. Only the rows of the
        first and the columns of the second are used.
    """
    job = Job("join_partitions", data, options)
    labelings = (
        match_labeling("rows", rows, job.graph),
        match_labeling("columns", columns, job.graph),
    )
    partitions = [create_partition(job.graph._handle, labeling.codes) for labeling in labelings]
    return job.run(
        lambda: _copy_dual(
            job, job.create_handle(c.bicomm_dual_join, *partitions, job.create_optimizer())
        )
    )


@dataclass(frozen=True, eq=False)
class Mode:
    """One mode of k-partite data: its nodes, their joined labels, and its own partition."""

    names: NDArray[Any] = field(repr=False)
    labels: NDArray[np.int32] = field(repr=False)
    mode_labels: NDArray[np.int32] = field(repr=False)
    communities: int
    score: float


@dataclass(frozen=True, eq=False)
class Multipartite(TabularResult):
    """Each mode by name, and the mean Q_b of the joined partition over the layers."""

    modes: dict[str, Mode]
    score: float
    timed_out: bool

    def to_table(self) -> Table:
        """Return each node's mode, name, joined community, and community within its mode."""
        modes = self.modes.values()
        return Table(
            mode=np.repeat(make_object_array(self.modes), [len(mode.names) for mode in modes]),
            node=concatenate_names(*(mode.names for mode in modes)),
            community=np.concatenate([mode.labels for mode in modes]),
            mode_community=np.concatenate([mode.mode_labels for mode in modes]),
            mode_unattached=np.concatenate([m.mode_labels >= m.communities for m in modes]),
        )


def _copy_mode(handle: Handle, index: int, given_names: list[NDArray[Any]]) -> Mode:
    """`given_names` has the mode's node names in each of its layers."""
    partition = c.bicomm_multipartite_mode_partition(handle, index)
    graph = c.bicomm_partition_graph(partition)
    count = c.bicomm_graph_side_size(graph, c.BICOMM_ROWS)
    names = max(given_names, key=len)
    if (texts := copy_names(graph, c.BICOMM_ROWS)) is not None:
        name_of = {
            t: n
            for side in given_names
            for t, n in zip(format_names(side), side.tolist(), strict=True)
        }
        names = make_object_array([name_of[text] for text in texts])
    labels = np.empty(count, np.int32)
    c.bicomm_multipartite_copy_joined_labels(labels, count, handle, index)
    node_count = c.bicomm_graph_node_count(graph)
    mode_labels = copy_labels(c.bicomm_partition_copy_labels, partition, node_count)[:count]
    communities = c.bicomm_partition_community_count(partition)
    return Mode(
        names, labels, mode_labels, communities, c.bicomm_multipartite_mode_score(handle, index)
    )


def detect_multipartite(
    layers: Mapping[tuple[str, str], Any],
    *,
    clusters: int | None = None,
    **options: Unpack[DualOptions],
) -> Multipartite:
    """Find each mode's communities in k-partite data, and join them. See also dual().

    layers: from the modes of a network's rows and columns to its data, such as
        {("plant", "pollinator"): visits, ("plant", "herbivore"): damage}. Layers that have the same
        mode share its nodes, by name or, without names, by index.
    clusters: where walktrap cuts each mode.
    """
    for modes in layers:
        if not isinstance(modes, tuple) or list(map(type, modes)) != [str, str]:
            raise Error(f"a key of layers must be the names of two modes, not {modes!r}")
    if not layers:
        raise Error("layers is empty")
    dual_options = _pop_dual_options(options, (0, 0), clusters=clusters)
    first_data, *other_data = layers.values()
    job = Job("detect_multipartite", first_data, options)
    graphs: list[Graph] = [
        job.graph,
        *(as_graph(data, **job.import_options) for data in other_data),
    ]
    records = []
    names_by_mode: dict[str, list[NDArray[Any]]] = {}
    for modes, graph in zip(layers, graphs, strict=True):
        records.append(
            c.bicomm_layer(graph=graph._get_named_handle(indices_as_names=False), modes=modes)
        )
        for mode, names in zip(modes, graph._names_or_indices, strict=True):
            names_by_mode.setdefault(mode, []).append(names)

    def run_search() -> Multipartite:
        array = make_c_array(c.bicomm_layer, records)
        arguments = array, len(array), job.create_optimizer(), dual_options
        handle = job.create_handle(c.bicomm_multipartite_detect, *arguments)
        indices = range(c.bicomm_multipartite_mode_count(handle))
        names = [c.bicomm_multipartite_mode_name(handle, index).decode() for index in indices]
        modes = {name: _copy_mode(handle, i, names_by_mode[name]) for i, name in enumerate(names)}
        return Multipartite(modes, c.bicomm_multipartite_score(handle), job.timed_out)

    return job.run(run_search)
