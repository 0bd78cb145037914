/* One step of the multilevel hierarchy: to a contracted level, and back. */
#ifndef BCI_MULTILEVEL_COARSENING_H
#define BCI_MULTILEVEL_COARSENING_H

#include "moves/workspace.h"

/* workspace->state points into this struct, so it must not move between the two calls. */
typedef struct bci_coarsening {
    bci_arena arena;
    const bci_level *fine;
    uint32_t *fine_label;
    const uint32_t *cluster; /* the coarse node of each fine node */
    bci_level coarse;
    uint32_t *coarse_label;
} bci_coarsening;

/*
 * Contracts the compact clusters in workspace->state, and loads the coarse level with the
 * partition `label`. Either `label` is the state's own array, or it is compact and each cluster
 * lies within one of its communities. If this returns true, bci_uncoarsen() must follow; if not,
 * the search has failed or been stopped.
 */
[[nodiscard]] bool bci_coarsen(bci_coarsening *step, bci_workspace *workspace, uint32_t *label);

/*
 * Projects the coarse partition onto `label`, and releases the coarse level. The state then holds
 * `label`, unless the search has failed or been stopped.
 */
void bci_uncoarsen(bci_coarsening *step, bci_workspace *workspace);

#endif
