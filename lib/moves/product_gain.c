/*
 * The gain kernel for product-form null models. For a node v with factors (x, y), the rating of a
 * community C with factors (X, Y), which exclude v, is
 *
 *     weight(v, C) - resolution_scale * (x Y + y X).
 *
 * A singleton has rating 0, and the gain of a move is the difference of two ratings.
 *
 * With rules->top_two, nodes of the larger side also record their two best ratings, and nodes of
 * the smaller side use these to include their neighbors' best responses in the gain.
 */
#include "base/branchless.h"
#include "moves/move.h"

typedef enum { UNWEIGHTED, WEIGHTED, IMPLICIT } arc_kind;
typedef enum { PLAIN, WITHIN_PARENT, RECORD_TOP_TWO, LOOKAHEAD } gain_mode;

/* The last four fields are constants in each specialization. */
typedef struct node_visit {
    const bci_state *state;
    const bci_move_rules *rules;
    bci_rating_map *ratings;
    uint32_t node, current_label;
    uint64_t begin, end, prefetch_distance; /* of its arcs */
    arc_kind kind;
    gain_mode mode;
    bool prefetches;
    bool scans_labels; /* rates each label once instead of once per arc; faster for few labels */
} node_visit;

typedef struct best_target {
    bci_factors node_factors; /* times resolution_scale */
    uint32_t label;
    double rating;
} best_target;

/* A pseudorandom factor in [1, 1.25), so that successive refinements find different clusters. */
static inline double compute_jitter(const node_visit *visit, uint32_t label)
{
    const uint32_t hash =
        ((label + visit->node * 0x2545f491U) ^ visit->rules->tie_break_seed) * 0x9e3779b1U;
    return 1 + 0x1p-34 * hash;
}

BCI_ALWAYS_INLINE void rate_label(best_target *best, const node_visit *visit, uint32_t label,
                                  double weight)
{
    double rating = weight - bci_compute_expected_weight(
                                 best->node_factors, bci_load_factors(visit->state->sums, label));
    if (visit->mode == WITHIN_PARENT)
        rating = bci_mask_double(!bci_has_other_parent(visit->rules, visit->node, label),
                                 rating * compute_jitter(visit, label));
    best->label = bci_select_u32(rating > best->rating, label, best->label);
    best->rating = rating > best->rating ? rating : best->rating;
}

/*
 * A rating only increases with each arc, so the maximum over partial sums is the final maximum.
 * The rating of current_label is too low here, because its factors include the node's.
 */
BCI_ALWAYS_INLINE void add_weight(best_target *best, const node_visit *visit, double *weight_to,
                                  uint32_t label, double weight)
{
    const double sum = weight_to[label] += weight;
    if (!visit->scans_labels) rate_label(best, visit, label, sum);
}

/* Folding the banks must cost less than they save, and they must fit in the rating map. */
BCI_ALWAYS_INLINE bool should_use_banks(const node_visit *visit)
{
    constexpr uint64_t CALL_COST = 32;
    const uint64_t length = (uint64_t)BCI_BANK_COUNT * visit->state->label_limit;
    return visit->end - visit->begin >= length + CALL_COST &&
           length <= visit->state->level->view.node_count;
}

BCI_ALWAYS_INLINE void add_arcs(best_target *best, const node_visit *visit)
{
    const bci_state *state = visit->state;
    const bci_view *view = &state->level->view;
    double *weight_to = visit->ratings->weight_to;
    if (visit->scans_labels && should_use_banks(visit)) {
        bci_prepare_rating_map(visit->ratings, BCI_BANK_COUNT * state->label_limit);
        bci_add_arcs_to_banks(weight_to, state->label_limit, view, state->label, visit->node);
        bci_fold_banks(weight_to, state->label_limit);
        return;
    }
    for (uint64_t arc = visit->begin; arc < visit->end; arc++) {
        if (visit->prefetches)
            BCI_PREFETCH(&state->label[view->target[arc + visit->prefetch_distance]]);
        if (visit->prefetches && !visit->scans_labels) {
            const size_t later = state->label[view->target[arc + visit->prefetch_distance / 2]];
            BCI_PREFETCH(&state->sums[BCI_FACTOR_COUNT * later]);
            BCI_PREFETCH(&weight_to[later]);
        }
        add_weight(best, visit, weight_to, state->label[view->target[arc]],
                   visit->kind == WEIGHTED ? view->weight[arc] : 1);
    }
}

BCI_ALWAYS_INLINE double get_top_two_unit(const node_visit *visit)
{
    return visit->kind == WEIGHTED ? visit->state->bound->constants.max_weight : 1;
}

/*
 * For each arc and each of the neighbor's top two labels, adds how much the neighbor's best rating
 * would be above `baseline` if the node had that label. `baseline` is the neighbor's best rating
 * if the node has any other label, so a neighbor that would follow it anywhere adds nothing.
 */
BCI_ALWAYS_INLINE void add_best_responses(best_target *best, const node_visit *visit)
{
    const bci_view *view = &visit->state->level->view;
    const bci_top_two *top_two = visit->rules->top_two;
    const double unit = get_top_two_unit(visit);
    double *weight_to = visit->ratings->weight_to;
    for (uint64_t arc = visit->begin; arc < visit->end; arc++) {
        BCI_PREFETCH(&top_two[view->target[arc + visit->prefetch_distance]]);
        const bci_top_two neighbor = top_two[view->target[arc]];
        const double weight = visit->kind == WEIGHTED ? view->weight[arc] : 1;
        double rating[2]; /* the neighbor's, without this arc */
        for (int i = 0; i < 2; i++)
            rating[i] = neighbor.rating[i] * unit -
                        bci_mask_double(neighbor.label[i] == visit->current_label, weight);
        const double max_rating = BCI_MAX(rating[0], rating[1]);
        const double baseline = BCI_MAX(max_rating, weight) - weight;
        for (int i = 0; i < 2; i++)
            add_weight(best, visit, weight_to, neighbor.label[i],
                       BCI_MAX(rating[i], baseline) - baseline);
    }
}

/* Counts the labels whose weight may be non-zero, with repetitions. */
BCI_ALWAYS_INLINE uint64_t count_touched_labels(const node_visit *visit)
{
    if (visit->kind == IMPLICIT) return visit->ratings->count;
    return visit->scans_labels ? visit->state->label_limit : visit->end - visit->begin;
}

/* In LOOKAHEAD mode, `rank` selects one of the neighbor's top two labels. */
BCI_ALWAYS_INLINE uint32_t get_touched_label(const node_visit *visit, uint64_t index, int rank)
{
    if (visit->kind == IMPLICIT) return visit->ratings->community[index];
    if (visit->scans_labels) return (uint32_t)index;
    const uint32_t neighbor = visit->state->level->view.target[visit->begin + index];
    return visit->mode == LOOKAHEAD ? visit->rules->top_two[neighbor].label[rank]
                                    : visit->state->label[neighbor];
}

BCI_ALWAYS_INLINE best_target find_best_target(const node_visit *visit)
{
    const bci_state *state = visit->state;
    best_target best = {.node_factors =
                            bci_scale_factors(bci_get_level_factors(state->level, visit->node),
                                              visit->rules->resolution_scale),
                        .label = visit->current_label};
    if (visit->kind == IMPLICIT) {
        visit->ratings->count = 0;
        bci_gather_implicit_ratings(visit->ratings, &state->incidences, state->level->view.implicit,
                                    visit->node, visit->current_label);
    } else if (visit->mode == LOOKAHEAD) {
        add_best_responses(&best, visit);
    } else {
        add_arcs(&best, visit);
    }
    const bool is_rated = visit->kind != IMPLICIT && !visit->scans_labels;
    for (uint64_t i = 0, count = is_rated ? 0 : count_touched_labels(visit); i < count; i++) {
        const uint32_t label = get_touched_label(visit, i, 0);
        rate_label(&best, visit, label, visit->ratings->weight_to[label]);
    }
    return best;
}

/* Zeroes the rating map. In RECORD_TOP_TWO mode, the same loop finds the second-best label. */
BCI_ALWAYS_INLINE void clear_ratings(const node_visit *visit, const best_target *best)
{
    double *weight_to = visit->ratings->weight_to;
    best_target second = {.node_factors = best->node_factors, .label = best->label};
    weight_to[visit->mode == RECORD_TOP_TWO ? best->label : visit->current_label] = 0;
    for (uint64_t i = 0, count = count_touched_labels(visit); i < count; i++) {
        const uint32_t label = get_touched_label(visit, i, 0);
        if (visit->mode == RECORD_TOP_TWO) rate_label(&second, visit, label, weight_to[label]);
        if (visit->mode == LOOKAHEAD) weight_to[get_touched_label(visit, i, 1)] = 0;
        weight_to[label] = 0;
    }
    if (visit->mode != RECORD_TOP_TWO) return;
    const double unit = get_top_two_unit(visit);
    visit->rules->top_two[visit->node] = (bci_top_two){
        {best->label, second.label}, {(float)(best->rating / unit), (float)(second.rating / unit)}};
}

/* Sums the factors of the neighbors in the node's community that depend on its arc to stay. */
static bci_factors sum_dependent_neighbors(const bci_state *state, const bci_top_two *top_two,
                                           uint32_t node)
{
    const bci_view *view = &state->level->view;
    const double unit = state->bound->constants.max_weight;
    bci_factors sum = {};
    for (uint64_t arc = view->begin[node]; arc < view->end[node]; arc++) {
        const bci_top_two *neighbor = &top_two[view->target[arc]];
        const double weight = view->weight ? view->weight[arc] : 1;
        const double alternative =
            BCI_MAX(neighbor->rating[0] * unit - weight, neighbor->rating[1] * unit);
        if (neighbor->label[0] != state->label[node] || 2 * alternative > weight) continue;
        const bci_factors factors = bci_get_level_factors(state->level, view->target[arc]);
        sum = (bci_factors){sum.x + factors.x, sum.y + factors.y};
    }
    return sum;
}

/* Subtracts the expected weight of the dependent neighbors, and sets the true arc sums. */
static void complete_lookahead_move(bci_move *move, const bci_state *state,
                                    const bci_move_rules *rules)
{
    /* As a fraction of the mean arc weight. Stale top_two entries cause errors of this size. */
    constexpr double TOLERANCE = 0.01;
    const bci_level *level = state->level;
    const uint32_t node = move->node;
    const double mean_weight =
        level->problem->strength[node] / (double)bci_estimate_view_cost(&level->view, node);
    const bci_factors own = bci_get_level_factors(level, node);
    const bci_factors dependents = sum_dependent_neighbors(state, rules->top_two, node);
    const bci_factors source =
        bci_subtract_factors(bci_load_factors(state->sums, state->label[node]), own);
    const bci_factors increase =
        bci_subtract_factors(bci_load_factors(state->sums, move->to), source);
    const double penalty = bci_compute_expected_weight(dependents, own) +
                           bci_compute_expected_weight(dependents, increase);
    const double gain = move->gain - rules->resolution_scale * penalty;
    const bool is_sufficient = gain > TOLERANCE * mean_weight;
    if (is_sufficient) *move = bci_make_move_to(state, node, move->to);
    move->gain = is_sufficient ? gain : 0;
}

/* Writes `move` field by field, because copying a whole struct stalls store forwarding. */
BCI_ALWAYS_INLINE void find_move(bci_move *move, node_visit visit, bool scans_labels)
{
    const bci_state *state = visit.state;
    visit.scans_labels = scans_labels;
    const best_target best = find_best_target(&visit);
    const double current_weight = visit.ratings->weight_to[visit.current_label];
    const double target_weight = visit.ratings->weight_to[best.label];
    clear_ratings(&visit, &best);

    const bci_factors source =
        bci_subtract_factors(bci_load_factors(state->sums, visit.current_label),
                             bci_get_level_factors(state->level, visit.node));
    const double gain =
        best.rating - (current_weight - bci_compute_expected_weight(best.node_factors, source));
    move->node = visit.node;
    move->to = best.label;
    move->current = (bci_arc_sum){.weight = current_weight};
    move->target = (bci_arc_sum){.weight = target_weight};
    move->gain = bci_mask_double(best.label != visit.current_label, gain);
    if (visit.mode == LOOKAHEAD) {
        if (move->gain > 0) complete_lookahead_move(move, state, visit.rules);
    } else if (((best.rating == 0) & (gain > 0)) && state->size[visit.current_label] > 1) {
        move->to = BCI_NONE;
        move->target.weight = 0;
        move->gain = gain;
    }
}

/* Completes `visit` from its node, and selects the cheaper way to rate the labels. */
BCI_ALWAYS_INLINE void visit_node(bci_move *move, node_visit visit, uint64_t scan_degree)
{
    const bci_state *state = visit.state;
    visit.current_label = state->label[visit.node];
    visit.begin = state->level->view.begin[visit.node];
    visit.end = state->level->view.end[visit.node];
    if (visit.kind != IMPLICIT && visit.mode != WITHIN_PARENT &&
        visit.end - visit.begin > scan_degree)
        find_move(move, visit, true);
    else
        find_move(move, visit, false);
}

static inline uint64_t get_scan_degree(const bci_state *state)
{
    return state->label_limit - state->label_limit / 4;
}

BCI_ALWAYS_INLINE uint32_t find_moves(bci_move *moves, const bci_move_query *query,
                                      bci_worker_scratch *scratch, arc_kind kind, gain_mode mode)
{
    const bci_state *state = query->state;
    const bci_view *view = &state->level->view;
    const double min_gain = BCI_MAX(query->min_gain, 0);

    const uint64_t scan_degree = get_scan_degree(state);
    uint32_t count = 0;
    for (uint32_t i = 0; i < query->count; i++) {
        const node_visit visit = {.state = state,
                                  .rules = query->rules,
                                  .ratings = &scratch->ratings,
                                  .node = query->nodes[i],
                                  .prefetch_distance =
                                      kind == IMPLICIT ? 0 : bci_prepare_prefetch(query, i, view),
                                  .kind = kind,
                                  .mode = mode,
                                  .prefetches = true};
        visit_node(&moves[count], visit, scan_degree);
        count += moves[count].gain > min_gain;
    }
    return count;
}

BCI_ALWAYS_INLINE uint32_t find_explicit_moves(bci_move *moves, const bci_move_query *query,
                                               bci_worker_scratch *scratch, arc_kind kind)
{
    if (query->rules->parent_label) return find_moves(moves, query, scratch, kind, WITHIN_PARENT);
    if (!query->rules->top_two || query->count == 0)
        return find_moves(moves, query, scratch, kind, PLAIN);
    if (bci_interval_contains(bci_get_larger_side(&query->state->level->view), query->nodes[0]))
        return find_moves(moves, query, scratch, kind, RECORD_TOP_TWO);
    return find_moves(moves, query, scratch, kind, LOOKAHEAD);
}

uint32_t bci_find_product_moves(bci_move *moves, const bci_move_query *query,
                                bci_worker_scratch *scratch)
{
    const bci_view *view = &query->state->level->view;
    BCI_ASSERT(query->rules->max_communities == 0);
    if (view->implicit)
        return find_moves(moves, query, scratch, IMPLICIT,
                          query->rules->parent_label ? WITHIN_PARENT : PLAIN);
    return view->weight ? find_explicit_moves(moves, query, scratch, WEIGHTED)
                        : find_explicit_moves(moves, query, scratch, UNWEIGHTED);
}

bool bci_find_plain_product_move(bci_move *move, const bci_state *state,
                                 const bci_move_rules *rules, uint32_t node,
                                 bci_rating_map *ratings)
{
    BCI_ASSERT(!state->level->view.implicit && !rules->parent_label && !rules->top_two);
    node_visit visit = {.state = state,
                        .rules = rules,
                        .ratings = ratings,
                        .node = node,
                        .kind = UNWEIGHTED,
                        .mode = PLAIN};
    if (state->level->view.weight) {
        visit.kind = WEIGHTED;
        visit_node(move, visit, get_scan_degree(state));
    } else {
        visit_node(move, visit, get_scan_degree(state));
    }
    return move->gain > 0;
}

bool bci_apply_product_move(double *total_gain, bci_state *state, const bci_move_rules *rules,
                            const bci_move *move, double max_loss)
{
    const uint32_t from = state->label[move->node];
    const bci_factors own = bci_get_level_factors(state->level, move->node);
    const bci_factors scaled = bci_scale_factors(own, rules->resolution_scale);
    const bci_factors target =
        move->to == BCI_NONE ? (bci_factors){} : bci_load_factors(state->sums, move->to);
    const bci_factors source = bci_scale_factors(
        bci_subtract_factors(bci_load_factors(state->sums, from), own), state->size[from] > 1);
    const double positive = move->target.weight + bci_compute_expected_weight(scaled, source);
    const double negative = move->current.weight + bci_compute_expected_weight(scaled, target);
    const double min_gain =
        max_loss > 0 ? -max_loss : BCI_RELATIVE_TOLERANCE * (positive + negative);
    if (!(positive - negative > min_gain)) return false;
    bci_relabel_node(state, move->node, move->to, (double[]){source.x, source.y},
                     (double[]){target.x + own.x, target.y + own.y}, BCI_FACTOR_COUNT);
    *total_gain += positive - negative;
    return true;
}
