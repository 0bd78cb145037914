/* Assigning new nodes to fixed communities. */
#include <math.h>

#include "graph/graph.h"
#include "support/oracle.h"
#include "update/labelings.h"

constexpr uint32_t SIDE_SIZE = 10;
constexpr uint32_t NODE_COUNT = 2 * SIDE_SIZE;

/* The highest score of a partition in which `node` alone joins a neighbor's community. */
static double compute_best_score(test_model model, const bicomm_graph *graph, uint32_t *label,
                                 uint32_t node)
{
    const uint32_t own_label = label[node];
    double best = -INFINITY;
    for (uint64_t arc = graph->arcs.offset[node]; arc < graph->arcs.offset[node + 1]; arc++) {
        label[node] = label[graph->arcs.target[arc]];
        best = fmax(best, compute_oracle_score(model, graph, label));
    }
    label[node] = own_label;
    return best;
}

static void each_new_row_takes_its_best_community(void **)
{
    const test_model models[] = {{QB, 1}, {QB, 3}, {QBG, 1}, {QBG, -0.5}, {BUDGET, 0.01}};
    bci_random random = {1};
    for (size_t trial = 0; trial < 50; trial++) {
        const test_model model = models[trial % BCI_LENGTH(models)];
        bicomm_objective *objective = create_test_objective(model);
        bicomm_graph *graph = random_graph(&random, SIDE_SIZE, SIDE_SIZE, 50, 3, true);
        bicomm_labeling *fixed = parse_labeling(graph, "a b c a b c - - - -  a b c a b c a b c a");
        bicomm_labeling *result = nullptr;
        assert_ok(bicomm_assign_unlabeled_nodes(&result, fixed, objective, nullptr));
        const int32_t *before = bicomm_labeling_get_data(fixed)->labels;
        const int32_t *after = bicomm_labeling_get_data(result)->labels;
        uint32_t label[NODE_COUNT];
        for (uint32_t node = 0; node < NODE_COUNT; node++)
            label[node] = before[node] < 0 ? node : (uint32_t)before[node];
        for (uint32_t node = 0; node < NODE_COUNT; node++) {
            if (before[node] >= 0 || bci_degree(&graph->arcs, node) == 0) {
                assert_int_equal(after[node], before[node]);
                continue;
            }
            const double best_score = compute_best_score(model, graph, label, node);
            assert_in_range(after[node], 0, 2);
            label[node] = (uint32_t)after[node];
            assert_near(compute_oracle_score(model, graph, label), best_score, 1e-12);
            label[node] = node;
        }
        bicomm_labeling_free(result);
        bicomm_labeling_free(fixed);
        bicomm_graph_free(graph);
        bicomm_objective_free(objective);
    }
}

static void labels_spread_along_paths_of_new_nodes(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0 0 0; 0 1 0 0 0; 0 1 1 0 0; 0 0 1 1 0; 0 0 0 0 1");
    bicomm_labeling *fixed = parse_labeling(graph, "A B - - -  A B - - -");
    bicomm_labeling *result = nullptr;
    assert_ok(bicomm_assign_unlabeled_nodes(&result, fixed, nullptr, nullptr));
    assert_labeling(result, graph, "A B B B - A B B B -");
    bicomm_labeling_free(result);
    bicomm_labeling_free(fixed);
    bicomm_graph_free(graph);
}

static void assert_predictions(const bicomm_labeling *fixed, bicomm_graph *graph, bicomm_side side,
                               const int32_t *expected)
{
    int32_t labels[MAX_NODES];
    const int64_t count = bicomm_graph_side_size(graph, side);
    assert_ok(bicomm_assign_new_nodes(labels, count, graph, side, fixed, nullptr, nullptr));
    assert_memory_equal(labels, expected, (size_t)count * sizeof *labels);
    bicomm_graph_free(graph);
}

/* Community 0 has 9/10 of the strength, so it needs more than 9/10 of a new node's weight. */
static void predictions_use_the_earlier_graphs_null_model(void **)
{
    bicomm_graph *graph = graph_from_text("9 0; 0 1");
    bicomm_labeling *fixed = parse_labeling(graph, "A B A B");
    assert_predictions(fixed, graph_from_text("8 1; 10 1; 0 0; 0 3"), BICOMM_ROWS,
                       (int32_t[]){1, 0, -1, 1});
    assert_predictions(fixed, graph_from_text("8 1"), BICOMM_ROWS, (int32_t[]){1});
    assert_predictions(fixed, graph_from_text("8 10; 1 1"), BICOMM_COLUMNS, (int32_t[]){1, 0});

    bicomm_graph *wider = graph_from_text("1 1 1");
    int32_t label = 0;
    bicomm_error error;
    assert_refused(bicomm_assign_new_nodes(&label, 1, wider, BICOMM_ROWS, fixed, nullptr, &error),
                   BICOMM_ERR_DATA, error, "3 columns and the earlier one 2");
    assert_refused(bicomm_assign_new_nodes(&label, 2, wider, BICOMM_ROWS, fixed, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "count is 2");
    assert_refused(bicomm_assign_new_nodes(&label, 1, wider, 2, fixed, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "side");
    bicomm_objective *budget = create_test_objective((test_model){BUDGET, 1});
    assert_refused(bicomm_assign_new_nodes(&label, 1, wider, BICOMM_ROWS, fixed, budget, &error),
                   BICOMM_ERR_ARGUMENT, error, "node values");
    bicomm_objective_free(budget);
    bicomm_graph_free(wider);
    bicomm_labeling_free(fixed);
    bicomm_graph_free(graph);
}

static void predictions_match_columns_by_name(void **)
{
    bicomm_graph *graph =
        make_named_graph(2, (const char *[]){"a", "b"}, (const char *[]){"x", "y"});
    bicomm_labeling *fixed = parse_labeling(graph, "A B A B");
    assert_predictions(fixed,
                       make_named_graph(4, (const char *[]){"a", "n", "n", "m"},
                                        (const char *[]){"y", "new", "x", "new"}),
                       BICOMM_ROWS, (int32_t[]){1, 0, -1});
    bicomm_graph *unrelated = make_named_graph(1, (const char *[]){"a"}, (const char *[]){"z"});
    int32_t label = 0;
    bicomm_error error;
    assert_refused(
        bicomm_assign_new_nodes(&label, 1, unrelated, BICOMM_ROWS, fixed, nullptr, &error),
        BICOMM_ERR_DATA, error, "none of the new graph's 1 columns");
    bicomm_graph_free(unrelated);
    bicomm_labeling_free(fixed);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_new_row_takes_its_best_community),
        cmocka_unit_test(labels_spread_along_paths_of_new_nodes),
        cmocka_unit_test(predictions_use_the_earlier_graphs_null_model),
        cmocka_unit_test(predictions_match_columns_by_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
