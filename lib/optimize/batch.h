/* Independent searches: concurrent if they are small, and sequential if they are large. */
#ifndef BCI_OPTIMIZE_BATCH_H
#define BCI_OPTIMIZE_BATCH_H

#include "optimize/detect.h"

/* Runs search number `index`. Its result must be ignored if `progress` stopped it. */
typedef bicomm_status bci_batch_search_fn(void *job, size_t index, const bicomm_optimizer *settings,
                                          bci_progress *progress, bicomm_error *error);

typedef struct bci_search_batch {
    bci_batch_search_fn *step;
    void *job;
    size_t count;
    uint64_t graph_size; /* the maximum of nodes plus edges over the searches */
    bool thread_safe;    /* whether `step` may run concurrently, and off the calling thread */
} bci_search_batch;

/* Partitions use their graph's allocator, which need not be thread-safe if `threads` is 1. */
static inline bool bci_has_thread_safe_allocator(const bicomm_graph *graph)
{
    return !graph->context.reallocate || graph->context.threads > 1;
}

/* Whether searches of `problem` may run concurrently. */
bool bci_can_search_concurrently(const bci_problem *problem);

/*
 * Runs the steps until `progress` stops them. Returns the failure with the lowest index, or else
 * BICOMM_OK.
 */
bicomm_status bci_run_search_batch(const bci_search_batch *batch, const bicomm_optimizer *settings,
                                   bci_progress *progress, bicomm_error *error);

/* As bci_finish_progress(), with a message that counts the finished searches. */
bicomm_status bci_finish_search_batch(bci_progress *progress, size_t finished, size_t count,
                                      bicomm_error *error);

#endif
