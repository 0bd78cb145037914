/* The sampler of each null model. significance.h states what each preserves and requires. */
#ifndef BCI_ANALYSIS_SAMPLERS_H
#define BCI_ANALYSIS_SAMPLERS_H

#include "analysis/replicate.h"

/* Adds a null graph's edges to `builder`. False if out of memory, or if builder->progress stops. */
typedef bool bci_sample_fn(bci_builder *builder, const bicomm_graph *graph, bci_random *random);

/* Accepts any weights, and gives every edge graph->max_weight. */
bci_sample_fn bci_sample_curveball;

bci_sample_fn bci_sample_shuffle;
bci_sample_fn bci_sample_degree_strength;
bci_sample_fn bci_sample_patefield;
bci_sample_fn bci_sample_swap_web;
bci_sample_fn bci_sample_vaznull;
bci_sample_fn bci_sample_within_columns;
bci_sample_fn bci_sample_within_rows;

#endif
