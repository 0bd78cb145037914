/*
 * Simulated annealing with the Metropolis rule and geometric cooling. A proposal moves a node to
 * the community of a random neighbor, or to a new one. Communities merge only when that gains.
 */
#include <math.h>

#include "algorithms/solver.h"

/* The temperatures are relative to the mean loss of a proposal at a local optimum. */
constexpr double INITIAL_TEMPERATURE = 0.5;
constexpr double FINAL_TEMPERATURE = 0.01;
constexpr double NEW_COMMUNITY_PROBABILITY = 0.05;
/* A stage is PASSES_PER_STAGE passes over the nodes and one round of merges. */
constexpr int32_t PASSES_PER_STAGE = 5;
constexpr int32_t STAGES_PER_REPETITION = 20;
constexpr int32_t MAX_REPETITIONS = 20;

static int32_t propose_target(const bci_solver *solver, int32_t node)
{
    const int32_t *neighbors = nullptr;
    int32_t degree = bicomm_search_get_neighbors(&neighbors, nullptr, solver->search, node);
    if (degree == 0 || bicomm_search_draw_uniform(solver->search) < NEW_COMMUNITY_PROBABILITY)
        return BICOMM_NEW_COMMUNITY;
    return bicomm_search_get_label(solver->search, neighbors[bci_draw_index(solver, degree)]);
}

/* The mean loss of the nodes' best moves, which gives temperatures the unit of the objective. */
static double measure_mean_loss(const bci_solver *solver)
{
    double total_loss = 0;
    int32_t count = 0;
    for (int32_t node = 0; node < solver->node_count; node++) {
        if (bci_should_loop_stop(solver, node)) break;
        int32_t target = 0;
        double loss = -bicomm_search_find_best_move(&target, solver->search, node);
        if (loss <= 0 || isinf(loss)) continue;
        total_loss += loss;
        count++;
    }
    return count > 0 ? total_loss / count : 0;
}

static void run_metropolis_pass(const bci_solver *solver, double temperature)
{
    for (int32_t node = 0; node < solver->node_count; node++) {
        if (bci_should_loop_stop(solver, node)) return;
        int32_t target = propose_target(solver, node);
        double gain = bicomm_search_evaluate_move(solver->search, node, target);
        if (gain >= 0 || gain > temperature * log(1 - bicomm_search_draw_uniform(solver->search)))
            bicomm_search_apply_move(solver->search, node, target);
    }
}

void bci_run_simulated_annealing(bci_solver *solver)
{
    bci_move_and_merge(solver);
    bci_record_if_best(solver);
    double mean_loss = measure_mean_loss(solver);
    int32_t stage_count =
        STAGES_PER_REPETITION *
        bci_count_repetitions(solver, STAGES_PER_REPETITION * PASSES_PER_STAGE, MAX_REPETITIONS);
    for (int32_t stage = 0; stage < stage_count && !bci_should_solver_stop(solver); stage++) {
        solver->fraction = (double)stage / stage_count;
        double temperature = mean_loss * INITIAL_TEMPERATURE *
                             pow(FINAL_TEMPERATURE / INITIAL_TEMPERATURE, solver->fraction);
        for (int32_t pass = 0; pass < PASSES_PER_STAGE; pass++)
            run_metropolis_pass(solver, temperature);
        bci_merge_mutual_pairs(solver);
        bci_record_if_best(solver);
    }
    bci_move_and_merge(solver);
    bci_record_if_best(solver);
}
