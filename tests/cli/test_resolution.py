"""bicomm resolution."""

import math

from support import CommandTest


class Resolution(CommandTest):
    def test_equal_cliques_in_a_large_network(self) -> None:
        # They merge when (d + 2)^(1 + chi) > 2 * 4^chi.
        (line,) = self.bicomm("resolution", "--chi", 1).table
        self.assertAlmostEqual(float(line["density"]), math.sqrt(8) - 2)
        summary = self.run_with_summary("resolution", "--density", 0.25).summary
        self.assertAlmostEqual(summary["chi"], math.log(2.25 / 2) / math.log(4 / 2.25))

    def test_barber_modularity_merges_above_two_over_the_influence(self) -> None:
        (line,) = self.bicomm("resolution", "--chi", 0, "--influence", 10).table
        self.assertAlmostEqual(float(line["density"]), 0.2)

    def test_invalid_arguments_are_refused(self) -> None:
        self.assert_refused(2, "either --density or --chi", "resolution")
        self.assert_refused(2, "density", "resolution", "--density", 2)
