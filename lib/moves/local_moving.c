#include "moves/local_moving.h"

#include <math.h>
#include <string.h>

#include "moves/lookahead.h"

constexpr uint32_t PREFETCH_DISTANCE = 24;
/* A sample is at least 1/8 of a side pass, and 1/16 of a pass over the finest level. */
constexpr uint32_t SAMPLES_PER_SIDE_PASS = 8;
constexpr uint32_t SAMPLES_PER_FINEST_PASS = 16;

typedef struct objective_kernel {
    bci_workspace *workspace;
    bci_move_rules rules;
    bool allow_stale_moves;
    bci_label_changes *changes; /* nullptr if no two neighbors can move in one sub-round */
} objective_kernel;

/* With parent_label only singletons move, so every cluster that forms is connected. */
static inline bool is_movable(const bci_state *state, const bci_move_rules *rules, uint32_t node)
{
    return !bci_is_pinned(state->level, node) &&
           (!rules->parent_label || state->size[state->label[node]] == 1);
}

static inline bool apply_move(bci_driver *driver, const objective_kernel *self,
                              const bci_move *move)
{
    bci_state *state = &self->workspace->state;
    const uint32_t from = state->label[move->node];
    double gain = 0;
    double max_loss = self->rules.heat_bath ? move->gain : 0;
    if (driver->is_tentative) max_loss = INFINITY;
    if (!bci_apply_move(&gain, state, &self->rules, move, max_loss)) return false;
    bci_record_move(driver, move->node, gain);
    if (driver->is_tentative) driver->predicted_gain += move->gain;
    if (self->changes)
        self->changes[from].left = self->changes[state->label[move->node]].joined =
            (uint8_t)driver->subround;
    return true;
}

static inline void visit_node(bci_driver *driver, const objective_kernel *self, uint32_t node)
{
    bci_workspace *workspace = self->workspace;
    bci_move move;
    workspace->work += bci_estimate_visit_cost(workspace->state.level, &self->rules, node);
    if (bci_find_best_move(&move, &workspace->state, &self->rules, node, 0, workspace->workers[0]))
        apply_move(driver, self, &move);
}

static void visit_nodes(bci_driver *driver, const uint32_t *nodes, uint32_t count)
{
    const objective_kernel *self = driver->kernel_state;
    for (uint32_t i = 0; i < count; i++)
        if (is_movable(&self->workspace->state, &self->rules, nodes[i]))
            visit_node(driver, self, nodes[i]);
}

static uint32_t keep_movable_nodes(uint32_t *nodes, uint32_t count, const bci_state *state,
                                   const bci_move_rules *rules)
{
    if (!state->level->is_pinned && !rules->parent_label) return count;
    uint32_t kept_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t node = nodes[kept_count] = nodes[i];
        kept_count += is_movable(state, rules, node);
    }
    return kept_count;
}

static void propose_moves(const bci_driver *driver, bci_proposal *proposal, uint32_t *nodes,
                          uint32_t count, unsigned worker)
{
    const objective_kernel *self = driver->kernel_state;
    const bci_state state = self->workspace->state;
    const bci_move_rules rules = self->rules;
    count = keep_movable_nodes(nodes, count, &state, &rules);
    uint64_t work = 0;
    for (uint32_t i = 0; i < count; i++)
        work += bci_estimate_visit_cost(state.level, &rules, nodes[i]);
    proposal->work = work;
    proposal->count =
        bci_find_best_moves(proposal->moves, &(bci_move_query){&state, &rules, nodes, count, 0},
                            self->workspace->workers[worker]);
}

/* Whether an earlier move of this sub-round may have changed the arc sums of `move`. */
static inline bool may_be_stale(const objective_kernel *self, const bci_move *move, uint8_t now)
{
    const bci_state *state = &self->workspace->state;
    const uint32_t current_label = state->label[move->node];
    const uint8_t never = (uint8_t)~now;
    const bci_label_changes from = self->changes[current_label];
    const bci_label_changes to =
        move->to == BCI_NONE ? (bci_label_changes){never, never} : self->changes[move->to];
    if (!bci_has_null_factors(state->level))
        return from.joined == now || from.left == now || to.joined == now || to.left == now;
    /* The other two cases only increase the gain, and the factors do not depend on arc sums. */
    if (!self->allow_stale_moves) return from.joined == now || to.left == now;
    /* A node that joins or leaves a larger community is seldom adjacent to move->node. */
    return ((from.joined == now) & (state->size[current_label] <= 2)) |
           (to.left == now && state->size[move->to] <= 1);
}

BCI_ALWAYS_INLINE void prefetch_move(const bci_state *state, const bci_move *move)
{
    const uint32_t from = state->label[move->node];
    const uint32_t to = move->to == BCI_NONE ? from : move->to;
    BCI_PREFETCH_FOR_WRITE(&state->label[move->node]);
    BCI_PREFETCH_FOR_WRITE(bci_get_community_sums(state, from));
    BCI_PREFETCH_FOR_WRITE(&state->size[from]);
    BCI_PREFETCH_FOR_WRITE(bci_get_community_sums(state, to));
    BCI_PREFETCH_FOR_WRITE(&state->size[to]);
}

/* A node whose proposal is stale, or no longer gains, is visited again. */
static void commit_moves(bci_driver *driver, const bci_proposal *proposal)
{
    const objective_kernel *self = driver->kernel_state;
    const bci_state *state = &self->workspace->state;
    for (uint32_t i = 0; i < BCI_MIN(proposal->count, PREFETCH_DISTANCE); i++)
        prefetch_move(state, &proposal->moves[i]);
    for (uint32_t i = 0; i < proposal->count; i++) {
        const bci_move *move = &proposal->moves[i];
        if (i + PREFETCH_DISTANCE < proposal->count) prefetch_move(state, move + PREFETCH_DISTANCE);
        if (!is_movable(state, &self->rules, move->node)) continue;
        if ((self->changes && may_be_stale(self, move, (uint8_t)driver->subround)) ||
            !apply_move(driver, self, move))
            visit_node(driver, self, move->node);
    }
}

static bool poll_should_stop(bci_driver *driver)
{
    const objective_kernel *self = driver->kernel_state;
    return bci_poll_workspace(self->workspace);
}

static uint32_t count_sample_blocks(const bci_driver *driver, uint32_t block_count)
{
    const objective_kernel *self = driver->kernel_state;
    const bci_state *state = &self->workspace->state;
    /* Under null factors singletons do merge, and an unmerged level is expensive to contract. */
    if (bci_has_null_factors(state->level) && bci_has_only_singletons(state)) return block_count;
    const uint64_t sample_count = SAMPLES_PER_FINEST_PASS * bci_estimate_pass_cost(driver->view) /
                                  bci_estimate_pass_cost(&self->workspace->instance->finest.view);
    const uint32_t length =
        block_count / (uint32_t)BCI_MIN(BCI_MAX(sample_count, 1), SAMPLES_PER_SIDE_PASS);
    return BCI_MIN(block_count, BCI_MAX(length, BCI_MIN_SUBROUND_BLOCKS));
}

static const bci_move_kernel OBJECTIVE_KERNEL = {.propose = propose_moves,
                                                 .commit = commit_moves,
                                                 .visit = visit_nodes,
                                                 .poll_should_stop = poll_should_stop,
                                                 .count_sample_blocks = count_sample_blocks};

double bci_run_local_moving(bci_workspace *workspace, const bci_move_rules *rules,
                            const bci_local_moving_config *config, bool skips_larger_side)
{
    const bci_state *state = &workspace->state;
    const bci_view *view = &state->level->view;
    const bool has_factors = bci_has_null_factors(state->level);
    objective_kernel kernel = {workspace, *rules, config->allow_stale_moves, nullptr};
    kernel.rules.min_weight_ratio = config->min_weight_ratio;
    bci_extra_candidates candidates;
    if (config->extra_candidate_count > 0) {
        bci_select_extra_candidates(&candidates, state, config->extra_candidate_count);
        kernel.rules.extra_candidates = &candidates;
    }
    if (bci_is_parallel(view) && !view->second_side)
        kernel.changes =
            memset(workspace->label_changes, 0, view->node_count * sizeof *kernel.changes);
    bci_driver driver = {
        .kernel = &OBJECTIVE_KERNEL,
        .kernel_state = &kernel,
        .view = view,
        .label = state->label,
        .pool =
            has_factors ? workspace->pool : bci_get_objective_pool(state->bound, workspace->pool),
        .random = &workspace->random,
        .work = &workspace->work,
        .buffers = workspace->driver_buffers,
        .min_relative_gain = config->min_relative_gain,
        .prior_gain = workspace->run_gain,
        .reference_work = bci_estimate_moving_cost(&workspace->instance->finest.view, has_factors)};
    bci_start_driver(&driver);
    if (config->use_lookahead && bci_supports_lookahead(view, has_factors)) {
        /* These end with the larger side, and leave the active set up to date. */
        bci_run_lookahead_passes(&driver, workspace, &kernel.rules, config->max_passes);
        bci_continue_passes(&driver, 1, 0, config->max_passes, false);
    } else {
        const unsigned first = skips_larger_side;
        bci_continue_passes(&driver, first, first + driver.buffers.schedule.side_count,
                            config->max_passes, config->sample_first_blocks);
    }
    BCI_ASSERT(workspace->status != BICOMM_OK || bci_is_state_valid(state));
    return driver.gain;
}
