"""The options that reach the readers. The readers' own suites cover the formats."""

import gzip
import os

from support import ROOT, WOMEN, CommandTest, parse_table, tsv

MATRIX = "%%MatrixMarket matrix coordinate real general\n2 3 2\n1 1 2\n2 3 0.5\n"


class Reading(CommandTest):
    def read_sizes(self, text: str, *options: object) -> list[float]:
        summary = self.run_with_summary("detect", "-", *options, input=text).summary
        return [summary[key] for key in ("rows", "columns", "edges", "total_weight")]

    def read_nodes(self, *arguments: object) -> list[str]:
        return [line["node"] for line in self.bicomm("detect", *arguments).table]

    def test_standard_input_reads_like_a_file(self) -> None:
        piped = self.bicomm("detect", "-", input=self.read(WOMEN))
        self.assertEqual(piped.stdout, self.bicomm("detect", WOMEN).stdout)
        self.assertIn("standard input", piped.stderr)

    def test_options_determine_how_a_file_is_read(self) -> None:
        square = "1 2 3\n4 5 6\n"
        self.assertEqual(self.read_sizes(square, "--format", "edges"), [2, 2, 2, 9])
        self.assertEqual(self.read_sizes(square, "--format", "table"), [2, 3, 6, 21])
        self.assertEqual(
            self.read_sizes(square, "--format=table", "--row-labels=yes"), [2, 2, 4, 16]
        )
        self.assertEqual(self.read_sizes(square, "--columns", "2,3,1"), [2, 2, 2, 5])
        self.assertEqual(self.read_sizes(square, "--skip", 1), [1, 1, 1, 6])
        self.assertEqual(self.read_sizes("a,x\nb,y\n", "--header", "yes"), [1, 1, 1, 1])
        self.assertEqual(self.read_sizes("from,to\nb,y\n", "--header", "no"), [2, 2, 2, 2])
        self.assertEqual(self.read_sizes("a,b:x\na,c:x\n", "--separator", ":"), [2, 1, 2, 2])
        self.assertEqual(self.read_sizes("a,b\tx\na,c\tx\n", "--separator", "tab"), [2, 1, 2, 2])
        self.assertEqual(self.read_sizes("a;x;1,500\n", "--decimal", "comma"), [1, 1, 1, 1.5])
        self.assertEqual(self.read_sizes("a \tx\na\ty\n", "--trim", "yes"), [1, 2, 2, 2])
        self.assertEqual(self.read_sizes("a \tx\na\ty\n", "--trim", "no"), [2, 2, 2, 2])
        ratings = "user,item,rating,timestamp\nu,i,4,99\nv,i,2,98\n"
        self.assertEqual(self.read_sizes(ratings, "--columns", "item,user,rating"), [1, 2, 2, 6])

    def test_names(self) -> None:
        self.write("web.mtx", MATRIX)
        self.assertEqual(self.read_nodes("web.mtx"), list("12123"))
        self.write("genes", "a\nb\n")
        self.write("cells", "x\ny\nz\n")
        named = self.read_nodes("web.mtx", "--row-names", "genes", "--column-names", "cells")
        self.assertEqual(named, list("abxyz"))

    def test_options_select_and_merge_nodes(self) -> None:
        table = "zone,plant,x,x,y,depth\nA,a,1,2,NA,-3\nB,b,0,0,4,-5\nB,c,0,0,8,-1\n"
        options = ["--label-column", "plant", "--duplicate-names", "sum", "--missing", "skip"]
        options += ["--exclude", "depth", "--exclude", "c"]
        self.assertEqual(self.read_sizes(table, *options), [2, 2, 2, 7])
        self.assertEqual(
            self.read_sizes(table, *options, "--transform=row-proportions"), [2, 2, 2, 2]
        )
        self.assertEqual(self.read_sizes("a,x\nx,b\n", "--sides", "infer"), [2, 1, 2, 2])
        self.assertEqual(self.read_sizes("a<>x\nb<>x\n", "--separator", "<>"), [2, 1, 2, 2])
        self.assertEqual(
            self.read_sizes(",x,y\na,1,0\nSum,1,0\n", "--totals", "keep"), [2, 2, 2, 2]
        )
        self.assert_refused(2, "log1p", "detect", WOMEN, "--transform", "log")

    def test_the_summary_reports_what_was_merged(self) -> None:
        result = self.run_with_summary("detect", "-", input="a,x\na,x\nb,y\n")
        notes = result.summary["read_notes"]
        counts = {key: note["count"] for key, note in notes.items()}
        self.assertEqual(counts, {"repeated_edges": 1, "dominant_nodes": 2})
        self.assertIn('row "a" has 67%', notes["dominant_nodes"]["message"])
        self.assertIn(notes["repeated_edges"]["message"], result.stderr)

    def test_gzip(self) -> None:
        compressed = gzip.compress(self.read(WOMEN).encode("utf-16"))
        name = self.write("-women; $(x).tsv.GZ", compressed)
        self.assertEqual(
            self.read_nodes("./" + name, "--encoding", "utf-16"), self.read_nodes(WOMEN)
        )
        self.write("truncated.gz", gzip.compress(self.read(WOMEN).encode())[:-4])
        self.assert_refused(1, "damaged or truncated", "detect", "truncated.gz")
        self.assert_refused(1, "cannot run gzip", "detect", "truncated.gz", env={"PATH": "."})

    def test_10x_directory(self) -> None:
        os.mkdir("sample")
        self.write("sample/matrix.mtx.gz", gzip.compress(MATRIX.encode()))
        self.write("sample/barcodes.tsv", "AA-1\nCC-1\nGG-1\n")
        self.assert_refused(1, "features.tsv", "detect", "sample")
        self.write("sample/features.tsv.gz", gzip.compress(b"G1\tTBCE\nG2\tTBCE\n"))
        self.assertEqual(self.read_nodes("sample"), ["TBCE", "TBCE #2", "AA-1", "CC-1", "GG-1"])
        self.assertEqual(
            self.read_nodes("sample", "--duplicate-names", "sum")[:2], ["TBCE", "AA-1"]
        )
        self.assertEqual(self.read_nodes("sample", "--format", "mtx")[:2], ["G1", "G2"])
        self.assert_refused(2, "is an input", "detect", "sample", "-o", "sample/barcodes.tsv")

    def test_10x_features_of_other_types_are_reported(self) -> None:
        notes = self.run_with_summary("detect", ROOT / "tests/io/10x").summary["read_notes"]
        self.assertIn('1 ("CD3")', notes["other_features"]["message"])

    def test_files_of_version_1_0_give_their_scores(self) -> None:
        directory = ROOT / "tests/io/released"
        cases = parse_table((directory / "expected.tsv").read_text("utf-8"))
        self.assertEqual(len(cases), 5)
        for case in cases:
            words = case["score_arguments"].split()
            arguments = [directory / word if "." in word else word for word in words]
            score = self.run_with_summary("score", *arguments).summary["score"]
            self.assertAlmostEqual(score, float(case["score"]), places=14)

    def test_limits(self) -> None:
        self.assertEqual(self.read_sizes(MATRIX, "--max-nodes", 5), [2, 3, 2, 2.5])
        self.assert_refused(1, "max-nodes", "detect", "-", "--max-nodes", 4, input=MATRIX)
        long_line = "a" * 100_000 + "\tb\n"
        self.assert_refused(1, "max-line", "detect", "-", "--max-line", 100, input=long_line)

    def test_encodings(self) -> None:
        text = "Zoë\tcafé\t1\nRené\tthé\t1\n"
        for encoding in ("latin1", "utf-16", "cp1252"):
            self.write("web.tsv", text.encode(encoding))
            actual = self.read_nodes("web.tsv", "--encoding", encoding)
            self.assertEqual(actual, ["Zoë", "René", "café", "thé"])
        self.assert_refused(1, "encoding", "detect", "web.tsv")

        # What detect writes is UTF-8 whatever it read.
        table = self.bicomm("detect", "web.tsv", "--encoding", "latin1").stdout
        score = ("score", "web.tsv", "-", "--encoding", "latin1")
        self.bicomm(*score, input=table)
        self.bicomm(*score, "--membership-encoding", "utf-16", input=table.encode("utf-16"))

    def test_characters_that_straddle_blocks(self) -> None:
        rows = [f"蜂蝶蛾{i}" for i in range(20000)]
        self.write("web.tsv", tsv((row, "花", 1) for row in rows).encode("shift_jis"))
        actual = self.read_nodes("web.tsv", "--encoding", "shift_jis", "--effort", "fast")
        self.assertTrue(actual == [*rows, "花"])

    def test_text_that_is_not_in_its_encoding(self) -> None:
        self.assert_refused(1, "byte 3", "detect", "-", "--encoding=ascii", input=b"a\t\xe9\n")
        truncated = "a\tb\n".encode("utf-16")[:-1]
        self.assert_refused(
            1, "not valid utf-16", "detect", "-", "--encoding=utf-16", input=truncated
        )

    def test_bad_input_names_its_cause(self) -> None:
        self.assert_refused(1, "absent.tsv: No such file", "detect", "absent.tsv")
        self.assert_refused(1, "directory", "detect", ".")
        self.assert_refused(1, "standard input", "detect", "-", input="")
        self.write("web.tsv", "a\tx\t1\nb\ty\t-2\n")
        self.assert_refused(1, "negative", "detect", "web.tsv")

    def test_any_file_name_gives_valid_json(self) -> None:
        name = 'a"b\\c\n\x01é蜂🐝'
        self.write(name, MATRIX)
        self.assertEqual(self.run_with_summary("detect", name).summary["input"], name)
        broken = self.write(os.fsdecode(b"caf\xe9 \xed\xa0\x80 \xc0\xaf\xff"), MATRIX)
        actual = self.run_with_summary("detect", broken).summary["input"]
        self.assertEqual(actual, "caf? ??? ???".replace("?", "\ufffd"))
