"""Comparisons of the Python package's results with the command's output."""

import unittest
from typing import Any

import numpy as np


class CommandComparison(unittest.TestCase):
    def assert_table_equal(self, table: Any, expected: dict[str, list[str]]) -> None:
        """Compare with every column of a table from the command."""
        for name, texts in expected.items():
            if table[name].dtype.kind in "biuf":
                values = [float(text or "nan") for text in texts]
                np.testing.assert_array_equal(table[name], values, name)
            else:
                self.assertEqual(list(map(str, table[name])), texts, name)

    def assert_summary_equal(self, result: Any, summary: Any, *names: str, **keys: str) -> None:
        """Compare attributes with the summary. `keys` maps those whose names differ."""
        for name in (*names, *keys):
            self.assertEqual(getattr(result, name), summary[keys.get(name, name)], name)
