#include "multilevel/community_limit.h"

#include <math.h>

#include "base/radix_sort.h"

/* The communities are the nodes of `level`, and index the arrays. */
typedef struct repair {
    bci_workspace *workspace;
    uint32_t max_communities;
    bci_level level;
    uint32_t *label;
    double *dissolved_score;
    double *priority;
    const uint32_t *ranking; /* by descending priority */
    uint32_t *is_eligible;   /* as parent_label: 1 if kept, or if it is being reassigned */
    bool *is_dissolved;
} repair;

/* The priority is the loss from dissolving, with noise so that restarts keep different ones. */
static uint32_t rank_communities(repair *self, bci_arena *arena)
{
    bci_workspace *workspace = self->workspace;
    const bci_state *state = &workspace->state;
    uint32_t count = 0;
    for (uint32_t node = 0; node < self->level.view.node_count; node++) {
        const bool is_pinned = bci_is_pinned(&self->level, node);
        self->priority[node] = -INFINITY;
        if (!is_pinned && bci_count_members(bci_get_community_sums(state, node)) < 2) continue;
        const double priority = (state->term[node] - self->dissolved_score[node]) *
                                (1 + bci_random_unit(&workspace->random));
        if (!isfinite(priority)) bci_record_status(&workspace->status, BICOMM_ERR_OBJECTIVE);
        self->priority[node] = is_pinned || !isfinite(priority) ? INFINITY : priority;
        count++;
    }
    self->ranking = bci_argsort_descending(arena, self->priority, self->level.view.node_count);
    return bci_check_allocation(&workspace->status, self->ranking) ? count : 0;
}

static void merge_or_dissolve(repair *self, uint32_t node)
{
    bci_workspace *workspace = self->workspace;
    bci_state *state = &workspace->state;
    /* If there are more kept communities than extra candidates, each call takes a random range. */
    const uint32_t first = bci_random_below(&workspace->random, self->max_communities);
    bci_extra_candidates kept = {.count = BCI_MIN(self->max_communities, BCI_MAX_EXTRA_CANDIDATES)};
    for (uint32_t i = 0; i < kept.count; i++)
        kept.label[i] = self->ranking[(first + i) % self->max_communities];
    const bci_move_rules rules = {.parent_label = self->is_eligible, .extra_candidates = &kept};
    const double dissolving_gain = self->dissolved_score[node] - state->term[node];
    bci_move move;
    double gain = 0;
    self->is_eligible[node] = 1;
    const bool has_move =
        bci_find_best_move(&move, state, &rules, node, dissolving_gain, workspace->workers[0]);
    self->is_eligible[node] = 0;
    self->is_dissolved[node] = !has_move || !bci_apply_move(&gain, state, &rules, &move, INFINITY);
}

static void reassign_communities(repair *self, bci_arena *arena, uint32_t *label)
{
    bci_workspace *workspace = self->workspace;
    const bci_level *finest = &workspace->instance->finest;
    double buffer[BCI_MAX_TOTALS_WIDTH];
    for (uint32_t node = 0; node < finest->view.node_count; node++)
        self->dissolved_score[label[node]] +=
            bci_compute_term(workspace->state.bound, bci_get_level_totals(buffer, finest, node));
    bci_labels_set_singletons(self->label, self->level.view.node_count);
    if (!bci_load_partition(workspace, &self->level, self->label)) return;
    const uint32_t count = rank_communities(self, arena);
    for (uint32_t rank = 0; rank < count; rank++) {
        if (rank < self->max_communities)
            self->is_eligible[self->ranking[rank]] = 1;
        else
            merge_or_dissolve(self, self->ranking[rank]);
    }
    /* A community is labeled with one of its nodes, so a dissolved node can have its own index. */
    uint32_t *representative = workspace->node_scratch;
    for (uint32_t node = 0; node < finest->view.node_count; node++)
        representative[label[node]] = node;
    for (uint32_t node = 0; node < finest->view.node_count; node++)
        label[node] =
            self->is_dissolved[label[node]] ? node : representative[self->label[label[node]]];
    bci_labels_compact(label, finest->view.node_count, workspace->node_scratch);
}

void bci_enforce_community_limit(uint32_t *label, bci_workspace *workspace)
{
    if (workspace->status != BICOMM_OK) return;
    const bci_level *finest = &workspace->instance->finest;
    repair self = {.workspace = workspace,
                   .max_communities = workspace->instance->constraints.max_communities};
    BCI_ASSERT(self.max_communities > 0 && !bci_has_null_factors(finest));
    const uint32_t count =
        bci_labels_compact(label, finest->view.node_count, workspace->node_scratch);
    bci_arena arena = {.context = workspace->arena.context};
    self.label = bci_arena_array(&arena, count, sizeof *self.label);
    self.dissolved_score = bci_arena_zeroed(&arena, count, sizeof *self.dissolved_score);
    self.priority = bci_arena_array(&arena, count, sizeof *self.priority);
    self.is_eligible = bci_arena_zeroed(&arena, count, sizeof *self.is_eligible);
    self.is_dissolved = bci_arena_zeroed(&arena, count, sizeof *self.is_dissolved);
    bci_progress unstoppable = bci_start_progress(nullptr, nullptr, 0);
    if (bci_check_allocation(&workspace->status, !arena.failed) &&
        bci_load_partition(workspace, finest, label) &&
        bci_contract_partition(&self.level, &arena, workspace, &unstoppable))
        reassign_communities(&self, &arena, label);
    bci_arena_release(&arena);
}
