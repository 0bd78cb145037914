#include "blockmodel/workspace.h"

#include "base/error.h"

void bci_init_block_workspace(bci_block_workspace *workspace, const bci_block_data *data,
                              bci_thread_pool *pool, bci_progress *progress)
{
    *workspace = (bci_block_workspace){.data = data,
                                       .pool = pool,
                                       .progress = progress,
                                       .arena = {.context = pool->context},
                                       .state_arena = {.context = pool->context}};
    bci_arena *arena = &workspace->arena;
    uint32_t *label = bci_arena_zeroed(arena, data->graph->node_count, sizeof *label);
    workspace->finest = bci_make_finest_level(data, label);
    workspace->driver_buffers = bci_create_driver_buffers(arena, &workspace->finest.view);
    workspace->ratings = bci_arena_array(arena, pool->size, sizeof(bci_rating_map *));
    for (unsigned worker = 0; worker < pool->size && !arena->failed; worker++) {
        workspace->ratings[worker] = bci_arena_array(arena, 1, sizeof(bci_rating_map));
        if (arena->failed) break;
        *workspace->ratings[worker] = bci_create_rating_map(arena, &workspace->finest.view);
    }
    bci_check_allocation(&workspace->status, !arena->failed);
}

void bci_release_block_workspace(bci_block_workspace *workspace)
{
    bci_arena_release(&workspace->state_arena);
    bci_arena_release(&workspace->arena);
}

bool bci_should_stop_block_search(bci_block_workspace *workspace)
{
    return workspace->status != BICOMM_OK ||
           bci_poll_should_stop(workspace->progress, workspace->fraction);
}

bool bci_reload_block_state(bci_block_workspace *workspace)
{
    const bci_block_constraints *constraints = workspace->constraints;
    bci_block_partition partition = {.label = workspace->finest.label};
    if (workspace->status != BICOMM_OK ||
        !bci_check_allocation(&workspace->status, bci_compact_groups(&partition, constraints,
                                                                     workspace->pool->context)))
        return false;
    bci_arena_release(&workspace->state_arena);
    workspace->finest.is_pinned = constraints->is_pinned;
    workspace->state = (bci_block_state){
        .data = workspace->data,
        .model = constraints->model,
        .group_count = {partition.group_count[0], partition.group_count[1]},
        .min_group_count = {constraints->min_group_count[0], constraints->min_group_count[1]}};
    return bci_check_allocation(&workspace->status,
                                bci_load_block_state(&workspace->state, &workspace->state_arena,
                                                     &workspace->finest, workspace->pool->size));
}

bool bci_load_block_labels(bci_block_workspace *workspace)
{
    if (!bci_reload_block_state(workspace)) return false;
    bci_description_length length;
    const bool succeeded =
        bci_compute_description_length(&length, workspace->data, workspace->constraints->model,
                                       workspace->finest.label, workspace->pool->context);
    workspace->length = length.total;
    return bci_check_allocation(&workspace->status, succeeded);
}
