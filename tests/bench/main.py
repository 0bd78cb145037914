"""Runs the sections that were asked for, and sums up. options.py has the help."""

import json
import os
import platform
import re
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import calibration
import detect
import dual
import features
import growth
import objectives
import optima
import plot
import programs
import reading
import recovery
import report
import sweep
import threads
from harness import Bench
from options import is_graph_selected, parse_options
from report import Row

MODULES = (
    detect,
    objectives,
    threads,
    growth,
    features,
    reading,
    dual,
    sweep,
    optima,
    programs,
    recovery,
    calibration,
)
SECTIONS = {name: section for module in MODULES for name, section in module.SECTIONS.items()}
PEERS = ("igraph", "scikit-network", "networkit", "scipy", "pandas")

# For each section, its `setting` and its `rows`.
Results = dict[str, Any]


def describe_setting(options: Namespace) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    peers = ", ".join(f"{name} {version(name)}" for name in PEERS)
    return (
        f"{model[1] if model else platform.machine()}, {options.threads} threads on "
        f"{os.cpu_count()} processors; {peers}. Rounds: {options.rounds}, or fewer where they "
        f"would take a program over {options.time_budget:g} s."
    )


def print_table(name: str, rows: Iterable[Row]) -> list[Row]:
    """Prints each row as soon as it comes."""
    section, printed = SECTIONS[name], []
    report.print_heading(name, section.about, section.columns)
    for row in rows:
        report.print_line(column(row) for column in section.columns.values())
        printed.append(row)
    return printed


def measure(results: Results, names: list[str], options: Namespace) -> None:
    setting = describe_setting(options)
    print(setting)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for name in names:
            start = time.monotonic()
            rows = print_table(name, SECTIONS[name].measure(bench))
            print(f"bench: {name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
            results[name] = {"setting": setting, "rows": rows}
            if options.save:
                options.save.write_text(json.dumps(results))


def replay(results: Results, names: list[str]) -> None:
    if missing := set(names) - set(results):
        sys.exit(f"bench: the file has no section {', '.join(missing)}")
    setting = None
    for name in names:
        if setting != results[name]["setting"]:
            setting = results[name]["setting"]
            print(f"\n{setting}")
        print_table(name, results[name]["rows"])


def print_targets(results: Results, names: list[str]) -> None:
    targets = [each for name in names for each in SECTIONS[name].targets(results[name]["rows"])]
    if not targets:
        return
    met = sum(target.verdict == "met" for target in targets)
    report.print_heading(
        "targets", f"{met} of {len(targets)} met.", ("Target", "Figure", "Verdict")
    )
    for target in targets:
        report.print_line((target.claim, target.measurement, target.verdict))


def main() -> None:
    options = parse_options(SECTIONS)
    file = options.load or options.save
    results = json.loads(file.read_text()) if options.load or (file and file.exists()) else {}
    default_sections = (
        results if options.load else SECTIONS.keys() - {"bindings", "calibration", "nulls"}
    )
    names = options.sections or [name for name in SECTIONS if name in default_sections]
    if options.load:
        replay(results, names)
    else:
        measure(results, names, options)
    print_targets(results, names)
    if options.plot:
        rows = [row for name in ("detect", "best") for row in results.get(name, {}).get("rows", [])]
        rows = [row for row in rows if is_graph_selected(options, row["graph"])]
        if not rows:
            sys.exit("bench: a plot needs rows from the section detect or best")
        options.plot.write_text(plot.draw(rows))


if __name__ == "__main__":
    main()
