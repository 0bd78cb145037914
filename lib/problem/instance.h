/* What all the runs of one search share: the problem, its constraints and its finest level. */
#ifndef BCI_PROBLEM_INSTANCE_H
#define BCI_PROBLEM_INSTANCE_H

#include "problem/level.h"

/* Arrays are indexed by the nodes of the problem's view. */
typedef struct bci_constraints {
    const bool *is_pinned;      /* nullptr if no node is pinned */
    const uint32_t *pin_leader; /* the first node with the same pin; the node itself if unpinned */
    uint32_t max_communities;   /* 0 for no limit */
} bci_constraints;

typedef struct bci_instance {
    const bci_problem *problem;
    bci_constraints constraints;
    bci_level finest;
    bool
        has_inexact_sums; /* running sums can lose so many digits that each level recomputes them */
    bicomm_error *error;  /* for the message of BCI_ERR_NULL_FACTOR; may be nullptr */
} bci_instance;

/* Fails as bci_create_finest_level() does. */
[[nodiscard]] bicomm_status bci_init_instance(bci_instance *instance, bci_arena *arena,
                                              const bci_problem *problem,
                                              const bci_constraints *constraints,
                                              bci_gain_kernel kernel, bci_thread_pool *pool,
                                              bicomm_error *error);

/* Writes the finest partition that the pins allow. Each label is its community's first node. */
void bci_set_finest_partition(uint32_t *label, const bci_instance *instance);

#endif
