/* The operations of IO_OPERATIONS. */
#include "faults/operations.h"
#include "partition/partition.h"

enum { COO, CSR, DENSE, NAMED };

static bicomm_status build(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_context *context = &in->context;
    const bicomm_array_options named = {.size = sizeof named,
                                        .names = {in->names, in->names + in->rows}};
    bicomm_graph *graph = nullptr;
    bicomm_status status = BICOMM_OK;
    if (self->variant == COO)
        status = bicomm_graph_from_coo(&graph, context, in->rows, in->columns, in->count, in->row,
                                       in->column, in->weight, &named, &self->error);
    if (self->variant == CSR)
        status = bicomm_graph_from_csr(&graph, context, in->rows, in->columns, in->count,
                                       in->offsets, in->column, nullptr, nullptr, &self->error);
    if (self->variant == DENSE)
        status = bicomm_graph_from_dense(&graph, context, in->rows, in->count / in->rows,
                                         in->weight, nullptr, &self->error);
    if (self->variant == NAMED)
        status = bicomm_graph_from_named_edges(&graph, context, in->count, in->row_name,
                                               in->column_name, in->weight, nullptr, &self->error);
    return consume_graph(self, status, &graph);
}

static bicomm_source make_source(text content)
{
    return (bicomm_source){
        .size = sizeof(bicomm_source), .data = content.data, .length = content.length};
}

static bicomm_status read_graph(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_source source =
        make_source(self->variant == NAMED ? in->edge_list : in->matrix_market);
    bicomm_read_options options = {.size = sizeof options, .progress = in->progress};
    bicomm_graph *graph = nullptr;
    bicomm_status status = bicomm_format_from_name(&options.format, "auto", &self->error);
    if (status == BICOMM_OK)
        status = bicomm_graph_read(&graph, nullptr, &in->context, &source, &options, &self->error);
    return consume_graph(self, status, &graph);
}

static bicomm_status import_arrays(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_arrays arrays = {.size = sizeof arrays,
                                  .layout = BICOMM_LAYOUT_COO,
                                  .rows = in->rows,
                                  .columns = in->columns,
                                  .count = in->count,
                                  .indices = {in->row, in->column},
                                  .weights = in->weight,
                                  .names = {in->names, in->names + in->rows}};
    bicomm_read_options options = {
        .size = sizeof options, .exclude = in->names, .exclude_count = 1};
    bicomm_graph *graph = nullptr;
    bicomm_import_report *report = nullptr;
    bicomm_status status =
        bicomm_read_options_set(&options, "transform", "column-minmax", &self->error);
    if (status == BICOMM_OK)
        status = bicomm_graph_import_arrays(&graph, &report, &in->context, &arrays, &options,
                                            &self->error);
    if (report) hash_values(self, bicomm_import_report_origins(report), 1, sizeof(int32_t));
    bicomm_import_report_free(report);
    return consume_graph(self, status, &graph);
}

static bicomm_status import_text(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_source source = make_source(in->edge_list);
    const bicomm_read_options options = {.size = sizeof options,
                                         .progress = in->progress,
                                         .transform = BICOMM_TRANSFORM_ROW_PROPORTIONS};
    bicomm_graph *graph = nullptr;
    bicomm_import_report *report = nullptr;
    bicomm_status status =
        bicomm_graph_import(&graph, &report, &in->context, &source, &options, &self->error);
    bicomm_import_report_free(report);
    return consume_graph(self, status, &graph);
}

static bicomm_status detect_layout(test_run *self)
{
    const bicomm_source source = make_source(self->in->edge_list);
    bicomm_text_layout layout = {.size = sizeof layout};
    bicomm_status status =
        bicomm_detect_text_layout(&layout, &self->in->context, &source, nullptr, &self->error);
    hash_values(self, layout.fields, 3, sizeof *layout.fields);
    return status;
}

static bicomm_status read_10x_directory(test_run *self)
{
    const char *file_names[3];
    bicomm_status status = bicomm_find_10x_files(file_names, "tests/io/10x", &self->error);
    const bicomm_source matrix = {.size = sizeof matrix, .path = "tests/io/10x/matrix.mtx"};
    const bicomm_source features = {.size = sizeof features, .path = "tests/io/10x/features.tsv"};
    const bicomm_read_options options = {
        .size = sizeof options, .format = BICOMM_FORMAT_10X, .names = {&features}};
    bicomm_graph *graph = nullptr;
    if (status == BICOMM_OK)
        status =
            bicomm_graph_read(&graph, nullptr, &self->in->context, &matrix, &options, &self->error);
    return consume_graph(self, status, &graph);
}

static bicomm_status transform_graph(test_run *self)
{
    bicomm_graph *graph = nullptr;
    return consume_graph(
        self, bicomm_graph_transform(&graph, self->in->graph, BICOMM_TRANSFORM_LOG1P, &self->error),
        &graph);
}

static bicomm_status read_file(test_run *self)
{
    bicomm_graph *graph = nullptr;
    return consume_graph(self,
                         bicomm_graph_read_file(&graph, &self->in->context,
                                                "examples/data/southern_women.tsv", &self->error),
                         &graph);
}

static bicomm_status read_membership(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_source source = make_source(in->membership);
    const bicomm_read_options options = {.size = sizeof options, .progress = in->progress};
    bicomm_membership *table = nullptr;
    int32_t *labels = self->scratch;
    bicomm_status status =
        bicomm_membership_read(&table, &in->context, &source, nullptr, &options, &self->error);
    TRY(check_handle(self, status, table));
    TRY(bicomm_membership_match_graph(labels, in->nodes, table, in->graph, 0, &self->error));
    TRY(bicomm_membership_match_table(labels + in->nodes, in->nodes, table, table, 0,
                                      &self->error));
    hash_values(self, labels, 2 * in->nodes, sizeof *labels);
done:
    bicomm_membership_free(table);
    return status;
}

static bicomm_status label_and_write(test_run *self)
{
    const inputs *in = self->in;
    bicomm_partition *partition = nullptr;
    int64_t edges = bicomm_graph_edge_count(in->graph);
    bicomm_status status =
        bicomm_partition_from_labels(&partition, in->graph, in->labels, in->nodes, &self->error);
    const bicomm_node_attribute community = {.name = "community", .partition = partition};
    TRY(check_handle(self, status, partition));
    TRY(bicomm_partition_copy_labels(self->scratch, in->nodes, partition, &self->error));
    hash_values(self, self->scratch, in->nodes, sizeof(int32_t));
    TRY(bicomm_graph_copy_edges(nullptr, nullptr, self->scratch, edges, in->graph, &self->error));
    hash_values(self, self->scratch, edges, sizeof(double));
    TRY(bicomm_membership_write(hash_text, self, in->graph, &community, 1, nullptr, &self->error));
    TRY(bicomm_graph_write(hash_text, self, in->graph, BICOMM_FORMAT_GRAPHML, &community, 1,
                           &self->error));
done:
    bicomm_partition_free(partition);
    return status;
}

const operation IO_OPERATIONS[] = {
    OPERATION(build, COO, LARGE, false),
    OPERATION(build, CSR, LARGE, false),
    OPERATION(build, DENSE, LARGE, false),
    OPERATION(build, NAMED, LARGE, false),
    OPERATION(read_graph, COO, LARGE, true),
    OPERATION(read_graph, NAMED, LARGE, true),
    OPERATION(read_file, 0, TINY, false),
    OPERATION(read_membership, 0, TINY, true),
    OPERATION(import_arrays, 0, LARGE, false),
    OPERATION(import_text, 0, LARGE, true),
    OPERATION(detect_layout, 0, TINY, false),
    OPERATION(transform_graph, 0, TINY, false),
    OPERATION(read_10x_directory, 0, TINY, false),
    OPERATION(label_and_write, 0, TINY, false),
    {},
};
