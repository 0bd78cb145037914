/* Labelings as text: one name per node, rows first, and "-" for a node without a label. */
#ifndef TESTS_UPDATE_LABELINGS_H
#define TESTS_UPDATE_LABELINGS_H

#include <stdio.h>
#include <string.h>

#include "support/support.h"

constexpr int MAX_NODES = 32;

static inline bicomm_labeling *parse_labeling(const bicomm_graph *graph, const char *text)
{
    char words[MAX_NODES][24];
    const char *names[MAX_NODES];
    int32_t labels[MAX_NODES];
    int32_t label_count = 0;
    for (int node = 0, length = 0; node < bicomm_graph_node_count(graph); node++, text += length) {
        assert_int_equal(sscanf(text, "%23s%n", words[node], &length), 1);
        int32_t label = 0;
        while (label < label_count && strcmp(names[label], words[node]) != 0)
            label++;
        labels[node] = strcmp(words[node], "-") == 0 ? -1 : label;
        if (labels[node] == label_count) names[label_count++] = words[node];
    }
    const int64_t row_count = bicomm_graph_side_size(graph, BICOMM_ROWS);
    const bicomm_label_arrays arrays = {
        .size = sizeof arrays,
        .node_count = {row_count, bicomm_graph_side_size(graph, BICOMM_COLUMNS)},
        .labels = {labels, labels + row_count},
        .label_count = label_count,
        .label_names = names};
    bicomm_labeling *labeling = nullptr;
    assert_ok(bicomm_labeling_from_arrays(&labeling, graph, &arrays, nullptr));
    return labeling;
}

static inline void assert_labeling(const bicomm_labeling *labeling, const bicomm_graph *graph,
                                   const char *expected)
{
    const bicomm_labeling_data *data = bicomm_labeling_get_data(labeling);
    char text[MAX_NODES * 24] = "";
    size_t length = 0;
    for (int64_t node = 0; node < bicomm_graph_node_count(graph); node++) {
        const int32_t label = data->labels[node];
        length += (size_t)snprintf(text + length, sizeof text - length, node ? " %s" : "%s",
                                   label < 0 ? "-" : data->label_names[label]);
    }
    assert_string_equal(text, expected);
}

/* A graph of named edges, each of weight 1. */
static inline bicomm_graph *make_named_graph(int64_t edge_count, const char *const *rows,
                                             const char *const *columns)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_named_edges(&graph, nullptr, edge_count, rows, columns, nullptr,
                                            nullptr, nullptr));
    return graph;
}

#endif
