/**
 * @file
 * Where the library gets its memory and its threads.
 */
#ifndef BICOMM_CONTEXT_H
#define BICOMM_CONTEXT_H

#include <bicomm/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most threads that one call may be given. */
enum { BICOMM_MAX_THREADS = 1024 /**< Larger requests are an error. */ };

/**
 * One share of a parallel loop.
 * @param job   The pointer that the library gave to bicomm_context::parallel_for.
 * @param index Which share to run.
 */
typedef void (*bicomm_task_fn)(void *job, size_t index);

/**
 * The allocator and the parallel loop. Wherever a context is taken, NULL means `malloc` and one
 * thread. Handles keep a copy, so only `user` has to outlive them.
 *
 * Results never depend on the number of threads. The library's own threads are joined before
 * each call returns, and it carries on with fewer if the system refuses one.
 */
typedef struct bicomm_context {
    size_t size; /**< `sizeof(bicomm_context)`. */
    void *user;  /**< Passed to every hook. */
    /**
     * Like `realloc`, which allocates when `block` is NULL; `bytes` is never 0. Give both memory
     * hooks or neither. With more than one thread they must be thread-safe.
     */
    void *(*reallocate)(void *user, void *block, size_t bytes);
    /** Like `free`; `block` is never NULL. */
    void (*release)(void *user, void *block);
    /**
     * Replaces the library's threads. Call `task(job, i)` once for each i below `count`, in any
     * order and on any threads, and return when all have finished. `count` is at most `threads`.
     */
    void (*parallel_for)(void *user, size_t count, bicomm_task_fn task, void *job);
    int64_t threads; /**< How many threads a call may use; 0 means 1. */
} bicomm_context;

/**
 * Count the processors that this process may use: those of its affinity mask, limited on Linux by
 * the CPU quota of its control group.
 * @return A value from 1 to ::BICOMM_MAX_THREADS.
 */
BICOMM_API int64_t bicomm_available_threads(void);

/**
 * Reports progress, and can cancel. It runs on the calling thread only, and must return normally:
 * no `longjmp` and no exceptions.
 * @param user     The pointer that was given with the callback.
 * @param fraction An estimate of the work done. It rises from 0 to 1 and never falls.
 * @return Zero to go on. Anything else stops the call: with ::BICOMM_CANCELLED if it has a partial
 *         result to give, and otherwise with ::BICOMM_ERR_CANCELLED.
 */
typedef int32_t (*bicomm_progress_fn)(void *user, double fraction);

/**
 * A ::bicomm_progress_fn that cancels once a flag is set. It suits a signal handler, another
 * thread, or a language in which a callback is slow.
 * @param flag     An `int32_t *`, read atomically; NULL never cancels.
 * @param fraction Not used.
 * @return Non-zero if the flag is.
 */
BICOMM_API int32_t bicomm_cancel_if_set(void *flag, double fraction);

/**
 * A ::bicomm_progress_fn that cancels as bicomm_cancel_if_set() does, and also stores the progress,
 * so that another thread can display it.
 * @param state    An array of two `int32_t`, accessed atomically: the cancellation flag, and then
 *                 `fraction` in millionths. NULL never cancels.
 * @param fraction The value to store.
 * @return Non-zero if the flag is.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_record_progress(void *state, double fraction);

#ifdef __cplusplus
}
#endif
#endif
