/* The test against null graphs: its statistics, its calibration and its use of threads. */
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "graph/graph.h"
#include "support/support.h"

enum { REPLICATES = 24 };

typedef struct test_outcome {
    bicomm_status status;
    bicomm_significance result;
    double scores[REPLICATES];
    bicomm_error error;
} test_outcome;

static test_outcome run_significance_test(const bicomm_graph *graph,
                                          const bicomm_objective *objective,
                                          const bicomm_optimizer *optimizer, int64_t first,
                                          int64_t count)
{
    test_outcome outcome = {.result.size = sizeof outcome.result};
    bicomm_significance_options options = {.size = sizeof options, .first_replicate = first};
    outcome.status = bicomm_significance_test(&outcome.result, outcome.scores, count, graph,
                                              objective, optimizer, &options, &outcome.error);
    return outcome;
}

static bicomm_optimizer *create_fast_optimizer(const bicomm_context *context, int64_t threads)
{
    bicomm_optimizer *optimizer = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, context, nullptr));
    assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
    assert_ok(bicomm_optimizer_set_threads(optimizer, threads, nullptr));
    return optimizer;
}

static void statistics_follow_their_definitions(void **)
{
    bicomm_significance result = {.size = sizeof result};
    const double scales[] = {1, 1e-250, 1e250};
    for (size_t i = 0; i < BCI_LENGTH(scales); i++) {
        double unit = scales[i];
        double scores[] = {unit, 2 * unit, 3 * unit * (1 - 1e-14), 6 * unit};
        assert_ok(bicomm_significance_from_scores(&result, 3 * unit, scores, 4, nullptr));
        assert_near(result.p, 3.0 / 5, 0);
        assert_ok(bicomm_significance_from_scores(&result, 7 * unit, scores, 4, nullptr));
        assert_near(result.null_mean / unit, 3, 1e-12);
        assert_near(result.null_sd / unit, sqrt(14.0 / 3), 1e-12);
        assert_near(result.z, 4 / sqrt(14.0 / 3), 1e-12);
        assert_near(result.p, 1.0 / 5, 0);
        assert_near(result.relative_excess, 4.0 / 3, 1e-12);
    }
    assert_ok(bicomm_significance_from_scores(&result, 1, (double[]){0.3, 0.1 + 0.2}, 2, nullptr));
    assert_true(result.null_sd == 0 && isnan(result.z));
    assert_ok(bicomm_significance_from_scores(&result, 1, (double[]){0.5}, 1, nullptr));
    assert_true(result.null_mean == 0.5 && isnan(result.null_sd) && isnan(result.z));
    assert_ok(bicomm_significance_from_scores(&result, 1, nullptr, 0, nullptr));
    assert_true(result.p == 1 && isnan(result.null_mean));
}

static void the_default_model_depends_only_on_whether_weights_differ(void **)
{
    const struct {
        const char *matrix;
        const char *null_graph;
    } cases[] = {{"1 1 0; 0 1 1", "curveball"},
                 {"0.25 0.25 0; 0 0.25 0.25", "curveball"},
                 {"3 1; 0 2", "degree-strength"},
                 {"0.5 0.125; 0 0.375", "degree-strength"},
                 {"3e200 1e200; 0 2e200", "degree-strength"}};
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 1);
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = graph_from_text(cases[i].matrix);
        test_outcome test = run_significance_test(graph, nullptr, optimizer, 0, 2);
        assert_ok(test.status);
        assert_string_equal(bicomm_null_model_name(test.result.null_model), cases[i].null_graph);
        bicomm_graph_free(graph);
    }
    bicomm_optimizer_free(optimizer);
}

static void z_is_nan_if_the_null_scores_are_constant(void **)
{
    const char *const matrices[] = {"0.1 0.1 0.1; 0.1 0.1 0.1; 0.1 0.1 0.1", "1 1 1; 1 1 0; 1 0 0",
                                    "1 0 0; 0 1 0; 0 0 1", "3 1 7", "0.3 0.1 0.7 0.13 0.9"};
    for (size_t i = 0; i < BCI_LENGTH(matrices); i++) {
        bicomm_graph *graph = graph_from_text(matrices[i]);
        test_outcome test = run_significance_test(graph, nullptr, nullptr, 0, 6);
        assert_ok(test.status);
        assert_true(isnan(test.result.z));
        assert_near(test.result.p, 1, 0);
        bicomm_graph_free(graph);
    }
}

static void planted_modules_are_significant(void **)
{
    bci_random random = {5};
    bicomm_graph *graph = random_graph(&random, 40, 40, 400, 4, false);
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 2);
    test_outcome test = run_significance_test(graph, nullptr, optimizer, 0, REPLICATES);
    assert_ok(test.status);
    assert_near(test.result.p, 1.0 / (REPLICATES + 1), 0);
    assert_true(test.result.z > 5);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

enum { ROWS = 12, COLUMNS = 15 };
typedef enum { BINARY, RATINGS, GEOMETRIC_COUNTS, MEASUREMENTS, FAMILY_COUNT } graph_family;

/* A graph with row and column effects, but no modules. */
static bicomm_graph *generate_unstructured_graph(graph_family family, double unit,
                                                 bci_random *random)
{
    double cells[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            const double mean = 0.3 * exp(0.1 * (row + column));
            const double exponential = -log1p(-bci_random_unit(random));
            const double is_edge = bci_random_unit(random) < 0.35;
            const double values[] = {is_edge, is_edge * (1 + bci_random_below(random, 5)),
                                     floor(mean * exponential), mean * exponential};
            cells[row][column] = unit * values[family];
        }
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, ROWS, COLUMNS, cells, nullptr, nullptr));
    return graph;
}

static void p_is_uniform_without_modules(void **)
{
    constexpr int TRIALS = 150;
    constexpr int PER_TRIAL = 9;
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 1);
    bci_random random = {4};
    for (graph_family family = 0; family < FAMILY_COUNT; family++) {
        double rank_count[PER_TRIAL + 1] = {};
        for (int64_t trial = 0; trial < TRIALS; trial++) {
            bicomm_graph *graph = generate_unstructured_graph(family, 1, &random);
            test_outcome test =
                run_significance_test(graph, nullptr, optimizer, trial * PER_TRIAL, PER_TRIAL);
            assert_ok(test.status);
            rank_count[test.result.at_or_above]++;
            bicomm_graph_free(graph);
        }
        /* The Kolmogorov-Smirnov bound at 0.1%. */
        double cumulative = 0;
        for (int rank = 0; rank <= PER_TRIAL; rank++) {
            cumulative += rank_count[rank] / TRIALS;
            assert_near(cumulative, (rank + 1.0) / (PER_TRIAL + 1), 1.95 / sqrt(TRIALS));
        }
    }
    bicomm_optimizer_free(optimizer);
}

static void results_do_not_depend_on_the_unit_of_the_weights(void **)
{
    const double units[] = {1, 1.0 / 1130, 0.1, 7, 3e-200, 1.7e250};
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 1);
    bicomm_objective *objectives[2] = {};
    assert_ok(bicomm_objective_qbg(&objectives[1], nullptr, 1, nullptr));
    for (unsigned variant = 0; variant < 2 * FAMILY_COUNT; variant++) {
        bicomm_significance expected = {};
        for (size_t i = 0; i < BCI_LENGTH(units); i++) {
            bicomm_graph *graph =
                generate_unstructured_graph(variant / 2, units[i], &(bci_random){variant});
            test_outcome test =
                run_significance_test(graph, objectives[variant % 2], optimizer, 0, REPLICATES);
            assert_ok(test.status);
            if (i == 0) expected = test.result;
            assert_near(test.result.p, expected.p, 0);
            assert_near(test.result.z, expected.z, 1e-9);
            bicomm_graph_free(graph);
        }
    }
    bicomm_objective_free(objectives[1]);
    bicomm_optimizer_free(optimizer);
}

static void given_null_graphs_reproduce_the_test(void **)
{
    enum { COUNT = 6 };
    bicomm_graph *graph = generate_unstructured_graph(MEASUREMENTS, 1, &(bci_random){1});
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 2);
    bicomm_graph *null_graphs[COUNT];
    for (int i = 0; i < COUNT; i++)
        assert_ok(bicomm_null_graph(&null_graphs[i], graph, BICOMM_NULL_DEFAULT, 1, i, nullptr));
    const bicomm_graph *const *list = (const bicomm_graph *const *)null_graphs;
    const test_outcome expected = run_significance_test(graph, nullptr, optimizer, 0, COUNT);
    test_outcome actual = {.result.size = sizeof actual.result};
    assert_ok(bicomm_significance_from_graphs(&actual.result, actual.scores, list, COUNT, graph,
                                              nullptr, optimizer, nullptr));
    assert_memory_equal(actual.scores, expected.scores, COUNT * sizeof(double));
    assert_near(actual.result.z, expected.result.z, 0);
    assert_int_equal(actual.result.null_model, BICOMM_NULL_DEFAULT);
    bicomm_graph *small = graph_from_text("1 1 0 0; 1 1 1 0; 0 0 1 1; 0 0 1 1");
    assert_refused(bicomm_significance_from_graphs(&actual.result, nullptr, list, COUNT, small,
                                                   nullptr, nullptr, &actual.error),
                   BICOMM_ERR_ARGUMENT, actual.error, "1 of 6 is 12 x 15");
    assert_near(run_significance_test(small, nullptr, nullptr, 0, 1).result.normalized_modularity,
                32.0 / 41, 1e-12);
    bicomm_graph_free(small);
    for (int i = 0; i < COUNT; i++)
        bicomm_graph_free(null_graphs[i]);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void adaptive_effort_is_fast_only_for_a_large_graph_with_clear_modules(void **)
{
    const struct {
        uint32_t edge_count, module_count;
        bicomm_effort expected;
    } cases[] = {{6000, 4, BICOMM_EFFORT_FAST},
                 {6000, 1, BICOMM_EFFORT_DEFAULT},
                 {2000, 4, BICOMM_EFFORT_DEFAULT}};
    const bicomm_significance_options options = {.size = sizeof options, .adaptive_effort = 1};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = random_graph(&(bci_random){6}, 400, 400, cases[i].edge_count,
                                           cases[i].module_count, false);
        bicomm_significance result = {.size = sizeof result};
        assert_ok(bicomm_significance_test(&result, nullptr, 1, graph, nullptr, nullptr, &options,
                                           nullptr));
        assert_int_equal(result.effort, cases[i].expected);
        bicomm_graph_free(graph);
    }
}

static void replicates_use_the_observed_max_weight(void **)
{
    bicomm_graph *graph = graph_from_text("40 1 0; 2 9 1; 0 3 20");
    bicomm_objective *density = nullptr;
    assert_ok(bicomm_objective_qbg(&density, nullptr, 1, nullptr));
    test_outcome test = {.result.size = sizeof test.result};
    const bicomm_significance_options options = {
        .size = sizeof options, .first_replicate = 5, .null_model = BICOMM_NULL_PATEFIELD};
    assert_ok(bicomm_significance_test(&test.result, test.scores, 4, graph, density, nullptr,
                                       &options, nullptr));
    for (int i = 0; i < 4; i++) {
        bicomm_graph *null_graph = nullptr;
        bicomm_partition *partition = nullptr;
        double own_score = 0;
        assert_ok(bicomm_null_graph(&null_graph, graph, BICOMM_NULL_PATEFIELD, 1, 5 + i, nullptr));
        assert_ok(bicomm_detect(&partition, &own_score, null_graph, density, nullptr, nullptr));
        assert_true(null_graph->max_weight < 40);
        assert_near(test.scores[i], own_score * null_graph->max_weight / 40, 1e-14);
        bicomm_partition_free(partition);
        bicomm_graph_free(null_graph);
    }
    bicomm_objective_free(density);
    bicomm_graph_free(graph);
}

typedef struct hosted_task {
    bicomm_task_fn task;
    void *job;
    size_t index;
} hosted_task;

static void *run_hosted_task(void *argument)
{
    hosted_task *self = argument;
    self->task(self->job, self->index);
    return nullptr;
}

/* A host that runs nothing on the calling thread. */
static void run_on_other_threads(void *, size_t count, bicomm_task_fn task, void *job)
{
    pthread_t threads[3];
    hosted_task tasks[3];
    for (size_t i = 0; i < count; i++) {
        tasks[i] = (hosted_task){task, job, i};
        assert_int_equal(pthread_create(&threads[i], nullptr, run_hosted_task, &tasks[i]), 0);
    }
    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], nullptr);
}

static const bicomm_context HOST = {.size = sizeof HOST, .parallel_for = run_on_other_threads};

static void results_do_not_depend_on_threads_or_ranges(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizers[] = {
        create_fast_optimizer(nullptr, 1), create_fast_optimizer(nullptr, 2),
        create_fast_optimizer(nullptr, 40), create_fast_optimizer(&HOST, 3)};
    test_outcome complete = run_significance_test(graph, nullptr, optimizers[0], 0, REPLICATES);
    assert_ok(complete.status);
    for (size_t i = 0; i < BCI_LENGTH(optimizers); i++) {
        test_outcome head = run_significance_test(graph, nullptr, optimizers[i], 0, 7);
        test_outcome tail = run_significance_test(graph, nullptr, optimizers[i], 7, REPLICATES - 7);
        memcpy(head.scores + 7, tail.scores, (REPLICATES - 7) * sizeof(double));
        assert_memory_equal(head.scores, complete.scores, sizeof complete.scores);
        assert_ok(bicomm_significance_from_scores(&head.result, tail.result.score, head.scores,
                                                  REPLICATES, nullptr));
        assert_near(head.result.z, complete.result.z, 0);
        bicomm_optimizer_free(optimizers[i]);
    }
    bicomm_graph_free(graph);
}

typedef struct call_monitor {
    pthread_t thread;
    atomic_bool has_violation;
    long calls, cancel_index;
    double fraction;
} call_monitor;

static double compute_monitored_term(void *state, const bicomm_constants *graph,
                                     const bicomm_totals *totals)
{
    call_monitor *monitor = state;
    if (!pthread_equal(pthread_self(), monitor->thread)) monitor->has_violation = true;
    return totals->internal_weight -
           totals->row_strength * totals->column_strength / graph->total_weight;
}

static void an_unsafe_objective_stays_on_the_calling_thread(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizer = create_fast_optimizer(&HOST, 3);
    call_monitor monitor = {.thread = pthread_self()};
    bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = compute_monitored_term};
    bicomm_objective *objective = nullptr;
    assert_ok(bicomm_objective_create(&objective, nullptr, &vtable, &monitor, 0, nullptr));
    assert_ok(run_significance_test(graph, objective, optimizer, 0, REPLICATES).status);
    assert_false(monitor.has_violation);
    bicomm_objective_free(objective);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static int32_t monitor_progress(void *user, double fraction)
{
    call_monitor *monitor = user;
    if (!pthread_equal(pthread_self(), monitor->thread) || fraction < monitor->fraction)
        monitor->has_violation = true;
    monitor->fraction = fraction;
    return monitor->calls++ == monitor->cancel_index;
}

static void cancel_at_each_call(bicomm_optimizer *optimizer)
{
    enum { COUNT = 5 };
    bicomm_graph *graph = southern_women(nullptr);
    test_outcome complete = run_significance_test(graph, nullptr, optimizer, 0, COUNT);
    test_outcome partial = {.status = BICOMM_CANCELLED};
    for (long call = 0; partial.status != BICOMM_OK; call++) {
        call_monitor monitor = {.thread = pthread_self(), .cancel_index = call};
        assert_ok(bicomm_optimizer_set_progress(optimizer, monitor_progress, &monitor, nullptr));
        partial = run_significance_test(graph, nullptr, optimizer, 0, COUNT);
        assert_false(monitor.has_violation);
        if (monitor.calls > call)
            assert_refused(partial.status, BICOMM_CANCELLED, partial.error, "of the 5");
        else
            assert_true(partial.status == BICOMM_OK && call > 2 && monitor.fraction == 1);
        for (int i = 0; i < COUNT; i++)
            assert_true(i < partial.result.replicates ? partial.scores[i] == complete.scores[i]
                                                      : isnan(partial.scores[i]));
    }
    bicomm_graph_free(graph);
    bicomm_optimizer_free(optimizer);
}

static void stopping_keeps_the_finished_replicates(void **)
{
    cancel_at_each_call(create_fast_optimizer(nullptr, 1));
    cancel_at_each_call(create_fast_optimizer(nullptr, 3));
    cancel_at_each_call(create_fast_optimizer(&HOST, 3));
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 2);
    bicomm_significance result = {.size = sizeof result};
    assert_ok(bicomm_optimizer_set_time_limit(optimizer, 0.05, nullptr));
    assert_int_equal(bicomm_significance_test(&result, nullptr, 300000, graph, nullptr, optimizer,
                                              nullptr, nullptr),
                     BICOMM_TIME_LIMIT);
    assert_true(result.replicates < 300000);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void assert_invalid_argument(test_outcome test, const char *substring)
{
    assert_refused(test.status, BICOMM_ERR_ARGUMENT, test.error, substring);
}

static void invalid_arguments_are_refused(void **)
{
    bicomm_graph *graph = graph_from_text("1 0; 0 1");
    assert_invalid_argument(run_significance_test(nullptr, nullptr, nullptr, 0, 1), "graph");
    assert_invalid_argument(run_significance_test(graph, nullptr, nullptr, 0, 0), "replicates");
    assert_invalid_argument(run_significance_test(graph, nullptr, nullptr, -1, 1),
                            "first_replicate");
    assert_invalid_argument(run_significance_test(graph, nullptr, nullptr, INT64_MAX, 1),
                            "first_replicate");
    bicomm_optimizer *optimizer = create_fast_optimizer(nullptr, 1);
    bicomm_partition *start = partition_from_text(graph, "0 1 0 1");
    assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
    assert_invalid_argument(run_significance_test(graph, nullptr, optimizer, 0, 1), "start");
    bicomm_error error;
    bicomm_significance result = {0};
    assert_refused(
        bicomm_significance_test(nullptr, nullptr, 1, graph, nullptr, nullptr, nullptr, &error),
        BICOMM_ERR_ARGUMENT, error, "result");
    assert_refused(bicomm_significance_from_scores(&result, 1, nullptr, 0, &error),
                   BICOMM_ERR_ARGUMENT, error, "sizeof");
    result.size = sizeof result;
    assert_refused(bicomm_significance_from_scores(&result, 1, nullptr, 1, &error),
                   BICOMM_ERR_ARGUMENT, error, "scores");
    assert_refused(bicomm_significance_from_scores(&result, 1, (double[]){1, NAN}, 2, &error),
                   BICOMM_ERR_ARGUMENT, error, "scores[1]");
    bicomm_partition_free(start);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statistics_follow_their_definitions),
        cmocka_unit_test(the_default_model_depends_only_on_whether_weights_differ),
        cmocka_unit_test(z_is_nan_if_the_null_scores_are_constant),
        cmocka_unit_test(planted_modules_are_significant),
        cmocka_unit_test(p_is_uniform_without_modules),
        cmocka_unit_test(results_do_not_depend_on_the_unit_of_the_weights),
        cmocka_unit_test(given_null_graphs_reproduce_the_test),
        cmocka_unit_test(adaptive_effort_is_fast_only_for_a_large_graph_with_clear_modules),
        cmocka_unit_test(replicates_use_the_observed_max_weight),
        cmocka_unit_test(results_do_not_depend_on_threads_or_ranges),
        cmocka_unit_test(an_unsafe_objective_stays_on_the_calling_thread),
        cmocka_unit_test(stopping_keeps_the_finished_replicates),
        cmocka_unit_test(invalid_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
