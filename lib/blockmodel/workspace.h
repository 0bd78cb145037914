/* The mutable resources of one search, and the partition that it is changing. */
#ifndef BCI_BLOCKMODEL_WORKSPACE_H
#define BCI_BLOCKMODEL_WORKSPACE_H

#include "blockmodel/constraints.h"
#include "blockmodel/state.h"
#include "moves/driver.h"

/* It points into itself, so it must not be copied. */
typedef struct bci_block_workspace {
    const bci_block_data *data;
    const bci_block_constraints *constraints; /* of the model that is being searched */
    bci_thread_pool *pool;
    bci_progress *progress;
    double fraction; /* of `progress` that is complete */
    bci_random random;
    bicomm_status status; /* the first failure, after which every step returns at once */
    uint64_t work;

    bci_arena arena;
    bci_driver_buffers driver_buffers;
    bci_rating_map **ratings; /* one per worker, for contraction */

    bci_block_level finest;
    bci_arena state_arena;
    bci_block_state state; /* of finest.label, once loaded */
    double length;         /* the description length of finest.label */
} bci_block_workspace;

/* Whatever workspace->status is afterwards, end with bci_release_block_workspace(). */
void bci_init_block_workspace(bci_block_workspace *workspace, const bci_block_data *data,
                              bci_thread_pool *pool, bci_progress *progress);
void bci_release_block_workspace(bci_block_workspace *workspace);

/* Reports progress, and returns whether the search has failed or been stopped. */
bool bci_should_stop_block_search(bci_block_workspace *workspace);

/* Compacts finest.label and loads the state from it. Returns false after any failure. */
bool bci_reload_block_state(bci_block_workspace *workspace);

/* The same for new labels, whose `length` it also computes. */
bool bci_load_block_labels(bci_block_workspace *workspace);

#endif
