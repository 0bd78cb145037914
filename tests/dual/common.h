/* What the suites for dual projection share. */
#ifndef TESTS_DUAL_COMMON_H
#define TESTS_DUAL_COMMON_H

#include "graph/graph.h"
#include "support/support.h"

enum { MAX_NODES = 64 };

/* A small graph's projection, worked out from its dense matrix and the definitions alone. */
typedef struct dense_pairs {
    uint32_t nodes;
    double weight[MAX_NODES][MAX_NODES];
    double strength[MAX_NODES], strength_sum;
    double share[MAX_NODES]; /* of the bipartite weight, or of the edges if weights are ignored */
} dense_pairs;

static inline bicomm_domain get_domain(bicomm_side side)
{
    return side == BICOMM_ROWS ? BICOMM_ROW_PROJECTION : BICOMM_COLUMN_PROJECTION;
}

static inline dense_pairs compute_dense_pairs(const bicomm_graph *graph, bicomm_side side,
                                              bicomm_weighting weighting)
{
    const bci_arcs *arcs = &graph->arcs;
    dense_pairs pairs = {.nodes = (uint32_t)bicomm_graph_side_size(graph, side)};
    assert_true(pairs.nodes <= MAX_NODES);
    bool weighted = weighting == BICOMM_WEIGHT_PRODUCT;
    for (uint32_t index = 0; index < bicomm_graph_side_size(graph, !side); index++) {
        uint32_t middle = bci_first_node(graph, !side) + index;
        double cell[MAX_NODES] = {0};
        for (uint64_t arc = arcs->offset[middle]; arc < arcs->offset[middle + 1]; arc++)
            cell[arcs->target[arc] - bci_first_node(graph, side)] =
                weighted ? bci_arc_weight(arcs, arc) : 1;
        double divisor =
            weighting == BICOMM_WEIGHT_NEWMAN ? (double)bci_degree(arcs, middle) - 1 : 1;
        for (uint32_t i = 0; i < pairs.nodes; i++) {
            pairs.share[i] +=
                cell[i] / (weighted ? graph->total_weight : (double)graph->edge_count);
            for (uint32_t j = 0; j < pairs.nodes; j++) {
                double path = i != j && divisor > 0 ? cell[i] * cell[j] / divisor : 0;
                pairs.weight[i][j] += path;
                pairs.strength[i] += path;
                pairs.strength_sum += path;
            }
        }
    }
    return pairs;
}

/* Steps through the set partitions of `count` items, from all zeros. */
static inline bool next_set_partition(int32_t *label, int count)
{
    for (int position = count - 1; position > 0; label[position--] = 0) {
        int32_t highest = 0;
        for (int i = 0; i < position; i++)
            highest = BCI_MAX(highest, label[i]);
        if (label[position]++ <= highest) return true;
    }
    return false;
}

static inline bicomm_objective *create_newman_objective(bicomm_domain domain)
{
    bicomm_objective *objective = nullptr;
    assert_ok(
        bicomm_objective_newman(&objective, nullptr, domain, BICOMM_WEIGHT_PRODUCT, 1, nullptr));
    return objective;
}

static inline bicomm_optimizer *create_optimizer(int64_t threads)
{
    bicomm_optimizer *optimizer = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_threads(optimizer, threads, nullptr));
    return optimizer;
}

typedef struct countdown {
    int calls_left;
    double fraction;
} countdown;

/* A progress callback that checks the fractions, and cancels when its countdown runs out. */
static inline int32_t count_down(void *user, double fraction)
{
    countdown *self = user;
    assert_true(self->calls_left >= 0 && fraction >= self->fraction && fraction <= 1);
    self->fraction = fraction;
    return self->calls_left-- == 0;
}

#endif
