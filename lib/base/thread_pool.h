/* Runs tasks on worker threads, or on the host's parallel_for. */
#ifndef BCI_BASE_THREAD_POOL_H
#define BCI_BASE_THREAD_POOL_H

#include <bicomm/context.h>

/* `worker` is below the pool's size, and no two tasks that run at once have the same. */
typedef void bci_task(void *job, size_t item, unsigned worker);

typedef struct bci_thread_pool {
    const bicomm_context *context;
    unsigned size;
    struct bci_worker_threads *threads; /* started by the first loop that needs them */
} bci_thread_pool;

static inline bci_thread_pool bci_make_pool(const bicomm_context *context, int64_t size)
{
    return (bci_thread_pool){.context = context, .size = (unsigned)size};
}

/*
 * Runs the task for each item, and returns when all are done. It cannot fail: without threads, or
 * with a null pool, the caller does the work. A task must not start a loop on the same pool.
 */
void bci_run_tasks(bci_thread_pool *pool, size_t items, bci_task *task, void *job);

typedef void bci_range_task(void *job, uint64_t first, uint64_t end, unsigned worker);

/* Covers [0, count) in ranges. `cost` is the whole loop's, in steps of a nanosecond or two. */
void bci_run_ranges(bci_thread_pool *pool, uint64_t count, uint64_t cost, bci_range_task *task,
                    void *job);

/* Zeroes a block in parallel. If it is new, page faults take most of the time. */
void bci_parallel_clear(bci_thread_pool *pool, void *block, size_t bytes);

/* The same for memcpy(). */
void bci_parallel_copy(bci_thread_pool *pool, void *to, const void *from, size_t bytes);

/* Joins the threads. Every pool needs this before the public call returns. */
void bci_stop_pool(bci_thread_pool *pool);

/* The first index of chunk `part`, when `count` items are split evenly into `parts` chunks. */
static inline uint64_t bci_get_chunk_start(uint64_t count, uint64_t part, uint64_t parts)
{
    return count / parts * part + count % parts * part / parts;
}

#endif
