/* The comparison of two labelings, for callers inside the library. */
#ifndef BCI_ANALYSIS_COMPARE_H
#define BCI_ANALYSIS_COMPARE_H

#include "partition/contingency.h"

typedef struct bci_comparison {
    uint32_t *nodes; /* those that were compared, in ascending order */
    uint32_t node_count;
    bci_contingency table;
    uint32_t *cell_index;               /* into table.cells, for each element of `nodes` */
    uint32_t *first_size, *second_size; /* the compared nodes with each label */
    double nmi, ari;
} bci_comparison;

/*
 * Compares the nodes whose label is not BCI_NONE in either array. Other labels are below
 * `node_count`. The result is allocated in `arena`. False if out of memory.
 */
[[nodiscard]] bool bci_compare_labelings(bci_comparison *comparison, bci_arena *arena,
                                         const uint32_t *first, const uint32_t *second,
                                         uint32_t node_count);

#endif
