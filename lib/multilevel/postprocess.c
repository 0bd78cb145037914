/* No arc connects two components of a community, so the components' totals also give its term. */
#include "multilevel/postprocess.h"

#include <math.h>
#include <string.h>

#include "base/union_find.h"
#include "partition/labels.h"

typedef struct postprocessor {
    const bci_instance *instance;
    bci_thread_pool *pool;
    bci_arena arena;
    uint32_t node_count;
    size_t width;
    uint32_t *component, *scratch; /* for each node */
    bci_community_totals components;
} postprocessor;

static double *get_component_sums(const postprocessor *self, uint32_t component)
{
    return self->components.sums + component * self->width;
}

static bool is_community(const double *sums)
{
    return bci_count_members(sums) > 1;
}

/* Nodes with equal pins stay in one component, whether or not they are connected. */
static void unite_pinned_nodes(const postprocessor *self, const uint32_t *pin_leader)
{
    for (uint32_t node = 0; node < self->node_count; node++)
        bci_unite_sets(self->component, node, pin_leader[node]);
    for (uint32_t node = 0; node < self->node_count; node++)
        self->component[node] = bci_find_root(self->component, node);
}

static bicomm_status find_components(postprocessor *self, const uint32_t *label, bool is_cancelled)
{
    const bci_instance *instance = self->instance;
    /* After a cancellation, another pass over an implicit view would delay the return too long. */
    if (instance->finest.view.implicit && is_cancelled)
        memcpy(self->component, label, self->node_count * sizeof *label);
    else if (!bci_find_components(self->component, &instance->finest.view, label, self->pool))
        return BICOMM_ERR_MEMORY;
    else if (instance->constraints.is_pinned)
        unite_pinned_nodes(self, instance->constraints.pin_leader);
    uint32_t count = bci_labels_compact(self->component, self->node_count, self->scratch);
    return bci_compute_community_totals(&self->components, &self->arena, instance->problem,
                                        self->component, count, self->pool);
}

/* Links the components of each community in a list, which starts at the lowest. */
static void link_components(const postprocessor *self, uint32_t *next, bool *is_first,
                            const uint32_t *label)
{
    for (uint32_t node = 0; node < self->node_count; node++)
        next[self->component[node]] = label[node];
    uint32_t *first =
        memset(self->scratch, 0xff, bci_labels_limit(next, self->components.count) * sizeof *first);
    for (uint32_t component = self->components.count; component-- > 0;) {
        uint32_t *head = &first[next[component]];
        if (*head != BCI_NONE) is_first[*head] = false;
        is_first[component] = true;
        next[component] = *head;
        *head = component;
    }
}

typedef struct community_sums {
    double sums[BCI_MAX_TOTALS_WIDTH];
    double term, split_score;
    int64_t split_count_change; /* the change in the number of communities */
} community_sums;

static community_sums sum_components(const postprocessor *self, const uint32_t *next,
                                     uint32_t first)
{
    community_sums community = {};
    for (uint32_t component = first; component != BCI_NONE; component = next[component]) {
        bci_add_totals(community.sums, get_component_sums(self, component), self->width);
        community.split_score += self->components.term[component];
        community.split_count_change += is_community(get_component_sums(self, component));
    }
    community.split_count_change -= is_community(community.sums);
    community.term = bci_compute_term(&self->instance->problem->bound, community.sums);
    return community;
}

static void reunite_components(const postprocessor *self, uint32_t *new_label, const uint32_t *next,
                               uint32_t first, const community_sums *community)
{
    for (uint32_t component = first; component != BCI_NONE; component = next[component]) {
        new_label[component] = first;
        self->components.term[component] = 0;
    }
    memcpy(get_component_sums(self, first), community->sums, self->width * sizeof *community->sums);
    self->components.term[first] = community->term;
}

/* Reunites the components of a community if that scores higher, or max_communities requires it. */
static void revert_losing_splits(postprocessor *self, const uint32_t *label)
{
    const uint32_t count = self->components.count,
                   max_communities = self->instance->constraints.max_communities;
    uint32_t *next = bci_arena_array(&self->arena, count, sizeof *next);
    uint32_t *new_label = bci_arena_array(&self->arena, count, sizeof *new_label);
    bool *is_first = bci_arena_array(&self->arena, count, sizeof *is_first);
    if (self->arena.failed) return;
    link_components(self, next, is_first, label);
    bci_labels_set_singletons(new_label, count);
    int64_t remaining_count = max_communities > 0 ? max_communities : INT32_MAX;
    for (uint32_t component = 0; max_communities > 0 && component < count; component++)
        if (is_first[component])
            remaining_count -= is_community(sum_components(self, next, component).sums);
    for (uint32_t component = 0; component < count; component++) {
        if (!is_first[component] || next[component] == BCI_NONE) continue;
        const community_sums community = sum_components(self, next, component);
        if (community.split_score >= community.term &&
            community.split_count_change <= BCI_MAX(remaining_count, 0))
            remaining_count -= community.split_count_change;
        else
            reunite_components(self, new_label, next, component, &community);
    }
    bci_labels_map(self->component, self->component, new_label, self->node_count, self->pool);
}

static bool has_negative_term(const postprocessor *self, uint32_t component)
{
    return self->components.term[component] < 0 &&
           is_community(get_component_sums(self, component));
}

/* Sums the singleton terms of each component with a negative term. A pin forbids dissolving. */
static void sum_singleton_terms(double *dissolved_score, const postprocessor *self)
{
    const bci_instance *instance = self->instance;
    for (uint32_t node = 0; node < self->node_count; node++) {
        if (!has_negative_term(self, self->component[node])) continue;
        double totals[BCI_MAX_TOTALS_WIDTH];
        bci_get_node_totals(totals, instance->problem, node);
        dissolved_score[self->component[node]] +=
            bci_is_pinned(&instance->finest, node)
                ? -INFINITY
                : bci_compute_term(&instance->problem->bound, totals);
    }
}

static void dissolve_negative_components(postprocessor *self)
{
    const uint32_t count = self->components.count;
    bool has_any = false;
    for (uint32_t component = 0; component < count; component++)
        has_any |= has_negative_term(self, component);
    double *dissolved_score =
        has_any ? bci_arena_zeroed(&self->arena, count, sizeof *dissolved_score) : nullptr;
    if (!dissolved_score) return;
    sum_singleton_terms(dissolved_score, self);
    /*
     * A kept component is labeled with one of its nodes, so a dissolved node can have its own
     * index.
     */
    uint32_t *representative = self->scratch;
    for (uint32_t node = 0; node < self->node_count; node++)
        representative[self->component[node]] = node;
    for (uint32_t component = 0; component < count; component++) {
        if (!has_negative_term(self, component) ||
            dissolved_score[component] <= self->components.term[component])
            continue;
        representative[component] = BCI_NONE;
        self->components.term[component] = dissolved_score[component];
    }
    for (uint32_t node = 0; node < self->node_count; node++)
        self->component[node] = representative[self->component[node]] == BCI_NONE
                                    ? node
                                    : representative[self->component[node]];
}

bicomm_status bci_postprocess(uint32_t *label, double *score, const bci_instance *instance,
                              bci_thread_pool *pool, const bci_progress *progress)
{
    if (bci_is_result_discarded(progress)) return BICOMM_ERR_CANCELLED;
    const bci_bound_objective *bound = &instance->problem->bound;
    postprocessor self = {.instance = instance,
                          .pool = pool,
                          .arena = {.context = pool->context},
                          .node_count = instance->finest.view.node_count,
                          .width = bound->width};
    self.component = bci_arena_array(&self.arena, self.node_count, sizeof *self.component);
    self.scratch = bci_arena_array(&self.arena, self.node_count, sizeof *self.scratch);
    bicomm_status status = self.arena.failed
                               ? BICOMM_ERR_MEMORY
                               : find_components(&self, label, bci_is_cancelled(progress));
    if (status == BICOMM_OK) {
        if (instance->constraints.max_communities > 0 ||
            !(bound->traits & BICOMM_TRAIT_SPLITTING_NEVER_HURTS))
            revert_losing_splits(&self, label);
        dissolve_negative_components(&self);
        bci_parallel_copy(pool, label, self.component, self.node_count * sizeof *label);
        *score = 0;
        for (uint32_t component = 0; component < self.components.count; component++)
            *score += self.components.term[component];
        if (!isfinite(*score)) status = BICOMM_ERR_OBJECTIVE;
        if (self.arena.failed) status = BICOMM_ERR_MEMORY;
    }
    bci_arena_release(&self.arena);
    return status;
}
