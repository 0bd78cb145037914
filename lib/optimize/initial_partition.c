#include "optimize/initial_partition.h"

#include <math.h>
#include <string.h>

#include "graph/assembly.h"
#include "multilevel/pin_assignment.h"
#include "multilevel/star_clustering.h"

bci_initial_partition bci_initialize_singletons(uint32_t *label, bci_workspace *workspace, double)
{
    bci_set_finest_partition(label, workspace->instance);
    return (bci_initial_partition){};
}

/* Returns false if the search has failed. */
static bool apply_pins(uint32_t *label, bci_workspace *workspace, bci_interval centers)
{
    return !workspace->instance->finest.is_pinned ||
           bci_check_allocation(&workspace->status, bci_apply_pins(label, workspace->instance,
                                                                   centers, workspace->pool));
}

/* Clusters on a temporary level, because the instance's finest level has no null factors. */
static bool cluster_stars_for_general_kernel(uint32_t *label, bci_workspace *workspace,
                                             double resolution_scale)
{
    bci_problem problem = *workspace->instance->problem;
    bci_arena arena = {.context = workspace->arena.context};
    bicomm_status status = BICOMM_OK;
    bci_level level;
    double gain = 0;
    if (!(problem.bound.traits & BICOMM_TRAIT_PRODUCT_NULL))
        status = bci_create_problem(&problem, &arena, problem.graph, nullptr, nullptr, nullptr);
    if (status == BICOMM_OK)
        status = bci_create_finest_level(&level, &arena, &problem, BCI_PRODUCT_KERNEL,
                                         workspace->pool, workspace->instance->error);
    if (status == BICOMM_OK &&
        !bci_cluster_stars(label, &gain, &level, resolution_scale, workspace->pool))
        status = BICOMM_ERR_MEMORY;
    bci_arena_release(&arena);
    return bci_record_status(&workspace->status, status);
}

bci_initial_partition bci_initialize_stars(uint32_t *label, bci_workspace *workspace,
                                           double resolution_scale)
{
    const bci_level *finest = &workspace->instance->finest;
    bci_initial_partition result = {.gain = NAN, .has_moved_larger_side = true};
    workspace->work += bci_estimate_pass_cost(&finest->view) / 2;
    bool succeeded =
        bci_has_null_factors(finest)
            ? bci_check_allocation(
                  &workspace->status,
                  bci_cluster_stars(label, &result.gain, finest, resolution_scale, workspace->pool))
            : cluster_stars_for_general_kernel(label, workspace, resolution_scale);
    succeeded = succeeded && apply_pins(label, workspace, bci_get_smaller_side(&finest->view));
    return succeeded ? result : bci_initialize_singletons(label, workspace, resolution_scale);
}

static void merge_small_communities(uint32_t *label, const bci_level *level, uint32_t intermediate,
                                    const uint32_t *size)
{
    /* Fewer than BCI_MAX_CONNECTIVITY / 2 communities can be larger than this. */
    const uint32_t max_size = level->view.node_count / (BCI_MAX_CONNECTIVITY / 2);
    const bci_incidence_lists *lists = &level->view.implicit->of_intermediate;
    uint32_t merged_label = BCI_NONE;
    for (uint64_t i = lists->offset[intermediate]; i < lists->offset[intermediate + 1]; i++) {
        const uint32_t node = lists->incidences[i].to;
        if (size[label[node]] > max_size || bci_is_pinned(level, node)) continue;
        if (merged_label == BCI_NONE) merged_label = label[node];
        label[node] = merged_label;
    }
}

void bci_limit_connectivity(uint32_t *label, bci_workspace *workspace)
{
    const bci_level *level = &workspace->instance->finest;
    BCI_ASSERT(level->view.has_quadratic_cost);
    const bci_implicit_projection *projection = level->view.implicit;
    const uint32_t node_count = level->view.node_count;
    bci_arena arena = {.context = workspace->arena.context};
    uint32_t *size = bci_arena_zeroed(&arena, node_count, sizeof *size);
    uint32_t *position = bci_arena_zeroed(&arena, node_count, sizeof *position);
    bci_incidence *merged = bci_arena_array(&arena, node_count, sizeof *merged);
    if (bci_check_allocation(&workspace->status, !arena.failed)) {
        for (uint32_t node = 0; node < node_count; node++)
            size[label[node]]++;
        for (uint32_t i = 0; i < projection->of_intermediate.count &&
                             !bci_poll_after_intermediate(workspace->progress, projection, i);
             i++)
            if (bci_merge_incidences(merged, projection, i, label, position, nullptr, 0) >
                BCI_MAX_CONNECTIVITY)
                merge_small_communities(label, level, i, size);
    }
    bci_arena_release(&arena);
}

/* `request` needs only the problem, the constraints and the start. False if the search failed. */
static bool run_nested_search(uint32_t *label, bci_workspace *workspace, bci_search_request request,
                              bci_search_fn *search)
{
    /* An empty range, because the outer search reports its progress by workspace->work. */
    bci_progress progress = bci_progress_subrange(workspace->progress, 0, 0);
    request.effort = BICOMM_EFFORT_FAST;
    request.seed = bci_random_next(&workspace->random);
    request.pool = workspace->pool;
    request.progress = &progress;
    request.error = workspace->instance->error;
    return bci_record_status(&workspace->status, search(label, nullptr, &request));
}

/* Writes labels for the nodes of `graph`, and returns false if the search failed. */
static bool run_barber_search(uint32_t *label, bci_workspace *workspace, const bicomm_graph *graph,
                              double resolution, bci_search_fn *search)
{
    bci_arena arena = {.context = workspace->arena.context};
    bicomm_objective barber = *bci_get_default_objective();
    barber.parameter = resolution;
    bci_problem problem;
    const bci_search_request request = {.problem = &problem,
                                        .is_sample = graph != workspace->instance->problem->graph};
    const bool succeeded =
        !bci_poll_workspace(workspace) &&
        bci_record_status(&workspace->status,
                          bci_create_problem(&problem, &arena, graph, &barber, nullptr, nullptr)) &&
        run_nested_search(label, workspace, request, search);
    bci_arena_release(&arena);
    return succeeded;
}

/* Labels each group with an unpinned node, so that no label collides with a pinned group's. */
static void restrict_to_projection(uint32_t *label, const bci_instance *instance,
                                   const uint32_t *bipartite_label, uint32_t *first_unpinned)
{
    memset(first_unpinned, 0xff, instance->problem->graph->node_count * sizeof *first_unpinned);
    for (uint32_t node = 0; node < instance->finest.view.node_count; node++) {
        if (bci_is_pinned(&instance->finest, node)) continue;
        uint32_t *first = &first_unpinned[bipartite_label[instance->problem->first_node + node]];
        if (*first == BCI_NONE) *first = node;
        label[node] = *first;
    }
}

bci_initial_partition bci_initialize_from_barber(uint32_t *label, bci_workspace *workspace,
                                                 double resolution, bci_search_fn *search)
{
    const bicomm_graph *graph = workspace->instance->problem->graph;
    bci_arena arena = {.context = workspace->arena.context};
    uint32_t *bipartite_label = bci_arena_array(&arena, graph->node_count, sizeof *label);
    uint32_t *first_unpinned = bci_arena_array(&arena, graph->node_count, sizeof *label);
    bci_set_finest_partition(label, workspace->instance);
    if (bci_check_allocation(&workspace->status, !arena.failed) &&
        run_barber_search(bipartite_label, workspace, graph, resolution, search)) {
        restrict_to_projection(label, workspace->instance, bipartite_label, first_unpinned);
        if (workspace->instance->finest.view.has_quadratic_cost)
            bci_limit_connectivity(label, workspace);
    }
    bci_arena_release(&arena);
    return (bci_initial_partition){};
}

bool bci_initialize_at_resolution(uint32_t *label, bci_workspace *workspace, double resolution,
                                  bci_search_fn *search)
{
    const bicomm_graph *graph = workspace->instance->problem->graph;
    if (!run_barber_search(label, workspace, graph, resolution, search)) return false;
    bci_labels_compact(label, graph->node_count, workspace->node_scratch);
    return apply_pins(label, workspace, (bci_interval){});
}

/* Returns nullptr if the search has failed, or the sample has no edges or an invalid total weight.
 */
static bicomm_graph *create_sample(uint32_t *index, bci_workspace *workspace,
                                   bci_sampling_config config)
{
    bci_builder builder = {.context = workspace->arena.context, .pool = workspace->pool};
    const bool is_complete = bci_draw_node_sample(
        &builder, index, workspace->instance->problem->graph, config, &workspace->random);
    bicomm_graph *sample = nullptr;
    const bicomm_status status =
        bci_builder_finish_and_release(&sample, &builder, is_complete, nullptr);
    bci_check_allocation(&workspace->status, status != BICOMM_ERR_MEMORY);
    return sample;
}

/* `index` is from bci_draw_node_sample(). Returns false if the search has failed. */
static bool search_sample(uint32_t *label, bci_workspace *workspace, const bicomm_graph *sample,
                          const uint32_t *index, double resolution, bci_search_fn *search)
{
    const bicomm_graph *graph = workspace->instance->problem->graph;
    uint32_t *sample_label =
        bci_allocate(workspace->arena.context, sample->node_count, sizeof *label);
    const bool succeeded = bci_check_allocation(&workspace->status, sample_label) &&
                           run_barber_search(sample_label, workspace, sample, resolution, search);
    if (succeeded) {
        uint32_t *scratch = label;
        const uint32_t other_label = bci_labels_compact(sample_label, sample->node_count, scratch);
        for (uint32_t node = 0; node < graph->node_count; node++) {
            const uint32_t first = bci_first_node(sample, bci_get_side(graph, node));
            label[node] = index[node] == BCI_NONE ? other_label : sample_label[first + index[node]];
        }
    }
    bci_release(workspace->arena.context, sample_label);
    return succeeded;
}

bool bci_initialize_from_sample(uint32_t *label, bci_workspace *workspace,
                                const bci_search_config *config, bci_search_fn *search)
{
    uint32_t *index = workspace->node_scratch;
    bicomm_graph *sample = create_sample(index, workspace, config->sampling);
    const bool succeeded =
        sample && search_sample(label, workspace, sample, index, config->sample_resolution, search);
    bicomm_graph_free(sample);
    return succeeded && apply_pins(label, workspace, (bci_interval){});
}

void bci_run_continuation(uint32_t *label, bci_workspace *workspace,
                          const bci_search_config *config, bci_search_fn *search)
{
    const bci_instance *instance = workspace->instance;
    const size_t bytes = instance->finest.view.node_count * sizeof *label;
    uint32_t *previous = bci_allocate(workspace->arena.context, bytes, 1);
    bci_set_finest_partition(label, instance);
    if (!bci_check_allocation(&workspace->status, previous)) {
        bci_release(workspace->arena.context, previous);
        return;
    }
    for (size_t step = 0; step < config->continuation.step_count && !bci_poll_workspace(workspace);
         step++) {
        bci_problem problem = *instance->problem;
        const double parameter =
            config->continuation.fractions[step] * problem.bound.constants.parameter;
        if (bci_set_bound_parameter(&problem.bound, parameter, nullptr) != BICOMM_OK) continue;
        memcpy(previous, label, bytes);
        const bci_search_request request = {.problem = &problem,
                                            .constraints = instance->constraints,
                                            .is_limit_binding = true,
                                            .start = step > 0 ? previous : nullptr};
        run_nested_search(label, workspace, request, search);
        workspace->work += config->cycle_work;
    }
    bci_release(workspace->arena.context, previous);
}
