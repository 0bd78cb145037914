/* A stable, parallel counting sort. */
#ifndef BCI_BASE_COUNTING_SORT_H
#define BCI_BASE_COUNTING_SORT_H

#include "base/memory.h"
#include "base/progress.h"
#include "base/thread_pool.h"

typedef struct bci_sort_job {
    uint64_t count;
    uint32_t key_count;
    const uint32_t *key;   /* each below key_count */
    const uint32_t *value; /* nullptr to carry each item's index */
    const double *weight;  /* may be nullptr */
    uint32_t value_shift;  /* added to each output value */
    uint64_t first_offset; /* where the output starts in value_out and weight_out */
    uint64_t *offset_out;  /* key_count + 1 positions */
    uint32_t *value_out;
    double *weight_out;
    bci_progress *progress; /* may be nullptr */
} bci_sort_job;

/* Gathers each key's values and weights, in their order. False if out of memory or cancelled. */
bool bci_counting_sort(bci_thread_pool *pool, const bci_sort_job *sort_job);

typedef struct bci_buckets {
    uint64_t *first; /* key k's values are values[first[k]] to values[first[k + 1]] */
    uint32_t *values;
} bci_buckets;

/* The same without weights, into `arena`, whose `failed` records a failure. */
bci_buckets bci_sort_into_buckets(bci_arena *arena, bci_sort_job sort_job, bci_thread_pool *pool);

/* The simplest case, on one thread. */
bci_buckets bci_bucket_by_key(bci_arena *arena, uint32_t count, const uint32_t *key,
                              uint32_t key_count, const uint32_t *value);

#endif
