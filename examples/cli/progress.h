/* What the user sees on standard error while a command runs: short lines, and a progress bar. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "stop.h"

extern bool quiet;

/* Prints one line of the summary for people, unless --quiet was given. */
void print_info(const char *format, ...) PRINTF_LIKE;

/* The "s" of a plural. */
const char *get_plural_suffix(int64_t count);

/* Starts the clock of a step such as "reading". A terminal gets a bar if the step takes a while. */
void progress_begin(const char *step);
/* A bicomm_progress_fn for the current step. It needs no `user`. */
int32_t progress_update(void *user, double fraction);
/* Returns the step's seconds. */
double progress_end(void);

/* Safe in a signal handler. */
void progress_erase(void);

#endif
