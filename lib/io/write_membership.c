/* Writing a line for each node, as tab-separated text or as CSV. */
#include "base/error.h"
#include "io/formula_escape.h"
#include "io/nodes.h"
#include "io/sink.h"

typedef struct writer {
    bci_sink sink;
    bicomm_write_options options;
    const bicomm_node_attribute *attributes;
    int64_t count;
} writer;

/* CSV names are always quoted, so that no spreadsheet's choice of separator splits one. */
static void put_name(writer *self, bci_text name)
{
    bci_sink *sink = &self->sink;
    if (!self->options.csv) {
        bci_write_bytes(sink, "\t");
        bci_write_text(sink, name);
        return;
    }
    bci_write_bytes(sink, bci_needs_formula_escape(name) ? ",\"'" : ",\"");
    for (const char *quote; (quote = memchr(name.data, '"', name.length)) != nullptr;) {
        bci_text part = bci_text_between(name.data, quote + 1);
        bci_write_text(sink, part);
        bci_write_bytes(sink, "\"");
        name = bci_skip_bytes(name, part.length);
    }
    bci_write_text(sink, name);
    bci_write_bytes(sink, "\"");
}

static void put_header(writer *self)
{
    bci_write_bytes(&self->sink, self->options.csv ? "side,node" : "side\tnode");
    for (int64_t i = 0; i < self->count; i++)
        put_name(self, bci_make_text(self->attributes[i].name));
    bci_write_bytes(&self->sink, "\n");
}

static void put_node(writer *self, const bicomm_graph *graph, uint32_t node)
{
    bci_number_text scratch;
    bci_write_bytes(&self->sink, bci_get_side_name(bci_get_side(graph, node)));
    put_name(self, bci_get_node_name(graph, node, &scratch));
    for (int64_t i = 0; i < self->count; i++) {
        const char *label_name = bci_get_label_name(&self->options, self->attributes, i, node);
        if (label_name) {
            put_name(self, bci_make_text(label_name));
            continue;
        }
        bci_write_bytes(&self->sink, self->options.csv ? "," : "\t");
        bci_write_bytes(&self->sink, bci_format_node_value(&self->attributes[i], node).text);
    }
    bci_write_bytes(&self->sink, "\n");
}

bicomm_status bicomm_membership_write(bicomm_write_fn write, void *user, const bicomm_graph *graph,
                                      const bicomm_node_attribute *attributes, int64_t count,
                                      const bicomm_write_options *options, bicomm_error *error)
{
    if (!write || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "write and graph");
    bicomm_write_options own;
    bicomm_status status = bci_read_write_options(&own, options, error);
    if (status == BICOMM_OK) status = bci_check_attributes(graph, attributes, count, error);
    if (status == BICOMM_OK && !own.csv)
        status = bci_check_plain_labels(graph, &own, attributes, count, error);
    for (bicomm_side side = 0; status == BICOMM_OK && side < 2; side++)
        if (!own.csv && !own.omit[side]) status = bci_check_plain_names(graph, side, error);
    if (status != BICOMM_OK) return status;

    writer self = {{.write = write, .user = user}, own, attributes, count};
    put_header(&self);
    for (uint32_t node = 0; node < graph->node_count && !self.sink.failed; node++)
        if (!own.omit[bci_get_side(graph, node)]) put_node(&self, graph, node);
    return bci_sink_finish(&self.sink, error);
}
