/* What every command has: threads, the clock behind run_seconds, and the general options. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include <bicomm/bicomm.h>

#include "options.h"

/* Every command gets these without listing them. */
extern const option_group general_options;

/* The context for every library call. It carries --threads. */
const bicomm_context *get_context(void);

/*
 * Put these around all computation, and around no reading or writing: their times add up to
 * run_seconds. `step` labels the progress bar. end_computation() checks the status as
 * check_status() does, and records a time limit for the summary.
 */
void begin_computation(const char *step);
void end_computation(bicomm_status status);

/* Completes the summary and commits the outputs. */
void finish_run(void);

#endif
