/*
 * Counts by feature and group, such as one side's view of the block matrix. The table is a dense
 * array while that is small, and otherwise a hash table of its non-zero cells.
 */
#ifndef BCI_BLOCKMODEL_COUNT_TABLE_H
#define BCI_BLOCKMODEL_COUNT_TABLE_H

#include "base/memory.h"

typedef struct bci_count_table {
    uint32_t group_capacity;
    int32_t *dense; /* one row of group_capacity cells per feature; nullptr if hashed */
    struct bci_count_slot *slots;
    uint64_t slot_mask;
} bci_count_table;

typedef struct bci_table_shape {
    uint32_t feature_count, group_capacity;
    bool is_dense;
    uint64_t max_nonzero_count;
} bci_table_shape;

/* All counts start at zero. The caller must test arena->failed. */
bci_count_table bci_create_count_table(bci_arena *arena, bci_table_shape shape);

uint32_t bci_get_hashed_count(const bci_count_table *table, uint32_t feature, uint32_t group);
void bci_add_hashed_count(bci_count_table *table, uint32_t feature, uint32_t group, int32_t change);

static inline size_t bci_get_cell_index(const bci_count_table *table, uint32_t feature,
                                        uint32_t group)
{
    return (size_t)feature * table->group_capacity + group;
}

static inline uint32_t bci_get_count(const bci_count_table *table, uint32_t feature, uint32_t group)
{
    return table->dense ? (uint32_t)table->dense[bci_get_cell_index(table, feature, group)]
                        : bci_get_hashed_count(table, feature, group);
}

/* `change` is not zero, and leaves the count non-negative. */
static inline void bci_add_count(bci_count_table *table, uint32_t feature, uint32_t group,
                                 int32_t change)
{
    if (table->dense)
        table->dense[bci_get_cell_index(table, feature, group)] += change;
    else
        bci_add_hashed_count(table, feature, group, change);
}

#endif
