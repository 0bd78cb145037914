/* The lifetime of a bicomm_search, and the built-in phases that it offers. */
#include "optimize/algorithm.h"

#include "memetic/crossover.h"
#include "multilevel/postprocess.h"
#include "optimize/search_handle.h"

static bicomm_status init_phase_workspace(bicomm_search *search, bci_progress *progress)
{
    const bci_search_request *request = search->request;
    bci_workspace *workspace = &search->phase_workspace;
    if (!workspace->instance) {
        const bicomm_status status = bci_init_instance(
            &search->phase_instance, &search->arena, request->problem, &request->constraints,
            search->config.kernel, request->pool, request->error);
        if (status != BICOMM_OK) return status;
        bci_init_workspace(workspace, &search->phase_instance, request->pool, progress);
    }
    workspace->progress = progress;
    workspace->random.state = bci_random_next(&search->workspace.random);
    workspace->run_gain = 0;
    return workspace->status;
}

static void move_until_converged(bicomm_search *search, bci_workspace *workspace)
{
    const bci_local_moving_config *config = &search->config.final_moving;
    const bci_move_rules rules = bci_get_instance_rules(workspace->instance);
    bool continues = bci_load_partition(workspace, &workspace->instance->finest, search->label);
    while (continues && !bci_poll_workspace(workspace)) {
        const double gain = bci_run_local_moving(workspace, &rules, config, false);
        workspace->run_gain += gain;
        continues = gain > config->min_relative_gain * workspace->run_gain;
    }
}

static void run_later_cycle(bicomm_search *search, bci_workspace *workspace)
{
    bci_run_vcycle(search->label, workspace, &workspace->instance->finest,
                   &search->config.later_cycle);
}

static bicomm_status run_phase(bicomm_search *search,
                               void (*phase)(bicomm_search *, bci_workspace *))
{
    if (bci_has_search_failed(search)) return bci_get_search_status(search);
    bicomm_status *status = &search->workspace.status;
    bci_progress progress =
        bci_progress_subrange(search->request->progress, search->fraction, search->fraction);
    if (bci_record_status(status, init_phase_workspace(search, &progress))) {
        phase(search, &search->phase_workspace);
        if (bci_record_status(status, bci_get_workspace_status(&search->phase_workspace)))
            bci_reload_search(search);
    }
    search->phase_workspace.progress = nullptr;
    return bci_get_search_status(search);
}

bicomm_status bicomm_search_run_local_moving(bicomm_search *search)
{
    return run_phase(search, move_until_converged);
}

bicomm_status bicomm_search_run_vcycle(bicomm_search *search)
{
    return run_phase(search, run_later_cycle);
}

static bicomm_status init_search(bicomm_search *search)
{
    const bci_search_request *request = search->request;
    const bicomm_status status =
        bci_init_instance(&search->instance, &search->arena, request->problem,
                          &request->constraints, BCI_GENERAL_KERNEL, request->pool, request->error);
    if (status != BICOMM_OK) return status;
    search->members = bci_create_member_lists(&search->arena, search->node_count);
    search->has_pinned_node = bci_arena_array(&search->arena, search->node_count, sizeof(bool));
    if (search->arena.failed || !bci_init_workspace(&search->workspace, &search->instance,
                                                    request->pool, request->progress))
        return BICOMM_ERR_MEMORY;
    search->workspace.random = bci_random_stream(request->seed, 0);
    search->rules = bci_get_instance_rules(&search->instance);
    if (search->config.has_distant_targets)
        search->rules.extra_candidates = &search->extra_candidates;
    if (request->start)
        memcpy(search->label, request->start, search->node_count * sizeof *search->label);
    else
        bci_set_finest_partition(search->label, &search->instance);
    return bci_reload_search(search);
}

static bicomm_status finish_search(double *score, bicomm_search *search)
{
    const bci_search_request *request = search->request;
    bci_workspace *workspace = &search->workspace;
    BCI_ASSERT(workspace->status != BICOMM_OK || bci_is_state_valid(&workspace->state));
    if (request->start && !bci_is_result_discarded(request->progress))
        bci_apply_partition_crossover(search->label, workspace, request->start);
    if (bci_has_search_failed(search)) return workspace->status;
    return bci_postprocess(search->label, score, &search->instance, request->pool,
                           request->progress);
}

bicomm_status bci_run_custom_algorithm(uint32_t *label, double *score,
                                       const bci_algorithm *algorithm,
                                       const bci_search_request *request)
{
    bicomm_search search = {.request = request,
                            .config = bci_select_config(request),
                            .arena = {.context = request->pool->context},
                            .node_count = request->problem->view.node_count};
    search.label = label;
    bicomm_status status = bci_set_status_message(init_search(&search), request->error);
    if (status == BICOMM_OK) {
        bicomm_error reason = {"the algorithm failed"};
        status = algorithm->vtable.run(algorithm->state, &search, &reason);
        if (status < 0 && !bci_has_search_failed(&search))
            bci_set_error(request->error, "%s", reason.message);
        else
            status = bci_set_status_message(finish_search(score, &search), request->error);
    }
    bci_release_workspace(&search.phase_workspace);
    bci_release_workspace(&search.workspace);
    bci_arena_release(&search.arena);
    return status;
}
