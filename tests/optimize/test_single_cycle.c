/* On a large sparse graph, a projection's single V-cycle and a limited search reach the planted
 * score. */
#include <bicomm/generate.h>

#include "support/detection.h"

constexpr int64_t COMMUNITY_COUNT = 12;

/* Returns the score of `planted` after its communities are merged into `count`. */
static double score_merged(const bicomm_partition *planted, const bicomm_objective *objective,
                           uint32_t count)
{
    const bicomm_graph *graph = planted->graph;
    int32_t *labels = test_calloc(graph->node_count, sizeof *labels);
    for (uint32_t node = 0; node < graph->node_count; node++)
        labels[node] = (int32_t)(planted->label[node] % count);
    bicomm_partition *merged = nullptr;
    double score = NAN;
    assert_ok(bicomm_partition_from_labels(&merged, graph, labels, graph->node_count, nullptr));
    assert_ok(bicomm_score(&score, merged, objective, nullptr));
    bicomm_partition_free(merged);
    test_free(labels);
    return score;
}

static void projections_and_limits_reach_the_planted_score(void **)
{
    const bicomm_planted_model model = {.size = sizeof model,
                                        .edges = 1'000'000,
                                        .mixing = 0.1,
                                        .communities = COMMUNITY_COUNT,
                                        .rows = 200'000,
                                        .columns = 50'000};
    bicomm_graph *graph = nullptr;
    bicomm_partition *planted = nullptr, *found = nullptr;
    bicomm_objective *newman = nullptr;
    double score = NAN;
    assert_ok(bicomm_generate_planted(&graph, &planted, nullptr, &model, 1, nullptr));
    assert_ok(bicomm_objective_newman(&newman, nullptr, BICOMM_COLUMN_PROJECTION,
                                      BICOMM_WEIGHT_PRODUCT, 1, nullptr));
    assert_ok(bicomm_detect(&found, &score, graph, newman, nullptr, nullptr));
    assert_true(score >= score_merged(planted, newman, COMMUNITY_COUNT));
    bicomm_partition_free(found);

    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    assert_ok(bicomm_optimizer_set_max_communities(optimizer, 3, nullptr));
    assert_ok(bicomm_detect(&found, &score, graph, nullptr, optimizer, nullptr));
    assert_int_equal(found->community_count, 3);
    assert_true(score >= score_merged(planted, nullptr, 3));
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(newman);
    bicomm_partition_free(planted);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(projections_and_limits_reach_the_planted_score)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
