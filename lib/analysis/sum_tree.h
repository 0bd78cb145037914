/* A binary tree of partial sums, for drawing an index in proportion to its integer weight. */
#ifndef BCI_ANALYSIS_SUM_TREE_H
#define BCI_ANALYSIS_SUM_TREE_H

#include "analysis/replicate.h"
#include "base/memory.h"

/* sum[i] is sum[2 i] + sum[2 i + 1], and index j is the leaf sum[leaf_count + j]. */
typedef struct bci_sum_tree {
    double *sum;
    uint64_t leaf_count;
} bci_sum_tree;

enum { BCI_SUM_TREE_ROOT = 1 };

/* `weight` may be nullptr for all zeros. Check arena->failed afterwards. */
static inline bci_sum_tree bci_make_sum_tree(bci_arena *arena, const double *weight, uint32_t count)
{
    bci_sum_tree tree = {.leaf_count = 1};
    while (tree.leaf_count < count)
        tree.leaf_count *= 2;
    tree.sum = bci_arena_zeroed(arena, 2 * tree.leaf_count, sizeof *tree.sum);
    if (!tree.sum || !weight) return tree;
    for (uint32_t index = 0; index < count; index++)
        tree.sum[tree.leaf_count + index] = weight[index];
    for (uint64_t branch = tree.leaf_count - 1; branch > 0; branch--)
        tree.sum[branch] = tree.sum[2 * branch] + tree.sum[2 * branch + 1];
    return tree;
}

static inline void bci_add_to_leaf(const bci_sum_tree *tree, uint32_t index, double weight)
{
    for (uint64_t branch = tree->leaf_count + index; branch > 0; branch /= 2)
        tree->sum[branch] += weight;
}

/*
 * Draws an index under `branch`, whose sum must be positive, and subtracts `decrement` from each
 * sum on the path to it.
 */
static inline uint32_t bci_draw_leaf(const bci_sum_tree *tree, uint64_t branch, double decrement,
                                     bci_random *random)
{
    double *sum = tree->sum;
    double position = (double)bci_draw_index(random, (uint64_t)sum[branch]);
    sum[branch] -= decrement;
    while (branch < tree->leaf_count) {
        double left_sum = sum[2 * branch];
        bool is_right = position >= left_sum;
        position -= left_sum * is_right;
        branch = 2 * branch + is_right;
        sum[branch] -= decrement;
    }
    return (uint32_t)(branch - tree->leaf_count);
}

#endif
