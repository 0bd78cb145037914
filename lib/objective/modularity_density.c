/* The generalized bipartite modularity density Q_bg: each term of Q_b times density^chi. */
#include <float.h>
#include <math.h>

#include "base/branchless.h"
#include "base/error.h"
#include "objective/modularity.h"
#include "objective/vector_pow.h"

/* exp(600) is 4e260, so a sum of terms cannot overflow. */
constexpr double MAX_LOG_POWER = 600;
/* If min_weight / max_weight is at least this, every density is a normal number. */
constexpr double MIN_SAFE_WEIGHT_RATIO = 1e-250;

/* The common exponents have fast paths, and a batch uses the vectorizable bci_approximate_pow(). */
BCI_ALWAYS_INLINE double compute_power(double base, double exponent, bool in_batch)
{
    if (exponent == 1) return base;
    if (exponent == 0.5) return sqrt(base);
    if (exponent == 2) return base * base;
    return in_batch ? bci_approximate_pow(base, exponent) : pow(base, exponent);
}

/* Removing a much heavier edge can leave a rounded sum below min_weight. */
static inline double get_internal_weight(const bicomm_constants *graph,
                                         const bicomm_totals *community)
{
    return BCI_MAX(community->internal_weight, graph->min_weight);
}

static inline double count_cells(const bicomm_totals *community)
{
    return (double)(int32_t)community->rows * (double)(int32_t)community->columns;
}

static inline double compute_density(const bicomm_constants *graph, const bicomm_totals *community)
{
    return get_internal_weight(graph, community) * (1 / graph->max_weight) / count_cells(community);
}

/* rho^chi, or 0 for a community without edges. */
static inline double compute_density_power(const bicomm_constants *graph,
                                           const bicomm_totals *community)
{
    double chi = graph->parameter;
    if (chi == 0) return 1;
    if (community->internal_edges == 0) return 0;
    double rho = compute_density(graph, community);
    if (rho >= DBL_MIN) return compute_power(rho, chi, false);
    return exp(chi * (log(get_internal_weight(graph, community)) - log(graph->max_weight) -
                      log(count_cells(community))));
}

static double compute_qbg_term(void *, const bicomm_constants *graph,
                               const bicomm_totals *community)
{
    return (bci_get_observed_fraction(graph, community) -
            bci_get_expected_fraction(graph, community)) *
           compute_density_power(graph, community);
}

BCI_ALWAYS_INLINE void compute_terms_at_chi(double chi, const bicomm_constants *graph,
                                            const bicomm_totals_batch *communities,
                                            double *restrict out)
{
    const bicomm_constants constants = *graph;
    const bicomm_totals_batch batch = *communities;
    for (size_t i = 0; i < batch.count; i++) {
        bicomm_totals community = bci_get_batch_entry(&batch, i, 0);
        double term = (bci_get_observed_fraction(&constants, &community) -
                       bci_get_expected_fraction(&constants, &community)) *
                      compute_power(compute_density(&constants, &community), chi, true);
        out[i] = bci_mask_double(community.internal_edges != 0, term);
    }
}

/* One loop per fast path, because a loop with branches is not vectorized. */
BCI_ALWAYS_INLINE void dispatch_on_chi(const bicomm_constants *graph,
                                       const bicomm_totals_batch *batch, double *out)
{
    if (graph->parameter == 1)
        compute_terms_at_chi(1, graph, batch, out);
    else if (graph->parameter == 0.5)
        compute_terms_at_chi(0.5, graph, batch, out);
    else if (graph->parameter == 2)
        compute_terms_at_chi(2, graph, batch, out);
    else
        compute_terms_at_chi(graph->parameter, graph, batch, out);
}

BCI_TARGET_AVX2 static void compute_terms_avx2(const bicomm_constants *graph,
                                               const bicomm_totals_batch *batch, double *out)
{
    dispatch_on_chi(graph, batch, out);
}

static void compute_qbg_terms(void *state, const bicomm_constants *graph,
                              const bicomm_totals_batch *batch, double *out)
{
    bool may_underflow = graph->min_weight / graph->max_weight < MIN_SAFE_WEIGHT_RATIO;
    if (graph->parameter == 0 || may_underflow) {
        for (size_t i = 0; i < batch->count; i++) {
            bicomm_totals community = bci_get_batch_entry(batch, i, 0);
            out[i] = compute_qbg_term(state, graph, &community);
        }
    } else if (BCI_HAS_AVX2()) {
        compute_terms_avx2(graph, batch, out);
    } else {
        dispatch_on_chi(graph, batch, out);
    }
}

static double compute_qbg_magnitude(void *, const bicomm_constants *graph,
                                    const bicomm_totals *community)
{
    return (bci_get_observed_fraction(graph, community) +
            bci_get_expected_fraction(graph, community)) *
           compute_density_power(graph, community);
}

static uint32_t get_qbg_traits(void *state, double chi)
{
    if (chi == 0) return bci_get_default_objective()->vtable.traits(state, 1);
    /* For chi < 0 a lower density raises a term, and any non-adjacent node lowers the density. */
    return BICOMM_TRAIT_THREAD_SAFE | BICOMM_TRAIT_SCALE_INVARIANT |
           (chi < 0 ? BICOMM_TRAIT_DISTANT_TARGETS : 0);
}

static bicomm_status check_qbg(void *, const bicomm_constants *graph, bicomm_error *error)
{
    double max_log_sparsity = log((double)graph->rows * (double)graph->columns) +
                              log(graph->max_weight) - log(graph->min_weight);
    if (graph->parameter == 0 || fabs(graph->parameter) * max_log_sparsity <= MAX_LOG_POWER)
        return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_RANGE,
                    "chi = %g could overflow on this graph: keep it within %g of zero",
                    graph->parameter, floor(100 * MAX_LOG_POWER / max_log_sparsity) / 100);
}

bicomm_status bicomm_objective_qbg(bicomm_objective **out, const bicomm_context *context,
                                   double chi, bicomm_error *error)
{
    static const bicomm_objective_vtable vtable = {.size = sizeof vtable,
                                                   .term = compute_qbg_term,
                                                   .terms = compute_qbg_terms,
                                                   .magnitude = compute_qbg_magnitude,
                                                   .traits = get_qbg_traits,
                                                   .null_factors = bci_compute_barber_factors,
                                                   .check = check_qbg};
    return bicomm_objective_create(out, context, &vtable, nullptr, chi, error);
}
