/* Barber's modularity Q_b: the parts that the modularity density shares. */
#ifndef BCI_OBJECTIVE_MODULARITY_H
#define BCI_OBJECTIVE_MODULARITY_H

#include "objective/objective.h"

/* These two are fractions of the total weight, so no product overflows at any scale. */
static inline double bci_get_observed_fraction(const bicomm_constants *graph,
                                               const bicomm_totals *community)
{
    return community->internal_weight * (1 / graph->total_weight);
}

static inline double bci_get_expected_fraction(const bicomm_constants *graph,
                                               const bicomm_totals *community)
{
    double inverse_total = 1 / graph->total_weight;
    return (community->row_strength * inverse_total) * (community->column_strength * inverse_total);
}

/* The null factors at resolution 1. */
void bci_compute_barber_factors(void *state, const bicomm_constants *graph,
                                const bicomm_totals *node, double factors[2]);

#endif
