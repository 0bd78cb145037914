"""bicomm detect: its table, its summary and the options of the search."""

from support import WOMEN, WOMEN_BEST, CommandTest, groups, random_edges, tsv

IDENTITY = tsv((f"r{i}", f"c{i}") for i in range(4))


class Detect(CommandTest):
    def test_southern_women(self) -> None:
        result = self.run_with_summary("detect", WOMEN)
        self.assertAlmostEqual(result.summary["score"], WOMEN_BEST, delta=1e-15)
        expected: dict[str, object] = {"rows": 18, "columns": 14, "edges": 89, "total_weight": 89}
        expected |= {"communities": 4, "unattached": 0}
        expected |= {"time_limit_reached": False, "objective": "qb", "seed": 1}
        self.assertEqual({key: result.summary[key] for key in expected}, expected)
        self.assertGreater(min(result.summary["read_seconds"], result.summary["run_seconds"]), 0)
        self.assertIn(frozenset({"E9", "E11"}), groups(result.table[18:]))
        for text in ("edge list", "18 rows, 14 columns, 89 edges", "0.345537180 with 4 comm"):
            self.assertIn(text, result.stderr)

    def test_every_node_is_listed_in_input_order(self) -> None:
        result = self.run_with_summary(
            "detect", "-", input="b\ty\t1\nisolated\ty\t0\na\tx\t1\nc\tx\t1\n"
        )
        lines = [("row", "b", 1), ("row", "isolated", 2), ("row", "a", 0), ("row", "c", 0)]
        lines += [("column", "y", 1), ("column", "x", 0)]
        self.assertEqual(
            [tuple(line.values())[:4] for line in result.table],
            [(side, node, str(label), str(int(label == 2))) for side, node, label in lines],
        )
        self.assertEqual(list(result.table[0])[2:], ["community", "unattached", "contribution"])
        self.assertEqual((result.summary["communities"], result.summary["unattached"]), (2, 1))

    def test_each_sides_contributions_add_up_to_the_score(self) -> None:
        table = self.bicomm("detect", WOMEN).table
        for side in (table[:18], table[18:]):
            total = sum(float(line["contribution"]) for line in side)
            self.assertAlmostEqual(total, WOMEN_BEST, delta=1e-14)

    def test_each_algorithm_finds_the_optimum(self) -> None:
        for name in ("multilevel", "brim", "lpawb+", "annealing"):
            result = self.run_with_summary("detect", WOMEN, "--algorithm", name, "--effort", "best")
            self.assertEqual(result.summary["algorithm"], name)
            self.assertAlmostEqual(result.summary["score"], WOMEN_BEST, delta=1e-15, msg=name)

    def test_quiet(self) -> None:
        result = self.bicomm("detect", WOMEN, "--quiet")
        self.assertEqual((len(result.table), result.stderr), (32, ""))

    def test_objectives(self) -> None:
        # The whole of a 2 x 2 block with one edge missing has density 3/4, and Q_b = 1/4.
        blocks = tsv((f"{b}{i}", f"{b}{j}") for b in "ab" for i, j in ("00", "01", "11"))
        for options, score in {
            "": 1 / 2,
            "--resolution 0.5": 3 / 4,
            "--chi 0": 1 / 2,
            "--chi -1": 2 / 3,
            "--chi 0.25 --objective qbg": 0.75**0.25 / 2,
            "--objective qbg": 4 * (1 - 2 / 6) / 6,
        }.items():
            result = self.run_with_summary("detect", "-", *options.split(), input=blocks)
            self.assertAlmostEqual(result.summary["score"], score, delta=1e-12, msg=options)
        self.assert_refused(1, "chi", "detect", WOMEN, "--chi", 500)

    def test_weights_count_unless_binary(self) -> None:
        self.write("web.tsv", "a\tx\t1\na\ty\t5\nb\tx\t5\nb\ty\t1\n")
        self.assertAlmostEqual(self.run_with_summary("detect", "web.tsv").summary["score"], 1 / 3)
        binary = self.run_with_summary("detect", "web.tsv", "--binary").summary
        self.assertEqual((binary["score"], binary["total_weight"]), (0, 4))

    def test_the_seed_matters_and_the_threads_do_not(self) -> None:
        fast = ("detect", self.write("web.tsv", tsv(random_edges(500, 3000))), "--effort", "fast")
        tables = {self.bicomm(*fast, "--threads", threads).stdout for threads in (1, 2, 5)}
        self.assertEqual(len(tables), 1)
        other = self.run_with_summary(*fast, "--seed", 2**64 - 1)
        self.assertNotIn(other.stdout, tables)
        self.assertEqual((other.summary["seed"], other.summary["effort"]), (2**64 - 1, "fast"))

    def test_a_start_is_never_made_worse(self) -> None:
        self.write("web.tsv", tsv(random_edges(60, 300)))
        default_score = self.run_with_summary("detect", "web.tsv", "-o", "start.tsv").summary[
            "score"
        ]
        fast = ("detect", "web.tsv", "--effort", "fast")
        self.assertLess(self.run_with_summary(*fast).summary["score"], default_score)
        improved_score = self.run_with_summary(*fast, "--start", "start.tsv").summary["score"]
        self.assertGreaterEqual(improved_score, default_score - 1e-12)

    def test_pins(self) -> None:
        self.write("pins.tsv", "side\tnode\tcommunity\nrow\tr0\tA\nrow\tr1\tA\nrow\tr2\tB\n")
        result = self.bicomm("detect", "-", "--pin", "pins.tsv", input=IDENTITY)
        self.assertIn(frozenset({"r0", "r1", "c0", "c1"}), groups(result.table))
        over_limit = ("detect", "-", "--pin", "pins.tsv", "--max-communities", 1)
        self.assert_refused(1, "pin", *over_limit, input=IDENTITY)

    def test_max_communities(self) -> None:
        summary = self.run_with_summary(
            "detect", "-", "--max-communities", 2, input=IDENTITY
        ).summary
        self.assertEqual((summary["score"], summary["communities"]), (0.5, 2))

    def test_a_time_limit_gives_the_best_so_far(self) -> None:
        self.write("web.tsv", tsv(random_edges(500, 3000)))
        result = self.run_with_summary("detect", "web.tsv", "--time-limit", 1e-9, "-o", "out.tsv")
        self.assertIs(result.summary["time_limit_reached"], True)
        self.assertIn("time limit", result.stderr)
        scored = self.run_with_summary("score", "web.tsv", "out.tsv").summary["score"]
        self.assertAlmostEqual(scored, result.summary["score"], delta=1e-12)
