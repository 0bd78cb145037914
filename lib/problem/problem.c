#include "problem/problem.h"

#include <math.h>

#include "base/error.h"
#include "view/explicit_projection.h"

/*
 * An explicit projection supports perturbation and annealing. For V-cycles it is faster only while
 * it is not much larger than the graph.
 */
static bool should_store_projection(const bicomm_graph *graph, bicomm_side side)
{
    constexpr double MAX_PATHS = 1e6;
    constexpr double MAX_PATHS_PER_EDGE = 3;
    const double path_count = bci_count_paths(graph, side);
    return path_count <= MAX_PATHS &&
           (graph->edge_count < BCI_MIN_LARGE_EDGES ||
            path_count <= MAX_PATHS_PER_EDGE * (double)graph->edge_count);
}

static bool build_projection_view(bci_view *view, bci_arena *arena, const bicomm_graph *graph,
                                  bicomm_side side, bicomm_weighting weighting,
                                  bci_projection_storage storage, bci_progress *progress)
{
    if (storage == BCI_AUTOMATIC_STORAGE && should_store_projection(graph, side))
        return bci_project(view, arena, graph, side, weighting, &(bci_progress){0});
    const bci_implicit_projection *implicit =
        bci_create_implicit_projection(arena, graph, side, weighting, progress);
    if (implicit) *view = bci_make_implicit_view(implicit, true);
    return implicit != nullptr;
}

static bicomm_status use_projection(bci_problem *problem, bci_arena *arena,
                                    const bicomm_objective_vtable *vtable,
                                    bci_projection_storage storage, double *total_weight,
                                    bci_progress *progress, bicomm_error *error)
{
    bicomm_side side = vtable->domain == BICOMM_ROW_PROJECTION ? BICOMM_ROWS : BICOMM_COLUMNS;
    const bci_view *view = &problem->view;
    bool succeeded = build_projection_view(&problem->view, arena, problem->graph, side,
                                           vtable->weighting, storage, progress);
    if (!succeeded && bci_is_cancelled(progress)) return bci_fail_cancelled(error);
    double *strength = bci_arena_zeroed(arena, view->node_count, sizeof *strength);
    if (!succeeded || !strength) return BCI_FAIL_MEMORY(error, "the projection");
    bci_view_add_strengths(strength, view);
    *total_weight = 0;
    for (uint32_t node = 0; node < view->node_count; node++)
        *total_weight += strength[node] / 2;
    problem->first_node = bci_first_node(problem->graph, side);
    problem->strength = strength;
    if (isfinite(*total_weight)) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_RANGE,
                    "the projection's weights overflow: rescale the graph's");
}

static bicomm_status load_node_values(bci_problem *problem, bci_arena *arena, bicomm_error *error)
{
    const bci_bound_objective *bound = &problem->bound;
    if (!bound->vtable->node_values) return BICOMM_OK;
    double *values = bci_arena_zeroed(arena, problem->graph->node_count,
                                      (bound->width - BCI_VALUES) * sizeof *values);
    if (!values) return BCI_FAIL_MEMORY(error, "the objective's node values");
    problem->values = values;
    bicomm_error reason = {"the objective has no node values for this graph"};
    bicomm_status status =
        bound->vtable->node_values(bound->state, problem->graph, values, &reason);
    return status < 0 ? BCI_FAIL(error, status, "%s", reason.message) : BICOMM_OK;
}

bicomm_status bci_create_problem_with_storage(bci_projection_storage storage, bci_problem *problem,
                                              bci_arena *arena, const bicomm_graph *graph,
                                              const bicomm_objective *objective,
                                              bci_progress *progress, bicomm_error *error)
{
    if (!objective) objective = bci_get_default_objective();
    *problem = (bci_problem){
        .graph = graph, .view = bci_make_graph_view(graph), .strength = graph->strength};
    bicomm_constants constants = {.total_weight = graph->total_weight,
                                  .max_weight = graph->max_weight,
                                  .min_weight = graph->min_weight,
                                  .rows = graph->rows,
                                  .columns = graph->columns};
    bicomm_status status = BICOMM_OK;
    if (objective->vtable.domain != BICOMM_BIPARTITE)
        status =
            use_projection(problem, arena, &objective->vtable, storage, &constants.total_weight,
                           progress ? progress : &(bci_progress){0}, error);
    if (status == BICOMM_OK)
        status = bci_bind_objective(&problem->bound, objective, constants, error);
    if (status == BICOMM_OK) status = load_node_values(problem, arena, error);
    return status;
}

bicomm_status bci_set_status_message(bicomm_status status, bicomm_error *error)
{
    if (status == BICOMM_ERR_MEMORY) return BCI_FAIL_MEMORY(error, "the communities");
    if (status == BCI_ERR_NULL_FACTOR) return BICOMM_ERR_OBJECTIVE;
    if (status == BICOMM_ERR_CANCELLED) return bci_fail_cancelled(error);
    if (status == BICOMM_ERR_OBJECTIVE)
        bci_set_error(error, "the objective returned NaN or infinity");
    return status;
}
