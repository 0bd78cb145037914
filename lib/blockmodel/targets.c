#include "blockmodel/targets.h"

#include <math.h>

#include "base/random.h"
#include "blockmodel/fast_log.h"
#include "blockmodel/presets.h"
#include "partition/labels.h"

constexpr float EXCLUDED_SCORE = -1e20F;
constexpr uint32_t LANE_COUNT = 8; /* divides every capacity */

/* The candidates with the highest approximate scores, in descending order. */
typedef struct shortlist {
    uint32_t count;
    uint32_t label[BCI_EXACT_CANDIDATE_COUNT];
    double score[BCI_EXACT_CANDIDATE_COUNT];
    double threshold; /* a new candidate must score above this */
} shortlist;

static inline void offer_candidate(shortlist *list, uint32_t label, double score)
{
    if (!(score > list->threshold)) return;
    list->count += list->count < BCI_EXACT_CANDIDATE_COUNT;
    uint32_t index = list->count - 1;
    for (; index > 0 && list->score[index - 1] < score; index--) {
        list->label[index] = list->label[index - 1];
        list->score[index] = list->score[index - 1];
    }
    list->label[index] = label;
    list->score[index] = score;
    if (list->count == BCI_EXACT_CANDIDATE_COUNT) list->threshold = list->score[list->count - 1];
}

/* One count for each group, with its ln(count + 1). */
typedef struct count_row {
    const int32_t *count;
    const float *log_count;
} count_row;

/* Adds sign * ln((count + added)! / count!) to each score. */
BCI_ALWAYS_INLINE void add_log_rising(float *restrict score, size_t capacity, count_row row,
                                      uint32_t added, float sign)
{
    /* Chosen so that the rational approximation below is exact for count = 0. */
    static const float OFFSETS[] = {1, 1, 1.4427F, 1.6743F, 1.8880F, 2.0888F, 2.2799F};
    const float factor = (float)added;
    if (added >= BCI_LENGTH(OFFSETS)) {
        for (size_t i = 0; i < capacity; i++)
            score[i] += sign * bci_fast_log_rising((float)row.count[i], factor);
        return;
    }
    const float pair_count = factor * (factor - 1) / 2, offset = OFFSETS[added];
    for (size_t i = 0; i < capacity; i++)
        score[i] +=
            sign * (factor * row.log_count[i] + pair_count / ((float)row.count[i] + offset));
}

/* Most features have a count of 1. Their rows are added in batches, which saves loads and stores.
 */
BCI_ALWAYS_INLINE void add_feature_scores(float *restrict score, size_t capacity,
                                          const bci_block_side *side, const bci_block_node *node)
{
    const float *batch[4];
    size_t batch_size = 0;
    for (uint32_t feature = 0; feature < node->feature_count; feature++) {
        const size_t first = node->features[feature].key * capacity;
        const count_row row = {side->table.dense + first, side->log_count + first};
        if (node->features[feature].count > 1) {
            add_log_rising(score, capacity, row, node->features[feature].count, 1);
            continue;
        }
        batch[batch_size++] = row.log_count;
        if (batch_size < BCI_LENGTH(batch)) continue;
        for (size_t i = 0; i < capacity; i++)
            score[i] += (batch[0][i] + batch[1][i]) + (batch[2][i] + batch[3][i]);
        batch_size = 0;
    }
    for (size_t row = 0; row < batch_size; row++)
        for (size_t i = 0; i < capacity; i++)
            score[i] += batch[row][i];
}

BCI_ALWAYS_INLINE float score_groups(float *restrict score, const bci_block_side *side,
                                     const bci_block_node *node)
{
    /* The rounding has no effect, but tells the compiler that loops have no remainder. */
    const size_t capacity = (size_t)side->capacity / LANE_COUNT * LANE_COUNT;
    const uint32_t total = node->totals.total_count[node->side];
    const float size = (float)node->totals.size[node->side];
    for (size_t i = 0; i < capacity; i++)
        score[i] = -(float)total * side->slopes.per_count[i] - size * side->slopes.per_node[i];
    add_log_rising(score, capacity,
                   (count_row){(const int32_t *)side->total_count, side->log_total_count}, total,
                   -1);
    add_feature_scores(score, capacity, side, node);
    score[node->label] = EXCLUDED_SCORE;
    /* A maximum for each lane vectorizes without reordering floating-point operations. */
    float lane_max[LANE_COUNT], max = EXCLUDED_SCORE;
    memcpy(lane_max, score, sizeof lane_max);
    for (size_t first = LANE_COUNT; first < capacity; first += LANE_COUNT)
#pragma GCC unroll 1
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            lane_max[lane] = BCI_MAX(lane_max[lane], score[first + lane]);
    for (size_t lane = 0; lane < LANE_COUNT; lane++)
        max = BCI_MAX(max, lane_max[lane]);
    return max;
}

BCI_TARGET_AVX2 static float score_groups_avx2(float *restrict score, const bci_block_side *side,
                                               const bci_block_node *node)
{
    return score_groups(score, side, node);
}

float bci_score_all_groups(const bci_block_state *state, const bci_block_node *node,
                           bci_block_scratch *scratch)
{
    const bci_block_side *side = &state->side[node->side];
    return BCI_HAS_AVX2() ? score_groups_avx2(scratch->score, side, node)
                          : score_groups(scratch->score, side, node);
}

/* The score that the node's own group would have without it. */
static double score_own_group(const bci_block_state *state, const bci_block_node *node)
{
    const bci_block_side *side = &state->side[node->side];
    const bci_combinatorics *tables = &state->data->tables;
    const uint32_t label = node->label, total = node->totals.total_count[node->side];
    const uint32_t size = node->totals.size[node->side];
    if (side->size[label] < BCI_MIN_LINEAR_SIZE_RATIO * (uint64_t)size)
        return -bci_compute_removal_gain(state, node);
    double score = -bci_fast_log_rising((float)(side->total_count[label] - total), (float)total) -
                   (float)total * side->slopes.per_count[label] -
                   (float)size * side->slopes.per_node[label];
    for (uint32_t i = 0; i < node->feature_count; i++) {
        const uint32_t count = bci_get_count(&side->table, node->features[i].key, label);
        score += bci_log_factorial(tables, count) -
                 bci_log_factorial(tables, count - node->features[i].count);
    }
    return score;
}

static void screen_all_groups(shortlist *list, const bci_block_state *state,
                              const bci_block_node *node, double min_gain,
                              bci_block_scratch *scratch)
{
    const float max_score = bci_score_all_groups(state, node, scratch);
    const double margin = BCI_GENERAL_SCREENING_MARGIN * sqrt(node->totals.total_count[node->side]);
    list->threshold = BCI_MAX(score_own_group(state, node) + min_gain, max_score) - margin;
    if (max_score <= list->threshold) return;
    for (uint32_t label = 0; label < state->side[node->side].capacity; label++)
        offer_candidate(list, label, scratch->score[label]);
}

/* The assortative gain of adding `node` to `counts`, without ln q and the degree histogram. */
static double score_community(const bci_block_state *state, const bci_block_node *node,
                              bci_community_counts counts, uint32_t arc_count, double outer_slope)
{
    const bci_combinatorics *tables = &state->data->tables;
    const bci_community_counts joined = bci_change_community_counts(counts, node, arc_count, 1);
    double score = arc_count * outer_slope + bci_compute_community_term(state->data, counts) -
                   bci_compute_community_term(state->data, joined);
    for (int side = 0; side < 2; side++)
        score -= bci_log_factorial(tables, joined.total[side]) -
                 bci_log_factorial(tables, counts.total[side]);
    return score;
}

static void screen_adjacent_communities(shortlist *list, const bci_block_state *state,
                                        const bci_block_node *node, double min_gain)
{
    if (node->neighbor_count == 1 && node->features[0].key == node->label) return;
    /* The derivative of the global term with respect to the outer count, roughly. */
    const double outer = state->totals.outer_count, communities = state->totals.community_count;
    const double outer_slope =
        bci_fast_log((float)((outer + communities) * (outer + communities) / (outer + 1) + 1));
    if (!bci_is_whole_group(state, node)) {
        const uint32_t own_count = bci_find_arc_count(node, node->label);
        const bci_community_counts rest = bci_change_community_counts(
            bci_get_community_counts(state, node->label), node, own_count, -1);
        list->threshold = score_community(state, node, rest, own_count, outer_slope) + min_gain -
                          BCI_ASSORTATIVE_SCREENING_MARGIN;
    }
    for (uint32_t i = 0; i < node->neighbor_count; i++) {
        const bci_feature neighbor = node->features[i];
        if (neighbor.key == node->label) continue;
        offer_candidate(list, neighbor.key,
                        score_community(state, node, bci_get_community_counts(state, neighbor.key),
                                        neighbor.count, outer_slope));
    }
}

static uint32_t sample_neighbor(const bci_view *view, uint32_t node, bci_random *random)
{
    const uint64_t degree = view->end[node] - view->begin[node];
    return view->target[view->begin[node] + bci_random_next(random) % degree];
}

uint32_t bci_sample_targets(const bci_block_state *state, const bci_block_node *node,
                            uint32_t sample_count, uint64_t seed, bci_block_scratch *scratch)
{
    const bci_block_level *level = state->level;
    const uint32_t capacity = state->side[node->side].capacity;
    bci_random random = bci_random_stream(seed, node->index);
    uint32_t count = 0;
    for (uint32_t i = 0; i < sample_count; i++) {
        uint32_t label =
            capacity <= sample_count ? i % capacity : bci_random_below(&random, capacity);
        if (capacity > sample_count && i % 4 != 0 && node->neighbor_count > 0) {
            const uint32_t neighbor = sample_neighbor(&level->view, node->index, &random);
            label = level->label[sample_neighbor(&level->view, neighbor, &random)];
        }
        if (label == node->label || scratch->weight_to[label] > 0 ||
            bci_is_group_empty(state, node->side, label))
            continue;
        scratch->weight_to[label] = 1;
        scratch->labels[count++] = label;
    }
    for (uint32_t i = 0; i < count; i++)
        scratch->weight_to[scratch->labels[i]] = 0;
    return count;
}

static void compare_exact_gains(bci_block_target *best, const bci_block_state *state,
                                const bci_block_node *node, const uint32_t *labels, uint32_t count)
{
    const double removal_gain = count > 0 ? bci_compute_removal_gain(state, node) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const double gain = bci_compute_move_gain(state, node, removal_gain, labels[i]);
        if (gain > best->gain) *best = (bci_block_target){labels[i], gain};
    }
}

bci_block_target bci_find_best_target(const bci_block_state *state, const bci_block_node *node,
                                      double min_gain, uint64_t seed, bci_block_scratch *scratch)
{
    bci_block_target best = {BCI_NONE, min_gain};
    if (node->feature_count == 0 || state->group_count[node->side] == 1 ||
        !bci_may_leave_group(state, node))
        return best;
    shortlist list = {.threshold = -INFINITY};
    const bool is_dense = state->side[node->side].log_count;
    if (is_dense) screen_all_groups(&list, state, node, min_gain, scratch);
    if (!bci_is_general(state)) screen_adjacent_communities(&list, state, node, min_gain);
    compare_exact_gains(&best, state, node, list.label, list.count);
    /* A whole community can gain by merging with one to which it has no edge. */
    if (bci_is_general(state) ? !is_dense : bci_is_whole_group(state, node))
        compare_exact_gains(
            &best, state, node, scratch->labels,
            bci_sample_targets(state, node, BCI_SAMPLED_TARGET_COUNT, seed, scratch));
    return best;
}
