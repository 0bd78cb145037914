"""bicomm blockmodel: its table, its summary and its extra files."""

import random
from collections import Counter

from support import WOMEN, CommandTest, groups, parse_table, tsv

# Rows with index i % 3 == g link to the columns whose index modulo 6, plus 1, has bit g set.
EDGES = [(f"r{i}", f"c{j}") for i in range(30) for j in range(48) if (j % 6 + 1) >> i % 3 & 1]
TERMS = ("adjacency_length", "partition_length", "degree_length", "edge_count_length")


class BlockModel(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("edges.tsv", tsv([("row", "column"), *EDGES]))

    def test_finds_each_sides_groups(self) -> None:
        result = self.run_with_summary(
            "blockmodel", "edges.tsv", "--blocks", "blocks.tsv", "--plot", "blocks.svg"
        )
        self.assertEqual(list(result.table[0]), ["side", "node", "side_community", "confidence"])
        for side, node_count, group_count in (("row", 30, 3), ("column", 48, 6)):
            lines = [line for line in result.table if line["side"] == side]
            expected = {
                frozenset(f"{side[0]}{i}" for i in range(first, node_count, group_count))
                for first in range(group_count)
            }
            self.assertEqual(groups(lines, "side_community"), expected)
            self.assertEqual(result.summary[f"{side}_communities"], group_count)
        self.assertGreater(min(float(line["confidence"]) for line in result.table), 0.99)
        self.assertEqual(result.summary["model"], "general")
        self.assertIs(result.summary["structure_detected"], True)
        self.assertAlmostEqual(
            sum(result.summary[term] for term in TERMS), result.summary["description_length"]
        )
        label = {line["node"]: line["side_community"] for line in result.table}
        blocks = {
            (line["row_community"], line["column_community"]): int(line["weight"])
            for line in parse_table(self.read("blocks.tsv"))
        }
        self.assertEqual(blocks, Counter((label[row], label[column]) for row, column in EDGES))
        self.assertIn("<svg", self.read("blocks.svg"))

    def test_evaluates_its_own_table(self) -> None:
        fitted = self.run_with_summary("blockmodel", "edges.tsv")
        table = self.write("groups.tsv", fitted.stdout)
        evaluated = self.run_with_summary("blockmodel", "edges.tsv", "--evaluate", table)
        self.assertEqual(evaluated.stdout, fitted.stdout)
        self.assertEqual(
            evaluated.summary["description_length"], fitted.summary["description_length"]
        )

    def test_nodes_without_edges_have_empty_cells(self) -> None:
        header = "%%MatrixMarket matrix coordinate pattern general\n"
        matrix = self.write("edges.mtx", header + "3 2 2\n1 1\n3 2\n")
        fitted = self.bicomm("blockmodel", matrix)
        self.assertEqual(
            [line["side_community"] for line in fitted.table], ["0", "", "0", "0", "0"]
        )
        self.assertEqual(fitted.table[1]["confidence"], "")
        table = self.write("groups.tsv", fitted.stdout)
        self.assertEqual(
            self.bicomm("blockmodel", matrix, "--evaluate", table).stdout, fitted.stdout
        )

    def test_evaluates_counts_as_graph_tool_does(self) -> None:
        cells = zip("aabbbccc", "wxwxyxyz", (5, 2, 3, 1, 1, 1, 4, 2))
        edges = self.write("counts.tsv", tsv([("row", "column", "weight"), *cells]))
        lines = zip(["row"] * 3 + ["column"] * 4, "abcwxyz", "0010122")
        table = self.write("groups.tsv", tsv([("side", "node", "community"), *lines]))
        options = ("--evaluate", table, "--model", "general", "--weight-model", "counts")
        summary = self.run_with_summary("blockmodel", edges, *options).summary
        self.assertAlmostEqual(summary["description_length"], 25.123107046, delta=1e-9)
        self.assertAlmostEqual(summary["null_description_length"], 24.376120475, delta=1e-9)

    def test_says_when_there_is_no_structure(self) -> None:
        result = self.run_with_summary("blockmodel", WOMEN, "--model", "general")
        self.assertIs(result.summary["structure_detected"], False)
        self.assertEqual({line["side_community"] for line in result.table}, {"0"})
        self.assertIn("No structure detected", result.stderr)

    def test_a_constrained_fit_makes_no_claim_about_the_network(self) -> None:
        result = self.run_with_summary("blockmodel", "edges.tsv", "--max-communities", 1)
        self.assertIn("this result is no shorter than one community", result.stderr)

    def test_a_split_by_degree_is_no_structure(self) -> None:
        # A random graph with 30 columns of degree near 300, and 200 of degree 1.
        generator = random.Random(1)
        pairs = [(i, j) for i in range(3000) for j in range(30) if generator.random() < 0.1]
        pairs += [(generator.randrange(3000), j) for j in range(30, 230)]
        edges = tsv((f"r{i}", f"c{j}", 1) for i, j in pairs)
        result = self.run_with_summary("blockmodel", "-", "--row-communities", 1, input=edges)
        summary = result.summary
        self.assertLess(summary["description_length"], summary["null_description_length"])
        self.assertIs(summary["structure_detected"], False)
        self.assertIn("differ only in degree", result.stderr)

    def test_model_and_group_counts_can_be_fixed(self) -> None:
        options = ("--row-communities", 2, "--column-communities", 7)
        summary = self.run_with_summary("blockmodel", "edges.tsv", *options).summary
        self.assertEqual((summary["row_communities"], summary["column_communities"]), (2, 7))
        summary = self.run_with_summary("blockmodel", "edges.tsv", "--model", "assortative").summary
        self.assertEqual(summary["model"], "assortative")
        self.assertEqual(summary["row_communities"], summary["column_communities"])

    def test_refuses_what_the_model_cannot_take(self) -> None:
        self.assert_refused(1, "only 18 rows", "blockmodel", WOMEN, "--row-communities", 19)
        self.assert_refused(1, "its own search", "blockmodel", WOMEN, "--algorithm", "brim")
        edges = self.write("real.tsv", "row\tcolumn\tweight\na\tx\t1.5\nb\ty\t2\n")
        self.assert_refused(1, "not an integer", "blockmodel", edges, "--weight-model", "counts")
        self.assert_refused(
            2, "--seed needs a search", "blockmodel", WOMEN, "--evaluate", edges, "--seed", 2
        )
