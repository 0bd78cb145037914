"""What users pass to the Python package: each gives the right answer, or names its fault."""

import gzip
import io
import unittest
from pathlib import Path
from typing import Any

import anndata
import bicomm
import igraph
import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
from clients import WOMEN_BEST
from scipy import sparse

# Row 0 goes with column 1, and row 1 with columns 0 and 2.
MATRIX = np.array([[1, 5, 0], [5, 1, 2]])
BEST = (12 - (6 * 6 + 8 * 8) / 14) / 14
ROWS, COLUMNS = np.nonzero(MATRIX)
WEIGHTS = MATRIX[ROWS, COLUMNS]


def make_edge_table(rows: Any = ("a", "b"), columns: Any = ("x", "y", "z")) -> Any:
    ends = {"plant": [rows[i] for i in ROWS], "bee": [columns[i] for i in COLUMNS]}
    return pd.DataFrame({**ends, "visits": WEIGHTS})


def make_network(kind: Any = nx.Graph) -> Any:
    graph = kind()
    graph.add_nodes_from([(name, {"bipartite": int(name > "b")}) for name in "xaybz"])
    graph.add_weighted_edges_from(make_edge_table().itertuples(index=False))
    return graph


class InputTest(unittest.TestCase):
    def assert_solved(self, data: Any, rows: Any = (0, 1), columns: Any = (0, 1, 2)) -> None:
        result = bicomm.detect(data)
        self.assertAlmostEqual(result.score, BEST, 14)
        self.assertEqual(dict(zip(result.row_names, result.row_labels)), dict(zip(rows, (1, 0))))
        labels = dict(zip(result.column_names, result.column_labels))
        self.assertEqual(labels, dict(zip(columns, (0, 1, 0))))
        self.assertCountEqual(result.to_frame().node, [*rows, *columns])

    def assert_refused(self, cause: str, function: Any, *arguments: Any, **options: Any) -> None:
        with self.assertRaisesRegex(bicomm.Error, cause):
            bicomm.detect(function(*arguments, **options))


class Matrices(InputTest):
    def test_every_element_type_and_layout(self) -> None:
        for kind in [*"bBhHiIlLefdgO", ">f8", ">i4"]:
            matrix = MATRIX.astype(kind)
            strided = np.repeat(matrix, 2, axis=1)[:, ::2]
            for data in (matrix, np.asfortranarray(matrix), strided, matrix[::-1].copy()[::-1]):
                self.assert_solved(data)
        self.assert_solved(MATRIX.tolist())
        self.assert_solved(sparse.csr_matrix(MATRIX).todense())

    def test_booleans_and_empty_lines(self) -> None:
        matrix = np.diag([True, True, False])
        for data in (matrix, sparse.csc_matrix(matrix)):
            result = bicomm.detect(data)
            self.assertEqual((result.score, result.communities), (0.5, 2))
            self.assertEqual(result.labels.tolist(), [0, 1, 2, 0, 1, 3])

    def test_every_sparse_format(self) -> None:
        for form in ("coo", "csr", "csc", "bsr", "lil", "dok", "dia"):
            for kind in ("matrix", "array"):
                self.assert_solved(getattr(sparse, f"{form}_{kind}")(MATRIX))

    def test_sparse_duplicates_zeros_and_wide_indices(self) -> None:
        matrix = sparse.csr_matrix(([2, 1, 0, 3, 2, 1, 5], [1, 0, 2, 1, 2, 1, 0], [0, 4, 7]))
        self.assert_solved(matrix)
        self.assertEqual(matrix.nnz, 7)
        matrix.indices = matrix.indices.astype(np.int64)
        self.assert_solved(matrix)
        matrix.indices[0] += 2**32
        self.assert_refused("column index 4294967297 is outside", bicomm.from_matrix, matrix)
        matrix.indptr = matrix.indptr[:-1]
        self.assert_refused("do not fit", bicomm.from_matrix, matrix)

    def test_names(self) -> None:
        rows, columns = [("a", 1), ("b", 2)], [1, "1", "é"]
        self.assert_solved(bicomm.from_matrix(MATRIX, rows, columns), rows, columns)
        self.assert_refused("2 rows, but 3 row names", bicomm.from_matrix, MATRIX, "abc")
        self.assert_refused('both named "x"', bicomm.from_matrix, MATRIX, None, "xyx")

    def test_refusals(self) -> None:
        for data, cause in [
            ([[2, -1], [0, 2]], r'negative \(row "0", column "1"'),
            (np.asfortranarray([[2, 1], [np.nan, 2]]), r'missing.*row "1", column "0"'),
            (MATRIX * 0, "no edges"),
            (MATRIX * 1j, "not complex"),
            (MATRIX.astype(str), "not text"),
            (MATRIX[0], "two dimensions, not 1"),
            (np.ma.masked_equal(MATRIX, 2), "missing"),
            ([(0, 1), (1, 2)], "edges or rows"),
            (sparse.coo_matrix(([1], ([2**32], [0]))), "exceeds the limit"),
        ]:
            self.assert_refused(cause, bicomm.detect, data)
        with self.assertRaisesRegex(TypeError, "not dict"):
            bicomm.detect({})

    def test_repeated_entries_of_a_boolean_matrix_count_once(self) -> None:
        matrix = sparse.coo_array(([True] * 4, ([0, 0, 0, 1], [0, 0, 0, 1])))
        self.assertEqual(bicomm.detect(matrix).score, 0.5)

    def test_margins_are_refused_until_they_are_excluded(self) -> None:
        counts = np.kron(np.eye(2, dtype=int), [[3, 2], [2, 3]])
        cells = np.repeat(np.nonzero(counts), counts[counts > 0], axis=1)
        crosstab = pd.crosstab(cells[0] + 10, cells[1] + 20, margins=True)
        self.assert_refused("All", bicomm.detect, crosstab)
        self.assert_refused("total|sum", bicomm.detect, crosstab.to_numpy())
        result = bicomm.detect(crosstab, exclude="All")
        self.assertEqual((result.score, list(result.row_names)), (0.5, [10, 11, 12, 13]))
        with self.assertWarnsRegex(bicomm.InputWarning, 'both sides.*"All"') as caught:
            self.assertEqual(bicomm.as_graph(crosstab, totals="keep").shape, (5, 5))
        self.assertEqual(caught.filename, __file__)
        graph = bicomm.from_matrix(crosstab.to_numpy(), exclude=["row:4", "column:4", "row:0"])
        self.assertEqual(list(graph.row_names), [1, 2, 3])
        graph = bicomm.as_graph(bicomm.from_edges([0, 1], ["x", "y"]), exclude=0)
        self.assertEqual(list(graph.row_names), [1])

    def test_missing_and_repeated_names(self) -> None:
        for name in (None, np.nan, ""):
            matrix = pd.DataFrame([*MATRIX, [1, 1, 7]], ["a", "b", name], list("xyz"))
            self.assert_refused("name", bicomm.detect, matrix)
            self.assert_solved(bicomm.as_graph(matrix, missing="skip"), "ab", "xyz")
        split = [[1, 5, 0], [2, 1, 0], [3, 0, 2]]
        self.assert_solved(bicomm.from_matrix(split, [7, 9, 9], duplicate_names="sum"), (7, 9))
        graph = bicomm.from_matrix(split, "abb", duplicate_names="number")
        self.assertEqual(list(graph.row_names), ["a", "b", "b #3"])

    def test_transforms(self) -> None:
        graph = bicomm.transform_graph(bicomm.from_matrix(MATRIX), "log1p")
        np.testing.assert_allclose(graph.to_scipy().toarray(), np.log1p(MATRIX))
        graph = bicomm.transform_graph([[-2, 5], [2, 1], [0, 2]], "column-minmax")
        np.testing.assert_allclose(graph.to_scipy().toarray(), [[0, 1], [1, 0], [0.5, 0.25]])
        self.assertEqual(bicomm.as_graph(bicomm.from_matrix(MATRIX), binary=True).total_weight, 5)

    def test_anndata(self) -> None:
        names = {"obs": pd.DataFrame(index=list("ab")), "var": pd.DataFrame(index=list("xyz"))}
        data = anndata.AnnData(sparse.csr_matrix(MATRIX), layers={"counts": MATRIX}, **names)
        data.write_h5ad("cells.h5ad")
        backed = anndata.read_h5ad("cells.h5ad", backed="r")
        for form in (data, data[::-1], backed, bicomm.from_anndata(data, "counts")):
            self.assert_solved(form, "ab", "xyz")


class Tables(InputTest):
    def test_names_of_every_kind(self) -> None:
        for rows, columns in [
            (("007", "7"), ("7", "é", "蜂")),
            ((1, 2), (1, 2, 3)),
            ((9, 0), (30, 4, 17)),
            ((2**40 + 1, 1), (-5, 2**62, 2**62 + 1)),
            ((2**63 + 1, 2**63), (0.5, 1.5, 2.0)),
            ((1, "1"), ((0, 1), (1, 0), "x")),
        ]:
            edges = make_edge_table(rows, columns)
            for form in (edges, edges.astype("category"), edges.convert_dtypes()):
                self.assert_solved(bicomm.from_table(form, *edges), rows, columns)
            for convert in (list, np.asarray):
                graph = bicomm.from_edges(*(convert(edges[name]) for name in edges))
                self.assert_solved(graph, rows, columns)

    def test_dates_stay_dates(self) -> None:
        days = pd.to_datetime(["2021-01-01", "2020-01-01"])
        for ends in (days, days.to_numpy(), pd.Categorical(days, days)):
            nodes = bicomm.detect(bicomm.from_edges(ends, [1, 2])).to_frame().node
            self.assertEqual([str(node)[:4] for node in nodes], ["2021", "2020", "1", "2"])

    def test_the_order_of_nodes(self) -> None:
        for ends, names in [
            ([5, 2, 5], [2, 5]),
            (np.array([5, 2, 5], np.uint8), [2, 5]),
            (np.array([-5, 2**40, -9]), [-9, -5, 2**40]),
            (np.array(["b", "a", "b"]), ["b", "a"]),
            (pd.Categorical(["b", "a", "b"], ["c", "a", "b"]), ["c", "a", "b"]),
        ]:
            self.assertEqual(list(bicomm.from_edges(ends, [0, 1, 2]).row_names), names)

    def test_long_columns_whose_equal_names_are_shared_objects_or_not(self) -> None:
        ids = np.random.default_rng(1).integers(300, size=(2, 9000)) + [[0], [300]]
        unshared = [[f"n{i // 3}" for i in side] for side in ids]
        shared = np.array([f"n{i // 3}" for i in range(600)], object)[ids]
        expected = bicomm.detect(bicomm.from_edges(*unshared), effort="fast").to_frame()
        for ends in (unshared, shared):
            frame = pd.DataFrame(dict(enumerate(ends)), dtype=object)
            self.assertTrue(bicomm.detect(frame, effort="fast").to_frame().equals(expected))
            frame.loc[5000, 0] = None
            self.assert_refused("row name of edge 5000 is missing", bicomm.detect, frame)

    def test_long_polars_columns(self) -> None:
        names = [f"n{i}" for i in np.random.default_rng(1).integers(300, size=9000)]
        ids = np.arange(len(names) + 1)
        for dtype in (pl.String, pl.Categorical):
            # The leading values give the categories another order than the slice has.
            series = pl.Series([*sorted(names), None, *names], dtype=dtype)[len(names) :]
            graph = bicomm.from_edges(ids, series, missing="skip")
            self.assertEqual(list(graph.column_names), list(dict.fromkeys(names)))
            self.assertEqual(list(graph.to_table()["column"]), names)

    def test_unambiguous_frames(self) -> None:
        edges = make_edge_table()
        repeated = edges.loc[edges.index.repeat(edges.visits), ["plant", "bee"]]
        matrix = pd.DataFrame(MATRIX, ["a", "b"], ["x", "y", "z"])
        pivot = pd.crosstab(repeated.plant.to_numpy(), repeated.bee.to_numpy())
        mixed = matrix.astype({"x": "Int64", "y": float})
        sparse_frame = matrix.astype(pd.SparseDtype(float, 0))
        for frame in (edges, edges[::-1], repeated, matrix, pivot, mixed, sparse_frame):
            self.assert_solved(frame, "ab", "xyz")
        self.assert_solved(pd.crosstab(ROWS, COLUMNS, WEIGHTS, aggfunc="sum").fillna(0))
        self.assert_solved(bicomm.from_matrix(pd.DataFrame(MATRIX)))
        self.assert_solved(repeated.value_counts(), "ab", "xyz")
        self.assert_solved(edges.assign(year=2020), "ab", "xyz")
        self.assert_solved(matrix.reset_index(), "ab", "xyz")

    def test_ambiguous_frames_are_refused(self) -> None:
        unindexed = pd.DataFrame(MATRIX, ["a", "b"]).reset_index()
        for frame in (
            make_edge_table().drop(columns="visits").assign(x=range(2020, 2025)),
            pd.DataFrame(MATRIX),
            pd.crosstab(ROWS, COLUMNS).reset_index(),
            unindexed.iloc[:, :3],
        ):
            self.assert_refused("from_table.*from_matrix", bicomm.detect, frame)

    def test_missing_values(self) -> None:
        for ends in (
            ["a", None],
            ["a", ""],
            ["a", pd.NA],
            np.array([1, np.nan]),
            np.ma.masked_equal([1, 2], 2),
            pd.Series(["a", np.nan]),
            pd.Series(["a", None], dtype="string"),
            pd.Series([1, None], dtype="Int64"),
            pd.Series(["a", None], dtype="category"),
            pd.to_datetime(["2020-01-01", None]),
            pd.Series([1, None], dtype="int64[pyarrow]"),
            pd.Series(["a", None], dtype="string[pyarrow]"),
            *(
                convert(names)
                for convert in (pl.Series, pa.array)
                for names in (["a", None], [1, None])
            ),
        ):
            self.assert_refused("column.* is missing", bicomm.from_edges, [1, 2], ends)
        for weights in (
            [1, None],
            [1, np.nan],
            pd.Series([1, None], dtype="Int64"),
            pl.Series([1, None]),
            pa.array([True, None]),
        ):
            self.assert_refused("missing", bicomm.from_edges, [1, 2], [1, 2], weights)

    def test_an_edge_table_whose_first_column_is_its_index(self) -> None:
        edges = make_edge_table()
        for frame in (edges.set_index("plant"), edges.set_index(["plant", "bee"])):
            self.assert_solved(frame, "ab", "xyz")
            self.assert_solved(bicomm.from_table(frame, *edges), "ab", "xyz")

    def test_polars_and_arrow(self) -> None:
        edges = pl.from_pandas(make_edge_table())
        matrix = pl.DataFrame({"plant": ["a", "b"], **dict(zip("xyz", MATRIX.T, strict=True))})
        for frame in (
            edges,
            edges.cast({"plant": pl.Categorical, "bee": pl.Enum(list("zyx"))}),
            edges.cast({"visits": pl.Decimal(9, 2)}),
            pl.concat([edges[:2], edges[2:]], rechunk=False),
            matrix,
        ):
            arrow = frame.to_arrow()
            for form in (frame, frame.lazy(), arrow, arrow.to_pandas(types_mapper=pd.ArrowDtype)):
                self.assert_solved(form, "ab", "xyz")
        arrays = [pa.array(values) for values in (ROWS, COLUMNS, WEIGHTS)]
        self.assert_solved(bicomm.from_edges(*arrays))
        self.assert_solved(bicomm.from_matrix(matrix, "plant"), "ab", "xyz")
        indexed = matrix.to_pandas(use_pyarrow_extension_array=True).set_index("plant")
        self.assert_solved(indexed, "ab", "xyz")

    def test_unoriented_edges(self) -> None:
        ends = list("aybbz"), list("xaxyb"), WEIGHTS
        self.assert_refused("sides", bicomm.from_edges, *ends)
        self.assert_solved(bicomm.from_edges(*ends, sides="infer"), "ab", "xyz")

    def test_other_refusals(self) -> None:
        self.assert_refused("there are 2 and 1", bicomm.from_edges, [1, 2], [1])
        self.assert_refused("must be a one-dimensional sequence", bicomm.from_edges, {1, 2}, [1, 2])
        self.assert_refused("2 edges cannot have", bicomm.from_edges, [1, 2], [1, 2], [1])
        self.assert_refused(
            "not text", bicomm.from_table, make_edge_table(), "plant", "visits", "bee"
        )
        self.assert_refused("no edges", bicomm.detect, make_edge_table()[:0])


class Files(InputTest):
    TEXT = make_edge_table("aé").to_csv(index=False)

    def test_paths_streams_compression_and_encodings(self) -> None:
        Path("edges.csv").write_text(self.TEXT)
        Path("edges.csv.gz").write_bytes(gzip.compress(self.TEXT.encode("utf-16")))
        for graph in (
            Path("edges.csv"),
            bicomm.read_graph("edges.csv.gz", encoding="utf-16"),
            bicomm.read_graph(io.StringIO(self.TEXT), columns=["plant", 2, "visits"]),
            bicomm.read_graph(io.BytesIO(self.TEXT.replace(",", "::").encode()), separator="::"),
        ):
            self.assert_solved(graph, "aé", "xyz")
        self.assert_refused("absent.csv", bicomm.read_graph, "absent.csv")
        Path("truncated.gz").write_bytes(gzip.compress(self.TEXT.encode())[:-9])
        self.assertRaises(EOFError, bicomm.read_graph, "truncated.gz")

    def test_the_report_has_the_format_and_the_notes(self) -> None:
        report = bicomm.read_graph(io.StringIO(self.TEXT + "a,x,2\n")).report
        self.assertEqual(report.format, "edges")
        self.assertIn(("repeated_edges", 1), [(n.key, n.entry_count) for n in report.notes])

    def test_a_10x_directory(self) -> None:
        Path("cells").mkdir(exist_ok=True)
        bicomm.write_graph(MATRIX, "matrix.mtx")
        for name, text in {
            "matrix.mtx": Path("matrix.mtx").read_text(),
            "features.tsv": "ENSG1\ta\tGene Expression\nENSG2\tb\tGene Expression\n",
            "barcodes.tsv": "x\ny\nz\n",
        }.items():
            Path(f"cells/{name}.gz").write_bytes(gzip.compress(text.encode()))
        self.assert_solved("cells", "ab", "xyz")


class Networks(InputTest):
    def test_every_kind_of_graph(self) -> None:
        for kind in (nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph):
            self.assert_solved(make_network(kind), "ab", "xyz")
        self.assert_solved(make_network(nx.DiGraph).reverse(), "ab", "xyz")
        self.assert_solved(make_network().subgraph("abxyz"), "ab", "xyz")
        self.assertAlmostEqual(bicomm.detect(nx.davis_southern_women_graph()).score, WOMEN_BEST, 14)

    def test_parallel_and_opposite_edges_add_up(self) -> None:
        for kind in (nx.DiGraph, nx.MultiGraph):
            graph = make_network(kind)
            graph.remove_edge("b", "z")
            graph.add_edges_from([("b", "z"), ("z", "b")])
            self.assert_solved(graph, "ab", "xyz")

    def test_rows_and_weights_by_name(self) -> None:
        graph = nx.from_pandas_edgelist(make_edge_table(), "plant", "bee", "visits")
        self.assert_solved(bicomm.from_networkx(graph, iter("ba"), "visits"), "ab", "xyz")
        unweighted = bicomm.detect(bicomm.from_networkx(make_network(), weight=None))
        self.assertEqual(unweighted.score, bicomm.detect(MATRIX > 0).score)
        self.assert_refused("'a' has no 'bipartite'", bicomm.detect, graph)
        self.assert_refused("'q' is not in", bicomm.from_networkx, graph, "aq")
        self.assert_refused("attribute 'count'", bicomm.from_networkx, graph, "ab", "count")

    def test_igraph(self) -> None:
        graph = igraph.Graph.from_networkx(make_network(), vertex_attr_hashable="name")
        self.assert_refused("no vertex attribute 'type'", bicomm.detect, graph)
        self.assert_solved(bicomm.from_igraph(graph, "bipartite"), "ab", "xyz")
        self.assert_refused("joins two rows", bicomm.from_igraph, graph, [0, 0, 1, 0, 1])
        self.assert_solved(
            igraph.Graph.Biadjacency(MATRIX.tolist(), multiple=True), (0, 1), (2, 3, 4)
        )

    def test_wrong_sides(self) -> None:
        for edges, side in (
            (["ab"], "row"),
            (["xy"], "column"),
            (["xx"], "column"),
            (
                ["ab", "xy"],
                "row",
            ),
        ):
            for kind in (nx.Graph, nx.DiGraph):
                graph = make_network(kind)
                graph.add_edges_from(map(tuple, edges))
                self.assert_refused(f"joins two {side}s", bicomm.detect, graph)
        graph.nodes["x"]["bipartite"] = "1"
        self.assert_refused("'x' has bipartite='1'", bicomm.detect, graph)
