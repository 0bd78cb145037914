"""Installs the project, moves the installed tree, and uses it as other projects would."""

import itertools
import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WOMEN = ROOT / "examples/data/southern_women.tsv"
WOMEN_RESULT = f"Q_b = {2737 / 7921:.9f} with 4 communities\n"
HAS_SHARED = os.environ["BICOMM_LIBRARIES"] != "static"
HAS_STATIC = os.environ["BICOMM_LIBRARIES"] != "shared"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic"]
if os.environ["BICOMM_WERROR"] == "true":
    WARNINGS.append("-Werror")
COMPILERS = {
    ".c": [*shlex.split(os.environ["CC"]), "-std=c23", *WARNINGS],
    ".cpp": [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++23", *WARNINGS],
}
# The oldest standards in which the public headers are valid.
HEADER_STANDARDS = {".c": "-std=c99", ".cpp": "-std=c++17"}

# What a library must leave to its host: ending the process, the standard streams, global state,
# and allocating behind its hooks.
FORBIDDEN = re.compile(
    r"_*(exit|Exit|quick_exit|abort|assert_fail|raise|signal|sigaction|v?(err|warn)x?|error"
    r"|stdin|stdout|stderr|v?printf|puts|putchar|perror"
    r"|s?rand|s?random|[dlms]rand48|setlocale|strtok|qsort)(_chk)?"
)

work_directory = tempfile.TemporaryDirectory()
WORK = Path(work_directory.name)
PREFIX = WORK / "moved"


def run(*command: object, **variables: object) -> str:
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    process = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=environment, cwd=WORK
    )
    if process.returncode != 0:
        raise AssertionError(f"{command} failed:\n{process.stdout}{process.stderr}")
    return process.stdout


def setUpModule() -> None:
    os.environ.pop("LD_LIBRARY_PATH", None)  # Meson points it at the library in the build directory
    staged = WORK / "staged"
    build = os.environ["BICOMM_BUILD_ROOT"]
    run("meson", "install", "--no-rebuild", "-C", build, DESTDIR=staged)
    shutil.move(os.path.commonpath([p for p in staged.rglob("*") if p.is_file()]), PREFIX)


def tearDownModule() -> None:
    work_directory.cleanup()


def find_installed(name: str) -> Path:
    (path,) = (path for path in PREFIX.rglob(name) if path.is_file())
    return path


def pkg_config(*options: str) -> list[str]:
    path = find_installed("bicomm.pc").parent
    return shlex.split(run("pkg-config", *options, "bicomm", PKG_CONFIG_PATH=path))


def build(source: Path, static: bool = not HAS_SHARED) -> Path:
    """Only a program that was linked to the shared library is told where that is."""
    (libdir,) = pkg_config("--variable=libdir")
    if static:
        flags = pkg_config("--cflags", "--libs", "--static")
        flags[flags.index("-lbicomm")] = f"{libdir}/libbicomm.a"
    else:
        flags = [*pkg_config("--cflags", "--libs"), f"-Wl,-rpath,{libdir}"]
    program = WORK / f"{source.stem}-{'static' if static else 'shared'}"
    run(*COMPILERS[source.suffix], source, *flags, "-o", program)
    return program


def compute_best_potts_score(matrix: list[list[int]], gamma: float) -> float:
    """Tries every grouping of the rows. Each column then takes its best group, or stays alone."""
    rows = range(len(matrix))
    return max(
        sum(
            max(0, *(sum(column[i] - gamma for i in rows if labels[i] == group) for group in rows))
            for column in zip(*matrix)
        )
        for labels in itertools.product(rows, repeat=len(matrix))
    )


class Examples(unittest.TestCase):
    def build_variants(self, name: str) -> list[Path]:
        kinds = [False] * HAS_SHARED + [True] * HAS_STATIC
        return [build(ROOT / "examples" / name, static) for static in kinds]

    def test_minimal(self) -> None:
        for program in self.build_variants("minimal.c"):
            self.assertEqual(run(program, WOMEN), WOMEN_RESULT)
            with self.assertRaisesRegex(AssertionError, r"failed:\n.*absent\.tsv"):
                run(program, "absent.tsv")

    def test_cpp(self) -> None:
        for program in self.build_variants("pollinators.cpp"):
            score, *lines = run(program).splitlines()
            self.assertEqual(score, f"Q_b = {32 / 81:.9f}")
            first = {line.split("\t")[0] for line in lines if line.endswith("\t0")}
            self.assertEqual(first, {"clover", "vetch", "bumblebee", "honeybee"})
            self.assertEqual(sum(line.endswith("\t1") for line in lines), 4)

    def test_brim(self) -> None:
        for program in self.build_variants("brim.c"):
            self.assertEqual(run(program, WOMEN, 4), WOMEN_RESULT.replace("\n", ", p = 0.05\n"))

    def test_potts(self) -> None:
        matrix = [[3, 1, 0, 0, 1], [2, 2, 1, 0, 0], [0, 1, 2, 1, 0], [0, 0, 1, 3, 1]]
        (WORK / "web.tsv").write_text("".join("\t".join(map(str, row)) + "\n" for row in matrix))
        for program, gamma in itertools.product(self.build_variants("potts.c"), (0.125, 0.75, 1.5)):
            expected = f"Potts score = {compute_best_potts_score(matrix, gamma):.9f} "
            self.assertIn(expected, run(program, "web.tsv", gamma))

    @unittest.skipUnless(shutil.which("cmake"), "needs CMake")
    def test_cmake(self) -> None:
        package = find_installed("bicomm-config.cmake").parent
        project = Path(__file__).parent / "cmake"
        settings = [f"-Dbicomm_DIR={package}", f"-DSOURCE={ROOT}/examples/minimal.c"]
        run("cmake", "-G", "Ninja", "-S", project, "-B", "cmake", *settings)
        run("cmake", "--build", "cmake")
        for name in ["consumer"] + ["consumer_static"] * HAS_STATIC:
            self.assertEqual(run(WORK / "cmake" / name, WOMEN), WOMEN_RESULT)

    @unittest.skipUnless(shutil.which("cmake"), "needs CMake")
    def test_cmake_checks_the_version_range_and_the_pointer_size(self) -> None:
        (version,) = pkg_config("--modversion")
        pointer_size = struct.calcsize("P")
        for index, (request, size, is_accepted) in enumerate(
            [
                ("1.0", pointer_size, True),
                ("1.0", 12 - pointer_size, False),
                ("1.999", pointer_size, False),
                ("0.9", pointer_size, False),
                ("0.9...<2", pointer_size, True),
                (f"0.9...{version}", pointer_size, True),
                (f"0.9...<{version}", pointer_size, False),
            ]
        ):
            command = ["cmake", "-G", "Ninja", "-S", Path(__file__).parent / "cmake_version"]
            command += ["-B", f"request-{index}", f"-DREQUEST={request}", f"-DPOINTER_SIZE={size}"]
            command += [f"-DPACKAGE_DIRECTORY={find_installed('bicomm-config.cmake').parent}"]
            with self.subTest(request=request, size=size):
                if is_accepted:
                    run(*command)
                else:
                    self.assertRaisesRegex(AssertionError, "not accepted", run, *command)


class Installation(unittest.TestCase):
    def test_the_command_runs_from_a_moved_prefix(self) -> None:
        (version,) = pkg_config("--modversion")
        self.assertEqual(run(find_installed("bicomm"), "--version"), f"bicomm {version}\n")
        self.assertEqual(len(run(find_installed("bicomm"), "detect", WOMEN).splitlines()), 33)

    @unittest.skipUnless(shutil.which("mandoc"), "needs mandoc")
    def test_the_manual_page_is_clean_and_has_all_of_the_help(self) -> None:
        self.assertEqual(run("mandoc", "-Tlint", find_installed("bicomm.1")), "")
        rendered = run("mandoc", "-Tascii", "-Owidth=1000", find_installed("bicomm.1"))
        page = " ".join(re.sub(r".\x08", "", rendered).split())
        commands = re.findall(r"^  (\S+)", run(find_installed("bicomm"), "--help"), re.MULTILINE)
        self.assertIn("detect", commands)
        for command in commands:
            for line in run(find_installed("bicomm"), command, "--help").splitlines():
                words = " ".join(line.removeprefix("Usage:").rstrip(":").split())
                self.assertTrue(words in page, f"the page lacks: {words}")

    def test_each_header_is_in_the_umbrella_and_compiles_alone_as_c99_and_cpp17(self) -> None:
        umbrella = find_installed("bicomm.h")
        headers = sorted(umbrella.parent.glob("*.h"))
        for header in set(headers) - {umbrella}:
            self.assertIn(f"#include <bicomm/{header.name}>", umbrella.read_text())
        for suffix, compiler in COMPILERS.items():
            sources = [WORK / (header.stem + suffix) for header in headers]
            for header, source in zip(headers, sources):
                source.write_text(f"#include <bicomm/{header.name}>\n")
            run(
                *compiler,
                HEADER_STANDARDS[suffix],
                "-pedantic-errors",
                "-fsyntax-only",
                *pkg_config("--cflags"),
                *sources,
            )


@unittest.skipUnless(HAS_SHARED and sys.platform == "linux", "needs an ELF shared library")
class Symbols(unittest.TestCase):
    def list_symbols(self, which: str) -> set[str]:
        lines = run("nm", "--dynamic", which, find_installed("libbicomm.so")).splitlines()
        return {line.split()[-1] for line in lines if " A " not in line}  # A: a version's name

    def test_the_exports_are_the_declared_functions(self) -> None:
        text = "".join(path.read_text() for path in find_installed("bicomm.h").parent.glob("*.h"))
        code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        declared = set(re.findall(r"\b(bicomm_\w+)\(", code))
        self.assertIn("bicomm_detect", declared)
        exported = self.list_symbols("--defined-only")
        self.assertEqual({symbol.partition("@@BICOMM_")[0] for symbol in exported}, declared)
        self.assertEqual(exported & declared, set(), "these have no version")

    def test_the_soname_has_the_major_version(self) -> None:
        major = pkg_config("--modversion")[0].split(".")[0]
        headers = run("objdump", "-p", find_installed("libbicomm.so"))
        self.assertEqual(re.findall(r"SONAME\s+(\S+)", headers), [f"libbicomm.so.{major}"])

    def test_nothing_exits_prints_or_uses_global_state(self) -> None:
        imported = {symbol.partition("@")[0] for symbol in self.list_symbols("--undefined-only")}
        self.assertIn("free", imported)
        self.assertEqual(set(filter(FORBIDDEN.fullmatch, imported)), set())

    def test_only_the_c_library_is_needed(self) -> None:
        for name in ("libbicomm.so", "bicomm"):
            loaded = re.findall(r"^\s*(lib[^.]+)", run("ldd", find_installed(name)), re.MULTILINE)
            # Before glibc 2.34, threads were a library of their own.
            self.assertEqual(set(loaded) - {"libm", "libpthread"}, {"libc"})


if __name__ == "__main__":
    unittest.main()
