"""Small networks against a table of their best known scores."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from harness import Bench
from report import Row, Section, format_digits

EQUAL = 1e-6
SMALL = 1500


def run_cases(bench: Bench, table: Path, effort: str) -> Any:
    """The table, with each case's score, time and size beside it."""
    cases, summaries = pd.read_csv(table, sep="\t"), []
    files = {path.stem: path for path in table.resolve().parent.rglob("*.tsv")}
    for case in cases.itertuples():
        binary = ["--binary"] if case.weights == "binary" else []
        options = ["--effort", effort, "--chi", case.chi, *binary]
        summaries.append(bench.command("detect", files[case.network], *options))
    return cases.join(pd.DataFrame(summaries)[["score", "seconds", "edges"]])


def measure(bench: Bench) -> Iterator[Row]:
    for effort in ("default", "best"):
        if not bench.options.best_known or bench.is_skipped(effort):
            continue
        cases = run_cases(bench, bench.options.best_known, effort)
        gap = cases.score / cases.best_known - 1
        reached, barber, worst = gap > -EQUAL, cases.chi == 0, cases.loc[gap.idxmin()]
        yield {
            "effort": effort,
            "reached": f"{reached.sum()} of {len(cases)}",
            "barber": f"{reached[barber].sum()} of {barber.sum()}",
            "beaten": int((gap > EQUAL).sum()),
            "gap": "none" if reached.all() else f"{-gap.min():.2%} ({worst.network}, {worst.chi})",
            "slowest": cases.seconds.max(),
            "slowest_small": cases.seconds[cases.edges <= SMALL].max(),
        }


SECTIONS = {
    "optima": Section(
        "The command at its default seed, on the cases of `--best-known`. Times are in seconds.",
        measure,
        {
            "Effort": lambda row: f"`{row['effort']}`",
            "Reaches the best known": lambda row: row["reached"],
            "Beats it": lambda row: row["beaten"],
            "At chi = 0": lambda row: row["barber"],
            "Worst gap (network, chi)": lambda row: row["gap"],
            "Slowest": lambda row: format_digits(row["slowest"]),
            f"Slowest up to {SMALL:,} edges": lambda row: format_digits(row["slowest_small"]),
        },
    )
}
