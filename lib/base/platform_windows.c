#include "base/platform.h"

#include <errno.h>
#include <process.h>
#include <windows.h>

static unsigned __stdcall run_thread(void *thread)
{
    const bci_thread *self = thread;
    self->run(self->argument);
    return 0;
}

bool bci_thread_start(bci_thread *thread, void (*run)(void *), void *argument)
{
    *thread = (bci_thread){.run = run, .argument = argument};
    thread->handle = (HANDLE)_beginthreadex(nullptr, 0, run_thread, thread, 0, nullptr);
    return thread->handle != nullptr;
}

void bci_thread_join(bci_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void bci_thread_yield(void)
{
    SwitchToThread();
}

void bci_sleep_one_ms(void)
{
    Sleep(1);
}

bool bci_condition_init(bci_condition *gate)
{
    InitializeSRWLock((SRWLOCK *)&gate->lock);
    InitializeConditionVariable((CONDITION_VARIABLE *)&gate->changed);
    return true;
}

void bci_condition_destroy(bci_condition *)
{
}

void bci_condition_lock(bci_condition *gate)
{
    AcquireSRWLockExclusive((SRWLOCK *)&gate->lock);
}

void bci_condition_unlock(bci_condition *gate)
{
    ReleaseSRWLockExclusive((SRWLOCK *)&gate->lock);
}

void bci_condition_wait(bci_condition *gate)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)&gate->changed, (SRWLOCK *)&gate->lock,
                              INFINITE, 0);
}

void bci_condition_broadcast(bci_condition *gate)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)&gate->changed);
}

int64_t bci_count_processors(void)
{
    DWORD_PTR allowed = 0, present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    int64_t count = 0;
    for (; allowed; allowed &= allowed - 1)
        count++;
    /* The mask is empty for a process that spans several groups of 64 processors. */
    return count > 0 ? count : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

double bci_read_clock(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

FILE *bci_open_file(const char *path)
{
    enum { MAX_PATH_LENGTH = 32768 };
    wchar_t wide[MAX_PATH_LENGTH];
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, MAX_PATH_LENGTH))
        return _wfopen(wide, L"rbN"); /* N: not for child processes */
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return nullptr;
}
