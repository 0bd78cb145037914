"""The installed Python package is self-contained."""

import os
import sys
import unittest
from importlib import metadata
from pathlib import Path

import bicomm
from clients import WOMEN, WOMEN_BEST, command, run


class Installation(unittest.TestCase):
    def test_the_package_is_typed_and_has_the_library_version(self) -> None:
        directory = Path(bicomm.__file__).parent
        self.assertIn(Path(sys.prefix), directory.parents)
        self.assertTrue((directory / "py.typed").exists())
        self.assertEqual(bicomm.__version__, metadata.version("bicomm"))

    def test_only_the_package_and_the_command_are_installed(self) -> None:
        names = {
            path.parts[0] if path.parts[0] != ".." else path.name
            for path in metadata.files("bicomm")
        }
        self.assertEqual(names, {"bicomm", f"bicomm-{bicomm.__version__}.dist-info"})

    def test_the_package_and_the_command_find_the_optimum(self) -> None:
        self.assertIn(Path(sys.prefix), Path(os.environ["BICOMM"]).parents)
        self.assertAlmostEqual(bicomm.detect(WOMEN).score, WOMEN_BEST, 14)
        self.assertAlmostEqual(command("detect", WOMEN)[1]["score"], WOMEN_BEST, 14)

    def test_arrays_need_only_numpy(self) -> None:
        modules = ["pandas", "scipy", "networkx", "narwhals", "sklearn"]
        code = (
            f"import sys; sys.modules.update(dict.fromkeys({modules}))\n"
            "import bicomm; print(bicomm.detect(bicomm.from_edges([1, 2], ['a', 'b'])).score)"
        )
        self.assertEqual(run(sys.executable, "-c", code), "0.5\n")

    def test_a_missing_library_is_named(self) -> None:
        with self.assertRaisesRegex(AssertionError, "ImportError: .*absent.so.*BICOMM_LIBRARY"):
            run(sys.executable, "-c", "import bicomm", BICOMM_LIBRARY="./absent.so")
