"""What a section is, and how its rows become Markdown tables and verdicts."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from statistics import geometric_mean
from typing import Any

from harness import Bench

# One line of a table, as it is saved: `graph`, `edges`, and each program's figures by its name.
Row = dict[str, Any]
Measure = Callable[[Row], float]
Columns = dict[str, Callable[[Row], object]]


@dataclass
class Target:
    claim: str
    measurement: str = ""
    verdict: str = "not measured"


@dataclass
class Section:
    about: str
    measure: Callable[[Bench], Iterable[Row]]
    columns: Columns
    targets: Callable[[list[Row]], Iterable[Target]] = lambda _: ()


def get_metric(name: str, field: str = "seconds") -> Measure:
    """NaN if that program was skipped or gave no answer."""
    return lambda row: row.get(name, {}).get(field, math.nan)


def ratio(above: str, below: str, field: str = "seconds") -> Measure:
    return lambda row: get_metric(above, field)(row) / get_metric(below, field)(row)


def format_digits(value: float) -> str:
    """Three significant figures, with no exponent."""
    if math.isnan(value):
        return "-"
    places = 2 - math.floor(math.log10(abs(value))) if value else 0
    return f"{value:,.{max(places, 0)}f}"


def make_formatter(pattern: str) -> Callable[[float], str]:
    return lambda value: "-" if math.isnan(value) else pattern.format(value)


times, share, lead = make_formatter("{:.2f}×"), make_formatter("{:.1%}"), make_formatter("{:+.3%}")
score = make_formatter("{:.5f}")


def format_megabytes(value: float) -> str:
    return format_digits(value / 1e6)


def cell(*parts: tuple[Callable[[float], str], Measure]) -> Callable[[Row], str]:
    """Several figures, each in its own style."""
    return lambda row: " / ".join(style(measure(row)) for style, measure in parts)


def format_outcome(name: str) -> Callable[[Row], str]:
    """A program's seconds, score and megabytes."""
    full = cell(
        (format_digits, get_metric(name)),
        (score, get_metric(name, "score")),
        (format_megabytes, get_metric(name, "peak")),
    )
    return lambda row: full(row) if row.get(name) else "no answer" if name in row else "-"


GRAPH: Columns = {"Graph": lambda row: row["graph"], "Edges": lambda row: f"{row['edges']:,}"}


def print_line(cells: Iterable[object]) -> None:
    print("| " + " | ".join(str(each).replace("|", "\\|") for each in cells) + " |", flush=True)


def print_heading(title: str, about: str, columns: Iterable[str]) -> None:
    names = list(columns)
    print(f"\n## {title}\n\n{about}\n")
    print_line(names)
    print("|" + "---|" * len(names), flush=True)


def by_graph(rows: list[Row], measure: Measure, above: float = 0) -> dict[str, float]:
    """The figures that exist, on the graphs of more than `above` edges."""
    values = {row["graph"]: measure(row) for row in rows if row["edges"] > above}
    return {graph: value for graph, value in values.items() if not math.isnan(value)}


def make_target(claim: str, text: str, met: bool) -> Target:
    return Target(claim, text, "met" if met else "**not met**")


def at_most(
    claim: str, values: Mapping[str, float], limit: float, style: Callable[[float], str] = times
) -> Target:
    """Every value must keep to the limit. The figure is each miss, or else the nearest thing."""
    if not values:
        return Target(claim)
    ranked = sorted(values, key=lambda name: -values[name])
    misses = [name for name in ranked if values[name] > limit]
    listed = ", ".join(f"{name} {style(values[name])}" for name in misses or ranked[:1])
    count = f"{len(misses)} of {len(values)} miss" if misses else f"worst of {len(values)}"
    return make_target(claim, f"{count}: {listed}", not misses)


def at_least(
    claim: str, values: Mapping[str, float], limit: float, style: Callable[[float], str] = times
) -> Target:
    negated = {name: -value for name, value in values.items()}
    return at_most(claim, negated, -limit, lambda value: style(-value))


def mean_at_least(claim: str, values: Mapping[str, float], limit: float) -> Target:
    if not values:
        return Target(claim)
    mean = geometric_mean(values.values())
    return make_target(claim, f"{times(mean)} over {len(values)} graphs", mean >= limit)
