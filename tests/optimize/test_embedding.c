/* Searches in a host program: threads, callbacks, plug-ins and allocation failures. */
#include "base/platform.h"
#include "support/detection.h"

/* Large enough for parallel local moving on its first levels. */
static bicomm_graph *create_parallel_graph(bool weighted)
{
    return random_graph(&(bci_random){8}, 6000, 4000, 70000, 40, weighted);
}

/* Backwards and on the calling thread, which a host is free to do. */
static void run_host_loop(void *calls, size_t count, bicomm_task_fn task, void *job)
{
    ++*(int *)calls;
    while (count-- > 0)
        task(job, count);
}

static void assert_independent_of_threads(test_model model, const bicomm_graph *graph,
                                          bicomm_effort effort, int64_t max_communities)
{
    int host_calls = 0;
    const bicomm_context contexts[] = {{.size = sizeof *contexts, .threads = 1},
                                       {.size = sizeof *contexts, .threads = 2},
                                       {.size = sizeof *contexts, .threads = 3},
                                       {.size = sizeof *contexts, .threads = 8},
                                       {.size = sizeof *contexts,
                                        .threads = 4,
                                        .user = &host_calls,
                                        .parallel_for = run_host_loop}};
    bicomm_partition *found[BCI_LENGTH(contexts)];
    for (size_t i = 0; i < BCI_LENGTH(contexts); i++) {
        bicomm_optimizer *optimizer = nullptr;
        assert_ok(bicomm_optimizer_create(&optimizer, &contexts[i], nullptr));
        assert_ok(bicomm_optimizer_set_effort(optimizer, effort, nullptr));
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, max_communities, nullptr));
        found[i] = detect_partition(model, graph, optimizer);
        assert_same_partition(found[i], found[0]);
        bicomm_optimizer_free(optimizer);
    }
    assert_true(host_calls > 0);
    for (size_t i = 0; i < BCI_LENGTH(contexts); i++)
        bicomm_partition_free(found[i]);
}

static void parallel_passes_are_independent_of_threads(void **)
{
    for (int weighted = 0; weighted < 2; weighted++) {
        bicomm_graph *graph = create_parallel_graph(weighted);
        assert_independent_of_threads(BARBER, graph, BICOMM_EFFORT_FAST, weighted ? 0 : 5);
        assert_independent_of_threads((test_model){QBG, weighted ? 0.5 : 0}, graph,
                                      BICOMM_EFFORT_FAST, 0);
        if (!weighted)
            assert_independent_of_threads((test_model){QBG, 1}, graph, BICOMM_EFFORT_DEFAULT, 0);
        bicomm_graph_free(graph);
    }
}

static void populations_are_independent_of_threads(void **)
{
    bicomm_graph *graph = random_graph(&(bci_random){9}, 50, 40, 200, 1, false);
    assert_independent_of_threads(BARBER, graph, BICOMM_EFFORT_DEFAULT, 0);
    assert_independent_of_threads((test_model){QBG, 1}, graph, BICOMM_EFFORT_DEFAULT, 0);
    assert_independent_of_threads((test_model){QBG, -0.5}, graph, BICOMM_EFFORT_DEFAULT, 3);
    bicomm_graph_free(graph);
    graph = graph_from_text("1 1 0; 0 1 1; 1 0 1"); /* its optima tie */
    assert_independent_of_threads(BARBER, graph, BICOMM_EFFORT_DEFAULT, 0);
    assert_independent_of_threads(BARBER, graph, BICOMM_EFFORT_BEST, 0);
    bicomm_graph_free(graph);
}

typedef struct progress_recorder {
    const void *caller;
    long calls, cancels_at;
    double fraction;
    bool has_violation;
} progress_recorder;

static int32_t record_progress(void *user, double fraction)
{
    progress_recorder *self = user;
    self->has_violation |= bci_get_thread_id() != self->caller || fraction < self->fraction ||
                           fraction > 1 || self->calls > self->cancels_at;
    self->fraction = fraction;
    return self->calls++ == self->cancels_at;
}

/* Cancels at the first callbacks in turn and then at ever later ones, until a search ends by
 * itself. */
static void assert_cancels_cleanly(const bicomm_graph *graph, bicomm_effort effort,
                                   int64_t max_communities, long consecutive_count)
{
    bicomm_optimizer *optimizer = create_optimizer(effort, 1);
    assert_ok(bicomm_optimizer_set_threads(optimizer, 2, nullptr));
    assert_ok(bicomm_optimizer_set_max_communities(optimizer, max_communities, nullptr));
    bicomm_status status = BICOMM_CANCELLED;
    for (long call = 0; status == BICOMM_CANCELLED; call += call < consecutive_count ? 1 : call) {
        progress_recorder self = {.caller = bci_get_thread_id(), .cancels_at = call};
        assert_ok(bicomm_optimizer_set_progress(optimizer, record_progress, &self, nullptr));
        bicomm_partition *found = nullptr;
        double score = NAN;
        status = bicomm_detect(&found, &score, graph, nullptr, optimizer, nullptr);
        assert_int_equal(status, self.calls > call ? BICOMM_CANCELLED : BICOMM_OK);
        assert_false(self.has_violation);
        assert_true(status == BICOMM_CANCELLED || self.fraction == 1);
        assert_close(score, compute_score(BARBER, found));
        assert_true(score >= 0 &&
                    (max_communities == 0 || found->community_count <= max_communities));
        bicomm_partition_free(found);
    }
    bicomm_optimizer_free(optimizer);
}

static void cancelling_leaves_a_valid_partition(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    assert_cancels_cleanly(graph, BICOMM_EFFORT_FAST, 0, 10000);
    assert_cancels_cleanly(graph, BICOMM_EFFORT_FAST, 2, 10000);
    assert_cancels_cleanly(graph, BICOMM_EFFORT_DEFAULT, 0, 300);
    bicomm_graph_free(graph);
    graph = create_parallel_graph(false);
    assert_cancels_cleanly(graph, BICOMM_EFFORT_FAST, 0, 4);
    bicomm_graph_free(graph);
}

static void making_a_large_projection_can_be_cancelled(void **)
{
    enum { SIDE = 800, NODES = 2 * SIDE };
    static double stability[NODES];
    const bicomm_status cancelled = BICOMM_ERR_CANCELLED;
    bicomm_graph *graph = nullptr;
    bicomm_partition *cliques = nullptr;
    bicomm_objective *objective = create_test_objective((test_model){ROW_NEWMAN, 0});
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    assert_ok(bicomm_generate_ring(&graph, &cliques, nullptr, 2, SIDE / 2, nullptr));
    for (int call = 0; call < 3; call++) {
        bicomm_sweep *sweep = nullptr;
        bicomm_significance test = {.size = sizeof test};
        bicomm_error error;
        progress_recorder self = {.caller = bci_get_thread_id()};
        assert_ok(bicomm_optimizer_set_progress(optimizer, record_progress, &self, nullptr));
        if (call == 0)
            assert_refused(bicomm_sweep_run(&sweep, graph, objective, optimizer, nullptr, &error),
                           cancelled, error, "cancelled");
        if (call == 1)
            assert_refused(bicomm_significance_test(&test, nullptr, 1, graph, objective, optimizer,
                                                    nullptr, &error),
                           cancelled, error, "cancelled");
        if (call == 2)
            assert_refused(
                bicomm_node_stability(stability, NODES, cliques, 1, objective, optimizer, &error),
                cancelled, error, "cancelled");
        assert_null(sweep);
    }
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_partition_free(cliques);
    bicomm_graph_free(graph);
}

static void the_time_limit_is_reported(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_BEST, 1);
    assert_ok(bicomm_optimizer_set_time_limit(optimizer, 1e-9, nullptr));
    bicomm_partition *found = nullptr;
    bicomm_error error;
    assert_refused(bicomm_detect(&found, nullptr, graph, nullptr, optimizer, &error),
                   BICOMM_TIME_LIMIT, error, "time limit");
    assert_true(compute_score(BARBER, found) >= 0);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

typedef struct plug_in {
    const void *caller;
    long calls, fails_at;
    bool ran_on_other_thread, destroyed;
} plug_in;

static double compute_faulty_term(void *state, const bicomm_constants *graph,
                                  const bicomm_totals *community)
{
    plug_in *self = state;
    self->ran_on_other_thread |= bci_get_thread_id() != self->caller;
    if (self->calls++ == self->fails_at) return self->fails_at % 2 ? NAN : INFINITY;
    return community->internal_weight -
           graph->parameter * (double)(community->rows * community->columns);
}

static void record_destruction(void *state)
{
    ((plug_in *)state)->destroyed = true;
}

static bicomm_status detect_with_plug_in(const bicomm_graph *graph, bicomm_effort effort,
                                         long fails_at)
{
    plug_in self = {.caller = bci_get_thread_id(), .fails_at = fails_at};
    bicomm_objective_vtable vtable = {
        .size = sizeof vtable, .term = compute_faulty_term, .destroy = record_destruction};
    bicomm_objective *objective = nullptr;
    assert_ok(bicomm_objective_create(&objective, nullptr, &vtable, &self, 0.2, nullptr));
    bicomm_optimizer *optimizer = create_optimizer(effort, 1);
    assert_ok(bicomm_optimizer_set_threads(optimizer, 4, nullptr));
    bicomm_partition *found = nullptr;
    bicomm_status status = bicomm_detect(&found, nullptr, graph, objective, optimizer, nullptr);
    assert_int_equal(status, self.calls > fails_at ? BICOMM_ERR_OBJECTIVE : BICOMM_OK);
    assert_int_equal(found != nullptr, status == BICOMM_OK);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    assert_true(self.destroyed && !self.ran_on_other_thread);
    return status;
}

static void a_plug_in_stays_on_the_calling_thread_and_may_fail(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    for (long fails_at = 0;
         detect_with_plug_in(graph, BICOMM_EFFORT_DEFAULT, fails_at) != BICOMM_OK;)
        fails_at += 1 + fails_at / 2;
    bicomm_graph_free(graph);
    graph = create_parallel_graph(false);
    assert_ok(detect_with_plug_in(graph, BICOMM_EFFORT_FAST, INT32_MAX));
    bicomm_graph_free(graph);
}

typedef struct scenario {
    test_model model;
    bicomm_effort effort;
    bool constrained;
} scenario;

/* Cancels the memetic phase after its first generations, which cover all of its code. */
static int32_t cancel_early(void *, double fraction)
{
    return fraction > 0.2;
}

static bicomm_status create_inputs_and_detect(const bicomm_context *context, void *argument,
                                              bicomm_error *error)
{
    const scenario *self = argument;
    const double cells[] = {2, 1, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 3};
    bicomm_objective *objective = create_test_objective(self->model);
    bicomm_graph *graph = nullptr;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *start = nullptr;
    bicomm_partition *found = nullptr;
    double score = 0;
    bicomm_status status = bicomm_graph_from_dense(&graph, context, 4, 4, cells, nullptr, error);
    if (status == BICOMM_OK) status = bicomm_optimizer_create(&optimizer, context, error);
    if (status == BICOMM_OK)
        status = bicomm_partition_from_labels(&start, graph, (int32_t[]){0, 0, 1, 1, 1, 0, 1, 0}, 8,
                                              error);
    if (status == BICOMM_OK && self->constrained) {
        assert_ok(bicomm_optimizer_set_start(
            optimizer, self->effort == BICOMM_EFFORT_FAST ? nullptr : start, nullptr));
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, 2, nullptr));
        status = bicomm_optimizer_set_pins(optimizer, (int32_t[]){0, -1, 1, -1, -1, -1, -1, -1}, 8,
                                           error);
    }
    if (status == BICOMM_OK) {
        assert_ok(bicomm_optimizer_set_effort(optimizer, self->effort, nullptr));
        assert_ok(bicomm_optimizer_set_progress(
            optimizer, self->effort == BICOMM_EFFORT_FAST ? nullptr : cancel_early, nullptr,
            nullptr));
        status = bicomm_detect(&found, nullptr, graph, objective, optimizer, error);
    }
    if (status >= BICOMM_OK) status = bicomm_score(&score, found, objective, error);
    if (status == BICOMM_OK)
        assert_close(score, compute_oracle_score(self->model, graph, found->label));
    bicomm_graph_free(graph);
    bicomm_objective_free(objective);
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(start);
    bicomm_partition_free(found);
    return status;
}

static void searching_survives_allocation_failures(void **)
{
    scenario scenarios[] = {{BARBER, BICOMM_EFFORT_FAST, false},
                            {BARBER, BICOMM_EFFORT_FAST, true},
                            {{BUDGET, 1e-3}, BICOMM_EFFORT_FAST, false},
                            {{ROW_NEWMAN, 0}, BICOMM_EFFORT_FAST, false},
                            {{QBG, 1}, BICOMM_EFFORT_DEFAULT, true}};
    for (size_t i = 0; i < BCI_LENGTH(scenarios); i++)
        assert_survives_allocation_failures(create_inputs_and_detect, &scenarios[i], 2);
}

static void a_host_can_size_its_pool_and_name_each_status(void **)
{
    assert_in_range(bicomm_available_threads(), 1, BICOMM_MAX_THREADS);
    /* The two kinds of cancel share a name; the last value here is no status at all. */
    for (bicomm_status status = BICOMM_ERR_OBJECTIVE; status <= BICOMM_TIME_LIMIT + 1; status++)
        for (bicomm_status other = BICOMM_ERR_OBJECTIVE; other < status; other++)
            assert_string_not_equal(bicomm_status_name(status), bicomm_status_name(other));
    assert_string_equal(bicomm_status_name(BICOMM_ERR_CANCELLED),
                        bicomm_status_name(BICOMM_CANCELLED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parallel_passes_are_independent_of_threads),
        cmocka_unit_test(populations_are_independent_of_threads),
        cmocka_unit_test(cancelling_leaves_a_valid_partition),
        cmocka_unit_test(making_a_large_projection_can_be_cancelled),
        cmocka_unit_test(the_time_limit_is_reported),
        cmocka_unit_test(a_plug_in_stays_on_the_calling_thread_and_may_fail),
        cmocka_unit_test(searching_survives_allocation_failures),
        cmocka_unit_test(a_host_can_size_its_pool_and_name_each_status),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
