#include "plugin.h"

#include <math.h>

static double expected_weight(const bicomm_constants *graph, const bicomm_totals *community)
{
    return community->row_strength * community->column_strength / graph->total_weight;
}

/* rho^chi / F */
static double scale(const bicomm_constants *graph, const bicomm_totals *community)
{
    if (graph->parameter == 0) return 1 / graph->total_weight;
    if (community->internal_edges == 0) return 0;
    double cells = (double)(community->rows * community->columns);
    double density = community->internal_weight / (cells * graph->max_weight);
    return density > 0 ? pow(density, graph->parameter) / graph->total_weight : 0;
}

static double term(void *, const bicomm_constants *graph, const bicomm_totals *community)
{
    return (community->internal_weight - expected_weight(graph, community)) *
           scale(graph, community);
}

static void terms(void *state, const bicomm_constants *graph, const bicomm_totals_batch *batch,
                  double *out)
{
    for (size_t i = 0; i < batch->count; i++) {
        const bicomm_totals community = {.internal_weight = batch->internal_weight[i],
                                         .internal_edges = batch->internal_edges[i],
                                         .row_strength = batch->row_strength[i],
                                         .column_strength = batch->column_strength[i],
                                         .rows = batch->rows[i],
                                         .columns = batch->columns[i]};
        out[i] = term(state, graph, &community);
    }
}

static double magnitude(void *, const bicomm_constants *graph, const bicomm_totals *community)
{
    return (community->internal_weight + expected_weight(graph, community)) *
           scale(graph, community);
}

static void null_factors(void *, const bicomm_constants *graph, const bicomm_totals *node,
                         double factors[2])
{
    factors[0] = node->row_strength / graph->total_weight;
    factors[1] = node->column_strength;
}

static uint32_t thread_safe(void *, double)
{
    return BICOMM_TRAIT_THREAD_SAFE;
}

static uint32_t all_traits(void *state, double chi)
{
    uint32_t traits = thread_safe(state, chi);
    if (chi == 0) traits |= BICOMM_TRAIT_SPLITTING_NEVER_HURTS | BICOMM_TRAIT_PRODUCT_NULL;
    if (chi < 0) traits |= BICOMM_TRAIT_DISTANT_TARGETS;
    return traits;
}

bicomm_status plugin_create(bicomm_objective **out, plugin_entries entries, double chi,
                            bicomm_error *error)
{
    bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = term};
    if (entries == PLUGIN_SAFE) vtable.traits = thread_safe;
    if (entries == PLUGIN_FULL) {
        vtable.terms = terms;
        vtable.magnitude = magnitude;
        vtable.traits = all_traits;
        vtable.null_factors = null_factors;
    }
    return bicomm_objective_create(out, nullptr, &vtable, nullptr, chi, error);
}
