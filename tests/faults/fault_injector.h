/* A host that counts what the library requests, and fails a chosen request. */
#ifndef TESTS_FAULT_INJECTOR_H
#define TESTS_FAULT_INJECTOR_H

#include <stdatomic.h>

#include "base/platform.h"
#include "support/support.h"

typedef enum { ALLOCATION, THREAD_START, CALLBACK_RUN, REQUEST_KINDS } request_kind;

/* A failing callback cancels. */
typedef struct fault {
    request_kind kind;
    long request_index; /* the request that fails, from 0; negative for none */
    bool is_persistent;
} fault;

/* There is only one, since the linker's wrappers have no other way to find it. */
typedef struct fault_injector {
    fault fault;
    atomic_long requests[REQUEST_KINDS];
    atomic_long live_blocks, live_threads;
    atomic_long unhooked_allocations; /* that bypassed the context's hooks */
    const void *caller;
    double fraction;
    atomic_bool has_contract_violation; /* of a hook or of the callback */
} fault_injector;

extern fault_injector injector;

/* Clears the counts of requests, and makes this the calling thread. */
void arm_injector(fault injected_fault);
void disarm_injector(void);

bicomm_context make_injecting_context(int64_t threads);
int32_t inject_cancellation(void *user, double fraction);

/* Starts a thread of the test's own, which the injector neither counts nor fails. */
bool start_untracked_thread(bci_thread *thread, void (*run)(void *), void *argument);
void join_untracked_thread(bci_thread *thread);

#endif
