#include "analysis/subsample.h"

#include <math.h>

/* Selection sampling: decides for each unit in turn, and selects an exact number of them. */
typedef struct selection {
    uint64_t remaining_count, missing_count;
} selection;

static selection start_selection(uint64_t unit_count, double fraction)
{
    /* The factor keeps a product such as 0.07 * 100 from being rounded up to 8. */
    return (selection){unit_count, (uint64_t)ceil(fraction * (1 - 0x1p-50) * (double)unit_count)};
}

static bool select_next(selection *units, bci_random *random)
{
    bool is_selected = bci_draw_index(random, units->remaining_count--) < units->missing_count;
    units->missing_count -= is_selected;
    return is_selected;
}

bool bci_draw_subsample(bci_builder *builder, const bicomm_graph *graph,
                        bicomm_resampling resampling, double fraction, bci_random *random)
{
    const bci_arcs *arcs = &graph->arcs;
    const bool is_by_edge = resampling == BICOMM_RESAMPLE_EDGES;
    const bicomm_side side = resampling == BICOMM_RESAMPLE_COLUMNS ? BICOMM_COLUMNS : BICOMM_ROWS;
    const uint32_t first_node = bci_first_node(graph, side);
    const uint32_t size = (uint32_t)builder->side_size[side];
    double active_count[2];
    bci_count_active_nodes(active_count, graph);
    selection units =
        start_selection(is_by_edge ? graph->edge_count : (uint64_t)active_count[side], fraction);
    if (!bci_builder_reserve(builder, graph->edge_count)) return false;
    for (uint32_t index = 0; index < size; index++) {
        const uint32_t node = first_node + index;
        if (bci_degree(arcs, node) == 0 || (!is_by_edge && !select_next(&units, random))) continue;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            if (is_by_edge && !select_next(&units, random)) continue;
            uint32_t end[2];
            end[side] = index;
            end[!side] = arcs->target[arc] - bci_first_node(graph, !side);
            if (!bci_builder_add(builder, end[BICOMM_ROWS], end[BICOMM_COLUMNS],
                                 bci_arc_weight(arcs, arc)))
                return false;
        }
    }
    return true;
}
