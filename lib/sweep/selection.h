/* From the levels that were found to those that are returned: `max_levels`, and new intervals. */
#ifndef BCI_SWEEP_SELECTION_H
#define BCI_SWEEP_SELECTION_H

#include "sweep/context.h"

/*
 * For each level of `found`, its candidate if it is among the `max_levels` selected, and otherwise
 * nullptr. The array is in `arena` and holds no references. Returns nullptr after a failure.
 */
bci_candidate **bci_select_levels(bci_sweep_context *sweep, bci_level_list found, size_t max_levels,
                                  bci_arena *arena);

/*
 * The levels, in `arena`, of the envelope of the `selected` candidates. Each inherits the plateau
 * of its level in `found`. Candidates that would break the order of `found` are omitted.
 */
bci_level_list bci_reassign_intervals(bci_sweep_context *sweep, bci_level_list found,
                                      bci_candidate *const *selected, bci_arena *arena);

typedef struct bci_regret {
    double absolute, relative;
} bci_regret;

/* The most by which `found` beats `level`, at the ends and midpoint of each common interval. */
bci_regret bci_compute_regret(bci_sweep_context *sweep, bci_level_list found,
                              const bci_sweep_level *level);

#endif
