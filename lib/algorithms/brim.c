/*
 * Adaptive BRIM (Barber 2007). The smaller side is assigned to module_count modules at random, and
 * each side then induces the other's best assignment in turn. module_count is doubled while the
 * score rises, and then refined by bisection.
 */
#include <math.h>

#include "algorithms/solver.h"
#include "base/compiler.h"

constexpr double PASSES_PER_RESTART = 200; /* over all module counts */
constexpr int32_t MAX_RESTARTS = 20;

/* Uses moves, which the search checks against the pins and max_communities. */
static void assign_random_modules(const bci_solver *solver, int32_t *module_label,
                                  int32_t module_count)
{
    bicomm_search_set_labels(solver->search, solver->initial_labels);
    for (int32_t module = 0; module < module_count; module++)
        module_label[module] = BICOMM_NEW_COMMUNITY;
    for (int32_t i = solver->larger_side_size; i < solver->node_count; i++) {
        int32_t *label = &module_label[bci_draw_index(solver, module_count)];
        int32_t new_label = bicomm_search_apply_move(solver->search, solver->order[i], *label);
        if (*label == BICOMM_NEW_COMMUNITY) *label = new_label;
    }
}

/* Returns the best score over the restarts. */
static double evaluate_module_count(bci_solver *solver, int32_t *module_label, int32_t module_count)
{
    double best_score = -INFINITY;
    int32_t restart_count = bci_count_repetitions(solver, PASSES_PER_RESTART, MAX_RESTARTS);
    for (int32_t restart = 0; restart < restart_count && !bci_should_solver_stop(solver);
         restart++) {
        assign_random_modules(solver, module_label, module_count);
        bci_alternate_sides(solver);
        best_score = fmax(best_score, bci_record_if_best(solver));
    }
    solver->fraction += (1 - solver->fraction) / 8; /* the number of evaluations is unknown */
    return best_score;
}

void bci_run_brim(bci_solver *solver)
{
    int32_t max_count = solver->node_count - solver->larger_side_size;
    int32_t *module_label =
        bicomm_search_allocate(solver->search, (size_t)max_count, sizeof(int32_t));
    if (!module_label) return;
    bci_alternate_sides(solver); /* from the initial partition */
    bci_record_if_best(solver);

    /* best_count lies between low and high, which scored no higher or are out of range. */
    int32_t low = 1, best_count = 1, high = max_count + 1;
    double best_score = -INFINITY;
    while (high - best_count > 1 || best_count - low > 1) {
        int32_t count = best_count + BCI_MIN(best_count, (high - best_count) / 2);
        if (best_count - low > high - best_count) count = low + (best_count - low) / 2;
        double score = evaluate_module_count(solver, module_label, count);
        if (score > best_score) {
            *(count > best_count ? &low : &high) = best_count;
            best_count = count;
            best_score = score;
        } else {
            *(count > best_count ? &high : &low) = count;
        }
    }
}
