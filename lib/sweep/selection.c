#include "sweep/selection.h"

#include <float.h>
#include <math.h>

#include "sweep/envelope.h"

constexpr size_t SELECTED_BY_RANK = 5;

static double compute_relative_regret(double best_score, double score)
{
    return best_score > score ? (best_score - score) / fmax(fabs(best_score), fabs(score)) : 0;
}

/* The scores at the midpoint of one level. */
typedef struct midpoint_scores {
    double own, best_selected;
} midpoint_scores;

/* If `by_rank`, the unselected representative of the best rank; else the largest regret. */
static size_t find_next_level(bci_level_list found, bci_candidate *const *selected,
                              const midpoint_scores *scores, bool by_rank)
{
    size_t best_ranked = SIZE_MAX, max_regret_index = 0;
    double max_regret = -1;
    for (size_t i = 0; i < found.count; i++) {
        if (selected[i]) continue;
        const bci_sweep_level *level = &found.items[i];
        if (level->is_representative &&
            (best_ranked == SIZE_MAX || level->rank < found.items[best_ranked].rank))
            best_ranked = i;
        double regret = compute_relative_regret(scores[i].own, scores[i].best_selected);
        if (regret <= max_regret) continue;
        max_regret = regret;
        max_regret_index = i;
    }
    return by_rank && best_ranked != SIZE_MAX ? best_ranked : max_regret_index;
}

bci_candidate **bci_select_levels(bci_sweep_context *sweep, bci_level_list found, size_t max_levels,
                                  bci_arena *arena)
{
    bci_candidate **selected = bci_arena_array(arena, found.count, sizeof(bci_candidate *));
    midpoint_scores *scores = bci_arena_array(arena, found.count, sizeof *scores);
    if (!bci_check_allocation(&sweep->status, !arena->failed)) return nullptr;
    for (size_t i = 0; i < found.count; i++) {
        const bci_sweep_level *level = &found.items[i];
        selected[i] = found.count <= max_levels ? level->candidate : nullptr;
        scores[i].own = bci_score_candidate(sweep, level->candidate, bci_get_midpoint(level));
        scores[i].best_selected = -DBL_MAX;
    }
    for (size_t count = 0; found.count > max_levels && count < max_levels; count++) {
        size_t next = find_next_level(found, selected, scores, count < SELECTED_BY_RANK);
        selected[next] = found.items[next].candidate;
        for (size_t i = 0; i < found.count; i++)
            scores[i].best_selected =
                fmax(scores[i].best_selected,
                     bci_score_candidate(sweep, selected[next], bci_get_midpoint(&found.items[i])));
    }
    return selected;
}

static bci_level_list compute_envelope(bci_sweep_context *sweep, bci_level_list found,
                                       bci_candidate *const *selected, const bool *is_omitted,
                                       bci_arena *arena)
{
    bci_envelope envelope = {.sweep = sweep};
    for (size_t i = 0; i < found.count; i++)
        bci_add_breakpoint(&envelope, bci_get_midpoint(&found.items[i]));
    bci_add_breakpoint(&envelope, sweep->range.from);
    bci_add_breakpoint(&envelope, sweep->range.to);
    for (size_t i = 0; i < found.count; i++)
        if (selected[i] && !is_omitted[i]) bci_insert_candidate(&envelope, selected[i]);
    bci_level_list levels = bci_list_levels(&envelope, arena);
    bci_release_envelope(&envelope);
    return levels;
}

/*
 * Copies each level's plateau from `found`. If two levels are out of order, returns the index in
 * `found` of the one with the worse rank; otherwise SIZE_MAX.
 */
static size_t inherit_plateaus(bci_level_list levels, bci_level_list found,
                               bci_candidate *const *selected, const bool *is_omitted)
{
    size_t previous = 0;
    for (size_t i = 0; i < levels.count; i++) {
        bci_sweep_level *level = &levels.items[i];
        size_t source = 0;
        while (selected[source] != level->candidate || is_omitted[source])
            source++;
        if (source < previous)
            return found.items[source].rank < found.items[previous].rank ? previous : source;
        level->parameter = found.items[source].parameter;
        /* Nesting changes the partitions, and so can move an interval away from that value. */
        if (level->parameter < level->from || level->parameter > level->to)
            level->parameter = bci_choose_central_parameter(level->from, level->to);
        level->plateau = found.items[source].plateau;
        level->persistence = found.items[source].persistence;
        level->rank = found.items[source].rank;
        level->is_representative = found.items[source].is_representative;
        previous = source;
    }
    return SIZE_MAX;
}

bci_level_list bci_reassign_intervals(bci_sweep_context *sweep, bci_level_list found,
                                      bci_candidate *const *selected, bci_arena *arena)
{
    bool *is_omitted = bci_arena_zeroed(arena, found.count, sizeof *is_omitted);
    if (!bci_check_allocation(&sweep->status, is_omitted)) return (bci_level_list){};
    for (;;) {
        bci_level_list levels = compute_envelope(sweep, found, selected, is_omitted, arena);
        size_t out_of_order = inherit_plateaus(levels, found, selected, is_omitted);
        if (out_of_order == SIZE_MAX) return levels;
        is_omitted[out_of_order] = true;
    }
}

bci_regret bci_compute_regret(bci_sweep_context *sweep, bci_level_list found,
                              const bci_sweep_level *level)
{
    constexpr double RELATIVE_TOLERANCE = 1e-9;
    bci_regret regret = {};
    for (size_t i = 0; i < found.count; i++) {
        bci_sweep_level common = found.items[i];
        common.from = fmax(common.from, level->from);
        common.to = fmin(common.to, level->to);
        if (common.from >= common.to || common.candidate == level->candidate) continue;
        const double parameters[] = {common.from, bci_get_midpoint(&common), common.to};
        for (size_t k = 0; k < BCI_LENGTH(parameters); k++) {
            double best_score = bci_score_candidate(sweep, common.candidate, parameters[k]);
            double score = bci_score_candidate(sweep, level->candidate, parameters[k]);
            double relative = compute_relative_regret(best_score, score);
            if (relative > RELATIVE_TOLERANCE)
                regret = (bci_regret){fmax(regret.absolute, best_score - score),
                                      fmax(regret.relative, relative)};
        }
    }
    return regret;
}
