/* Partition crossover, and the score of a partition. */
#ifndef BCI_MEMETIC_CROSSOVER_H
#define BCI_MEMETIC_CROSSOVER_H

#include "moves/workspace.h"

/* Compacts `label`, a partition of the finest level, and returns its score. */
double bci_score_labels(uint32_t *label, bci_workspace *workspace);

/*
 * A component is a minimal set of nodes that is a union of communities in both partitions. In each
 * component where `other_label` scores higher, `label` takes its communities, as far as
 * max_communities allows. Terms are compared per component, so a huge term elsewhere hides no gain.
 */
void bci_apply_partition_crossover(uint32_t *label, bci_workspace *workspace,
                                   const uint32_t *other_label);

#endif
