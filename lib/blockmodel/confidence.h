/* The posterior probability of each node's group, given the groups of all other nodes. */
#ifndef BCI_BLOCKMODEL_CONFIDENCE_H
#define BCI_BLOCKMODEL_CONFIDENCE_H

#include "blockmodel/state.h"

/*
 * `state` holds the finest level, and has scratch for each worker of `pool`. A node without edges
 * gets NaN. Returns false if `progress` stops it.
 */
bool bci_compute_confidence(double *confidence, const bci_block_state *state, bci_thread_pool *pool,
                            bci_progress *progress);

#endif
