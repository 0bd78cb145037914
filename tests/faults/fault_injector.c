#include "faults/fault_injector.h"

#include <stdlib.h>

fault_injector injector = {.fault.request_index = -1};

/* The linker's --wrap sends calls of f to __wrap_f, and calls of __real_f to f. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)
bool __real_bci_thread_start(bci_thread *thread, void (*run)(void *), void *argument);
bool __wrap_bci_thread_start(bci_thread *thread, void (*run)(void *), void *argument);
void __real_bci_thread_join(bci_thread *thread);
void __wrap_bci_thread_join(bci_thread *thread);
void *__real_malloc(size_t bytes);
void *__wrap_malloc(size_t bytes);
void *__real_realloc(void *block, size_t bytes);
void *__wrap_realloc(void *block, size_t bytes);

static bool should_fail(request_kind kind)
{
    long request = atomic_fetch_add(&injector.requests[kind], 1);
    const fault *injected_fault = &injector.fault;
    return injected_fault->kind == kind && injected_fault->request_index >= 0 &&
           (request == injected_fault->request_index ||
            (injected_fault->is_persistent && request > injected_fault->request_index));
}

bool __wrap_bci_thread_start(bci_thread *thread, void (*run)(void *), void *argument)
{
    bool started = !should_fail(THREAD_START) && start_untracked_thread(thread, run, argument);
    atomic_fetch_add(&injector.live_threads, started);
    return started;
}

void __wrap_bci_thread_join(bci_thread *thread)
{
    atomic_fetch_sub(&injector.live_threads, 1);
    join_untracked_thread(thread);
}

void *__wrap_malloc(size_t bytes)
{
    atomic_fetch_add(&injector.unhooked_allocations, 1);
    return __real_malloc(bytes);
}

void *__wrap_realloc(void *block, size_t bytes)
{
    atomic_fetch_add(&injector.unhooked_allocations, 1);
    return __real_realloc(block, bytes);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)

bool start_untracked_thread(bci_thread *thread, void (*run)(void *), void *argument)
{
    return __real_bci_thread_start(thread, run, argument);
}

void join_untracked_thread(bci_thread *thread)
{
    __real_bci_thread_join(thread);
}

static void expect(bool promise_kept)
{
    if (!promise_kept) atomic_store(&injector.has_contract_violation, true);
}

/* Blocks start past a margin, so that one handed to free() or realloc() would be noticed. */
enum { HEADER_BYTES = 16 };

static void *reallocate(void *user, void *block, size_t bytes)
{
    expect(user == &injector && bytes > 0);
    if (should_fail(ALLOCATION)) return nullptr;
    char *moved =
        __real_realloc(block ? (char *)block - HEADER_BYTES : nullptr, bytes + HEADER_BYTES);
    atomic_fetch_add(&injector.live_blocks, moved && !block);
    return moved ? moved + HEADER_BYTES : nullptr;
}

static void release(void *user, void *block)
{
    expect(user == &injector && block);
    atomic_fetch_sub(&injector.live_blocks, 1);
    free((char *)block - HEADER_BYTES);
}

bicomm_context make_injecting_context(int64_t threads)
{
    return (bicomm_context){.size = sizeof(bicomm_context),
                            .user = &injector,
                            .reallocate = reallocate,
                            .release = release,
                            .threads = threads};
}

int32_t inject_cancellation(void *, double fraction)
{
    bool was_cancelled = injector.fault.kind == CALLBACK_RUN && injector.fault.request_index >= 0 &&
                         injector.requests[CALLBACK_RUN] > injector.fault.request_index;
    expect(bci_get_thread_id() == injector.caller && !was_cancelled);
    expect(fraction >= injector.fraction && fraction <= 1);
    injector.fraction = fraction;
    return should_fail(CALLBACK_RUN);
}

void arm_injector(fault injected_fault)
{
    for (int kind = 0; kind < REQUEST_KINDS; kind++)
        injector.requests[kind] = 0;
    injector.unhooked_allocations = 0;
    injector.has_contract_violation = false;
    injector.fraction = 0;
    injector.caller = bci_get_thread_id();
    injector.fault = injected_fault;
}

void disarm_injector(void)
{
    injector.fault.request_index = -1;
}
