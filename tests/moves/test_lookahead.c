/* Partitions of large graphs that single moves and greedy merges miss. */
#include <bicomm/generate.h>

#include "moves/local_moving.h"
#include "support/large_graphs.h"

/*
 * Two bicliques and many gadgets. A gadget's column has one row that belongs to the first biclique,
 * and three dependent rows whose only other edge leads to the second. With all five nodes in the
 * first community no single move gains, but moving the column with its dependent rows loses one
 * edge and gains three.
 */
enum { SIDE = 100, FIRST_ROWS = 150, BICLIQUE_ROWS = 320, GADGETS = 200, DEPENDENTS = 3 };
enum { ROWS = BICLIQUE_ROWS + GADGETS * (DEPENDENTS + 1), COLUMNS = 2 * SIDE + GADGETS };

static bool is_dependent(uint32_t row)
{
    return row >= BICLIQUE_ROWS && (row - BICLIQUE_ROWS) % (DEPENDENTS + 1) > 0;
}

static bool has_edge(uint32_t row, uint32_t column)
{
    if (row < BICLIQUE_ROWS) return column / SIDE == (row >= FIRST_ROWS);
    const uint32_t gadget = (row - BICLIQUE_ROWS) / (DEPENDENTS + 1);
    if (column >= 2 * SIDE) return column - 2 * SIDE == gadget;
    return is_dependent(row) ? column == SIDE + gadget % SIDE
                             : column < SIDE && (column + gadget) % SIDE < 3;
}

static bicomm_graph *create_gadget_graph(double weight)
{
    double *cells = test_calloc((size_t)ROWS * COLUMNS, sizeof *cells);
    for (uint32_t cell = 0; cell < ROWS * COLUMNS; cell++)
        cells[cell] = has_edge(cell / COLUMNS, cell % COLUMNS) ? weight : 0;
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, ROWS, COLUMNS, cells, nullptr, nullptr));
    test_free(cells);
    return graph;
}

static uint32_t get_expected_label(uint32_t node, bool have_gadgets_moved)
{
    if (node < ROWS)
        return is_dependent(node) ? have_gadgets_moved : node >= FIRST_ROWS && node < BICLIQUE_ROWS;
    return node - ROWS >= 2 * SIDE ? have_gadgets_moved : node - ROWS >= SIDE;
}

static void assert_gadgets_move_iff(bool use_lookahead, const bicomm_graph *graph)
{
    bci_arena arena = {.context = &graph->context};
    bci_thread_pool pool = bci_make_pool(arena.context, 1);
    bci_problem problem;
    bci_instance instance;
    bci_progress progress = {};
    bci_workspace workspace;
    uint32_t label[ROWS + COLUMNS];
    for (uint32_t node = 0; node < ROWS + COLUMNS; node++)
        label[node] = get_expected_label(node, false);
    bicomm_objective barber = *bci_get_default_objective();
    barber.parameter = 0.1; /* the null model only breaks ties, towards the smaller biclique */
    assert_ok(bci_create_problem(&problem, &arena, graph, &barber, nullptr, nullptr));
    assert_ok(bci_init_instance(&instance, &arena, &problem, &(bci_constraints){},
                                BCI_PRODUCT_KERNEL, &pool, nullptr));
    assert_true(bci_init_workspace(&workspace, &instance, &pool, &progress));
    assert_true(bci_load_partition(&workspace, &instance.finest, label));
    const bci_local_moving_config config = {.max_passes = 4, .use_lookahead = use_lookahead};
    bci_run_local_moving(&workspace, &BCI_DEFAULT_RULES, &config, false);
    for (uint32_t node = 0; node < ROWS + COLUMNS; node++)
        assert_int_equal(label[node], get_expected_label(node, use_lookahead));
    bci_release_workspace(&workspace);
    bci_arena_release(&arena);
}

static void lookahead_includes_the_best_responses_of_neighbors(void **)
{
    const double weights[] = {1, 1e-200, 1e200}; /* far outside a float's range */
    for (size_t i = 0; i < BCI_LENGTH(weights); i++) {
        bicomm_graph *graph = create_gadget_graph(weights[i]);
        assert_gadgets_move_iff(false, graph);
        assert_gadgets_move_iff(true, graph);
        bicomm_graph_free(graph);
    }
}

static void assert_score_reaches_planted(const bicomm_partition *planted, bicomm_effort effort)
{
    const test_case barber = {.model = {QB, 1}};
    bicomm_optimizer *optimizer = create_optimizer(effort, 1);
    bicomm_partition *found = nullptr;
    assert_ok(bicomm_detect(&found, nullptr, planted->graph, nullptr, optimizer, nullptr));
    assert_true(compute_reference_score(&barber, planted->graph, found->label).score >=
                compute_reference_score(&barber, planted->graph, planted->label).score);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
}

/* Greedy merging ends with many impure communities here, which score less than the planted few.
 */
static void a_few_large_communities_are_found(void **)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const bicomm_planted_model model = {.size = sizeof model,
                                            .edges = 150000,
                                            .mixing = 0.5,
                                            .communities = 4,
                                            .rows = 12000,
                                            .columns = 10000};
        bicomm_graph *graph = nullptr;
        bicomm_partition *planted = nullptr;
        assert_ok(bicomm_generate_planted(&graph, &planted, nullptr, &model, seed, nullptr));
        assert_score_reaches_planted(planted, BICOMM_EFFORT_FAST);
        assert_score_reaches_planted(planted, BICOMM_EFFORT_DEFAULT);
        bicomm_partition_free(planted);
        bicomm_graph_free(graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lookahead_includes_the_best_responses_of_neighbors),
        cmocka_unit_test(a_few_large_communities_are_found),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
