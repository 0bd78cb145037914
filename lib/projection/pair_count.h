/* The number of pairs in a projection, found without storing it. */
#ifndef BCI_PROJECTION_PAIR_COUNT_H
#define BCI_PROJECTION_PAIR_COUNT_H

#include "base/parallel_for.h"
#include "graph/graph.h"

/* A lower bound, in time linear in the edges. */
uint64_t bci_bound_pair_count(const bicomm_graph *graph, bicomm_side side);

/* The exact number, unless the loop's progress stops it. False if out of memory. */
bool bci_count_pairs(uint64_t *pairs, const bicomm_graph *graph, bicomm_side side,
                     bci_parallel_for *loop);

#endif
