/* Writing a graph as an edge list, as Matrix Market or as GraphML. */
#include "base/error.h"
#include "io/nodes.h"
#include "io/xml.h"

typedef void edge_writer(bci_sink *sink, const bicomm_graph *graph, uint32_t row, uint64_t arc);

static void put_edges(bci_sink *sink, const bicomm_graph *graph, edge_writer *put_edge)
{
    for (uint32_t row = 0; row < graph->rows && !sink->failed; row++)
        for (uint64_t arc = graph->arcs.offset[row]; arc < graph->arcs.offset[row + 1]; arc++)
            put_edge(sink, graph, row, arc);
}

static void put_count(bci_sink *sink, const char *before, uint64_t count)
{
    bci_write_bytes(sink, before);
    bci_write_bytes(sink, bci_format_count(count).text);
}

static void put_weight(bci_sink *sink, const char *before, const bicomm_graph *graph, uint64_t arc)
{
    bci_write_bytes(sink, before);
    bci_write_bytes(sink, bci_format_exact(bci_arc_weight(&graph->arcs, arc)).text);
}

static void put_named_edge(bci_sink *sink, const bicomm_graph *graph, uint32_t row, uint64_t arc)
{
    bci_number_text scratch;
    bci_write_text(sink, bci_get_node_name(graph, row, &scratch));
    bci_write_bytes(sink, "\t");
    bci_write_text(sink, bci_get_node_name(graph, graph->arcs.target[arc], &scratch));
    put_weight(sink, "\t", graph, arc);
    bci_write_bytes(sink, "\n");
}

static void put_coordinate(bci_sink *sink, const bicomm_graph *graph, uint32_t row, uint64_t arc)
{
    put_count(sink, "", row + 1);
    put_count(sink, " ", graph->arcs.target[arc] - graph->rows + 1);
    if (graph->arcs.weight) put_weight(sink, " ", graph, arc);
    bci_write_bytes(sink, "\n");
}

static void put_matrix_market(bci_sink *sink, const bicomm_graph *graph)
{
    bci_write_bytes(sink, "%%MatrixMarket matrix coordinate ");
    bci_write_bytes(sink, graph->arcs.weight ? "real" : "pattern");
    put_count(sink, " general\n", graph->rows);
    put_count(sink, " ", graph->columns);
    put_count(sink, " ", graph->edge_count);
    bci_write_bytes(sink, "\n");
    put_edges(sink, graph, put_coordinate);
}

static void put_graphml_edge(bci_sink *sink, const bicomm_graph *graph, uint32_t row, uint64_t arc)
{
    put_count(sink, "    <edge source=\"n", row);
    put_count(sink, "\" target=\"n", graph->arcs.target[arc]);
    put_weight(sink, "\"><data key=\"weight\">", graph, arc);
    bci_write_bytes(sink, "</data></edge>\n");
}

static void put_graphml_node(bci_sink *sink, const bicomm_graph *graph, uint32_t node,
                             const bicomm_node_attribute *attributes, int64_t count,
                             const bicomm_write_options *options)
{
    bci_number_text scratch;
    put_count(sink, "    <node id=\"n", node);
    bci_write_bytes(sink, "\"><data key=\"label\">");
    bci_write_xml(sink, bci_get_node_name(graph, node, &scratch));
    bci_write_bytes(sink, "</data><data key=\"type\">");
    bci_write_bytes(sink, bci_get_side(graph, node) == BICOMM_COLUMNS ? "true" : "false");
    bci_write_bytes(sink, "</data><data key=\"side\">");
    bci_write_bytes(sink, bci_get_side_name(bci_get_side(graph, node)));
    for (int64_t i = 0; i < count; i++) {
        bci_number_text value = bci_format_node_value(&attributes[i], node);
        if (!*value.text) continue;
        put_count(sink, "</data><data key=\"c", (uint64_t)i);
        bci_write_bytes(sink, "\">");
        const char *label_name = bci_get_label_name(options, attributes, i, node);
        bci_write_xml(sink, bci_make_text(label_name ? label_name : value.text));
    }
    bci_write_bytes(sink, "</data></node>\n");
}

static void put_graphml(bci_sink *sink, const bicomm_graph *graph,
                        const bicomm_node_attribute *attributes, int64_t count,
                        const bicomm_write_options *options)
{
    bci_write_bytes(
        sink, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
              "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
              "  <key id=\"weight\" for=\"edge\" attr.name=\"weight\" attr.type=\"double\"/>\n"
              "  <key id=\"label\" for=\"node\" attr.name=\"label\" attr.type=\"string\"/>\n"
              "  <key id=\"type\" for=\"node\" attr.name=\"type\" attr.type=\"boolean\"/>\n"
              "  <key id=\"side\" for=\"node\" attr.name=\"side\" attr.type=\"string\"/>\n");
    for (int64_t i = 0; i < count; i++) {
        put_count(sink, "  <key id=\"c", (uint64_t)i);
        bci_write_bytes(sink, "\" for=\"node\" attr.name=\"");
        bci_write_xml(sink, bci_make_text(attributes[i].name));
        const char *label_type = options->label_names && options->label_names[i] ? "string" : "int";
        bci_write_bytes(sink, "\" attr.type=\"");
        bci_write_bytes(sink, attributes[i].values ? "double" : label_type);
        bci_write_bytes(sink, "\"/>\n");
    }
    bci_write_bytes(sink, "  <graph edgedefault=\"undirected\">\n");
    for (uint32_t node = 0; node < graph->node_count && !sink->failed; node++)
        put_graphml_node(sink, graph, node, attributes, count, options);
    put_edges(sink, graph, put_graphml_edge);
    bci_write_bytes(sink, "  </graph>\n</graphml>\n");
}

bicomm_status bicomm_graph_write_graphml(bicomm_write_fn write, void *user,
                                         const bicomm_graph *graph,
                                         const bicomm_node_attribute *attributes, int64_t count,
                                         const bicomm_write_options *options, bicomm_error *error)
{
    if (!write || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "write and graph");
    bicomm_write_options settings;
    bicomm_status status = bci_read_write_options(&settings, options, error);
    if (status == BICOMM_OK) status = bci_check_attributes(graph, attributes, count, error);
    if (status != BICOMM_OK) return status;
    bci_sink sink = {.write = write, .user = user};
    put_graphml(&sink, graph, attributes, count, &settings);
    return bci_sink_finish(&sink, error);
}

bicomm_status bicomm_graph_write(bicomm_write_fn write, void *user, const bicomm_graph *graph,
                                 bicomm_format format, const bicomm_node_attribute *attributes,
                                 int64_t count, bicomm_error *error)
{
    if (!write || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "write and graph");
    bicomm_status status = bci_check_attributes(graph, attributes, count, error);
    if (status != BICOMM_OK) return status;
    if (count > 0 && format != BICOMM_FORMAT_GRAPHML)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "only graphml can hold the nodes' attributes");
    bci_sink sink = {.write = write, .user = user};
    switch (format) {
    case BICOMM_FORMAT_EDGES:
        status = bci_check_plain_names(graph, BICOMM_ROWS, error);
        if (status == BICOMM_OK) status = bci_check_plain_names(graph, BICOMM_COLUMNS, error);
        if (status != BICOMM_OK) return status;
        bci_write_bytes(&sink, "row\tcolumn\tweight\n");
        put_edges(&sink, graph, put_named_edge);
        break;
    case BICOMM_FORMAT_MATRIX_MARKET:
        put_matrix_market(&sink, graph);
        break;
    case BICOMM_FORMAT_GRAPHML:
        return bicomm_graph_write_graphml(write, user, graph, attributes, count, nullptr, error);
    default:
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "a graph is written as edges, mtx or graphml");
    }
    return bci_sink_finish(&sink, error);
}
