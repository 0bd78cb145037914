#include <math.h>

#include "sweep/sweep_support.h"

static double compute_qbg(const bicomm_partition *partition, double chi)
{
    return compute_score(partition, bicomm_objective_qbg, chi);
}

/* The score when each community of the partition takes the label in `merged`. */
static double compute_merged_qbg(const bicomm_partition *partition, const uint32_t *merged,
                                 double chi)
{
    uint32_t label[128];
    for (uint32_t node = 0; node < partition->graph->node_count; node++)
        label[node] = merged[partition->label[node]];
    bicomm_partition *coarse = bci_create_partition(partition->graph, label);
    double score = compute_qbg(coarse, chi);
    bicomm_partition_free(coarse);
    return score;
}

static void rings_score_as_derived(void **)
{
    static const uint32_t pairs[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9};
    for (int n = 4; n <= 20; n += 2)
        for (int k = 1; k <= 3; k++) {
            bicomm_graph *graph = nullptr;
            bicomm_partition *cliques = nullptr;
            assert_ok(bicomm_generate_ring(&graph, &cliques, nullptr, n, k, nullptr));
            double m = k * k;
            double paired = (2 * m + 1) / (2 * m + 2) - 2.0 / n;
            assert_int_equal(bicomm_graph_edge_count(graph), n * (k * k + 1));
            assert_near(compute_qbg(cliques, 1.5), m / (m + 1) - 1.0 / n, 1e-14);
            assert_near(compute_merged_qbg(cliques, pairs, 0), paired, 1e-14);
            assert_near(compute_merged_qbg(cliques, pairs, 1), paired * (2 * m + 1) / (4 * m),
                        1e-14);
            bicomm_partition_free(cliques);
            bicomm_graph_free(graph);
        }
}

static void two_cliques_score_as_derived(void **)
{
    static const uint32_t together[] = {0, 1, 1}; /* the rest is the largest community */
    static const struct {
        bicomm_two_cliques shape;
        double split, merged[2];
    } cases[] = {
        {{sizeof(bicomm_two_cliques), {2, 4}, {2, 4}, {4, 0}, 10},
         0.294484912,
         {0.312174818, 0.260145682}},
        {{sizeof(bicomm_two_cliques), {2, 4}, {2, 4}, {2, 2}, 10},
         0.293964620,
         {0.312174818, 0.260145682}},
        {{sizeof(bicomm_two_cliques), {1, 8}, {4, 2}, {2, 0}, 10},
         0.290782048,
         {0.295619457, 0.208028507}},
    };
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = nullptr;
        bicomm_partition *split = nullptr;
        assert_ok(
            bicomm_generate_two_cliques(&graph, &split, nullptr, &cases[i].shape, i, nullptr));
        assert_near(compute_qbg(split, 1), cases[i].split, 1e-9);
        for (int chi = 0; chi <= 1; chi++)
            assert_near(compute_merged_qbg(split, together, chi), cases[i].merged[chi], 1e-9);
        bicomm_partition_free(split);
        bicomm_graph_free(graph);
    }
}

static void links_are_uniformly_distributed(void **)
{
    const bicomm_two_cliques shape = {sizeof shape, {1, 1}, {1, 4}, {1, 0}, 0};
    int hits[5] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        bicomm_graph *graph = nullptr;
        int32_t column[6];
        assert_ok(bicomm_generate_two_cliques(&graph, nullptr, nullptr, &shape, seed, nullptr));
        assert_ok(bicomm_graph_copy_edges(nullptr, column, nullptr, 6, graph, nullptr));
        hits[column[1]]++;
        bicomm_graph_free(graph);
    }
    for (int column = 1; column <= 4; column++)
        assert_in_range(hits[column], 70, 130);
}

static void hierarchies_score_as_derived(void **)
{
    static const int64_t edges[] = {419904, 31104};
    static const double weight[] = {503496, 66096};
    static const double at_zero[2][3] = {{0.138352638, 0.045581296, 0.010814386},
                                         {35.0 / 51, 325.0 / 612, 415.0 / 3672}};
    static const double density[2][3] = {{79.0 / 144, 19.0 / 24, 1}, {29.0 / 144, 19.0 / 24, 1}};
    for (bicomm_wiring wiring = 0; wiring < 2; wiring++) {
        bicomm_graph *graph = nullptr;
        bicomm_partition *planted[3];
        assert_ok(bicomm_generate_hierarchy(&graph, planted, nullptr, 3, 6, 3, wiring, nullptr));
        assert_int_equal(bicomm_graph_edge_count(graph), edges[wiring]);
        assert_near(bicomm_graph_total_weight(graph), weight[wiring], 0);
        for (int depth = 0; depth < 3; depth++) {
            assert_int_equal(bicomm_partition_community_count(planted[depth]), pow(6, depth + 1));
            assert_near(compute_qbg(planted[depth], 2),
                        at_zero[wiring][depth] * pow(density[wiring][depth], 2), 1e-9);
            bicomm_partition_free(planted[depth]);
        }
        bicomm_graph_free(graph);
    }
}

static bicomm_partition *generate_planted(int64_t edges, double mixing, uint64_t seed,
                                          int64_t threads)
{
    const bicomm_context context = {.size = sizeof context, .threads = threads};
    const bicomm_planted_model model = {sizeof model, .edges = edges, .mixing = mixing};
    bicomm_graph *graph = nullptr;
    bicomm_partition *planted = nullptr;
    assert_ok(bicomm_generate_planted(&graph, &planted, &context, &model, seed, nullptr));
    assert_int_equal(bicomm_graph_edge_count(graph), edges);
    assert_near(bicomm_graph_total_weight(graph), (double)edges, 0);
    for (uint32_t node = 0; node < graph->node_count; node++)
        assert_true(bci_degree(&graph->arcs, node) > 0);
    bicomm_graph_free(graph);
    return planted;
}

static double compute_external_share(const bicomm_partition *planted)
{
    const bicomm_graph *graph = planted->graph;
    double external_count = 0;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = graph->arcs.offset[row]; arc < graph->arcs.offset[row + 1]; arc++)
            external_count += planted->label[row] != planted->label[graph->arcs.target[arc]];
    return external_count / (double)graph->edge_count;
}

static void planted_model_has_the_requested_edge_count(void **)
{
    for (int64_t edges = 100; edges < 20000; edges += edges / 16) {
        bicomm_partition *planted = generate_planted(edges, 0, (uint64_t)edges, 1);
        assert_near(compute_external_share(planted), 0, 0);
        bicomm_partition_free(planted);
    }
}

static void the_planted_model_is_mixed_skewed_and_shuffled(void **)
{
    bicomm_partition *planted = generate_planted(200000, 0.3, 1, 1);
    const bicomm_graph *graph = planted->graph;
    uint64_t max_degree[2] = {0, 0};
    uint32_t same_label_count = 0;
    for (uint32_t node = 0; node + 1 < graph->node_count; node++) {
        uint64_t *side = &max_degree[node >= graph->rows];
        *side = BCI_MAX(*side, bci_degree(&graph->arcs, node));
        same_label_count += planted->label[node] == planted->label[node + 1];
    }
    assert_near(compute_external_share(planted), 0.3, 0.03);
    assert_int_equal(planted->community_count, 55);
    assert_true(max_degree[0] * graph->rows > 20 * graph->edge_count);
    assert_true(max_degree[1] * graph->columns > 20 * graph->edge_count);
    assert_true(same_label_count < graph->node_count / 10);
    bicomm_partition_free(planted);
}

static void only_the_seed_changes_a_planted_graph(void **)
{
    enum { EDGES = 60000 };
    bicomm_partition *serial = generate_planted(EDGES, 0.5, 7, 1);
    bicomm_partition *threaded = generate_planted(EDGES, 0.5, 7, 3);
    bicomm_partition *other = generate_planted(EDGES, 0.5, 8, 1);
    const uint32_t *target = serial->graph->arcs.target;
    assert_same_partition(serial, threaded);
    assert_memory_equal(target, threaded->graph->arcs.target, sizeof *target * 2 * EDGES);
    assert_memory_not_equal(target, other->graph->arcs.target, sizeof *target * 2 * EDGES);
    bicomm_partition_free(other);
    bicomm_partition_free(threaded);
    bicomm_partition_free(serial);
}

#define assert_bad_argument(call, expected_text)                                                   \
    assert_refused(call, BICOMM_ERR_ARGUMENT, error, expected_text)
#define assert_too_large(call, expected_text)                                                      \
    assert_refused(call, BICOMM_ERR_LIMIT, error, expected_text)

static void invalid_clique_models_are_rejected(void **)
{
    bicomm_error error;
    bicomm_graph *graph = nullptr;
    assert_bad_argument(bicomm_generate_ring(nullptr, nullptr, nullptr, 4, 2, &error), "graph");
    assert_bad_argument(bicomm_generate_ring(&graph, nullptr, nullptr, 1, 2, &error), "cliques");
    assert_bad_argument(bicomm_generate_ring(&graph, nullptr, nullptr, 4, 0, &error), "size");
    assert_too_large(bicomm_generate_ring(&graph, nullptr, nullptr, INT64_MAX, INT64_MAX, &error),
                     "edges");
    assert_bad_argument(bicomm_generate_two_cliques(&graph, nullptr, nullptr, nullptr, 1, &error),
                        "shape");
    bicomm_two_cliques shape = {sizeof shape, {2, 3}, {2, 3}, {0, 7}, 0};
    assert_bad_argument(bicomm_generate_two_cliques(&graph, nullptr, nullptr, &shape, 1, &error),
                        "7 links");
    shape.columns[1] = 0;
    assert_bad_argument(bicomm_generate_two_cliques(&graph, nullptr, nullptr, &shape, 1, &error),
                        "columns");
    assert_bad_argument(bicomm_generate_hierarchy(&graph, nullptr, nullptr, 0, 6, 3, 0, &error),
                        "depth");
    assert_bad_argument(bicomm_generate_hierarchy(&graph, nullptr, nullptr, 3, 1, 3, 0, &error),
                        "branching");
    assert_bad_argument(bicomm_generate_hierarchy(&graph, nullptr, nullptr, 3, 6, 3, 2, &error),
                        "wiring");
    assert_too_large(
        bicomm_generate_hierarchy(&graph, nullptr, nullptr, 30, INT64_MAX, 3, 1, &error), "edges");
    assert_null(graph);
}

static void invalid_planted_models_are_rejected(void **)
{
    static const struct {
        bicomm_planted_model model;
        bicomm_status status;
        const char *expected_text;
    } cases[] = {
        {{.edges = 99}, BICOMM_ERR_ARGUMENT, "at least 100"},
        {{.edges = 100, .mixing = NAN}, BICOMM_ERR_ARGUMENT, "mixing"},
        {{.edges = 100, .communities = 51}, BICOMM_ERR_ARGUMENT, "half the edges"},
        {{.edges = 100, .rows = 101}, BICOMM_ERR_ARGUMENT, "each row"},
        {{.edges = 100, .columns = 7}, BICOMM_ERR_ARGUMENT, "two columns"},
        {{.edges = 100, .rows = 10, .columns = 10}, BICOMM_ERR_ARGUMENT, "do not fit"},
        {{.edges = INT64_MAX}, BICOMM_ERR_LIMIT, "edges"},
        {{.edges = 100, .columns = INT64_MAX}, BICOMM_ERR_LIMIT, "nodes"},
    };
    bicomm_error error;
    bicomm_graph *graph = nullptr;
    assert_bad_argument(bicomm_generate_planted(&graph, nullptr, nullptr, nullptr, 1, &error),
                        "model");
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_planted_model model = cases[i].model;
        model.size = sizeof model;
        assert_refused(bicomm_generate_planted(&graph, nullptr, nullptr, &model, 1, &error),
                       cases[i].status, error, cases[i].expected_text);
    }
}

static bicomm_status run_generator(const bicomm_context *context, void *kind, bicomm_error *error)
{
    const bicomm_two_cliques shape = {sizeof shape, {2, 3}, {2, 3}, {1, 2}, 2};
    const bicomm_planted_model model = {sizeof model, .edges = 3000, .rows = 2500};
    bicomm_graph *graph = nullptr;
    bicomm_partition *planted[2] = {nullptr, nullptr};
    bicomm_status status = BICOMM_OK;
    switch (*(int *)kind) {
    case 0:
        status = bicomm_generate_ring(&graph, planted, context, 3, 2, error);
        break;
    case 1:
        status = bicomm_generate_two_cliques(&graph, planted, context, &shape, 1, error);
        break;
    case 2:
        status = bicomm_generate_hierarchy(&graph, planted, context, 2, 2, 2, 1, error);
        break;
    default:
        status = bicomm_generate_planted(&graph, planted, context, &model, 1, error);
    }
    assert_true(status == BICOMM_OK ? graph && planted[0] : !graph && !planted[0] && !planted[1]);
    bicomm_partition_free(planted[1]);
    bicomm_partition_free(planted[0]);
    bicomm_graph_free(graph);
    return status;
}

static void generators_survive_allocation_failures(void **)
{
    for (int kind = 0; kind < 4; kind++)
        assert_survives_allocation_failures(run_generator, &kind, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rings_score_as_derived),
        cmocka_unit_test(two_cliques_score_as_derived),
        cmocka_unit_test(links_are_uniformly_distributed),
        cmocka_unit_test(hierarchies_score_as_derived),
        cmocka_unit_test(planted_model_has_the_requested_edge_count),
        cmocka_unit_test(the_planted_model_is_mixed_skewed_and_shuffled),
        cmocka_unit_test(only_the_seed_changes_a_planted_graph),
        cmocka_unit_test(invalid_clique_models_are_rejected),
        cmocka_unit_test(invalid_planted_models_are_rejected),
        cmocka_unit_test(generators_survive_allocation_failures),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
