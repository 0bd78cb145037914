/* Putting a builder's edges in order. */
#ifndef BCI_GRAPH_SORT_H
#define BCI_GRAPH_SORT_H

#include "base/thread_pool.h"
#include "graph/builder.h"

/*
 * Sorts the edges by the `major` side, which it chooses, and then by the other, and merges the
 * duplicates. False if out of memory or cancelled.
 */
bool bci_sort_edges(bicomm_side *major, bci_builder *builder, bci_thread_pool *pool);

/* The same with the context's threads, for a builder that may be empty. */
bool bci_merge_repeated_edges(bci_builder *builder);

#endif
