/* Melamed's generators, and walktrap's recovery of what they plant. */
#include "dual/common.h"
#include "partition/partition.h"

/* With no noise and a target that its rows fill, a row's columns are exactly its target. */
static void sections_connect_to_their_targets(void **)
{
    static const struct {
        bicomm_melamed_design design;
        uint32_t row;
        const char *target;
    } cases[] = {{BICOMM_MELAMED_3_3, 59, "....................xxxxxxxxxx"},
                 {BICOMM_MELAMED_3_2, 19, "xxxxxxxxxxxxxxx..............."},
                 {BICOMM_MELAMED_3_2, 20, "..........xxxxxxxxxx.........."},
                 {BICOMM_MELAMED_3_2, 40, "...............xxxxxxxxxxxxxxx"},
                 {BICOMM_MELAMED_2_10, 6, "...xxx........................"},
                 {BICOMM_MELAMED_2_10, 3, "..xx.........................."},
                 {BICOMM_MELAMED_2_10, 59, "...............x.............x"},
                 {BICOMM_MELAMED_2_10_WIDE, 33, "...............x..x..x..x..x.."}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_melamed_model model = {sizeof model, cases[i].design, .columns = 30, .inside = 1};
        for (int column = 0; column < 30; column++)
            model.degree += cases[i].target[column] == 'x';
        bicomm_graph *graph = nullptr;
        assert_ok(bicomm_generate_melamed(&graph, nullptr, nullptr, &model, i, nullptr));
        assert_int_equal(graph->edge_count, 60 * model.degree);
        const uint32_t *columns = graph->arcs.target + graph->arcs.offset[cases[i].row];
        for (int64_t edge = 0; edge < model.degree; edge++)
            assert_int_equal(cases[i].target[columns[edge] - 60], 'x');
        bicomm_graph_free(graph);
    }
}

static void nine_edges_in_ten_stay_inside(void **)
{
    const bicomm_melamed_model model = {sizeof model, .rows = 600};
    bicomm_graph *graph = nullptr;
    bicomm_partition *planted = nullptr;
    double score = 0;
    assert_ok(bicomm_generate_melamed(&graph, &planted, nullptr, &model, 1, nullptr));
    assert_true(graph->columns == 1200 && graph->edge_count == 18000 && graph->max_weight == 1);
    assert_ok(bicomm_score(&score, planted, nullptr, nullptr));
    assert_near(score, 0.9 - 1.0 / 3, 0.01);
    bicomm_partition_free(planted);
    bicomm_graph_free(graph);
}

static double compute_mean_nmi(bicomm_melamed_design design)
{
    enum { GRAPHS = 40 };
    const bicomm_melamed_model model = {sizeof model, .design = design};
    const bicomm_dual_options options = {sizeof options, .method = BICOMM_DUAL_WALKTRAP};
    double sum = 0;
    for (uint64_t seed = 0; seed < GRAPHS; seed++) {
        bicomm_graph *graph = nullptr;
        bicomm_partition *planted = nullptr;
        bicomm_dual *dual = nullptr;
        int32_t found[180];
        assert_ok(bicomm_generate_melamed(&graph, &planted, nullptr, &model, seed, nullptr));
        assert_ok(bicomm_dual_detect(&dual, graph, nullptr, &options, nullptr));
        assert_ok(bicomm_dual_copy_block_labels(found, 180, dual, nullptr));
        for (int first = 0; first <= 60; first += 60) {
            double nmi = 0;
            assert_ok(bicomm_compare_labels(&nmi, nullptr, nullptr, found + first,
                                            (int32_t *)planted->label + first, 60 + first,
                                            nullptr));
            sum += nmi;
        }
        bicomm_dual_free(dual);
        bicomm_partition_free(planted);
        bicomm_graph_free(graph);
    }
    return sum / (2 * GRAPHS);
}

/* The expected means come from a separate generator and a separate walktrap. */
static void walktrap_recovers_the_small_designs(void **)
{
    assert_near(compute_mean_nmi(BICOMM_MELAMED_3_3), 0.993, 0.03);
    assert_near(compute_mean_nmi(BICOMM_MELAMED_3_2), 0.845, 0.03);
    assert_near(compute_mean_nmi(BICOMM_MELAMED_2_10), 0.719, 0.03);
}

static void rejects_invalid_arguments(void **)
{
    const bicomm_melamed_model invalid_options[] = {
        {sizeof *invalid_options, .design = 4},   {sizeof *invalid_options, .rows = 19},
        {sizeof *invalid_options, .columns = 29}, {sizeof *invalid_options, .degree = 61},
        {sizeof *invalid_options, .inside = 1.1}, {sizeof *invalid_options, .rows = INT64_MAX}};
    bicomm_graph *graph = nullptr;
    for (size_t i = 0; i < BCI_LENGTH(invalid_options); i++)
        assert_int_equal(
            bicomm_generate_melamed(&graph, nullptr, nullptr, &invalid_options[i], 1, nullptr),
            invalid_options[i].rows == INT64_MAX ? BICOMM_ERR_LIMIT : BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_generate_melamed(nullptr, nullptr, nullptr, nullptr, 1, nullptr),
                     BICOMM_ERR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sections_connect_to_their_targets),
        cmocka_unit_test(nine_edges_in_ten_stay_inside),
        cmocka_unit_test(walktrap_recovers_the_small_designs),
        cmocka_unit_test(rejects_invalid_arguments),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
