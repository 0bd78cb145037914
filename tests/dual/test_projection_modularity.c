/* Newman's and Guimera's modularity, against their definitions as sums over pairs. */
#include <math.h>

#include "dual/common.h"

static const char EXAMPLE[] = "1 1 0 0; 1 1 1 0; 0 0 1 1; 0 0 1 1";

typedef bicomm_status objective_maker(bicomm_objective **, const bicomm_context *, bicomm_domain,
                                      bicomm_weighting, double, bicomm_error *);

static objective_maker *const MAKERS[] = {bicomm_objective_newman, bicomm_objective_guimera};

static double compute_score(const bicomm_partition *partition, objective_maker *make,
                            bicomm_domain domain, bicomm_weighting weighting, double gamma)
{
    bicomm_objective *objective = nullptr;
    double score = NAN;
    assert_ok(make(&objective, nullptr, domain, weighting, gamma, nullptr));
    assert_ok(bicomm_score(&score, partition, objective, nullptr));
    bicomm_objective_free(objective);
    return score;
}

static void scores_the_worked_examples(void **)
{
    bicomm_graph *graph = graph_from_text(EXAMPLE);
    bicomm_partition *halves = partition_from_text(graph, "0 0 1 1 0 0 1 1");
    assert_near(compute_score(halves, bicomm_objective_guimera, BICOMM_ROW_PROJECTION,
                              BICOMM_WEIGHT_COUNT, 1),
                34.0 / 81, 1e-12);
    assert_near(compute_score(halves, bicomm_objective_newman, BICOMM_ROW_PROJECTION, 0, 1),
                4.0 / 6 - 0.5, 1e-12);
    bicomm_partition_free(halves);
    bicomm_graph_free(graph);

    graph = graph_from_text("1 1 1 0; 0 0 1 1");
    bicomm_partition *split = partition_from_text(graph, "0 1 0 0 0 1");
    assert_near(compute_score(split, bicomm_objective_newman, BICOMM_BIPARTITE, 0, 1), 0.22, 1e-12);
    bicomm_partition_free(split);
    bicomm_graph_free(graph);
}

static double compute_score_by_definition(const dense_pairs *pairs, const int32_t *label,
                                          bool guimera, double gamma)
{
    double score = 0;
    for (uint32_t i = 0; i < pairs->nodes; i++) {
        for (uint32_t j = 0; j < pairs->nodes; j++) {
            if (label[i] != label[j]) continue;
            double expected = guimera ? (i != j) * pairs->share[i] * pairs->share[j]
                                      : pairs->strength[i] * pairs->strength[j] /
                                            (pairs->strength_sum * pairs->strength_sum);
            score += pairs->weight[i][j] / pairs->strength_sum - gamma * expected;
        }
    }
    return score;
}

static void equals_the_sum_over_pairs(void **)
{
    bci_random random = {1};
    for (int iteration = 0; iteration < 120; iteration++) {
        bicomm_side side = iteration % 2;
        bicomm_weighting weighting = iteration % 3;
        double gamma = 2 * bci_random_unit(&random);
        bicomm_graph *graph = random_graph(&random, 20, 30, 70, 3, iteration % 5 != 0);
        int32_t label[50];
        for (size_t node = 0; node < BCI_LENGTH(label); node++)
            label[node] = (int32_t)bci_random_below(&random, 4);
        bicomm_partition *partition = nullptr;
        assert_ok(bicomm_partition_from_labels(&partition, graph, label, 50, nullptr));
        dense_pairs pairs = compute_dense_pairs(graph, side, weighting);
        for (int model = 0; model < 2; model++)
            assert_near(
                compute_score(partition, MAKERS[model], get_domain(side), weighting, gamma),
                compute_score_by_definition(&pairs, side ? label + 20 : label, model, gamma),
                1e-12);
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
    }
}

static void detection_finds_the_optimum_of_tiny_graphs(void **)
{
    bci_random random = {2};
    for (int iteration = 0; iteration < 24; iteration++) {
        int model = iteration % 2;
        double gamma = 0.5 + bci_random_unit(&random);
        bicomm_graph *graph = random_graph(&random, 7, 9, 22, 3, true);
        dense_pairs pairs = compute_dense_pairs(graph, BICOMM_ROWS, iteration % 3);
        int32_t label[7] = {0};
        double best = -1;
        do
            best = fmax(best, compute_score_by_definition(&pairs, label, model, gamma));
        while (next_set_partition(label, 7));
        bicomm_objective *objective = nullptr;
        bicomm_partition *found = nullptr;
        double score = NAN;
        assert_ok(MAKERS[model](&objective, nullptr, BICOMM_ROW_PROJECTION, iteration % 3, gamma,
                                nullptr));
        assert_ok(bicomm_detect(&found, &score, graph, objective, nullptr, nullptr));
        assert_near(score, best, 1e-12);
        bicomm_partition_free(found);
        bicomm_objective_free(objective);
        bicomm_graph_free(graph);
    }
}

/* Unlike Q_b's, this null model couples the nodes of one side. */
static void detection_finds_newmans_optimum_on_the_graph_itself(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_objective *objective = create_newman_objective(BICOMM_BIPARTITE);
    bicomm_partition *found = nullptr;
    double score = NAN;
    assert_ok(bicomm_detect(&found, &score, graph, objective, nullptr, nullptr));
    assert_near(score, 0.3360055549, 1e-9); /* igraph's community_optimal_modularity() */
    bicomm_partition_free(found);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

static void a_projection_without_pairs_scores_zero(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0; 0 1 0; 0 0 1");
    for (int model = 0; model < 2; model++) {
        bicomm_objective *objective = nullptr;
        bicomm_partition *found = nullptr;
        double score = NAN;
        assert_ok(MAKERS[model](&objective, nullptr, BICOMM_COLUMN_PROJECTION, 0, 1, nullptr));
        assert_ok(bicomm_detect(&found, &score, graph, objective, nullptr, nullptr));
        assert_near(score, 0, 0);
        assert_int_equal(bicomm_partition_community_count(found), 0);
        bicomm_partition_free(found);
        bicomm_objective_free(objective);
    }
    bicomm_graph_free(graph);
}

/* The last graph's heaviest edge is in no pair, and so must not set the scale. */
static void the_scale_of_the_weights_does_not_matter(void **)
{
    static const char *const scaled[] = {
        "3 1 0; 2 0 0; 0 1 4; 0 0 1", "3e200 1e200 0; 2e200 0 0; 0 1e200 4e200; 0 0 1e200",
        "3e-200 1e-200 0; 2e-200 0 0; 0 1e-200 4e-200; 0 0 1e-200",
        "3e-200 1e-200 0 1e90; 2e-200 0 0 0; 0 1e-200 4e-200 0; 0 0 1e-200 0"};
    bicomm_objective *objective = create_newman_objective(BICOMM_ROW_PROJECTION);
    for (size_t i = 0; i < BCI_LENGTH(scaled); i++) {
        bicomm_graph *graph = graph_from_text(scaled[i]);
        bicomm_partition *found = nullptr;
        double score = NAN;
        assert_ok(bicomm_detect(&found, &score, graph, objective, nullptr, nullptr));
        assert_near(score, 10.0 / 11 - (13.0 * 13 + 9 * 9) / (22 * 22), 1e-12);
        bicomm_partition_free(found);
        bicomm_graph_free(graph);
    }
    bicomm_objective_free(objective);
}

static void rejects_invalid_arguments(void **)
{
    const bicomm_domain rows = BICOMM_ROW_PROJECTION;
    bicomm_objective *out = nullptr;
    bicomm_error error;
    for (int model = 0; model < 2; model++) {
        objective_maker *make = MAKERS[model];
        assert_refused(make(nullptr, nullptr, rows, 0, 1, &error), BICOMM_ERR_ARGUMENT, error,
                       "out");
        assert_refused(make(&out, nullptr, 3, 0, 1, &error), BICOMM_ERR_ARGUMENT, error, "domain");
        assert_refused(make(&out, nullptr, rows, 3, 1, &error), BICOMM_ERR_ARGUMENT, error,
                       "weight");
        assert_refused(make(&out, nullptr, rows, 0, -1, &error), BICOMM_ERR_ARGUMENT, error,
                       "gamma");
        assert_refused(make(&out, nullptr, rows, 0, NAN, &error), BICOMM_ERR_ARGUMENT, error,
                       "gamma");
    }
    assert_refused(bicomm_objective_guimera(&out, nullptr, BICOMM_BIPARTITE, 0, 1, &error),
                   BICOMM_ERR_ARGUMENT, error, "projection");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_the_worked_examples),
        cmocka_unit_test(equals_the_sum_over_pairs),
        cmocka_unit_test(detection_finds_the_optimum_of_tiny_graphs),
        cmocka_unit_test(detection_finds_newmans_optimum_on_the_graph_itself),
        cmocka_unit_test(a_projection_without_pairs_scores_zero),
        cmocka_unit_test(the_scale_of_the_weights_does_not_matter),
        cmocka_unit_test(rejects_invalid_arguments),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
