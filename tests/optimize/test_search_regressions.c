/* Constraints that hardly constrain must hardly change the search, and traits must take effect. */
#include <bicomm/generate.h>

#include "support/detection.h"

/* Its structure is so weak that only star clustering, lookahead and the early stop find it. */
static bicomm_partition *generate_weak_structure(void)
{
    const bicomm_planted_model model = {
        .size = sizeof model, .edges = 150000, .mixing = 0.5, .communities = 4};
    bicomm_graph *graph = nullptr;
    bicomm_partition *planted = nullptr;
    assert_ok(bicomm_generate_planted(&graph, &planted, nullptr, &model, 3, nullptr));
    bicomm_graph_free(graph);
    return planted;
}

static void pins_from_the_planted_partition_do_not_lower_the_score(void **)
{
    bicomm_partition *planted = generate_weak_structure();
    const uint32_t node_count = planted->graph->node_count;
    const uint32_t strides[] = {node_count, 1000, 20};
    int32_t *pins = test_calloc(node_count, sizeof *pins);
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    for (size_t i = 0; i < BCI_LENGTH(strides); i++) {
        for (uint32_t node = 0; node < node_count; node++)
            pins[node] = node % strides[i] == 0 ? (int32_t)planted->label[node] : -1;
        assert_ok(bicomm_optimizer_set_pins(optimizer, pins, node_count, nullptr));
        bicomm_partition *found = detect_partition(BARBER, planted->graph, optimizer);
        assert_true(compute_score(BARBER, found) >= compute_score(BARBER, planted));
        bicomm_partition_free(found);
    }
    test_free(pins);
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(planted);
}

static void assert_slack_constraints_change_nothing(const bicomm_graph *graph, test_model model,
                                                    bicomm_effort effort)
{
    bicomm_optimizer *optimizer = create_optimizer(effort, 1);
    bicomm_partition *expected = detect_partition(model, graph, optimizer);
    int32_t *pins = test_malloc(graph->node_count * sizeof *pins);
    for (uint32_t node = 0; node < graph->node_count; node++)
        pins[node] = -1;
    assert_ok(bicomm_optimizer_set_pins(optimizer, pins, graph->node_count, nullptr));
    assert_ok(bicomm_optimizer_set_max_communities(
        optimizer, 2 * (int64_t)expected->community_count, nullptr));
    bicomm_partition *found = detect_partition(model, graph, optimizer);
    assert_same_partition(found, expected);
    test_free(pins);
    bicomm_partition_free(found);
    bicomm_partition_free(expected);
    bicomm_optimizer_free(optimizer);
}

static void negative_pins_and_a_slack_limit_change_nothing(void **)
{
    bicomm_partition *planted = generate_weak_structure();
    assert_slack_constraints_change_nothing(planted->graph, BARBER, BICOMM_EFFORT_FAST);
    assert_slack_constraints_change_nothing(planted->graph, BARBER, BICOMM_EFFORT_DEFAULT);
    assert_slack_constraints_change_nothing(planted->graph, (test_model){QBG, 1},
                                            BICOMM_EFFORT_FAST);
    bicomm_partition_free(planted);
}

/*
 * Disjoint edges at chi = -1: a community of k of the n edges has density 1 / k and the term
 * (k / n) (1 - k / n) k. So adjacent moves alone reach at most 1 - 1 / n, whereas two halves
 * score n / 4.
 */
static void distant_targets_are_tried_at_every_size_and_effort(void **)
{
    constexpr int32_t MAX_EDGES = 10000;
    static int32_t index[MAX_EDGES];
    for (int32_t i = 0; i < MAX_EDGES; i++)
        index[i] = i;
    const test_model model = {QBG, -1};
    for (int32_t edge_count = 100; edge_count <= MAX_EDGES; edge_count *= 100) {
        bicomm_graph *graph = nullptr;
        assert_ok(bicomm_graph_from_coo(&graph, nullptr, edge_count, edge_count, edge_count, index,
                                        index, nullptr, nullptr, nullptr));
        for (bicomm_effort effort = 0; effort <= BICOMM_EFFORT_FAST; effort++) {
            bicomm_optimizer *optimizer = create_optimizer(effort, 1);
            bicomm_partition *found = detect_partition(model, graph, optimizer);
            assert_true(compute_score(model, found) >= 0.5 * edge_count / 4);
            bicomm_partition_free(found);
            bicomm_optimizer_free(optimizer);
        }
        bicomm_graph_free(graph);
    }
}

static double compute_internal_weight(void *, const bicomm_constants *, const bicomm_totals *totals)
{
    return totals->internal_weight;
}

static uint32_t get_product_trait(void *, double)
{
    return BICOMM_TRAIT_PRODUCT_NULL | BICOMM_TRAIT_SPLITTING_NEVER_HURTS;
}

static void compute_negative_factors(void *, const bicomm_constants *, const bicomm_totals *node,
                                     double factors[2])
{
    factors[0] = node->row_strength;
    factors[1] = -node->column_strength;
}

static void a_negative_null_factor_is_named(void **)
{
    const bicomm_objective_vtable vtable = {.size = sizeof vtable,
                                            .term = compute_internal_weight,
                                            .traits = get_product_trait,
                                            .null_factors = compute_negative_factors};
    bicomm_graph *graph = graph_from_text("3 0; 0 1");
    bicomm_objective *objective = nullptr;
    bicomm_partition *found = nullptr;
    bicomm_error error;
    assert_ok(bicomm_objective_create(&objective, nullptr, &vtable, nullptr, 0, nullptr));
    assert_refused(bicomm_detect(&found, nullptr, graph, objective, nullptr, &error),
                   BICOMM_ERR_OBJECTIVE, error, "non-negative, but are 0 and -3 for column 1");
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pins_from_the_planted_partition_do_not_lower_the_score),
        cmocka_unit_test(negative_pins_and_a_slack_limit_change_nothing),
        cmocka_unit_test(distant_targets_are_tried_at_every_size_and_effort),
        cmocka_unit_test(a_negative_null_factor_is_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
