"""Compares a library's binary interface with the last release's, or stores it as the baseline.

abi.py check|renew LIBRARY, where the library has debugging information.
"""

from __future__ import annotations

import copy
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ABIDW = ["abidw", "--exported-interfaces-only", "--drop-undefined-syms", "--type-id-style", "hash"]
ABIDW += ["--no-architecture", "--no-corpus-path", "--no-elf-needed"]
ABIDW += ["--no-show-locs", "--no-parameter-names"]
# Their headers say why these have no size, and can never grow.
FIXED = {"bicomm_error", "bicomm_layer", "bicomm_node_attribute", "bicomm_read_report"}


@dataclass
class Interface:
    corpus: ET.Element  # functions and types, in libabigail's format
    constants: set[str]  # lines of "NAME VALUE"; anonymous enums leave no trace in a library

    @staticmethod
    def load(directory: Path) -> Interface:
        constants = (directory / "constants.txt").read_text().splitlines()
        return Interface(ET.parse(directory / "baseline.xml").getroot(), set(constants))

    def save(self, directory: Path) -> None:
        ET.indent(self.corpus, space="")
        (directory / "baseline.xml").write_text(ET.tostring(self.corpus, encoding="unicode") + "\n")
        (directory / "constants.txt").write_text("".join(f"{c}\n" for c in sorted(self.constants)))

    def structs(self) -> list[ET.Element]:
        return [struct for struct in self.corpus.iter("class-decl") if len(struct)]

    def versions(self) -> dict[str, str]:
        return {s.attrib["name"]: s.attrib["version"] for s in self.corpus.iter("elf-symbol")}


def evaluate_constants(include: Path, code: str) -> set[str]:
    names = sorted(set(re.findall(r"\bBICOMM_\w+", " ".join(re.findall(r"\benum\b[^}]*", code)))))
    lines = "".join(f'printf("{name} %lld\\n", (long long){name});' for name in names)
    source = f"#include <stdio.h>\n#include <bicomm/bicomm.h>\nint main(void) {{ {lines} }}"
    with tempfile.TemporaryDirectory() as directory:
        program = f"{directory}/constants"
        compiler = ["cc", f"-I{include}", "-x", "c", "-", "-o", program]
        subprocess.run(compiler, input=source, text=True, check=True)
        return set(subprocess.check_output(program, text=True).splitlines())


def extract_public_part(corpus: ET.Element, code: str) -> ET.Element:
    """The functions, and the types that they reach through structs that `code` defines.

    libabigail's own filter goes by file name, and some private headers have a public namesake.
    """
    types = {element.attrib["id"]: element for element in corpus.findall("abi-instr/*[@id]")}
    pending = corpus.findall("abi-instr/function-decl[@elf-symbol-id]")
    kept = []
    while pending:
        element = pending.pop()
        if element.tag == "class-decl" and f"struct {element.get('name')} {{" not in code:
            element[:] = []
            element.attrib.pop("size-in-bits", None)
            element.set("is-declaration-only", "yes")
        kept.append(element)
        for part in element.iter():
            for attribute in ("access", "binding", "mangled-name", "visibility"):
                part.attrib.pop(attribute, None)
            if part.get("type-id") in types:
                pending.append(types.pop(part.attrib["type-id"]))
    unit = ET.Element("abi-instr", {"address-size": "64", "path": "bicomm.h"})
    unit.extend(
        sorted(kept, key=lambda element: (element.tag, element.get("name", ""), element.get("id")))
    )
    corpus[:] = [*corpus.findall("elf-function-symbols"), unit]
    return corpus


def describe(library: Path, include: Path) -> Interface:
    headers = ["cc", "-E", "-P", f"-I{include}", f"{include}/bicomm/bicomm.h"]
    code = subprocess.check_output(headers, text=True)
    corpus = extract_public_part(ET.fromstring(subprocess.check_output([*ABIDW, library])), code)
    interface = Interface(corpus, evaluate_constants(include, code))
    if len(corpus.findall("abi-instr/function-decl")) != len(interface.versions()):
        sys.exit(f"abi: {library} lacks debugging information")
    return interface


def offset(member: ET.Element) -> int:
    return int(member.attrib["layout-offset-in-bits"])


def is_sized(struct: ET.Element) -> bool:
    return struct[0][0].get("name") == "size"


def drop_appended_fields(new: Interface, old: Interface) -> Interface:
    """What a program sees that was compiled against the old headers.

    libabigail can be told to allow appended fields, but then overlooks other changes beside them.
    """
    sizes = {s.get("name"): int(s.attrib["size-in-bits"]) for s in old.structs() if is_sized(s)}
    seen = copy.deepcopy(new)
    for struct in seen.structs():
        size = sizes.get(struct.get("name"))
        if size and any(offset(member) == size for member in struct):
            struct[:] = [member for member in struct if offset(member) < size]
            struct.set("size-in-bits", str(size))
    return seen


def abidiff(old: Interface, new: Interface) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as before, tempfile.TemporaryDirectory() as after:
        old.save(Path(before))
        drop_appended_fields(new, old).save(Path(after))
        # A renamed field is "harmless" to binaries, but not to source code.
        command = ["abidiff", "--no-default-suppression", "--no-added-syms", "--harmless"]
        command += [f"{before}/baseline.xml", f"{after}/baseline.xml"]
        process = subprocess.run(command, capture_output=True, text=True)
    if process.returncode != 0:
        yield f"abidiff found a change:\n{process.stdout}{process.stderr}"


def find_violations(old: Interface, new: Interface) -> Iterator[str]:
    yield from abidiff(old, new)
    for constant in sorted(old.constants - new.constants):
        yield f"this constant has changed or gone: {constant}"
    released = old.versions()
    for name, version in new.versions().items():
        if name not in released and version in released.values():
            yield f"{name} is not in the released {version}: give it a new node in lib/bicomm.map"
    for struct in new.structs():
        if not is_sized(struct) and struct.get("name") not in FIXED:
            yield f"{struct.get('name')} must start with its size"


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in ("check", "renew"):
        sys.exit(__doc__)
    current = describe(Path(sys.argv[2]), HERE.parents[1] / "include")
    if sys.argv[1] == "renew":
        current.save(HERE)
    baseline = Interface.load(HERE)
    if found := list(find_violations(baseline, current)):
        sys.exit("\n".join(f"abi: {violation}" for violation in found))
    print(
        f"abi: {len(baseline.versions())} functions, {len(baseline.structs())} structs and "
        f"{len(baseline.constants)} constants are as in the baseline"
    )


if __name__ == "__main__":
    main()
