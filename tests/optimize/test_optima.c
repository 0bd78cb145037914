/* The search reaches optima that are known from arithmetic, exhaustive search or the literature. */
#include <stdlib.h>

#include "support/detection.h"

/* Frees the graph. */
static void assert_finds(bicomm_graph *graph, const bicomm_optimizer *optimizer, double score,
                         const char *labels)
{
    bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
    assert_near(compute_score(BARBER, found), score, 1e-12);
    if (labels) {
        bicomm_partition *expected = partition_from_text(graph, labels);
        assert_same_partition(found, expected);
        bicomm_partition_free(expected);
    }
    bicomm_partition_free(found);
    bicomm_graph_free(graph);
}

static void tiny_cases_that_break_other_tools(void **)
{
    const struct {
        const char *matrix;
        double score;
        const char *labels;
    } cases[] = {
        {"0 1; 1 0", 0.5, "0 1 1 0"},
        {"1 0 0; 0 1 0; 0 0 1", 2.0 / 3, "0 1 2 0 1 2"},
        {"1 0 0; 0 1 0; 0 0 0", 0.5, "0 1 -1 0 1 -1"},
        {"1 5; 5 1", 1.0 / 3, "0 1 1 0"},
        {"3 1; 0 2", 1.0 / 3, "0 1 0 1"},
        {"3e-200 1e-200; 0 2e-200", 1.0 / 3, "0 1 0 1"},
        {"3e200 1e200; 0 2e200", 1.0 / 3, "0 1 0 1"},
        {"1 1 1 0; 0 0 1 1", 0.32, "0 1 0 0 1 1"},
        {"1", 0, nullptr},
        {"1 1; 1 1", 0, nullptr},
        {"0.1 0.1 0.1; 0.1 0.1 0.1; 0.1 0.1 0.1", 0, nullptr},
        {"1 1 0; 0 1 1; 1 0 1", 2.0 / 9, nullptr},
        {"1 1 0 0; 1 1 1 0; 0 0 1 1; 0 0 1 1", 32.0 / 81, "0 0 1 1 0 0 1 1"},
        {"1 0 1 0; 0 1 0 1; 1 0 1 0; 1 1 0 1", 32.0 / 81, "1 0 1 0 1 0 1 0"}, /* permuted */
        {"1 1 0 0; 1 1 0 0; 0 1 1 1; 0 0 1 1", 32.0 / 81, "0 0 1 1 0 0 1 1"}, /* transposed */
    };
    for (size_t i = 0; i < BCI_LENGTH(cases); i++)
        assert_finds(graph_from_text(cases[i].matrix), nullptr, cases[i].score, cases[i].labels);
}

static void ids_are_text_and_belong_to_a_side(void **)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_named_edges(&graph, nullptr, 2, (const char *[]){"1", "2"},
                                            (const char *[]){"2", "1"}, nullptr, nullptr, nullptr));
    assert_finds(graph, nullptr, 0.5, "0 1 0 1");
    assert_ok(bicomm_graph_from_named_edges(&graph, nullptr, 2, (const char *[]){"007", "7"},
                                            (const char *[]){"1", "2"}, nullptr, nullptr, nullptr));
    assert_finds(graph, nullptr, 0.5, "0 1 0 1");
}

static void a_large_complete_graph_scores_zero(void **)
{
    static double ones[297 * 25];
    for (size_t i = 0; i < BCI_LENGTH(ones); i++)
        ones[i] = 1;
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, 297, 25, ones, nullptr, nullptr));
    assert_finds(graph, nullptr, 0, nullptr);
}

static void a_disconnected_start_is_split(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0; 0 1 0; 0 0 1");
    bicomm_partition *one_group = partition_from_text(graph, "0 0 0 0 0 0");
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    assert_ok(bicomm_optimizer_set_start(optimizer, one_group, nullptr));
    bicomm_partition_free(one_group);
    assert_finds(graph, optimizer, 2.0 / 3, "0 1 2 0 1 2");
    bicomm_optimizer_free(optimizer);
}

static void max_communities_overrides_connectedness(void **)
{
    for (bicomm_effort effort = BICOMM_EFFORT_DEFAULT; effort <= BICOMM_EFFORT_FAST; effort++) {
        bicomm_optimizer *optimizer = create_optimizer(effort, 1);
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, 2, nullptr));
        assert_finds(graph_from_text("1 0 0 0; 0 1 0 0; 0 0 1 0; 0 0 0 1"), optimizer, 0.5,
                     nullptr);
        bicomm_optimizer_free(optimizer);
    }
}

static void southern_women_for_every_seed(void **)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, seed);
        assert_finds(southern_women(nullptr), optimizer, 2737.0 / 7921,
                     "0 0 0 0 0 0 1 2 1 1 3 3 3 3 3 2 2 2  0 0 0 0 0 0 1 1 2 3 2 3 3 3");
        bicomm_optimizer_free(optimizer);
    }
}

/* These optima were proved by a linear-programming bound. */
static void southern_women_at_other_chi(void **)
{
    const double optima[][3] = {{-2, 1.220721289, 2},  {-1, 0.565669318, 2}, {-0.5, 0.424330601, 3},
                                {0.5, 0.311447059, 5}, {1, 0.294060093, 5},  {2, 0.291124858, 6}};
    bicomm_graph *graph = southern_women(nullptr);
    for (size_t i = 0; i < BCI_LENGTH(optima); i++) {
        bicomm_partition *found = detect_partition((test_model){QBG, optima[i][0]}, graph, nullptr);
        assert_near(compute_score((test_model){QBG, optima[i][0]}, found), optima[i][1], 1e-9);
        assert_int_equal(bicomm_partition_community_count(found), (int)optima[i][2]);
        bicomm_partition_free(found);
    }
    bicomm_graph_free(graph);
}

/* Beside an edge of weight 1e6 at chi = 5, the women's terms are 1e30 times smaller than its own.
 */
static void tiny_terms_count_beside_a_huge_one(void **)
{
    enum { EDGES = 89 };
    int32_t row[EDGES + 1] = {[EDGES] = 18};
    int32_t column[EDGES + 1] = {[EDGES] = 14};
    double weight[EDGES + 1] = {[EDGES] = 1e6};
    bicomm_graph *graph = southern_women(nullptr);
    assert_ok(bicomm_graph_copy_edges(row, column, weight, EDGES, graph, nullptr));
    bicomm_graph_free(graph);
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, 19, 15, EDGES + 1, row, column, weight,
                                    nullptr, nullptr));
    for (bicomm_effort effort = BICOMM_EFFORT_DEFAULT; effort <= BICOMM_EFFORT_FAST; effort++) {
        bicomm_optimizer *optimizer = create_optimizer(effort, 1);
        bicomm_partition *found = detect_partition((test_model){QBG, 5}, graph, optimizer);
        assert_near(compute_score((test_model){QBG, 5}, found), 89e6 / pow(1e6 + 89, 2), 1e-15);
        assert_in_range(bicomm_partition_community_count(found), 4, 15);
        assert_in_range(bicomm_partition_unattached_count(found), 0, 4);
        bicomm_partition_free(found);
        bicomm_optimizer_free(optimizer);
    }
    bicomm_graph_free(graph);
}

static void assert_optimal(const bicomm_graph *graph, double chi, int max_communities)
{
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    assert_ok(bicomm_optimizer_set_max_communities(optimizer, max_communities, nullptr));
    bicomm_partition *found = detect_partition((test_model){QBG, chi}, graph, optimizer);
    assert_close(compute_score((test_model){QBG, chi}, found),
                 find_oracle_optimum(graph, chi, max_communities ? max_communities : INT32_MAX));
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
}

/* The state is the number of graphs. */
static void default_effort_equals_exhaustive_search(void **state)
{
    bci_random random = {2};
    for (long trial = 0; trial < *(long *)*state; trial++) {
        uint32_t rows = 2 + bci_random_below(&random, 6);
        uint32_t columns = 10 - rows - bci_random_below(&random, 2);
        uint32_t edges = 3 + bci_random_below(&random, rows * columns);
        bicomm_graph *graph = random_graph(&random, rows, columns, edges,
                                           1 + bci_random_below(&random, 3), trial % 2);
        const double chis[] = {-1, 0, 0.5, 2};
        for (size_t i = 0; i < BCI_LENGTH(chis); i++)
            assert_optimal(graph, chis[i], 0);
        assert_optimal(graph, 0, 2);
        bicomm_graph_free(graph);
    }
}

/* An argument sets the number of graphs to search exhaustively. */
int main(int argc, char **argv)
{
    long graphs = argc > 1 ? strtol(argv[1], nullptr, 10) : 60;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiny_cases_that_break_other_tools),
        cmocka_unit_test(ids_are_text_and_belong_to_a_side),
        cmocka_unit_test(a_large_complete_graph_scores_zero),
        cmocka_unit_test(a_disconnected_start_is_split),
        cmocka_unit_test(max_communities_overrides_connectedness),
        cmocka_unit_test(southern_women_for_every_seed),
        cmocka_unit_test(southern_women_at_other_chi),
        cmocka_unit_test(tiny_terms_count_beside_a_huge_one),
        cmocka_unit_test_prestate(default_effort_equals_exhaustive_search, &graphs),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
