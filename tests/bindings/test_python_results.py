"""What the Python package does with a result: describing, updating, plotting and saving it."""

import pickle
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import bicomm
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
from clients import WOMEN, command, read_table, write_web
from python_support import CommandComparison
from sklearn import metrics

WEB_PATH = write_web()
WEB = bicomm.read_graph(WEB_PATH)
# Two blocks of weights 7 and 5, and a row without edges.
BLOCKS = pd.DataFrame([[3, 1, 0], [1, 2, 0], [0, 0, 5], [0, 0, 0]], list("abcd"), list("xyz"))


def get_svg_texts(figure: bicomm.Figure) -> list[str]:
    return list(ElementTree.fromstring(figure.text).itertext())


class Descriptions(CommandComparison):
    @classmethod
    def setUpClass(cls) -> None:
        cls.partition = bicomm.detect(WEB, chi=0.5, effort="fast")
        bicomm.write_membership(cls.partition, "modules.tsv")

    def run_command(self, job: str, **options: object) -> tuple[dict[str, list[str]], Any]:
        return command(job, WEB_PATH, "modules.tsv", chi=0.5, **options)

    def test_the_node_table_flags_unattached_nodes(self) -> None:
        table = bicomm.detect(BLOCKS).to_table()
        self.assertEqual(table["node"][table["unattached"]].tolist(), ["d"])
        row_terms = [4 - 4 * 7 / 12, 3 - 3 * 7 / 12, 5 - 5 * 5 / 12, 0]
        np.testing.assert_allclose(table["contribution"][:4], np.divide(row_terms, 12))

    def test_scores_match_the_command(self) -> None:
        table, summary = self.run_command("score")
        frame = self.partition.to_frame()
        records = dict(zip(zip(frame.side, frame.node, strict=True), frame.community, strict=True))
        for membership in (
            self.partition,
            self.partition.labels,
            "modules.tsv",
            frame[::-1],
            records,
            frame.set_index(["side", "node"]).community[::-1],
            self.partition.to_table(),
            self.partition.to_frame("polars"),
        ):
            scored = bicomm.score_partition(WEB, membership, chi=0.5)
            self.assertEqual(scored.score, summary["score"])
            self.assert_table_equal(scored.community_table, table)

    def test_a_membership_keeps_its_labels_and_must_be_complete(self) -> None:
        labels = {("row", "a"): "p", ("row", "b"): "p", ("column", "x"): "p", ("row", "c"): "q"}
        with self.assertRaisesRegex(bicomm.Error, "lacks 3 node.*row 'd'.*partial"):
            bicomm.score_partition(BLOCKS, labels)
        with self.assertRaisesRegex(bicomm.Error, "lacks 1 node"):
            bicomm.score_partition(BLOCKS, labels | {("row", "e"): "p"})
        scored = bicomm.score_partition(BLOCKS, labels, partial=True)
        self.assertAlmostEqual(scored.score, (4 - 7 * 4 / 12) / 12, 14)
        self.assertEqual(scored.row_labels.tolist(), ["p", "p", "q", None])
        self.assertEqual(scored.community_table["community"].tolist(), ["p"])
        self.assertEqual(bicomm.detect(BLOCKS).normalized_modularity, 1)

    def test_the_label_minus_one_is_unattached_in_every_form(self) -> None:
        labels = [0, 0, -1, -1, 0, 0, -1]
        frame = bicomm.detect(BLOCKS).to_frame().assign(community=labels)
        frame.to_csv("unattached.csv", index=False)
        for membership in (labels, frame, frame.astype({"community": float}), "unattached.csv"):
            scored = bicomm.score_partition(BLOCKS, membership)
            self.assertEqual((scored.communities, scored.labels.tolist()), (1, labels))

    def test_roles_and_stability_match_the_command(self) -> None:
        table, summary = self.run_command("roles", stability=5, resample="rows", effort="fast")
        stability = bicomm.compute_stability(self.partition, replicates=5, resample="rows")
        self.assert_table_equal(bicomm.compute_roles(self.partition) | stability.to_table(), table)
        self.assertEqual(self.partition.normalized_modularity, summary["normalized_modularity"])

    def test_stability_needs_the_objective_of_a_given_membership(self) -> None:
        scored = bicomm.score_partition(BLOCKS, [7, 7, 9, -1, 7, 7, 9])
        with self.assertRaisesRegex(bicomm.Error, "give chi, resolution or objective"):
            bicomm.compute_stability(scored)
        stability = bicomm.compute_stability(scored, resolution=1, resample="none", replicates=3)
        self.assertEqual((stability.mean, stability.ari, stability.replicates), (1, 1, 3))
        self.assertEqual(stability.consensus.column_labels.tolist(), [7, 7, 9])

    def test_overlap_and_projection_match_matrix_products(self) -> None:
        matrix, index_of = WEB.to_scipy().toarray(), pd.Index(WEB.row_names).get_indexer
        overlap = bicomm.compute_overlap(self.partition, "rows")
        weights = matrix @ np.eye(WEB.node_count)[self.partition.column_labels]
        shares = np.zeros_like(weights)
        shares[index_of(overlap["node"]), overlap["community"]] = overlap["share"]
        np.testing.assert_allclose(shares, weights / matrix.sum(axis=1, keepdims=True))
        pairs = bicomm.project_graph(WEB, "rows")
        products = np.zeros((len(matrix), len(matrix)))
        products[index_of(pairs["source"]), index_of(pairs["target"])] = pairs["weight"]
        np.testing.assert_array_equal(products, np.triu(matrix @ matrix.T, 1))
        self.assertEqual(bicomm.count_pairs(WEB, min_weight=9), (products >= 9).sum())

    def test_comparisons_match_scikit_learn(self) -> None:
        first, second = self.partition, bicomm.detect(WEB, effort="fast")
        for membership in (second, second.to_frame()[::-1], second.labels):
            comparison = bicomm.compare_partitions(first, membership)
            self.assertAlmostEqual(
                comparison.nmi, metrics.normalized_mutual_info_score(first.labels, second.labels)
            )
            self.assertAlmostEqual(
                comparison.row_ari, metrics.adjusted_rand_score(first.row_labels, second.row_labels)
            )
        self.assertEqual(
            bicomm.compare_partitions(first, second.to_frame()[5:], partial=True).node_count,
            WEB.node_count - 5,
        )
        self.assertEqual(bicomm.compare_partitions(["a", "a", "b"], [5, 5, 0]).ari, 1)

    def test_a_sweep_gives_scores_flows_and_stability(self) -> None:
        levels = bicomm.sweep(WEB, effort="fast", max_levels=3)
        expected = [bicomm.score_partition(WEB, level, chi=2).score for level in levels]
        np.testing.assert_allclose(levels.compute_scores([2])[:, 0], expected)
        flows = levels.compute_flows().to_frame()
        self.assertEqual(list(flows.groupby("level").nodes.sum()), [WEB.node_count] * 2)
        _, summary = command("sweep", WEB_PATH, effort="fast", max_levels=3, stability=2)
        table = bicomm.compute_stability(levels, replicates=2)
        expected = [level["stability"] for level in summary["levels"]]
        np.testing.assert_array_equal(table["stability"], np.array(expected, float))


class Updates(unittest.TestCase):
    EARLIER = bicomm.score_partition(BLOCKS, ["p", "p", "q", None, "p", "p", "q"])
    # Row a is gone, rows e and f and column w are new, and the order differs.
    LATER = pd.DataFrame(
        [[4, 0, 0, 0], [0, 0, 2, 1], [5, 0, 0, 0], [0, 9, 0, 0]], list("ebcf"), list("zwyx")
    )

    def test_a_start_is_matched_by_name_and_its_labels_are_kept(self) -> None:
        updated = bicomm.detect(self.LATER, start=self.EARLIER, keep_labels=True)
        self.assertEqual(updated.row_labels.tolist(), ["q", "p", "q", "0"])
        with self.assertRaisesRegex(bicomm.Error, "keep_labels needs a start"):
            bicomm.detect(BLOCKS, keep_labels=True)

    def test_pinned_nodes_keep_their_labels(self) -> None:
        pinned = bicomm.detect(BLOCKS, pins={("row", "c"): 10, ("column", "x"): 4})
        self.assertEqual(pinned.labels.tolist(), [4, 4, 10, 11, 4, 4, 10])
        self.assertEqual(pinned.canonical_labels.tolist(), [0, 0, 1, 2, 0, 0, 1])
        with self.assertWarnsRegex(bicomm.InputWarning, "ignored 1 node"):
            bicomm.detect(BLOCKS, pins={("row", "c"): 10, ("row", "typo"): 4})

    def test_new_nodes_are_assigned_to_fixed_communities(self) -> None:
        assigned = bicomm.assign_nodes(self.LATER, self.EARLIER)
        self.assertEqual(assigned.row_labels.tolist(), ["q", "p", "q", None])
        self.assertEqual(self.EARLIER.predict(self.LATER).tolist(), ["q", "p", "q", None])
        new_column = bicomm.from_edges(["c"], ["v"])
        self.assertEqual(self.EARLIER.predict(new_column, "columns").tolist(), ["q"])

    def test_a_graph_does_not_change_with_its_input(self) -> None:
        matrix, names = np.eye(2), np.array(["a", "b"])
        partition = bicomm.detect(bicomm.from_matrix(matrix, names))
        matrix[:], names[:] = 1, "z"
        self.assertEqual(partition.graph.to_table()["row"].tolist(), ["a", "b"])


class Output(CommandComparison):
    JOBS = (bicomm.detect, bicomm.sweep, bicomm.dual, bicomm.fit_block_model)

    def test_results_plot_after_pickling_and_names_stay_text(self) -> None:
        name = "<b>&amp;"
        frame = BLOCKS.rename(index={"a": name})
        for job in self.JOBS:
            result = job(frame, effort="fast")
            options = {"title": "<title>", "row_track": {name: "<kind>"}, "track_name": "taxon"}
            figure = pickle.loads(pickle.dumps(result)).plot("figure.svg", **options)
            self.assertEqual(Path("figure.svg").read_text(), result.plot(**options).text)
            self.assertLessEqual({name, "<title>", "<kind>"}, set(get_svg_texts(figure)), job)
            self.assertEqual(figure._repr_mimebundle_(), {"image/svg+xml": figure.text})
            ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")
            self.assertNotIn("<b>", result._repr_html_())
        test = pickle.loads(pickle.dumps(bicomm.significance(WOMEN, replicates=9)))
        self.assertIn("<title>", get_svg_texts(test.plot(title="<title>")))
        self.assertIn("2026", get_svg_texts(test.plot(title=2026)))
        with self.assertRaisesRegex(bicomm.Error, r"must end in \.svg"):
            test.plot("figure.png")

    def test_a_sweep_without_structure_says_so(self) -> None:
        noise = np.random.default_rng(1).random((30, 30)) < 0.3
        self.assertIn("no structure detected", repr(bicomm.sweep(noise, effort="fast")))

    def test_a_result_with_a_lambda_objective_can_be_pickled(self) -> None:
        objective = bicomm.Objective(lambda c: c.internal_weight - c.rows * c.columns / 2)
        restored = pickle.loads(pickle.dumps(bicomm.detect(BLOCKS, objective=objective)))
        self.assertEqual((restored.score, len(restored.to_frame())), (9.5, 7))
        with self.assertRaisesRegex(bicomm.Error, "could not be pickled"):
            bicomm.compute_stability(restored)

    def test_tables_convert_to_each_backend(self) -> None:
        partition = bicomm.detect(bicomm.from_edges(["a", "b"], [5, 7]))
        for backend, frame_type in (("polars", pl.DataFrame), ("pyarrow", pa.Table)):
            frame = partition.to_frame(backend)
            self.assertIsInstance(frame, frame_type)
            self.assertEqual(pl.DataFrame(frame)["node"].to_list(), ["a", "b", "5", "7"])

    def test_written_files_read_back(self) -> None:
        pinned = bicomm.detect(BLOCKS, pins={("row", "a"): "=1+1", ("row", "c"): "q"})
        bicomm.write_membership(pinned, "pinned.csv")
        self.assertIn("'=1+1", Path("pinned.csv").read_text())
        self.assertEqual(
            bicomm.read_membership("pinned.csv", pinned.graph).labels.tolist(),
            pinned.labels.tolist(),
        )
        bicomm.write_graph(pinned, "pinned.graphml")
        self.assertIn("=1+1", list(ElementTree.parse("pinned.graphml").getroot().itertext()))
        columns_only = bicomm.dual(WEB, side="columns")
        bicomm.write_membership(columns_only, "columns.tsv")
        self.assert_table_equal(
            columns_only.to_table(), read_table(Path("columns.tsv").read_text())
        )

    def test_files_of_unnamed_nodes_suit_the_command(self) -> None:
        partition = bicomm.detect(BLOCKS.to_numpy())
        bicomm.write_graph(partition, "blocks.mtx")
        bicomm.write_membership(partition, "blocks.tsv")
        self.assertAlmostEqual(command("score", "blocks.mtx", "blocks.tsv")[1]["score"], 70 / 144)
        self.assertAlmostEqual(bicomm.score_partition("blocks.mtx", "blocks.tsv").score, 70 / 144)
