#include "multilevel/pin_assignment.h"

#include "partition/labels.h"

typedef struct pin_assignment {
    const bci_constraints *constraints;
    uint32_t *group_label; /* indexed by pin leader; BCI_NONE until it is chosen */
    bool *is_claimed;      /* indexed by label: whether a pinned group has it */
    uint32_t label_count;
} pin_assignment;

/* A group takes the label of its first node, unless another group already has it. */
static uint32_t get_group_label(pin_assignment *self, uint32_t node, uint32_t node_label)
{
    uint32_t *label = &self->group_label[self->constraints->pin_leader[node]];
    if (*label != BCI_NONE) return *label;
    *label = self->is_claimed[node_label] ? self->label_count++ : node_label;
    self->is_claimed[node_label] = true;
    return *label;
}

bool bci_apply_pins(uint32_t *label, const bci_instance *instance, bci_interval centers,
                    bci_thread_pool *pool)
{
    const bci_view *view = &instance->finest.view;
    const bool *is_pinned = instance->constraints.is_pinned;
    bci_arena arena = {.context = pool->context};
    pin_assignment self = {.constraints = &instance->constraints,
                           .label_count = bci_labels_limit(label, view->node_count)};
    self.group_label = bci_arena_array(&arena, view->node_count, sizeof *self.group_label);
    self.is_claimed = bci_arena_zeroed(&arena, self.label_count, sizeof *self.is_claimed);
    uint32_t *new_label = bci_arena_array(&arena, self.label_count, sizeof *new_label);
    const bool succeeded = !arena.failed;
    if (succeeded) {
        bci_labels_set_singletons(new_label, self.label_count);
        for (uint32_t node = 0; node < view->node_count; node++)
            if (is_pinned[node]) self.group_label[node] = BCI_NONE;
        for (uint32_t node = centers.first; node < centers.end; node++)
            if (is_pinned[node]) new_label[label[node]] = get_group_label(&self, node, label[node]);
        bci_labels_map(label, label, new_label, view->node_count, pool);
        for (uint32_t node = 0; node < view->node_count; node++)
            if (is_pinned[node]) label[node] = get_group_label(&self, node, label[node]);
    }
    bci_arena_release(&arena);
    return succeeded;
}
