/* Finds a node's pairs of at least a minimum weight, without following every path from it. */
#ifndef BCI_PROJECTION_THRESHOLD_JOIN_H
#define BCI_PROJECTION_THRESHOLD_JOIN_H

#include <bicomm/projection.h>

#include "projection/hub_sets.h"
#include "view/projector.h"

/* Read-only data that all workers share. */
typedef struct bci_threshold_index {
    bci_hub_sets hubs;
    double *max_weight; /* per intermediate node: the largest factor of a path's second step */
    double min_pair_weight;
} bci_threshold_index;

/* Each worker needs its own. */
typedef struct bci_threshold_join {
    const bci_threshold_index *index;
    bci_projector projector; /* holds the result */
    uint64_t *counters;
} bci_threshold_join;

/* Both set arena->failed if out of memory. */
bci_threshold_index bci_create_threshold_index(bci_arena *arena, const bicomm_graph *graph,
                                               bicomm_side side,
                                               const bicomm_projection_options *options);
bci_threshold_join bci_create_threshold_join(bci_arena *arena, const bci_threshold_index *index,
                                             bci_projector projector);

/* As bci_find_partners() with `end` equal to `node`, but may omit pairs below min_pair_weight. */
void bci_find_heavy_partners(bci_threshold_join *join, uint32_t node);

#endif
