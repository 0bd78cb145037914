"""The command line."""

import argparse
import math
import textwrap
from collections.abc import Collection
from fnmatch import fnmatch
from pathlib import Path

HELP = """\
Measures libbicomm beside its peers, and prints Markdown tables and a verdict on each target.
Programs take turns, with a new seed each round, and figures are medians. Ours run in a new
process each time. With no SECTION it runs all but bindings, which needs R, in about half an hour
and 6 GB of memory:

{sections}

  --graphs DIRECTORY    add real graphs, as .mtx or .mtx.gz; may be repeated, or name one file
  --best-known TABLE    for optima: a TSV file with the columns network, weights (as-given or
                        binary), chi and best_known, and each NETWORK.tsv in or below its directory
  --max-edges N         leave out larger graphs, or shrink those whose size is free; from 1e4
  --only PATTERN        take just the graphs with such names; may be repeated
  --skip PATTERN        leave out such graphs, features or programs; may be repeated
  --threads N           2 by default, which the targets are for
  --rounds N            how many runs each program gets on a graph (3)
  --time-budget SECONDS but fewer, if together they would take longer than this (20)
  --peer-limit SECONDS  stop a peer's run after this long (300)
  --save FILE.json      keep the measurements, beside any other sections that the file has
  --load FILE.json      show saved measurements, and take none; --only and --skip then choose
                        the graphs of the plot alone
  --plot FILE.svg       draw time against score, from the sections detect and best

Generated graphs are kept in BUILD-graphs, where BUILD is the build directory. The peers come from
conda-forge into BUILD-peers, unless BICOMM_PEERS names another environment. The section
blockmodel also runs graph-tool, if BICOMM_GRAPH_TOOL names a Python interpreter that has it.
"""


def matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def is_graph_selected(options: argparse.Namespace, name: str) -> bool:
    return matches(name, options.only or ["*"]) and not matches(name, options.skip)


def matrix_files(text: str) -> list[Path]:
    path = Path(text)
    found = sorted(path.iterdir()) if path.is_dir() else [path]
    if files := [f for f in found if f.name.endswith((".mtx", ".mtx.gz")) and f.is_file()]:
        return files
    raise argparse.ArgumentTypeError(f"no .mtx or .mtx.gz file in {text}")


def parse_options(sections: Collection[str]) -> argparse.Namespace:
    usage = "./dev bench [SECTION...] [OPTION...]"
    parser = argparse.ArgumentParser(prog="bench", usage=usage, add_help=False)
    parser.add_argument("sections", nargs="*")
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--graphs", type=matrix_files, action="extend", default=[])
    for name in ("--build", "--best-known", "--save", "--load", "--plot"):
        parser.add_argument(name, type=Path)
    for name in ("--only", "--skip"):
        parser.add_argument(name, action="append", default=[])
    for name, count in (("--threads", 2), ("--rounds", 3)):
        parser.add_argument(name, type=int, default=count)
    for name, limit in (("--max-edges", math.inf), ("--time-budget", 20), ("--peer-limit", 300)):
        parser.add_argument(name, type=float, default=limit)
    options = parser.parse_intermixed_args()

    if options.help:
        listed = textwrap.indent(textwrap.fill(" ".join(sections), 90), "  ")
        print(f"Usage: {usage}\n\n{HELP.format(sections=listed)}", end="")
        parser.exit()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"no section {', '.join(unknown)}; choose from {', '.join(sections)}")
    if len({file.name.removesuffix(".gz") for file in options.graphs}) < len(options.graphs):
        parser.error("two of the graphs have the same name")
    if options.rounds < 1 or options.max_edges < 1e4:
        parser.error("--rounds starts at 1, and --max-edges at 1e4")
    if options.load and options.save:
        parser.error("--load takes no measurements, so there is nothing to --save")
    return options
