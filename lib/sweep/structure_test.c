/*
 * A sequential Monte Carlo test at the level 1/50: the graph's Q_b must exceed that of 49 null
 * graphs. It ends early when a null graph reaches the score, or when z is decisive.
 */
#include "sweep/structure_test.h"

#include <math.h>

#include <bicomm/significance.h>

constexpr int64_t MAX_REPLICATES = 49;
constexpr uint64_t MIN_EDGES_WITHOUT_TIES = 10'000;

/* Normal scores exceed each `decisive_z` by chance with a probability below 0.001. */
static const struct {
    int64_t replicate_count;
    double decisive_z;
} STAGES[] = {{3, 30}, {8, 6}, {20, 4}, {MAX_REPLICATES, INFINITY}};

static int32_t forward_progress(void *progress, double fraction)
{
    return bci_poll_should_stop(progress, fraction);
}

/* Fills scores[first] to scores[end - 1]. Returns the observed score, or NaN if stopped. */
static double run_replicates(bci_sweep_context *sweep, double *scores, int64_t first, int64_t end,
                             bci_progress *progress)
{
    bci_progress subrange = bci_progress_subrange(progress, (double)first / MAX_REPLICATES,
                                                  (double)end / MAX_REPLICATES);
    /* The verdict is about the graph, so the caller's constraints and algorithm do not apply. */
    bicomm_optimizer settings = bci_resolve_optimizer(nullptr, sweep->problem.graph);
    settings.context = *sweep->context;
    settings.seed = sweep->settings.seed;
    settings.effort = BICOMM_EFFORT_FAST;
    settings.progress = forward_progress;
    settings.progress_user = &subrange;
    const bicomm_significance_options options = {.size = sizeof options, .first_replicate = first};
    bicomm_significance result = {.size = sizeof result};
    bicomm_error reason = {};
    bicomm_status status =
        bicomm_significance_test(&result, scores + first, end - first, sweep->problem.graph,
                                 nullptr, &settings, &options, &reason);
    if (status < 0 && status != BICOMM_ERR_CANCELLED)
        bci_record_status(&sweep->status, BCI_FAIL(sweep->error, status, "%s", reason.message));
    return status == BICOMM_OK ? result.score : NAN;
}

bool bci_is_modularity_significant(bci_sweep_context *sweep, bci_progress *progress)
{
    double scores[MAX_REPLICATES];
    bicomm_significance result = {.size = sizeof result};
    for (size_t stage = 0; stage < BCI_LENGTH(STAGES); stage++) {
        if (bci_is_sweep_stopped(sweep)) return false;
        const int64_t count = STAGES[stage].replicate_count;
        const double score = run_replicates(sweep, scores, result.replicates, count, progress);
        if (isnan(score)) return false;
        bicomm_status status =
            bicomm_significance_from_scores(&result, score, scores, count, sweep->error);
        if (!bci_record_status(&sweep->status, status) || result.at_or_above > 0) return false;
        if (result.z >= STAGES[stage].decisive_z) break;
        /* Equal scores have no z. In a small graph they may be a coincidence. */
        if (result.null_sd == 0 && sweep->problem.graph->edge_count >= MIN_EDGES_WITHOUT_TIES)
            break;
    }
    return true;
}
