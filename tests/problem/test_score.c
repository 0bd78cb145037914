/* Partitions and their scores: fixtures worked out by arithmetic, and the oracle on random input.
 */
#include "support/detection.h"

/* Frees the graph. */
static double score_text(test_model model, bicomm_graph *graph, const char *labels)
{
    bicomm_partition *partition = partition_from_text(graph, labels);
    bicomm_graph_free(graph); /* the partition keeps it alive */
    double score = compute_score(model, partition);
    bicomm_partition_free(partition);
    return score;
}

static void labels_are_canonical(void **)
{
    bicomm_graph *graph = graph_from_text("1 1 0 0; 1 0 1 0; 0 0 0 0; 0 1 1 1; 1 0 0 1");
    bicomm_partition *partition = partition_from_text(graph, "9 2000000000 7 7 -1  7 9 7 4");
    int32_t labels[9];
    assert_ok(bicomm_partition_copy_labels(labels, 9, partition, nullptr));
    assert_memory_equal(labels, ((int32_t[]){1, 2, 3, 0, 4, 0, 1, 0, 5}), sizeof labels);
    assert_int_equal(bicomm_partition_community_count(partition), 2);
    assert_int_equal(bicomm_partition_unattached_count(partition), 4);
    assert_int_equal(bicomm_partition_label(partition, BICOMM_COLUMNS, 1), 1);
    assert_int_equal(bicomm_partition_label(partition, BICOMM_COLUMNS, 4), -1);
    assert_ptr_equal(bicomm_partition_graph(partition), graph);
    bicomm_partition_free(partition);
    partition = partition_from_text(graph, "5 3 -1 3 5 1 1 -1 -1");
    assert_ok(bicomm_partition_copy_labels(labels, 9, partition, nullptr));
    assert_memory_equal(labels, ((int32_t[]){0, 1, 3, 1, 0, 2, 2, 4, 5}), sizeof labels);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

static void weighted_fixture_at_any_scale(void **)
{
    const char *scaled[] = {"4 1 0; 2 3 1; 0 1 2",
                            "4e-200 1e-200 0; 2e-200 3e-200 1e-200; 0 1e-200 2e-200",
                            "4e200 1e200 0; 2e200 3e200 1e200; 0 1e200 2e200"};
    const double expected[] = {0.348979592, 0.193877551, 0.109056122};
    for (size_t i = 0; i < BCI_LENGTH(scaled); i++)
        for (int chi = -1; chi <= 1; chi++)
            assert_near(
                score_text((test_model){QBG, chi}, graph_from_text(scaled[i]), "0 0 1 0 0 1"),
                expected[chi + 1], 1e-9);
}

static void the_null_model_is_barbers(void **)
{
    assert_close(score_text(BARBER, graph_from_text("1 1 1 0; 0 0 1 1"), "0 1 0 0 0 1"), 0.24);
}

static void four_disjoint_cliques(void **)
{
    const char *cliques = "1 1 0 0 0 0 0 0; 1 1 0 0 0 0 0 0; 0 0 1 1 0 0 0 0; 0 0 1 1 0 0 0 0; 0 0 "
                          "0 0 1 1 0 0; 0 0 0 0 1 1 0 0; 0 0 0 0 0 0 1 1; 0 0 0 0 0 0 1 1";
    const char *in_pairs = "0 0 0 0 1 1 1 1  0 0 0 0 1 1 1 1";
    for (int chi = -2; chi <= 2; chi++)
        assert_close(score_text((test_model){QBG, chi}, graph_from_text(cliques),
                                "0 0 1 1 2 2 3 3  0 0 1 1 2 2 3 3"),
                     0.75);
    assert_close(score_text((test_model){QBG, -1}, graph_from_text(cliques), in_pairs), 1);
    assert_close(score_text((test_model){QBG, -2}, graph_from_text(cliques), in_pairs), 2);
}

static void degenerate_communities(void **)
{
    for (int chi = -1; chi <= 1; chi++) {
        test_model density = {QBG, chi};
        assert_close(score_text(density, graph_from_text("1 0; 0 1"), "0 0 1 1"),
                     0); /* one-sided */
        assert_close(score_text(density, graph_from_text("1 0; 0 1"), "0 1 1 0"),
                     chi == 0 ? -0.5 : 0); /* no edges */
        /* Each term is (1 - 6 * 6 / 12) / 12 at density 1/5, and is not clamped. */
        assert_close(score_text(density, graph_from_text("1 5; 5 1"), "0 1 0 1"),
                     -pow(0.2, chi) / 3);
    }
}

static void isolated_nodes_never_lower_the_density(void **)
{
    enum { EDGES = 89, WOMEN = 18, EVENTS = 14, ABSENT = 10 };
    int32_t woman[EDGES];
    int32_t event[EDGES];
    bicomm_graph *graph = southern_women(nullptr);
    assert_ok(bicomm_graph_copy_edges(woman, event, nullptr, EDGES, graph, nullptr));
    assert_near(score_text((test_model){QBG, -1}, graph,
                           "0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 1  0 0 0 0 0 0 0 2 1 1 1 1 1 1"),
                0.565669318, 1e-9);
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, WOMEN + ABSENT, EVENTS, EDGES, woman, event,
                                    nullptr, nullptr, nullptr));
    assert_near(score_text((test_model){QBG, -1}, graph,
                           "0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 1  1 1 1 1 1 1 1 1 1 1  0 0 0 0 0 0 "
                           "0 2 1 1 1 1 1 1"),
                0.565669318, 1e-9);
}

static void a_disconnected_community_can_outscore_its_components(void **)
{
    const char *weights = "1 0 0 0; 0 8 92 0; 0 92 0 0; 0 0 0 1057";
    double together =
        score_text((test_model){QBG, 1}, graph_from_text(weights), "0 0 -1 -1 0 0 -1 -1");
    double split =
        score_text((test_model){QBG, 1}, graph_from_text(weights), "0 1 -1 -1 0 1 -1 -1");
    assert_near(together * 1250 * 1057, 1.8882, 1e-9);
    assert_near(split * 1250 * 1057, 0.9992, 1e-9);
}

static void community_table(void **)
{
    bicomm_graph *graph = graph_from_text("4 1 0; 2 3 1; 0 1 2");
    bicomm_partition *partition = partition_from_text(graph, "7 7 3 7 7 3");
    double term[2], weight[2], q[2], d[2], density[2];
    int64_t rows[2], columns[2], edges[2];
    bicomm_community_table table = {sizeof table, term, rows, columns, edges,
                                    weight,       q,    d,    density};
    assert_ok(bicomm_score_communities(&table, 2, partition, nullptr, nullptr));
    assert_memory_equal(rows, ((int64_t[]){2, 1}), sizeof rows);
    assert_memory_equal(columns, ((int64_t[]){2, 1}), sizeof columns);
    assert_memory_equal(edges, ((int64_t[]){4, 1}), sizeof edges);
    assert_memory_equal(weight, ((double[]){10, 2}), sizeof weight);
    assert_memory_equal(q, ((double[]){11, 3}), sizeof q);
    assert_memory_equal(d, ((double[]){11, 3}), sizeof d);
    assert_memory_equal(density, ((double[]){0.625, 0.5}), sizeof density);
    assert_close(term[0], (10 - 121.0 / 14) / 14);
    assert_close(term[1], (2 - 9.0 / 14) / 14);
    bicomm_error error;
    assert_refused(bicomm_score_communities(&table, 3, partition, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "2 labels");
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

static void random_partitions_match_the_definitions(void **)
{
    bci_random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        bicomm_graph *graph = draw_small_graph(&random);
        bicomm_partition *partition =
            draw_partition(&random, graph, 1 + bci_random_below(&random, 12));
        for (size_t i = 0; i < BCI_LENGTH(MODELS); i++)
            assert_close(compute_score(MODELS[i], partition),
                         compute_oracle_score(MODELS[i], graph, partition->label));
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
    }
}

static void chi_that_could_overflow_is_refused(void **)
{
    bicomm_graph *graph = graph_from_text("1 0; 0 25"); /* 600 / ln(2 * 2 * 25) is 130.288 */
    bicomm_partition *partition = partition_from_text(graph, "0 1 0 1");
    assert_close(compute_score((test_model){QBG, -130}, partition),
                 compute_oracle_score((test_model){QBG, -130}, graph, partition->label));
    for (int sign = -1; sign <= 1; sign += 2) {
        bicomm_objective *objective = create_test_objective((test_model){QBG, sign * 131});
        bicomm_partition *found = nullptr;
        bicomm_error error;
        double score = 0;
        assert_refused(bicomm_score(&score, partition, objective, &error), BICOMM_ERR_RANGE, error,
                       "130.28");
        assert_refused(bicomm_detect(&found, nullptr, graph, objective, nullptr, &error),
                       BICOMM_ERR_RANGE, error, "chi");
        bicomm_objective_free(objective);
    }
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

static void a_density_too_small_for_a_double_still_has_a_power(void **)
{
    /* The community adds -(1e200 / 3e200)^2 at a density of 1e-400. */
    bicomm_graph *graph = graph_from_text("1e200 1e200; 1e-200 1e200");
    assert_near(score_text((test_model){QBG, -0.5}, graph, "-1 0 0 -1") / 1e200, -1.0 / 9, 1e-12);
}

static void bad_arguments_are_refused(void **)
{
    bicomm_graph *graph = graph_from_text("1");
    bicomm_partition *partition = nullptr;
    bicomm_objective *objective = nullptr;
    bicomm_error error;
    int32_t labels[3] = {};
    double score = 0;
    assert_refused(bicomm_partition_from_labels(&partition, graph, labels, 3, &error),
                   BICOMM_ERR_ARGUMENT, error, "2 nodes");
    assert_refused(bicomm_partition_from_labels(&partition, graph, nullptr, 2, &error),
                   BICOMM_ERR_ARGUMENT, error, "labels");
    assert_refused(bicomm_partition_from_labels(&partition, nullptr, labels, 2, &error),
                   BICOMM_ERR_ARGUMENT, error, "graph");
    assert_refused(bicomm_partition_from_labels(nullptr, graph, labels, 2, &error),
                   BICOMM_ERR_ARGUMENT, error, "out");
    assert_refused(bicomm_partition_copy_labels(labels, 2, nullptr, &error), BICOMM_ERR_ARGUMENT,
                   error, "partition");
    assert_refused(bicomm_score(&score, nullptr, nullptr, &error), BICOMM_ERR_ARGUMENT, error,
                   "partition");
    assert_refused(bicomm_score(nullptr, nullptr, nullptr, &error), BICOMM_ERR_ARGUMENT, error,
                   "score");
    assert_refused(bicomm_score_communities(nullptr, 0, nullptr, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "table");
    assert_refused(bicomm_objective_qb(&objective, nullptr, -1, &error), BICOMM_ERR_ARGUMENT, error,
                   "gamma");
    assert_refused(bicomm_objective_qb(nullptr, nullptr, 1, &error), BICOMM_ERR_ARGUMENT, error,
                   "out");
    assert_refused(bicomm_objective_qbg(&objective, nullptr, NAN, &error), BICOMM_ERR_ARGUMENT,
                   error, "finite");
    assert_refused(bicomm_objective_create(&objective, nullptr, nullptr, nullptr, 0, &error),
                   BICOMM_ERR_ARGUMENT, error, "vtable");
    bicomm_objective_vtable empty = {.size = sizeof empty};
    assert_refused(bicomm_objective_create(&objective, nullptr, &empty, nullptr, 0, &error),
                   BICOMM_ERR_ARGUMENT, error, "term");
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_canonical),
        cmocka_unit_test(weighted_fixture_at_any_scale),
        cmocka_unit_test(the_null_model_is_barbers),
        cmocka_unit_test(four_disjoint_cliques),
        cmocka_unit_test(degenerate_communities),
        cmocka_unit_test(isolated_nodes_never_lower_the_density),
        cmocka_unit_test(a_disconnected_community_can_outscore_its_components),
        cmocka_unit_test(community_table),
        cmocka_unit_test(random_partitions_match_the_definitions),
        cmocka_unit_test(chi_that_could_overflow_is_refused),
        cmocka_unit_test(a_density_too_small_for_a_double_still_has_a_power),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
