/* Random subsamples of a graph's edges, rows or columns. */
#ifndef BCI_ANALYSIS_SUBSAMPLE_H
#define BCI_ANALYSIS_SUBSAMPLE_H

#include <bicomm/stability.h>

#include "analysis/replicate.h"

/*
 * Adds a uniform subsample of `graph` to `builder`: `fraction` of its edges, or of a side's nodes
 * that have edges, rounded up. False if out of memory or cancelled.
 */
[[nodiscard]] bool bci_draw_subsample(bci_builder *builder, const bicomm_graph *graph,
                                      bicomm_resampling resampling, double fraction,
                                      bci_random *random);

#endif
