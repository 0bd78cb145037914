/* Stability under resampling, and the consensus partition. */
#include <math.h>

#include "analysis/consensus.h"
#include "analysis/subsample.h"
#include "partition/labels.h"
#include "partition/partition.h"
#include "support/support.h"

enum { MAX_NODES = 64 };

/* Two complete 4 x 4 modules, and a column without edges. */
static const char TWO_MODULES[] = "1 1 1 1 0 0 0 0 0; 1 1 1 1 0 0 0 0 0; 1 1 1 1 0 0 0 0 0; "
                                  "1 1 1 1 0 0 0 0 0; 0 0 0 0 1 1 1 1 0; 0 0 0 0 1 1 1 1 0; "
                                  "0 0 0 0 1 1 1 1 0; 0 0 0 0 1 1 1 1 0";
static const char TWO_MODULE_LABELS[] = "0 0 0 0 1 1 1 1  0 0 0 0 1 1 1 1 2";

typedef struct measurement {
    bicomm_status status;
    bicomm_stability summary;
    double nodes[MAX_NODES];
    bicomm_partition *consensus;
    bicomm_error error;
} measurement;

static measurement measure_stability(const bicomm_partition *partition,
                                     const bicomm_objective *objective,
                                     const bicomm_optimizer *optimizer,
                                     bicomm_stability_options options)
{
    measurement result = {.summary.size = sizeof result.summary};
    options.size = sizeof options;
    result.status = bicomm_partition_stability(
        &result.summary, result.nodes, partition->graph->node_count, &result.consensus, partition,
        objective, optimizer, &options, &result.error);
    return result;
}

static void subsamples_have_the_exact_size_and_are_uniform(void **)
{
    constexpr int DRAWS = 2000;
    bicomm_graph *graph = graph_from_text("1 2 0 0; 0 0 0 0; 3 4 5 0; 6 7 8 0; 0 9 10 0");
    /* The edges of weight 1 to 10 are in 4 rows and 3 columns. */
    const double expected_fraction[] = {0.6, 0.75, 2.0 / 3};
    bci_random random = {1};
    for (bicomm_resampling unit = 0; unit < BICOMM_RESAMPLE_NONE; unit++) {
        double inclusion_count[11] = {};
        for (int draw = 0; draw < DRAWS; draw++) {
            bci_builder builder = bci_start_replicate_graph(graph, &graph->context, nullptr);
            assert_true(bci_draw_subsample(&builder, graph, unit, 0.6, &random));
            if (unit == BICOMM_RESAMPLE_EDGES) assert_int_equal(builder.count, 6);
            for (uint64_t edge = 0; edge < builder.count; edge++)
                inclusion_count[(int)builder.weight[edge]]++;
            bci_builder_release(&builder);
        }
        for (int weight = 1; weight <= 10; weight++)
            assert_near(inclusion_count[weight] / DRAWS, expected_fraction[unit], 0.05);
    }
    bicomm_graph_free(graph);
}

static void separate_modules_are_stable(void **)
{
    bicomm_graph *graph = graph_from_text(TWO_MODULES);
    bicomm_partition *partition = partition_from_text(graph, TWO_MODULE_LABELS);
    for (bicomm_resampling unit = 0; bicomm_resampling_name(unit); unit++) {
        measurement result = measure_stability(
            partition, nullptr, nullptr,
            (bicomm_stability_options){.replicates = 12, .fraction = 0.87, .resampling = unit});
        assert_ok(result.status);
        assert_int_equal(result.summary.replicates, 12);
        assert_near(result.summary.mean, 1, 0);
        assert_near(result.summary.ari, 1, 0);
        assert_true(result.nodes[0] == 1 && isnan(result.nodes[16]));
        assert_same_partition(result.consensus, partition);
        bicomm_partition_free(result.consensus);
    }
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

/* Each subsample lacks one row, and has the two modules as its communities. */
static void absent_nodes_are_left_out_of_the_jaccard_index(void **)
{
    bicomm_graph *graph = graph_from_text(TWO_MODULES);
    bicomm_partition *merged = partition_from_text(graph, "0 0 0 0 0 0 0 0  0 0 0 0 0 0 0 0 1");
    bicomm_partition *expected = partition_from_text(graph, TWO_MODULE_LABELS);
    bicomm_stability_options options = {
        .replicates = 1, .fraction = 0.87, .resampling = BICOMM_RESAMPLE_ROWS};
    measurement result = measure_stability(merged, nullptr, nullptr, options);
    assert_ok(result.status);
    assert_near(fmin(result.nodes[8], result.nodes[12]), 7.0 / 15, 1e-12);
    assert_near(result.summary.mean, (7.0 * 7 + 8 * 8) / (15 * 15), 1e-12);
    assert_near(result.summary.ari, 0, 1e-12);
    bicomm_partition_free(result.consensus);
    /* The consensus follows the data, not the given partition. */
    options.replicates = 20;
    result = measure_stability(merged, nullptr, nullptr, options);
    assert_same_partition(result.consensus, expected);
    bicomm_partition_free(result.consensus);
    bicomm_partition_free(expected);
    bicomm_partition_free(merged);
    bicomm_graph_free(graph);
}

static void consensus_needs_a_majority_of_the_samples_with_the_node(void **)
{
    constexpr uint32_t X = BCI_NONE;
    bicomm_graph *graph = graph_from_text("1 1 1 1; 1 1 1 1; 1 1 1 1; 1 1 1 1");
    bicomm_partition *reference = partition_from_text(graph, "0 0 0 1 1 1 0 0");
    bicomm_partition *expected = partition_from_text(graph, "0 0 0 1 1 1 2 1");
    uint32_t labelings[] = {0, 0, 0, 1, 1, 1, 0, X, /**/ 5, 5, 5, 2, 2, 2, 5, X,
                            1, 1, 1, 0, 0, 0, 0, X, /**/ 3, 3, 3, 4, 4, 4, 4, 4};
    bci_progress progress = bci_start_progress(nullptr, nullptr, 0);
    bicomm_partition *consensus =
        bci_compute_consensus(labelings, 4, reference, &graph->context, &progress);
    assert_same_partition(consensus, expected);
    bicomm_partition_free(consensus);
    bicomm_partition_free(expected);
    bicomm_partition_free(reference);
    bicomm_graph_free(graph);
}

static void results_do_not_depend_on_threads(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *partition = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
    assert_ok(bicomm_detect(&partition, nullptr, graph, nullptr, nullptr, nullptr));
    measurement results[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(bicomm_optimizer_set_threads(optimizer, 1 + 3 * i, nullptr));
        results[i] = measure_stability(partition, nullptr, optimizer, (bicomm_stability_options){});
        assert_ok(results[i].status);
    }
    assert_int_equal(results[0].summary.replicates, 100);
    assert_true(results[0].summary.mean < 0.9);
    assert_memory_equal(results[0].nodes, results[1].nodes, sizeof results[0].nodes);
    assert_near(results[0].summary.ari, results[1].summary.ari, 0);
    assert_same_partition(results[0].consensus, results[1].consensus);
    for (int i = 0; i < 2; i++)
        bicomm_partition_free(results[i].consensus);
    bicomm_partition_free(partition);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void each_sweep_level_is_searched_at_its_own_parameter(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_sweep *sweep = nullptr;
    const bicomm_sweep_options range = {
        .size = sizeof range, .from = 0.3, .to = 1.5, .has_from = 1, .has_to = 1};
    assert_ok(bicomm_sweep_run(&sweep, graph, nullptr, nullptr, &range, nullptr));
    const int64_t count = bicomm_sweep_level_count(sweep);
    assert_true(count > 2);
    const bicomm_stability_options options = {.size = sizeof options, .replicates = 3};
    double mean[BICOMM_DEFAULT_LEVELS], ari[BICOMM_DEFAULT_LEVELS];
    assert_ok(bicomm_sweep_stability(mean, ari, count, sweep, nullptr, nullptr, &options, nullptr));
    for (int64_t index = 0; index < count; index++) {
        const bicomm_level *level = bicomm_sweep_level(sweep, index);
        bicomm_objective *objective = nullptr;
        assert_ok(bicomm_objective_qb(&objective, nullptr, level->parameter, nullptr));
        measurement expected = measure_stability(level->partition, objective, nullptr, options);
        assert_near(mean[index], expected.summary.mean, 0);
        assert_near(ari[index], expected.summary.ari, 0);
        bicomm_partition_free(expected.consensus);
        bicomm_objective_free(objective);
    }
    bicomm_error error;
    assert_refused(bicomm_sweep_stability(mean, ari, 1, sweep, nullptr, nullptr, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "count is 1");
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

static void invalid_options_are_refused(void **)
{
    bicomm_graph *graph = graph_from_text(TWO_MODULES);
    bicomm_partition *partition = partition_from_text(graph, TWO_MODULE_LABELS);
    const struct {
        bicomm_stability_options options;
        const char *substring;
    } cases[] = {{{.replicates = -1}, "replicates"},
                 {{.replicates = BICOMM_MAX_RUNS + 1}, "not 1000001"},
                 {{.fraction = 1.5}, "fraction"},
                 {{.fraction = NAN}, "fraction"},
                 {{.resampling = 4}, "bicomm_resampling"},
                 {{.reserved = 1}, "reserved"}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        measurement result = measure_stability(partition, nullptr, nullptr, cases[i].options);
        assert_refused(result.status, BICOMM_ERR_ARGUMENT, result.error, cases[i].substring);
        assert_null(result.consensus);
    }
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(subsamples_have_the_exact_size_and_are_uniform),
        cmocka_unit_test(separate_modules_are_stable),
        cmocka_unit_test(absent_nodes_are_left_out_of_the_jaccard_index),
        cmocka_unit_test(consensus_needs_a_majority_of_the_samples_with_the_node),
        cmocka_unit_test(results_do_not_depend_on_threads),
        cmocka_unit_test(each_sweep_level_is_searched_at_its_own_parameter),
        cmocka_unit_test(invalid_options_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
