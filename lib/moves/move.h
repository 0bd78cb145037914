/*
 * Finding and applying single-node moves, with one of two gain kernels. The product kernel
 * (product_gain.c) needs a few multiplications per candidate, and its gains are edge weights. The
 * general kernel (general_gain.c) asks the objective for terms, and its gains are scores.
 */
#ifndef BCI_MOVES_MOVE_H
#define BCI_MOVES_MOVE_H

#include "moves/driver.h"
#include "moves/state.h"

/* A gain below this fraction of the quantities that cancel in it is rounding error. */
constexpr double BCI_RELATIVE_TOLERANCE = 1e-12;

constexpr uint32_t BCI_MAX_EXTRA_CANDIDATES = 24;

/* Labels to evaluate as targets even for a node that has no arc to them. */
typedef struct bci_extra_candidates {
    uint32_t count;
    uint32_t label[BCI_MAX_EXTRA_CANDIDATES];
} bci_extra_candidates;

/* A node's two best communities, with their ratings divided by the largest edge weight. */
typedef struct bci_top_two {
    uint32_t label[2];
    float rating[2];
} bci_top_two;

constexpr uint32_t BCI_NOISE_PERIOD = 1024;

/*
 * Adding independent Gumbel variates to the gains, and taking the maximum, samples a target with
 * probability proportional to exp(gain / temperature). A node reads consecutive variates from a
 * pseudorandom offset.
 */
typedef struct bci_heat_bath {
    double temperature; /* of a node, divided by the square root of its degree */
    uint64_t seed;
    double gumbel[BCI_NOISE_PERIOD + BCI_BATCH_CAPACITY + 1];
} bci_heat_bath;

/* Which moves are allowed, and how they are rated. Start from BCI_DEFAULT_RULES. */
typedef struct bci_move_rules {
    /* If set, a node joins only labels whose entry equals its own. Labels and nodes index the same
     * array, so the partition must have started as singletons, with each label equal to its node.
     */
    const uint32_t *parent_label;

    /* Product kernel only. */
    double resolution_scale; /* a factor on the expected weights */
    uint32_t tie_break_seed; /* perturbs the ratings if parent_label is set */
    bci_top_two *top_two; /* if set, the larger side writes it and the smaller side looks ahead */

    /* General kernel only. */
    uint32_t max_communities; /* 0 for no limit */
    double min_weight_ratio;  /* of the arcs into a target to those into the current community */
    const bci_extra_candidates *extra_candidates; /* may be nullptr */
    /* If set, targets are sampled, and a proposal's `gain` is instead the loss that it may incur.
     */
    const bci_heat_bath *heat_bath;
} bci_move_rules;

static const bci_move_rules BCI_DEFAULT_RULES = {.resolution_scale = 1};

typedef struct bci_worker_scratch {
    bci_rating_map ratings;
    bci_totals_batch batch;
    bool has_invalid_term; /* whether any term so far was NaN or infinite */
} bci_worker_scratch;

/* A request for the best moves of some nodes. */
typedef struct bci_move_query {
    const bci_state *state;
    const bci_move_rules *rules;
    const uint32_t *nodes; /* ascending */
    uint32_t count;
    double min_gain; /* exclusive; the product kernel takes a negative value as 0 */
} bci_move_query;

static inline bool bci_has_other_parent(const bci_move_rules *rules, uint32_t node, uint32_t label)
{
    return rules->parent_label[label] != rules->parent_label[node];
}

/*
 * Returns the prefetch distance in arcs for node `index` of the query. If the nodes are sparse,
 * the following arcs are not the next node's, so it prefetches a later node's list and returns 0.
 */
BCI_ALWAYS_INLINE uint64_t bci_prepare_prefetch(const bci_move_query *query, uint32_t index,
                                                const bci_view *view)
{
    constexpr uint32_t NODE_DISTANCE = 4;
    constexpr uint32_t MAX_DENSE_STRIDE = 6;
    const uint32_t *nodes = query->nodes, count = query->count;
    if (nodes[count - 1] - nodes[0] < MAX_DENSE_STRIDE * count && count > 1)
        return bci_get_prefetch_distance(view, nodes[index]);
    if (index + NODE_DISTANCE < count) bci_prefetch_arcs(view, nodes[index + NODE_DISTANCE]);
    return 0;
}

uint32_t bci_find_product_moves(bci_move *moves, const bci_move_query *query,
                                bci_worker_scratch *scratch);
uint32_t bci_find_general_moves(bci_move *moves, const bci_move_query *query,
                                bci_worker_scratch *scratch);
/* The common case of one node on a sequential level, without the dispatch and the prefetching. */
bool bci_find_plain_product_move(bci_move *move, const bci_state *state,
                                 const bci_move_rules *rules, uint32_t node,
                                 bci_rating_map *ratings);
bool bci_apply_product_move(double *total_gain, bci_state *state, const bci_move_rules *rules,
                            const bci_move *move, double max_loss);
bool bci_apply_general_move(double *total_gain, bci_state *state, const bci_move_rules *rules,
                            const bci_move *move, double max_loss);

/*
 * Returns the gain of `move` without applying it: 0 within rounding error of 0, and -INFINITY if it
 * would exceed max_communities or a term is not finite.
 */
double bci_evaluate_general_move(bci_state *state, const bci_move_rules *rules,
                                 const bci_move *move);

/* Selects up to `max_count` communities with the largest terms. General kernel only. */
void bci_select_extra_candidates(bci_extra_candidates *candidates, const bci_state *state,
                                 uint32_t max_count);

/*
 * Writes the best move of each node that has one above query->min_gain, in order, and returns
 * their number. `moves` has capacity for query->count. Workers may call this concurrently.
 */
static inline uint32_t bci_find_best_moves(bci_move *moves, const bci_move_query *query,
                                           bci_worker_scratch *scratch)
{
    bci_prepare_rating_map(&scratch->ratings, query->state->label_limit);
    return bci_has_null_factors(query->state->level)
               ? bci_find_product_moves(moves, query, scratch)
               : bci_find_general_moves(moves, query, scratch);
}

static inline bool bci_find_best_move(bci_move *move, const bci_state *state,
                                      const bci_move_rules *rules, uint32_t node, double min_gain,
                                      bci_worker_scratch *scratch)
{
    if (!bci_has_null_factors(state->level) || state->level->view.implicit || rules->parent_label ||
        rules->top_two)
        return bci_find_best_moves(move, &(bci_move_query){state, rules, &node, 1, min_gain},
                                   scratch);
    bci_prepare_rating_map(&scratch->ratings, state->label_limit);
    return bci_find_plain_product_move(move, state, rules, node, &scratch->ratings) &&
           move->gain > min_gain;
}

/* Returns the move of `node` to `to`, without its gain. The view must not be implicit. */
static inline bci_move bci_make_move_to(const bci_state *state, uint32_t node, uint32_t to)
{
    bci_arc_sum sums[2];
    bci_sum_arcs_to_pair(sums, &state->level->view, state->label, node, to);
    return (bci_move){.node = node, .to = to, .current = sums[0], .target = sums[1]};
}

/*
 * Applies `move` if rules->max_communities allows it and it gains or, for a positive `max_loss`,
 * loses less than that. Then adds the gain to `*total_gain` and returns true. The gain is
 * recomputed, so only the move's arc sums must be current.
 */
static inline bool bci_apply_move(double *total_gain, bci_state *state, const bci_move_rules *rules,
                                  const bci_move *move, double max_loss)
{
    /* Since the proposal, other moves may have emptied the target or isolated the node. */
    const bool is_obsolete = move->to == BCI_NONE ? state->size[state->label[move->node]] == 1
                                                  : state->size[move->to] == 0;
    const bool exceeds_connectivity = move->to == BCI_NONE &&
                                      state->level->view.has_quadratic_cost &&
                                      state->created_count >= BCI_MAX_CONNECTIVITY;
    if (is_obsolete || exceeds_connectivity) return false;
    return bci_has_null_factors(state->level)
               ? bci_apply_product_move(total_gain, state, rules, move, max_loss)
               : bci_apply_general_move(total_gain, state, rules, move, max_loss);
}

#endif
