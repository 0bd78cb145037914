/* k-partite data. */
#include <math.h>

#include "dual/common.h"

static bicomm_graph *create_named_graph(const char *const *rows, const char *const *columns,
                                        int64_t count)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_named_edges(&graph, nullptr, count, rows, columns, nullptr, nullptr,
                                            nullptr));
    return graph;
}

static void nodes_are_matched_by_name(void **)
{
    /* Each layer lists the people in its own order, and only the second has Eve. */
    bicomm_graph *clubs = create_named_graph((const char *[]){"Ann", "Bob", "Cy", "Di"},
                                             (const char *[]){"chess", "chess", "judo", "judo"}, 4);
    bicomm_graph *towns = create_named_graph((const char *[]){"Ayr", "Ely", "Ely", "Ayr", "Ayr"},
                                             (const char *[]){"Di", "Bob", "Ann", "Eve", "Cy"}, 5);
    const bicomm_layer layers[] = {{clubs, {"person", "club"}}, {towns, {"town", "person"}}};
    bicomm_multipartite *result = nullptr;
    assert_ok(bicomm_multipartite_detect(&result, layers, 2, nullptr, nullptr, nullptr));
    bicomm_graph_free(clubs);
    bicomm_graph_free(towns);

    assert_int_equal(bicomm_multipartite_mode_count(result), 3);
    assert_string_equal(bicomm_multipartite_mode_name(result, 2), "town");
    const bicomm_partition *people = bicomm_multipartite_mode_partition(result, 0);
    assert_string_equal(bicomm_graph_node_name(bicomm_partition_graph(people), BICOMM_ROWS, 4),
                        "Eve");
    for (int64_t person = 0; person < 5; person++)
        assert_int_equal(bicomm_partition_label(people, BICOMM_ROWS, person), person < 2);
    assert_near(bicomm_multipartite_mode_score(result, 0), 1 - (2.0 * 2 + 4 * 4) / 36, 1e-12);
    assert_near(bicomm_multipartite_score(result), (0.5 + 12.0 / 25) / 2, 1e-12);
    int32_t joined[9];
    assert_ok(bicomm_multipartite_copy_joined_labels(joined, 5, result, 0, nullptr));
    assert_ok(bicomm_multipartite_copy_joined_labels(joined + 5, 2, result, 1, nullptr));
    assert_ok(bicomm_multipartite_copy_joined_labels(joined + 7, 2, result, 2, nullptr));
    assert_memory_equal(joined, ((const int32_t[]){0, 0, 1, 1, 1, 0, 1, 1, 0}), sizeof joined);
    assert_int_equal(bicomm_multipartite_copy_joined_labels(joined, 4, result, 0, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_multipartite_copy_joined_labels(joined, 2, result, 3, nullptr),
                     BICOMM_ERR_ARGUMENT);
    bicomm_multipartite_free(result);
}

static void one_layer_is_dual_projection(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    const bicomm_layer layer = {graph, {"woman", "event"}};
    for (bicomm_dual_method method = 0; method < 2; method++) {
        const bicomm_dual_options options = {sizeof options, .method = method};
        bicomm_multipartite *result = nullptr;
        assert_ok(bicomm_multipartite_detect(&result, &layer, 1, nullptr, &options, nullptr));
        assert_near(bicomm_multipartite_score(result), method ? 0.222699154 : 0.315869208, 1e-9);
        bicomm_multipartite_free(result);
    }
    bicomm_graph_free(graph);
}

enum { MODE_SIZE = 8, ALL_NODES = 3 * MODE_SIZE };

/* Layer i joins mode i to the next, round a triangle. */
static double compute_mean_qb(bicomm_graph *const *graphs, const int32_t *label)
{
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        int32_t own[2 * MODE_SIZE];
        for (int node = 0; node < 2 * MODE_SIZE; node++)
            own[node] = label[(i * MODE_SIZE + node) % ALL_NODES];
        bicomm_partition *partition = nullptr;
        double score = NAN;
        assert_ok(
            bicomm_partition_from_labels(&partition, graphs[i], own, BCI_LENGTH(own), nullptr));
        assert_ok(bicomm_score(&score, partition, nullptr, nullptr));
        bicomm_partition_free(partition);
        sum += score;
    }
    return sum / 3;
}

static void joined_partition_matches_brute_force(void **)
{
    bci_random random = {1};
    const bicomm_dual_options options = {sizeof options, .clusters = {2},
                                         .method = BICOMM_DUAL_WALKTRAP};
    for (uint32_t iteration = 0; iteration < 12; iteration++) {
        bicomm_graph *graphs[3];
        for (int i = 0; i < 3; i++)
            graphs[i] = random_graph(&random, MODE_SIZE, MODE_SIZE, 50, 1 + iteration % 2, true);
        const bicomm_layer layers[] = {
            {graphs[0], {"a", "b"}}, {graphs[1], {"b", "c"}}, {graphs[2], {"c", "a"}}};
        bicomm_multipartite *result = nullptr;
        assert_ok(bicomm_multipartite_detect(&result, layers, 3, nullptr, &options, nullptr));
        int32_t label[ALL_NODES];
        int32_t group[6] = {0};
        double best = 0;
        do {
            for (int node = 0; node < ALL_NODES; node++) {
                const bicomm_partition *own =
                    bicomm_multipartite_mode_partition(result, node / MODE_SIZE);
                int32_t block = bicomm_partition_label(own, BICOMM_ROWS, node % MODE_SIZE);
                assert_in_range(block, 0, 1);
                label[node] = group[node / MODE_SIZE * 2 + block];
            }
            best = fmax(best, compute_mean_qb(graphs, label));
        } while (next_set_partition(group, 6));
        for (int64_t mode = 0; mode < 3; mode++)
            assert_ok(bicomm_multipartite_copy_joined_labels(label + mode * MODE_SIZE, MODE_SIZE,
                                                             result, mode, nullptr));
        assert_near(compute_mean_qb(graphs, label), best, 1e-12);
        assert_near(bicomm_multipartite_score(result), best, 1e-12);
        bicomm_multipartite_free(result);
        for (int i = 0; i < 3; i++)
            bicomm_graph_free(graphs[i]);
    }
}

static void the_units_of_a_layer_do_not_matter(void **)
{
    bicomm_graph *graphs[] = {graph_from_text("1 0; 1 0; 0 1; 0 1"),
                              graph_from_text("0; 1e200; 1e200; 0")};
    const bicomm_layer layers[] = {{graphs[0], {"a", "b"}}, {graphs[1], {"a", "c"}}};
    bicomm_multipartite *result = nullptr;
    assert_ok(bicomm_multipartite_detect(&result, layers, 2, nullptr, nullptr, nullptr));
    /* The first mode's projection is a path of three equal links. */
    assert_near(bicomm_multipartite_mode_score(result, 0), 2.0 / 3 - 0.5, 1e-12);
    bicomm_multipartite_free(result);
    bicomm_graph_free(graphs[0]);
    bicomm_graph_free(graphs[1]);
}

static void rejects_invalid_arguments(void **)
{
    bicomm_graph *plain = graph_from_text("1");
    bicomm_graph *with_names = create_named_graph((const char *[]){"x"}, (const char *[]){"y"}, 1);
    const bicomm_layer layers[] = {
        {plain, {"a", "b"}}, {with_names, {"b", "c"}}, {plain, {"a", "a"}}, {nullptr, {"a", "b"}}};
    const struct {
        int first, count;
        bicomm_status status;
        const char *words;
    } cases[] = {{0, 2, BICOMM_ERR_DATA, "\"b\" have names in one layer"},
                 {2, 1, BICOMM_ERR_ARGUMENT, "\"a\" to itself"},
                 {3, 1, BICOMM_ERR_ARGUMENT, "graph"},
                 {0, 0, BICOMM_ERR_ARGUMENT, "layers"},
                 {0, BICOMM_MAX_LAYERS + 1, BICOMM_ERR_LIMIT, "layers"}};
    bicomm_multipartite *out = nullptr;
    bicomm_error error;
    for (size_t i = 0; i < BCI_LENGTH(cases); i++)
        assert_refused(bicomm_multipartite_detect(&out, layers + cases[i].first, cases[i].count,
                                                  nullptr, nullptr, &error),
                       cases[i].status, error, cases[i].words);
    const bicomm_dual_options no_rows = {.size = sizeof no_rows, .omit = {1, 0}};
    assert_refused(bicomm_multipartite_detect(&out, layers, 1, nullptr, &no_rows, &error),
                   BICOMM_ERR_ARGUMENT, error, "omit");
    assert_true(bicomm_multipartite_detect(nullptr, layers, 1, nullptr, nullptr, nullptr) < 0);
    assert_true(bicomm_multipartite_detect(&out, nullptr, 1, nullptr, nullptr, nullptr) < 0);
    assert_true(bicomm_multipartite_copy_joined_labels(nullptr, 0, nullptr, 0, nullptr) < 0);
    assert_false(bicomm_multipartite_mode_count(nullptr) ||
                 bicomm_multipartite_mode_partition(nullptr, 0) ||
                 bicomm_multipartite_mode_name(nullptr, 0));
    assert_true(isnan(bicomm_multipartite_score(nullptr)) &&
                isnan(bicomm_multipartite_mode_score(nullptr, 0)));
    bicomm_graph_free(with_names);
    bicomm_graph_free(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_are_matched_by_name),
        cmocka_unit_test(one_layer_is_dual_projection),
        cmocka_unit_test(joined_partition_matches_brute_force),
        cmocka_unit_test(the_units_of_a_layer_do_not_matter),
        cmocka_unit_test(rejects_invalid_arguments),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
