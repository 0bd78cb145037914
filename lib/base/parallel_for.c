#include "base/parallel_for.h"

#include "base/compiler.h"
#include "base/platform.h"

constexpr double SECONDS_BETWEEN_REPORTS = 0.004;
constexpr double MIN_WORK_PER_THREAD = 1e6;

typedef struct loop_state {
    bci_parallel_for *loop;
    bci_cancellable_task *task;
    void *job;
    size_t items, batch_end;
    double deadline;
    const void *caller;
    double next_report; /* the caller's own */
    atomic_size_t next_item;
    atomic_uint busy_lanes;
    atomic_bool stopping;
    /* The caller can report only from a lane. Until it has one, no other thread takes a second. */
    atomic_bool is_lane_reserved;
} loop_state;

/* Runs on the calling thread: polls loop->progress, and publishes a stop to the workers. */
static void report_progress(loop_state *self, double part_of_item)
{
    const bci_parallel_for *loop = self->loop;
    size_t next_item = atomic_load(&self->next_item);
    size_t started = BCI_MIN(next_item, self->batch_end);
    double done = (double)started - atomic_load(&self->busy_lanes) + part_of_item;
    double share = BCI_MAX(done, 0) / (double)self->items;
    if (bci_poll_should_stop(loop->progress, loop->from + share * (loop->to - loop->from)))
        atomic_store(&self->stopping, true);
    self->next_report = bci_read_clock() + SECONDS_BETWEEN_REPORTS;
}

static void report_if_due(loop_state *self)
{
    if (bci_read_clock() >= self->next_report) report_progress(self, 0);
}

static bool is_caller(const loop_state *self)
{
    return bci_get_thread_id() == self->caller;
}

static int32_t forward_progress(void *user, double fraction)
{
    loop_state *self = user;
    if (is_caller(self)) report_progress(self, fraction);
    return atomic_load(&self->stopping);
}

static bool should_continue(loop_state *self)
{
    return !atomic_load(&self->stopping) && !atomic_load(&self->loop->has_failed);
}

/* Most waits are far shorter than a sleep, so this yields until the first report is due. */
static void report_until_others_finish(loop_state *self)
{
    double yield_deadline = bci_read_clock() + SECONDS_BETWEEN_REPORTS;
    while (atomic_load(&self->busy_lanes) > 0 && !atomic_load(&self->stopping)) {
        if (bci_read_clock() < yield_deadline)
            bci_thread_yield();
        else
            bci_sleep_one_ms();
        report_if_due(self);
    }
}

static void run_lane(void *job, size_t, unsigned worker)
{
    loop_state *self = job;
    bool reports = is_caller(self) && (self->deadline > 0 || self->loop->progress->callback);
    if (is_caller(self)) atomic_store(&self->is_lane_reserved, false);
    atomic_fetch_add(&self->busy_lanes, 1);
    for (size_t item = 0; should_continue(self) &&
                          (item = atomic_fetch_add(&self->next_item, 1)) < self->batch_end;) {
        bci_progress task_progress = {
            .callback = forward_progress, .user = self, .deadline = self->deadline, .to = 1};
        self->task(self->job, item, worker, &task_progress);
        if (task_progress.stopped != BICOMM_OK) atomic_store(&self->stopping, true);
        if (reports) report_if_due(self);
    }
    atomic_fetch_sub(&self->busy_lanes, 1);
    if (reports) report_until_others_finish(self);
    while (atomic_load(&self->is_lane_reserved))
        bci_thread_yield();
}

bool bci_run_parallel_for(bci_parallel_for *loop, size_t items, bci_cancellable_task *task,
                          void *job)
{
    loop_state self = {.loop = loop,
                       .task = task,
                       .job = job,
                       .items = items,
                       .deadline = loop->progress->deadline,
                       .caller = bci_get_thread_id()};
    /* A host's loop may leave the calling thread idle, so it reports between batches. */
    size_t lanes = loop->pool->size;
    bool uses_host_pool = loop->pool->context->parallel_for;
    size_t batch = uses_host_pool ? lanes : items;
    for (size_t first = 0; first < items; first = self.batch_end) {
        report_progress(&self, 0);
        if (!should_continue(&self)) break;
        batch = BCI_MIN(batch, items - first);
        self.batch_end = first + batch;
        atomic_store(&self.next_item, first);
        double report_time = self.next_report;
        bool reserves_lane = !uses_host_pool && batch > 1 && loop->progress->callback;
        atomic_store(&self.is_lane_reserved, reserves_lane);
        bci_run_tasks(loop->pool, reserves_lane ? lanes : BCI_MIN(lanes, batch), run_lane, &self);
        batch = bci_read_clock() < report_time ? 2 * batch : BCI_MAX(batch / 2, lanes);
    }
    /* A task may have been the first to reach the deadline. */
    if (atomic_load(&self.stopping)) report_progress(&self, 0);
    return should_continue(&self);
}

void bci_prefault_pages(void *block, size_t bytes, bci_thread_pool *pool, bci_progress *progress)
{
    enum { STEP = 8 << 20 };
    for (size_t offset = 0; block && offset + STEP <= bytes && !bci_poll_cancelled(progress);
         offset += STEP)
        bci_parallel_clear(pool, (char *)block + offset, STEP);
}

bci_thread_pool bci_make_pool_for_work(const bicomm_context *context, double work)
{
    return bci_make_pool(
        context, (int64_t)BCI_MIN((double)context->threads, 1 + work / MIN_WORK_PER_THREAD));
}
