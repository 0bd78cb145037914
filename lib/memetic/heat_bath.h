/*
 * Parallel simulated annealing for large graphs. Each pass of the local-moving driver samples every
 * node's community from the Boltzmann distribution over its candidates (heat-bath sampling).
 */
#ifndef BCI_MEMETIC_HEAT_BATH_H
#define BCI_MEMETIC_HEAT_BATH_H

#include "moves/local_moving.h"

typedef struct bci_heat_bath_config {
    unsigned pass_count; /* 0 turns the phase off */
    /* Cooling is linear. A node's temperature is proportional to the square root of its degree, and
     * these are the sum over the nodes, as a fraction of the partition's gain over singletons. */
    double initial_temperature, final_temperature;
    /* After every cluster_period passes, the clusters of a Leiden refinement get
     * cluster_pass_count passes, at a multiple of the temperature. A period of 0 turns that off. */
    unsigned cluster_period, cluster_pass_count;
    double cluster_temperature_ratio;
    bci_local_moving_config quench; /* at temperature 0; its min_weight_ratio applies throughout */
} bci_heat_bath_config;

/* The work of bci_run_heat_bath(), in passes over the finest level. */
static inline unsigned bci_estimate_heat_bath_passes(const bci_heat_bath_config *config)
{
    constexpr unsigned PASSES_PER_CONTRACTION = 3;
    const unsigned round_count =
        config->cluster_period ? config->pass_count / config->cluster_period : 0;
    return config->pass_count +
           round_count * (PASSES_PER_CONTRACTION + config->cluster_pass_count / 2);
}

/* Improves `label` on the finest level, and never lowers its score. General kernel only. */
void bci_run_heat_bath(uint32_t *label, bci_workspace *workspace,
                       const bci_heat_bath_config *config);

#endif
