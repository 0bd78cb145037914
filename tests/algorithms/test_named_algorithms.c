/* BRIM, LPAwb+ and simulated annealing. */
#include "partition/partition.h"
#include "support/support.h"

static const char *const NAMES[] = {"brim", "lpawb+", "annealing"};

static bicomm_optimizer *create_optimizer(const char *name)
{
    bicomm_optimizer *optimizer = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_named_algorithm(optimizer, name, nullptr));
    return optimizer;
}

static void each_finds_the_proven_optimum_of_southern_women(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    for (size_t i = 0; i < BCI_LENGTH(NAMES); i++) {
        bicomm_optimizer *optimizer = create_optimizer(NAMES[i]);
        assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_BEST, nullptr));
        bicomm_partition *partition = nullptr;
        double score = 0;
        assert_ok(bicomm_detect(&partition, &score, graph, nullptr, optimizer, nullptr));
        assert_near(score, 2737.0 / 7921, 1e-12);
        bicomm_partition_free(partition);
        bicomm_optimizer_free(optimizer);
    }
    bicomm_graph_free(graph);
}

static void each_recovers_a_ring_of_cliques_under_every_objective(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_partition *planted = nullptr;
    assert_ok(bicomm_generate_ring(&graph, &planted, nullptr, 5, 4, nullptr));
    bicomm_objective *density = nullptr;
    assert_ok(bicomm_objective_qbg(&density, nullptr, 1, nullptr));
    for (size_t i = 0; i < BCI_LENGTH(NAMES); i++) {
        bicomm_optimizer *optimizer = create_optimizer(NAMES[i]);
        for (int uses_density = 0; uses_density < 2; uses_density++) {
            bicomm_partition *partition = nullptr;
            assert_ok(bicomm_detect(&partition, nullptr, graph, uses_density ? density : nullptr,
                                    optimizer, nullptr));
            assert_same_partition(partition, planted);
            bicomm_partition_free(partition);
        }
        bicomm_dual *dual = nullptr;
        assert_ok(bicomm_dual_detect(&dual, graph, optimizer, nullptr, nullptr));
        assert_same_partition(bicomm_dual_joined_partition(dual), planted);
        bicomm_dual_free(dual);
        bicomm_optimizer_free(optimizer);
    }
    bicomm_objective_free(density);
    bicomm_partition_free(planted);
    bicomm_graph_free(graph);
}

static void each_satisfies_pins_and_max_communities(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    int32_t pins[32];
    for (size_t node = 0; node < BCI_LENGTH(pins); node++)
        pins[node] = -1;
    pins[0] = pins[17] = 5; /* in different communities of the optimum */
    pins[1] = 6;            /* in node 0's */
    for (size_t i = 0; i < BCI_LENGTH(NAMES); i++) {
        bicomm_optimizer *optimizer = create_optimizer(NAMES[i]);
        assert_ok(bicomm_optimizer_set_pins(optimizer, pins, BCI_LENGTH(pins), nullptr));
        assert_ok(bicomm_optimizer_set_max_communities(optimizer, 3, nullptr));
        bicomm_partition *partition = nullptr;
        double score = 0;
        assert_ok(bicomm_detect(&partition, &score, graph, nullptr, optimizer, nullptr));
        assert_int_equal(partition->label[0], partition->label[17]);
        assert_int_not_equal(partition->label[0], partition->label[1]);
        assert_in_range(partition->community_count, 2, 3);
        assert_true(score > 0.2);
        bicomm_partition_free(partition);
        bicomm_optimizer_free(optimizer);
    }
    bicomm_graph_free(graph);
}

static void names_are_listed_and_validated(void **)
{
    bicomm_optimizer *optimizer = create_optimizer("multilevel");
    bicomm_error error;
    assert_string_equal(bicomm_algorithm_name(0), "multilevel");
    for (size_t i = 0; i < BCI_LENGTH(NAMES); i++)
        assert_string_equal(bicomm_algorithm_name((int32_t)i + 1), NAMES[i]);
    assert_null(bicomm_algorithm_name(4));
    assert_null(bicomm_algorithm_name(-1));
    assert_refused(bicomm_optimizer_set_named_algorithm(optimizer, "louvain", &error),
                   BICOMM_ERR_ARGUMENT, error, "annealing, not \"louvain\"");
    assert_refused(bicomm_optimizer_set_named_algorithm(optimizer, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "name");
    bicomm_optimizer_free(optimizer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_finds_the_proven_optimum_of_southern_women),
        cmocka_unit_test(each_recovers_a_ring_of_cliques_under_every_objective),
        cmocka_unit_test(each_satisfies_pins_and_max_communities),
        cmocka_unit_test(names_are_listed_and_validated),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
