"""Translates the public headers into bicomm/_c_api.py, the package's ctypes declarations.

Usage: generate_c_api.py bicomm.h OUTPUT DEPFILE

The headers use few constructs: anonymous enums, typedefs of scalars, structs and function pointers,
and prototypes. Any other declaration fails the build.
"""

import re
import sys
from pathlib import Path

PROLOGUE = '''"""Generated from the public headers by generate_c_api.py."""

from ctypes import *

from ._library import Function, Struct
'''

SCALAR_TYPES = {
    "void": "None",
    "char": "c_char",
    "float": "c_float",
    "double": "c_double",
    "size_t": "c_size_t",
    **{f"{base}{bits}_t": f"c_{base}{bits}" for base in ("int", "uint") for bits in (8, 32, 64)},
}


def expand_includes(path: Path, visited_paths: list[Path]) -> str:
    """Return the declarations of a header and of those it includes, in dependency order."""
    if path in visited_paths:
        return ""
    visited_paths.append(path)
    text = path.read_text(encoding="utf-8")
    text = re.sub(r"/\*.*?\*/|#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    included_names = re.findall(r"#include <bicomm/(.+)>", text)
    included = [expand_includes(path.with_name(name), visited_paths) for name in included_names]
    return "".join(included) + re.sub(r"(?m)^#.*|\bconst\b", "", text)


def translate_variable(declaration: str) -> tuple[str, str]:
    """Return the name and the ctypes expression of a field, a parameter or a typedef."""
    if match := re.fullmatch(r"([\w *]+)\(\*(\w+)\) ?\((.*)\)", declaration.strip()):
        result, name, parameters = match.groups()
        variables = [translate_variable(f"{result} result"), *translate_parameters(parameters)]
        return name, f"CFUNCTYPE({', '.join(ctype for _, ctype in variables)})"
    match = re.fullmatch(r"(?:struct )?(\w+)([ *]+)(\w+)(?:\[(\w+)\])?", declaration.strip())
    if not match:
        raise ValueError(f"unsupported declaration: {declaration}")
    base, stars, name, length = match.groups()
    ctype = SCALAR_TYPES.get(base, base)
    for _ in range(stars.count("*")):
        ctype = {"None": "c_void_p", "c_char": "c_char_p"}.get(ctype, f"POINTER({ctype})")
    return name, f"{ctype} * {length}" if length else ctype


def translate_parameters(parameters: str) -> list[tuple[str, str]]:
    """An array parameter is a pointer."""
    decayed = re.sub(r"(\w+)\[\w*\]", r"*\1", parameters)
    return [] if decayed == "void" else list(map(translate_variable, decayed.split(",")))


def format_variables(variables: list[tuple[str, str]]) -> str:
    return "[" + ", ".join(f"({name!r}, {ctype})" for name, ctype in variables) + "]"


def translate_declaration(declaration: str) -> str:
    if match := re.fullmatch(r"enum \{(.*)\}", declaration):
        return "\n".join(constant.strip() for constant in match[1].split(","))
    if match := re.fullmatch(r"typedef struct (\w+) \{(.*);\s*\} \1", declaration):
        fields = list(map(translate_variable, match[2].split(";")))
        return f"{match[1]}._fields_ = {format_variables(fields)}"
    if re.fullmatch(r"typedef struct (\w+) \1", declaration):
        return ""
    if declaration.startswith("typedef "):
        return "{} = {}".format(*translate_variable(declaration.removeprefix("typedef ")))
    if match := re.fullmatch(r"BICOMM_API ([^(]+)\((.*)\)", declaration):
        name, result = translate_variable(match[1])
        parameters = format_variables(translate_parameters(match[2].strip()))
        return f"{name} = Function({name!r}, {result}, {parameters})"
    raise ValueError(f"unsupported declaration: {declaration}")


def main() -> None:
    header_path, output_path, depfile_path = map(Path, sys.argv[1:])
    header_paths: list[Path] = []
    text = " ".join(expand_includes(header_path, header_paths).split())
    struct_names = dict.fromkeys(re.findall(r"typedef struct (\w+)", text))
    declarations = re.findall(r" ?((?:[^;{]|\{[^}]*\})+);", text)
    lines = [f"class {name}(Struct): pass" for name in struct_names]
    lines += filter(None, map(translate_declaration, declarations))
    output_path.write_text("\n".join([PROLOGUE, *lines, ""]), encoding="utf-8")
    dependencies = " ".join(path.as_posix().replace(" ", "\\ ") for path in header_paths)
    depfile_path.write_text(f"{output_path.as_posix()}: {dependencies}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
