/* Repair of a partition that exceeds max_communities. */
#ifndef BCI_MULTILEVEL_COMMUNITY_LIMIT_H
#define BCI_MULTILEVEL_COMMUNITY_LIMIT_H

#include "moves/workspace.h"

/*
 * Keeps max_communities communities of the finest level, pinned ones first. Each of the others
 * merges into a kept one or is dissolved into singletons, whichever scores higher. It completes
 * even if the search has been stopped. General kernel only.
 */
void bci_enforce_community_limit(uint32_t *label, bci_workspace *workspace);

#endif
