/* Normalized modularity, contributions, roles, stability and the module order. */
#include <math.h>
#include <string.h>

#include "partition/partition.h"
#include "support/oracle.h"

enum { MAX_NODES = 32 };

static const char TWO_BLOCKS[] = "1 1 0 0; 1 1 1 0; 0 0 1 1; 0 0 1 1";

static bicomm_partition *parse_partition(const char *matrix, const char *labels)
{
    bicomm_graph *graph = graph_from_text(matrix);
    bicomm_partition *partition = partition_from_text(graph, labels);
    bicomm_graph_free(graph);
    return partition;
}

static double compute_normalized(const char *matrix, const char *labels)
{
    bicomm_partition *partition = parse_partition(matrix, labels);
    double value = 0;
    assert_ok(bicomm_normalized_modularity(&value, partition, nullptr));
    bicomm_partition_free(partition);
    return value;
}

static void normalized_modularity_divides_by_its_upper_bound(void **)
{
    assert_near(compute_normalized(TWO_BLOCKS, "0 0 1 1 0 0 1 1"), 32.0 / 41, 1e-15);
    assert_near(compute_normalized("3e200 0; 0 1e200", "0 1 0 1"), 1, 1e-15);
    assert_near(compute_normalized("1 0; 0 1", "0 1 1 0"), -1, 1e-15);
    assert_near(compute_normalized("1 0; 0 1", "0 1 2 3"), 0, 0);
    assert_true(isnan(compute_normalized("0.1 0.7 0; 0.3 0.2 0", "0 0 0 0 0")));
}

static void a_contribution_is_the_score_lost_without_the_node(void **)
{
    constexpr uint32_t NODE_COUNT = 20;
    const test_model models[] = {{QB, 1}, {QBG, 2}, {QBG, -1}, {POTTS, 0.2}, {BUDGET, 0.01}};
    bci_random random = {1};
    for (size_t trial = 0; trial < 40; trial++) {
        const test_model model = models[trial % BCI_LENGTH(models)];
        bicomm_objective *objective = create_test_objective(model);
        bicomm_graph *graph = random_graph(&random, 10, 10, 30, 2, trial % 2);
        bicomm_partition *partition =
            partition_from_text(graph, "0 0 0 1 1 1 2 3 3 -1  0 0 0 0 1 1 1 2 4 4");
        int32_t unattached[NODE_COUNT];
        double contribution[NODE_COUNT];
        const bicomm_node_table table = {sizeof table, unattached, contribution};
        assert_ok(bicomm_score_nodes(&table, NODE_COUNT, partition, objective, nullptr));
        uint32_t label[NODE_COUNT];
        memcpy(label, partition->label, sizeof label);
        const double score = compute_oracle_score(model, graph, label);
        for (uint32_t node = 0; node < NODE_COUNT; node++) {
            label[node] = NODE_COUNT - 1; /* no group has this label */
            assert_near(contribution[node], score - compute_oracle_score(model, graph, label),
                        1e-11);
            label[node] = partition->label[node];
            int group_size = 0;
            for (uint32_t other = 0; other < NODE_COUNT; other++)
                group_size += label[other] == label[node];
            assert_int_equal(unattached[node], group_size == 1);
        }
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
        bicomm_objective_free(objective);
    }
}

/* Without its first row, the community's weight is lost in the rounding of 1e20 + 1. */
static void contributions_are_finite_despite_cancellation(void **)
{
    bicomm_partition *partition = parse_partition("1e20 0; 1 0; 0 1e20", "0 0 1 0 1");
    bicomm_objective *density = create_test_objective((test_model){QBG, -1});
    bicomm_objective *projection = create_test_objective((test_model){ROW_NEWMAN, 1});
    double contribution[5];
    const bicomm_node_table table = {.size = sizeof table, .contribution = contribution};
    bicomm_error error;
    assert_ok(bicomm_score_nodes(&table, 5, partition, density, nullptr));
    /* The term is (1/2 - 1/4) * 2 with the row, and (1/2 - 1/4) * 1 without it. */
    assert_near(contribution[0], 0.25, 1e-12);
    assert_refused(bicomm_score_nodes(&table, 5, partition, projection, &error),
                   BICOMM_ERR_ARGUMENT, error, "projection");
    assert_refused(bicomm_score_nodes(&table, 4, partition, nullptr, &error), BICOMM_ERR_ARGUMENT,
                   error, "5 nodes");
    bicomm_objective_free(projection);
    bicomm_objective_free(density);
    bicomm_partition_free(partition);
}

static void assert_roles(const char *matrix, const char *labels, bool weighted,
                         const double *expected_c, const double *expected_z)
{
    bicomm_partition *partition = parse_partition(matrix, labels);
    uint32_t nodes = partition->graph->node_count;
    double c[MAX_NODES];
    double z[MAX_NODES];
    assert_ok(bicomm_node_roles(c, nullptr, nodes, partition, weighted, nullptr));
    assert_ok(bicomm_node_roles(nullptr, z, nodes, partition, weighted, nullptr));
    for (uint32_t node = 0; node < nodes; node++) {
        assert_near(c[node], expected_c[node], 1e-9);
        assert_near(z[node], expected_z[node], 1e-9);
    }
    bicomm_partition_free(partition);
}

/* The values are from czvalues in R's bipartite, with 0 for its NA. */
static void roles_equal_those_of_r(void **)
{
    const char *matrix = "4 1 0; 2 3 1; 1 0 0; 0 1 2";
    const char *labels = "0 0 0 1 0 0 1";
    assert_roles(
        matrix, labels, false, (double[]){0, 4.0 / 9, 0, 0.5, 0, 4.0 / 9, 0.5},
        (double[]){0.577350269, 0.577350269, -1.154700538, 0, 0.707106781, -0.707106781, 0});
    assert_roles(
        matrix, labels, true, (double[]){0, 0.397338867, 0, 0.355029586, 0, 0.437044745, 0.32},
        (double[]){0.332026139, 0.791754639, -1.123780777, 0, 0.707106781, -0.707106781, 0});
}

static void roles_are_never_nan(void **)
{
    const double zeros[MAX_NODES] = {0};
    for (int weighted = 0; weighted < 2; weighted++) {
        assert_roles("1 1 0; 0 0 1", "0 1 0 0 1", weighted, zeros, zeros);
        assert_roles("1 0 0; 0 1 0; 0 0 0", "0 1 0 0 1 0", weighted, zeros, zeros);
        /* Every node's shares sum to 1, but in another order. */
        assert_roles("0.1 0.2 0.7; 0.7 0.1 0.2; 0.2 0.7 0.1", "0 0 0 0 0 0", weighted, zeros,
                     zeros);
    }
    /* The last column has no edge inside its module, which must not affect the rows' z. */
    const double half = sqrt(0.5);
    assert_roles("3 0; 1 0; 0 5", "0 0 1 0 0", true, zeros,
                 (double[]){half, -half, 0, half, -half});
}

static void the_order_follows_labels_then_strength(void **)
{
    bicomm_partition *partition = parse_partition(
        "0 0 0 0; 0 1 0 0; 2 0 0 1; 2.0000001 0 0 1; 1 0 1 2; 0 9 0 0", "7 5 6 6 6 8 6 5 9 6");
    int32_t order[10];
    assert_ok(bicomm_node_order(order, 10, partition, nullptr));
    assert_memory_equal(order, ((int32_t[]){4, 3, 2, 1, 5, 0, 0, 3, 1, 2}), sizeof order);
    bicomm_partition_free(partition);
}

static double compute_jaccard_index(const bicomm_partition *a, const bicomm_partition *b,
                                    uint32_t node)
{
    double both = 0;
    double either = 0;
    for (uint32_t other = 0; other < a->graph->node_count; other++) {
        both += a->label[other] == a->label[node] && b->label[other] == b->label[node];
        either += a->label[other] == a->label[node] || b->label[other] == b->label[node];
    }
    return both / either;
}

static void stability_is_the_mean_jaccard_index(void **)
{
    constexpr int RUNS = 12;
    bci_random random = {2};
    bicomm_graph *graph = random_graph(&random, 16, 16, 70, 1, false);
    bicomm_optimizer *optimizer = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
    bicomm_partition *results[1 + RUNS];
    for (int run = RUNS; run >= 0; run--) {
        assert_ok(bicomm_optimizer_set_seed(optimizer, 40 + (uint64_t)run, nullptr));
        assert_ok(bicomm_detect(&results[run], nullptr, graph, nullptr, optimizer, nullptr));
    }
    assert_ok(bicomm_optimizer_set_start(optimizer, results[0], nullptr));
    double sequential[MAX_NODES];
    double parallel[MAX_NODES];
    assert_ok(bicomm_node_stability(sequential, MAX_NODES, results[0], RUNS, nullptr, optimizer,
                                    nullptr));
    assert_ok(bicomm_optimizer_set_threads(optimizer, 3, nullptr));
    assert_ok(
        bicomm_node_stability(parallel, MAX_NODES, results[0], RUNS, nullptr, optimizer, nullptr));
    assert_memory_equal(sequential, parallel, sizeof sequential);
    for (uint32_t node = 0; node < MAX_NODES; node++) {
        double sum = 0;
        for (int run = 1; run <= RUNS; run++)
            sum += compute_jaccard_index(results[0], results[run], node);
        assert_near(sequential[node], sum / RUNS, 1e-12);
    }
    for (int run = 0; run <= RUNS; run++)
        bicomm_partition_free(results[run]);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static int32_t cancel_at_threshold(void *threshold, double fraction)
{
    return fraction >= *(double *)threshold;
}

/* Every search finds the two blocks, so the third row, which is given the wrong one, has a low
 * value. */
static void cancelled_stability_uses_the_finished_runs(void **)
{
    bicomm_partition *partition = parse_partition(TWO_BLOCKS, "0 0 0 1 0 0 1 1");
    bicomm_optimizer *optimizer = nullptr;
    double threshold = 0.5;
    double stability[8];
    bicomm_error error;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_progress(optimizer, cancel_at_threshold, &threshold, nullptr));
    assert_refused(bicomm_node_stability(stability, 8, partition, 6, nullptr, optimizer, &error),
                   BICOMM_CANCELLED, error, "of the 6");
    assert_near(stability[0], 4.0 / 5, 1e-12);
    assert_near(stability[2], 1.0 / 8, 1e-12);
    assert_near(stability[3], 3.0 / 4, 1e-12);
    threshold = 0;
    assert_refused(bicomm_node_stability(stability, 8, partition, 6, nullptr, optimizer, &error),
                   BICOMM_CANCELLED, error, "0 of the 6");
    assert_true(isnan(stability[0]));
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(partition);
}

static void bad_arguments_are_refused(void **)
{
    bicomm_partition *partition = parse_partition("1", "0 0");
    double values[2];
    int32_t order[2];
    const bicomm_status statuses[] = {
        bicomm_normalized_modularity(nullptr, partition, nullptr),
        bicomm_normalized_modularity(values, nullptr, nullptr),
        bicomm_node_roles(nullptr, nullptr, 2, partition, 0, nullptr),
        bicomm_node_roles(values, nullptr, 3, partition, 0, nullptr),
        bicomm_node_roles(values, nullptr, 2, nullptr, 0, nullptr),
        bicomm_node_order(nullptr, 2, partition, nullptr),
        bicomm_node_order(order, 1, partition, nullptr),
        bicomm_node_order(order, 2, nullptr, nullptr),
        bicomm_node_stability(nullptr, 2, partition, 1, nullptr, nullptr, nullptr),
        bicomm_node_stability(values, 2, nullptr, 1, nullptr, nullptr, nullptr),
        bicomm_node_stability(values, 2, partition, 0, nullptr, nullptr, nullptr),
        bicomm_node_stability(values, 2, partition, BICOMM_MAX_RUNS + 1, nullptr, nullptr,
                              nullptr)};
    for (size_t i = 0; i < BCI_LENGTH(statuses); i++)
        assert_int_equal(statuses[i], BICOMM_ERR_ARGUMENT);
    bicomm_partition_free(partition);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normalized_modularity_divides_by_its_upper_bound),
        cmocka_unit_test(a_contribution_is_the_score_lost_without_the_node),
        cmocka_unit_test(contributions_are_finite_despite_cancellation),
        cmocka_unit_test(roles_equal_those_of_r),
        cmocka_unit_test(roles_are_never_nan),
        cmocka_unit_test(the_order_follows_labels_then_strength),
        cmocka_unit_test(stability_is_the_mean_jaccard_index),
        cmocka_unit_test(cancelled_stability_uses_the_finished_runs),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
