/*
 * Termination. A failure or a signal removes unfinished outputs and ends the process, so a
 * subcommand has no error paths.
 */
#ifndef CLI_STOP_H
#define CLI_STOP_H

#include <bicomm/bicomm.h>

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

/* The error record for every library call, as in check_status(bicomm_score(..., &last_error)). */
extern bicomm_error last_error;

/* The command whose help fail_usage() refers to; nullptr until one is chosen. */
extern const char *command_name;

/* Bad input or a failure: exit status 1. */
[[noreturn]] void fail(const char *format, ...) PRINTF_LIKE;
/* Bad usage: exit status 2. */
[[noreturn]] void fail_usage(const char *format, ...) PRINTF_LIKE;

/* Fails with the message in `last_error` if the status is negative. */
void check_status(bicomm_status status);
/* The same for a call whose arguments are options, where a refused argument is bad usage. */
void check_usage(bicomm_status status);

/* A zeroed array to release with free(). Never nullptr. */
void *allocate(int64_t count, size_t size);

void install_signal_handlers(void);
/* Blocks or unblocks the handled signals, around steps that must be atomic. */
void block_signals(bool is_blocked);

#endif
