/* The blocks of a side: its communities, and then its unattached nodes. */
#ifndef BCI_DUAL_BLOCKS_H
#define BCI_DUAL_BLOCKS_H

#include "base/memory.h"
#include "partition/block_graph.h"
#include "partition/partition.h"

/* The partition's communities must all be on this side. Sets arena->failed if out of memory. */
bci_blocks bci_find_blocks(bci_arena *arena, const bicomm_partition *partition, bicomm_side side);

#endif
