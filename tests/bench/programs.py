"""The sections that a program of their own measures: cancel.c and bindings.py."""

import csv
import os
import subprocess
import sys
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

import report
from harness import Bench
from report import Row, Section, Target

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "examples"
CANCEL_EDGES, BINDING_EDGES = 10_000_000, 1_000_000


def read_printed_rows(*command: object) -> Iterator[Row]:
    """The table that a program prints. Status 1 with no message is only a missed target."""
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        assert run.stdout and run.stderr
        yield from csv.DictReader(run.stdout, delimiter="\t")
        message = run.stderr.read()
    if run.returncode not in (0, 1) or (run.returncode and message):
        raise RuntimeError(f"{' '.join(words)} failed: {message}")


def measure_cancel(bench: Bench) -> Iterator[Row]:
    edges = bench.store.size(CANCEL_EDGES)
    for row in read_printed_rows(bench.build / "tests/bench/cancel", edges, bench.options.threads):
        yield row | {"edges": edges}


def cancel_targets(rows: list[Row]) -> Iterator[Target]:
    waits = {
        row["operation"]: max(float(row["gap_ms"]), float(row["return_ms"]))
        for row in rows
        if row["edges"] == CANCEL_EDGES
    }
    claim = "On 10 million edges, callbacks come and a cancel returns within 200 ms"
    yield report.at_most(claim, waits, 200, report.make_formatter("{:.0f} ms"))


def install_clients(bench: Bench) -> None:
    """Installs the C library and both packages in the scratch directory."""
    prefix = bench.scratch / "installed"
    subprocess.check_call(
        ["meson", "install", "--no-rebuild", "--quiet", "--destdir", prefix], cwd=bench.build
    )
    os.environ.update(
        PKG_CONFIG_PATH=str(next(prefix.rglob("bicomm.pc")).parent), R_LIBS=str(prefix)
    )
    for command in (
        [HERE.parent / "bindings/install_python.sh", bench.build, bench.scratch],
        [EXAMPLES / "r/build_package.sh", bench.scratch],
    ):
        subprocess.check_call(command, stdout=sys.stderr)
    (tarball,) = bench.scratch.glob("bicomm_*.tar.gz")
    subprocess.check_call(["R", "CMD", "INSTALL", tarball], stdout=sys.stderr)


def measure_bindings(bench: Bench) -> Iterator[Row]:
    graph = bench.store.model("planted", bench.store.size(BINDING_EDGES))
    python = bench.scratch / "venv/bin/python"
    command = python, "-B", HERE / "bindings.py", graph.path, "--repeats", bench.options.rounds
    install_clients(bench)
    for row in read_printed_rows(*command):
        yield row | {"edges": graph.edges}


def binding_targets(rows: list[Row]) -> Iterator[Target]:
    for language in ("Python", "R"):
        ratios = {
            f"{row['input']} ({row['effort']})": float(row["ratio"])
            for row in rows
            if row["language"] == language and row["edges"] == BINDING_EDGES
        }
        claim = f"From {language}, detect on a million edges takes at most 1.3 times C's time"
        yield report.at_most(claim, ratios, 1.3)


SECTIONS = {
    "cancel": Section(
        "The longest gap between two callbacks, and the longest time from a cancelling callback to "
        "the return. Each operation is watched for a few seconds, and may not reach its end.",
        measure_cancel,
        {
            "Operation": itemgetter("operation"),
            "Edges": report.GRAPH["Edges"],
            "Gap, ms": itemgetter("gap_ms"),
            "Return, ms": itemgetter("return_ms"),
            "Reached its end": itemgetter("finished"),
        },
        cancel_targets,
    ),
    "bindings": Section(
        "From a planted graph in memory to its communities, on one thread, building included. "
        "Times are the least of the rounds.",
        measure_bindings,
        {
            "Language": itemgetter("language"),
            "Input": itemgetter("input"),
            "Effort": itemgetter("effort"),
            "Milliseconds": itemgetter("ms"),
            "From C": itemgetter("C ms"),
            "Ratio": itemgetter("ratio"),
        },
        binding_targets,
    ),
}
