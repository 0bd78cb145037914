/* Initial partitions of the finest level, including those that come from nested fast searches. */
#ifndef BCI_OPTIMIZE_INITIAL_PARTITION_H
#define BCI_OPTIMIZE_INITIAL_PARTITION_H

#include "optimize/presets.h"

bci_initialize_fn bci_initialize_singletons;

/* Star clustering. An objective without null factors uses those of Barber's modularity. */
bci_initialize_fn bci_initialize_stars;

/*
 * For a projection with has_quadratic_cost. Nodes with many common neighbors tend to be in one
 * community of the bipartite graph, so this groups the unpinned nodes as `search` does under Q_b.
 */
bci_initial_partition bci_initialize_from_barber(uint32_t *label, bci_workspace *workspace,
                                                 double resolution, bci_search_fn *search);

/*
 * Groups a sample of the graph as `search` does under Q_b, and gives all other nodes one more
 * label. Returns false if the sample has no edges or the search has failed.
 */
bool bci_initialize_from_sample(uint32_t *label, bci_workspace *workspace,
                                const bci_search_config *config, bci_search_fn *search);

/* Groups the nodes of a bipartite view as `search` does under Q_b. False if the search has failed.
 */
bool bci_initialize_at_resolution(uint32_t *label, bci_workspace *workspace, double resolution,
                                  bci_search_fn *search);

/* Merges the small communities at each intermediate node that exceeds BCI_MAX_CONNECTIVITY. */
void bci_limit_connectivity(uint32_t *label, bci_workspace *workspace);

/* Parameter continuation: runs `search` at each fraction, starting from the previous result. */
void bci_run_continuation(uint32_t *label, bci_workspace *workspace,
                          const bci_search_config *config, bci_search_fn *search);

#endif
