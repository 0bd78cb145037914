/* Modularity of a projection, under the null models of Newman and of Guimera et al. */
#include <bicomm/projection.h>

#include "base/error.h"
#include "graph/graph.h"
#include "objective/projection_modularity.h"

/* The node values of Guimera's null model: a node's fraction of the total, and its square. */
enum { FRACTION, SQUARED_FRACTION, GUIMERA_VALUE_COUNT };

/* A projection without pairs has a total weight of 0. */
static inline double divide_by_total(const bicomm_constants *graph, double weight)
{
    return graph->total_weight > 0 ? weight / graph->total_weight : 0;
}

static inline double get_mean_strength(const bicomm_totals *community)
{
    return (community->row_strength + community->column_strength) / 2;
}

static inline double compute_newman_expectation(const bicomm_constants *graph,
                                                const bicomm_totals *community)
{
    double fraction = divide_by_total(graph, get_mean_strength(community));
    return graph->parameter * fraction * fraction;
}

static double compute_newman_term(void *, const bicomm_constants *graph,
                                  const bicomm_totals *community)
{
    return divide_by_total(graph, community->internal_weight) -
           compute_newman_expectation(graph, community);
}

static double compute_newman_magnitude(void *, const bicomm_constants *graph,
                                       const bicomm_totals *community)
{
    return divide_by_total(graph, community->internal_weight) +
           compute_newman_expectation(graph, community);
}

static void compute_newman_factors(void *, const bicomm_constants *graph, const bicomm_totals *node,
                                   double factors[2])
{
    factors[0] = graph->parameter * divide_by_total(graph, get_mean_strength(node));
    factors[1] = get_mean_strength(node);
}

static double compute_guimera_term(void *, const bicomm_constants *graph,
                                   const bicomm_totals *community)
{
    const double *sum = community->values;
    return divide_by_total(graph, community->internal_weight) -
           graph->parameter * (sum[FRACTION] * sum[FRACTION] - sum[SQUARED_FRACTION]);
}

static double compute_guimera_magnitude(void *, const bicomm_constants *graph,
                                        const bicomm_totals *community)
{
    return divide_by_total(graph, community->internal_weight) +
           graph->parameter * community->values[FRACTION] * community->values[FRACTION];
}

/* The sum of SQUARED_FRACTION is the same in every partition, so it needs no factor. */
static void compute_guimera_factors(void *, const bicomm_constants *graph,
                                    const bicomm_totals *node, double factors[2])
{
    factors[0] = graph->parameter * node->values[FRACTION];
    factors[1] = (graph->total_weight > 0 ? graph->total_weight : 1) * node->values[FRACTION];
}

static bicomm_status write_fractions(double *values, const bicomm_graph *graph, bool is_weighted)
{
    for (uint32_t node = 0; node < graph->node_count; node++, values += GUIMERA_VALUE_COUNT) {
        values[FRACTION] = is_weighted
                               ? graph->strength[node] / graph->total_weight
                               : (double)bci_degree(&graph->arcs, node) / (double)graph->edge_count;
        values[SQUARED_FRACTION] = values[FRACTION] * values[FRACTION];
    }
    return BICOMM_OK;
}

static bicomm_status write_weight_fractions(void *, const bicomm_graph *graph, double *values,
                                            bicomm_error *)
{
    return write_fractions(values, graph, true);
}

static bicomm_status write_edge_fractions(void *, const bicomm_graph *graph, double *values,
                                          bicomm_error *)
{
    return write_fractions(values, graph, false);
}

/* These objectives have the traits of Q_b, and its range of resolutions. */
static bicomm_objective_vtable make_modularity_vtable(bicomm_domain domain,
                                                      bicomm_weighting weighting)
{
    const bicomm_objective_vtable *barber = &bci_get_default_objective()->vtable;
    return (bicomm_objective_vtable){.size = sizeof(bicomm_objective_vtable),
                                     .traits = barber->traits,
                                     .check = barber->check,
                                     .domain = domain,
                                     .weighting = weighting};
}

static bicomm_status create_checked(bicomm_objective **out, const bicomm_context *context,
                                    const bicomm_objective_vtable *vtable, double gamma,
                                    bicomm_error *error)
{
    if (out) *out = nullptr;
    bicomm_status status = vtable->check(nullptr, &(bicomm_constants){.parameter = gamma}, error);
    if (status != BICOMM_OK) return status;
    return bicomm_objective_create(out, context, vtable, nullptr, gamma, error);
}

bicomm_objective bci_make_newman_objective(bicomm_domain domain, bicomm_weighting weighting)
{
    bicomm_objective newman = {.vtable = make_modularity_vtable(domain, weighting), .parameter = 1};
    newman.vtable.term = compute_newman_term;
    newman.vtable.magnitude = compute_newman_magnitude;
    newman.vtable.null_factors = compute_newman_factors;
    return newman;
}

bicomm_status bicomm_objective_newman(bicomm_objective **out, const bicomm_context *context,
                                      bicomm_domain domain, bicomm_weighting weighting,
                                      double gamma, bicomm_error *error)
{
    const bicomm_objective newman = bci_make_newman_objective(domain, weighting);
    return create_checked(out, context, &newman.vtable, gamma, error);
}

bicomm_status bicomm_objective_guimera(bicomm_objective **out, const bicomm_context *context,
                                       bicomm_domain domain, bicomm_weighting weighting,
                                       double gamma, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (domain == BICOMM_BIPARTITE)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "Guimera's modularity needs the row or the column projection");
    bicomm_objective_vtable vtable = make_modularity_vtable(domain, weighting);
    vtable.term = compute_guimera_term;
    vtable.magnitude = compute_guimera_magnitude;
    vtable.null_factors = compute_guimera_factors;
    vtable.node_values =
        weighting == BICOMM_WEIGHT_PRODUCT ? write_weight_fractions : write_edge_fractions;
    vtable.value_count = GUIMERA_VALUE_COUNT;
    return create_checked(out, context, &vtable, gamma, error);
}
