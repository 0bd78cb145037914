/* One search of each model that the caller's options allow. */
#ifndef BCI_BLOCKMODEL_FIT_H
#define BCI_BLOCKMODEL_FIT_H

#include "base/thread_pool.h"
#include "blockmodel/description_length.h"
#include "optimize/optimizer.h"

typedef struct bci_block_fit_settings {
    const bicomm_block_model_options *options;
    const bicomm_optimizer *optimizer;
    bci_thread_pool *pool;
    bci_progress *progress;
} bci_block_fit_settings;

typedef struct bci_block_fit {
    uint32_t *label; /* the caller's array, with one entry per node */
    bicomm_block_structure model;
} bci_block_fit;

/* Sets `fit` to the shortest partition found. A search that times out returns BICOMM_OK. */
bicomm_status bci_fit_block_labels(bci_block_fit *fit, const bci_block_data *data,
                                   const bci_block_fit_settings *settings, bicomm_error *error);

#endif
