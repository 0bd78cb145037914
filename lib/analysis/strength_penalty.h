/*
 * The soft constraint of the degree-strength null model. Each node has three statistics: the sums
 * of its weights, of their logarithms and of their squares. The last two preserve the shape of its
 * weight distribution; without them, columns of different skewness give false positives.
 *
 * One more statistic is global: the assortativity, the sum over the edges of the product of their
 * nodes' fitted effects on log weight. Without it, the chain of a sparse graph drifts toward edges
 * between nodes of similar strength, which also gives false positives.
 *
 * A graph has a probability proportional to exp(-penalty), where the penalty is half the sum of the
 * squared deviations of these statistics from their observed values, in units of their tolerances.
 */
#ifndef BCI_ANALYSIS_STRENGTH_PENALTY_H
#define BCI_ANALYSIS_STRENGTH_PENALTY_H

#include <math.h>

#include "base/memory.h"
#include "base/progress.h"
#include "base/random.h"
#include "graph/graph.h"

enum { BCI_WEIGHT, BCI_LOG_WEIGHT, BCI_SQUARED_WEIGHT, BCI_STATISTIC_COUNT };

/* One edge's contribution to the statistics of both its nodes. */
typedef struct bci_edge_value {
    double term[BCI_STATISTIC_COUNT];
} bci_edge_value;

typedef struct bci_node_penalty {
    double inverse_tolerance[BCI_STATISTIC_COUNT];
    double deviation[BCI_STATISTIC_COUNT]; /* in units of the tolerance */
} bci_node_penalty;

typedef struct bci_strength_penalty {
    bci_edge_value *values; /* one per arc of the graph */
    bci_node_penalty *nodes;
    double *mean_log_weight; /* one per node; does not depend on the unit of the weights */
    double *effect; /* one per node, in units such that the assortativity's tolerance is 1 */
    double assortativity_deviation;
} bci_strength_penalty;

/* The state of the observed graph, allocated in `arena`. False if out of memory or stopped. */
[[nodiscard]] bool bci_init_strength_penalty(bci_strength_penalty *penalty, bci_arena *arena,
                                             const bicomm_graph *graph, bci_progress *progress);

/* True with probability min(1, exp(-increase)); false if `increase` is NaN. */
static inline bool bci_accept_metropolis(bci_random *random, double increase)
{
    double threshold = bci_random_unit(random);
    if (threshold < 1 - increase) return true;
    /* A lower bound of exp(increase) avoids most calls of exp(). */
    return threshold * (1 + increase * (1 + increase * (0.5 + increase / 6))) < 1 &&
           threshold < exp(-increase);
}

/* Adds `gained` minus `lost` to `transfer`. */
static inline void bci_add_exchange(bci_edge_value *transfer, bci_edge_value gained,
                                    bci_edge_value lost)
{
    for (int i = 0; i < BCI_STATISTIC_COUNT; i++)
        transfer->term[i] += gained.term[i] - lost.term[i];
}

/*
 * The Metropolis step that adds `transfer` to the statistics of `first` and subtracts it from
 * those of `second`. `increase` is the step's other change of the penalty. Returns whether it was
 * accepted.
 */
static inline bool bci_try_transfer(bci_node_penalty *first, bci_node_penalty *second,
                                    bci_edge_value transfer, double increase, bci_random *random)
{
    double first_step[BCI_STATISTIC_COUNT];
    double second_step[BCI_STATISTIC_COUNT];
    for (int i = 0; i < BCI_STATISTIC_COUNT; i++) {
        first_step[i] = transfer.term[i] * first->inverse_tolerance[i];
        second_step[i] = -transfer.term[i] * second->inverse_tolerance[i];
        increase += first_step[i] * (first->deviation[i] + first_step[i] / 2) +
                    second_step[i] * (second->deviation[i] + second_step[i] / 2);
    }
    if (!bci_accept_metropolis(random, increase)) return false;
    for (int i = 0; i < BCI_STATISTIC_COUNT; i++) {
        first->deviation[i] += first_step[i];
        second->deviation[i] += second_step[i];
    }
    return true;
}

#endif
