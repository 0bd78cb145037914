/* Confirms a fit that only the weights support against graphs with shuffled weights. */
#ifndef BCI_BLOCKMODEL_WEIGHT_TEST_H
#define BCI_BLOCKMODEL_WEIGHT_TEST_H

#include "blockmodel/fit.h"

/*
 * `data` has the counts of `graph`, and `fit` is their fit with `settings`. If that fails the test,
 * it is replaced by a fit without the nodes' units, or without weights. A timeout ends the test,
 * and rejects nothing.
 */
bicomm_status bci_confirm_block_fit(bci_block_fit *fit, const bicomm_graph *graph,
                                    const bci_block_data *data,
                                    const bci_block_fit_settings *settings, bicomm_error *error);

#endif
