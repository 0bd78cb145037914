/* One side's projection, stored as a view. Nodes are numbered within the side. */
#ifndef BCI_VIEW_EXPLICIT_PROJECTION_H
#define BCI_VIEW_EXPLICIT_PROJECTION_H

#include "view/projector.h"
#include "view/view.h"

/*
 * Stores the projection, with products scaled by the square of bci_compute_projection_scale().
 * Returns false if out of memory or stopped.
 */
bool bci_project(bci_view *view, bci_arena *arena, const bicomm_graph *graph, bicomm_side side,
                 bicomm_weighting weighting, bci_progress *progress);

#endif
