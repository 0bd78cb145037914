"""The formats of results, and bicomm convert."""

import csv
import io
from xml.etree import ElementTree

from support import WOMEN, WOMEN_BEST, CommandTest, tsv

NAMES = ['<b>&"', "=1+1", "蜂, 蝶", "@home"]
EDGES = tsv((name, f"c{i}", i + 0.5) for i, name in enumerate(NAMES))
GRAPHML = "{http://graphml.graphdrawing.org/xmlns}"


class Formats(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("web.tsv", EDGES)

    def read_column(self, name: str, heading: str) -> list[str]:
        return [line[heading] for line in csv.DictReader(io.StringIO(self.read(name)))]

    def test_tsv_has_exact_names(self) -> None:
        table = self.bicomm("detect", "web.tsv").table
        self.assertEqual([line["node"] for line in table[:4]], NAMES)

    def test_csv_has_no_formulas(self) -> None:
        safe = ['<b>&"', "'=1+1", "蜂, 蝶", "'@home"]
        self.bicomm("detect", "web.tsv", "-o", "out.CSV")
        self.assertEqual(self.read_column("out.CSV", "node")[:4], safe)
        self.assertEqual(
            self.run_with_summary("score", "web.tsv", "out.CSV").summary["communities"], 4
        )

        lines = [("row", name, name) for name in NAMES]
        lines += [("column", f"c{i}", name) for i, name in enumerate(NAMES)]
        self.write("given.tsv", tsv([("side", "node", "community"), *lines]))
        self.bicomm("score", "web.tsv", "given.tsv", "-o", "scores.csv")
        self.assertEqual(self.read_column("scores.csv", "community"), safe)

    def test_the_option_overrides_the_extension(self) -> None:
        self.bicomm("detect", "web.tsv", "-o", "out.csv", "--output-format", "tsv")
        self.assertTrue(self.read("out.csv").startswith("side\tnode\tcommunity\t"))
        piped = self.bicomm("detect", "web.tsv", "--output-format", "csv").stdout
        self.assertEqual(
            next(csv.reader(io.StringIO(piped))),
            ["side", "node", "community", "unattached", "contribution"],
        )

    def test_a_name_with_an_apostrophe_round_trips(self) -> None:
        self.write("odd.tsv", tsv([("'=a", "x"), ("b", "y")]))
        self.bicomm("detect", "odd.tsv", "-o", "modules.csv")
        self.bicomm("roles", "odd.tsv", "modules.csv", "-o", "roles.csv")
        self.assertEqual(
            self.run_with_summary("score", "odd.tsv", "roles.csv").summary["communities"], 2
        )

    def test_text_never_takes_another_format_s_extension(self) -> None:
        self.assert_refused(2, "not xlsx", "detect", "web.tsv", "-o", "out.xlsx")
        self.assert_refused(2, "not gz", "convert", "web.tsv", "-o", "out.mtx.gz")
        self.assert_refused(2, "--truth writes", "generate", "ring", "--truth", "out.mtx")
        self.assert_refused(2, "--links writes", "dual", "web.tsv", "--links", "out.graphml")
        self.assert_refused(2, "--overlap writes", "dual", "web.tsv", "--overlap", "out.json")
        self.assert_refused(2, "--overlaps writes", "sweep", "web.tsv", "--overlaps", "out.mtx")

    def test_graphml(self) -> None:
        for command, has_communities in (("detect", True), ("convert", False)):
            self.bicomm(command, "web.tsv", "-o", "out.graphml")
            root = ElementTree.parse("out.graphml").getroot()
            self.assertEqual(len(list(root.iter(GRAPHML + "edge"))), 4)
            self.assertLessEqual(set(NAMES), {data.text for data in root.iter(GRAPHML + "data")})
            keys = {key.get("attr.name") for key in root.iter(GRAPHML + "key")}
            self.assertEqual("community" in keys, has_communities)

    def test_convert_loses_nothing_on_a_round_trip(self) -> None:
        write = ("--write-row-names", "rows.txt", "--write-column-names", "columns.txt")
        self.bicomm("convert", "web.tsv", "-o", "web.mtx", *write)
        self.assertTrue(self.read("web.mtx").startswith("%%MatrixMarket"))
        names = ("--row-names", "rows.txt", "--column-names", "columns.txt")
        self.assertEqual(self.bicomm("convert", "web.mtx", *names).stdout.partition("\n")[2], EDGES)

    def test_converted_files_have_the_same_communities(self) -> None:
        for name in ("out.tsv", "out.mtx"):
            self.bicomm("convert", WOMEN, "-o", name)
            self.assertAlmostEqual(
                self.run_with_summary("detect", name).summary["score"], WOMEN_BEST
            )
        self.assert_refused(2, "not csv", "convert", WOMEN, "-o", "out.csv")
