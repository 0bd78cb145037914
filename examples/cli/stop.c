#include "stop.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "output.h"
#include "progress.h"

enum { STATUS_FAILURE = 1, STATUS_USAGE = 2 };

bicomm_error last_error;
const char *command_name;

static sigset_t handled_signals;

/* Safe in a signal handler. */
static void remove_partial_output(void)
{
    progress_erase();
    discard_outputs();
}

static void print_error(const char *format, va_list arguments)
{
    remove_partial_output();
    fputs("bicomm: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    _Exit(STATUS_FAILURE);
}

void fail_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    if (command_name)
        fprintf(stderr, "Try 'bicomm %s --help'.\n", command_name);
    else
        fputs("Try 'bicomm --help'.\n", stderr);
    _Exit(STATUS_USAGE);
}

void check_status(bicomm_status status)
{
    if (status < 0) fail("%s", last_error.message);
}

void check_usage(bicomm_status status)
{
    if (status == BICOMM_ERR_ARGUMENT) fail_usage("%s", last_error.message);
    check_status(status);
}

void *allocate(int64_t count, size_t size)
{
    void *block = calloc(count > 0 ? (size_t)count : 1, size);
    if (!block) fail("out of memory");
    return block;
}

/* Terminating by the signal, not by exit(), also stops a shell loop around the command. */
static void handle_signal(int number)
{
    remove_partial_output();
    signal(number, SIG_DFL);
    raise(number);
}

void install_signal_handlers(void)
{
    static const int signal_numbers[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
    const struct sigaction stop = {.sa_handler = handle_signal};
    sigemptyset(&handled_signals);
    for (size_t i = 0; i < sizeof signal_numbers / sizeof *signal_numbers; i++) {
        struct sigaction inherited;
        sigaction(signal_numbers[i], nullptr, &inherited);
        if (inherited.sa_handler == SIG_IGN) continue; /* as under nohup */
        sigaction(signal_numbers[i], &stop, nullptr);
        sigaddset(&handled_signals, signal_numbers[i]);
    }
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size becomes an ordinary write error */
}

void block_signals(bool is_blocked)
{
    pthread_sigmask(is_blocked ? SIG_BLOCK : SIG_UNBLOCK, &handled_signals, nullptr);
}
