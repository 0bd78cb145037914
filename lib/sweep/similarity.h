/* How the communities of two partitions of one graph share their nodes. */
#ifndef BCI_SWEEP_SIMILARITY_H
#define BCI_SWEEP_SIMILARITY_H

#include "partition/contingency.h"
#include "partition/partition.h"

/* The labels, in `arena`, with `community_count` for every unattached node. */
bci_labeling bci_merge_unattached(bci_arena *arena, const bicomm_partition *partition);

/* The contingency table of those labelings, in `arena`. It is empty if arena->failed. */
bci_contingency bci_count_overlaps(bci_arena *arena, const bicomm_partition *first,
                                   const bicomm_partition *second);

/*
 * The community of `partition` to which `count` >= 1 nodes give the most weight, or the first
 * node's label if all are unattached. `weight` has one value per item of `nodes`, or is nullptr for
 * ones. `votes` has one zero per label, before and after the call.
 */
uint32_t bci_find_majority_label(const bicomm_partition *partition, const uint32_t *nodes,
                                 const double *weight, uint64_t count, double *votes);

typedef struct bci_similarity {
    /*
     * The share of nodes that are in the largest overlap of their community, in the worse of the
     * two directions. Nodes that are unattached in both partitions do not count.
     */
    double share;
    uint32_t overlap_count;
} bci_similarity;

/* Returns false if out of memory. */
[[nodiscard]] bool bci_compute_similarity(bci_similarity *similarity, const bicomm_context *context,
                                          const bicomm_partition *first,
                                          const bicomm_partition *second);

#endif
