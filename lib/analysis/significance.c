/* The observed score against the scores of null graphs. */
#include <bicomm/significance.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>

#include <bicomm/describe.h>

#include "analysis/null_model.h"
#include "analysis/test_statistic.h"
#include "base/error.h"
#include "optimize/batch.h"

/* Equal scores that were summed in different orders differ by less than this. */
constexpr double RELATIVE_TOLERANCE = 1e-10;

/* The pilot test of bicomm_significance_options::adaptive_effort. */
constexpr uint64_t PILOT_MIN_EDGE_COUNT = 5000;
constexpr size_t PILOT_REPLICATES = 20;
constexpr double PILOT_MIN_Z = 10;

static bicomm_significance summarize_scores(double score, const double *scores, int64_t count)
{
    bicomm_significance result = {.score = score,
                                  .null_mean = NAN,
                                  .null_sd = NAN,
                                  .z = NAN,
                                  .replicates = count,
                                  .relative_excess = NAN,
                                  .normalized_modularity = NAN};
    /* The square of a Q_bg score can overflow or underflow, so the moments are of scores / scale.
     */
    double scale = DBL_MIN;
    for (int64_t i = 0; i < count; i++) {
        result.at_or_above += scores[i] >= score - RELATIVE_TOLERANCE * fabs(score);
        scale = BCI_MAX(scale, fabs(scores[i]));
    }
    result.p = (double)(1 + result.at_or_above) / (double)(1 + count);
    double mean = 0;
    double square_sum = 0;
    for (int64_t i = 0; i < count; i++) {
        double deviation = scores[i] / scale - mean;
        mean += deviation / (double)(i + 1);
        square_sum += deviation * (scores[i] / scale - mean);
    }
    if (count > 0) result.null_mean = mean * scale;
    if (mean != 0) result.relative_excess = (score - result.null_mean) / fabs(result.null_mean);
    if (count < 2) return result;
    double sd = sqrt(square_sum / (double)(count - 1));
    result.null_sd = sd > RELATIVE_TOLERANCE ? sd * scale : 0;
    if (result.null_sd > 0) result.z = (score - result.null_mean) / result.null_sd;
    return result;
}

static bicomm_status check_result(const bicomm_significance *result, bicomm_error *error)
{
    if (!result) return BCI_FAIL_NULL_ARGUMENT(error, "result");
    bicomm_significance unused;
    return bci_read_sized(&unused, sizeof unused, result, "bicomm_significance", error);
}

bicomm_status bicomm_significance_from_scores(bicomm_significance *result, double score,
                                              const double *scores, int64_t count,
                                              bicomm_error *error)
{
    bicomm_status status = check_result(result, error);
    if (status != BICOMM_OK) return status;
    if (count < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "count must be at least 0, not %" PRId64,
                        count);
    if (!scores && count > 0) return BCI_FAIL_NULL_ARGUMENT(error, "scores");
    if (!isfinite(score)) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "score is not finite");
    for (int64_t i = 0; i < count; i++)
        if (!isfinite(scores[i]))
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "scores[%" PRId64 "] is not finite", i);
    const bicomm_significance summary = summarize_scores(score, scores, count);
    bci_write_sized(result, &summary, sizeof summary);
    return BICOMM_OK;
}

typedef struct significance_test {
    /* With `null_graphs`, the model is BICOMM_NULL_DEFAULT and the sampler draws nothing. */
    bci_null_sampler sampler;
    const bicomm_graph *const *null_graphs;
    const bicomm_objective *objective;
    int64_t first_replicate;
    bool has_adaptive_effort;
    double *scores; /* NaN until a replicate finishes */
    size_t count, finished_count;
} significance_test;

/*
 * Every graph is searched with the same seed. The score is then one fixed function of the graph,
 * so the test is valid however far the search is from the optimum.
 */
static bicomm_status run_replicate(void *job, size_t index, const bicomm_optimizer *settings,
                                   bci_progress *progress, bicomm_error *error)
{
    const significance_test *test = job;
    bicomm_graph *drawn = nullptr;
    bicomm_status status = BICOMM_OK;
    if (!test->null_graphs)
        status = bci_draw_null_graph(&drawn, &settings->context, &test->sampler, settings->seed,
                                     test->first_replicate + (int64_t)index, progress, error);
    const bicomm_graph *graph = test->null_graphs ? test->null_graphs[index] : drawn;
    if (!graph) return status;
    /* A null graph's own w_max can be much lower, which would inflate its densities. */
    bci_test_statistic statistic;
    status = bci_compute_test_statistic(&statistic, graph, test->sampler.graph->max_weight,
                                        test->objective, settings, progress, error);
    if (progress->stopped == BICOMM_OK) test->scores[index] = statistic.score;
    bicomm_partition_free(statistic.partition);
    bicomm_graph_free(drawn);
    return status;
}

/* Replicates that finish early are a biased sample, so those after the first gap are discarded. */
static size_t keep_finished_prefix(double *scores, size_t count)
{
    size_t finished_count = 0;
    while (finished_count < count && !isnan(scores[finished_count]))
        finished_count++;
    for (size_t i = finished_count; i < count; i++)
        scores[i] = NAN;
    return finished_count;
}

/* Whether the searches may allocate the partition of each null graph concurrently. */
static bool have_thread_safe_allocators(const significance_test *test)
{
    for (size_t i = 0; test->null_graphs && i < test->count; i++)
        if (!bci_has_thread_safe_allocator(test->null_graphs[i])) return false;
    return true;
}

static bicomm_status run_searches(bicomm_significance *result, significance_test *test,
                                  const bicomm_optimizer *settings, bci_progress *progress,
                                  bicomm_error *error)
{
    const bicomm_graph *graph = test->sampler.graph;
    for (size_t i = 0; i < test->count; i++)
        test->scores[i] = NAN;
    const double observed_fraction = 1 / (double)(test->count + 1);
    bci_progress observed_progress = bci_progress_subrange(progress, 0, observed_fraction);
    bci_test_statistic observed;
    double normalized_modularity = NAN;
    bicomm_status status = bci_compute_test_statistic(
        &observed, graph, graph->max_weight, test->objective, settings, &observed_progress, error);
    if (status == BICOMM_OK)
        status = bicomm_normalized_modularity(&normalized_modularity, observed.partition, error);
    bicomm_partition_free(observed.partition);
    if (status != BICOMM_OK) return status;

    bci_progress batch_progress = bci_progress_subrange(progress, observed_fraction, 1);
    const bci_search_batch batch = {.step = run_replicate,
                                    .job = test,
                                    .count = test->count,
                                    .graph_size = graph->node_count + test->sampler.max_edge_count,
                                    .thread_safe = (observed.traits & BICOMM_TRAIT_THREAD_SAFE) &&
                                                   have_thread_safe_allocators(test)};
    status = bci_run_search_batch(&batch, settings, &batch_progress, error);
    if (status != BICOMM_OK) return status;
    test->finished_count = keep_finished_prefix(test->scores, test->count);
    bicomm_significance summary =
        summarize_scores(observed.score, test->scores, (int64_t)test->finished_count);
    summary.null_model = test->sampler.model;
    summary.normalized_modularity = normalized_modularity;
    summary.effort = settings->effort;
    bci_write_sized(result, &summary, sizeof summary);
    return BICOMM_OK;
}

/*
 * Fast searches keep the test valid, but lose power against weak structure. Sets settings->effort
 * to fast only if they already separate the observed graph from its null graphs.
 */
static bicomm_status select_effort(bicomm_optimizer *settings, const significance_test *test,
                                   bci_progress *progress, bicomm_error *error)
{
    double scores[PILOT_REPLICATES];
    significance_test pilot = {.sampler = test->sampler,
                               .objective = test->objective,
                               .scores = scores,
                               .count = PILOT_REPLICATES};
    bicomm_optimizer fast = *settings;
    fast.effort = BICOMM_EFFORT_FAST;
    bicomm_significance result = {.size = sizeof result};
    bicomm_status status = run_searches(&result, &pilot, &fast, progress, error);
    if (result.z >= PILOT_MIN_Z) *settings = fast;
    return status;
}

/* `scores` may be nullptr. */
static bicomm_status run_test(bicomm_significance *result, double *scores, significance_test *test,
                              const bicomm_optimizer *optimizer, bicomm_error *error)
{
    const bicomm_graph *graph = test->sampler.graph;
    bicomm_optimizer settings = bci_resolve_optimizer(optimizer, graph);
    if (settings.start)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "a test takes no start: it would favour the observed graph over the nulls");
    bicomm_status status = check_result(result, error);
    if (status != BICOMM_OK) return status;
    bci_progress progress =
        bci_start_progress(settings.progress, settings.progress_user, settings.time_limit);
    double pilot_fraction = 0;
    if (test->has_adaptive_effort && settings.effort == BICOMM_EFFORT_DEFAULT &&
        graph->edge_count > PILOT_MIN_EDGE_COUNT) {
        pilot_fraction = PILOT_REPLICATES / (double)(PILOT_REPLICATES + test->count);
        bci_progress pilot_progress = bci_progress_subrange(&progress, 0, pilot_fraction);
        status = select_effort(&settings, test, &pilot_progress, error);
        if (status != BICOMM_OK) return status;
    }
    bci_progress test_progress = bci_progress_subrange(&progress, pilot_fraction, 1);
    bci_arena arena = {.context = &settings.context};
    test->scores = scores ? scores : bci_arena_array(&arena, test->count, sizeof *scores);
    status = test->scores ? run_searches(result, test, &settings, &test_progress, error)
                          : BCI_FAIL_MEMORY(error, "the replicates' scores");
    bci_arena_release(&arena);
    if (status != BICOMM_OK) return status;
    return bci_finish_search_batch(&progress, test->finished_count, test->count, error);
}

static bicomm_status init_test(significance_test *test, int64_t count, const bicomm_graph *graph,
                               const bicomm_objective *objective, bicomm_error *error)
{
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    if (count < 1 || count > INT32_MAX)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "a test needs from 1 to %d replicates, not %" PRId64, INT32_MAX, count);
    *test = (significance_test){
        .sampler = {.graph = graph}, .objective = objective, .count = (size_t)count};
    return BICOMM_OK;
}

static bicomm_status apply_options(significance_test *test,
                                   const bicomm_significance_options *given, bicomm_error *error)
{
    bicomm_significance_options options;
    bicomm_status status =
        bci_read_sized(&options, sizeof options, given, "bicomm_significance_options", error);
    if (status != BICOMM_OK) return status;
    if (options.reserved) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "reserved must be 0");
    const int64_t max_first_replicate = INT64_MAX - (int64_t)test->count;
    if (options.first_replicate < 0 || options.first_replicate > max_first_replicate)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "first_replicate must be from 0 to %" PRId64 ", not %" PRId64,
                        max_first_replicate, options.first_replicate);
    test->first_replicate = options.first_replicate;
    test->has_adaptive_effort = options.adaptive_effort != 0;
    return bci_init_null_sampler(&test->sampler, test->sampler.graph, options.null_model, error);
}

static bicomm_status apply_null_graphs(significance_test *test,
                                       const bicomm_graph *const *null_graphs, bicomm_error *error)
{
    if (!null_graphs) return BCI_FAIL_NULL_ARGUMENT(error, "null_graphs");
    const bicomm_graph *graph = test->sampler.graph;
    for (size_t i = 0; i < test->count; i++) {
        const bicomm_graph *null_graph = null_graphs[i];
        if (!null_graph) return BCI_FAIL_NULL_ARGUMENT(error, "an element of null_graphs");
        if (null_graph->rows != graph->rows || null_graph->columns != graph->columns)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "null graph %zu of %zu is %" PRIu32 " x %" PRIu32
                            ", but the observed graph is %" PRIu32 " x %" PRIu32,
                            i + 1, test->count, null_graph->rows, null_graph->columns, graph->rows,
                            graph->columns);
        test->sampler.max_edge_count =
            BCI_MAX(test->sampler.max_edge_count, null_graph->edge_count);
    }
    test->null_graphs = null_graphs;
    return BICOMM_OK;
}

bicomm_status bicomm_significance_test(bicomm_significance *result, double *scores, int64_t count,
                                       const bicomm_graph *graph, const bicomm_objective *objective,
                                       const bicomm_optimizer *optimizer,
                                       const bicomm_significance_options *options,
                                       bicomm_error *error)
{
    significance_test test;
    bicomm_status status = init_test(&test, count, graph, objective, error);
    if (status == BICOMM_OK) status = apply_options(&test, options, error);
    return status == BICOMM_OK ? run_test(result, scores, &test, optimizer, error) : status;
}

bicomm_status bicomm_significance_from_graphs(bicomm_significance *result, double *scores,
                                              const bicomm_graph *const *null_graphs, int64_t count,
                                              const bicomm_graph *graph,
                                              const bicomm_objective *objective,
                                              const bicomm_optimizer *optimizer,
                                              bicomm_error *error)
{
    significance_test test;
    bicomm_status status = init_test(&test, count, graph, objective, error);
    if (status == BICOMM_OK) status = apply_null_graphs(&test, null_graphs, error);
    return status == BICOMM_OK ? run_test(result, scores, &test, optimizer, error) : status;
}
