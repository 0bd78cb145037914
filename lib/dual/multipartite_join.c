/*
 * The blocks of three or more modes do not form a bipartite graph. But any graph is the projection
 * of its nodes through its edges, so the join is one more objective for the built-in search.
 */
#include "dual/multipartite_join.h"

#include "base/error.h"
#include "dual/side.h"
#include "graph/assembly.h"

/* Each layer has two node values: a block's share of its row strength and of its column's. */
static double compute_mean_expected(const bci_block_layers *layers, const bicomm_totals *group)
{
    double sum = 0;
    for (size_t i = 0; i < layers->count; i++)
        sum += group->values[2 * i] * group->values[2 * i + 1];
    return sum / layers->count;
}

/* Each layer's edge weights sum to 1, so a share of the total weight is a mean over the layers. */
static double compute_term(void *layers, const bicomm_constants *graph, const bicomm_totals *group)
{
    return group->internal_weight / graph->total_weight - compute_mean_expected(layers, group);
}

static double compute_magnitude(void *layers, const bicomm_constants *graph,
                                const bicomm_totals *group)
{
    return group->internal_weight / graph->total_weight + compute_mean_expected(layers, group);
}

static uint32_t get_traits(void *, double)
{
    return BICOMM_TRAIT_THREAD_SAFE | BICOMM_TRAIT_SPLITTING_NEVER_HURTS;
}

static bicomm_status compute_strength_shares(void *state, const bicomm_graph *, double *values,
                                             bicomm_error *)
{
    const bci_block_layers *layers = state;
    for (size_t i = 0; i < layers->count; i++) {
        const bicomm_graph *graph = layers->items[i].graph;
        for (uint32_t node = 0; node < graph->node_count; node++) {
            bicomm_side side = node >= graph->rows;
            size_t block = layers->items[i].first_block[side] + node - bci_first_node(graph, side);
            values[2 * (block * layers->count + i) + (size_t)side] =
                graph->strength[node] / graph->total_weight;
        }
    }
    return BICOMM_OK;
}

/* Each edge becomes a column, whose two edges multiply to its weight. */
static bool add_block_edges(bci_builder *builder, const bci_block_layer *layer)
{
    const bicomm_graph *graph = layer->graph;
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t row = 0; row < graph->rows; row++) {
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++) {
            uint32_t edge_node = (uint32_t)builder->side_size[BICOMM_COLUMNS]++;
            uint32_t column = arcs->target[arc] - graph->rows;
            if (!bci_builder_add(builder, layer->first_block[BICOMM_ROWS] + row, edge_node, 1) ||
                !bci_builder_add(builder, layer->first_block[BICOMM_COLUMNS] + column, edge_node,
                                 bci_arc_weight(arcs, arc) / graph->total_weight))
                return false;
        }
    }
    return true;
}

bicomm_status bci_join_layers(bicomm_partition **out, double *score, const bci_block_layers *layers,
                              const bicomm_optimizer *settings, bci_progress *progress,
                              bicomm_error *error)
{
    const bicomm_objective mean_qb = {.vtable = {.size = sizeof(bicomm_objective_vtable),
                                                 .term = compute_term,
                                                 .magnitude = compute_magnitude,
                                                 .traits = get_traits,
                                                 .node_values = compute_strength_shares,
                                                 .value_count = 2 * (int64_t)layers->count,
                                                 .domain = BICOMM_ROW_PROJECTION},
                                      .state = (void *)layers};
    bci_builder builder = {
        .context = &settings->context, .progress = progress, .side_size = {layers->blocks}};
    bicomm_graph *incidence_graph = nullptr;
    bool added = true;
    for (uint32_t i = 0; added && i < layers->count; i++)
        added = add_block_edges(&builder, &layers->items[i]);
    bicomm_status status = bci_builder_finish_and_release(&incidence_graph, &builder, added, error);
    if (status == BICOMM_OK)
        status = bci_search_graph(out, score, incidence_graph, &mean_qb, settings, progress, error);
    bicomm_graph_free(incidence_graph);
    return status;
}
