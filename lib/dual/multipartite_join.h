/* The join of k-partite data: groups of blocks that maximize the layers' mean Q_b. */
#ifndef BCI_DUAL_MULTIPARTITE_JOIN_H
#define BCI_DUAL_MULTIPARTITE_JOIN_H

#include <bicomm/multipartite.h>

#include "optimize/detect.h"

/* A layer with each block merged into one node. All modes' blocks share one numbering. */
typedef struct bci_block_layer {
    bicomm_graph *graph;
    uint32_t first_block[2]; /* of its rows' mode, and of its columns' */
} bci_block_layer;

typedef struct bci_block_layers {
    uint32_t count, blocks;
    bci_block_layer items[BICOMM_MAX_LAYERS];
} bci_block_layers;

/* The rows of the partition that comes back are the blocks. Stops as bci_detect() does. */
bicomm_status bci_join_layers(bicomm_partition **out, double *score, const bci_block_layers *layers,
                              const bicomm_optimizer *settings, bci_progress *progress,
                              bicomm_error *error);

#endif
