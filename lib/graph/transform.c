#include "graph/transform.h"

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "graph/assembly.h"

typedef struct weight_range {
    double min, max;
    int64_t entry_count;
} weight_range;

static bool scale_to_range(bci_builder *builder, bicomm_side side)
{
    int64_t node_count = builder->side_size[side];
    weight_range *ranges = bci_allocate(builder->context, (uint64_t)node_count, sizeof *ranges);
    if (!ranges) return false;
    for (int64_t node = 0; node < node_count; node++)
        ranges[node] = (weight_range){.min = INFINITY, .max = -INFINITY};
    double *weight = builder->weight;
    for (uint64_t i = 0; i < builder->count; i++) {
        weight_range *range = &ranges[builder->end[side][i]];
        /* fmin() and fmax() ignore NaN. */
        *range = (weight_range){fmin(range->min, weight[i]), fmax(range->max, weight[i]),
                                range->entry_count + 1};
    }
    for (uint64_t i = 0; i < builder->count; i++) {
        weight_range range = ranges[builder->end[side][i]];
        if (range.entry_count < builder->side_size[!side]) {
            range.min = fmin(range.min, 0);
            range.max = fmax(range.max, 0);
        }
        /* Halving keeps the differences finite. A constant range gives NaN, which is no edge. */
        weight[i] = (weight[i] / 2 - range.min / 2) / (range.max / 2 - range.min / 2);
    }
    bci_release(builder->context, ranges);
    return true;
}

static bool divide_by_strength(bci_builder *builder, bicomm_side side)
{
    double *strength = bci_sum_builder_strengths(builder, side);
    if (!strength) return false;
    for (uint64_t i = 0; i < builder->count; i++) {
        double sum = strength[builder->end[side][i]];
        /* An overflow stays infinite, so that bci_builder_finish() reports it. */
        builder->weight[i] = isinf(sum) ? sum : builder->weight[i] / sum;
    }
    bci_release(builder->context, strength);
    return true;
}

static bool rescale_weights(bci_builder *builder, bicomm_transform transform)
{
    switch (transform) {
    case BICOMM_TRANSFORM_LOG1P:
    case BICOMM_TRANSFORM_SQRT:
        for (uint64_t i = 0; i < builder->count; i++)
            builder->weight[i] = transform == BICOMM_TRANSFORM_LOG1P ? log1p(builder->weight[i])
                                                                     : sqrt(builder->weight[i]);
        return true;
    case BICOMM_TRANSFORM_ROW_MINMAX:
        return scale_to_range(builder, BICOMM_ROWS);
    case BICOMM_TRANSFORM_COLUMN_MINMAX:
        return scale_to_range(builder, BICOMM_COLUMNS);
    case BICOMM_TRANSFORM_ROW_PROPORTIONS:
        return divide_by_strength(builder, BICOMM_ROWS);
    case BICOMM_TRANSFORM_COLUMN_PROPORTIONS:
        return divide_by_strength(builder, BICOMM_COLUMNS);
    default:
        return true;
    }
}

bool bci_transform_weights(bci_builder *builder, bicomm_transform transform)
{
    if (!bci_builder_store_weights(builder) || !rescale_weights(builder, transform)) return false;
    bci_remove_nonpositive_edges(builder);
    return true;
}

static bool copy_graph(bci_builder *builder, const bicomm_graph *graph)
{
    bool succeeded = bci_builder_reserve(builder, graph->edge_count);
    for (bicomm_side side = 0; side < 2; side++)
        succeeded = succeeded &&
                    bci_names_copy(&builder->names[side], builder->context, &graph->names[side]);
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; succeeded && arc < arcs->offset[row + 1]; arc++)
            succeeded = bci_builder_add(builder, row, arcs->target[arc] - graph->rows,
                                        bci_arc_weight(arcs, arc));
    return succeeded;
}

bicomm_status bicomm_graph_transform(bicomm_graph **out, const bicomm_graph *graph,
                                     bicomm_transform transform, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (!out || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "out and graph");
    if (!bci_is_valid_transform(transform))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "transform must be a bicomm_transform, not %d",
                        transform);
    bci_builder builder = {.context = &graph->context, .side_size = {graph->rows, graph->columns}};
    bool succeeded = copy_graph(&builder, graph) && bci_transform_weights(&builder, transform);
    return bci_builder_finish_and_release(out, &builder, succeeded, error);
}
