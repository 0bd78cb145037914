#include "io/nodes.h"

#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "partition/partition.h"

static const char BREAKS[] = "\t\r\n";

bci_text bci_get_node_name(const bicomm_graph *graph, uint32_t node, bci_number_text *scratch)
{
    bicomm_side side = bci_get_side(graph, node);
    uint32_t index = node - bci_first_node(graph, side);
    if (graph->names[side].count > 0)
        return bci_make_text(bci_get_name(&graph->names[side], index));
    *scratch = bci_format_count((uint64_t)index + 1);
    return bci_make_text(scratch->text);
}

bci_number_text bci_format_node_value(const bicomm_node_attribute *attribute, uint32_t node)
{
    if (attribute->partition) return bci_format_count(attribute->partition->label[node]);
    if (attribute->labels && attribute->labels[node] >= 0)
        return bci_format_count((uint64_t)attribute->labels[node]);
    if (attribute->values && isfinite(attribute->values[node]))
        return bci_format_exact(attribute->values[node]);
    return (bci_number_text){""};
}

const char *bci_get_label_name(const bicomm_write_options *options,
                               const bicomm_node_attribute *attributes, int64_t index,
                               uint32_t node)
{
    const char *const *names = options->label_names ? options->label_names[index] : nullptr;
    const bicomm_node_attribute *attribute = &attributes[index];
    if (!names) return nullptr;
    if (attribute->partition) return names[attribute->partition->label[node]];
    return attribute->labels && attribute->labels[node] >= 0 ? names[attribute->labels[node]]
                                                             : nullptr;
}

bicomm_status bci_read_write_options(bicomm_write_options *options,
                                     const bicomm_write_options *given, bicomm_error *error)
{
    bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_write_options", error);
    if (status != BICOMM_OK || options->reserved == 0) return status;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "reserved must be 0");
}

bicomm_status bci_check_plain_labels(const bicomm_graph *graph, const bicomm_write_options *options,
                                     const bicomm_node_attribute *attributes, int64_t count,
                                     bicomm_error *error)
{
    for (int64_t i = 0; options->label_names && i < count; i++) {
        for (uint32_t node = 0; options->label_names[i] && node < graph->node_count; node++) {
            const char *name = bci_get_label_name(options, attributes, i, node);
            if (name && strpbrk(name, BREAKS))
                return BCI_FAIL(error, BICOMM_ERR_DATA,
                                "the label %s holds a tab or a line break, which tab-separated "
                                "text cannot: write CSV or GraphML",
                                bci_quote_text(bci_make_text(name)).text);
        }
    }
    return BICOMM_OK;
}

static const char *find_attribute_error(const bicomm_graph *graph,
                                        const bicomm_node_attribute *attribute)
{
    if (!attribute->name || !*attribute->name || strpbrk(attribute->name, BREAKS))
        return "needs a name, without tabs or line breaks";
    if (!attribute->partition + !attribute->labels + !attribute->values != 2)
        return "needs exactly one of a partition, labels and values";
    if (attribute->partition && attribute->partition->graph != graph)
        return "has a partition of another graph";
    return nullptr;
}

bicomm_status bci_check_attributes(const bicomm_graph *graph,
                                   const bicomm_node_attribute *attributes, int64_t count,
                                   bicomm_error *error)
{
    if (count < 0) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "count must not be negative");
    if (count > 0 && !attributes) return BCI_FAIL_NULL_ARGUMENT(error, "attributes");
    for (int64_t i = 0; i < count; i++) {
        const char *message = find_attribute_error(graph, &attributes[i]);
        if (message)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "attributes[%" PRId64 "] %s", i, message);
    }
    return BICOMM_OK;
}

bicomm_status bci_check_plain_names(const bicomm_graph *graph, bicomm_side side,
                                    bicomm_error *error)
{
    for (uint32_t i = 0; i < graph->names[side].count; i++) {
        const char *name = bci_get_name(&graph->names[side], i);
        if (strpbrk(name, BREAKS))
            return BCI_FAIL(error, BICOMM_ERR_DATA,
                            "the name of %s %s holds a tab or a line break, which tab-separated "
                            "text cannot: write CSV or GraphML",
                            bci_get_side_name(side), bci_quote_text(bci_make_text(name)).text);
    }
    return BICOMM_OK;
}
