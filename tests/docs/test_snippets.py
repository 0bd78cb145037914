"""Compiles every C and C++ snippet of the README and the manual, with warnings as errors.

A snippet with a main() is run beside the example data, and must print any `text` block that comes
next in its section. One without an #include is taken as statements, which may use the names in
PRELUDE. Meson names the library in the variable BICOMM_LIBRARY.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import textwrap
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LIBRARY = Path(os.environ["BICOMM_LIBRARY"])
C = [*shlex.split(os.environ.get("CC", "cc")), "-std=c23", "-xc"]
CPP = [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++17", "-xc++"]
COMPILERS = {"c": C, "cpp": CPP, "c++": CPP}
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]
PRELUDE = """#include <stdio.h>
#include <bicomm/bicomm.h>
extern bicomm_graph *graph;
extern bicomm_partition *partition;
extern bicomm_error error;
extern double score;
"""
FENCE = re.compile(r"^ *```(\S*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


@dataclass
class Snippet:
    page: Path
    line: int
    language: str
    code: str
    output: str | None

    def source(self) -> str:
        """A translation unit, whose messages point into the page."""
        code = f'#line {self.line} "{self.page.name}"\n{self.code}'
        return code if "#include" in code else f"{PRELUDE}void statements(void) {{\n{code}}}\n"


def snippets(page: Path) -> Iterator[Snippet]:
    text = page.read_text(encoding="utf-8")
    for block in FENCE.finditer(text):
        if block[1].lower() not in COMPILERS:
            continue
        after = FENCE.search(text, block.end())
        output = None
        if after and after[1] == "text" and "\n#" not in text[block.end() : after.start()]:
            output = textwrap.dedent(after[2])
        line = text.count("\n", 0, block.start(2)) + 1
        yield Snippet(page, line, block[1].lower(), block[2], output)


class Snippets(unittest.TestCase):
    def setUp(self) -> None:
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)
        shutil.copytree(ROOT / "examples/data", self.directory, dirs_exist_ok=True)
        shutil.copy(self.directory / "southern_women.tsv", self.directory / "visits.csv")

    def run_here(self, *command: object, source: str = "") -> str:
        done = subprocess.run(
            [str(word) for word in command],
            input=source,
            cwd=self.directory,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def check(self, snippet: Snippet) -> None:
        command = [*COMPILERS[snippet.language], *WARNINGS, "-O2", f"-I{ROOT}/include", "-"]
        if snippet.page.name == "contributing.md":
            command.append(f"-I{ROOT}/lib")
        if not re.search(r"\bint main\(", snippet.code):
            self.run_here(*command, "-c", "-o", "snippet.o", source=snippet.source())
            return
        command += ["-xnone", str(LIBRARY), f"-Wl,-rpath,{LIBRARY.parent}", "-lm", "-pthread"]
        command += shlex.split(os.environ.get("LDFLAGS", ""))
        self.run_here(*command, "-o", "snippet", source=snippet.source())
        printed = self.run_here(self.directory / "snippet")
        if snippet.output is not None:
            self.assertEqual(printed, snippet.output)

    def test_every_snippet_compiles_and_every_program_runs(self) -> None:
        found = [snippet for page in PAGES for snippet in snippets(page)]
        self.assertTrue(any(snippet.output for snippet in found))
        for snippet in found:
            with self.subTest(f"{snippet.page.name}:{snippet.line}"):
                self.check(snippet)

    def test_the_names_and_files_that_guide_a_programmer_exist(self) -> None:
        headers = "".join(path.read_text("utf-8") for path in ROOT.glob("include/bicomm/*.h"))
        sources = [
            path.as_posix()
            for directory in ("include", "lib", "examples", "tests")
            for path in (ROOT / directory).rglob("*.[ch]")
        ]
        for name in ("library.md", "contributing.md"):
            text = (ROOT / "docs" / name).read_text("utf-8")
            for word in re.findall(r"`((?:bicomm|BICOMM)_\w+)`", text):
                self.assertTrue(re.search(rf"\b{word}\b", headers), f"{name}: {word}")
            for file in re.findall(r"`([\w/]+\.[ch])`", text):
                self.assertTrue(any(path.endswith(f"/{file}") for path in sources), file)


if __name__ == "__main__":
    unittest.main()
