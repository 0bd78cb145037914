/* Sorting nodes by group and strength. */
#ifndef BCI_ANALYSIS_ORDER_H
#define BCI_ANALYSIS_ORDER_H

#include "graph/graph.h"
#include "partition/contingency.h"

/*
 * Fills `order` as bicomm_node_order() does, sorting by each of `keys` in turn and then by
 * decreasing strength. All labels from a key's `label_count` up are equal, and sort last. Returns
 * false if out of memory.
 */
[[nodiscard]] bool bci_order_nodes(int32_t *order, bci_arena *arena, const bicomm_graph *graph,
                                   const bci_labeling *keys, size_t key_count);

#endif
