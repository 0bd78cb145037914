"""Reading a file and building its graph, beside SciPy and pandas."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import peers
import report
from harness import Bench
from report import Row, Section, cell, format_digits, format_megabytes, get_metric, ratio, times
from scipy import io, sparse

FILES = (
    ("pattern", "sorted", ".mtx"),
    ("integer", "sorted", ".mtx"),
    ("real", "sorted", ".mtx"),
    ("pattern", "shuffled", ".mtx"),
    ("integer", "shuffled", ".mtx"),
    ("named", "sorted", ".tsv"),
    ("named", "shuffled", ".csv"),
)


def write(path: Path, edges: int, kind: str, order: str) -> None:
    random, shape = np.random.default_rng(1), (edges // 10, edges // 25)
    cells = np.sort(random.choice(shape[0] * shape[1], edges, replace=False))
    rows, columns = np.divmod(cells if order == "sorted" else random.permutation(cells), shape[1])
    weights = random.random(edges) if kind == "real" else random.geometric(0.5, edges)
    if kind != "named":
        io.mmwrite(path, sparse.coo_array((weights, (rows, columns)), shape=shape), field=kind)
        return
    table = {
        side: pd.Categorical.from_codes(codes, [f"{side}{i}" for i in range(count)])
        for side, codes, count in (("user", rows, shape[0]), ("item", columns, shape[1]))
    }
    separator = "\t" if path.suffix == ".tsv" else ","
    pd.DataFrame(table | {"count": weights}).to_csv(path, sep=separator, index=False)


def measure(bench: Bench) -> Iterator[Row]:
    edges = bench.store.size(1e7)
    files = [
        bench.store.get_cached(
            f"{kind}-{order}", edges, partial(write, edges=edges, kind=kind, order=order), suffix
        )
        for kind, order, suffix in FILES
    ]
    for file in bench.select(files):
        with peers.start_peer(bench.options.peer_limit, peers.reader, file.path) as peer:
            yield bench.run_interleaved(
                file, {"peer": peer, "ours": bench.make_c_runner("read", file)}
            )


SECTIONS = {
    "reading": Section(
        "Seconds to read a file and build its graph / peak MB. For Matrix Market the peer is "
        "SciPy's `mmread` with `tocsr`; for named edges it is pandas' `read_csv` with `factorize`, "
        "which builds no graph.",
        measure,
        {
            **report.GRAPH,
            "Peer": cell(
                (format_digits, get_metric("peer")), (format_megabytes, get_metric("peer", "peak"))
            ),
            "libbicomm": cell(
                (format_digits, get_metric("ours")), (format_megabytes, get_metric("ours", "peak"))
            ),
            "Speed-up": cell((times, ratio("peer", "ours"))),
        },
    )
}
