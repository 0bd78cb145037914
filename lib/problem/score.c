/* Scoring a given partition. */
#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "partition/partition.h"
#include "problem/level.h"

bicomm_status bci_compute_community_totals(bci_community_totals *totals, bci_arena *arena,
                                           const bci_problem *problem, const uint32_t *label,
                                           uint32_t count, bci_thread_pool *pool)
{
    const size_t width = problem->bound.width;
    const bci_level level = {.view = problem->view, .width = width, .problem = problem};
    *totals = (bci_community_totals){.count = count};
    totals->sums = bci_arena_array(arena, count, width * sizeof *totals->sums);
    totals->term = bci_arena_array(arena, count, sizeof *totals->term);
    if (arena->failed || !bci_sum_node_vectors(totals->sums, count, &level, label, pool) ||
        !bci_add_internal_sums(totals->sums, width, count, &problem->view, label, pool))
        return BICOMM_ERR_MEMORY;
    bci_compute_terms(totals->term, &problem->bound, totals->sums, count, pool);
    for (uint32_t community = 0; community < count; community++)
        totals->score += totals->term[community];
    return isfinite(totals->score) ? BICOMM_OK : BICOMM_ERR_OBJECTIVE;
}

static void fill_table(const bicomm_community_table *table, int64_t count,
                       const bci_community_totals *totals, const bci_bound_objective *bound)
{
    for (int64_t i = 0; i < count; i++) {
        const double *sums = totals->sums + (size_t)i * bound->width;
        double cells = sums[BCI_ROWS] * sums[BCI_COLUMNS];
        if (table->term) table->term[i] = totals->term[i] + 0.0; /* never -0 */
        if (table->rows) table->rows[i] = (int64_t)sums[BCI_ROWS];
        if (table->columns) table->columns[i] = (int64_t)sums[BCI_COLUMNS];
        if (table->internal_edges) table->internal_edges[i] = (int64_t)sums[BCI_INTERNAL_EDGES];
        if (table->internal_weight) table->internal_weight[i] = sums[BCI_INTERNAL_WEIGHT];
        if (table->row_strength) table->row_strength[i] = sums[BCI_ROW_STRENGTH];
        if (table->column_strength) table->column_strength[i] = sums[BCI_COLUMN_STRENGTH];
        if (table->density)
            table->density[i] =
                cells > 0 ? sums[BCI_INTERNAL_WEIGHT] / bound->constants.max_weight / cells : 0;
    }
}

static bicomm_status score_partition(double *score, const bicomm_community_table *table,
                                     int64_t count, const bicomm_partition *partition,
                                     const bicomm_objective *objective, bicomm_error *error)
{
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    if (count < 0 || count > partition->label_count)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the partition has %" PRIu32 " labels", count,
                        partition->label_count);
    const bicomm_context *context = &partition->graph->context;
    bci_arena arena = {.context = context};
    bci_thread_pool pool = bci_make_pool(context, context->threads);
    bci_problem problem;
    bci_community_totals totals = {0};
    bicomm_status status =
        bci_create_problem(&problem, &arena, partition->graph, objective, nullptr, error);
    if (status == BICOMM_OK)
        status = bci_set_status_message(
            bci_compute_community_totals(&totals, &arena, &problem,
                                         partition->label + problem.first_node,
                                         partition->label_count, &pool),
            error);
    if (status == BICOMM_OK) {
        *score = totals.score;
        fill_table(table, count, &totals, &problem.bound);
    }
    bci_stop_pool(&pool);
    bci_arena_release(&arena);
    return status;
}

bicomm_status bicomm_score(double *score, const bicomm_partition *partition,
                           const bicomm_objective *objective, bicomm_error *error)
{
    if (!score) return BCI_FAIL_NULL_ARGUMENT(error, "score");
    return score_partition(score, nullptr, 0, partition, objective, error);
}

bicomm_status bicomm_score_communities(const bicomm_community_table *table, int64_t count,
                                       const bicomm_partition *partition,
                                       const bicomm_objective *objective, bicomm_error *error)
{
    if (!table) return BCI_FAIL_NULL_ARGUMENT(error, "table");
    bicomm_community_table arrays;
    double score = 0;
    bicomm_status status =
        bci_read_sized(&arrays, sizeof arrays, table, "bicomm_community_table", error);
    return status == BICOMM_OK
               ? score_partition(&score, &arrays, count, partition, objective, error)
               : status;
}
