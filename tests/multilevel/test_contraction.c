/* Local moving and contraction on large graphs, checked against the definitions on each level. */
#include "moves/local_moving.h"
#include "optimize/presets.h"
#include "support/large_graphs.h"

/* A workspace, and the mapping to its current level. */
typedef struct hierarchy {
    fixture *given;
    bci_arena arena;
    bci_problem problem;
    bci_workspace workspace;
    uint32_t *node_of; /* the level's node for each of the view's */
} hierarchy;

static reference_score compute_level_score(const hierarchy *self)
{
    const bicomm_graph *graph = self->given->graph;
    uint32_t *label = test_calloc(graph->node_count, sizeof *label);
    for (uint32_t node = 0; node < self->problem.view.node_count; node++)
        label[self->problem.first_node + node] = self->workspace.state.label[self->node_of[node]];
    reference_score sum = compute_reference_score(self->given->tested, graph, label);
    test_free(label);
    return sum;
}

static void assert_terms_sum_to(const bci_state *state, reference_score expected)
{
    if (bci_has_null_factors(state->level)) return;
    double terms = 0;
    for (uint32_t label = 0; label < state->label_limit; label++)
        terms += state->term[label];
    assert_near(terms, expected.score, expected.tolerance);
}

static void assert_gain_equals_score_change(hierarchy *self)
{
    const bci_state *state = &self->workspace.state;
    const bool has_factors = bci_has_null_factors(state->level);
    const reference_score before = compute_level_score(self);
    assert_terms_sum_to(state, before);
    const bci_local_moving_config config = {
        .max_passes = 2, .use_lookahead = true, .min_weight_ratio = 0.3};
    double gain = bci_run_local_moving(&self->workspace, &BCI_DEFAULT_RULES, &config, false);
    assert_true(gain >= 0);
    const reference_score after = compute_level_score(self);
    const bool is_inexact = self->workspace.instance->has_inexact_sums;
    const double tolerance = (before.tolerance + after.tolerance) * (is_inexact ? 1e4 : 1);
    if (has_factors && gain > 0 && self->given->tested->model.formula != POTTS)
        gain /= after.total_weight;
    /* Under the product kernel, a neighbor's move in the same sub-round may increase a gain. */
    if (has_factors && !state->level->view.second_side)
        assert_true(after.score - before.score >= gain - tolerance);
    else
        assert_near(gain, after.score - before.score, tolerance);
    if (!is_inexact) assert_terms_sum_to(state, after);
}

/* Loads a random partition with a mean community size of about nodes_per_label. */
static void load_random_partition(hierarchy *self, const bci_level *level, uint32_t nodes_per_label)
{
    const uint32_t nodes = level->view.node_count;
    uint32_t *label = bci_arena_array(&self->arena, nodes, sizeof *label);
    for (uint32_t node = 0; node < nodes; node++)
        label[node] = bci_random_below(&self->given->random, 1 + (nodes - 1) / nodes_per_label);
    assert_true(bci_load_partition(&self->workspace, level, label));
}

enum { MAX_DEPTH = 3 };

/* `cluster_sizes` ends with a zero. */
static void check_hierarchy(hierarchy *self, const uint32_t *cluster_sizes)
{
    const bci_level *level = &self->workspace.instance->finest;
    bci_labels_set_singletons(self->node_of, level->view.node_count);
    bci_level coarse[MAX_DEPTH];
    for (size_t depth = 0;; level = &coarse[depth++]) {
        load_random_partition(self, level, level->view.implicit ? 100 : 4);
        assert_gain_equals_score_change(self);
        if (cluster_sizes[depth] == 0) return;
        load_random_partition(self, level, cluster_sizes[depth]);
        bci_compact_partition(&self->workspace);
        assert_true(bci_contract_partition(&coarse[depth], &self->arena, &self->workspace,
                                           self->workspace.progress));
        for (uint32_t node = 0; node < self->problem.view.node_count; node++)
            self->node_of[node] = self->workspace.state.label[self->node_of[node]];
    }
}

static void check_levels(fixture *given)
{
    hierarchy self = {.given = given, .arena = {.context = &given->graph->context}};
    bci_progress progress = {};
    bci_instance instance;
    assert_ok(bci_create_problem(&self.problem, &self.arena, given->graph, given->objective,
                                 nullptr, nullptr));
    bci_thread_pool pool =
        bci_make_pool(self.arena.context, self.problem.bound.traits & THREAD_SAFE ? 3 : 1);
    const bci_search_request request = {.problem = &self.problem};
    assert_ok(bci_init_instance(&instance, &self.arena, &self.problem, &request.constraints,
                                bci_select_config(&request).kernel, &pool, nullptr));
    assert_true(bci_init_workspace(&self.workspace, &instance, &pool, &progress));
    self.node_of =
        bci_arena_array(&self.arena, instance.finest.view.node_count, sizeof *self.node_of);
    check_hierarchy(&self, (uint32_t[]){1, 3, 30, 0}); /* the first two keep parallel arcs */
    if (instance.finest.view.second_side) {
        check_hierarchy(&self, (uint32_t[]){400, 0});  /* contracted from one side */
        check_hierarchy(&self, (uint32_t[]){4000, 0}); /* into a matrix */
    }
    bci_release_workspace(&self.workspace);
    bci_stop_pool(&pool);
    bci_arena_release(&self.arena);
}

static void every_level_preserves_the_score(void **)
{
    run_trials(0, SERIES_LENGTH, check_levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_level_preserves_the_score)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
