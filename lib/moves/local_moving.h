/* Local moving under an objective: the kernel that connects move.h to the driver. */
#ifndef BCI_MOVES_LOCAL_MOVING_H
#define BCI_MOVES_LOCAL_MOVING_H

#include "moves/workspace.h"

typedef struct bci_local_moving_config {
    unsigned max_passes;
    /* Moving ends when the work of one pass over the finest level gains less than this fraction of
     * the run's gain. */
    double min_relative_gain;
    double min_weight_ratio; /* see bci_move_rules */
    uint32_t
        extra_candidate_count; /* general kernel: the top communities are targets for every node */
    bool sample_first_blocks;  /* tests min_relative_gain after a sample of each side pass */
    bool allow_stale_moves;    /* ignores the conflicts within a sub-round that are unlikely */
    bool use_lookahead;        /* on levels that satisfy bci_supports_lookahead() */
} bci_local_moving_config;

/*
 * Moves the nodes of workspace->state to their best communities, and returns the gain. With
 * `skips_larger_side`, the first pass omits that side, because the initializer has moved it.
 */
double bci_run_local_moving(bci_workspace *workspace, const bci_move_rules *rules,
                            const bci_local_moving_config *config, bool skips_larger_side);

#endif
