/* A parallel loop that reports its progress, and can be cancelled. */
#ifndef BCI_BASE_PARALLEL_FOR_H
#define BCI_BASE_PARALLEL_FOR_H

#include <stdatomic.h>

#include "base/progress.h"
#include "base/thread_pool.h"

/*
 * As bci_task. A long task polls `progress`, which covers only `item` and stops when the
 * loop's progress does. A short one can ignore it.
 */
typedef void bci_cancellable_task(void *job, size_t item, unsigned worker, bci_progress *progress);

typedef struct bci_parallel_for {
    bci_thread_pool *pool;
    bci_progress *progress; /* only the calling thread uses it */
    double from, to;        /* the interval of `progress` that the loop covers */
    atomic_bool has_failed; /* a task may set it, and then no more are started */
} bci_parallel_for;

/*
 * Starts the items in order until the loop is stopped or has_failed is set, and returns whether it
 * was neither. The callback runs every few milliseconds, even while only other threads have work.
 */
bool bci_run_parallel_for(bci_parallel_for *loop, size_t items, bci_cancellable_task *task,
                          void *job);

/*
 * Faults in the pages of a new block, unless cancelled first. Otherwise the first few of many
 * scattered writes would wait for all of them, with no chance to poll. `progress` may be nullptr.
 */
void bci_prefault_pages(void *block, size_t bytes, bci_thread_pool *pool, bci_progress *progress);

/* No more threads than the context allows, or than `work` simple steps justify. */
bci_thread_pool bci_make_pool_for_work(const bicomm_context *context, double work);

#endif
