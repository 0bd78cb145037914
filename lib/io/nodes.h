/* Nodes' names and values, as the writers print them. */
#ifndef BCI_IO_NODES_H
#define BCI_IO_NODES_H

#include <bicomm/write.h>

#include "graph/graph.h"
#include "io/number.h"

/* The node's name, or else its number, which is written in `scratch`. */
bci_text bci_get_node_name(const bicomm_graph *graph, uint32_t node, bci_number_text *scratch);

/* Empty if the node has no value. */
bci_number_text bci_format_node_value(const bicomm_node_attribute *attribute, uint32_t node);

/* The name of the node's label in attributes[index], or nullptr if `options` gives it none. */
const char *bci_get_label_name(const bicomm_write_options *options,
                               const bicomm_node_attribute *attributes, int64_t index,
                               uint32_t node);

/* Copies and validates `given`. */
bicomm_status bci_read_write_options(bicomm_write_options *options,
                                     const bicomm_write_options *given, bicomm_error *error);

/* Rejects a label name that tab-separated text cannot hold. */
bicomm_status bci_check_plain_labels(const bicomm_graph *graph, const bicomm_write_options *options,
                                     const bicomm_node_attribute *attributes, int64_t count,
                                     bicomm_error *error);

bicomm_status bci_check_attributes(const bicomm_graph *graph,
                                   const bicomm_node_attribute *attributes, int64_t count,
                                   bicomm_error *error);

/* Rejects a side with a name that tab-separated text cannot hold. */
bicomm_status bci_check_plain_names(const bicomm_graph *graph, bicomm_side side,
                                    bicomm_error *error);

#endif
