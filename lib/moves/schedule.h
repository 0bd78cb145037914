/* The division of a view's nodes into blocks of similar cost. It depends only on the view. */
#ifndef BCI_MOVES_SCHEDULE_H
#define BCI_MOVES_SCHEDULE_H

#include "view/view.h"

/* Work is counted in units of one arc, which takes about two nanoseconds. */
constexpr uint32_t BCI_NODE_COST = 8;

constexpr uint32_t BCI_MAX_BLOCK_COST = 1 << 14;
constexpr uint32_t BCI_MAX_BLOCK_LENGTH = BCI_MAX_BLOCK_COST / BCI_NODE_COST;
constexpr uint32_t BCI_MIN_SUBROUND_BLOCKS = 4;
constexpr uint32_t BCI_MAX_SUBROUND_BLOCKS = 64;

/* The work of reading every node and arc once. */
static inline uint64_t bci_estimate_pass_cost(const bci_view *view)
{
    return view->arc_count + (uint64_t)BCI_NODE_COST * view->node_count;
}

/* Whether `view` is large enough for sub-rounds. */
static inline bool bci_is_parallel(const bci_view *view)
{
    return bci_estimate_pass_cost(view) >= 1 << 16;
}

typedef struct bci_side_pass {
    bci_interval nodes, blocks;
} bci_side_pass;

typedef struct bci_schedule {
    bci_interval *blocks;
    uint32_t *order; /* of the blocks; each side pass shuffles its own range */
    uint32_t block_count;
    uint32_t subround_length; /* in blocks; 0 unless bci_is_parallel() */
    /* A pass is one side pass over all nodes or, on a parallel bipartite view, one over the larger
     * side and then one over the smaller. */
    bci_side_pass side_passes[2];
    unsigned side_count;
} bci_schedule;

/* Allocates for `view` and any contraction of it. */
bci_schedule bci_create_schedule(bci_arena *arena, const bci_view *view);

void bci_build_schedule(bci_schedule *schedule, const bci_view *view);

#endif
