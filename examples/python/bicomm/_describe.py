"""Describing and comparing partitions."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _c_api as c
from ._frames import is_frame
from ._graph import get_side
from ._labeling import factorize_labels, match_labeling
from ._library import Error
from ._partition import NodeResult, Partition, copy_labels
from ._tables import Table

if TYPE_CHECKING:
    from numpy.typing import NDArray


def check_partition(partition: Any) -> None:
    if not isinstance(partition, Partition):
        raise TypeError(
            f"expected a Partition, not {type(partition).__name__}: for labels of your own, use "
            "score_partition(data, membership)"
        )


def compute_roles(partition: Partition) -> Table:
    """Return each node's role, as `czvalues` in R's bipartite package computes it.

    position: from 1, in the order of its side that shows the communities.
    c, z: its participation, and its degree within its community in standard deviations.
    weighted_c, weighted_z: the same with the weights.
    unattached, contribution: as in Partition.to_table().
    """
    check_partition(partition)
    graph, handle = partition.graph, partition._create_handle()
    orders = np.split(copy_labels(c.bicomm_node_order, handle, graph.node_count), [graph.shape[0]])
    position = np.concatenate([np.argsort(order) + 1 for order in orders])
    table = graph._make_node_table(community=partition.labels, position=position)
    for prefix in ("", "weighted_"):
        values = table[f"{prefix}c"], table[f"{prefix}z"] = np.empty((2, graph.node_count))
        c.bicomm_node_roles(*values, graph.node_count, handle, bool(prefix))
    return Table(table, unattached=partition.unattached, contribution=partition._score_nodes())


def compute_overlap(partition: Partition, side: str = "rows", threshold: float = 0.0) -> Table:
    """Return one side's overlapping memberships: `node`, `community` and `share`.

    A share is the fraction of a node's weight that goes to a community. Shares below `threshold`
    are omitted.
    """
    check_partition(partition)
    capacity, count = partition.graph.edge_count, ctypes.c_int64()
    arrays = np.empty(capacity, np.int32), np.empty(capacity, np.int32), np.empty(capacity)
    c.bicomm_node_shares(
        *arrays, count, capacity, partition._create_handle(), get_side(side), threshold
    )
    nodes, labels, shares = (array[: count.value] for array in arrays)
    names = partition.graph._names_or_indices[get_side(side)]
    return Table(
        node=names[nodes], community=partition._get_own_labels(labels), share=shares.copy()
    )


@dataclass(frozen=True)
class Comparison:
    """Normalized mutual information and adjusted Rand index, over all nodes and over each side."""

    node_count: int
    nmi: float
    ari: float
    row_nmi: float = math.nan
    row_ari: float = math.nan
    column_nmi: float = math.nan
    column_ari: float = math.nan


def _compare_codes(codes: NDArray[np.int32]) -> tuple[float, float]:
    nmi, ari = ctypes.c_double(math.nan), ctypes.c_double(math.nan)
    if codes.size:
        c.bicomm_compare_labels(nmi, ari, None, *np.ascontiguousarray(codes), codes.shape[1])
    return nmi.value, ari.value


def compare_partitions(first: Any, second: Any, *, partial: bool = False) -> Comparison:
    """Measure the agreement of two sequences of labels, or of a result and any membership.

    A membership is in any form that detect() takes for `pins`.
    partial: compare only the nodes that have a label in both.
    """
    result = first if isinstance(first, NodeResult) else second
    if isinstance(result, NodeResult):
        labelings = [match_labeling("membership", given, result.graph) for given in (first, second)]
        for labeling in () if partial else labelings:
            labeling.check_complete()
        arrays = [labeling.codes for labeling in labelings]
    else:
        if any(isinstance(given, str | Mapping) or is_frame(given) for given in (first, second)):
            raise Error("to match nodes by name, pass one membership through score_partition()")
        arrays = [factorize_labels(given)[0] for given in (first, second)]
        if len(first) != len(second):
            raise Error(f"the partitions have {len(first)} and {len(second)} labels")
    codes = np.array(arrays)
    is_compared = (codes >= 0).all(axis=0) | (not partial)
    if not is_compared.any():
        raise Error("no node has a label in both partitions")
    measures = list(_compare_codes(codes[:, is_compared]))
    if isinstance(result, NodeResult):
        is_row = np.arange(codes.shape[1]) < result.graph.shape[0]
        measures += _compare_codes(codes[:, is_compared & is_row])
        measures += _compare_codes(codes[:, is_compared & ~is_row])
    return Comparison(int(is_compared.sum()), *measures)
