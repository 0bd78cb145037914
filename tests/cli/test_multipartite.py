"""bicomm multipartite."""

from support import CommandTest, groups, tsv

LAYERS = ("--layer", "person,club,clubs.tsv", "--layer", "town,person,homes, new.tsv")


class Multipartite(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        halves = [("ann", "bob", "cat"), ("dan", "eve", "fay")]
        clubs = [(p, f"club{i}{j}") for i in (0, 1) for p in halves[i] for j in "ab"]
        homes = [(f"town{i}", p) for i in (1, 0) for p in reversed(halves[i])]
        self.write("clubs.tsv", tsv([("source", "target"), *clubs]))
        self.write("homes, new.tsv", tsv([("source", "target"), *homes]))

    def test_layers_share_nodes_by_name(self) -> None:
        for method in ("multilevel", "walktrap"):
            result = self.run_with_summary("multipartite", *LAYERS, "--method", method)
            expected = {
                frozenset({"ann", "bob", "cat", "club0a", "club0b", "town0"}),
                frozenset({"dan", "eve", "fay", "club1a", "club1b", "town1"}),
            }
            self.assertEqual(groups(result.table), expected)
            # Each layer has two equal, disconnected blocks: Q_b = 2 * (1/2 - 1/4).
            self.assertAlmostEqual(result.summary["score"], 0.5)
            self.assertEqual([layer["edges"] for layer in result.summary["layers"]], [12, 6])
            counts = [
                (m["mode"], m["communities"], m["unattached"]) for m in result.summary["modes"]
            ]
            self.assertEqual(counts, [("person", 2, 0), ("club", 2, 0), ("town", 0, 2)])
            unattached = {line["node"] for line in result.table if line["mode_unattached"] == "1"}
            self.assertEqual(unattached, {"town0", "town1"})

    def test_invalid_layers_are_refused(self) -> None:
        self.assert_refused(2, "from 1 to 8 --layer", "multipartite")
        self.assert_refused(2, "not 10", "multipartite", *LAYERS * 5)
        for spec in ("clubs.tsv", "a,clubs.tsv", ",b,clubs.tsv", "a,,clubs.tsv", "a,b,"):
            self.assert_refused(2, "ROWS,COLUMNS,FILE", "multipartite", "--layer", spec)
        self.assert_refused(2, "to itself", "multipartite", "--layer", "a,a,clubs.tsv")
        self.assert_refused(1, "absent.tsv", "multipartite", "--layer", "a,b,absent.tsv")
        self.assert_refused(2, "is an input", "multipartite", *LAYERS, "-o", "clubs.tsv")
