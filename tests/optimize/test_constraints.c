/* Every result satisfies the pins and max_communities, and scores at least as high as its start. */
#include "support/detection.h"

enum { MAX_NODES = 40 };

static bicomm_optimizer *draw_optimizer(bci_random *random)
{
    return create_optimizer(bci_random_below(random, 8) ? BICOMM_EFFORT_FAST
                                                        : BICOMM_EFFORT_DEFAULT,
                            bci_random_next(random));
}

static void no_result_is_worse_than_its_start(void **)
{
    bci_random random = {4};
    for (size_t trial = 0; trial < 20 * BCI_LENGTH(MODELS); trial++) {
        test_model model = MODELS[trial % BCI_LENGTH(MODELS)];
        bicomm_graph *graph = draw_small_graph(&random);
        bicomm_partition *start = draw_partition(&random, graph, 4);
        /* Each result is the next start, so later ones are hard to beat. */
        for (int round = 0; round < 3; round++) {
            bicomm_optimizer *optimizer = draw_optimizer(&random);
            assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
            bicomm_partition *found = detect_partition(model, graph, optimizer);
            assert_true(compute_oracle_score(model, graph, found->label) >=
                        compute_oracle_score(model, graph, start->label) - 1e-12);
            bicomm_partition_free(start);
            start = found;
            bicomm_optimizer_free(optimizer);
        }
        bicomm_partition_free(start);
        bicomm_graph_free(graph);
    }
}

static void barber_communities_are_connected(void **)
{
    bci_random random = {5};
    for (int trial = 0; trial < 100; trial++) {
        bool large = trial < 4;
        bicomm_graph *graph = large ? random_graph(&random, 9000, 7000, 25000, 50, trial % 2)
                                    : draw_small_graph(&random);
        bicomm_optimizer *optimizer =
            large ? create_optimizer(BICOMM_EFFORT_FAST, 1) : draw_optimizer(&random);
        bicomm_partition *start = draw_partition(&random, graph, 3);
        assert_ok(bicomm_optimizer_set_start(optimizer, trial % 4 < 2 ? start : nullptr, nullptr));
        bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
        assert_connected(found);
        bicomm_partition_free(found);
        bicomm_partition_free(start);
        bicomm_optimizer_free(optimizer);
        bicomm_graph_free(graph);
    }
}

static void edgeless_and_negative_communities_are_never_returned(void **)
{
    bci_random random = {6};
    for (int trial = 0; trial < 200; trial++) {
        test_model density = {QBG, trial % 4 - 1};
        bicomm_graph *graph = draw_small_graph(&random);
        bicomm_partition *start = draw_partition(&random, graph, 8);
        bicomm_objective *objective = create_test_objective(density);
        bicomm_optimizer *optimizer = draw_optimizer(&random);
        assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
        /* A search that stops at once relies on postprocessing alone. */
        assert_ok(bicomm_optimizer_set_time_limit(optimizer, trial % 8 < 4 ? 1e-12 : 0, nullptr));
        bicomm_partition *found = nullptr;
        assert_true(bicomm_detect(&found, nullptr, graph, objective, optimizer, nullptr) >= 0);
        double term[MAX_NODES];
        int64_t edges[MAX_NODES];
        bicomm_community_table table = {
            .size = sizeof table, .term = term, .internal_edges = edges};
        assert_ok(
            bicomm_score_communities(&table, found->community_count, found, objective, nullptr));
        for (uint32_t i = 0; i < found->community_count; i++)
            assert_true(edges[i] > 0 && term[i] >= 0);
        bicomm_partition_free(found);
        bicomm_optimizer_free(optimizer);
        bicomm_objective_free(objective);
        bicomm_partition_free(start);
        bicomm_graph_free(graph);
    }
}

static void assert_keeps_pins(const bicomm_partition *found, const int32_t *pins, uint32_t nodes)
{
    for (uint32_t a = 0; a < nodes; a++)
        for (uint32_t b = 0; b < a; b++)
            if (pins[a] >= 0 && pins[b] >= 0 && bci_degree(&found->graph->arcs, a) &&
                bci_degree(&found->graph->arcs, b))
                assert_int_equal(found->label[a] == found->label[b], pins[a] == pins[b]);
}

static void pins_and_max_communities_hold(void **)
{
    bci_random random = {7};
    for (size_t trial = 0; trial < 40 * BCI_LENGTH(MODELS); trial++) {
        test_model model = MODELS[trial % BCI_LENGTH(MODELS)];
        bicomm_graph *graph = draw_small_graph(&random);
        uint32_t groups = bci_random_below(&random, 4);
        uint32_t max_communities =
            bci_random_below(&random, 2) ? groups + bci_random_below(&random, 3) : 0;
        int32_t pins[MAX_NODES] = {};
        for (uint32_t node = 0; node < graph->node_count; node++)
            pins[node] = groups > 0 && bci_random_below(&random, 4) == 0
                             ? 100 * (int32_t)bci_random_below(&random, groups)
                             : -1;
        bicomm_optimizer *optimizer = draw_optimizer(&random);
        assert_ok(bicomm_optimizer_set_pins(optimizer, pins, graph->node_count, nullptr));
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, max_communities, nullptr));
        /* The second search starts from the first's result. */
        for (int round = 0; round < 2; round++) {
            bicomm_partition *found = detect_partition(model, graph, optimizer);
            assert_keeps_pins(found, pins,
                              model.formula == ROW_NEWMAN ? graph->rows : graph->node_count);
            assert_true(max_communities == 0 || found->community_count <= max_communities);
            assert_ok(bicomm_optimizer_set_start(optimizer, found, nullptr));
            bicomm_partition_free(found);
        }
        bicomm_optimizer_free(optimizer);
        bicomm_graph_free(graph);
    }
}

static void unpinned_nodes_join_pinned_communities(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0; 0 1 0; 0 0 1");
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    assert_ok(bicomm_optimizer_set_pins(optimizer, (int32_t[]){4, -1, 4, -1, -1, -1}, 6, nullptr));
    bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
    assert_memory_equal(found->label, ((uint32_t[]){0, 1, 0, 0, 1, 0}), 6 * sizeof(uint32_t));
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void assert_conflict(const char *start_labels, const int32_t *pins, int64_t pin_count,
                            int64_t max_communities, const char *expected_text)
{
    bicomm_graph *graph = graph_from_text("1 0 0; 0 1 0; 0 0 1");
    bicomm_partition *start = start_labels ? partition_from_text(graph, start_labels) : nullptr;
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
    assert_ok(bicomm_optimizer_set_pins(optimizer, pins, pin_count, nullptr));
    assert_ok(bicomm_optimizer_set_max_communities(optimizer, max_communities, nullptr));
    bicomm_partition *found = nullptr;
    bicomm_error error;
    assert_refused(bicomm_detect(&found, nullptr, graph, nullptr, optimizer, &error),
                   BICOMM_ERR_ARGUMENT, error, expected_text);
    assert_null(found);
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(start);
    bicomm_graph_free(graph);
}

static void conflicting_settings_are_errors(void **)
{
    assert_conflict("0 1 2 0 1 2", (int32_t[]){1, -1, -1, -1, 1, -1}, 6, 0,
                    "separates row 1 and column 2");
    assert_conflict("0 1 2 0 1 2", (int32_t[]){1, -1, -1, 2, -1, -1}, 6, 0,
                    "joins row 1 and column 1");
    assert_conflict("0 1 2 0 1 2", nullptr, 0, 2, "3 communities, but max_communities is 2");
    assert_conflict(nullptr, (int32_t[]){1, 2, 3, 1, 2, 3}, 6, 2, "pins has 3 distinct labels");
    assert_conflict(nullptr, (int32_t[]){1, 2}, 2, 0, "6 nodes");
}

static void bad_settings_are_refused(void **)
{
    bicomm_graph *graph = graph_from_text("1 1");
    bicomm_graph *other = graph_from_text("1; 1");
    bicomm_partition *start = partition_from_text(other, "0 0 0");
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    bicomm_partition *found = nullptr;
    bicomm_error error;
    assert_refused(bicomm_optimizer_set_effort(optimizer, 3, &error), BICOMM_ERR_ARGUMENT, error,
                   "effort");
    assert_refused(bicomm_optimizer_set_threads(optimizer, 0, &error), BICOMM_ERR_ARGUMENT, error,
                   "threads");
    assert_refused(bicomm_optimizer_set_time_limit(optimizer, NAN, &error), BICOMM_ERR_ARGUMENT,
                   error, "time limit");
    assert_refused(bicomm_optimizer_set_max_communities(optimizer, -1, &error), BICOMM_ERR_ARGUMENT,
                   error, "max_communities");
    assert_refused(bicomm_optimizer_set_pins(optimizer, nullptr, 3, &error), BICOMM_ERR_ARGUMENT,
                   error, "pins");
    assert_refused(bicomm_optimizer_set_seed(nullptr, 1, &error), BICOMM_ERR_ARGUMENT, error,
                   "optimizer");
    assert_refused(bicomm_optimizer_create(nullptr, nullptr, &error), BICOMM_ERR_ARGUMENT, error,
                   "out");
    assert_refused(bicomm_detect(nullptr, nullptr, graph, nullptr, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "out");
    assert_refused(bicomm_detect(&found, nullptr, nullptr, nullptr, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "graph");
    assert_ok(bicomm_optimizer_set_start(optimizer, start, nullptr));
    assert_refused(bicomm_detect(&found, nullptr, graph, nullptr, optimizer, &error),
                   BICOMM_ERR_ARGUMENT, error, "another size");
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(start);
    bicomm_graph_free(other);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_result_is_worse_than_its_start),
        cmocka_unit_test(barber_communities_are_connected),
        cmocka_unit_test(edgeless_and_negative_communities_are_never_returned),
        cmocka_unit_test(pins_and_max_communities_hold),
        cmocka_unit_test(unpinned_nodes_join_pinned_communities),
        cmocka_unit_test(conflicting_settings_are_errors),
        cmocka_unit_test(bad_settings_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
