/* What null graphs and subsamples have in common: a graph on the nodes of an observed graph. */
#ifndef BCI_ANALYSIS_REPLICATE_H
#define BCI_ANALYSIS_REPLICATE_H

#include "base/random.h"
#include "graph/builder.h"

/* Searches number their random streams upward from 0, so replicates number theirs downward. */
static inline bci_random bci_make_replicate_stream(uint64_t seed, uint64_t replicate)
{
    return bci_random_stream(seed, ~replicate);
}

/* Uniform in [0, bound), for a bound up to 2^53. */
static inline uint64_t bci_draw_index(bci_random *random, uint64_t bound)
{
    return (uint64_t)(bci_random_unit(random) * (double)bound);
}

/* Counts each side's nodes that have edges. */
void bci_count_active_nodes(double active_count[2], const bicomm_graph *graph);

/* An empty builder with the side sizes of `observed`. */
bci_builder bci_start_replicate_graph(const bicomm_graph *observed, const bicomm_context *context,
                                      bci_progress *progress);

/*
 * Builds a graph with the names of `observed`, and releases `builder`. `is_complete` is false if
 * adding the edges failed. If builder->progress has stopped, this either fails with
 * BICOMM_ERR_CANCELLED or returns BICOMM_OK and leaves `out` unchanged.
 */
[[nodiscard]] bicomm_status bci_finish_replicate_graph(bicomm_graph **out, bci_builder *builder,
                                                       const bicomm_graph *observed,
                                                       bool is_complete, bicomm_error *error);

#endif
