/* Ward's method on walk vectors, merging only clusters that are neighbors. */
#ifndef BCI_WALKTRAP_WARD_H
#define BCI_WALKTRAP_WARD_H

#include "walktrap/random_walks.h"

/* The working memory for each pair of neighbors. */
constexpr int BCI_WARD_PAIR_BYTES = 32;

/* A merge, given by any one node of each cluster. */
typedef struct bci_merge {
    uint32_t node[2];
} bci_merge;

/*
 * Merges until no clusters are neighbors or the loop's progress stops it, and consumes the vectors.
 * `merges` has capacity for one per node. The view has fewer than 2^32 pairs. False if out of
 * memory.
 */
bool bci_run_ward(bci_merge *merges, uint32_t *count, const bci_walks *walks,
                  bci_parallel_for *loop);

#endif
