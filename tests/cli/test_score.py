"""bicomm score, against the definitions computed here."""

import random

from support import WOMEN, WOMEN_BEST, CommandTest, parse_table, random_edges, tsv

HEADER = ("side", "node", "community")
WEB = "a\tx\t1\na\ty\t1\na\tz\t1\nb\tz\t1\nb\tw\t1\n"


def make_membership(**labels: str) -> str:
    """For WEB, whose rows are a and b."""
    lines = [("row" if node in "ab" else "column", node, label) for node, label in labels.items()]
    return tsv([HEADER, *lines])


class Score(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("web.tsv", WEB)

    def test_the_table_is_under_the_users_labels(self) -> None:
        given = make_membership(
            w="007", b="007", z="big one", y="big one", x="big one", a="big one"
        )
        result = self.run_with_summary("score", "web.tsv", "-", input=given)
        self.assertAlmostEqual(result.summary["score"], 0.24, delta=1e-15)
        self.assertEqual((result.summary["communities"], result.summary["unattached"]), (2, 0))
        for line in result.table:
            self.assertAlmostEqual(float(line["contribution"]), 0.12, delta=1e-15)
        self.assertEqual(
            [line.split("\t")[:-1] for line in result.stdout.splitlines()[1:]],
            [["big one", *"1333341"], ["007", *"1111211"]],
        )

    def test_random_partitions_follow_the_definition(self) -> None:
        weights = {(row, column): w / 7 for row, column, w in random_edges(30, 200)}
        self.write("web.tsv", tsv((*edge, weight) for edge, weight in weights.items()))
        choose = random.Random(2).choice
        label = {node: choose("ABCD") for edge in weights for node in edge}
        lines = [("row" if node[0] == "r" else "column", node, label[node]) for node in label]
        self.write("given.tsv", tsv([HEADER, *lines]))
        total, max_weight = sum(weights.values()), max(weights.values())

        def compute_term(name: str, chi: float) -> float:
            rows, columns = ({e[i] for e in weights if label[e[i]] == name} for i in (0, 1))
            m = sum(w for (r, c), w in weights.items() if r in rows and c in columns)
            q = sum(w for (r, _), w in weights.items() if r in rows)
            d = sum(w for (_, c), w in weights.items() if c in columns)
            return (m - q * d / total) / total * (m / len(rows) / len(columns) / max_weight) ** chi

        for chi in (-1, 0, 0.5, 2):
            result = self.run_with_summary("score", "web.tsv", "given.tsv", "--chi", chi)
            terms = {line["community"]: float(line["contribution"]) for line in result.table}
            for name in "ABCD":
                self.assertAlmostEqual(terms[name] / compute_term(name, chi), 1, delta=1e-10)
            self.assertAlmostEqual(result.summary["score"] / sum(terms.values()), 1, delta=1e-10)

    def test_numbers_read_back_exactly(self) -> None:
        weight = 0.1 + 0.2
        self.write("web.tsv", tsv([("a", "x", weight)]))
        result = self.run_with_summary("score", "web.tsv", "-", input=make_membership(a="0", x="0"))
        self.assertEqual(result.summary["total_weight"], weight)
        self.assertEqual(float(result.table[0]["internal_weight"]), weight)

    def test_what_detect_writes_scores_the_same(self) -> None:
        for name in ("out.tsv", "out.csv"):
            self.bicomm("detect", WOMEN, "-o", name)
            result = self.run_with_summary("score", WOMEN, name)
            self.assertAlmostEqual(result.summary["score"], WOMEN_BEST, delta=1e-15)
            self.assertEqual([line["community"] for line in result.table], list("0123"))

    def test_a_singleton_is_unattached(self) -> None:
        given = make_membership(a="0", x="0", y="0", z="alone", b="1", w="1")
        result = self.run_with_summary("score", "web.tsv", "-", input=given)
        self.assertEqual([line["community"] for line in result.table], ["0", "1"])
        self.assertEqual(result.summary["unattached"], 1)

    def test_the_node_table_and_the_figure_use_the_users_labels(self) -> None:
        given = make_membership(a="left", x="left", y="left", z="own", b="right", w="right")
        self.bicomm("score", "web.tsv", "-", "--nodes", "n.tsv", "--plot", "p.svg", input=given)
        nodes = {line["node"]: line for line in parse_table(self.read("n.tsv"))}
        self.assertEqual(list(nodes["z"].values())[2:], ["own", "1", "0"])
        self.assertAlmostEqual(float(nodes["x"]["contribution"]), (1 - 3 / 5) / 5)
        self.assertIn(">right</text>", self.read("p.svg"))

    def test_missing_and_unknown_nodes(self) -> None:
        self.write("some.tsv", make_membership(a="0", x="0", y="0", b="1", w="1"))
        self.assert_refused(1, '"z"', "score", "web.tsv", "some.tsv")
        summary = self.run_with_summary("score", "web.tsv", "some.tsv", "--partial").summary
        self.assertAlmostEqual(summary["score"], (2 - 6 / 5 + 1 - 2 / 5) / 5)
        self.write("other.tsv", make_membership(a="0", unknown="0"))
        self.assert_refused(1, "unknown", "score", "web.tsv", "other.tsv", "--partial")

    def test_choosing_the_column(self) -> None:
        lines = [("row", "a", 0, 0), ("row", "b", 0, 1)]
        lines += [("column", node, 0, int(node in "zw")) for node in "xyzw"]
        self.write("levels.tsv", tsv([("side", "node", "coarse", "fine"), *lines]))
        self.assert_refused(1, "--community-column", "score", "web.tsv", "levels.tsv")
        for column, score in {"coarse": 0, "fine": 0.32, "4": 0.32}.items():
            result = self.run_with_summary(
                "score", "web.tsv", "levels.tsv", "--community-column", column
            )
            self.assertAlmostEqual(result.summary["score"], score)
