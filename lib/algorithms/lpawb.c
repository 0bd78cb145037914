/*
 * LPAwb+ (Beckett 2016): label propagation from singletons, one side at a time, alternating with
 * merges of mutually best communities. Restarts differ in the order of the nodes.
 */
#include "algorithms/solver.h"

constexpr double PASSES_PER_RESTART = 200;
constexpr int32_t MAX_RESTARTS = 20;

void bci_run_lpawb(bci_solver *solver)
{
    int32_t restart_count = bci_count_repetitions(solver, PASSES_PER_RESTART, MAX_RESTARTS);
    for (int32_t restart = 0; restart < restart_count && !bci_should_solver_stop(solver);
         restart++) {
        solver->fraction = (double)restart / restart_count;
        bicomm_search_set_labels(solver->search, solver->initial_labels);
        bci_move_and_merge(solver);
        bci_record_if_best(solver);
    }
}
