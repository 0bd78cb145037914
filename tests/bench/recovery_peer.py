"""Fit graph-tool's flat degree-corrected block model, once and on one thread.

    recovery_peer.py EDGES.tsv...

Each file has a header and then a row index, a column index and a count on each line. The result
goes to EDGES.json, unless that exists. This script runs in graph-tool's own environment.
"""

import json
import sys
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np

with warnings.catch_warnings(action="ignore"):  # about its optional drawing modules
    import graph_tool.all as gt


def fit_block_model(path: Path) -> dict[str, Any]:
    """The labels, the CPU seconds without reading, and the length without the edge-count prior."""
    rows, columns, counts = np.loadtxt(path, dtype=np.int64, skiprows=1, unpack=True, ndmin=2)
    shape = [rows.max() + 1, columns.max() + 1]
    gt.seed_rng(1)
    np.random.seed(1)
    start = time.process_time()
    graph = gt.Graph(int(sum(shape)), directed=False)
    graph.add_edge_list(np.column_stack([rows, columns + shape[0]]))
    sides = graph.new_vp("int", vals=np.repeat([0, 1], shape))
    arguments = {"clabel": sides, "pclabel": sides, "deg_corr": True}
    if counts.max() > 1:
        arguments["eweight"] = graph.new_ep("int", vals=counts)
    state = gt.minimize_blockmodel_dl(graph, state_args=arguments)
    seconds = time.process_time() - start
    labels = [side.tolist() for side in np.split(np.array(state.get_blocks().a), shape[:1])]
    return {"seconds": seconds, "labels": labels, "partial_length": state.entropy(edges_dl=False)}


def main() -> None:
    gt.openmp_set_num_threads(1)
    # Fill its table of integer partitions outside the timings.
    sys.modules["graph_tool.inference.blockmodel"].init_q_cache()
    for path in map(Path, sys.argv[1:]):
        if not (output := path.with_suffix(".json")).exists():
            output.write_text(json.dumps(fit_block_model(path)))


if __name__ == "__main__":
    main()
