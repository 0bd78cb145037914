#include "partition/block_graph.h"

#include "graph/assembly.h"

bicomm_status bci_contract_blocks(bicomm_graph **out, const bicomm_graph *graph,
                                  const bci_blocks blocks[2], bci_progress *progress,
                                  bicomm_error *error)
{
    const bci_arcs *arcs = &graph->arcs;
    bci_builder builder = {.context = &graph->context,
                           .progress = progress,
                           .side_size = {blocks[0].count, blocks[1].count}};
    bool added = bci_builder_reserve(&builder, graph->edge_count);
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; added && arc < arcs->offset[row + 1]; arc++)
            added = bci_builder_add(&builder, blocks[0].block_of_node[row],
                                    blocks[1].block_of_node[arcs->target[arc] - graph->rows],
                                    bci_arc_weight(arcs, arc));
    return bci_builder_finish_and_release(out, &builder, added, error);
}
