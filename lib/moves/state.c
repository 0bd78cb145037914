#include "moves/state.h"

#include <math.h>
#include <string.h>

bci_state bci_create_state(bci_arena *arena, const bci_bound_objective *bound,
                           const bci_level *level, bci_thread_pool *pool, bci_progress *progress)
{
    const uint32_t node_count = level->view.node_count;
    bci_state state = {.bound = bound};
    state.size = bci_arena_array(arena, node_count, sizeof *state.size);
    state.sums = bci_arena_array(arena, node_count, level->width * sizeof *state.sums);
    state.free_labels = bci_arena_array(arena, node_count, sizeof *state.free_labels);
    if (!bci_has_null_factors(level))
        state.term = bci_arena_array(arena, node_count, sizeof *state.term);
    if (level->view.implicit)
        state.incidences = bci_create_incidence_table(arena, level->view.implicit, pool, progress);
    return state;
}

static void count_sizes(bci_state *state)
{
    uint32_t *size = memset(state->size, 0, state->label_limit * sizeof *size);
    const uint32_t *labels = state->label;
    for (uint32_t node = 0, end = state->level->view.node_count; node < end; node++)
        size[labels[node]]++;
    uint32_t free_count = 0;
    for (uint32_t label = 0, limit = state->label_limit; label < limit; label++) {
        state->free_labels[free_count] = label;
        free_count += size[label] == 0;
    }
    state->free_count = free_count;
}

static bool compute_sums(bci_state *state, bci_thread_pool *pool)
{
    const bci_level *level = state->level;
    if (!bci_sum_node_vectors(state->sums, state->label_limit, level, state->label, pool))
        return false;
    return bci_has_null_factors(level) || bci_has_only_singletons(state) ||
           bci_add_internal_sums(state->sums, level->width, state->label_limit, &level->view,
                                 state->label, pool);
}

void bci_switch_state_level(bci_state *state, const bci_level *level, uint32_t *label,
                            bci_thread_pool *pool)
{
    state->level = level;
    state->label = label;
    state->created_count = 0;
    count_sizes(state);
    if (level->view.implicit)
        bci_fill_incidence_table(&state->incidences, level->view.implicit, label, pool);
}

bool bci_rebuild_state(bci_state *state, const bci_level *level, uint32_t *label,
                       bci_thread_pool *pool)
{
    state->label_limit = bci_labels_limit(label, level->view.node_count);
    BCI_ASSERT(state->label_limit <= level->view.node_count);
    state->community_count = 0;
    bci_switch_state_level(state, level, label, pool);
    if (!compute_sums(state, pool)) return false;
    if (bci_has_null_factors(level)) return true;
    bci_compute_terms(state->term, state->bound, state->sums, state->label_limit, pool);
    for (uint32_t i = 0; i < state->label_limit; i++) {
        state->has_invalid_term |= !isfinite(state->term[i]);
        state->community_count += bci_count_members(bci_get_community_sums(state, i)) > 1;
    }
    return true;
}

BCI_ALWAYS_INLINE void remove_unused_labels(bci_state *state, uint32_t *new_label, size_t width)
{
    const bci_state old = *state;
    uint32_t count = 0;
    for (uint32_t label = 0; label < old.label_limit; label++) {
        for (size_t i = 0; i < width; i++)
            old.sums[count * width + i] = old.sums[label * width + i];
        if (width != BCI_FACTOR_COUNT) old.term[count] = old.term[label];
        new_label[label] = count;
        const uint32_t size = old.size[count] = old.size[label];
        count += size > 0;
    }
    state->label_limit = count;
    state->free_count = 0;
}

void bci_compact_state(bci_state *state, uint32_t *scratch, bci_thread_pool *pool)
{
    if (state->free_count == 0) return;
    if (bci_has_null_factors(state->level))
        remove_unused_labels(state, scratch, BCI_FACTOR_COUNT);
    else
        remove_unused_labels(state, scratch, state->level->width);
    bci_labels_map(state->label, state->label, scratch, state->level->view.node_count, pool);
}

/* Counts must be equal. Other sums may differ by rounding, relative to the total of all labels. */
static bool has_equal_sums(const bci_state *state, const bci_state *expected, size_t index)
{
    const size_t width = state->level->width;
    const bool has_totals = width != BCI_FACTOR_COUNT;
    const bool is_count =
        has_totals && (index == BCI_INTERNAL_EDGES || index == BCI_ROWS || index == BCI_COLUMNS);
    double scale =
        has_totals && index == BCI_INTERNAL_WEIGHT ? state->bound->constants.total_weight : 0;
    for (size_t label = 0; label < state->label_limit; label++)
        scale += fabs(expected->sums[label * width + index]);
    /* Declared node values may cancel, so their total is no bound on the rounding error. */
    if (index >= BCI_VALUES) return true;
    const double tolerance = is_count ? 0 : 1e-6 * scale;
    for (size_t i = index; i < state->label_limit * width; i += width)
        if (fabs(state->sums[i] - expected->sums[i]) > tolerance) return false;
    return true;
}

static bool is_state_equal(const bci_state *state, const bci_state *expected)
{
    bool is_equal = state->free_count == expected->free_count &&
                    !memcmp(state->size, expected->size, state->label_limit * sizeof *state->size);
    for (uint32_t i = 0; is_equal && i < state->free_count; i++)
        is_equal = state->size[state->free_labels[i]] == 0;
    for (size_t i = 0; is_equal && i < state->level->width; i++)
        is_equal = has_equal_sums(state, expected, i);
    if (!is_equal || bci_has_null_factors(state->level)) return is_equal;
    uint32_t community_count = 0;
    for (uint32_t label = 0; label < state->label_limit; label++)
        community_count += bci_count_members(bci_get_community_sums(expected, label)) > 1;
    return state->community_count == community_count;
}

bool bci_is_state_valid(const bci_state *state)
{
    const uint32_t limit = state->label_limit;
    if (bci_labels_limit(state->label, state->level->view.node_count) > limit) return false;
    const bicomm_context context = {.size = sizeof context, .threads = 1};
    bci_thread_pool pool = bci_make_pool(&context, 1);
    bci_arena arena = {.context = &context};
    bci_state expected = *state;
    expected.size = bci_arena_array(&arena, limit, sizeof *expected.size);
    expected.free_labels = bci_arena_array(&arena, limit, sizeof *expected.free_labels);
    expected.sums = bci_arena_array(&arena, limit, state->level->width * sizeof *expected.sums);
    if (!arena.failed) count_sizes(&expected);
    const bool is_valid =
        arena.failed || !compute_sums(&expected, &pool) || is_state_equal(state, &expected);
    bci_arena_release(&arena);
    return is_valid;
}
