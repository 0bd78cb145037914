/* The levels that a sweep finds, against proofs, closed forms and exhaustive search. */
#include <stdatomic.h>

#include "sweep/sweep_support.h"

static void southern_women_has_ten_regimes(void **)
{
    static const double starts[] = {-2,           -1.711811878, -1.470914773, -0.522874917,
                                    -0.506760153, -0.036860348, -0.012786823, 0.367191461,
                                    1.041689069,  1.110390719};
    static const int64_t communities[] = {2, 2, 2, 3, 3, 3, 4, 5, 5, 6};
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_sweep *sweep = run_chi_sweep(graph, -2, 10);
    bicomm_graph_free(graph);
    assert_int_equal(bicomm_sweep_level_count(sweep), 10);
    for (int i = 0; i < 10; i++) {
        const bicomm_level *level = bicomm_sweep_level(sweep, i);
        assert_near(level->from, starts[i], 1e-9);
        assert_int_equal(bicomm_partition_community_count(level->partition), communities[i]);
        assert_near(level->score_given_up, 0, 0);
    }
    assert_near(get_last_level(sweep)->score_to, 2306.0 / 7921, 1e-15);
    bicomm_sweep_free(sweep);
}

static void hierarchies_are_recovered(void **)
{
    static const double starts[2][3] = {{-0.7024539, 3.0274207, 6.1580853},
                                        {-0.3384832, 0.1873249, 6.6233209}};
    bicomm_optimizer *fast = create_fast_optimizer();
    for (bicomm_wiring wiring = 0; wiring < 2; wiring++) {
        bicomm_graph *graph = nullptr;
        bicomm_partition *planted[3];
        assert_ok(bicomm_generate_hierarchy(&graph, planted, nullptr, 3, 6, 3, wiring, nullptr));
        bicomm_sweep *sweep =
            run_sweep(graph, bicomm_objective_qbg, fast, (bicomm_sweep_options){});
        for (int depth = 0; depth < 3; depth++) {
            const bicomm_level *level =
                bicomm_sweep_level(sweep, bicomm_sweep_level_count(sweep) - 3 + depth);
            assert_same_partition(level->partition, planted[depth]);
            assert_near(level->from, starts[wiring][depth], 1e-7);
            assert_in_range(level->rank, 1, 3);
            bicomm_partition_free(planted[depth]);
        }
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
    bicomm_optimizer_free(fast);
}

/* At each of these transitions every mix of single cliques and pairs ties. None is a level. */
static void rings_have_one_transition(void **)
{
    static const struct {
        int64_t cliques;
        double transition;
    } rings[] = {{12, 0.039956467}, {10, 0}};
    for (size_t i = 0; i < BCI_LENGTH(rings); i++) {
        bicomm_graph *graph = nullptr;
        bicomm_partition *cliques = nullptr;
        assert_ok(bicomm_generate_ring(&graph, &cliques, nullptr, rings[i].cliques, 2, nullptr));
        bicomm_sweep *sweep = run_chi_sweep(graph, -0.02, 1);
        assert_int_equal(bicomm_sweep_level_count(sweep), 2);
        assert_near(get_last_level(sweep)->from, rings[i].transition, 1e-9);
        assert_same_partition(get_last_level(sweep)->partition, cliques);
        bicomm_sweep_free(sweep);
        bicomm_partition_free(cliques);
        bicomm_graph_free(graph);
    }
}

static double potts_term(void *foreign_call_count, const bicomm_constants *graph,
                         const bicomm_totals *community)
{
    static _Thread_local bool is_calling_thread;
    if (!foreign_call_count) is_calling_thread = true;
    if (foreign_call_count && !is_calling_thread)
        atomic_fetch_add((atomic_int *)foreign_call_count, 1);
    return community->internal_weight -
           graph->parameter * (double)(community->rows * community->columns);
}

static const bicomm_objective_vtable potts = {.size = sizeof potts, .term = potts_term};

static bicomm_status create_potts(bicomm_objective **out, const bicomm_context *context,
                                  double parameter, bicomm_error *error)
{
    return bicomm_objective_create(out, context, &potts, nullptr, parameter, error);
}

/* The best score of all partitions that keep the labels of the nodes before `node`. */
static double find_optimum_exhaustively(const bicomm_graph *graph,
                                        objective_factory *create_objective, double parameter,
                                        int32_t *label, uint32_t node, int32_t used)
{
    double best = -INFINITY;
    if (node == graph->node_count) {
        bicomm_partition *partition = nullptr;
        assert_ok(bicomm_partition_from_labels(&partition, graph, label, node, nullptr));
        best = compute_score(partition, create_objective, parameter);
        bicomm_partition_free(partition);
        return best;
    }
    for (label[node] = 0; label[node] <= used; label[node]++)
        best = fmax(best, find_optimum_exhaustively(graph, create_objective, parameter, label,
                                                    node + 1, used + (label[node] == used)));
    return best;
}

static void tiny_graphs_match_exhaustive_search(void **)
{
    static objective_factory *const factories[] = {bicomm_objective_qbg, bicomm_objective_qb,
                                                   create_potts};
    bci_random random = {3};
    for (int trial = 0; trial < 12; trial++) {
        objective_factory *create_objective = factories[trial % 3];
        bicomm_graph *graph = random_graph(&random, 4, 3, 9, 2, trial % 2);
        bicomm_sweep *sweep =
            run_sweep(graph, create_objective, nullptr,
                      (bicomm_sweep_options){RANGE(trial % 3 ? 0 : -1, 4), .max_levels = 100});
        /* The best score is convex, so a missed level would show at a transition or an end. */
        for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++) {
            const bicomm_level *level = bicomm_sweep_level(sweep, i);
            int32_t label[7];
            assert_near(
                level->score_from,
                find_optimum_exhaustively(graph, create_objective, level->from, label, 0, 0), 1e-9);
        }
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
}

static void each_level_has_the_highest_score_in_its_interval(void **)
{
    bci_random random = {5};
    bicomm_optimizer *fast = create_fast_optimizer();
    bicomm_objective *qbg = nullptr;
    assert_ok(bicomm_objective_qbg(&qbg, nullptr, 0, nullptr));
    for (int trial = 0; trial < 4; trial++) {
        bicomm_graph *graph = random_graph(&random, 40, 30, 150, 4, trial % 2);
        bicomm_sweep *sweep = run_sweep(graph, bicomm_objective_qbg, fast,
                                        (bicomm_sweep_options){.max_levels = trial < 2 ? -1 : 6});
        for (int sample = 0; sample < 300; sample++) {
            double chi = 11 * pow(bci_random_unit(&random), 3) - 1;
            double best =
                compute_score(find_level(sweep, chi)->partition, bicomm_objective_qbg, chi);
            double highest = -INFINITY;
            for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++) {
                double score = 0;
                assert_ok(bicomm_sweep_score_level(&score, &chi, 1, sweep, i, qbg, nullptr));
                highest = fmax(highest, score);
            }
            assert_near(highest, best, 1e-11 * best);
        }
        bicomm_sweep_free(sweep);
        bicomm_graph_free(graph);
    }
    bicomm_objective_free(qbg);
    bicomm_optimizer_free(fast);
}

/*
 * Beside a far heavier edge the total cannot tell these partitions apart. With 1/F near 0, the
 * path [1 1; 0 1] scores 3 (3/4)^chi whole, and 2 as two edges.
 */
static void terms_below_rounding_error_determine_transitions(void **)
{
    bicomm_graph *graph = graph_from_text("1 1 0; 0 1 0; 0 0 1e15");
    bicomm_sweep *sweep = run_chi_sweep(graph, 1, 5);
    assert_int_equal(bicomm_sweep_level_count(sweep), 2);
    assert_near(get_last_level(sweep)->from, log(1.5) / log(4.0 / 3), 1e-9);
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

static void a_complete_graph_has_one_level(void **)
{
    bicomm_graph *graph = graph_from_text("0.1 0.1 0.1; 0.1 0.1 0.1; 0.1 0.1 0.1");
    bicomm_sweep *sweep = run_chi_sweep(graph, -1, 10);
    assert_int_equal(bicomm_sweep_level_count(sweep), 1);
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

static void levels_are_independent_of_thread_count(void **)
{
    bci_random random = {7};
    bicomm_graph *graph = random_graph(&random, 2000, 1500, 20000, 20, true);
    bicomm_optimizer *fast = create_fast_optimizer();
    bicomm_sweep *sweeps[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(bicomm_optimizer_set_threads(fast, 1 + 2 * i, nullptr));
        sweeps[i] = run_sweep(graph, bicomm_objective_qb, fast,
                              (bicomm_sweep_options){RANGE(0.5, 1.5), .nested = 1});
    }
    assert_int_equal(bicomm_sweep_level_count(sweeps[0]), bicomm_sweep_level_count(sweeps[1]));
    for (int64_t i = 0; i < bicomm_sweep_level_count(sweeps[0]); i++) {
        const bicomm_level *serial = bicomm_sweep_level(sweeps[0], i);
        assert_same_partition(serial->partition, bicomm_sweep_level(sweeps[1], i)->partition);
        assert_near(serial->to, bicomm_sweep_level(sweeps[1], i)->to, 0);
    }
    bicomm_sweep_free(sweeps[1]);
    bicomm_sweep_free(sweeps[0]);
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

static int32_t cancel_after_a_tenth(void *, double fraction)
{
    return fraction > 0.1;
}

static void non_thread_safe_objective_stays_on_the_calling_thread(void **)
{
    bci_random random = {9};
    atomic_int foreign_call_count = 0;
    bicomm_graph *graph = random_graph(&random, 2000, 1500, 20000, 20, false);
    bicomm_optimizer *fast = create_fast_optimizer();
    bicomm_objective *objective = nullptr;
    bicomm_sweep *sweep = nullptr;
    potts_term(nullptr, &(bicomm_constants){}, &(bicomm_totals){});
    assert_ok(
        bicomm_objective_create(&objective, nullptr, &potts, &foreign_call_count, 0, nullptr));
    assert_ok(bicomm_optimizer_set_threads(fast, 4, nullptr));
    assert_ok(bicomm_optimizer_set_progress(fast, cancel_after_a_tenth, nullptr, nullptr));
    assert_true(bicomm_sweep_run(&sweep, graph, objective, fast, nullptr, nullptr) >= 0);
    assert_int_equal(atomic_load(&foreign_call_count), 0);
    bicomm_sweep_free(sweep);
    bicomm_objective_free(objective);
    bicomm_optimizer_free(fast);
    bicomm_graph_free(graph);
}

static void the_best_effort_finds_the_same_transitions(void **)
{
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    bicomm_optimizer *best = create_fast_optimizer();
    assert_ok(bicomm_optimizer_set_effort(best, BICOMM_EFFORT_BEST, nullptr));
    bicomm_sweep *sweep =
        run_sweep(graph, bicomm_objective_qb, best, (bicomm_sweep_options){RANGE(0.5, 1.5)});
    /* Each cell expects 2.5, so those of 2 and of 3 stop paying at 0.8 and 1.2. */
    assert_int_equal(bicomm_sweep_level_count(sweep), 3);
    assert_near(bicomm_sweep_level(sweep, 1)->from, 0.8, 1e-12);
    assert_near(bicomm_sweep_level(sweep, 1)->to, 1.2, 1e-12);
    bicomm_sweep_free(sweep);
    bicomm_optimizer_free(best);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(southern_women_has_ten_regimes),
        cmocka_unit_test(hierarchies_are_recovered),
        cmocka_unit_test(rings_have_one_transition),
        cmocka_unit_test(tiny_graphs_match_exhaustive_search),
        cmocka_unit_test(each_level_has_the_highest_score_in_its_interval),
        cmocka_unit_test(terms_below_rounding_error_determine_transitions),
        cmocka_unit_test(a_complete_graph_has_one_level),
        cmocka_unit_test(levels_are_independent_of_thread_count),
        cmocka_unit_test(non_thread_safe_objective_stays_on_the_calling_thread),
        cmocka_unit_test(the_best_effort_finds_the_same_transitions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
