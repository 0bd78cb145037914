/* An objective bound to a graph, on the view where it is defined. */
#ifndef BCI_PROBLEM_PROBLEM_H
#define BCI_PROBLEM_PROBLEM_H

#include <string.h>

#include "objective/objective.h"
#include "view/view.h"

typedef struct bci_problem {
    const bicomm_graph *graph;
    bci_bound_objective bound;
    bci_view view;
    uint32_t first_node;    /* the graph's index of the view's node 0 */
    const double *strength; /* of each of the view's nodes */
    const double *values;   /* the objective's node values, indexed by the graph's nodes */
} bci_problem;

/* From this many edges on, dual projection's default search consists mostly of V-cycles. */
constexpr uint64_t BCI_MIN_LARGE_EDGES = 40000;

/* Both give the same scores. Tests force the implicit one on small graphs. */
typedef enum { BCI_AUTOMATIC_STORAGE, BCI_IMPLICIT_STORAGE } bci_projection_storage;

bicomm_status bci_create_problem_with_storage(bci_projection_storage storage, bci_problem *problem,
                                              bci_arena *arena, const bicomm_graph *graph,
                                              const bicomm_objective *objective,
                                              bci_progress *progress, bicomm_error *error);

/*
 * Allocates in `arena`. A null `objective` is Barber's Q_b. `progress`, which may be nullptr, can
 * cancel the construction of an implicit projection.
 */
static inline bicomm_status bci_create_problem(bci_problem *problem, bci_arena *arena,
                                               const bicomm_graph *graph,
                                               const bicomm_objective *objective,
                                               bci_progress *progress, bicomm_error *error)
{
    return bci_create_problem_with_storage(BCI_AUTOMATIC_STORAGE, problem, arena, graph, objective,
                                           progress, error);
}

/* Adds the totals of one of the view's nodes to `sums`. A node without edges has none. */
static inline void bci_add_node_totals(double *sums, const bci_problem *problem, uint32_t node)
{
    uint32_t graph_node = problem->first_node + node;
    size_t side = graph_node >= problem->graph->rows;
    size_t value_count = problem->bound.width - BCI_VALUES;
    sums[BCI_ROW_STRENGTH + side] += problem->strength[node];
    if (bci_degree(&problem->graph->arcs, graph_node) == 0) return;
    sums[BCI_ROWS + side] += 1;
    if (value_count > 0)
        bci_add_sums(sums + BCI_VALUES, problem->values + graph_node * value_count, value_count);
}

/* Sets `sums` to the totals of one of the view's nodes. */
static inline void bci_get_node_totals(double *sums, const bci_problem *problem, uint32_t node)
{
    memset(sums, 0, BCI_VALUES * sizeof *sums);
    for (size_t i = BCI_VALUES; i < problem->bound.width; i++)
        sums[i] = 0;
    bci_add_node_totals(sums, problem, node);
}

/* The totals and the term of each label, computed from the labels alone. */
typedef struct bci_community_totals {
    uint32_t count;
    double *sums; /* `count` vectors of the objective's width */
    double *term;
    double score;
} bci_community_totals;

/*
 * `label` has a value below `count` for each of the view's nodes. Allocates in `arena`. Fails with
 * BICOMM_ERR_MEMORY or BICOMM_ERR_OBJECTIVE; bci_set_status_message() writes their messages.
 */
bicomm_status bci_compute_community_totals(bci_community_totals *totals, bci_arena *arena,
                                           const bci_problem *problem, const uint32_t *label,
                                           uint32_t count, bci_thread_pool *pool);

/* A private status: BICOMM_ERR_OBJECTIVE, with a message that has already been written. */
constexpr bicomm_status BCI_ERR_NULL_FACTOR = INT32_MIN;

/* Writes the message for a failure of a search, and returns its public status. */
bicomm_status bci_set_status_message(bicomm_status status, bicomm_error *error);

#endif
