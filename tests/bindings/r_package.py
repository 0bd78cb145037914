"""Selects the R that the tests use, and runs R code in the current directory."""

import os
import signal
from pathlib import Path

from clients import run


def configure_r_environment() -> None:
    """Put the tests' R first on PATH, with an empty local repository in place of CRAN."""
    prefix = os.environ.get("BICOMM_R")
    if prefix is None:
        prefix = os.environ["BICOMM_BUILD"] + "-r"
        run(Path(__file__).with_name("install_r.sh"), prefix)
    Path("repository/src/contrib").mkdir(parents=True)
    Path("repository/src/contrib/PACKAGES").touch()
    repository = Path("repository").resolve().as_uri()
    Path("profile.R").write_text(f'options(repos = c(CRAN = "{repository}"))\n')
    Path("library").mkdir()
    # A background job inherits an ignored SIGINT, and R would pass that on to the interrupt test.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.pop("PKG_CONFIG_PATH", None)
    os.environ.update(
        PATH=f"{prefix}/bin{os.pathsep}{os.environ['PATH']}",
        R_PROFILE_USER=os.path.abspath("profile.R"),
        R_LIBS=os.path.abspath("library"),
        MAKEFLAGS=f"-j{os.environ.get('BICOMM_JOBS', os.cpu_count())}",
        OPENBLAS_NUM_THREADS="1",
        LC_ALL="C.UTF-8",
    )


def run_r_code(code: str) -> str:
    Path("script.R").write_text(code, encoding="utf-8")
    return run("Rscript", "script.R")
