"""bicomm significance: its table and summary, against the definitions."""

import statistics

from support import WOMEN, WOMEN_BEST, CommandTest

FAST_REPLICATES = ("--effort", "fast", "--replicates")


class Significance(CommandTest):
    def test_the_summary_follows_from_the_table(self) -> None:
        result = self.run_with_summary("significance", WOMEN, "--replicates", 19)
        scores = [float(line["score"]) for line in result.table]
        mean, sd = statistics.mean(scores), statistics.stdev(scores)
        self.assertEqual([int(line["replicate"]) for line in result.table], list(range(19)))
        self.assertEqual(result.summary["null"], "curveball")
        expected = {"score": WOMEN_BEST, "null_mean": mean, "null_sd": sd, "p": 1 / 20}
        for key, value in (expected | {"z": (WOMEN_BEST - mean) / sd}).items():
            self.assertAlmostEqual(result.summary[key], value, delta=1e-9, msg=key)

    def test_ranges_concatenate_at_any_thread_count(self) -> None:
        complete = self.bicomm("significance", WOMEN, *FAST_REPLICATES, 30, "--threads", 1)
        head = self.bicomm("significance", WOMEN, *FAST_REPLICATES, 12, "--threads", 3)
        tail = self.bicomm("significance", WOMEN, *FAST_REPLICATES, 18, "--first-replicate", 12)
        self.assertEqual(head.table + tail.table, complete.table)
        other = self.bicomm("significance", WOMEN, *FAST_REPLICATES, 30, "--seed", 2)
        self.assertNotEqual(other.table, complete.table)

    def test_the_null_model_is_the_default_or_the_named_one(self) -> None:
        counts = self.write("counts.tsv", "a\tx\t5\na\ty\t1\nb\ty\t2\n")
        fractions = self.write("fractions.tsv", "a\tx\t0.625\na\ty\t0.125\nb\ty\t0.25\n")
        for null, *arguments in (
            ("degree-strength", counts),
            ("patefield", counts, "--null", "patefield"),
            ("swap-web", counts, "--null", "swap.web"),
            ("vaznull", counts, "--null", "vaznull"),
            ("within-columns", fractions, "--null", "within-columns"),
            ("curveball", counts, "--binary"),
            ("shuffle", counts, "--null", "shuffle"),
            ("degree-strength", fractions),
        ):
            summary = self.run_with_summary("significance", *arguments, *FAST_REPLICATES, 3).summary
            self.assertEqual(summary["null"], null)
            self.assertIn("The null networks keep", summary["null_description"])
        self.assert_refused(1, "not an integer", "significance", fractions, "--null", "patefield")
        self.assert_refused(1, "binary", "significance", counts, "--null", "curveball")

    def test_one_repeated_line_does_not_change_the_conclusion(self) -> None:
        lines = self.read(WOMEN).splitlines()
        path = self.write("repeated.tsv", "\n".join([*lines, lines[-1], ""]))
        summary = self.run_with_summary("significance", path, *FAST_REPLICATES, 99).summary
        self.assertEqual((summary["null"], summary["p"]), ("degree-strength", 0.01))

    def test_z_is_null_when_the_nulls_do_not_vary(self) -> None:
        result = self.run_with_summary("significance", "-", *FAST_REPLICATES, 5, input="1 1\n2 2\n")
        self.assertEqual([result.summary[key] for key in ("z", "null_sd", "p")], [None, 0, 1])

    def test_a_time_limit_keeps_what_finished(self) -> None:
        result = self.run_with_summary(
            "significance", WOMEN, *FAST_REPLICATES, 10**6, "--time-limit", 1
        )
        self.assertTrue(result.summary["time_limit_reached"])
        self.assertEqual(result.summary["replicates"], len(result.table))
        self.assert_refused(1, "time limit", "significance", WOMEN, "--time-limit", 1e-9)

    def test_invalid_options_are_refused(self) -> None:
        self.assert_refused(2, "--replicates", "significance", WOMEN, "--replicates", 0)
        self.assert_refused(2, "vaznull", "significance", WOMEN, "--null", "unknown")
        self.assert_refused(2, "--start", "significance", WOMEN, "--start", WOMEN)
