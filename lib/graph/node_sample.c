#include "graph/node_sample.h"

#include <string.h>

#include "base/compiler.h"

constexpr uint32_t PROBE_COUNT = 64;

static double compute_effective_degree(const bicomm_graph *graph, uint32_t node)
{
    const bci_arcs *arcs = &graph->arcs;
    if (!arcs->weight) return (double)bci_degree(arcs, node);
    const double scale = 1 / graph->strength[node];
    double square_sum = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
        square_sum += (arcs->weight[arc] * scale) * (arcs->weight[arc] * scale);
    return 1 / square_sum;
}

/* The probes are evenly spaced in cumulative strength, so a hub can have several. */
double bci_estimate_effective_degree(const bicomm_graph *graph, bicomm_side side, double quantile)
{
    const double spacing = graph->total_weight / PROBE_COUNT;
    double sorted[PROBE_COUNT] = {}, remaining_strength = spacing / 2;
    uint32_t count = 0;
    for (uint32_t node = bci_first_node(graph, side);
         node < bci_get_end_node(graph, side) && count < PROBE_COUNT; node++) {
        remaining_strength -= graph->strength[node];
        if (remaining_strength > 0) continue;
        const double degree = compute_effective_degree(graph, node);
        while (remaining_strength <= 0 && count < PROBE_COUNT) {
            remaining_strength += spacing;
            uint32_t position = count++;
            for (; position > 0 && sorted[position - 1] > degree; position--)
                sorted[position] = sorted[position - 1];
            sorted[position] = degree;
        }
    }
    return sorted[(uint32_t)(quantile * (PROBE_COUNT - 1))];
}

/* The probability of `node`, as a multiple of `fraction`. */
static double compute_importance(const bicomm_graph *graph, uint32_t node, double fraction)
{
    if (!graph->arcs.weight) return 1;
    const double mean_weight = graph->strength[node] / (double)bci_degree(&graph->arcs, node);
    return BCI_MIN(mean_weight / graph->total_weight * (double)graph->edge_count, 1 / fraction);
}

/* Sets the index of each drawn node and of its neighbors to 0. Returns the number of edges. */
static uint64_t mark_nodes(uint32_t *index, const bicomm_graph *graph, bci_sampling_config config,
                           bci_random *random)
{
    const bci_arcs *arcs = &graph->arcs;
    uint64_t edge_count = 0;
    for (uint32_t node = bci_first_node(graph, config.side);
         node < bci_get_end_node(graph, config.side); node++) {
        if (bci_degree(arcs, node) == 0 ||
            bci_random_unit(random) >=
                config.fraction * compute_importance(graph, node, config.fraction))
            continue;
        index[node] = 0;
        edge_count += bci_degree(arcs, node);
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
            index[arcs->target[arc]] = 0;
    }
    return edge_count;
}

static uint32_t number_marked_nodes(uint32_t *index, const bicomm_graph *graph, bicomm_side side)
{
    uint32_t count = 0;
    for (uint32_t node = bci_first_node(graph, side); node < bci_get_end_node(graph, side);
         node++) {
        const bool is_marked = index[node] == 0;
        index[node] |= count;
        count += is_marked;
    }
    return count;
}

bool bci_draw_node_sample(bci_builder *builder, uint32_t *index, const bicomm_graph *graph,
                          bci_sampling_config config, bci_random *random)
{
    const bci_arcs *arcs = &graph->arcs;
    memset(index, 0xff, graph->node_count * sizeof *index);
    const uint64_t edge_count = mark_nodes(index, graph, config, random);
    builder->side_size[BICOMM_ROWS] = number_marked_nodes(index, graph, BICOMM_ROWS);
    builder->side_size[BICOMM_COLUMNS] = number_marked_nodes(index, graph, BICOMM_COLUMNS);
    if (!bci_builder_reserve(builder, 2 * edge_count)) return false; /* one entry per arc */
    for (uint32_t node = bci_first_node(graph, config.side);
         node < bci_get_end_node(graph, config.side); node++) {
        if (index[node] == BCI_NONE) continue;
        const double scale = 1 / compute_importance(graph, node, config.fraction);
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            uint32_t end[2];
            end[config.side] = index[node];
            end[!config.side] = index[arcs->target[arc]];
            if (!bci_builder_add(builder, end[BICOMM_ROWS], end[BICOMM_COLUMNS],
                                 scale * bci_arc_weight(arcs, arc)))
                return false;
        }
    }
    return true;
}
