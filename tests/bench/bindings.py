"""Times jobs from Python and R against C, on one thread, for each kind of input.

Each time is the least of several runs. It covers going from data in memory to the result, graph
building included. Weights are dropped, and the dense inputs are the graph folded to at most
4000 x 2500. It needs the two packages installed, and pkg-config to find the library that they use.
The exit status is 1 if a job takes both over 1.3 times C's time and over 1 ms more.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any

import bicomm
import numpy as np
import pandas as pd
import polars as pl
from scipy import io, sparse

BENCH_DIRECTORY = Path(__file__).resolve().parent
MAX_RATIO = 1.3
MAX_OVERHEAD_SECONDS = 1e-3


def make_id_table(edges: Any) -> Any:
    return pd.DataFrame({0: edges.row.astype(np.int64) + 1, 1: edges.col.astype(np.int64) + 1})


def make_category_table(edges: Any) -> Any:
    names = [[f"{side}{i}" for i in range(size)] for side, size in zip("rc", edges.shape)]
    ends = map(pd.Categorical.from_codes, (edges.row, edges.col), names)
    return pd.DataFrame(dict(enumerate(ends)))


def make_text_table(edges: Any, dtype: Any = None) -> Any:
    """Return names as pandas reads them from a file."""
    text = make_category_table(edges).to_csv(header=False, index=False)
    return pd.read_csv(StringIO(text), header=None, dtype=dtype)


def make_anndata(edges: Any) -> Any:
    import anndata

    return anndata.AnnData(edges.tocsr())


def make_igraph_graph(edges: Any) -> Any:
    import igraph

    types = np.repeat([False, True], edges.shape).tolist()
    return igraph.Graph.Bipartite(types, np.c_[edges.row, edges.col + edges.shape[0]].tolist())


def make_networkx_graph(edges: Any) -> Any:
    import networkx

    return networkx.bipartite.from_biadjacency_matrix(edges)


# Each input, the form of it that C is given, and how to make it from a COO matrix.
PYTHON_INPUTS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "csr": ("csr", sparse.csr_matrix),
    "csc": ("csc", sparse.csc_matrix),
    "coo": ("coo", sparse.coo_matrix),
    "array": ("dense", lambda edges: edges.toarray()),
    "integer ids": ("coo", make_id_table),
    "categories": ("coo", make_category_table),
    "strings": ("named", make_text_table),
    "object strings": ("named", lambda edges: make_text_table(edges, object)),
    "polars ids": ("coo", lambda edges: pl.from_pandas(make_id_table(edges))),
    "polars strings": ("named", lambda edges: pl.from_pandas(make_text_table(edges))),
    "Arrow strings": ("named", lambda edges: pl.from_pandas(make_text_table(edges)).to_arrow()),
    "AnnData": ("csr", make_anndata),
    "igraph": ("coo", make_igraph_graph),
    "networkx": ("coo", make_networkx_graph),
}
R_INPUTS = {
    "dgCMatrix": "csc",
    "matrix": "dense",
    "integer ids": "coo",
    "double ids": "coo",
    "factors": "coo",
    "strings": "named",
}


def capture_output(*command: object) -> str:
    return subprocess.check_output(list(map(str, command)), text=True)


def make_binary_matrix(rows: Any, columns: Any) -> Any:
    """A binary matrix without empty lines, so that every input gives the same graph."""
    ends = tuple(np.unique(side, return_inverse=True)[1] for side in (rows, columns))
    return sparse.csr_matrix((np.ones(len(rows)), ends)).sign().tocoo()


class Bench:
    def __init__(self, options: argparse.Namespace, directory: Path) -> None:
        self.options, self.directory = options, directory
        edges = sparse.coo_matrix(io.mmread(options.graph, spmatrix=False))
        self.edges = make_binary_matrix(edges.row, edges.col)
        self.folded = make_binary_matrix(edges.row % 4000, edges.col % 2500)
        flags = shlex.split(capture_output("pkg-config", "--cflags", "--libs", "bicomm"))
        flags += [f"-Wl,-rpath,{flag[2:]}" for flag in flags if flag.startswith("-L")]
        capture_output(
            "cc",
            "-std=gnu23",
            "-O2",
            BENCH_DIRECTORY / "bindings_baseline.c",
            *flags,
            "-lm",
            "-o",
            directory / "baseline",
        )

    def get_graph(self, form: str) -> Any:
        return self.folded if form == "dense" else self.edges

    def time_program(self, job: str, effort: str, *command: object) -> tuple[float, ...]:
        fields = capture_output(
            *command, job, effort, self.options.repeats, self.options.replicates
        )
        return tuple(map(float, fields.split()))

    def time_c(self, form: str, job: str, effort: str) -> tuple[float, ...]:
        path = self.directory / f"{form}.mtx"
        if not path.exists():
            edges = self.get_graph(form).T if form == "csc" else self.get_graph(form)
            path.write_text("%%MatrixMarket matrix coordinate pattern general\n")
            with path.open("a") as file:
                print(*edges.shape, edges.nnz, file=file)
                file.writelines(map("{} {}\n".format, *make_id_table(edges).T.to_numpy().tolist()))
        return self.time_program(job, effort, self.directory / "baseline", path, form)

    def time_r(self, name: str, job: str, effort: str) -> tuple[float, ...]:
        edges, path = self.get_graph(R_INPUTS[name]), self.directory / "ends"
        np.array([edges.row, edges.col], np.int32).tofile(path)
        return self.time_program(job, effort, "Rscript", BENCH_DIRECTORY / "bindings.R", path, name)

    def time_python(self, name: str, job: str, effort: str) -> tuple[float, ...]:
        form, make = PYTHON_INPUTS[name]
        data = make(self.get_graph(form))
        settings = {"replicates": self.options.replicates} if job == "significance" else {}
        headings = list(getattr(data, "column_names", getattr(data, "columns", [])))
        times = []
        for _ in range(self.options.repeats):
            start = time.perf_counter()
            graph = bicomm.from_table(data, *headings) if headings else data
            result = getattr(bicomm, job)(graph, effort=effort, **settings)
            times.append(time.perf_counter() - start)
        if job == "fit_block_model":
            return min(times), result.description_length
        return min(times), (result[0] if job == "sweep" else result).score

    def compare_times(self, language: str, name: str, job: str, effort: str) -> bool:
        """Print one row, and return whether it meets a target."""
        form = R_INPUTS[name] if language == "R" else PYTHON_INPUTS[name][0]
        c_seconds, expected = self.time_c(form, job, effort)
        seconds, score = (self.time_r if language == "R" else self.time_python)(name, job, effort)
        if score != expected:
            sys.exit(f"{language} scored {score} on {name}, and C {expected}")
        times = [f"{1000 * c_seconds:.3f}", f"{1000 * seconds:.3f}", f"{seconds / c_seconds:.2f}"]
        print(job, effort, language, name, form, *times, sep="\t", flush=True)
        return seconds <= max(MAX_RATIO * c_seconds, c_seconds + MAX_OVERHEAD_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", type=Path, help="a Matrix Market file")
    jobs = ["detect", "sweep", "dual", "significance", "fit_block_model"]
    parser.add_argument("--jobs", nargs="+", choices=jobs, default=jobs[:1])
    for name, choices in [
        ("efforts", ["fast", "default"]),
        ("languages", ["Python", "R"]),
        ("inputs", list(dict.fromkeys([*PYTHON_INPUTS, *R_INPUTS]))),
    ]:
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=choices)
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--replicates", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        bench = Bench(options, Path(directory))
        print("job\teffort\tlanguage\tinput\tC input\tC ms\tms\tratio")
        outcomes = [
            bench.compare_times(language, name, job, effort)
            for job in options.jobs
            for effort in options.efforts
            for language in options.languages
            for name in options.inputs
            if (name in R_INPUTS if language == "R" else name in PYTHON_INPUTS)
        ]
    sys.exit(not all(outcomes))


if __name__ == "__main__":
    main()
