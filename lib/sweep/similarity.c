#include "sweep/similarity.h"

#include "base/compiler.h"

bci_labeling bci_merge_unattached(bci_arena *arena, const bicomm_partition *partition)
{
    uint32_t *label = bci_arena_array(arena, partition->graph->node_count, sizeof *label);
    for (uint32_t node = 0; label && node < partition->graph->node_count; node++)
        label[node] = BCI_MIN(partition->label[node], partition->community_count);
    return (bci_labeling){label, partition->community_count + 1};
}

bci_contingency bci_count_overlaps(bci_arena *arena, const bicomm_partition *first,
                                   const bicomm_partition *second)
{
    const bci_labeling first_labels = bci_merge_unattached(arena, first);
    const bci_labeling second_labels = bci_merge_unattached(arena, second);
    if (arena->failed) return (bci_contingency){};
    return bci_count_contingency(nullptr, arena, first_labels, second_labels,
                                 first->graph->node_count);
}

uint32_t bci_find_majority_label(const bicomm_partition *partition, const uint32_t *nodes,
                                 const double *weight, uint64_t count, double *votes)
{
    uint32_t best_label = partition->label[nodes[0]];
    for (uint64_t i = 0; i < count; i++) {
        uint32_t label = partition->label[nodes[i]];
        if (label < partition->community_count) votes[label] += weight ? weight[i] : 1;
        if (votes[label] > votes[best_label]) best_label = label;
    }
    for (uint64_t i = 0; i < count; i++)
        votes[partition->label[nodes[i]]] = 0;
    return best_label;
}

/* Sums each community's `max_overlap`. An unattached node is a community with an overlap of 1. */
static double count_matched_nodes(const bicomm_partition *partition, const uint32_t *max_overlap)
{
    double matched_count = partition->label_count - partition->community_count;
    for (uint32_t community = 0; community < partition->community_count; community++)
        matched_count += BCI_MAX(max_overlap[community], 1);
    return matched_count;
}

bool bci_compute_similarity(bci_similarity *similarity, const bicomm_context *context,
                            const bicomm_partition *first, const bicomm_partition *second)
{
    bci_arena arena = {.context = context};
    uint32_t *first_max = bci_arena_zeroed(&arena, first->community_count, sizeof *first_max);
    uint32_t *second_max = bci_arena_zeroed(&arena, second->community_count, sizeof *second_max);
    const bci_contingency overlaps = bci_count_overlaps(&arena, first, second);
    const bool succeeded = !arena.failed;
    double ignored_count = 0;
    for (uint32_t i = 0; i < overlaps.cell_count; i++) {
        const bci_contingency_cell cell = overlaps.cells[i];
        int unattached_count =
            (cell.first == first->community_count) + (cell.second == second->community_count);
        if (unattached_count == 2) ignored_count = cell.count;
        if (unattached_count > 0) continue;
        first_max[cell.first] = BCI_MAX(first_max[cell.first], cell.count);
        second_max[cell.second] = BCI_MAX(second_max[cell.second], cell.count);
    }
    if (succeeded) {
        double node_count = first->graph->node_count - ignored_count;
        double forward = count_matched_nodes(first, first_max) - ignored_count;
        double backward = count_matched_nodes(second, second_max) - ignored_count;
        *similarity = (bci_similarity){node_count > 0 ? BCI_MIN(forward, backward) / node_count : 1,
                                       overlaps.cell_count};
    }
    bci_arena_release(&arena);
    return succeeded;
}
