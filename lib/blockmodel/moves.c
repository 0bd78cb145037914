/* The block model's kernel for the local-moving driver. A merge is a move on a contracted level. */
#include "blockmodel/moves.h"

#include <math.h>

#include "base/error.h"
#include "base/parallel_for.h"
#include "base/radix_sort.h"
#include "blockmodel/fast_log.h"
#include "blockmodel/targets.h"
#include "partition/labels.h"

/* Per arc of the first node, in the steps of bci_poll_after_work(). */
constexpr uint64_t PAIRED_MOVE_COST = 64;

typedef struct kernel_state {
    bci_block_workspace *workspace;
    double min_gain; /* of a move; it exceeds the rounding error */
    uint64_t seed;
    double temperature; /* in nats; 0 accepts only moves that gain */
} kernel_state;

static kernel_state make_kernel_state(bci_block_workspace *workspace)
{
    return (kernel_state){.workspace = workspace,
                          .min_gain = bci_get_length_tolerance(workspace->data),
                          .seed = bci_random_next(&workspace->random)};
}

/* The gain that a move of `node` must exceed. At a positive temperature, this is Barker's rule. */
static double draw_gain_threshold(const kernel_state *self, uint32_t node)
{
    if (self->temperature == 0) return self->min_gain;
    const uint64_t bits = bci_mix(self->seed + node);
    return self->temperature * (bci_fast_log((float)(bits & 0xffffff) + 1) -
                                bci_fast_log((float)(0x1000000 - (bits & 0xffffff))));
}

static bool is_pinned(const bci_block_level *level, uint32_t node)
{
    return level->is_pinned && level->is_pinned[node];
}

static uint64_t estimate_visit_cost(const bci_block_level *level, uint32_t node)
{
    return BCI_NODE_COST + bci_estimate_view_cost(&level->view, node);
}

static void propose_moves(const bci_driver *driver, bci_proposal *proposal, uint32_t *nodes,
                          uint32_t count, unsigned worker)
{
    const kernel_state *self = driver->kernel_state;
    const bci_block_state *state = &self->workspace->state;
    proposal->work = proposal->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (is_pinned(state->level, nodes[i])) continue;
        const bci_block_node node = bci_gather_block_node(state, nodes[i], &state->scratch[worker]);
        const bci_block_target target = bci_find_best_target(
            state, &node, draw_gain_threshold(self, nodes[i]), self->seed, &state->scratch[worker]);
        proposal->work += estimate_visit_cost(state->level, nodes[i]);
        if (target.label != BCI_NONE)
            proposal->moves[proposal->count++] =
                (bci_move){.node = nodes[i], .to = target.label, .gain = target.gain};
    }
}

/* The current gain of a proposed move, or -INFINITY if other moves have made it invalid. */
static double reevaluate_move(const bci_block_state *state, const bci_block_node *node,
                              uint32_t target)
{
    if (bci_is_group_empty(state, node->side, target) || !bci_may_leave_group(state, node))
        return -INFINITY;
    return bci_compute_move_gain(state, node, bci_compute_removal_gain(state, node), target);
}

static void commit_moves(bci_driver *driver, const bci_proposal *proposal)
{
    const kernel_state *self = driver->kernel_state;
    bci_block_state *state = &self->workspace->state;
    for (const bci_move *move = proposal->moves; move < proposal->moves + proposal->count; move++) {
        const bci_block_node node = bci_gather_block_node(state, move->node, state->scratch);
        const double gain = reevaluate_move(state, &node, move->to);
        if (gain <= draw_gain_threshold(self, move->node)) continue;
        bci_apply_block_move(state, &node, move->to);
        bci_record_move(driver, move->node, gain);
    }
}

static void visit_nodes(bci_driver *driver, const uint32_t *nodes, uint32_t count)
{
    const kernel_state *self = driver->kernel_state;
    bci_block_state *state = &self->workspace->state;
    for (uint32_t i = 0; i < count; i++) {
        if (is_pinned(state->level, nodes[i])) continue;
        const bci_block_node node = bci_gather_block_node(state, nodes[i], state->scratch);
        const bci_block_target target = bci_find_best_target(
            state, &node, draw_gain_threshold(self, nodes[i]), self->seed, state->scratch);
        *driver->work += estimate_visit_cost(state->level, nodes[i]);
        if (target.label == BCI_NONE) continue;
        bci_apply_block_move(state, &node, target.label);
        bci_record_move(driver, nodes[i], target.gain);
    }
}

static bool poll_should_stop(bci_driver *driver)
{
    return bci_should_stop_block_search(((const kernel_state *)driver->kernel_state)->workspace);
}

/* A pass over a large level ends early if its first blocks gain too little. */
static uint32_t count_sample_blocks(const bci_driver *driver, uint32_t block_count)
{
    const bool is_sampled = driver->min_relative_gain > 0 && bci_is_parallel(driver->view);
    return is_sampled ? 1 + (block_count - 1) / BCI_BLOCKS_PER_SAMPLE : block_count;
}

static void run_driver(bci_block_workspace *workspace, bci_block_moving_config config,
                       double temperature)
{
    static const bci_move_kernel kernel = {.propose = propose_moves,
                                           .commit = commit_moves,
                                           .visit = visit_nodes,
                                           .poll_should_stop = poll_should_stop,
                                           .count_sample_blocks = count_sample_blocks};
    if (workspace->status != BICOMM_OK) return;
    kernel_state self = make_kernel_state(workspace);
    self.temperature = temperature;
    bci_driver driver = {.kernel = &kernel,
                         .kernel_state = &self,
                         .view = &workspace->state.level->view,
                         .pool = workspace->pool,
                         .random = &workspace->random,
                         .work = &workspace->work,
                         .buffers = workspace->driver_buffers,
                         .min_relative_gain = config.min_relative_gain,
                         .prior_gain = fabs(workspace->data->null_length - workspace->length),
                         .reference_work = bci_estimate_pass_cost(&workspace->finest.view)};
    bci_start_driver(&driver);
    bci_run_passes(&driver, config.max_passes);
    workspace->length -= driver.gain;
}

void bci_move_block_nodes(bci_block_workspace *workspace, bci_block_moving_config config)
{
    for (unsigned pass = 0; pass < config.annealing_passes; pass++) {
        const double cooling =
            (BCI_INITIAL_TEMPERATURE - BCI_FINAL_TEMPERATURE) * pass / config.annealing_passes;
        run_driver(workspace, (bci_block_moving_config){.max_passes = 1},
                   BCI_INITIAL_TEMPERATURE - cooling);
    }
    run_driver(workspace, config, 0);
}

/* The adjacent node that has the most of the count of `node`, if that is enough, or BCI_NONE. */
static uint32_t find_partner(const bci_block_level *level, uint32_t node)
{
    const bci_view *view = &level->view;
    const uint32_t *total_count = level->totals[node].total_count;
    double max_weight = BCI_MIN_PARTNER_SHARE * (total_count[0] + total_count[1]);
    uint32_t partner = BCI_NONE;
    for (uint64_t arc = view->begin[node]; view->weight && arc < view->end[node]; arc++)
        if (view->weight[arc] > max_weight) {
            max_weight = view->weight[arc];
            partner = view->target[arc];
        }
    return partner;
}

/* Moves `index` even at a loss, and then `partner`. Undoes the first move unless the two gain. */
static bool try_paired_move(const kernel_state *self, uint32_t index, uint32_t partner)
{
    bci_block_state *state = &self->workspace->state;
    bci_block_node node = bci_gather_block_node(state, index, state->scratch);
    const uint32_t source = node.label;
    const bci_block_target first =
        bci_find_best_target(state, &node, -INFINITY, self->seed, state->scratch);
    if (first.label == BCI_NONE) return false;
    bci_apply_block_move(state, &node, first.label);
    node = bci_gather_block_node(state, partner, state->scratch);
    const bci_block_target second =
        bci_find_best_target(state, &node, self->min_gain - first.gain, self->seed, state->scratch);
    if (second.label == BCI_NONE) {
        node = bci_gather_block_node(state, index, state->scratch);
        bci_apply_block_move(state, &node, source);
        return false;
    }
    bci_apply_block_move(state, &node, second.label);
    self->workspace->length -= first.gain + second.gain;
    return true;
}

/*
 * In the general model, the rows of a module lose by moving without its columns, and conversely.
 * So this tries both together, for the nodes of a contracted level in `order`, which may be
 * nullptr. Returns how many pairs moved.
 */
static uint32_t move_partners(bci_block_workspace *workspace, const uint32_t *order)
{
    const bci_block_level *level = workspace->state.level;
    const kernel_state self = make_kernel_state(workspace);
    uint32_t count = 0;
    for (uint32_t i = 0; bci_is_general(&workspace->state) && i < level->view.node_count; i++) {
        const uint32_t index = order ? order[i] : i, partner = find_partner(level, index);
        if (partner == BCI_NONE || is_pinned(level, index) || is_pinned(level, partner)) continue;
        if (bci_poll_after_work(workspace->progress,
                                PAIRED_MOVE_COST * estimate_visit_cost(level, index),
                                workspace->fraction))
            break;
        count += try_paired_move(&self, index, partner);
    }
    return count;
}

/* A contracted level on which the workspace's state currently moves. */
typedef struct contraction {
    bci_arena arena;
    bci_block_level level;
    uint32_t *cluster; /* of each node of the finest level */
} contraction;

/* Numbers the groups consecutively. Nodes without edges form a last cluster of their own. */
static uint32_t label_groups_as_clusters(uint32_t *cluster, const bci_block_workspace *workspace)
{
    const bci_block_state *state = &workspace->state;
    const bicomm_graph *graph = workspace->data->graph;
    const uint32_t column_offset = bci_is_general(state) ? state->side[BICOMM_ROWS].capacity : 0;
    const uint32_t isolated_cluster = column_offset + state->side[BICOMM_COLUMNS].capacity;
    for (uint32_t node = 0; node < graph->node_count; node++)
        cluster[node] = bci_get_total_count(workspace->data, node) == 0
                            ? isolated_cluster
                            : workspace->finest.label[node] + (node >= graph->rows) * column_offset;
    return isolated_cluster + 1;
}

/*
 * Contracts each group or, if `subcluster` is set, its intersection with each value of that.
 * Returns false if failed or stopped. Whatever it returns, end with finish_contraction().
 */
static bool start_contraction(contraction *self, bci_block_workspace *workspace,
                              const uint32_t *subcluster)
{
    const uint32_t node_count = workspace->data->graph->node_count;
    *self = (contraction){.arena = {.context = workspace->pool->context}};
    if (bci_should_stop_block_search(workspace)) return false;
    self->cluster = bci_arena_array(&self->arena, node_count, sizeof *self->cluster);
    if (!bci_check_allocation(&workspace->status, self->cluster)) return false;
    const bci_labeling groups = {self->cluster, label_groups_as_clusters(self->cluster, workspace)};
    const bci_labeling parts =
        subcluster ? (bci_labeling){subcluster, bci_labels_limit(subcluster, node_count)} : groups;
    const bci_contingency cells =
        bci_count_contingency(self->cluster, &self->arena, groups, parts, node_count);
    const bci_contraction_workers workers = {workspace->pool, workspace->ratings,
                                             workspace->progress};
    const bool succeeded =
        !self->arena.failed &&
        bci_contract_block_level(&self->level, &self->arena, &workspace->finest, workspace->data,
                                 (bci_block_clustering){self->cluster, cells.cell_count}, &workers);
    if (workspace->progress->stopped != BICOMM_OK ||
        !bci_check_allocation(&workspace->status, succeeded))
        return false;
    workspace->state.level = &self->level;
    return true;
}

static void finish_contraction(contraction *self, bci_block_workspace *workspace)
{
    if (workspace->state.level == &self->level)
        bci_labels_map(workspace->finest.label, self->cluster, self->level.label,
                       workspace->data->graph->node_count, workspace->pool);
    workspace->state.level = &workspace->finest;
    bci_arena_release(&self->arena);
}

void bci_move_block_clusters(bci_block_workspace *workspace, const uint32_t *cluster,
                             bci_block_moving_config config)
{
    contraction coarse;
    if (start_contraction(&coarse, workspace, cluster)) {
        bci_move_block_nodes(workspace, config);
        move_partners(workspace, nullptr);
    }
    finish_contraction(&coarse, workspace);
}

/* The best merge of each group, which is one node of the state's level. */
typedef struct merge_ranking {
    kernel_state kernel;
    double *gain;
    uint32_t *target;
    const uint32_t *order; /* by falling gain */
} merge_ranking;

static void find_best_merge(void *job, size_t index, unsigned worker, bci_progress *)
{
    const merge_ranking *self = job;
    const bci_block_state *state = &self->kernel.workspace->state;
    bci_block_target best = {BCI_NONE, -INFINITY};
    if (!is_pinned(state->level, (uint32_t)index)) {
        const bci_block_node node =
            bci_gather_block_node(state, (uint32_t)index, &state->scratch[worker]);
        best = bci_find_best_target(state, &node, -INFINITY, self->kernel.seed,
                                    &state->scratch[worker]);
    }
    self->gain[index] = best.gain;
    self->target[index] = best.label;
}

/* Returns false if failed or stopped. */
static bool rank_merges(merge_ranking *ranking, bci_arena *arena, bci_block_workspace *workspace)
{
    const bci_view *view = &workspace->state.level->view;
    *ranking = (merge_ranking){.kernel = make_kernel_state(workspace)};
    ranking->gain = bci_arena_array(arena, view->node_count, sizeof *ranking->gain);
    ranking->target = bci_arena_array(arena, view->node_count, sizeof *ranking->target);
    bci_thread_pool single_thread = bci_make_pool(arena->context, 1);
    bci_parallel_for loop = {.pool = bci_is_parallel(&workspace->finest.view) ? workspace->pool
                                                                              : &single_thread,
                             .progress = workspace->progress};
    if (!bci_check_allocation(&workspace->status, !arena->failed) ||
        !bci_run_parallel_for(&loop, view->node_count, find_best_merge, ranking))
        return false;
    ranking->order = bci_argsort_descending(arena, ranking->gain, view->node_count);
    return bci_check_allocation(&workspace->status, ranking->order);
}

/*
 * Applies up to `max_count` of the ranked merges, each only if it still gains more than `min_gain`.
 * Returns their number.
 */
static uint32_t apply_merges(const merge_ranking *ranking, double min_gain, uint32_t max_count)
{
    bci_block_workspace *workspace = ranking->kernel.workspace;
    bci_block_state *state = &workspace->state;
    uint32_t count = 0;
    for (uint32_t i = 0; i < state->level->view.node_count && count < max_count; i++) {
        const uint32_t index = ranking->order[i];
        if (ranking->gain[index] <= min_gain) break;
        const bci_block_node node = bci_gather_block_node(state, index, state->scratch);
        if (!bci_is_whole_group(state, &node)) continue;
        const double gain = reevaluate_move(state, &node, ranking->target[index]);
        if (gain <= min_gain) continue;
        bci_apply_block_move(state, &node, ranking->target[index]);
        workspace->length -= gain;
        count++;
    }
    return count;
}

bool bci_merge_block_groups(bci_block_workspace *workspace, double kept_fraction, bool is_forced,
                            bci_block_moving_config config)
{
    bci_block_state *state = &workspace->state;
    const uint32_t *max_count = workspace->constraints->max_group_count;
    /* While one side is above its limit, a forced merge on the other would not help. */
    const bool is_above_limit =
        state->group_count[0] > max_count[0] || state->group_count[1] > max_count[1];
    for (int side = 0; side < 2; side++) {
        const uint32_t count = state->group_count[side];
        const uint32_t kept_count =
            is_above_limit && count <= max_count[side] ? count : (uint32_t)(kept_fraction * count);
        state->min_group_count[side] =
            BCI_MAX(workspace->constraints->min_group_count[side], kept_count);
    }
    contraction coarse;
    merge_ranking ranking;
    uint32_t merge_count = 0;
    if (start_contraction(&coarse, workspace, nullptr) &&
        rank_merges(&ranking, &coarse.arena, workspace)) {
        merge_count = apply_merges(&ranking, ranking.kernel.min_gain, UINT32_MAX);
        merge_count += move_partners(workspace, ranking.order);
        if (merge_count == 0 && (is_forced || is_above_limit))
            merge_count = apply_merges(
                &ranking, -INFINITY,
                1 + (uint32_t)(BCI_FORCED_MERGE_FRACTION * coarse.level.view.node_count));
        if (merge_count > 0) bci_move_block_nodes(workspace, config);
    }
    finish_contraction(&coarse, workspace);
    for (int side = 0; side < 2; side++)
        state->min_group_count[side] = workspace->constraints->min_group_count[side];
    return merge_count > 0 && bci_reload_block_state(workspace);
}
