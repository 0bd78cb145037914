"""bicomm generate: the networks and their planted communities."""

from support import CommandTest, groups, parse_table


class Generate(CommandTest):
    def test_the_truth_scores_as_derived(self) -> None:
        for arguments, score in {
            "ring --cliques 20 --clique-size 3": 0.85,
            "two-cliques": 0.294484912,
            "two-cliques --links 2 --back-links 2": 0.293964620,
            "two-cliques --rows-1 1 --columns-1 4 --rows-2 8 --columns-2 2 --links 2": 0.290782048,
        }.items():
            for network in ("network.tsv", "network.mtx"):
                self.bicomm("generate", *arguments.split(), "-o", network, "--truth", "truth.csv")
                scored = self.run_with_summary("score", network, "truth.csv").summary
                self.assertAlmostEqual(scored["score"], score, delta=1e-9)

    def test_a_hierarchy_has_a_column_for_each_level(self) -> None:
        made = self.run_with_summary(
            "generate", "hierarchy", "--wiring", "matched", "--truth", "truth.tsv"
        )
        self.assertEqual(made.summary["planted_communities"], [6, 36, 216])
        self.assertEqual((made.summary["edges"], made.summary["total_weight"]), (31104, 66096))
        self.assertEqual(len(groups(parse_table(self.read("truth.tsv")), "level_1")), 36)
        column = ("--community-column", "level_0")
        scored = self.run_with_summary(
            "score", "-", "truth.tsv", *column, input=made.stdout
        ).summary
        self.assertAlmostEqual(scored["score"], 35 / 51, delta=1e-12)

    def test_planted_networks_follow_the_seed(self) -> None:
        planted = ("generate", "planted", "--edges", "2e4", "--communities", 7, "--rows", 3000)
        made = self.run_with_summary(*planted, "--threads", 1, "--truth", "truth.tsv")
        self.assertEqual(self.bicomm(*planted, "--threads", 3).stdout, made.stdout)
        self.assertNotEqual(self.bicomm(*planted, "--seed", 2).stdout, made.stdout)
        scored = self.run_with_summary("score", "-", "truth.tsv", input=made.stdout).summary
        self.assertEqual([scored[key] for key in ("edges", "rows", "communities")], [2e4, 3000, 7])

    def test_bad_requests(self) -> None:
        for arguments, words in {
            "lattice": "KIND takes ring|",
            "ring --edges 500": "--edges belongs to planted",
            "planted --clique-size 2": "no --clique-size",
            "two-cliques --links 9": "9 links do not fit",
            "planted --mixing 2": "--mixing takes",
        }.items():
            self.assert_refused(2, words, "generate", *arguments.split())
        self.assert_refused(1, "limit", "generate", "hierarchy", "--depth", 9)
