/* Threads, processors, the clock and files: the interface to POSIX and to Windows. */
#ifndef BCI_BASE_PLATFORM_H
#define BCI_BASE_PLATFORM_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>

#ifndef _WIN32
#include <pthread.h>
#endif

/* Must not be moved or copied until it has been joined. */
typedef struct bci_thread {
    void (*run)(void *argument);
    void *argument;
#ifdef _WIN32
    void *handle;
#else
    pthread_t handle;
#endif
} bci_thread;

/* Returns false on failure. */
bool bci_thread_start(bci_thread *thread, void (*run)(void *), void *argument);
void bci_thread_join(bci_thread *thread);
void bci_thread_yield(void);
/* Sleeps for about a millisecond. */
void bci_sleep_one_ms(void);
/* Unique among the running threads, whoever started them. */
static inline const void *bci_get_thread_id(void)
{
    return &errno; /* which is thread-local */
}

/* A mutex with its condition variable. */
typedef struct bci_condition {
#ifdef _WIN32
    void *lock, *changed; /* an SRWLOCK and a CONDITION_VARIABLE, without all of <windows.h> */
#else
    pthread_mutex_t lock;
    pthread_cond_t changed;
#endif
} bci_condition;

/* Returns false on failure, and then there is nothing to destroy. */
bool bci_condition_init(bci_condition *gate);
void bci_condition_destroy(bci_condition *gate);
void bci_condition_lock(bci_condition *gate);
void bci_condition_unlock(bci_condition *gate);
/* Releases the mutex until a broadcast or a spurious wakeup. */
void bci_condition_wait(bci_condition *gate);
void bci_condition_broadcast(bci_condition *gate);

/* The processors that the affinity mask and any CPU quota allow; less than 1 if unknown. */
int64_t bci_count_processors(void);

/* A monotonic time in seconds. */
double bci_read_clock(void);

/* Like fopen() for reading bytes, but on Windows `path` is UTF-8, whatever the code page. */
FILE *bci_open_file(const char *path);

#endif
