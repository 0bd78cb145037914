/* Finding one side's communities, by either method. */
#ifndef BCI_DUAL_SIDE_H
#define BCI_DUAL_SIDE_H

#include <bicomm/dual.h>

#include "base/stages.h"
#include "partition/partition.h"
#include "walktrap/walktrap.h"

bicomm_status bci_read_dual_options(bicomm_dual_options *options, const bicomm_dual_options *given,
                                    bicomm_error *error);

/* A validated search. It owns nothing, but points into itself: do not copy it. */
typedef struct bci_side_task {
    const bicomm_graph *graph;
    const bicomm_optimizer *settings;
    bicomm_objective objective;
    bicomm_dual_method method;
    int64_t clusters;
    bci_walktrap_task walktrap;
} bci_side_task;

/* Prepare every side before searching any, so that invalid input fails before any long work. */
bicomm_status bci_prepare_side(bci_side_task *task, const bicomm_graph *graph, bicomm_side side,
                               const bicomm_dual_options *options, const bicomm_optimizer *settings,
                               bci_progress *progress, bicomm_error *error);

/* A stopped search gives the best so far or, if cancelled, may fail with BICOMM_ERR_CANCELLED. */
bicomm_status bci_search_side(bicomm_partition **out, double *score, const bci_side_task *task,
                              bci_progress *progress, bicomm_error *error);

/* As bci_detect(), from an objective. */
bicomm_status bci_search_graph(bicomm_partition **out, double *score, const bicomm_graph *graph,
                               const bicomm_objective *objective, const bicomm_optimizer *settings,
                               bci_progress *progress, bicomm_error *error);

#endif
