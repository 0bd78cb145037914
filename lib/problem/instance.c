#include "problem/instance.h"

#include "partition/labels.h"

/* A node that enters and leaves a community adds a rounding error proportional to its weight. */
constexpr double MAX_EXACT_WEIGHT_RATIO = 1e3;

bicomm_status bci_init_instance(bci_instance *instance, bci_arena *arena,
                                const bci_problem *problem, const bci_constraints *constraints,
                                bci_gain_kernel kernel, bci_thread_pool *pool, bicomm_error *error)
{
    const bicomm_graph *graph = problem->graph;
    const bool has_wide_range =
        problem->values || graph->max_weight > MAX_EXACT_WEIGHT_RATIO * graph->min_weight;
    *instance = (bci_instance){.problem = problem,
                               .constraints = *constraints,
                               .has_inexact_sums = kernel == BCI_GENERAL_KERNEL && has_wide_range,
                               .error = error};
    const bicomm_status status =
        bci_create_finest_level(&instance->finest, arena, problem, kernel, pool, error);
    instance->finest.is_pinned = constraints->is_pinned;
    return status;
}

void bci_set_finest_partition(uint32_t *label, const bci_instance *instance)
{
    const uint32_t node_count = instance->finest.view.node_count;
    if (instance->constraints.is_pinned)
        memcpy(label, instance->constraints.pin_leader, node_count * sizeof *label);
    else
        bci_labels_set_singletons(label, node_count);
}
