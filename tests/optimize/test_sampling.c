/* Node samples, and the searches that start from one. */
#include "graph/assembly.h"
#include "optimize/presets.h"
#include "support/large_graphs.h"

constexpr uint32_t GROUP_COUNT = 10;

static void effective_degrees_match_the_definition(void **)
{
    /* The rows have strengths 4 and 12, and effective degrees 4 and 144 / 84. */
    bicomm_graph *graph = graph_from_text("1 1 1 1; 9 1 1 1; 0 0 0 0");
    assert_close(bci_estimate_effective_degree(graph, BICOMM_ROWS, 0.7), 144.0 / 84);
    assert_close(bci_estimate_effective_degree(graph, BICOMM_ROWS, 0.8), 4);
    /* The first column has 10 of the 16 units of weight. */
    assert_close(bci_estimate_effective_degree(graph, BICOMM_COLUMNS, 0.6), 100.0 / 82);
    assert_close(bci_estimate_effective_degree(graph, BICOMM_COLUMNS, 0.7), 2);
    bicomm_graph_free(graph);
}

static void sampled_strengths_are_unbiased(void **)
{
    constexpr int DRAW_COUNT = 4000;
    constexpr double FRACTION = 0.5;
    bicomm_graph *graph = graph_from_text("1 2 0; 0 0 0; 30 0 10; 0 3 1; 4 0 0");
    bci_random random = {1};
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        double mean[8] = {};
        for (int draw = 0; draw < DRAW_COUNT; draw++) {
            uint32_t index[8];
            bci_builder builder = {.context = &graph->context};
            assert_true(bci_draw_node_sample(&builder, index, graph,
                                             (bci_sampling_config){side, FRACTION}, &random));
            for (uint64_t edge = 0; edge < builder.count; edge++)
                for (uint32_t node = 0; node < graph->node_count; node++)
                    if (builder.end[bci_get_side(graph, node)][edge] == index[node])
                        mean[node] += bci_get_builder_weight(&builder, edge) / DRAW_COUNT;
            bci_builder_release(&builder);
        }
        for (uint32_t node = 0; node < graph->node_count; node++)
            assert_near(mean[node], FRACTION * graph->strength[node], 0.1 * graph->strength[node]);
    }
    bicomm_graph_free(graph);
}

/* A node's group is its index within its side, modulo GROUP_COUNT. A fifth of the edges ignore it.
 */
static bicomm_graph *draw_unbalanced_graph(bicomm_side larger_side, bool is_weighted)
{
    constexpr uint32_t DEGREE = 40;
    constexpr uint32_t LARGER_SIZE = 8000;
    constexpr uint32_t SMALLER_SIZE = 1000;
    static const bicomm_context context = {.size = sizeof context, .threads = 1};
    bci_random random = {1};
    bci_builder builder = {.context = &context};
    builder.side_size[larger_side] = LARGER_SIZE;
    builder.side_size[!larger_side] = SMALLER_SIZE;
    for (uint32_t i = 0; i < LARGER_SIZE * DEGREE; i++) {
        uint32_t end[2];
        end[larger_side] = i / DEGREE;
        end[!larger_side] = bci_random_below(&random, SMALLER_SIZE);
        if (i % 5 > 0)
            end[!larger_side] =
                end[!larger_side] / GROUP_COUNT * GROUP_COUNT + i / DEGREE % GROUP_COUNT;
        assert_true(bci_builder_add(&builder, end[BICOMM_ROWS], end[BICOMM_COLUMNS],
                                    1 + bci_random_unit(&random)));
    }
    builder.binary = !is_weighted;
    bicomm_graph *graph = nullptr;
    assert_ok(bci_builder_finish_and_release(&graph, &builder, true, nullptr));

    bci_problem problem;
    bci_arena arena = {.context = &context};
    assert_ok(bci_create_problem(&problem, &arena, graph, nullptr, nullptr, nullptr));
    const bci_search_config config =
        bci_select_config(&(bci_search_request){.problem = &problem, .effort = BICOMM_EFFORT_FAST});
    assert_true(config.sample_resolution > 0 && config.sampling.side == larger_side);
    bci_arena_release(&arena);
    return graph;
}

static void assert_finds_the_groups(const bicomm_graph *graph, const bicomm_optimizer *optimizer)
{
    bicomm_partition *found = nullptr;
    assert_ok(bicomm_detect(&found, nullptr, graph, nullptr, optimizer, nullptr));
    assert_int_equal(found->label_count, GROUP_COUNT);
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const uint32_t index = node - bci_first_node(graph, bci_get_side(graph, node));
        assert_int_equal(found->label[node], found->label[index % GROUP_COUNT]);
    }
    bicomm_partition_free(found);
}

static void planted_groups_are_found_with_and_without_pins(void **)
{
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        bicomm_graph *graph = draw_unbalanced_graph(side, side == BICOMM_ROWS);
        bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
        assert_finds_the_groups(graph, optimizer);
        int32_t *pins = test_calloc(graph->node_count, sizeof *pins);
        for (uint32_t node = 0; node < graph->node_count; node++)
            pins[node] = node < 5 * GROUP_COUNT ? (int32_t)(node % GROUP_COUNT) : -1;
        assert_ok(bicomm_optimizer_set_pins(optimizer, pins, graph->node_count, nullptr));
        assert_ok(bicomm_optimizer_set_threads(optimizer, 3, nullptr));
        assert_finds_the_groups(graph, optimizer);
        test_free(pins);
        bicomm_optimizer_free(optimizer);
        bicomm_graph_free(graph);
    }
}

static void every_cancellation_leaves_a_scored_partition(void **)
{
    bicomm_graph *graph = draw_unbalanced_graph(BICOMM_ROWS, false);
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    bicomm_status status = BICOMM_CANCELLED;
    for (int call_count = 1; status == BICOMM_CANCELLED; call_count += 1 + call_count / 3) {
        int remaining_count = call_count;
        double score = NAN;
        bicomm_partition *found = nullptr;
        assert_ok(bicomm_optimizer_set_progress(optimizer, cancel_after_calls, &remaining_count,
                                                nullptr));
        status = bicomm_detect(&found, &score, graph, nullptr, optimizer, nullptr);
        assert_non_null(found);
        const reference_score expected =
            compute_reference_score(&TEST_CASES[0], graph, found->label);
        assert_near(score, expected.score, expected.tolerance);
        bicomm_partition_free(found);
    }
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static bicomm_status detect_in_context(const bicomm_context *context, void *graph,
                                       bicomm_error *error)
{
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *found = nullptr;
    bicomm_status status = bicomm_optimizer_create(&optimizer, context, error);
    if (status != BICOMM_OK) return status;
    assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
    status = bicomm_detect(&found, nullptr, graph, nullptr, optimizer, error);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    return status;
}

static void running_out_of_memory_is_reported(void **)
{
    bicomm_graph *graph = draw_unbalanced_graph(BICOMM_ROWS, true);
    assert_survives_allocation_failures(detect_in_context, graph, 2);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effective_degrees_match_the_definition),
        cmocka_unit_test(sampled_strengths_are_unbiased),
        cmocka_unit_test(planted_groups_are_found_with_and_without_pins),
        cmocka_unit_test(every_cancellation_leaves_a_scored_partition),
        cmocka_unit_test(running_out_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
