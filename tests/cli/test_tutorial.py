"""Runs the tutorial's commands, and checks the output that it shows."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from support import BICOMM, ROOT, TIMEOUT_SECONDS, CommandTest


def parse_console_blocks(page: str) -> list[tuple[str, list[str]]]:
    """Each command of the console blocks, with the lines shown under it."""
    blocks = "".join(re.findall(r"^```console\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    parts = (part.splitlines() for part in re.split(r"(?m)^\$ ", blocks)[1:])
    return [(command, expected_lines) for command, *expected_lines in parts]


class Tutorial(CommandTest):
    def test_the_commands_print_what_is_shown(self) -> None:
        page = (ROOT / "docs/tutorial.md").read_text()
        shutil.copytree(ROOT / "examples/data", "examples/data")
        path = str(Path(BICOMM).parent) + os.pathsep + os.environ["PATH"]
        self.assertGreater(len(parse_console_blocks(page)), 5)
        for command, expected_lines in parse_console_blocks(page):
            process = subprocess.run(
                ["sh", "-ec", command],
                env=os.environ | {"PATH": path},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                timeout=4 * TIMEOUT_SECONDS,
            )
            self.assertEqual(process.returncode, 0, f"{command}: {process.stdout}")
            printed = [line.split() for line in process.stdout.splitlines()]
            for line in expected_lines:
                self.assertIn(line.split(), printed, command)
        # After a change to the figure, copy the new first.svg into docs.
        self.assertEqual(self.read("first.svg"), (ROOT / "docs/southern_women.svg").read_text())
