/* A sparse accumulator of arc weights by adjacent community. Each worker has its own. */
#ifndef BCI_VIEW_RATING_MAP_H
#define BCI_VIEW_RATING_MAP_H

#include <string.h>

#include "base/branchless.h"
#include "base/compiler.h"

/* The total weight and edge count of a set of arcs. */
typedef struct bci_arc_sum {
    double weight, edges;
} bci_arc_sum;

typedef struct bci_rating_map {
    uint32_t count;
    uint32_t *community; /* the adjacent labels except the current one, in order of first arc */

    /* Indexed by label. All entries are zero between uses. */
    double *weight_to;
    double *edges_to;      /* nullptr unless the view has counts_edges */
    uint32_t zeroed_count; /* later entries are uninitialized, so their pages stay unmapped */
} bci_rating_map;

/* Must precede the accumulation of arcs to labels below `limit`. */
static inline void bci_prepare_rating_map(bci_rating_map *ratings, uint32_t limit)
{
    if (limit <= ratings->zeroed_count) return;
    size_t bytes = (limit - ratings->zeroed_count) * sizeof(double);
    memset(ratings->weight_to + ratings->zeroed_count, 0, bytes);
    if (ratings->edges_to) memset(ratings->edges_to + ratings->zeroed_count, 0, bytes);
    ratings->zeroed_count = limit;
}

constexpr uint32_t BCI_MAX_ARC_LIST_LENGTH = 512;

/* Up to BCI_MAX_ARC_LIST_LENGTH arcs. */
typedef struct bci_arc_list {
    uint32_t count;
    const uint32_t *target;
    const uint32_t *label;        /* indexed by target; nullptr if the targets are labels */
    const double *weight, *edges; /* nullptr if all are 1 */
} bci_arc_list;

/*
 * Accumulates `arcs`, and appends each new label to `community`. The test for a new label is
 * unpredictable, so it has no branch; a second loop appends, so that the loads are independent.
 */
BCI_ALWAYS_INLINE void bci_add_ratings(bci_rating_map *ratings, bci_arc_list arcs,
                                       uint32_t current_label)
{
    const bci_rating_map map = *ratings;
    uint32_t new_label[BCI_MAX_ARC_LIST_LENGTH];
    for (uint32_t i = 0; i < arcs.count; i++) {
        uint32_t community = arcs.label ? arcs.label[arcs.target[i]] : arcs.target[i];
        new_label[i] = bci_select_u32(map.weight_to[community] > 0, current_label, community);
        map.weight_to[community] += arcs.weight ? arcs.weight[i] : 1;
        if (map.edges_to) map.edges_to[community] += arcs.edges ? arcs.edges[i] : 1;
    }
    uint32_t count = map.count;
    for (uint32_t i = 0; i < arcs.count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the first loop wrote it
        map.community[count] = new_label[i];
        count += new_label[i] != current_label;
    }
    ratings->count = count;
}

/* Returns the entry of `community`, and resets it to zero. */
static inline bci_arc_sum bci_take_rating(const bci_rating_map *ratings, uint32_t community)
{
    bci_arc_sum arc_sum = {ratings->weight_to[community], ratings->weight_to[community]};
    ratings->weight_to[community] = 0;
    if (!ratings->edges_to) return arc_sum;
    arc_sum.edges = ratings->edges_to[community];
    ratings->edges_to[community] = 0;
    return arc_sum;
}

#endif
