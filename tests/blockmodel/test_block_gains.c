/* Each incremental gain equals the change in the description length, computed from scratch. */
#include <math.h>

#include "blockmodel/moves.h"
#include "blockmodel/targets.h"
#include "partition/labels.h"
#include "support/support.h"

typedef struct fixture {
    bicomm_graph *graph;
    bci_arena arena;
    bci_thread_pool pool;
    bci_progress progress;
    bci_block_data data;
    bci_block_constraints constraints;
    bci_block_workspace workspace;
} fixture;

typedef struct fixture_shape {
    uint32_t side_size, edge_count, group_count;
} fixture_shape;

/* The seed selects the model, the weights and their rule. The labels are random. */
static void load_fixture(fixture *self, uint64_t seed, fixture_shape shape)
{
    bci_random random = bci_random_stream(seed, 0);
    *self = (fixture){.progress = bci_start_progress(nullptr, nullptr, 0)};
    self->graph =
        random_graph(&random, shape.side_size, shape.side_size + 3, shape.edge_count, 3, seed & 2);
    self->arena.context = &self->graph->context;
    self->pool = bci_make_pool(self->arena.context, 1);
    assert_ok(bci_create_block_data(&self->data, &self->arena, self->graph,
                                    BICOMM_BLOCK_WEIGHTS_COMPRESSED, nullptr, nullptr));
    self->constraints = (bci_block_constraints){
        .data = &self->data,
        .model = seed & 1 ? BICOMM_BLOCK_STRUCTURE_GENERAL : BICOMM_BLOCK_STRUCTURE_ASSORTATIVE,
        .min_group_count = {1, 1},
        .max_group_count = {UINT32_MAX, UINT32_MAX}};
    bci_init_block_workspace(&self->workspace, &self->data, &self->pool, &self->progress);
    self->workspace.constraints = &self->constraints;
    self->workspace.random = random;
    for (uint32_t node = 0; node < self->graph->node_count; node++)
        self->workspace.finest.label[node] = bci_random_below(&random, shape.group_count);
    assert_true(bci_load_block_labels(&self->workspace));
}

static void release_fixture(fixture *self)
{
    assert_ok(self->workspace.status);
    bci_release_block_workspace(&self->workspace);
    bci_arena_release(&self->arena);
    bicomm_graph_free(self->graph);
}

static double compute_full_length(const fixture *self)
{
    bci_description_length length;
    assert_true(bci_compute_description_length(&length, &self->data, self->constraints.model,
                                               self->workspace.finest.label, self->arena.context));
    return length.total;
}

/* Applies random moves, losing ones too, and returns how many emptied a group. */
static uint32_t check_random_moves(fixture *self, uint32_t attempt_count)
{
    bci_block_state *state = &self->workspace.state;
    bci_random *random = &self->workspace.random;
    double length = compute_full_length(self);
    uint32_t emptied_count = 0;
    for (uint32_t i = 0; i < attempt_count; i++) {
        const bci_block_node node = bci_gather_block_node(
            state, bci_random_below(random, self->graph->node_count), state->scratch);
        const uint32_t target = bci_random_below(random, state->side[node.side].capacity);
        if (node.feature_count == 0 || target == node.label ||
            bci_is_group_empty(state, node.side, target))
            continue;
        const double gain =
            bci_compute_move_gain(state, &node, bci_compute_removal_gain(state, &node), target);
        emptied_count += bci_is_whole_group(state, &node);
        bci_apply_block_move(state, &node, target);
        const double new_length = compute_full_length(self);
        assert_near(gain, length - new_length, 1e-9 + 1e-13 * length);
        length = new_length;
    }
    return emptied_count;
}

static void test_node_gains_with_dense_tables(void **)
{
    uint32_t emptied_count = 0;
    for (uint32_t seed = 0; seed < 80; seed++) {
        fixture self;
        load_fixture(&self, seed, (fixture_shape){4 + seed, 10 + seed * seed / 2, 2 + seed % 7});
        assert_non_null(self.workspace.state.side[0].table.dense);
        emptied_count += check_random_moves(&self, 200);
        release_fixture(&self);
    }
    assert_true(emptied_count > 10);
}

static void test_node_gains_with_hashed_tables(void **)
{
    fixture self;
    load_fixture(&self, 3, (fixture_shape){2500, 5000, 1400});
    assert_null(self.workspace.state.side[0].table.dense);
    assert_true(check_random_moves(&self, 1000) > 10);
    release_fixture(&self);
}

static void test_steps_track_the_length(void **)
{
    const bci_block_moving_config config = {.max_passes = 2};
    for (uint32_t seed = 0; seed < 24; seed++) {
        fixture self;
        const bool is_hashed = seed >= 20;
        load_fixture(&self, seed,
                     is_hashed ? (fixture_shape){2500, 5000, 1400}
                               : (fixture_shape){30 + 5 * seed, 600, 12});
        bci_block_workspace *workspace = &self.workspace;
        const double initial_length = workspace->length;
        uint32_t *cluster = bci_arena_array(&self.arena, self.graph->node_count, sizeof *cluster);
        for (uint32_t node = 0; node < self.graph->node_count; node++)
            cluster[node] = node % 3;
        bci_move_block_clusters(workspace, cluster, config);
        assert_near(workspace->length, compute_full_length(&self), 1e-7);
        do {
            assert_near(workspace->length, compute_full_length(&self), 1e-7);
            bci_move_block_nodes(workspace, config);
            assert_near(workspace->length, compute_full_length(&self), 1e-7);
        } while (bci_merge_block_groups(workspace, 0.7, !is_hashed, config));
        assert_true(workspace->length < initial_length);
        if (!is_hashed) assert_near(workspace->length, self.data.null_length, 1e-7);
        release_fixture(&self);
    }
}

static void test_screening_approximates_the_gain(void **)
{
    fixture self;
    load_fixture(&self, 3, (fixture_shape){600, 9000, 10});
    const bci_block_state *state = &self.workspace.state;
    for (uint32_t index = 0; index < self.graph->node_count; index++) {
        const bci_block_node node = bci_gather_block_node(state, index, state->scratch);
        bci_score_all_groups(state, &node, state->scratch);
        for (uint32_t target = 0; target < 10; target++)
            if (target != node.label)
                assert_near(state->scratch->score[target],
                            bci_compute_move_gain(state, &node, 0, target), 0.1);
    }
    release_fixture(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_node_gains_with_dense_tables),
        cmocka_unit_test(test_node_gains_with_hashed_tables),
        cmocka_unit_test(test_steps_track_the_length),
        cmocka_unit_test(test_screening_approximates_the_gain),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
