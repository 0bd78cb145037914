/* Searches on graphs that are large enough for sub-rounds, star clustering and lookahead. */
#include "base/platform.h"
#include "partition/labels.h"
#include "support/large_graphs.h"

enum { PINNED_GROUPS = 3 };

typedef struct constraints {
    int32_t *pins; /* each may be NULL or 0 */
    uint32_t max_communities;
    bicomm_partition *start;
} constraints;

/* Each constraint is present with probability 1/3. */
static constraints draw_constraints(bicomm_optimizer *optimizer, fixture *self)
{
    const uint32_t nodes = self->graph->node_count;
    bci_random *random = &self->random;
    constraints result = {};
    if (bci_random_below(random, 3) == 0)
        result.max_communities = PINNED_GROUPS + bci_random_below(random, 40);
    const uint32_t groups = result.max_communities ? result.max_communities
                                                   : PINNED_GROUPS + bci_random_below(random, 2000);
    bicomm_partition *start = draw_partition(random, self->graph, groups);
    if (bci_random_below(random, 3) == 0) result.pins = test_calloc(nodes, sizeof *result.pins);
    for (uint32_t node = 0; result.pins && node < nodes; node++)
        result.pins[node] =
            start->label[node] < PINNED_GROUPS && node % 2 ? (int32_t)start->label[node] : -1;
    if (bci_random_below(random, 3) == 0)
        result.start = start;
    else
        bicomm_partition_free(start);
    assert_ok(bicomm_optimizer_set_pins(optimizer, result.pins, result.pins ? nodes : 0, nullptr));
    assert_ok(bicomm_optimizer_set_max_communities(optimizer, result.max_communities, nullptr));
    assert_ok(bicomm_optimizer_set_start(optimizer, result.start, nullptr));
    return result;
}

static void release_constraints(const constraints *required)
{
    if (required->pins) test_free(required->pins);
    bicomm_partition_free(required->start);
}

static void assert_keeps_pins(const fixture *self, const int32_t *pins, const uint32_t *label)
{
    const bicomm_graph *graph = self->graph;
    uint32_t label_of[PINNED_GROUPS] = {BCI_NONE, BCI_NONE, BCI_NONE};
    for (uint32_t node = 0; node < graph->node_count; node++) {
        bool is_in_domain = self->tested->model.formula != ROW_NEWMAN ||
                            (node >= graph->rows) == self->tested->on_columns;
        if (pins[node] < 0 || !is_in_domain) continue;
        if (label_of[pins[node]] == BCI_NONE) label_of[pins[node]] = label[node];
        for (int32_t pin = 0; pin < PINNED_GROUPS; pin++)
            assert_int_equal(label[node] == label_of[pin], pins[node] == pin);
    }
}

static bicomm_partition *detect_and_verify(const fixture *self, const bicomm_optimizer *optimizer,
                                           const constraints *required)
{
    double score = NAN;
    bicomm_partition *found = nullptr;
    bicomm_status status =
        bicomm_detect(&found, &score, self->graph, self->objective, optimizer, nullptr);
    if (status == BICOMM_ERR_CANCELLED && self->tested->model.formula == ROW_NEWMAN) return nullptr;
    assert_true(status == BICOMM_OK || status == BICOMM_CANCELLED);
    const reference_score expected =
        compute_reference_score(self->tested, self->graph, found->label);
    assert_near(score, expected.score, expected.tolerance);
    if (required->start)
        assert_true(
            score >=
            compute_reference_score(self->tested, self->graph, required->start->label).score -
                expected.tolerance);
    if (required->pins) assert_keeps_pins(self, required->pins, found->label);
    if (required->max_communities)
        assert_in_range(found->community_count, 0, required->max_communities);
    if (self->tested->model.formula == QB && !required->pins && !required->max_communities)
        assert_connected(found);
    return found;
}

static void check_thread_independence(fixture *self, bicomm_effort effort, const int *threads)
{
    bicomm_optimizer *optimizer = create_optimizer(effort, bci_random_next(&self->random));
    const constraints required = draw_constraints(optimizer, self);
    assert_ok(bicomm_optimizer_set_threads(optimizer, 1, nullptr));
    bicomm_partition *sequential = detect_and_verify(self, optimizer, &required);
    for (; *threads > 0; threads++) {
        bicomm_partition *parallel = nullptr;
        assert_ok(bicomm_optimizer_set_threads(optimizer, *threads, nullptr));
        assert_ok(
            bicomm_detect(&parallel, nullptr, self->graph, self->objective, optimizer, nullptr));
        assert_same_partition(parallel, sequential);
        bicomm_partition_free(parallel);
    }
    bicomm_partition_free(sequential);
    release_constraints(&required);
    bicomm_optimizer_free(optimizer);
}

static void check_fast(fixture *self)
{
    check_thread_independence(self, BICOMM_EFFORT_FAST, (int[]){2, 5, 0});
}

static void check_default(fixture *self)
{
    check_thread_independence(self, BICOMM_EFFORT_DEFAULT, (int[]){5, 0});
}

static void results_are_valid_and_independent_of_threads(void **)
{
    run_trials(SERIES_LENGTH, SERIES_LENGTH, check_fast);
    run_trials(0, 1, check_default); /* a population */
    run_trials(8, 2, check_default); /* projections of quadratic cost */
}

static void check_cancel(fixture *self)
{
    bci_random *random = &self->random;
    bicomm_optimizer *optimizer = create_optimizer((bicomm_effort)bci_random_below(random, 3), 1);
    const constraints required = draw_constraints(optimizer, self);
    int calls_left = (int)pow(1000, bci_random_unit(random));
    assert_ok(bicomm_optimizer_set_threads(optimizer, 1 + bci_random_below(random, 2), nullptr));
    assert_ok(bicomm_optimizer_set_progress(optimizer, cancel_after_calls, &calls_left, nullptr));
    bicomm_partition_free(detect_and_verify(self, optimizer, &required));
    release_constraints(&required);
    bicomm_optimizer_free(optimizer);
}

static void results_are_valid_after_any_cancellation(void **)
{
    run_trials(2 * (size_t)SERIES_LENGTH, SERIES_LENGTH, check_cancel);
}

static bicomm_status detect_with_memory(const bicomm_context *context, void *argument,
                                        bicomm_error *error)
{
    const fixture *self = argument;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *found = nullptr;
    bicomm_status status = bicomm_optimizer_create(&optimizer, context, error);
    if (status == BICOMM_OK) {
        assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
        assert_ok(bicomm_optimizer_set_start(optimizer, self->start, nullptr));
        status = bicomm_detect(&found, nullptr, self->graph, self->objective, optimizer, error);
    }
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    return status;
}

/* Star clustering with Barber's factors, and then lookahead. */
static void running_out_of_memory_is_reported(void **)
{
    fixture self = {.objective = create_test_objective((test_model){QBG, 1})};
    self.graph = draw_large_graph(&self.random, STARS, UNWEIGHTED);
    assert_survives_allocation_failures(detect_with_memory, &self, 2);
    bicomm_objective_free(self.objective);
    self.objective = nullptr;
    self.start = draw_partition(&self.random, self.graph, 3);
    assert_survives_allocation_failures(detect_with_memory, &self, 2);
    bicomm_partition_free(self.start);
    bicomm_graph_free(self.graph);
}

/* A plug-in that has null factors only at parameter 0, and is not thread-safe there. */
typedef struct faulty_objective {
    const void *caller;
    atomic_bool ran_on_other_thread;
    atomic_long terms_before_nan;
    uint32_t traits; /* at any other parameter */
} faulty_objective;

static void record_thread(faulty_objective *self, const bicomm_constants *graph)
{
    if ((graph->parameter == 0 || !self->traits) && bci_get_thread_id() != self->caller)
        atomic_store(&self->ran_on_other_thread, true);
}

static double compute_faulty_term(void *state, const bicomm_constants *graph,
                                  const bicomm_totals *c)
{
    faulty_objective *self = state;
    record_thread(self, graph);
    if (atomic_fetch_sub(&self->terms_before_nan, 1) == 0) return NAN;
    return c->internal_weight - (graph->parameter + 0.01) * (double)(c->rows * c->columns);
}

static void compute_faulty_factors(void *state, const bicomm_constants *graph,
                                   const bicomm_totals *node, double factors[2])
{
    record_thread(state, graph);
    if (node->rows > 0 && node->row_strength == 1) bci_thread_yield(); /* lets other threads run */
    factors[0] = 0.01 * (double)node->rows;
    factors[1] = (double)node->columns;
}

static uint32_t get_faulty_traits(void *state, double parameter)
{
    return parameter == 0 ? BICOMM_TRAIT_PRODUCT_NULL : ((faulty_objective *)state)->traits;
}

static bicomm_status detect_with_faulty_objective(faulty_objective *self, const bicomm_graph *graph,
                                                  long valid_term_count)
{
    const bicomm_objective_vtable vtable = {.size = sizeof vtable,
                                            .term = compute_faulty_term,
                                            .traits = get_faulty_traits,
                                            .null_factors = compute_faulty_factors};
    bicomm_objective *objective = nullptr;
    bicomm_partition *found = nullptr;
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    atomic_store(&self->terms_before_nan, valid_term_count);
    assert_ok(bicomm_objective_create(&objective, nullptr, &vtable, self, 0.01, nullptr));
    assert_ok(bicomm_optimizer_set_threads(optimizer, 4, nullptr));
    bicomm_status status = bicomm_detect(&found, nullptr, graph, objective, optimizer, nullptr);
    assert_false(atomic_load(&self->ran_on_other_thread));
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    return status;
}

static void a_plug_in_keeps_its_thread_and_any_nan_is_reported(void **)
{
    bci_random random = {1};
    bicomm_graph *graph = draw_large_graph(&random, HUBS, UNWEIGHTED);
    for (uint32_t traits = 0; traits <= THREAD_SAFE; traits++) {
        faulty_objective self = {.caller = bci_get_thread_id(), .traits = traits};
        assert_ok(detect_with_faulty_objective(&self, graph, -1));
        const long terms = -1 - atomic_load(&self.terms_before_nan);
        for (long step = 0; step <= 6; step++)
            assert_int_equal(detect_with_faulty_objective(&self, graph, (terms - 1) * step / 6),
                             BICOMM_ERR_OBJECTIVE);
    }
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_valid_and_independent_of_threads),
        cmocka_unit_test(results_are_valid_after_any_cancellation),
        cmocka_unit_test(running_out_of_memory_is_reported),
        cmocka_unit_test(a_plug_in_keeps_its_thread_and_any_nan_is_reported),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
