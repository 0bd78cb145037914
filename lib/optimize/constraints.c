#include "optimize/constraints.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "partition/labels.h"
#include "partition/partition.h"

static bool has_edges(const bci_problem *problem, uint32_t node)
{
    return bci_degree(&problem->graph->arcs, problem->first_node + node) > 0;
}

static bicomm_status import_pins(bci_constraints *constraints, bci_arena *arena,
                                 const bci_problem *problem, const bicomm_optimizer *settings,
                                 bicomm_error *error)
{
    const uint32_t node_count = problem->view.node_count;
    const bicomm_status status =
        bci_check_node_array(problem->graph, settings->pins, settings->pin_count, "pins", error);
    if (status != BICOMM_OK) return status;
    int32_t *pins = bci_arena_array(arena, node_count, sizeof *pins);
    bool *is_pinned = bci_arena_array(arena, node_count, sizeof *is_pinned);
    uint32_t *leader = bci_arena_array(arena, node_count, sizeof *leader);
    if (arena->failed) return BCI_FAIL_MEMORY(error, "the pins");
    for (uint32_t node = 0; node < node_count; node++) {
        const int32_t pin = settings->pins[problem->first_node + node];
        is_pinned[node] = pin >= 0 && has_edges(problem, node);
        pins[node] = is_pinned[node] ? pin : -1;
    }
    if (!bci_labels_import(leader, pins, node_count, arena->context))
        return BCI_FAIL_MEMORY(error, "the pins");
    uint32_t group_count = 0;
    for (uint32_t node = 0; node < node_count; node++)
        group_count += is_pinned[node] && leader[node] == node;
    if (constraints->max_communities > 0 && group_count > constraints->max_communities)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "pins has %" PRIu32 " distinct labels, but max_communities is %" PRIu32,
                        group_count, constraints->max_communities);
    if (group_count == 0) return BICOMM_OK;
    constraints->is_pinned = is_pinned;
    constraints->pin_leader = leader;
    return BICOMM_OK;
}

static bicomm_status check_pins(const uint32_t *label, const char *name, const bci_problem *problem,
                                const bci_constraints *constraints, uint32_t *first_pinned,
                                bicomm_error *error)
{
    memset(first_pinned, 0xff, problem->view.node_count * sizeof *first_pinned);
    for (uint32_t node = 0; node < problem->view.node_count; node++) {
        if (!constraints->is_pinned[node]) continue;
        const uint32_t leader = constraints->pin_leader[node];
        if (first_pinned[label[node]] == BCI_NONE) first_pinned[label[node]] = node;
        const bool is_separated = label[leader] != label[node];
        const uint32_t other = is_separated ? leader : first_pinned[label[node]];
        if (is_separated || other != leader)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s %s %s and %s, which have %s pins", name,
                            is_separated ? "separates" : "joins",
                            bci_describe_node(problem->graph, problem->first_node + other).text,
                            bci_describe_node(problem->graph, problem->first_node + node).text,
                            is_separated ? "equal" : "different");
    }
    return BICOMM_OK;
}

uint32_t bci_count_communities(const uint32_t *label, const bci_problem *problem, uint32_t *scratch)
{
    const uint32_t node_count = problem->view.node_count;
    uint32_t *size = memset(scratch, 0, bci_labels_limit(label, node_count) * sizeof *size);
    uint32_t count = 0;
    for (uint32_t node = 0; node < node_count; node++)
        if (has_edges(problem, node)) count += ++size[label[node]] == 2;
    return count;
}

bicomm_status bci_check_constraints(const uint32_t *label, const char *name,
                                    const bci_problem *problem, const bci_constraints *constraints,
                                    uint32_t *scratch, bicomm_error *error)
{
    const bicomm_status status = constraints->is_pinned
                                     ? check_pins(label, name, problem, constraints, scratch, error)
                                     : BICOMM_OK;
    if (status != BICOMM_OK || constraints->max_communities == 0) return status;
    const uint32_t count = bci_count_communities(label, problem, scratch);
    if (count <= constraints->max_communities) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "%s has %" PRIu32 " communities, but max_communities is %" PRIu32, name, count,
                    constraints->max_communities);
}

static bicomm_status import_start(bci_search_request *request, bci_arena *arena,
                                  const bicomm_partition *start, bicomm_error *error)
{
    const bci_problem *problem = request->problem;
    const bicomm_graph *graph = problem->graph;
    if (start->graph->rows != graph->rows || start->graph->columns != graph->columns)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "start belongs to a graph of another size: %" PRIu32 " x %" PRIu32
                        ", not %" PRIu32 " x %" PRIu32,
                        start->graph->rows, start->graph->columns, graph->rows, graph->columns);
    const uint32_t node_count = problem->view.node_count;
    uint32_t *label = bci_arena_array(arena, node_count, sizeof *label);
    uint32_t *scratch = bci_arena_array(arena, node_count, sizeof *scratch);
    if (arena->failed ||
        !bci_labels_import(label, (const int32_t *)start->label + problem->first_node, node_count,
                           arena->context))
        return BCI_FAIL_MEMORY(error, "the initial partition");
    bci_labels_compact(label, node_count, scratch);
    request->start = label;
    return bci_check_constraints(label, "start", problem, &request->constraints, scratch, error);
}

bicomm_status bci_import_constraints(bci_search_request *request, bci_arena *arena,
                                     const bicomm_optimizer *settings, bicomm_error *error)
{
    const bool can_bind = settings->max_communities < request->problem->view.node_count;
    request->constraints =
        (bci_constraints){.max_communities = can_bind ? (uint32_t)settings->max_communities : 0};
    request->start = nullptr;
    bicomm_status status = BICOMM_OK;
    if (settings->pins)
        status = import_pins(&request->constraints, arena, request->problem, settings, error);
    if (status == BICOMM_OK && settings->start)
        status = import_start(request, arena, settings->start, error);
    return status;
}
