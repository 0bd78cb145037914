/* Counts the pairs among nodes of low degree, in time independent of the number of pairs. */
#ifndef BCI_PROJECTION_INCLUSION_EXCLUSION_H
#define BCI_PROJECTION_INCLUSION_EXCLUSION_H

#include "base/progress.h"
#include "projection/hub_sets.h"

/* A node of degree d costs up to 2^d steps. */
constexpr uint32_t BCI_MAX_LOW_DEGREE = 12;

/*
 * Returns the number of pairs in which both nodes have at most max_degree neighbors. The result is
 * unspecified if `progress` stops, or if arena->failed is set because memory ran out.
 */
uint64_t bci_count_low_degree_pairs(bci_arena *arena, const bci_hub_sets *side, uint32_t max_degree,
                                    bci_progress *progress);

#endif
