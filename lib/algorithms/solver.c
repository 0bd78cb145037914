#include "algorithms/solver.h"

#include <math.h>

#include "base/compiler.h"

/* Edge visits that the repetitions may take at the default effort, and the factor for `best`. */
constexpr double WORK_BUDGET = 2e7;
constexpr int32_t BEST_EFFORT_FACTOR = 10;

bool bci_init_solver(bci_solver *solver, bicomm_search *search)
{
    int32_t node_count = bicomm_search_get_node_count(search);
    size_t length = (size_t)node_count;
    *solver = (bci_solver){.search = search, .node_count = node_count, .best_score = -INFINITY};
    solver->order = bicomm_search_allocate(search, length, sizeof(int32_t));
    solver->initial_labels = bicomm_search_allocate(search, length, sizeof(int32_t));
    solver->best_labels = bicomm_search_allocate(search, length, sizeof(int32_t));
    solver->merge_target = bicomm_search_allocate(search, length, sizeof(int32_t));
    solver->merge_gain = bicomm_search_allocate(search, length, sizeof(double));
    if (bicomm_search_copy_labels(solver->initial_labels, search) != BICOMM_OK) return false;

    int32_t first_node = 0;
    if (bicomm_search_get_domain(search) == BICOMM_BIPARTITE) {
        int32_t row_count =
            (int32_t)bicomm_graph_side_size(bicomm_search_get_graph(search), BICOMM_ROWS);
        solver->larger_side_size = BCI_MAX(row_count, node_count - row_count);
        first_node = row_count == solver->larger_side_size ? 0 : row_count;
    }
    for (int32_t i = 0; i < node_count; i++)
        solver->order[i] = (int32_t)(((int64_t)first_node + i) % node_count);
    bci_record_if_best(solver);
    return true;
}

bool bci_should_solver_stop(const bci_solver *solver)
{
    return bicomm_search_poll_should_stop(solver->search, solver->fraction);
}

int32_t bci_draw_index(const bci_solver *solver, int32_t bound)
{
    return (int32_t)(bicomm_search_draw_uniform(solver->search) * bound);
}

double bci_record_if_best(bci_solver *solver)
{
    double score = bicomm_search_get_score(solver->search);
    if (score > solver->best_score) {
        solver->best_score = score;
        bicomm_search_copy_labels(solver->best_labels, solver->search);
    }
    return score;
}

int32_t bci_count_repetitions(const bci_solver *solver, double pass_count, int32_t max_count)
{
    bicomm_effort effort = bicomm_search_get_effort(solver->search);
    if (effort == BICOMM_EFFORT_FAST) return 1;
    double edge_count = (double)bicomm_graph_edge_count(bicomm_search_get_graph(solver->search));
    int32_t count = (int32_t)fmin(ceil(WORK_BUDGET / (pass_count * (edge_count + 1))), max_count);
    return effort == BICOMM_EFFORT_BEST ? count * BEST_EFFORT_FACTOR : count;
}

static void shuffle_nodes(const bci_solver *solver, int32_t *nodes, int32_t count)
{
    for (; count > 1; count--) {
        int32_t index = bci_draw_index(solver, count), last = nodes[count - 1];
        nodes[count - 1] = nodes[index];
        nodes[index] = last;
    }
}

void bci_alternate_sides(bci_solver *solver)
{
    int32_t boundary = solver->larger_side_size;
    shuffle_nodes(solver, solver->order, boundary);
    shuffle_nodes(solver, solver->order + boundary, solver->node_count - boundary);
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (int32_t i = 0; i < solver->node_count; i++) {
            if (bci_should_loop_stop(solver, i)) return;
            int32_t target = 0;
            if (bicomm_search_find_best_move(&target, solver->search, solver->order[i]) <= 0)
                continue;
            bicomm_search_apply_move(solver->search, solver->order[i], target);
            has_moved = true;
        }
    }
}

bool bci_merge_mutual_pairs(bci_solver *solver)
{
    double *gain = solver->merge_gain;
    int32_t *target = solver->merge_target;
    for (int32_t label = 0; label < solver->node_count; label++) {
        if (bci_should_loop_stop(solver, label)) return false;
        gain[label] = bicomm_search_find_best_merge(&target[label], solver->search, label);
    }
    bool has_merged = false;
    for (int32_t label = 0; label < solver->node_count; label++) {
        if (gain[label] <= 0 || isinf(gain[label]) || gain[label] < gain[target[label]]) continue;
        has_merged |= bicomm_search_apply_merge(solver->search, label, target[label]) != label;
        gain[label] = gain[target[label]] = INFINITY; /* their gains are stale */
    }
    return has_merged;
}

void bci_move_and_merge(bci_solver *solver)
{
    do
        bci_alternate_sides(solver);
    while (bci_merge_mutual_pairs(solver));
}
