"""Optimization algorithms written in Python."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _c_api as c
from ._library import Error, Function, Handle, copy_array, get_constant_name
from ._task import Task

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


class Search:
    """The state that an algorithm improves. It is valid only until the algorithm returns.

    Nodes and labels are integers below `node_count`, rows first. The target -1 is a new community.
    A move or merge that the pins or `max_communities` forbid has the gain -inf and changes nothing.
    """

    def __init__(self, pointer: Any) -> None:
        self._pointer = pointer
        self.node_count: int = c.bicomm_search_get_node_count(pointer)
        self.seed: int = c.bicomm_search_get_seed(pointer)
        self.effort = get_constant_name(c.bicomm_search_get_effort(pointer), "BICOMM_EFFORT_")
        self.max_communities: int | None = c.bicomm_search_get_max_communities(pointer) or None
        rows = c.bicomm_graph_side_size(c.bicomm_search_get_graph(pointer), c.BICOMM_ROWS)
        domain = c.bicomm_search_get_domain(pointer)
        self.row_count: int = 0 if domain == c.BICOMM_COLUMN_PROJECTION else rows

    def _get_pointer(self) -> Any:
        if self._pointer is None:
            raise Error("a Search cannot be used after its algorithm has returned")
        return self._pointer

    def _find_best_target(self, function: Function, source: int) -> tuple[int, float]:
        target = ctypes.c_int32()
        gain = function(target, self._get_pointer(), source)
        return target.value, gain

    def is_pinned(self, node: int) -> bool:
        return bool(c.bicomm_search_is_pinned(self._get_pointer(), node))

    def get_neighbors(self, node: int) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """Return the node's neighbors and the weights of its edges."""
        nodes, weights = ctypes.POINTER(ctypes.c_int32)(), ctypes.POINTER(ctypes.c_double)()
        count = c.bicomm_search_get_neighbors(nodes, weights, self._get_pointer(), node)
        return copy_array(nodes, count), copy_array(weights, count) if weights else np.ones(count)

    def get_label(self, node: int) -> int:
        return c.bicomm_search_get_label(self._get_pointer(), node)

    def get_members(self, label: int) -> NDArray[np.int32]:
        members = np.empty(c.bicomm_search_get_community_size(self._get_pointer(), label), np.int32)
        c.bicomm_search_copy_members(members, self._pointer, label)
        return members

    def get_labels(self) -> NDArray[np.int32]:
        labels = np.zeros(self.node_count, np.int32)
        c.bicomm_search_copy_labels(labels, self._get_pointer())
        return labels

    def set_labels(self, labels: ArrayLike) -> None:
        array = np.asarray(labels)
        if array.shape != (self.node_count,) or array.dtype.kind not in "iu":
            raise Error(f"labels must have an integer for each of the {self.node_count} nodes")
        clipped = array.astype(np.int64).clip(-1, self.node_count)  # the library refuses both ends
        c.bicomm_search_set_labels(self._get_pointer(), clipped.astype(np.int32))

    def get_score(self) -> float:
        return c.bicomm_search_get_score(self._get_pointer())

    def find_best_move(self, node: int) -> tuple[int, float]:
        """Return the node's best target and the gain, which may be negative."""
        return self._find_best_target(c.bicomm_search_find_best_move, node)

    def evaluate_move(self, node: int, target: int) -> float:
        return c.bicomm_search_evaluate_move(self._get_pointer(), node, target)

    def apply_move(self, node: int, target: int) -> int:
        """Move a node, and return its label afterwards."""
        return c.bicomm_search_apply_move(self._get_pointer(), node, target)

    def find_best_merge(self, label: int) -> tuple[int, float]:
        """Return the best adjacent community to merge with and the gain, which may be negative."""
        return self._find_best_target(c.bicomm_search_find_best_merge, label)

    def evaluate_merge(self, label: int, target: int) -> float:
        return c.bicomm_search_evaluate_merge(self._get_pointer(), label, target)

    def apply_merge(self, label: int, target: int) -> int:
        """Move a community's nodes to another, and return their label afterwards."""
        return c.bicomm_search_apply_merge(self._get_pointer(), label, target)

    def run_local_moving(self) -> None:
        """Move single nodes to their best communities until the score converges."""
        c.bicomm_search_run_local_moving(self._get_pointer())

    def run_vcycle(self) -> None:
        """Run one Leiden iteration from the current partition."""
        c.bicomm_search_run_vcycle(self._get_pointer())

    def poll_should_stop(self, fraction: float = 0.0) -> bool:
        """Report progress, and test for Ctrl-C, the time limit and a failure. Call it often."""
        return bool(c.bicomm_search_poll_should_stop(self._get_pointer(), fraction))


Algorithm = str | Callable[[Search], object]


def set_algorithm(optimizer: Handle, algorithm: Algorithm, task: Task) -> None:
    if isinstance(algorithm, str):
        c.bicomm_optimizer_set_named_algorithm(optimizer, algorithm)
        return

    def run_algorithm(_: Any, pointer: Any, error: Any) -> int:
        search = Search(pointer)
        task.call_guarded(algorithm, search)
        search._pointer = None
        error[0].message = b"the algorithm raised an exception or was interrupted"
        return c.BICOMM_ERR_CANCELLED if task.is_cancelled else c.BICOMM_OK

    vtable = task.retain(c.bicomm_algorithm_vtable(run=run_algorithm))
    c.bicomm_optimizer_set_algorithm(optimizer, vtable, None)
