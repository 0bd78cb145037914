#include "analysis/sparse_table.h"

#include "base/random.h"

bci_sparse_table bci_make_sparse_table(bci_arena *arena, uint64_t capacity)
{
    uint64_t slot_count = 2;
    while (slot_count < 2 * capacity)
        slot_count *= 2;
    bci_sparse_table table = {.slot_mask = slot_count - 1};
    table.cells = bci_arena_array(arena, capacity, sizeof *table.cells);
    table.slots = bci_arena_zeroed(arena, slot_count, sizeof *table.slots);
    return table;
}

static uint64_t hash_cell(const bci_sparse_table *table, uint32_t row, uint32_t column)
{
    return bci_mix((uint64_t)row << 32 | column) & table->slot_mask;
}

/* Returns the slot of the cell, or the empty slot in which to insert it. */
static uint64_t find_slot(const bci_sparse_table *table, uint32_t row, uint32_t column)
{
    uint64_t slot = hash_cell(table, row, column);
    for (; table->slots[slot]; slot = (slot + 1) & table->slot_mask) {
        const bci_cell *cell = &table->cells[table->slots[slot] - 1];
        if (cell->row == row && cell->column == column) break;
    }
    return slot;
}

/* Backward-shift deletion, which leaves no tombstones. */
static void clear_slot(bci_sparse_table *table, uint64_t slot)
{
    const uint64_t mask = table->slot_mask;
    for (uint64_t next = (slot + 1) & mask; table->slots[next]; next = (next + 1) & mask) {
        const bci_cell *cell = &table->cells[table->slots[next] - 1];
        uint64_t probe_length = (next - hash_cell(table, cell->row, cell->column)) & mask;
        if (probe_length < ((next - slot) & mask)) continue;
        table->slots[slot] = table->slots[next];
        slot = next;
    }
    table->slots[slot] = 0;
}

double bci_get_cell(const bci_sparse_table *table, uint32_t row, uint32_t column)
{
    uint64_t entry = table->slots[find_slot(table, row, column)];
    return entry ? table->cells[entry - 1].value : 0;
}

void bci_add_to_cell(bci_sparse_table *table, uint32_t row, uint32_t column, double increment)
{
    uint64_t slot = find_slot(table, row, column);
    if (!table->slots[slot]) {
        table->cells[table->cell_count++] = (bci_cell){row, column, 0};
        table->slots[slot] = table->cell_count;
    }
    uint64_t entry = table->slots[slot];
    table->cells[entry - 1].value += increment;
    if (table->cells[entry - 1].value != 0) return;
    clear_slot(table, slot);
    if (entry < table->cell_count) {
        const bci_cell last = table->cells[table->cell_count - 1];
        table->slots[find_slot(table, last.row, last.column)] = entry;
        table->cells[entry - 1] = last;
    }
    table->cell_count--;
}

bool bci_export_cells(bci_builder *builder, const bci_sparse_table *table)
{
    for (const bci_cell *cell = table->cells; cell < table->cells + table->cell_count; cell++)
        if (!bci_builder_add(builder, cell->row, cell->column, cell->value)) return false;
    return true;
}
