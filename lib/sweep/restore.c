/* Rebuilding a sweep from stored levels. */
#include <inttypes.h>

#include "partition/partition.h"
#include "sweep/result.h"

/* Copies the caller's `levels[index]`, which may be from another version, to `records[index]`. */
static bicomm_status read_level(bicomm_level *records, const bicomm_level *const *levels,
                                int64_t index, int64_t count, bicomm_error *error)
{
    bicomm_level *record = &records[index];
    bicomm_status status =
        bci_read_sized(record, sizeof *record, levels[index], "bicomm_level", error);
    if (status != BICOMM_OK) return status;
    const char *violation = nullptr;
    if (!record->partition)
        violation = "is NULL or has no partition";
    else if (record->partition->graph != records[0].partition->graph)
        violation = "has a partition of another graph than levels[0]";
    else if (!(record->from < record->to) || (index > 0 && record->from != record[-1].to))
        violation = "must have `from` below its `to`, and equal to the previous level's `to`";
    else if (record->rank < 1 || record->leader < 0 || record->leader >= count)
        violation = "must have a positive `rank`, and a `leader` in [0, count)";
    if (!violation) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "levels[%" PRId64 "] %s", index, violation);
}

static bicomm_sweep *restore_levels(bci_sweep_context *sweep, bci_arena *arena,
                                    const bicomm_level *const *levels, int64_t count,
                                    const bicomm_objective *objective)
{
    bicomm_level *records = bci_arena_array(arena, (uint64_t)count, sizeof *records);
    bci_check_allocation(&sweep->status, records);
    for (int64_t i = 0; records && i < count && sweep->status == BICOMM_OK; i++)
        bci_record_status(&sweep->status, read_level(records, levels, i, count, sweep->error));
    if (!records || sweep->status != BICOMM_OK) return nullptr;
    const bicomm_sweep_options options = {
        .from = records[0].from, .to = records[count - 1].to, .has_from = 1, .has_to = 1};
    bci_record_status(&sweep->status,
                      bci_init_sweep_range(&sweep->range, &sweep->problem, arena,
                                           records[0].partition->graph, objective, &options,
                                           &sweep->progress, sweep->error));
    bicomm_sweep *result = bci_create_sweep_result(sweep, (size_t)count);
    for (int64_t i = 0; result && i < count && sweep->status == BICOMM_OK; i++) {
        bci_candidate *candidate =
            bci_create_candidate(sweep, bci_partition_retain(records[i].partition));
        if (candidate) bci_append_level(result, sweep, records[i], candidate);
        bci_release_candidate(candidate, sweep->context);
    }
    return result;
}

bicomm_status bicomm_sweep_from_levels(bicomm_sweep **out, const bicomm_level *const *levels,
                                       int64_t count, const bicomm_objective *objective,
                                       int64_t found_count, int32_t structure_detected,
                                       bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!levels) return BCI_FAIL_NULL_ARGUMENT(error, "levels");
    if (count < 1 || count > found_count)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count must be from 1 to found_count (%" PRId64 "), not %" PRId64,
                        found_count, count);
    bicomm_level first;
    bicomm_status status = read_level(&first, levels, 0, count, error);
    if (status != BICOMM_OK) return status;
    bci_sweep_context sweep = {.context = &first.partition->graph->context,
                               .progress = bci_start_progress(nullptr, nullptr, 0),
                               .error = error};
    bci_arena arena = {.context = sweep.context};
    bicomm_sweep *result = restore_levels(&sweep, &arena, levels, count, objective);
    bci_arena_release(&arena);
    if (result) {
        result->found_count = (size_t)found_count;
        result->structure_detected = structure_detected != 0;
    }
    return bci_return_sweep_result(out, result, &sweep);
}
