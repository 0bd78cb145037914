/* The gain kernels, contraction and rollback, checked against the oracle. */
#include <string.h>

#include "moves/move_log.h"
#include "support/detection.h"

enum { MAX_NODES = 40 };

typedef struct fixture {
    test_model model;
    bicomm_graph *graph;
    bicomm_objective *objective;
    bci_arena arena;
    bci_thread_pool pool;
    bci_progress progress;
    bci_problem problem;
    bci_instance instance;
    bci_workspace workspace;
    /* The level under test, and its node for each node of the finest level. */
    bci_level level;
    uint32_t node_of[MAX_NODES], label[MAX_NODES];
} fixture;

static void draw_labels(uint32_t *label, uint32_t count, uint32_t groups, bci_random *random)
{
    for (uint32_t node = 0; node < count; node++)
        label[node] = bci_random_below(random, BCI_MIN(count, groups));
}

static void contract_randomly(fixture *self, bci_random *random)
{
    uint32_t cluster[MAX_NODES];
    uint32_t nodes = self->level.view.node_count;
    draw_labels(cluster, nodes, nodes, random);
    const bci_level fine = self->level;
    assert_true(bci_load_partition(&self->workspace, &fine, cluster));
    bci_compact_partition(&self->workspace);
    assert_true(
        bci_contract_partition(&self->level, &self->arena, &self->workspace, &self->progress));
    for (uint32_t node = 0; node < self->problem.view.node_count; node++)
        self->node_of[node] = cluster[self->node_of[node]];
}

/* A random partition of a random graph that has been coarsened up to twice. */
static void set_up(fixture *self, test_model model, bool forces_general_kernel,
                   bci_projection_storage storage, bci_random *random)
{
    *self = (fixture){.model = model,
                      .graph = draw_small_graph(random),
                      .objective = create_test_objective(model)};
    self->arena.context = &self->graph->context;
    self->pool = bci_make_pool(self->arena.context, 1);
    assert_ok(bci_create_problem_with_storage(storage, &self->problem, &self->arena, self->graph,
                                              self->objective, nullptr, nullptr));
    const bool has_factors =
        !forces_general_kernel && (self->problem.bound.traits & BICOMM_TRAIT_PRODUCT_NULL);
    assert_ok(bci_init_instance(&self->instance, &self->arena, &self->problem, &(bci_constraints){},
                                has_factors ? BCI_PRODUCT_KERNEL : BCI_GENERAL_KERNEL, &self->pool,
                                nullptr));
    assert_true(
        bci_init_workspace(&self->workspace, &self->instance, &self->pool, &self->progress));
    self->level = self->instance.finest;
    bci_labels_set_singletons(self->node_of, MAX_NODES);
    for (uint32_t depth = bci_random_below(random, 3); depth > 0; depth--)
        contract_randomly(self, random);
    draw_labels(self->label, self->level.view.node_count, 5, random);
    assert_true(bci_load_partition(&self->workspace, &self->level, self->label));
}

static void tear_down(fixture *self)
{
    bci_release_workspace(&self->workspace);
    bci_arena_release(&self->arena);
    bicomm_objective_free(self->objective);
    bicomm_graph_free(self->graph);
}

static double compute_expected_score(const fixture *self)
{
    uint32_t label[MAX_NODES] = {};
    for (uint32_t node = 0; node < self->problem.view.node_count; node++)
        label[node] = self->label[self->node_of[node]];
    return compute_oracle_score(self->model, self->graph, label);
}

/* The product kernel's gains are edge weights. */
static double convert_to_score(const fixture *self, double gain)
{
    return bci_has_null_factors(&self->level) ? gain / self->graph->total_weight : gain;
}

typedef enum { GENERAL_KERNEL_ONLY = 1, EXPLICIT_ONLY = 2 } restriction;

static void check_fixtures(void (*check)(fixture *, bci_random *), unsigned restrictions)
{
    bci_random random = {3};
    for (size_t trial = 0; trial < 40 * BCI_LENGTH(MODELS); trial++) {
        bool forces_general_kernel =
            (restrictions & GENERAL_KERNEL_ONLY) || bci_random_below(&random, 2);
        bool is_explicit = (restrictions & EXPLICIT_ONLY) || bci_random_below(&random, 2);
        fixture self;
        set_up(&self, MODELS[trial % BCI_LENGTH(MODELS)], forces_general_kernel,
               is_explicit ? BCI_AUTOMATIC_STORAGE : BCI_IMPLICIT_STORAGE, &random);
        check(&self, &random);
        tear_down(&self);
    }
}

static void check_total(fixture *self, bci_random *)
{
    double total = 0;
    for (uint32_t label = 0; label < self->workspace.state.label_limit; label++)
        total += self->workspace.state.term[label];
    assert_close(total, compute_expected_score(self));
}

static void contraction_preserves_the_score(void **)
{
    check_fixtures(check_total, GENERAL_KERNEL_ONLY);
}

static uint32_t draw_target(const fixture *self, uint32_t node, bci_random *random)
{
    uint32_t to = self->label[bci_random_below(random, self->level.view.node_count)];
    return to == self->label[node] ? BCI_NONE : to;
}

static void check_gains(fixture *self, bci_random *random)
{
    bci_state *state = &self->workspace.state;
    double score = compute_expected_score(self);
    for (int step = 0; step < 30; step++) {
        uint32_t node = bci_random_below(random, self->level.view.node_count);
        bci_move move;
        bool found = bci_find_best_move(&move, state, &BCI_DEFAULT_RULES, node, -INFINITY,
                                        self->workspace.workers[0]);
        double best = found ? move.gain : -INFINITY;
        bool takes_best = step % 2 && found;
        if (!takes_best && self->level.view.implicit) continue;
        if (!takes_best) move = bci_make_move_to(state, node, draw_target(self, node, random));
        double gain = 0;
        bci_apply_move(&gain, state, &BCI_DEFAULT_RULES, &move, INFINITY);
        assert_true(bci_is_state_valid(state));
        double after = compute_expected_score(self);
        assert_near(convert_to_score(self, gain), after - score, 1e-11 * (1 + fabs(score)));
        if (takes_best) assert_close(gain, best);
        if (move.target.weight > 0) assert_true(gain <= fmax(best, 0) + 1e-9);
        score = after;
    }
}

static void each_gain_is_the_change_in_the_score(void **)
{
    check_fixtures(check_gains, 0);
}

static void check_rollback(fixture *self, bci_random *random)
{
    uint32_t before[MAX_NODES];
    memcpy(before, self->label, sizeof before);
    const bci_move_log_config config = {
        .max_moves = 1000, .hub_degree = 16, .min_disruptive_fraction = 0.2};
    bci_move_log log =
        bci_create_move_log(&self->arena, &self->workspace, &BCI_DEFAULT_RULES, &config);
    double score = compute_expected_score(self);
    for (int step = 0; step < 8; step++) {
        uint32_t node = bci_random_below(random, self->level.view.node_count);
        bci_force_move(&log, node, draw_target(self, node, random));
    }
    bci_process_queue(&log);
    assert_near(convert_to_score(self, log.gain), compute_expected_score(self) - score,
                1e-10 * (1 + fabs(score)));
    bci_end_transaction(&log, false);
    assert_memory_equal(self->label, before, sizeof before);
    check_gains(self, random);
}

static void rollback_restores_the_state(void **)
{
    check_fixtures(check_rollback, EXPLICIT_ONLY);
}

static void check_corruption(fixture *self, bci_random *)
{
    bci_state *state = &self->workspace.state;
    assert_true(bci_is_state_valid(state));
    state->size[self->label[0]]++;
    assert_false(bci_is_state_valid(state));
    state->size[self->label[0]]--;
    state->free_count++;
    assert_false(bci_is_state_valid(state));
    state->free_count--;
    bci_get_community_sums(state, self->label[0])[1] += 1;
    assert_false(bci_is_state_valid(state));
}

static void the_state_check_detects_corruption(void **)
{
    check_fixtures(check_corruption, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contraction_preserves_the_score),
        cmocka_unit_test(each_gain_is_the_change_in_the_score),
        cmocka_unit_test(rollback_restores_the_state),
        cmocka_unit_test(the_state_check_detects_corruption),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
