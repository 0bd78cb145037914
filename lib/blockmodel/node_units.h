/* Weights that each node of one side multiplies by its own factor, such as a price. */
#ifndef BCI_BLOCKMODEL_NODE_UNITS_H
#define BCI_BLOCKMODEL_NODE_UNITS_H

#include "base/memory.h"
#include "graph/graph.h"

/*
 * Divides each weight by the minimum weight of its row or its column, if on one side that removes
 * most of the variance of ln weight; otherwise returns `graph`, which must have weights. The result
 * lives in `arena` and borrows the edges; nullptr if out of memory.
 */
[[nodiscard]] const bicomm_graph *bci_remove_node_units(bci_arena *arena,
                                                        const bicomm_graph *graph);

#endif
