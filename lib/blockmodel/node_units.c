#include "blockmodel/node_units.h"

#include <math.h>

#include "blockmodel/counts.h"
#include "blockmodel/presets.h"

/* The variance of ln(weight / unit of its node on `side`), or of ln weight if `unit` is nullptr. */
static double compute_log_variance(const bicomm_graph *graph, const double *unit, bicomm_side side)
{
    const bci_arcs *arcs = &graph->arcs;
    double sum = 0, square_sum = 0;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++) {
            const uint32_t node = side == BICOMM_ROWS ? row : arcs->target[arc];
            const double value =
                log(arcs->weight[arc]) - log(unit ? unit[node] : graph->min_weight);
            sum += value;
            square_sum += value * value;
        }
    const double mean = sum / (double)graph->edge_count;
    return square_sum / (double)graph->edge_count - mean * mean;
}

const bicomm_graph *bci_remove_node_units(bci_arena *arena, const bicomm_graph *graph)
{
    const bci_arcs *arcs = &graph->arcs;
    double *unit = bci_arena_array(arena, graph->node_count, sizeof *unit);
    if (!unit) return nullptr;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        unit[node] = graph->max_weight;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
            unit[node] = fmin(unit[node], arcs->weight[arc]);
    }
    const double row_variance = compute_log_variance(graph, unit, BICOMM_ROWS);
    const double column_variance = compute_log_variance(graph, unit, BICOMM_COLUMNS);
    if (fmin(row_variance, column_variance) >=
        BCI_MAX_VARIANCE_SHARE_IN_NODE_UNITS * compute_log_variance(graph, nullptr, BICOMM_ROWS))
        return graph;
    const bicomm_side side = row_variance < column_variance ? BICOMM_ROWS : BICOMM_COLUMNS;
    double *weight = bci_arena_array(arena, 2 * graph->edge_count, sizeof *weight);
    if (!weight) return nullptr;
    for (uint32_t node = 0; node < graph->node_count; node++)
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            const uint32_t unit_node = bci_get_side(graph, node) == side ? node : arcs->target[arc];
            weight[arc] = fmin(arcs->weight[arc] / unit[unit_node], BCI_MAX_WEIGHT_IN_UNITS);
        }
    return bci_create_weighted_graph(arena, graph, weight);
}
