"""bicomm project: the pairs, their size, and the memory limit."""

import os

from support import WOMEN, CommandTest, tsv


class Project(CommandTest):
    def test_names_follow_the_nodes(self) -> None:
        self.write("web.tsv", "c x 2\na x 3\nb y 1\n")
        self.assertEqual(
            self.bicomm("project", "web.tsv").stdout, "source\ttarget\tweight\nc\ta\t6\n"
        )
        counted = self.bicomm("project", "web.tsv", "--weighting", "count")
        self.assertEqual(counted.table[0]["weight"], "1")
        self.assertEqual(self.bicomm("project", "web.tsv", "--side", "columns").table, [])

    def test_the_size_is_that_of_the_export(self) -> None:
        for options, pairs in {"": 139, "--min-weight 2": 95, "--side columns": 66}.items():
            exported = self.run_with_summary("project", WOMEN, *options.split())
            sized = self.run_with_summary("project", WOMEN, "--size", *options.split())
            self.assertEqual(len(exported.table), pairs)
            self.assertEqual((exported.summary["pairs"], sized.summary["pairs"]), (pairs, pairs))
            self.assertEqual(sized.table[0]["bytes"], str(12 * pairs))

    def test_a_large_export_is_whole_or_refused(self) -> None:
        self.write("web.tsv", tsv((f"r{row}", "hub") for row in range(100)))
        pairs = [
            (line["source"], line["target"]) for line in self.bicomm("project", "web.tsv").table
        ]
        self.assertEqual(pairs, [(f"r{a}", f"r{b}") for a in range(100) for b in range(a + 1, 100)])
        limited = ("project", "web.tsv", "--memory-limit", "5e4")
        self.assert_refused(1, "4950 pairs (59.4 kB)", *limited, "-o", "pairs.tsv")
        self.assertEqual(os.listdir(), ["web.tsv"])
        self.assertEqual(self.bicomm(*limited, "--size").table[0]["pairs"], "4950")

    def test_names_stay_text_in_a_spreadsheet(self) -> None:
        self.write("web.tsv", "=1+1\tx\nb\tx\n")
        self.bicomm("project", "web.tsv", "-o", "pairs.csv")
        self.assertIn("'=1+1", self.read("pairs.csv"))
