"""Help, version, and the refusal of bad usage."""

import os
import re

from support import ROOT, WOMEN, CommandTest


class Help(CommandTest):
    def commands(self) -> list[str]:
        names = re.findall(r"^  (\w+)  ", self.bicomm("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"detect", "score", "convert"}, set(names))
        return names

    def test_version(self) -> None:
        self.assertRegex(self.bicomm("--version").stdout, r"^bicomm \d+\.\d+\.\d+\n$")

    def test_every_command_has_help_that_fits_a_terminal(self) -> None:
        for name in self.commands():
            text = self.bicomm(name, "--help").stdout
            self.assertTrue(text.startswith(f"Usage: bicomm {name} "))
            self.assertIn(f"\nExamples:\n  bicomm {name} ", text)
            self.assertLessEqual(max(map(len, text.partition("Examples:")[0].splitlines())), 80)
            self.assertEqual(self.bicomm("help", name).stdout, text)
            self.assertEqual(self.bicomm(name, "--nonsense", "-h").stdout, text)

    def test_the_manual_has_every_option(self) -> None:
        manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
        for name in self.commands():
            listed = re.findall(r"^  (?:-\w, )?(--[\w-]+)", self.bicomm(name, "-h").stdout, re.M)
            self.assertEqual(len(listed), len(set(listed)), f"{name} repeats an option")
            self.assertEqual(set(listed) - set(re.findall(r"--[\w-]+", manual)), set(), name)

    def test_no_command(self) -> None:
        result = self.bicomm(status=2)
        self.assertEqual((result.stdout, result.stderr), ("", self.bicomm("--help").stdout))


class Usage(CommandTest):
    def test_wrong_commands_and_operands(self) -> None:
        self.assert_refused(2, "no command 'detcet'", "detcet", WOMEN)
        self.assert_refused(2, "command must come before --quiet", "--quiet", "detect", WOMEN)
        self.assert_refused(2, "needs FILE", "detect")
        self.assert_refused(2, "needs MEMBERSHIP", "score", WOMEN)
        self.assert_refused(2, "unexpected argument 'b'", "detect", WOMEN, "b")
        self.assert_refused(2, "only one input", "score", "-", "-")
        self.assert_refused(2, "score has no option --effort", "score", "a", "b", "--effort=best")

    def test_bad_options_are_refused_before_reading(self) -> None:
        open_pipe, writer = os.pipe()
        self.addCleanup(os.close, open_pipe)
        self.addCleanup(os.close, writer)
        for options, message in {
            "--colour": "no option --colour",
            "--thread 1": "no option --thread",
            "-qx": "no option -x",
            "--seed 1 --seed 2": "--seed is given twice, as '1' and as '2'",
            "-o a.tsv --output b.tsv": "--output is given twice",
            "-x": "no option -x",
            "--chi": "--chi needs a value",
            "-o --quiet": "-o needs a value",
            "--output=": "--output takes a value",
            "--binary=yes": "--binary takes no value",
            "--chi 0,5": "--chi takes a number, not '0,5'",
            "--chi nan": "--chi takes a number",
            "--chi 1e999": "--chi takes a number",
            "--resolution -1": "--resolution takes a number from 0",
            "--chi 1 --objective qb": "--chi belongs to qbg",
            "--chi 1 --resolution 2": "--resolution belongs to qb",
            "--objective qbg --resolution 2": "--resolution belongs to qb",
            "--objective newman": "qb|qbg",
            "--effort slow": "--effort takes",
            "--threads 0": "from 1 up to 1024",
            "--threads 1.5": "a whole number",
            "--seed -1": "--seed takes",
            "--seed 18446744073709551616": "--seed takes",
            "--time-limit 0": "above 0",
            "--max-communities 0": "from 1",
            "--format graphml": "--format takes",
            "--columns a": "ROW,COLUMN",
            "--columns a,,c": "ROW,COLUMN",
            "--columns a,b,c,d": "ROW,COLUMN",
            "--encoding klingon": "unknown encoding",
            "--output-format xlsx": "not xlsx",
            "-o out.mtx": "not mtx",
        }.items():
            with self.subTest(options):
                self.assert_refused(2, message, "detect", "-", *options.split(), stdin=open_pipe)
        self.assert_refused(1, "absent.tsv", "detect", "-", "--pin=absent.tsv", stdin=open_pipe)
        self.assert_refused(1, "no/out.tsv", "detect", "-", "-o", "no/out.tsv", stdin=open_pipe)

    def test_ways_to_write_an_option(self) -> None:
        self.write("-women", self.read(WOMEN))
        expected = self.bicomm("detect", WOMEN, "--chi", "-1").stdout
        self.assertNotEqual(self.bicomm("detect", WOMEN).stdout, expected)
        self.bicomm("detect", "--chi=-1", "-oout.tsv", "--effort", "DEFAULT", "--", "-women")
        self.assertEqual(self.read("out.tsv"), expected)
