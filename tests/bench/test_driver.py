"""Keeps the benchmarks' C driver working. Meson names it in the variable DRIVER."""

import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

WOMEN = Path(__file__).resolve().parents[2] / "examples/data/southern_women.tsv"
WOMEN_BEST = 2737 / 7921


def run_driver(job: str, *settings: str, graph: Path = WOMEN) -> Any:
    words = [os.environ["DRIVER"], job, str(graph), *settings]
    return json.loads(subprocess.check_output(words, stderr=subprocess.PIPE))


class Driver(unittest.TestCase):
    def test_every_job_runs(self) -> None:
        for job in [
            "read",
            "build",
            "score",
            "detect",
            "sweep",
            "dual",
            "walktrap",
            "significance",
            "plot",
        ]:
            with self.subTest(job):
                figures = run_driver(job, "replicates=2", "repeats=2")
                self.assertEqual((figures["edges"], figures["nodes"]), (89, 32))

    def test_plugins_are_the_built_in_objectives(self) -> None:
        density = run_driver("score", "chi=1.7")["score"]
        for plugin in ("plugin=term", "plugin=safe", "plugin=full"):
            with self.subTest(plugin):
                best = run_driver("detect", "effort=default", plugin)["score"]
                self.assertAlmostEqual(best, WOMEN_BEST, places=12)
                self.assertAlmostEqual(run_driver("score", "chi=1.7", plugin)["score"], density, 12)

    def test_the_serial_hook_sees_loops_and_keeps_the_partition(self) -> None:
        draw = random.Random(1).randrange
        with tempfile.TemporaryDirectory() as directory:
            graph, plain, hooked = (
                Path(directory, name) for name in ("graph.tsv", "plain", "hooked")
            )
            graph.write_text("".join(f"r{draw(9000)}\tc{draw(9000)}\n" for _ in range(40000)))
            nodes = run_driver("detect", f"labels={plain}", graph=graph)["nodes"]
            figures = run_driver("detect", f"labels={hooked}", "serial=1", graph=graph)
            self.assertGreater(figures["loops"], 0)
            self.assertEqual(plain.stat().st_size, 4 * nodes)
            self.assertEqual(hooked.read_bytes(), plain.read_bytes())

    def test_a_mistyped_setting_is_refused(self) -> None:
        for setting in ("efort=fast", "effort=quick", "chi=one", "chi", "repeats=0"):
            with self.subTest(setting), self.assertRaises(subprocess.CalledProcessError):
                run_driver("detect", setting)
