/* Participation and within-module degree. */
#include <bicomm/describe.h>

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "partition/partition.h"

/* Weighted degrees that are equal but for rounding spread by less than this share of their mean. */
constexpr double RELATIVE_TOLERANCE = 1e-12;

/* 1 if `strength` is nullptr, and otherwise the arc's weight over its target's `strength`. */
static double get_arc_value(const bci_arcs *arcs, uint64_t arc, const double *strength)
{
    return strength ? bci_arc_weight(arcs, arc) / strength[arcs->target[arc]] : 1;
}

/* `to_module` is indexed by label, and is all 0 before and after. */
static double compute_participation(const bicomm_partition *partition, uint32_t node,
                                    const double *strength, double *to_module)
{
    const bci_arcs *arcs = &partition->graph->arcs;
    double total = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
        double value = get_arc_value(arcs, arc, strength);
        to_module[partition->label[arcs->target[arc]]] += value;
        total += value;
    }
    if (total == 0) return 0;
    double concentration = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
        double *value = &to_module[partition->label[arcs->target[arc]]];
        concentration += (*value / total) * (*value / total);
        *value = 0;
    }
    return BCI_MAX(1 - concentration, 0);
}

static bool fill_participation(double *c, const bicomm_partition *partition, bool weighted,
                               bci_arena *arena)
{
    const bicomm_graph *graph = partition->graph;
    double *to_module = bci_arena_zeroed(arena, partition->label_count, sizeof *to_module);
    if (!to_module) return false;
    for (uint32_t node = 0; node < graph->node_count; node++)
        c[node] =
            compute_participation(partition, node, weighted ? graph->strength : nullptr, to_module);
    return true;
}

static double compute_internal_strength(const bicomm_partition *partition, uint32_t node)
{
    const bci_arcs *arcs = &partition->graph->arcs;
    double sum = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
        if (partition->label[arcs->target[arc]] == partition->label[node])
            sum += bci_arc_weight(arcs, arc);
    return sum;
}

static double compute_internal_degree(const bicomm_partition *partition, uint32_t node,
                                      const double *strength)
{
    const bci_arcs *arcs = &partition->graph->arcs;
    double sum = 0;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
        if (partition->label[arcs->target[arc]] == partition->label[node])
            sum += get_arc_value(arcs, arc, strength);
    return sum;
}

/* The internal degrees of one module's nodes on one side. */
typedef struct degree_statistics {
    double count, sum, squared_deviations;
} degree_statistics;

static degree_statistics *get_statistics(degree_statistics *statistics,
                                         const bicomm_partition *partition, uint32_t node)
{
    return statistics + 2 * (size_t)partition->label[node] + (node >= partition->graph->rows);
}

static bool fill_z_scores(double *z, const bicomm_partition *partition, bool weighted,
                          bci_arena *arena)
{
    uint32_t nodes = partition->graph->node_count;
    degree_statistics *statistics =
        bci_arena_zeroed(arena, partition->label_count, 2 * sizeof *statistics);
    double *strength = weighted ? bci_arena_array(arena, nodes, sizeof *strength) : nullptr;
    if (arena->failed) return false;
    for (uint32_t node = 0; strength && node < nodes; node++)
        strength[node] = compute_internal_strength(partition, node);
    for (uint32_t node = 0; node < nodes; node++) {
        degree_statistics *group = get_statistics(statistics, partition, node);
        z[node] = compute_internal_degree(partition, node, strength);
        group->count++;
        group->sum += z[node];
    }
    for (uint32_t node = 0; node < nodes; node++) {
        degree_statistics *group = get_statistics(statistics, partition, node);
        z[node] -= group->sum / group->count;
        group->squared_deviations += z[node] * z[node];
    }
    for (uint32_t node = 0; node < nodes; node++) {
        const degree_statistics *group = get_statistics(statistics, partition, node);
        double sd = group->count > 1 ? sqrt(group->squared_deviations / (group->count - 1)) : 0;
        z[node] = sd > RELATIVE_TOLERANCE * group->sum / group->count ? z[node] / sd : 0;
    }
    return true;
}

bicomm_status bicomm_node_roles(double *c, double *z, int64_t count,
                                const bicomm_partition *partition, int32_t weighted,
                                bicomm_error *error)
{
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    bicomm_status status =
        bci_check_node_array(partition->graph, c ? c : z, count, "c or z", error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &partition->graph->context};
    bool filled = (!c || fill_participation(c, partition, weighted, &arena)) &&
                  (!z || fill_z_scores(z, partition, weighted, &arena));
    bci_arena_release(&arena);
    return filled ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the roles");
}
