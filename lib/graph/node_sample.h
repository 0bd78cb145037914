/* A random subgraph: some of one side's nodes, with all their edges and neighbors. */
#ifndef BCI_GRAPH_NODE_SAMPLE_H
#define BCI_GRAPH_NODE_SAMPLE_H

#include "base/random.h"
#include "graph/builder.h"

typedef struct bci_sampling_config {
    bicomm_side side; /* whose nodes are drawn */
    double fraction;  /* of the edges, in expectation; at most 1 */
} bci_sampling_config;

/*
 * A node's effective degree is its squared strength over the sum of its squared weights. Estimates
 * the value that the nodes of `side` with `quantile` of the total weight do not exceed.
 */
double bci_estimate_effective_degree(const bicomm_graph *graph, bicomm_side side, double quantile);

/*
 * Fills an empty `builder`. A node's probability is proportional to its mean edge weight, and its
 * weights are scaled inversely. Sets `index` to each node's index within its side of the sample, or
 * to BCI_NONE. Returns false if out of memory.
 */
[[nodiscard]] bool bci_draw_node_sample(bci_builder *builder, uint32_t *index,
                                        const bicomm_graph *graph, bci_sampling_config config,
                                        bci_random *random);

#endif
