/* Contraction of a graph by one labeling per side. */
#ifndef BCI_PARTITION_BLOCK_GRAPH_H
#define BCI_PARTITION_BLOCK_GRAPH_H

#include "base/progress.h"
#include "graph/graph.h"

/* Assigns each node of one side to a block below `count`. */
typedef struct bci_blocks {
    uint32_t count;
    uint32_t *block_of_node; /* by index within the side */
} bci_blocks;

/* The graph with each block contracted to one node. `progress` may be nullptr. */
bicomm_status bci_contract_blocks(bicomm_graph **out, const bicomm_graph *graph,
                                  const bci_blocks blocks[2], bci_progress *progress,
                                  bicomm_error *error);

#endif
