/* The state and the steps that the named algorithms share. They use only the public search API. */
#ifndef BCI_ALGORITHMS_SOLVER_H
#define BCI_ALGORITHMS_SOLVER_H

#include <bicomm/algorithm.h>

/* The search owns the arrays, each of which has node_count elements. */
typedef struct bci_solver {
    bicomm_search *search;
    int32_t node_count;
    /* The larger side's nodes and then the smaller side's. A projection has only the latter. */
    int32_t *order;
    int32_t larger_side_size;
    int32_t *initial_labels, *best_labels;
    double best_score;
    double *merge_gain;    /* scratch for bci_merge_mutual_pairs() */
    int32_t *merge_target; /* likewise */
    double fraction;       /* the progress that polls report */
} bci_solver;

/* Each leaves its result in solver->best_labels. */
void bci_run_brim(bci_solver *solver);
void bci_run_lpawb(bci_solver *solver);
void bci_run_simulated_annealing(bci_solver *solver);

/* Records the search's current partition as the initial and the best. False if out of memory. */
[[nodiscard]] bool bci_init_solver(bci_solver *solver, bicomm_search *search);

bool bci_should_solver_stop(const bci_solver *solver);

/* The same for a loop over nodes or labels, which polls only at every NODES_PER_POLL-th `index`. */
static inline bool bci_should_loop_stop(const bci_solver *solver, int32_t index)
{
    constexpr int32_t NODES_PER_POLL = 1024;
    return index % NODES_PER_POLL == 0 && bci_should_solver_stop(solver);
}

/* Uniform in [0, bound). */
int32_t bci_draw_index(const bci_solver *solver, int32_t bound);

/* Returns the current score, and records the current partition if it is the best so far. */
double bci_record_if_best(bci_solver *solver);

/*
 * The number of repetitions that the effort allows for a step of `pass_count` passes over the
 * edges: 1 at the fast effort, and otherwise up to max_count, fewer on large graphs.
 */
int32_t bci_count_repetitions(const bci_solver *solver, double pass_count, int32_t max_count);

/* Moves each node to its best community, one side after the other, until no node moves. */
void bci_alternate_sides(bci_solver *solver);

/* Merges each pair of communities for which no other merge gains more. False if there is none. */
bool bci_merge_mutual_pairs(bci_solver *solver);

/* Alternates the two steps above until neither changes the partition. */
void bci_move_and_merge(bci_solver *solver);

#endif
