#include "sweep/evidence.h"

#include <math.h>

#include "sweep/similarity.h"

/*
 * The description length pays in full for labels that the edges leave uncertain, and so merges weak
 * communities. On planted graphs any discount from 0.1 to 0.3 recovers equally more.
 */
constexpr double LABEL_DISCOUNT = 0.1;

/* Adds each node outside the projection to the community that has most of its weight. */
static bicomm_partition *extend_to_other_side(const bci_sweep_context *sweep,
                                              const bicomm_partition *partition)
{
    const bicomm_graph *graph = partition->graph;
    const bci_arcs *arcs = &graph->arcs;
    const bicomm_side projected_side = bci_get_side(graph, sweep->problem.first_node);
    bci_arena arena = {.context = sweep->context};
    uint32_t *label = bci_arena_array(&arena, graph->node_count, sizeof *label);
    double *votes = bci_arena_zeroed(&arena, partition->label_count, sizeof *votes);
    for (uint32_t node = 0; !arena.failed && node < graph->node_count; node++) {
        label[node] = partition->label[node];
        if (bci_get_side(graph, node) == projected_side || bci_degree(arcs, node) == 0) continue;
        const uint64_t first = arcs->offset[node];
        label[node] = bci_find_majority_label(partition, arcs->target + first,
                                              arcs->weight ? arcs->weight + first : nullptr,
                                              bci_degree(arcs, node), votes);
    }
    bicomm_partition *extended = arena.failed ? nullptr : bci_create_partition(graph, label);
    bci_arena_release(&arena);
    return extended;
}

/* The candidate's partition of both sides, to release. nullptr after a failure or cancellation. */
static bicomm_partition *create_bipartite_partition(bci_sweep_context *sweep,
                                                    const bci_candidate *candidate)
{
    if (sweep->status != BICOMM_OK || bci_poll_cancelled(&sweep->progress)) return nullptr;
    if (sweep->problem.bound.vtable->domain == BICOMM_BIPARTITE)
        return bci_partition_retain(candidate->partition);
    bicomm_partition *extended = extend_to_other_side(sweep, candidate->partition);
    bci_check_allocation(&sweep->status, extended);
    return extended;
}

/* Both are NaN after a failure or a cancellation. */
typedef struct block_fit {
    double evidence, cost;
} block_fit;

static block_fit compute_block_fit(bci_sweep_context *sweep, const bci_block_data *data,
                                   const bci_candidate *candidate)
{
    block_fit fit = {NAN, NAN};
    bicomm_partition *partition = create_bipartite_partition(sweep, candidate);
    if (!partition) return fit;
    bci_arena arena = {.context = sweep->context};
    const uint32_t *label = bci_merge_unattached(&arena, partition).label;
    bci_description_lengths lengths = {};
    bool succeeded =
        label && bci_compute_description_lengths(&lengths, data, label, sweep->context);
    if (bci_check_allocation(&sweep->status, succeeded)) {
        const double length = fmin(lengths.assortative.total, lengths.general.total);
        const bool differs = bci_is_shorter(data, length, data->null_length) ||
                             bci_is_shorter(data, data->null_length, length);
        fit.evidence = differs ? data->null_length - length : 0;
        fit.cost = lengths.assortative.total - LABEL_DISCOUNT * lengths.assortative.partition;
    }
    bci_arena_release(&arena);
    bicomm_partition_free(partition);
    return fit;
}

double bci_compute_evidence(bci_sweep_context *sweep, bci_candidate *candidate)
{
    if (!isnan(candidate->evidence)) return candidate->evidence;
    const block_fit fit = compute_block_fit(sweep, &sweep->block_data, candidate);
    candidate->evidence = fit.evidence;
    candidate->cost = fit.cost;
    return fit.evidence;
}

double bci_compute_unweighted_evidence(bci_sweep_context *sweep, const bci_candidate *candidate)
{
    if (sweep->status != BICOMM_OK) return NAN;
    bci_arena arena = {.context = sweep->context};
    const bicomm_graph *graph = bci_create_unweighted_graph(&arena, sweep->problem.graph);
    bci_block_data data;
    double evidence = NAN;
    if (bci_check_allocation(&sweep->status, graph) &&
        bci_record_status(&sweep->status,
                          bci_create_block_data(&data, &arena, graph, BICOMM_BLOCK_WEIGHTS_COUNTS,
                                                nullptr, sweep->error)))
        evidence = compute_block_fit(sweep, &data, candidate).evidence;
    bci_arena_release(&arena);
    return evidence;
}

bool bci_is_supported(bci_sweep_context *sweep, bci_candidate *candidate)
{
    return candidate->partition->community_count > 1 && bci_compute_evidence(sweep, candidate) > 0;
}

double bci_compute_modularity(bci_sweep_context *sweep, bci_candidate *candidate)
{
    if (!isnan(candidate->modularity)) return candidate->modularity;
    bicomm_partition *partition = create_bipartite_partition(sweep, candidate);
    if (partition)
        bci_record_status(&sweep->status,
                          bicomm_score(&candidate->modularity, partition, nullptr, sweep->error));
    bicomm_partition_free(partition);
    return candidate->modularity;
}

static bool has_internal_majority(const bicomm_partition *partition, uint32_t node)
{
    constexpr double MAJORITY = 0.5 + 1e-9; /* a tie is no majority, whatever the rounding */
    const bci_arcs *arcs = &partition->graph->arcs;
    double internal_weight = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
        if (partition->label[arcs->target[arc]] == partition->label[node])
            internal_weight += bci_arc_weight(arcs, arc);
    return internal_weight > MAJORITY * partition->graph->strength[node];
}

bool bci_has_strong_communities(bci_sweep_context *sweep, const bci_candidate *candidate)
{
    constexpr double MAX_WEAK_SHARE = 0.05;
    bicomm_partition *partition = create_bipartite_partition(sweep, candidate);
    if (!partition) return false;
    const bicomm_graph *graph = partition->graph;
    const uint32_t *side_size = sweep->block_data.side_size; /* of the nodes with edges */
    double node_share = 0, strength_share = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (bci_degree(&graph->arcs, node) == 0 || has_internal_majority(partition, node)) continue;
        node_share += 1 / ((double)side_size[0] + side_size[1]);
        strength_share += graph->strength[node] / graph->total_weight / 2;
        if (node_share > MAX_WEAK_SHARE) break;
    }
    bicomm_partition_free(partition);
    return fmax(node_share, strength_share) <= MAX_WEAK_SHARE;
}

double bci_compute_attached_share(const bci_problem *problem, const bicomm_partition *partition)
{
    uint32_t node_count = 0, attached_count = 0;
    for (uint32_t i = 0; i < problem->view.node_count; i++) {
        const uint32_t node = problem->first_node + i;
        if (bci_degree(&partition->graph->arcs, node) == 0) continue;
        node_count++;
        attached_count += partition->label[node] < partition->community_count;
    }
    return node_count > 0 ? (double)attached_count / node_count : 0;
}
