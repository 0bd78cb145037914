/* Implicit projections give the same results as explicit ones. */
#include <string.h>

#include "optimize/detect.h"
#include "support/detection.h"

static bicomm_objective *create_newman_objective(bicomm_domain domain, bicomm_weighting weighting)
{
    bicomm_objective *objective = nullptr;
    assert_ok(bicomm_objective_newman(&objective, nullptr, domain, weighting, 1, nullptr));
    return objective;
}

static bci_community_totals compute_totals(bci_projection_storage storage, bci_arena *arena,
                                           const bicomm_partition *partition,
                                           const bicomm_objective *objective)
{
    bci_thread_pool pool = bci_make_pool(arena->context, 1);
    bci_problem problem;
    bci_community_totals totals;
    assert_ok(bci_create_problem_with_storage(storage, &problem, arena, partition->graph, objective,
                                              nullptr, nullptr));
    assert_int_equal(problem.view.implicit != nullptr, storage == BCI_IMPLICIT_STORAGE);
    assert_ok(bci_compute_community_totals(&totals, arena, &problem,
                                           partition->label + problem.first_node,
                                           partition->label_count, &pool));
    return totals;
}

static void explicit_and_implicit_totals_are_equal(void **)
{
    bci_random random = {10};
    for (int trial = 0; trial < 300; trial++) {
        bicomm_graph *graph = draw_small_graph(&random);
        bicomm_partition *partition =
            draw_partition(&random, graph, 1 + bci_random_below(&random, 6));
        bicomm_objective *objective =
            create_newman_objective(BICOMM_ROW_PROJECTION + trial % 2, trial % 3);
        bci_arena arena = {.context = &graph->context};
        bci_community_totals explicit_totals =
            compute_totals(BCI_AUTOMATIC_STORAGE, &arena, partition, objective);
        bci_community_totals implicit_totals =
            compute_totals(BCI_IMPLICIT_STORAGE, &arena, partition, objective);
        assert_close(implicit_totals.score, explicit_totals.score);
        for (size_t i = 0; i < (size_t)explicit_totals.count * BCI_VALUES; i++)
            assert_close(implicit_totals.sums[i], explicit_totals.sums[i]);
        bci_arena_release(&arena);
        bicomm_objective_free(objective);
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
    }
}

typedef struct search_job {
    const bicomm_graph *graph;
    const bicomm_objective *objective;
    bool has_quadratic_cost;
    bicomm_optimizer settings;
    bicomm_partition *found; /* the last result */
} search_job;

static bicomm_status search_implicitly(const bicomm_context *context, void *argument,
                                       bicomm_error *error)
{
    search_job *job = argument;
    bci_arena arena = {.context = context};
    bci_progress progress = bci_start_progress(nullptr, nullptr, 0);
    bci_problem problem;
    double score = NAN;
    job->settings.context = *context;
    bicomm_partition_free(job->found);
    job->found = nullptr;
    bicomm_status status = bci_create_problem_with_storage(
        BCI_IMPLICIT_STORAGE, &problem, &arena, job->graph, job->objective, nullptr, error);
    problem.view.has_quadratic_cost = job->has_quadratic_cost;
    if (status == BICOMM_OK)
        status = bci_detect(&job->found, &score, &problem, &job->settings, &progress, error);
    if (status == BICOMM_OK)
        assert_close(score, compute_score((test_model){ROW_NEWMAN, 0}, job->found));
    bci_arena_release(&arena);
    return status;
}

static void assert_no_single_move_gains(const bicomm_graph *graph, const bicomm_partition *found)
{
    const test_model model = {ROW_NEWMAN, 0};
    uint32_t best[40];
    uint32_t label[40];
    assert_ok(bicomm_partition_copy_labels((int32_t *)best, graph->node_count, found, nullptr));
    double score = compute_oracle_score(model, graph, best);
    for (uint32_t row = 0; row < graph->rows; row++) {
        memcpy(label, best, graph->node_count * sizeof *label);
        for (label[row] = 0; label[row] < bicomm_partition_community_count(found); label[row]++)
            assert_true(compute_oracle_score(model, graph, label) <= score + 1e-12);
    }
}

static void implicit_searches_end_at_a_local_optimum(void **)
{
    bci_random random = {11};
    bicomm_objective *objectives[] = {
        create_newman_objective(BICOMM_ROW_PROJECTION, BICOMM_WEIGHT_PRODUCT),
        create_test_objective((test_model){ROW_NEWMAN, 0})};
    for (int trial = 0; trial < 24; trial++) {
        bicomm_graph *graph = draw_small_graph(&random);
        search_job job = {.graph = graph,
                          .objective = objectives[trial % 2],
                          .has_quadratic_cost = trial % 4 < 2};
        assert_ok(search_implicitly(&graph->context, &job, nullptr));
        assert_no_single_move_gains(graph, job.found);
        bicomm_partition_free(job.found);
        bicomm_graph_free(graph);
    }
    bicomm_objective_free(objectives[0]);
    bicomm_objective_free(objectives[1]);
}

static void implicit_searches_are_independent_of_threads(void **)
{
    bicomm_graph *graph = random_graph(&(bci_random){12}, 2500, 900, 9000, 10, true);
    bicomm_objective *objective =
        create_newman_objective(BICOMM_ROW_PROJECTION, BICOMM_WEIGHT_PRODUCT);
    search_job jobs[2];
    for (int i = 0; i < 2; i++) {
        jobs[i] = (search_job){
            .graph = graph, .objective = objective, .settings.effort = BICOMM_EFFORT_FAST};
        assert_ok(search_implicitly(&(bicomm_context){.threads = 1 + 2 * i}, &jobs[i], nullptr));
    }
    assert_same_partition(jobs[0].found, jobs[1].found);
    bicomm_partition_free(jobs[0].found);
    bicomm_partition_free(jobs[1].found);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

static void quadratic_cost_searches_keep_pins_and_survive_allocation_failures(void **)
{
    bicomm_graph *graph = graph_from_text("1 1 0; 1 1 0; 0 1 1; 0 0 1");
    bicomm_objective *objective =
        create_newman_objective(BICOMM_ROW_PROJECTION, BICOMM_WEIGHT_PRODUCT);
    search_job job = {.graph = graph,
                      .objective = objective,
                      .has_quadratic_cost = true,
                      .settings = {.effort = BICOMM_EFFORT_FAST,
                                   .pins = (int32_t[]){0, 1, -1, 0, -1, -1, -1},
                                   .pin_count = 7}};
    assert_survives_allocation_failures(search_implicitly, &job, 1);
    assert_int_equal(job.found->label[0], job.found->label[3]);
    assert_int_not_equal(job.found->label[0], job.found->label[1]);
    bicomm_partition_free(job.found);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

/* The projection has billions of pairs, so storing it or moving singletons would not finish. */
static void assert_finds_two_halves(bool with_private_columns, bool starts_as_singletons,
                                    double gamma)
{
    constexpr int ROWS = 140000;
    static int32_t row[2 * ROWS];
    static int32_t column[2 * ROWS];
    for (int32_t i = 0; i < ROWS; i++) {
        row[i] = row[ROWS + i] = i;
        column[i] = i % 2;
        column[ROWS + i] = 2 + i;
    }
    int64_t extra = with_private_columns ? ROWS : 0;
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, ROWS, 2 + extra, ROWS + extra, row, column,
                                    nullptr, nullptr, nullptr));
    bicomm_objective *objective = nullptr;
    assert_ok(bicomm_objective_newman(&objective, nullptr, BICOMM_ROW_PROJECTION,
                                      BICOMM_WEIGHT_PRODUCT, gamma, nullptr));
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_FAST, 1);
    bicomm_partition *singletons = nullptr;
    memset(row, 0xff, sizeof row);
    if (starts_as_singletons)
        assert_ok(
            bicomm_partition_from_labels(&singletons, graph, row, graph->node_count, nullptr));
    assert_ok(bicomm_optimizer_set_start(optimizer, singletons, nullptr));
    bicomm_partition_free(singletons);
    bicomm_partition *found = nullptr;
    double score = 0;
    assert_ok(bicomm_detect(&found, &score, graph, objective, optimizer, nullptr));
    /* Above gamma = 2 the halves score below singletons, whose terms sum to -gamma / ROWS. */
    assert_near(score, gamma < 2 ? 1 - gamma / 2 : -gamma / ROWS, 1e-10);
    assert_int_equal(bicomm_partition_community_count(found), gamma < 2 ? 2 : 0);
    bicomm_partition_free(found);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

static void a_projection_may_be_far_larger_than_its_graph(void **)
{
    assert_finds_two_halves(false, false, 1);
    assert_finds_two_halves(true, false, 1);
    assert_finds_two_halves(false, true, 1);
    assert_finds_two_halves(false, false, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(explicit_and_implicit_totals_are_equal),
        cmocka_unit_test(implicit_searches_end_at_a_local_optimum),
        cmocka_unit_test(implicit_searches_are_independent_of_threads),
        cmocka_unit_test(quadratic_cost_searches_keep_pins_and_survive_allocation_failures),
        cmocka_unit_test(a_projection_may_be_far_larger_than_its_graph),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
