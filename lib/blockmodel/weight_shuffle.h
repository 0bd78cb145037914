/* A null model for the weights, which keeps the edges. */
#ifndef BCI_BLOCKMODEL_WEIGHT_SHUFFLE_H
#define BCI_BLOCKMODEL_WEIGHT_SHUFFLE_H

#include "base/memory.h"
#include "base/progress.h"
#include "base/random.h"
#include "graph/graph.h"

typedef struct bci_weight_shuffle {
    const bicomm_graph *graph;
    bicomm_side side; /* each of its nodes permutes its own weights */
    double *residual; /* of each arc of `side`: ln weight minus the effect of its target */
    double *effect;   /* of each node of the other side, on the scale of ln weight */
} bci_weight_shuffle;

/*
 * `graph` must have weights, and `shuffle` lives in `arena`. Returns false if out of memory. The
 * effects are incomplete if `progress` is cancelled.
 */
[[nodiscard]] bool bci_init_weight_shuffle(bci_weight_shuffle *shuffle, bci_arena *arena,
                                           const bicomm_graph *graph, bicomm_side side,
                                           bci_progress *progress);

/* One null graph. It lives in `arena` and borrows the edges; nullptr if out of memory. */
[[nodiscard]] const bicomm_graph *
bci_create_shuffled_graph(bci_arena *arena, const bci_weight_shuffle *shuffle, bci_random *random);

#endif
