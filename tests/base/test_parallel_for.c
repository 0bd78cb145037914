/* The cancellable parallel loop. */
#include "base/parallel_for.h"
#include "base/platform.h"
#include "support/support.h"

constexpr int ITEMS = 5000;
constexpr int TIMEOUT_SECONDS = 60; /* after which a task stops waiting */

typedef struct job {
    bci_parallel_for loop;
    atomic_int runs[ITEMS];
    size_t failing_item;
    atomic_bool other_is_busy, caller_is_idle, other_was_stopped;
} job;

static void count_run(void *argument, size_t item, unsigned, bci_progress *)
{
    job *self = argument;
    self->runs[item]++;
    if (item == self->failing_item) self->loop.has_failed = true;
}

static void backwards(void *, size_t count, bicomm_task_fn task, void *shared)
{
    while (count-- > 0)
        task(shared, count);
}

static void items_run_once_each_and_start_in_order(void **)
{
    for (int variant = 0; variant < 4; variant++) {
        const bicomm_context context = {.parallel_for = variant % 2 ? backwards : nullptr};
        bci_thread_pool pool = bci_make_pool(&context, 3);
        bci_progress progress = bci_start_progress(nullptr, nullptr, 0);
        job self = {.loop = {.pool = &pool, .progress = &progress},
                    .failing_item = variant < 2 ? ITEMS : 100};
        assert_int_equal(bci_run_parallel_for(&self.loop, ITEMS, count_run, &self), variant < 2);
        bci_stop_pool(&pool);
        size_t ran = 0;
        while (ran < ITEMS && self.runs[ran] == 1)
            ran++;
        assert_true(ran == ITEMS || ran > self.failing_item);
        if (variant == 3) assert_int_equal(ran, 101);
        for (size_t item = ran; item < ITEMS; item++)
            assert_int_equal(self.runs[item], 0);
    }
}

static int32_t cancel_once_idle(void *user, double)
{
    static int calls_while_idle;
    const job *self = user;
    return self->caller_is_idle && ++calls_while_idle > 2;
}

/* The calling thread's item ends as soon as the other's has begun, and that one goes on. */
static void run_longer_than_caller(void *argument, size_t, unsigned worker, bci_progress *progress)
{
    job *self = argument;
    double end = bci_read_clock() + TIMEOUT_SECONDS;
    if (worker == 0) {
        while (!self->other_is_busy && bci_read_clock() < end)
            bci_sleep_one_ms();
        self->caller_is_idle = true;
        return;
    }
    self->other_is_busy = true;
    while (!bci_poll_should_stop(progress, 0) && bci_read_clock() < end)
        bci_sleep_one_ms();
    self->other_was_stopped = progress->stopped == BICOMM_CANCELLED;
}

static void idle_caller_forwards_cancellation(void **)
{
    const bicomm_context context = {0};
    bci_thread_pool pool = bci_make_pool(&context, 2);
    job self = {.loop.pool = &pool};
    bci_progress progress = bci_start_progress(cancel_once_idle, &self, 0);
    self.loop.progress = &progress;
    assert_false(bci_run_parallel_for(&self.loop, 2, run_longer_than_caller, &self));
    bci_stop_pool(&pool);
    assert_true(self.other_was_stopped);
    assert_int_equal(progress.stopped, BICOMM_CANCELLED);
}

static void wait_for_the_deadline(void *argument, size_t item, unsigned worker,
                                  bci_progress *progress)
{
    count_run(argument, item, worker, progress);
    for (double end = bci_read_clock() + TIMEOUT_SECONDS;
         !bci_poll_should_stop(progress, 0) && bci_read_clock() < end;)
        bci_sleep_one_ms();
}

static void the_time_limit_reaches_every_task(void **)
{
    const bicomm_context context = {0};
    bci_thread_pool pool = bci_make_pool(&context, 2);
    bci_progress progress = bci_start_progress(nullptr, nullptr, 0.02);
    job self = {.loop = {.pool = &pool, .progress = &progress}, .failing_item = ITEMS};
    assert_false(bci_run_parallel_for(&self.loop, 3, wait_for_the_deadline, &self));
    bci_stop_pool(&pool);
    assert_int_equal(progress.stopped, BICOMM_TIME_LIMIT);
    assert_int_equal(self.runs[2], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_run_once_each_and_start_in_order),
        cmocka_unit_test(idle_caller_forwards_cancellation),
        cmocka_unit_test(the_time_limit_reaches_every_task),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
