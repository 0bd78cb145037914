/* The random walk from every node. */
#ifndef BCI_WALKTRAP_RANDOM_WALKS_H
#define BCI_WALKTRAP_RANDOM_WALKS_H

#include "base/parallel_for.h"
#include "view/view.h"
#include "walktrap/walk_vector.h"

typedef struct bci_walks {
    const bci_view *view;
    uint32_t steps;
    double total_weight;
    uint32_t count;           /* of the nodes that have arcs */
    uint32_t *order;          /* those nodes, with neighbors close together */
    bci_walk_vector *vectors; /* one for each of the view's nodes */
} bci_walks;

/*
 * Fills in everything after the view and the steps. Returns BICOMM_ERR_MEMORY, BICOMM_ERR_LIMIT if
 * the vectors exceed `max_bytes`, or loop->progress->stopped. In every case,
 * call bci_release_walks() before releasing `arena`.
 */
bicomm_status bci_run_walks(bci_walks *walks, bci_arena *arena, uint64_t max_bytes,
                            bci_parallel_for *loop);

void bci_release_walks(bci_walks *walks, const bicomm_context *context);

#endif
