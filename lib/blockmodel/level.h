/* The graph of counts, or a contraction of it, with what the block model needs of each node. */
#ifndef BCI_BLOCKMODEL_LEVEL_H
#define BCI_BLOCKMODEL_LEVEL_H

#include "blockmodel/description_length.h"
#include "partition/contingency.h"
#include "view/view.h"

/* Sums over the graph's nodes on each side. */
typedef struct bci_side_totals {
    uint32_t size[2], total_count[2];
} bci_side_totals;

typedef struct bci_block_level {
    bci_view view;
    uint32_t *label;       /* each node's group; the general model numbers each side from 0 */
    const bool *is_pinned; /* nullptr if no node is */

    /* These are nullptr on the finest level. */
    const bci_side_totals *totals;
    const bci_contingency_cell *class_cells; /* each node's members by degree class */
    const uint32_t *first_class_cell;
} bci_block_level;

bci_block_level bci_make_finest_level(const bci_block_data *data, uint32_t *label);

/* Nodes of the finest level with equal `cluster` values below `count` have equal labels. */
typedef struct bci_block_clustering {
    const uint32_t *cluster;
    uint32_t count;
} bci_block_clustering;

/* Contracts the finest level into `arena`. Returns false if out of memory or stopped. */
bool bci_contract_block_level(bci_block_level *coarse, bci_arena *arena,
                              const bci_block_level *finest, const bci_block_data *data,
                              bci_block_clustering clustering,
                              const bci_contraction_workers *workers);

#endif
