/*
 * V-cycles: local moving and contraction on each level, then local moving again while uncoarsening.
 * Three mechanisms keep early merges from being final:
 *
 * - Leiden refinement contracts clusters within the communities, so that a cluster can change its
 *   community on the next level.
 * - A resolution scale above 1 on the first levels keeps communities from growing on noise.
 * - An early stop. Under weak structure early clusters are impure, and further merging fits noise.
 *   So the first coarsening ends early, the finest level is improved, and coarsening restarts.
 */
#ifndef BCI_MULTILEVEL_VCYCLE_H
#define BCI_MULTILEVEL_VCYCLE_H

#include "moves/local_moving.h"

/* Without Leiden refinement, the first three fields end the coarsening at a coarse level. */
typedef struct bci_coarsening_limits {
    double min_level_gain;           /* as a fraction of the run's gain */
    double max_remaining_fraction;   /* of the nodes, on a level that costs large_level_cost */
    uint64_t large_level_cost;       /* see bci_estimate_pass_cost() */
    double min_refinement_reduction; /* see bci_run_leiden_refinement() */
} bci_coarsening_limits;

typedef struct bci_early_stop_config {
    uint32_t cluster_size;   /* the mean size at which coarsening stops if structure is weak */
    double weak_gain;        /* structure is weak below this gain, as a fraction of total weight */
    double resolution_scale; /* of the first level after the restart */
    double min_merge_gain; /* for moving on the finest level again; a fraction of the run's gain */
} bci_early_stop_config;

typedef struct bci_vcycle_config {
    bci_local_moving_config coarsening_finest, coarsening;
    bci_local_moving_config uncoarsening, uncoarsening_finest;
    bool use_leiden_refinement;
    bci_coarsening_limits limits;

    /* Only for bci_run_multilevel(). */
    double initial_resolution_scale;          /* of the initializer and of the finest level */
    bci_local_moving_config after_early_stop; /* without passes, there is no early stop */
    bci_early_stop_config early_stop;
} bci_vcycle_config;

typedef struct bci_initial_partition {
    double gain;                /* over singletons, in the kernel's unit; NaN if unknown */
    bool has_moved_larger_side; /* as its first side pass would have */
} bci_initial_partition;

/* Writes labels of the finest level that satisfy the pins, even if the search fails or stops. */
typedef bci_initial_partition bci_initialize_fn(uint32_t *label, bci_workspace *workspace,
                                                double resolution_scale);

/*
 * Improves `label` on `level` in place, and leaves it in workspace->state. If the search fails or
 * stops, the labels are still valid, but the state is not.
 */
void bci_run_vcycle(uint32_t *label, bci_workspace *workspace, const bci_level *level,
                    const bci_vcycle_config *config);

/* Writes a partition of the finest level that satisfies the constraints, and sets run_gain. */
void bci_run_multilevel(uint32_t *label, bci_workspace *workspace, bci_initialize_fn *initialize,
                        const bci_vcycle_config *config);

/*
 * Improves a `label` that already has few communities, as a first cycle does after its early stop,
 * and sets run_gain. Nodes of `first_side` move first. Needs bci_supports_lookahead().
 */
void bci_improve_coarse_partition(uint32_t *label, bci_workspace *workspace, bicomm_side first_side,
                                  const bci_vcycle_config *config);

/* Reduces `label` to max_communities, and runs a V-cycle with Leiden refinement from there. */
void bci_repair_and_improve(uint32_t *label, bci_workspace *workspace,
                            const bci_vcycle_config *config);

/* Whether the run has gained so little that it may have fitted noise. Product kernel only. */
bool bci_has_weak_structure(const bci_workspace *workspace, const bci_early_stop_config *config);

/*
 * Coarsens workspace->state, starting at a `resolution_scale` below 1, and then moves the nodes of
 * the finest level. The score may fall. But the parts of a true community each fit some of its
 * noise, and so would not merge at scale 1. Product kernel only.
 */
void bci_merge_at_lower_resolution(bci_workspace *workspace, const bci_vcycle_config *config,
                                   double resolution_scale);

#endif
