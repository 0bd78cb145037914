/* The search for the shortest description length. */
#ifndef BCI_BLOCKMODEL_SEARCH_H
#define BCI_BLOCKMODEL_SEARCH_H

#include "base/progress.h"
#include "base/thread_pool.h"
#include "blockmodel/constraints.h"

typedef struct bci_block_request {
    const bci_block_data *data;
    /* Each is nullptr if that model is not to be searched. */
    const bci_block_constraints *general, *assortative;
    const bicomm_optimizer *optimizer;
    bci_thread_pool *pool;
    bci_progress *progress;
} bci_block_request;

/*
 * Writes the best partition to `label`, and sets `*constraints` to those of its model. A stopped
 * search returns BICOMM_OK and a partition that satisfies them.
 */
bicomm_status bci_search_block_model(uint32_t *label, const bci_block_constraints **constraints,
                                     const bci_block_request *request, bicomm_error *error);

#endif
