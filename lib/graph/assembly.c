#include "graph/assembly.h"

#include <string.h>

#include "base/counting_sort.h"
#include "base/error.h"
#include "graph/sort.h"
#include "graph/statistics.h"

/* Within these, neither the total's reciprocal nor a sum of a few totals overflows. */
constexpr double MIN_TOTAL_WEIGHT = 1e-300;
constexpr double MAX_TOTAL_WEIGHT = 1e300;

/* Doubles an array of the edges' values, and leaves them in the half that holds the side's arcs. */
static void *grow_to_arcs(const bci_builder *builder, void *values, size_t size, bicomm_side side)
{
    char *arcs = bci_reallocate(builder->context, values, 2 * builder->count, size);
    if (arcs && side == BICOMM_COLUMNS)
        memcpy(arcs + builder->count * size, arcs, builder->count * size);
    return arcs;
}

/* Sorted edges are already the major side's lists, so the graph takes over their arrays. */
static bool adopt_edges(bci_arcs *arcs, bci_builder *builder, bicomm_side major)
{
    arcs->target = grow_to_arcs(builder, builder->end[!major], sizeof *arcs->target, major);
    if (!arcs->target) return false;
    builder->end[!major] = nullptr;
    if (!builder->weight) return true;
    arcs->weight = grow_to_arcs(builder, builder->weight, sizeof *arcs->weight, major);
    if (arcs->weight) builder->weight = nullptr;
    return arcs->weight != nullptr;
}

/* The major side's lists, which lack their offsets and number their targets within the side. */
typedef struct adopted_lists {
    const uint32_t *owner;
    uint64_t *offset;
    uint32_t *target;
    uint64_t first_arc;
    uint32_t shift;
} adopted_lists;

static void compute_list_offsets(void *job, uint64_t first, uint64_t end, unsigned)
{
    const adopted_lists self = *(const adopted_lists *)job;
    uint32_t node = first > 0 ? self.owner[first - 1] + 1 : 0;
    for (uint64_t i = first; i < end; i++) {
        while (node <= self.owner[i])
            self.offset[node++] = self.first_arc + i;
        self.target[i] += self.shift;
    }
}

static bool fill_arcs(bicomm_graph *graph, bci_builder *builder, bci_thread_pool *pool,
                      bicomm_side major)
{
    const bicomm_context *context = builder->context;
    bci_arcs *arcs = &graph->arcs;
    uint64_t count = graph->edge_count = builder->count;
    graph->strength = bci_allocate(context, graph->node_count, sizeof *graph->strength);
    arcs->offset = bci_allocate(context, (uint64_t)graph->node_count + 1, sizeof *arcs->offset);
    if (!graph->strength || !arcs->offset || !adopt_edges(arcs, builder, major) ||
        bci_poll_cancelled(builder->progress))
        return false;

    uint64_t first = major == BICOMM_ROWS ? 0 : count;
    const uint32_t *owner = builder->end[major];
    bci_sort_job other_side = {.count = count,
                               .key_count = (uint32_t)builder->side_size[!major],
                               .key = arcs->target + first,
                               .value = owner,
                               .weight = arcs->weight ? arcs->weight + first : nullptr,
                               .value_shift = bci_first_node(graph, major),
                               .first_offset = count - first,
                               .offset_out = arcs->offset + bci_first_node(graph, !major),
                               .value_out = arcs->target,
                               .weight_out = arcs->weight,
                               .progress = builder->progress};
    if (!bci_counting_sort(pool, &other_side) || bci_poll_cancelled(builder->progress))
        return false;

    adopted_lists lists = {.owner = owner,
                           .offset = arcs->offset + bci_first_node(graph, major),
                           .target = arcs->target + first,
                           .first_arc = first,
                           .shift = bci_first_node(graph, !major)};
    bci_run_ranges(pool, count, count / 8, compute_list_offsets, &lists);
    for (uint32_t node = owner[count - 1] + 1; node <= builder->side_size[major]; node++)
        lists.offset[node] = first + count;
    return true;
}

static bicomm_graph *allocate_graph(bci_builder *builder)
{
    bicomm_graph *graph = bci_allocate_zeroed(builder->context, 1, sizeof *graph);
    if (!graph) return nullptr;
    graph->context = *builder->context;
    atomic_init(&graph->references, 1);
    graph->rows = (uint32_t)builder->side_size[BICOMM_ROWS];
    graph->columns = (uint32_t)builder->side_size[BICOMM_COLUMNS];
    graph->node_count = graph->rows + graph->columns;
    for (int side = 0; side < 2; side++) {
        graph->names[side] = builder->names[side];
        builder->names[side] = (bci_names){};
    }
    return graph;
}

static bool has_unit_weights(const bci_builder *builder)
{
    for (uint64_t i = 0; builder->weight && i < builder->count; i++)
        if (builder->weight[i] != 1) return false;
    return true;
}

static bicomm_status fill_graph(bicomm_graph *graph, bci_builder *builder, bicomm_error *error)
{
    if (builder->binary || has_unit_weights(builder)) bci_builder_drop_weights(builder);
    bci_thread_pool own_pool = bci_make_pool(builder->context, builder->context->threads);
    bci_thread_pool *pool = builder->pool ? builder->pool : &own_pool;
    bicomm_side major = BICOMM_ROWS;
    bool filled = bci_sort_edges(&major, builder, pool) && fill_arcs(graph, builder, pool, major);
    if (filled) bci_compute_graph_statistics(graph, pool);
    bci_stop_pool(&own_pool);
    if (!filled) return bci_report_builder_failure(builder, error);
    if (graph->total_weight >= MIN_TOTAL_WEIGHT && graph->total_weight <= MAX_TOTAL_WEIGHT)
        return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_RANGE,
                    "the total weight is outside 1e-300 to 1e300: rescale the weights");
}

bicomm_status bci_builder_finish(bicomm_graph **out, bci_builder *builder, bicomm_error *error)
{
    bci_size_named_sides(builder);
    bicomm_status status = bci_check_side_sizes(builder->side_size[BICOMM_ROWS],
                                                builder->side_size[BICOMM_COLUMNS], error);
    if (status != BICOMM_OK) return status;
    if (builder->count == 0)
        return BCI_FAIL(error, BICOMM_ERR_DATA, "the graph has no edges with a weight above zero");
    bicomm_graph *graph = allocate_graph(builder);
    if (!graph) return BCI_FAIL_MEMORY(error, "the graph");
    status = fill_graph(graph, builder, error);
    if (status == BICOMM_OK)
        *out = graph;
    else
        bicomm_graph_free(graph);
    return status;
}

bicomm_status bci_builder_finish_and_release(bicomm_graph **out, bci_builder *builder,
                                             bool complete, bicomm_error *error)
{
    bicomm_status status = complete ? bci_builder_finish(out, builder, error)
                                    : bci_report_builder_failure(builder, error);
    bci_builder_release(builder);
    return status;
}
