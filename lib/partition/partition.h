/* The partition's layout. */
#ifndef BCI_PARTITION_PARTITION_H
#define BCI_PARTITION_PARTITION_H

#include <bicomm/partition.h>

#include "graph/graph.h"

struct bicomm_partition {
    bicomm_graph *graph; /* retained; its context owns this block */
    atomic_size_t references;
    uint32_t community_count;
    uint32_t label_count; /* communities and unattached nodes */
    uint32_t label[];
};

/* The canonical partition for labels that are all below the node count. nullptr if out of memory.
 */
bicomm_partition *bci_create_partition(const bicomm_graph *graph, const uint32_t *label);

/* Adds a reference, which bicomm_partition_free() releases. */
bicomm_partition *bci_partition_retain(const bicomm_partition *partition);

/* Refuses an array that should have one value for each node, and does not. */
bicomm_status bci_check_node_array(const bicomm_graph *graph, const void *array, int64_t count,
                                   const char *name, bicomm_error *error);

#endif
