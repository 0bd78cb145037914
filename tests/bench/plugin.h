/* Q_b and Q_bg as a user would plug them in, to be timed against the built-ins. */
#ifndef BENCH_PLUGIN_H
#define BENCH_PLUGIN_H

#include <bicomm/objective.h>

typedef enum plugin_entries {
    PLUGIN_TERM, /* the term alone, which only the calling thread may call */
    PLUGIN_SAFE, /* also the promise that it is thread-safe */
    PLUGIN_FULL  /* every optional entry that buys speed */
} plugin_entries;

/* Q_b if chi is 0. */
bicomm_status plugin_create(bicomm_objective **out, plugin_entries entries, double chi,
                            bicomm_error *error);

#endif
