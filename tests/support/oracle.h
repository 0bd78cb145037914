/* Scores computed from the definitions, with no code of the library. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "support/support.h"

typedef enum { QB, QBG, POTTS, BUDGET, ROW_NEWMAN } formula;

/*
 * POTTS is m - parameter * rows * columns. BUDGET is Q_b minus parameter * (sum of a node value)^2,
 * so its singletons do not score 0. ROW_NEWMAN is Newman's modularity of the row projection.
 */
typedef struct test_model {
    formula formula;
    double parameter;
} test_model;

/* Built-in for QB and QBG. The others are plug-ins with only the required entries. */
bicomm_objective *create_test_objective(test_model model);

/* `label` has a value below the node count for each node. Takes cubic time. */
double compute_oracle_score(test_model model, const bicomm_graph *graph, const uint32_t *label);

/* The maximum Q_bg of a graph with at most 12 nodes, over partitions of up to max_communities. */
double find_oracle_optimum(const bicomm_graph *graph, double chi, int max_communities);

#endif
