/* The functions of bicomm_search that read the instance, and read or replace the partition. */
#include "optimize/search_handle.h"

#include <float.h>
#include <inttypes.h>

#include "optimize/constraints.h"

bool bci_check_search_index(bicomm_search *search, const char *name, int32_t value, int32_t min)
{
    bicomm_status *status = &search->workspace.status;
    if (*status == BICOMM_OK && (value < min || value >= (int32_t)search->node_count))
        *status =
            BCI_FAIL(search->request->error, BICOMM_ERR_ARGUMENT,
                     "the algorithm's %s must be from %" PRId32 " to %" PRIu32 ", not %" PRId32,
                     name, min, search->node_count - 1, value);
    return *status == BICOMM_OK;
}

bicomm_status bci_reload_search(bicomm_search *search)
{
    const bci_level *finest = &search->instance.finest;
    if (bci_load_partition(&search->workspace, finest, search->label)) {
        bci_fill_member_lists(&search->members, search->label, search->node_count);
        memset(search->has_pinned_node, false, search->node_count);
        for (uint32_t node = 0; finest->is_pinned && node < search->node_count; node++)
            search->has_pinned_node[search->label[node]] |= finest->is_pinned[node];
        search->query_count = 0;
    }
    return bci_get_search_status(search);
}

const bicomm_graph *bicomm_search_get_graph(const bicomm_search *search)
{
    return search->request->problem->graph;
}

bicomm_domain bicomm_search_get_domain(const bicomm_search *search)
{
    return search->request->problem->bound.vtable->domain;
}

int32_t bicomm_search_get_node_count(const bicomm_search *search)
{
    return (int32_t)search->node_count;
}

uint64_t bicomm_search_get_seed(const bicomm_search *search)
{
    return search->request->seed;
}

bicomm_effort bicomm_search_get_effort(const bicomm_search *search)
{
    return search->request->effort;
}

int32_t bicomm_search_get_max_communities(const bicomm_search *search)
{
    return (int32_t)search->request->constraints.max_communities;
}

int32_t bicomm_search_is_pinned(bicomm_search *search, int32_t node)
{
    return bci_check_search_index(search, "node", node, 0) &&
           bci_is_pinned(&search->instance.finest, (uint32_t)node);
}

/* Fills search->projector and search->neighbor_weights. Returns false if out of memory. */
static bool project_node(bicomm_search *search, uint32_t node)
{
    const bci_problem *problem = search->request->problem;
    bci_projector *projector = &search->projector;
    if (!search->neighbor_weights) {
        const bicomm_side side = bci_get_side(problem->graph, problem->first_node);
        *projector = bci_create_projector(&search->arena, problem->graph, side,
                                          problem->bound.vtable->weighting);
        projector->scale = bci_compute_projection_scale(problem->graph, side);
        search->neighbor_weights =
            bci_arena_array(&search->arena, search->node_count, sizeof(double));
        if (!bci_check_allocation(&search->workspace.status, !search->arena.failed)) return false;
    }
    bci_find_partners(projector, node, search->node_count);
    for (uint32_t i = 0; i < projector->count; i++)
        search->neighbor_weights[i] =
            BCI_MAX(projector->pair_with[projector->partners[i]].weight, DBL_MIN);
    return true;
}

int32_t bicomm_search_get_neighbors(const int32_t **neighbors, const double **weights,
                                    bicomm_search *search, int32_t node)
{
    const bci_view *view = &search->instance.finest.view;
    if (neighbors) *neighbors = nullptr;
    if (weights) *weights = nullptr;
    if (!bci_check_search_pointer(search, "neighbors", neighbors) ||
        !bci_check_search_index(search, "node", node, 0))
        return 0;
    if (view->implicit) {
        if (!project_node(search, (uint32_t)node)) return 0;
        *neighbors = (const int32_t *)search->projector.partners;
        if (weights) *weights = search->neighbor_weights;
        return (int32_t)search->projector.count;
    }
    *neighbors = (const int32_t *)bci_get_neighbors(view, (uint32_t)node);
    if (weights && view->weight) *weights = view->weight + view->begin[node];
    return (int32_t)bci_estimate_view_cost(view, (uint32_t)node);
}

int32_t bicomm_search_get_label(bicomm_search *search, int32_t node)
{
    return bci_check_search_index(search, "node", node, 0) ? (int32_t)search->label[node] : 0;
}

int32_t bicomm_search_get_community_size(bicomm_search *search, int32_t label)
{
    if (!bci_check_search_index(search, "label", label, 0)) return 0;
    return (int32_t)bci_get_label_size(search, label);
}

int32_t bicomm_search_copy_members(int32_t *members, bicomm_search *search, int32_t label)
{
    if (!bci_check_search_pointer(search, "members", members) ||
        !bci_check_search_index(search, "label", label, 0))
        return 0;
    int32_t count = 0;
    for (uint32_t node = search->members.first[label]; node != BCI_NONE;
         node = search->members.next[node])
        members[count++] = (int32_t)node;
    return count;
}

bicomm_status bicomm_search_copy_labels(int32_t *labels, bicomm_search *search)
{
    if (bci_check_search_pointer(search, "labels", labels))
        memcpy(labels, search->label, search->node_count * sizeof *labels);
    return bci_get_search_status(search);
}

bicomm_status bicomm_search_set_labels(bicomm_search *search, const int32_t *labels)
{
    const bci_search_request *request = search->request;
    bci_workspace *workspace = &search->workspace;
    bool is_valid = bci_check_search_pointer(search, "labels", labels);
    for (uint32_t node = 0; is_valid && node < search->node_count; node++)
        is_valid = bci_check_search_index(search, "label", labels[node], 0);
    if (is_valid)
        workspace->status = bci_check_constraints(
            (const uint32_t *)labels, "the algorithm's labels array", request->problem,
            &request->constraints, workspace->node_scratch, request->error);
    if (!is_valid || workspace->status != BICOMM_OK) return bci_get_search_status(search);
    memcpy(search->label, labels, search->node_count * sizeof *labels);
    return bci_reload_search(search);
}

double bicomm_search_get_score(bicomm_search *search)
{
    if (bci_has_search_failed(search)) return 0;
    const bci_state *state = &search->workspace.state;
    double score = 0;
    for (uint32_t label = 0; label < state->label_limit; label++)
        score += state->term[label];
    return score;
}

int32_t bicomm_search_poll_should_stop(bicomm_search *search, double fraction)
{
    search->fraction = BCI_MIN(BCI_MAX(fraction, search->fraction), 1);
    return bci_has_search_failed(search) ||
           bci_poll_should_stop(search->request->progress, search->fraction);
}

double bicomm_search_draw_uniform(bicomm_search *search)
{
    return bci_random_unit(&search->workspace.random);
}

void *bicomm_search_allocate(bicomm_search *search, size_t count, size_t size)
{
    if (bci_has_search_failed(search)) return nullptr;
    void *array = bci_arena_zeroed(&search->arena, count, BCI_MAX(size, 1));
    bci_check_allocation(&search->workspace.status, array);
    return array;
}
