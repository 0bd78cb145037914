#include "output.h"

#include <stdlib.h>
#include <string.h>

void add_partition_labels(job *self, output_section section, const char *name,
                          const bicomm_partition *partition)
{
    int64_t count = bicomm_graph_node_count(bicomm_partition_graph(partition));
    int32_t *labels = add_integers(self, section, name, count);
    check_status(self, bicomm_partition_copy_labels(labels, count, partition, &self->error));
    convert_to_one_based(labels, count);
}

void add_labeling(job *self, const bicomm_labeling *labeling, const bicomm_graph *graph)
{
    const bicomm_labeling_data *data = bicomm_labeling_get_data(labeling);
    int64_t count = bicomm_graph_node_count(graph);
    int32_t *labels = add_integers(self, TABLE, "community", count);
    memcpy(labels, data->labels, (size_t)count * sizeof *labels);
    convert_to_one_based(labels, count);
    add_strings(self, DETAILS, "label_names", data->label_names, data->label_count);
}

void summarize_partition(job *self, const bicomm_partition *partition, double score)
{
    summarize_number(self, "score", score);
    summarize_number(self, "communities",
                     partition ? (double)bicomm_partition_community_count(partition) : NA_REAL);
    summarize_number(self, "unattached",
                     partition ? (double)bicomm_partition_unattached_count(partition) : NA_REAL);
}

void add_node_scores(job *self, output_section section, const bicomm_partition *partition,
                     const bicomm_objective *objective)
{
    int64_t count = bicomm_graph_node_count(bicomm_partition_graph(partition));
    bicomm_node_table table = {.size = sizeof table};
    table.unattached = add_logicals(self, section, "unattached", count);
    table.contribution = add_doubles(self, section, "contribution", count);
    check_status(self, bicomm_score_nodes(&table, count, partition, objective, &self->error));
}

void add_node_names(job *self, output_section section, const char *name, const bicomm_graph *graph,
                    bicomm_side side)
{
    int64_t count = bicomm_graph_side_size(graph, side);
    if (bicomm_graph_node_name(graph, side, 0)) {
        const char **names = allocate_array(count, sizeof *names);
        for (int64_t i = 0; i < count; i++)
            names[i] = bicomm_graph_node_name(graph, side, i);
        add_strings(self, section, name, names, count);
        return;
    }
    int32_t *indices = add_integers(self, section, name, count);
    for (int32_t i = 0; i < count; i++)
        indices[i] = i + 1;
}

void add_graph(job *self, const bicomm_graph *graph)
{
    add_node_names(self, DETAILS, "rows", graph, BICOMM_ROWS);
    add_node_names(self, DETAILS, "columns", graph, BICOMM_COLUMNS);
    int64_t count = bicomm_graph_edge_count(graph);
    int32_t *rows = add_integers(self, DETAILS, "first", count);
    int32_t *columns = add_integers(self, DETAILS, "second", count);
    double *weights = add_doubles(self, DETAILS, "weights", count);
    check_status(self, bicomm_graph_copy_edges(rows, columns, weights, count, graph, &self->error));
    convert_to_one_based(rows, count);
    convert_to_one_based(columns, count);
}

int32_t append_bytes(void *buffer, const void *data, size_t length)
{
    byte_buffer *self = buffer;
    if (length == 0) return 0;
    if (length > self->capacity - self->length) {
        size_t capacity = 2 * (self->length + length);
        char *bytes = realloc(self->bytes, capacity);
        if (!bytes) return 1;
        self->bytes = bytes;
        self->capacity = capacity;
    }
    memcpy(self->bytes + self->length, data, length);
    self->length += length;
    return 0;
}

void add_bytes(job *self, const byte_buffer *buffer)
{
    SEXP bytes = Rf_allocVector(RAWSXP, (R_xlen_t)buffer->length);
    memcpy(RAW(add_output(self, DETAILS, "bytes", bytes)), buffer->bytes, buffer->length);
}
