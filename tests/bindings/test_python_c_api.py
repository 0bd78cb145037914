"""The generated ctypes declarations against the compiler's, and the coverage of the headers."""

import ctypes
import unittest
from pathlib import Path
from typing import Any

from bicomm import _c_api
from bicomm._library import Function
from clients import EXAMPLES, ROOT, run
from header_coverage import check_coverage, list_public_names

# The compiler describes each type in the notation of format_type().
PROLOGUE = r"""
#include <bicomm/bicomm.h>
#include <cstddef>
#include <iostream>
#include <string>
#include <type_traits>
using std::string, std::to_string;
template <class T> string name_of = "?";
template <class T> string describe();
template <class R, class... A> string signature(R (*)(A...)) {
    return describe<R>() + "(" + (string() + ... + (describe<A>() + ",")) + ")";
}
template <class T> string describe() {
    using P = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (std::is_void_v<T>) return "void";
    else if constexpr (std::is_array_v<T>)
        return describe<std::remove_extent_t<T>>() + "[" + to_string(std::extent_v<T>) + "]";
    else if constexpr (std::is_function_v<P>) return "*" + signature(T());
    else if constexpr (std::is_pointer_v<T>) return "*" + describe<P>();
    else if constexpr (std::is_same_v<T, char>) return "char";
    else if constexpr (std::is_arithmetic_v<T>)
        return (std::is_floating_point_v<T> ? "f" : std::is_signed_v<T> ? "i" : "u") +
               to_string(sizeof(T));
    else return name_of<T>;
}
"""
DECLARATIONS = {name: v for name, v in vars(_c_api).items() if name.lower().startswith("bicomm_")}
STRUCT_NAMES = [name for name, v in DECLARATIONS.items() if getattr(v, "__name__", None) == name]

PYTHON_EXEMPTIONS = {
    r"bicomm_\w+_free": "Handle derives the name from the type",
    r"bicomm_search_(allocate|draw_uniform)": "Python has its own",
    "bicomm_available_threads": "os.process_cpu_count() and joblib.cpu_count()",
    r"bicomm_partition_(label|unattached_count)": "read from the array of labels",
    "bicomm_labeling_copy_community_labels": "read from the array of labels",
    "bicomm_algorithm_name": "the error for an unknown name lists them",
    "bicomm_resampling_name": "get_constants() reads the names from the header",
    r"bicomm_\w+_options.index_base": "Python counts from 0",
    "bicomm_graph_find_node": "read from the array of names",
    r"bicomm_membership_(label_count|label_name|match_\w+)": "read through a labeling",
}
COMMAND_EXEMPTIONS = {
    r"bicomm_(search_\w+|optimizer_set_algorithm|objective_create)": "these plug in code",
    r"bicomm_(array_options\.\w+|graph_from_coo|graph_import_arrays)": "for data in memory",
    r"bicomm_(graph_transform|import_report_origins|detect_text_layout)": "for data in memory",
    r"bicomm_(sweep_from_levels|plot_options\.index_base|record_progress)": "for bindings",
    r"bicomm_\w+_options\.progress_user": "its callback needs no state",
    r"bicomm_(graph_find_node|partition_copy_labels)": "it reads nodes one at a time",
    "bicomm_sweep_score_level": "the summary has each level's score at both ends",
    "bicomm_dendrogram_cut": "bicomm dual cuts through bicomm_dual_detect",
    "bicomm_significance_from_scores": "a step of bicomm significance",
}


def format_type(ctype: Any) -> str:
    if ctype is None:
        return "void"
    if issubclass(ctype, ctypes.Structure):
        return ctype.__name__
    if issubclass(ctype, ctypes.Array):
        return f"{format_type(ctype._type_)}[{ctype._length_}]"
    if issubclass(ctype, ctypes._Pointer):
        return f"*{format_type(ctype._type_)}"
    if issubclass(ctype, ctypes._CFuncPtr):
        return format_signature(ctype._restype_, ctype._argtypes_)
    code = ctype._type_
    kind = "f" if code in "fd" else "u" if code.isupper() else "i"
    return {"c": "char", "z": "*char", "P": "*void"}.get(code, f"{kind}{ctypes.sizeof(ctype)}")


def format_signature(result_type: Any, parameter_types: Any) -> str:
    parameters = "".join(f"{format_type(ctype)}," for ctype in parameter_types)
    return f"*{format_type(result_type)}({parameters})"


def list_expressions() -> dict[str, str]:
    """Return C++ expressions, with their values according to the declarations."""
    values = {}
    for name, declaration in DECLARATIONS.items():
        if isinstance(declaration, int):
            values[name] = str(declaration)
        elif isinstance(declaration, Function):
            signature = format_signature(declaration.native.restype, declaration.native.argtypes)
            values[f"describe<decltype(&{name})>()"] = signature
        for field, ctype in getattr(declaration, "_fields_", []):
            values[f"sizeof({name})"] = str(ctypes.sizeof(declaration))
            values[f"offsetof({name}, {field})"] = str(getattr(declaration, field).offset)
            values[f"describe<decltype({name}::{field})>()"] = format_type(ctype)
    return values


class Declarations(unittest.TestCase):
    def test_structs_prototypes_and_constants_match_the_headers(self) -> None:
        expected = list_expressions()
        names = "".join(
            f'template <> string name_of<{name}> = "{name}";\n' for name in STRUCT_NAMES
        )
        prints = "".join(f"std::cout << {expression} << '\\n';\n" for expression in expected)
        Path("abi.cpp").write_text(f"{PROLOGUE}{names}int main() {{\n{prints}}}\n")
        run("c++", "-std=c++23", "abi.cpp", f"-I{ROOT}/include", "-o", "abi")
        self.assertEqual(dict(zip(expected, run("./abi").splitlines(), strict=True)), expected)

    def test_every_function_is_declared(self) -> None:
        declared = [name for name, value in DECLARATIONS.items() if isinstance(value, Function)]
        self.assertCountEqual(declared, [name for name in list_public_names() if "." not in name])


class Coverage(unittest.TestCase):
    def test_the_package_covers_the_headers(self) -> None:
        check_coverage((EXAMPLES / "python/bicomm").glob("*.py"), PYTHON_EXEMPTIONS)

    def test_the_command_covers_the_headers(self) -> None:
        check_coverage((EXAMPLES / "cli").rglob("*.c"), COMMAND_EXEMPTIONS)

    def test_an_unused_name_and_a_needless_exemption_fail(self) -> None:
        source = Path("client.py")
        source.write_text("bicomm_score()  # bicomm_detect()\n")
        with self.assertRaisesRegex(
            AssertionError, r"'bicomm_detect'.*exemptions: \['bicomm_score'"
        ):
            check_coverage([source], {"bicomm_score": "used"})
