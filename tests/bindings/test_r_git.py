"""The R package from a git URL. It runs on request: ./dev bindings r_git."""

import unittest

from clients import ROOT, WOMEN, WOMEN_BEST
from r_package import configure_r_environment, run_r_code


class GitInstallation(unittest.TestCase):
    def test_remotes_installs_the_last_commit(self) -> None:
        configure_r_environment()
        run_r_code(f'remotes::install_git("{ROOT.as_uri()}", subdir = "examples/r", quiet = TRUE)')
        output = run_r_code(
            f'found <- bicomm::bicomm_detect(bicomm::bicomm_read_graph("{WOMEN}"))\n'
            'cat(format(attr(found, "score"), digits = 17))'
        )
        self.assertAlmostEqual(float(output), WOMEN_BEST, places=12)
