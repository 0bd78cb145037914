#include "base/stages.h"

#include "base/compiler.h"
#include "base/platform.h"

bci_stages bci_start_stages(bicomm_progress_fn callback, void *user, double time_limit)
{
    bci_stages stages = {.progress = bci_start_progress(callback, user, 0),
                         .start_time = bci_read_clock(),
                         .time_limit = time_limit};
    stages.progress.discards_on_cancel = true;
    return stages;
}

bci_progress *bci_begin_stage(bci_stages *stages, double end_fraction)
{
    double start_fraction = stages->current.to;
    stages->has_timed_out |= stages->current.stopped == BICOMM_TIME_LIMIT;
    stages->current = bci_progress_subrange(&stages->progress, start_fraction, end_fraction);
    if (stages->time_limit > 0) {
        /* However late it starts, a stage gets half of its share of time_limit. */
        double min_deadline =
            bci_read_clock() + stages->time_limit * (end_fraction - start_fraction) / 2;
        stages->current.deadline =
            BCI_MAX(stages->start_time + stages->time_limit * end_fraction, min_deadline);
    }
    return &stages->current;
}

bicomm_status bci_finish_stages(bci_stages *stages, bicomm_error *error)
{
    bool has_timed_out = stages->has_timed_out || stages->current.stopped == BICOMM_TIME_LIMIT;
    if (has_timed_out && stages->progress.stopped == BICOMM_OK)
        stages->progress.stopped = BICOMM_TIME_LIMIT;
    return bci_finish_progress(&stages->progress, error);
}
