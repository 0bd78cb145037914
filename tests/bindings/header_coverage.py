"""Checks that a client uses every public function and option of the headers."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

HEADER_DIRECTORY = Path(__file__).resolve().parents[2] / "include/bicomm"

# What no client needs, and why. A client gives its own further exemptions to check_coverage().
SHARED_EXEMPTIONS = {
    "bicomm_status_name": "an error's message is more specific",
    "bicomm_cancel_if_set": "a callback for C callers",
    "bicomm_write_to_stdio": "a callback for C callers",
    "bicomm_graph_read": "bicomm_graph_import() with a shorter report",
    "bicomm_graph_read_file": "bicomm_graph_import() without options",
    "bicomm_graph_from_csr": "bicomm_graph_import_arrays() without checks",
    "bicomm_graph_from_dense": "bicomm_graph_import_arrays() without checks",
    "bicomm_graph_from_named_edges": "bicomm_graph_import_arrays() without checks",
    "bicomm_format_from_name": "part of bicomm_read_options_set()",
    "bicomm_optimizer_set_threads": "the context has the thread count",
    "bicomm_optimizer_set_start": "part of bicomm_optimizer_set_labelings()",
    "bicomm_optimizer_set_pins": "part of bicomm_optimizer_set_labelings()",
    "bicomm_node_stability": "bicomm_partition_stability() without resampling",
    "bicomm_plot_matrix": "bicomm_plot_communities() without options",
    "bicomm_plot_significance": "bicomm_plot_null_scores() without options",
    "bicomm_plot_sweep": "bicomm_plot_levels() without options",
    "bicomm_read_options.separator_text": "set through bicomm_read_options_set()",
}

_COMMENT_PATTERNS = {".py": r'(?s:""".*?""")|# .*', ".R": r"#.*"}


def _read_code(path: Path) -> str:
    pattern = _COMMENT_PATTERNS.get(path.suffix, r"(?s:/\*.*?\*/)")
    return re.sub(pattern, "", path.read_text(encoding="utf-8"))


def list_public_names() -> list[str]:
    """Return each function's name, and `struct.field` for each field of an options struct."""
    code = "".join(map(_read_code, sorted(HEADER_DIRECTORY.glob("*.h"))))
    names = re.findall(r"^BICOMM_API [^(;]*?(bicomm_\w+)\(", code, re.MULTILINE)
    for struct, body in re.findall(r"typedef struct (\w+_options) \{([^}]*)\}", code):
        fields = re.findall(r"(\w+)(?:\[\w+\])?;", body)
        names += [f"{struct}.{field}" for field in fields if field not in ("size", "reserved")]
    return names


def check_coverage(source_paths: Iterable[Path], exemptions: Mapping[str, str]) -> None:
    """Fail unless each public name occurs in the sources, outside comments, or is exempt.

    A key of `exemptions` is a regular expression for whole names, and its value is the reason. A
    key that matches no unused name fails too.
    """
    identifiers = set(re.findall(r"\w+", " ".join(map(_read_code, source_paths))))
    unused = [
        name
        for name in list_public_names()
        if not identifiers.issuperset(name.split(".")) and name not in SHARED_EXEMPTIONS
    ]
    missing = [name for name in unused if not any(re.fullmatch(key, name) for key in exemptions)]
    stale = [key for key in exemptions if not any(re.fullmatch(key, name) for name in unused)]
    if missing or stale:
        raise AssertionError(f"neither used nor exempt: {missing}; needless exemptions: {stale}")
