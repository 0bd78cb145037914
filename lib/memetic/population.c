#include "memetic/population.h"

#include <math.h>
#include <string.h>

#include "base/parallel_for.h"
#include "memetic/crossover.h"
#include "multilevel/coarsening.h"

constexpr uint32_t MAX_OTHER_PARENTS = 2;
/* Above this pass cost, individuals take turns on all threads, so that memory does not multiply. */
constexpr uint64_t MAX_CONCURRENT_COST = 1 << 20;

typedef struct individual {
    uint32_t *label; /* others read this while next_label is written */
    uint32_t *next_label;
    double score; /* -INFINITY until it has completed the current generation */
    bool is_new;  /* whether it restarts from the initializer */
} individual;

typedef struct worker_workspace {
    alignas(BCI_CACHE_LINE) bci_workspace workspace;
    bci_thread_pool pool; /* of one thread */
} worker_workspace;

typedef struct population {
    const bci_memetic_config *config;
    const bci_vcycle_config *vcycle;
    bci_initialize_fn *initialize;
    uint32_t node_count;
    double run_gain; /* of the first individual */
    bool is_first_generation;
    uint64_t generation_seed;
    individual *individuals;
    worker_workspace *workers;
    size_t worker_count; /* 0 if the individuals run sequentially */
} population;

static const uint32_t *draw_other_parent(const population *self, bci_random *random, size_t index)
{
    const uint32_t size = self->config->population_size;
    return self->individuals[(index + 1 + bci_random_below(random, size - 1)) % size].label;
}

/* Improves `label` on the contraction of the clusters in workspace->state. */
static void search_overlay(const population *self, bci_workspace *workspace, uint32_t *label)
{
    bci_coarsening step;
    if (!bci_coarsen(&step, workspace, label)) return;
    bci_perturbation_config perturbation = self->config->perturbation;
    perturbation.work = BCI_MIN(perturbation.work, self->config->max_overlay_passes *
                                                       bci_estimate_pass_cost(&step.coarse.view));
    bci_run_vcycle(step.coarse_label, workspace, &step.coarse, self->vcycle);
    bci_run_perturbations(step.coarse_label, workspace, &step.coarse, &perturbation);
    bci_uncoarsen(&step, workspace);
}

static void recombine(const population *self, bci_workspace *workspace, size_t index,
                      uint32_t *label)
{
    const bicomm_context *context = workspace->arena.context;
    const uint32_t *parents[1 + MAX_OTHER_PARENTS] = {self->individuals[index].label};
    const uint32_t other_count = 1 + bci_random_below(&workspace->random, MAX_OTHER_PARENTS);
    for (uint32_t i = 1; i <= other_count; i++)
        parents[i] = draw_other_parent(self, &workspace->random, index);
    bci_apply_partition_crossover(label, workspace, parents[1]);
    bci_labels_compact(label, self->node_count, workspace->node_scratch);
    uint32_t *overlay = bci_allocate(context, self->node_count, sizeof *overlay);
    bool succeeded = overlay != nullptr;
    if (succeeded) memcpy(overlay, parents[0], self->node_count * sizeof *overlay);
    for (uint32_t i = 1; succeeded && i <= other_count; i++)
        succeeded = bci_labels_intersect(overlay, parents[i], self->node_count, context) > 0;
    if (bci_check_allocation(&workspace->status, succeeded) &&
        bci_load_partition(workspace, &workspace->instance->finest, overlay))
        search_overlay(self, workspace, label);
    bci_release(context, overlay);
}

/* Writes the next_label and the score of one individual. Its random stream depends on `index`. */
static void evolve_individual(const population *self, bci_workspace *workspace, size_t index)
{
    const bci_level *finest = &workspace->instance->finest;
    individual *own = &self->individuals[index];
    uint32_t *label = own->next_label;
    workspace->random = bci_random_stream(self->generation_seed, index);
    if (own->is_new) {
        bci_vcycle_config randomized = *self->vcycle;
        randomized.initial_resolution_scale =
            1 + (randomized.initial_resolution_scale - 1) * bci_random_unit(&workspace->random);
        bci_run_multilevel(label, workspace, self->initialize, &randomized);
    } else {
        memcpy(label, own->label, self->node_count * sizeof *label);
        workspace->run_gain = self->run_gain;
        if (!self->is_first_generation) recombine(self, workspace, index, label);
    }
    if (own->is_new || self->is_first_generation)
        bci_run_annealing(label, workspace, self->run_gain / self->node_count,
                          &self->config->annealing);
    bci_run_perturbations(label, workspace, finest, &self->config->perturbation);
    bci_run_vcycle(label, workspace, finest, self->vcycle);
    if (!own->is_new && !bci_poll_workspace(workspace))
        bci_apply_partition_crossover(label, workspace, own->label);
    own->score = bci_poll_workspace(workspace) ? -INFINITY : bci_score_labels(label, workspace);
}

static void evolve_on_worker(void *job, size_t index, unsigned worker, bci_progress *progress)
{
    const population *self = job;
    self->workers[worker].workspace.progress = progress;
    evolve_individual(self, &self->workers[worker].workspace, index);
}

static void evolve_in_parallel(population *self, bci_workspace *workspace)
{
    bci_parallel_for loop = {.pool = workspace->pool, .progress = workspace->progress};
    bci_run_parallel_for(&loop, self->config->population_size, evolve_on_worker, self);
    for (size_t i = 0; i < self->worker_count; i++) {
        bci_workspace *worker = &self->workers[i].workspace;
        bci_record_status(&workspace->status, bci_get_workspace_status(worker));
        workspace->work += worker->work;
        worker->work = 0;
    }
}

/* Leaves `workspace` as evolve_in_parallel() would. */
static void evolve_sequentially(const population *self, bci_workspace *workspace)
{
    const bci_random random = workspace->random;
    for (size_t i = 0; i < self->config->population_size && !bci_poll_workspace(workspace); i++)
        evolve_individual(self, workspace, i);
    workspace->random = random;
    workspace->run_gain = self->run_gain;
}

/* Returns the best individual. An individual with the score of an earlier one is a duplicate. */
static const individual *end_generation(population *self, bool restarts_duplicates)
{
    const individual *best = self->individuals;
    for (uint32_t i = 0; i < self->config->population_size; i++) {
        individual *own = &self->individuals[i];
        uint32_t *previous_label = own->label;
        own->label = own->next_label;
        own->next_label = previous_label;
        own->is_new = false;
        for (const individual *other = self->individuals; restarts_duplicates && other < own;
             other++)
            own->is_new |=
                fabs(own->score - other->score) <= BCI_RELATIVE_TOLERANCE * fabs(own->score);
        if (own->score > best->score) best = own;
    }
    self->is_first_generation = false;
    return best;
}

static bool has_converged(const population *self, double best_score, uint64_t work)
{
    const bci_convergence_config *config = &self->config->convergence;
    if (config->quorum == 0 || work < config->min_work) return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->config->population_size; i++)
        count += best_score - self->individuals[i].score <= config->tolerance * fabs(best_score);
    return count >= config->quorum;
}

static void run_generations(population *self, bci_workspace *workspace, uint32_t *best)
{
    const bci_memetic_config *config = self->config;
    const uint32_t size = config->population_size;
    const uint64_t start = workspace->work, end = start + config->work;
    const uint64_t min_generation_work =
        size *
        (config->perturbation.work + bci_estimate_pass_cost(&workspace->instance->finest.view));
    memcpy(self->individuals[0].label, best, self->node_count * sizeof *best);
    while (workspace->work + min_generation_work / 2 < end && !bci_poll_workspace(workspace)) {
        for (uint32_t i = 0; i < size; i++)
            self->individuals[i].score = -INFINITY;
        self->generation_seed = bci_random_next(&workspace->random);
        if (self->worker_count > 0)
            evolve_in_parallel(self, workspace);
        else
            evolve_sequentially(self, workspace);
        const individual *fittest =
            end_generation(self, workspace->work + config->restart_reserve < end);
        if (fittest->score > -INFINITY && !bci_is_cancelled(workspace->progress))
            bci_apply_partition_crossover(best, workspace, fittest->label);
        if (has_converged(self, fittest->score, workspace->work - start)) break;
    }
    for (uint32_t i = 0; !self->is_first_generation && i < size && !bci_poll_workspace(workspace);
         i++)
        bci_apply_partition_crossover(best, workspace, self->individuals[i].label);
}

static void create_workers(population *self, bci_arena *arena, bci_workspace *workspace)
{
    const bci_instance *instance = workspace->instance;
    const size_t count = workspace->pool->size;
    if (count == 1 || !bci_is_objective_thread_safe(&instance->problem->bound) ||
        bci_estimate_pass_cost(&instance->finest.view) > MAX_CONCURRENT_COST)
        return;
    self->workers = bci_arena_zeroed(arena, count, sizeof *self->workers);
    if (!self->workers) return;
    self->worker_count = count;
    for (worker_workspace *worker = self->workers; worker < self->workers + count; worker++) {
        worker->pool = bci_make_pool(arena->context, 1);
        bci_check_allocation(&workspace->status, bci_init_workspace(&worker->workspace, instance,
                                                                    &worker->pool, nullptr));
    }
}

void bci_evolve_population(uint32_t *best, bci_workspace *workspace, bci_initialize_fn *initialize,
                           const bci_vcycle_config *vcycle, const bci_memetic_config *config)
{
    BCI_ASSERT(config->population_size >= 2);
    bci_arena arena = {.context = workspace->arena.context};
    population self = {.config = config,
                       .vcycle = vcycle,
                       .initialize = initialize,
                       .node_count = workspace->instance->finest.view.node_count,
                       .run_gain = workspace->run_gain,
                       .is_first_generation = true};
    self.individuals = bci_arena_zeroed(&arena, config->population_size, sizeof *self.individuals);
    for (uint32_t i = 0; !arena.failed && i < config->population_size; i++) {
        self.individuals[i].label = bci_arena_array(&arena, self.node_count, sizeof *best);
        self.individuals[i].next_label = bci_arena_array(&arena, self.node_count, sizeof *best);
        self.individuals[i].is_new = i > 0;
    }
    create_workers(&self, &arena, workspace);
    if (bci_check_allocation(&workspace->status, !arena.failed))
        run_generations(&self, workspace, best);
    for (size_t i = 0; i < self.worker_count; i++)
        bci_release_workspace(&self.workers[i].workspace);
    bci_arena_release(&arena);
}
