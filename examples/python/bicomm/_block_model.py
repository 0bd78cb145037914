"""The bipartite degree-corrected stochastic block model."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from . import _c_api as c
from ._arrays import ImportOptions
from ._dual import copy_block_table
from ._figure import Figure, FigurePath, PlotOptions, draw_figure, make_plot_options
from ._graph import Graph
from ._inputs import as_graph
from ._job import Job, SearchOptions
from ._labeling import match_labeling
from ._library import Handle, check_optional_count, create_handle, get_constant, get_constant_name
from ._partition import NodeResult, copy_labels
from ._tables import Table

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MODEL_PREFIX = "BICOMM_BLOCK_STRUCTURE_"


@dataclass(frozen=True, eq=False)
class BlockModel(NodeResult):
    """A partition of each side, with its description length in nats.

    labels: each side numbers its communities from 0. A node without edges has -1.
    confidence: the probability of each node's community, given those of all other nodes.
    block_table: the weights between the row communities and the column communities.
    structure_detected: whether each side has two or more communities, and the description length
        is below that of one community per side.
    """

    graph: Graph = field(repr=False)
    labels: NDArray[np.int32] = field(repr=False)
    confidence: NDArray[np.float64] = field(repr=False)
    block_table: Table = field(repr=False)
    model: str
    row_communities: int
    column_communities: int
    structure_detected: bool
    description_length: float
    null_description_length: float
    adjacency_length: float = field(repr=False)
    partition_length: float = field(repr=False)
    degree_length: float = field(repr=False)
    edge_count_length: float = field(repr=False)
    timed_out: bool

    def to_table(self) -> Table:
        """Return each node's side, name, community within its side, and confidence."""
        return self.graph._make_node_table(side_community=self.labels, confidence=self.confidence)

    def plot(self, path: FigurePath = None, **options: Unpack[PlotOptions]) -> Figure:
        """Draw the matrix, ordered by each side's communities. See Partition.plot()."""
        score_fields = {"score_name": "description length", "score": self.description_length}
        plot_options = make_plot_options(self.graph, options, **score_fields)
        arguments = self.graph._get_named_handle(), self.labels, len(self.labels), plot_options
        return draw_figure(path, c.bicomm_plot_blocks, lambda _: arguments)


def _make_model_options(model: str, weight_model: str, **counts: int | None) -> Any:
    return c.bicomm_block_model_options(
        model=get_constant("model", model, _MODEL_PREFIX),
        weights=get_constant("weight_model", weight_model, "BICOMM_BLOCK_WEIGHTS_"),
        **{name: check_optional_count(name, count) for name, count in counts.items()},
    )


def _copy_block_model(graph: Graph, handle: Handle, timed_out: bool) -> BlockModel:
    summary, confidence = c.bicomm_block_model_summary(), np.empty(graph.node_count)
    c.bicomm_block_model_get_summary(summary, handle)
    c.bicomm_block_model_copy_confidence(confidence, len(confidence), handle)
    return BlockModel(
        graph=graph,
        labels=copy_labels(c.bicomm_block_model_copy_labels, handle, graph.node_count),
        confidence=confidence,
        block_table=copy_block_table(c.bicomm_block_model_get_block_graph(handle)),
        model=get_constant_name(summary.model, _MODEL_PREFIX),
        structure_detected=bool(summary.structure_detected),
        timed_out=timed_out,
        **summary.get_fields("row_communities", "column_communities"),
        **summary.get_fields("description_length", "null_description_length"),
        **summary.get_fields(
            "adjacency_length", "partition_length", "degree_length", "edge_count_length"
        ),
    )


def fit_block_model(
    data: Any,
    *,
    model: str = "auto",
    row_communities: int | None = None,
    column_communities: int | None = None,
    weight_model: str = "compressed",
    **options: Unpack[SearchOptions],
) -> BlockModel:
    """Find each side's communities, and their numbers, by minimum description length.

    model: "general" has a parameter for each pair of a row community and a column community.
        "assortative" pairs them one to one. "auto" takes the one with the shorter description.
    row_communities, column_communities: their exact numbers, in place of inferred ones.
    weight_model: "compressed" for any weights in any unit, or "counts" of independent events.

    detect() describes the other options.
    """
    counts = {"row_communities": row_communities, "column_communities": column_communities}
    model_options = _make_model_options(model, weight_model, **counts)
    job = Job("fit_block_model", data, options)

    def run_search() -> BlockModel:
        arguments = job.graph._handle, job.create_optimizer(), model_options
        handle = job.create_handle(c.bicomm_block_model_fit, *arguments)
        return _copy_block_model(job.graph, handle, job.timed_out)

    return job.run(run_search)


def evaluate_block_model(
    data: Any,
    membership: Any,
    *,
    model: str = "auto",
    weight_model: str = "compressed",
    partial: bool = False,
    **options: Unpack[ImportOptions],
) -> BlockModel:
    """Compute the description length of a given partition. See fit_block_model().

    membership, partial: as for score_partition().
    """
    graph = as_graph(data, **options)
    labeling = match_labeling("membership", membership, graph)
    if not partial:
        labeling.check_complete()
    arguments = labeling.codes, graph.node_count, _make_model_options(model, weight_model)
    handle = create_handle(c.bicomm_block_model_from_labels, graph._handle, *arguments)
    return _copy_block_model(graph, handle, timed_out=False)
