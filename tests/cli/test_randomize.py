"""bicomm randomize, and a significance test against its networks."""

from collections import Counter

from support import WOMEN, CommandTest


class Randomize(CommandTest):
    def test_the_default_keeps_every_degree(self) -> None:
        observed, null = (
            [tuple(line.values())[:2] for line in self.bicomm(command, WOMEN).table]
            for command in ("convert", "randomize")
        )
        self.assertNotEqual(set(null), set(observed))
        for side in (0, 1):
            self.assertEqual(Counter(e[side] for e in null), Counter(e[side] for e in observed))

    def test_its_networks_are_the_replicates_of_the_test(self) -> None:
        options = []
        for index in range(3):
            self.bicomm("randomize", WOMEN, "--replicate", index, "-o", f"{index}.mtx")
            options += ["--null-network", f"{index}.mtx"]
        given = self.run_with_summary("significance", WOMEN, *options)
        self.assertEqual(given.table, self.bicomm("significance", WOMEN, "--replicates", 3).table)
        self.assertEqual((given.summary["null"], given.summary["p"]), ("given", 0.25))
        self.assert_refused(2, "replaces --null", "significance", WOMEN, *options, "--replicates=3")
        self.assert_refused(2, "is an input", "significance", WOMEN, *options, "--summary=0.mtx")
