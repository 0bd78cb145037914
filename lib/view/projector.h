/* The pairs of one side's projection, a node at a time. Nodes are numbered within the side. */
#ifndef BCI_VIEW_PROJECTOR_H
#define BCI_VIEW_PROJECTOR_H

#include <bicomm/objective.h>

#include "base/memory.h"
#include "graph/graph.h"

/* Counts the paths of two edges between distinct nodes of `side`: the cost of projecting it. */
double bci_count_paths(const bicomm_graph *graph, bicomm_side side);

/*
 * A power of two by which to multiply each edge's weight, so that products stay within a double.
 * It is 1 unless the heaviest product is outside 1e-100 to 1e100.
 */
double bci_compute_projection_scale(const bicomm_graph *graph, bicomm_side side);

typedef struct bci_pair {
    double weight;
    uint32_t paths; /* the number of common neighbors */
} bci_pair;

/* Finds one node's pairs at a time. Each worker needs its own. */
typedef struct bci_projector {
    const bci_arcs *arcs;
    uint32_t first_node;
    bicomm_weighting weighting;
    double scale;
    uint32_t count;
    uint32_t *partners;  /* `count` of them, in order of first path */
    bci_pair *pair_with; /* indexed by partner */
} bci_projector;

/* Sets `scale` to 1. Test arena->failed afterwards. */
bci_projector bci_create_projector(bci_arena *arena, const bicomm_graph *graph, bicomm_side side,
                                   bicomm_weighting weighting);

/* The factor that `first_arc` contributes to the weight of a path. */
static inline double bci_get_path_factor(const bci_projector *self, uint64_t first_arc)
{
    if (self->weighting == BICOMM_WEIGHT_PRODUCT)
        return bci_arc_weight(self->arcs, first_arc) * self->scale;
    uint64_t others = bci_degree(self->arcs, self->arcs->target[first_arc]) - 1;
    return self->weighting == BICOMM_WEIGHT_NEWMAN && others > 0 ? 1 / (double)others : 1;
}

/* Follows every path of two edges from node `index` to another node below `end`. */
void bci_find_partners(bci_projector *projector, uint32_t index, uint32_t end);

#endif
