/* An initial partition and pins from labelings, in which some nodes have no label. */
#include "base/error.h"
#include "base/memory.h"
#include "partition/labels.h"
#include "partition/partition.h"
#include "update/labeling.h"

/* A pin on a node without edges has no effect. */
static int32_t get_effective_pin(const bicomm_labeling *pins, uint32_t node)
{
    return pins && bci_degree(&pins->graph->arcs, node) > 0 ? pins->label[node] : BCI_NO_LABEL;
}

/*
 * Moves each pinned node that `start` leaves out to the community of the nodes with its pin.
 * `community_of_pin` has one entry for each label of `pins`.
 */
static void join_pinned_nodes(uint32_t *community, uint32_t *community_of_pin,
                              const bicomm_labeling *start, const bicomm_labeling *pins)
{
    const uint32_t node_count = start->graph->node_count;
    for (uint32_t pin = 0; pin < pins->names.count; pin++)
        community_of_pin[pin] = BCI_NONE;
    for (uint32_t node = 0; node < node_count; node++) {
        int32_t pin = get_effective_pin(pins, node);
        if (pin >= 0 && start->label[node] >= 0) community_of_pin[pin] = community[node];
    }
    for (uint32_t node = 0; node < node_count; node++) {
        int32_t pin = get_effective_pin(pins, node);
        if (pin < 0 || start->label[node] >= 0) continue;
        if (community_of_pin[pin] == BCI_NONE) community_of_pin[pin] = community[node];
        community[node] = community_of_pin[pin];
    }
}

/* Returns nullptr if out of memory. */
static bicomm_partition *create_start(const bicomm_labeling *start, const bicomm_labeling *pins)
{
    const bicomm_graph *graph = start->graph;
    bci_arena arena = {.context = &graph->context};
    uint32_t *community = bci_arena_array(&arena, graph->node_count, sizeof *community);
    uint32_t *community_of_pin =
        bci_arena_array(&arena, pins ? pins->names.count : 0, sizeof *community_of_pin);
    bicomm_partition *partition = nullptr;
    if (!arena.failed &&
        bci_labels_import(community, start->label, graph->node_count, &graph->context)) {
        if (pins) join_pinned_nodes(community, community_of_pin, start, pins);
        partition = bci_create_partition(graph, community);
    }
    bci_arena_release(&arena);
    return partition;
}

bicomm_status bicomm_optimizer_set_labelings(bicomm_optimizer *optimizer,
                                             const bicomm_labeling *start,
                                             const bicomm_labeling *pins, bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    bicomm_status status =
        start ? bci_check_labeling(pins, start->graph, "pins", error) : BICOMM_OK;
    if (status != BICOMM_OK) return status;
    bicomm_partition *partition = start ? create_start(start, pins) : nullptr;
    if (start && !partition) return BCI_FAIL_MEMORY(error, "the initial partition");
    /* Setting the pins can fail and setting the start cannot, so a failure changes nothing. */
    status = bicomm_optimizer_set_pins(optimizer, pins ? pins->label : nullptr,
                                       pins ? pins->graph->node_count : 0, error);
    if (status == BICOMM_OK) status = bicomm_optimizer_set_start(optimizer, partition, error);
    bicomm_partition_free(partition);
    return status;
}
