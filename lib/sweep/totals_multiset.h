/*
 * A partition's distinct community totals, each with its multiplicity. They suffice to score the
 * partition at any parameter, and small communities repeat so often that there are few of them.
 */
#ifndef BCI_SWEEP_TOTALS_MULTISET_H
#define BCI_SWEEP_TOTALS_MULTISET_H

#include "objective/objective.h"

typedef struct bci_totals_multiset {
    size_t count;
    size_t width;    /* of a vector of totals */
    double *entries; /* each is `width` totals and then the multiplicity */
} bci_totals_multiset;

/* Collects `count` vectors of totals. Returns false if out of memory. */
[[nodiscard]] bool bci_create_multiset(bci_totals_multiset *multiset, const bicomm_context *context,
                                       const double *sums, size_t count, size_t width);

/*
 * Computes a - b, which may have negative multiplicities. Shared communities cancel exactly, so
 * the others decide a comparison even if their terms are 1e30 times smaller. Returns false if out
 * of memory.
 */
[[nodiscard]] bool bci_subtract_multisets(bci_totals_multiset *difference,
                                          const bicomm_context *context,
                                          const bci_totals_multiset *a,
                                          const bci_totals_multiset *b);

typedef struct bci_term_sums {
    double sum, absolute_sum;
} bci_term_sums;

bci_term_sums bci_sum_terms(const bci_totals_multiset *multiset, const bci_bound_objective *bound);

/* The size of the quantities that cancel in the sum of the terms. */
double bci_sum_magnitudes(const bci_totals_multiset *multiset, const bci_bound_objective *bound);

void bci_release_multiset(bci_totals_multiset *multiset, const bicomm_context *context);

#endif
