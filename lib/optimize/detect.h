/* bicomm_detect() for callers inside the library, which own the problem and the progress. */
#ifndef BCI_OPTIMIZE_DETECT_H
#define BCI_OPTIMIZE_DETECT_H

#include "base/progress.h"
#include "optimize/optimizer.h"
#include "problem/problem.h"

/*
 * As bicomm_detect(), but `progress` replaces the callback and the time limit of `settings`. A
 * stopped search returns BICOMM_OK, with the reason in progress->stopped. If
 * bci_is_result_discarded(), it may fail with BICOMM_ERR_CANCELLED instead.
 */
bicomm_status bci_detect(bicomm_partition **out, double *score, const bci_problem *problem,
                         const bicomm_optimizer *settings, bci_progress *progress,
                         bicomm_error *error);

#endif
