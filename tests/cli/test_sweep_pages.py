"""The pages on sweeps and generators show what their commands print and draw."""

import re
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from support import BICOMM, ROOT, TIMEOUT_SECONDS, WOMEN, CommandTest
from test_tutorial import parse_console_blocks


class Pages(CommandTest):
    def test_the_commands(self) -> None:
        Path("examples").symlink_to(ROOT / "examples")
        for page in ("sweep.md", "generate.md"):
            commands = parse_console_blocks((ROOT / "docs" / page).read_text())
            self.assertTrue(commands)
            for command, expected_lines in commands:
                self.assertIn(
                    "\n".join(expected_lines), self.bicomm(*shlex.split(command)[1:]).stderr
                )

    def test_the_example_that_reproduces_the_paper(self) -> None:
        page = (ROOT / "docs/modularity-density.md").read_text()
        [(_, expected_lines)] = parse_console_blocks(page)
        example = Path(BICOMM).parents[1] / "modularity_density"
        printed = subprocess.check_output([example, WOMEN], text=True, timeout=4 * TIMEOUT_SECONDS)
        self.assertEqual(printed.splitlines(), expected_lines)
        drawn = {path.name: ElementTree.parse(path).getroot() for path in Path().glob("*.svg")}
        self.assertEqual(set(drawn), set(re.findall(r"\((\w+\.svg)\)", page)))
        self.assertTrue(all(root.tag.endswith("svg") for root in drawn.values()))
