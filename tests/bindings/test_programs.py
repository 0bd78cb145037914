"""The Rust, igraph and MPI programs."""

import math
import shutil
import unittest
from pathlib import Path

from clients import EXAMPLES, ROOT, WOMEN, WOMEN_BEST, command, pkg_config, run, write_web

(LIBDIR,) = pkg_config("--variable=libdir", "bicomm")


def build(compiler: str, source: str, *packages: str) -> Path:
    path = EXAMPLES / source
    program = Path(path.stem).resolve()
    flags = [*pkg_config("--cflags", "--libs", "bicomm", *packages), f"-Wl,-rpath,{LIBDIR}"]
    run(compiler, "-std=c23", "-Wall", "-Wextra", "-Werror", path, *flags, "-o", program)
    return program


def groups(lines: list[str]) -> set[frozenset[str]]:
    labels = dict(line.split("\t") for line in lines)
    return {frozenset(n for n in labels if labels[n] == label) for label in labels.values()}


class Rust(unittest.TestCase):
    SOURCE = EXAMPLES / "rust/detect.rs"

    def output(self, source: Path) -> str:
        run("rustc", "--edition=2021", "-Dwarnings", source, "-L", LIBDIR, "-o", "detect")
        return run("./detect", LD_LIBRARY_PATH=LIBDIR)

    def test_finds_the_optimum(self) -> None:
        score, *lines = self.output(self.SOURCE).splitlines()
        self.assertEqual(score, f"Q_b = {32 / 81:.9f}")
        expected = ["clover vetch bumblebee honeybee", "yarrow daisy hoverfly beetle"]
        self.assertEqual(groups(lines), {frozenset(group.split()) for group in expected})

    def test_reports_the_librarys_message(self) -> None:
        Path("negative.rs").write_text(self.SOURCE.read_text().replace("[1.0,", "[-1.0,", 1))
        with self.assertRaisesRegex(AssertionError, r"row 0, column 0\): the weight is negative"):
            self.output(Path("negative.rs"))

    @unittest.skipUnless(shutil.which("rustfmt") and shutil.which("clippy-driver"), "no linters")
    def test_lint(self) -> None:
        run("rustfmt", "--check", "--edition=2021", self.SOURCE)
        run("clippy-driver", "--edition=2021", "-Dwarnings", "--emit=metadata", self.SOURCE)


class Igraph(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.program = build("cc", "igraph/membership.c", "igraph")

    def detect(self, edges: str) -> tuple[float, list[str]]:
        ours, igraphs, *lines = run(self.program, stdin=edges).splitlines()
        score = float(ours.split("=")[1])
        self.assertAlmostEqual(score, float(igraphs.split("=")[1]), 11)
        return score, lines

    def test_southern_women_without_weights(self) -> None:
        score, _ = self.detect(WOMEN.read_text().replace(" ", "_").replace("\t1\n", "\n"))
        self.assertAlmostEqual(score, WOMEN_BEST, 11)

    def test_weights_and_duplicates_give_the_commands_result(self) -> None:
        table, summary = command("detect", write_web())
        score, lines = self.detect(write_web().read_text())
        self.assertAlmostEqual(score, summary["score"], 11)
        self.assertCountEqual(lines, map("\t".join, zip(table["node"], table["community"])))

    def test_refusals(self) -> None:
        for edges, cause in (("a b\nb c\n", "edge 1 joins two"), ("a b -1\n", "negative")):
            with self.assertRaisesRegex(AssertionError, cause):
                run(self.program, stdin=edges)


class Mpi(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.program = build("mpicc", "mpi/significance.c")

    def mpirun(self, ranks: int, *arguments: object) -> str:
        """On this machine alone, with no network but the loopback."""
        local = {"plm": "isolated", "pml": "ob1", "btl": "self,vader", "oob_tcp_if_include": "lo"}
        settings = {f"OMPI_MCA_{name}": value for name, value in local.items()}
        options = ["--allow-run-as-root", "--oversubscribe", "-n", ranks]
        return run("mpirun", *options, self.program, *arguments, **settings)

    def test_any_number_of_ranks_gives_exactly_the_commands_result(self) -> None:
        for ranks, replicates in ((1, 11), (2, 11), (3, 11), (5, 3), (2, 1)):
            _, summary = command("significance", write_web(), replicates=replicates)
            lines = self.mpirun(ranks, write_web(), replicates).splitlines()
            figures = {name: float(value) for name, value in map(str.split, lines)}
            for name in ("score", "null_mean", "null_sd", "z", "p"):
                figure = None if math.isnan(figures[name]) else figures[name]
                self.assertEqual(figure, summary[name], (ranks, replicates, name))

    def test_a_failure_ends_every_rank(self) -> None:
        with self.assertRaisesRegex(AssertionError, r"failed:\n(?s:.*)absent\.tsv"):
            self.mpirun(3, "absent.tsv", 2)


@unittest.skipUnless(shutil.which("clang-tidy-22"), "needs clang-tidy-22")
class Tidy(unittest.TestCase):
    def test_the_files_that_need_other_projects_headers(self) -> None:
        include_flags = pkg_config("--cflags-only-I", "igraph", "ompi-c", "libR")
        sources = [s for name in ("igraph", "mpi", "r/src") for s in (EXAMPLES / name).glob("*.c")]
        flags = [
            "-std=gnu23",
            f"-I{ROOT}/include",
            *(f"-isystem{flag[2:]}" for flag in include_flags),
        ]
        run("clang-tidy-22", "--quiet", *sources, "--", *flags, "-Wall", "-Wextra", "-Wconversion")
