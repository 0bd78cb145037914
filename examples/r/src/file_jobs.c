/* Importing graphs from arrays and files, and writing graphs and memberships. */
#include <stdio.h>

#include "input.h"
#include "jobs.h"
#include "output.h"

/* `list` has a `name`, and either `bytes` or a `path`. Returns null for R_NilValue. */
static const bicomm_source *get_source(SEXP list)
{
    if (Rf_isNull(list)) return nullptr;
    SEXP bytes = get_element(list, "bytes");
    bicomm_source *source = allocate_array(1, sizeof *source);
    *source = (bicomm_source){.size = sizeof *source, .name = get_string(list, "name")};
    if (Rf_isNull(bytes)) {
        source->path = get_string(list, "path");
    } else {
        source->length = (uint64_t)Rf_xlength(bytes);
        source->data = source->length > 0 ? (const void *)RAW(bytes) : "";
    }
    return source;
}

/* Reads the arguments that come from R's encode_read_options(). */
static bicomm_read_options get_read_options(job *self)
{
    SEXP arguments = self->arguments;
    SEXP exclude = get_element(arguments, "exclude"), columns = get_element(arguments, "columns");
    bicomm_read_options options = {
        .size = sizeof options,
        .binary = get_int32(arguments, "binary"),
        .skip = get_int32(arguments, "skip"),
        .names = {get_source(get_element(arguments, "row_source")),
                  get_source(get_element(arguments, "column_source"))},
        .max_nodes = get_int64(arguments, "max_nodes"),
        .max_line = get_int64(arguments, "max_line"),
        .progress = report_progress,
        .progress_user = self,
        .exclude = get_strings(exclude),
        .exclude_count = Rf_xlength(exclude),
    };
    for (R_xlen_t i = 0; i < Rf_xlength(columns) && i < 3; i++)
        options.columns[i] = get_strings(columns)[i];
    SEXP text_options = get_element(arguments, "text_options");
    const char *const *names = get_strings(Rf_getAttrib(text_options, R_NamesSymbol));
    const char *const *values = get_strings(text_options);
    for (R_xlen_t i = 0; names && values && i < Rf_xlength(text_options); i++)
        check_status(self, bicomm_read_options_set(&options, names[i], values[i], &self->error));
    return options;
}

/* Each note adds its fields to the table, under names that repeat for every note. */
static void add_report(job *self, const bicomm_import_report *report)
{
    summarize_text(self, "read_as", bicomm_import_report_description(report));
    for (int64_t i = 0; bicomm_import_report_note(report, i); i++) {
        const bicomm_import_note *note = bicomm_import_report_note(report, i);
        add_strings(self, TABLE, "key", &note->key, 1);
        add_counts(self, TABLE, "count", &note->count, 1);
        add_strings(self, TABLE, "message", &note->message, 1);
        *add_logicals(self, TABLE, "is_warning", 1) = note->is_warning != 0;
    }
}

void import_arrays(job *self)
{
    release_pending_graph(get_element(self->arguments, "previous_graph"));
    const bicomm_arrays arrays = get_arrays(get_element(self->arguments, "graph"));
    const bicomm_read_options options = get_read_options(self);
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_graph_import_arrays(&handles->graph, &handles->report, &self->context,
                                                  &arrays, &options, &self->error));
    add_report(self, handles->report);
    const int32_t *origins = bicomm_import_report_origins(handles->report);
    if (origins) {
        int64_t count = bicomm_graph_node_count(handles->graph);
        double *indices = add_doubles(self, DETAILS, "origins", count);
        for (int64_t i = 0; i < count; i++)
            indices[i] = origins[i] + 1.0;
    }
    if (origins || get_int32(self->arguments, "may_change_edges")) add_graph(self, handles->graph);
    add_pending_graph(self, &handles->graph);
}

static void append_text(byte_buffer *buffer, const char *text, size_t length)
{
    if (append_bytes(buffer, text, length) != 0) Rf_errorcall(R_NilValue, "out of memory");
}

/* `vector` is character or double. `terminator` is a comma or a line break. */
static void append_csv_field(byte_buffer *buffer, SEXP vector, R_xlen_t index, char terminator)
{
    if (Rf_isReal(vector)) {
        char number[32];
        int length = snprintf(number, sizeof number, "%.15g", REAL_ELT(vector, index));
        append_text(buffer, number, (size_t)length);
    } else {
        append_text(buffer, "\"", 1);
        for (const char *c = Rf_translateCharUTF8(STRING_ELT(vector, index)); *c; c++)
            append_text(buffer, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
        append_text(buffer, "\"", 1);
    }
    append_text(buffer, &terminator, 1);
}

/* Formats the arguments `headings` and `fields`, the first lines of a data frame, as CSV. */
static bicomm_source format_csv(job *self)
{
    SEXP headings = get_element(self->arguments, "headings");
    SEXP fields = get_element(self->arguments, "fields");
    R_xlen_t field_count = Rf_xlength(fields);
    byte_buffer *buffer = &add_handles(self)->buffer;
    for (R_xlen_t i = 0; i < Rf_xlength(headings); i++)
        append_csv_field(buffer, headings, i, i + 1 < field_count ? ',' : '\n');
    for (R_xlen_t line = 0; line < Rf_xlength(VECTOR_ELT(fields, 0)); line++)
        for (R_xlen_t i = 0; i < field_count; i++)
            append_csv_field(buffer, VECTOR_ELT(fields, i), line, i + 1 < field_count ? ',' : '\n');
    return (bicomm_source){sizeof(bicomm_source), .data = buffer->bytes, .name = "the data frame",
                           .length = buffer->length};
}

void detect_layout(job *self)
{
    const bicomm_source source = format_csv(self);
    const bicomm_read_options options = get_read_options(self);
    bicomm_text_layout layout = {.size = sizeof layout};
    check_status(self,
                 bicomm_detect_text_layout(&layout, nullptr, &source, &options, &self->error));
    summarize_text(self, "format", bicomm_format_name(layout.format));
    convert_to_one_based(layout.fields, 3);
    int32_t *fields = add_integers(self, SUMMARY, "fields", 3);
    for (int i = 0; i < 3; i++)
        fields[i] = layout.fields[i];
}

void read_graph(job *self)
{
    const bicomm_read_options options = get_read_options(self);
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_graph_import(&handles->graph, &handles->report, &self->context,
                                           get_source(get_element(self->arguments, "source")),
                                           &options, &self->error));
    add_report(self, handles->report);
    summarize_text(self, "format",
                   bicomm_format_name(bicomm_import_report_format(handles->report)));
    add_graph(self, handles->graph);
}

void find_10x_files(job *self)
{
    const char *file_names[3] = {};
    check_status(self, bicomm_find_10x_files(file_names, get_string(self->arguments, "directory"),
                                             &self->error));
    add_strings(self, SUMMARY, "file_names", file_names, 3);
}

void list_edges(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    summarize_count(self, "edges", bicomm_graph_edge_count(graph));
    summarize_number(self, "total_weight", bicomm_graph_total_weight(graph));
    if (!get_int32(self->arguments, "summary_only")) add_graph(self, graph);
}

void read_membership(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_read_options options = get_read_options(self);
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_membership_read(&handles->membership, &self->context,
                                              get_source(get_element(self->arguments, "source")),
                                              get_string(self->arguments, "community_column"),
                                              &options, &self->error));
    check_status(self, bicomm_labeling_from_membership(&handles->labeling, graph,
                                                       handles->membership, &self->error));
    add_labeling(self, handles->labeling, graph);
    add_counts(self, DETAILS, "missing_count",
               bicomm_labeling_get_data(handles->labeling)->missing_count, 2);
}

/* The argument `node_columns`, from R's encode_node_columns(), and the options for writing it. */
typedef struct node_columns {
    bicomm_node_attribute *attributes;
    int64_t count;
    bicomm_write_options options;
} node_columns;

static node_columns get_node_columns(const job *self, const bicomm_graph *graph)
{
    SEXP columns = get_element(self->arguments, "node_columns");
    int64_t count = Rf_xlength(columns);
    const char *const *names = get_strings(Rf_getAttrib(columns, R_NamesSymbol));
    bicomm_node_attribute *attributes = allocate_array(count, sizeof *attributes);
    const char *const **label_names = allocate_array(count, sizeof *label_names);
    for (int64_t i = 0; names && i < count; i++) {
        SEXP column = VECTOR_ELT(columns, i);
        const void *data = get_vector_data(column, bicomm_graph_node_count(graph));
        attributes[i] = Rf_isReal(column) ? (bicomm_node_attribute){names[i], .values = data}
                                          : (bicomm_node_attribute){names[i], .labels = data};
        label_names[i] = get_strings(Rf_getAttrib(column, Rf_install("label_names")));
    }
    const bicomm_write_options options = {
        .size = sizeof options,
        .csv = get_int32(self->arguments, "csv"),
        .omit = {get_int32(self->arguments, "omit_rows"),
                 get_int32(self->arguments, "omit_columns")},
        .label_names = label_names,
    };
    return (node_columns){attributes, count, options};
}

void write_graph(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const node_columns columns = get_node_columns(self, graph);
    bicomm_format format = BICOMM_FORMAT_AUTO;
    check_status(self, bicomm_format_from_name(&format, get_string(self->arguments, "format"),
                                               &self->error));
    byte_buffer *buffer = &add_handles(self)->buffer;
    if (format == BICOMM_FORMAT_GRAPHML)
        check_status(self,
                     bicomm_graph_write_graphml(append_bytes, buffer, graph, columns.attributes,
                                                columns.count, &columns.options, &self->error));
    else
        check_status(self, bicomm_graph_write(append_bytes, buffer, graph, format, nullptr, 0,
                                              &self->error));
    add_bytes(self, buffer);
}

void write_membership(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const node_columns columns = get_node_columns(self, graph);
    byte_buffer *buffer = &add_handles(self)->buffer;
    check_status(self, bicomm_membership_write(append_bytes, buffer, graph, columns.attributes,
                                               columns.count, &columns.options, &self->error));
    add_bytes(self, buffer);
}
