/* The order of nodes that shows the communities: by community, then by decreasing strength. */
#include "analysis/order.h"

#include <bicomm/describe.h>

#include "base/counting_sort.h"
#include "base/error.h"
#include "base/radix_sort.h"
#include "partition/partition.h"

bool bci_order_nodes(int32_t *order, bci_arena *arena, const bicomm_graph *graph,
                     const bci_labeling *keys, size_t key_count)
{
    const uint32_t count = graph->node_count;
    const uint32_t *nodes = bci_argsort_descending(arena, graph->strength, count);
    uint32_t *bucket = bci_arena_array(arena, count, sizeof *bucket);
    for (size_t k = key_count; !arena->failed && k-- > 0;) {
        for (uint32_t i = 0; i < count; i++)
            bucket[i] = BCI_MIN(keys[k].label[nodes[i]], keys[k].label_count);
        nodes = bci_bucket_by_key(arena, count, bucket, keys[k].label_count + 1, nodes).values;
    }
    if (arena->failed) return false;
    int32_t *next[2] = {order, order + graph->rows};
    for (uint32_t i = 0; i < count; i++) {
        bicomm_side side = nodes[i] >= graph->rows;
        *next[side]++ = (int32_t)(nodes[i] - bci_first_node(graph, side));
    }
    return true;
}

bicomm_status bicomm_node_order(int32_t *order, int64_t count, const bicomm_partition *partition,
                                bicomm_error *error)
{
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    bicomm_status status = bci_check_node_array(partition->graph, order, count, "order", error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &partition->graph->context};
    const bci_labeling communities = {partition->label, partition->community_count};
    bool filled = bci_order_nodes(order, &arena, partition->graph, &communities, 1);
    bci_arena_release(&arena);
    return filled ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the order");
}
