#include "memetic/crossover.h"

#include <string.h>

#include "base/union_find.h"

typedef struct component {
    double gain;
    int64_t count_change;
    bool is_switched;
} component;

/* Compacts `label`, and computes its totals. Returns false if the search has failed. */
static bool compute_totals(bci_community_totals *totals, bci_arena *arena, bci_workspace *workspace,
                           uint32_t *label)
{
    const bci_problem *problem = workspace->instance->problem;
    if (workspace->status != BICOMM_OK) return false;
    uint32_t count = bci_labels_compact(label, problem->view.node_count, workspace->node_scratch);
    workspace->work += bci_estimate_pass_cost(&problem->view);
    return bci_record_status(
        &workspace->status,
        bci_compute_community_totals(totals, arena, problem, label, count, workspace->pool));
}

/* Adds the terms and counts of one partition, times `sign`. Returns its number of communities. */
static int64_t add_terms(component *components, const uint32_t *component_of,
                         const bci_community_totals *totals, size_t width, int sign)
{
    int64_t community_count = 0;
    for (uint32_t label = 0; label < totals->count; label++) {
        int64_t is_community = bci_count_members(totals->sums + label * width) > 1;
        components[component_of[label]].gain += sign * totals->term[label];
        components[component_of[label]].count_change += sign * is_community;
        community_count += is_community;
    }
    return community_count;
}

/*
 * Switches the components that gain. If max_communities prevents some of these, and the other
 * partition as a whole is better than the result, switches all.
 */
static void select_components(component *components, uint32_t count, int64_t community_count,
                              uint32_t max_communities)
{
    int64_t other_count = community_count;
    double unrealized_gain = 0;
    for (uint32_t i = 0; i < count; i++) {
        components[i].is_switched =
            components[i].gain > 0 &&
            (max_communities == 0 ||
             community_count + components[i].count_change <= max_communities);
        other_count += components[i].count_change;
        if (components[i].is_switched)
            community_count += components[i].count_change;
        else
            unrealized_gain += components[i].gain;
    }
    for (uint32_t i = 0;
         max_communities > 0 && unrealized_gain > 0 && other_count <= max_communities && i < count;
         i++)
        components[i].is_switched = true;
}

static void combine_partitions(bci_workspace *workspace, bci_arena *arena, uint32_t *label,
                               const uint32_t *other_label, const bci_community_totals totals[2])
{
    uint32_t node_count = workspace->instance->finest.view.node_count;
    size_t width = workspace->instance->problem->bound.width;
    /* The union-find has the labels of `label` first, so each root is one of them. */
    uint32_t own_count = totals[0].count;
    uint32_t total_count = own_count + totals[1].count;
    uint32_t *component_of = bci_arena_array(arena, total_count, sizeof *component_of);
    uint32_t *first_node = bci_arena_array(arena, total_count, sizeof *first_node);
    component *components = bci_arena_zeroed(arena, own_count, sizeof *components);
    if (arena->failed) return;
    bci_labels_set_singletons(component_of, total_count);
    for (uint32_t node = node_count; node-- > 0;) {
        bci_unite_sets(component_of, label[node], own_count + other_label[node]);
        first_node[label[node]] = first_node[own_count + other_label[node]] = node;
    }
    bci_flatten_sets(component_of, total_count);
    int64_t community_count = add_terms(components, component_of, &totals[0], width, -1);
    add_terms(components, component_of + own_count, &totals[1], width, 1);
    select_components(components, own_count, community_count,
                      workspace->instance->constraints.max_communities);
    for (uint32_t node = 0; node < node_count; node++)
        label[node] = first_node[components[component_of[label[node]]].is_switched
                                     ? own_count + other_label[node]
                                     : label[node]];
}

void bci_apply_partition_crossover(uint32_t *label, bci_workspace *workspace,
                                   const uint32_t *other_label)
{
    uint32_t node_count = workspace->instance->finest.view.node_count;
    bci_arena arena = {.context = workspace->arena.context};
    bci_community_totals totals[2];
    uint32_t *compact_other = bci_arena_array(&arena, node_count, sizeof *compact_other);
    if (compact_other) {
        memcpy(compact_other, other_label, node_count * sizeof *other_label);
        if (compute_totals(&totals[0], &arena, workspace, label) &&
            compute_totals(&totals[1], &arena, workspace, compact_other))
            combine_partitions(workspace, &arena, label, compact_other, totals);
    }
    bci_check_allocation(&workspace->status, !arena.failed);
    bci_arena_release(&arena);
}

double bci_score_labels(uint32_t *label, bci_workspace *workspace)
{
    bci_arena arena = {.context = workspace->arena.context};
    bci_community_totals totals = {};
    compute_totals(&totals, &arena, workspace, label);
    bci_arena_release(&arena);
    return totals.score;
}
