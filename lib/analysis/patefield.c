/*
 * Random tables with fixed margins, from the distribution of Patefield's algorithm. That visits
 * every cell; here each row's strength is split recursively over a binary tree of the columns, so
 * only the paths to non-zero cells are visited.
 */
#include "analysis/samplers.h"
#include "analysis/sum_tree.h"
#include "analysis/variates.h"

typedef struct table_sampler {
    bci_builder *builder;
    bci_random *random;
    bci_sum_tree remaining; /* each column's strength that no row has taken yet */
    uint32_t row;
} table_sampler;

/* Distributes `count` events of sampler->row over the columns under `branch`. */
static bool distribute_events(const table_sampler *sampler, uint64_t branch, double count)
{
    const bci_sum_tree *tree = &sampler->remaining;
    if (count == 0) return true;
    if (count == 1) /* the most frequent case needs only one random number */
        return bci_builder_add(sampler->builder, sampler->row,
                               bci_draw_leaf(tree, branch, 1, sampler->random), 1);
    double total = tree->sum[branch];
    tree->sum[branch] -= count;
    if (branch >= tree->leaf_count)
        return bci_builder_add(sampler->builder, sampler->row,
                               (uint32_t)(branch - tree->leaf_count), count);
    double left_count =
        bci_draw_hypergeometric(sampler->random, count, tree->sum[2 * branch], total);
    return distribute_events(sampler, 2 * branch, left_count) &&
           distribute_events(sampler, 2 * branch + 1, count - left_count);
}

bool bci_sample_patefield(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    constexpr uint64_t WORK_PER_EDGE = 8;
    bci_arena arena = {.context = builder->context};
    table_sampler sampler = {
        .builder = builder,
        .random = random,
        .remaining = bci_make_sum_tree(&arena, graph->strength + graph->rows, graph->columns)};
    bool succeeded = !arena.failed;
    for (; succeeded && sampler.row < graph->rows; sampler.row++) {
        uint64_t previous_count = builder->count;
        succeeded = distribute_events(&sampler, BCI_SUM_TREE_ROOT, graph->strength[sampler.row]) &&
                    !bci_poll_after_work(builder->progress,
                                         WORK_PER_EDGE * (builder->count - previous_count), 0);
    }
    bci_arena_release(&arena);
    return succeeded;
}
