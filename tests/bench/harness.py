"""Running our programs, taking turns, and choosing the graphs."""

import json
import math
import subprocess
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from statistics import median
from typing import Any

import pandas as pd
from graphs import Graph, Store
from options import is_graph_selected, matches

# From a seed to one run's figures: `seconds`, `peak` bytes, and so on. None for no answer.
Runner = Callable[[int], Any]


class Bench:
    """One run of the benchmarks: its options, its programs and its graphs."""

    def __init__(self, options: Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.build = options.build.resolve()
        self.store = Store(Path(f"{self.build}-graphs"), self.command, options.max_edges)
        self.real = [self.store.import_file(path) for path in options.graphs]

    def run(self, program: str, *arguments: object) -> Any:
        """The JSON that a program of the build prints, with its `peak` bytes and `whole` time."""
        # GNU time measures the program alone; as our own child it would inherit our peak.
        words = ["time", "--format", "%M", "--output", "peak", self.build / program, *arguments]
        start = time.perf_counter()
        text = subprocess.check_output([str(word) for word in words], cwd=self.scratch)
        whole = time.perf_counter() - start
        peak = 1024 * int((self.scratch / "peak").read_text())
        return json.loads(text) | {"whole": whole, "peak": peak}

    def command(self, name: str, *arguments: object, output: object = "result.tsv") -> Any:
        """The command's summary, in which `seconds` leaves out reading and writing."""
        options = ["-q", "--threads", self.options.threads, "--summary", "-", "-o", output]
        summary = self.run("examples/cli/bicomm", name, *options, *arguments)
        return summary | {"seconds": summary["run_seconds"]}

    def result(self, column: str) -> Any:
        """A column of the command's last result."""
        return pd.read_csv(self.scratch / "result.tsv", sep="\t", quoting=3)[column].to_numpy()

    def make_command_runner(self, name: str, graph: Graph, *arguments: object) -> Runner:
        return lambda seed: self.command(name, graph.path, "--seed", seed, *arguments)

    def make_c_runner(self, job: str, graph: Graph, **settings: object) -> Runner:
        """See driver.c for the jobs and the settings."""
        settings = {"threads": self.options.threads, **settings}
        words = [f"{name}={value}" for name, value in settings.items()]
        return lambda seed: self.run("tests/bench/driver", job, graph.path, f"seed={seed}", *words)

    def is_skipped(self, name: str) -> bool:
        return matches(name, self.options.skip)

    def select(
        self, graphs: Iterable[Graph], min_edges: float = 0, max_edges: float = math.inf
    ) -> Iterator[Graph]:
        """Those within these sizes that the options ask for."""
        for graph in graphs:
            fits = min_edges <= graph.edges <= min(max_edges, self.options.max_edges)
            if fits and is_graph_selected(self.options, graph.name):
                yield graph

    def suite(self, min_edges: float = 0, max_edges: float = math.inf) -> Iterator[Graph]:
        """The real graphs, planted ones of several sizes, and the other families."""
        planted = self.store.planted(1e2, 1e3, 1e4, 1e5, 1e6, 1e7)
        return self.select([*self.real, *planted, *self.store.families()], min_edges, max_edges)

    def run_interleaved(self, graph: Graph, field: Mapping[str, Runner], rounds: int = 0) -> Any:
        """A row of each program's medians. They take turns, with a new seed each round."""
        runs: dict[str, list[Any]] = {name: [] for name in field if not self.is_skipped(name)}
        for seed in range(1, 1 + (rounds or self.options.rounds)):
            for name, earlier in runs.items():
                if self.has_time_for_run(earlier):
                    earlier.append(field[name](seed))
        figures = {
            name: compute_medians([run for run in each if run]) for name, each in runs.items()
        }
        counted = (int(each["edges"]) for each in figures.values() if "edges" in each)
        return {"graph": graph.name, "edges": next(counted, graph.edges), **figures}

    def has_time_for_run(self, runs: list[Any]) -> bool:
        if None in runs:
            return False
        seconds = [run.get("seconds", 0) for run in runs]
        return not runs or sum(seconds) + seconds[-1] <= self.options.time_budget


def compute_medians(runs: list[Any]) -> dict[str, float]:
    if not runs:
        return {}
    fields = [field for field, value in runs[0].items() if type(value) in (int, float)]
    return {field: median(run[field] for run in runs) for field in fields} | {"runs": len(runs)}
