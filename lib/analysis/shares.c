/* Each node's share in the communities of its neighbors. */
#include <bicomm/describe.h>

#include <inttypes.h>

#include "base/error.h"
#include "base/memory.h"
#include "partition/block_graph.h"
#include "partition/labels.h"
#include "partition/partition.h"

/* Three edges of 0.1 in 1 should meet a threshold of 0.3, however their sum rounds. */
constexpr double RELATIVE_TOLERANCE = 1e-12;

/* The graph with the other side merged by label, in which each edge is one share. */
static bicomm_status merge_other_side(bicomm_graph **out, const bicomm_partition *partition,
                                      bicomm_side side, bicomm_error *error)
{
    const bicomm_graph *graph = partition->graph;
    bci_blocks blocks[2];
    blocks[!side] = (bci_blocks){partition->label_count,
                                 (uint32_t *)partition->label + bci_first_node(graph, !side)};
    blocks[side].count = (uint32_t)bicomm_graph_side_size(graph, side);
    blocks[side].block_of_node =
        bci_allocate(&graph->context, blocks[side].count, sizeof(uint32_t));
    if (!blocks[side].block_of_node) return BCI_FAIL_MEMORY(error, "the shares");
    bci_labels_set_singletons(blocks[side].block_of_node, blocks[side].count);
    bicomm_status status = bci_contract_blocks(out, graph, blocks, nullptr, error);
    bci_release(&graph->context, blocks[side].block_of_node);
    return status;
}

static bicomm_status check_arguments(int64_t capacity, bicomm_side side, double threshold,
                                     bicomm_error *error)
{
    if (capacity < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "capacity must not be negative, but is %" PRId64, capacity);
    if (side != BICOMM_ROWS && side != BICOMM_COLUMNS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "side must be 0 or 1, not %d", (int)side);
    if (threshold >= 0 && threshold <= 1) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "threshold must be from 0 to 1, not %g", threshold);
}

bicomm_status bicomm_node_shares(int32_t *nodes, int32_t *labels, double *shares, int64_t *count,
                                 int64_t capacity, const bicomm_partition *partition,
                                 bicomm_side side, double threshold, bicomm_error *error)
{
    if (!count || !partition) return BCI_FAIL_NULL_ARGUMENT(error, "count and partition");
    bicomm_graph *merged = nullptr;
    bicomm_status status = check_arguments(capacity, side, threshold, error);
    if (status == BICOMM_OK) status = merge_other_side(&merged, partition, side, error);
    if (status != BICOMM_OK) return status;
    const bci_arcs *arcs = &merged->arcs;
    *count = 0;
    for (int32_t index = 0; index < bicomm_graph_side_size(merged, side); index++) {
        uint32_t node = bci_first_node(merged, side) + (uint32_t)index;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            double share = bci_arc_weight(arcs, arc) / merged->strength[node];
            if (share < threshold * (1 - RELATIVE_TOLERANCE)) continue;
            int64_t entry = (*count)++;
            if (entry >= capacity) continue;
            if (nodes) nodes[entry] = index;
            if (labels)
                labels[entry] = (int32_t)(arcs->target[arc] - bci_first_node(merged, !side));
            if (shares) shares[entry] = share;
        }
    }
    bicomm_graph_free(merged);
    return BICOMM_OK;
}
