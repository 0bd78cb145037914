"""bicomm sweep: its table, its summary and its options."""

import random
from collections import Counter

from support import WOMEN, WOMEN_BEST, CommandTest, groups, parse_table, random_edges, tsv


class Sweep(CommandTest):
    def test_southern_women(self) -> None:
        result = self.run_with_summary("sweep", WOMEN)
        levels = result.summary["levels"]
        self.assertEqual(list(result.table[0]), ["side", "node", *(f"level_{i}" for i in range(8))])
        self.assertEqual([level["communities"] for level in levels], [2, 3, 3, 3, 4, 5, 5, 6])
        self.assertEqual((levels[0]["chi_from"], levels[-1]["chi_to"]), (-1, 10))
        self.assertEqual([x["chi_to"] for x in levels[:-1]], [x["chi_from"] for x in levels[1:]])
        self.assertAlmostEqual(levels[4]["chi_to"], 0.367191461, delta=1e-9)
        self.assertIsNone(levels[-1]["similarity_to_next"])
        self.write("levels.tsv", result.stdout)
        scored = self.run_with_summary(
            "score", WOMEN, "levels.tsv", "--community-column", "level_4"
        )
        self.assertAlmostEqual(scored.summary["score"], WOMEN_BEST, delta=1e-15)

    def test_the_verdict_is_in_the_summary_and_on_standard_error(self) -> None:
        blocks = [(f"r{i}", f"c{j}") for i in range(18) for j in range(18) if i % 3 == j % 3]
        planted = self.run_with_summary("sweep", self.write("blocks.tsv", tsv(blocks)))
        best = planted.summary["levels"][planted.summary["best_level"]]
        self.assertTrue(planted.summary["structure_detected"])
        self.assertEqual((best["rank"], best["communities"], best["attached_share"]), (1, 3, 1))
        self.assertGreater(best["evidence"], 0)
        self.assertIn(f"Start with level_{planted.summary['best_level']}: 3 ", planted.stderr)

        # A nested matrix is the only one with its degrees, so every null graph equals it.
        triangle = [(f"r{i}", f"c{j}") for i in range(8) for j in range(i + 1)]
        nested = self.run_with_summary("sweep", self.write("triangle.tsv", tsv(triangle)))
        self.assertFalse(nested.summary["structure_detected"])
        self.assertIn("No structure detected", nested.stderr)
        self.assertNotIn("Start with", nested.stderr)

    def test_stability_is_reported_for_each_level(self) -> None:
        # Any subsample of the rows of disjoint complete blocks has the same blocks.
        blocks = [(f"r{i}", f"c{j}") for i in range(30) for j in range(9) if i % 3 == j % 3]
        options = ("--stability", 5, "--effort", "fast")
        result = self.run_with_summary(
            "sweep", "-", *options, "--resample", "rows", input=tsv(blocks)
        )
        best = result.summary["levels"][result.summary["best_level"]]
        self.assertEqual((best["stability"], best["stability_ari"]), (1, 1))
        self.assertEqual(
            (result.summary["stability_runs"], result.summary["resample"]), (5, "rows")
        )
        self.assertIn("given up stability", result.stderr)
        for level in self.run_with_summary("sweep", WOMEN, *options).summary["levels"]:
            self.assertTrue(0 < level["stability"] < 1)

    def test_best_level_is_a_membership_table(self) -> None:
        result = self.run_with_summary("sweep", WOMEN, "--best-level", "best.tsv")
        column = f"level_{result.summary['best_level']}"
        written = [line["community"] for line in parse_table(self.read("best.tsv"))]
        self.assertEqual(written, [line[column] for line in result.table])
        scored = self.run_with_summary("score", WOMEN, "best.tsv")
        self.assertAlmostEqual(scored.summary["score"], WOMEN_BEST, delta=1e-15)

    def test_outlying_weights_are_no_structure(self) -> None:
        # The test has the level 0.02, so two detections in four have a probability of 0.002.
        verdicts = []
        for seed in range(4):
            generator = random.Random(seed)
            cells = generator.sample(
                [(f"r{i}", f"c{j}") for i in range(40) for j in range(14)], 230
            )
            weights = [999] * 3 + generator.choices(range(1, 6), k=227)
            edges = tsv([(*cell, weight) for cell, weight in zip(cells, weights, strict=True)])
            result = self.run_with_summary("sweep", "-", "--effort", "fast", input=edges)
            verdicts.append(result.summary["structure_detected"])
        self.assertLessEqual(sum(verdicts), 1)

    def test_modules_with_their_own_levels_of_weight_are_structure(self) -> None:
        # Two complete blocks with no edge between them, which the default null model preserves.
        edges = [
            (f"r{i}", f"c{j}", 10 if i < 5 else 1)
            for i in range(20)
            for j in range(16)
            if (i < 5) == (j < 4)
        ]
        result = self.run_with_summary("sweep", "-", "--effort", "fast", input=tsv(edges))
        self.assertTrue(result.summary["structure_detected"])

    def test_gamma(self) -> None:
        # The whole scores 1 - gamma, the diagonal 0.6 - gamma / 2, and singletons 0.
        edges = tsv([("a", "x", 3), ("a", "y", 2), ("b", "x", 2), ("b", "y", 3)])
        for options in ("--over gamma", "--objective qb"):
            levels = self.run_with_summary("sweep", "-", *options.split(), input=edges).summary[
                "levels"
            ]
            found = [(round(level["chi_from"], 12), level["communities"]) for level in levels]
            self.assertEqual(found, [(0, 1), (0.8, 2), (1.2, 0)])

    def test_max_levels_and_nested(self) -> None:
        sweep = ("sweep", self.write("web.tsv", tsv(random_edges(60, 300))), "--effort", "fast")
        all_levels = self.run_with_summary(*sweep, "--all-levels").summary
        self.assertGreater(len(all_levels["levels"]), 20)
        limited = self.run_with_summary(*sweep).summary
        self.assertEqual(
            (len(limited["levels"]), limited["levels_found"]), (20, len(all_levels["levels"]))
        )
        tree = self.run_with_summary(*sweep, "--nested", "--max-levels", 4)
        self.assertIn(len(tree.summary["levels"]), (2, 3, 4))
        self.assertGreater(max(x["score_given_up"] for x in tree.summary["levels"]), 0)
        for i in range(1, len(tree.summary["levels"])):
            parents = groups(tree.table, f"level_{i - 1}")
            for child in groups(tree.table, f"level_{i}"):
                self.assertTrue(any(child <= parent for parent in parents))

    def test_overlaps(self) -> None:
        result = self.run_with_summary("sweep", WOMEN, "--overlaps", "flow.tsv")
        counts = [level["communities"] for level in result.summary["levels"]]

        def get_label(line: dict[str, str], level: int) -> str:
            label = line[f"level_{level}"]
            return label if int(label) < counts[level] else "unattached"

        expected = Counter(
            (str(i), get_label(line, i), get_label(line, i + 1))
            for line in result.table
            for i in range(7)
        )
        written = [tuple(line.values()) for line in parse_table(self.read("flow.tsv"))]
        self.assertCountEqual(written, [(*key, str(nodes)) for key, nodes in expected.items()])

    def test_invalid_options_are_rejected(self) -> None:
        for options, expected_text in {
            "--chi-min 0 --chi-max 0": "empty",
            "--chi-min 2 --chi-max 1": "reversed",
            "--chi-max -3": "-1 to -3 is reversed",
            "--over gamma --chi-min -1": "negative",
            "--over gamma --objective qbg": "belongs to",
            "--all-levels --max-levels 3": "not both",
            "--nested --max-communities 3": "--nested",
        }.items():
            self.assert_refused(2, expected_text, "sweep", WOMEN, *options.split())
        skewed = self.write("skewed.tsv", "a\tx\t1e50\nb\ty\t1\n")
        self.assert_refused(1, "within 5.14 of zero", "sweep", skewed, "--chi-max", 10)
        self.assertEqual(
            self.run_with_summary("sweep", skewed).summary["levels"][-1]["chi_to"], 5.14
        )

    def test_a_time_limit_gives_the_levels_so_far(self) -> None:
        result = self.run_with_summary("sweep", WOMEN, "--time-limit", 1e-9)
        self.assertTrue(result.summary["time_limit_reached"])
        self.assertEqual((len(result.table), result.summary["levels"][-1]["chi_to"]), (32, 10))
