/* The mutable resources of one search: threads, random stream, work counter, status and scratch. */
#ifndef BCI_MOVES_WORKSPACE_H
#define BCI_MOVES_WORKSPACE_H

#include "base/error.h"
#include "moves/move.h"
#include "problem/instance.h"

/* The general kernel's cost per arc, as a multiple of the product kernel's. */
constexpr uint32_t BCI_GENERAL_KERNEL_COST = 3;
constexpr uint64_t BCI_WORK_PER_POLL = 1 << 17;

/* The last sub-rounds, modulo 256, in which a node joined a label and left it. */
typedef struct bci_label_changes {
    uint8_t joined, left;
} bci_label_changes;

typedef struct bci_workspace {
    const bci_instance *instance;
    bci_thread_pool *pool;
    bci_progress *progress;
    bci_random random;
    bicomm_status status; /* the first failure, after which every phase returns at once */
    uint64_t work;        /* the measure of effort and of progress */
    uint64_t expected_work;
    double run_gain; /* of the current run over singletons; the scale of min_relative_gain */

    bci_arena arena;
    bci_state state;
    bci_worker_scratch **workers;
    bci_rating_map **rating_maps; /* of the workers */
    bci_driver_buffers driver_buffers;
    bci_label_changes *label_changes;
    uint32_t *node_scratch; /* one value per node, for any phase */
} bci_workspace;

/* The work of one pass of local moving over `view`. */
static inline uint64_t bci_estimate_moving_cost(const bci_view *view, bool has_null_factors)
{
    return bci_estimate_pass_cost(view) * (has_null_factors ? 1 : BCI_GENERAL_KERNEL_COST);
}

/* The work of finding the best move of `node`. */
static inline uint64_t bci_estimate_visit_cost(const bci_level *level, const bci_move_rules *rules,
                                               uint32_t node)
{
    const uint64_t cost = BCI_NODE_COST + bci_estimate_view_cost(&level->view, node);
    if (bci_has_null_factors(level)) return cost;
    return BCI_GENERAL_KERNEL_COST *
           (cost + (rules->extra_candidates ? rules->extra_candidates->count : 0));
}

/* Returns BCI_DEFAULT_RULES with the instance's max_communities. */
static inline bci_move_rules bci_get_instance_rules(const bci_instance *instance)
{
    bci_move_rules rules = BCI_DEFAULT_RULES;
    rules.max_communities = instance->constraints.max_communities;
    return rules;
}

/* Returns false if out of memory. In either case, bci_release_workspace() must follow. */
bool bci_init_workspace(bci_workspace *workspace, const bci_instance *instance,
                        bci_thread_pool *pool, bci_progress *progress);
void bci_release_workspace(bci_workspace *workspace);

/* Returns the first failure, including any invalid term that a worker has computed. */
bicomm_status bci_get_workspace_status(bci_workspace *workspace);

/* Reports progress, and returns whether the search has failed or been stopped. */
bool bci_poll_workspace(bci_workspace *workspace);

/* These apply a function of state.h to workspace->state, and record its work and its failure. */

/* Returns false if the search has failed. */
bool bci_load_partition(bci_workspace *workspace, const bci_level *level, uint32_t *label);

/* A faster load for another level of the current partition. */
bool bci_switch_level(bci_workspace *workspace, const bci_level *level, uint32_t *label);

/* Returns the number of labels. */
uint32_t bci_compact_partition(bci_workspace *workspace);

/*
 * Contracts each community of the compact state to a node. Returns false if the search has failed
 * or `progress` has stopped.
 */
[[nodiscard]] bool bci_contract_partition(bci_level *coarse, bci_arena *arena,
                                          bci_workspace *workspace, bci_progress *progress);

#endif
