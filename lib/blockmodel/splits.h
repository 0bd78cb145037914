/* Splitting every group in two, which perturbs a local optimum. */
#ifndef BCI_BLOCKMODEL_SPLITS_H
#define BCI_BLOCKMODEL_SPLITS_H

#include "blockmodel/description_length.h"

/* What selects a node's half, in the order in which the search tries them. */
typedef enum bci_split_rule {
    BCI_SPLIT_BY_CLUSTER, /* keeps each small module whole, with its rows and its columns */
    BCI_SPLIT_BY_DEGREE,  /* at a random threshold for each group */
    BCI_SPLIT_AT_RANDOM,
    BCI_SPLIT_BY_NEIGHBOR, /* by the group of a random neighbor */
    BCI_SPLIT_RULE_COUNT
} bci_split_rule;

typedef struct bci_split_request {
    const bci_block_data *data;
    const uint32_t *label;   /* the groups */
    const uint32_t *cluster; /* the small modules */
    bci_split_rule rule;
    uint64_t seed;
} bci_split_request;

/* Sets each node's `split_label` to twice its label, or to one more. */
void bci_split_groups(uint32_t *split_label, const bci_split_request *request);

#endif
