"""What the command's tests share. Meson names the program in the variable BICOMM."""

from __future__ import annotations

import csv
import json
import os
import random
import subprocess
import tempfile
import unittest
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BICOMM = os.path.abspath(os.environ["BICOMM"])
ROOT = Path(__file__).resolve().parents[2]
WOMEN = str(ROOT / "examples/data/southern_women.tsv")
WOMEN_BEST = 2737 / 7921
TIMEOUT_SECONDS = 60  # seconds before a run counts as hung

Table = list[dict[str, str]]


def parse_table(text: str) -> Table:
    """Reads tab-separated text with a header, taking every character as it is."""
    return list(csv.DictReader(text.split("\n"), delimiter="\t", quoting=csv.QUOTE_NONE))


def tsv(lines: Iterable[Sequence[object]]) -> str:
    return "".join("\t".join(map(str, line)) + "\n" for line in lines)


def random_edges(nodes: int, edges: int, seed: int = 1) -> list[tuple[str, str, int]]:
    """Weighted edges among up to `nodes` named nodes on each side. Some may repeat."""
    draw = random.Random(seed).randrange
    return [(f"r{draw(nodes)}", f"c{draw(nodes)}", draw(1, 6)) for _ in range(edges)]


def groups(table: Table, column: str = "community") -> set[frozenset[str]]:
    """The nodes' names, grouped by their value in a column."""
    members: dict[str, set[str]] = {}
    for line in table:
        members.setdefault(line[column], set()).add(line["node"])
    return {frozenset(names) for names in members.values()}


@dataclass
class Result:
    stdout: str
    stderr: str
    summary: Any  # the JSON, from CommandTest.run_with_summary()

    @property
    def table(self) -> Table:
        return parse_table(self.stdout)


class CommandTest(unittest.TestCase):
    """Each test runs in an empty directory of its own."""

    def setUp(self) -> None:
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(directory.name)

    def write(self, name: str, content: str | bytes) -> str:
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name: str) -> str:
        return Path(name).read_bytes().decode()

    def bicomm(self, *arguments: object, status: int = 0, **options: Any) -> Result:
        """Runs the command and checks its status. The options go to subprocess.run()."""
        if isinstance(options.get("input"), str):
            options["input"] = options["input"].encode()
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [BICOMM, *map(str, arguments)],
            stderr=subprocess.PIPE,
            timeout=TIMEOUT_SECONDS,
            **options,
        )
        stderr = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, status, f"{arguments}: {stderr}")
        return Result((done.stdout or b"").decode(), stderr, None)

    def run_with_summary(self, *arguments: object, **options: Any) -> Result:
        """Runs the command with --summary, and loads that too."""
        result = self.bicomm(*arguments, "--summary", "summary.json", **options)
        result.summary = json.loads(self.read("summary.json"), parse_constant=self.fail)
        return result

    def assert_refused(self, status: int, words: str, *arguments: object, **options: Any) -> None:
        """The command ends with this status and no result, and its message has these words."""
        result = self.bicomm(*arguments, status=status, **options)
        self.assertIn(words, result.stderr.partition("bicomm: ")[2])
        self.assertEqual(result.stdout, "")
