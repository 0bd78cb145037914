#include "dual/blocks.h"

bci_blocks bci_find_blocks(bci_arena *arena, const bicomm_partition *partition, bicomm_side side)
{
    const uint32_t *label = partition->label + bci_first_node(partition->graph, side);
    uint32_t nodes = (uint32_t)bicomm_graph_side_size(partition->graph, side);
    bci_blocks blocks = {.count = partition->community_count};
    blocks.block_of_node = bci_arena_array(arena, nodes, sizeof *blocks.block_of_node);
    for (uint32_t i = 0; blocks.block_of_node && i < nodes; i++)
        blocks.block_of_node[i] = label[i] < partition->community_count ? label[i] : blocks.count++;
    return blocks;
}
