#include "multilevel/coarsening.h"

static bool load_coarse_partition(bci_coarsening *step, bci_workspace *workspace)
{
    if (step->cluster == step->fine_label) {
        bci_labels_set_singletons(step->coarse_label, step->coarse.view.node_count);
        return bci_switch_level(workspace, &step->coarse, step->coarse_label);
    }
    for (uint32_t node = 0; node < step->fine->view.node_count; node++)
        step->coarse_label[step->cluster[node]] = step->fine_label[node];
    return bci_load_partition(workspace, &step->coarse, step->coarse_label);
}

bool bci_coarsen(bci_coarsening *step, bci_workspace *workspace, uint32_t *label)
{
    if (bci_poll_workspace(workspace)) return false;
    const bci_state *state = &workspace->state;
    *step = (bci_coarsening){.arena = {.context = workspace->arena.context},
                             .fine = state->level,
                             .cluster = state->label};
    step->fine_label = label;
    step->coarse_label = bci_arena_array(&step->arena, state->label_limit, sizeof *label);
    if (bci_check_allocation(&workspace->status, step->coarse_label) &&
        bci_contract_partition(&step->coarse, &step->arena, workspace, workspace->progress) &&
        load_coarse_partition(step, workspace))
        return true;
    bci_arena_release(&step->arena);
    return false;
}

void bci_uncoarsen(bci_coarsening *step, bci_workspace *workspace)
{
    /* A low label_limit lets the product kernel scan the labels. */
    if (!bci_poll_workspace(workspace)) bci_compact_partition(workspace);
    bci_labels_map(step->fine_label, step->cluster, step->coarse_label, step->fine->view.node_count,
                   workspace->pool);
    if (!bci_poll_workspace(workspace)) bci_switch_level(workspace, step->fine, step->fine_label);
    bci_arena_release(&step->arena);
}
