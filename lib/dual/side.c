#include "dual/side.h"

#include "base/error.h"
#include "objective/projection_modularity.h"

static const char *validate_options(const bicomm_dual_options *options)
{
    if (options->method != BICOMM_DUAL_MULTILEVEL && options->method != BICOMM_DUAL_WALKTRAP)
        return "method is not a bicomm_dual_method";
    if (options->reserved != 0) return "reserved must be 0";
    if (options->omit[0] && options->omit[1]) return "omit is set for both sides";
    if (options->clusters[0] < 0 || options->clusters[1] < 0)
        return "clusters must not be negative";
    if (options->method != BICOMM_DUAL_WALKTRAP && (options->clusters[0] || options->clusters[1]))
        return "clusters applies only to walktrap: set the optimizer's max_communities instead";
    return nullptr;
}

bicomm_status bci_read_dual_options(bicomm_dual_options *options, const bicomm_dual_options *given,
                                    bicomm_error *error)
{
    bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_dual_options", error);
    const char *violation = status == BICOMM_OK ? validate_options(options) : nullptr;
    return violation ? BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s", violation) : status;
}

bicomm_status bci_prepare_side(bci_side_task *task, const bicomm_graph *graph, bicomm_side side,
                               const bicomm_dual_options *options, const bicomm_optimizer *settings,
                               bci_progress *progress, bicomm_error *error)
{
    bicomm_domain domain = side == BICOMM_ROWS ? BICOMM_ROW_PROJECTION : BICOMM_COLUMN_PROJECTION;
    const bicomm_objective *given = options->objective[side];
    *task = (bci_side_task){
        .graph = graph,
        .settings = settings,
        .objective = given ? *given : bci_make_newman_objective(domain, BICOMM_WEIGHT_PRODUCT),
        .method = options->method,
        .clusters = options->clusters[side]};
    if (task->objective.vtable.domain != domain)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "the objective for the %s is not on their projection",
                        side == BICOMM_ROWS ? "rows" : "columns");
    if (task->method != BICOMM_DUAL_WALKTRAP) return BICOMM_OK;
    return bci_prepare_walktrap(&task->walktrap, graph, &task->objective, options->walktrap,
                                settings, progress, error);
}

bicomm_status bci_search_graph(bicomm_partition **out, double *score, const bicomm_graph *graph,
                               const bicomm_objective *objective, const bicomm_optimizer *settings,
                               bci_progress *progress, bicomm_error *error)
{
    bci_arena arena = {.context = &settings->context};
    bci_problem problem;
    bicomm_status status = bci_poll_status(progress, error);
    if (status == BICOMM_OK)
        status = bci_create_problem(&problem, &arena, graph, objective, progress, error);
    if (status == BICOMM_OK) status = bci_poll_status(progress, error);
    if (status == BICOMM_OK) status = bci_detect(out, score, &problem, settings, progress, error);
    bci_arena_release(&arena);
    return status;
}

bicomm_status bci_search_side(bicomm_partition **out, double *score, const bci_side_task *task,
                              bci_progress *progress, bicomm_error *error)
{
    if (task->method != BICOMM_DUAL_WALKTRAP)
        return bci_search_graph(out, score, task->graph, &task->objective, task->settings, progress,
                                error);
    bicomm_dendrogram *dendrogram = nullptr;
    bicomm_status status = bci_run_walktrap(&dendrogram, &task->walktrap, progress, error);
    /* A stopped run may have too few merges to reach task->clusters. */
    int64_t clusters = progress->stopped == BICOMM_OK ? task->clusters : 0;
    if (status == BICOMM_OK)
        status = bicomm_dendrogram_cut(out, score, dendrogram, clusters, error);
    bicomm_dendrogram_free(dendrogram);
    return status;
}
