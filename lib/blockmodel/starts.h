/* Starting points from fast searches for modularity. */
#ifndef BCI_BLOCKMODEL_STARTS_H
#define BCI_BLOCKMODEL_STARTS_H

#include "blockmodel/presets.h"
#include "blockmodel/workspace.h"

/* Each array has one label per node. */
typedef struct bci_block_starts {
    uint32_t *shortest; /* the partition with the shortest assortative description length */
    uint32_t *finest;   /* the partition at the highest resolution that was searched */
} bci_block_starts;

/* Raises the resolution until the description length stops falling, or the search is stopped. */
void bci_find_block_starts(const bci_block_starts *starts, bci_block_workspace *workspace,
                           const bicomm_optimizer *optimizer,
                           const bci_block_search_config *config);

#endif
