/* Linear probing with backward-shift deletion, so that cells which return to zero take no slot. */
#include "blockmodel/count_table.h"

#include "base/random.h"

typedef struct bci_count_slot {
    uint32_t feature, group;
    int32_t count; /* 0 in an empty slot */
} count_slot;

bci_count_table bci_create_count_table(bci_arena *arena, bci_table_shape shape)
{
    bci_count_table table = {.group_capacity = shape.group_capacity};
    if (shape.is_dense) {
        table.dense = bci_arena_zeroed(arena, (uint64_t)shape.feature_count * shape.group_capacity,
                                       sizeof *table.dense);
        return table;
    }
    uint64_t slot_count = 2;
    while (2 * slot_count <= 3 * shape.max_nonzero_count)
        slot_count *= 2;
    table.slots = bci_arena_zeroed(arena, slot_count, sizeof *table.slots);
    table.slot_mask = slot_count - 1;
    return table;
}

static uint64_t hash_cell(const bci_count_table *table, uint32_t feature, uint32_t group)
{
    return bci_mix((uint64_t)feature << 32 | group) & table->slot_mask;
}

/* The index of the cell's slot, or of the empty slot that it would take. */
static uint64_t find_slot(const bci_count_table *table, uint32_t feature, uint32_t group)
{
    uint64_t index = hash_cell(table, feature, group);
    while (table->slots[index].count != 0 &&
           (table->slots[index].feature != feature || table->slots[index].group != group))
        index = (index + 1) & table->slot_mask;
    return index;
}

uint32_t bci_get_hashed_count(const bci_count_table *table, uint32_t feature, uint32_t group)
{
    return (uint32_t)table->slots[find_slot(table, feature, group)].count;
}

void bci_add_hashed_count(bci_count_table *table, uint32_t feature, uint32_t group, int32_t change)
{
    count_slot *slots = table->slots;
    const uint64_t mask = table->slot_mask;
    uint64_t index = find_slot(table, feature, group);
    slots[index] = (count_slot){feature, group, slots[index].count + change};
    if (slots[index].count != 0) return;
    for (uint64_t next = (index + 1) & mask; slots[next].count != 0; next = (next + 1) & mask) {
        const uint64_t preferred = hash_cell(table, slots[next].feature, slots[next].group);
        if (((next - preferred) & mask) < ((next - index) & mask)) continue;
        slots[index] = slots[next];
        slots[next].count = 0;
        index = next;
    }
}
