#include "analysis/strength_penalty.h"

#include "analysis/replicate.h"
#include "base/compiler.h"

/*
 * A node's tolerances are these multiples of its residual standard deviation of log weight; those
 * of the weight and of its square also scale with the node's mean of that term. Wider tolerances
 * turn differences between nodes into noise, which biases the test; narrower ones slow the chain.
 */
constexpr double WEIGHT_TOLERANCE = 0.25;
constexpr double LOG_WEIGHT_TOLERANCE = 0.3;
constexpr double SQUARED_WEIGHT_TOLERANCE = 0.5;
/* A multiple of the product of the two sides' standard deviations of effects. */
constexpr double ASSORTATIVITY_TOLERANCE = 2;
/* A node's residual variance is shrunk toward the pooled one, which counts as this many edges. */
constexpr double PRIOR_EDGE_COUNT = 4;
/*
 * The lower bound of the residual standard deviation, as a fraction of the total one, in a complete
 * and in a very sparse graph. Without it, an edge whose weight is an exact product of node effects
 * could never move.
 */
constexpr double MIN_SD_RATIO_DENSE = 0.15;
constexpr double MIN_SD_RATIO_SPARSE = 0.65;
/* Logarithms are multiples of this, so their sums are exact and equal in any unit of weight. */
constexpr double LOG_PRECISION = 0x1p-20;
constexpr int BACKFITTING_PASSES = 4;

/* The least-squares fit log w = effect[row] + effect[column]. */
typedef struct additive_fit {
    const bci_arcs *arcs;
    const bci_edge_value *values;
    double *effect;
    bci_progress *progress; /* once it stops, the fit is incomplete */
} additive_fit;

static bool poll_before_node(bci_progress *progress, const bci_arcs *arcs, uint32_t node)
{
    return bci_poll_after_work(progress, bci_degree(arcs, node), 0);
}

static double get_residual(const additive_fit *fit, uint32_t node, uint64_t arc)
{
    return fit->values[arc].term[BCI_LOG_WEIGHT] - fit->effect[node] -
           fit->effect[fit->arcs->target[arc]];
}

static double sum_squared_residuals(const additive_fit *fit, uint32_t first_node, uint32_t end_node)
{
    double sum = 0;
    for (uint32_t node = first_node; node < end_node; node++)
        for (uint64_t arc = fit->arcs->offset[node]; arc < fit->arcs->offset[node + 1]; arc++)
            sum += get_residual(fit, node, arc) * get_residual(fit, node, arc);
    return sum;
}

static void update_effects(const additive_fit *fit, uint32_t node_count)
{
    for (uint32_t node = 0; node < node_count; node++) {
        if (poll_before_node(fit->progress, fit->arcs, node)) return;
        if (bci_degree(fit->arcs, node) == 0) continue;
        double sum = 0;
        for (uint64_t arc = fit->arcs->offset[node]; arc < fit->arcs->offset[node + 1]; arc++)
            sum += get_residual(fit, node, arc);
        fit->effect[node] += sum / (double)bci_degree(fit->arcs, node);
    }
}

/* Fits `fit`, whose effects must be zero, and returns its pooled residual variance. */
static double estimate_residual_variance(const additive_fit *fit, const bicomm_graph *graph)
{
    const double edge_count = (double)graph->edge_count;
    double log_sum = 0;
    for (uint64_t arc = 0; arc < graph->edge_count; arc++)
        log_sum += fit->values[arc].term[BCI_LOG_WEIGHT];
    for (uint32_t row = 0; row < graph->rows; row++)
        fit->effect[row] = log_sum / edge_count;
    const double total_variance = sum_squared_residuals(fit, 0, graph->rows) / edge_count;
    for (int pass = 0; pass < BACKFITTING_PASSES; pass++)
        update_effects(fit, graph->node_count);
    double active_count[2];
    bci_count_active_nodes(active_count, graph);
    double parameter_count = active_count[BICOMM_ROWS] + active_count[BICOMM_COLUMNS] - 1;
    double density = edge_count / active_count[BICOMM_ROWS] / active_count[BICOMM_COLUMNS];
    double min_ratio = density * MIN_SD_RATIO_DENSE + (1 - density) * MIN_SD_RATIO_SPARSE;
    double variance =
        sum_squared_residuals(fit, 0, graph->rows) / BCI_MAX(edge_count - parameter_count, 1);
    double min_sd = min_ratio * sqrt(total_variance) + LOG_PRECISION;
    return BCI_MAX(variance, min_sd * min_sd);
}

/* A tolerance that underflows leaves its statistic unconstrained. */
static double invert_tolerance(double tolerance)
{
    return tolerance >= DBL_MIN ? 1 / tolerance : 0;
}

static void set_tolerances(bci_node_penalty *penalty, const additive_fit *fit, uint32_t node,
                           double pooled_variance)
{
    const double degree = (double)bci_degree(fit->arcs, node);
    const double sd =
        sqrt((sum_squared_residuals(fit, node, node + 1) + PRIOR_EDGE_COUNT * pooled_variance) /
             (degree + PRIOR_EDGE_COUNT));
    bci_edge_value sum = {};
    for (uint64_t arc = fit->arcs->offset[node]; arc < fit->arcs->offset[node + 1]; arc++)
        bci_add_exchange(&sum, fit->values[arc], (bci_edge_value){});
    double *inverse = penalty->inverse_tolerance;
    inverse[BCI_WEIGHT] = invert_tolerance(WEIGHT_TOLERANCE * sd * sum.term[BCI_WEIGHT] / degree);
    inverse[BCI_LOG_WEIGHT] = invert_tolerance(LOG_WEIGHT_TOLERANCE * sd);
    inverse[BCI_SQUARED_WEIGHT] =
        invert_tolerance(SQUARED_WEIGHT_TOLERANCE * sd * sum.term[BCI_SQUARED_WEIGHT] / degree);
}

/* The variance of the effects of the nodes from `first_node` to `end_node`, weighted by degree. */
static double compute_effect_variance(const double *effect, const bicomm_graph *graph,
                                      uint32_t first_node, uint32_t end_node)
{
    double mean = 0, variance = 0;
    for (uint32_t node = first_node; node < end_node; node++)
        mean += effect[node] * (double)bci_degree(&graph->arcs, node) / (double)graph->edge_count;
    for (uint32_t node = first_node; node < end_node; node++)
        variance += (effect[node] - mean) * (effect[node] - mean) *
                    (double)bci_degree(&graph->arcs, node) / (double)graph->edge_count;
    return variance;
}

/* Divides the rows' effects by the tolerance of the assortativity. */
static void normalize_effects(double *effect, const bicomm_graph *graph, double pooled_variance)
{
    double sd_product =
        sqrt(compute_effect_variance(effect, graph, 0, graph->rows) *
             compute_effect_variance(effect, graph, graph->rows, graph->node_count));
    /* Effects that are small beside the residuals need no constraint. */
    double tolerance = ASSORTATIVITY_TOLERANCE * BCI_MAX(sd_product, pooled_variance);
    for (uint32_t row = 0; row < graph->rows; row++)
        effect[row] /= tolerance;
}

bool bci_init_strength_penalty(bci_strength_penalty *penalty, bci_arena *arena,
                               const bicomm_graph *graph, bci_progress *progress)
{
    const bci_arcs *arcs = &graph->arcs;
    bci_edge_value *values = bci_arena_array(arena, 2 * graph->edge_count, sizeof *values);
    bci_node_penalty *nodes = bci_arena_zeroed(arena, graph->node_count, sizeof *nodes);
    double *mean_log_weight = bci_arena_array(arena, graph->node_count, sizeof *mean_log_weight);
    double *effect = bci_arena_zeroed(arena, graph->node_count, sizeof *effect);
    if (arena->failed) return false;
    *penalty = (bci_strength_penalty){values, nodes, mean_log_weight, .effect = effect};
    const double log_max_weight = log(graph->max_weight);
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (poll_before_node(progress, arcs, node)) return false;
        double log_sum = 0;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            double weight = bci_arc_weight(arcs, arc);
            double log_weight =
                rint((log(weight) - log_max_weight) / LOG_PRECISION) * LOG_PRECISION;
            double ratio = weight / graph->max_weight;
            values[arc] = (bci_edge_value){{weight, log_weight, ratio * ratio}};
            log_sum += log_weight;
        }
        mean_log_weight[node] = log_sum / (double)BCI_MAX(bci_degree(arcs, node), 1);
    }
    const additive_fit fit = {arcs, values, effect, progress};
    const double pooled_variance = estimate_residual_variance(&fit, graph);
    for (uint32_t node = 0; node < graph->node_count; node++) {
        if (poll_before_node(progress, arcs, node)) return false;
        if (bci_degree(arcs, node) > 0) set_tolerances(&nodes[node], &fit, node, pooled_variance);
    }
    normalize_effects(effect, graph, pooled_variance);
    return true;
}
