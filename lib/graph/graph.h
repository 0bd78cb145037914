/* The graph's layout. Inside the library rows are nodes 0 and up, and the columns follow them. */
#ifndef BCI_GRAPH_GRAPH_H
#define BCI_GRAPH_GRAPH_H

#include <stdatomic.h>

#include <bicomm/graph.h>

#include "graph/names.h"

/* Adjacency lists. An edge is two arcs, one at each end. */
typedef struct bci_arcs {
    uint64_t *offset; /* node v's arcs are offset[v] to offset[v + 1] */
    uint32_t *target;
    double *weight; /* nullptr when every arc weighs 1 */
} bci_arcs;

struct bicomm_graph {
    bicomm_context context;
    atomic_size_t references;
    uint32_t rows, columns, node_count;
    uint64_t edge_count;
    bci_arcs arcs; /* each list is sorted by target */
    double *strength;
    double total_weight, max_weight, min_weight;
    bci_names names[2]; /* empty for a side without names */
};

static inline uint64_t bci_degree(const bci_arcs *arcs, uint32_t node)
{
    return arcs->offset[node + 1] - arcs->offset[node];
}

static inline double bci_arc_weight(const bci_arcs *arcs, uint64_t arc)
{
    return arcs->weight ? arcs->weight[arc] : 1;
}

static inline uint32_t bci_first_node(const bicomm_graph *graph, bicomm_side side)
{
    return side == BICOMM_ROWS ? 0 : graph->rows;
}

static inline uint32_t bci_get_end_node(const bicomm_graph *graph, bicomm_side side)
{
    return side == BICOMM_ROWS ? graph->rows : graph->node_count;
}

static inline bicomm_side bci_get_side(const bicomm_graph *graph, uint32_t node)
{
    return node < graph->rows ? BICOMM_ROWS : BICOMM_COLUMNS;
}

static inline const char *bci_get_side_name(bicomm_side side)
{
    return side == BICOMM_ROWS ? "row" : "column";
}

/* The library's number for a node that a caller names by side and index, or -1. */
int64_t bci_find_node(const bicomm_graph *graph, bicomm_side side, int64_t index);

/* Adds a reference, which bicomm_graph_free() releases. */
bicomm_graph *bci_graph_retain(const bicomm_graph *graph);

typedef struct bci_node_text {
    char text[128];
} bci_node_text;

/* A node as messages name it: `row "Evelyn"`, or `column 3` counting from 1. */
bci_node_text bci_describe_node(const bicomm_graph *graph, uint32_t node);

#endif
