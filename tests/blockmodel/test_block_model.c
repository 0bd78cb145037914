/* The public interface of the block model. */
#include <math.h>

#include "support/support.h"

constexpr bicomm_block_structure AUTO = BICOMM_BLOCK_STRUCTURE_AUTO;
constexpr bicomm_block_structure GENERAL = BICOMM_BLOCK_STRUCTURE_GENERAL;
constexpr bicomm_block_structure ASSORTATIVE = BICOMM_BLOCK_STRUCTURE_ASSORTATIVE;
constexpr uint32_t MAX_NODES = 3000;

typedef struct result {
    bicomm_block_model_summary summary;
    int32_t label[MAX_NODES];
    double confidence[MAX_NODES];
} result;

static bicomm_block_model_options make_options(bicomm_block_structure model, int64_t row_count,
                                               int64_t column_count)
{
    return (bicomm_block_model_options){.size = sizeof(bicomm_block_model_options),
                                        .row_communities = row_count,
                                        .column_communities = column_count,
                                        .model = model};
}

static result consume_model(bicomm_block_model *model, const bicomm_graph *graph)
{
    result out = {.summary.size = sizeof out.summary};
    const int64_t node_count = bicomm_graph_node_count(graph);
    assert_true(node_count <= MAX_NODES);
    assert_ok(bicomm_block_model_get_summary(&out.summary, model, nullptr));
    assert_ok(bicomm_block_model_copy_labels(out.label, node_count, model, nullptr));
    assert_ok(bicomm_block_model_copy_confidence(out.confidence, node_count, model, nullptr));
    bicomm_block_model_free(model);
    return out;
}

static result fit_model(const bicomm_graph *graph, const bicomm_optimizer *optimizer,
                        bicomm_block_model_options options)
{
    bicomm_block_model *model;
    assert_ok(bicomm_block_model_fit(&model, graph, optimizer, &options, nullptr));
    return consume_model(model, graph);
}

static result evaluate_labels(const bicomm_graph *graph, const int32_t *labels,
                              bicomm_block_structure structure)
{
    const bicomm_block_model_options options = make_options(structure, 0, 0);
    bicomm_block_model *model;
    assert_ok(bicomm_block_model_from_labels(&model, graph, labels, bicomm_graph_node_count(graph),
                                             &options, nullptr));
    return consume_model(model, graph);
}

/* Draws the weight of one cell. */
typedef double cell_sampler(bci_random *random, uint32_t row, uint32_t column);

static bicomm_graph *sample_graph(cell_sampler *sample, uint32_t rows, uint32_t columns,
                                  uint64_t seed, double unit)
{
    bci_random random = bci_random_stream(seed, 0);
    double *cells = test_calloc((size_t)rows * columns, sizeof *cells);
    for (uint32_t cell = 0; cell < rows * columns; cell++)
        cells[cell] = unit * sample(&random, cell / columns, cell % columns);
    bicomm_graph *graph;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, rows, columns, cells, nullptr, nullptr));
    test_free(cells);
    return graph;
}

/* Three row groups, and a column group for each non-empty proper subset of them. */
static double sample_three_by_six(bci_random *random, uint32_t row, uint32_t column)
{
    return bci_random_unit(random) < ((column % 6 + 1) >> row % 3 & 1 ? 0.7 : 0.02);
}

static double sample_forty_modules(bci_random *random, uint32_t row, uint32_t column)
{
    return bci_random_unit(random) < (row % 40 == column % 40 ? 0.95 : 0.001);
}

static double sample_binary_noise(bci_random *random, uint32_t, uint32_t)
{
    return bci_random_unit(random) < 0.1;
}

/* Independent rows and columns, with a variance far above the mean. */
static double sample_clumped_noise(bci_random *random, uint32_t row, uint32_t column)
{
    return floor(0.2 * (1 + row % 5) * (1 + column % 7) * pow(log1p(-bci_random_unit(random)), 2));
}

/* Poisson counts of independent rows and columns, with means from 0.5 to 170. */
static double sample_poisson_noise(bci_random *random, uint32_t row, uint32_t column)
{
    double count = -1;
    double time = 0;
    while (time < 0.5 * pow(1.7, row % 7 + column % 6)) {
        time -= log1p(-bci_random_unit(random));
        count++;
    }
    return count;
}

/* A sparse random graph, with weights from 1 to about 3,000 that are independent of its edges. */
static double sample_heavy_tailed_noise(bci_random *random, uint32_t, uint32_t)
{
    return bci_random_unit(random) < 0.05 ? exp(8 * pow(bci_random_unit(random), 3)) : 0;
}

/* A full matrix, whose two modules differ from the rest only by a factor of 1.5. */
static double sample_measurements(bci_random *random, uint32_t row, uint32_t column)
{
    return (row % 2 == column % 2 ? 1.5 : 1) * (1 + 0.2 * bci_random_unit(random));
}

/* A random graph with weights from 1 to 5, and one of 999. */
static double sample_outlier_noise(bci_random *random, uint32_t row, uint32_t column)
{
    if (row == 3 && column == 4) return 999;
    return bci_random_unit(random) < 0.4 ? 1 + bci_random_below(random, 5) : 0;
}

/* A full matrix of independent cells, whose columns differ in scale and in relative variance. */
static double sample_column_variance_noise(bci_random *random, uint32_t, uint32_t column)
{
    const double log_range[] = {0.2, 1, 5};
    return pow(3, column % 7) * exp(log_range[column % 3] * bci_random_unit(random));
}

static double sample_row_variance_noise(bci_random *random, uint32_t row, uint32_t column)
{
    return sample_column_variance_noise(random, column, row);
}

/* Counts of 0, 1 or 2 in a sparse random graph, times a price for each column. */
static double sample_price_noise(bci_random *random, uint32_t, uint32_t column)
{
    const double count = (bci_random_unit(random) < 0.02) + (bci_random_unit(random) < 0.02);
    return count * (column % 5 == 0 ? 300 + column : 1 + 0.01 * column);
}

/* The columns of sample_column_variance_noise(), times 8 within two modules. */
static double sample_column_variance_modules(bci_random *random, uint32_t row, uint32_t column)
{
    return (row % 2 == column % 2 ? 8 : 1) * sample_column_variance_noise(random, row, column);
}

/* Two of the `count` labels are equal exactly if their indices are equal modulo `period`. */
static void assert_periodic_labels(const int32_t *label, uint32_t count, uint32_t period)
{
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < period; j++)
            assert_int_equal(label[i] == label[j], i % period == j);
}

static void test_recovers_different_numbers_of_groups(void **)
{
    bicomm_graph *graph = sample_graph(sample_three_by_six, 90, 120, 1, 1);
    const result fit = fit_model(graph, nullptr, make_options(AUTO, 0, 0));
    assert_int_equal(fit.summary.model, GENERAL);
    assert_true(fit.summary.structure_detected);
    assert_periodic_labels(fit.label, 90, 3);
    assert_periodic_labels(fit.label + 90, 120, 6);
    const result again = evaluate_labels(graph, fit.label, GENERAL);
    assert_memory_equal(&again, &fit, sizeof fit);
    bicomm_graph_free(graph);
}

static void test_many_modules_select_the_assortative_model(void **)
{
    bicomm_graph *graph = sample_graph(sample_forty_modules, 200, 200, 1, 1);
    const result fit = fit_model(graph, nullptr, make_options(AUTO, 0, 0));
    assert_int_equal(fit.summary.model, ASSORTATIVE);
    assert_periodic_labels(fit.label, 400, 40);
    const result general = fit_model(graph, nullptr, make_options(GENERAL, 0, 0));
    assert_int_equal(general.summary.model, GENERAL);
    assert_true(general.summary.description_length > fit.summary.description_length);
    bicomm_graph_free(graph);
}

static void test_noise_has_one_group(void **)
{
    cell_sampler *const samplers[] = {sample_binary_noise, sample_clumped_noise,
                                      sample_heavy_tailed_noise, sample_poisson_noise};
    for (uint64_t seed = 0; seed < 12; seed++) {
        bicomm_graph *graph = sample_graph(samplers[seed % BCI_LENGTH(samplers)], 70, 140, seed, 1);
        const result fit = fit_model(graph, nullptr, make_options(AUTO, 0, 0));
        assert_false(fit.summary.structure_detected);
        assert_int_equal(fit.summary.row_communities + fit.summary.column_communities, 2);
        assert_near(fit.summary.description_length, fit.summary.null_description_length, 0);
        bicomm_graph_free(graph);
    }
}

static void test_weighted_noise_has_one_group(void **)
{
    const struct {
        cell_sampler *sample;
        uint32_t row_count, column_count;
    } cases[] = {{sample_outlier_noise, 40, 20},
                 {sample_column_variance_noise, 40, 14},
                 {sample_row_variance_noise, 14, 40},
                 {sample_price_noise, 200, 100}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        unsigned overfitted_count = 0;
        for (uint64_t seed = 0; seed < 5; seed++) {
            bicomm_graph *graph =
                sample_graph(cases[i].sample, cases[i].row_count, cases[i].column_count, seed, 1);
            const result fit = fit_model(graph, nullptr, make_options(AUTO, 0, 0));
            assert_int_equal(fit.summary.row_communities + fit.summary.column_communities, 2);
            assert_near(fit.summary.description_length, fit.summary.null_description_length, 0);
            /* A fixed number of communities disables the test of the weights. */
            overfitted_count +=
                fit_model(graph, nullptr, make_options(AUTO, 2, 0)).summary.structure_detected != 0;
            bicomm_graph_free(graph);
        }
        assert_true(overfitted_count > 0);
    }
}

static void test_structure_in_the_weights_is_confirmed(void **)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        bicomm_graph *graph = sample_graph(sample_column_variance_modules, 40, 14, seed, 1);
        const result fit = fit_model(graph, nullptr, make_options(AUTO, 0, 0));
        assert_true(fit.summary.structure_detected);
        for (uint32_t row = 0; row < 40; row += 2)
            for (uint32_t other_row = 1; other_row < 40; other_row += 2)
                assert_int_not_equal(fit.label[row], fit.label[other_row]);
        bicomm_graph_free(graph);
    }
}

static void test_weights_have_no_unit(void **)
{
    const double units[] = {1, 1e-200, 0.37, 1e200};
    cell_sampler *const samplers[] = {sample_clumped_noise,         sample_three_by_six,
                                      sample_measurements,          sample_poisson_noise,
                                      sample_outlier_noise,         sample_price_noise,
                                      sample_column_variance_noise, sample_column_variance_modules};
    for (size_t i = 0; i < BCI_LENGTH(samplers); i++) {
        result fits[BCI_LENGTH(units)];
        for (size_t j = 0; j < BCI_LENGTH(units); j++) {
            bicomm_graph *graph = sample_graph(samplers[i], 40, 30, 1, units[j]);
            fits[j] = fit_model(graph, nullptr, make_options(AUTO, 0, 0));
            assert_memory_equal(&fits[j], &fits[0], sizeof fits[0]);
            bicomm_graph_free(graph);
        }
        if (samplers[i] == sample_measurements) assert_periodic_labels(fits[0].label, 40, 2);
    }
}

/* Compares with the definition: the posterior over all single relabelings. */
static void check_confidence(const bicomm_graph *graph, const int32_t *labels,
                             bicomm_block_structure model, uint32_t stride, double tolerance)
{
    result base = evaluate_labels(graph, labels, model);
    const int64_t row_count = bicomm_graph_side_size(graph, BICOMM_ROWS);
    for (uint32_t node = 0; node < bicomm_graph_node_count(graph); node += stride) {
        const int32_t own = base.label[node];
        const int64_t count =
            node < row_count ? base.summary.row_communities : base.summary.column_communities;
        double sum = 0;
        for (base.label[node] = 0; base.label[node] < count; base.label[node]++)
            sum += exp(base.summary.description_length -
                       evaluate_labels(graph, base.label, model).summary.description_length);
        base.label[node] = own;
        assert_near(base.confidence[node], 1 / sum, tolerance);
    }
}

static void test_confidence_is_the_conditional_posterior(void **)
{
    int32_t labels[MAX_NODES];
    for (uint32_t group_count = 3; group_count <= 12; group_count += 9) {
        bci_random random = {group_count};
        bicomm_graph *graph = random_graph(&random, 12 * group_count, 12 * group_count,
                                           80 * group_count, group_count, false);
        for (uint32_t node = 0; node < 24 * group_count; node++)
            labels[node] = (int32_t)(node % group_count);
        const double tolerance = group_count == 3 ? 1e-9 : 0.05;
        check_confidence(graph, labels, GENERAL, 7, tolerance);
        check_confidence(graph, labels, ASSORTATIVE, 7, tolerance);
        bicomm_graph_free(graph);
    }
}

static void test_block_graph_and_isolated_nodes(void **)
{
    bicomm_graph *graph = graph_from_text("0.5 0 0; 0 0 0; 2 0 1; 0 0 4");
    const int32_t labels[] = {7, 7, 3, 3, 1, 1, -1}, expected_labels[] = {1, -1, 0, 0, 0, -1, 1};
    const bicomm_block_model_options options = make_options(GENERAL, 0, 0);
    bicomm_block_model *model;
    assert_ok(bicomm_block_model_from_labels(&model, graph, labels, 7, &options, nullptr));
    double weights[3];
    assert_ok(bicomm_graph_copy_edges(nullptr, nullptr, weights, 3,
                                      bicomm_block_model_get_block_graph(model), nullptr));
    assert_memory_equal(weights, ((double[]){2, 5, 0.5}), sizeof weights);
    const result out = consume_model(model, graph);
    assert_memory_equal(out.label, expected_labels, sizeof expected_labels);
    assert_true(isnan(out.confidence[1]) && isnan(out.confidence[5]));
    bicomm_graph_free(graph);
}

static void assert_count_allowed(int64_t count, int64_t fixed_count, int64_t cap)
{
    if (fixed_count > 0) assert_int_equal(count, fixed_count);
    if (cap > 0) assert_true(count <= cap);
}

static void assert_pins_hold(const result *fit, const int32_t *pins, uint32_t row_count,
                             uint32_t node_count)
{
    for (uint32_t a = 0; a < node_count; a++)
        for (uint32_t b = 0; b < a; b++) {
            const bool is_comparable =
                (a < row_count) == (b < row_count) || fit->summary.model == ASSORTATIVE;
            if (is_comparable && pins[a] >= 0 && pins[b] >= 0 && fit->label[a] >= 0 &&
                fit->label[b] >= 0)
                assert_int_equal(fit->label[a] == fit->label[b], pins[a] == pins[b]);
        }
}

/* Random sizes, fixed counts, caps and pins: a fit satisfies them all, or is refused. */
static void test_constraints_hold(void **)
{
    uint32_t refused_count = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        bci_random random = bci_random_stream(seed, 0);
        const uint32_t rows = 1 + bci_random_below(&random, 25),
                       node_count = rows + 1 + bci_random_below(&random, 25);
        bicomm_graph *graph = random_graph(&random, rows, node_count - rows,
                                           1 + bci_random_below(&random, 200), 2, seed % 2);
        const int64_t fixed[2] = {seed % 5 < 2 ? bci_random_below(&random, 6) : 0,
                                  seed % 5 == 1 ? bci_random_below(&random, 6) : 0};
        const int64_t cap = seed % 7 == 0 ? 2 : 0;
        int32_t pins[MAX_NODES];
        for (uint32_t node = 0; node < node_count; node++)
            pins[node] = seed % 4 < 2 ? -1 : (int32_t)bci_random_below(&random, 12) - 9;
        bicomm_optimizer *optimizer;
        assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
        assert_ok(bicomm_optimizer_set_pins(optimizer, pins, node_count, nullptr));
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, cap, nullptr));
        const bicomm_block_model_options options =
            make_options((int32_t)(seed % 3), fixed[0], fixed[1]);
        bicomm_block_model *model;
        const bicomm_status status =
            bicomm_block_model_fit(&model, graph, optimizer, &options, nullptr);
        refused_count += status == BICOMM_ERR_ARGUMENT;
        if (status != BICOMM_ERR_ARGUMENT) {
            assert_ok(status);
            const result fit = consume_model(model, graph);
            assert_count_allowed(fit.summary.row_communities, fixed[0], cap);
            assert_count_allowed(fit.summary.column_communities, fixed[1], cap);
            assert_pins_hold(&fit, pins, rows, node_count);
        }
        bicomm_optimizer_free(optimizer);
        bicomm_graph_free(graph);
    }
    assert_in_range(refused_count, 1, 75);
}

static void test_efforts_and_start(void **)
{
    bicomm_graph *graph = sample_graph(sample_three_by_six, 45, 60, 2, 1);
    bicomm_optimizer *optimizer;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    result fit;
    for (bicomm_effort effort = BICOMM_EFFORT_FAST; effort <= BICOMM_EFFORT_BEST; effort++) {
        assert_ok(bicomm_optimizer_set_effort(optimizer, effort, nullptr));
        fit = fit_model(graph, optimizer, make_options(AUTO, 0, 0));
        assert_periodic_labels(fit.label, 45, 3);
    }
    /* With no time to search, the start is the best partition. */
    bicomm_partition *start;
    bicomm_block_model *model;
    assert_ok(bicomm_partition_from_labels(&start, graph, fit.label, 105, nullptr));
    assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
    assert_ok(bicomm_optimizer_set_time_limit(optimizer, 1e-9, nullptr));
    assert_int_equal(bicomm_block_model_fit(&model, graph, optimizer, nullptr, nullptr),
                     BICOMM_TIME_LIMIT);
    const result stopped = consume_model(model, graph);
    assert_memory_equal(&stopped, &fit, sizeof fit);
    bicomm_partition_free(start);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void test_over_a_thousand_fixed_groups(void **)
{
    bci_random random = {1};
    bicomm_graph *graph = random_graph(&random, 1500, 1500, 5000, 30, false);
    const result fit = fit_model(graph, nullptr, make_options(GENERAL, 1100, 1200));
    assert_int_equal(fit.summary.row_communities, 1100);
    assert_int_equal(fit.summary.column_communities, 1200);
    assert_false(fit.summary.structure_detected);
    bicomm_graph_free(graph);
}

static void test_threads_and_time_limit(void **)
{
    bci_random random = {1};
    bicomm_graph *graph = random_graph(&random, 1000, 1000, 40'000, 9, true);
    bicomm_optimizer *optimizer;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    const result expected = fit_model(graph, optimizer, make_options(AUTO, 0, 0));
    assert_periodic_labels(expected.label, 900, 9);
    assert_ok(bicomm_optimizer_set_threads(optimizer, 3, nullptr));
    const result threaded = fit_model(graph, optimizer, make_options(AUTO, 0, 0));
    assert_memory_equal(&threaded, &expected, sizeof expected);

    assert_ok(bicomm_optimizer_set_time_limit(optimizer, 1e-9, nullptr));
    const bicomm_block_model_options options = make_options(AUTO, 4, 5);
    bicomm_block_model *model;
    assert_int_equal(bicomm_block_model_fit(&model, graph, optimizer, &options, nullptr),
                     BICOMM_TIME_LIMIT);
    const result stopped = consume_model(model, graph);
    assert_int_equal(stopped.summary.row_communities, 4);
    assert_int_equal(stopped.summary.column_communities, 5);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void assert_fit_refused(const char *matrix, bicomm_block_model_options options,
                               bicomm_status status, const char *substring)
{
    bicomm_graph *graph = graph_from_text(matrix);
    bicomm_block_model *model;
    bicomm_error error;
    assert_refused(bicomm_block_model_fit(&model, graph, nullptr, &options, &error), status, error,
                   substring);
    assert_null(model);
    bicomm_graph_free(graph);
}

static void test_invalid_input_is_refused(void **)
{
    bicomm_block_model_options counts = make_options(AUTO, 0, 0);
    counts.weights = BICOMM_BLOCK_WEIGHTS_COUNTS;
    assert_fit_refused("1 0; 0 2.5", counts, BICOMM_ERR_ARGUMENT,
                       "row 2 and column 2 is not an integer");
    assert_fit_refused("1 0; 0 3e9", counts, BICOMM_ERR_RANGE, "more than 2147483647");
    assert_fit_refused("1 0; 0 1", make_options(AUTO, 3, 0), BICOMM_ERR_ARGUMENT,
                       "only 2 rows have edges");
    assert_fit_refused("1 0; 0 1", make_options(ASSORTATIVE, 1, 2), BICOMM_ERR_ARGUMENT,
                       "equal numbers");
    assert_fit_refused("1 0; 0 1", make_options(AUTO, -1, 0), BICOMM_ERR_ARGUMENT, "negative");
    assert_fit_refused("1 0; 0 1", make_options(3, 0, 0), BICOMM_ERR_ARGUMENT, "model 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_recovers_different_numbers_of_groups),
        cmocka_unit_test(test_many_modules_select_the_assortative_model),
        cmocka_unit_test(test_noise_has_one_group),
        cmocka_unit_test(test_weighted_noise_has_one_group),
        cmocka_unit_test(test_structure_in_the_weights_is_confirmed),
        cmocka_unit_test(test_weights_have_no_unit),
        cmocka_unit_test(test_confidence_is_the_conditional_posterior),
        cmocka_unit_test(test_block_graph_and_isolated_nodes),
        cmocka_unit_test(test_constraints_hold),
        cmocka_unit_test(test_efforts_and_start),
        cmocka_unit_test(test_over_a_thousand_fixed_groups),
        cmocka_unit_test(test_threads_and_time_limit),
        cmocka_unit_test(test_invalid_input_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
