"""The graphs: real ones, and generated ones that are kept from one run to the next."""

import gzip
import math
import shutil
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import io, sparse

Writer = Callable[[Path], object]


@dataclass
class Graph:
    """A file that is written when it is first needed. `edges` is nominal if it is generated."""

    name: str
    edges: int
    file: Path
    write: Writer = lambda _: None

    @cached_property
    def path(self) -> Path:
        if not self.file.exists():
            self.file.parent.mkdir(exist_ok=True)
            unfinished = self.file.with_name(f"unfinished-{self.file.name}")
            self.write(unfinished)
            unfinished.rename(self.file)
        return self.file


def read_matrix(path: Path) -> Any:
    matrix = sparse.csr_matrix(io.mmread(path), dtype=float)
    matrix.eliminate_zeros()
    return matrix


def write_matrix(path: Path, matrix: Any) -> None:
    field = "pattern" if (matrix.data == 1).all() else None
    io.mmwrite(path, matrix, field=field, symmetry="general")


def build_matrix(rows: Any, columns: Any) -> Any:
    """The binary matrix with these edges."""
    return sparse.csr_matrix((np.ones(len(rows)), (rows, columns))).sign()


def shuffle_matrix(matrix: Any) -> Any:
    order = np.random.default_rng(1).permutation
    return matrix[order(matrix.shape[0])][:, order(matrix.shape[1])].sorted_indices()


def reweight_matrix(matrix: Any, draw: Callable[[Any, int], Any]) -> Any:
    matrix.data = draw(np.random.default_rng(1), matrix.nnz)
    return matrix


def tree(edges: int) -> Any:
    """Each node joins a random earlier one of the other side. A few more edges close cycles."""
    random, side = np.random.default_rng(1), edges * 49 // 100
    nodes, extra = np.arange(side), random.integers(side, size=(2, edges - 2 * side))
    rows = [nodes, random.integers(nodes + 1), extra[0]]
    columns = [random.integers(np.maximum(nodes, 1)), nodes, extra[1]]
    return shuffle_matrix(build_matrix(np.concatenate(rows), np.concatenate(columns)))


def spatial(edges: int) -> Any:
    """Both sides lie on one wrapped grid, in order. Each row joins 8 of the 49 nearest columns."""
    width = math.isqrt(edges // 8)
    choices = np.tile(np.arange(49), (width**2, 1))
    down, across = np.divmod(np.random.default_rng(1).permuted(choices, axis=1)[:, :8].ravel(), 7)
    rows = np.repeat(np.arange(width**2), 8)
    return build_matrix(
        rows, (rows // width + down - 3) % width * width + (rows + across - 3) % width
    )


def path_graph(edges: int) -> Any:
    return build_matrix(np.arange(1, edges + 1) // 2, np.arange(edges) // 2)


def stars(edges: int, leaves: int) -> Any:
    return build_matrix(np.arange(edges) // leaves, np.arange(edges))


def complete(edges: int) -> Any:
    return build_matrix(*np.divmod(np.arange(edges), math.isqrt(edges)))


def with_hubs(matrix: Any) -> Any:
    """A column joined to every row, and a row joined to every column."""
    wider = sparse.hstack([matrix, np.ones((matrix.shape[0], 1))])
    return sparse.vstack([wider, np.ones((1, wider.shape[1]))]).tocsr()


class Store:
    """The directory of generated graphs. Families and shapes shrink to fit `max_edges`."""

    def __init__(self, directory: Path, command: Callable[..., Any], max_edges: float) -> None:
        self.directory, self.command, self.max_edges = directory, command, max_edges

    def size(self, edges: float) -> int:
        return int(min(edges, self.max_edges))

    def get_cached(self, name: str, edges: int, write: Writer, suffix: str = ".mtx") -> Graph:
        return Graph(name, edges, self.directory / f"{name}-{edges}{suffix}", write)

    def get_generated(self, name: str, edges: int, *arguments: object) -> Graph:
        return self.get_cached(
            name, edges, lambda to: self.command("generate", *arguments, output=to)
        )

    def get_computed(self, name: str, edges: int, make: Callable[[int], Any]) -> Graph:
        return self.get_cached(name, edges, lambda to: write_matrix(to, make(edges)))

    def import_file(self, path: Path) -> Graph:
        """A real graph, unpacked if it is compressed."""
        name, edges = path.name.rsplit(".mtx", 1)[0], io.mminfo(path)[2]
        if path.suffix != ".gz":
            return Graph(name, edges, path.resolve())

        def unpack(to: Path) -> None:
            with gzip.open(path) as packed, to.open("wb") as plain:
                shutil.copyfileobj(packed, plain)

        return self.get_cached(name, edges, unpack, f"-{zlib.crc32(path.read_bytes()):08x}.mtx")

    def model(self, name: str, edges: int, **settings: object) -> Graph:
        words = [word for key, value in settings.items() for word in (f"--{key}", value)]
        return self.get_generated(name, edges, "planted", "--edges", edges, *words)

    def planted(self, *sizes: float) -> list[Graph]:
        """The default model, at powers of ten."""
        return [self.model(f"planted-1e{math.log10(size):.0f}", int(size)) for size in sizes]

    def planted_matrix(self, edges: int) -> Any:
        return read_matrix(self.model("planted", edges).path)

    def families(self) -> list[Graph]:
        """Graphs unlike the default planted one. All but `spatial` number their nodes at random."""
        n, large = self.size(400_000), self.size(1_200_000)

        def weighted(edges: int) -> Any:
            matrix = self.planted_matrix(edges)
            return reweight_matrix(matrix, lambda random, count: random.lognormal(0, 1.5, count))

        return [
            self.model("few-communities", n, communities=4),
            self.model("few-weak-communities", n, communities=6, mixing=0.5, columns=n // 12),
            self.model("many-communities", n, communities=n // 200, rows=n // 5, columns=n // 8),
            self.model("low-mixing", large, mixing=0.05),
            self.model("high-mixing", large, mixing=0.6),
            self.model("lopsided", large, communities=12, rows=large // 5, columns=1000),
            self.model("sparse", n, rows=n // 2, columns=n // 3),
            self.get_computed("weighted", n, weighted),
            self.get_computed("tree-like", n, tree),
            self.get_computed("spatial", n, spatial),
            self.get_computed("spatial-shuffled", n, lambda edges: shuffle_matrix(spatial(edges))),
        ]

    def shapes(self) -> list[Graph]:
        """Graphs on which community detection tends to be slow."""
        n = self.size(1_000_000)

        def wide_weights(edges: int) -> Any:
            matrix = self.planted_matrix(edges)
            return reweight_matrix(matrix, lambda random, count: 10 ** random.uniform(-9, 9, count))

        return [
            self.get_computed("star", n, lambda edges: stars(edges, edges)),
            self.get_computed(
                "many-stars", n, lambda edges: shuffle_matrix(stars(edges, 1000).T.tocsr())
            ),
            self.get_computed("path", n, path_graph),
            self.get_computed("path-shuffled", n, lambda edges: shuffle_matrix(path_graph(edges))),
            self.get_computed("complete", n, complete),
            self.get_computed("one-edge-components", n, lambda edges: stars(edges, 1)),
            self.get_computed(
                "two-edge-components", self.size(2e6), lambda e: shuffle_matrix(stars(e, 2))
            ),
            self.get_computed("hubs", n, lambda edges: with_hubs(self.planted_matrix(edges))),
            self.get_computed("wide-weights", n, wide_weights),
        ]
