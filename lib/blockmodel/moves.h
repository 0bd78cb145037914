/* Steps that change the workspace's loaded partition, and keep its `length` current. */
#ifndef BCI_BLOCKMODEL_MOVES_H
#define BCI_BLOCKMODEL_MOVES_H

#include "blockmodel/presets.h"
#include "blockmodel/workspace.h"

/* Local moving of single nodes. */
void bci_move_block_nodes(bci_block_workspace *workspace, bci_block_moving_config config);

/* Local moving of the intersections of the groups with the values of `cluster`. */
void bci_move_block_clusters(bci_block_workspace *workspace, const uint32_t *cluster,
                             bci_block_moving_config config);

/*
 * Merges groups in order of gain, keeping at least `kept_fraction` of each side's, and reloads the
 * state. If no merge gains and `is_forced`, applies some that lose least. Returns whether any
 * merged.
 */
bool bci_merge_block_groups(bci_block_workspace *workspace, double kept_fraction, bool is_forced,
                            bci_block_moving_config config);

#endif
