/* From a graph's weights to the edge counts that the block model describes. */
#ifndef BCI_BLOCKMODEL_COUNTS_H
#define BCI_BLOCKMODEL_COUNTS_H

#include <bicomm/blockmodel.h>

#include "base/memory.h"
#include "base/progress.h"
#include "graph/graph.h"

/* The sum of all counts is at most this, so every partial sum fits in an int32_t. */
constexpr uint32_t BCI_MAX_TOTAL_COUNT = INT32_MAX;

/*
 * Sets `*out` to a graph with the edges of `graph` and positive integer weights. It is `graph`
 * itself, or lives in `arena` and borrows the edges; the caller does not free it. `progress`, which
 * may be nullptr, can cancel the conversion.
 */
bicomm_status bci_convert_to_counts(const bicomm_graph **out, bci_arena *arena,
                                    const bicomm_graph *graph, bicomm_block_weights rule,
                                    bci_progress *progress, bicomm_error *error);

/*
 * `graph` with one `weight` per arc. It lives in `arena`, and borrows the edges and `weight`;
 * nullptr if out of memory.
 */
[[nodiscard]] const bicomm_graph *
bci_create_weighted_graph(bci_arena *arena, const bicomm_graph *graph, double *weight);

/* The same with every weight 1. */
[[nodiscard]] static inline const bicomm_graph *
bci_create_unweighted_graph(bci_arena *arena, const bicomm_graph *graph)
{
    return bci_create_weighted_graph(arena, graph, nullptr);
}

#endif
