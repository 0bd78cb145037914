/* The stages of a sweep, in order. docs/sweep.md has the method. */
#include <inttypes.h>

#include "sweep/evidence.h"
#include "sweep/hierarchy.h"
#include "sweep/plateau.h"
#include "sweep/ranking.h"
#include "sweep/result.h"
#include "sweep/sampling.h"
#include "sweep/selection.h"

/* Shares of the progress. */
constexpr double STRUCTURE_TEST_SHARE = 0.1;
constexpr double NESTING_SHARE = 0.2;

/* If the plateau's representative is not in `levels`, its first member replaces it. */
static size_t find_representative(bci_level_list levels, size_t plateau)
{
    size_t index = SIZE_MAX;
    for (size_t i = 0; i < levels.count; i++)
        if (levels.items[i].plateau == plateau &&
            (index == SIZE_MAX || levels.items[i].is_representative))
            index = i;
    return index;
}

/* Sets `leader`, and renumbers `rank` over the plateaus that remain in `levels`. */
static void renumber_ranks(bicomm_sweep *result, bci_level_list levels)
{
    for (size_t i = 0; i < levels.count; i++)
        result->levels[i].record.leader =
            (int64_t)find_representative(levels, levels.items[i].plateau);
    for (size_t i = 0; i < levels.count; i++)
        for (size_t k = 0; k < levels.count; k++)
            result->levels[i].record.rank += result->levels[k].record.leader == (int64_t)k &&
                                             levels.items[k].rank <= levels.items[i].rank;
}

static bicomm_level create_record(bci_sweep_context *sweep, bci_level_list found,
                                  const bci_sweep_level *level)
{
    bci_candidate *candidate = level->candidate;
    const bci_regret regret = bci_compute_regret(sweep, found, level);
    bicomm_level record = {
        .from = level->from,
        .to = level->to,
        .persistence = level->persistence,
        .score_given_up = regret.absolute,
        .share_given_up = regret.relative,
        .attached_share = bci_compute_attached_share(&sweep->problem, candidate->partition),
        .parameter = level->parameter,
    };
    record.score_from = bci_score_candidate(sweep, candidate, level->from);
    record.score_to = bci_score_candidate(sweep, candidate, level->to);
    record.evidence = bci_compute_evidence(sweep, candidate);
    return record;
}

static bicomm_sweep *create_result(bci_sweep_context *sweep, bci_level_list found,
                                   bci_level_list levels)
{
    bicomm_sweep *result = bci_create_sweep_result(sweep, levels.count);
    if (!result) return nullptr;
    result->found_count = found.count;
    for (size_t i = 0; i < levels.count; i++)
        bci_append_level(result, sweep, create_record(sweep, found, &levels.items[i]),
                         levels.items[i].candidate);
    renumber_ranks(result, levels);
    return result;
}

/* Applies `max_levels` and `nested` to `found`. */
static bicomm_sweep *reduce_levels(bci_sweep_context *sweep, bci_level_list found, bci_arena *arena,
                                   const bicomm_sweep_options *options, bci_progress *progress)
{
    size_t max_levels = options->max_levels > 0 ? (size_t)options->max_levels : SIZE_MAX;
    if (options->max_levels == 0) max_levels = BICOMM_DEFAULT_LEVELS;
    if (found.count <= max_levels && !options->nested) return create_result(sweep, found, found);
    bci_candidate **selected = bci_select_levels(sweep, found, max_levels, arena);
    if (!selected) return nullptr;
    if (options->nested) bci_nest_levels(sweep, found, selected, progress);
    bicomm_sweep *result =
        create_result(sweep, found, bci_reassign_intervals(sweep, found, selected, arena));
    for (size_t i = 0; options->nested && i < found.count; i++)
        bci_release_candidate(selected[i], sweep->context);
    return result;
}

static bicomm_sweep *run_stages(bci_sweep_context *sweep, bci_arena *arena,
                                const bicomm_sweep_options *options)
{
    const double test_end = options->nested ? 1 - NESTING_SHARE : 1;
    const double sampling_end = test_end - STRUCTURE_TEST_SHARE;
    bci_envelope envelope = {.sweep = sweep};
    bci_progress progress = bci_progress_subrange(&sweep->progress, 0, sampling_end);
    bci_sample_envelope(&envelope, &progress);
    const bci_level_list found = bci_find_plateaus(sweep, bci_list_levels(&envelope, arena), arena);

    progress = bci_progress_subrange(&sweep->progress, sampling_end, test_end);
    const bool structure_detected = bci_rank_levels(sweep, found, &progress);

    progress = bci_progress_subrange(&sweep->progress, test_end, 1);
    bicomm_sweep *result = reduce_levels(sweep, found, arena, options, &progress);
    if (result) result->structure_detected = structure_detected;
    bci_release_envelope(&envelope);
    return result;
}

static bicomm_status read_options(bicomm_sweep_options *options, const bicomm_sweep_options *given,
                                  const bicomm_optimizer *settings, bicomm_error *error)
{
    bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_sweep_options", error);
    if (status != BICOMM_OK) return status;
    if ((options->from != 0 && !options->has_from) || (options->to != 0 && !options->has_to))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "from needs has_from, and to needs has_to");
    if (options->max_levels < BICOMM_ALL_LEVELS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "max_levels must be 0 or more, or BICOMM_ALL_LEVELS, not %" PRId32,
                        options->max_levels);
    if (options->nested && (settings->pins || settings->max_communities > 0))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "nested cannot be combined with pins or max_communities");
    return BICOMM_OK;
}

bicomm_status bicomm_sweep_run(bicomm_sweep **out, const bicomm_graph *graph,
                               const bicomm_objective *objective, const bicomm_optimizer *optimizer,
                               const bicomm_sweep_options *options, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    bci_sweep_context sweep = {.context = &sweep.settings.context,
                               .settings = bci_resolve_optimizer(optimizer, graph),
                               .error = error};
    const bicomm_optimizer *settings = &sweep.settings;
    sweep.progress =
        bci_start_progress(settings->progress, settings->progress_user, settings->time_limit);
    bci_arena arena = {.context = sweep.context};
    bicomm_sweep_options own_options;
    bicomm_status status = read_options(&own_options, options, settings, error);
    if (status == BICOMM_OK)
        status = bci_init_sweep_range(&sweep.range, &sweep.problem, &arena, graph, objective,
                                      &own_options, &sweep.progress, error);
    if (status == BICOMM_OK)
        status = bci_create_block_data(&sweep.block_data, &arena, graph,
                                       BICOMM_BLOCK_WEIGHTS_COMPRESSED, &sweep.progress, error);
    bicomm_sweep *result = nullptr;
    if (bci_record_status(&sweep.status, status)) result = run_stages(&sweep, &arena, &own_options);
    bci_arena_release(&arena);
    return bci_return_sweep_result(out, result, &sweep);
}
