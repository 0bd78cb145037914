#include "partition/partition.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "partition/labels.h"

/* Turns the count of groups of each size into the first label for that size. Returns the total. */
static uint32_t assign_labels_by_size(uint32_t *first_label, const uint32_t *size, uint32_t groups,
                                      uint32_t largest)
{
    for (uint32_t group = 0; group < groups; group++)
        first_label[size[group]]++;
    uint32_t next = 0;
    for (uint32_t nodes = largest; nodes > 1; nodes--) {
        uint32_t count = first_label[nodes];
        first_label[nodes] = next;
        next += count;
    }
    return next;
}

static bool make_canonical(bicomm_partition *partition, const uint32_t *label, bci_arena *arena)
{
    const bicomm_graph *graph = partition->graph;
    uint32_t count = graph->node_count;
    uint32_t groups = bci_labels_limit(label, count);
    uint32_t *size = bci_arena_zeroed(arena, groups, sizeof *size);
    uint32_t *new_label = bci_arena_array(arena, groups, sizeof *new_label);
    if (arena->failed) return false;
    uint32_t largest = 0;
    for (uint32_t node = 0; node < count; node++) {
        size[label[node]] += bci_degree(&graph->arcs, node) > 0;
        largest = BCI_MAX(largest, size[label[node]]);
    }
    uint32_t *next_of_size = bci_arena_zeroed(arena, (uint64_t)largest + 1, sizeof *next_of_size);
    if (arena->failed) return false;
    partition->community_count = assign_labels_by_size(next_of_size, size, groups, largest);
    partition->label_count = partition->community_count;
    memset(new_label, 0xff, groups * sizeof *new_label);
    for (uint32_t node = 0; node < count; node++) {
        uint32_t group = label[node];
        bool attached = size[group] > 1 && bci_degree(&graph->arcs, node) > 0;
        if (attached && new_label[group] == BCI_NONE)
            new_label[group] = next_of_size[size[group]]++;
        partition->label[node] = attached ? new_label[group] : partition->label_count++;
    }
    return true;
}

bicomm_partition *bci_create_partition(const bicomm_graph *graph, const uint32_t *label)
{
    uint64_t bytes = sizeof(bicomm_partition) + (uint64_t)graph->node_count * sizeof *label;
    bicomm_partition *partition = bci_allocate(&graph->context, bytes, 1);
    if (!partition) return nullptr;
    partition->graph = bci_graph_retain(graph);
    atomic_init(&partition->references, 1);
    bci_arena arena = {.context = &graph->context};
    bool is_allocated = make_canonical(partition, label, &arena);
    bci_arena_release(&arena);
    if (is_allocated) return partition;
    bicomm_partition_free(partition);
    return nullptr;
}

bicomm_status bci_check_node_array(const bicomm_graph *graph, const void *array, int64_t count,
                                   const char *name, bicomm_error *error)
{
    if (!array) return BCI_FAIL_NULL_ARGUMENT(error, name);
    if (count == graph->node_count) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "%s has %" PRId64 " values, but the graph has %" PRIu32 " nodes", name, count,
                    graph->node_count);
}

bicomm_status bicomm_partition_from_labels(bicomm_partition **out, const bicomm_graph *graph,
                                           const int32_t *labels, int64_t count,
                                           bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    bicomm_status status = bci_check_node_array(graph, labels, count, "labels", error);
    if (status != BICOMM_OK) return status;
    uint32_t *label = bci_allocate(&graph->context, graph->node_count, sizeof *label);
    if (label && bci_labels_import(label, labels, graph->node_count, &graph->context))
        *out = bci_create_partition(graph, label);
    bci_release(&graph->context, label);
    return *out ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the partition");
}

bicomm_partition *bci_partition_retain(const bicomm_partition *partition)
{
    bicomm_partition *shared = (bicomm_partition *)partition;
    atomic_fetch_add(&shared->references, 1);
    return shared;
}

void bicomm_partition_free(bicomm_partition *partition)
{
    if (!partition || atomic_fetch_sub(&partition->references, 1) > 1) return;
    bicomm_graph *graph = partition->graph;
    bci_release(&graph->context, partition);
    bicomm_graph_free(graph);
}

const bicomm_graph *bicomm_partition_graph(const bicomm_partition *partition)
{
    return partition ? partition->graph : nullptr;
}

int64_t bicomm_partition_community_count(const bicomm_partition *partition)
{
    return partition ? partition->community_count : 0;
}

int64_t bicomm_partition_unattached_count(const bicomm_partition *partition)
{
    return partition ? partition->label_count - partition->community_count : 0;
}

int32_t bicomm_partition_label(const bicomm_partition *partition, bicomm_side side, int64_t index)
{
    int64_t node = partition ? bci_find_node(partition->graph, side, index) : -1;
    return node < 0 ? -1 : (int32_t)partition->label[node];
}

bicomm_status bicomm_partition_copy_labels(int32_t *labels, int64_t count,
                                           const bicomm_partition *partition, bicomm_error *error)
{
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    bicomm_status status = bci_check_node_array(partition->graph, labels, count, "labels", error);
    if (status == BICOMM_OK) memcpy(labels, partition->label, (size_t)count * sizeof *labels);
    return status;
}
