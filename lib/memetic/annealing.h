/* Simulated annealing with single-node moves, which rearranges many small communities at once. */
#ifndef BCI_MEMETIC_ANNEALING_H
#define BCI_MEMETIC_ANNEALING_H

#include "moves/workspace.h"

typedef struct bci_annealing_config {
    uint64_t work;              /* 0 turns the phase off */
    double initial_temperature; /* of a node of mean degree, as a multiple of gain_per_node */
    double cooling_ratio;       /* of the final temperature to the initial one */
    uint32_t stage_count;       /* of constant temperature, at least */
    uint8_t singleton_odds;     /* out of 256 proposals, how many are to a new singleton */
} bci_annealing_config;

/*
 * Anneals `label` on the finest level, whose view must not be implicit. The score may fall.
 * `gain_per_node` is that of a good partition over singletons.
 */
void bci_run_annealing(uint32_t *label, bci_workspace *workspace, double gain_per_node,
                       const bci_annealing_config *config);

#endif
