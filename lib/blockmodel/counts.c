/*
 * The model takes each unit of a count as an independent event. Real weights have arbitrary units,
 * and real counts are clumped, so by default weights are compressed:
 *
 *     count = max(1, round(scale * (weight / unit)^exponent)).
 *
 * The unit is a quantile of the weights. A power keeps a matrix of rank one, which has no
 * structure, of rank one. The other two match the counts' variance to the Poisson variance that the
 * model assumes:
 *
 * - If the powers vary more, the exponent falls, or each heavy edge would become a community.
 * - If they vary less, as in a full matrix, the scale rises, or structure would go undetected.
 *   A scale also magnifies the distortion of small counts by a power, so the exponent is then as
 *   near to 1 as the variance allows.
 */
#include "blockmodel/counts.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/branchless.h"
#include "base/error.h"
#include "blockmodel/presets.h"

constexpr uint64_t ARCS_PER_POLL = 1 << 18;
/* Smaller estimates are rounding error. */
constexpr double MIN_DISPERSION = 1e-9;

/* The value that `rank` others precede, by radix selection. Positive doubles sort as their bits. */
static double select_by_rank(const double *value, uint64_t count, uint64_t rank)
{
    uint64_t prefix = 0, mask = 0;
    for (int shift = 56; shift >= 0; shift -= 8) {
        uint64_t histogram[256] = {};
        for (uint64_t i = 0; i < count; i++) {
            const uint64_t bits = bci_double_to_bits(value[i]);
            if ((bits & mask) == prefix) histogram[bits >> shift & 255]++;
        }
        uint64_t digit = 0;
        while (rank >= histogram[digit])
            rank -= histogram[digit++];
        prefix |= digit << shift;
        mask |= (uint64_t)255 << shift;
    }
    return bci_bits_to_double(prefix);
}

/* Recomputes the strengths and the summary statistics from the weights. */
static void update_weight_statistics(bicomm_graph *graph)
{
    graph->total_weight = graph->max_weight = 0;
    graph->min_weight = INFINITY;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        double strength = 0;
        for (uint64_t arc = graph->arcs.offset[node]; arc < graph->arcs.offset[node + 1]; arc++) {
            const double weight = bci_arc_weight(&graph->arcs, arc);
            strength += weight;
            graph->max_weight = BCI_MAX(graph->max_weight, weight);
            graph->min_weight = BCI_MIN(graph->min_weight, weight);
        }
        graph->strength[node] = strength;
        if (node < graph->rows) graph->total_weight += strength;
    }
}

/* Estimates of variance / mean for independent rows and columns. Both are 1 for Poisson counts. */
typedef struct dispersion {
    double pearson;  /* all cells have equal influence */
    double weighted; /* cells have influence in proportion to their means */
} dispersion;

static dispersion compute_dispersion(const bicomm_graph *graph)
{
    const bci_arcs *arcs = &graph->arcs;
    const double total = graph->total_weight;
    double side_size[2] = {}, strength_squares[2] = {};
    for (uint32_t node = 0; node < graph->node_count; node++) {
        side_size[bci_get_side(graph, node)] += bci_degree(arcs, node) > 0;
        strength_squares[bci_get_side(graph, node)] +=
            graph->strength[node] * graph->strength[node];
    }
    /* Both sums start as if every cell were 0. */
    double chi_squared = total,
           squared_error = strength_squares[0] * strength_squares[1] / (total * total);
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++) {
            const double mean = graph->strength[row] * graph->strength[arcs->target[arc]] / total;
            const double change = arcs->weight[arc] * (arcs->weight[arc] - 2 * mean);
            squared_error += change;
            chi_squared += change / mean;
        }
    const double degrees_of_freedom = (side_size[0] - 1) * (side_size[1] - 1);
    if (degrees_of_freedom == 0) return (dispersion){1, 1};
    const double correction = side_size[0] * side_size[1] / degrees_of_freedom;
    return (dispersion){fmax(chi_squared / degrees_of_freedom, MIN_DISPERSION),
                        fmax(correction * squared_error / total, MIN_DISPERSION)};
}

typedef struct power_rule {
    double unit, exponent;
    double scale; /* 0 leaves the powers unscaled and unrounded */
    bci_progress *progress;
} power_rule;

/* Returns false, and leaves the weights undefined, if rule.progress is cancelled. */
static bool apply_power_rule(bicomm_graph *counts, const double *weight, power_rule rule)
{
    for (uint64_t arc = 0; arc < 2 * counts->edge_count; arc++) {
        if (arc % ARCS_PER_POLL == 0 && bci_poll_cancelled(rule.progress)) return false;
        const double ratio = BCI_MIN(weight[arc] / rule.unit, BCI_MAX_WEIGHT_IN_UNITS);
        const double power =
            ratio == 1 ? 1 : pow(BCI_MAX(ratio, 1 / BCI_MAX_WEIGHT_IN_UNITS), rule.exponent);
        const uint64_t count = (uint64_t)(rule.scale * power + 0.5);
        counts->arcs.weight[arc] = rule.scale == 0 ? power : (double)BCI_MAX(count, 1);
    }
    update_weight_statistics(counts);
    return true;
}

/* Finds the highest exponent that a scale can calibrate, or else gives the last. */
static power_rule select_scaled_rule(bicomm_graph *counts, const double *weight, power_rule rule)
{
    double scale = 1;
    for (size_t i = 0; i < BCI_LENGTH(BCI_SCALED_EXPONENTS); i++) {
        rule.exponent = BCI_SCALED_EXPONENTS[i];
        if (!apply_power_rule(counts, weight, rule)) break;
        const dispersion estimates = compute_dispersion(counts);
        scale = fmin(1 / fmax(estimates.pearson, estimates.weighted),
                     fmin(BCI_MAX_COUNT_SCALE, BCI_MAX_TOTAL_COUNT / (2 * counts->total_weight)));
        if (scale >= BCI_MIN_COUNT_SCALE &&
            estimates.weighted <= BCI_MAX_DISPERSION_RATIO * estimates.pearson)
            break;
    }
    rule.scale = fmax(scale, BCI_MIN_COUNT_SCALE);
    return rule;
}

/* Bisects for the highest exponent whose counts are not overdispersed, or else gives the last. */
static power_rule select_unscaled_rule(bicomm_graph *counts, const double *weight, power_rule rule)
{
    rule.scale = 1;
    size_t low = 0, high = BCI_LENGTH(BCI_UNSCALED_EXPONENTS) - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        rule.exponent = BCI_UNSCALED_EXPONENTS[middle];
        if (!apply_power_rule(counts, weight, rule)) break;
        if (compute_dispersion(counts).pearson <= BCI_MAX_DISPERSION)
            high = middle;
        else
            low = middle + 1;
    }
    rule.exponent = BCI_UNSCALED_EXPONENTS[low];
    return rule;
}

/* Uses the weights of `counts` as scratch space. */
static power_rule select_power_rule(bicomm_graph *counts, const double *weight,
                                    bci_progress *progress)
{
    /* The rows' arcs come first, and hold each edge once. */
    const uint64_t unit_rank = (uint64_t)(BCI_UNIT_QUANTILE * (double)counts->edge_count);
    const power_rule rule = {.unit = select_by_rank(weight, counts->edge_count, unit_rank),
                             .exponent = BCI_UNSCALED_EXPONENTS[0],
                             .progress = progress};
    if (!apply_power_rule(counts, weight, rule)) return rule;
    return compute_dispersion(counts).pearson <= BCI_MAX_DISPERSION_TO_SCALE
               ? select_scaled_rule(counts, weight, rule)
               : select_unscaled_rule(counts, weight, rule);
}

static bicomm_status check_integer_weights(const bicomm_graph *graph, bicomm_error *error)
{
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t row = 0; arcs->weight && row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++)
            if (arcs->weight[arc] != floor(arcs->weight[arc]))
                return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                                "the weight between %s and %s is not an integer, so the weights "
                                "are not counts: use compressed weights",
                                bci_describe_node(graph, row).text,
                                bci_describe_node(graph, arcs->target[arc]).text);
    return BICOMM_OK;
}

/* Shares the edges of `graph`. Its strengths are undefined. Returns nullptr if out of memory. */
static bicomm_graph *create_reweighted_graph(bci_arena *arena, const bicomm_graph *graph,
                                             double *weight)
{
    bicomm_graph *copy = bci_arena_array(arena, 1, sizeof *copy);
    double *strength = bci_arena_array(arena, graph->node_count, sizeof *strength);
    if (arena->failed) return nullptr;
    *copy = (bicomm_graph){.context = *arena->context,
                           .references = 1,
                           .rows = graph->rows,
                           .columns = graph->columns,
                           .node_count = graph->node_count,
                           .edge_count = graph->edge_count,
                           .arcs = {.offset = graph->arcs.offset, .target = graph->arcs.target},
                           .strength = strength};
    copy->arcs.weight = weight;
    memcpy(copy->names, graph->names, sizeof copy->names);
    return copy;
}

const bicomm_graph *bci_create_weighted_graph(bci_arena *arena, const bicomm_graph *graph,
                                              double *weight)
{
    bicomm_graph *copy = create_reweighted_graph(arena, graph, weight);
    if (copy) update_weight_statistics(copy);
    return copy;
}

/* A copy of `graph` with compressed weights, or nullptr if out of memory. */
static const bicomm_graph *create_compressed_graph(bci_arena *arena, const bicomm_graph *graph,
                                                   bci_progress *progress)
{
    if (graph->min_weight == graph->max_weight) return bci_create_unweighted_graph(arena, graph);
    double *count = bci_arena_array(arena, 2 * graph->edge_count, sizeof *count);
    bicomm_graph *counts = create_reweighted_graph(arena, graph, count);
    if (!counts) return nullptr;
    apply_power_rule(counts, graph->arcs.weight,
                     select_power_rule(counts, graph->arcs.weight, progress));
    /* The searches are faster without an array of ones. */
    if (counts->max_weight == 1) counts->arcs.weight = nullptr;
    return counts;
}

bicomm_status bci_convert_to_counts(const bicomm_graph **out, bci_arena *arena,
                                    const bicomm_graph *graph, bicomm_block_weights rule,
                                    bci_progress *progress, bicomm_error *error)
{
    *out = graph;
    if (rule == BICOMM_BLOCK_WEIGHTS_COUNTS) {
        const bicomm_status status = check_integer_weights(graph, error);
        if (status != BICOMM_OK) return status;
    } else if (graph->arcs.weight) {
        *out = create_compressed_graph(arena, graph, progress);
        if (!*out) return BCI_FAIL_MEMORY(error, "the edge counts");
        if (bci_poll_cancelled(progress)) return bci_fail_cancelled(error);
    }
    if ((*out)->total_weight <= BCI_MAX_TOTAL_COUNT) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_RANGE,
                    "the edge counts sum to more than %" PRIu32 ", the block model's limit%s",
                    BCI_MAX_TOTAL_COUNT,
                    rule == BICOMM_BLOCK_WEIGHTS_COUNTS ? ": use compressed weights" : "");
}
