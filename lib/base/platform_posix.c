#include "base/platform.h"

#include <sched.h>
#include <time.h>
#include <unistd.h>

#include "base/cpu_quota.h"

static void *run_thread(void *thread)
{
    const bci_thread *self = thread;
    self->run(self->argument);
    return nullptr;
}

/*
 * Linux often starts a thread on its creator's processor, and takes milliseconds to notice that
 * another is idle. Excluding the creator's processor from the affinity mask migrates the thread at
 * once; the original mask is then restored.
 */
static void migrate_from_current_cpu([[maybe_unused]] pthread_t thread)
{
#if defined(__linux__) && !defined(__ANDROID__)
    cpu_set_t allowed;
    int current_cpu = sched_getcpu();
    if (current_cpu < 0 || pthread_getaffinity_np(thread, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR((size_t)current_cpu, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        (void)pthread_setaffinity_np(thread, sizeof allowed, &allowed);
#endif
}

bool bci_thread_start(bci_thread *thread, void (*run)(void *), void *argument)
{
    *thread = (bci_thread){.run = run, .argument = argument};
    if (pthread_create(&thread->handle, nullptr, run_thread, thread) != 0) return false;
    migrate_from_current_cpu(thread->handle);
    return true;
}

void bci_thread_join(bci_thread *thread)
{
    pthread_join(thread->handle, nullptr);
}

void bci_thread_yield(void)
{
    sched_yield();
}

void bci_sleep_one_ms(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, nullptr);
}

bool bci_condition_init(bci_condition *gate)
{
    if (pthread_mutex_init(&gate->lock, nullptr) != 0) return false;
    if (pthread_cond_init(&gate->changed, nullptr) == 0) return true;
    pthread_mutex_destroy(&gate->lock);
    return false;
}

void bci_condition_destroy(bci_condition *gate)
{
    pthread_cond_destroy(&gate->changed);
    pthread_mutex_destroy(&gate->lock);
}

void bci_condition_lock(bci_condition *gate)
{
    pthread_mutex_lock(&gate->lock);
}

void bci_condition_unlock(bci_condition *gate)
{
    pthread_mutex_unlock(&gate->lock);
}

void bci_condition_wait(bci_condition *gate)
{
    pthread_cond_wait(&gate->changed, &gate->lock);
}

void bci_condition_broadcast(bci_condition *gate)
{
    pthread_cond_broadcast(&gate->changed);
}

static int64_t count_allowed_processors(void)
{
#ifdef CPU_COUNT
    /* Schedulers and containers often allow fewer processors than the machine has. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

int64_t bci_count_processors(void)
{
    int64_t count = count_allowed_processors();
    int64_t quota = bci_read_cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup");
    return quota < count ? quota : count;
}

double bci_read_clock(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

FILE *bci_open_file(const char *path)
{
    return fopen(path, "rbe"); /* e: not for child processes */
}
