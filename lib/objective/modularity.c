#include "objective/modularity.h"

#include "base/error.h"

constexpr double MAX_GAMMA = 1e100;

static double compute_qb_term(void *, const bicomm_constants *graph, const bicomm_totals *community)
{
    return bci_get_observed_fraction(graph, community) -
           graph->parameter * bci_get_expected_fraction(graph, community);
}

static double compute_qb_magnitude(void *, const bicomm_constants *graph,
                                   const bicomm_totals *community)
{
    return bci_get_observed_fraction(graph, community) +
           graph->parameter * bci_get_expected_fraction(graph, community);
}

static uint32_t get_qb_traits(void *, double)
{
    return BICOMM_TRAIT_THREAD_SAFE | BICOMM_TRAIT_SPLITTING_NEVER_HURTS |
           BICOMM_TRAIT_PRODUCT_NULL | BICOMM_TRAIT_SCALE_INVARIANT;
}

void bci_compute_barber_factors(void *, const bicomm_constants *graph, const bicomm_totals *node,
                                double factors[2])
{
    factors[0] = node->row_strength / graph->total_weight;
    factors[1] = node->column_strength;
}

static void compute_qb_factors(void *state, const bicomm_constants *graph,
                               const bicomm_totals *node, double factors[2])
{
    bci_compute_barber_factors(state, graph, node, factors);
    factors[0] *= graph->parameter;
}

static bicomm_status check_gamma(double gamma, bicomm_error *error)
{
    if (gamma >= 0 && gamma <= MAX_GAMMA) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "the resolution gamma must be from 0 to 1e100, not %g", gamma);
}

static bicomm_status check_qb(void *, const bicomm_constants *graph, bicomm_error *error)
{
    return check_gamma(graph->parameter, error);
}

const bicomm_objective *bci_get_default_objective(void)
{
    static const bicomm_objective barber = {.vtable = {.size = sizeof(bicomm_objective_vtable),
                                                       .term = compute_qb_term,
                                                       .magnitude = compute_qb_magnitude,
                                                       .traits = get_qb_traits,
                                                       .null_factors = compute_qb_factors,
                                                       .check = check_qb},
                                            .parameter = 1};
    return &barber;
}

bicomm_status bicomm_objective_qb(bicomm_objective **out, const bicomm_context *context,
                                  double gamma, bicomm_error *error)
{
    if (out) *out = nullptr;
    bicomm_status status = check_gamma(gamma, error);
    if (status != BICOMM_OK) return status;
    return bicomm_objective_create(out, context, &bci_get_default_objective()->vtable, nullptr,
                                   gamma, error);
}
