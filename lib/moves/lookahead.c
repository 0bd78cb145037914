#include "moves/lookahead.h"

#include <string.h>

/* Returns whether the pass met the stopping rule. Every node of the larger side must respond. */
static bool move_and_respond(bci_driver *driver, bool may_sample)
{
    const bci_side_pass *larger = driver->buffers.schedule.side_passes, *smaller = larger + 1;
    const double gain_before = driver->gain;
    const uint64_t work_before = *driver->work;
    driver->is_tentative = true;
    bci_run_side_pass(driver, *smaller, may_sample);
    bci_activate_neighbors(driver, larger->nodes);
    driver->is_tentative = false;
    bci_run_side_pass(driver, *larger, false);
    bci_activate_neighbors(driver, smaller->nodes);
    return driver->moved_count > 0 &&
           bci_is_gain_sufficient(driver, driver->gain - gain_before, *driver->work - work_before);
}

/*
 * Lookahead gains of nodes with a common neighbor are not additive. Restores saved_labels if the
 * total gain of the pass is negative.
 */
static bool run_pass_or_roll_back(bci_driver *driver, bci_workspace *workspace,
                                  uint32_t *saved_labels, bool may_sample)
{
    bci_state *state = &workspace->state;
    const size_t bytes = driver->view->node_count * sizeof *saved_labels;
    const double gain_before = driver->gain;
    bci_parallel_copy(workspace->pool, saved_labels, state->label, bytes);
    const bool is_sufficient = move_and_respond(driver, may_sample);
    if (driver->gain >= gain_before) return is_sufficient;
    driver->gain = gain_before;
    bci_load_partition(workspace, state->level, memcpy(state->label, saved_labels, bytes));
    memset(driver->buffers.is_active, true, driver->view->node_count);
    return false;
}

/* A pinned node is never visited. With this rating, no single arc can change its best response. */
static void set_pinned_top_two(bci_top_two *top_two, const bci_state *state)
{
    const bci_interval nodes = bci_get_larger_side(&state->level->view);
    for (uint32_t node = nodes.first; node < nodes.end; node++)
        if (state->level->is_pinned[node])
            top_two[node] = (bci_top_two){{state->label[node], state->label[node]}, {2, 0}};
}

void bci_run_lookahead_passes(bci_driver *driver, bci_workspace *workspace, bci_move_rules *rules,
                              unsigned max_passes)
{
    BCI_ASSERT(bci_supports_lookahead(driver->view, bci_has_null_factors(workspace->state.level)));
    const uint32_t node_count = driver->view->node_count;
    bci_arena arena = {.context = workspace->arena.context};
    rules->top_two = bci_arena_array(&arena, node_count, sizeof *rules->top_two);
    uint32_t *saved_labels = bci_arena_array(&arena, node_count, sizeof *saved_labels);
    bool continues = bci_check_allocation(&workspace->status, !arena.failed);
    if (continues && workspace->state.level->is_pinned)
        set_pinned_top_two(rules->top_two, &workspace->state);
    if (continues) bci_run_side_pass(driver, driver->buffers.schedule.side_passes[0], false);
    for (unsigned pass = 0; continues && pass < max_passes; pass++)
        continues = run_pass_or_roll_back(driver, workspace, saved_labels, pass > 0);
    driver->moved_count = 0;
    rules->top_two = nullptr;
    bci_arena_release(&arena);
}
