/* The exact optimum of Q_b, for a graph with few nodes on one side. */
#ifndef BCI_DUAL_EXACT_JOIN_H
#define BCI_DUAL_EXACT_JOIN_H

#include "base/progress.h"
#include "graph/graph.h"

/*
 * Gives each node a label below the node count, and sets `is_optimal`. If the proof exceeds the
 * work budget or `progress` stops it, `is_optimal` is false and the labels are unspecified. False
 * if out of memory.
 */
bool bci_solve_exact_join(uint32_t *label, bool *is_optimal, const bicomm_graph *graph,
                          const bicomm_context *context, bci_progress *progress);

#endif
