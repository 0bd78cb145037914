/*
 * No power of the weights makes outliers, or nodes with different scales and variances, Poisson
 * counts, so such noise can shorten the description. It shortens that of a graph with shuffled
 * weights as much, and structure does not. This is a sequential Monte Carlo test on each side.
 * It runs only if the unweighted graph does not support the fit.
 */
#include "blockmodel/weight_test.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "blockmodel/node_units.h"
#include "blockmodel/presets.h"
#include "blockmodel/weight_shuffle.h"

/* The interval of the progress that the null graphs take. A refit may precede and follow them. */
constexpr double REPLICATES_START_FRACTION = 0.2;
constexpr double REPLICATES_END_FRACTION = 0.8;

typedef struct weight_test {
    const bicomm_graph *graph;
    const bci_block_fit_settings *settings;
    double compression; /* of the fit under test */
    bool is_rejected;
    bicomm_error *error;
} weight_test;

/* Sets `*compression` to the null length minus the length of `fit`, or 0 if that is no shorter. */
static bicomm_status compute_compression(double *compression, const bci_block_fit *fit,
                                         const bci_block_data *data, const weight_test *test)
{
    bci_description_length length;
    if (!bci_compute_description_length(&length, data, fit->model, fit->label,
                                        test->settings->pool->context))
        return BCI_FAIL_MEMORY(test->error, "the description length");
    *compression = bci_is_shorter(data, length.total, data->null_length)
                       ? data->null_length - length.total
                       : 0;
    return BICOMM_OK;
}

/* `graph` is nullptr if its allocation failed. */
static bicomm_status create_data(bci_block_data *data, bci_arena *arena, const bicomm_graph *graph,
                                 const weight_test *test)
{
    if (!graph) return BCI_FAIL_MEMORY(test->error, "the test of the weights");
    return bci_create_block_data(data, arena, graph, BICOMM_BLOCK_WEIGHTS_COMPRESSED,
                                 test->settings->progress, test->error);
}

/* Fits one null graph at the `fast` effort. */
static bicomm_status run_replicate(double *compression, const weight_test *test,
                                   const bci_weight_shuffle *shuffle, unsigned replicate_index)
{
    const unsigned index = (unsigned)shuffle->side * BCI_MAX_WEIGHT_REPLICATES + replicate_index;
    constexpr double STEP =
        (REPLICATES_END_FRACTION - REPLICATES_START_FRACTION) / (2 * BCI_MAX_WEIGHT_REPLICATES);
    bci_block_fit_settings settings = *test->settings;
    const double from = REPLICATES_START_FRACTION + index * STEP;
    bci_progress progress = bci_progress_subrange(settings.progress, from, from + STEP);
    bicomm_optimizer optimizer = *settings.optimizer;
    bci_random random = bci_random_stream(optimizer.seed, 1 + index);
    optimizer.seed = bci_random_next(&random);
    optimizer.effort = BICOMM_EFFORT_FAST;
    optimizer.start = nullptr;
    settings.optimizer = &optimizer;
    settings.progress = &progress;
    bci_arena arena = {.context = settings.pool->context};
    bci_block_fit fit = {.label =
                             bci_arena_array(&arena, test->graph->node_count, sizeof *fit.label)};
    bci_block_data data;
    bicomm_status status =
        create_data(&data, &arena, bci_create_shuffled_graph(&arena, shuffle, &random), test);
    if (status == BICOMM_OK) status = bci_fit_block_labels(&fit, &data, &settings, test->error);
    if (status == BICOMM_OK) status = compute_compression(compression, &fit, &data, test);
    bci_arena_release(&arena);
    return status;
}

/* Ends when a null graph rejects the fit, or when the fit is far outside their range. */
static bicomm_status run_replicates(weight_test *test, const bci_weight_shuffle *shuffle)
{
    double minimum = INFINITY, maximum = 0;
    for (unsigned i = 0; i < BCI_MAX_WEIGHT_REPLICATES; i++) {
        if (bci_poll_should_stop(test->settings->progress, 0)) break;
        double compression = 0;
        const bicomm_status status = run_replicate(&compression, test, shuffle, i);
        if (status != BICOMM_OK) return status;
        minimum = fmin(minimum, compression);
        maximum = fmax(maximum, compression);
        const double excess = test->compression - BCI_NULL_COMPRESSION_FACTOR * maximum;
        test->is_rejected = excess <= 0;
        const bool is_decisive =
            i + 1 >= BCI_MIN_WEIGHT_REPLICATES &&
            excess > BCI_DECISIVE_EXCESS + BCI_DECISIVE_RANGE_COUNT * (maximum - minimum);
        if (test->is_rejected || is_decisive) break;
    }
    return BICOMM_OK;
}

static bicomm_status test_side(weight_test *test, bicomm_side side)
{
    bci_arena arena = {.context = test->settings->pool->context};
    bci_weight_shuffle shuffle;
    const bicomm_status status =
        bci_init_weight_shuffle(&shuffle, &arena, test->graph, side, test->settings->progress)
            ? run_replicates(test, &shuffle)
            : BCI_FAIL_MEMORY(test->error, "the test of the weights");
    bci_arena_release(&arena);
    return status;
}

/* Replaces `fit` by that of `data`, within the fractions `from` to `to` of the progress. */
static bicomm_status refit_labels(bci_block_fit *fit, const bci_block_data *data,
                                  const weight_test *test, double from, double to)
{
    bci_block_fit_settings settings = *test->settings;
    bci_progress progress = bci_progress_subrange(settings.progress, from, to);
    settings.progress = &progress;
    return bci_fit_block_labels(fit, data, &settings, test->error);
}

/* If `fit` describes only the units of nodes, refits without them, and updates the graph under
 * test. */
static bicomm_status test_node_units(bci_block_fit *fit, weight_test *test, bci_arena *arena)
{
    const bicomm_graph *normalized = bci_remove_node_units(arena, test->graph);
    if (normalized == test->graph) return BICOMM_OK;
    bci_block_data data;
    double compression = 0;
    bicomm_status status = create_data(&data, arena, normalized, test);
    if (status == BICOMM_OK) status = compute_compression(&compression, fit, &data, test);
    if (status != BICOMM_OK || compression > 0) return status;
    test->graph = normalized;
    status = refit_labels(fit, &data, test, 0, REPLICATES_START_FRACTION);
    return status == BICOMM_OK ? compute_compression(&test->compression, fit, &data, test) : status;
}

static bicomm_status test_or_refit(bci_block_fit *fit, weight_test *test, bci_arena *arena)
{
    bci_block_data unweighted;
    double unweighted_compression = 0;
    bicomm_status status =
        create_data(&unweighted, arena, bci_create_unweighted_graph(arena, test->graph), test);
    if (status == BICOMM_OK)
        status = compute_compression(&unweighted_compression, fit, &unweighted, test);
    if (status != BICOMM_OK || unweighted_compression > 0) return status;
    status = test_node_units(fit, test, arena);
    if (status != BICOMM_OK || test->compression == 0) return status;
    status = test_side(test, BICOMM_ROWS);
    if (status == BICOMM_OK && !test->is_rejected) status = test_side(test, BICOMM_COLUMNS);
    if (status != BICOMM_OK || !test->is_rejected) return status;
    return refit_labels(fit, &unweighted, test, REPLICATES_END_FRACTION, 1);
}

bicomm_status bci_confirm_block_fit(bci_block_fit *fit, const bicomm_graph *graph,
                                    const bci_block_data *data,
                                    const bci_block_fit_settings *settings, bicomm_error *error)
{
    weight_test test = {.graph = graph, .settings = settings, .error = error};
    bicomm_status status = compute_compression(&test.compression, fit, data, &test);
    if (status != BICOMM_OK || test.compression == 0) return status;
    bci_arena arena = {.context = settings->pool->context};
    status = test_or_refit(fit, &test, &arena);
    bci_arena_release(&arena);
    if (status == BICOMM_OK) status = compute_compression(&test.compression, fit, data, &test);
    /* A refit minimises another length. The result is never longer than the null length of `data`.
     */
    if (status == BICOMM_OK && test.compression == 0)
        memset(fit->label, 0, graph->node_count * sizeof *fit->label);
    return status;
}
