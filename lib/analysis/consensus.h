/* The consensus of several labelings of the same nodes, by majority vote. */
#ifndef BCI_ANALYSIS_CONSENSUS_H
#define BCI_ANALYSIS_CONSENSUS_H

#include <bicomm/partition.h>

#include "base/progress.h"

/*
 * `labelings` has `count` arrays of one label per node of reference->graph, with BCI_NONE for a
 * node that is not in the sample; they are overwritten. A stopped `progress` only shortens the
 * search for the medoid. Returns nullptr if out of memory.
 */
bicomm_partition *bci_compute_consensus(uint32_t *labelings, size_t count,
                                        const bicomm_partition *reference,
                                        const bicomm_context *context, bci_progress *progress);

#endif
