#include "base/thread_pool.h"

#include <stdatomic.h>
#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "base/platform.h"

/* Loops follow each other within microseconds, so a thread spins, then yields, then sleeps. */
enum { SPIN_COUNT = 200, YIELD_COUNT = 1500 };

/* The other fields may be read only while holding an item: that keeps the loop from ending. */
typedef struct loop {
    atomic_size_t unclaimed, unfinished;
    size_t items;
    bci_task *task;
    void *job;
} loop;

typedef struct worker_thread {
    struct bci_worker_threads *threads;
    bci_thread thread;
} worker_thread;

typedef struct bci_worker_threads {
    loop loop;
    atomic_bool is_shutting_down;
    atomic_uint waiter_count;
    bci_condition condition;
    unsigned started_count;
    worker_thread workers[]; /* workers 1 and up; the caller is worker 0 */
} bci_worker_threads;

static void publish_loop(loop *shared, size_t items, bci_task *task, void *job)
{
    shared->items = items;
    shared->task = task;
    shared->job = job;
    atomic_store(&shared->unfinished, items);
    atomic_store(&shared->unclaimed, items);
}

/* Returns whether this worker finished the loop's last item. */
static bool run_unclaimed_items(loop *shared, unsigned worker)
{
    size_t done = 0;
    size_t remaining = atomic_load(&shared->unclaimed);
    while (remaining > 0) {
        if (!atomic_compare_exchange_weak(&shared->unclaimed, &remaining, remaining - 1)) continue;
        shared->task(shared->job, shared->items - remaining, worker);
        done++;
        remaining = atomic_load(&shared->unclaimed);
    }
    return done > 0 && atomic_fetch_sub(&shared->unfinished, done) == done;
}

static bool has_work(bci_worker_threads *threads)
{
    return atomic_load(&threads->loop.unclaimed) > 0 || atomic_load(&threads->is_shutting_down);
}

static bool is_loop_done(bci_worker_threads *threads)
{
    return atomic_load(&threads->loop.unfinished) == 0;
}

static void wait_until(bci_worker_threads *threads, bool (*is_ready)(bci_worker_threads *))
{
    for (unsigned iteration = 0; iteration < SPIN_COUNT + YIELD_COUNT; iteration++) {
        if (is_ready(threads)) return;
        if (iteration >= SPIN_COUNT) bci_thread_yield();
    }
    bci_condition_lock(&threads->condition);
    atomic_fetch_add(&threads->waiter_count, 1);
    while (!is_ready(threads))
        bci_condition_wait(&threads->condition);
    atomic_fetch_sub(&threads->waiter_count, 1);
    bci_condition_unlock(&threads->condition);
}

static void wake_waiters(bci_worker_threads *threads)
{
    if (atomic_load(&threads->waiter_count) == 0) return;
    bci_condition_lock(&threads->condition);
    bci_condition_broadcast(&threads->condition);
    bci_condition_unlock(&threads->condition);
}

static void run_worker(void *argument)
{
    worker_thread *self = argument;
    bci_worker_threads *threads = self->threads;
    while (!atomic_load(&threads->is_shutting_down)) {
        if (run_unclaimed_items(&threads->loop, (unsigned)(self - threads->workers) + 1))
            wake_waiters(threads);
        wait_until(threads, has_work);
    }
}

static bci_worker_threads *create_threads(const bci_thread_pool *pool)
{
    bci_worker_threads *threads =
        bci_allocate_zeroed(pool->context, 1, sizeof *threads + pool->size * sizeof(worker_thread));
    if (threads && bci_condition_init(&threads->condition)) return threads;
    bci_release(pool->context, threads);
    return nullptr;
}

static void start_threads(bci_worker_threads *threads, size_t worker_count)
{
    while (threads->started_count + 1 < worker_count) {
        worker_thread *next = &threads->workers[threads->started_count];
        next->threads = threads;
        if (!bci_thread_start(&next->thread, run_worker, next)) return;
        threads->started_count++;
    }
}

static void run_host_task(void *shared, size_t index)
{
    run_unclaimed_items(shared, (unsigned)index);
}

void bci_run_tasks(bci_thread_pool *pool, size_t items, bci_task *task, void *job)
{
    size_t worker_count = pool ? BCI_MIN(items, pool->size) : 1;
    if (worker_count > 1 && pool->context->parallel_for) {
        loop shared;
        publish_loop(&shared, items, task, job);
        pool->context->parallel_for(pool->context->user, worker_count, run_host_task, &shared);
        return;
    }
    if (worker_count > 1 && !pool->threads) pool->threads = create_threads(pool);
    if (worker_count <= 1 || !pool->threads) {
        for (size_t item = 0; item < items; item++)
            task(job, item, 0);
        return;
    }
    publish_loop(&pool->threads->loop, items, task, job);
    wake_waiters(pool->threads);
    start_threads(pool->threads, worker_count);
    run_unclaimed_items(&pool->threads->loop, 0);
    wait_until(pool->threads, is_loop_done);
}

typedef struct range_job {
    uint64_t count, parts;
    bci_range_task *task;
    void *job;
} range_job;

static void run_range(void *job, size_t part, unsigned worker)
{
    const range_job *self = job;
    self->task(self->job, bci_get_chunk_start(self->count, part, self->parts),
               bci_get_chunk_start(self->count, part + 1, self->parts), worker);
}

void bci_run_ranges(bci_thread_pool *pool, uint64_t count, uint64_t cost, bci_range_task *task,
                    void *job)
{
    enum { COST_PER_RANGE = 1 << 13 };
    range_job self = {count, BCI_MIN(count, 1 + cost / COST_PER_RANGE), task, job};
    bci_run_tasks(pool, self.parts, run_range, &self);
}

static void clear_range(void *block, uint64_t first, uint64_t end, unsigned)
{
    memset((char *)block + first, 0, end - first);
}

void bci_parallel_clear(bci_thread_pool *pool, void *block, size_t bytes)
{
    bci_run_ranges(pool, bytes, bytes / 16, clear_range, block);
}

typedef struct copy_job {
    char *to;
    const char *from;
} copy_job;

static void copy_range(void *job, uint64_t first, uint64_t end, unsigned)
{
    const copy_job *self = job;
    memcpy(self->to + first, self->from + first, end - first);
}

void bci_parallel_copy(bci_thread_pool *pool, void *to, const void *from, size_t bytes)
{
    bci_run_ranges(pool, bytes, bytes / 16, copy_range, &(copy_job){to, from});
}

void bci_stop_pool(bci_thread_pool *pool)
{
    bci_worker_threads *threads = pool->threads;
    if (!threads) return;
    atomic_store(&threads->is_shutting_down, true);
    wake_waiters(threads);
    for (unsigned i = 0; i < threads->started_count; i++)
        bci_thread_join(&threads->workers[i].thread);
    bci_condition_destroy(&threads->condition);
    bci_release(pool->context, threads);
    pool->threads = nullptr;
}
