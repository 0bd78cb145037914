/* The caller's constraints on a partition, and edits of label arrays that satisfy them. */
#ifndef BCI_BLOCKMODEL_CONSTRAINTS_H
#define BCI_BLOCKMODEL_CONSTRAINTS_H

#include "blockmodel/description_length.h"
#include "optimize/optimizer.h"

typedef struct bci_block_constraints {
    const bci_block_data *data;
    bicomm_block_structure model; /* general or assortative */
    /* Of each side. In the assortative model both entries count communities. */
    uint32_t min_group_count[2], max_group_count[2];
    const bool *is_pinned; /* nullptr without pins */
    const uint32_t *pin;   /* of each pinned node; equal for equal pins, and below the node count */
} bci_block_constraints;

/* Fails with BICOMM_ERR_ARGUMENT if no partition of `model` satisfies `options` and `optimizer`. */
bicomm_status bci_init_block_constraints(bci_block_constraints *constraints, bci_arena *arena,
                                         const bci_block_data *data, bicomm_block_structure model,
                                         const bicomm_block_model_options *options,
                                         const bicomm_optimizer *optimizer, bicomm_error *error);

static inline bool bci_is_pinned_node(const bci_block_constraints *constraints, uint32_t node)
{
    return constraints->is_pinned && constraints->is_pinned[node];
}

/* Labels of the graph's nodes, in the numbering that bci_load_block_state() expects. */
typedef struct bci_block_partition {
    uint32_t *label;
    uint32_t group_count[2];
} bci_block_partition;

/* The following functions take any labels, compact them, and return false if out of memory. */

/* Numbers the groups from 0 without gaps. Nodes without edges get 0, and count in no group. */
bool bci_compact_groups(bci_block_partition *partition, const bci_block_constraints *constraints,
                        const bicomm_context *context);

/*
 * Edits the labels until they satisfy the pins and min_group_count, with at most `group_limit`
 * groups on each side unless the pins need more. In the assortative model, only a community of
 * pinned nodes is left with one side.
 */
bool bci_constrain_groups(bci_block_partition *partition, const bci_block_constraints *constraints,
                          const uint32_t group_limit[2], const bicomm_context *context);

/* Renumbers the groups by falling size, ties by first node. Those with both sides come first. */
bool bci_sort_groups(bci_block_partition *partition, const bci_block_constraints *constraints,
                     const bicomm_context *context);

#endif
