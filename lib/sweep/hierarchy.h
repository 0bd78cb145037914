/* Making the selected levels a strict tree. */
#ifndef BCI_SWEEP_HIERARCHY_H
#define BCI_SWEEP_HIERARCHY_H

#include "sweep/context.h"

/*
 * Replaces the candidates in `selected`, which has one or nullptr for each level of `found`, so
 * that each refines the one before. The caller releases the new ones, also after a failure. After
 * a cancellation the unfinished ones are nullptr. `progress` is a subrange of the sweep's.
 */
void bci_nest_levels(bci_sweep_context *sweep, bci_level_list found, bci_candidate **selected,
                     bci_progress *progress);

#endif
