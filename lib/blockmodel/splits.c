#include "blockmodel/splits.h"

#include "base/random.h"

/* Whether the degree of `node` exceeds a random multiple, from 1/4 to 8, of its side's mean. */
static bool exceeds_degree_threshold(const bci_block_data *data, uint32_t node, uint64_t group_hash)
{
    const bicomm_side side = bci_get_side(data->graph, node);
    const uint64_t bits = bci_mix(group_hash + (uint64_t)side);
    const double multiple = (1 + (double)(bits >> 11) * 0x1p-53) * (1 << bits % 5) / 4;
    return bci_get_total_count(data, node) > multiple * data->total_count / data->side_size[side];
}

static bool select_half(const bci_split_request *request, uint32_t node)
{
    const bci_arcs *arcs = &request->data->graph->arcs;
    const uint64_t degree = bci_degree(arcs, node);
    if (degree == 0) return false;
    if (request->rule == BCI_SPLIT_BY_CLUSTER)
        return bci_mix(request->seed + request->cluster[node]) & 1;
    const uint64_t node_hash = bci_mix(request->seed + node);
    if (request->rule == BCI_SPLIT_AT_RANDOM) return node_hash & 1;
    const uint64_t group_hash = bci_mix(~request->seed + request->label[node]);
    if (request->rule == BCI_SPLIT_BY_DEGREE)
        return exceeds_degree_threshold(request->data, node, group_hash);
    const uint32_t neighbor = arcs->target[arcs->offset[node] + node_hash % degree];
    return bci_mix(group_hash + request->label[neighbor]) & 1;
}

void bci_split_groups(uint32_t *split_label, const bci_split_request *request)
{
    for (uint32_t node = 0; node < request->data->graph->node_count; node++)
        split_label[node] = 2 * request->label[node] + select_half(request, node);
}
