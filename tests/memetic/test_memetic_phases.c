/* Partition crossover, heat-bath annealing, and the convergence of a population. */
#include <string.h>

#include "memetic/crossover.h"
#include "memetic/heat_bath.h"
#include "support/large_graphs.h"

typedef struct search_fixture {
    bicomm_objective *objective;
    bci_arena arena;
    bci_thread_pool pool;
    bci_progress progress;
    bci_problem problem;
    bci_instance instance;
    bci_workspace workspace;
} search_fixture;

static void set_up(search_fixture *self, const bicomm_graph *graph, test_model model,
                   uint32_t max_communities, int64_t threads)
{
    *self = (search_fixture){.objective = create_test_objective(model),
                             .arena = {.context = &graph->context},
                             .pool = bci_make_pool(&graph->context, threads)};
    assert_ok(
        bci_create_problem(&self->problem, &self->arena, graph, self->objective, nullptr, nullptr));
    assert_ok(bci_init_instance(&self->instance, &self->arena, &self->problem,
                                &(bci_constraints){.max_communities = max_communities},
                                BCI_GENERAL_KERNEL, &self->pool, nullptr));
    assert_true(
        bci_init_workspace(&self->workspace, &self->instance, &self->pool, &self->progress));
}

static void tear_down(search_fixture *self)
{
    assert_ok(bci_get_workspace_status(&self->workspace));
    bci_release_workspace(&self->workspace);
    bci_stop_pool(&self->pool);
    bci_arena_release(&self->arena);
    bicomm_objective_free(self->objective);
}

/* Each parent has one half of four disjoint edges right. k single edges score k * 3 / 16. */
static void crossover_takes_the_better_parent_of_each_component(void **)
{
    bicomm_graph *graph = graph_from_text("1 0 0 0; 0 1 0 0; 0 0 1 0; 0 0 0 1");
    for (uint32_t max_communities = 0; max_communities <= 3; max_communities += 3) {
        uint32_t label[] = {0, 1, 2, 3, 0, 1, 4, 5};
        const uint32_t other[] = {0, 1, 2, 3, 4, 5, 2, 3};
        search_fixture self;
        set_up(&self, graph, BARBER, max_communities, 1);
        bci_apply_partition_crossover(label, &self.workspace, other);
        assert_close(compute_oracle_score(BARBER, graph, label),
                     (max_communities ? max_communities : 4) * 3.0 / 16);
        tear_down(&self);
    }
    bicomm_graph_free(graph);
}

/* From a local optimum of single moves, only a positive temperature can gain. */
static void annealing_improves_a_local_optimum_on_any_threads(void **)
{
    const test_case density = {.model = {QBG, 1}};
    const bci_local_moving_config until_converged = {.max_passes = 100};
    const bci_heat_bath_config config = {.pass_count = 12,
                                         .initial_temperature = 0.35,
                                         .final_temperature = 0.06,
                                         .cluster_period = 4,
                                         .cluster_pass_count = 2,
                                         .cluster_temperature_ratio = 0.5,
                                         .quench = until_converged};
    bicomm_graph *graph = draw_large_graph(&(bci_random){1}, PLANTED, UNWEIGHTED);
    uint32_t *labels[2];
    for (int i = 0; i < 2; i++) {
        uint32_t *label = labels[i] = test_calloc(graph->node_count, sizeof *label);
        search_fixture self;
        set_up(&self, graph, density.model, 0, 1 + 2 * i);
        bci_labels_set_singletons(label, graph->node_count);
        assert_true(bci_load_partition(&self.workspace, &self.instance.finest, label));
        while (bci_run_local_moving(&self.workspace, &BCI_DEFAULT_RULES, &until_converged, false) >
               0) {
        }
        const double before = compute_reference_score(&density, graph, label).score;
        bci_run_heat_bath(label, &self.workspace, &config);
        assert_true(compute_reference_score(&density, graph, label).score > 1.02 * before);
        tear_down(&self);
    }
    assert_memory_equal(labels[0], labels[1], graph->node_count * sizeof *labels[0]);
    test_free(labels[0]);
    test_free(labels[1]);
    bicomm_graph_free(graph);
}

static int32_t record_last_fraction(void *last_fraction, double fraction)
{
    if (fraction < 1) *(double *)last_fraction = fraction;
    return 0;
}

/* Progress is the fraction of the budget. In a ring of 20 bicliques, every run finds the cliques.
 */
static void a_converged_population_stops_early(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_partition *cliques = nullptr;
    assert_ok(bicomm_generate_ring(&graph, &cliques, nullptr, 20, 25, nullptr));
    bicomm_optimizer *optimizer = create_optimizer(BICOMM_EFFORT_DEFAULT, 1);
    double last_fraction = 1;
    assert_ok(
        bicomm_optimizer_set_progress(optimizer, record_last_fraction, &last_fraction, nullptr));
    bicomm_partition *found = detect_partition(BARBER, graph, optimizer);
    assert_same_partition(found, cliques);
    assert_true(last_fraction < 0.5);
    bicomm_partition_free(found);
    bicomm_partition_free(cliques);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossover_takes_the_better_parent_of_each_component),
        cmocka_unit_test(annealing_improves_a_local_optimum_on_any_threads),
        cmocka_unit_test(a_converged_population_stops_early),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
