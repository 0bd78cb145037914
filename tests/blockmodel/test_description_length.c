/* The description length, against exact integer arithmetic and graph-tool 2.98. */
#include <math.h>
#include <stdlib.h>

#include "blockmodel/description_length.h"
#include "support/support.h"

constexpr char BINARY_MATRIX[] = "1 1 0 0 0; 1 1 1 0 0; 0 0 1 1 1; 0 0 0 1 1";
constexpr char COUNT_MATRIX[] = "5 2 0 0; 3 1 1 0; 0 1 4 2";

static bci_description_length evaluate_counts(const char *matrix, bicomm_block_structure model,
                                              const uint32_t *label)
{
    bicomm_graph *graph = graph_from_text(matrix);
    bci_arena arena = {.context = &graph->context};
    bci_block_data data;
    bci_description_length length;
    assert_ok(
        bci_create_block_data(&data, &arena, graph, BICOMM_BLOCK_WEIGHTS_COUNTS, nullptr, nullptr));
    assert_true(bci_compute_description_length(&length, &data, model, label, arena.context));
    bci_arena_release(&arena);
    bicomm_graph_free(graph);
    return length;
}

static void test_general_terms_match_fixtures(void **)
{
    static const struct {
        const char *matrix;
        uint32_t label[9];
        double adjacency, partition, degrees, edge_counts, total;
    } fixtures[] = {
        {BINARY_MATRIX,
         {0, 0, 1, 1, 0, 0, 0, 1, 1},
         2.931193752,
         9.574983486,
         6.628041376,
         5.655991811,
         24.790210425},
        {BINARY_MATRIX, {}, 6.668863371, 2.995732274, 8.328451067, 0, 17.993046711},
        {COUNT_MATRIX,
         {0, 0, 1, 0, 1, 2, 2},
         1.887069649,
         7.860185057,
         4.718498871,
         10.657353468,
         25.123107046},
        {COUNT_MATRIX, {}, 9.382373469, 2.484906650, 12.508840355, 0, 24.376120475},
    };
    for (size_t i = 0; i < BCI_LENGTH(fixtures); i++) {
        const bci_description_length length =
            evaluate_counts(fixtures[i].matrix, BICOMM_BLOCK_STRUCTURE_GENERAL, fixtures[i].label);
        assert_near(length.adjacency, fixtures[i].adjacency, 1e-9);
        assert_near(length.partition, fixtures[i].partition, 1e-9);
        assert_near(length.degrees, fixtures[i].degrees, 1e-9);
        assert_near(length.edge_counts, fixtures[i].edge_counts, 1e-9);
        assert_near(length.total, fixtures[i].total, 1e-9);
    }
}

static void test_assortative_terms_match_arithmetic(void **)
{
    /* Row totals 5 and 5, column totals 6 and 4, inner counts 5 and 4, and one outer edge. */
    const uint32_t label[] = {0, 0, 1, 1, 0, 0, 0, 1, 1}, zeros[9] = {};
    const bci_description_length length =
        evaluate_counts(BINARY_MATRIX, BICOMM_BLOCK_STRUCTURE_ASSORTATIVE, label);
    assert_near(length.adjacency, log(120.0 * 120 * 720 * 24 / (120 * 24) / (144 * 32)), 1e-12);
    assert_near(length.partition, log((4.0 * 5 * 24 / (2 * 2)) * (5.0 * 6 * 120 / (6 * 2)) / 2),
                1e-12);
    assert_near(length.degrees, 6.628041376, 1e-9);
    assert_near(length.edge_counts, log(11.0 * 10 * 2 * 2), 1e-12);
    assert_near(evaluate_counts(BINARY_MATRIX, BICOMM_BLOCK_STRUCTURE_ASSORTATIVE, zeros).total,
                17.993046711, 1e-9);
}

static void test_isolated_nodes_change_nothing(void **)
{
    const uint32_t label[] = {0, 0, 7, 1, 0, 1, 2, 2, 1};
    assert_near(evaluate_counts("5 2 0 0 0; 3 1 1 0 0; 0 0 0 0 0; 0 1 4 2 0",
                                BICOMM_BLOCK_STRUCTURE_GENERAL, label)
                    .total,
                25.123107046, 1e-9);
}

static void test_integer_partitions_match_recurrence(void **)
{
    constexpr uint32_t MAX_INTEGER = 6000;
    const bicomm_context context = {.size = sizeof context, .threads = 1};
    bci_arena arena = {.context = &context};
    const bci_combinatorics tables = bci_create_combinatorics(&arena, MAX_INTEGER);
    double *expected = bci_arena_zeroed(&arena, MAX_INTEGER + 1, sizeof *expected);
    assert_false(arena.failed);
    expected[0] = 1;
    for (uint32_t n = 1; n <= MAX_INTEGER; n++) {
        for (uint32_t m = n; m <= MAX_INTEGER; m++)
            expected[m] += expected[m - n];
        for (uint32_t m = n; m <= MAX_INTEGER; m += 1 + m / 50) {
            const double error = bci_log_integer_partitions(&tables, m, n) - log(expected[m]);
            if (!(fabs(error) < (m <= 256 ? 1e-12 : 2e-3)))
                fail_msg("ln q(%u, %u) has an error of %g", m, n, error);
        }
    }
    /* C(10^18 + 2, 2), where a difference of log factorials would keep no digit. */
    assert_near(bci_log_interleavings(&tables, 2, 1'000'000'000'000'000'000), log(0.5e36), 1e-12);
    bci_arena_release(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_general_terms_match_fixtures),
        cmocka_unit_test(test_assortative_terms_match_arithmetic),
        cmocka_unit_test(test_isolated_nodes_change_nothing),
        cmocka_unit_test(test_integer_partitions_match_recurrence),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
