/* Walktrap for callers inside the library, which own the progress and the deadline. */
#ifndef BCI_WALKTRAP_WALKTRAP_H
#define BCI_WALKTRAP_WALKTRAP_H

#include "optimize/detect.h"
#include "walktrap/dendrogram.h"

/* A validated run that is expected to fit in memory. It owns nothing. */
typedef struct bci_walktrap_task {
    const bicomm_graph *graph;
    const bicomm_objective *objective;
    const bicomm_context *context;
    bicomm_walktrap_options options;
    double pair_bytes;
} bci_walktrap_task;

/* `progress` must have no deadline yet: only a cancellation may interrupt the checks. */
bicomm_status bci_prepare_walktrap(bci_walktrap_task *task, const bicomm_graph *graph,
                                   const bicomm_objective *objective,
                                   const bicomm_walktrap_options *options,
                                   const bicomm_optimizer *settings, bci_progress *progress,
                                   bicomm_error *error);

/* At the deadline, returns BICOMM_OK and the merges so far. A cancellation is a failure. */
bicomm_status bci_run_walktrap(bicomm_dendrogram **out, const bci_walktrap_task *task,
                               bci_progress *progress, bicomm_error *error);

#endif
