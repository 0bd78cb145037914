/* Building graphs from arrays, and refusing bad ones. */
#include <math.h>
#include <string.h>

#include "graph/graph.h"
#include "support/support.h"

/* Every builder test describes [0 2 0; 3 0 0.5], or the same with 5 for the half. Frees it. */
static void assert_is_sample(bicomm_graph *graph, double last_weight)
{
    int32_t rows[3];
    int32_t columns[3];
    double weights[3];
    assert_int_equal(bicomm_graph_side_size(graph, BICOMM_ROWS), 2);
    assert_int_equal(bicomm_graph_side_size(graph, BICOMM_COLUMNS), 3);
    assert_ok(bicomm_graph_copy_edges(rows, columns, weights, 3, graph, nullptr));
    assert_memory_equal(rows, ((int32_t[]){0, 1, 1}), sizeof rows);
    assert_memory_equal(columns, ((int32_t[]){1, 0, 2}), sizeof columns);
    assert_memory_equal(weights, ((double[]){2, 3, last_weight}), sizeof weights);
    assert_near(bicomm_graph_total_weight(graph), 5 + last_weight, 0);
    bicomm_graph_free(graph);
}

static void coo_sums_duplicates_and_drops_zeros(void **)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, 2, 3, 5, (int32_t[]){1, 0, 1, 0, 1},
                                    (int32_t[]){2, 1, 0, 0, 0}, (double[]){0.5, 2, 1, 0, 2},
                                    nullptr, nullptr));
    assert_is_sample(graph, 0.5);
    bicomm_array_options one_based = {.size = sizeof one_based,
                                      .index_type = BICOMM_INT64,
                                      .weight_type = BICOMM_FLOAT32,
                                      .index_base = 1};
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, 2, 3, 3, (int64_t[]){2, 1, 2},
                                    (int64_t[]){1, 2, 3}, (float[]){3, 2, 0.5F}, &one_based,
                                    nullptr));
    assert_is_sample(graph, 0.5);
}

static void compressed_rows_and_columns(void **)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_csr(&graph, nullptr, 2, 3, 3, (int32_t[]){0, 1, 3},
                                    (int32_t[]){1, 2, 0}, (double[]){2, 0.5, 3}, nullptr, nullptr));
    assert_is_sample(graph, 0.5);
    bicomm_array_options by_column = {.size = sizeof by_column,
                                      .index_type = BICOMM_INT64,
                                      .weight_type = BICOMM_INT64,
                                      .index_base = 1,
                                      .column_major = 1};
    assert_ok(bicomm_graph_from_csr(&graph, nullptr, 2, 3, 3, (int64_t[]){1, 2, 3, 4},
                                    (int64_t[]){2, 1, 2}, (int64_t[]){3, 2, 5}, &by_column,
                                    nullptr));
    assert_is_sample(graph, 5);
}

static void dense_in_both_orders(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_array_options options = {.size = sizeof options, .weight_type = BICOMM_UINT8};
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, 2, 3, (uint8_t[]){0, 2, 0, 3, 0, 5},
                                      &options, nullptr));
    assert_is_sample(graph, 5);
    options.weight_type = BICOMM_INT32;
    options.column_major = 1;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, 2, 3, (int32_t[]){0, 3, 2, 0, 0, 5},
                                      &options, nullptr));
    assert_is_sample(graph, 5);
}

static void repeats_count_unless_binary(void **)
{
    for (int32_t binary = 0; binary < 2; binary++) {
        bicomm_graph *graph = nullptr;
        bicomm_array_options options = {.size = sizeof options, .binary = binary};
        assert_ok(bicomm_graph_from_coo(&graph, nullptr, 2, 2, 3, (int32_t[]){0, 1, 0},
                                        (int32_t[]){0, 1, 0}, nullptr, &options, nullptr));
        assert_int_equal(bicomm_graph_edge_count(graph), 2);
        assert_near(bicomm_graph_total_weight(graph), binary ? 2 : 3, 0);
        bicomm_graph_free(graph);
    }
}

static void names_are_text_and_belong_to_a_side(void **)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_named_edges(
        &graph, nullptr, 3, (const char *[]){"007", "7", "idle"}, (const char *[]){"7", "2", "2"},
        (double[]){1, 1, 0}, nullptr, nullptr));
    assert_int_equal(bicomm_graph_node_count(graph), 5);
    assert_string_equal(bicomm_graph_node_name(graph, BICOMM_ROWS, 0), "007");
    assert_int_equal(bicomm_graph_find_node(graph, BICOMM_ROWS, "7"), 1);
    assert_int_equal(bicomm_graph_find_node(graph, BICOMM_COLUMNS, "7"), 0);
    assert_int_equal(bicomm_graph_find_node(graph, BICOMM_COLUMNS, "007"), -1);
    assert_null(bicomm_graph_node_name(graph, BICOMM_COLUMNS, 2));
    bicomm_graph_free(graph);
}

static void unnamed_nodes_are_found_by_number(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 1; 0 1 0");
    assert_null(bicomm_graph_node_name(graph, BICOMM_ROWS, 0));
    assert_int_equal(bicomm_graph_find_node(graph, BICOMM_COLUMNS, "3"), 2);
    const char *absent[] = {"0", "4", "", "1x", "-1", "99999999999999999999999", nullptr};
    for (size_t i = 0; i < BCI_LENGTH(absent); i++)
        assert_int_equal(bicomm_graph_find_node(graph, BICOMM_COLUMNS, absent[i]), -1);
    bicomm_graph_free(graph);
}

static void bad_entries_are_named(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    const int32_t index[] = {0, 1};
    assert_refused(
        bicomm_graph_from_dense(&graph, nullptr, 2, 2, (double[]){2, -1, 0, 2}, nullptr, &error),
        BICOMM_ERR_DATA, error, "(row 0, column 1): the weight is negative");
    assert_refused(bicomm_graph_from_coo(&graph, nullptr, 2, 2, 2, index, index, (double[]){1, NAN},
                                         nullptr, &error),
                   BICOMM_ERR_DATA, error, "entry 1 (row 1, column 1): the weight is not a number");
    assert_refused(bicomm_graph_from_coo(&graph, nullptr, 2, 2, 2, index, index,
                                         (double[]){INFINITY, 1}, nullptr, &error),
                   BICOMM_ERR_DATA, error, "infinite");
    assert_refused(
        bicomm_graph_from_coo(&graph, nullptr, 2, 1, 2, index, index, nullptr, nullptr, &error),
        BICOMM_ERR_DATA, error, "entry 1: column index 1 is outside 0 to 0");
    assert_refused(bicomm_graph_from_coo(&graph, nullptr, 2, 2, 2, (int32_t[]){0, -1}, index,
                                         nullptr, nullptr, &error),
                   BICOMM_ERR_DATA, error, "row index -1");
    assert_refused(bicomm_graph_from_csr(&graph, nullptr, 2, 2, 2, (int32_t[]){0, 3, 2}, index,
                                         nullptr, nullptr, &error),
                   BICOMM_ERR_DATA, error, "offset 1 is 3");
    assert_refused(bicomm_graph_from_csr(&graph, nullptr, 2, 2, 2, (int32_t[]){0, 1, 1}, index,
                                         nullptr, nullptr, &error),
                   BICOMM_ERR_DATA, error, "offset 2 is 1");
    assert_refused(
        bicomm_graph_from_dense(&graph, nullptr, 1, 2, (double[]){0, 0}, nullptr, &error),
        BICOMM_ERR_DATA, error, "no edges");
    assert_refused(
        bicomm_graph_from_dense(&graph, nullptr, 1, 2, (double[]){1e308, 1e308}, nullptr, &error),
        BICOMM_ERR_RANGE, error, "total weight");
    bicomm_array_options duplicate_names = {.size = sizeof duplicate_names,
                                            .names = {nullptr, (const char *[]){"a", "a"}}};
    assert_refused(
        bicomm_graph_from_dense(&graph, nullptr, 1, 2, (double[]){1, 1}, &duplicate_names, &error),
        BICOMM_ERR_DATA, error, "columns 0 and 1 are both named \"a\"");
    assert_refused(bicomm_graph_from_named_edges(&graph, nullptr, 1, (const char *[]){"a"},
                                                 (const char *[]){nullptr}, nullptr, nullptr,
                                                 &error),
                   BICOMM_ERR_DATA, error, "column name 0 is NULL");
    assert_null(graph);
}

static void bad_arguments_are_refused(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    const int32_t index[] = {0};
    assert_refused(
        bicomm_graph_from_coo(nullptr, nullptr, 1, 1, 1, index, index, nullptr, nullptr, &error),
        BICOMM_ERR_ARGUMENT, error, "out");
    assert_refused(
        bicomm_graph_from_coo(&graph, nullptr, 1, 1, 1, nullptr, index, nullptr, nullptr, &error),
        BICOMM_ERR_ARGUMENT, error, "row_indices");
    assert_refused(
        bicomm_graph_from_csr(&graph, nullptr, 1, 1, 1, nullptr, index, nullptr, nullptr, &error),
        BICOMM_ERR_ARGUMENT, error, "offsets");
    assert_refused(bicomm_graph_from_dense(&graph, nullptr, 1, 1, nullptr, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "cells");
    assert_refused(bicomm_graph_from_named_edges(&graph, nullptr, 1, nullptr, nullptr, nullptr,
                                                 nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "row_names");
    assert_refused(
        bicomm_graph_from_coo(&graph, nullptr, -1, 1, 1, index, index, nullptr, nullptr, &error),
        BICOMM_ERR_ARGUMENT, error, "-1 rows");
    assert_refused(bicomm_graph_from_coo(&graph, nullptr, INT32_MAX, 1, 1, index, index, nullptr,
                                         nullptr, &error),
                   BICOMM_ERR_LIMIT, error, "limit");
    bicomm_array_options options = {.size = sizeof options, .index_type = BICOMM_FLOAT64};
    assert_refused(
        bicomm_graph_from_coo(&graph, nullptr, 1, 1, 1, index, index, nullptr, &options, &error),
        BICOMM_ERR_ARGUMENT, error, "index_type");
    const char *const name[] = {"a"};
    options = (bicomm_array_options){.size = sizeof options, .names = {name}};
    assert_refused(
        bicomm_graph_from_named_edges(&graph, nullptr, 1, name, name, nullptr, &options, &error),
        BICOMM_ERR_ARGUMENT, error, "their own names");
    graph = graph_from_text("1 1");
    assert_refused(bicomm_graph_copy_edges(nullptr, nullptr, nullptr, 1, graph, &error),
                   BICOMM_ERR_ARGUMENT, error, "has 2 edges");
    bicomm_graph_free(graph);
    assert_int_equal(bicomm_graph_node_count(nullptr) + bicomm_graph_edge_count(nullptr) +
                         bicomm_graph_side_size(nullptr, 0),
                     0);
}

static void structs_of_other_sizes(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    const double cell = 1;
    struct {
        bicomm_context known;
        int64_t future;
    } newer = {{.size = sizeof newer}, 1};
    assert_refused(bicomm_graph_from_dense(&graph, &newer.known, 1, 1, &cell, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "does not have");
    newer.future = 0;
    assert_ok(bicomm_graph_from_dense(&graph, &newer.known, 1, 1, &cell, nullptr, &error));
    bicomm_graph_free(graph);
    bicomm_context older = {.size = offsetof(bicomm_context, threads), .threads = -5};
    assert_ok(bicomm_graph_from_dense(&graph, &older, 1, 1, &cell, nullptr, &error));
    bicomm_graph_free(graph);
    older.size = 0;
    assert_refused(bicomm_graph_from_dense(&graph, &older, 1, 1, &cell, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "sizeof(bicomm_context)");
}

static void threaded_build_equals_dense_sums(void **)
{
    enum { SIDE = 500, ENTRIES = 300000 };
    static int32_t row[ENTRIES];
    static int32_t column[ENTRIES];
    static double weight[ENTRIES];
    static double cells[SIDE][SIDE];
    bci_random random = {7};
    for (int i = 0; i < ENTRIES; i++) {
        row[i] = (int32_t)bci_random_below(&random, SIDE);
        column[i] = (int32_t)bci_random_below(&random, SIDE);
        weight[i] = 1 + bci_random_unit(&random);
        cells[row[i]][column[i]] += weight[i];
    }
    bicomm_context context = {.size = sizeof context, .threads = 3};
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, &context, SIDE, SIDE, ENTRIES, row, column, weight,
                                    nullptr, nullptr));
    assert_ok(bicomm_graph_copy_edges(row, column, weight, bicomm_graph_edge_count(graph), graph,
                                      nullptr));
    int64_t edge = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        if (cells[cell / SIDE][cell % SIDE] == 0) continue;
        assert_int_equal(row[edge] * SIDE + column[edge], cell);
        assert_near(weight[edge++], cells[cell / SIDE][cell % SIDE], 0);
    }
    assert_int_equal(edge, bicomm_graph_edge_count(graph));
    bicomm_graph_free(graph);
}

/* Threads copy long arrays in ranges, so here the one odd entry is in the last. */
static void an_irregular_last_entry_is_detected(void **)
{
    constexpr int SIDE = 400;
    constexpr int ENTRIES = SIDE * SIDE;
    constexpr int LAST = ENTRIES - 1;
    static int64_t offsets[SIDE + 1], column[ENTRIES];
    static double weight[ENTRIES];
    for (int i = 0; i < ENTRIES; i++) {
        offsets[i / SIDE + 1] = i + 1;
        column[i] = i % SIDE;
        weight[i] = 1;
    }
    const struct {
        int64_t column;
        double weight;
        int64_t edges;
        const char *message;
    } cases[] = {{SIDE - 1, 2.5, ENTRIES, nullptr},
                 {SIDE - 1, 0, LAST, nullptr},
                 {SIDE - 2, 1, LAST, nullptr},
                 {0, 3, LAST, nullptr},
                 {SIDE - 1, -1, 0, "entry 159999 (row 399, column 399): the weight is negative"},
                 {(int64_t)1 << 32, 1, 0, "entry 159999: column index 4294967296 is outside"}};
    const bicomm_context context = {.size = sizeof context, .threads = 3};
    const bicomm_array_options options = {.size = sizeof options, .index_type = BICOMM_INT64};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = nullptr;
        bicomm_error error;
        column[LAST] = cases[i].column;
        weight[LAST] = cases[i].weight;
        bicomm_status status = bicomm_graph_from_csr(&graph, &context, SIDE, SIDE, ENTRIES, offsets,
                                                     column, weight, &options, &error);
        if (cases[i].message)
            assert_refused(status, BICOMM_ERR_DATA, error, cases[i].message);
        else
            assert_near(bicomm_graph_total_weight(graph), LAST + cases[i].weight, 0);
        assert_int_equal(bicomm_graph_edge_count(graph), cases[i].edges);
        bicomm_graph_free(graph);
    }
}

/* More than are placed between two progress polls. */
static void a_million_edges_reach_both_their_ends(void **)
{
    enum { ROWS = 1100, COLUMNS = 1000 };
    static uint8_t cells[ROWS * COLUMNS];
    memset(cells, 1, sizeof cells);
    const bicomm_array_options options = {.size = sizeof options, .weight_type = BICOMM_UINT8};
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, ROWS, COLUMNS, cells, &options, nullptr));
    const uint32_t *rows_of_columns = graph->arcs.target + graph->arcs.offset[ROWS];
    uint32_t arc = 0;
    while (arc < ROWS * COLUMNS && rows_of_columns[arc] == arc % ROWS)
        arc++;
    assert_int_equal(arc, ROWS * COLUMNS);
    bicomm_graph_free(graph);
}

static bicomm_status build_named(const bicomm_context *context, void *argument, bicomm_error *error)
{
    bicomm_graph *graph = nullptr;
    bicomm_status status = bicomm_graph_from_named_edges(
        &graph, context, 4, (const char *[]){"b", "a", "b", "b"},
        (const char *[]){"x", "y", "y", "x"}, argument, nullptr, error);
    if (status == BICOMM_OK) assert_int_equal(bicomm_graph_edge_count(graph), 3);
    bicomm_graph_free(graph);
    return status;
}

static void building_survives_allocation_failures(void **)
{
    assert_survives_allocation_failures(build_named, nullptr, 1);
    assert_survives_allocation_failures(build_named, (double[]){1, 2, 3, 4}, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coo_sums_duplicates_and_drops_zeros),
        cmocka_unit_test(compressed_rows_and_columns),
        cmocka_unit_test(dense_in_both_orders),
        cmocka_unit_test(repeats_count_unless_binary),
        cmocka_unit_test(names_are_text_and_belong_to_a_side),
        cmocka_unit_test(unnamed_nodes_are_found_by_number),
        cmocka_unit_test(bad_entries_are_named),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(structs_of_other_sizes),
        cmocka_unit_test(threaded_build_equals_dense_sums),
        cmocka_unit_test(an_irregular_last_entry_is_detected),
        cmocka_unit_test(a_million_edges_reach_both_their_ends),
        cmocka_unit_test(building_survives_allocation_failures),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
