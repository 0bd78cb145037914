/* Consecutive searches that share a time limit, so that one overrun does not starve the next. */
#ifndef BCI_BASE_STAGES_H
#define BCI_BASE_STAGES_H

#include "base/progress.h"

typedef struct bci_stages {
    bci_progress progress; /* of the whole call; it has no deadline */
    bci_progress current;  /* the subrange of the latest stage */
    double start_time, time_limit;
    bool has_timed_out; /* in a stage before `current` */
} bci_stages;

/* `time_limit` is in seconds, or 0 for none. A cancelled call has no result. */
bci_stages bci_start_stages(bicomm_progress_fn callback, void *user, double time_limit);

/* Returns the progress of the next stage, which ends at `end_fraction` of the whole call. */
bci_progress *bci_begin_stage(bci_stages *stages, double end_fraction);

/* As bci_finish_progress(), but BICOMM_TIME_LIMIT if any stage reached its deadline. */
bicomm_status bci_finish_stages(bci_stages *stages, bicomm_error *error);

#endif
