"""The check itself, on a toy library: it must refuse each break, and allow each addition."""

import subprocess
import tempfile
import unittest
from pathlib import Path

import abi

# Three files in one text, so that a test can edit them all at once.
TOY = """
enum { BICOMM_FAST = 1, BICOMM_BEST = 2 };
typedef struct bicomm_handle bicomm_handle;
typedef struct bicomm_error { char message[8]; } bicomm_error;
typedef struct bicomm_inner { unsigned long size; double weight; } bicomm_inner;
typedef struct bicomm_options {
    unsigned long size; const bicomm_inner *inner; int (*hook)(long); long rows, columns; int last;
} bicomm_options;
---
#include <bicomm/bicomm.h>
struct bicomm_handle { int secret; };
int bicomm_run(bicomm_handle *h, const bicomm_options *o, bicomm_error *e) { return h->secret; }
void bicomm_stop(int code) {}
---
BICOMM_1.0 { global: bicomm_*; local: *; };
"""
APPENDED = {"int last;": "int last; double appended;"}
NEW_FUNCTION = {"void bicomm_stop": "void bicomm_new(void) {}\nvoid bicomm_stop"}

ALLOWED = {
    "nothing": {},
    "an appended field": APPENDED,
    "an appended field in a struct behind another": {"weight;": "weight, appended;"},
    "a constant": {"BEST = 2": "BEST = 2, BICOMM_NEW = 3"},
    "a function in a new node": {
        **NEW_FUNCTION,
        "*; };": "*; };\nBICOMM_1.1 { global: bicomm_new; } BICOMM_1.0;",
    },
    "a handle's insides": {"int secret;": "double more; int secret;"},
    "a parameter's name": {"int code": "int reason"},
}

# Each with some words of its message.
REFUSED = {
    "an inserted field": ({"long rows": "long inserted, rows"}, "inserted"),
    "a removed field": ({" int last;": ""}, "last"),
    "swapped fields": ({"rows, columns": "columns, rows"}, "rows"),
    "a renamed field": ({"rows,": "lines,"}, "lines"),
    "a field in the old padding": ({"int last;": "int last, squeezed;"}, "squeezed"),
    "a changed field beside an appended one": ({**APPENDED, "long rows": "double rows"}, "rows"),
    "a change behind a struct that grew": ({**APPENDED, "double weight": "long weight"}, "weight"),
    "a callback's parameter": ({"(long)": "(long, long)"}, "hook"),
    "growth without a size": ({"message[8];": "message[8]; long code;"}, "bicomm_error"),
    "a parameter's type": ({"int code": "long code"}, "bicomm_stop"),
    "a removed function": ({"void bicomm_stop(int code) {}": ""}, "bicomm_stop"),
    "a constant's value": ({"BEST = 2": "BEST = 3"}, "BICOMM_BEST 2"),
    "a function in a released node": (NEW_FUNCTION, "bicomm_new is not in the released"),
    "a struct without a size": ({"unsigned long size; double": "double"}, "must start with"),
}


def describe(edits: dict[str, str]) -> abi.Interface:
    text = TOY
    for before, after in edits.items():
        assert text.count(before) == 1, before
        text = text.replace(before, after)
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        (directory / "bicomm").mkdir()
        for file, content in zip(["bicomm/bicomm.h", "toy.c", "toy.map"], text.split("---")):
            (directory / file).write_text(content)
        flags = ["-g", "-shared", "-fPIC", "-I.", "-Wl,--version-script=toy.map"]
        subprocess.run(["cc", *flags, "toy.c", "-o", "toy.so"], cwd=directory, check=True)
        return abi.describe(directory / "toy.so", directory)


class Check(unittest.TestCase):
    def setUp(self) -> None:
        self.released = describe({})

    def test_additions_pass(self) -> None:
        for name, edits in ALLOWED.items():
            with self.subTest(name):
                self.assertEqual(list(abi.find_violations(self.released, describe(edits))), [])

    def test_breaks_fail(self) -> None:
        for name, (edits, words) in REFUSED.items():
            with self.subTest(name):
                self.assertIn(words, "".join(abi.find_violations(self.released, describe(edits))))


if __name__ == "__main__":
    unittest.main()
