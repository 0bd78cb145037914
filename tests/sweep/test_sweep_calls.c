/* A sweep's settings, and the ways in which it stops or fails. */
#include "sweep/sweep_support.h"

#define assert_bad_argument(call, expected_text)                                                   \
    assert_refused(call, BICOMM_ERR_ARGUMENT, error, expected_text)

static void default_range_is_limited_to_accepted_parameters(void **)
{
    /* chi must stay within 600 / ln(4 w_max / w_min) of zero. */
    static const struct {
        const char *matrix;
        double from, to;
    } cases[] = {
        {"1 0; 0 1", -1, 10}, {"1e50 0; 0 1", -1, 5.14}, {"1e150 0; 0 1e-150", -0.86, 0.86}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = graph_from_text(cases[i].matrix);
        bicomm_sweep *sweep =
            run_sweep(graph, bicomm_objective_qbg, nullptr, (bicomm_sweep_options){});
        assert_near(bicomm_sweep_level(sweep, 0)->from, cases[i].from, 0);
        assert_near(get_last_level(sweep)->to, cases[i].to, 0);
        bicomm_sweep_free(sweep);
        assert_ok(bicomm_sweep_run(&sweep, graph, nullptr, nullptr, nullptr, nullptr));
        assert_near(bicomm_sweep_level(sweep, 0)->from, 0, 0);
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
}

static void invalid_options_are_rejected(void **)
{
    static const struct {
        bicomm_sweep_options options;
        bicomm_status status;
        const char *expected_text;
    } cases[] = {
        {{RANGE(0, 0)}, BICOMM_ERR_ARGUMENT, "empty"},
        {{RANGE(2, 1)}, BICOMM_ERR_ARGUMENT, "reversed"},
        {{.from = 11, .has_from = 1}, BICOMM_ERR_ARGUMENT, "11 to 10 is reversed"},
        {{RANGE(NAN, 1)}, BICOMM_ERR_ARGUMENT, "finite"},
        {{RANGE(0, INFINITY)}, BICOMM_ERR_ARGUMENT, "finite"},
        {{RANGE(0, 500)}, BICOMM_ERR_RANGE, "500 could overflow"},
        {{.from = -500, .has_from = 1}, BICOMM_ERR_RANGE, "-500 could overflow"},
        {{.to = 3}, BICOMM_ERR_ARGUMENT, "has_to"},
        {{.max_levels = -2}, BICOMM_ERR_ARGUMENT, "max_levels"},
        {{.nested = 1}, BICOMM_ERR_ARGUMENT, "max_communities"},
    };
    bicomm_error error;
    bicomm_graph *graph = graph_from_text("1 0; 0 1");
    bicomm_optimizer *capped = create_fast_optimizer();
    bicomm_objective *qbg = nullptr;
    bicomm_sweep *sweep = nullptr;
    assert_ok(bicomm_optimizer_set_max_communities(capped, 1, nullptr));
    assert_ok(bicomm_objective_qbg(&qbg, nullptr, 1, nullptr));
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_sweep_options options = cases[i].options;
        options.size = sizeof options;
        assert_refused(bicomm_sweep_run(&sweep, graph, qbg, capped, &options, &error),
                       cases[i].status, error, cases[i].expected_text);
        assert_null(sweep);
    }
    assert_bad_argument(bicomm_sweep_run(nullptr, graph, qbg, nullptr, nullptr, &error), "out");
    assert_bad_argument(bicomm_sweep_run(&sweep, nullptr, qbg, nullptr, nullptr, &error), "graph");
    bicomm_objective_free(qbg);
    bicomm_optimizer_free(capped);
    bicomm_graph_free(graph);
}

static void invalid_queries_are_rejected(void **)
{
    bicomm_error error;
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    bicomm_sweep *sweep = run_sweep(graph, bicomm_objective_qb, nullptr, (bicomm_sweep_options){});
    bicomm_objective *qbg = nullptr;
    const double gamma[] = {1, -1, NAN};
    double score = 0;
    assert_ok(bicomm_objective_qbg(&qbg, nullptr, 1, nullptr));
    assert_bad_argument(bicomm_sweep_score_level(&score, gamma, 1, nullptr, 0, nullptr, &error),
                        "sweep");
    assert_bad_argument(bicomm_sweep_score_level(&score, gamma, 1, sweep, 3, nullptr, &error),
                        "index is 3");
    assert_bad_argument(bicomm_sweep_score_level(&score, gamma, -1, sweep, 0, nullptr, &error),
                        "negative");
    assert_bad_argument(bicomm_sweep_score_level(nullptr, gamma, 1, sweep, 0, nullptr, &error),
                        "scores");
    assert_bad_argument(bicomm_sweep_score_level(&score, gamma, 1, sweep, 0, qbg, &error),
                        "objective");
    assert_bad_argument(bicomm_sweep_score_level(&score, gamma + 1, 1, sweep, 0, nullptr, &error),
                        "gamma");
    assert_bad_argument(bicomm_sweep_score_level(&score, gamma + 2, 1, sweep, 0, nullptr, &error),
                        "finite");
    assert_bad_argument(bicomm_sweep_copy_overlaps(nullptr, nullptr, nullptr, 1, sweep, 0, &error),
                        "2 overlaps");
    assert_bad_argument(bicomm_sweep_copy_overlaps(nullptr, nullptr, nullptr, 0, sweep, -1, &error),
                        "index is -1");
    assert_ok(bicomm_sweep_copy_overlaps(nullptr, nullptr, nullptr, 0, sweep, 2, nullptr));
    assert_null(bicomm_sweep_level(nullptr, 0));
    assert_int_equal(bicomm_sweep_level_count(nullptr) + bicomm_sweep_found_count(nullptr), 0);
    assert_int_equal(bicomm_sweep_best_level(nullptr), -1);
    assert_false(bicomm_sweep_structure_detected(nullptr));
    bicomm_sweep_free(nullptr);
    bicomm_sweep_free(sweep);
    bicomm_objective_free(qbg);
    bicomm_graph_free(graph);
}

static double logarithmic_term(void *, const bicomm_constants *graph,
                               const bicomm_totals *community)
{
    return community->internal_weight -
           log(graph->parameter) * (double)(community->rows * community->columns);
}

static void custom_objective_is_evaluated_only_within_the_range(void **)
{
    const bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = logarithmic_term};
    const bicomm_sweep_options positive = {sizeof positive, RANGE(2, 30)};
    bicomm_error error;
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    bicomm_objective *objective = nullptr;
    bicomm_sweep *sweep = nullptr;
    assert_ok(bicomm_objective_create(&objective, nullptr, &vtable, nullptr, 1, nullptr));
    assert_refused(bicomm_sweep_run(&sweep, graph, objective, nullptr, nullptr, &error),
                   BICOMM_ERR_OBJECTIVE, error, "NaN");
    assert_ok(bicomm_sweep_run(&sweep, graph, objective, nullptr, &positive, nullptr));
    assert_near(bicomm_sweep_level(sweep, 0)->to, exp(2), 1e-12);
    assert_near(get_last_level(sweep)->from, exp(3), 1e-12);
    bicomm_sweep_free(sweep);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

static void objective_of_another_domain_or_weighting_is_rejected(void **)
{
    static const struct {
        bicomm_domain domain;
        bicomm_weighting weighting;
    } cases[] = {{BICOMM_COLUMN_PROJECTION, BICOMM_WEIGHT_PRODUCT},
                 {BICOMM_BIPARTITE, BICOMM_WEIGHT_PRODUCT},
                 {BICOMM_ROW_PROJECTION, BICOMM_WEIGHT_COUNT}};
    bicomm_error error;
    bicomm_graph *graph = graph_from_text("3 2 0; 2 3 1; 0 1 4");
    bicomm_sweep *sweep =
        run_sweep(graph, create_row_modularity, nullptr, (bicomm_sweep_options){});
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_objective *other = nullptr;
        double score = 0;
        assert_ok(bicomm_objective_newman(&other, nullptr, cases[i].domain, cases[i].weighting, 1,
                                          nullptr));
        assert_bad_argument(
            bicomm_sweep_score_level(&score, &(double){1}, 1, sweep, 0, other, &error), "domain");
        bicomm_objective_free(other);
    }
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

static void projections_can_be_swept(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *fast = create_fast_optimizer();
    for (int32_t nested = 0; nested < 2; nested++) {
        bicomm_sweep *sweep = run_sweep(graph, create_row_modularity, fast,
                                        (bicomm_sweep_options){RANGE(0.1, 2), .nested = nested});
        assert_int_equal(bicomm_sweep_level(sweep, 0)->partition->community_count, 1);
        assert_true(get_last_level(sweep)->partition->community_count > 1);
        bicomm_sweep_free(sweep);
    }
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

static void every_level_satisfies_pins_and_max_communities(void **)
{
    int32_t pins[32];
    for (int node = 0; node < 32; node++)
        pins[node] = node == 0 || node == 12 ? 7 : -1;
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *fast = create_fast_optimizer();
    assert_ok(bicomm_optimizer_set_pins(fast, pins, 32, nullptr));
    assert_ok(bicomm_optimizer_set_max_communities(fast, 3, nullptr));
    bicomm_sweep *sweep = run_sweep(graph, bicomm_objective_qbg, fast, (bicomm_sweep_options){});
    for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++) {
        const bicomm_partition *partition = bicomm_sweep_level(sweep, i)->partition;
        assert_int_equal(partition->label[0], partition->label[12]);
        assert_in_range(partition->community_count, 1, 3);
    }
    bicomm_sweep_free(sweep);
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

static void result_scores_at_least_the_start(void **)
{
    bci_random random = {6};
    bicomm_graph *graph = random_graph(&random, 60, 40, 400, 5, true);
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *start = nullptr;
    double score = 0;
    assert_ok(bicomm_detect(&start, &score, graph, nullptr, nullptr, nullptr));
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
    assert_ok(bicomm_optimizer_set_time_limit(optimizer, 1e-12, nullptr));
    const bicomm_sweep_options options = {sizeof options, RANGE(1, 2)};
    bicomm_sweep *sweep = nullptr;
    assert_int_equal(bicomm_sweep_run(&sweep, graph, nullptr, optimizer, &options, nullptr),
                     BICOMM_TIME_LIMIT);
    assert_true(bicomm_sweep_level(sweep, 0)->score_from >= score - 1e-12);
    bicomm_sweep_free(sweep);
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(start);
    bicomm_graph_free(graph);
}

typedef struct progress_monitor {
    long remaining_calls;
    double fraction;
} progress_monitor;

static int32_t record_progress(void *user, double fraction)
{
    progress_monitor *self = user;
    assert_true(fraction >= self->fraction && fraction <= 1 && self->remaining_calls >= 0);
    self->fraction = fraction;
    return self->remaining_calls-- == 0;
}

static void stopped_sweep_returns_partial_levels(void **)
{
    const bicomm_sweep_options options = {sizeof options, .nested = 1};
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *fast = create_fast_optimizer();
    bicomm_objective *qbg = nullptr;
    bicomm_sweep *sweep = nullptr;
    assert_ok(bicomm_objective_qbg(&qbg, nullptr, 1, nullptr));
    progress_monitor monitor = {};
    assert_ok(bicomm_optimizer_set_progress(fast, record_progress, &monitor, nullptr));
    for (long calls = 0; monitor.remaining_calls <= 0; calls += 1 + calls / 16) {
        monitor = (progress_monitor){.remaining_calls = calls};
        bicomm_status status = bicomm_sweep_run(&sweep, graph, qbg, fast, &options, nullptr);
        assert_int_equal(status, monitor.remaining_calls < 0 ? BICOMM_CANCELLED : BICOMM_OK);
        assert_valid_sweep(sweep, bicomm_objective_qbg);
        assert_true(bicomm_sweep_level(sweep, 0)->from == -1 && get_last_level(sweep)->to == 10);
        for (int64_t i = 1; i < bicomm_sweep_level_count(sweep); i++)
            assert_refines(bicomm_sweep_level(sweep, i)->partition,
                           bicomm_sweep_level(sweep, i - 1)->partition);
        bicomm_sweep_free(sweep);
    }
    assert_near(monitor.fraction, 1, 0);
    assert_ok(bicomm_optimizer_set_progress(fast, nullptr, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_time_limit(fast, 1e-12, nullptr));
    assert_int_equal(bicomm_sweep_run(&sweep, graph, qbg, fast, nullptr, nullptr),
                     BICOMM_TIME_LIMIT);
    assert_valid_sweep(sweep, bicomm_objective_qbg);
    bicomm_sweep_free(sweep);
    bicomm_objective_free(qbg);
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

static double root_term(void *, const bicomm_constants *graph, const bicomm_totals *community)
{
    return community->internal_weight -
           sqrt(graph->parameter) * (double)(community->rows * community->columns);
}

/* The first search is at 0 and succeeds. Its result is then scored below 0. */
static void nan_term_between_searches_fails_the_sweep(void **)
{
    const bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = root_term};
    bicomm_error error;
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    bicomm_objective *objective = nullptr;
    bicomm_sweep *sweep = nullptr;
    assert_ok(bicomm_objective_create(&objective, nullptr, &vtable, nullptr, 1, nullptr));
    assert_refused(bicomm_sweep_run(&sweep, graph, objective, nullptr, nullptr, &error),
                   BICOMM_ERR_OBJECTIVE, error, "NaN");
    assert_null(sweep);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(default_range_is_limited_to_accepted_parameters),
        cmocka_unit_test(invalid_options_are_rejected),
        cmocka_unit_test(invalid_queries_are_rejected),
        cmocka_unit_test(custom_objective_is_evaluated_only_within_the_range),
        cmocka_unit_test(objective_of_another_domain_or_weighting_is_rejected),
        cmocka_unit_test(projections_can_be_swept),
        cmocka_unit_test(every_level_satisfies_pins_and_max_communities),
        cmocka_unit_test(result_scores_at_least_the_start),
        cmocka_unit_test(stopped_sweep_returns_partial_levels),
        cmocka_unit_test(nan_term_between_searches_fails_the_sweep),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
