/* The order of the plateaus. docs/sweep.md has the rules. */
#ifndef BCI_SWEEP_RANKING_H
#define BCI_SWEEP_RANKING_H

#include "sweep/context.h"

/*
 * The index of the level with the lowest cost, among the supported ones that describe most of the
 * graph. If there is none, that of the level with the highest Q_b. `levels` must not be empty.
 */
size_t bci_find_best_level(bci_sweep_context *sweep, bci_level_list levels);

/*
 * Sets `rank` and `is_representative` for levels that have their plateaus. Returns whether
 * structure was detected. `progress` is a subrange of the sweep's, for the null-model test if that
 * is needed.
 */
bool bci_rank_levels(bci_sweep_context *sweep, bci_level_list levels, bci_progress *progress);

/* The index of the representative of rank 1. `levels` must have one. */
size_t bci_find_first_rank(bci_level_list levels);

#endif
