/* A quantile color scale. It depends only on the ranks of the values, so outliers do not move it.
 */
#ifndef BCI_PLOT_QUANTILES_H
#define BCI_PLOT_QUANTILES_H

#include "base/memory.h"
#include "plot/figure.h"

constexpr int BCI_MAX_QUANTILES = 5;

/* Disjoint ranges of values, in increasing order. */
typedef struct bci_quantiles {
    int count;
    double min[BCI_MAX_QUANTILES], max[BCI_MAX_QUANTILES];
} bci_quantiles;

/*
 * Divides finite values into classes of about equal size. Equal values share a class, and if there
 * are few distinct values, each has its own. The result is empty if arena->failed.
 */
bci_quantiles bci_compute_quantiles(bci_arena *arena, const double *values, uint32_t count);

int bci_find_quantile(const bci_quantiles *quantiles, double value);

/* The class's range, such as "3–7". */
bci_sentence bci_describe_quantile(const bci_quantiles *quantiles, int index);

#endif
