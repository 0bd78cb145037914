/*
 * Every public operation, with each allocation, thread start and callback failing in turn. On the
 * inputs that start threads, the allocations and callbacks are only sampled, unless the argument is
 * "all". The runs on one thread are sampled too with "sampled", and sparsely with "threads".
 */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "faults/fault_injector.h"
#include "faults/operations.h"

enum { THREADS = 3 };

static long samples = 2, serial_samples = LONG_MAX;
static inputs all_inputs[SIZES];

/* What an operation does when nothing fails. */
typedef struct reference {
    const operation *job;
    const inputs *in;
    uint64_t digest;
    long requests[REQUEST_KINDS];
} reference;

static const char *check_run(const test_run *run, const reference *expected, fault injected_fault,
                             bool refused)
{
    if (run->defect) return run->defect;
    if (injector.has_contract_violation) return "a hook or the callback was misused";
    if (injector.live_threads != 0) return "a thread was not joined";
    if (refused && injected_fault.kind == CALLBACK_RUN) {
        bool cancelled = run->status == BICOMM_CANCELLED || run->status == BICOMM_ERR_CANCELLED;
        return cancelled && strstr(run->error.message, "cancelled") ? nullptr
                                                                    : "the cancel was lost";
    }
    if (refused && injected_fault.kind == ALLOCATION && run->status == BICOMM_ERR_MEMORY)
        return strstr(run->error.message, "memory") ? nullptr : "the message misses the cause";
    if (run->status != BICOMM_OK) return "it failed";
    if (expected->job->reports && injector.fraction != 1) return "the progress did not reach 1";
    return run->digest == expected->digest ? nullptr : "the result differs";
}

/* Returns whether the run reached the fault. */
static bool assert_survives(const reference *expected, fault injected_fault)
{
    long blocks = injector.live_blocks;
    arm_injector(injected_fault);
    test_run run = run_operation(expected->job, expected->in);
    bool refused = injector.requests[injected_fault.kind] > injected_fault.request_index;
    disarm_injector();
    finish_test_run(&run);
    const char *defect = injector.live_blocks != blocks
                             ? "it leaked"
                             : check_run(&run, expected, injected_fault, refused);
    if (defect)
        fail_msg("%s, size %d, with request %ld refused%s: %s (status %d, \"%s\")",
                 expected->job->name, expected->in->size, injected_fault.request_index,
                 injected_fault.is_persistent ? " for good" : "", defect, run.status,
                 run.error.message);
    return refused;
}

/* Fails about max_samples of the requests, evenly spread. Returns how many there were. */
static long fail_each_request(const operation *job, input_size size, request_kind kind,
                              long max_samples)
{
    reference expected = {.job = job, .in = &all_inputs[size]};
    uint64_t inputs_before = inputs_digest(expected.in);
    arm_injector((fault){.request_index = -1});
    test_run run = run_operation(job, expected.in);
    long requests = injector.requests[kind];
    finish_test_run(&run);
    assert_ok(run.status);
    expected.digest = run.digest;
    /* With threads the number of requests can vary, so it goes on until a run meets no fault. */
    long stride = 1 + requests / max_samples;
    for (long request_index = stride / 2;
         requests > 0 && assert_survives(&expected, (fault){kind, request_index, false});
         request_index += stride)
        if (kind != CALLBACK_RUN) assert_survives(&expected, (fault){kind, request_index, true});
    if (inputs_digest(expected.in) != inputs_before) fail_msg("%s changed its inputs", job->name);
    return requests;
}

static void survives_allocation_failures(void **)
{
    for (size_t index = 0; index < count_operations(); index++) {
        const operation *job = get_operation(index);
        assert_true(fail_each_request(job, TINY, ALLOCATION, serial_samples) > 0);
        if (job->threaded != TINY) fail_each_request(job, job->threaded, ALLOCATION, samples);
    }
}

static void survives_thread_start_failures(void **)
{
    for (size_t index = 0; index < count_operations(); index++) {
        const operation *job = get_operation(index);
        if (job->threaded != TINY &&
            fail_each_request(job, job->threaded, THREAD_START, LONG_MAX) == 0)
            fail_msg("%s started no thread", job->name);
    }
}

static void survives_cancellation(void **)
{
    for (size_t index = 0; index < count_operations(); index++) {
        const operation *job = get_operation(index);
        assert_int_equal(fail_each_request(job, TINY, CALLBACK_RUN, serial_samples) > 0,
                         job->reports);
        if (job->threaded != TINY && job->reports)
            fail_each_request(job, job->threaded, CALLBACK_RUN, samples);
    }
}

static int set_up(void **)
{
    for (input_size size = 0; size < SIZES; size++)
        inputs_create(&all_inputs[size], size, make_injecting_context(size == TINY ? 1 : THREADS),
                      inject_cancellation);
    return 0;
}

static int tear_down(void **)
{
    for (input_size size = 0; size < SIZES; size++)
        inputs_release(&all_inputs[size]);
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "all") == 0) samples = LONG_MAX;
    if (argc > 1 && strcmp(argv[1], "sampled") == 0) serial_samples = 100;
    if (argc > 1 && strcmp(argv[1], "threads") == 0) serial_samples = samples;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_allocation_failures),
        cmocka_unit_test(survives_thread_start_failures),
        cmocka_unit_test(survives_cancellation),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
