/* Which nodes a walk can reach. */
#ifndef BCI_WALKTRAP_MEMORY_ESTIMATE_H
#define BCI_WALKTRAP_MEMORY_ESTIMATE_H

#include <bicomm/objective.h>

#include "base/progress.h"
#include "view/view.h"

/* Breadth-first search. The nodes found so far are `queue[0]` to `queue[count - 1]`. */
typedef struct bci_frontier {
    uint32_t count;
    uint32_t *queue;
    bool *found;
} bci_frontier;

static inline bci_frontier bci_frontier_create(bci_arena *arena, uint32_t nodes)
{
    bci_frontier frontier = {
        .queue = bci_arena_array(arena, (uint64_t)nodes + 1, sizeof *frontier.queue)};
    frontier.found = bci_arena_zeroed(arena, nodes, sizeof *frontier.found);
    return frontier;
}

static inline void bci_frontier_add(bci_frontier *self, uint32_t node)
{
    self->queue[self->count] = node;
    self->count += !self->found[node];
    self->found[node] = true;
}

static inline void bci_frontier_expand(bci_frontier *search, const bci_view *view, uint32_t node)
{
    bci_frontier self = *search;
    const uint32_t *target = view->target;
    for (uint64_t arc = view->begin[node], end = view->end[node]; arc < end; arc++)
        bci_frontier_add(&self, target[arc]);
    search->count = self.count;
}

static inline void bci_frontier_clear(bci_frontier *self)
{
    while (self->count > 0)
        self->found[self->queue[--self->count]] = false;
}

/*
 * Estimates the bytes of the walk vectors from a sample of the nodes, unless `progress` stops it.
 * Negative if out of memory.
 */
double bci_estimate_vector_bytes(const bicomm_context *context, const bicomm_graph *graph,
                                 bicomm_domain domain, uint32_t steps, bci_progress *progress);

#endif
