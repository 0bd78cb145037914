/*
 * Without structure, ln weight = row effect + column effect + error, where the distribution of the
 * error may differ between the nodes of one side. Each node of that side permutes its errors among
 * its edges. That keeps its scale, its variance and its outliers, and the other side's effects.
 */
#include "blockmodel/weight_shuffle.h"

#include <math.h>
#include <string.h>

#include "blockmodel/counts.h"
#include "blockmodel/presets.h"

/* Bounds the influence of a node whose errors are all 0. */
constexpr double MIN_ERROR_VARIANCE = 1e-6;
/* Keeps every null weight, and every sum of them, positive and finite. */
constexpr double MAX_LOG_WEIGHT = 300;

/* The sums of a weighted mean. */
typedef struct weighted_sum {
    double value, influence;
} weighted_sum;

/* Adds the error of each edge of `node` to the entry of `sums` for its target. */
static void accumulate_errors(const bci_weight_shuffle *shuffle, weighted_sum *sums, uint32_t node)
{
    const bci_arcs *arcs = &shuffle->graph->arcs;
    const uint64_t first = arcs->offset[node], end = arcs->offset[node + 1];
    if (end - first < 2) return;
    const double *residual = shuffle->residual;
    double mean = 0, variance = MIN_ERROR_VARIANCE;
    for (uint64_t arc = first; arc < end; arc++)
        mean += residual[arc] / (double)(end - first);
    for (uint64_t arc = first; arc < end; arc++)
        variance += (residual[arc] - mean) * (residual[arc] - mean) / (double)(end - first - 1);
    for (uint64_t arc = first; arc < end; arc++) {
        const double error = residual[arc] - mean;
        const double influence = 1 / (variance + error * error);
        sums[arcs->target[arc]].value += influence * error;
        sums[arcs->target[arc]].influence += influence;
    }
}

/* One step of reweighted least squares, in which outliers and noisy nodes have little influence. */
static void update_effects(bci_weight_shuffle *shuffle, weighted_sum *sums)
{
    const bicomm_graph *graph = shuffle->graph;
    const uint32_t first = bci_first_node(graph, shuffle->side),
                   end = bci_get_end_node(shuffle->graph, shuffle->side);
    memset(sums, 0, graph->node_count * sizeof *sums);
    for (uint32_t node = first; node < end; node++)
        accumulate_errors(shuffle, sums, node);
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (sums[node].influence > 0) sums[node].value /= sums[node].influence;
        shuffle->effect[node] += sums[node].value;
    }
    for (uint64_t arc = graph->arcs.offset[first]; arc < graph->arcs.offset[end]; arc++)
        shuffle->residual[arc] -= sums[graph->arcs.target[arc]].value;
}

bool bci_init_weight_shuffle(bci_weight_shuffle *shuffle, bci_arena *arena,
                             const bicomm_graph *graph, bicomm_side side, bci_progress *progress)
{
    *shuffle = (bci_weight_shuffle){.graph = graph, .side = side};
    shuffle->residual = bci_arena_array(arena, 2 * graph->edge_count, sizeof *shuffle->residual);
    shuffle->effect = bci_arena_zeroed(arena, graph->node_count, sizeof *shuffle->effect);
    weighted_sum *sums = bci_arena_array(arena, graph->node_count, sizeof *sums);
    if (arena->failed) return false;
    const uint64_t *offset = graph->arcs.offset;
    for (uint64_t arc = offset[bci_first_node(graph, side)];
         arc < offset[bci_get_end_node(shuffle->graph, shuffle->side)]; arc++)
        shuffle->residual[arc] = log(graph->arcs.weight[arc]) - log(graph->max_weight);
    for (unsigned i = 0; i < BCI_EFFECT_ITERATION_COUNT && !bci_poll_cancelled(progress); i++)
        update_effects(shuffle, sums);
    return true;
}

const bicomm_graph *bci_create_shuffled_graph(bci_arena *arena, const bci_weight_shuffle *shuffle,
                                              bci_random *random)
{
    const bicomm_graph *graph = shuffle->graph;
    const bci_arcs *arcs = &graph->arcs;
    double *weight = bci_arena_array(arena, 2 * graph->edge_count, sizeof *weight);
    uint32_t *permutation = bci_arena_array(arena, graph->node_count, sizeof *permutation);
    /* Adjacency lists are sorted, so each target's arcs are reached in order. */
    uint32_t *filled_count = bci_arena_zeroed(arena, graph->node_count, sizeof *filled_count);
    if (arena->failed) return nullptr;
    for (uint32_t node = bci_first_node(graph, shuffle->side);
         node < bci_get_end_node(shuffle->graph, shuffle->side); node++) {
        const uint64_t first = arcs->offset[node];
        const uint32_t degree = (uint32_t)bci_degree(arcs, node);
        for (uint32_t i = 0; i < degree; i++)
            permutation[i] = i;
        bci_shuffle(random, permutation, degree);
        for (uint32_t i = 0; i < degree; i++) {
            const uint32_t target = arcs->target[first + i];
            const double log_weight =
                shuffle->effect[target] + shuffle->residual[first + permutation[i]];
            weight[first + i] = exp(fmin(fmax(log_weight, -MAX_LOG_WEIGHT), MAX_LOG_WEIGHT));
            weight[arcs->offset[target] + filled_count[target]++] = weight[first + i];
        }
    }
    return bci_create_weighted_graph(arena, graph, weight);
}
