#include "partition/contingency.h"

#include "base/counting_sort.h"

bci_contingency bci_count_contingency(uint32_t *cell_of_node, bci_arena *arena, bci_labeling first,
                                      bci_labeling second, uint32_t node_count)
{
    bci_contingency table = {.cells = bci_arena_array(arena, node_count, sizeof *table.cells)};
    /* For each label of `second`, one more than the index of its latest cell. */
    uint32_t *latest_cell = bci_arena_zeroed(arena, second.label_count, sizeof *latest_cell);
    bci_buckets nodes =
        bci_bucket_by_key(arena, node_count, first.label, first.label_count, nullptr);
    if (arena->failed) return (bci_contingency){};
    for (uint32_t label = 0; label < first.label_count; label++) {
        uint32_t first_cell = table.cell_count;
        for (uint64_t i = nodes.first[label]; i < nodes.first[label + 1]; i++) {
            uint32_t node = nodes.values[i], other_label = second.label[node];
            if (latest_cell[other_label] <= first_cell) {
                table.cells[table.cell_count] = (bci_contingency_cell){label, other_label, 0};
                latest_cell[other_label] = ++table.cell_count;
            }
            table.cells[latest_cell[other_label] - 1].count++;
            if (cell_of_node) cell_of_node[node] = latest_cell[other_label] - 1;
        }
    }
    return table;
}
