/* The partition of one level, with the totals that moves keep up to date. */
#ifndef BCI_MOVES_STATE_H
#define BCI_MOVES_STATE_H

#include "partition/labels.h"
#include "problem/level.h"

/*
 * In an implicit view, a visit costs one step per community at each of the node's intermediate
 * nodes. If has_quadratic_cost is set, runs start with at most this many communities at any
 * intermediate node, and moves create at most this many more per level.
 */
constexpr uint32_t BCI_MAX_CONNECTIVITY = 512;

typedef struct bci_state {
    const bci_bound_objective *bound;
    const bci_level *level;
    uint32_t *label; /* the caller's array, which moves change in place */

    /* Indexed by label. */
    uint32_t *size; /* in nodes of this level */
    double *sums;   /* vectors of the level's width */
    double *term;   /* general kernel only */

    bci_incidence_table incidences; /* implicit views only */

    uint32_t *free_labels; /* a stack of the unused labels below label_limit */
    uint32_t free_count, label_limit;
    uint32_t
        community_count;    /* labels with two or more of the graph's nodes; general kernel only */
    uint32_t created_count; /* singletons that moves have created on this level */
    bool has_invalid_term;  /* whether any term so far was NaN or infinite */
} bci_state;

/* Allocates for `level` and any coarser one. Test arena->failed afterwards. */
bci_state bci_create_state(bci_arena *arena, const bci_bound_objective *bound,
                           const bci_level *level, bci_thread_pool *pool, bci_progress *progress);

/* Computes the state of `label` on `level`. Returns false if out of memory. */
[[nodiscard]] bool bci_rebuild_state(bci_state *state, const bci_level *level, uint32_t *label,
                                     bci_thread_pool *pool);

/* Switches to another level of the same partition, whose labels therefore keep their sums. */
void bci_switch_state_level(bci_state *state, const bci_level *level, uint32_t *label,
                            bci_thread_pool *pool);

/*
 * Renumbers the labels without gaps. `scratch` has one value per label. The incidence table is
 * then stale, so the next step must be a contraction or one of the two functions above.
 */
void bci_compact_state(bci_state *state, uint32_t *scratch, bci_thread_pool *pool);

/*
 * For assertions: recomputes the sizes, the sums and the free list from the labels, and compares.
 * It uses the default allocator, and returns true if that fails.
 */
bool bci_is_state_valid(const bci_state *state);

static inline bool bci_has_only_singletons(const bci_state *state)
{
    return state->label_limit - state->free_count == state->level->view.node_count;
}

static inline double *bci_get_community_sums(const bci_state *state, uint32_t label)
{
    return state->sums + label * state->level->width;
}

/*
 * Moves `node` to `to`, or for BCI_NONE to an unused label, and returns its new label. The
 * community that it leaves gets `source_sums`, and the one that it joins `target_sums`.
 */
BCI_ALWAYS_INLINE uint32_t bci_relabel_node(bci_state *state, uint32_t node, uint32_t to,
                                            const double *source_sums, const double *target_sums,
                                            size_t width)
{
    const uint32_t from = state->label[node];
    BCI_ASSERT(to != from && (to == BCI_NONE ? state->size[from] > 1 : state->size[to] > 0));
    if (to == BCI_NONE) {
        to = state->free_count > 0 ? state->free_labels[--state->free_count] : state->label_limit++;
        state->size[to] = 0;
        state->created_count++;
    }
    state->label[node] = to;
    if (state->level->view.implicit)
        bci_move_incidences(&state->incidences, state->level->view.implicit, node, from, to);
    state->size[to]++;
    state->free_labels[state->free_count] = from;
    state->free_count += --state->size[from] == 0;
    for (size_t i = 0; i < width; i++) {
        state->sums[from * width + i] = source_sums[i];
        state->sums[to * width + i] = target_sums[i];
    }
    return to;
}

#endif
