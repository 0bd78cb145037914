/* The agreement between a partition and the searches of subsamples of its graph. */
#include <bicomm/stability.h>

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "analysis/compare.h"
#include "analysis/consensus.h"
#include "analysis/subsample.h"
#include "base/error.h"
#include "optimize/batch.h"
#include "partition/labels.h"
#include "partition/partition.h"

constexpr int64_t DEFAULT_REPLICATES = 100;
constexpr double DEFAULT_FRACTION = 0.8;
/* Indices are summed in fixed point, so the order in which replicates finish has no effect. */
constexpr double FIXED_POINT_ONE = 0x1p43;
/* The part of the progress range for the searches, if a consensus follows them. */
constexpr double SEARCH_FRACTION = 0.95;

const char *bicomm_resampling_name(bicomm_resampling resampling)
{
    static const char *const names[] = {"edges", "rows", "columns", "none"};
    return resampling >= 0 && (size_t)resampling < BCI_LENGTH(names) ? names[resampling] : nullptr;
}

/* Validates `given`, and replaces its zeros by the defaults. */
static bicomm_status resolve_options(bicomm_stability_options *options,
                                     const bicomm_stability_options *given, bicomm_error *error)
{
    bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_stability_options", error);
    if (status != BICOMM_OK) return status;
    if (options->reserved) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "reserved must be 0");
    if (options->replicates < 0 || options->replicates > BICOMM_MAX_RUNS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "replicates must be from 1 to %d, not %" PRId64,
                        BICOMM_MAX_RUNS, options->replicates);
    if (!(options->fraction >= 0 && options->fraction <= 1))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "fraction must be above 0 and at most 1");
    if (!bicomm_resampling_name(options->resampling))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%d is not a bicomm_resampling",
                        options->resampling);
    if (options->replicates == 0) options->replicates = DEFAULT_REPLICATES;
    if (options->fraction == 0) options->fraction = DEFAULT_FRACTION;
    if (options->resampling == BICOMM_RESAMPLE_NONE) options->fraction = 1;
    return BICOMM_OK;
}

typedef struct node_sums {
    atomic_int_least64_t jaccard_sum;
    atomic_int_least64_t replicate_count;
} node_sums;

typedef struct measurement {
    const bicomm_partition *reference;
    const bicomm_objective *objective;
    bicomm_stability_options options;
    bci_problem problem; /* of the whole graph */
    node_sums *nodes;
    atomic_int_least64_t ari_sum;
    atomic_size_t finished_count;
    /* For the consensus, or nullptr: each replicate's labels, and whether it has finished. */
    uint32_t *labelings;
    bool *is_finished;
} measurement;

static int64_t to_fixed_point(double value)
{
    return llround(FIXED_POINT_ONE * value);
}

static double compute_mean(int64_t fixed_point_sum, int64_t count)
{
    return count > 0 ? (double)fixed_point_sum / FIXED_POINT_ONE / (double)count : NAN;
}

/* Adds `partition`, of a subsample, to the sums. False if out of memory. */
static bool record_replicate(measurement *self, size_t index, const bicomm_partition *partition,
                             bci_arena *arena)
{
    const bicomm_graph *graph = partition->graph;
    uint32_t *labels = self->labelings ? self->labelings + index * graph->node_count
                                       : bci_arena_array(arena, graph->node_count, sizeof *labels);
    if (!labels) return false;
    for (uint32_t node = 0; node < graph->node_count; node++)
        labels[node] = bci_degree(&graph->arcs, node) > 0 ? partition->label[node] : BCI_NONE;
    bci_comparison comparison;
    if (!bci_compare_labelings(&comparison, arena, self->reference->label, labels,
                               graph->node_count))
        return false;
    for (uint32_t i = 0; i < comparison.node_count; i++) {
        const bci_contingency_cell cell = comparison.table.cells[comparison.cell_index[i]];
        uint32_t union_size =
            comparison.first_size[cell.first] + comparison.second_size[cell.second] - cell.count;
        node_sums *sums = &self->nodes[comparison.nodes[i]];
        sums->jaccard_sum += to_fixed_point((double)cell.count / union_size);
        sums->replicate_count++;
    }
    self->ari_sum += to_fixed_point(comparison.ari);
    self->finished_count++;
    if (self->is_finished) self->is_finished[index] = true;
    return true;
}

static bicomm_status run_replicate(void *job, size_t index, const bicomm_optimizer *batch_settings,
                                   bci_progress *progress, bicomm_error *error)
{
    measurement *self = job;
    const bicomm_graph *graph = self->reference->graph;
    bicomm_optimizer settings = *batch_settings;
    settings.seed += index + 1;
    settings.start = nullptr;
    bci_arena arena = {.context = &settings.context};
    bci_problem subsample_problem;
    bicomm_graph *subsample = nullptr;
    bicomm_status status = BICOMM_OK;
    if (self->options.resampling != BICOMM_RESAMPLE_NONE) {
        bci_random random = bci_make_replicate_stream(batch_settings->seed, index);
        bci_builder builder = bci_start_replicate_graph(graph, &settings.context, progress);
        bool is_complete = bci_draw_subsample(&builder, graph, self->options.resampling,
                                              self->options.fraction, &random);
        status = bci_finish_replicate_graph(&subsample, &builder, graph, is_complete, error);
        if (!subsample) return status;
        status = bci_create_problem(&subsample_problem, &arena, subsample, self->objective,
                                    progress, error);
    }
    bicomm_partition *partition = nullptr;
    double score = 0;
    if (status == BICOMM_OK)
        status = bci_detect(&partition, &score, subsample ? &subsample_problem : &self->problem,
                            &settings, progress, error);
    if (status == BICOMM_OK && progress->stopped == BICOMM_OK &&
        !record_replicate(self, index, partition, &arena))
        status = BCI_FAIL_MEMORY(error, "the stability");
    bicomm_partition_free(partition);
    bci_arena_release(&arena);
    bicomm_graph_free(subsample);
    return status;
}

/* Fills the sums of `self`, which are allocated in `arena`. */
static bicomm_status run_replicates(measurement *self, bci_arena *arena,
                                    const bicomm_optimizer *settings, bci_progress *progress,
                                    bicomm_error *error)
{
    const bicomm_graph *graph = self->reference->graph;
    self->nodes = bci_arena_zeroed(arena, graph->node_count, sizeof *self->nodes);
    if (arena->failed) return BCI_FAIL_MEMORY(error, "the stability");
    bicomm_status status =
        bci_create_problem(&self->problem, arena, graph, self->objective, progress, error);
    if (status != BICOMM_OK) return status;
    const bci_search_batch batch = {.step = run_replicate,
                                    .job = self,
                                    .count = (size_t)self->options.replicates,
                                    .graph_size = graph->node_count + graph->edge_count,
                                    .thread_safe = bci_can_search_concurrently(&self->problem)};
    return bci_run_search_batch(&batch, settings, progress, error);
}

/* `node_stability` may be nullptr. */
static bicomm_stability summarize_measurement(double *node_stability, const measurement *self)
{
    const bicomm_partition *reference = self->reference;
    double sum = 0, count = 0;
    for (uint32_t node = 0; node < reference->graph->node_count; node++) {
        double value =
            compute_mean(self->nodes[node].jaccard_sum, self->nodes[node].replicate_count);
        if (node_stability) node_stability[node] = value;
        if (isnan(value) || reference->label[node] >= reference->community_count) continue;
        sum += value;
        count++;
    }
    const int64_t finished_count = (int64_t)self->finished_count;
    return (bicomm_stability){.mean = count > 0 ? sum / count : NAN,
                              .ari = compute_mean(self->ari_sum, finished_count),
                              .fraction = self->options.fraction,
                              .replicates = finished_count};
}

static bicomm_status find_consensus(bicomm_partition **consensus, const measurement *self,
                                    const bicomm_context *context, bci_progress *progress,
                                    bicomm_error *error)
{
    const size_t node_count = self->reference->graph->node_count;
    size_t count = 0;
    for (size_t index = 0; index < (size_t)self->options.replicates; index++)
        if (self->is_finished[index])
            memmove(self->labelings + count++ * node_count, self->labelings + index * node_count,
                    node_count * sizeof *self->labelings);
    *consensus = bci_compute_consensus(self->labelings, count, self->reference, context, progress);
    return *consensus ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the consensus");
}

static bicomm_status check_outputs(const bicomm_stability *result, const double *node_stability,
                                   int64_t count, const bicomm_graph *graph, bicomm_error *error)
{
    if (!result) return BCI_FAIL_NULL_ARGUMENT(error, "result");
    bicomm_stability unused;
    bicomm_status status =
        bci_read_sized(&unused, sizeof unused, result, "bicomm_stability", error);
    if (status != BICOMM_OK || !node_stability) return status;
    return bci_check_node_array(graph, node_stability, count, "node_stability", error);
}

bicomm_status
bicomm_partition_stability(bicomm_stability *result, double *node_stability, int64_t count,
                           bicomm_partition **consensus, const bicomm_partition *partition,
                           const bicomm_objective *objective, const bicomm_optimizer *optimizer,
                           const bicomm_stability_options *options, bicomm_error *error)
{
    if (consensus) *consensus = nullptr;
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    const bicomm_graph *graph = partition->graph;
    measurement self = {.reference = partition, .objective = objective};
    bicomm_status status = check_outputs(result, node_stability, count, graph, error);
    if (status == BICOMM_OK) status = resolve_options(&self.options, options, error);
    if (status != BICOMM_OK) return status;

    const bicomm_optimizer settings = bci_resolve_optimizer(optimizer, graph);
    const size_t replicate_count = (size_t)self.options.replicates;
    bci_arena arena = {.context = &settings.context};
    if (consensus) {
        self.labelings = bci_arena_array(&arena, (uint64_t)replicate_count * graph->node_count,
                                         sizeof *self.labelings);
        self.is_finished = bci_arena_zeroed(&arena, replicate_count, sizeof *self.is_finished);
    }
    bci_progress progress =
        bci_start_progress(settings.progress, settings.progress_user, settings.time_limit);
    bci_progress search_progress =
        bci_progress_subrange(&progress, 0, consensus ? SEARCH_FRACTION : 1);
    status = run_replicates(&self, &arena, &settings, &search_progress, error);
    if (status == BICOMM_OK && consensus)
        status = find_consensus(consensus, &self, &settings.context, &progress, error);
    if (status == BICOMM_OK) {
        const bicomm_stability summary = summarize_measurement(node_stability, &self);
        bci_write_sized(result, &summary, sizeof summary);
        status = bci_finish_search_batch(&progress, self.finished_count, replicate_count, error);
    }
    bci_arena_release(&arena);
    return status;
}

bicomm_status bicomm_node_stability(double *stability, int64_t count,
                                    const bicomm_partition *partition, int64_t runs,
                                    const bicomm_objective *objective,
                                    const bicomm_optimizer *optimizer, bicomm_error *error)
{
    if (!stability) return BCI_FAIL_NULL_ARGUMENT(error, "stability");
    if (runs < 1 || runs > BICOMM_MAX_RUNS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "runs must be from 1 to %d, not %" PRId64,
                        BICOMM_MAX_RUNS, runs);
    const bicomm_stability_options options = {
        .size = sizeof options, .replicates = runs, .resampling = BICOMM_RESAMPLE_NONE};
    bicomm_stability result = {.size = sizeof result};
    bicomm_status status = bicomm_partition_stability(&result, stability, count, nullptr, partition,
                                                      objective, optimizer, &options, error);
    /* A node without edges is unattached in every search. */
    for (int64_t node = 0; result.replicates > 0 && node < count; node++)
        if (isnan(stability[node])) stability[node] = 1;
    return status;
}

bicomm_status bicomm_sweep_stability(double *mean, double *ari, int64_t count,
                                     const bicomm_sweep *sweep, const bicomm_objective *objective,
                                     const bicomm_optimizer *optimizer,
                                     const bicomm_stability_options *options, bicomm_error *error)
{
    if (!sweep) return BCI_FAIL_NULL_ARGUMENT(error, "sweep");
    if (count != bicomm_sweep_level_count(sweep))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the sweep has %" PRId64 " levels", count,
                        bicomm_sweep_level_count(sweep));
    bicomm_stability_options resolved;
    bicomm_status status = resolve_options(&resolved, options, error);
    if (status != BICOMM_OK) return status;
    const bicomm_optimizer settings =
        bci_resolve_optimizer(optimizer, bicomm_sweep_level(sweep, 0)->partition->graph);
    bci_progress progress =
        bci_start_progress(settings.progress, settings.progress_user, settings.time_limit);
    bicomm_objective level_objective = objective ? *objective : *bci_get_default_objective();
    size_t finished_count = 0;
    for (int64_t index = 0; status == BICOMM_OK && index < count; index++) {
        const bicomm_level *level = bicomm_sweep_level(sweep, index);
        level_objective.parameter = level->parameter;
        measurement self = {
            .reference = level->partition, .objective = &level_objective, .options = resolved};
        bicomm_stability summary = {.mean = NAN, .ari = NAN};
        if (progress.stopped == BICOMM_OK) {
            bci_arena arena = {.context = &settings.context};
            bci_progress level_progress = bci_progress_subrange(
                &progress, (double)index / (double)count, (double)(index + 1) / (double)count);
            status = run_replicates(&self, &arena, &settings, &level_progress, error);
            if (status == BICOMM_OK) summary = summarize_measurement(nullptr, &self);
            bci_arena_release(&arena);
        }
        if (mean) mean[index] = summary.mean;
        if (ari) ari[index] = summary.ari;
        finished_count += self.finished_count;
    }
    if (status != BICOMM_OK) return status;
    return bci_finish_search_batch(&progress, finished_count,
                                   (size_t)count * (size_t)resolved.replicates, error);
}
