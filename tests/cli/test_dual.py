"""bicomm dual: its table, its summary and its extra files."""

from collections import Counter
from itertools import combinations
from pathlib import Path

from support import WOMEN, CommandTest, Table, groups, parse_table, random_edges, tsv

KEYS = ("score", "row_modularity", "column_modularity", "row_communities", "column_communities")


def labels(table: Table, side: str, column: str) -> dict[str, str]:
    return {line["node"]: line[column] for line in table if line["side"] == side}


class Dual(CommandTest):
    def test_southern_women(self) -> None:
        result = self.run_with_summary("dual", WOMEN, "--plot", "plot.svg")
        columns = ["side", "node", "community", "side_community", "unattached", "contribution"]
        self.assertEqual(list(result.table[0]), columns)
        self.assertEqual(len(result.table), 32)
        for key, value in zip(KEYS, (0.315869208, 0.151865283, 0.172067429, 2, 2), strict=True):
            self.assertAlmostEqual(result.summary[key], value, delta=1e-9)
        self.assertTrue(result.summary["exact_join"])
        self.assertIn("<svg", self.read("plot.svg"))
        scored = self.run_with_summary("score", WOMEN, self.write("found.tsv", result.stdout))
        self.assertAlmostEqual(scored.summary["score"], 0.315869208, delta=1e-9)

    def test_walktrap(self) -> None:
        walktrap = ("dual", WOMEN, "--method", "walktrap")
        result = self.run_with_summary(*walktrap)
        self.assertAlmostEqual(result.summary["score"], 0.222699154, delta=1e-9)
        self.assertNotEqual(self.bicomm(*walktrap, "--steps", 1).stdout, result.stdout)
        table = self.bicomm(*walktrap, "--row-clusters", 4, "--column-clusters", 3).table
        self.assertEqual(set(labels(table, "row", "side_community").values()), set("0123"))
        self.assertEqual(set(labels(table, "column", "side_community").values()), set("012"))
        self.assert_refused(1, "from 1 to 18", *walktrap, "--row-clusters", 19)
        self.assert_refused(1, "about 11.3 kB", *walktrap, "--memory-limit", "1e4")

    def test_the_reported_modularity_is_that_of_the_table(self) -> None:
        edges = {(row, column): weight for row, column, weight in random_edges(25, 90)}
        self.write("web.tsv", tsv((*ends, weight) for ends, weight in edges.items()))
        degree = Counter(node for ends in edges for node in ends)
        options = ("--weighting", "newman", "--resolution", 1.5)
        for null in ("newman", "guimera"):
            result = self.run_with_summary("dual", "web.tsv", "--null", null, *options)
            label = labels(result.table, "row", "side_community")
            strength = dict.fromkeys(label, 0.0)
            inside = 0.0
            for (a, column), (b, other) in combinations(edges, 2):
                if column == other:
                    strength[a] += (weight := 1 / (degree[column] - 1))
                    strength[b] += weight
                    inside += 2 * weight * (label[a] == label[b])
            total = sum(strength.values())
            expected = sum(
                strength[a] * strength[b] / total**2
                if null == "newman"
                else (a != b) * degree[a] * degree[b] / len(edges) ** 2
                for a in label
                for b in label
                if label[a] == label[b]
            )
            score = inside / total - 1.5 * expected
            self.assertAlmostEqual(result.summary["row_modularity"], score, delta=1e-12)

    def test_given_sides_are_joined(self) -> None:
        self.write("edges.tsv", "source\ttarget\na\tx\nb\tx\nb\ty\nc\tz\nd\tz\nd\tw\n")
        rows = "row\ta\t0\nrow\tb\t0\nrow\tc\t1\nrow\td\t1\n"
        columns = "column\tx\t1\ncolumn\ty\t1\ncolumn\tz\t0\ncolumn\tw\t0\n"
        self.write("sides.tsv", "side\tnode\tside_community\n" + rows + columns)
        result = self.run_with_summary("dual", "edges.tsv", "--join", "sides.tsv")
        self.assertEqual(groups(result.table), {frozenset("abxy"), frozenset("cdzw")})
        self.assertAlmostEqual(result.summary["score"], 0.5)
        self.assert_refused(
            2, "--join replaces", "dual", WOMEN, "--join=sides.tsv", "--null=newman"
        )

    def test_the_dendrogram_merges_each_cluster_once(self) -> None:
        result = self.run_with_summary(
            "dual", WOMEN, "--method", "walktrap", "--dendrogram", "merges.tsv"
        )
        for side, node_count in (("row", 18), ("column", 14)):
            merges = [m for m in parse_table(self.read("merges.tsv")) if m["side"] == side]
            parts = sorted(int(m[key]) for m in merges for key in ("first", "second"))
            self.assertEqual(parts, list(range(2 * node_count - 2)))
            best_score = max(float(m["modularity"]) for m in merges)
            self.assertEqual(best_score, result.summary[f"{side}_modularity"])

    def test_one_side_alone(self) -> None:
        both = self.bicomm("dual", WOMEN).table
        for side, other in (("row", "column"), ("column", "row")):
            for word in (side, side + "s"):
                result = self.run_with_summary("dual", WOMEN, "--side", word, "--plot", "plot.svg")
                self.assertEqual({line["side"] for line in result.table}, {side})
                for column in ("community", "side_community"):
                    self.assertEqual(
                        labels(result.table, side, column), labels(both, side, "side_community")
                    )
                self.assertEqual(result.summary[f"{side}_communities"], 2)
                self.assertIsNone(result.summary[f"{other}_communities"])
                self.assertIsNone(result.summary["score"])

    def test_nodes_without_pairs_enter_the_join_alone(self) -> None:
        result = self.run_with_summary("dual", "-", input="a x 1\nb y 1\nc z 1\n")
        self.assertEqual(groups(result.table), set(map(frozenset, ("ax", "by", "cz"))))
        self.assertEqual([line["side_community"] for line in result.table], list("012012"))
        self.assertEqual([result.summary[key] for key in KEYS[1:]], [0, 0, 0, 0])
        self.assertEqual(result.summary["row_unattached"], 3)
        self.assertAlmostEqual(result.summary["score"], 2 / 3, delta=1e-12)

    def test_links_and_overlap_follow_from_the_table(self) -> None:
        extras = ("--links", "links.tsv", "--overlap", "shares.tsv", "--overlap-side", "columns")
        table = self.bicomm("dual", WOMEN, *extras, "--threshold", 0.25).table
        lines = [line for line in Path(WOMEN).read_text().splitlines() if line[0] != "#"]
        edges = [line.split("\t")[:2] for line in lines[-89:]]
        row, column = (labels(table, side, "side_community") for side in ("row", "column"))
        self.assertEqual(
            {
                (line["row_community"], line["column_community"]): int(line["weight"])
                for line in parse_table(self.read("links.tsv"))
            },
            Counter((row[woman], column[event]) for woman, event in edges),
        )
        joined = labels(table, "row", "community")
        size = Counter(event for _, event in edges)
        guests = Counter((event, joined[woman]) for woman, event in edges)
        self.assertEqual(
            {
                (line["node"], line["community"]): float(line["share"])
                for line in parse_table(self.read("shares.tsv"))
            },
            {key: n / size[key[0]] for key, n in guests.items() if 4 * n >= size[key[0]]},
        )

    def test_threads_do_not_change_the_result(self) -> None:
        self.write("web.tsv", tsv(random_edges(500, 1500)))
        for method in ("multilevel", "walktrap"):
            run = ("dual", "web.tsv", "--method", method, "--effort", "fast", "--threads")
            self.assertEqual(self.bicomm(*run, 1).stdout, self.bicomm(*run, 3).stdout)

    def test_a_planted_design_is_recovered(self) -> None:
        self.bicomm("generate", "melamed", "--design", "3-2", "-o", "web.mtx", "--truth", "t.tsv")
        self.bicomm("dual", "web.mtx", "-o", "found.tsv")
        result = self.run_with_summary(
            "compare", "found.tsv", "t.tsv", "--column-a", "side_community"
        )
        self.assertGreater(result.summary["row_nmi"], 0.9)

    def test_options_that_do_not_fit_are_refused(self) -> None:
        for options, words in {
            "--steps 3": "--steps needs --method walktrap",
            "--method walktrap --max-communities 2": "--row-clusters",
            "--method walktrap --side rows --column-clusters 2": "needs the columns",
            "--side rows --links links.tsv": "needs both sides",
            "--threshold 0.5": "needs --overlap",
            "--side left": "--side takes",
            "--chi 1": "no option --chi",
        }.items():
            with self.subTest(options):
                self.assert_refused(2, words, "dual", WOMEN, *options.split())
