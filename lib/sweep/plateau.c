#include "sweep/plateau.h"

#include <math.h>

#include "sweep/envelope.h"
#include "sweep/similarity.h"

constexpr double MIN_SIMILARITY = 0.9;
constexpr size_t NO_PLATEAU = SIZE_MAX;

/* Consecutive levels, including both ends. */
typedef struct index_range {
    size_t first, last;
} index_range;

static bool are_similar(bci_sweep_context *sweep, const bci_sweep_level *a,
                        const bci_sweep_level *b)
{
    if (bci_poll_cancelled(&sweep->progress)) return false;
    bci_similarity similarity = {};
    bool succeeded = bci_compute_similarity(&similarity, sweep->context, a->candidate->partition,
                                            b->candidate->partition);
    return bci_check_allocation(&sweep->status, succeeded) && similarity.share >= MIN_SIMILARITY;
}

size_t bci_find_last_similar(bci_sweep_context *sweep, bci_level_list levels, size_t start,
                             int direction)
{
    const bci_sweep_level *end = &levels.items[direction > 0 ? levels.count - 1 : 0];
    const bci_sweep_level *last = &levels.items[start];
    while (last != end && are_similar(sweep, &levels.items[start], last + direction))
        last += direction;
    return (size_t)(last - levels.items);
}

/* An interval that reaches an end of the extended range counts as unbounded there. */
static double compute_length(bci_level_list levels, index_range members)
{
    double from = levels.items[members.first].from;
    double to = members.last == levels.count - 1 ? INFINITY : levels.items[members.last].to;
    if (members.first == 0 && from < 0) from = -INFINITY;
    return bci_scale_parameter(to) - bci_scale_parameter(from);
}

/* The level in `in_range` without a plateau whose `similar` range is longest; or SIZE_MAX. */
static size_t find_next_center(bci_level_list levels, index_range in_range,
                               const index_range *similar)
{
    size_t center = SIZE_MAX;
    for (size_t i = in_range.first; i <= in_range.last; i++)
        if (levels.items[i].plateau == NO_PLATEAU &&
            (center == SIZE_MAX ||
             compute_length(levels, similar[i]) > compute_length(levels, similar[center])))
            center = i;
    return center;
}

static size_t find_longest_member(bci_level_list levels, index_range members, index_range in_range)
{
    size_t longest = BCI_MAX(members.first, in_range.first);
    for (size_t i = longest; i <= BCI_MIN(members.last, in_range.last); i++)
        if (compute_length(levels, (index_range){i, i}) >
            compute_length(levels, (index_range){longest, longest}))
            longest = i;
    return longest;
}

/* Makes a plateau of `members`, and removes them from the other levels' `similar` ranges. */
static void create_plateau(bci_level_list levels, index_range *similar, index_range members,
                           index_range in_range)
{
    size_t longest = find_longest_member(levels, members, in_range);
    bool is_trivial = levels.items[longest].candidate->partition->community_count < 2;
    double persistence = is_trivial ? 0 : compute_length(levels, members);
    for (size_t i = 0; i < levels.count; i++) {
        if (i < members.first) {
            similar[i].last = BCI_MIN(similar[i].last, members.first - 1);
        } else if (i > members.last) {
            similar[i].first = BCI_MAX(similar[i].first, members.last + 1);
        } else {
            levels.items[i].plateau = longest;
            levels.items[i].is_representative = i == longest;
            levels.items[i].persistence = persistence;
        }
    }
}

bci_level_list bci_find_plateaus(bci_sweep_context *sweep, bci_level_list levels, bci_arena *arena)
{
    index_range *similar = bci_arena_zeroed(arena, levels.count, sizeof *similar);
    if (!bci_check_allocation(&sweep->status, similar)) return (bci_level_list){};
    const bci_level_list result = bci_get_levels_in_range(levels, &sweep->range);
    const size_t first = (size_t)(result.items - levels.items);
    const index_range in_range = {first, first + result.count - 1};
    for (size_t i = 0; i < levels.count; i++)
        levels.items[i].plateau = NO_PLATEAU;
    for (size_t i = in_range.first; i <= in_range.last; i++)
        similar[i] = (index_range){bci_find_last_similar(sweep, levels, i, -1),
                                   bci_find_last_similar(sweep, levels, i, 1)};
    for (size_t center; (center = find_next_center(levels, in_range, similar)) != SIZE_MAX;)
        create_plateau(levels, similar, similar[center], in_range);
    levels.items[in_range.first].from = sweep->range.from;
    levels.items[in_range.last].to = sweep->range.to;
    for (bci_sweep_level *level = result.items; level < result.items + result.count; level++)
        level->parameter = bci_choose_central_parameter(level->from, level->to);
    return result;
}
