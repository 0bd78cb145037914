/* Plugged-in algorithms: the bicomm_search handle against the oracle, and every entry point. */
#include <stdatomic.h>
#include <string.h>

#include <bicomm/algorithm.h>

#include "base/platform.h"
#include "optimize/detect.h"
#include "support/detection.h"

constexpr int32_t MAX_NODES = 40;

typedef bicomm_status run_fn(void *state, bicomm_search *search, bicomm_error *error);

static bicomm_optimizer *create_custom_optimizer(run_fn *run, void *state)
{
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    const bicomm_algorithm_vtable vtable = {.size = sizeof vtable, .run = run};
    assert_ok(bicomm_optimizer_set_algorithm(optimizer, &vtable, state, nullptr));
    return optimizer;
}

static int32_t draw_index(bicomm_search *search, int32_t count)
{
    return (int32_t)(bicomm_search_draw_uniform(search) * count);
}

typedef struct random_walk {
    test_model model;
    int32_t pins[MAX_NODES];
    int32_t max_communities;
} random_walk;

static bool satisfies_constraints(const random_walk *self, bicomm_search *search,
                                  const int32_t *labels)
{
    const bicomm_graph *graph = bicomm_search_get_graph(search);
    int32_t sizes[MAX_NODES + 1] = {}, count = 0;
    for (int32_t a = 0; a < bicomm_search_get_node_count(search); a++) {
        if (bci_degree(&graph->arcs, (uint32_t)a) == 0) continue;
        count += ++sizes[labels[a]] == 2;
        assert_int_equal(bicomm_search_is_pinned(search, a), self->pins[a] >= 0);
        for (int32_t b = 0; self->pins[a] >= 0 && b < a; b++)
            if (bicomm_search_is_pinned(search, b) &&
                (labels[a] == labels[b]) != (self->pins[a] == self->pins[b]))
                return false;
    }
    return self->max_communities == 0 || count <= self->max_communities;
}

static double score_labels(const random_walk *self, bicomm_search *search, const int32_t *labels)
{
    return compute_oracle_score(self->model, bicomm_search_get_graph(search),
                                (const uint32_t *)labels);
}

static void check_move(const random_walk *self, bicomm_search *search, int32_t *labels)
{
    const int32_t count = bicomm_search_get_node_count(search), node = draw_index(search, count);
    const double score = score_labels(self, search, labels);
    int32_t best_target = 0;
    const double best_gain = bicomm_search_find_best_move(&best_target, search, node);
    if (best_gain > -INFINITY)
        assert_close(bicomm_search_evaluate_move(search, node, best_target), best_gain);
    const int32_t *neighbors = nullptr;
    for (int32_t i = bicomm_search_get_neighbors(&neighbors, nullptr, search, node); i-- > 0;)
        if (labels[neighbors[i]] != labels[node])
            assert_true(bicomm_search_evaluate_move(search, node, labels[neighbors[i]]) <=
                        best_gain + 1e-10 * (1 + fabs(score)));
    const int32_t target = draw_index(search, count + 1) - 1, from = labels[node];
    const bool is_used = target >= 0 && bicomm_search_get_community_size(search, target) > 0;
    const double gain = bicomm_search_evaluate_move(search, node, target);
    labels[node] = is_used ? target : MAX_NODES;
    if (!bicomm_search_is_pinned(search, node))
        assert_int_equal(gain > -INFINITY, satisfies_constraints(self, search, labels));
    labels[node] = bicomm_search_apply_move(search, node, target);
    if (gain == -INFINITY)
        assert_int_equal(labels[node], from);
    else
        assert_near(score_labels(self, search, labels) - score, gain, 1e-10 * (1 + fabs(score)));
}

static void check_merge(const random_walk *self, bicomm_search *search, int32_t *labels)
{
    const int32_t count = bicomm_search_get_node_count(search);
    const int32_t label = labels[draw_index(search, count)];
    const double score = score_labels(self, search, labels);
    int32_t target = 0, members[MAX_NODES];
    const double best_gain = bicomm_search_find_best_merge(&target, search, label);
    if (best_gain > -INFINITY)
        assert_close(bicomm_search_evaluate_merge(search, label, target), best_gain);
    target = labels[draw_index(search, count)];
    const double gain = bicomm_search_evaluate_merge(search, label, target);
    const int32_t member_count = bicomm_search_copy_members(members, search, label);
    assert_int_equal(member_count, bicomm_search_get_community_size(search, label));
    int32_t merged[MAX_NODES];
    memcpy(merged, labels, sizeof merged);
    for (int32_t i = 0; i < member_count; i++)
        merged[members[i]] = target;
    const bool is_allowed = satisfies_constraints(self, search, merged);
    assert_int_equal(gain > -INFINITY, is_allowed);
    assert_int_equal(bicomm_search_apply_merge(search, label, target), is_allowed ? target : label);
    if (!is_allowed) return;
    memcpy(labels, merged, sizeof merged);
    assert_near(score_labels(self, search, labels) - score, gain, 1e-10 * (1 + fabs(score)));
}

static bicomm_status run_random_walk(void *state, bicomm_search *search, bicomm_error *)
{
    const random_walk *self = state;
    int32_t labels[MAX_NODES] = {}, actual[MAX_NODES] = {};
    assert_ok(bicomm_search_copy_labels(labels, search));
    for (int step = 1; step <= 24; step++) {
        (step % 3 ? check_move : check_merge)(self, search, labels);
        assert_ok(bicomm_search_copy_labels(actual, search));
        assert_memory_equal(actual, labels, sizeof actual);
        const double score = bicomm_search_get_score(search);
        assert_close(score, score_labels(self, search, labels));
        if (step == 6) assert_ok(bicomm_search_set_labels(search, labels));
        if (step == 12) assert_ok(bicomm_search_run_local_moving(search));
        if (step == 18) assert_ok(bicomm_search_run_vcycle(search));
        assert_true(bicomm_search_get_score(search) >= score - 1e-10 * (1 + fabs(score)));
        assert_ok(bicomm_search_copy_labels(labels, search));
        assert_true(satisfies_constraints(self, search, labels));
    }
    return BICOMM_OK;
}

static void walk_randomly(test_model model, bci_projection_storage storage, bci_random *random)
{
    bicomm_graph *graph = draw_small_graph(random);
    bicomm_objective *objective = create_test_objective(model);
    random_walk walk = {model, .max_communities = 2 * (int32_t)bci_random_below(random, 2)};
    const bool has_pins = bci_random_below(random, 2);
    for (int32_t node = 0; node < MAX_NODES; node++)
        walk.pins[node] = has_pins && bci_random_below(random, 5) == 0 ? node % 2 : -1;
    bicomm_optimizer *optimizer = create_custom_optimizer(run_random_walk, &walk);
    assert_ok(bicomm_optimizer_set_seed(optimizer, bci_random_next(random), nullptr));
    assert_ok(bicomm_optimizer_set_pins(optimizer, walk.pins, graph->node_count, nullptr));
    assert_ok(bicomm_optimizer_set_max_communities(optimizer, walk.max_communities, nullptr));
    bci_arena arena = {.context = &graph->context};
    bci_progress progress = bci_start_progress(nullptr, nullptr, 0);
    bci_problem problem;
    bicomm_partition *found = nullptr;
    double score = NAN;
    assert_ok(bci_create_problem_with_storage(storage, &problem, &arena, graph, objective, nullptr,
                                              nullptr));
    assert_ok(bci_detect(&found, &score, &problem, optimizer, &progress, nullptr));
    assert_close(score, compute_oracle_score(model, graph, found->label));
    assert_true(walk.max_communities == 0 || found->community_count <= 2);
    bci_arena_release(&arena);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

static void gains_and_constraints_match_the_oracle(void **)
{
    bci_random random = {1};
    for (size_t trial = 0; trial < 12 * BCI_LENGTH(MODELS); trial++)
        walk_randomly(MODELS[trial % BCI_LENGTH(MODELS)], BCI_AUTOMATIC_STORAGE, &random);
    for (int trial = 0; trial < 30; trial++)
        walk_randomly((test_model){ROW_NEWMAN, 0}, BCI_IMPLICIT_STORAGE, &random);
}

typedef struct call_counter {
    const void *caller;
    atomic_int run_count, foreign_run_count;
    int destroy_count;
} call_counter;

/* Label propagation under the objective. */
static bicomm_status propagate_labels(void *state, bicomm_search *search, bicomm_error *)
{
    call_counter *counter = state;
    counter->run_count++;
    counter->foreign_run_count += bci_get_thread_id() != counter->caller;
    for (bool has_moved = true; has_moved && !bicomm_search_poll_should_stop(search, 0.5);) {
        has_moved = false;
        for (int32_t node = 0, target = 0; node < bicomm_search_get_node_count(search); node++) {
            if (!(bicomm_search_find_best_move(&target, search, node) > 0)) continue;
            bicomm_search_apply_move(search, node, target);
            has_moved = true;
        }
    }
    return BICOMM_OK;
}

static void count_destruction(void *state)
{
    ((call_counter *)state)->destroy_count++;
}

static void assert_has_run(call_counter *counter, int min_count)
{
    assert_true(atomic_exchange(&counter->run_count, 0) >= min_count);
    assert_int_equal(counter->foreign_run_count, 0);
}

static void every_entry_point_runs_the_algorithm_on_the_calling_thread(void **)
{
    call_counter counter = {.caller = bci_get_thread_id()};
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizer = create_custom_optimizer(propagate_labels, &counter);
    assert_ok(bicomm_optimizer_set_threads(optimizer, 4, nullptr));
    bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
    assert_has_run(&counter, 1);
    assert_true(compute_score(BARBER, found) > 0);
    assert_connected(found);
    double stability[32];
    assert_ok(bicomm_node_stability(stability, 32, found, 20, nullptr, optimizer, nullptr));
    assert_has_run(&counter, 20);
    bicomm_significance significance = {.size = sizeof significance};
    assert_ok(bicomm_significance_test(&significance, nullptr, 20, graph, nullptr, optimizer,
                                       nullptr, nullptr));
    assert_has_run(&counter, 21);
    bicomm_sweep *sweep = nullptr;
    assert_ok(bicomm_sweep_run(&sweep, graph, nullptr, optimizer, nullptr, nullptr));
    assert_has_run(&counter, 2);
    bicomm_sweep_free(sweep);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void replacing_the_algorithm_destroys_its_state(void **)
{
    call_counter counter = {};
    bicomm_algorithm_vtable vtable = {.size = sizeof vtable, .destroy = count_destruction};
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    bicomm_error error;
    assert_refused(bicomm_optimizer_set_algorithm(optimizer, &vtable, &counter, &error),
                   BICOMM_ERR_ARGUMENT, error, "run");
    vtable.run = propagate_labels;
    assert_ok(bicomm_optimizer_set_algorithm(optimizer, &vtable, &counter, nullptr));
    assert_int_equal(counter.destroy_count, 0);
    assert_ok(bicomm_optimizer_set_algorithm(optimizer, nullptr, nullptr, nullptr));
    assert_int_equal(counter.destroy_count, 1);
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
    assert_close(compute_score(BARBER, found), 2737.0 / 7921);
    assert_ok(bicomm_optimizer_set_algorithm(optimizer, &vtable, &counter, nullptr));
    bicomm_optimizer_free(optimizer);
    assert_int_equal(counter.destroy_count, 2);
    assert_int_equal(counter.run_count, 0);
    bicomm_partition_free(found);
    bicomm_graph_free(graph);
}

typedef enum { INVALID_NODE, INVALID_TARGET, NULL_OUTPUT, VIOLATED_PINS, OWN_FAILURE } mistake;

static bicomm_status make_mistake(void *state, bicomm_search *search, bicomm_error *error)
{
    const mistake kind = *(mistake *)state;
    if (kind == OWN_FAILURE) {
        *error = (bicomm_error){"no temperature"};
        return BICOMM_ERR_MEMORY;
    }
    if (kind == INVALID_NODE) bicomm_search_get_label(search, 4);
    if (kind == INVALID_TARGET) bicomm_search_apply_move(search, 2, -2);
    if (kind == NULL_OUTPUT) bicomm_search_find_best_move(nullptr, search, 0);
    if (kind == VIOLATED_PINS) bicomm_search_set_labels(search, (int32_t[]){0, 0, 0, 0});
    assert_true(bicomm_search_poll_should_stop(search, 0));
    assert_true(bicomm_search_evaluate_move(search, 99, 0) == -INFINITY);
    assert_null(bicomm_search_allocate(search, 1, 1));
    assert_int_equal(bicomm_search_run_vcycle(search), BICOMM_ERR_ARGUMENT);
    return BICOMM_OK;
}

static void the_first_failure_is_reported(void **)
{
    const char *messages[] = {"node must be from 0 to 3, not 4", "from -1 to 3, not -2",
                              "target must not be NULL", "joins row 1 and row 2", "no temperature"};
    bicomm_graph *graph = graph_from_text("1 0; 0 1");
    for (mistake kind = 0; kind <= OWN_FAILURE; kind++) {
        bicomm_optimizer *optimizer = create_custom_optimizer(make_mistake, &kind);
        assert_ok(bicomm_optimizer_set_pins(optimizer, (int32_t[]){0, 1, -1, -1}, 4, nullptr));
        bicomm_partition *found = nullptr;
        bicomm_error error;
        assert_refused(bicomm_detect(&found, nullptr, graph, nullptr, optimizer, &error),
                       kind == OWN_FAILURE ? BICOMM_ERR_MEMORY : BICOMM_ERR_ARGUMENT, error,
                       messages[kind]);
        assert_null(found);
        bicomm_optimizer_free(optimizer);
    }
    bicomm_graph_free(graph);
}

static bicomm_status merge_everything(void *, bicomm_search *search, bicomm_error *)
{
    const size_t count = (size_t)bicomm_search_get_node_count(search);
    return bicomm_search_set_labels(search, bicomm_search_allocate(search, count, sizeof(int32_t)));
}

static void the_result_is_never_below_the_start(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_partition *start = detect_partition(BARBER, graph, nullptr);
    bicomm_optimizer *optimizer = create_custom_optimizer(merge_everything, nullptr);
    assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
    bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
    assert_same_partition(found, start);
    bicomm_partition_free(found);
    bicomm_partition_free(start);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gains_and_constraints_match_the_oracle),
        cmocka_unit_test(every_entry_point_runs_the_algorithm_on_the_calling_thread),
        cmocka_unit_test(replacing_the_algorithm_destroys_its_state),
        cmocka_unit_test(the_first_failure_is_reported),
        cmocka_unit_test(the_result_is_never_below_the_start),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
