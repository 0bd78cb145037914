#include "faults/inputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "objective/objective.h"
#include "optimize/optimizer.h"
#include "partition/partition.h"

static const struct {
    uint32_t rows, columns, count, groups;
} SHAPES[SIZES] = {{4, 3, 9, 2}, {8, 6, 24, 2}, {400, 300, 5000, 4}, {6000, 2400, 84000, 20}};

uint64_t digest_bytes(uint64_t digest, const void *data, size_t length)
{
    const unsigned char *at = data;
    for (uint64_t word = 0; length >= sizeof word; at += sizeof word, length -= sizeof word) {
        memcpy(&word, at, sizeof word);
        digest = bci_mix(digest + word + 1);
    }
    for (; length > 0; length--)
        digest = bci_mix(digest + *at++ + 1);
    return digest;
}

static void *array(int64_t count, size_t size)
{
    return test_calloc((size_t)count, size);
}

static void draw_entries(inputs *in, uint32_t groups)
{
    bci_random random = {1};
    in->row = array(in->count, sizeof *in->row);
    in->column = array(in->count, sizeof *in->column);
    in->weight = array(in->count, sizeof *in->weight);
    in->offsets = array(in->rows + 1, sizeof *in->offsets);
    for (int64_t i = 0; i < in->count; i++) {
        uint32_t row = (uint32_t)(i % in->rows);
        uint32_t column = bci_random_below(&random, (uint32_t)in->columns);
        if (i % 9) column = (column / groups * groups + row % groups) % (uint32_t)in->columns;
        in->row[i] = (int32_t)row;
        in->column[i] = (int32_t)column;
        in->weight[i] = 1 + bci_random_below(&random, 3);
    }
    for (int64_t row = 0; row <= in->rows; row++)
        in->offsets[row] = (int32_t)(row * in->count / in->rows);
}

static void describe_nodes(inputs *in, uint32_t groups)
{
    in->labels = array(in->nodes, sizeof *in->labels);
    in->pins = array(in->nodes, sizeof *in->pins);
    in->name_text = array(in->nodes, sizeof *in->name_text);
    in->names = array(in->nodes, sizeof *in->names);
    for (int64_t node = 0; node < in->nodes; node++) {
        in->labels[node] = (int32_t)((node < in->rows ? node : node - in->rows) % groups);
        in->pins[node] = node < 2 ? in->labels[node] : -1;
        in->names[node] = in->name_text[node];
        (void)snprintf(in->name_text[node], sizeof *in->name_text, "n%u", (uint16_t)node);
    }
    in->row_name = array(in->count, sizeof *in->row_name);
    in->column_name = array(in->count, sizeof *in->column_name);
    for (int64_t i = 0; i < in->count; i++) {
        in->row_name[i] = in->names[in->row[i]];
        in->column_name[i] = in->names[in->rows + in->column[i]];
    }
}

static int32_t append(void *user, const void *data, size_t length)
{
    text *self = user;
    self->data = test_realloc(self->data, self->length + length);
    memcpy(self->data + self->length, data, length);
    self->length += length;
    return 0;
}

static void write_texts(inputs *in)
{
    const bicomm_node_attribute community = {.name = "community", .labels = in->labels};
    assert_ok(bicomm_graph_write(append, &in->edge_list, in->graph, BICOMM_FORMAT_EDGES, nullptr, 0,
                                 nullptr));
    assert_ok(bicomm_graph_write(append, &in->matrix_market, in->graph, BICOMM_FORMAT_MATRIX_MARKET,
                                 nullptr, 0, nullptr));
    assert_ok(bicomm_membership_write(append, &in->membership, in->graph, &community, 1, nullptr,
                                      nullptr));
}

static void make_handles(inputs *in)
{
    const bicomm_context *context = &in->context;
    const bicomm_array_options named = {.size = sizeof named,
                                        .names = {in->names, in->names + in->rows}};
    assert_ok(bicomm_graph_from_coo(&in->graph, context, in->rows, in->columns, in->count, in->row,
                                    in->column, in->weight, &named, nullptr));
    assert_ok(
        bicomm_partition_from_labels(&in->partition, in->graph, in->labels, in->nodes, nullptr));
    assert_ok(bicomm_objective_qbg(&in->density, context, 1, nullptr));
    assert_ok(bicomm_objective_newman(&in->newman, context, BICOMM_ROW_PROJECTION,
                                      BICOMM_WEIGHT_PRODUCT, 1, nullptr));
    assert_ok(bicomm_optimizer_create(&in->fast, context, nullptr));
    assert_ok(bicomm_optimizer_set_effort(in->fast, BICOMM_EFFORT_FAST, nullptr));
    assert_ok(bicomm_optimizer_create(&in->thorough, context, nullptr));
    if (in->size == TINY)
        assert_ok(bicomm_sweep_run(&in->sweep, in->graph, in->density, in->fast, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_progress(in->fast, in->progress, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_progress(in->thorough, in->progress, nullptr, nullptr));
}

void inputs_create(inputs *in, input_size size, bicomm_context context, bicomm_progress_fn progress)
{
    *in = (inputs){.size = size,
                   .context = context,
                   .progress = progress,
                   .rows = SHAPES[size].rows,
                   .columns = SHAPES[size].columns,
                   .nodes = SHAPES[size].rows + SHAPES[size].columns,
                   .count = SHAPES[size].count};
    draw_entries(in, SHAPES[size].groups);
    describe_nodes(in, SHAPES[size].groups);
    make_handles(in);
    write_texts(in);
}

void inputs_release(inputs *in)
{
    bicomm_graph_free(in->graph);
    bicomm_partition_free(in->partition);
    bicomm_objective_free(in->density);
    bicomm_objective_free(in->newman);
    bicomm_optimizer_free(in->fast);
    bicomm_optimizer_free(in->thorough);
    bicomm_sweep_free(in->sweep);
    void *arrays[] = {in->row,
                      in->column,
                      in->offsets,
                      in->weight,
                      in->names,
                      in->row_name,
                      in->column_name,
                      in->name_text,
                      in->labels,
                      in->pins,
                      in->edge_list.data,
                      in->matrix_market.data,
                      in->membership.data};
    for (size_t i = 0; i < BCI_LENGTH(arrays); i++)
        test_free(arrays[i]);
}

#define ITEMS(pointer, count) {pointer, (size_t)(count) * sizeof *(pointer)}

uint64_t inputs_digest(const inputs *in)
{
    const bicomm_graph *graph = in->graph;
    const struct {
        const void *data;
        size_t length;
    } parts[] = {ITEMS(in->row, in->count),
                 ITEMS(in->column, in->count),
                 ITEMS(in->weight, in->count),
                 ITEMS(in->offsets, in->rows + 1),
                 ITEMS(in->name_text, in->nodes),
                 ITEMS(in->labels, in->nodes),
                 ITEMS(in->pins, in->nodes),
                 ITEMS(in->edge_list.data, in->edge_list.length),
                 ITEMS(in->matrix_market.data, in->matrix_market.length),
                 ITEMS(in->membership.data, in->membership.length),
                 ITEMS(graph, 1),
                 ITEMS(graph->arcs.offset, in->nodes + 1),
                 ITEMS(graph->arcs.target, 2 * graph->edge_count),
                 ITEMS(graph->arcs.weight, 2 * graph->edge_count),
                 ITEMS(graph->strength, in->nodes),
                 ITEMS(in->partition, 1),
                 ITEMS(in->partition->label, in->nodes),
                 ITEMS(in->density, 1),
                 ITEMS(in->newman, 1),
                 ITEMS(in->fast, 1),
                 ITEMS(in->thorough, 1)};
    uint64_t digest = 0;
    for (size_t i = 0; i < BCI_LENGTH(parts); i++)
        digest = digest_bytes(digest, parts[i].data, parts[i].length);
    return digest;
}
