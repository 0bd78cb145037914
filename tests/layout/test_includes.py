"""The library's files form a directed acyclic graph, layered as lib/meson.build lists them."""

import graphlib
import re
import unittest
from collections import Counter
from pathlib import Path

LIBRARY = Path(__file__).resolve().parents[2] / "lib"
LAYERS = re.findall(r"^subdir\('(\w+)'\)", (LIBRARY / "meson.build").read_text(), re.MULTILINE)
SOURCES = {
    path.relative_to(LIBRARY): path.read_text("utf-8") for path in sorted(LIBRARY.rglob("*.[ch]"))
}
INCLUDES = [
    (path, Path(header))
    for path, text in SOURCES.items()
    for header in re.findall(r'^#include "(.+)"', text, re.MULTILINE)
]


class Includes(unittest.TestCase):
    def test_includes_name_existing_files(self) -> None:
        self.assertTrue(INCLUDES)
        self.assertEqual([edge for edge in INCLUDES if edge[1] not in SOURCES], [])

    def test_no_directory_includes_a_later_one(self) -> None:
        violations = [
            f"{path} includes {header}"
            for path, header in INCLUDES
            if LAYERS.index(header.parts[0]) > LAYERS.index(path.parts[0])
        ]
        self.assertEqual(violations, [])

    def test_modules_have_no_cycle(self) -> None:
        """A module is a source file together with the header of the same name."""
        sorter = graphlib.TopologicalSorter()
        for path, header in INCLUDES:
            if path.with_suffix("") != header.with_suffix(""):
                sorter.add(str(path.with_suffix("")), str(header.with_suffix("")))
        try:
            sorter.prepare()
        except graphlib.CycleError as error:
            self.fail(" is included by ".join(error.args[1]))

    def test_include_guards_are_unique(self) -> None:
        guards = Counter(
            re.findall(r"^#ifndef (\w+)", text, re.MULTILINE)[0]
            for path, text in SOURCES.items()
            if path.suffix == ".h"
        )
        self.assertEqual([guard for guard, count in guards.items() if count > 1], [])


if __name__ == "__main__":
    unittest.main()
