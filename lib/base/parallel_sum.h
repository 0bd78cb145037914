/* Sums in parallel whose rounding does not depend on the number of threads. */
#ifndef BCI_BASE_PARALLEL_SUM_H
#define BCI_BASE_PARALLEL_SUM_H

#include "base/thread_pool.h"

/* Adds what the items from `first` to `end` contribute to an array of sums. */
typedef void bci_accumulate_fn(double *sums, const void *job, uint32_t first, uint32_t end);

typedef struct bci_reduction {
    uint32_t count; /* of the items */
    uint64_t cost;  /* of adding them all, as for bci_run_ranges() */
    bci_accumulate_fn *add;
    const void *job;
} bci_reduction;

/* Sets `length` sums to the total of all the items. False if out of memory. */
bool bci_parallel_sum(double *sums, size_t length, const bci_reduction *items,
                      bci_thread_pool *pool);

#endif
