/* Rescaling of a builder's weights. */
#ifndef BCI_GRAPH_TRANSFORM_H
#define BCI_GRAPH_TRANSFORM_H

#include "graph/builder.h"

static inline bool bci_is_valid_transform(bicomm_transform transform)
{
    return transform >= BICOMM_TRANSFORM_NONE && transform <= BICOMM_TRANSFORM_COLUMN_PROPORTIONS;
}

static inline bool bci_is_minmax_transform(bicomm_transform transform)
{
    return transform == BICOMM_TRANSFORM_ROW_MINMAX || transform == BICOMM_TRANSFORM_COLUMN_MINMAX;
}

/*
 * Rescales the weights of a builder that has no repeated edges, and removes the edges whose weight
 * becomes 0. For min-max, a weight may be zero, negative or NaN (a missing value). Returns false
 * if out of memory.
 */
[[nodiscard]] bool bci_transform_weights(bci_builder *builder, bicomm_transform transform);

#endif
