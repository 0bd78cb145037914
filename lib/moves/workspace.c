#include "moves/workspace.h"

bool bci_init_workspace(bci_workspace *workspace, const bci_instance *instance,
                        bci_thread_pool *pool, bci_progress *progress)
{
    *workspace = (bci_workspace){.instance = instance,
                                 .pool = pool,
                                 .progress = progress,
                                 .expected_work = 1,
                                 .arena = {.context = pool->context}};
    bci_arena *arena = &workspace->arena;
    const bci_view *view = &instance->finest.view;
    workspace->state =
        bci_create_state(arena, &instance->problem->bound, &instance->finest, pool, progress);
    workspace->driver_buffers = bci_create_driver_buffers(arena, view);
    workspace->label_changes = bci_arena_array(arena, view->node_count, sizeof(bci_label_changes));
    workspace->node_scratch = bci_arena_array(arena, view->node_count, sizeof(uint32_t));
    workspace->workers = bci_arena_array(arena, pool->size, sizeof(bci_worker_scratch *));
    workspace->rating_maps = bci_arena_array(arena, pool->size, sizeof(bci_rating_map *));
    for (unsigned worker = 0; worker < pool->size; worker++) {
        bci_worker_scratch *scratch = bci_arena_array(arena, 1, sizeof *scratch);
        if (!scratch) break;
        scratch->ratings = bci_create_rating_map(arena, view);
        scratch->has_invalid_term = false;
        workspace->workers[worker] = scratch;
        workspace->rating_maps[worker] = &scratch->ratings;
    }
    return bci_check_allocation(&workspace->status, !arena->failed);
}

void bci_release_workspace(bci_workspace *workspace)
{
    bci_arena_release(&workspace->arena);
}

bicomm_status bci_get_workspace_status(bci_workspace *workspace)
{
    if (workspace->status != BICOMM_OK) return workspace->status;
    bool has_invalid_term = workspace->state.has_invalid_term;
    for (unsigned worker = 0; worker < workspace->pool->size; worker++)
        has_invalid_term |= workspace->workers[worker]->has_invalid_term;
    if (has_invalid_term) workspace->status = BICOMM_ERR_OBJECTIVE;
    return workspace->status;
}

bool bci_poll_workspace(bci_workspace *workspace)
{
    if (bci_get_workspace_status(workspace) != BICOMM_OK) return true;
    /* expected_work is an estimate, so above 0.75 the fraction approaches 1 hyperbolically. */
    const double ratio = (double)workspace->work / (double)workspace->expected_work;
    const double fraction = ratio < 0.75 ? ratio : 1 - 0.0625 / (ratio - 0.5);
    const bool is_stopped = bci_poll_should_stop(workspace->progress, fraction);
    if (bci_is_result_discarded(workspace->progress)) workspace->status = BICOMM_ERR_CANCELLED;
    return is_stopped;
}

bool bci_load_partition(bci_workspace *workspace, const bci_level *level, uint32_t *label)
{
    workspace->work += bci_estimate_pass_cost(&level->view);
    return bci_check_allocation(
        &workspace->status, bci_rebuild_state(&workspace->state, level, label, workspace->pool));
}

bool bci_switch_level(bci_workspace *workspace, const bci_level *level, uint32_t *label)
{
    if (workspace->instance->has_inexact_sums) return bci_load_partition(workspace, level, label);
    bci_switch_state_level(&workspace->state, level, label, workspace->pool);
    BCI_ASSERT(bci_is_state_valid(&workspace->state));
    workspace->work +=
        level->view.implicit ? bci_estimate_pass_cost(&level->view) : level->view.node_count;
    return true;
}

uint32_t bci_compact_partition(bci_workspace *workspace)
{
    bci_compact_state(&workspace->state, workspace->node_scratch, workspace->pool);
    return workspace->state.label_limit;
}

bool bci_contract_partition(bci_level *coarse, bci_arena *arena, bci_workspace *workspace,
                            bci_progress *progress)
{
    const bci_state *state = &workspace->state;
    const bci_level *fine = state->level;
    BCI_ASSERT(state->free_count == 0);
    if (workspace->instance->has_inexact_sums && !bci_load_partition(workspace, fine, state->label))
        return false;
    workspace->work += 2 * bci_estimate_pass_cost(&fine->view);
    const bci_contraction_workers workers = {workspace->pool, workspace->rating_maps, progress};
    const bool succeeded = bci_contract_level(coarse, arena, fine, state->label, state->label_limit,
                                              state->sums, &workers);
    return progress->stopped == BICOMM_OK && bci_check_allocation(&workspace->status, succeeded);
}
