#include "sweep/result.h"

#include <inttypes.h>
#include <math.h>

#include "sweep/similarity.h"

bicomm_sweep *bci_create_sweep_result(bci_sweep_context *sweep, size_t level_count)
{
    if (sweep->status != BICOMM_OK) return nullptr;
    bicomm_sweep *result =
        bci_allocate(sweep->context, sizeof *result + level_count * sizeof(bci_stored_level), 1);
    bci_check_allocation(&sweep->status, result);
    if (result)
        *result = (bicomm_sweep){.context = *sweep->context,
                                 .vtable = *sweep->problem.bound.vtable,
                                 .constants = sweep->problem.bound.constants};
    return result;
}

void bci_append_level(bicomm_sweep *result, bci_sweep_context *sweep, bicomm_level record,
                      bci_candidate *candidate)
{
    record.size = sizeof record;
    record.partition = candidate->partition;
    record.similarity = 0;
    record.overlap_count = 0;
    result->levels[result->count++] = (bci_stored_level){record, bci_retain_candidate(candidate)};
    if (result->count == 1 || bci_poll_cancelled(&sweep->progress)) return;
    bicomm_level *previous = &result->levels[result->count - 2].record;
    bci_similarity similarity = {};
    bci_check_allocation(
        &sweep->status,
        bci_compute_similarity(&similarity, sweep->context, previous->partition, record.partition));
    previous->similarity = similarity.share;
    previous->overlap_count = similarity.overlap_count;
}

bicomm_status bci_return_sweep_result(bicomm_sweep **out, bicomm_sweep *result,
                                      bci_sweep_context *sweep)
{
    if (sweep->status == BICOMM_OK) {
        *out = result;
        return bci_finish_progress(&sweep->progress, sweep->error);
    }
    bicomm_sweep_free(result);
    if (sweep->status == BICOMM_ERR_MEMORY) return BCI_FAIL_MEMORY(sweep->error, "the sweep");
    return sweep->status;
}

void bicomm_sweep_free(bicomm_sweep *sweep)
{
    if (!sweep) return;
    bicomm_context context = sweep->context;
    for (size_t i = 0; i < sweep->count; i++)
        bci_release_candidate(sweep->levels[i].candidate, &context);
    bci_release(&context, sweep);
}

int64_t bicomm_sweep_level_count(const bicomm_sweep *sweep)
{
    return sweep ? (int64_t)sweep->count : 0;
}

int64_t bicomm_sweep_found_count(const bicomm_sweep *sweep)
{
    return sweep ? (int64_t)sweep->found_count : 0;
}

int32_t bicomm_sweep_structure_detected(const bicomm_sweep *sweep)
{
    return sweep && sweep->structure_detected;
}

int64_t bicomm_sweep_best_level(const bicomm_sweep *sweep)
{
    if (!sweep) return -1;
    const bicomm_level *best = &sweep->levels[0].record;
    for (size_t i = 1; i < sweep->count; i++)
        if (sweep->levels[i].record.rank < best->rank) best = &sweep->levels[i].record;
    return best->leader;
}

const bicomm_level *bicomm_sweep_level(const bicomm_sweep *sweep, int64_t index)
{
    bool exists = index >= 0 && index < bicomm_sweep_level_count(sweep);
    return exists ? &sweep->levels[index].record : nullptr;
}

static bicomm_status check_index(const bicomm_sweep *sweep, int64_t index, bicomm_error *error)
{
    if (!sweep) return BCI_FAIL_NULL_ARGUMENT(error, "sweep");
    if (bicomm_sweep_level(sweep, index)) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "index is %" PRId64 ", but the sweep has the levels 0 to %zu", index,
                    sweep->count - 1);
}

/* Whether both compute the same totals for a partition, and the same terms from them. */
static bool is_same_objective(const bicomm_objective_vtable *a, const bicomm_objective_vtable *b)
{
    return a->term == b->term && a->node_values == b->node_values &&
           a->value_count == b->value_count && a->domain == b->domain &&
           (a->domain == BICOMM_BIPARTITE || a->weighting == b->weighting);
}

bicomm_status bicomm_sweep_score_level(double *scores, const double *parameters, int64_t count,
                                       const bicomm_sweep *sweep, int64_t index,
                                       const bicomm_objective *objective, bicomm_error *error)
{
    bicomm_status status = check_index(sweep, index, error);
    if (status != BICOMM_OK) return status;
    if (count < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "count is negative: %" PRId64, count);
    if (!scores || !parameters) return BCI_FAIL_NULL_ARGUMENT(error, "scores and parameters");
    bicomm_objective copy = objective ? *objective : *bci_get_default_objective();
    if (!is_same_objective(&copy.vtable, &sweep->vtable))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "objective differs from the swept one in its term, node values, domain or "
                        "weighting");
    for (int64_t i = 0; i < count; i++) {
        copy.parameter = parameters[i];
        if (!isfinite(copy.parameter))
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "parameters[%" PRId64 "] is not finite", i);
        bci_bound_objective bound;
        status = bci_bind_objective(&bound, &copy, sweep->constants, error);
        if (status != BICOMM_OK) return status;
        scores[i] = bci_sum_terms(&sweep->levels[index].candidate->totals, &bound).sum;
        if (!isfinite(scores[i])) return bci_set_status_message(BICOMM_ERR_OBJECTIVE, error);
    }
    return BICOMM_OK;
}

static int32_t export_label(const bicomm_partition *partition, uint32_t label)
{
    return label < partition->community_count ? (int32_t)label : -1;
}

bicomm_status bicomm_sweep_copy_overlaps(int32_t *from, int32_t *to, int64_t *nodes, int64_t count,
                                         const bicomm_sweep *sweep, int64_t index,
                                         bicomm_error *error)
{
    bicomm_status status = check_index(sweep, index, error);
    if (status != BICOMM_OK) return status;
    const bicomm_level *level = &sweep->levels[index].record;
    if (count != level->overlap_count)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the level has %" PRId64 " overlaps", count,
                        level->overlap_count);
    if (count == 0) return BICOMM_OK;
    const bicomm_partition *next = sweep->levels[index + 1].record.partition;
    bci_arena arena = {.context = &sweep->context};
    const bci_contingency overlaps = bci_count_overlaps(&arena, level->partition, next);
    for (uint32_t i = 0; i < overlaps.cell_count; i++) {
        if (from) from[i] = export_label(level->partition, overlaps.cells[i].first);
        if (to) to[i] = export_label(next, overlaps.cells[i].second);
        if (nodes) nodes[i] = overlaps.cells[i].count;
    }
    status = arena.failed ? BCI_FAIL_MEMORY(error, "the overlaps") : BICOMM_OK;
    bci_arena_release(&arena);
    return status;
}
