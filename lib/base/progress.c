#include "base/progress.h"

#include "base/error.h"
#include "base/platform.h"

bci_progress bci_start_progress(bicomm_progress_fn callback, void *user, double time_limit)
{
    return (bci_progress){.callback = callback,
                          .user = user,
                          .deadline = time_limit > 0 ? bci_read_clock() + time_limit : 0,
                          .to = 1};
}

bci_progress bci_progress_subrange(bci_progress *parent, double from, double to)
{
    return (bci_progress){.parent = parent,
                          .callback = parent->callback,
                          .deadline = parent->deadline,
                          .from = from,
                          .to = to,
                          .stopped = parent->stopped,
                          .discards_on_cancel = parent->discards_on_cancel};
}

static bicomm_status report_fraction(bci_progress *progress, double fraction)
{
    if (progress->parent) {
        bci_poll_should_stop(progress->parent, fraction);
        return progress->parent->stopped;
    }
    bool is_cancelled = progress->callback && progress->callback(progress->user, fraction) != 0;
    return is_cancelled ? BICOMM_CANCELLED : BICOMM_OK;
}

/* Only the parent tests an inherited deadline, so that no subrange stops without its parent. */
static bool has_passed_own_deadline(const bci_progress *progress)
{
    const bool is_inherited = progress->parent && progress->parent->deadline == progress->deadline;
    return progress->deadline > 0 && !is_inherited && bci_read_clock() >= progress->deadline;
}

bool bci_poll_should_stop(bci_progress *progress, double fraction)
{
    if (progress->stopped != BICOMM_OK) return true;
    double overall = progress->from + BCI_MIN(fraction, 1) * (progress->to - progress->from);
    progress->reported = BCI_MAX(progress->reported, BCI_MIN(overall, 1));
    progress->stopped = report_fraction(progress, progress->reported);
    if (progress->stopped == BICOMM_OK && has_passed_own_deadline(progress))
        progress->stopped = BICOMM_TIME_LIMIT;
    return progress->stopped != BICOMM_OK;
}

bool bci_poll_cancelled(bci_progress *progress)
{
    return progress && bci_poll_should_stop(progress, 0) && bci_is_cancelled(progress);
}

bicomm_status bci_fail_cancelled(bicomm_error *error)
{
    return BCI_FAIL(error, BICOMM_ERR_CANCELLED, "cancelled: there is no result");
}

bicomm_status bci_poll_status(bci_progress *progress, bicomm_error *error)
{
    return bci_poll_cancelled(progress) ? bci_fail_cancelled(error) : BICOMM_OK;
}

bicomm_status bci_finish_progress(bci_progress *progress, bicomm_error *error)
{
    if (progress->stopped == BICOMM_OK) progress->stopped = report_fraction(progress, 1);
    if (bci_is_result_discarded(progress)) return bci_poll_status(progress, error);
    if (progress->stopped != BICOMM_OK)
        bci_set_error(error, "%s: the result is the best found so far",
                      bicomm_status_name(progress->stopped));
    return progress->stopped;
}
