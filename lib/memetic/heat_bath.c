#include "memetic/heat_bath.h"

#include <math.h>
#include <string.h>

#include "memetic/crossover.h"
#include "multilevel/coarsening.h"
#include "multilevel/leiden_refinement.h"

/* The state's gain over singletons, divided by the sum of the square roots of the degrees. */
static double compute_temperature_unit(const bci_state *state)
{
    const bci_view *view = &state->level->view;
    double gain = 0, root_degree_sum = 0, buffer[BCI_MAX_TOTALS_WIDTH];
    for (uint32_t label = 0; label < state->label_limit; label++)
        gain += state->term[label];
    for (uint32_t node = 0; node < view->node_count; node++) {
        gain -= bci_compute_term(state->bound, bci_get_level_totals(buffer, state->level, node));
        root_degree_sum += sqrt((double)bci_estimate_view_cost(view, node));
    }
    return gain / root_degree_sum;
}

static void run_heat_bath_pass(bci_workspace *workspace, bci_heat_bath *bath,
                               const bci_heat_bath_config *config)
{
    bci_move_rules rules = bci_get_instance_rules(workspace->instance);
    rules.heat_bath = bath;
    bath->seed = bci_random_next(&workspace->random);
    const bci_local_moving_config one_pass = {.max_passes = 1,
                                              .min_weight_ratio = config->quench.min_weight_ratio};
    bci_run_local_moving(workspace, &rules, &one_pass, false);
}

/* A node and its neighbors of degree 1, for example, cannot change their community one by one. */
static void run_cluster_passes(bci_workspace *workspace, bci_heat_bath *bath,
                               const bci_heat_bath_config *config)
{
    uint32_t *label = workspace->state.label;
    uint32_t *cluster = bci_allocate(workspace->arena.context,
                                     workspace->state.level->view.node_count, sizeof *cluster);
    bci_coarsening step;
    bci_compact_partition(workspace);
    if (bci_check_allocation(&workspace->status, cluster) &&
        bci_run_leiden_refinement(cluster, workspace, 0) && bci_coarsen(&step, workspace, label)) {
        bath->temperature *= config->cluster_temperature_ratio;
        for (unsigned pass = 0; pass < config->cluster_pass_count && !bci_poll_workspace(workspace);
             pass++)
            run_heat_bath_pass(workspace, bath, config);
        bci_uncoarsen(&step, workspace);
    }
    bci_release(workspace->arena.context, cluster);
}

static void anneal_state(bci_workspace *workspace, const bci_heat_bath_config *config)
{
    const double unit = compute_temperature_unit(&workspace->state);
    if (!isfinite(unit)) bci_record_status(&workspace->status, BICOMM_ERR_OBJECTIVE);
    if (!(unit > 0)) return;
    bci_heat_bath bath;
    for (size_t i = 0; i < BCI_LENGTH(bath.gumbel); i++)
        bath.gumbel[i] = -log(-log(BCI_MAX(bci_random_unit(&workspace->random), 0x1p-53)));
    const double cooling =
        (config->initial_temperature - config->final_temperature) / config->pass_count;
    for (unsigned pass = 0; pass < config->pass_count && !bci_poll_workspace(workspace); pass++) {
        bath.temperature = unit * (config->initial_temperature - pass * cooling);
        run_heat_bath_pass(workspace, &bath, config);
        if (config->cluster_period > 0 && (pass + 1) % config->cluster_period == 0 &&
            !bci_poll_workspace(workspace))
            run_cluster_passes(workspace, &bath, config);
    }
    const bci_move_rules rules = bci_get_instance_rules(workspace->instance);
    if (!bci_poll_workspace(workspace))
        bci_run_local_moving(workspace, &rules, &config->quench, false);
}

void bci_run_heat_bath(uint32_t *label, bci_workspace *workspace,
                       const bci_heat_bath_config *config)
{
    if (config->pass_count == 0 || bci_poll_workspace(workspace)) return;
    const bci_level *finest = &workspace->instance->finest;
    const size_t bytes = finest->view.node_count * sizeof *label;
    uint32_t *annealed = bci_allocate(workspace->arena.context, bytes, 1);
    if (bci_check_allocation(&workspace->status, annealed) &&
        bci_load_partition(workspace, finest, memcpy(annealed, label, bytes))) {
        anneal_state(workspace, config);
        if (!bci_is_cancelled(workspace->progress))
            bci_apply_partition_crossover(label, workspace, annealed);
    }
    bci_release(workspace->arena.context, annealed);
}
