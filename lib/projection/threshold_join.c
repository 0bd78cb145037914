/*
 * A count filter. An upper bound on the weight of one path gives the number of neighbors that a
 * pair must share. Bitsets find the nodes that share so many, 64 at a time, and only those
 * candidates are weighed.
 */
#include "projection/threshold_join.h"

#include <math.h>
#include <string.h>

#include "base/compiler.h"

/* Bit i of counter k is set if node i shares more than k neighbors. */
constexpr uint32_t MAX_COUNTERS = 16;
/* Keeps rounding errors from raising the required count. */
constexpr double RELATIVE_TOLERANCE = 1e-9;

bci_threshold_index bci_create_threshold_index(bci_arena *arena, const bicomm_graph *graph,
                                               bicomm_side side,
                                               const bicomm_projection_options *options)
{
    bci_threshold_index index = {.hubs = bci_create_hub_sets(arena, graph, side),
                                 .min_pair_weight = options->min_weight};
    const bci_arcs *arcs = &graph->arcs;
    bool uses_weights = options->weighting == BICOMM_WEIGHT_PRODUCT;
    index.max_weight = bci_arena_zeroed(arena, index.hubs.intermediate_count, sizeof(double));
    for (uint32_t i = 0; i < index.hubs.intermediate_count && !arena->failed; i++) {
        const uint64_t *offset = arcs->offset + index.hubs.first_intermediate + i;
        for (uint64_t arc = offset[0]; arc < offset[1]; arc++)
            index.max_weight[i] =
                fmax(index.max_weight[i], uses_weights ? bci_arc_weight(arcs, arc) : 1);
    }
    return index;
}

bci_threshold_join bci_create_threshold_join(bci_arena *arena, const bci_threshold_index *index,
                                             bci_projector projector)
{
    return (bci_threshold_join){.index = index,
                                .projector = projector,
                                .counters = bci_arena_array(arena, index->hubs.word_count,
                                                            MAX_COUNTERS * sizeof(uint64_t))};
}

/* Adds the neighbors of the target of `arc` to counters 0 to counter_count - 1. */
static void increment_counters(const bci_threshold_join *join, uint64_t arc, uint32_t node,
                               uint32_t counter_count)
{
    const bci_hub_sets *hubs = &join->index->hubs;
    const bci_arcs *arcs = hubs->arcs;
    const uint64_t *hub = bci_get_hub_set(hubs, arc);
    size_t word_count = node / BCI_WORD_BITS + 1;
    for (uint32_t k = counter_count; k-- > 0;) {
        uint64_t *counter = join->counters + k * word_count;
        const uint64_t *carry = k > 0 ? counter - word_count : nullptr;
        if (hub) {
            carry = carry ? carry : hub;
            for (size_t word = 0; word < word_count; word++)
                counter[word] |= carry[word] & hub[word];
            continue;
        }
        const uint64_t *offset = arcs->offset + arcs->target[arc];
        for (uint64_t back = offset[0]; back < offset[1]; back++) {
            uint32_t partner = arcs->target[back] - hubs->first_node;
            if (partner >= node) break;
            size_t word = partner / BCI_WORD_BITS;
            counter[word] |= bci_get_bit(partner) & (carry ? carry[word] : UINT64_MAX);
        }
    }
}

/* Merges the two adjacency lists, adding the paths in the same order as bci_find_partners(). */
static bci_pair weigh_pair(const bci_projector *projector, uint32_t node, uint32_t partner)
{
    const bci_arcs *arcs = projector->arcs;
    const uint64_t *offset = arcs->offset + projector->first_node;
    bool uses_weights = projector->weighting == BICOMM_WEIGHT_PRODUCT;
    bci_pair pair = {};
    for (uint64_t arc = offset[node], other = offset[partner];
         arc < offset[node + 1] && other < offset[partner + 1];) {
        uint32_t target = arcs->target[arc], other_target = arcs->target[other];
        if (target == other_target)
            pair.weight += bci_get_path_factor(projector, arc) *
                           (uses_weights ? bci_arc_weight(arcs, other) : 1);
        arc += target <= other_target;
        other += target >= other_target;
    }
    return pair;
}

/* Returns false once that has taken longer than following `path_count` paths. */
static bool weigh_candidates(bci_projector *projector, const uint64_t *candidates, uint32_t node,
                             double path_count)
{
    const bci_arcs *arcs = projector->arcs;
    uint64_t degree = bci_degree(arcs, projector->first_node + node), work = 0;
    for (uint32_t word = 0; word <= node / BCI_WORD_BITS; word++)
        for (uint64_t bits = candidates[word]; bits; bits &= bits - 1) {
            uint32_t partner = word * BCI_WORD_BITS + (uint32_t)__builtin_ctzll(bits);
            if (partner >= node) break;
            work += degree + bci_degree(arcs, projector->first_node + partner);
            if ((double)work > path_count) return false;
            projector->partners[projector->count++] = partner;
            projector->pair_with[partner] = weigh_pair(projector, node, partner);
        }
    return true;
}

void bci_find_heavy_partners(bci_threshold_join *join, uint32_t node)
{
    const bci_threshold_index *index = join->index;
    const bci_hub_sets *hubs = &index->hubs;
    const bci_arcs *arcs = hubs->arcs;
    const uint64_t *offset = arcs->offset + hubs->first_node + node;
    size_t word_count = node / BCI_WORD_BITS + 1;
    double max_path_weight = 0, path_count = 0, work_per_counter = (double)word_count;
    for (uint64_t arc = offset[0]; arc < offset[1]; arc++) {
        double second_step = index->max_weight[arcs->target[arc] - hubs->first_intermediate];
        max_path_weight =
            fmax(max_path_weight, bci_get_path_factor(&join->projector, arc) * second_step);
        /* The expected number of paths that end below `node`. */
        double paths = (double)bci_degree(arcs, arcs->target[arc]) * node / hubs->node_count;
        path_count += paths;
        work_per_counter += bci_get_hub_set(hubs, arc) ? (double)word_count / 4 : paths;
    }
    double min_shared = ceil(index->min_pair_weight / max_path_weight * (1 - RELATIVE_TOLERANCE));
    bci_find_partners(&join->projector, node, 0); /* clears the previous result */
    if (min_shared > (double)(offset[1] - offset[0])) return;
    uint32_t counter_count = min_shared >= 2 ? (uint32_t)fmin(min_shared, MAX_COUNTERS) : 0;
    if (counter_count > 0 && work_per_counter * counter_count < path_count) {
        memset(join->counters, 0, counter_count * word_count * sizeof *join->counters);
        for (uint64_t arc = offset[0]; arc < offset[1]; arc++)
            increment_counters(join, arc, node,
                               (uint32_t)BCI_MIN(counter_count, arc - offset[0] + 1));
        const uint64_t *candidates = join->counters + (counter_count - 1) * word_count;
        if (weigh_candidates(&join->projector, candidates, node, path_count)) return;
    }
    bci_find_partners(&join->projector, node, node);
}
