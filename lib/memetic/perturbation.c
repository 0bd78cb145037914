#include "memetic/perturbation.h"

#include <math.h>

constexpr uint32_t GROUP_SCALE_COUNT = 6;
constexpr uint32_t MAX_GROUP_SIZE = 1 << (GROUP_SCALE_COUNT - 1);

typedef struct perturbator {
    const bci_perturbation_config *config;
    bci_move_log log;
    bci_random *random;
    const bci_state *state;
    const bci_view *view;
    uint32_t group[MAX_GROUP_SIZE]; /* the locked nodes */
    uint32_t group_size;
} perturbator;

static bool draw_bernoulli(const perturbator *self, double probability)
{
    return bci_random_unit(self->random) < probability;
}

static uint32_t draw_neighbor(const perturbator *self, uint32_t node)
{
    const uint32_t degree = (uint32_t)bci_estimate_view_cost(self->view, node);
    return bci_get_neighbors(self->view, node)[bci_random_below(self->random, degree)];
}

static uint32_t draw_group_neighbor(const perturbator *self)
{
    return draw_neighbor(self, self->group[bci_random_below(self->random, self->group_size)]);
}

static void lock_node(perturbator *self, uint32_t node)
{
    if (self->log.status[node] == BCI_LOCKED || bci_is_pinned(self->state->level, node)) return;
    self->log.status[node] = BCI_LOCKED;
    self->group[self->group_size++] = node;
}

static void unlock_group(perturbator *self)
{
    bci_shuffle(self->random, self->group, self->group_size);
    for (uint32_t i = 0; i < self->group_size; i++) {
        self->log.status[self->group[i]] = BCI_IDLE;
        bci_enqueue_node(&self->log, self->group[i]);
    }
    self->group_size = 0;
}

/* A breadth-first search within the community, up to a roughly log-uniform size. */
static void grow_group(perturbator *self)
{
    const uint32_t *label = self->state->label;
    const uint32_t max_size = 1U << bci_random_below(self->random, GROUP_SCALE_COUNT);
    const uint32_t size = 1 + bci_random_below(self->random, max_size);
    for (uint32_t i = 0; i < self->group_size && self->group_size < size; i++) {
        const uint32_t node = self->group[i];
        const uint32_t *neighbors = bci_get_neighbors(self->view, node);
        const uint32_t degree = (uint32_t)bci_estimate_view_cost(self->view, node);
        uint32_t index = bci_random_below(self->random, degree);
        for (uint32_t remaining = degree; remaining > 0 && self->group_size < size; remaining--) {
            if (label[neighbors[index]] == label[node]) lock_node(self, neighbors[index]);
            index = index + 1 < degree ? index + 1 : 0;
        }
        self->log.workspace->work += degree;
    }
}

static void move_group(perturbator *self, uint32_t to)
{
    for (uint32_t i = 0; i < self->group_size; i++) {
        bci_force_move(&self->log, self->group[i], to);
        to = self->state->label[self->group[0]];
    }
}

static void seed_community(perturbator *self)
{
    lock_node(self, draw_neighbor(self, self->group[0]));
    if (draw_bernoulli(self, self->config->third_node_probability))
        lock_node(self, draw_group_neighbor(self));
    move_group(self, BCI_NONE);
}

static void dissolve_group(perturbator *self)
{
    grow_group(self);
    for (uint32_t i = 0; i < self->group_size; i++)
        bci_force_move(&self->log, self->group[i], BCI_NONE);
}

static void shift_group(perturbator *self)
{
    const bci_state *state = self->state;
    const bci_extra_candidates *distant = self->log.rules.extra_candidates;
    const uint32_t from = state->label[self->group[0]];
    uint32_t to = from;
    grow_group(self);
    if (distant && distant->count > 0 && draw_bernoulli(self, self->config->distant_probability))
        to = distant->label[bci_random_below(self->random, distant->count)];
    for (unsigned i = 0;
         i < self->config->max_target_attempts && (to == from || state->size[to] == 0); i++)
        to = state->label[draw_group_neighbor(self)];
    move_group(self, to == from ? BCI_NONE : to);
}

static void try_perturbation(perturbator *self, double temperature)
{
    const bci_perturbation_config *config = self->config;
    const uint32_t node = bci_random_below(self->random, self->view->node_count);
    self->log.workspace->work += BCI_NODE_COST;
    if (bci_estimate_view_cost(self->view, node) == 0) return;
    lock_node(self, draw_bernoulli(self, config->neighbor_probability) ? draw_neighbor(self, node)
                                                                       : node);
    if (self->group_size == 0) return;
    const double kind = bci_random_unit(self->random);
    if (kind < config->seed_probability)
        seed_community(self);
    else if (kind < config->seed_probability + config->dissolve_probability)
        dissolve_group(self);
    else
        shift_group(self);
    const double max_loss =
        temperature * fabs(self->log.gain) * -log(1 - bci_random_unit(self->random));
    bci_process_queue(&self->log);
    unlock_group(self);
    bci_process_queue(&self->log);
    bci_end_transaction(&self->log, self->log.gain >= -max_loss);
}

void bci_run_perturbations(uint32_t *label, bci_workspace *workspace, const bci_level *level,
                           const bci_perturbation_config *config)
{
    if (config->work == 0 || !bci_load_partition(workspace, level, label)) return;
    bci_move_rules rules = bci_get_instance_rules(workspace->instance);
    bci_extra_candidates candidates;
    if (config->distant_probability > 0) {
        bci_select_extra_candidates(&candidates, &workspace->state, BCI_MAX_EXTRA_CANDIDATES);
        rules.extra_candidates = &candidates;
    }
    bci_arena arena = {.context = workspace->arena.context};
    perturbator self = {.config = config,
                        .log = bci_create_move_log(&arena, workspace, &rules, &config->log),
                        .random = &workspace->random,
                        .state = &workspace->state,
                        .view = &level->view};
    bci_check_allocation(&workspace->status, !arena.failed);
    const double temperature_per_work = config->acceptance_temperature / (double)config->work;
    const uint64_t end = workspace->work + config->work;
    while (workspace->work < end && !bci_poll_workspace(workspace)) {
        const uint64_t next_poll = BCI_MIN(end, workspace->work + BCI_WORK_PER_POLL);
        while (workspace->work < next_poll)
            try_perturbation(&self, temperature_per_work * (double)(end - workspace->work));
    }
    BCI_ASSERT(bci_is_state_valid(&workspace->state));
    bci_arena_release(&arena);
}
