/* The sums and extremes of a new graph's weights. */
#ifndef BCI_GRAPH_STATISTICS_H
#define BCI_GRAPH_STATISTICS_H

#include "base/thread_pool.h"
#include "graph/graph.h"

/* Fills in the strengths, and the total, largest and smallest weights. */
void bci_compute_graph_statistics(bicomm_graph *graph, bci_thread_pool *pool);

#endif
