#include "optimize/batch.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel_for.h"

/* Concurrent searches have at most this many nodes and edges in total, to bound the memory. */
constexpr uint64_t MAX_CONCURRENT_SIZE = 1 << 22;

typedef struct worker_result {
    bicomm_status failure;
    size_t failed_step;
    bicomm_error reason;
} worker_result;

typedef struct batch_job {
    const bci_search_batch *batch;
    bicomm_optimizer settings; /* of each step */
    bci_parallel_for loop;
    worker_result *results; /* one per worker */
} batch_job;

static void run_step(void *job, size_t index, unsigned worker, bci_progress *progress)
{
    batch_job *run = job;
    worker_result *self = &run->results[worker];
    progress->discards_on_cancel = true;
    bicomm_status status =
        run->batch->step(run->batch->job, index, &run->settings, progress, &self->reason);
    if (status == BICOMM_OK || status == BICOMM_ERR_CANCELLED) return;
    self->failure = status;
    self->failed_step = index;
    atomic_store(&run->loop.has_failed, true);
}

static bicomm_status find_earliest_failure(const worker_result *results, size_t count,
                                           bicomm_error *error)
{
    const worker_result *earliest = nullptr;
    for (const worker_result *next = results; next < results + count; next++)
        if (next->failure != BICOMM_OK && (!earliest || next->failed_step < earliest->failed_step))
            earliest = next;
    return earliest ? BCI_FAIL(error, earliest->failure, "%s", earliest->reason.message)
                    : BICOMM_OK;
}

bool bci_can_search_concurrently(const bci_problem *problem)
{
    return bci_has_thread_safe_allocator(problem->graph) &&
           bci_is_objective_thread_safe(&problem->bound);
}

bicomm_status bci_run_search_batch(const bci_search_batch *batch, const bicomm_optimizer *settings,
                                   bci_progress *progress, bicomm_error *error)
{
    const bicomm_context *context = &settings->context;
    const bicomm_algorithm_vtable *algorithm = &settings->algorithm.vtable;
    const bool is_concurrent = batch->thread_safe && (!algorithm->run || algorithm->is_thread_safe);
    size_t max_concurrent = is_concurrent ? (size_t)(MAX_CONCURRENT_SIZE / batch->graph_size) : 1;
    size_t worker_count =
        BCI_MAX(1, BCI_MIN(BCI_MIN(max_concurrent, batch->count), (size_t)context->threads));
    bci_thread_pool pool = bci_make_pool(context, (int64_t)worker_count);
    batch_job run = {.batch = batch,
                     .settings = *settings,
                     .loop = {.pool = &pool, .progress = progress, .to = 1},
                     .results = bci_allocate_zeroed(context, worker_count, sizeof(worker_result))};
    if (!run.results) return BCI_FAIL_MEMORY(error, "the searches");
    /* A host's parallel_for must not be nested. */
    bool is_hosted = worker_count > 1 && context->parallel_for;
    run.settings.context.threads = is_hosted ? 1 : context->threads / (int64_t)worker_count;
    bci_run_parallel_for(&run.loop, batch->count, run_step, &run);
    bci_stop_pool(&pool);
    bicomm_status status = find_earliest_failure(run.results, worker_count, error);
    bci_release(context, run.results);
    return status;
}

bicomm_status bci_finish_search_batch(bci_progress *progress, size_t finished, size_t count,
                                      bicomm_error *error)
{
    bicomm_status status = bci_finish_progress(progress, nullptr);
    if (status != BICOMM_OK)
        bci_set_error(error, "%s: the result is based on %zu of the %zu searches",
                      bicomm_status_name(status), finished, count);
    return status;
}
