"""Scores straight from their definitions, which owe nothing to the library or to a peer."""

from typing import Any

import numpy as np
from scipy import sparse

BATCH_ENTRIES = 10_000_000


def barber(matrix: Any, labels: Any) -> float:
    """Q_b of labels for the rows and then the columns."""
    edges, labels = matrix.tocoo(), np.unique(labels, return_inverse=True)[1]
    share = edges.data / edges.data.sum()
    of_row, of_column = labels[edges.row], labels[matrix.shape[0] + edges.col]
    expected = np.bincount(of_row, share, len(labels)) @ np.bincount(of_column, share, len(labels))
    return float(share[of_row == of_column].sum() - expected)


class Projection:
    """A partition of the rows' projection, which is never stored, under Newman's modularity."""

    def __init__(self, matrix: Any, labels: Any) -> None:
        self.matrix, self.labels = matrix, np.unique(labels, return_inverse=True)[1]
        count = matrix.shape[0]
        members = sparse.csr_matrix((np.ones(count), (np.arange(count), self.labels)))
        self.by_column = (matrix.T @ members).tocsr()
        self.diagonal = matrix.power(2) @ np.ones(matrix.shape[1])
        self.strength = matrix @ (matrix.T @ np.ones(count)) - self.diagonal
        self.total = self.strength.sum()
        self.sums = np.bincount(self.labels, self.strength) / self.total

    def modularity(self) -> float:
        inside = self.by_column.power(2).sum() - self.diagonal.sum()
        return float(inside / self.total - self.sums @ self.sums)

    def find_best_gain_among(self, nodes: Any) -> float:
        """Standing alone beats joining a community without a link, so those are left out."""
        links = (self.matrix[nodes] @ self.by_column).tocoo()
        share, home = self.strength[nodes] / self.total, self.labels[nodes]
        own = links.col == home[links.row]
        at_home = np.bincount(links.row[own], links.data[own], len(nodes)) - self.diagonal[nodes]
        staying = at_home / self.total - share * (self.sums[home] - share)
        joining = links.data / self.total - share[links.row] * self.sums[links.col]
        gains = (joining - staying[links.row])[~own]
        return float(2 * gains.max(initial=-staying.min()))

    def find_best_gain(self) -> float:
        """The most that one node gains by changing community or by standing alone."""
        entries = self.matrix.sign() @ np.diff(self.by_column.indptr)
        batch = np.cumsum(np.minimum(entries, len(self.sums))) // BATCH_ENTRIES
        return max(self.find_best_gain_among(np.flatnonzero(batch == b)) for b in np.unique(batch))
