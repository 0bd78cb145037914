/* Checks the limits on memory and work, and runs the walks and the merges. */
#include "walktrap/walktrap.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/stages.h"
#include "projection/memory_limit.h"
#include "projection/pair_count.h"
#include "view/explicit_projection.h"
#include "walktrap/memory_estimate.h"

constexpr int DEFAULT_STEPS = 4;
constexpr double STORED_PAIR_BYTES = 2 * (sizeof(uint32_t) + 2 * sizeof(double)); /* two arcs */
/* The multiply-adds that a run may take without a time limit: about a minute on one core. */
constexpr double MAX_WORK = 3e11;
/* The progress at the end of the walks, and of the initial distances. */
constexpr double WALKS_END_FRACTION = 0.45;
constexpr double DISTANCES_END_FRACTION = 0.75;

static const char *const DOMAIN_NAMES[] = {[BICOMM_BIPARTITE] = "graph",
                                           [BICOMM_ROW_PROJECTION] = "row projection",
                                           [BICOMM_COLUMN_PROJECTION] = "column projection"};

static bicomm_side get_side(const bci_walktrap_task *task)
{
    return task->objective->vtable.domain == BICOMM_COLUMN_PROJECTION ? BICOMM_COLUMNS
                                                                      : BICOMM_ROWS;
}

static uint32_t count_domain_nodes(const bci_walktrap_task *task)
{
    if (task->objective->vtable.domain == BICOMM_BIPARTITE) return task->graph->node_count;
    return (uint32_t)bicomm_graph_side_size(task->graph, get_side(task));
}

static bicomm_status fail_memory_limit(const bci_walktrap_task *task, const char *qualifier,
                                       double bytes, bicomm_error *error)
{
    return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                    "walktrap on the %s needs %s %s, over the memory limit of %s: raise the limit, "
                    "or use the multilevel method",
                    DOMAIN_NAMES[task->objective->vtable.domain], qualifier,
                    bci_format_bytes(bytes).text,
                    bci_format_bytes((double)task->options.memory_limit).text);
}

static bool count_projected_pairs(uint64_t *pairs, const bci_walktrap_task *task,
                                  bci_progress *progress)
{
    bci_thread_pool pool =
        bci_make_pool_for_work(task->context, bci_count_paths(task->graph, get_side(task)));
    bci_parallel_for loop = {.pool = &pool, .progress = progress};
    bool counted = bci_count_pairs(pairs, task->graph, get_side(task), &loop);
    bci_stop_pool(&pool);
    return counted;
}

/* Each step of a walk reads the arcs of the nodes that the walk has reached. */
static bicomm_status check_work(const bci_walktrap_task *task, double vector_bytes, uint64_t pairs,
                                bicomm_error *error)
{
    double mean_degree = 2 * (double)pairs / BCI_MAX(count_domain_nodes(task), 1);
    double work = vector_bytes / sizeof(float) * mean_degree * (double)task->options.steps;
    if (work <= MAX_WORK) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                    "walktrap on the %s needs about %.0f billion operations, over the limit of "
                    "%.0f billion: use the multilevel method, or set a time limit to run it anyway",
                    DOMAIN_NAMES[task->objective->vtable.domain], work / 1e9, MAX_WORK / 1e9);
}

static bicomm_status check_limits(bci_walktrap_task *task, bool has_time_limit,
                                  bci_progress *progress, bicomm_error *error)
{
    bicomm_domain domain = task->objective->vtable.domain;
    double limit = (double)task->options.memory_limit;
    double vector_bytes = bci_estimate_vector_bytes(task->context, task->graph, domain,
                                                    (uint32_t)task->options.steps, progress);
    if (vector_bytes < 0) return BCI_FAIL_MEMORY(error, "walktrap");
    if (progress->stopped != BICOMM_OK) return bci_poll_status(progress, error);
    uint64_t pairs = task->graph->edge_count;
    double bytes_per_pair = BCI_WARD_PAIR_BYTES;
    if (domain != BICOMM_BIPARTITE) {
        bytes_per_pair += STORED_PAIR_BYTES;
        pairs = bci_bound_pair_count(task->graph, get_side(task));
        double min_bytes = vector_bytes + (double)pairs * bytes_per_pair;
        if (min_bytes > limit) return fail_memory_limit(task, "at least", min_bytes, error);
        if (!count_projected_pairs(&pairs, task, progress))
            return BCI_FAIL_MEMORY(error, "walktrap");
        if (progress->stopped != BICOMM_OK) return bci_poll_status(progress, error);
    }
    task->pair_bytes = (double)pairs * bytes_per_pair;
    if (vector_bytes + task->pair_bytes > limit)
        return fail_memory_limit(task, "about", vector_bytes + task->pair_bytes, error);
    if (pairs < UINT32_MAX)
        return has_time_limit ? BICOMM_OK : check_work(task, vector_bytes, pairs, error);
    return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                    "walktrap takes fewer than 2^32 pairs: use the multilevel method");
}

bicomm_status bci_prepare_walktrap(bci_walktrap_task *task, const bicomm_graph *graph,
                                   const bicomm_objective *objective,
                                   const bicomm_walktrap_options *options,
                                   const bicomm_optimizer *settings, bci_progress *progress,
                                   bicomm_error *error)
{
    *task = (bci_walktrap_task){.graph = graph,
                                .objective = objective ? objective : bci_get_default_objective(),
                                .context = &settings->context};
    bicomm_walktrap_options *own = &task->options;
    bicomm_status status =
        bci_read_sized(own, sizeof *own, options, "bicomm_walktrap_options", error);
    if (status == BICOMM_OK) status = bci_read_memory_limit(&own->memory_limit, error);
    if (status != BICOMM_OK) return status;
    if (own->steps < 0 || own->steps > BICOMM_MAX_WALK_STEPS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "steps must be from 1 to %d, not %" PRId64,
                        BICOMM_MAX_WALK_STEPS, own->steps);
    if (own->steps == 0) own->steps = DEFAULT_STEPS;
    if (settings->start || settings->pins || settings->max_communities)
        return BCI_FAIL(
            error, BICOMM_ERR_ARGUMENT,
            "walktrap takes no start, pins or max_communities: cut it at a number of clusters, or "
            "use the multilevel method");
    if (settings->algorithm.vtable.run)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "walktrap cannot use the optimizer's algorithm: use the multilevel method");
    return check_limits(task, settings->time_limit > 0, progress, error);
}

static bicomm_status walk_and_merge(bicomm_dendrogram *dendrogram, bci_merge_cut *cuts,
                                    const bci_view *view, const bci_walktrap_task *task,
                                    bci_progress *progress)
{
    bci_arena arena = {.context = task->context};
    bci_thread_pool pool =
        bci_make_pool_for_work(task->context, (double)view->node_count * (double)view->arc_count);
    bci_walks walks = {.view = view, .steps = (uint32_t)task->options.steps};
    bci_parallel_for walk_loop = {.pool = &pool, .progress = progress, .to = WALKS_END_FRACTION};
    bci_parallel_for distance_loop = {.pool = &pool,
                                      .progress = progress,
                                      .from = WALKS_END_FRACTION,
                                      .to = DISTANCES_END_FRACTION};
    bicomm_status status = bci_run_walks(
        &walks, &arena, (uint64_t)((double)task->options.memory_limit - task->pair_bytes),
        &walk_loop);
    dendrogram->mergeable_count = walks.count;
    if (status == BICOMM_OK &&
        !(bci_run_ward(dendrogram->merges, &dendrogram->merge_count, &walks, &distance_loop) &&
          bci_trace_merges(dendrogram, cuts, &walks, task->context, progress)))
        status = BICOMM_ERR_MEMORY;
    bci_stop_pool(&pool);
    bci_release_walks(&walks, task->context);
    bci_arena_release(&arena);
    return BCI_MIN(status, BICOMM_OK);
}

static bicomm_status build_dendrogram(bicomm_dendrogram *dendrogram, bci_merge_cut *cuts,
                                      const bci_walktrap_task *task, bci_progress *progress,
                                      bicomm_error *error)
{
    const bicomm_objective_vtable *vtable = &task->objective->vtable;
    bci_arena arena = {.context = task->context};
    bci_view view = bci_make_graph_view(task->graph);
    bicomm_status status = BICOMM_OK;
    if (vtable->domain == BICOMM_BIPARTITE ||
        bci_project(&view, &arena, task->graph, get_side(task), vtable->weighting, progress))
        status = walk_and_merge(dendrogram, cuts, &view, task, progress);
    else if (arena.failed)
        status = BICOMM_ERR_MEMORY;
    bci_arena_release(&arena);
    if (bci_poll_cancelled(progress)) return bci_poll_status(progress, error);
    if (status == BICOMM_ERR_MEMORY) return BCI_FAIL_MEMORY(error, "walktrap");
    if (status == BICOMM_ERR_LIMIT)
        return fail_memory_limit(task, "more than", (double)task->options.memory_limit, error);
    return bci_score_merges(dendrogram, cuts, task->objective, task->context, progress, error);
}

bicomm_status bci_run_walktrap(bicomm_dendrogram **out, const bci_walktrap_task *task,
                               bci_progress *progress, bicomm_error *error)
{
    const bicomm_graph *graph = task->graph;
    uint32_t nodes = count_domain_nodes(task);
    bicomm_dendrogram *dendrogram =
        bci_create_dendrogram(graph, bci_first_node(graph, get_side(task)), nodes);
    bci_merge_cut *cuts = bci_allocate(task->context, nodes, sizeof *cuts);
    bicomm_status status = dendrogram && cuts
                               ? build_dendrogram(dendrogram, cuts, task, progress, error)
                               : BCI_FAIL_MEMORY(error, "walktrap");
    bci_release(task->context, cuts);
    if (status == BICOMM_OK)
        *out = dendrogram;
    else
        bicomm_dendrogram_free(dendrogram);
    return status;
}

bicomm_status bicomm_walktrap(bicomm_dendrogram **out, const bicomm_graph *graph,
                              const bicomm_objective *objective, const bicomm_optimizer *optimizer,
                              const bicomm_walktrap_options *options, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    const bicomm_optimizer settings = bci_resolve_optimizer(optimizer, graph);
    bci_stages stages =
        bci_start_stages(settings.progress, settings.progress_user, settings.time_limit);
    bci_walktrap_task task;
    bicomm_status status =
        bci_prepare_walktrap(&task, graph, objective, options, &settings, &stages.progress, error);
    if (status == BICOMM_OK)
        status = bci_run_walktrap(out, &task, bci_begin_stage(&stages, 1), error);
    if (status == BICOMM_OK) status = bci_finish_stages(&stages, error);
    if (status < BICOMM_OK) {
        bicomm_dendrogram_free(*out);
        *out = nullptr;
    }
    return status;
}
