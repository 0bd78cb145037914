/* Dual projection and its join. */
#include <math.h>

#include <bicomm/algorithm.h>

#include "dual/common.h"
#include "partition/partition.h"

static const bicomm_dual_options WALKTRAP = {sizeof WALKTRAP, .method = BICOMM_DUAL_WALKTRAP};

static bicomm_dual *run_dual(const bicomm_graph *graph, const bicomm_dual_options *options,
                             const bicomm_optimizer *optimizer)
{
    bicomm_dual *dual = nullptr;
    assert_ok(bicomm_dual_detect(&dual, graph, optimizer, options, nullptr));
    return dual;
}

/* Joins the graph's nodes themselves. */
static bicomm_dual *join_singletons(const bicomm_graph *graph)
{
    int32_t apart[512];
    for (size_t node = 0; node < BCI_LENGTH(apart); node++)
        apart[node] = -1;
    bicomm_partition *nodes = nullptr;
    bicomm_dual *dual = nullptr;
    assert_ok(bicomm_partition_from_labels(&nodes, graph, apart, graph->node_count, nullptr));
    assert_ok(bicomm_dual_join(&dual, nodes, nodes, nullptr, nullptr));
    bicomm_partition_free(nodes);
    return dual;
}

static void assert_labels(const bicomm_partition *partition, const char *labels)
{
    bicomm_partition *expected = partition_from_text(partition->graph, labels);
    assert_same_partition(partition, expected);
    bicomm_partition_free(expected);
}

/* The blocks carry the graph's weight, and the join splits none of them. */
static void assert_consistent(const bicomm_dual *dual)
{
    const bicomm_partition *joined = bicomm_dual_joined_partition(dual);
    const bicomm_graph *graph = joined->graph;
    const bicomm_graph *blocks = bicomm_dual_block_graph(dual);
    int32_t block[512];
    double strength[512] = {0};
    assert_ok(bicomm_dual_copy_block_labels(block, graph->node_count, dual, nullptr));
    for (uint32_t node = 0; node < graph->node_count; node++) {
        block[node] += node < graph->rows ? 0 : (int32_t)blocks->rows;
        strength[block[node]] += graph->strength[node];
        for (uint32_t other = 0; other < node; other++)
            if (block[other] == block[node])
                assert_int_equal(joined->label[other], joined->label[node]);
    }
    for (uint32_t node = 0; node < blocks->node_count; node++)
        assert_near(blocks->strength[node], strength[node], 1e-9);
}

static void southern_women_give_the_known_results(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_dual *dual = run_dual(graph, nullptr, nullptr);
    assert_near(bicomm_dual_side_score(dual, BICOMM_ROWS), 0.151865283, 1e-9);
    assert_near(bicomm_dual_side_score(dual, BICOMM_COLUMNS), 0.172067429, 1e-9);
    assert_near(bicomm_dual_score(dual), 0.315869208, 1e-9);
    assert_true(bicomm_dual_is_exact(dual));
    assert_labels(bicomm_dual_joined_partition(dual),
                  "0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 1  0 0 0 0 0 0 0 0 1 1 1 1 1 1");
    assert_consistent(dual);
    bicomm_dual_free(dual);

    dual = run_dual(graph, &WALKTRAP, nullptr);
    bicomm_graph_free(graph);
    assert_near(bicomm_dual_score(dual), 0.222699154, 1e-9);
    assert_labels(bicomm_dual_joined_partition(dual),
                  "0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1  0 0 0 0 0 0 0 0 0 1 1 1 1 1");
    bicomm_dual_free(dual);
}

static void several_communities_may_join_one(void **)
{
    bicomm_graph *graph = graph_from_text("4 1; 5 0; 6 4; 1 9");
    bicomm_partition *rows = partition_from_text(graph, "0 0 1 2 2 2");
    bicomm_partition *columns = partition_from_text(graph, "0 0 0 0 0 1");
    bicomm_dual *dual = nullptr;
    assert_ok(bicomm_dual_join(&dual, rows, columns, nullptr, nullptr));
    assert_near(bicomm_dual_score(dual), 13.0 / 45, 1e-12);
    assert_labels(bicomm_dual_joined_partition(dual), "0 0 0 1 0 1");
    assert_labels(bicomm_dual_side_partition(dual, BICOMM_ROWS), "0 0 -1 -1 -1 -1");
    assert_true(isnan(bicomm_dual_side_score(dual, BICOMM_ROWS)));
    double weights[6];
    assert_ok(bicomm_graph_copy_edges(nullptr, nullptr, weights, 6, bicomm_dual_block_graph(dual),
                                      nullptr));
    assert_memory_equal(weights, ((const double[]){9, 1, 6, 4, 1, 9}), sizeof weights);
    bicomm_dual_free(dual);
    bicomm_partition_free(columns);
    bicomm_partition_free(rows);
    bicomm_graph_free(graph);
}

static double compute_qb(const bicomm_graph *graph, const int32_t *label)
{
    double score = 0;
    double total = graph->total_weight;
    for (uint32_t row = 0; row < graph->rows; row++) {
        for (uint64_t arc = graph->arcs.offset[row]; arc < graph->arcs.offset[row + 1]; arc++)
            if (label[row] == label[graph->arcs.target[arc]])
                score += bci_arc_weight(&graph->arcs, arc);
        for (uint32_t column = graph->rows; column < graph->node_count; column++)
            if (label[row] == label[column])
                score -= graph->strength[row] * graph->strength[column] / total;
    }
    return score / total;
}

static void the_exact_join_matches_brute_force(void **)
{
    bci_random random = {1};
    for (uint32_t iteration = 0; iteration < 60; iteration++) {
        uint32_t rows = 2 + iteration % 5;
        bicomm_graph *graph =
            random_graph(&random, rows, 8 - rows, 6 + iteration / 3, 1, iteration % 4);
        int32_t label[8] = {0};
        double best = 0;
        do
            best = fmax(best, compute_qb(graph, label));
        while (next_set_partition(label, 8));
        bicomm_dual *dual = join_singletons(graph);
        assert_true(bicomm_dual_is_exact(dual));
        assert_near(bicomm_dual_score(dual), best, 1e-12);
        bicomm_dual_free(dual);
        bicomm_graph_free(graph);
    }
}

static void large_joins_use_the_multilevel_search(void **)
{
    bci_random random = {2};
    for (int small_side_size = 0; small_side_size < 2; small_side_size++) {
        bicomm_graph *graph = random_graph(&random, 60, small_side_size ? 8 : 40, 300, 4, true);
        bicomm_partition *found = nullptr;
        double score = NAN;
        assert_ok(bicomm_detect(&found, &score, graph, nullptr, nullptr, nullptr));
        bicomm_dual *dual = join_singletons(graph);
        assert_int_equal(bicomm_dual_is_exact(dual), small_side_size);
        assert_true(bicomm_dual_score(dual) >= score - 1e-12);
        assert_consistent(dual);
        bicomm_dual_free(dual);
        bicomm_partition_free(found);
        bicomm_graph_free(graph);
    }
}

static void degenerate_graphs_have_their_scores(void **)
{
    static const struct {
        const char *matrix, *joined;
        double score;
    } cases[] = {{"1 0 0; 0 1 0; 0 0 1", "0 1 2 0 1 2", 2.0 / 3},
                 {"1 0 0; 0 1 0; 0 0 0", "0 1 2 0 1 3", 0.5},
                 {"1 1 0; 0 0 1; 0 0 1", "0 1 1 0 0 1", 0.5},
                 {"1e-200 1e-200 0; 0 0 1e-200; 0 0 1e-200", "0 1 1 0 0 1", 0.5},
                 {"1e200 1e200 0; 0 0 1e200; 0 0 1e200", "0 1 1 0 0 1", 0.5},
                 {".1 .1 .1; .1 .1 .1; .1 .1 .1", "0 0 0 1 1 1", 0},
                 {"7", "0 1", 0}};
    for (size_t i = 0; i < 2 * BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = graph_from_text(cases[i / 2].matrix);
        bicomm_dual *dual = run_dual(graph, i % 2 ? &WALKTRAP : nullptr, nullptr);
        assert_near(bicomm_dual_score(dual), cases[i / 2].score, 1e-12);
        assert_labels(bicomm_dual_joined_partition(dual), cases[i / 2].joined);
        bicomm_dual_free(dual);
        bicomm_graph_free(graph);
    }
}

/* The rows' 2.4 billion pairs would not fit, or would take minutes. */
static void omitted_side_is_not_projected(void **)
{
    enum { ROWS = 70000 };
    static double ones[2 * ROWS];
    static int32_t block[ROWS + 2];
    for (size_t i = 0; i < BCI_LENGTH(ones); i++)
        ones[i] = 1;
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, ROWS, 2, ones, nullptr, nullptr));
    for (bicomm_dual_method method = 0; method < 2; method++) {
        const bicomm_dual_options options = {sizeof options, .omit = {1, 0}, .method = method};
        bicomm_dual *dual = run_dual(graph, &options, nullptr);
        assert_null(bicomm_dual_side_partition(dual, BICOMM_ROWS));
        assert_null(bicomm_dual_joined_partition(dual));
        assert_null(bicomm_dual_block_graph(dual));
        assert_true(isnan(bicomm_dual_score(dual)));
        assert_ok(bicomm_dual_copy_block_labels(block, ROWS + 2, dual, nullptr));
        assert_memory_equal(block + ROWS - 1, ((const int32_t[]){-1, 0, 0}), 3 * sizeof *block);
        bicomm_dual_free(dual);
    }
    bicomm_dual *refused = nullptr;
    bicomm_error error;
    assert_refused(bicomm_dual_detect(&refused, graph, nullptr, &WALKTRAP, &error),
                   BICOMM_ERR_LIMIT, error, "multilevel");
    bicomm_graph_free(graph);
}

static void walktrap_is_cut_where_asked(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_dual_options options = WALKTRAP;
    options.clusters[BICOMM_ROWS] = 5;
    options.clusters[BICOMM_COLUMNS] = 3;
    bicomm_dual *dual = run_dual(graph, &options, nullptr);
    assert_int_equal(bicomm_dual_block_graph(dual)->rows, 5);
    assert_int_equal(bicomm_dual_block_graph(dual)->columns, 3);
    bicomm_dual_free(dual);
    bicomm_graph_free(graph);
}

static void join_satisfies_pins_and_max_communities(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0 0; 0 1 0 0; 0 0 1 0; 0 0 0 1");
    bicomm_optimizer *optimizer = create_optimizer(1);
    assert_ok(bicomm_optimizer_set_pins(optimizer, (int32_t[]){7, -1, -1, -1, 8, 7, -1, -1}, 8, 0));
    bicomm_dual *dual = run_dual(graph, nullptr, optimizer);
    const uint32_t *label = bicomm_dual_joined_partition(dual)->label;
    assert_true(label[0] == label[5] && label[0] != label[4]);
    bicomm_dual_free(dual);

    bicomm_partition *together = partition_from_text(graph, "0 0 0 0 0 0 0 0");
    bicomm_error error;
    assert_refused(bicomm_dual_join(&dual, together, together, optimizer, &error),
                   BICOMM_ERR_ARGUMENT, error, "column 2 is pinned apart");

    assert_ok(bicomm_optimizer_set_pins(optimizer, nullptr, 0, nullptr));
    for (int64_t max_communities = 1; max_communities <= 2; max_communities++) {
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, max_communities, nullptr));
        assert_ok(bicomm_dual_join(&dual, together, together, optimizer, nullptr));
        assert_in_range(bicomm_partition_community_count(bicomm_dual_joined_partition(dual)), 0,
                        max_communities);
        bicomm_dual_free(dual);
    }
    dual = run_dual(graph, nullptr, optimizer);
    assert_near(bicomm_dual_score(dual), 0.5, 1e-12);
    bicomm_dual_free(dual);
    bicomm_partition_free(together);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void timed_out_call_returns_a_complete_result(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    for (bicomm_dual_method method = 0; method < 2; method++) {
        const bicomm_dual_options options = {sizeof options, .method = method};
        bicomm_optimizer *optimizer = create_optimizer(1);
        bicomm_dual *dual = nullptr;
        assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
        assert_ok(bicomm_optimizer_set_time_limit(optimizer, 1e-9, nullptr));
        assert_int_equal(bicomm_dual_detect(&dual, graph, optimizer, &options, nullptr),
                         BICOMM_TIME_LIMIT);
        assert_consistent(dual);
        bicomm_dual_free(dual);
        bicomm_optimizer_free(optimizer);
    }
    bicomm_graph_free(graph);
}

static bicomm_status fail_as_cancelled(void *, bicomm_search *, bicomm_error *)
{
    return BICOMM_ERR_CANCELLED;
}

static void the_failure_of_a_side_is_returned(void **)
{
    const bicomm_algorithm_vtable vtable = {.size = sizeof vtable, .run = fail_as_cancelled};
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_optimizer *optimizer = create_optimizer(1);
    bicomm_dual *dual = nullptr;
    assert_ok(bicomm_optimizer_set_algorithm(optimizer, &vtable, nullptr, nullptr));
    assert_int_equal(bicomm_dual_detect(&dual, graph, optimizer, nullptr, nullptr),
                     BICOMM_ERR_CANCELLED);
    assert_null(dual);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void rejects_invalid_arguments(void **)
{
    const bicomm_status invalid_argument = BICOMM_ERR_ARGUMENT;
    bicomm_graph *graphs[] = {graph_from_text("1"), graph_from_text("2")};
    bicomm_partition *of[] = {partition_from_text(graphs[0], "0 0"),
                              partition_from_text(graphs[1], "0 0")};
    bicomm_objective *on_rows = create_newman_objective(BICOMM_ROW_PROJECTION);
    bicomm_dual *out = nullptr;
    const bicomm_dual_options invalid_options[] = {
        {sizeof *invalid_options, .method = 2},
        {sizeof *invalid_options, .reserved = 1},
        {sizeof *invalid_options, .omit = {1, 1}},
        {sizeof *invalid_options, .clusters = {2, 0}},
        {sizeof *invalid_options, .objective = {on_rows, on_rows}}};
    for (size_t i = 0; i < BCI_LENGTH(invalid_options); i++)
        assert_int_equal(bicomm_dual_detect(&out, graphs[0], nullptr, &invalid_options[i], nullptr),
                         invalid_argument);
    assert_int_equal(bicomm_dual_detect(nullptr, graphs[0], nullptr, nullptr, nullptr),
                     invalid_argument);
    assert_int_equal(bicomm_dual_detect(&out, nullptr, nullptr, nullptr, nullptr),
                     invalid_argument);
    assert_int_equal(bicomm_dual_join(nullptr, of[0], of[0], nullptr, nullptr), invalid_argument);
    assert_int_equal(bicomm_dual_join(&out, of[0], nullptr, nullptr, nullptr), invalid_argument);
    assert_int_equal(bicomm_dual_join(&out, of[0], of[1], nullptr, nullptr), invalid_argument);
    assert_int_equal(bicomm_dual_copy_block_labels(nullptr, 0, nullptr, nullptr), invalid_argument);
    assert_false(bicomm_dual_side_partition(nullptr, 0) || bicomm_dual_block_graph(nullptr) ||
                 bicomm_dual_joined_partition(nullptr) || bicomm_dual_is_exact(nullptr));
    assert_true(isnan(bicomm_dual_score(nullptr)) && isnan(bicomm_dual_side_score(nullptr, 0)));
    for (int i = 0; i < 2; i++) {
        bicomm_partition_free(of[i]);
        bicomm_graph_free(graphs[i]);
    }
    bicomm_objective_free(on_rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(southern_women_give_the_known_results),
        cmocka_unit_test(several_communities_may_join_one),
        cmocka_unit_test(the_exact_join_matches_brute_force),
        cmocka_unit_test(large_joins_use_the_multilevel_search),
        cmocka_unit_test(degenerate_graphs_have_their_scores),
        cmocka_unit_test(omitted_side_is_not_projected),
        cmocka_unit_test(walktrap_is_cut_where_asked),
        cmocka_unit_test(join_satisfies_pins_and_max_communities),
        cmocka_unit_test(timed_out_call_returns_a_complete_result),
        cmocka_unit_test(the_failure_of_a_side_is_returned),
        cmocka_unit_test(rejects_invalid_arguments),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
