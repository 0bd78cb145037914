/* A mutable sparse matrix: an array of its non-zero cells, with a hash index into the array. */
#ifndef BCI_ANALYSIS_SPARSE_TABLE_H
#define BCI_ANALYSIS_SPARSE_TABLE_H

#include "base/memory.h"
#include "graph/builder.h"

typedef struct bci_cell {
    uint32_t row, column;
    double value;
} bci_cell;

typedef struct bci_sparse_table {
    bci_cell *cells;
    uint64_t cell_count;
    uint64_t *slots; /* linear probing: 1 + an index into `cells`, or 0 for an empty slot */
    uint64_t slot_mask;
} bci_sparse_table;

/* A zero matrix for up to `capacity` non-zero cells. Check arena->failed afterwards. */
bci_sparse_table bci_make_sparse_table(bci_arena *arena, uint64_t capacity);

double bci_get_cell(const bci_sparse_table *table, uint32_t row, uint32_t column);

/* A new non-zero cell is appended to `cells`. The last cell replaces one that becomes zero. */
void bci_add_to_cell(bci_sparse_table *table, uint32_t row, uint32_t column, double increment);

/* Adds each cell as an edge. Fails as bci_builder_add() does. */
[[nodiscard]] bool bci_export_cells(bci_builder *builder, const bci_sparse_table *table);

#endif
