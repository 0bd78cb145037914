#include "view/projector.h"

#include <math.h>

#include "base/compiler.h"

/* Products of weights in this range can be summed and multiplied by any resolution. */
constexpr double MIN_SAFE_WEIGHT = 1e-50;
constexpr double MAX_SAFE_WEIGHT = 1e50;
constexpr int MAX_EXPONENT = 1000;

double bci_count_paths(const bicomm_graph *graph, bicomm_side side)
{
    double paths = 0;
    for (uint32_t index = 0; index < bicomm_graph_side_size(graph, !side); index++) {
        double degree = (double)bci_degree(&graph->arcs, bci_first_node(graph, !side) + index);
        paths += degree * (degree - 1) / 2;
    }
    return paths;
}

/* The square root of the largest path weight through `intermediate`; 0 if it has no path. */
static double compute_max_path_root(const bci_arcs *arcs, uint32_t intermediate)
{
    double first = 0;
    double second = 0;
    for (uint64_t arc = arcs->offset[intermediate]; arc < arcs->offset[intermediate + 1]; arc++) {
        second = BCI_MAX(second, BCI_MIN(first, arcs->weight[arc]));
        first = BCI_MAX(first, arcs->weight[arc]);
    }
    return sqrt(first) * sqrt(second);
}

double bci_compute_projection_scale(const bicomm_graph *graph, bicomm_side side)
{
    if (graph->min_weight >= MIN_SAFE_WEIGHT && graph->max_weight <= MAX_SAFE_WEIGHT) return 1;
    double root = 0;
    for (uint32_t index = 0; index < bicomm_graph_side_size(graph, !side); index++)
        root =
            fmax(root, compute_max_path_root(&graph->arcs, bci_first_node(graph, !side) + index));
    if (root == 0 || (root >= MIN_SAFE_WEIGHT && root <= MAX_SAFE_WEIGHT)) return 1;
    return ldexp(1, BCI_MIN(-ilogb(root), MAX_EXPONENT));
}

bci_projector bci_create_projector(bci_arena *arena, const bicomm_graph *graph, bicomm_side side,
                                   bicomm_weighting weighting)
{
    /* One extra entry: follow_paths() writes a partner before it knows that it is new. */
    uint64_t capacity = (uint64_t)bicomm_graph_side_size(graph, side) + 1;
    bci_projector projector = {.arcs = &graph->arcs,
                               .first_node = bci_first_node(graph, side),
                               .weighting = weighting,
                               .scale = 1};
    projector.partners = bci_arena_array(arena, capacity, sizeof *projector.partners);
    projector.pair_with = bci_arena_zeroed(arena, capacity, sizeof *projector.pair_with);
    return projector;
}

BCI_ALWAYS_INLINE void follow_paths(bci_projector *projector, uint32_t index, uint32_t end,
                                    bool multiplies_weights)
{
    const bci_projector self = *projector;
    const bci_arcs arcs = *self.arcs;
    uint32_t node = self.first_node + index;
    uint32_t count = 0;
    for (uint64_t first_arc = arcs.offset[node]; first_arc < arcs.offset[node + 1]; first_arc++) {
        double factor = bci_get_path_factor(&self, first_arc);
        uint64_t last = arcs.offset[arcs.target[first_arc] + 1];
        for (uint64_t second_arc = arcs.offset[arcs.target[first_arc]]; second_arc < last;
             second_arc++) {
            uint32_t partner = arcs.target[second_arc] - self.first_node;
            if (partner >= end) break;
            if (partner == index) continue;
            bci_pair *pair = &self.pair_with[partner];
            self.partners[count] = partner;
            count += pair->paths++ == 0;
            pair->weight +=
                multiplies_weights ? factor * (arcs.weight[second_arc] * self.scale) : factor;
        }
    }
    projector->count = count;
}

void bci_find_partners(bci_projector *projector, uint32_t index, uint32_t end)
{
    for (uint32_t i = 0, count = projector->count; i < count; i++)
        projector->pair_with[projector->partners[i]] = (bci_pair){0};
    if (projector->weighting == BICOMM_WEIGHT_PRODUCT && projector->arcs->weight)
        follow_paths(projector, index, end, true);
    else
        follow_paths(projector, index, end, false);
}
