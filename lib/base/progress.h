/* Progress reports, cancellation and the time limit of one public call. */
#ifndef BCI_BASE_PROGRESS_H
#define BCI_BASE_PROGRESS_H

#include <bicomm/context.h>

/* One thread uses a bci_progress and its subranges. parallel_for.h gives each task its own. */
typedef struct bci_progress {
    struct bci_progress *parent; /* nullptr unless this is a subrange */
    bicomm_progress_fn callback;
    void *user;
    double deadline; /* a value of bci_read_clock(), or 0 for none */
    double from, to; /* the interval of the parent's fractions that this covers */
    double reported; /* the highest fraction so far */
    uint64_t unpolled_work;
    bicomm_status stopped;   /* BICOMM_OK, BICOMM_CANCELLED or BICOMM_TIME_LIMIT */
    bool discards_on_cancel; /* whether the caller ignores the result after a cancellation */
} bci_progress;

/* `time_limit` is in seconds from now, or 0 for none. `callback` may be nullptr. */
bci_progress bci_start_progress(bicomm_progress_fn callback, void *user, double time_limit);

/*
 * Returns a child whose fractions 0 to 1 map to [from, to] of `parent`, which must outlive it. It
 * inherits `deadline` and `discards_on_cancel`, and the caller may tighten them. A cancellation or
 * the parent's deadline stops both; an earlier deadline of the child stops only the child.
 */
bci_progress bci_progress_subrange(bci_progress *parent, double from, double to);

static inline bool bci_is_cancelled(const bci_progress *progress)
{
    return progress->stopped == BICOMM_CANCELLED;
}

/* Reports that `fraction` of the range is done. Once it has returned true, it always does. */
bool bci_poll_should_stop(bci_progress *progress, double fraction);

/* For tight loops: counts `work` steps of a few nanoseconds, and polls every WORK_PER_POLL. */
static inline bool bci_poll_after_work(bci_progress *progress, uint64_t work, double fraction)
{
    constexpr uint64_t WORK_PER_POLL = 1 << 18;
    progress->unpolled_work += work;
    if (progress->unpolled_work < WORK_PER_POLL) return progress->stopped != BICOMM_OK;
    progress->unpolled_work = 0;
    return bci_poll_should_stop(progress, fraction);
}

/* Polls in a step that the time limit must not interrupt. False if `progress` is nullptr. */
bool bci_poll_cancelled(bci_progress *progress);

/* bci_poll_cancelled() as a status: BICOMM_OK, or BICOMM_ERR_CANCELLED with its message. */
bicomm_status bci_poll_status(bci_progress *progress, bicomm_error *error);

/* Returns BICOMM_ERR_CANCELLED, with its message. */
bicomm_status bci_fail_cancelled(bicomm_error *error);

/* If true, a step may fail with BICOMM_ERR_CANCELLED instead of completing its result. */
static inline bool bci_is_result_discarded(const bci_progress *progress)
{
    return progress->discards_on_cancel && bci_is_cancelled(progress);
}

/* Reports completion, and returns the final status of a call that did not fail, with its message.
 */
bicomm_status bci_finish_progress(bci_progress *progress, bicomm_error *error);

#endif
