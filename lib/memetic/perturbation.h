/*
 * Iterated local search. A perturbation forces a group of nodes to move, locks them while their
 * neighborhood is optimized, and then unlocks and optimizes them too. It is rolled back if the
 * score ends much lower. There are three kinds:
 *
 * - seed: both ends of an edge form a new community, which no single move would gain by starting;
 * - dissolve: a connected group, often a whole community, becomes singletons;
 * - shift: a connected group joins another community, or forms a new one.
 */
#ifndef BCI_MEMETIC_PERTURBATION_H
#define BCI_MEMETIC_PERTURBATION_H

#include "moves/move_log.h"

typedef struct bci_perturbation_config {
    uint64_t work; /* 0 turns the phase off */
    /* The mean accepted loss, as a fraction of the forced moves' loss. It falls linearly to 0. */
    double acceptance_temperature;
    double seed_probability, dissolve_probability; /* the remainder is shifts */
    double neighbor_probability;   /* of starting at a random node's neighbor, which favors hubs */
    double third_node_probability; /* of a seed having three nodes */
    double distant_probability;    /* of a shift to an extra candidate; 0 for none */
    unsigned max_target_attempts;  /* of a shift, before it forms a new community */
    bci_move_log_config log;
} bci_perturbation_config;

/* Improves `label` on `level`, whose view must not be implicit. The score may fall slightly. */
void bci_run_perturbations(uint32_t *label, bci_workspace *workspace, const bci_level *level,
                           const bci_perturbation_config *config);

#endif
