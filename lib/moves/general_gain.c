/*
 * The gain kernel for any objective. Moving a node v from A to B gains
 *
 *     (term(B + v) - term(B)) - (term(A) - term(A - v)),
 *
 * the insertion gain minus the removal loss. The candidates of many nodes go to the objective in
 * one batch, so that it is called seldom and can vectorize its loop.
 */
#include <float.h>
#include <math.h>

#include "base/branchless.h"
#include "moves/move.h"

constexpr uint32_t MAX_CACHED_LABELS = 1 << 14;

static const double ZERO_TOTALS[BCI_MAX_TOTALS_WIDTH] = {};

static const double *get_target_sums(const bci_state *state, uint32_t label)
{
    return label == BCI_NONE ? ZERO_TOTALS : bci_get_community_sums(state, label);
}

/* Sets `source` to the totals of the node's community without the node, whose totals are `own`. */
static inline void subtract_node(double *source, const bci_state *state, const bci_move *move,
                                 const double *own)
{
    const double *sums = bci_get_community_sums(state, state->label[move->node]);
    const double edges = sums[BCI_INTERNAL_EDGES] - own[BCI_INTERNAL_EDGES] - move->current.edges;
    const double rows = sums[BCI_ROWS] - own[BCI_ROWS];
    const double columns = sums[BCI_COLUMNS] - own[BCI_COLUMNS];
    /* The counts are exact, so a zero count clears the rounding error of its sum. */
    source[BCI_INTERNAL_WEIGHT] = bci_mask_double(
        edges > 0, sums[BCI_INTERNAL_WEIGHT] - own[BCI_INTERNAL_WEIGHT] - move->current.weight);
    source[BCI_INTERNAL_EDGES] = edges;
    source[BCI_ROW_STRENGTH] =
        bci_mask_double(rows > 0, sums[BCI_ROW_STRENGTH] - own[BCI_ROW_STRENGTH]);
    source[BCI_COLUMN_STRENGTH] =
        bci_mask_double(columns > 0, sums[BCI_COLUMN_STRENGTH] - own[BCI_COLUMN_STRENGTH]);
    source[BCI_ROWS] = rows;
    source[BCI_COLUMNS] = columns;
    for (size_t i = BCI_VALUES; i < state->level->width; i++)
        source[i] = rows + columns > 0 ? sums[i] - own[i] : 0;
}

/* The change of community_count if `own` leaves `source` and joins `target`. */
static int compute_count_change(const double *own, const double *source, const double *target)
{
    const double own_size = bci_count_members(own);
    const double source_size = bci_count_members(source);
    const double target_size = bci_count_members(target);
    return (source_size > 1) - (source_size + own_size > 1) + (target_size + own_size > 1) -
           (target_size > 1);
}

static bool exceeds_limit(const bci_state *state, const bci_move_rules *rules, int count_change)
{
    return rules->max_communities > 0 && count_change > 0 &&
           state->community_count >= rules->max_communities;
}

/* The batch entries of one node. They may continue in the next batch. */
typedef struct segment {
    bci_move *move;
    uint32_t end;
    bool is_first, has_source; /* if both, the first entry is the community without the node */
} segment;

typedef struct batch_evaluator {
    const bci_state *state;
    const bci_move_rules *rules;
    bci_worker_scratch *scratch;
    uint32_t entry_count, segment_count;
    double removal_loss, best_insertion_gain,
        staying_noise; /* of the node that was evaluated last */
    segment segments[BCI_BATCH_CAPACITY + 1];
    /* Indexed by entry. */
    uint32_t to[BCI_BATCH_CAPACITY];
    double term_before[BCI_BATCH_CAPACITY];
    bci_arc_sum arc_sum[BCI_BATCH_CAPACITY];
} batch_evaluator;

/* Updates the move with the segment's best target. Returns 0, or NaN if a term is not finite. */
static inline double evaluate_segment(batch_evaluator *self, segment entries, uint32_t first)
{
    const double *term = self->scratch->batch.term;
    if (entries.is_first) {
        self->removal_loss = self->state->term[self->state->label[entries.move->node]] -
                             (entries.has_source ? term[first] : 0);
        self->best_insertion_gain = -INFINITY;
        first += entries.has_source;
    }
    double best_gain = self->best_insertion_gain, nan_accumulator = 0 * self->removal_loss;
    uint32_t best_index = BCI_NONE;
    for (uint32_t i = first; i < entries.end; i++) {
        const double insertion_gain = term[i] - self->term_before[i];
        nan_accumulator += 0 * insertion_gain;
        best_index = bci_select_u32(insertion_gain > best_gain, i, best_index);
        best_gain = insertion_gain > best_gain ? insertion_gain : best_gain;
    }
    if (best_index == BCI_NONE) return nan_accumulator;
    self->best_insertion_gain = best_gain;
    entries.move->to = self->to[best_index];
    entries.move->target = self->arc_sum[best_index];
    entries.move->gain = best_gain - self->removal_loss;
    return nan_accumulator;
}

/* As evaluate_segment(), with Gumbel noise on each target and on staying. */
static inline double sample_segment(batch_evaluator *self, segment entries, uint32_t first)
{
    const bci_heat_bath *bath = self->rules->heat_bath;
    const double *term = self->scratch->batch.term;
    bci_move *move = entries.move;
    const uint64_t hash = bci_mix(bath->seed + move->node + ((uint64_t)entries.end << 32));
    const double *gumbel = bath->gumbel + hash % BCI_NOISE_PERIOD;
    const double degree = (double)bci_estimate_view_cost(&self->state->level->view, move->node);
    const double temperature = bath->temperature * sqrt(degree);
    if (entries.is_first) {
        self->removal_loss = self->state->term[self->state->label[move->node]] -
                             (entries.has_source ? term[first] : 0);
        self->staying_noise = temperature * bath->gumbel[(hash >> 32) % BCI_NOISE_PERIOD];
        self->best_insertion_gain = self->removal_loss + self->staying_noise;
        first += entries.has_source;
    }
    double best_gain = self->best_insertion_gain, nan_accumulator = 0 * self->removal_loss;
    uint32_t best_index = BCI_NONE;
    for (uint32_t i = first; i < entries.end; i++) {
        const double noisy_gain = term[i] - self->term_before[i] + temperature * gumbel[i];
        nan_accumulator += 0 * noisy_gain;
        best_index = bci_select_u32(noisy_gain > best_gain, i, best_index);
        best_gain = noisy_gain > best_gain ? noisy_gain : best_gain;
    }
    if (best_index == BCI_NONE) return nan_accumulator;
    self->best_insertion_gain = best_gain;
    move->to = self->to[best_index];
    move->target = self->arc_sum[best_index];
    move->gain = BCI_MAX(temperature * gumbel[best_index] - self->staying_noise, DBL_MIN);
    return nan_accumulator;
}

static void flush_batch(batch_evaluator *self)
{
    if (self->entry_count > 0)
        bci_compute_batch_terms(&self->scratch->batch, self->entry_count, self->state->bound);
    double nan_accumulator = 0;
    const bool is_sampling = self->rules->heat_bath;
    for (uint32_t i = 0, first = 0; i < self->segment_count; first = self->segments[i++].end)
        nan_accumulator += is_sampling ? sample_segment(self, self->segments[i], first)
                                       : evaluate_segment(self, self->segments[i], first);
    self->scratch->has_invalid_term |= nan_accumulator != 0;
    self->entry_count = self->segment_count = 0;
}

BCI_ALWAYS_INLINE void set_entry(batch_evaluator *self, uint32_t index, size_t width,
                                 const double *own, uint32_t to, bci_arc_sum arcs)
{
    const bci_state *state = self->state;
    bci_set_batch_entry(&self->scratch->batch, index, width,
                        to == BCI_NONE ? ZERO_TOTALS : state->sums + to * width, own, arcs.weight,
                        arcs.edges);
    self->to[index] = to;
    self->arc_sum[index] = arcs;
    self->term_before[index] = to == BCI_NONE ? 0 : state->term[to];
}

static bool is_target_allowed(const batch_evaluator *self, uint32_t node, const double *own,
                              const double *source, uint32_t label)
{
    const bci_move_rules *rules = self->rules;
    if (label != BCI_NONE && rules->parent_label && bci_has_other_parent(rules, node, label))
        return false;
    return rules->max_communities == 0 ||
           !exceeds_limit(self->state, rules,
                          compute_count_change(own, source, get_target_sums(self->state, label)));
}

static void add_extra_candidates(bci_rating_map *ratings, const bci_state *state,
                                 const bci_extra_candidates *candidates, uint32_t node)
{
    for (uint32_t i = 0; i < candidates->count; i++) {
        const uint32_t label = candidates->label[i];
        if (label != state->label[node] && state->size[label] > 0 && ratings->weight_to[label] == 0)
            ratings->community[ratings->count++] = label;
    }
}

static void remove_forbidden_targets(const batch_evaluator *self, uint32_t node, const double *own,
                                     const double *source)
{
    bci_rating_map *ratings = &self->scratch->ratings;
    uint32_t count = 0;
    for (uint32_t i = 0; i < ratings->count; i++) {
        const uint32_t label = ratings->community[count] = ratings->community[i];
        if (is_target_allowed(self, node, own, source, label))
            count++;
        else
            bci_take_rating(ratings, label);
    }
    ratings->count = count;
}

static void remove_weak_targets(bci_rating_map *ratings, double min_weight)
{
    const bci_rating_map map = *ratings;
    uint32_t count = 0;
    for (uint32_t i = 0; i < map.count; i++) {
        const uint32_t label = map.community[count] = map.community[i];
        const bool is_kept = map.weight_to[label] >= min_weight;
        map.weight_to[label] = bci_mask_double(is_kept, map.weight_to[label]);
        if (map.edges_to) map.edges_to[label] = bci_mask_double(is_kept, map.edges_to[label]);
        count += is_kept;
    }
    ratings->count = count;
}

BCI_ALWAYS_INLINE void append_targets(batch_evaluator *self, segment entries, const double *own,
                                      size_t width)
{
    const bci_rating_map ratings = self->scratch->ratings;
    for (uint32_t done = 0;; entries.is_first = false) {
        uint32_t index = self->entry_count;
        entries.end = BCI_MIN(index + ratings.count - done, BCI_BATCH_CAPACITY);
        for (; index < entries.end; index++) {
            const uint32_t to = ratings.community[done++];
            BCI_ASSUME(to != BCI_NONE);
            set_entry(self, index, width, own, to, bci_take_rating(&ratings, to));
        }
        self->entry_count = entries.end;
        self->segments[self->segment_count++] = entries;
        if (done == ratings.count) return;
        flush_batch(self);
    }
}

/* Prefetches the data of the communities that are adjacent to the following nodes. */
BCI_ALWAYS_INLINE void prefetch_targets(const batch_evaluator *self, uint32_t node,
                                        uint64_t distance, size_t width)
{
    const bci_state *state = self->state;
    const bci_view *view = &state->level->view;
    const bci_rating_map *ratings = &self->scratch->ratings;
    for (uint64_t arc = view->begin[node], end = view->end[node]; arc < end; arc++) {
        BCI_PREFETCH(&state->label[view->target[arc + distance]]);
        const size_t label = state->label[view->target[arc + distance / 4]];
        BCI_PREFETCH(&state->sums[label * width]);
        BCI_PREFETCH(&state->sums[label * width + width - 1]);
        BCI_PREFETCH(&state->term[label]);
        BCI_PREFETCH(&ratings->weight_to[label]);
        if (ratings->edges_to) BCI_PREFETCH(&ratings->edges_to[label]);
    }
}

BCI_ALWAYS_INLINE void append_node(batch_evaluator *self, bci_move *move, uint32_t node,
                                   size_t width)
{
    const bci_state *state = self->state;
    const bci_move_rules *rules = self->rules;
    bci_rating_map *ratings = &self->scratch->ratings;
    double buffer[BCI_MAX_TOTALS_WIDTH], source[BCI_MAX_TOTALS_WIDTH];
    const double *own = bci_get_level_totals(buffer, state->level, node);
    *move = (bci_move){.node = node, .to = BCI_NONE, .gain = -INFINITY};
    if (bci_count_members(own) == 0) return;
    ratings->count = 0;
    bci_gather_ratings(ratings, &state->level->view, &state->incidences, state->label, node);
    move->current = bci_take_rating(ratings, state->label[node]);
    subtract_node(source, state, move, own);
    const double min_weight = rules->min_weight_ratio * move->current.weight;
    if (min_weight > state->bound->constants.min_weight) remove_weak_targets(ratings, min_weight);
    if (rules->extra_candidates)
        add_extra_candidates(ratings, state, rules->extra_candidates, node);
    if (rules->parent_label || rules->max_communities)
        remove_forbidden_targets(self, node, own, source);

    if (self->entry_count + 2 >= BCI_BATCH_CAPACITY || self->segment_count == BCI_BATCH_CAPACITY)
        flush_batch(self);
    const bool has_source = bci_count_members(source) > 0;
    set_entry(self, self->entry_count, width, source, BCI_NONE, (bci_arc_sum){});
    self->entry_count += has_source;
    set_entry(self, self->entry_count, width, own, BCI_NONE, (bci_arc_sum){});
    self->entry_count += has_source && is_target_allowed(self, node, own, source, BCI_NONE);
    append_targets(self, (segment){.move = move, .is_first = true, .has_source = has_source}, own,
                   width);
}

uint32_t bci_find_general_moves(bci_move *moves, const bci_move_query *query,
                                bci_worker_scratch *scratch)
{
    const bci_state *state = query->state;
    const bci_level *level = state->level;
    batch_evaluator self; /* too large to zero for each node of a sequential level */
    self.state = state;
    self.rules = query->rules;
    self.scratch = scratch;
    self.entry_count = self.segment_count = 0;
    self.removal_loss = self.best_insertion_gain = self.staying_noise = 0;
    for (uint32_t i = 0; i < query->count; i++) {
        if (state->label_limit > MAX_CACHED_LABELS && !level->view.implicit)
            prefetch_targets(&self, query->nodes[i], bci_prepare_prefetch(query, i, &level->view),
                             level->width);
        if (level->width == BCI_VALUES)
            append_node(&self, &moves[i], query->nodes[i], BCI_VALUES);
        else
            append_node(&self, &moves[i], query->nodes[i], level->width);
    }
    flush_batch(&self);
    uint32_t count = 0;
    for (uint32_t i = 0; i < query->count; i++) {
        moves[count] = moves[i];
        count += moves[i].gain > query->min_gain;
    }
    return count;
}

void bci_select_extra_candidates(bci_extra_candidates *candidates, const bci_state *state,
                                 uint32_t max_count)
{
    BCI_ASSERT(!bci_has_null_factors(state->level));
    BCI_ASSERT(max_count <= BCI_MAX_EXTRA_CANDIDATES);
    BCI_ASSUME(max_count > 0);
    uint32_t *list = candidates->label;
    uint32_t count = 0;
    for (uint32_t label = 0; label < state->label_limit; label++) {
        const double term = state->term[label];
        if (state->size[label] == 0 || bci_count_members(bci_get_community_sums(state, label)) < 2)
            continue;
        if (count < max_count)
            count++;
        else if (!(term > state->term[list[max_count - 1]]))
            continue;
        uint32_t index = count - 1;
        for (; index > 0 && term > state->term[list[index - 1]]; index--)
            list[index] = list[index - 1];
        list[index] = label;
    }
    candidates->count = count;
}

/* The source and the target community after a move. */
typedef struct move_effect {
    double source[BCI_MAX_TOTALS_WIDTH], target[BCI_MAX_TOTALS_WIDTH];
    double source_term, target_term, gain;
    int count_change;
} move_effect;

/* Returns false if the move would exceed max_communities, or a term is not finite. */
BCI_ALWAYS_INLINE bool compute_effect(move_effect *effect, bci_state *state,
                                      const bci_move_rules *rules, const bci_move *move)
{
    double buffer[BCI_MAX_TOTALS_WIDTH];
    const double *own = bci_get_level_totals(buffer, state->level, move->node);
    const double *target = get_target_sums(state, move->to);
    subtract_node(effect->source, state, move, own);
    effect->count_change = compute_count_change(own, effect->source, target);
    if (exceeds_limit(state, rules, effect->count_change)) return false;
    for (size_t i = 0; i < BCI_VALUES; i++) /* a separate loop, which the compiler unrolls */
        effect->target[i] = target[i] + own[i];
    for (size_t i = BCI_VALUES; i < state->level->width; i++)
        effect->target[i] = target[i] + own[i];
    effect->target[BCI_INTERNAL_WEIGHT] += move->target.weight;
    effect->target[BCI_INTERNAL_EDGES] += move->target.edges;
    effect->source_term = bci_compute_term(state->bound, effect->source);
    effect->target_term = bci_compute_term(state->bound, effect->target);
    effect->gain = (effect->source_term - state->term[state->label[move->node]]) +
                   (effect->target_term - (move->to == BCI_NONE ? 0 : state->term[move->to]));
    if (isfinite(effect->gain)) return true;
    state->has_invalid_term = true;
    return false;
}

/* The quantities that cancel in a term without the node are also part of the term with it. */
static inline double estimate_rounding_error(const bci_state *state, const bci_move *move,
                                             const move_effect *effect)
{
    const uint32_t from = state->label[move->node];
    const double magnitude =
        bci_compute_magnitude(state->bound, bci_get_community_sums(state, from),
                              state->term[from]) +
        bci_compute_magnitude(state->bound, effect->target, effect->target_term) +
        fabs(move->to == BCI_NONE ? 0 : state->term[move->to]) + fabs(effect->source_term);
    return BCI_RELATIVE_TOLERANCE * magnitude;
}

double bci_evaluate_general_move(bci_state *state, const bci_move_rules *rules,
                                 const bci_move *move)
{
    move_effect effect;
    if (!compute_effect(&effect, state, rules, move)) return -INFINITY;
    return fabs(effect.gain) > estimate_rounding_error(state, move, &effect) ? effect.gain : 0;
}

bool bci_apply_general_move(double *total_gain, bci_state *state, const bci_move_rules *rules,
                            const bci_move *move, double max_loss)
{
    move_effect effect;
    if (!compute_effect(&effect, state, rules, move)) return false;
    const bool is_accepted =
        max_loss > 0
            ? effect.gain > -max_loss
            : effect.gain > 0 && effect.gain > estimate_rounding_error(state, move, &effect);
    if (!is_accepted) return false;
    state->term[state->label[move->node]] = effect.source_term;
    const uint32_t to = bci_relabel_node(state, move->node, move->to, effect.source, effect.target,
                                         state->level->width);
    state->term[to] = effect.target_term;
    state->community_count += (uint32_t)effect.count_change;
    *total_gain += effect.gain;
    return true;
}
