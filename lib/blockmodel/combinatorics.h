/* Natural logarithms of the counting functions in a description length. */
#ifndef BCI_BLOCKMODEL_COMBINATORICS_H
#define BCI_BLOCKMODEL_COMBINATORICS_H

#include "base/memory.h"

/* Read-only once created, so threads can share it. */
typedef struct bci_combinatorics {
    uint32_t factorial_count;
    double *log_factorial;
    uint32_t exact_limit;    /* the largest integer whose partitions are tabulated */
    double *partition_count; /* q(m, n) for n <= m <= exact_limit, as a triangle */
    struct bci_szekeres_point *szekeres_grid;
} bci_combinatorics;

/* Sizes the tables for integers up to `max_integer`. The caller must test arena->failed. */
bci_combinatorics bci_create_combinatorics(bci_arena *arena, uint64_t max_integer);

/* ln n! by Stirling's series, which is exact to rounding for n >= 32. */
double bci_approximate_log_factorial(double n);

static inline double bci_log_factorial(const bci_combinatorics *tables, uint64_t n)
{
    return n < tables->factorial_count ? tables->log_factorial[n]
                                       : bci_approximate_log_factorial((double)n);
}

/* ln C(a + b, a). It keeps its precision when one argument is far larger than the other. */
double bci_log_interleavings(const bci_combinatorics *tables, uint64_t a, uint64_t b);

/* ln of the number of ways to put `item_count` equal items into `bin_count` >= 1 bins. */
static inline double bci_log_multiset(const bci_combinatorics *tables, uint64_t bin_count,
                                      uint64_t item_count)
{
    return bci_log_interleavings(tables, bin_count - 1, item_count);
}

/*
 * ln q(m, n), where q counts the partitions of m <= max_integer into at most n parts; 0 if n = 0.
 * Exact for m <= 256, and otherwise within 0.002.
 */
double bci_log_integer_partitions(const bci_combinatorics *tables, uint64_t m, uint64_t n);

#endif
