/*
 * A search breaks ties between equal gains by their rounding errors, so scaling the weights can
 * lead it to another local optimum. It therefore runs on normalized weights, which have the same
 * bits in every unit, and its partition is then scored on the given weights.
 */
#include "analysis/test_statistic.h"

#include <math.h>

#include "analysis/replicate.h"
#include "base/error.h"
#include "partition/partition.h"

/* Above this ratio of weights, the normalized total weight could be out of range. */
constexpr double MAX_WEIGHT_RATIO = 1e100;

/* Divides by graph->min_weight, and rounds to 32 significant bits. Most counts do not change. */
static double normalize_weight(double weight, const bicomm_graph *graph)
{
    constexpr uint64_t LAST_BIT = 1 << 21;
    double ratio = weight / graph->min_weight;
    uint64_t bits = 0;
    memcpy(&bits, &ratio, sizeof bits);
    bits = (bits + LAST_BIT / 2) & ~(LAST_BIT - 1);
    memcpy(&ratio, &bits, sizeof bits);
    return ratio;
}

static bool needs_normalization(const bci_problem *problem)
{
    const bicomm_graph *graph = problem->graph;
    double max_weight = BCI_MAX(graph->max_weight, problem->bound.constants.max_weight);
    if (!(problem->bound.traits & BICOMM_TRAIT_SCALE_INVARIANT) ||
        max_weight / graph->min_weight > MAX_WEIGHT_RATIO)
        return false;
    for (uint64_t edge = 0; graph->arcs.weight && edge < graph->edge_count; edge++)
        if (normalize_weight(graph->arcs.weight[edge], graph) != graph->arcs.weight[edge])
            return true;
    return false;
}

static bicomm_status build_normalized_graph(bicomm_graph **out, const bicomm_graph *graph,
                                            const bicomm_context *context, bci_progress *progress,
                                            bicomm_error *error)
{
    const bci_arcs *arcs = &graph->arcs;
    bci_builder builder = bci_start_replicate_graph(graph, context, progress);
    bool is_complete = bci_builder_reserve(&builder, graph->edge_count);
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; is_complete && arc < arcs->offset[row + 1]; arc++)
            is_complete = bci_builder_add(&builder, row, arcs->target[arc] - graph->rows,
                                          normalize_weight(arcs->weight[arc], graph));
    return bci_finish_replicate_graph(out, &builder, graph, is_complete, error);
}

/* Searches the normalized graph, and scores the partition on that of `problem`. */
static bicomm_status search_normalized(bci_test_statistic *statistic, bci_arena *arena,
                                       const bci_problem *problem, const bicomm_graph *normalized,
                                       const bicomm_objective *objective,
                                       const bicomm_optimizer *settings, bci_progress *progress,
                                       bicomm_error *error)
{
    bci_problem normalized_problem;
    bicomm_status status =
        bci_create_problem(&normalized_problem, arena, normalized, objective, progress, error);
    if (status != BICOMM_OK) return status;
    normalized_problem.bound.constants.max_weight =
        normalize_weight(problem->bound.constants.max_weight, problem->graph);
    status = bci_detect(&statistic->partition, &statistic->score, &normalized_problem, settings,
                        progress, error);
    if (status != BICOMM_OK) return status;
    bicomm_partition *partition = bci_create_partition(problem->graph, statistic->partition->label);
    bicomm_partition_free(statistic->partition);
    statistic->partition = partition;
    if (!partition) return BCI_FAIL_MEMORY(error, "the partition");
    bci_thread_pool sequential = bci_make_pool(&settings->context, 1);
    bci_community_totals totals = {};
    status = bci_compute_community_totals(&totals, arena, problem,
                                          partition->label + problem->first_node,
                                          partition->label_count, &sequential);
    statistic->score = totals.score;
    return bci_set_status_message(status, error);
}

bicomm_status bci_compute_test_statistic(bci_test_statistic *statistic, const bicomm_graph *graph,
                                         double max_weight, const bicomm_objective *objective,
                                         const bicomm_optimizer *settings, bci_progress *progress,
                                         bicomm_error *error)
{
    *statistic = (bci_test_statistic){.score = NAN};
    bci_arena arena = {.context = &settings->context};
    bci_problem problem;
    bicomm_graph *normalized = nullptr;
    bicomm_status status = bci_create_problem(&problem, &arena, graph, objective, progress, error);
    if (status == BICOMM_OK) {
        problem.bound.constants.max_weight = max_weight;
        statistic->traits = problem.bound.traits;
        if (needs_normalization(&problem))
            status =
                build_normalized_graph(&normalized, graph, &settings->context, progress, error);
    }
    /* `normalized` is also nullptr if `progress` stopped while it was being built. */
    if (status == BICOMM_OK)
        status = normalized ? search_normalized(statistic, &arena, &problem, normalized, objective,
                                                settings, progress, error)
                            : bci_detect(&statistic->partition, &statistic->score, &problem,
                                         settings, progress, error);
    bci_arena_release(&arena);
    bicomm_graph_free(normalized);
    return status;
}
