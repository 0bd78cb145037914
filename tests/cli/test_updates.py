"""Data that changes: --start and --pin across versions of a network, and bicomm assign."""

import csv
import io
from xml.etree import ElementTree

from support import CommandTest, Table, tsv

HEADER = ("side", "node", "community")


def make_block(rows: str, columns: str) -> list[tuple[str, str]]:
    """A complete block, with one character for each node's name."""
    return [(row, column) for row in rows for column in columns]


def make_membership(**members: str) -> str:
    """Maps each label to its nodes. Lower-case letters are rows, and upper-case ones columns."""
    lines = [
        ("row" if node.islower() else "column", node, label)
        for label, nodes in members.items()
        for node in nodes
    ]
    return tsv([HEADER, *lines])


def group_by_label(table: Table) -> dict[str, str]:
    members: dict[str, str] = {}
    for line in table:
        members[line["community"]] = members.get(line["community"], "") + line["node"]
    return members


class Updates(CommandTest):
    """Since the first version, row c was removed, rows f and g joined, and a block appeared."""

    def setUp(self) -> None:
        super().setUp()
        self.write("old.tsv", tsv(make_block("abc", "AB") + make_block("de", "CD")))
        blocks = make_block("ab", "AB") + make_block("defg", "CD") + make_block("h", "E")
        self.write("new.tsv", tsv(blocks))
        self.write("labels.tsv", make_membership(bees="abcAB", flies="deCD"))

    def test_a_start_may_have_new_and_missing_nodes(self) -> None:
        result = self.run_with_summary("detect", "new.tsv", "--start", "labels.tsv")
        self.assertEqual(group_by_label(result.table), {"0": "defgCD", "1": "abAB", "2": "hE"})
        self.assertEqual(result.summary["start"], {"labeled": 8, "unlabeled": 4, "missing": 1})
        self.assertIn("labels 8 of the 12 nodes, and lists 1 that", result.stderr)

    def test_labels_are_kept_on_request(self) -> None:
        self.bicomm("detect", "old.tsv", "-o", "numbers.tsv")
        for start, expected in {
            "numbers.tsv": {"0": "abAB", "1": "defgCD", "2": "hE"},
            "labels.tsv": {"bees": "abAB", "flies": "defgCD", "0": "hE"},
        }.items():
            result = self.bicomm("detect", "new.tsv", "--start", start, "--keep-labels")
            self.assertEqual(group_by_label(result.table), expected)
        self.assert_refused(2, "needs --start or --pin", "detect", "new.tsv", "--keep-labels")

    def test_pinned_nodes_keep_their_labels(self) -> None:
        self.write("pins.tsv", make_membership(bees="ac", flies="f"))
        result = self.bicomm("detect", "new.tsv", "--pin", "pins.tsv")
        expected = {"bees": "abAB", "flies": "defgCD", "0": "hE"}
        self.assertEqual(group_by_label(result.table), expected)
        result = self.bicomm("detect", "new.tsv", "--pin", "pins.tsv", "--renumber")
        self.assertEqual(set(group_by_label(result.table)), {"0", "1", "2"})

    def test_labels_stay_text_in_every_format(self) -> None:
        label = '=1+<b>"&'
        detect = ("detect", "new.tsv", "--pin", self.write("pin.tsv", tsv([("row", "a", label)])))
        self.bicomm(*detect, "-o", "out.csv")
        self.assertEqual(list(csv.reader(io.StringIO(self.read("out.csv"))))[1][2], "'" + label)
        communities = self.bicomm("score", "new.tsv", "out.csv").table
        self.assertIn(label, [line["community"] for line in communities])
        self.bicomm(*detect, "-o", "out.graphml")
        self.assertIn(label, ElementTree.parse("out.graphml").getroot().itertext())

    def test_a_table_of_another_network_is_refused(self) -> None:
        self.write("other.tsv", make_membership(bees="xyZ"))
        message = "other.tsv: none of the 3 listed nodes"
        self.assert_refused(1, message, "detect", "new.tsv", "--start", "other.tsv")

    def test_assign_moves_only_new_nodes(self) -> None:
        self.write("fixed.tsv", make_membership(bees="abcdAB", flies="eCD"))
        result = self.run_with_summary("assign", "new.tsv", "fixed.tsv")
        self.assertEqual(
            group_by_label(result.table), {"bees": "abdAB", "flies": "efgCD", "": "hE"}
        )
        self.assertEqual((result.summary["assigned"], result.summary["unassigned"]), (2, 2))

    def test_assign_takes_new_rows_from_a_separate_file(self) -> None:
        self.write("rows.tsv", tsv(make_block("x", "CDZ") + make_block("y", "AB") + [("z", "Z")]))
        result = self.bicomm("assign", "old.tsv", "labels.tsv", "--new-rows", "rows.tsv")
        self.assertEqual(group_by_label(result.table), {"flies": "x", "bees": "y", "": "z"})
        self.assert_refused(1, "--new-rows", "assign", "rows.tsv", "labels.tsv")
