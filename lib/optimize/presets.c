/* These values were tuned on real and planted networks, and validated on others. */
#include "optimize/presets.h"

#include "moves/lookahead.h"

/* Up to this many nodes, evaluating non-adjacent communities costs almost nothing. */
constexpr uint32_t MAX_TINY_NODES = 32;
/* From this pass cost on, the number of passes has to be limited. */
constexpr uint64_t LARGE_PASS_COST = 1 << 17;
/* From this mean degree of the larger side on, lookahead pays at the fast effort. */
constexpr uint64_t MIN_DENSE_DEGREE = 4;
constexpr uint64_t MIN_SINGLE_CYCLE_EDGES = 1'000'000;
constexpr uint64_t MAX_SPARSE_EDGES_PER_NODE = 5;
constexpr uint64_t PASSES_PER_CYCLE = 12;
constexpr uint32_t FINEST_EXTRA_CANDIDATES = 2;
constexpr uint32_t COARSE_EXTRA_CANDIDATES = 8;

static const bci_coarsening_limits COARSENING_LIMITS = {.min_level_gain = 0.001,
                                                        .max_remaining_fraction = 0.9,
                                                        .large_level_cost = LARGE_PASS_COST,
                                                        .min_refinement_reduction = 0.25};

static const bci_early_stop_config EARLY_STOP = {
    .cluster_size = 13, .weak_gain = 0.44, .resolution_scale = 0.96, .min_merge_gain = 0.0004};

constexpr double INITIAL_RESOLUTION_SCALE = 3;
constexpr double SINGLE_CYCLE_RESOLUTION = 2;
constexpr double MERGE_RESOLUTION_SCALE = 0.85;

/* A bci_local_moving_config: max_passes, min_relative_gain, and any of the options below. */
#define MOVING(passes, gain, ...) {.max_passes = (passes), .min_relative_gain = (gain), __VA_ARGS__}
#define SAMPLED .sample_first_blocks = true
#define STALE .allow_stale_moves = true
#define LOOKAHEAD .use_lookahead = true
#define PRUNED .min_weight_ratio = 0.3

/* Passes over a small graph are cheap, so each level runs until no node moves. */
static const bci_vcycle_config SMALL_GRAPH = {
    .coarsening_finest = MOVING(32, 0),
    .coarsening = MOVING(32, 0),
    .uncoarsening = MOVING(32, 0),
    .uncoarsening_finest = MOVING(32, 0),
    .use_leiden_refinement = true,
};

/*
 * While coarsening, the next level gains more cheaply much of what another pass would. The last
 * passes are not sampled, because the remaining gain may be concentrated in a few blocks.
 */
static const bci_vcycle_config FAST_SPARSE = {
    .coarsening_finest = MOVING(3, 0.2, SAMPLED, STALE),
    .coarsening = MOVING(8, 0.1, SAMPLED, STALE),
    .uncoarsening = MOVING(3, 0.005, SAMPLED, STALE),
    .uncoarsening_finest = MOVING(12, 0.015, STALE),
};

/* At higher degrees, lookahead replaces most of the local moving of the uncoarsening phase. */
static const bci_vcycle_config FAST_DENSE = {
    .coarsening_finest = MOVING(3, 0.1, SAMPLED, STALE),
    .coarsening = MOVING(8, 0.06, SAMPLED, STALE),
    .uncoarsening = MOVING(1, 0.005, SAMPLED, STALE),
    .uncoarsening_finest = MOVING(4, 0.01, LOOKAHEAD),
    .after_early_stop = MOVING(4, 0.05, LOOKAHEAD),
};

/* The whole graph corrects the nodes of a sample, so a search of it needs little uncoarsening. */
static const bci_vcycle_config SAMPLE = {
    .coarsening_finest = MOVING(3, 0.1, SAMPLED, STALE),
    .coarsening = MOVING(8, 0.06, SAMPLED, STALE),
    .uncoarsening_finest = MOVING(2, 0.02, STALE),
};

static const bci_vcycle_config AFTER_SAMPLE = {
    .coarsening = MOVING(8, 0.06, SAMPLED, STALE),
    .uncoarsening_finest = MOVING(6, 0.004, LOOKAHEAD),
    .after_early_stop = MOVING(4, 0.05, LOOKAHEAD),
};

/* Under objectives such as Q_bg communities stay small, so the coarse levels gain little. */
static const bci_vcycle_config FAST_GENERAL_KERNEL = {
    .coarsening_finest = MOVING(3, 0.1, SAMPLED, PRUNED),
    .coarsening = MOVING(8, 0.04, SAMPLED, PRUNED),
    .uncoarsening_finest = MOVING(12, 0.03, PRUNED),
};

/* Small dense communities form only if the finest level gets enough passes. */
static const bci_vcycle_config THOROUGH = {
    .coarsening_finest = MOVING(10, 0.001, SAMPLED, STALE),
    .coarsening = MOVING(8, 0.002, SAMPLED, STALE),
    .uncoarsening = MOVING(12, 0.005, SAMPLED, STALE),
    .uncoarsening_finest = MOVING(12, 0.03, STALE),
    .use_leiden_refinement = true,
};

/* This leaves refinement and uncoarsening moves to the next cycle. */
static const bci_vcycle_config THOROUGH_WITH_LOOKAHEAD = {
    .coarsening_finest = MOVING(16, 0.03, SAMPLED, STALE),
    .coarsening = MOVING(8, 0.03, SAMPLED, STALE),
    .after_early_stop = MOVING(6, 0.01, LOOKAHEAD),
};

/* In a projection a pass is expensive, and most members of a community are adjacent. */
static const bci_vcycle_config PROJECTION = {
    .coarsening_finest = MOVING(2, 0.1, SAMPLED),
    .coarsening = MOVING(8, 0.15, SAMPLED),
    .uncoarsening = MOVING(4, 0.005, SAMPLED),
    .uncoarsening_finest = MOVING(12, 0.01),
};

/* Q_b's communities need only their boundaries corrected, and a few merges. */
static const bci_vcycle_config SINGLE_CYCLE_PROJECTION = {
    .coarsening_finest = MOVING(1, 0.1, SAMPLED),
    .coarsening = MOVING(8, 0.001),
    .uncoarsening = MOVING(4, 0.001),
    .uncoarsening_finest = MOVING(12, 0.001, SAMPLED),
};

static const bci_vcycle_config LATER_CYCLE = {
    .coarsening_finest = MOVING(2, 0.005, SAMPLED, LOOKAHEAD),
    .coarsening = MOVING(8, 0.0005),
    .uncoarsening = MOVING(12, 0.0002, SAMPLED),
    .uncoarsening_finest = MOVING(12, 0.002, LOOKAHEAD),
    .after_early_stop = MOVING(6, 0.04, LOOKAHEAD),
    .use_leiden_refinement = true,
};

static const bci_vcycle_config BEST_LATER_CYCLE = {
    .coarsening_finest = MOVING(12, 1e-4, LOOKAHEAD),
    .coarsening = MOVING(16, 1e-4),
    .uncoarsening = MOVING(16, 1e-4),
    .uncoarsening_finest = MOVING(16, 1e-4, LOOKAHEAD),
    .use_leiden_refinement = true,
};

/* Hubs make local moving on a projection converge slowly, so it gets a phase of its own. */
static const bci_local_moving_config FINAL_MOVING = MOVING(32, 1e-6);

static const bci_continuation_config CONTINUATION = {4, {0, 0.16, 0.4, 1}};

/* At this resolution, Q_b's communities are about as dense as those of objectives such as Q_bg. */
constexpr double DENSE_RESOLUTION = 30;

static const bci_heat_bath_config CANDIDATE_HEAT_BATH = {.pass_count = 3,
                                                         .initial_temperature = 0.35,
                                                         .final_temperature = 0.06,
                                                         .quench = MOVING(4, 1e-4, PRUNED)};

static const bci_heat_bath_config HEAT_BATH = {.pass_count = 36,
                                               .initial_temperature = 0.3,
                                               .final_temperature = 0.03,
                                               .cluster_period = 12,
                                               .cluster_pass_count = 3,
                                               .cluster_temperature_ratio = 0.3,
                                               .quench = MOVING(4, 1e-4, PRUNED)};

/* pass_count follows from the budget. */
static const bci_heat_bath_config SLOW_HEAT_BATH = {.initial_temperature = 0.3,
                                                    .final_temperature = 0.01,
                                                    .cluster_period = 4,
                                                    .cluster_pass_count = 4,
                                                    .cluster_temperature_ratio = 1,
                                                    .quench = MOVING(4, 1e-4)};

static const bci_perturbation_config PERTURBATION = {
    .seed_probability = 0.4,
    .dissolve_probability = 0.2,
    .neighbor_probability = 0.2,
    .third_node_probability = 0.3,
    .max_target_attempts = 5,
    .log = {.max_moves = 2048, .hub_degree = 16, .min_disruptive_fraction = 0.2},
};

static const bci_annealing_config ANNEALING = {
    .initial_temperature = 0.6, .cooling_ratio = 0.125, .stage_count = 32, .singleton_odds = 12};

/*
 * On a graph of a few hundred edges, all individuals can agree on a partition that is not optimal.
 * min_work exceeds the whole budget of such a graph.
 */
static const bci_convergence_config CONVERGENCE = {.tolerance = 2e-4, .min_work = 25000000};
constexpr double QUORUM_FRACTION = 0.8;
constexpr uint32_t MIN_QUORUM = 4;
constexpr uint64_t RESTART_RESERVE_DIVISOR = 5;

/* The properties of a request on which the choices depend. */
typedef struct features {
    const bci_view *view;
    bicomm_effort effort;
    uint32_t traits;
    bool has_distant_targets, has_null_factors, is_large, has_lookahead;
    /* On a sparse graph from MIN_SINGLE_CYCLE_EDGES on, more cycles on a projection gain little. */
    bool is_single_cycle_projection;
    double pass_work; /* of local moving on the finest level */
} features;

static features extract_features(const bci_search_request *request)
{
    const bci_view *view = &request->problem->view;
    const uint32_t traits = request->problem->bound.traits;
    features self = {.view = view, .effort = request->effort, .traits = traits};
    self.has_distant_targets =
        request->constraints.max_communities > 0 || (traits & BICOMM_TRAIT_DISTANT_TARGETS) ||
        (view->node_count <= MAX_TINY_NODES && !(traits & BICOMM_TRAIT_SPLITTING_NEVER_HURTS));
    self.has_null_factors = (traits & BICOMM_TRAIT_PRODUCT_NULL) && !self.has_distant_targets;
    self.is_large = bci_estimate_pass_cost(view) >= LARGE_PASS_COST;
    self.has_lookahead = bci_supports_lookahead(view, self.has_null_factors);
    const bicomm_graph *graph = request->problem->graph;
    self.is_single_cycle_projection =
        view->implicit && request->effort != BICOMM_EFFORT_BEST &&
        (traits & BICOMM_TRAIT_PRODUCT_NULL) && graph->edge_count >= MIN_SINGLE_CYCLE_EDGES &&
        graph->edge_count < MAX_SPARSE_EDGES_PER_NODE * graph->node_count &&
        request->problem->bound.constants.parameter <= SINGLE_CYCLE_RESOLUTION;
    self.pass_work = (double)bci_estimate_moving_cost(view, self.has_null_factors);
    return self;
}

static const bci_vcycle_config *select_first_cycle(const features *self, bool is_fast)
{
    if (!self->is_large) return &SMALL_GRAPH;
    if (self->is_single_cycle_projection) return &SINGLE_CYCLE_PROJECTION;
    if (!self->view->second_side) return &PROJECTION;
    if (!is_fast) return self->has_lookahead ? &THOROUGH_WITH_LOOKAHEAD : &THOROUGH;
    if (!self->has_null_factors) return &FAST_GENERAL_KERNEL;
    const bool is_dense =
        self->view->arc_count / 2 >=
        MIN_DENSE_DEGREE * bci_get_interval_length(bci_get_larger_side(self->view));
    return self->has_lookahead && is_dense ? &FAST_DENSE : &FAST_SPARSE;
}

static const bci_vcycle_config *select_later_cycle(const features *self)
{
    if (!self->is_large) return &SMALL_GRAPH;
    return self->effort == BICOMM_EFFORT_BEST ? &BEST_LATER_CYCLE : &LATER_CYCLE;
}

/* Adds the values that all presets share. */
static bci_vcycle_config complete_cycle(const bci_vcycle_config *preset, const features *self)
{
    bci_vcycle_config config = *preset;
    config.limits = COARSENING_LIMITS;
    config.initial_resolution_scale = INITIAL_RESOLUTION_SCALE;
    config.early_stop = EARLY_STOP;
    bci_local_moving_config *phases[] = {&config.coarsening_finest, &config.coarsening,
                                         &config.uncoarsening, &config.uncoarsening_finest};
    for (size_t i = 0; self->has_distant_targets && i < BCI_LENGTH(phases); i++)
        phases[i]->min_weight_ratio = 0;
    if (!(self->traits & BICOMM_TRAIT_DISTANT_TARGETS)) return config;

    config.coarsening_finest.extra_candidate_count = FINEST_EXTRA_CANDIDATES;
    config.coarsening.extra_candidate_count = COARSE_EXTRA_CANDIDATES;
    config.uncoarsening.extra_candidate_count = COARSE_EXTRA_CANDIDATES;
    config.uncoarsening_finest.extra_candidate_count = FINEST_EXTRA_CANDIDATES;
    return config;
}

/* The work to spend after the first result. 1e9 takes one core about two seconds. */
static double compute_budget(const features *self)
{
    const double arc_count = (double)self->view->arc_count;
    if (self->effort == BICOMM_EFFORT_FAST || self->is_single_cycle_projection) return 0;
    if (self->effort == BICOMM_EFFORT_BEST) {
        /* Constant up to FULL_WORK_ARCS, and then decreasing to MIN_PASSES. */
        constexpr double FULL_WORK = 4e9;
        constexpr double FULL_WORK_ARCS = 1.2e6;
        constexpr double MIN_PASSES = 500;
        constexpr double MAX_PASSES = 3e5;
        const double excess = BCI_MAX(arc_count / FULL_WORK_ARCS, 1);
        return BCI_MAX(BCI_MIN(FULL_WORK / (excess * excess), MAX_PASSES * self->pass_work),
                       MIN_PASSES * self->pass_work);
    }
    if (self->is_large && !self->view->second_side) return PASSES_PER_CYCLE * self->pass_work;
    /* Linear up to PEAK_ARCS, where the optimum is still reachable; then down to one V-cycle. */
    constexpr double BASE_WORK = 2.2e6;
    constexpr double WORK_PER_ARC = 8000;
    constexpr double PEAK_ARCS = 32500;
    constexpr double MAX_PASSES = 3000;
    const double excess = BCI_MAX(arc_count / PEAK_ARCS, 1);
    const double work = (BASE_WORK + WORK_PER_ARC * arc_count / excess) / (excess * excess);
    return BCI_MAX(BCI_MIN(work, MAX_PASSES * self->pass_work), PASSES_PER_CYCLE * self->pass_work);
}

/*
 * Under null factors communities are few and large, and recombining many individuals gains most.
 * Other objectives have many local optima of short range, and annealing a few gains most.
 */
static bci_memetic_config select_memetic(const features *self, double work)
{
    const bool is_best = self->effort == BICOMM_EFFORT_BEST, has_factors = self->has_null_factors;
    const bool only_recombines = has_factors && self->is_large;
    const double passes_per_pair =
        (has_factors ? 300 : 800) * (is_best && !only_recombines ? 4 : 1);
    const double max_pairs = is_best ? 16 : 5, min_passes_for_perturbation = has_factors ? 120 : 0;
    constexpr double GENERATIONS = 16;
    constexpr double MAX_PERTURBATION_PASSES = 60;
    constexpr double ANNEALING_FRACTION = 0.35;
    constexpr double MAX_ANNEALING_PASSES = 1000;

    const double pair_count =
        BCI_MIN(BCI_MAX(work / self->pass_work / passes_per_pair, 1), max_pairs);
    bci_memetic_config config = {.population_size = 2 * (uint32_t)pair_count,
                                 .work = (uint64_t)work,
                                 .perturbation = PERTURBATION,
                                 .max_overlay_passes = 20,
                                 .annealing = ANNEALING};
    config.perturbation.acceptance_temperature = has_factors ? 0.12 : 0.07;
    config.perturbation.distant_probability = self->has_distant_targets ? 0.5 : 0;
    const double individual_work = work / config.population_size;
    const bool has_arcs = !self->view->implicit; /* both phases draw random neighbors */
    if (has_arcs && !only_recombines &&
        individual_work > min_passes_for_perturbation * self->pass_work)
        config.perturbation.work = (uint64_t)BCI_MIN(individual_work / GENERATIONS,
                                                     MAX_PERTURBATION_PASSES * self->pass_work);
    if (has_arcs && !has_factors)
        config.annealing.work = (uint64_t)BCI_MIN(ANNEALING_FRACTION * individual_work,
                                                  MAX_ANNEALING_PASSES * self->pass_work);
    if (!is_best) {
        config.convergence = CONVERGENCE;
        config.convergence.quorum =
            BCI_MAX((uint32_t)(QUORUM_FRACTION * config.population_size), MIN_QUORUM);
    }
    config.restart_reserve = config.work / RESTART_RESERVE_DIVISOR + config.annealing.work;
    return config;
}

/* Doubles the population, and adds generations that run only until it has converged. */
static void extend_memetic(bci_memetic_config *config)
{
    constexpr uint64_t MAX_FACTOR = 4;
    constexpr uint64_t MAX_WORK = 40'000'000;
    const uint64_t work = BCI_MIN(MAX_FACTOR * config->work, MAX_WORK);
    if (work < 2 * config->work) return;
    config->population_size *= 2;
    config->convergence.quorum = BCI_MIN(2 * config->convergence.quorum, config->population_size);
    config->convergence.min_work = config->work;
    config->restart_reserve += (work - config->work) / RESTART_RESERVE_DIVISOR;
    config->work = work;
}

/* Whether the objective has a product-form null model at parameter 0, but not at its own. */
static bool supports_continuation(bci_bound_objective bound)
{
    return !(bound.traits & BICOMM_TRAIT_PRODUCT_NULL) &&
           bci_set_bound_parameter(&bound, 0, nullptr) == BICOMM_OK &&
           (bound.traits & BICOMM_TRAIT_PRODUCT_NULL);
}

/* The null factors of a node with the mean strength of `side`, times the size of the side. */
static bci_factors estimate_side_factors(const bci_bound_objective *bound, bicomm_side side)
{
    const double size =
        (double)(side == BICOMM_ROWS ? bound->constants.rows : bound->constants.columns);
    const double strength = bound->constants.total_weight / size;
    return bci_scale_factors(bci_compute_node_factors(bound, (size_t)side, strength), size);
}

/* The gamma at which Barber's null model expects the same total weight as the objective's. */
static double compute_equivalent_resolution(const bci_bound_objective *bound)
{
    return bci_compute_expected_weight(estimate_side_factors(bound, BICOMM_ROWS),
                                       estimate_side_factors(bound, BICOMM_COLUMNS)) /
           bound->constants.total_weight;
}

/*
 * Where one side has high degrees, a sample of the other side shows its communities. That saves the
 * first contraction, which is nearly as large as the graph.
 */
static void select_sampling(bci_search_config *config, const bci_search_request *request,
                            const features *self)
{
    constexpr uint64_t MIN_PASS_COST = 1 << 19;
    /* All but this fraction of the weight must be at nodes that keep SAMPLE_DEGREE arcs. */
    constexpr double DEGREE_QUANTILE = 0.33;
    constexpr double SAMPLE_DEGREE = 12;
    /* A sample misses the small communities of a sparse part, so it cannot be used alone there. */
    constexpr double DRAWN_QUANTILE = 0.1;
    constexpr double MIN_DRAWN_DEGREE = 8;
    constexpr double MIN_FRACTION = 0.02;
    constexpr double MAX_FRACTION = 0.16;
    /* While it costs little, a larger sample saves passes over the whole graph. */
    constexpr double MAX_OVERSAMPLING = 4;
    constexpr double MAX_OVERSAMPLED_FRACTION = 0.08;
    /* Later phases merge communities, but cannot split them. */
    constexpr double RESOLUTION_SCALE = 1.2;
    constexpr double MAX_RESOLUTION = 1.8; /* above it, communities are too small to sample */
    constexpr double MERGE_SCALE = 0.945;

    const bci_problem *problem = request->problem;
    const bool is_fast = self->effort == BICOMM_EFFORT_FAST;
    if (!self->has_lookahead || bci_estimate_pass_cost(self->view) < MIN_PASS_COST ||
        request->is_sample || request->start || problem->values)
        return;
    const double row_degree =
        bci_estimate_effective_degree(problem->graph, BICOMM_ROWS, DEGREE_QUANTILE);
    const double column_degree =
        bci_estimate_effective_degree(problem->graph, BICOMM_COLUMNS, DEGREE_QUANTILE);
    const double fraction = SAMPLE_DEGREE / BCI_MAX(row_degree, column_degree);
    const double resolution = RESOLUTION_SCALE * compute_equivalent_resolution(&problem->bound);
    const bicomm_side side = row_degree > column_degree ? BICOMM_COLUMNS : BICOMM_ROWS;
    if (fraction > MAX_FRACTION || !(resolution > 0 && resolution <= MAX_RESOLUTION)) return;
    if (is_fast &&
        bci_estimate_effective_degree(problem->graph, side, DRAWN_QUANTILE) < MIN_DRAWN_DEGREE)
        return;
    const double oversampled_fraction =
        BCI_MIN(MAX_OVERSAMPLING * fraction, MAX_OVERSAMPLED_FRACTION);
    config->sampling = (bci_sampling_config){
        .side = side, .fraction = BCI_MAX(fraction, BCI_MAX(oversampled_fraction, MIN_FRACTION))};
    config->sample_resolution = resolution;
    config->sample_cycle = complete_cycle(&AFTER_SAMPLE, self);
    config->sample_cycle.early_stop.resolution_scale = MERGE_SCALE;
    if (is_fast) config->multilevel_run_count = 0;
}

static void select_candidates(bci_search_config *config, const bci_search_request *request,
                              const features *self)
{
    const bool is_fast = self->effort == BICOMM_EFFORT_FAST;
    if (self->view->has_quadratic_cost || self->is_single_cycle_projection)
        config->initializer = BCI_INITIALIZE_FROM_BARBER;
    else if (self->view->second_side && self->is_large)
        config->initializer = BCI_INITIALIZE_STARS;
    config->first_cycle = complete_cycle(select_first_cycle(self, is_fast), self);
    config->improves_start = request->start;
    config->multilevel_run_count = !(is_fast && request->start);
    if (request->is_sample) config->first_cycle = complete_cycle(&SAMPLE, self);
    select_sampling(config, request, self);
    if (self->is_single_cycle_projection) config->resolution_scales[0] = SINGLE_CYCLE_RESOLUTION;
    if (is_fast || self->is_single_cycle_projection) return;
    /* There the scale only changes the initializer, and each finds optima that the others miss. */
    if (self->view->has_quadratic_cost) config->multilevel_run_count = BCI_MAX_MULTILEVEL_RUNS;
    if (supports_continuation(request->problem->bound)) config->continuation = CONTINUATION;
    if (!self->has_lookahead) return;
    config->merge_resolution_scale = MERGE_RESOLUTION_SCALE;
    config->merge_cycle = complete_cycle(select_first_cycle(self, true), self);
}

/*
 * On a large graph without null factors, annealing gains more than the same work in V-cycles, so
 * the candidates are cheap. A few passes on each show which anneals to the higher score. Returns
 * the part of `budget` that remains.
 */
static double select_heat_bath(bci_search_config *config, const bci_search_request *request,
                               const features *self, double budget)
{
    /* For the passes over the finest level. The cluster passes are extra. */
    constexpr double BEST_BUDGET_FRACTION = 0.5;
    if (self->effort == BICOMM_EFFORT_FAST || !self->is_large || !self->view->second_side ||
        (self->traits & BICOMM_TRAIT_PRODUCT_NULL))
        return budget;
    /* Distant targets make communities large, and those need V-cycles. */
    if (!(self->traits & BICOMM_TRAIT_DISTANT_TARGETS)) {
        config->first_cycle = complete_cycle(&FAST_GENERAL_KERNEL, self);
        config->continuation.step_count = 0;
        config->barber_resolution = request->constraints.max_communities > 0 ? 1 : DENSE_RESOLUTION;
        /* Single-node moves first would shrink the dense communities one node at a time. */
        config->barber_cycle = complete_cycle(&LATER_CYCLE, self);
        config->barber_cycle.coarsening_finest.max_passes = 0;
        config->candidate_heat_bath = CANDIDATE_HEAT_BATH;
        config->heat_bath = HEAT_BATH;
    }
    if (self->effort != BICOMM_EFFORT_BEST) return budget;
    config->heat_bath = SLOW_HEAT_BATH;
    config->heat_bath.pass_count = (unsigned)(BEST_BUDGET_FRACTION * budget / self->pass_work);
    return (1 - BEST_BUDGET_FRACTION) * budget;
}

bci_search_config bci_select_config(const bci_search_request *request)
{
    constexpr double MIN_MEMETIC_CYCLES = 8;
    const features self = extract_features(request);
    bci_search_config config = {.kernel =
                                    self.has_null_factors ? BCI_PRODUCT_KERNEL : BCI_GENERAL_KERNEL,
                                .has_distant_targets = self.has_distant_targets,
                                .cycle_work = PASSES_PER_CYCLE * (uint64_t)self.pass_work,
                                .resolution_scales = {INITIAL_RESOLUTION_SCALE, 2, 1},
                                .later_cycle = complete_cycle(select_later_cycle(&self), &self),
                                .final_moving = FINAL_MOVING};
    select_candidates(&config, request, &self);
    const uint32_t limit = request->constraints.max_communities;
    /* Later phases seldom remove more than a fifth of the communities. */
    if (limit > 0 && !request->is_limit_binding) config.max_relaxed_count = limit + limit / 4 + 1;
    double budget = select_heat_bath(&config, request, &self, compute_budget(&self));
    if (self.effort == BICOMM_EFFORT_DEFAULT && request->max_default_work > 0)
        budget = BCI_MIN(budget, (double)request->max_default_work);
    const double cycle_count = budget / (double)config.cycle_work;
    if (cycle_count >= MIN_MEMETIC_CYCLES)
        config.memetic = select_memetic(&self, budget);
    else
        config.later_cycle_count = (unsigned)(cycle_count + 0.5);
    if (config.memetic.population_size > 0 && self.effort == BICOMM_EFFORT_DEFAULT &&
        !self.is_large && request->may_extend_budget)
        extend_memetic(&config.memetic);
    /* Each run starts with all nodes active, which in an implicit view every pass does. */
    if (self.effort != BICOMM_EFFORT_FAST && !self.view->second_side &&
        !self.is_single_cycle_projection)
        config.max_final_runs = self.view->implicit ? 1 : 4;
    const size_t candidate_cycle_count =
        config.multilevel_run_count + config.continuation.step_count +
        (config.sample_resolution > 0) + (config.barber_resolution > 0) + config.improves_start;
    const unsigned annealing_pass_count = bci_estimate_heat_bath_passes(&config.heat_bath) +
                                          2 * config.candidate_heat_bath.pass_count;
    config.expected_work = (uint64_t)(budget + annealing_pass_count * self.pass_work) +
                           candidate_cycle_count * config.cycle_work;
    return config;
}
