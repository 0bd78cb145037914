/* Choosing where a node moves: a cheap screening of the groups, then exact gains for the best few.
 */
#ifndef BCI_BLOCKMODEL_TARGETS_H
#define BCI_BLOCKMODEL_TARGETS_H

#include "blockmodel/state.h"

typedef struct bci_block_target {
    uint32_t label; /* BCI_NONE if there is no target */
    double gain;
} bci_block_target;

/*
 * The best target found for `node` with a gain above `min_gain`, which may be -INFINITY. `seed`
 * selects any groups that are sampled. Changes only `scratch`, so workers may call it concurrently.
 */
bci_block_target bci_find_best_target(const bci_block_state *state, const bci_block_node *node,
                                      double min_gain, uint64_t seed, bci_block_scratch *scratch);

/*
 * Writes groups that `node` may belong in, sampled by two-step random walks and uniformly, to
 * scratch->labels. Returns their number. They are distinct, non-empty and not its own.
 */
uint32_t bci_sample_targets(const bci_block_state *state, const bci_block_node *node,
                            uint32_t sample_count, uint64_t seed, bci_block_scratch *scratch);

/*
 * Sets scratch->score to the approximate gain of adding `node` to each group of its side, and
 * returns the highest. Empty groups and its own score very low. Needs the side's log_count.
 */
float bci_score_all_groups(const bci_block_state *state, const bci_block_node *node,
                           bci_block_scratch *scratch);

#endif
