/* A sweep's evidence, its first rank, and structure_detected. */
#include "sweep/sweep_support.h"

static const bicomm_level *get_best_level(const bicomm_sweep *sweep)
{
    return bicomm_sweep_level(sweep, bicomm_sweep_best_level(sweep));
}

/*
 * Node i of each side is in block i % block_count. A cell has an edge with probability `inside`
 * within a block, and `outside` otherwise. Weights are `unit` times 1 to `weight_count`.
 */
typedef struct block_design {
    int32_t side_size, block_count, weight_count;
    double inside, outside, unit;
} block_design;

constexpr int32_t MAX_SIDE_SIZE = 120;

static bicomm_graph *generate_blocks(block_design design, uint64_t seed)
{
    static int32_t rows[MAX_SIDE_SIZE * MAX_SIDE_SIZE], columns[BCI_LENGTH(rows)];
    static double weights[BCI_LENGTH(rows)];
    bci_random random = {seed};
    int64_t count = 0;
    for (int32_t row = 0; row < design.side_size; row++)
        for (int32_t column = 0; column < design.side_size; column++) {
            const bool is_inside = row % design.block_count == column % design.block_count;
            if (bci_random_unit(&random) >= (is_inside ? design.inside : design.outside)) continue;
            rows[count] = row;
            columns[count] = column;
            weights[count++] =
                design.unit * floor(1 + design.weight_count * bci_random_unit(&random));
        }
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, design.side_size, design.side_size, count,
                                    rows, columns, weights, nullptr, nullptr));
    return graph;
}

/* Whether the first `node_count` nodes have the planted blocks as their communities. */
static void assert_planted_blocks(const bicomm_partition *partition, uint32_t block_count,
                                  uint32_t node_count)
{
    assert_int_equal(partition->community_count, block_count);
    for (uint32_t node = block_count; node < node_count; node++)
        assert_int_equal(partition->label[node], partition->label[node % block_count]);
}

static void first_rank_is_the_planted_partition(void **)
{
    static objective_factory *const factories[] = {bicomm_objective_qbg, bicomm_objective_qb,
                                                   create_row_modularity};
    bicomm_graph *graph = generate_blocks((block_design){80, 4, 3, 0.6, 0.03, 1}, 1);
    bicomm_optimizer *fast = create_fast_optimizer();
    for (size_t i = 0; i < BCI_LENGTH(factories); i++)
        for (int32_t nested = 0; nested < 2; nested++) {
            bicomm_sweep *sweep =
                run_sweep(graph, factories[i], fast,
                          (bicomm_sweep_options){.max_levels = 3, .nested = nested});
            const bicomm_level *best = get_best_level(sweep);
            assert_true(bicomm_sweep_structure_detected(sweep));
            assert_planted_blocks(best->partition, 4, i < 2 ? 160 : 80);
            assert_true(best->evidence > 0 && best->attached_share == 1);
            bicomm_sweep_free(sweep);
        }
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

/* Both the description length and Q_b prefer groups of adjacent cliques in these rings. */
static void first_rank_resolves_a_ring_of_cliques(void **)
{
    static const struct {
        int64_t clique_count, clique_size;
        objective_factory *create_objective;
    } cases[] = {
        {12, 2, bicomm_objective_qbg}, {30, 3, bicomm_objective_qbg}, {30, 3, bicomm_objective_qb}};
    bicomm_optimizer *fast = create_fast_optimizer();
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = nullptr;
        bicomm_partition *cliques = nullptr;
        assert_ok(bicomm_generate_ring(&graph, &cliques, nullptr, cases[i].clique_count,
                                       cases[i].clique_size, nullptr));
        bicomm_sweep *sweep =
            run_sweep(graph, cases[i].create_objective, fast, (bicomm_sweep_options){});
        assert_same_partition(get_best_level(sweep)->partition, cliques);
        bicomm_sweep_free(sweep);
        bicomm_partition_free(cliques);
        bicomm_graph_free(graph);
    }
    bicomm_optimizer_free(fast);
}

static void supported_plateaus_precede_the_others(void **)
{
    bicomm_graph *graph = generate_blocks((block_design){120, 6, 3, 0.4, 0.03, 1}, 2);
    bicomm_sweep *sweep = run_chi_sweep(graph, -1, 10);
    int64_t last_supported = 0, first_unsupported = INT64_MAX;
    for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++) {
        const bicomm_level *level = bicomm_sweep_level(sweep, i);
        if (level->evidence > 0)
            last_supported = BCI_MAX(last_supported, level->rank);
        else if (level->leader == i)
            first_unsupported = BCI_MIN(first_unsupported, level->rank);
    }
    assert_true(last_supported > 1);
    assert_int_equal(first_unsupported, last_supported + 1);
    assert_true(get_last_level(sweep)->evidence < 0);
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

static void evidence_is_independent_of_the_unit_of_the_weights(void **)
{
    static const double units[] = {1, 1e-7};
    double evidence[2];
    bicomm_optimizer *fast = create_fast_optimizer();
    for (size_t i = 0; i < BCI_LENGTH(units); i++) {
        bicomm_graph *graph = generate_blocks((block_design){45, 3, 3, 0.7, 0.03, units[i]}, 3);
        bicomm_sweep *sweep = run_sweep(graph, bicomm_objective_qb, fast, (bicomm_sweep_options){});
        evidence[i] = get_best_level(sweep)->evidence;
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
    assert_near(evidence[1], evidence[0], 1e-9);
    bicomm_optimizer_free(fast);
}

/* The test has the level 0.02, so three or more detections in 20 have a probability of 0.007. */
static void random_graphs_have_no_structure(void **)
{
    bicomm_optimizer *fast = create_fast_optimizer();
    int detected_count = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        bicomm_graph *graph =
            generate_blocks((block_design){30, 1, seed % 2 ? 5 : 1, 0.2, 0, 1}, seed);
        bicomm_sweep *sweep =
            run_sweep(graph, bicomm_objective_qb, fast, (bicomm_sweep_options){RANGE(0.5, 1.5)});
        detected_count += bicomm_sweep_structure_detected(sweep);
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
    assert_in_range(detected_count, 0, 2);
    bicomm_optimizer_free(fast);
}

static void without_positive_evidence_the_highest_modularity_is_first(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_sweep *sweep = run_chi_sweep(graph, -1, 10);
    const bicomm_level *best = get_best_level(sweep);
    assert_true(bicomm_sweep_structure_detected(sweep));
    assert_true(best->evidence < 0);
    assert_near(compute_score(best->partition, bicomm_objective_qb, 1), 2737.0 / 7921, 1e-15);
    assert_near(best->parameter, 0.1, 0); /* the central half of its interval is 0.06 to 0.24 */
    assert_near(bicomm_sweep_level(sweep, 0)->attached_share, 31.0 / 32, 0); /* all but event 8 */
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

/* `graph` with a separate complete block of 4 rows and 4 columns. Releases `graph`. */
static bicomm_graph *add_separate_block(bicomm_graph *graph)
{
    static int32_t rows[MAX_SIDE_SIZE * MAX_SIDE_SIZE], columns[BCI_LENGTH(rows)];
    const int32_t side_size = (int32_t)graph->rows;
    int64_t count = bicomm_graph_edge_count(graph);
    assert_ok(bicomm_graph_copy_edges(rows, columns, nullptr, count, graph, nullptr));
    bicomm_graph_free(graph);
    for (int32_t cell = 0; cell < 16; cell++, count++) {
        rows[count] = side_size + cell / 4;
        columns[count] = side_size + cell % 4;
    }
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, side_size + 4, side_size + 4, count, rows,
                                    columns, nullptr, nullptr, nullptr));
    return graph;
}

/* At gamma near 0 the level is the two components, which has positive evidence. */
static void small_component_is_first_only_without_other_structure(void **)
{
    static const block_design designs[] = {{60, 3, 1, 0.42, 0.1, 1}, {60, 1, 1, 0.2, 0, 1}};
    for (size_t i = 0; i < BCI_LENGTH(designs); i++) {
        bicomm_graph *graph = add_separate_block(generate_blocks(designs[i], 4));
        bicomm_sweep *sweep =
            run_sweep(graph, bicomm_objective_qb, nullptr, (bicomm_sweep_options){RANGE(0, 1.5)});
        const bicomm_level *components = find_level(sweep, 0.05);
        assert_true(components->evidence > 0 && bicomm_sweep_structure_detected(sweep));
        assert_int_equal(get_best_level(sweep)->partition->community_count,
                         designs[i].block_count + 1);
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
}

static void attached_share_ignores_nodes_without_edges(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0; 0 1 0; 0 0 0");
    bicomm_sweep *sweep = run_chi_sweep(graph, 0, 1);
    assert_near(get_best_level(sweep)->attached_share, 1, 0);
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_rank_is_the_planted_partition),
        cmocka_unit_test(first_rank_resolves_a_ring_of_cliques),
        cmocka_unit_test(supported_plateaus_precede_the_others),
        cmocka_unit_test(evidence_is_independent_of_the_unit_of_the_weights),
        cmocka_unit_test(random_graphs_have_no_structure),
        cmocka_unit_test(without_positive_evidence_the_highest_modularity_is_first),
        cmocka_unit_test(small_component_is_first_only_without_other_structure),
        cmocka_unit_test(attached_share_ignores_nodes_without_edges),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
