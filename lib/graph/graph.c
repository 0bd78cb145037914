/* A built graph's lifetime and accessors. */
#include "graph/graph.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"

bicomm_graph *bci_graph_retain(const bicomm_graph *graph)
{
    bicomm_graph *shared = (bicomm_graph *)graph;
    atomic_fetch_add(&shared->references, 1);
    return shared;
}

void bicomm_graph_free(bicomm_graph *graph)
{
    if (!graph || atomic_fetch_sub(&graph->references, 1) > 1) return;
    bicomm_context context = graph->context;
    bci_names_release(&graph->names[BICOMM_ROWS], &context);
    bci_names_release(&graph->names[BICOMM_COLUMNS], &context);
    bci_release(&context, graph->arcs.offset);
    bci_release(&context, graph->arcs.target);
    bci_release(&context, graph->arcs.weight);
    bci_release(&context, graph->strength);
    bci_release(&context, graph);
}

int64_t bicomm_graph_side_size(const bicomm_graph *graph, bicomm_side side)
{
    if (graph && side == BICOMM_ROWS) return graph->rows;
    if (graph && side == BICOMM_COLUMNS) return graph->columns;
    return 0;
}

int64_t bicomm_graph_node_count(const bicomm_graph *graph)
{
    return graph ? graph->node_count : 0;
}

int64_t bicomm_graph_edge_count(const bicomm_graph *graph)
{
    return graph ? (int64_t)graph->edge_count : 0;
}

double bicomm_graph_total_weight(const bicomm_graph *graph)
{
    return graph ? graph->total_weight : 0;
}

int64_t bci_find_node(const bicomm_graph *graph, bicomm_side side, int64_t index)
{
    if (index < 0 || index >= bicomm_graph_side_size(graph, side)) return -1;
    return bci_first_node(graph, side) + index;
}

const char *bicomm_graph_node_name(const bicomm_graph *graph, bicomm_side side, int64_t index)
{
    if (bci_find_node(graph, side, index) < 0 || graph->names[side].count == 0) return nullptr;
    return bci_get_name(&graph->names[side], (uint32_t)index);
}

static int64_t parse_node_number(const char *digits, int64_t side_size)
{
    int64_t number = 0;
    for (; *digits >= '0' && *digits <= '9' && number <= side_size; digits++)
        number = number * 10 + (*digits - '0');
    return *digits == '\0' && number <= side_size ? number - 1 : -1;
}

int64_t bicomm_graph_find_node(const bicomm_graph *graph, bicomm_side side, const char *name)
{
    int64_t side_size = bicomm_graph_side_size(graph, side);
    if (side_size == 0 || !name) return -1;
    if (graph->names[side].count == 0) return parse_node_number(name, side_size);
    return bci_names_find(&graph->names[side], name, strlen(name));
}

bci_node_text bci_describe_node(const bicomm_graph *graph, uint32_t node)
{
    bicomm_side side = bci_get_side(graph, node);
    uint32_t index = node - bci_first_node(graph, side);
    const char *kind = bci_get_side_name(side);
    const char *name = bicomm_graph_node_name(graph, side, index);
    bci_node_text out;
    if (name)
        (void)snprintf(out.text, sizeof out.text, "%s \"%.100s\"", kind, name);
    else
        (void)snprintf(out.text, sizeof out.text, "%s %" PRIu32, kind, index + 1);
    return out;
}

bicomm_status bicomm_graph_copy_edges(int32_t *row_indices, int32_t *column_indices,
                                      double *weights, int64_t count, const bicomm_graph *graph,
                                      bicomm_error *error)
{
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    if (count != bicomm_graph_edge_count(graph))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the graph has %" PRIu64 " edges", count,
                        graph->edge_count);
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t row = 0; row < graph->rows; row++) {
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++) {
            if (row_indices) row_indices[arc] = (int32_t)row;
            if (column_indices) column_indices[arc] = (int32_t)(arcs->target[arc] - graph->rows);
            if (weights) weights[arc] = bci_arc_weight(arcs, arc);
        }
    }
    return BICOMM_OK;
}
