/* Counting and storing a projection's pairs. */
#include <math.h>

#include "dual/common.h"

static int64_t count_pairs(const bicomm_graph *graph, bicomm_side side,
                           const bicomm_projection_options *options)
{
    int64_t pairs = -1;
    int64_t bytes = -1;
    assert_ok(bicomm_projection_size(&pairs, &bytes, graph, side, options, nullptr));
    assert_int_equal(bytes, 12 * pairs);
    return pairs;
}

static void assert_pair(const bicomm_projection *projection, int64_t position, int64_t first,
                        int64_t second, double weight)
{
    int32_t ends[2];
    double stored = 0;
    assert_ok(
        bicomm_projection_copy_pairs(ends, ends + 1, &stored, position, 1, projection, nullptr));
    assert_int_equal(ends[0], first);
    assert_int_equal(ends[1], second);
    assert_near(stored, weight, 1e-12 * weight);
}

static void assert_only_pair(const bicomm_graph *graph, bicomm_side side,
                             const bicomm_projection_options *options, double weight)
{
    bicomm_projection *projection = nullptr;
    assert_ok(bicomm_project(&projection, graph, side, options, nullptr));
    assert_int_equal(bicomm_projection_pair_count(projection), 1);
    assert_pair(projection, 0, 0, 1, weight);
    bicomm_projection_free(projection);
}

static void pairs_follow_the_definition(void **)
{
    bci_random random = {1};
    for (int iteration = 0; iteration < 60; iteration++) {
        bicomm_side side = iteration % 2;
        bicomm_projection_options options = {.size = sizeof options,
                                             .weighting = iteration % 3,
                                             .min_weight =
                                                 iteration < 30 ? 0 : 0.3719 * (iteration % 7)};
        bicomm_graph *graph = random_graph(&random, 40, 25, 110, 3, iteration % 5 != 0);
        dense_pairs pairs = compute_dense_pairs(graph, side, options.weighting);
        bicomm_projection *projection = nullptr;
        assert_ok(bicomm_project(&projection, graph, side, &options, nullptr));
        int64_t count = 0;
        for (uint32_t i = 0; i < pairs.nodes; i++)
            for (uint32_t j = i + 1; j < pairs.nodes; j++)
                if (pairs.weight[i][j] > options.min_weight)
                    assert_pair(projection, count++, i, j, pairs.weight[i][j]);
        assert_int_equal(bicomm_projection_pair_count(projection), count);
        assert_int_equal(count_pairs(graph, side, &options), count);
        bicomm_projection_free(projection);
        bicomm_graph_free(graph);
    }
}

static void weights_reach_the_projection(void **)
{
    bicomm_graph *graph = graph_from_text("2; 3");
    bicomm_projection_options count = {.size = sizeof count, .weighting = BICOMM_WEIGHT_COUNT};
    assert_only_pair(graph, BICOMM_ROWS, nullptr, 6);
    assert_only_pair(graph, BICOMM_ROWS, &count, 1);
    assert_int_equal(count_pairs(graph, BICOMM_COLUMNS, nullptr), 0);
    bicomm_graph_free(graph);
}

/* Column c has the rows whose number has `modulus[c]` as a factor. */
static bicomm_graph *create_divisibility_graph(int64_t rows, const int *modulus, int64_t columns,
                                               int64_t threads)
{
    double *cells = test_calloc((size_t)(rows * columns), sizeof *cells);
    for (int64_t i = 0; i < rows * columns; i++)
        cells[i] = i / columns % modulus[i % columns] == 0;
    const bicomm_context context = {.size = sizeof context, .threads = threads};
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, &context, rows, columns, cells, nullptr, nullptr));
    test_free(cells);
    return graph;
}

static void count_matches_brute_force_with_hubs_and_small_columns(void **)
{
    static const int modulus[] = {2, 3, 7, 31, 53, 101};
    enum { ROWS = 1800 };
    int shared[ROWS] = {0};
    for (size_t i = 0; i < ROWS * BCI_LENGTH(modulus); i++)
        shared[i / 6] |= (i / 6 % (size_t)modulus[i % 6] == 0) << i % 6;
    int64_t any = 0;
    int64_t several = 0;
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < i; j++) {
            int both = shared[i] & shared[j];
            any += both != 0;
            several += (both & (both - 1)) != 0;
        }
    }
    bicomm_graph *graph = create_divisibility_graph(ROWS, modulus, 6, 1);
    bicomm_projection_options thresholded = {.size = sizeof thresholded, .min_weight = 2};
    assert_int_equal(count_pairs(graph, BICOMM_ROWS, nullptr), any);
    assert_int_equal(count_pairs(graph, BICOMM_ROWS, &thresholded), several);
    bicomm_graph_free(graph);
}

/* Rows have few of 40 columns, of which the first are hubs; every 50th row has many. */
static bicomm_graph *create_lopsided_graph(double (*cells)[40], int row_count, bci_random *random,
                                           bool is_weighted)
{
    for (int row = 0; row < row_count; row++)
        for (uint32_t i = bci_random_below(random, row % 50 ? 4 : 30); i > 0; i--) {
            uint32_t column = bci_random_below(random, bci_random_below(random, 4) ? 6 : 40);
            cells[row][column] = is_weighted ? 1 + bci_random_below(random, 2) : 1;
        }
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, row_count, 40, cells[0], nullptr, nullptr));
    return graph;
}

static void lopsided_projections_match_brute_force(void **)
{
    constexpr int ROW_COUNT = 2100;
    static const double MIN_WEIGHTS[] = {0, 2, 3, 9};
    bci_random random = {5};
    for (int is_weighted = 0; is_weighted < 2; is_weighted++) {
        double (*cells)[40] = test_calloc(ROW_COUNT, sizeof *cells);
        bicomm_graph *graph = create_lopsided_graph(cells, ROW_COUNT, &random, is_weighted);
        int64_t expected[BCI_LENGTH(MIN_WEIGHTS)] = {}, stored_count = 0;
        bicomm_projection_options options = {.size = sizeof options,
                                             .min_weight = is_weighted ? 9 : 3};
        bicomm_projection *projection = nullptr;
        assert_ok(bicomm_project(&projection, graph, BICOMM_ROWS, &options, nullptr));
        for (int i = 0; i < ROW_COUNT; i++)
            for (int j = i + 1; j < ROW_COUNT; j++) {
                double weight = 0;
                for (int column = 0; column < 40; column++)
                    weight += cells[i][column] * cells[j][column];
                for (size_t k = 0; k < BCI_LENGTH(MIN_WEIGHTS); k++)
                    expected[k] += weight > 0 && weight >= MIN_WEIGHTS[k];
                if (weight >= options.min_weight)
                    assert_pair(projection, stored_count++, i, j, weight);
            }
        assert_int_equal(bicomm_projection_pair_count(projection), stored_count);
        for (size_t k = 0; k < BCI_LENGTH(MIN_WEIGHTS); k++) {
            options.min_weight = MIN_WEIGHTS[k];
            assert_int_equal(count_pairs(graph, BICOMM_ROWS, &options), expected[k]);
        }
        bicomm_projection_free(projection);
        bicomm_graph_free(graph);
        test_free(cells);
    }
}

static void parallel_count_matches_the_formula(void **)
{
    bicomm_graph *graph = create_divisibility_graph(2000, (const int[]){1, 400}, 2, 3);
    bicomm_projection_options thresholded = {.size = sizeof thresholded, .min_weight = 2};
    bicomm_projection *projection = nullptr;
    assert_int_equal(count_pairs(graph, BICOMM_ROWS, nullptr), 2000 * 1999 / 2);
    assert_ok(bicomm_project(&projection, graph, BICOMM_ROWS, &thresholded, nullptr));
    assert_int_equal(bicomm_projection_pair_count(projection), 10);
    assert_pair(projection, 4, 400, 800, 2);
    bicomm_projection_free(projection);
    bicomm_graph_free(graph);
}

static void memory_limit_applies_to_the_projected_side_only(void **)
{
    bicomm_graph *graph = create_divisibility_graph(70000, (const int[]){1, 1}, 2, 1);
    bicomm_projection *projection = nullptr;
    bicomm_error error;
    assert_only_pair(graph, BICOMM_COLUMNS, nullptr, 70000);
    assert_refused(bicomm_project(&projection, graph, BICOMM_ROWS, nullptr, &error),
                   BICOMM_ERR_LIMIT, error,
                   "2449965000 pairs (29.3 GB), over the memory limit of 2 GB");
    bicomm_graph_free(graph);
}

static void the_limit_is_exact(void **)
{
    /* Of the women's 153 possible pairs 139 met, and 95 of them more than once. */
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_projection *projection = nullptr;
    bicomm_error error;
    for (int thresholded = 0; thresholded < 2; thresholded++) {
        bicomm_projection_options options = {.size = sizeof options,
                                             .min_weight = 2 * thresholded,
                                             .memory_limit = thresholded ? 12 * 95 : 12 * 139};
        assert_ok(bicomm_project(&projection, graph, BICOMM_ROWS, &options, nullptr));
        bicomm_projection_free(projection);
        options.memory_limit--;
        assert_refused(bicomm_project(&projection, graph, BICOMM_ROWS, &options, &error),
                       BICOMM_ERR_LIMIT, error,
                       thresholded ? "at least 95 pairs" : "has 139 pairs");
    }
    bicomm_graph_free(graph);
}

static void a_sum_that_rounds_down_still_meets_the_minimum(void **)
{
    bicomm_graph *graph = graph_from_text("1 1 1 1 1 1 1 1 1 1; .1 .1 .1 .1 .1 .1 .1 .1 .1 .1");
    bicomm_projection_options options = {.size = sizeof options, .min_weight = 1};
    assert_only_pair(graph, BICOMM_ROWS, &options, 1);
    bicomm_graph_free(graph);
}

static void weight_overflow_is_an_error(void **)
{
    for (int large = 0; large < 2; large++) {
        bicomm_graph *graph = graph_from_text(large ? "2e200; 3e200" : "2e-200; 3e-200");
        bicomm_projection *projection = nullptr;
        bicomm_error error;
        assert_refused(bicomm_project(&projection, graph, BICOMM_ROWS, nullptr, &error),
                       BICOMM_ERR_RANGE, error, "rescale");
        bicomm_graph_free(graph);
    }
}

static void cancellation_returns_no_result(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_status status = BICOMM_ERR_CANCELLED;
    int calls = 0;
    for (; status == BICOMM_ERR_CANCELLED; calls++) {
        countdown countdown_state = {.calls_left = calls};
        bicomm_projection_options options = {
            .size = sizeof options, .progress = count_down, .progress_user = &countdown_state};
        bicomm_projection *projection = nullptr;
        status = bicomm_project(&projection, graph, BICOMM_ROWS, &options, nullptr);
        assert_int_equal(projection != nullptr, status == BICOMM_OK);
        bicomm_projection_free(projection);
    }
    assert_ok(status);
    assert_true(calls > 3);
    bicomm_graph_free(graph);
}

static void rejects_invalid_arguments(void **)
{
    const bicomm_status invalid_argument = BICOMM_ERR_ARGUMENT;
    bicomm_graph *graph = graph_from_text("1; 1");
    bicomm_projection *out = nullptr;
    bicomm_error error;
    assert_refused(bicomm_project(nullptr, graph, 0, nullptr, &error), invalid_argument, error,
                   "out");
    assert_refused(bicomm_project(&out, nullptr, 0, nullptr, &error), invalid_argument, error,
                   "graph");
    assert_refused(bicomm_project(&out, graph, 2, nullptr, &error), invalid_argument, error,
                   "side");
    assert_refused(bicomm_projection_size(nullptr, nullptr, graph, 0, nullptr, &error),
                   invalid_argument, error, "pairs");
    const bicomm_projection_options invalid_options[] = {
        {sizeof *invalid_options, .weighting = 3},
        {sizeof *invalid_options, .reserved = 1},
        {sizeof *invalid_options, .min_weight = NAN},
        {sizeof *invalid_options, .memory_limit = -1}};
    for (size_t i = 0; i < BCI_LENGTH(invalid_options); i++)
        assert_int_equal(bicomm_project(&out, graph, 0, &invalid_options[i], nullptr),
                         invalid_argument);
    assert_ok(bicomm_project(&out, graph, 0, nullptr, nullptr));
    assert_refused(bicomm_projection_copy_pairs(nullptr, nullptr, nullptr, 1, 1, out, &error),
                   invalid_argument, error, "there are 1");
    assert_int_equal(
        bicomm_projection_copy_pairs(nullptr, nullptr, nullptr, 0, 0, nullptr, nullptr),
        invalid_argument);
    assert_int_equal(bicomm_projection_pair_count(nullptr), 0);
    bicomm_projection_free(out);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_follow_the_definition),
        cmocka_unit_test(weights_reach_the_projection),
        cmocka_unit_test(count_matches_brute_force_with_hubs_and_small_columns),
        cmocka_unit_test(lopsided_projections_match_brute_force),
        cmocka_unit_test(parallel_count_matches_the_formula),
        cmocka_unit_test(memory_limit_applies_to_the_projected_side_only),
        cmocka_unit_test(the_limit_is_exact),
        cmocka_unit_test(a_sum_that_rounds_down_still_meets_the_minimum),
        cmocka_unit_test(weight_overflow_is_an_error),
        cmocka_unit_test(cancellation_returns_no_result),
        cmocka_unit_test(rejects_invalid_arguments),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
