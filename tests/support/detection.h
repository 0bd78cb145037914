/* Helpers for the suites of the objectives and the search. */
#ifndef TESTS_SUPPORT_DETECTION_H
#define TESTS_SUPPORT_DETECTION_H

#include <math.h>

#include "partition/partition.h"
#include "support/oracle.h"

static const test_model BARBER = {QB, 1};
static const test_model MODELS[] = {{QB, 1},        {QB, 2.5},      {QBG, -1}, {QBG, 0},
                                    {QBG, 0.5},     {QBG, 1.3},     {QBG, 2},  {POTTS, 0.2},
                                    {BUDGET, 1e-4}, {ROW_NEWMAN, 0}};

static inline void assert_close(double actual, double expected)
{
    assert_near(actual, expected, 1e-12 + 1e-10 * fabs(expected));
}

static inline bicomm_optimizer *create_optimizer(bicomm_effort effort, uint64_t seed)
{
    bicomm_optimizer *optimizer = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_effort(optimizer, effort, nullptr));
    assert_ok(bicomm_optimizer_set_seed(optimizer, seed, nullptr));
    return optimizer;
}

static inline double compute_score(test_model model, const bicomm_partition *partition)
{
    double score = NAN;
    bicomm_objective *objective = create_test_objective(model);
    assert_ok(bicomm_score(&score, partition, objective, nullptr));
    bicomm_objective_free(objective);
    return score;
}

/* Also checks that the reported score is the partition's. */
static inline bicomm_partition *detect_partition(test_model model, const bicomm_graph *graph,
                                                 const bicomm_optimizer *optimizer)
{
    double score = NAN;
    bicomm_partition *partition = nullptr;
    bicomm_objective *objective = create_test_objective(model);
    assert_ok(bicomm_detect(&partition, &score, graph, objective, optimizer, nullptr));
    bicomm_objective_free(objective);
    assert_close(score, compute_score(model, partition));
    return partition;
}

/* A depth-first search from each label's first node must reach all its other nodes. */
static inline void assert_connected(const bicomm_partition *partition)
{
    const bicomm_graph *graph = partition->graph;
    bool *reached = test_calloc(graph->node_count, sizeof *reached);
    uint32_t *stack = test_calloc(graph->node_count, sizeof *stack);
    uint32_t searches = 0;
    for (uint32_t first = 0; first < graph->node_count; first++) {
        uint32_t depth = !reached[first];
        searches += depth;
        reached[stack[0] = first] = true;
        while (depth > 0) {
            uint32_t node = stack[--depth];
            for (uint64_t arc = graph->arcs.offset[node]; arc < graph->arcs.offset[node + 1];
                 arc++) {
                uint32_t other = graph->arcs.target[arc];
                if (!reached[other] && partition->label[other] == partition->label[node])
                    reached[stack[depth++] = other] = true;
            }
        }
    }
    assert_int_equal(searches, partition->label_count);
    test_free(reached);
    test_free(stack);
}

/* From 3 to 20 nodes a side, some of them isolated. */
static inline bicomm_graph *draw_small_graph(bci_random *random)
{
    uint32_t rows = 3 + bci_random_below(random, 18);
    uint32_t columns = 3 + bci_random_below(random, 18);
    uint32_t edges = 4 + bci_random_below(random, 2 * (rows + columns));
    return random_graph(random, rows, columns, edges, 3, bci_random_below(random, 2));
}

static inline bicomm_partition *draw_partition(bci_random *random, const bicomm_graph *graph,
                                               uint32_t groups)
{
    int32_t *labels = test_calloc(graph->node_count, sizeof *labels);
    for (uint32_t node = 0; node < graph->node_count; node++)
        labels[node] = (int32_t)bci_random_below(random, groups);
    bicomm_partition *partition = nullptr;
    assert_ok(bicomm_partition_from_labels(&partition, graph, labels, graph->node_count, nullptr));
    test_free(labels);
    return partition;
}

#endif
