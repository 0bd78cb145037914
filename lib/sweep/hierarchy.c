/*
 * The representative of rank 1 is the root, and does not change. Each level above it is intersected
 * with its predecessor, and searched again within the predecessor's communities. In each level
 * below it, every community of the successor takes the label that has most of its strength.
 */
#include "sweep/hierarchy.h"

#include <string.h>

#include "base/counting_sort.h"
#include "graph/assembly.h"
#include "partition/labels.h"
#include "partition/partition.h"
#include "sweep/ranking.h"
#include "sweep/similarity.h"

/* The partition of `label`, in which the nodes of groups without an internal edge are unattached.
 */
static bicomm_partition *dissolve_edgeless_groups(const bci_problem *problem, const uint32_t *label,
                                                  bci_arena *arena)
{
    const bicomm_graph *graph = problem->graph;
    if (problem->bound.vtable->domain != BICOMM_BIPARTITE)
        return bci_create_partition(graph, label);
    /* For each label, one more than a row that has an internal edge. */
    uint32_t *linked_row = bci_arena_zeroed(arena, graph->node_count, sizeof *linked_row);
    uint32_t *new_label = bci_arena_array(arena, graph->node_count, sizeof *new_label);
    if (arena->failed) return nullptr;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = graph->arcs.offset[row]; arc < graph->arcs.offset[row + 1]; arc++)
            if (label[graph->arcs.target[arc]] == label[row]) linked_row[label[row]] = row + 1;
    for (uint32_t node = 0; node < graph->node_count; node++)
        new_label[node] = linked_row[label[node]] ? linked_row[label[node]] - 1 : node;
    return bci_create_partition(graph, new_label);
}

/* Returns nullptr if out of memory. */
static bicomm_partition *intersect_partitions(const bci_sweep_context *sweep,
                                              const bicomm_partition *a, const bicomm_partition *b)
{
    bci_arena arena = {.context = sweep->context};
    const uint32_t node_count = a->graph->node_count;
    uint32_t *label = bci_arena_array(&arena, node_count, sizeof *label);
    if (!label) return nullptr;
    memcpy(label, a->label, node_count * sizeof *label);
    bicomm_partition *intersection = nullptr;
    if (bci_labels_intersect(label, b->label, node_count, sweep->context) > 0)
        intersection = dissolve_edgeless_groups(&sweep->problem, label, &arena);
    bci_arena_release(&arena);
    return intersection;
}

/* Approximates `target` by unions of the communities of `finer`. nullptr if out of memory. */
static bicomm_partition *coarsen_by_majority(const bci_sweep_context *sweep,
                                             const bicomm_partition *target,
                                             const bicomm_partition *finer)
{
    bci_arena arena = {.context = sweep->context};
    const uint32_t node_count = finer->graph->node_count;
    bci_buckets members =
        bci_bucket_by_key(&arena, node_count, finer->label, finer->label_count, nullptr);
    uint32_t *label = bci_arena_array(&arena, node_count, sizeof *label);
    double *votes = bci_arena_zeroed(&arena, target->label_count, sizeof *votes);
    double *strength = bci_arena_array(&arena, node_count, sizeof *strength);
    for (uint32_t i = 0; !arena.failed && i < node_count; i++)
        strength[i] = finer->graph->strength[members.values[i]];
    for (uint32_t group = 0; !arena.failed && group < finer->label_count; group++) {
        const uint32_t *nodes = members.values + members.first[group];
        uint64_t count = members.first[group + 1] - members.first[group];
        uint32_t majority_label =
            bci_find_majority_label(target, nodes, strength + members.first[group], count, votes);
        for (uint64_t i = 0; i < count; i++)
            label[nodes[i]] = majority_label;
    }
    bicomm_partition *coarser =
        arena.failed ? nullptr : dissolve_edgeless_groups(&sweep->problem, label, &arena);
    bci_arena_release(&arena);
    return coarser;
}

/* The graph of the internal edges of `partition`; nullptr if there are none. */
static bicomm_graph *create_internal_graph(bci_sweep_context *sweep,
                                           const bicomm_partition *partition)
{
    const bicomm_graph *graph = partition->graph;
    const bci_arcs *arcs = &graph->arcs;
    bci_builder builder = {.context = sweep->context,
                           .progress = &sweep->progress,
                           .side_size = {graph->rows, graph->columns}};
    bool added = true;
    for (uint32_t row = 0; added && row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; added && arc < arcs->offset[row + 1]; arc++)
            if (partition->label[arcs->target[arc]] == partition->label[row])
                added = bci_builder_add(&builder, row, arcs->target[arc] - graph->rows,
                                        bci_arc_weight(arcs, arc));
    bicomm_graph *internal = nullptr;
    bicomm_status status = bci_builder_finish_and_release(&internal, &builder, added, nullptr);
    bci_check_allocation(&sweep->status, status != BICOMM_ERR_MEMORY);
    return internal;
}

/*
 * Searches the internal edges of `coarser`, with the whole graph's strengths and constants. Any
 * refinement of `coarser` has the same score there as on the whole graph.
 */
static bicomm_partition *search_within(bci_sweep_context *sweep, bicomm_partition *start,
                                       const bicomm_partition *coarser, double parameter,
                                       bci_progress *progress)
{
    if (bci_poll_should_stop(progress, 0) || bci_is_sweep_stopped(sweep) ||
        sweep->problem.bound.vtable->domain != BICOMM_BIPARTITE)
        return nullptr;
    bicomm_graph *internal = create_internal_graph(sweep, coarser);
    if (!internal) return nullptr;
    bci_problem problem = sweep->problem;
    problem.graph = internal;
    problem.view = bci_make_graph_view(internal);
    bci_sweep_request request = {parameter, BICOMM_EFFORT_FAST, .start = start};
    bci_run_sweep_requests(sweep, &problem, &request, 1, progress);
    bicomm_graph_free(internal);
    return request.result;
}

/* Takes ownership of `partition`, which is nullptr if memory ran out. */
static bci_candidate *create_nested_candidate(bci_sweep_context *sweep, bicomm_partition *partition)
{
    if (bci_check_allocation(&sweep->status, partition) && !bci_poll_cancelled(&sweep->progress))
        return bci_create_candidate(sweep, partition);
    bicomm_partition_free(partition);
    return nullptr;
}

static bicomm_partition *refine_level(bci_sweep_context *sweep, const bci_sweep_level *level,
                                      const bicomm_partition *coarser, bci_progress *progress)
{
    bicomm_partition *refined = intersect_partitions(sweep, level->candidate->partition, coarser);
    if (!refined) return nullptr;
    bicomm_partition *improved =
        search_within(sweep, refined, coarser, bci_get_midpoint(level), progress);
    if (improved && !bci_poll_cancelled(&sweep->progress)) {
        /* A node may have moved to a non-adjacent community, in another community of `coarser`. */
        bicomm_partition_free(refined);
        refined = intersect_partitions(sweep, improved, coarser);
    }
    bicomm_partition_free(improved);
    return refined;
}

void bci_nest_levels(bci_sweep_context *sweep, bci_level_list found, bci_candidate **selected,
                     bci_progress *progress)
{
    const size_t root = bci_find_first_rank(found);
    BCI_ASSERT(selected[root]);
    const bci_candidate *previous = bci_retain_candidate(selected[root]);
    const double step = 1 / (double)(found.count - root);
    for (size_t i = root + 1; i < found.count; i++) {
        if (!selected[i]) continue;
        selected[i] = nullptr;
        if (!previous || bci_poll_cancelled(&sweep->progress)) continue;
        const double fraction = step * (double)(i - root);
        bci_progress subrange = bci_progress_subrange(progress, fraction, fraction + step);
        previous = selected[i] = create_nested_candidate(
            sweep, refine_level(sweep, &found.items[i], previous->partition, &subrange));
    }
    previous = selected[root];
    for (size_t i = root; i-- > 0;) {
        if (!selected[i]) continue;
        selected[i] = nullptr;
        if (!previous || bci_poll_cancelled(&sweep->progress)) continue;
        const bicomm_partition *target = found.items[i].candidate->partition;
        previous = selected[i] =
            create_nested_candidate(sweep, coarsen_by_majority(sweep, target, previous->partition));
    }
}
