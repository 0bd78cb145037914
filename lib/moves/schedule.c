#include "moves/schedule.h"

/*
 * More blocks randomize the order better, and fewer cost less to distribute. More sub-rounds keep
 * proposals current, and fewer synchronize less often. Within one side, proposals seldom conflict.
 */
constexpr uint32_t SEQUENTIAL_BLOCKS = 512;
constexpr uint32_t UNIPARTITE_BLOCKS = 384;
constexpr uint32_t BIPARTITE_BLOCKS = 128;
constexpr uint32_t MIN_PARALLEL_BLOCKS = 48;
constexpr uint32_t MIN_EFFICIENT_BLOCK_COST = 6000;
constexpr uint32_t UNIPARTITE_SUBROUNDS = 32;
constexpr uint32_t BIPARTITE_SUBROUNDS = 4;

bci_schedule bci_create_schedule(bci_arena *arena, const bci_view *view)
{
    const uint64_t capacity =
        BCI_MAX(bci_estimate_pass_cost(view) / BCI_MAX_BLOCK_COST, SEQUENTIAL_BLOCKS) + 2;
    bci_schedule schedule = {.blocks = bci_arena_array(arena, capacity, sizeof *schedule.blocks)};
    schedule.order = bci_arena_array(arena, capacity, sizeof *schedule.order);
    return schedule;
}

static void add_side_pass(bci_schedule *schedule, const bci_view *view, bci_interval nodes,
                          uint64_t block_cost)
{
    const uint32_t first_block = schedule->block_count;
    for (uint32_t node = nodes.first; node < nodes.end; schedule->block_count++) {
        const uint32_t first = node;
        for (uint64_t cost = 0; node < nodes.end && cost < block_cost; node++)
            cost += BCI_NODE_COST + bci_estimate_view_cost(view, node);
        schedule->order[schedule->block_count] = schedule->block_count;
        schedule->blocks[schedule->block_count] = (bci_interval){first, node};
    }
    schedule->side_passes[schedule->side_count++] =
        (bci_side_pass){nodes, {first_block, schedule->block_count}};
}

void bci_build_schedule(bci_schedule *schedule, const bci_view *view)
{
    const uint64_t cost = bci_estimate_pass_cost(view);
    schedule->block_count = schedule->subround_length = schedule->side_count = 0;
    if (!bci_is_parallel(view)) {
        add_side_pass(schedule, view, (bci_interval){0, view->node_count},
                      1 + cost / SEQUENTIAL_BLOCKS);
        return;
    }
    const bool is_bipartite = view->second_side > 0;
    const uint64_t min_cost = BCI_MIN(cost / MIN_PARALLEL_BLOCKS, MIN_EFFICIENT_BLOCK_COST);
    uint64_t block_cost = 1 + cost / (is_bipartite ? BIPARTITE_BLOCKS : UNIPARTITE_BLOCKS);
    block_cost = BCI_MIN(BCI_MAX(block_cost, min_cost), BCI_MAX_BLOCK_COST);
    /* The larger side has lower degrees, so it moves first and clusters around the other. */
    add_side_pass(schedule, view, bci_get_larger_side(view), block_cost);
    if (is_bipartite) add_side_pass(schedule, view, bci_get_smaller_side(view), block_cost);
    const uint32_t length =
        schedule->block_count / (is_bipartite ? BIPARTITE_SUBROUNDS : UNIPARTITE_SUBROUNDS);
    schedule->subround_length =
        BCI_MIN(BCI_MAX(length, BCI_MIN_SUBROUND_BLOCKS), BCI_MAX_SUBROUND_BLOCKS);
}
