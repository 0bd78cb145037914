"""The peers. Each has a process of its own, so that it has its own peak memory and can be stopped.

A peer is a function that loads a file and returns a run. Only what a run reports is timed.
"""

import multiprocessing
import random
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import igraph
import networkit
import numpy as np
import pandas as pd
from graphs import path_graph, read_matrix, write_matrix
from harness import Runner
from scipy import io, sparse
from sknetwork.clustering import Louvain

# From a seed to the seconds taken and the labels found.
Run = Callable[[int], tuple[float, Any]]

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["igraph", "networkit", "pandas", "scipy.io", "sknetwork"])


def time_calls(find: Callable[[int], Any], repeats: int = 1) -> Run:
    def run(seed: int) -> tuple[float, Any]:
        start = time.perf_counter()
        for _ in range(repeats):
            labels = find(seed)
        return (time.perf_counter() - start) / repeats, labels

    return run


def leiden(path: Path, repeats: int, iterations: int) -> Run:
    """igraph's. With every edge directed from row to column, directed modularity is Q_b."""
    edges = read_matrix(path).tocoo()
    pairs = np.column_stack([edges.row, edges.col + edges.shape[0]])
    graph = igraph.Graph(n=sum(edges.shape), edges=pairs, directed=True)
    weights = None if (edges.data == 1).all() else edges.data.tolist()
    settings = {
        "resolution": 1 / edges.sum(),
        "node_weights": graph.strength(mode="out", weights=weights),
        "node_in_weights": graph.strength(mode="in", weights=weights),
        "n_iterations": iterations,
    }
    return time_calls(
        lambda _: graph.community_leiden("CPM", weights, **settings).membership, repeats
    )


def louvain(path: Path, repeats: int) -> Run:
    """scikit-network's, which maximises Q_b on a biadjacency matrix."""
    matrix = read_matrix(path)

    def find(seed: int) -> Any:
        model = Louvain(return_probs=False, return_aggregate=False, random_state=seed)
        model.fit(matrix, force_bipartite=True)
        return np.concatenate([model.labels_row_, model.labels_col_])

    return time_calls(find, repeats)


def parallel_louvain(path: Path, repeats: int, threads: int) -> Run:
    """NetworKit's PLM, which maximises one-mode modularity."""
    edges = read_matrix(path).tocoo()
    networkit.setNumberOfThreads(threads)
    graph = networkit.Graph(sum(edges.shape), weighted=True)
    ends = edges.row.astype(np.uint64), (edges.col + edges.shape[0]).astype(np.uint64)
    graph.addEdges((edges.data, ends))
    return time_calls(
        lambda _: networkit.community.PLM(graph).run().getPartition().getVector(), repeats
    )


def cluster_rows(matrix: Any, method: str) -> tuple[float, Any]:
    """SciPy's sparse product and then igraph. Building igraph's graph is not timed."""
    start = time.perf_counter()
    pairs = sparse.triu(matrix @ matrix.T, k=1, format="coo")
    seconds = time.perf_counter() - start
    # igraph's walktrap refuses nodes without edges, and they add nothing to the modularity.
    linked, ends = np.unique([pairs.row, pairs.col], return_inverse=True)
    graph, weights = igraph.Graph(edges=ends.reshape(2, -1).T), pairs.data.tolist()
    start = time.perf_counter()
    if method == "walktrap":
        found = graph.community_walktrap(weights).as_clustering()
    else:
        found = graph.community_leiden("modularity", weights)
    seconds += time.perf_counter() - start
    labels = np.zeros(matrix.shape[0], int)
    labels[linked] = found.membership
    return seconds, labels


def dual_projection(path: Path, method: str) -> Run:
    matrix = read_matrix(path)

    def run(_seed: int) -> tuple[float, Any]:
        rows, columns = cluster_rows(matrix, method), cluster_rows(matrix.T.tocsr(), method)
        return rows[0] + columns[0], np.concatenate([rows[1], columns[1]])

    return run


def reader(path: Path) -> Run:
    """SciPy reads Matrix Market as CSR. pandas turns names to numbers, and builds no graph."""

    def read(_seed: int) -> None:
        if path.suffix == ".mtx":
            io.mmread(path).tocsr()
            return
        table = pd.read_csv(path, sep="\t" if path.suffix == ".tsv" else ",")
        pd.factorize(table["user"])
        pd.factorize(table["item"])

    return time_calls(read)


def peak_bytes() -> int:
    return 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def run_peer_loop(
    pipe: Any, peer: Callable[..., Run], path: Path, settings: tuple[object, ...]
) -> None:
    """Answers each seed with a run. A warm-up keeps the loading of code out of time and peak."""
    with tempfile.NamedTemporaryFile(suffix=".mtx") as tiny:
        write_matrix(Path(tiny.name), path_graph(8))
        peer(Path(tiny.name), *settings)(1)
    idle, run = peak_bytes(), None
    pipe.send("ready")
    while seed := pipe.recv():
        run = run or peer(path, *settings)
        random.seed(seed)  # igraph draws from this
        seconds, labels = run(seed)
        pipe.send({"seconds": seconds, "peak": peak_bytes() - idle, "labels": np.asarray(labels)})


@contextmanager
def start_peer(
    limit: float, peer: Callable[..., Run], path: Path, *settings: object
) -> Iterator[Runner]:
    """The peer as a program, which gives no answer if a run fails or passes `limit` seconds."""
    parent_pipe, child_pipe = PROCESSES.Pipe()
    process = PROCESSES.Process(target=run_peer_loop, args=(child_pipe, peer, path, settings))
    process.start()
    child_pipe.close()
    parent_pipe.recv()  # or its warm-up would compete with another's timed run

    def run(seed: int) -> Any:
        parent_pipe.send(seed)
        with suppress(EOFError):  # it failed, or ran out of memory
            if parent_pipe.poll(limit):
                return parent_pipe.recv()
        process.kill()
        return None

    try:
        yield run
    finally:
        process.kill()
        process.join()
