/* The community totals from which a single node's effect on the score is computed. */
#ifndef BCI_ANALYSIS_CONTRIBUTIONS_H
#define BCI_ANALYSIS_CONTRIBUTIONS_H

#include "partition/contingency.h"
#include "problem/problem.h"

typedef struct bci_scored_labels {
    bci_problem problem;
    bci_community_totals totals;
} bci_scored_labels;

/* Allocates the result in `arena`. Refuses an objective on a projection. */
[[nodiscard]] bicomm_status bci_init_scored_labels(bci_scored_labels *out, bci_arena *arena,
                                                   const bicomm_graph *graph, bci_labeling labels,
                                                   const bicomm_objective *objective,
                                                   bci_thread_pool *pool, bicomm_error *error);

static inline double *bci_get_label_totals(const bci_scored_labels *scored, uint32_t label)
{
    return scored->totals.sums + label * scored->problem.bound.width;
}

#endif
