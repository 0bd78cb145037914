/* Null models: validation of a model for a graph, and the samplers. */
#ifndef BCI_ANALYSIS_NULL_MODEL_H
#define BCI_ANALYSIS_NULL_MODEL_H

#include <bicomm/significance.h>

#include "base/progress.h"

/* A model that is valid for `graph`. */
typedef struct bci_null_sampler {
    const bicomm_graph *graph;
    bicomm_null_model model; /* never BICOMM_NULL_DEFAULT */
    uint64_t max_edge_count; /* of a null graph */
} bci_null_sampler;

[[nodiscard]] bicomm_status bci_init_null_sampler(bci_null_sampler *sampler,
                                                  const bicomm_graph *graph,
                                                  bicomm_null_model model, bicomm_error *error);

/* Fails as bci_finish_replicate_graph() does. */
[[nodiscard]] bicomm_status bci_draw_null_graph(bicomm_graph **out, const bicomm_context *context,
                                                const bci_null_sampler *sampler, uint64_t seed,
                                                int64_t replicate, bci_progress *progress,
                                                bicomm_error *error);

#endif
