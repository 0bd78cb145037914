#include "blockmodel/level.h"

bci_block_level bci_make_finest_level(const bci_block_data *data, uint32_t *label)
{
    bci_block_level level = {.view = bci_make_graph_view(data->graph)};
    level.label = label;
    level.view.counts_edges = false;
    return level;
}

bool bci_contract_block_level(bci_block_level *coarse, bci_arena *arena,
                              const bci_block_level *finest, const bci_block_data *data,
                              bci_block_clustering clustering,
                              const bci_contraction_workers *workers)
{
    const bicomm_graph *graph = data->graph;
    const uint32_t count = clustering.count;
    uint32_t *label = bci_arena_zeroed(arena, count, sizeof *label);
    bci_side_totals *totals = bci_arena_zeroed(arena, count, sizeof *totals);
    bool *is_pinned = bci_arena_zeroed(arena, count, sizeof *is_pinned);
    uint32_t *first_cell = bci_arena_zeroed(arena, (uint64_t)count + 1, sizeof *first_cell);
    const bci_contingency classes = bci_count_contingency(
        nullptr, arena, (bci_labeling){clustering.cluster, count},
        (bci_labeling){data->degree_class, data->class_count}, graph->node_count);
    if (arena->failed) return false;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const uint32_t cluster = clustering.cluster[node];
        const uint32_t total_count = bci_get_total_count(data, node);
        const bicomm_side side = bci_get_side(graph, node);
        label[cluster] = finest->label[node];
        totals[cluster].size[side] += total_count > 0;
        totals[cluster].total_count[side] += total_count;
        is_pinned[cluster] |= finest->is_pinned && finest->is_pinned[node];
    }
    for (uint32_t i = 0; i < classes.cell_count; i++)
        first_cell[classes.cells[i].first + 1]++;
    for (uint32_t cluster = 0; cluster < count; cluster++)
        first_cell[cluster + 1] += first_cell[cluster];
    *coarse = (bci_block_level){.label = label,
                                .is_pinned = is_pinned,
                                .totals = totals,
                                .class_cells = classes.cells,
                                .first_class_cell = first_cell};
    return bci_contract_view(&coarse->view, arena, &finest->view, clustering.cluster, count,
                             workers);
}
