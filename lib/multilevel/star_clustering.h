/* Star clustering: an initial partition of a large bipartite graph. */
#ifndef BCI_MULTILEVEL_STAR_CLUSTERING_H
#define BCI_MULTILEVEL_STAR_CLUSTERING_H

#include "problem/instance.h"

/*
 * Each node of the larger side joins its best-rated neighbor, if that rating is positive. This
 * equals a side pass over singletons, but needs no state. `level` is a finest, bipartite level with
 * null factors. The labels are compact. Returns false if out of memory.
 */
[[nodiscard]] bool bci_cluster_stars(uint32_t *label, double *gain, const bci_level *level,
                                     double resolution_scale, bci_thread_pool *pool);

#endif
