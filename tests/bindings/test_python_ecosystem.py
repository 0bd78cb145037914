"""The scikit-learn estimator, the Dask example and the manual."""

import os
import sys
import unittest
import warnings
from pathlib import Path

import bicomm
import numpy as np
from bicomm.sklearn import BipartiteCommunities
from clients import EXAMPLES, WOMEN, manual, read_table, run, write_web
from scipy import sparse
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Binarizer
from sklearn.utils.estimator_checks import check_estimator

# Two blocks, and an empty row.
MATRIX = np.array([[1, 1, 0, 0], [4, 4, 0, 0], [2, 2, 0, 0], [0, 0, 2, 3], [0, 0, 0, 0]])


class Estimator(unittest.TestCase):
    def test_the_estimator_checks_pass_unless_their_input_is_negative(self) -> None:
        with warnings.catch_warnings(action="ignore"):
            results = check_estimator(BipartiteCommunities(), on_fail=None, on_skip=None)
        failures = {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"}
        self.assertGreater(len(results), 40)
        self.assertEqual(list(failures), ["check_clustering"], failures)
        self.assertIn("Negative values", str(failures["check_clustering"]))

    def test_fit_and_predict(self) -> None:
        for convert in (np.asarray, sparse.csr_array):
            model = BipartiteCommunities(n_jobs=2).fit(convert(MATRIX))
            self.assertEqual(model.row_labels_.tolist(), [0, 0, 0, 1, -1])
            self.assertEqual(model.column_labels_.tolist(), [0, 0, 1, 1])
            self.assertAlmostEqual(model.score_, 1 - (14**2 + 5**2) / 19**2, 14)
            self.assertEqual(model.get_shape(0), (3, 2))
            new_rows = convert(np.array([[0, 0, 1, 0], [0, 0, 0, 0], [5, 0, 0, 1]]))
            self.assertEqual(model.predict(new_rows).tolist(), [1, -1, 0])
            self.assertEqual(model.predict(new_rows[1:2]).tolist(), [-1])

    def test_a_pipeline(self) -> None:
        pipeline = make_pipeline(Binarizer(), BipartiteCommunities(random_state=None))
        self.assertEqual(pipeline.fit_predict(MATRIX).tolist(), [0, 0, 0, 1, -1])


class Examples(unittest.TestCase):
    def test_dask_gives_the_results_of_one_process(self) -> None:
        paths = [WOMEN, write_web()]
        options = ["--workers=2", "--replicates=11", "--range-size=4", "--seed=5"]
        script = EXAMPLES / "dask/significance.py"
        table = read_table(run(sys.executable, script, *options, *paths, TMPDIR=os.getcwd()))
        self.assertEqual(table.pop("network"), list(map(str, paths)))
        expected = [bicomm.significance(path, replicates=11, seed=5) for path in paths]
        for name in ("score", "null", "null_mean", "null_sd", "z", "p"):
            self.assertEqual(table[name], [str(getattr(test, name)) for test in expected])

    def test_the_manual_prints_what_it_shows(self) -> None:
        code, expected = manual("python")
        if not Path("examples").exists():
            Path("examples").symlink_to(EXAMPLES)
        self.assertEqual(run(sys.executable, "-Werror", "-c", code), expected)
        self.assertIn("horror", Path("communities.svg").read_text())
        self.assertIn("<script", Path("levels.html").read_text())
