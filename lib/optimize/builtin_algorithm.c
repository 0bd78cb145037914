#include "optimize/builtin_algorithm.h"

#include <math.h>
#include <string.h>

#include "memetic/crossover.h"
#include "multilevel/community_limit.h"
#include "multilevel/postprocess.h"
#include "optimize/constraints.h"
#include "optimize/initial_partition.h"

static bci_initial_partition initialize_from_barber(uint32_t *label, bci_workspace *workspace,
                                                    double resolution_scale)
{
    return bci_initialize_from_barber(label, workspace, resolution_scale,
                                      bci_run_builtin_algorithm);
}

static bci_initialize_fn *const INITIALIZERS[] = {
    [BCI_INITIALIZE_SINGLETONS] = bci_initialize_singletons,
    [BCI_INITIALIZE_STARS] = bci_initialize_stars,
    [BCI_INITIALIZE_FROM_BARBER] = initialize_from_barber,
};

/* The first candidate is written to `best`, and later ones are crossed with it. */
typedef struct candidates {
    bci_workspace *workspace;
    uint32_t *best, *other;
    bool has_best;
} candidates;

/* Returns the array for the next candidate, or nullptr if the search can end without one. */
static uint32_t *begin_candidate(const candidates *self)
{
    if (!self->has_best) return self->best;
    return bci_poll_workspace(self->workspace) ? nullptr : self->other;
}

static void end_candidate(candidates *self)
{
    if (self->has_best && !bci_is_cancelled(self->workspace->progress))
        bci_apply_partition_crossover(self->best, self->workspace, self->other);
    self->has_best = true;
}

static void add_multilevel_candidate(candidates *self, const bci_search_config *config, size_t run)
{
    uint32_t *label = begin_candidate(self);
    if (!label) return;
    bci_vcycle_config cycle = config->first_cycle;
    cycle.initial_resolution_scale = config->resolution_scales[run];
    bci_run_multilevel(label, self->workspace, INITIALIZERS[config->initializer], &cycle);
    bci_run_heat_bath(label, self->workspace, &config->candidate_heat_bath);
    end_candidate(self);
}

static void add_sample_candidate(candidates *self, const bci_search_config *config)
{
    uint32_t *label = begin_candidate(self);
    if (!label) return;
    if (bci_initialize_from_sample(label, self->workspace, config, bci_run_builtin_algorithm))
        bci_improve_coarse_partition(label, self->workspace, config->sampling.side,
                                     &config->sample_cycle);
    else
        bci_run_multilevel(label, self->workspace, INITIALIZERS[config->initializer],
                           &config->first_cycle);
    end_candidate(self);
}

/* Replaces the first multilevel run: `best` holds the result without max_communities. */
static void add_repaired_candidate(candidates *self, const bci_search_config *config)
{
    self->workspace->run_gain = fabs(bci_score_labels(self->best, self->workspace));
    bci_repair_and_improve(self->best, self->workspace, &config->first_cycle);
    end_candidate(self);
}

static void add_continuation_candidate(candidates *self, const bci_search_config *config)
{
    uint32_t *label = begin_candidate(self);
    if (!label) return;
    bci_run_continuation(label, self->workspace, config, bci_run_builtin_algorithm);
    end_candidate(self);
}

static void add_barber_candidate(candidates *self, const bci_search_config *config)
{
    bci_workspace *workspace = self->workspace;
    uint32_t *label = begin_candidate(self);
    BCI_ASSERT(self->has_best);
    if (!label || !bci_initialize_at_resolution(label, workspace, config->barber_resolution,
                                                bci_run_builtin_algorithm))
        return;
    if (workspace->instance->constraints.max_communities > 0)
        bci_enforce_community_limit(label, workspace);
    bci_run_vcycle(label, workspace, &workspace->instance->finest, &config->barber_cycle);
    bci_run_heat_bath(label, workspace, &config->candidate_heat_bath);
    end_candidate(self);
}

static void add_start_candidate(candidates *self, const bci_search_config *config,
                                const uint32_t *start)
{
    const bci_instance *instance = self->workspace->instance;
    uint32_t *label = begin_candidate(self);
    if (!label) return;
    memcpy(label, start, instance->finest.view.node_count * sizeof *label);
    if (instance->finest.view.has_quadratic_cost) {
        bci_limit_connectivity(label, self->workspace);
        if (instance->constraints.max_communities)
            bci_enforce_community_limit(label, self->workspace);
    }
    bci_run_vcycle(label, self->workspace, &instance->finest, &config->later_cycle);
    end_candidate(self);
}

static void add_merged_candidate(candidates *self, const bci_search_config *config)
{
    bci_workspace *workspace = self->workspace;
    const bci_level *finest = &workspace->instance->finest;
    const double run_gain = workspace->run_gain;
    if (!bci_has_weak_structure(workspace, &config->merge_cycle.early_stop)) return;
    uint32_t *label = begin_candidate(self);
    if (!label) return;
    memcpy(label, self->best, finest->view.node_count * sizeof *label);
    if (!bci_load_partition(workspace, finest, label)) return;
    bci_merge_at_lower_resolution(workspace, &config->merge_cycle, config->merge_resolution_scale);
    workspace->run_gain = run_gain;
    end_candidate(self);
}

/* After a cycle without gain, the next would repeat it, so a new candidate takes its place. */
static void run_later_cycles(candidates *self, const bci_search_config *config)
{
    bci_workspace *workspace = self->workspace;
    for (unsigned cycle = 0; cycle < config->later_cycle_count; cycle++) {
        const double gain_before = workspace->run_gain;
        bci_run_vcycle(self->best, workspace, &workspace->instance->finest, &config->later_cycle);
        if (workspace->run_gain > gain_before || cycle + 2 >= config->later_cycle_count) continue;
        add_multilevel_candidate(self, config, ++cycle % BCI_MAX_MULTILEVEL_RUNS);
    }
}

static void run_final_moving(uint32_t *label, bci_workspace *workspace,
                             const bci_search_config *config)
{
    if (config->max_final_runs == 0 || bci_poll_workspace(workspace) ||
        !bci_load_partition(workspace, &workspace->instance->finest, label))
        return;
    const bci_move_rules rules = bci_get_instance_rules(workspace->instance);
    const double min_gain = config->final_moving.min_relative_gain * workspace->run_gain;
    for (unsigned run = 0; run < config->max_final_runs; run++)
        if (!(bci_run_local_moving(workspace, &rules, &config->final_moving, false) > min_gain))
            break;
}

/* One execution of the phases, either with max_communities or relaxed, that is, without it. */
typedef struct attempt {
    bci_search_request request;
    bci_search_config config;
    uint32_t limit, max_relaxed_count; /* if relaxed; otherwise 0 */
    bool has_relaxed_result;           /* in the labels, on entry */
    bool exceeds_limit;                /* set if a relaxed attempt has no feasible result */
} attempt;

static void find_first_result(candidates *self, const attempt *current)
{
    const bci_search_config *config = &current->config;
    bci_workspace *workspace = self->workspace;
    self->other = bci_arena_array(&workspace->arena, workspace->instance->finest.view.node_count,
                                  sizeof *self->other);
    if (!bci_check_allocation(&workspace->status, self->other)) return;
    if (config->sample_resolution > 0) add_sample_candidate(self, config);
    for (size_t run = 0; run < config->multilevel_run_count; run++) {
        if (run == 0 && current->has_relaxed_result)
            add_repaired_candidate(self, config);
        else
            add_multilevel_candidate(self, config, run);
    }
    if (config->continuation.step_count > 0) add_continuation_candidate(self, config);
    if (config->barber_resolution > 0) add_barber_candidate(self, config);
    if (config->improves_start) add_start_candidate(self, config, current->request.start);
    if (config->merge_resolution_scale > 0) add_merged_candidate(self, config);
    BCI_ASSERT(self->has_best);
}

static void improve_result(candidates *self, const attempt *current)
{
    const bci_search_config *config = &current->config;
    bci_workspace *workspace = self->workspace;
    uint32_t *label = self->best;
    bci_run_heat_bath(label, workspace, &config->heat_bath);
    run_later_cycles(self, config);
    if (config->memetic.population_size > 0)
        bci_evolve_population(label, workspace, INITIALIZERS[config->initializer],
                              &config->later_cycle, &config->memetic);
    run_final_moving(label, workspace, config);
    /* Gains come from running sums, so only a direct comparison guarantees the start's score. */
    if (current->request.start && !bci_is_result_discarded(workspace->progress))
        bci_apply_partition_crossover(label, workspace, current->request.start);
}

static bool exceeds_count(const uint32_t *label, bci_workspace *workspace, uint32_t max_count)
{
    return max_count > 0 && workspace->status == BICOMM_OK &&
           bci_count_communities(label, workspace->instance->problem, workspace->node_scratch) >
               max_count;
}

static bicomm_status run_phases(uint32_t *label, const bci_instance *instance, attempt *current)
{
    const bci_search_request *request = &current->request;
    bci_workspace workspace;
    candidates found = {.workspace = &workspace};
    found.best = label;
    if (bci_init_workspace(&workspace, instance, request->pool, request->progress)) {
        workspace.random = bci_random_stream(request->seed, 0);
        workspace.expected_work = current->config.expected_work;
        find_first_result(&found, current);
    }
    current->exceeds_limit = exceeds_count(label, &workspace, current->max_relaxed_count);
    if (workspace.status == BICOMM_OK && !current->exceeds_limit) {
        improve_result(&found, current);
        current->exceeds_limit = exceeds_count(label, &workspace, current->limit);
    }
    const bicomm_status status = bci_get_workspace_status(&workspace);
    bci_release_workspace(&workspace);
    return status;
}

static bicomm_status run_attempt(uint32_t *label, double *score, attempt *current)
{
    const bci_search_request *request = &current->request;
    bci_arena arena = {.context = request->pool->context};
    bci_instance instance;
    bicomm_status status =
        bci_init_instance(&instance, &arena, request->problem, &request->constraints,
                          current->config.kernel, request->pool, request->error);
    if (status == BICOMM_OK) status = run_phases(label, &instance, current);
    if (current->limit > 0) instance.constraints.max_communities = current->limit;
    if (status == BICOMM_OK && score && !current->exceeds_limit)
        status = bci_postprocess(label, score, &instance, request->pool, request->progress);
    bci_arena_release(&arena);
    return status;
}

bicomm_status bci_run_builtin_algorithm(uint32_t *label, double *score,
                                        const bci_search_request *request)
{
    attempt current = {.request = *request, .config = bci_select_config(request)};
    if (current.config.max_relaxed_count > 0) {
        attempt relaxed = {.request = *request,
                           .limit = request->constraints.max_communities,
                           .max_relaxed_count = current.config.max_relaxed_count};
        relaxed.request.constraints.max_communities = 0;
        relaxed.config = bci_select_config(&relaxed.request);
        const bicomm_status status = run_attempt(label, score, &relaxed);
        if (status != BICOMM_OK || !relaxed.exceeds_limit) return status;
        current.has_relaxed_result = true;
    }
    return run_attempt(label, score, &current);
}
