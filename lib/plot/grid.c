#include "plot/grid.h"

static bci_grid_side assign_bins(uint16_t *bin, const bci_grouping *grouping, bicomm_side side,
                                 uint32_t max_bins)
{
    const uint32_t node_count = (uint32_t)bicomm_graph_side_size(grouping->graph, side);
    const uint32_t nodes_per_bin = (node_count - 1) / max_bins + 1;
    for (uint32_t position = 0; position < node_count; position++)
        bin[bci_get_node_at(grouping, side, position)] = (uint16_t)(position / nodes_per_bin);
    return (bci_grid_side){node_count, nodes_per_bin, (node_count - 1) / nodes_per_bin + 1};
}

static void add_edges(bci_grid *grid, const bci_grouping *grouping)
{
    const bci_arcs *arcs = &grouping->graph->arcs;
    const uint32_t *community = grouping->communities.label;
    const size_t width = grid->side[BICOMM_COLUMNS].bin_count;
    for (uint32_t row = 0; row < grouping->graph->rows; row++) {
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++) {
            const uint32_t column = arcs->target[arc];
            bci_cell *cell = &grid->cells[grid->bin[row] * width + grid->bin[column]];
            cell->weight += bci_arc_weight(arcs, arc);
            if (!community || community[row] != community[column]) continue;
            cell->internal_weight += bci_arc_weight(arcs, arc);
            cell->community = community[row];
        }
    }
}

bool bci_init_grid(bci_grid *grid, bci_arena *arena, const bci_grouping *grouping,
                   uint32_t max_bins)
{
    uint16_t *bin = bci_arena_array(arena, grouping->graph->node_count, sizeof *bin);
    if (!bin) return false;
    *grid = (bci_grid){.side = {assign_bins(bin, grouping, BICOMM_ROWS, max_bins),
                                assign_bins(bin, grouping, BICOMM_COLUMNS, max_bins)},
                       .bin = bin};
    const uint32_t cell_count = grid->side[0].bin_count * grid->side[1].bin_count;
    grid->cells = bci_arena_zeroed(arena, cell_count, sizeof *grid->cells);
    double *weights = bci_arena_array(arena, cell_count, sizeof *weights);
    if (arena->failed) return false;
    add_edges(grid, grouping);
    uint32_t weight_count = 0;
    for (uint32_t i = 0; i < cell_count; i++)
        if (grid->cells[i].weight > 0) weights[weight_count++] = grid->cells[i].weight;
    grid->shades = bci_compute_quantiles(arena, weights, weight_count);
    return !arena->failed;
}
