/* bci_select_config(): the phases for each kind of problem, and invariants over all of them. */
#include "optimize/presets.h"
#include "support/detection.h"

typedef enum { BIPARTITE, EXPLICIT, IMPLICIT, QUADRATIC, VIEW_KIND_COUNT } view_kind;

typedef struct scenario {
    test_model model;
    bicomm_effort effort;
    uint32_t node_count, degree;
    view_kind kind;
    bool has_start, has_pins, has_hubs;
    uint32_t max_communities;
} scenario;

/* Of the graph, only the degrees matter: up to 4 or, with has_hubs, about 13 and 120. The view is
 * its counts alone.
 */
static bci_search_config select_config(scenario given)
{
    static const bci_implicit_projection projection;
    bicomm_objective *objective = create_test_objective(given.model);
    bci_random random = {1};
    bicomm_graph *graph = given.has_hubs ? random_graph(&random, 150, 16, 4000, 1, false)
                                         : random_graph(&random, 4, 4, 8, 1, false);
    bci_problem problem = {
        .graph = graph,
        .view = {.node_count = given.node_count,
                 .second_side = given.kind == BIPARTITE ? given.node_count / 2 : 0,
                 .arc_count = (uint64_t)given.node_count * given.degree,
                 .implicit = given.kind >= IMPLICIT ? &projection : nullptr,
                 .has_quadratic_cost = given.kind == QUADRATIC}};
    const bicomm_constants constants = {
        .total_weight = 9, .max_weight = 1, .min_weight = 1, .rows = 9, .columns = 9};
    assert_ok(bci_bind_objective(&problem.bound, objective, constants, nullptr));
    const bci_search_request request = {
        .problem = &problem,
        .constraints = {.is_pinned = given.has_pins ? &given.has_pins : nullptr,
                        .max_communities = given.max_communities},
        .start = given.has_start ? &given.node_count : nullptr,
        .effort = given.effort};
    const bci_search_config config = bci_select_config(&request);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
    return config;
}

enum {
    GENERAL = 1 << 0,
    STARS = 1 << 1,
    FROM_BARBER = 1 << 2,
    MULTILEVEL = 1 << 3,
    EARLY_STOP = 1 << 4,
    CONTINUATION = 1 << 5,
    START = 1 << 6,
    HEAT_BATH = 1 << 7,
    LATER_CYCLES = 1 << 8,
    MEMETIC = 1 << 9,
    PERTURBATION = 1 << 10,
    ANNEALING = 1 << 11,
    FINAL_MOVING = 1 << 12,
    DISTANT = 1 << 13,
    RELAXATION = 1 << 14,
    SAMPLE = 1 << 15,
    BARBER_CYCLE = 1 << 16,
};

static unsigned list_phases(const bci_search_config *config)
{
    return GENERAL * (config->kernel == BCI_GENERAL_KERNEL) |
           STARS * (config->initializer == BCI_INITIALIZE_STARS) |
           FROM_BARBER * (config->initializer == BCI_INITIALIZE_FROM_BARBER) |
           MULTILEVEL * (config->multilevel_run_count > 0) |
           EARLY_STOP * (config->first_cycle.after_early_stop.max_passes > 0) |
           CONTINUATION * (config->continuation.step_count > 0) | START * config->improves_start |
           HEAT_BATH * (config->heat_bath.pass_count > 0) |
           LATER_CYCLES * (config->later_cycle_count > 0) |
           MEMETIC * (config->memetic.population_size > 0) |
           PERTURBATION * (config->memetic.perturbation.work > 0) |
           ANNEALING * (config->memetic.annealing.work > 0) |
           FINAL_MOVING * (config->max_final_runs > 0) |
           DISTANT * (config->first_cycle.coarsening.extra_candidate_count > 0) |
           RELAXATION * (config->max_relaxed_count > 0) | SAMPLE * (config->sample_resolution > 0) |
           BARBER_CYCLE * (config->barber_resolution > 0);
}

constexpr uint32_t TINY = 30;
constexpr uint32_t SMALL = 1000;
constexpr uint32_t LARGE = 1000000;
constexpr bicomm_effort FAST = BICOMM_EFFORT_FAST;
constexpr bicomm_effort DEFAULT = BICOMM_EFFORT_DEFAULT;
constexpr bicomm_effort BEST = BICOMM_EFFORT_BEST;

static void each_kind_of_problem_has_its_phases(void **)
{
    const test_model density = {QBG, 1}, sparsity = {QBG, -1}, potts = {POTTS, 1};
    const struct {
        scenario given;
        unsigned expected;
    } table[] = {
        {{BARBER, FAST, SMALL, .degree = 4}, MULTILEVEL},
        {{BARBER, FAST, SMALL, 4, .has_start = true}, START},
        {{BARBER, DEFAULT, SMALL, 4, .has_start = true},
         MULTILEVEL | START | MEMETIC | PERTURBATION},
        {{BARBER, FAST, LARGE, .degree = 3}, STARS | MULTILEVEL},
        {{BARBER, FAST, LARGE, .degree = 4}, STARS | MULTILEVEL | EARLY_STOP},
        {{BARBER, DEFAULT, LARGE, .degree = 3}, STARS | MULTILEVEL | EARLY_STOP | LATER_CYCLES},
        {{BARBER, FAST, LARGE, 4, .has_hubs = true}, STARS | SAMPLE | EARLY_STOP},
        {{{QB, 0}, FAST, LARGE, 4, .has_hubs = true}, STARS | MULTILEVEL | EARLY_STOP},
        {{{QB, 4}, FAST, LARGE, 4, .has_hubs = true}, STARS | MULTILEVEL | EARLY_STOP},
        {{BARBER, DEFAULT, LARGE, 4, .has_hubs = true},
         STARS | SAMPLE | MULTILEVEL | EARLY_STOP | LATER_CYCLES},
        {{BARBER, BEST, LARGE, .degree = 3}, STARS | MULTILEVEL | EARLY_STOP | MEMETIC},
        {{BARBER, FAST, LARGE, 4, .max_communities = 3}, RELAXATION | GENERAL | STARS | MULTILEVEL},
        {{BARBER, FAST, LARGE, 4, .kind = EXPLICIT}, MULTILEVEL},
        {{BARBER, DEFAULT, SMALL, 4, .kind = IMPLICIT}, MULTILEVEL | MEMETIC | FINAL_MOVING},
        {{BARBER, DEFAULT, LARGE, 4, .kind = QUADRATIC},
         FROM_BARBER | MULTILEVEL | LATER_CYCLES | FINAL_MOVING},
        {{density, FAST, LARGE, .degree = 4}, GENERAL | STARS | MULTILEVEL},
        {{density, DEFAULT, TINY, .degree = 4},
         GENERAL | MULTILEVEL | CONTINUATION | MEMETIC | PERTURBATION | ANNEALING},
        {{density, DEFAULT, LARGE, .degree = 4},
         GENERAL | STARS | MULTILEVEL | BARBER_CYCLE | HEAT_BATH | LATER_CYCLES},
        {{potts, DEFAULT, LARGE, .degree = 4},
         GENERAL | STARS | MULTILEVEL | BARBER_CYCLE | HEAT_BATH | LATER_CYCLES},
        {{sparsity, FAST, SMALL, .degree = 4}, GENERAL | MULTILEVEL | DISTANT},
        {{sparsity, DEFAULT, LARGE, .degree = 4},
         GENERAL | STARS | MULTILEVEL | CONTINUATION | LATER_CYCLES | DISTANT},
    };
    for (size_t i = 0; i < BCI_LENGTH(table); i++) {
        const bci_search_config config = select_config(table[i].given);
        if (list_phases(&config) != table[i].expected)
            fail_msg("row %zu has phases %#x, not %#x", i, list_phases(&config), table[i].expected);
    }
}

/* The preconditions of the phases. */
static void check_invariants(scenario given)
{
    const bci_search_config config = select_config(given);
    const unsigned phases = list_phases(&config);
    assert_true(phases & (SAMPLE | MULTILEVEL | START));
    assert_int_equal(config.improves_start, given.has_start);
    assert_true(config.expected_work > 0 && config.memetic.population_size != 1);
    if (phases & (HEAT_BATH | DISTANT)) assert_true(phases & GENERAL);
    if (config.merge_resolution_scale > 0 || (phases & SAMPLE)) assert_false(phases & GENERAL);
    if (phases & (STARS | EARLY_STOP | SAMPLE | BARBER_CYCLE))
        assert_int_equal(given.kind, BIPARTITE);
    if (phases & BARBER_CYCLE) assert_true(phases & MULTILEVEL);
    if (given.kind >= IMPLICIT) assert_false(phases & (PERTURBATION | ANNEALING));
    if (given.max_communities > 0) assert_true(phases & GENERAL);
    if (given.effort == FAST)
        assert_false(phases & (CONTINUATION | HEAT_BATH | LATER_CYCLES | MEMETIC));
    assert_int_equal((phases & FROM_BARBER) != 0, given.kind == QUADRATIC);
    given.has_pins = true;
    const bci_search_config pinned = select_config(given);
    assert_int_equal(list_phases(&pinned), phases);
}

static void every_combination_satisfies_the_preconditions(void **)
{
    const uint32_t node_counts[] = {TINY, SMALL, 10 * SMALL, LARGE, INT32_MAX};
    for (size_t model = 0; model < BCI_LENGTH(MODELS); model++)
        for (size_t size = 0; size < BCI_LENGTH(node_counts); size++)
            for (unsigned i = 0; i < 3 * VIEW_KIND_COUNT * 8; i++)
                check_invariants((scenario){.model = MODELS[model],
                                            .node_count = node_counts[size],
                                            .degree = i & 1 ? 2 : 20,
                                            .has_start = i & 2,
                                            .has_hubs = (i & 1) == 0,
                                            .max_communities = i & 4,
                                            .kind = i / 8 % VIEW_KIND_COUNT,
                                            .effort = (bicomm_effort)(i / 8 / VIEW_KIND_COUNT)});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_problem_has_its_phases),
        cmocka_unit_test(every_combination_satisfies_the_preconditions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
