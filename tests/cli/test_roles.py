"""bicomm roles: its columns, under the user's own labels."""

from support import WOMEN, CommandTest, groups, parse_table, tsv

WEB = "a x 4\na y 1\nb x 2\nb y 3\nb z 1\nc x 1\nd y 1\nd z 2\n"
LABELS = {"a": "=bees", "b": "=bees", "c": "=bees", "d": "7", "x": "=bees", "y": "=bees", "z": "7"}
MEMBERSHIP = [("side", "node", "community")] + [
    ("row" if node in "abcd" else "column", node, label) for node, label in LABELS.items()
]


class Roles(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.files = self.write("web.tsv", WEB), self.write("modules.tsv", tsv(MEMBERSHIP))

    def test_the_rows_have_the_roles_that_r_gives(self) -> None:
        result = self.run_with_summary("roles", *self.files)
        self.assertEqual({line["node"]: line["community"] for line in result.table}, LABELS)
        self.assertEqual("".join(line["position"] for line in result.table), "2134123")
        self.assertNotIn("stability", result.table[0])
        for column, values in {
            "c": (0, 4 / 9, 0, 1 / 2),
            "z": (0.577350269, 0.577350269, -1.154700538, 0),
            "weighted_c": (0, 0.397338867, 0, 0.355029586),
            "weighted_z": (0.332026139, 0.791754639, -1.123780777, 0),
        }.items():
            for row, value in enumerate(values):
                self.assertAlmostEqual(float(result.table[row][column]), value, delta=1e-9)
        expected = (12 * 12 + 3 * 3) / 15**2
        normalized = (13 / 15 - expected) / (1 - expected)
        self.assertAlmostEqual(result.summary["normalized_modularity"], normalized, delta=1e-12)

    def test_stability_without_resampling_compares_with_other_seeds(self) -> None:
        self.write("web.tsv", "a x 1\nb x 1\nc y 1\nd z 1\n")
        options = ("--stability", 5, "--resample", "none", "--objective", "qb")
        table = self.bicomm("roles", *self.files, *options).table
        for line, value in zip(table, (3 / 5, 3 / 5, 2 / 5, 1, 3 / 5, 2 / 5, 1), strict=True):
            self.assertAlmostEqual(float(line["stability"]), value, delta=1e-12)
        self.assert_refused(2, "--start", "roles", *self.files, "--start", "modules.tsv")

    def test_stability_needs_the_objective_of_the_partition(self) -> None:
        stability = ("roles", WOMEN, "modules.tsv", "--stability", 3, "--resample", "none")
        self.bicomm("detect", WOMEN, "--chi", 1, "-o", "modules.tsv")
        self.assert_refused(2, "needs the objective", *stability)
        self.assertEqual(self.run_with_summary(*stability, "--chi", 1).summary["mean_stability"], 1)
        self.bicomm("detect", WOMEN, "-o", "modules.tsv")
        self.assertEqual(self.run_with_summary(*stability).summary["mean_stability"], 1)

    def test_an_interrupted_search_does_not_confirm_the_objective(self) -> None:
        self.bicomm("detect", WOMEN, "-o", "modules.tsv")
        options = ("--stability", 3, "--time-limit", 1e-9)
        message = "search that checks the partition's objective"
        self.assert_refused(1, message, "roles", WOMEN, "modules.tsv", *options)

    def test_unattached_nodes_have_no_mean_stability(self) -> None:
        self.write("web.tsv", "a x 1\n")
        self.bicomm("detect", "web.tsv", "-o", "modules.tsv")
        result = self.run_with_summary("roles", *self.files, "--stability", 2)
        self.assertIsNone(result.summary["mean_stability"])
        self.assertIn("no mean stability", result.stderr)

    def test_the_consensus_corrects_a_mislabeled_node(self) -> None:
        modules = [([f"r{m}{i}" for i in range(6)], [f"c{m}{i}" for i in range(6)]) for m in "ab"]
        edges = [
            (row, column, 1) for rows, columns in modules for row in rows for column in columns
        ]
        self.write("web.tsv", tsv(edges))
        lines = [
            (side, node, "b" if node == "ra0" else node[1])
            for module in modules
            for side, nodes in zip(("row", "column"), module, strict=True)
            for node in nodes
        ]
        self.write("modules.tsv", tsv([MEMBERSHIP[0], *lines]))
        options = ("--stability", 20, "--objective", "qb", "--consensus", "consensus.tsv")
        result = self.run_with_summary("roles", *self.files, *options)
        self.assertEqual(result.summary["resample"], "edges")
        self.assertAlmostEqual(float(result.table[0]["stability"]), 1 / 24, delta=1e-9)
        expected = {frozenset(rows + columns) for rows, columns in modules}
        self.assertEqual(groups(parse_table(self.read("consensus.tsv"))), expected)

    def test_resampling_options_need_stability(self) -> None:
        for option in (
            ("--resample", "rows"),
            ("--sample-fraction", 0.5),
            ("--consensus", "c"),
            ("--algorithm", "brim"),
        ):
            self.assert_refused(2, "needs --stability", "roles", *self.files, *option)

    def test_a_node_without_a_label_needs_partial(self) -> None:
        self.write("modules.tsv", tsv(MEMBERSHIP[:-1]))
        self.assert_refused(1, '"z"', "roles", *self.files)
        self.assertEqual(self.bicomm("roles", *self.files, "--partial").table[-1]["community"], "")

    def test_one_community_has_no_normalized_modularity(self) -> None:
        self.write("modules.tsv", tsv(MEMBERSHIP).replace("7", "=bees"))
        result = self.run_with_summary("roles", *self.files, "-o", "roles.csv")
        self.assertIsNone(result.summary["normalized_modularity"])
        self.assertIn("'=bees", self.read("roles.csv"))
