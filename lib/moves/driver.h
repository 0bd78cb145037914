/*
 * The deterministic parallel driver of local moving. It owns the schedule, the active set and the
 * stopping rule; a kernel owns the partition and computes the gains.
 *
 * A side pass visits blocks of consecutive nodes in random order. On a level that satisfies
 * bci_is_parallel(), it groups the blocks into sub-rounds: workers propose moves against a frozen
 * state, and then the calling thread commits them in schedule order. On a bipartite view a
 * sub-round stays within one side, so none of a node's neighbors moves in it. The schedule depends
 * only on the view, so the result does not depend on the thread count.
 */
#ifndef BCI_MOVES_DRIVER_H
#define BCI_MOVES_DRIVER_H

#include "base/random.h"
#include "moves/schedule.h"

typedef struct bci_move {
    uint32_t node;
    uint32_t to;                 /* BCI_NONE for a new singleton */
    bci_arc_sum current, target; /* the node's arcs into its community, and into `to` */
    double gain;                 /* when the move was proposed, in the unit of the kernel */
} bci_move;

/* The moves that one worker proposed for one block. The driver reads only `work`. */
typedef struct bci_proposal {
    alignas(BCI_CACHE_LINE) uint64_t work;
    uint32_t count;
    bci_move moves[BCI_MAX_BLOCK_LENGTH];
} bci_proposal;

typedef struct bci_driver bci_driver;

/*
 * Each function is called at most once per block, never per node. `nodes` are active, and at most
 * BCI_MAX_BLOCK_LENGTH. The kernel's own data is driver->kernel_state.
 */
typedef struct bci_move_kernel {
    /* Runs on any worker, and changes no shared data. Sets every field of `proposal`, and may
     * overwrite `nodes`, which are ascending. `worker` is below driver->pool->size. */
    void (*propose)(const bci_driver *driver, bci_proposal *proposal, uint32_t *nodes,
                    uint32_t count, unsigned worker);
    /* Applies the proposed moves that still gain, calling bci_record_move() for each. */
    void (*commit)(bci_driver *driver, const bci_proposal *proposal);
    /* Replaces those two on a small level: finds and applies each node's best move in turn,
     * calling bci_record_move(), and adds its cost to *driver->work. */
    void (*visit)(bci_driver *driver, const uint32_t *nodes, uint32_t count);
    /* Polls for cancellation, before each side pass and sub-round. */
    bool (*poll_should_stop)(bci_driver *driver);
    /* May be nullptr. Returns after how many of its blocks a side pass tests the stopping rule. */
    uint32_t (*count_sample_blocks)(const bci_driver *driver, uint32_t block_count);
} bci_move_kernel;

/* Memory that successive drivers reuse. */
typedef struct bci_driver_buffers {
    bci_schedule schedule;
    bool *is_active;
    uint32_t *moved_nodes; /* of the current side pass, up to max_moved_count */
    bci_proposal *proposals;
} bci_driver_buffers;

struct bci_driver {
    /* The caller sets these, and zeroes the rest. */
    const bci_move_kernel *kernel;
    void *kernel_state;
    const bci_view *view;
    const uint32_t *label; /* if set, a move activates only the neighbors with another label */
    bci_thread_pool *pool; /* for `propose`; nullptr keeps it on the calling thread */
    bci_random *random;
    uint64_t *work; /* a counter in the unit of bci_estimate_pass_cost() */
    bci_driver_buffers buffers;
    /* The stopping rule: work must gain over min_relative_gain * (prior_gain + gain) for each
     * reference_work of it. With min_relative_gain 0, passes continue while any node moves. */
    double min_relative_gain, prior_gain;
    uint64_t reference_work; /* positive */

    double gain;       /* the sum over the applied moves */
    uint32_t subround; /* the number of sub-rounds that have been proposed */
    uint32_t moved_count, max_moved_count;
    /* While is_tentative, moves may lose, and the stopping rule measures predicted_gain. */
    bool is_tentative;
    double predicted_gain;
};

/* Allocates for `view` and any contraction of it. Test arena->failed afterwards. */
bci_driver_buffers bci_create_driver_buffers(bci_arena *arena, const bci_view *view);

/* Builds the schedule of driver->view, and activates every node. */
void bci_start_driver(bci_driver *driver);

/*
 * Runs side passes, the larger side first, until a whole pass fails the stopping rule, the kernel
 * stops them, or `max_passes` passes are done. The first pass visits every node, and later ones the
 * neighbors of the nodes that moved.
 */
void bci_run_passes(bci_driver *driver, unsigned max_passes);

/* Counts an applied move. */
static inline void bci_record_move(bci_driver *driver, uint32_t node, double gain)
{
    if (driver->moved_count < driver->max_moved_count)
        driver->buffers.moved_nodes[driver->moved_count] = node;
    driver->moved_count++;
    driver->gain += gain;
}

/* The parts of bci_run_passes(), for a caller that arranges side passes itself. */

/*
 * Runs side passes number `first` and up, as bci_run_passes() does from 0. Those from number
 * `first_activating` on start with bci_activate_neighbors().
 */
void bci_continue_passes(bci_driver *driver, unsigned first, unsigned first_activating,
                         unsigned max_passes, bool may_sample);

/* Visits the active nodes of `pass`. Returns whether any moved and the stopping rule was met. */
bool bci_run_side_pass(bci_driver *driver, bci_side_pass pass, bool may_sample);

/* Activates the neighbors of the nodes that moved in the last side pass. All are in `next_nodes`.
 */
void bci_activate_neighbors(bci_driver *driver, bci_interval next_nodes);

/* Whether `gain` for `work` satisfies the stopping rule. */
bool bci_is_gain_sufficient(const bci_driver *driver, double gain, uint64_t work);

#endif
