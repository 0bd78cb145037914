"""A scikit-learn estimator. Importing this module needs scikit-learn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

import numpy as np
from joblib import effective_n_jobs
from sklearn.base import BaseEstimator, BiclusterMixin, ClusterMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from ._detect import detect

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = ["BipartiteCommunities"]


class BipartiteCommunities(ClusterMixin, BiclusterMixin, BaseEstimator):  # type: ignore[misc]
    """Co-cluster the rows and columns of a non-negative matrix by bipartite modularity.

    Parameters
    ----------
    chi, resolution, effort, algorithm, max_communities, binary, totals
        As for bicomm.detect().
    random_state : int, RandomState or None, default=1
        The seed, or where to draw it from.
    n_jobs : int or None, default=None
        The number of threads, as joblib counts them. It does not change the result.

    Attributes
    ----------
    row_labels_, column_labels_ : ndarray
        Each node's community, or -1 if it is unattached. `labels_` is `row_labels_`.
    rows_, columns_ : ndarray of bool
        For each community, its rows and its columns.
    n_communities_ : int
    score_ : float
    partition_ : bicomm.Partition
    """

    def __init__(
        self,
        *,
        chi: float | None = None,
        resolution: float | None = None,
        effort: str = "default",
        algorithm: str | None = None,
        max_communities: int | None = None,
        binary: bool = False,
        totals: str = "refuse",
        random_state: Any = 1,
        n_jobs: int | None = None,
    ) -> None:
        self.chi = chi
        self.resolution = resolution
        self.effort = effort
        self.algorithm = algorithm
        self.max_communities = max_communities
        self.binary = binary
        self.totals = totals
        self.random_state = random_state
        self.n_jobs = n_jobs

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.positive_only = True
        return tags

    def _validate_matrix(self, matrix: Any, reset: bool) -> Any:
        formats = "csr", "csc", "coo"
        return validate_data(
            self, matrix, accept_sparse=formats, ensure_non_negative=True, reset=reset
        )

    def _mark_unattached(self, labels: NDArray[Any]) -> NDArray[np.int32]:
        return np.where(labels < self.n_communities_, labels, -1).astype(np.int32)

    def fit(self, X: Any, y: object = None) -> Self:
        """Find the communities of X. `y` is ignored."""
        options = {name: getattr(self, name) for name in BipartiteCommunities._get_param_names()}
        seed, threads = options.pop("random_state"), effective_n_jobs(options.pop("n_jobs"))
        if not isinstance(seed, int | np.integer):
            seed = check_random_state(seed).randint(2**31 - 1)
        matrix = self._validate_matrix(X, reset=True)
        self.partition_ = detect(matrix, seed=seed, threads=threads, progress=False, **options)
        self.n_communities_, self.score_ = self.partition_.communities, self.partition_.score
        self.labels_ = self.row_labels_ = self._mark_unattached(self.partition_.row_labels)
        self.column_labels_ = self._mark_unattached(self.partition_.column_labels)
        return self

    @property
    def rows_(self) -> NDArray[np.bool_]:
        return np.equal.outer(np.arange(self.n_communities_), self.row_labels_)

    @property
    def columns_(self) -> NDArray[np.bool_]:
        return np.equal.outer(np.arange(self.n_communities_), self.column_labels_)

    def predict(self, X: Any) -> NDArray[np.int32]:
        """Return the community that each row of X would join, or -1 for none."""
        check_is_fitted(self)
        matrix = self._validate_matrix(X, reset=False)
        if matrix.max() == 0:  # a graph needs an edge
            return np.full(matrix.shape[0], -1, np.int32)
        return self._mark_unattached(
            self.partition_.predict(matrix, binary=self.binary, totals="keep")
        )
