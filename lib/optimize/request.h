/* The arguments of one search, whatever its algorithm. */
#ifndef BCI_OPTIMIZE_REQUEST_H
#define BCI_OPTIMIZE_REQUEST_H

#include <bicomm/optimizer.h>

#include "problem/instance.h"

typedef struct bci_search_request {
    const bci_problem *problem;
    bci_constraints constraints;
    bool is_limit_binding; /* whether the search without max_communities is known to exceed it */
    bool is_sample;        /* whether the result only initializes a search of the whole graph */
    const uint32_t *start; /* labels that satisfy the constraints, or nullptr */
    bicomm_effort effort;
    uint64_t max_default_work; /* after the first result, at the default effort; 0 for no limit */
    /* Whether a small search may continue until it converges. False in calls that run many. */
    bool may_extend_budget;
    uint64_t seed;
    bci_thread_pool *pool;
    bci_progress *progress;
    bicomm_error *error; /* for the failures that bci_set_status_message() cannot describe */
} bci_search_request;

/*
 * Writes the best partition found, which scores at least as high as request->start. Unless `score`
 * is nullptr, it also postprocesses and scores it. Fails with a status for
 * bci_set_status_message(); with BICOMM_ERR_CANCELLED only if bci_is_result_discarded().
 */
typedef bicomm_status bci_search_fn(uint32_t *label, double *score,
                                    const bci_search_request *request);

#endif
