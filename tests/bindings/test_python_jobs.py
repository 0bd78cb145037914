"""The Python package's jobs: their results, objectives in Python, and how they stop."""

import contextlib
import io
import os
import pickle
import random
import signal
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import bicomm
import numpy as np
import pandas as pd
from clients import JOBS, TIMEOUT_SECONDS, WOMEN, WOMEN_BEST, command, run, write_web
from python_support import CommandComparison

WEB = pd.read_csv(write_web(), sep="\t", header=None)
VISITS = pd.read_csv(WOMEN, sep="\t", header=None)
BLOCKS = np.kron(np.eye(3), np.ones((2, 3)))
FURTHER_JOBS = [
    ("detect", {"algorithm": "brim", "transform": "log1p", "exclude": "r3"}),
    ("significance", {"replicates": 3, "null": "swap-web", "effort": "fast"}),
    ("blockmodel", {"effort": "fast"}),
    ("blockmodel", {"model": "general", "row_communities": 2, "weight_model": "counts"}),
]


def compute_density_terms(c: bicomm.Totals) -> Any:
    """Q_bg, from its definition."""
    excess = c.internal_weight - c.row_strength * c.column_strength / c.total_weight
    rho = c.internal_weight / np.maximum(c.rows * c.columns * c.max_weight, 1)
    return np.where(c.internal_edges > 0, excess / c.total_weight * rho**c.parameter, 0)


class Results(CommandComparison):
    def check_detect(self, result: Any, table: Any, summary: Any) -> None:
        self.assert_table_equal(result.to_table(), table)
        self.assertEqual(None if np.isnan(result.score) else result.score, summary["score"])
        self.assertEqual(result.communities, summary.get("communities", result.communities))
        self.assertFalse(result.timed_out)

    def check_sweep(self, levels: Any, table: Any, summary: Any) -> None:
        self.assert_table_equal(levels.node_table, table)
        self.assert_summary_equal(levels, summary, "structure_detected", "best_level")
        keys = {"low": "chi_from", "high": "chi_to", "score": "score_from"}
        names = ("communities", "persistence", "rank", "leader", "evidence", "parameter")
        for level, expected in zip(levels, summary["levels"], strict=True):
            self.assert_summary_equal(level, expected, *names, "score_given_up", **keys)

    def check_dual(self, result: Any, table: Any, summary: Any) -> None:
        self.check_detect(result, table, summary)
        for index, side in enumerate(("row", "column")):
            score = result.side_scores[index]
            self.assertEqual(result.side_communities[index], summary[f"{side}_communities"] or 0)
            self.assertEqual(None if np.isnan(score) else score, summary[f"{side}_modularity"])

    def check_significance(self, test: Any, table: Any, summary: Any) -> None:
        self.assert_table_equal(test.to_table(), table)
        names = ("score", "null", "null_description", "null_mean", "null_sd", "z", "p")
        self.assert_summary_equal(test, summary, *names)

    def check_blockmodel(self, model: Any, table: Any, summary: Any) -> None:
        self.assert_table_equal(model.to_table(), table)
        names = ("model", "row_communities", "column_communities", "structure_detected")
        self.assert_summary_equal(model, summary, *names, "description_length", "degree_length")
        self.assertEqual(model.block_table["weight"].sum(), summary["total_weight"])

    def test_each_job_gives_the_result_of_the_command(self) -> None:
        names = {"chi_min": "low", "chi_max": "high", "blockmodel": "fit_block_model"}
        for job, options in JOBS + FURTHER_JOBS:
            with self.subTest(job=job, **options):
                arguments = {names.get(name, name): value for name, value in options.items()}
                result = getattr(bicomm, names.get(job, job))(WEB, **arguments)
                result = pickle.loads(pickle.dumps(result))
                getattr(self, f"check_{job}")(result, *command(job, write_web(), **options))

    def test_multipartite_gives_the_result_of_the_command(self) -> None:
        Path("sites.tsv").write_text("".join(f"c{i}\ts{i % 4}\n" for i in range(35)))
        layers = {("plant", "bee"): WEB, ("bee", "site"): "sites.tsv"}
        operands = "--layer=plant,bee,web.tsv", "--layer=bee,site,sites.tsv"
        table, summary = command("multipartite", *operands)
        result = bicomm.detect_multipartite(layers)
        self.assert_table_equal(result.to_table(), table)
        self.assertEqual(result.score, summary["score"])

    def test_a_block_model_is_reproduced_from_its_labels(self) -> None:
        graph, _ = bicomm.generate_melamed("3-2")
        model = bicomm.fit_block_model(graph, model="general", effort="fast")
        evaluated = bicomm.evaluate_block_model(graph, model.to_frame(), model="general")
        self.assertTrue(model.structure_detected)
        self.assertAlmostEqual(evaluated.description_length, model.description_length, 8)

    def test_walktrap_and_the_join_compose_to_dual_projection(self) -> None:
        objectives = map(bicomm.ProjectionModularity, ("rows", "columns"))
        rows, columns = (bicomm.run_walktrap(VISITS, objective=each) for each in objectives)
        self.assertEqual(rows.merges["score"].max(), rows.score)
        expected = bicomm.dual(VISITS, method="walktrap")
        self.assertEqual(bicomm.join_partitions(VISITS, rows, columns).score, expected.score)

    def test_replicate_ranges_and_given_null_graphs_equal_one_test(self) -> None:
        def run_test(**options: Any) -> Any:
            return bicomm.significance(WEB, effort="fast", **options)

        parts = [run_test(replicates=3, first_replicate=first) for first in (3, 0)]
        null_graphs = [bicomm.generate_null_graph(WEB, replicate=index) for index in range(6)]
        expected = run_test(replicates=6)
        for test in (bicomm.combine_significance(parts), run_test(null=null_graphs)):
            self.assertEqual((test.z, list(test.scores)), (expected.z, list(expected.scores)))
        with self.assertRaisesRegex(bicomm.Error, "must start at replicate 6, not 3"):
            bicomm.combine_significance([parts[0], parts[0]])

    def test_generators_return_their_planted_partitions(self) -> None:
        graph, planted = bicomm.generate_ring(5, 2)
        self.assertEqual((graph.shape, graph.edge_count), ((10, 10), 25))
        self.assertAlmostEqual(planted.score, 4 / 5 - 1 / 5, 14)
        _, levels = bicomm.generate_hierarchy(2, 3, 2, wiring="matched")
        self.assertEqual([level.communities for level in levels], [3, 9])
        graph, _ = bicomm.generate_two_cliques((2, 3), (4, 5), (1, 2), rest_size=2)
        self.assertEqual(graph.edge_count, 8 + 15 + 3 + 4)
        graph, planted = bicomm.generate_planted(500, communities=5)
        self.assertEqual((graph.edge_count, planted.communities), (500, 5))
        density = bicomm.compute_critical_density(1, 0.5, 20)
        self.assertAlmostEqual(bicomm.compute_resolving_chi(density, 0.5, 20), 1, 9)

    def test_start_and_pins(self) -> None:
        best = bicomm.detect(WEB)
        self.assertLess(bicomm.detect(WEB, effort="fast").score, best.score)
        for start in (best, best.labels):
            self.assertGreaterEqual(
                bicomm.detect(WEB, effort="fast", start=start).score, best.score
            )
        named = {("row", 0): "a", ("row", 1): "b", ("column", 8): "a"}
        for pins in (named, [0, 1] + [-1] * 12 + [0]):
            result = bicomm.detect(BLOCKS, pins=pins)
            self.assertEqual(result.row_labels[0], result.column_labels[8])
            self.assertNotEqual(result.row_labels[0], result.row_labels[1])

    def test_wrong_settings_are_named(self) -> None:
        for job, options, cause in [
            ("detect", {"effort": "max"}, "effort must be one of default, fast, best"),
            ("detect", {"seed": -1}, "seed must be an integer from 0"),
            ("detect", {"seed": 1.5}, "seed must be an integer"),
            ("detect", {"threads": 2**64 + 1}, "threads must be"),
            ("detect", {"time_limit": 0}, "time_limit"),
            ("detect", {"chi": 1, "resolution": 2}, "only one of"),
            ("detect", {"chi": 1e9}, "chi"),
            ("detect", {"pins": [0]}, "each of the 15 nodes"),
            ("detect", {"pins": {("rows", 0): 0}}, "'row' or 'column', not 'rows'"),
            ("detect", {"pins": {0: 0}}, "0 is not a pair"),
            ("detect", {"algorithm": "louvain"}, "brim"),
            ("detect", {"transform": "log"}, "log1p"),
            ("significance", {"null": "r2d"}, "patefield"),
            ("fit_block_model", {"model": "nested"}, "auto, general, assortative"),
            ("sweep", {"max_levels": 2**32 + 1}, "max_levels"),
            ("dual", {"steps": 3}, "needs method='walktrap'"),
            ("significance", {"replicates": 0}, "replicates"),
        ]:
            with self.assertRaisesRegex(bicomm.Error, cause):
                getattr(bicomm, job)(BLOCKS, **options)
        with self.assertRaisesRegex(TypeError, "'sead'"):
            bicomm.detect(BLOCKS, sead=1)

    def test_jobs_run_on_other_threads(self) -> None:
        with ThreadPoolExecutor(2) as pool:
            for result in pool.map(bicomm.detect, [VISITS] * 4):
                self.assertAlmostEqual(result.score, WOMEN_BEST, 14)


class Algorithms(unittest.TestCase):
    def test_an_algorithm_written_in_python(self) -> None:
        searches = []

        def merge_greedily(search: bicomm.Search) -> None:
            searches.append(search)
            self.assertEqual((search.node_count, search.row_count, search.seed), (15, 6, 1))
            self.assertEqual(search.get_neighbors(0)[0].tolist(), [6, 7, 8])
            self.assertAlmostEqual(search.evaluate_move(0, search.get_label(6)), (1 - 6 / 18) / 18)
            for node in [*range(search.node_count)] * 2:
                label = search.get_label(node)
                target, gain = search.find_best_merge(label)
                if gain > 0:
                    search.apply_merge(label, target)
            self.assertCountEqual(search.get_members(search.get_label(0)), [0, 1, 6, 7, 8])
            search.set_labels(search.get_labels())

        self.assertAlmostEqual(bicomm.detect(BLOCKS, algorithm=merge_greedily).score, 2 / 3, 14)
        with self.assertRaisesRegex(bicomm.Error, "after its algorithm has returned"):
            searches[0].get_score()

    def test_failures_reach_the_caller(self) -> None:
        with self.assertRaises(ZeroDivisionError):
            bicomm.sweep(BLOCKS, algorithm=lambda _: 1 / 0)
        with self.assertRaisesRegex(bicomm.Error, "99"):
            bicomm.detect(BLOCKS, algorithm=lambda search: search.apply_move(99, 0))


class Objectives(unittest.TestCase):
    def test_q_bg_written_in_python(self) -> None:
        batches = []
        objective = bicomm.Objective(
            lambda c: batches.append(len(c.rows)) or compute_density_terms(c), 0.5
        )
        graph = np.kron(np.eye(2), [[4, 3, 1], [3, 4, 0], [0, 1, 2]])
        custom, built_in = bicomm.detect(graph, objective=objective), bicomm.detect(graph, chi=0.5)
        self.assertAlmostEqual(custom.score, built_in.score, 14)
        self.assertEqual(list(custom.labels), list(built_in.labels))
        self.assertGreater(max(batches), 1)

    def test_a_sweep_varies_the_parameter_within_its_bounds(self) -> None:
        """Under the Potts model a full block holds together until gamma reaches 1."""

        def compute_potts_terms(c: bicomm.Totals) -> Any:
            self.assertTrue(0.125 <= c.parameter <= 4)
            return c.internal_weight - c.parameter * c.rows * c.columns

        objective = bicomm.Objective(
            compute_potts_terms, bounds=(0.125, 4), splitting_never_hurts=True
        )
        blocks, singletons = bicomm.sweep(BLOCKS, over=objective, low=0.5, high=2, effort="fast")
        self.assertEqual((blocks.communities, blocks.score, singletons.communities), (3, 9, 0))
        self.assertAlmostEqual(blocks.high, 1, 6)
        with self.assertRaisesRegex(bicomm.Error, "outside the objective's bounds"):
            bicomm.detect(BLOCKS, objective=bicomm.Objective(compute_potts_terms, 5, (0, 4)))

    def test_an_exception_at_any_call_reaches_the_caller(self) -> None:
        for job, name in (
            ("detect", "objective"),
            ("sweep", "over"),
            ("significance", "objective"),
        ):
            for last in (1, 2, 3, 10, 30):
                calls = []

                def exit_after_calls(c: bicomm.Totals, calls: Any = calls, last: int = last) -> Any:
                    calls.append(c)
                    return compute_density_terms(c) if len(calls) < last else sys.exit(last)

                objective = bicomm.Objective(exit_after_calls, bounds=(0, 10))
                with self.assertRaises(SystemExit):
                    getattr(bicomm, job)(VISITS, threads=2, **{name: objective})
                self.assertEqual(len(calls), last)

    def test_wrong_terms_are_named(self) -> None:
        for terms, cause in [
            (lambda c: c.rows.sum(), "for each of"),
            (lambda c: None, "for each of"),
            (lambda c: c.rows * np.nan, "NaN|not a number|finite"),
        ]:
            with self.assertRaisesRegex(bicomm.Error, cause):
                bicomm.detect(BLOCKS, objective=bicomm.Objective(terms))


class Stopping(unittest.TestCase):
    def test_time_limit(self) -> None:
        test = bicomm.significance(VISITS, replicates=10**6, time_limit=0.05)
        self.assertTrue(test.timed_out)
        self.assertTrue(len(test.scores) < 10**6 and np.isfinite(test.scores).all())

    def test_progress_rises_and_can_stop_any_job(self) -> None:
        seen = []
        bicomm.detect(VISITS, progress=seen.append)
        self.assertEqual((seen, seen[-1]), (sorted(seen), 1))
        for job in (bicomm.detect, bicomm.sweep, bicomm.dual, bicomm.significance):
            with self.assertRaises(ZeroDivisionError):
                job(VISITS, progress=lambda _: 1 / 0)

    def test_progress_is_displayed_on_request_and_then_erased(self) -> None:
        for progress, pattern in ((True, r"^\rsignificance: +\d+%.*\r +\r$"), (None, "^$")):
            with contextlib.redirect_stderr(io.StringIO()) as output:
                bicomm.significance(VISITS, replicates=10**6, time_limit=0.25, progress=progress)
            self.assertRegex(output.getvalue(), pattern)

    def test_ctrl_c_ends_a_program(self) -> None:
        code = (
            "import bicomm, numpy, os, signal, threading\n"
            "signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs lack it\n"
            "threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()\n"
            "bicomm.significance(numpy.tri(99), replicates=10**7, threads=2)\n"
        )
        with self.assertRaisesRegex(AssertionError, "KeyboardInterrupt\n$"):
            run(sys.executable, "-c", code)

    def test_no_signal_is_lost_in_a_callback(self) -> None:
        """These jobs spend nearly all their time entering, running and leaving callbacks."""
        delay = random.Random(1).uniform
        callback_options = (
            {"objective": bicomm.Objective(compute_density_terms)},
            {"progress": abs},
            {},
        )
        previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, previous)
        graph = bicomm.from_table(VISITS, 0, 1)
        for options in callback_options * 30:
            with self.assertRaises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 10 ** delay(-4, -1.5))
                bicomm.significance(graph, replicates=10**5, time_limit=TIMEOUT_SECONDS, **options)

    @unittest.skipUnless(sys.platform == "linux", "needs /proc")
    def test_nothing_leaks_however_a_job_ends(self) -> None:
        def get_resident_bytes() -> int:
            return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")

        matrix, sizes = np.ones((500, 500)), []  # 2 MB as a graph
        for _ in range(40):
            bicomm.detect(matrix, effort="fast")
            self.assertRaises(bicomm.Error, bicomm.detect, matrix, chi=1e9)
            self.assertRaises(ZeroDivisionError, bicomm.sweep, matrix, progress=lambda _: 1 / 0)
            sizes.append(get_resident_bytes())
        self.assertLess(sizes[-1] - sizes[9], 30e6)
