"""The fault injection tests call every public function that returns a status."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def concatenate_files(pattern: str) -> str:
    return "".join(path.read_text("utf-8") for path in ROOT.glob(pattern))


class Coverage(unittest.TestCase):
    def test_every_function_that_can_fail_has_an_operation(self) -> None:
        headers = concatenate_files("include/bicomm/*.h")
        declared = set(re.findall(r"BICOMM_API bicomm_status\s+(\w+)", headers))
        called = set(re.findall(r"(\w+)\(", concatenate_files("tests/faults/operations/*.c")))
        self.assertIn("bicomm_detect", declared)
        self.assertEqual(declared - called, set())


if __name__ == "__main__":
    unittest.main()
