/* How a matrix's nodes are grouped: into communities, into groups of one side each, or both. */
#ifndef BCI_PLOT_GROUPING_H
#define BCI_PLOT_GROUPING_H

#include "partition/contingency.h"
#include "partition/partition.h"
#include "plot/figure.h"

/* In each bci_labeling, a label from `label_count` up means that the node is in no group. */
typedef struct bci_grouping {
    const bicomm_graph *graph;
    bci_labeling communities; /* they span both sides; `label` is nullptr if there are none */
    bci_labeling groups;      /* each side numbers its own; `label` is nullptr if there are none */
    bool has_groups[2];
    int32_t *order; /* as from bicomm_node_order() */
    bci_sentence summary, note;
} bci_grouping;

/* These allocate in `arena`, and return false if out of memory. `labels` must be valid. */
[[nodiscard]] bool bci_group_by_partition(bci_grouping *grouping, bci_arena *arena,
                                          const bicomm_partition *partition);
[[nodiscard]] bool bci_group_by_blocks(bci_grouping *grouping, bci_arena *arena,
                                       const bicomm_graph *graph, const int32_t *labels);
/* `joined` may be nullptr. */
[[nodiscard]] bool bci_group_by_dual(bci_grouping *grouping, bci_arena *arena,
                                     const bicomm_graph *graph, const int32_t *labels,
                                     const bicomm_partition *joined);

/* The node that is drawn at `position` on `side`. */
static inline uint32_t bci_get_node_at(const bci_grouping *grouping, bicomm_side side,
                                       uint32_t position)
{
    const uint32_t first = bci_first_node(grouping->graph, side);
    return first + (uint32_t)grouping->order[first + position];
}

#endif
