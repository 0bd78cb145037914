#include "projection/hub_sets.h"

#include "base/compiler.h"

bci_hub_sets bci_create_hub_sets(bci_arena *arena, const bicomm_graph *graph, bicomm_side side)
{
    const bci_arcs *arcs = &graph->arcs;
    bci_hub_sets hubs = {.arcs = arcs,
                         .first_node = bci_first_node(graph, side),
                         .node_count = (uint32_t)bicomm_graph_side_size(graph, side),
                         .first_intermediate = bci_first_node(graph, !side),
                         .intermediate_count = (uint32_t)bicomm_graph_side_size(graph, !side)};
    hubs.word_count = hubs.node_count / BCI_WORD_BITS + 1;
    hubs.neighbors =
        (const uint64_t **)bci_arena_zeroed(arena, hubs.intermediate_count, sizeof *hubs.neighbors);
    for (uint32_t i = 0; i < hubs.intermediate_count && !arena->failed; i++) {
        uint32_t node = hubs.first_intermediate + i;
        if (bci_degree(arcs, node) < BCI_MAX(hubs.word_count, BCI_WORD_BITS)) continue;
        uint64_t *set = bci_arena_zeroed(arena, hubs.word_count, sizeof *set);
        for (uint64_t arc = arcs->offset[node]; set && arc < arcs->offset[node + 1]; arc++) {
            uint32_t index = arcs->target[arc] - hubs.first_node;
            set[index / BCI_WORD_BITS] |= bci_get_bit(index);
        }
        hubs.neighbors[i] = set;
        hubs.hub_count++;
    }
    return hubs;
}
