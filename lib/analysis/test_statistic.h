/* The statistic of a significance test: the score of the partition that a search finds. */
#ifndef BCI_ANALYSIS_TEST_STATISTIC_H
#define BCI_ANALYSIS_TEST_STATISTIC_H

#include "optimize/detect.h"

typedef struct bci_test_statistic {
    double score;
    bicomm_partition *partition; /* the caller frees it, also after a failure */
    uint32_t traits;             /* of the objective */
} bci_test_statistic;

/*
 * Searches `graph` with `max_weight` as w_max. Under a scale-invariant objective the result does
 * not depend on the unit of the weights. It is valid only if `progress` has not stopped, except
 * that a search that the time limit interrupts has its best result so far.
 */
[[nodiscard]] bicomm_status bci_compute_test_statistic(bci_test_statistic *statistic,
                                                       const bicomm_graph *graph, double max_weight,
                                                       const bicomm_objective *objective,
                                                       const bicomm_optimizer *settings,
                                                       bci_progress *progress, bicomm_error *error);

#endif
