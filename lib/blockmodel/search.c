/*
 * An iterated local search for each model. A *descent* alternates merges of groups with node moves.
 * The first starts from a search for modularity, and each later one from a split of every group.
 */
#include "blockmodel/search.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "blockmodel/moves.h"
#include "blockmodel/splits.h"
#include "blockmodel/starts.h"
#include "partition/partition.h"

static const uint32_t NO_GROUP_LIMIT[2] = {UINT32_MAX, UINT32_MAX};

/* The best partition so far that satisfies its constraints. */
typedef struct incumbent {
    const bci_block_constraints *constraints; /* nullptr if the model is not searched */
    uint32_t *label;
    uint32_t larger_group_count; /* of the two sides */
    double length;               /* INFINITY until there is a partition */
} incumbent;

typedef struct block_search {
    const bicomm_optimizer *optimizer;
    bci_block_search_config config;
    bci_block_workspace workspace;
    size_t label_bytes;
    uint32_t initial_group_limit; /* of the general model */
    bci_block_starts starts;
    incumbent result;
    /* These exclude one group on a side, because weak structure beats that only once refined. */
    incumbent general, assortative;
} block_search;

static bool is_within_limits(const bci_block_workspace *workspace)
{
    const uint32_t *count = workspace->state.group_count;
    const bci_block_constraints *constraints = workspace->constraints;
    for (int side = 0; side < 2; side++)
        if (count[side] < constraints->min_group_count[side] ||
            count[side] > constraints->max_group_count[side])
            return false;
    return true;
}

static void replace_if_shorter(incumbent *best, const block_search *self)
{
    const bci_block_workspace *workspace = &self->workspace;
    if (!bci_is_shorter(workspace->data, workspace->length, best->length)) return;
    memcpy(best->label, workspace->finest.label, self->label_bytes);
    best->constraints = workspace->constraints;
    best->larger_group_count =
        BCI_MAX(workspace->state.group_count[0], workspace->state.group_count[1]);
    best->length = workspace->length;
}

/* Offers the workspace's partition to `best`, and to the overall result. */
static void update_incumbents(block_search *self, incumbent *best)
{
    const bci_block_workspace *workspace = &self->workspace;
    if (workspace->status != BICOMM_OK || !is_within_limits(workspace)) return;
    replace_if_shorter(&self->result, self);
    for (int side = 0; side < 2; side++)
        if (workspace->state.group_count[side] == 1 && best->constraints->max_group_count[side] > 1)
            return;
    replace_if_shorter(best, self);
}

/* How much shorter than one group on each side `length` is; 0 for INFINITY. */
static double get_compression(const block_search *self, double length)
{
    return isinf(length) ? 0 : self->workspace.data->null_length - length;
}

/* Edits the workspace's labels to suit the model of `best`, and loads them. False after a failure.
 */
static bool constrain_and_load(block_search *self, incumbent *best, const uint32_t group_limit[2])
{
    bci_block_workspace *workspace = &self->workspace;
    workspace->constraints = best->constraints;
    bci_block_partition partition = {.label = workspace->finest.label};
    const bool succeeded =
        bci_constrain_groups(&partition, best->constraints, group_limit, workspace->pool->context);
    if (!bci_check_allocation(&workspace->status, succeeded) || !bci_load_block_labels(workspace))
        return false;
    update_incumbents(self, best);
    return true;
}

static void run_descent(block_search *self, incumbent *best, bool moves_clusters)
{
    bci_block_workspace *workspace = &self->workspace;
    const bci_block_search_config *config = &self->config;
    if (moves_clusters)
        bci_move_block_clusters(workspace, self->starts.finest, config->on_clusters);
    bci_move_block_nodes(workspace, config->after_split);
    update_incumbents(self, best);
    double shortest_length = INFINITY;
    for (unsigned failure_count = 0;;) {
        const double length = workspace->length;
        const bool is_shortest = bci_is_shorter(workspace->data, length, shortest_length);
        if (is_shortest && is_within_limits(workspace)) shortest_length = length;
        failure_count = is_shortest ? 0 : failure_count + 1;
        if (!bci_merge_block_groups(workspace, config->kept_fraction,
                                    failure_count < config->max_forced_merges, config->on_clusters))
            return;
        bci_move_block_nodes(workspace, config->after_merge);
        update_incumbents(self, best);
        const double min_change = config->min_merge_gain * fabs(get_compression(self, length));
        if (fabs(length - workspace->length) < min_change && is_within_limits(workspace)) return;
    }
}

/* After the time limit this still evaluates `label`, which may be the best partition so far. */
static void descend_from(block_search *self, incumbent *best, const uint32_t *label,
                         uint32_t group_limit)
{
    bci_block_workspace *workspace = &self->workspace;
    if (!best->constraints || workspace->status != BICOMM_OK ||
        bci_poll_cancelled(workspace->progress))
        return;
    const uint32_t *min_count = best->constraints->min_group_count;
    const uint32_t limit[2] = {BCI_MAX(group_limit, min_count[0]),
                               BCI_MAX(group_limit, min_count[1])};
    memcpy(workspace->finest.label, label, self->label_bytes);
    if (constrain_and_load(self, best, limit)) run_descent(self, best, true);
}

/* Returns whether the descent from the split gained enough. */
static bool split_and_descend(block_search *self, incumbent *best, bci_split_rule rule)
{
    bci_block_workspace *workspace = &self->workspace;
    const double previous_length = best->length;
    const bci_split_request request = {workspace->data, best->label, self->starts.finest, rule,
                                       bci_random_next(&workspace->random)};
    bci_split_groups(workspace->finest.label, &request);
    if (constrain_and_load(self, best, NO_GROUP_LIMIT))
        run_descent(self, best, rule == BCI_SPLIT_BY_CLUSTER);
    return previous_length - best->length >
           self->config.min_round_gain * fabs(get_compression(self, best->length));
}

/* Repeats each split rule for as long as it succeeds. Progress approaches `end_fraction`. */
static void run_split_rounds(block_search *self, incumbent *best, double end_fraction)
{
    bci_block_workspace *workspace = &self->workspace;
    const bci_block_search_config *config = &self->config;
    unsigned round_count = 0, failure_count = 0, rule_index = 0;
    while (round_count < config->max_rounds && failure_count < config->max_failures &&
           !bci_should_stop_block_search(workspace)) {
        const uint32_t group_count = best->larger_group_count;
        const bool succeeded = split_and_descend(self, best, rule_index % BCI_SPLIT_RULE_COUNT);
        /* Growth from too few groups is cheap, and must not end for lack of rounds. */
        round_count += !succeeded || best->larger_group_count <= group_count ||
                       2 * group_count > self->initial_group_limit;
        rule_index += !succeeded;
        failure_count = succeeded ? 0 : failure_count + 1;
        workspace->fraction += (end_fraction - workspace->fraction) / (config->max_failures + 1);
    }
}

static void refine_incumbent(block_search *self, incumbent *best, bci_block_moving_config config)
{
    bci_block_workspace *workspace = &self->workspace;
    if (config.max_passes == 0 || isinf(best->length) || bci_should_stop_block_search(workspace))
        return;
    workspace->constraints = best->constraints;
    workspace->length = best->length;
    memcpy(workspace->finest.label, best->label, self->label_bytes);
    if (bci_reload_block_state(workspace)) bci_move_block_nodes(workspace, config);
    update_incumbents(self, best);
}

/* The coarsest partition that the constraints allow makes sure that there is always a result. */
static void init_incumbent(block_search *self, incumbent *best,
                           const bci_block_constraints *constraints)
{
    bci_block_workspace *workspace = &self->workspace;
    *best = (incumbent){.constraints = constraints, .length = INFINITY};
    if (!constraints) return;
    best->label = bci_arena_zeroed(&workspace->arena, self->label_bytes, 1);
    if (!bci_check_allocation(&workspace->status, !workspace->arena.failed)) return;
    memset(workspace->finest.label, 0, self->label_bytes);
    constrain_and_load(self, best, constraints->max_group_count);
}

static void descend_from_new_starts(block_search *self)
{
    bci_find_block_starts(&self->starts, &self->workspace, self->optimizer, &self->config);
    descend_from(self, &self->assortative, self->starts.shortest, UINT32_MAX);
    descend_from(self, &self->general, self->starts.shortest, self->initial_group_limit);
}

static void restart_if_weak(block_search *self)
{
    bci_block_search_config *config = &self->config;
    const double max_compression = config->max_weak_compression * self->workspace.data->null_length;
    if (get_compression(self, self->result.length) >= max_compression) return;
    config->after_merge.annealing_passes = config->restart_annealing_passes;
    for (unsigned i = 0;
         i < config->restart_count && !bci_should_stop_block_search(&self->workspace); i++)
        descend_from_new_starts(self);
    config->after_merge.annealing_passes = 0;
}

static void run_search(block_search *self)
{
    bci_block_workspace *workspace = &self->workspace;
    descend_from_new_starts(self);
    if (self->optimizer->start) {
        descend_from(self, &self->assortative, self->optimizer->start->label, UINT32_MAX);
        descend_from(self, &self->general, self->optimizer->start->label, UINT32_MAX);
    }
    workspace->fraction = 0.2;
    restart_if_weak(self);
    workspace->fraction = 0.3;
    if (self->general.constraints) run_split_rounds(self, &self->general, 0.9);
    refine_incumbent(self, &self->general, self->config.annealing);
    const double general_compression = get_compression(self, self->general.length);
    const bool is_assortative_competitive =
        general_compression <= 0 || get_compression(self, self->assortative.length) >=
                                        self->config.min_compression_ratio * general_compression;
    if (self->assortative.constraints && is_assortative_competitive) {
        run_split_rounds(self, &self->assortative, 1);
        refine_incumbent(self, &self->assortative, self->config.annealing);
    }
    refine_incumbent(self, &self->result, self->config.final);
}

bicomm_status bci_search_block_model(uint32_t *label, const bci_block_constraints **constraints,
                                     const bci_block_request *request, bicomm_error *error)
{
    const bicomm_graph *graph = request->data->graph;
    block_search self = {
        .optimizer = request->optimizer,
        .config = bci_get_block_search_config(request->optimizer->effort, graph->edge_count),
        .label_bytes = graph->node_count * sizeof *label,
        .result.length = INFINITY};
    self.result.label = label;
    self.initial_group_limit =
        (uint32_t)fmin(2 + self.config.initial_group_factor * sqrt((double)graph->edge_count),
                       BCI_MAX_INITIAL_GROUP_COUNT);
    bci_block_workspace *workspace = &self.workspace;
    bci_init_block_workspace(workspace, request->data, request->pool, request->progress);
    workspace->random = bci_random_stream(request->optimizer->seed, 0);
    self.starts.shortest = bci_arena_zeroed(&workspace->arena, self.label_bytes, 1);
    self.starts.finest = bci_arena_zeroed(&workspace->arena, self.label_bytes, 1);
    init_incumbent(&self, &self.general, request->general);
    init_incumbent(&self, &self.assortative, request->assortative);
    run_search(&self);
    const bicomm_status status = workspace->status;
    *constraints = self.result.constraints;
    bci_release_block_workspace(workspace);
    if (status == BICOMM_ERR_CANCELLED) return bci_fail_cancelled(error);
    return status == BICOMM_OK ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the block model's search");
}
