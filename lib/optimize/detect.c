#include "optimize/detect.h"

#include "base/error.h"
#include "moves/schedule.h"
#include "optimize/algorithm.h"
#include "optimize/builtin_algorithm.h"
#include "optimize/constraints.h"
#include "partition/labels.h"
#include "partition/partition.h"

/*
 * Each thread needs scratch memory for every node, and a start of some tens of microseconds. So
 * beyond BASE_THREADS, which a population can use, each needs a share of a pass. A sub-round has no
 * work for more threads than it has blocks.
 */
static int64_t count_useful_threads(const bci_view *view, const bicomm_optimizer *settings)
{
    constexpr uint64_t BASE_THREADS = 16;
    constexpr uint64_t PASS_COST_PER_THREAD = 1 << 17;
    /* One V-cycle on a sequential level takes less time than starting a thread. */
    if (settings->effort == BICOMM_EFFORT_FAST && !bci_is_parallel(view)) return 1;
    const uint64_t by_size =
        BCI_MAX(bci_estimate_pass_cost(view) / PASS_COST_PER_THREAD, BASE_THREADS);
    return BCI_MIN(settings->context.threads, (int64_t)BCI_MIN(by_size, BCI_MAX_SUBROUND_BLOCKS));
}

static bicomm_status find_partition(bicomm_partition **out, double *score, bci_arena *arena,
                                    const bci_algorithm *algorithm,
                                    const bci_search_request *request)
{
    const bci_problem *problem = request->problem;
    uint32_t *graph_label = bci_arena_array(arena, problem->graph->node_count, sizeof *graph_label);
    if (!graph_label) return BCI_FAIL_MEMORY(request->error, "the labels");
    /* Nodes outside the view are singletons, so the view's labels are shifted into its range. */
    const bool is_projection = problem->view.node_count < problem->graph->node_count;
    if (is_projection) bci_labels_set_singletons(graph_label, problem->graph->node_count);
    uint32_t *label = graph_label + problem->first_node;
    const bicomm_status status =
        algorithm->vtable.run
            ? bci_run_custom_algorithm(label, score, algorithm, request)
            : bci_set_status_message(bci_run_builtin_algorithm(label, score, request),
                                     request->error);
    if (status != BICOMM_OK) return status;
    for (uint32_t node = 0; is_projection && node < problem->view.node_count; node++)
        label[node] += problem->first_node;
    *out = bci_create_partition(problem->graph, graph_label);
    return *out ? BICOMM_OK : BCI_FAIL_MEMORY(request->error, "the partition");
}

bicomm_status bci_detect(bicomm_partition **out, double *score, const bci_problem *problem,
                         const bicomm_optimizer *settings, bci_progress *progress,
                         bicomm_error *error)
{
    bci_thread_pool pool =
        bci_make_pool(&settings->context, count_useful_threads(&problem->view, settings));
    bci_arena arena = {.context = &settings->context};
    bci_search_request request = {.problem = problem,
                                  .effort = settings->effort,
                                  .max_default_work = settings->max_default_work,
                                  .may_extend_budget = settings->may_extend_budget,
                                  .seed = settings->seed,
                                  .pool = &pool,
                                  .progress = progress,
                                  .error = error};
    *out = nullptr;
    bicomm_status status = bci_import_constraints(&request, &arena, settings, error);
    if (status == BICOMM_OK)
        status = find_partition(out, score, &arena, &settings->algorithm, &request);
    bci_stop_pool(&pool);
    bci_arena_release(&arena);
    return status;
}

bicomm_status bicomm_detect(bicomm_partition **out, double *score, const bicomm_graph *graph,
                            const bicomm_objective *objective, const bicomm_optimizer *optimizer,
                            bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    bicomm_optimizer settings = bci_resolve_optimizer(optimizer, graph);
    settings.may_extend_budget = true;
    bci_progress progress =
        bci_start_progress(settings.progress, settings.progress_user, settings.time_limit);
    bci_arena arena = {.context = &settings.context};
    bci_problem problem;
    double found_score = 0;
    bicomm_status status = bci_create_problem(&problem, &arena, graph, objective, &progress, error);
    if (status == BICOMM_OK)
        status = bci_detect(out, &found_score, &problem, &settings, &progress, error);
    bci_arena_release(&arena);
    if (status != BICOMM_OK) return status;
    if (score) *score = found_score;
    return bci_finish_progress(&progress, error);
}
