#include "multilevel/leiden_refinement.h"

#include "moves/local_moving.h"

bool bci_run_leiden_refinement(uint32_t *cluster, bci_workspace *workspace, double min_reduction)
{
    BCI_ASSERT(workspace->state.free_count == 0);
    const bci_level *level = workspace->state.level;
    uint32_t *community = workspace->state.label;
    const uint32_t node_count = level->view.node_count;
    const uint32_t max_reduction = node_count - workspace->state.label_limit;
    bci_labels_set_singletons(cluster, node_count);
    if (!bci_load_partition(workspace, level, cluster)) return false;
    bci_move_rules rules = BCI_DEFAULT_RULES;
    rules.parent_label = community;
    rules.tie_break_seed = (uint32_t)bci_random_next(&workspace->random);
    bci_run_local_moving(workspace, &rules, &(bci_local_moving_config){.max_passes = 1}, false);
    return node_count - bci_compact_partition(workspace) > min_reduction * max_reduction ||
           bci_load_partition(workspace, level, community);
}
