/*
 * The memetic algorithm. In each generation every individual is recombined with others, perturbed
 * and improved by a V-cycle, and keeps the components that gained. Recombination contracts the
 * overlay of the parents and searches the much smaller graph, as RenEEL does (Guo et al. 2019).
 */
#ifndef BCI_MEMETIC_POPULATION_H
#define BCI_MEMETIC_POPULATION_H

#include "memetic/annealing.h"
#include "memetic/perturbation.h"
#include "multilevel/vcycle.h"

/* The phase ends once `quorum` individuals score within `tolerance` of the best, relatively. */
typedef struct bci_convergence_config {
    uint32_t quorum; /* 0 turns the test off */
    double tolerance;
    uint64_t min_work; /* before the first test */
} bci_convergence_config;

typedef struct bci_memetic_config {
    uint32_t population_size; /* 0 turns the phase off; otherwise at least 2 */
    uint64_t work;            /* of the whole phase */
    uint64_t restart_reserve; /* a duplicate restarts only while more work than this remains */
    bci_perturbation_config perturbation; /* for each individual in each generation */
    uint32_t max_overlay_passes;          /* limits perturbation.work on the contracted overlay */
    bci_annealing_config annealing;       /* for each new individual */
    bci_convergence_config convergence;
} bci_memetic_config;

/*
 * Improves `best` in place. It is also the first individual, and workspace->run_gain is its gain.
 * The other individuals start from `initialize`. All V-cycles use `vcycle`.
 */
void bci_evolve_population(uint32_t *best, bci_workspace *workspace, bci_initialize_fn *initialize,
                           const bci_vcycle_config *vcycle, const bci_memetic_config *config);

#endif
