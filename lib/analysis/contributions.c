/* Each node's contribution: the score that is lost if it leaves its community. */
#include "analysis/contributions.h"

#include <bicomm/describe.h>

#include <math.h>

#include "base/error.h"
#include "base/parallel_for.h"
#include "partition/partition.h"

bicomm_status bci_init_scored_labels(bci_scored_labels *out, bci_arena *arena,
                                     const bicomm_graph *graph, bci_labeling labels,
                                     const bicomm_objective *objective, bci_thread_pool *pool,
                                     bicomm_error *error)
{
    if (objective && objective->vtable.domain != BICOMM_BIPARTITE)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "objective must be defined on the bipartite graph, not on a projection");
    bicomm_status status =
        bci_create_problem(&out->problem, arena, graph, objective, nullptr, error);
    if (status != BICOMM_OK) return status;
    status = bci_compute_community_totals(&out->totals, arena, &out->problem, labels.label,
                                          labels.label_count, pool);
    return bci_set_status_message(status, error);
}

typedef struct contribution_job {
    const bicomm_partition *partition;
    bci_scored_labels scored;
    double *contribution;
} contribution_job;

/*
 * Subtraction can cancel every digit of a sum. This restores the bounds that the exact counts
 * imply, so that the objective never sees a negative strength or a weightless edge.
 */
static void clamp_totals(double *totals, double min_weight)
{
    static const size_t SUM_AND_COUNT[][2] = {{BCI_INTERNAL_WEIGHT, BCI_INTERNAL_EDGES},
                                              {BCI_ROW_STRENGTH, BCI_ROWS},
                                              {BCI_COLUMN_STRENGTH, BCI_COLUMNS}};
    for (size_t i = 0; i < BCI_LENGTH(SUM_AND_COUNT); i++) {
        double *sum = &totals[SUM_AND_COUNT[i][0]];
        double count = totals[SUM_AND_COUNT[i][1]];
        *sum = count == 0 ? 0 : BCI_MAX(*sum, count * min_weight);
    }
}

static double compute_contribution(const contribution_job *job, uint32_t node)
{
    const uint32_t *label = job->partition->label;
    if (label[node] >= job->partition->community_count) return 0;
    const bci_arcs *arcs = &job->partition->graph->arcs;
    double internal_weight = 0;
    uint64_t internal_edges = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
        bool is_internal = label[arcs->target[arc]] == label[node];
        internal_weight += is_internal * bci_arc_weight(arcs, arc);
        internal_edges += is_internal;
    }
    const bci_bound_objective *bound = &job->scored.problem.bound;
    const double *community = bci_get_label_totals(&job->scored, label[node]);
    double singleton[BCI_MAX_TOTALS_WIDTH], remainder[BCI_MAX_TOTALS_WIDTH] = {};
    bci_get_node_totals(singleton, &job->scored.problem, node);
    for (size_t i = 0; i < bound->width; i++)
        remainder[i] = community[i] - singleton[i];
    remainder[BCI_INTERNAL_WEIGHT] -= internal_weight;
    remainder[BCI_INTERNAL_EDGES] -= (double)internal_edges;
    clamp_totals(remainder, bound->constants.min_weight);
    return job->scored.totals.term[label[node]] - bci_compute_term(bound, remainder) -
           bci_compute_term(bound, singleton) + 0.0; /* never -0 */
}

static void compute_range(void *job, uint64_t first, uint64_t end, unsigned)
{
    const contribution_job *self = job;
    for (uint64_t node = first; node < end; node++)
        self->contribution[node] = compute_contribution(self, (uint32_t)node);
}

static bicomm_status compute_contributions(double *contribution, const bicomm_partition *partition,
                                           const bicomm_objective *objective, bicomm_error *error)
{
    const bicomm_graph *graph = partition->graph;
    const uint64_t cost = 2 * graph->edge_count + 16 * (uint64_t)graph->node_count;
    bci_arena arena = {.context = &graph->context};
    bci_thread_pool pool = bci_make_pool_for_work(&graph->context, (double)cost);
    contribution_job job = {.partition = partition};
    job.contribution = contribution;
    bicomm_status status = bci_init_scored_labels(
        &job.scored, &arena, graph, (bci_labeling){partition->label, partition->label_count},
        objective, &pool, error);
    if (status == BICOMM_OK) {
        bool is_thread_safe = job.scored.problem.bound.traits & BICOMM_TRAIT_THREAD_SAFE;
        bci_run_ranges(is_thread_safe ? &pool : nullptr, graph->node_count, cost, compute_range,
                       &job);
    }
    for (uint32_t node = 0; status == BICOMM_OK && node < graph->node_count; node++)
        if (!isfinite(contribution[node]))
            status = bci_set_status_message(BICOMM_ERR_OBJECTIVE, error);
    bci_stop_pool(&pool);
    bci_arena_release(&arena);
    return status;
}

bicomm_status bicomm_score_nodes(const bicomm_node_table *table, int64_t count,
                                 const bicomm_partition *partition,
                                 const bicomm_objective *objective, bicomm_error *error)
{
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    bicomm_node_table arrays;
    bicomm_status status = bci_check_node_array(partition->graph, table, count, "table", error);
    if (status == BICOMM_OK)
        status = bci_read_sized(&arrays, sizeof arrays, table, "bicomm_node_table", error);
    if (status != BICOMM_OK) return status;
    for (int64_t node = 0; arrays.unattached && node < count; node++)
        arrays.unattached[node] = partition->label[node] >= partition->community_count;
    if (!arrays.contribution) return BICOMM_OK;
    return compute_contributions(arrays.contribution, partition, objective, error);
}
