"""--plot: the figures are read back as XML, and compared with the tables beside them."""

import re
from pathlib import Path
from xml.etree import ElementTree

from support import WOMEN, CommandTest, groups, random_edges, tsv

PLOT = ("--plot", "plot.svg")


def find_elements(tag: str) -> list[ElementTree.Element]:
    return list(ElementTree.parse("plot.svg").iter("{http://www.w3.org/2000/svg}" + tag))


def get_texts() -> list[str]:
    return [element.text or "" for element in find_elements("text")]


def get_cells() -> dict[tuple[int, int], ElementTree.Element]:
    """The path that draws each (row, column) of a matrix."""
    return {
        (int(y), int(x) + step): path
        for path in find_elements("path")
        if "stroke-opacity" in path.attrib
        for x, y, run in re.findall(r"M(\d+) (\d+)h(\d+)", path.attrib["d"])
        for step in range(int(run))
    }


class Plots(CommandTest):
    def test_the_matrix_shows_each_edge_between_its_labels(self) -> None:
        weights = {(row, column): w for row, column, w in random_edges(25, 120)}
        self.write("web.tsv", tsv((*edge, weight) for edge, weight in weights.items()))
        self.bicomm("detect", "web.tsv", "-o", "modules.tsv", *PLOT)
        drawn_by_detect = self.read("plot.svg")
        nodes = self.bicomm("roles", "web.tsv", "modules.tsv", *PLOT).table
        self.assertEqual(self.read("plot.svg"), drawn_by_detect)

        position = {line["node"]: int(line["position"]) - 1 for line in nodes}
        community = {line["node"]: line["community"] for line in nodes}
        for side in "rc":
            ordered = sorted(
                (node for node in position if node[0] == side), key=position.__getitem__
            )
            self.assertEqual([t for t in get_texts() if t in position and t[0] == side], ordered)
        drawn = get_cells()
        self.assertEqual(set(drawn), {(position[row], position[column]) for row, column in weights})
        shades = []
        for (row, column), weight in weights.items():
            style = drawn[position[row], position[column]].attrib
            is_gray = len(set(bytes.fromhex(style["stroke"][1:]))) == 1
            self.assertEqual(is_gray, community[row] != community[column])
            shades.append((weight, float(style["stroke-opacity"])))
        by_weight = [shade for _, shade in sorted(shades)]
        self.assertEqual(by_weight, sorted(by_weight))
        self.assertLess(by_weight[0], by_weight[-1])

    def test_one_side_alone_colors_by_its_communities(self) -> None:
        for axis, side in enumerate(("row", "column")):
            summary = self.run_with_summary("dual", WOMEN, "--side", side + "s", *PLOT).summary
            colors = {(cell[axis], path.attrib["stroke"]) for cell, path in get_cells().items()}
            self.assertEqual(len(colors), summary[side + "s"])
            self.assertEqual(len({color for _, color in colors}), summary[side + "_communities"])
            self.assertIn(f"{summary[side + '_communities']} communities; mod", get_texts()[0])

    def test_the_heading_has_the_objective_and_the_score(self) -> None:
        score = self.run_with_summary("detect", WOMEN, "--chi", 0.5, *PLOT).summary["score"]
        self.assertIn(f"; Q_bg(chi = 0.5) = {score:.4g}", get_texts()[0])

    def test_dual_marks_each_sides_own_communities(self) -> None:
        clusters = ("--method", "walktrap", "--row-clusters", 3, "--column-clusters", 2)
        table = self.bicomm("dual", WOMEN, *clusters, *PLOT).table
        bars = [bar.attrib for bar in find_elements("rect") if bar.get("fill") == "#777777"]
        for lines, thickness, length in (
            (table[:18], "width", "height"),
            (table[18:], "height", "width"),
        ):
            sizes = [round(float(bar[length]) / 24) for bar in bars if bar[thickness] == "5"]
            expected = [len(group) for group in groups(lines, "side_community") if len(group) > 1]
            self.assertCountEqual(sizes, expected)

    def test_a_track_colors_each_node_by_its_attribute(self) -> None:
        self.write("web.tsv", tsv((f"r{i}", "c", 20 - i) for i in range(10)))
        lines = [("row", f"r{i}", "<rare>" if i == 3 else "common", 10 * i) for i in range(10)]
        self.write("traits.tsv", tsv([("side", "node", "kind", "mass"), *lines]))
        detect = ("detect", "web.tsv", *PLOT, "--track", "traits.tsv")
        for column, legend, positions in (
            ("kind", ["common", "<rare>"], [[0, 1, 2, 4, 5, 6, 7, 8, 9], [3]]),
            (
                "mass",
                [f"{i}\N{EN DASH}{i + 10}" for i in range(0, 100, 20)],
                [[i, i + 1] for i in range(0, 10, 2)],
            ),
        ):
            self.bicomm(*detect, "--track-column", column)
            self.assertEqual(get_texts()[-len(legend) - 1 :], [column, *legend])
            paths = [path.attrib["d"] for path in find_elements("path") if "fill" in path.attrib]
            tops = [[int(y) for y in re.findall(r"M\d+ (\d+)v", path)] for path in paths]
            self.assertEqual([[(y - tops[0][0]) // 24 for y in ys] for ys in tops], positions)
        self.assert_refused(2, "--track-column", *detect)

    def test_minus_one_is_a_value_in_a_track(self) -> None:
        self.write("web.tsv", tsv((f"r{i}", "c", 20 - i) for i in range(6)))
        lines = [("row", f"r{i}", sign) for i, sign in enumerate([-1, -1, -1, 1, 1, 0])]
        self.write("traits.tsv", tsv([("side", "node", "sign"), *lines]))
        self.bicomm("detect", "web.tsv", *PLOT, "--track", "traits.tsv", "--track-column", "sign")
        self.assertEqual(get_texts()[-4:], ["sign", "-1", "1", "0"])

    def test_the_node_panel_shows_each_nodes_community(self) -> None:
        result = self.run_with_summary("sweep", WOMEN, "--chi-min", 0, *PLOT)
        texts = [
            (float(t.attrib["x"]), float(t.attrib["y"]), t.text) for t in find_elements("text")
        ]
        baselines = {text: y for _, y, text in texts}
        blocks = [
            [float(block.attrib[key]) for key in ("x", "y", "width", "height")]
            for block in find_elements("rect")
            if block.get("opacity") == "0.6"
        ]
        for line in result.table:
            shown = [
                text
                for x, y, width, height in blocks
                if y < baselines[line["node"]] - 4 < y + height
                for text_x, text_y, text in texts
                if x < text_x < x + width and y < text_y - 4 < y + height
            ]
            level_count = len(result.summary["levels"])
            self.assertEqual(shown, [line[f"level_{i}"] for i in range(level_count)])

    def test_names_stay_text(self) -> None:
        names = ['<b>&"', "=1+1", "Δρύας 蜂", "it's ]]> 100%s", "</text><script>"]
        edges = [("r", "c"), *((name, "c") for name in names), ("蜂" * 500, "c")]
        self.bicomm("detect", self.write("web.tsv", tsv(edges)), *PLOT, "--title", "<i>&")
        self.assertEqual(get_texts()[0], "<i>&")
        self.assertLessEqual({*names, "蜂" * 48 + "…"}, set(get_texts()))

    def test_the_histogram_holds_every_replicate(self) -> None:
        options = ("--effort", "fast", "--replicates", 50)
        summary = self.run_with_summary("significance", WOMEN, *options, *PLOT).summary
        self.assertIn(f"observed {summary['score']:.4g}", get_texts())
        ticks = {
            t.text: float(t.attrib["y"]) for t in find_elements("text") if (t.text or "").isdigit()
        }
        top = max(ticks, key=lambda count: int(count or 0))
        unit_height = (ticks["0"] - ticks[top]) / int(top or 0)
        heights = [float(bar.attrib["height"]) for bar in find_elements("rect")[1:]]
        self.assertAlmostEqual(sum(heights) / unit_height, 50, delta=0.1)

    def test_the_flow_has_a_bar_for_each_community(self) -> None:
        result = self.run_with_summary("sweep", WOMEN, "--chi-min", 0, *PLOT)
        bars: dict[float, list[float]] = {}
        for bar in find_elements("rect"):
            if bar.attrib["width"] == "12" and bar.attrib["height"] != "12":
                bars.setdefault(float(bar.attrib["x"]), []).append(float(bar.attrib["height"]))
        self.assertEqual(len(bars), len(result.summary["levels"]))
        for index, (_, heights) in enumerate(sorted(bars.items())):
            sizes = [round(height / sum(heights) * 32) for height in heights]
            self.assertCountEqual(sizes, map(len, groups(result.table, f"level_{index}")))
            self.assertIn(f"{result.summary['levels'][index]['chi_from']:.3g}", get_texts())

    def test_a_failed_run_draws_nothing(self) -> None:
        self.assert_refused(2, "writes SVG", "detect", WOMEN, "--plot", "figure.PNG")
        self.assert_refused(2, "only for sweep", "detect", WOMEN, "--plot", "figure.html")
        self.assert_refused(2, "needs --plot", "detect", WOMEN, "--title", "Women")
        self.assert_refused(1, "negative", "detect", "-", *PLOT, input="a\tx\t-1\nb\ty\t2\n")
        self.assertEqual(list(Path().iterdir()), [])
