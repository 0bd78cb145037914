/* The sparse contingency table of two labelings of the same nodes. */
#ifndef BCI_PARTITION_CONTINGENCY_H
#define BCI_PARTITION_CONTINGENCY_H

#include "base/memory.h"

/* `count` nodes have the label `first` in one labeling and `second` in the other. */
typedef struct bci_contingency_cell {
    uint32_t first, second, count;
} bci_contingency_cell;

typedef struct bci_contingency {
    bci_contingency_cell *cells; /* the non-zero cells, by `first` and then by lowest node */
    uint32_t cell_count;
} bci_contingency;

typedef struct bci_labeling {
    const uint32_t *label;
    uint32_t label_count; /* exceeds every label */
} bci_labeling;

/*
 * Takes linear time. The table is allocated in `arena`, and is empty if arena->failed. Unless
 * `cell_of_node` is nullptr, it receives each node's index in `cells`; it may be first.label.
 */
bci_contingency bci_count_contingency(uint32_t *cell_of_node, bci_arena *arena, bci_labeling first,
                                      bci_labeling second, uint32_t node_count);

#endif
