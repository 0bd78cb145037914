/* The state that the stages of one sweep share, and the partitions that they exchange. */
#ifndef BCI_SWEEP_CONTEXT_H
#define BCI_SWEEP_CONTEXT_H

#include "base/error.h"
#include "blockmodel/description_length.h"
#include "optimize/detect.h"
#include "sweep/range.h"
#include "sweep/totals_multiset.h"

/*
 * `status` holds the first failure. All functions of the sweep are safe to call after one, so a
 * stage checks `status` only before it relies on a result.
 */
typedef struct bci_sweep_context {
    const bicomm_context *context;
    bci_problem problem; /* bound at the parameter that was used last */
    bicomm_optimizer settings;
    bci_sweep_range range;
    bci_block_data block_data; /* for the evidence */
    bci_progress progress;
    uint64_t search_count; /* also selects the next search's seed */
    bicomm_status status;
    bicomm_error *error;
} bci_sweep_context;

/* A partition that can be scored at any parameter. */
typedef struct bci_candidate {
    size_t references;
    bicomm_partition *partition;
    bci_totals_multiset totals;
    double evidence, modularity; /* cached by evidence.h; NaN until then */
    double cost; /* set with `evidence`; the lowest is best among supported candidates */
} bci_candidate;

/* The interval in which one candidate is best. It borrows the candidate. */
typedef struct bci_sweep_level {
    bci_candidate *candidate;
    double from, to;
    double parameter;       /* central in the interval that it had among all levels found */
    size_t plateau;         /* equal for all levels of a plateau */
    double persistence;     /* of the plateau */
    size_t rank;            /* of the plateau, from 1 */
    bool is_representative; /* of the plateau */
} bci_sweep_level;

typedef struct bci_level_list {
    bci_sweep_level *items; /* in increasing order of the parameter */
    size_t count;
} bci_level_list;

static inline double bci_get_midpoint(const bci_sweep_level *level)
{
    return level->from + (level->to - level->from) / 2;
}

/* Whether the sweep has failed, been cancelled or reached its time limit. */
static inline bool bci_is_sweep_stopped(const bci_sweep_context *sweep)
{
    return sweep->status != BICOMM_OK || sweep->progress.stopped != BICOMM_OK;
}

/* Records a failure of the objective unless the sums are finite. Returns zeros after a failure. */
bci_term_sums bci_evaluate_totals(bci_sweep_context *sweep, const bci_totals_multiset *totals,
                                  double parameter);

static inline double bci_score_candidate(bci_sweep_context *sweep, const bci_candidate *candidate,
                                         double parameter)
{
    return bci_evaluate_totals(sweep, &candidate->totals, parameter).sum;
}

typedef struct bci_sweep_request {
    double parameter;
    bicomm_effort effort;
    bicomm_partition *start;  /* may be nullptr */
    bicomm_partition *result; /* the caller's to release; nullptr if the sweep was stopped */
} bci_sweep_request;

constexpr size_t BCI_MAX_SWEEP_REQUESTS = 8;

/*
 * Searches `problem` once for each request, in parallel and with distinct seeds. `progress` is a
 * subrange of the sweep's. The sweep's first request must be alone: it has a result even if
 * stopped.
 */
void bci_run_sweep_requests(bci_sweep_context *sweep, const bci_problem *problem,
                            bci_sweep_request *requests, size_t count, bci_progress *progress);

/* Takes ownership of `partition`. Returns nullptr if that is nullptr, and after a failure. */
bci_candidate *bci_create_candidate(bci_sweep_context *sweep, bicomm_partition *partition);

static inline bci_candidate *bci_retain_candidate(bci_candidate *candidate)
{
    if (candidate) candidate->references++;
    return candidate;
}

void bci_release_candidate(bci_candidate *candidate, const bicomm_context *context);

#endif
