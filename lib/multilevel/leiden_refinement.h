/* The refinement phase of the Leiden algorithm (Traag, Waltman and van Eck 2019). */
#ifndef BCI_MULTILEVEL_LEIDEN_REFINEMENT_H
#define BCI_MULTILEVEL_LEIDEN_REFINEMENT_H

#include "moves/workspace.h"

/*
 * Divides each community of the compact workspace->state into connected clusters, by one pass in
 * which singletons merge within their community. The state then holds `cluster`, compacted. If the
 * clusters remove no more than `min_reduction` times as many nodes as the communities would, it
 * holds the communities again. Returns false if the search has failed.
 */
[[nodiscard]] bool bci_run_leiden_refinement(uint32_t *cluster, bci_workspace *workspace,
                                             double min_reduction);

#endif
