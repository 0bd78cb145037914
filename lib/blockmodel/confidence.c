/*
 * A node's confidence is 1 / (1 + sum of exp(gain) over its moves to the other groups). The
 * functions here compute that sum, the odds against its group.
 */
#include "blockmodel/confidence.h"

#include <math.h>

#include "base/parallel_for.h"
#include "blockmodel/presets.h"
#include "blockmodel/targets.h"
#include "partition/labels.h"

constexpr uint32_t NODES_PER_TASK = 256;

typedef struct confidence_job {
    const bci_block_state *state;
    double *confidence;
} confidence_job;

static double sum_exact_odds(const bci_block_state *state, const bci_block_node *node,
                             double removal_gain, const uint32_t *labels, uint32_t count)
{
    double odds = 0;
    for (uint32_t i = 0; i < count; i++)
        odds += exp(bci_compute_move_gain(state, node, removal_gain, labels[i]));
    return odds;
}

/* Uses approximate gains for the groups that contribute little. */
static double sum_screened_odds(const bci_block_state *state, const bci_block_node *node,
                                double removal_gain, bci_block_scratch *scratch)
{
    const double max_score = bci_score_all_groups(state, node, scratch);
    double odds = 0;
    uint32_t exact_count = 0;
    for (uint32_t label = 0; label < state->side[node->side].capacity; label++) {
        const double gain = removal_gain + scratch->score[label];
        if (gain < BCI_NEGLIGIBLE_LOG_ODDS) continue;
        const bool is_exact =
            scratch->score[label] > max_score - 1 && exact_count++ < BCI_EXACT_ODDS_COUNT;
        odds += exp(is_exact ? bci_compute_move_gain(state, node, removal_gain, label) : gain);
    }
    return odds;
}

/* Adjacent communities are exact, and a stratified sample represents the others. */
static double sum_assortative_odds(const bci_block_state *state, const bci_block_node *node,
                                   double removal_gain)
{
    double odds = 0;
    for (uint32_t i = 0; i < node->neighbor_count; i++)
        if (node->features[i].key != node->label)
            odds += exp(bci_compute_move_gain(state, node, removal_gain, node->features[i].key));
    const uint32_t community_count = state->group_count[0];
    for (uint32_t first = 0, width = 1; first < community_count; first += width) {
        /* Communities are sorted by size, so the members of one stratum have similar odds. */
        width = BCI_MIN(BCI_MAX(3 * first, 1), community_count - first);
        uint32_t distant_count = width - (node->label - first < width);
        for (uint32_t i = 0; i < node->neighbor_count; i++)
            distant_count -=
                node->features[i].key - first < width && node->features[i].key != node->label;
        if (distant_count == 0) continue;
        uint32_t offset = width / 3;
        while (first + offset == node->label || bci_find_arc_count(node, first + offset) > 0)
            offset = (offset + 1) % width;
        odds +=
            distant_count * exp(bci_compute_move_gain(state, node, removal_gain, first + offset));
    }
    return odds;
}

static double compute_node_confidence(const bci_block_state *state, uint32_t index,
                                      bci_block_scratch *scratch)
{
    const bci_block_node node = bci_gather_block_node(state, index, scratch);
    if (node.feature_count == 0) return NAN;
    const double removal_gain = bci_compute_removal_gain(state, &node);
    const bci_block_side *side = &state->side[node.side];
    if (side->log_count && side->capacity > BCI_EXACT_CONFIDENCE_LIMIT)
        return 1 / (1 + sum_screened_odds(state, &node, removal_gain, scratch));
    if (!bci_is_general(state) && side->capacity > BCI_EXACT_CONFIDENCE_LIMIT)
        return 1 / (1 + sum_assortative_odds(state, &node, removal_gain));
    const uint32_t count = bci_sample_targets(
        state, &node, BCI_MIN(side->capacity, BCI_CONFIDENCE_SAMPLE_COUNT), 0, scratch);
    return 1 / (1 + sum_exact_odds(state, &node, removal_gain, scratch->labels, count));
}

static void compute_task_confidence(void *job, size_t task, unsigned worker, bci_progress *)
{
    const confidence_job *self = job;
    const size_t end = BCI_MIN((task + 1) * NODES_PER_TASK, self->state->level->view.node_count);
    for (size_t node = task * NODES_PER_TASK; node < end; node++)
        self->confidence[node] =
            compute_node_confidence(self->state, (uint32_t)node, &self->state->scratch[worker]);
}

bool bci_compute_confidence(double *confidence, const bci_block_state *state, bci_thread_pool *pool,
                            bci_progress *progress)
{
    confidence_job job = {.state = state};
    job.confidence = confidence;
    bci_parallel_for loop = {.pool = pool, .progress = progress, .to = 1};
    const size_t task_count = (state->level->view.node_count + NODES_PER_TASK - 1) / NODES_PER_TASK;
    return bci_run_parallel_for(&loop, task_count, compute_task_confidence, &job);
}
