/* Graphs just large enough for the large-graph presets, and reference scores in linear time. */
#ifndef TESTS_SUPPORT_LARGE_GRAPHS_H
#define TESTS_SUPPORT_LARGE_GRAPHS_H

#include <string.h>

#include "moves/schedule.h"
#include "objective/objective.h"
#include "support/detection.h"

typedef enum { PLANTED, TALL, WIDE, HUBS, STARS, PATH, SCATTERED, SHAPE_COUNT } shape;
typedef enum {
    UNWEIGHTED,
    NARROW_RANGE_WEIGHTS,
    WIDE_RANGE_WEIGHTS,
    DISTRIBUTION_COUNT
} weight_distribution;

static const struct {
    uint32_t rows, columns, edges;
} SIZES[SHAPE_COUNT] = {[PLANTED] = {4500, 4200, 34000},  [TALL] = {10500, 60, 33000},
                        [WIDE] = {50, 10500, 33000},      [HUBS] = {5000, 5000, 32000},
                        [STARS] = {13500, 4, 13500},      [PATH] = {8500, 8500, 16999},
                        [SCATTERED] = {12000, 9000, 5000}};

static inline void draw_edge(uint32_t *row, uint32_t *column, shape kind, uint32_t index,
                             bci_random *random)
{
    enum { GROUPS = 10 };
    *row = bci_random_below(random, SIZES[kind].rows);
    *column = bci_random_below(random, SIZES[kind].columns);
    if (kind == PATH) {
        *row = (index + 1) / 2;
        *column = index / 2;
    } else if (kind == STARS) {
        *row = index;
    } else if (kind == HUBS && index % 4 == 0) {
        *(index % 8 ? row : column) = 7;
    } else if (index % 5 > 0) {
        *column = *column / GROUPS * GROUPS + *row % GROUPS;
    }
}

/* WIDE_RANGE_WEIGHTS are from 1e-9 to 1e9. */
static inline bicomm_graph *draw_large_graph(bci_random *random, shape kind,
                                             weight_distribution weights)
{
    const uint32_t edges = SIZES[kind].edges;
    uint32_t *row = test_calloc(edges, sizeof *row);
    uint32_t *column = test_calloc(edges, sizeof *column);
    double *weight = test_calloc(edges, sizeof *weight);
    for (uint32_t i = 0; i < edges; i++) {
        draw_edge(&row[i], &column[i], kind, i, random);
        weight[i] = pow(weights == WIDE_RANGE_WEIGHTS ? 1e9 : 5, 2 * bci_random_unit(random) - 1);
    }
    bicomm_array_options options = {.size = sizeof options, .binary = weights == UNWEIGHTED};
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, SIZES[kind].rows, SIZES[kind].columns, edges,
                                    row, column, weight, &options, nullptr));
    test_free(row);
    test_free(column);
    test_free(weight);
    return graph;
}

/* A model, and the traits that its plug-in declares. on_columns transposes ROW_NEWMAN. */
typedef struct test_case {
    test_model model;
    uint32_t traits;
    bool on_columns;
} test_case;

enum {
    THREAD_SAFE = BICOMM_TRAIT_THREAD_SAFE,
    PRODUCT_FORM = THREAD_SAFE | BICOMM_TRAIT_PRODUCT_NULL | BICOMM_TRAIT_SPLITTING_NEVER_HURTS
};

static const test_case TEST_CASES[] = {
    {.model = {QB, 1}},
    {.model = {QB, 4}},
    {.model = {QBG, -0.5}},
    {.model = {QBG, 0.3}},
    {.model = {QBG, 1}},
    {.model = {POTTS, 0.002}, .traits = PRODUCT_FORM},
    {.model = {POTTS, 0.002}},
    {.model = {BUDGET, 1e-10}, .traits = THREAD_SAFE},
    {.model = {ROW_NEWMAN, 0}, .traits = PRODUCT_FORM},
    {.model = {ROW_NEWMAN, 0}, .traits = PRODUCT_FORM, .on_columns = true},
    {.model = {ROW_NEWMAN, 0}, .traits = THREAD_SAFE}};

static inline uint32_t get_case_traits(void *state, double)
{
    return ((const test_case *)state)->traits;
}

/* The factors of POTTS count nodes, so they cannot be derived from the strengths. */
static inline void compute_case_factors(void *state, const bicomm_constants *graph,
                                        const bicomm_totals *node, double factors[2])
{
    const bool counts_nodes = ((const test_case *)state)->model.formula == POTTS;
    const double half = (node->row_strength + node->column_strength) / 2;
    factors[0] = counts_nodes ? graph->parameter * (double)node->rows : half / graph->total_weight;
    factors[1] = counts_nodes ? (double)node->columns : half;
}

static inline bicomm_objective *create_case_objective(const test_case *tested)
{
    bicomm_objective *objective = nullptr;
    if (tested->on_columns) {
        assert_ok(bicomm_objective_newman(&objective, nullptr, BICOMM_COLUMN_PROJECTION,
                                          BICOMM_WEIGHT_PRODUCT, 1, nullptr));
        return objective;
    }
    objective = create_test_objective(tested->model);
    if (tested->traits == 0) return objective;
    objective->state = (void *)tested;
    objective->vtable.traits = get_case_traits;
    objective->vtable.null_factors = compute_case_factors;
    return objective;
}

typedef struct reference_totals {
    double inside, value;
    double strength[2], nodes[2];
    double prefix_weight; /* the weight of its arcs so far at the current intermediate node */
} reference_totals;

static inline void sum_edges(reference_totals *all, const bicomm_graph *graph,
                             const uint32_t *label)
{
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (bci_degree(arcs, node) == 0) continue;
        reference_totals *own = &all[label[node]];
        own->nodes[node >= graph->rows]++;
        own->value += 1 + node % 3;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            own->strength[node >= graph->rows] += bci_arc_weight(arcs, arc);
            if (label[arcs->target[arc]] == label[node])
                own->inside += bci_arc_weight(arcs, arc) / 2;
        }
    }
}

/* Pairs each of a node's arcs with those before it, and then with those after it. */
static inline void sum_paths(reference_totals *all, const bci_arcs *arcs, uint32_t intermediate,
                             const uint32_t *label)
{
    const uint64_t first = arcs->offset[intermediate], end = arcs->offset[intermediate + 1];
    double before = 0, after = 0;
    for (uint64_t arc = first; arc < end; arc++) {
        reference_totals *own = &all[label[arcs->target[arc]]];
        own->inside += bci_arc_weight(arcs, arc) * own->prefix_weight;
        own->strength[0] += bci_arc_weight(arcs, arc) * before;
        own->prefix_weight += bci_arc_weight(arcs, arc);
        before += bci_arc_weight(arcs, arc);
    }
    for (uint64_t arc = end; arc-- > first;) {
        reference_totals *own = &all[label[arcs->target[arc]]];
        own->strength[0] += bci_arc_weight(arcs, arc) * after;
        own->prefix_weight = 0;
        after += bci_arc_weight(arcs, arc);
    }
}

typedef struct reference_score {
    double score;
    double tolerance;    /* in proportion to what cancels in the score */
    double total_weight; /* of the edges or the pairs */
} reference_score;

static inline void add_term(reference_score *sum, test_model model, const reference_totals *own,
                            double max_weight)
{
    const double total = sum->total_weight, cells = own->nodes[0] * own->nodes[1];
    double reward = own->inside / total, factor = 1;
    double penalty = own->strength[0] / total * own->strength[1] / total;
    if (model.formula == QB) penalty *= model.parameter;
    if (model.formula == BUDGET) penalty += model.parameter * own->value * own->value;
    if (model.formula == ROW_NEWMAN) penalty = pow(own->strength[0] / (2 * total), 2);
    if (model.formula == QBG)
        factor = own->inside > 0 ? pow(own->inside / (cells * max_weight), model.parameter) : 0;
    if (model.formula == POTTS) {
        reward = own->inside;
        penalty = model.parameter * cells;
    }
    sum->score += factor * (reward - penalty);
    sum->tolerance += 1e-10 * factor * (reward + penalty);
}

/* As compute_oracle_score(), from the definitions. */
static inline reference_score
compute_reference_score(const test_case *tested, const bicomm_graph *graph, const uint32_t *label)
{
    reference_totals *all = test_calloc(graph->node_count, sizeof *all);
    const bool is_projection = tested->model.formula == ROW_NEWMAN;
    if (!is_projection) sum_edges(all, graph, label);
    for (uint32_t node = 0; is_projection && node < graph->node_count; node++)
        if ((node < graph->rows) == tested->on_columns) sum_paths(all, &graph->arcs, node, label);
    reference_score sum = {};
    for (uint32_t community = 0; community < graph->node_count; community++)
        sum.total_weight += (all[community].strength[0] + all[community].strength[1]) / 2;
    for (uint32_t community = 0; sum.total_weight > 0 && community < graph->node_count; community++)
        add_term(&sum, tested->model, &all[community], graph->max_weight);
    test_free(all);
    return sum;
}

/*
 * The numbers of test cases, shapes and weight distributions are coprime. So one series of trials
 * gives each test case every distribution, and the next series does so on other shapes.
 */
enum { SERIES_LENGTH = BCI_LENGTH(TEST_CASES) * DISTRIBUTION_COUNT };

/* A progress callback that cancels once the int at `remaining_count` reaches 0. */
static inline int32_t cancel_after_calls(void *remaining_count, double)
{
    return --*(int *)remaining_count <= 0;
}

typedef struct fixture {
    const test_case *tested;
    bicomm_graph *graph;
    bicomm_objective *objective;
    bicomm_partition *start;
    bci_random random;
} fixture;

static inline void run_trials(size_t first, size_t count, void (*check)(fixture *))
{
    for (size_t trial = first; trial < first + count; trial++) {
        fixture self = {.tested = &TEST_CASES[trial % BCI_LENGTH(TEST_CASES)],
                        .random = bci_random_stream(trial, 0)};
        self.graph =
            draw_large_graph(&self.random, trial % SHAPE_COUNT, trial % DISTRIBUTION_COUNT);
        self.objective = create_case_objective(self.tested);
        const bci_view view = bci_make_graph_view(self.graph);
        assert_true(bci_estimate_pass_cost(&view) >= 1 << 17);
        check(&self);
        bicomm_objective_free(self.objective);
        bicomm_graph_free(self.graph);
    }
}

#endif
