"""The R package from its tarball: R CMD check, the testthat files, the manual and the command."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from typing import Any

from clients import EXAMPLES, JOBS, ROOT, command, manual, read_table, run, write_web
from header_coverage import check_coverage
from r_package import configure_r_environment, run_r_code

PACKAGE = EXAMPLES / "r"

EXEMPTIONS = {
    "bicomm_version": "the package has the library's version",
    "bicomm_available_threads": "R has parallel::detectCores()",
    "bicomm_algorithm_name": "an error lists the names",
    "bicomm_record_progress": "the package's callback runs on R's thread",
    "bicomm_graph_find_node": "R has match()",
    "bicomm_graph_transform": "part of bicomm_graph_import_arrays()",
    "bicomm_membership_(side_size|label_.*|match_.*)": "part of bicomm_labeling_from_membership()",
    "bicomm_sweep_copy_overlaps": "R has table(levels$level_1, levels$level_2)",
    "bicomm_optimizer_set_algorithm|bicomm_search_.*": "a call into R for each move is too slow",
}

R_JOBS = [
    *JOBS,
    ("detect", {"algorithm": "brim", "transform": "log1p", "exclude": "r1"}),
    ("significance", {"replicates": 5, "null": "vaznull", "effort": "fast"}),
    ("blockmodel", {"row_communities": 2, "column_communities": 3}),
]
R_NAMES = {"chi_min": "from", "chi_max": "to", "blockmodel": "fit_block_model"}
LEVEL_KEYS = {"from": "chi_from", "to": "chi_to", "score": "score_from"}
ONE_BASED = re.compile(r"community|side_community|level_\d+|leader|best_level")

# Prints a result as three tables, each followed by a blank line.
PRINT_RESULT = r"""
print_result <- function(result) {
  scalars <- Filter(function(x) is.atomic(x) && length(x) == 1, attributes(result))
  scores <- attr(result, "scores", exact = TRUE)
  records <- if (is.null(scores)) attr(result, "intervals") else list(score = scores)
  format_exactly <- function(x) if (is.double(x)) sprintf("%.17g", x) else x
  for (table in list(result, scalars, c(list(index = 0), records))) {
    table <- data.frame(lapply(table, format_exactly))
    write.table(table, sep = "\t", quote = FALSE, row.names = FALSE)
    cat("\n")
  }
}
"""


def setUpModule() -> None:
    """Build and check the tarball, which also installs it. Only the remote checks are off."""
    configure_r_environment()
    run(PACKAGE / "build_package.sh", ".")
    (tarball,) = Path().glob("bicomm_*.tar.gz")
    os.environ.update(
        _R_CHECK_CRAN_INCOMING_REMOTE_="false",
        _R_CHECK_SYSTEM_CLOCK_="false",
        # R's own flags, such as -march, are not the package's.
        _R_CHECK_COMPILATION_FLAGS_KNOWN_=run("R", "CMD", "config", "CFLAGS").strip(),
    )
    # It compiles the whole library, so run()'s timeout would be too short on a busy machine.
    subprocess.run(
        ["R", "CMD", "check", "--as-cran", "--no-manual", tarball], capture_output=True, check=False
    )
    os.environ["R_LIBS"] = os.path.abspath("bicomm.Rcheck")


def format_r_call(job: str, options: dict[str, Any]) -> str:
    arguments = "".join(
        f", {R_NAMES.get(name, name)} = {'TRUE' if value is True else repr(value)}"
        for name, value in options.items()
    )
    return f"print_result(bicomm::bicomm_{R_NAMES.get(job, job)}(web{arguments}))\n"


def parse_value(value: object) -> object:
    """Convert a field of R's or the command's output to a number, None or text."""
    words = {"TRUE": 1.0, "FALSE": 0.0, "NA": None, "NaN": None, "": None, "None": None}
    text = str(int(value) if isinstance(value, bool) else value)
    try:
        return words[text] if text in words else float(text)
    except ValueError:
        return text


class Package(unittest.TestCase):
    def test_the_check_reports_nothing(self) -> None:
        log = Path("bicomm.Rcheck/00check.log").read_text()
        self.assertIn("Status: OK", log, log)

    def test_the_version_is_the_library_version(self) -> None:
        version = run(os.environ["BICOMM"], "--version").split()[1]
        self.assertTrue(Path(f"bicomm_{version}.tar.gz").exists())

    def test_the_sources_compile_without_warnings(self) -> None:
        headers = run_r_code('cat(R.home("include"))')
        run(
            *run("R", "CMD", "config", "CC").split(),
            *("-std=gnu23", "-fsyntax-only", "-isystem", headers, "-I", ROOT / "include"),
            *("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"),
            *PACKAGE.glob("src/*.c"),
        )

    def test_configure_refuses_an_old_compiler(self) -> None:
        compiler = run("R", "CMD", "config", "CC").strip()
        old_versions = "-w -D__GNUC__=15 -D__clang_major__=21"
        Path("old.mk").write_text(f"CC = {compiler} {old_versions}\n")
        (tarball,) = Path().glob("bicomm_*.tar.gz")
        process = subprocess.run(
            ["R", "CMD", "INSTALL", "--library=library", tarball],
            env={**os.environ, "R_MAKEVARS_USER": os.path.abspath("old.mk")},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertNotEqual(process.returncode, 0)
        self.assertIn("needs GCC 16 or clang 22", process.stderr)

    def test_the_package_covers_the_headers(self) -> None:
        check_coverage([*PACKAGE.glob("src/*.c"), *PACKAGE.glob("R/*.R")], EXEMPTIONS)

    def test_the_testthat_files_pass(self) -> None:
        directory = Path(__file__).parent
        run_r_code(f'testthat::test_dir("{directory}", NULL, "summary", stop_on_warning = TRUE)')

    def test_the_manual_prints_what_it_states(self) -> None:
        code, expected_output = manual("r")
        code = code.replace('"examples/', f'"{EXAMPLES}/')
        self.assertEqual(run_r_code(code), expected_output)

    def assert_columns_equal(self, actual: dict[str, Any], expected: dict[str, Any]) -> None:
        """Compare the columns that R and the command share, and allow for R's 1-based labels."""
        shared_names = actual.keys() & expected.keys()
        self.assertTrue(shared_names)
        for name in shared_names:
            values = list(map(parse_value, actual[name]))
            if ONE_BASED.fullmatch(name):
                values = [value - 1 if isinstance(value, float) else value for value in values]
            self.assertEqual(values, list(map(parse_value, expected[name])), name)

    def test_each_job_equals_the_command(self) -> None:
        code = f'{PRINT_RESULT}web <- read.delim("{write_web()}", header = FALSE)\n'
        output = run_r_code(code + "".join(format_r_call(*job) for job in R_JOBS))
        tables = map(read_table, output.split("\n\n"))
        for job, options in R_JOBS:
            table, scalars, records = next(tables), next(tables), next(tables)
            with self.subTest(job=job, **options):
                expected_table, summary = command(job, write_web(), **options)
                if job == "significance":
                    table, scalars = records, {**scalars, **table}
                elif job == "sweep":
                    self.assert_columns_equal(
                        {LEVEL_KEYS.get(name, name): values for name, values in records.items()},
                        {key: [x[key] for x in summary["levels"]] for key in summary["levels"][0]},
                    )
                    labels = list(expected_table.values())
                    expected_table = dict(zip(table, labels, strict=True))
                self.assert_columns_equal(table, expected_table)
                self.assert_columns_equal(scalars, {key: [x] for key, x in summary.items()})
