/* Persistence, overlaps, max_levels and nested levels. */
#include "sweep/sweep_support.h"

enum { MAX_NODES = 80 };

static void persistence_ignores_the_ends_of_the_range(void **)
{
    static const double ranges[][2] = {{-1, 10}, {0.3, 1.2}, {0, 60}};
    /* Barber's partition, the two levels with five communities, and the complete blocks. */
    static const double inside[] = {0.35, 0.5, 1.1, 1.15};
    static const int64_t ranks[] = {1, 3, 3, 2};
    double first = -0.012786823 / (1 + 4 * 0.012786823);
    double second = 0.367191461 / 1.367191461;
    double third = 1.110390719 / 2.110390719;
    const double lengths[] = {second - first, third - second, third - second, 1 - third};
    bicomm_graph *graph = southern_women(nullptr);
    for (size_t i = 0; i < BCI_LENGTH(ranges); i++) {
        bicomm_sweep *sweep = run_chi_sweep(graph, ranges[i][0], ranges[i][1]);
        for (size_t k = 0; k < BCI_LENGTH(inside); k++) {
            assert_near(find_level(sweep, inside[k])->persistence, lengths[k], 1e-8);
            assert_int_equal(find_level(sweep, inside[k])->rank, ranks[k]);
        }
        assert_ptr_equal(bicomm_sweep_level(sweep, find_level(sweep, 1.1)->leader),
                         find_level(sweep, 0.5));
        assert_near(find_level(sweep, 0.5)->similarity, 31.0 / 32, 0); /* woman 5 moves */
        bicomm_sweep_free(sweep);
    }
    bicomm_graph_free(graph);
}

static void one_community_ranks_last(void **)
{
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    bicomm_sweep *sweep = run_sweep(graph, bicomm_objective_qb, nullptr, (bicomm_sweep_options){});
    /* The whole scores 1 - gamma, and the diagonal 0.6 - gamma / 2. */
    assert_int_equal(bicomm_sweep_level_count(sweep), 3);
    assert_near(find_level(sweep, 1)->persistence, 1.2 / 2.2 - 0.8 / 1.8, 1e-12);
    assert_int_equal(find_level(sweep, 1)->rank, 1);
    assert_near(find_level(sweep, 0)->persistence, 0, 0);
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

static int32_t get_public_label(const bicomm_partition *partition, uint32_t node)
{
    return partition->label[node] < partition->community_count ? (int32_t)partition->label[node]
                                                               : -1;
}

static void assert_overlaps(const bicomm_sweep *sweep, int64_t index)
{
    const bicomm_level *level = bicomm_sweep_level(sweep, index);
    const bicomm_partition *next = bicomm_sweep_level(sweep, index + 1)->partition;
    int32_t from[MAX_NODES], to[MAX_NODES];
    int64_t nodes[MAX_NODES], total = 0;
    assert_ok(
        bicomm_sweep_copy_overlaps(from, to, nodes, level->overlap_count, sweep, index, nullptr));
    for (int64_t i = 0; i < level->overlap_count; i++) {
        int64_t shared = 0;
        for (uint32_t node = 0; node < next->graph->node_count; node++)
            shared += get_public_label(level->partition, node) == from[i] &&
                      get_public_label(next, node) == to[i];
        assert_true(nodes[i] == shared && shared > 0);
        assert_true(i == 0 || (uint32_t)from[i - 1] <= (uint32_t)from[i]);
        total += shared;
    }
    assert_int_equal(total, next->graph->node_count);
}

static void overlaps_count_the_shared_nodes(void **)
{
    bci_random random = {2};
    bicomm_graph *graph = random_graph(&random, 45, 35, 120, 3, true);
    bicomm_optimizer *fast = create_fast_optimizer();
    bicomm_sweep *sweep = run_sweep(graph, bicomm_objective_qbg, fast, (bicomm_sweep_options){});
    assert_true(bicomm_sweep_level_count(sweep) > 5);
    for (int64_t i = 0; i + 1 < bicomm_sweep_level_count(sweep); i++)
        assert_overlaps(sweep, i);
    assert_int_equal(get_last_level(sweep)->overlap_count, 0);
    bicomm_sweep_free(sweep);
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

/* Each level's score_given_up is within 5% of the regret that dense sampling finds. */
static void assert_regret_is_reported(const bicomm_sweep *reduced, const bicomm_sweep *whole)
{
    assert_int_equal(bicomm_sweep_found_count(reduced), bicomm_sweep_level_count(whole));
    for (int64_t i = 0; i < bicomm_sweep_level_count(reduced); i++) {
        const bicomm_level *level = bicomm_sweep_level(reduced, i);
        double largest = 0;
        for (int step = 0; step <= 200; step++) {
            double chi = fmin(level->from + (level->to - level->from) * step / 200, level->to);
            double best =
                compute_score(find_level(whole, chi)->partition, bicomm_objective_qbg, chi);
            largest =
                fmax(largest, best - compute_score(level->partition, bicomm_objective_qbg, chi));
        }
        assert_near(level->score_given_up, largest, 0.05 * largest + 1e-9);
    }
}

static void max_levels_keeps_the_first_ranks(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_sweep *whole = run_chi_sweep(graph, -1, 10);
    bicomm_sweep *capped =
        run_sweep(graph, bicomm_objective_qbg, nullptr, (bicomm_sweep_options){.max_levels = 3});
    static const double inside[] = {0, 0.5, 2};
    assert_int_equal(bicomm_sweep_level_count(capped), 3);
    for (int i = 0; i < 3; i++)
        assert_same_partition(bicomm_sweep_level(capped, i)->partition,
                              find_level(whole, inside[i])->partition);
    assert_near(bicomm_sweep_level(capped, 0)->parameter, find_level(whole, 0)->parameter, 0);
    assert_true(bicomm_sweep_level(capped, 0)->share_given_up > 0.1);
    assert_regret_is_reported(capped, whole);
    bicomm_sweep_free(capped);
    bicomm_sweep_free(whole);
    bicomm_graph_free(graph);
}

static void assert_no_community_is_edgeless(const bicomm_partition *partition)
{
    int64_t edges[MAX_NODES];
    const bicomm_community_table table = {.size = sizeof table, .internal_edges = edges};
    assert_ok(
        bicomm_score_communities(&table, partition->community_count, partition, nullptr, nullptr));
    for (uint32_t i = 0; i < partition->community_count; i++)
        assert_true(edges[i] > 0);
}

static void nested_levels_form_a_tree(void **)
{
    bci_random random = {4};
    bicomm_optimizer *fast = create_fast_optimizer();
    for (uint32_t trial = 0; trial < 10; trial++) {
        bicomm_graph *graph = random_graph(&random, 45, 35, 100 + 40 * trial, 4, trial % 2);
        bicomm_sweep *whole = run_sweep(graph, bicomm_objective_qbg, fast,
                                        (bicomm_sweep_options){.max_levels = BICOMM_ALL_LEVELS});
        bicomm_sweep *tree = run_sweep(graph, bicomm_objective_qbg, fast,
                                       (bicomm_sweep_options){.max_levels = 8, .nested = 1});
        assert_in_range(bicomm_sweep_level_count(tree), 2, 8);
        for (int64_t i = 0; i < bicomm_sweep_level_count(tree); i++) {
            const bicomm_partition *partition = bicomm_sweep_level(tree, i)->partition;
            assert_no_community_is_edgeless(partition);
            if (i > 0) assert_refines(partition, bicomm_sweep_level(tree, i - 1)->partition);
        }
        assert_regret_is_reported(tree, whole);
        bicomm_sweep_free(tree);
        bicomm_sweep_free(whole);
        bicomm_graph_free(graph);
    }
    bicomm_optimizer_free(fast);
}

static void planted_hierarchy_nests_without_regret(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_optimizer *fast = create_fast_optimizer();
    assert_ok(bicomm_generate_hierarchy(&graph, nullptr, nullptr, 3, 3, 2, BICOMM_WIRING_MATCHED,
                                        nullptr));
    bicomm_sweep *tree = run_sweep(graph, bicomm_objective_qbg, fast,
                                   (bicomm_sweep_options){RANGE(-0.5, 10), .nested = 1});
    assert_int_equal(bicomm_sweep_level_count(tree), 3);
    for (int i = 0; i < 3; i++) {
        const bicomm_level *level = bicomm_sweep_level(tree, i);
        assert_int_equal(level->partition->community_count, pow(3, i + 1));
        assert_near(level->score_given_up, 0, 0);
    }
    bicomm_sweep_free(tree);
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

static double square_term(void *, const bicomm_constants *graph, const bicomm_totals *community)
{
    return community->internal_weight -
           graph->parameter * graph->parameter * (double)(community->rows * community->columns);
}

static bicomm_status create_square(bicomm_objective **out, const bicomm_context *context,
                                   double parameter, bicomm_error *error)
{
    const bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = square_term};
    return bicomm_objective_create(out, context, &vtable, nullptr, parameter, error);
}

/* On both sides of zero, one community gives way to two at a square of 2, and to none at 3. */
static void partition_may_be_best_in_two_intervals(void **)
{
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    const double ends[] = {-sqrt(3), -sqrt(2), sqrt(2), sqrt(3), 3};
    for (int32_t cap = 1; cap <= 5; cap++) {
        bicomm_sweep *sweep = run_sweep(graph, create_square, nullptr,
                                        (bicomm_sweep_options){RANGE(-3, 3), .max_levels = cap});
        assert_int_equal(bicomm_sweep_found_count(sweep), 5);
        assert_in_range(bicomm_sweep_level_count(sweep), 1, cap);
        assert_true(bicomm_sweep_level(sweep, 0)->from == -3 && get_last_level(sweep)->to == 3);
        for (int i = 0; cap == 5 && i < cap; i++)
            assert_near(bicomm_sweep_level(sweep, i)->to, ends[i], 1e-9);
        bicomm_sweep_free(sweep);
    }
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(persistence_ignores_the_ends_of_the_range),
        cmocka_unit_test(one_community_ranks_last),
        cmocka_unit_test(overlaps_count_the_shared_nodes),
        cmocka_unit_test(max_levels_keeps_the_first_ranks),
        cmocka_unit_test(nested_levels_form_a_tree),
        cmocka_unit_test(planted_hierarchy_nests_without_regret),
        cmocka_unit_test(partition_may_be_best_in_two_intervals),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
