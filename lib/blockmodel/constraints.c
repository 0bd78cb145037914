#include "blockmodel/constraints.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/radix_sort.h"
#include "partition/labels.h"
#include "partition/partition.h"
#include "view/view.h"

/* Nodes whose labels share one numbering: a side in the general model, and otherwise all. */
typedef struct scope {
    const bci_block_constraints *constraints;
    bci_interval nodes;
    uint32_t *label;
    uint32_t group_count;
    bci_arena *arena;
} scope;

static unsigned count_scopes(const bci_block_constraints *constraints)
{
    return constraints->model == BICOMM_BLOCK_STRUCTURE_GENERAL ? 2 : 1;
}

static bci_interval get_scope_nodes(const bci_block_constraints *constraints, unsigned index)
{
    const bicomm_graph *graph = constraints->data->graph;
    const bool is_rows_only = index == 0 && count_scopes(constraints) == 2;
    return (bci_interval){index * graph->rows, is_rows_only ? graph->rows : graph->node_count};
}

static bool has_edges(const scope *self, uint32_t node)
{
    return bci_get_total_count(self->constraints->data, node) > 0;
}

/* One BCI_NONE for each value up to the highest label, or nullptr if out of memory. */
static uint32_t *create_label_map(const scope *self)
{
    const uint32_t limit =
        bci_labels_limit(self->label + self->nodes.first, self->nodes.end - self->nodes.first);
    uint32_t *map = bci_arena_array(self->arena, limit, sizeof *map);
    return map ? memset(map, 0xff, limit * sizeof *map) : nullptr;
}

static void compact_scope(scope *self)
{
    uint32_t *new_label = create_label_map(self);
    if (!new_label) return;
    self->group_count = 0;
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++) {
        uint32_t *entry = &new_label[self->label[node]];
        if (*entry == BCI_NONE && has_edges(self, node)) *entry = self->group_count++;
        self->label[node] = has_edges(self, node) ? *entry : 0;
    }
}

/* Each pin gets a new group, which the free nodes of its first node's old group join. */
static void apply_pins(scope *self)
{
    const bci_block_constraints *constraints = self->constraints;
    uint32_t *pinned_label = constraints->is_pinned ? create_label_map(self) : nullptr;
    if (!pinned_label) return;
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++)
        if (constraints->is_pinned[node] && pinned_label[self->label[node]] == BCI_NONE)
            pinned_label[self->label[node]] = self->group_count + constraints->pin[node];
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++)
        if (constraints->is_pinned[node])
            self->label[node] = self->group_count + constraints->pin[node];
        else if (pinned_label[self->label[node]] != BCI_NONE)
            self->label[node] = pinned_label[self->label[node]];
    compact_scope(self);
}

typedef struct group_size {
    uint32_t on_side[2];
    bool is_pinned;
} group_size;

/* Has room for `capacity` groups. Returns nullptr if the arena has failed. */
static group_size *count_group_sizes(const scope *self, uint32_t capacity)
{
    group_size *size = bci_arena_zeroed(self->arena, capacity, sizeof *size);
    if (self->arena->failed) return nullptr;
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++) {
        group_size *group = &size[self->label[node]];
        group->on_side[bci_get_side(self->constraints->data->graph, node)] += has_edges(self, node);
        group->is_pinned |= bci_is_pinned_node(self->constraints, node);
    }
    return size;
}

/* Each free node of a community with one side joins its first neighbor. */
static void dissolve_one_sided_groups(scope *self)
{
    const bicomm_graph *graph = self->constraints->data->graph;
    group_size *size = count_group_sizes(self, self->group_count);
    if (!size) return;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const bicomm_side side = bci_get_side(graph, node);
        if (size[self->label[node]].on_side[!side] > 0 || !has_edges(self, node) ||
            bci_is_pinned_node(self->constraints, node))
            continue;
        size[self->label[node]].on_side[side]--;
        self->label[node] = self->label[graph->arcs.target[graph->arcs.offset[node]]];
        size[self->label[node]].on_side[side]++;
    }
    compact_scope(self);
}

/*
 * Renumbers the groups by falling size: first the pinned ones if `prefers_pinned`, and otherwise
 * those with both sides. Returns how many are pinned.
 */
static uint32_t sort_scope(scope *self, bool prefers_pinned)
{
    double *priority = bci_arena_array(self->arena, self->group_count, sizeof *priority);
    uint32_t *rank = bci_arena_array(self->arena, self->group_count, sizeof *rank);
    const group_size *size = count_group_sizes(self, self->group_count);
    if (!size) return 0;
    uint32_t pinned_count = 0;
    for (uint32_t group = 0; group < self->group_count; group++) {
        const uint32_t *on_side = size[group].on_side;
        const bool is_preferred = prefers_pinned ? size[group].is_pinned : on_side[0] && on_side[1];
        priority[group] = on_side[0] + on_side[1] + (is_preferred ? 0x1p32 : 0);
        pinned_count += size[group].is_pinned;
    }
    const uint32_t *order = bci_argsort_descending(self->arena, priority, self->group_count);
    if (!order) return 0;
    for (uint32_t i = 0; i < self->group_count; i++)
        rank[order[i]] = i;
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++)
        self->label[node] = rank[self->label[node]];
    return pinned_count;
}

/* Keeps the largest groups, and distributes the others among about the smaller half of those. */
static void limit_group_count(scope *self, uint32_t limit)
{
    if (self->group_count <= limit) return;
    const uint32_t pinned_count = sort_scope(self, true);
    limit = BCI_MAX(limit, pinned_count);
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++)
        if (self->label[node] >= limit)
            self->label[node] = limit - 1 - (self->label[node] - limit) % ((limit - 1) / 2 + 1);
    compact_scope(self);
}

/* Creates groups of one free node from each side of the scope, up to `min_count` if it can. */
static void add_minimal_groups(scope *self, uint32_t min_count)
{
    if (self->group_count >= min_count) return;
    const bicomm_graph *graph = self->constraints->data->graph;
    const uint32_t first_new_label = self->group_count;
    group_size *size = count_group_sizes(self, min_count);
    if (!size) return;
    uint32_t next_label[2] = {first_new_label, first_new_label};
    for (uint32_t node = self->nodes.first; node < self->nodes.end; node++) {
        const bicomm_side side = bci_get_side(graph, node);
        uint32_t *old_size = &size[self->label[node]].on_side[side];
        if (next_label[side] == min_count || *old_size < 2 || !has_edges(self, node) ||
            bci_is_pinned_node(self->constraints, node))
            continue;
        --*old_size;
        self->label[node] = next_label[side]++;
    }
    compact_scope(self);
}

typedef enum { EDIT_COMPACT, EDIT_CONSTRAIN, EDIT_SORT } edit_kind;

/* `group_limit` is read only for EDIT_CONSTRAIN. */
static bool edit_scopes(bci_block_partition *partition, const bci_block_constraints *constraints,
                        edit_kind kind, const uint32_t group_limit[2],
                        const bicomm_context *context)
{
    bci_arena arena = {.context = context};
    for (unsigned index = 0; index < count_scopes(constraints); index++) {
        scope self = {constraints, get_scope_nodes(constraints, index), partition->label, 0,
                      &arena};
        compact_scope(&self);
        if (arena.failed) break;
        if (kind == EDIT_SORT) sort_scope(&self, false);
        if (kind == EDIT_CONSTRAIN) {
            apply_pins(&self);
            if (count_scopes(constraints) == 1) dissolve_one_sided_groups(&self);
            if (!arena.failed) limit_group_count(&self, group_limit[index]);
            add_minimal_groups(&self, constraints->min_group_count[index]);
        }
        partition->group_count[index] = partition->group_count[1] = self.group_count;
    }
    const bool succeeded = !arena.failed;
    bci_arena_release(&arena);
    return succeeded;
}

bool bci_compact_groups(bci_block_partition *partition, const bci_block_constraints *constraints,
                        const bicomm_context *context)
{
    return edit_scopes(partition, constraints, EDIT_COMPACT, partition->group_count, context);
}

bool bci_constrain_groups(bci_block_partition *partition, const bci_block_constraints *constraints,
                          const uint32_t group_limit[2], const bicomm_context *context)
{
    return edit_scopes(partition, constraints, EDIT_CONSTRAIN, group_limit, context);
}

bool bci_sort_groups(bci_block_partition *partition, const bci_block_constraints *constraints,
                     const bicomm_context *context)
{
    return edit_scopes(partition, constraints, EDIT_SORT, partition->group_count, context);
}

static bicomm_status import_pins(bci_block_constraints *constraints, bci_arena *arena,
                                 const bicomm_optimizer *optimizer, bicomm_error *error)
{
    const bicomm_graph *graph = constraints->data->graph;
    const bicomm_status status =
        bci_check_node_array(graph, optimizer->pins, optimizer->pin_count, "pins", error);
    if (status != BICOMM_OK) return status;
    bool *is_pinned = bci_arena_array(arena, graph->node_count, sizeof *is_pinned);
    uint32_t *pin = bci_arena_array(arena, graph->node_count, sizeof *pin);
    if (arena->failed ||
        !bci_labels_import(pin, optimizer->pins, graph->node_count, arena->context))
        return BCI_FAIL_MEMORY(error, "the pins");
    for (uint32_t node = 0; node < graph->node_count; node++)
        is_pinned[node] = optimizer->pins[node] >= 0 && bci_degree(&graph->arcs, node) > 0;
    constraints->is_pinned = is_pinned;
    constraints->pin = pin;
    return BICOMM_OK;
}

static bicomm_status set_count_limits(bci_block_constraints *constraints,
                                      const bicomm_block_model_options *options, int64_t cap,
                                      bicomm_error *error)
{
    const uint32_t *side_size = constraints->data->side_size;
    int64_t fixed[2] = {options->row_communities, options->column_communities};
    if (constraints->model == BICOMM_BLOCK_STRUCTURE_ASSORTATIVE) {
        if (fixed[0] > 0 && fixed[1] > 0 && fixed[0] != fixed[1])
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "the assortative model has equal numbers of row and column "
                            "communities, but %" PRId64 " and %" PRId64 " were requested",
                            fixed[0], fixed[1]);
        fixed[0] = fixed[1] = BCI_MAX(fixed[0], fixed[1]);
    }
    const int64_t max_count = cap > 0 ? BCI_MIN(cap, UINT32_MAX) : UINT32_MAX;
    for (bicomm_side side = 0; side < 2; side++) {
        if (fixed[side] > side_size[side])
            return BCI_FAIL(
                error, BICOMM_ERR_ARGUMENT,
                "%" PRId64 " %s communities were requested, but only %" PRIu32 " %ss have edges",
                fixed[side], bci_get_side_name(side), side_size[side], bci_get_side_name(side));
        if (fixed[side] > max_count)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "%" PRId64 " %s communities were requested, but the cap is %" PRId64,
                            fixed[side], bci_get_side_name(side), cap);
        constraints->min_group_count[side] = (uint32_t)BCI_MAX(fixed[side], 1);
        constraints->max_group_count[side] = (uint32_t)(fixed[side] > 0 ? fixed[side] : max_count);
    }
    return BICOMM_OK;
}

/* The coarsest partition that the pins allow shows whether they conflict with the limits. */
static bicomm_status check_pins_fit_limits(const bci_block_constraints *constraints,
                                           bci_arena *arena, bicomm_error *error)
{
    bci_block_partition coarsest = {
        .label = bci_arena_zeroed(arena, constraints->data->graph->node_count, sizeof(uint32_t))};
    if (!coarsest.label ||
        !bci_constrain_groups(&coarsest, constraints, constraints->max_group_count, arena->context))
        return BCI_FAIL_MEMORY(error, "the pins");
    for (bicomm_side side = 0; side < 2; side++) {
        const uint32_t count = coarsest.group_count[side];
        const bool is_above = count > constraints->max_group_count[side];
        if (is_above || count < constraints->min_group_count[side])
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "the pins %s %" PRIu32 " %s communities, but %s %" PRIu32
                            " were requested",
                            is_above ? "need" : "allow only", count, bci_get_side_name(side),
                            is_above ? "at most" : "exactly", constraints->max_group_count[side]);
    }
    return BICOMM_OK;
}

bicomm_status bci_init_block_constraints(bci_block_constraints *constraints, bci_arena *arena,
                                         const bci_block_data *data, bicomm_block_structure model,
                                         const bicomm_block_model_options *options,
                                         const bicomm_optimizer *optimizer, bicomm_error *error)
{
    *constraints = (bci_block_constraints){.data = data, .model = model};
    bicomm_status status =
        set_count_limits(constraints, options, optimizer->max_communities, error);
    if (status != BICOMM_OK || !optimizer->pins) return status;
    status = import_pins(constraints, arena, optimizer, error);
    return status == BICOMM_OK ? check_pins_fit_limits(constraints, arena, error) : status;
}
