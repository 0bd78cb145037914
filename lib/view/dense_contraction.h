/* Contraction to few clusters, in one pass that sums their adjacency matrix. */
#ifndef BCI_VIEW_DENSE_CONTRACTION_H
#define BCI_VIEW_DENSE_CONTRACTION_H

#include "view/view.h"

/* Whether `view` is bipartite or implicit, has no edge counts, and is larger than the matrix. */
bool bci_should_contract_to_matrix(const bci_view *view, uint32_t count);

/* As bci_contract_view(), where bci_should_contract_to_matrix() is true. `coarse` is always
 * explicit. */
bool bci_contract_to_matrix(bci_view *coarse, bci_arena *arena, const bci_view *view,
                            const uint32_t *cluster, uint32_t count,
                            const bci_contraction_workers *workers);

#endif
