"""bicomm compare: NMI and ARI of two membership tables."""

from math import log

from support import CommandTest, tsv

HEADER = ("side", "node", "community", "other")
ROWS = [("row", "a", 0, "u"), ("row", "b", 0, "v"), ("row", "c", 1, "u"), ("row", "d", 1, "v")]
COLUMNS = [("column", "a", 2, "w"), ("column", "b", 2, "w")]


class Compare(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("a.tsv", tsv([HEADER, *ROWS, *COLUMNS]))
        self.write("b.tsv", tsv([HEADER, *COLUMNS, *ROWS[1:], ROWS[0]]))

    def test_the_order_of_the_lines_does_not_matter(self) -> None:
        self.assertEqual(
            self.bicomm("compare", "a.tsv", "b.tsv").stdout,
            "side\tnodes\tnmi\tari\nboth\t6\t1\t1\nrow\t4\t1\t1\ncolumn\t2\t1\t1\n",
        )

    def test_each_side_has_its_indices(self) -> None:
        summary = self.run_with_summary("compare", "a.tsv", "b.tsv", "--column-b", "other").summary
        joint_entropy = 2 / 3 * log(6) + log(3) / 3
        for key, value in {
            "nmi": 2 - joint_entropy / log(3),
            "ari": (1 - 0.6) / (3 - 0.6),
            "row_nmi": 0,
            "row_ari": -0.5,
            "column_nmi": 1,
            "column_ari": 1,
        }.items():
            self.assertAlmostEqual(summary[key], value, delta=1e-12, msg=key)

    def test_a_table_may_have_one_side(self) -> None:
        self.write("rows.tsv", tsv([HEADER, *ROWS]))
        result = self.run_with_summary("compare", "rows.tsv", "rows.tsv")
        self.assertEqual([line["side"] for line in result.table], ["both", "row"])
        self.assertIsNone(result.summary["column_nmi"])

    def test_a_side_that_one_table_lacks_is_left_out(self) -> None:
        self.write("rows.tsv", tsv([HEADER, *ROWS]))
        self.write("columns.tsv", tsv([HEADER, *COLUMNS]))
        for pair in (("rows.tsv", "b.tsv"), ("b.tsv", "rows.tsv")):
            summary = self.run_with_summary("compare", *pair, "--column-b", "other").summary
            self.assertEqual((summary["rows"], summary["columns"]), (4, 0))
            self.assertAlmostEqual(summary["ari"], -0.5)
        summary = self.run_with_summary("compare", "a.tsv", "columns.tsv").summary
        self.assertEqual((summary["rows"], summary["columns"], summary["nmi"]), (0, 2, 1))
        self.assert_refused(1, "no node", "compare", "rows.tsv", "columns.tsv")

    def test_unmatched_nodes_need_partial(self) -> None:
        for columns, words in ((COLUMNS, 'row "a"'), ([], "share 3")):
            self.write("few.tsv", tsv([HEADER, *ROWS[1:], *columns]))
            for pair in (("few.tsv", "a.tsv"), ("a.tsv", "few.tsv")):
                self.assert_refused(1, words, "compare", *pair)
                found = self.run_with_summary(
                    "compare", *pair, "--partial", "--column-b", "other"
                ).summary
                self.assertEqual((found["rows"], found["columns"]), (3, len(columns)))
                self.assertAlmostEqual(found["row_ari"], (0 - 1 / 3) / (1 - 1 / 3))
