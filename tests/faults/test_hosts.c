/* Every public operation inside a host: with its allocator, its loop, its threads and its forks. */
#include <stdlib.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "faults/fault_injector.h"
#include "faults/operations.h"

enum { THREADS = 3, MAX_OPERATIONS = 128 };

/* Of each operation on its threaded size, with `malloc` and one thread. */
static uint64_t expected[MAX_OPERATIONS];

typedef struct session {
    inputs in[SIZES];
} session;

static void session_open(session *self, bicomm_context context, bicomm_progress_fn progress)
{
    for (input_size size = 0; size < SIZES; size++)
        inputs_create(&self->in[size], size, context, progress);
}

static void session_close(session *self)
{
    for (input_size size = 0; size < SIZES; size++)
        inputs_release(&self->in[size]);
}

/* 0 after a failure. */
static uint64_t compute_digest(const session *self, size_t index)
{
    test_run run = run_operation(get_operation(index), &self->in[get_operation(index)->threaded]);
    finish_test_run(&run);
    return run.status == BICOMM_OK && !run.defect ? run.digest : 0;
}

static int compute_expected(void **)
{
    session plain;
    assert_true(count_operations() <= MAX_OPERATIONS);
    session_open(&plain, (bicomm_context){.size = sizeof(bicomm_context), .threads = 1}, nullptr);
    for (size_t i = 0; i < count_operations(); i++)
        assert_int_not_equal(expected[i] = compute_digest(&plain, i), 0);
    session_close(&plain);
    return 0;
}

static void assert_same_through_hooks(bicomm_context context)
{
    session hooked;
    session_open(&hooked, context, inject_cancellation);
    for (size_t i = 0; i < count_operations(); i++) {
        const char *name = get_operation(i)->name;
        arm_injector((fault){.request_index = -1});
        if (compute_digest(&hooked, i) != expected[i]) fail_msg("%s: the result differs", name);
#ifndef BCI_ENABLE_ASSERTIONS /* bci_is_state_valid() deliberately bypasses the hooks */
        if (injector.unhooked_allocations > 0) fail_msg("%s: memory came from elsewhere", name);
#endif
        if (injector.has_contract_violation)
            fail_msg("%s: a hook or the callback was misused", name);
        if (context.parallel_for && injector.requests[THREAD_START] > 0)
            fail_msg("%s: it started a thread", name);
    }
    session_close(&hooked);
    assert_int_equal(injector.live_blocks, 0);
}

static void all_memory_comes_from_the_hooks(void **)
{
    assert_same_through_hooks(make_injecting_context(THREADS));
    /* The injector detects allocations that bypass the hooks. */
    bicomm_graph_free(southern_women(nullptr));
    assert_true(injector.unhooked_allocations > 0);
}

/* A pool with one thread for each share, whose caller only waits. It cannot nest its loops. */
static struct {
    bci_condition condition;
    bicomm_task_fn task;
    void *job;
    size_t unclaimed, unfinished;
    long loops;
    bool closed;
} host_pool;

static void run_host_worker(void *)
{
    bci_condition_lock(&host_pool.condition);
    while (!host_pool.closed) {
        if (host_pool.unclaimed == 0) {
            bci_condition_wait(&host_pool.condition);
            continue;
        }
        size_t share = --host_pool.unclaimed;
        bci_condition_unlock(&host_pool.condition);
        host_pool.task(host_pool.job, share);
        bci_condition_lock(&host_pool.condition);
        if (--host_pool.unfinished == 0) bci_condition_broadcast(&host_pool.condition);
    }
    bci_condition_unlock(&host_pool.condition);
}

static void pool_for(void *user, size_t count, bicomm_task_fn task, void *job)
{
    if (user != &injector || count > THREADS || bci_get_thread_id() != injector.caller) {
        injector.has_contract_violation = true;
        for (size_t share = 0; share < count; share++)
            task(job, share);
        return;
    }
    bci_condition_lock(&host_pool.condition);
    host_pool.task = task;
    host_pool.job = job;
    host_pool.unclaimed = host_pool.unfinished = count;
    host_pool.loops++;
    bci_condition_broadcast(&host_pool.condition);
    while (host_pool.unfinished > 0)
        bci_condition_wait(&host_pool.condition);
    bci_condition_unlock(&host_pool.condition);
}

static void host_parallel_for_replaces_the_thread_pool(void **)
{
    bci_thread threads[THREADS];
    assert_true(bci_condition_init(&host_pool.condition));
    for (int i = 0; i < THREADS; i++)
        assert_true(start_untracked_thread(&threads[i], run_host_worker, nullptr));
    bicomm_context context = make_injecting_context(THREADS);
    context.parallel_for = pool_for;
    arm_injector((fault){.request_index = -1});
    assert_same_through_hooks(context);
    bci_condition_lock(&host_pool.condition);
    host_pool.closed = true;
    bci_condition_broadcast(&host_pool.condition);
    bci_condition_unlock(&host_pool.condition);
    for (int i = 0; i < THREADS; i++)
        join_untracked_thread(&threads[i]);
    bci_condition_destroy(&host_pool.condition);
    assert_true(host_pool.loops > (long)count_operations());
}

typedef struct client {
    const session *shared;
    size_t mismatch_count;
} client;

static void run_every_operation(void *argument)
{
    client *self = argument;
    for (size_t i = 0; i < count_operations(); i++)
        self->mismatch_count += compute_digest(self->shared, i) != expected[i];
}

static void calls_may_share_a_graph_and_an_optimizer(void **)
{
    session shared;
    session_open(&shared, make_injecting_context(2), nullptr);
    uint64_t before = inputs_digest(&shared.in[LARGE]);
    client clients[2] = {{.shared = &shared}, {.shared = &shared}};
    bci_thread other;
    assert_true(start_untracked_thread(&other, run_every_operation, &clients[1]));
    run_every_operation(&clients[0]);
    join_untracked_thread(&other);
    assert_int_equal(clients[0].mismatch_count + clients[1].mismatch_count, 0);
    assert_int_equal(inputs_digest(&shared.in[LARGE]), before);
    session_close(&shared);
    assert_int_equal(injector.live_blocks, 0);
}

#ifndef _WIN32

/* The result is sent through a pipe, since a leak checker may change the exit status. */
static bool can_child_search(const inputs *in, const bicomm_partition *right)
{
    int ends[2];
    bool agrees = false;
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        bicomm_partition *found = nullptr;
        alarm(100);
        arm_injector((fault){.request_index = -1});
        bicomm_detect(&found, nullptr, in->graph, nullptr, in->fast, nullptr);
        agrees = found && injector.requests[THREAD_START] > 0;
        for (int64_t row = 0; agrees && row < in->rows; row++)
            agrees = bicomm_partition_label(found, BICOMM_ROWS, row) ==
                     bicomm_partition_label(right, BICOMM_ROWS, row);
        _exit(write(ends[1], &agrees, 1) != 1);
    }
    close(ends[1]);
    bool answered = read(ends[0], &agrees, 1) == 1;
    close(ends[0]);
    return waitpid(child, nullptr, 0) == child && answered && agrees;
}

/* A search that waits in its callback, with its threads alive, until it is resumed. */
typedef struct blocked_search {
    const inputs *in;
    atomic_bool is_blocked, released;
    bicomm_partition *found;
} blocked_search;

static int32_t block_in_callback(void *user, double fraction)
{
    blocked_search *self = user;
    if (injector.live_threads > 0 || fraction == 1) self->is_blocked = true;
    while (self->is_blocked && !self->released)
        bci_sleep_one_ms();
    return 0;
}

static void search_and_block(void *argument)
{
    blocked_search *self = argument;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_optimizer_create(&optimizer, &self->in->context, nullptr);
    bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr);
    bicomm_optimizer_set_progress(optimizer, block_in_callback, self, nullptr);
    bicomm_detect(&self->found, nullptr, self->in->graph, nullptr, optimizer, nullptr);
    bicomm_optimizer_free(optimizer);
    self->is_blocked = true;
}

[[maybe_unused]] static void assert_forks_during_a_call(const inputs *in,
                                                        const bicomm_partition *right)
{
    blocked_search other = {.in = in};
    bci_thread thread;
    assert_true(start_untracked_thread(&thread, search_and_block, &other));
    while (!other.is_blocked)
        bci_sleep_one_ms();
    bool is_child_correct = injector.live_threads > 0 && can_child_search(in, right);
    other.released = true;
    join_untracked_thread(&thread);
    assert_true(is_child_correct);
    assert_non_null(other.found);
    assert_same_partition(other.found, right);
    bicomm_partition_free(other.found);
}

static void a_forked_child_can_use_threads(void **)
{
    inputs in;
    bicomm_partition *right = nullptr;
    inputs_create(&in, LARGE, make_injecting_context(THREADS), nullptr);
    assert_ok(bicomm_detect(&right, nullptr, in.graph, nullptr, in.fast, nullptr));
    assert_true(can_child_search(&in, right));
    /* ThreadSanitizer and qemu-user let no thread start after a fork that left others behind. */
#ifndef __SANITIZE_THREAD__
    bool emulated = getenv("QEMU_LD_PREFIX"); // NOLINT(concurrency-mt-unsafe): no other thread
    if (!emulated) assert_forks_during_a_call(&in, right);
#endif
    bicomm_partition_free(right);
    inputs_release(&in);
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_memory_comes_from_the_hooks),
        cmocka_unit_test(host_parallel_for_replaces_the_thread_pool),
        cmocka_unit_test(calls_may_share_a_graph_and_an_optimizer),
#ifndef _WIN32
        cmocka_unit_test(a_forked_child_can_use_threads),
#endif
    };
    return cmocka_run_group_tests(tests, compute_expected, nullptr);
}
