/* Sorting by value. qsort() may allocate outside the context's hooks. */
#ifndef BCI_BASE_RADIX_SORT_H
#define BCI_BASE_RADIX_SORT_H

#include "base/memory.h"

/*
 * Returns the indices of the values, none of them NaN, in descending order; the sort is stable.
 * They are allocated in `arena`. nullptr if out of memory.
 */
uint32_t *bci_argsort_descending(bci_arena *arena, const double *value, uint32_t count);

#endif
