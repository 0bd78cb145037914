/* Overlapping membership. */
#include <math.h>

#include "graph/graph.h"
#include "support/support.h"

typedef struct entry {
    int32_t node, label;
    double share;
} entry;

static void assert_shares(bicomm_side side, double threshold, const entry *expected, int64_t count)
{
    bicomm_graph *graph = graph_from_text("1 2 7; 0 0 0; 4 0 0; 0 1 1");
    bicomm_partition *partition = partition_from_text(graph, "0 0 0 1  0 0 1");
    int32_t nodes[8];
    int32_t labels[8];
    double shares[8];
    int64_t actual_count = -1;
    assert_ok(bicomm_node_shares(nodes, labels, shares, &actual_count, 8, partition, side,
                                 threshold, nullptr));
    assert_int_equal(actual_count, count);
    for (int64_t i = 0; i < count; i++) {
        assert_int_equal(nodes[i], expected[i].node);
        assert_int_equal(labels[i], expected[i].label);
        assert_near(shares[i], expected[i].share, 1e-15);
    }
    nodes[1] = -1;
    assert_ok(bicomm_node_shares(nodes, nullptr, nullptr, &actual_count, 1, partition, side,
                                 threshold, nullptr));
    assert_true(actual_count == count && nodes[1] == -1);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

static void shares_follow_the_weights(void **)
{
    const entry rows[] = {{0, 0, 0.3}, {0, 1, 0.7}, {2, 0, 1}, {3, 0, 0.5}, {3, 1, 0.5}};
    assert_shares(BICOMM_ROWS, 0, rows, 5);
    assert_shares(BICOMM_ROWS, 0.3, rows, 5);
    assert_shares(BICOMM_ROWS, 0.31, rows + 1, 4);
    assert_shares(BICOMM_ROWS, 1, rows + 2, 1);
    const entry columns[] = {{0, 0, 1}, {1, 0, 2.0 / 3}, {1, 1, 1.0 / 3}, {2, 0, 7.0 / 8}};
    assert_shares(BICOMM_COLUMNS, 0.2, columns, 4);
}

static void invalid_arguments_are_refused(void **)
{
    bicomm_graph *graph = graph_from_text("1");
    bicomm_partition *partition = partition_from_text(graph, "0 0");
    int64_t count = 0;
    const bicomm_status statuses[] = {
        bicomm_node_shares(nullptr, nullptr, nullptr, nullptr, 0, partition, 0, 0, nullptr),
        bicomm_node_shares(nullptr, nullptr, nullptr, &count, 0, nullptr, 0, 0, nullptr),
        bicomm_node_shares(nullptr, nullptr, nullptr, &count, -1, partition, 0, 0, nullptr),
        bicomm_node_shares(nullptr, nullptr, nullptr, &count, 0, partition, 2, 0, nullptr),
        bicomm_node_shares(nullptr, nullptr, nullptr, &count, 0, partition, 0, NAN, nullptr)};
    for (size_t i = 0; i < BCI_LENGTH(statuses); i++)
        assert_int_equal(statuses[i], BICOMM_ERR_ARGUMENT);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shares_follow_the_weights),
        cmocka_unit_test(invalid_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
