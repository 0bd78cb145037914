#include "multilevel/vcycle.h"

#include <math.h>

#include "multilevel/coarsening.h"
#include "multilevel/community_limit.h"
#include "multilevel/leiden_refinement.h"

constexpr unsigned MAX_DEPTH = 32;

typedef struct vcycle {
    bci_workspace *workspace;
    const bci_vcycle_config *config;
    bci_move_rules rules; /* for the current depth */
    unsigned depth;       /* 0 on the finest level */
    bool skips_larger_side, may_stop_early, has_stopped_early, uses_extra_candidates;
} vcycle;

/* What uncoarsening needs to know of a level that has been contracted. */
typedef struct level_record {
    bci_coarsening step;
    uint32_t *refined_cluster; /* nullptr without Leiden refinement */
    double run_gain;           /* before the contraction */
    bool is_finest, is_scaled;
} level_record;

static double move_nodes(bci_workspace *workspace, const bci_move_rules *rules,
                         const bci_local_moving_config *config, bool skips_larger_side)
{
    if (config->max_passes == 0 || bci_poll_workspace(workspace)) return 0;
    const double gain = bci_run_local_moving(workspace, rules, config, skips_larger_side);
    workspace->run_gain += gain;
    return gain;
}

bool bci_has_weak_structure(const bci_workspace *workspace, const bci_early_stop_config *config)
{
    BCI_ASSERT(bci_has_null_factors(&workspace->instance->finest));
    return workspace->run_gain <
           config->weak_gain * workspace->instance->problem->bound.constants.total_weight;
}

static bool should_stop_early(const vcycle *self)
{
    const bci_workspace *workspace = self->workspace;
    const bci_early_stop_config *config = &self->config->early_stop;
    return self->may_stop_early && self->depth > 0 &&
           (uint64_t)workspace->state.label_limit * config->cluster_size <
               workspace->instance->finest.view.node_count &&
           bci_has_weak_structure(workspace, config);
}

static bool has_converged(const vcycle *self, double level_gain)
{
    if (self->depth == 0 || self->rules.resolution_scale > 1 || self->config->use_leiden_refinement)
        return false;
    const bci_coarsening_limits *limits = &self->config->limits;
    const bci_state *state = &self->workspace->state;
    const bci_view *view = &state->level->view;
    return level_gain < limits->min_level_gain * self->workspace->run_gain ||
           (bci_estimate_pass_cost(view) >= limits->large_level_cost &&
            state->label_limit > limits->max_remaining_fraction * view->node_count);
}

/* Weak communities form only at scale 1, so a cycle that may stop early goes there at once. */
static void increase_depth(vcycle *self)
{
    self->depth++;
    self->rules.resolution_scale =
        self->may_stop_early ? 1 : BCI_MAX(self->rules.resolution_scale / 2, 1);
}

/*
 * Coarsening uses extra candidates only once adjacent merges are exhausted, because earlier distant
 * merges would ignore the structure. Returns whether this call has enabled them.
 */
static bool enable_extra_candidates(vcycle *self)
{
    if (self->uses_extra_candidates || self->config->coarsening.extra_candidate_count == 0)
        return false;
    self->uses_extra_candidates = true;
    return true;
}

/* Runs the local moving of the coarsening phase. Returns whether to contract the level. */
static bool cluster_level(vcycle *self)
{
    bci_workspace *workspace = self->workspace;
    for (;;) {
        const bool is_finest = self->depth == 0;
        bci_local_moving_config moving =
            is_finest ? self->config->coarsening_finest : self->config->coarsening;
        if (!self->uses_extra_candidates) moving.extra_candidate_count = 0;
        const double gain =
            move_nodes(workspace, &self->rules, &moving, is_finest && self->skips_larger_side);
        if (bci_poll_workspace(workspace)) return false;
        if (bci_compact_partition(workspace) < workspace->state.level->view.node_count) {
            if (self->depth + 1 >= MAX_DEPTH) return false;
            if (has_converged(self, gain)) return enable_extra_candidates(self);
            self->has_stopped_early = should_stop_early(self);
            return !self->has_stopped_early;
        }
        /* Nothing has merged, so repeat this level if the rules can still be relaxed. */
        if (self->rules.resolution_scale > 1)
            increase_depth(self);
        else if (!enable_extra_candidates(self))
            return false;
    }
}

static bool contract_level(vcycle *self, level_record *record)
{
    bci_workspace *workspace = self->workspace;
    const bci_view *view = &workspace->state.level->view;
    uint32_t *label = workspace->state.label;
    record->refined_cluster = nullptr;
    record->run_gain = workspace->run_gain;
    record->is_finest = self->depth == 0;
    record->is_scaled = self->rules.resolution_scale > 1;
    if (!self->config->use_leiden_refinement || record->is_scaled || view->has_quadratic_cost)
        return bci_coarsen(&record->step, workspace, label);
    uint32_t *cluster = bci_allocate(workspace->arena.context, view->node_count, sizeof *cluster);
    if (bci_check_allocation(&workspace->status, cluster) &&
        bci_run_leiden_refinement(cluster, workspace,
                                  self->config->limits.min_refinement_reduction) &&
        bci_coarsen(&record->step, workspace, label)) {
        record->refined_cluster = cluster;
        return true;
    }
    bci_release(workspace->arena.context, cluster);
    return false;
}

static void uncoarsen_level(vcycle *self, level_record *record)
{
    bci_workspace *workspace = self->workspace;
    const bci_vcycle_config *config = self->config;
    bci_uncoarsen(&record->step, workspace);
    bci_release(workspace->arena.context, record->refined_cluster);
    bci_local_moving_config moving = config->uncoarsening;
    if (record->is_finest)
        moving = self->has_stopped_early ? config->after_early_stop : config->uncoarsening_finest;
    /* If the coarser levels changed nothing, this level has already been optimized. */
    moving.sample_first_blocks |= workspace->run_gain == record->run_gain && !record->is_scaled &&
                                  moving.min_relative_gain > 0;
    self->rules.resolution_scale = 1;
    move_nodes(workspace, &self->rules, &moving, false);
}

/* Runs a cycle from the level in workspace->state. */
static void run_cycle(vcycle *self)
{
    level_record records[MAX_DEPTH];
    unsigned count = 0;
    for (; cluster_level(self) && contract_level(self, &records[count]); count++)
        increase_depth(self);
    while (count > 0)
        uncoarsen_level(self, &records[--count]);
}

void bci_run_vcycle(uint32_t *label, bci_workspace *workspace, const bci_level *level,
                    const bci_vcycle_config *config)
{
    if (bci_poll_workspace(workspace) || !bci_load_partition(workspace, level, label)) return;
    run_cycle(&(vcycle){.workspace = workspace,
                        .config = config,
                        .rules = bci_get_instance_rules(workspace->instance)});
}

void bci_merge_at_lower_resolution(bci_workspace *workspace, const bci_vcycle_config *config,
                                   double resolution_scale)
{
    if (bci_poll_workspace(workspace)) return;
    BCI_ASSERT(bci_has_null_factors(workspace->state.level) && resolution_scale < 1);
    const double gain_before = workspace->run_gain;
    bci_vcycle_config merging = *config;
    merging.uncoarsening.max_passes = 0; /* at scale 1, it would undo the merges */
    bci_compact_partition(workspace);
    bci_coarsening step;
    if (!bci_coarsen(&step, workspace, workspace->state.label)) return;
    run_cycle(&(vcycle){.workspace = workspace,
                        .config = &merging,
                        .rules = {.resolution_scale = resolution_scale},
                        .depth = 1});
    bci_uncoarsen(&step, workspace);
    if (workspace->run_gain - gain_before > config->early_stop.min_merge_gain * gain_before)
        move_nodes(workspace, &BCI_DEFAULT_RULES, &config->uncoarsening_finest, false);
}

void bci_improve_coarse_partition(uint32_t *label, bci_workspace *workspace, bicomm_side first_side,
                                  const bci_vcycle_config *config)
{
    static const bci_local_moving_config ONE_PASS = {.max_passes = 1};
    const bci_level *finest = &workspace->instance->finest;
    workspace->run_gain = 0;
    if (bci_poll_workspace(workspace) || !bci_load_partition(workspace, finest, label)) return;
    /* The passes below start with the larger side. */
    const bicomm_side larger_side =
        bci_get_larger_side(&finest->view).first ? BICOMM_COLUMNS : BICOMM_ROWS;
    if (first_side != larger_side) move_nodes(workspace, &BCI_DEFAULT_RULES, &ONE_PASS, true);
    move_nodes(workspace, &BCI_DEFAULT_RULES, &config->after_early_stop, false);
    bci_merge_at_lower_resolution(workspace, config, config->early_stop.resolution_scale);
}

static double sum_absolute_terms(const bci_state *state)
{
    double sum = 0;
    for (uint32_t label = 0; label < state->label_limit; label++)
        sum += fabs(state->term[label]);
    return sum;
}

/* Ignores max_communities. */
static void run_first_cycle(uint32_t *label, bci_workspace *workspace,
                            bci_initialize_fn *initialize, const bci_vcycle_config *config)
{
    const bci_level *finest = &workspace->instance->finest;
    const bci_initial_partition initial =
        initialize(label, workspace, config->initial_resolution_scale);
    workspace->run_gain = 0;
    if (bci_poll_workspace(workspace) || !bci_load_partition(workspace, finest, label)) return;
    workspace->run_gain =
        isnan(initial.gain) ? sum_absolute_terms(&workspace->state) : initial.gain;
    /* If has_quadratic_cost is set, the scale applies only to the initializer: many small
     * communities would make each visit expensive. */
    const bool is_scaled = bci_has_null_factors(finest) && !finest->view.has_quadratic_cost;
    vcycle cycle = {.workspace = workspace,
                    .config = config,
                    .rules = {.resolution_scale = is_scaled ? config->initial_resolution_scale : 1},
                    .skips_larger_side = initial.has_moved_larger_side,
                    .may_stop_early = is_scaled && config->after_early_stop.max_passes > 0};
    run_cycle(&cycle);
    if (cycle.has_stopped_early)
        bci_merge_at_lower_resolution(workspace, config, config->early_stop.resolution_scale);
}

void bci_repair_and_improve(uint32_t *label, bci_workspace *workspace,
                            const bci_vcycle_config *config)
{
    bci_enforce_community_limit(label, workspace);
    bci_vcycle_config refining = *config;
    refining.use_leiden_refinement = true;
    bci_run_vcycle(label, workspace, &workspace->instance->finest, &refining);
}

void bci_run_multilevel(uint32_t *label, bci_workspace *workspace, bci_initialize_fn *initialize,
                        const bci_vcycle_config *config)
{
    run_first_cycle(label, workspace, initialize, config);
    if (workspace->instance->constraints.max_communities > 0)
        bci_repair_and_improve(label, workspace, config);
}
