/* The null models that permute the observed weights: over all edges, or within each node. */
#include "analysis/samplers.h"
#include "base/memory.h"

bool bci_sample_shuffle(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    if (!bci_sample_curveball(builder, graph, random)) return false;
    if (!graph->arcs.weight) return true;
    if (!bci_builder_store_weights(builder)) return false;
    for (uint64_t edge = 0; edge < graph->edge_count; edge++) {
        if (bci_poll_after_work(builder->progress, 1, 0)) return false;
        uint64_t index = bci_draw_index(random, edge + 1);
        builder->weight[edge] = builder->weight[index];
        builder->weight[index] = graph->arcs.weight[edge];
    }
    return true;
}

/* Gives the weights of each node of `side` to a uniform random sequence of distinct neighbors. */
static bool permute_within_nodes(bci_builder *builder, const bicomm_graph *graph, bicomm_side side,
                                 bci_random *random)
{
    const bci_arcs *arcs = &graph->arcs;
    const uint32_t size = (uint32_t)builder->side_size[side];
    const uint32_t other_size = graph->node_count - size;
    uint32_t *candidates = bci_allocate(builder->context, other_size, sizeof *candidates);
    if (!candidates) return false;
    uint32_t candidate_count = 0;
    for (uint32_t index = 0; index < other_size; index++)
        if (bci_degree(arcs, bci_first_node(graph, !side) + index) > 0)
            candidates[candidate_count++] = index;
    bool succeeded = true;
    for (uint32_t index = 0; succeeded && index < size; index++) {
        uint32_t node = bci_first_node(graph, side) + index;
        for (uint32_t i = 0; succeeded && i < bci_degree(arcs, node); i++) {
            uint32_t drawn = i + bci_random_below(random, candidate_count - i);
            uint32_t end[2];
            end[side] = index;
            end[!side] = candidates[drawn];
            candidates[drawn] = candidates[i];
            candidates[i] = end[!side];
            succeeded = bci_builder_add(builder, end[BICOMM_ROWS], end[BICOMM_COLUMNS],
                                        bci_arc_weight(arcs, arcs->offset[node] + i));
        }
    }
    bci_release(builder->context, candidates);
    return succeeded;
}

bool bci_sample_within_columns(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    return permute_within_nodes(builder, graph, BICOMM_COLUMNS, random);
}

bool bci_sample_within_rows(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    return permute_within_nodes(builder, graph, BICOMM_ROWS, random);
}
