"""What the clients' tests share. run.sh names the installed command, and sets pkg-config's path."""

import csv
import json
import os
import random
import re
import shlex
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
WOMEN = EXAMPLES / "data/southern_women.tsv"
WOMEN_BEST = 2737 / 7921
TIMEOUT_SECONDS = 300

# Jobs that each binding must answer as the command does, with the command's options.
JOBS = [
    ("detect", {}),
    ("detect", {"effort": "fast", "seed": 7}),
    ("detect", {"chi": 0.5, "threads": 2}),
    ("detect", {"resolution": 2, "binary": True}),
    ("detect", {"max_communities": 2}),
    ("sweep", {"effort": "fast"}),
    ("sweep", {"effort": "fast", "over": "gamma", "chi_min": 0.5, "chi_max": 3, "max_levels": 4}),
    ("sweep", {"effort": "fast", "nested": True, "max_levels": 3}),
    ("dual", {}),
    ("dual", {"null": "guimera", "weighting": "count", "resolution": 1.5}),
    ("dual", {"side": "columns", "weighting": "newman"}),
    ("dual", {"side": "rows"}),
    ("dual", {"method": "walktrap", "steps": 2, "row_clusters": 3, "column_clusters": 5}),
    ("significance", {"replicates": 9, "effort": "fast"}),
    ("significance", {"replicates": 5, "null": "shuffle", "first_replicate": 3, "chi": 1}),
]


def run(*command: object, stdin: str = "", **variables: object) -> str:
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    arguments = list(map(str, command))
    process = subprocess.run(
        arguments,
        input=stdin,
        capture_output=True,
        text=True,
        env=environment,
        timeout=TIMEOUT_SECONDS,
    )
    if process.returncode != 0:
        raise AssertionError(f"{arguments} failed:\n{process.stdout}{process.stderr}")
    return process.stdout


def pkg_config(*options: str) -> list[str]:
    return shlex.split(run("pkg-config", *options))


def write_web() -> Path:
    """A weighted edge list without clear communities, so that every setting changes the result."""
    draw = random.Random(1).randrange
    path = Path("web.tsv")
    path.write_text("".join(f"r{draw(40)}\tc{draw(30)}\t{draw(1, 6)}\n" for _ in range(160)))
    return path


def read_table(text: str) -> dict[str, list[str]]:
    """The columns of tab-separated text, by their headings."""
    lines = csv.reader(text.splitlines(), delimiter="\t")
    return {heading: values for heading, *values in zip(*lines)}


def command(job: str, *operands: object, **options: object) -> tuple[dict[str, list[str]], Any]:
    """The command's table and summary."""
    arguments = [
        "--" + name.replace("_", "-") + ("" if value is True else f"={value}")
        for name, value in options.items()
    ]
    table = run(os.environ["BICOMM"], job, *operands, *arguments, "--summary", "summary.json")
    return read_table(table), json.loads(Path("summary.json").read_text())


def manual(language: str) -> tuple[str, str]:
    """The manual's snippets as one program, to be run in ROOT, and its expected output."""
    page = (ROOT / f"docs/{language}.md").read_text()
    code = "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    output = "".join(re.findall(r"^#> (.*\n)", code, re.MULTILINE))
    assert output, f"the manual has no {language} snippet"
    return code, output
