/* The public functions that read a graph. */
#include "io/formats/formats.h"
#include "io/import/finish.h"
#include "io/naming.h"
#include "io/sniff/format.h"

static bool (*const READERS[])(bci_reader *reader) = {
    [BICOMM_FORMAT_AUTO] = bci_read_delimited,
    [BICOMM_FORMAT_EDGES] = bci_read_delimited,
    [BICOMM_FORMAT_TABLE] = bci_read_delimited,
    [BICOMM_FORMAT_MATRIX_MARKET] = bci_read_matrix_market,
    [BICOMM_FORMAT_KONECT] = bci_read_konect,
    [BICOMM_FORMAT_PAJEK] = bci_read_pajek,
    [BICOMM_FORMAT_DL] = bci_read_dl,
    [BICOMM_FORMAT_10X] = bci_read_matrix_market,
};

/* Fails if an option that only `own_format` uses is set for another format. */
static bool check_option_applies(bci_input *input, const char *name, bool is_set,
                                 bicomm_format own_format, bicomm_format format)
{
    return !is_set || format == BICOMM_FORMAT_AUTO || format == own_format ||
           BCI_FAIL_INPUT(input, BICOMM_ERR_ARGUMENT, 0,
                          "the %s option is for the format %s, not %s", name,
                          bicomm_format_name(own_format), bicomm_format_name(format));
}

static bool select_format(bci_reader *reader)
{
    bci_input *input = &reader->records.input;
    const bicomm_read_options *options = &reader->importer.options;
    bicomm_format format = options->format;
    if (!format && !bci_detect_format(&format, input)) return false;
    if (format == BICOMM_FORMAT_GRAPHML)
        return BCI_FAIL_DATA(
            input, 0,
            "GraphML and other XML cannot be read: convert it to an edge list with "
            "each row before its column, as networkx's bipartite.write_edgelist does");
    reader->importer.report->format = format;
    return check_option_applies(input, "columns", options->columns[0], BICOMM_FORMAT_EDGES,
                                format) &&
           check_option_applies(input, "label-column", options->label_column, BICOMM_FORMAT_TABLE,
                                format);
}

static bool read_input(bci_reader *reader)
{
    if (!select_format(reader)) return false;
    bool (*read_format)(bci_reader *) = READERS[reader->importer.report->format];
    reader->decimal.mark = (char)reader->importer.options.decimal;
    if (!reader->decimal.mark && read_format != bci_read_delimited) reader->decimal.mark = '.';
    reader->decimal.certain = reader->decimal.mark != 0;
    if (!read_format(reader) || !bci_check_decimal_mark(reader)) return false;
    reader->records.input.line = 0;
    return bci_read_name_file(reader, BICOMM_ROWS) && bci_read_name_file(reader, BICOMM_COLUMNS);
}

static bicomm_status read_graph(bicomm_graph **out, bci_reader *reader, const bicomm_source *source,
                                bicomm_error *error)
{
    bci_importer *importer = &reader->importer;
    bci_input *input = &reader->records.input;
    reader->pool = bci_make_pool(&importer->context, importer->context.threads);
    bool succeeded = bci_input_open(input, &importer->context, source, &importer->options, error) &&
                     read_input(reader);
    bci_stop_pool(&reader->pool);
    bci_records_close(&reader->records);
    importer->builder.progress = &input->progress;
    if (succeeded && !bci_finish_import(out, importer)) bci_forward_import_error(reader, 0);
    return bci_input_finish(input);
}

bicomm_status bicomm_graph_import(bicomm_graph **out, bicomm_import_report **report,
                                  const bicomm_context *context, const bicomm_source *source,
                                  const bicomm_read_options *options, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (report) *report = nullptr;
    if (!out || !source) return BCI_FAIL_NULL_ARGUMENT(error, "out and source");
    bci_reader reader = {};
    bicomm_status status = bci_importer_init(&reader.importer, context, options)
                               ? read_graph(out, &reader, source, error)
                               : bci_copy_import_error(&reader.importer, error);
    if (status == BICOMM_OK) {
        bci_transfer_report(report, &reader.importer);
    } else {
        bicomm_graph_free(*out);
        *out = nullptr;
    }
    bci_importer_release(&reader.importer);
    return status;
}

bicomm_status bicomm_graph_read(bicomm_graph **out, bicomm_read_report *report,
                                const bicomm_context *context, const bicomm_source *source,
                                const bicomm_read_options *options, bicomm_error *error)
{
    if (report) *report = (bicomm_read_report){};
    bicomm_import_report *full_report = nullptr;
    bicomm_status status = bicomm_graph_import(out, &full_report, context, source, options, error);
    if (report && full_report) bci_summarize_report(report, full_report);
    bicomm_import_report_free(full_report);
    return status;
}

bicomm_status bicomm_graph_read_file(bicomm_graph **out, const bicomm_context *context,
                                     const char *path, bicomm_error *error)
{
    bicomm_source source = {.size = sizeof source, .path = path};
    return bicomm_graph_import(out, nullptr, context, &source, nullptr, error);
}

static int32_t get_field_index(const bci_input *input, size_t field)
{
    return field == BCI_NO_FIELD
               ? -1
               : (int32_t)bci_get_file_column(&input->empty_columns, field + 1) - 1;
}

static bicomm_status detect_text_layout(bicomm_text_layout *out, bci_reader *reader,
                                        const bicomm_source *source, bicomm_error *error)
{
    bci_importer *importer = &reader->importer;
    bci_input *input = &reader->records.input;
    bci_layout layout = {};
    if (importer->options.format <= BICOMM_FORMAT_TABLE)
        importer->report->format = importer->options.format;
    if (bci_input_open(input, &importer->context, source, &importer->options, error) &&
        bci_detect_layout(&layout, reader) && bci_check_sampled_weights(reader, &layout)) {
        out->format = importer->report->format;
        for (size_t i = 0; i < BCI_LENGTH(out->fields); i++)
            out->fields[i] = get_field_index(input, layout.fields[i]);
    }
    bci_layout_release(&layout, &importer->context);
    bci_records_close(&reader->records);
    return bci_input_finish(input);
}

bicomm_status bicomm_detect_text_layout(bicomm_text_layout *layout, const bicomm_context *context,
                                        const bicomm_source *source,
                                        const bicomm_read_options *options, bicomm_error *error)
{
    if (!layout || !source) return BCI_FAIL_NULL_ARGUMENT(error, "layout and source");
    bicomm_text_layout result;
    bicomm_status status =
        bci_read_sized(&result, sizeof result, layout, "bicomm_text_layout", error);
    if (status != BICOMM_OK) return status;
    bci_reader reader = {};
    status = bci_importer_init(&reader.importer, context, options)
                 ? detect_text_layout(&result, &reader, source, error)
                 : bci_copy_import_error(&reader.importer, error);
    bci_importer_release(&reader.importer);
    result.size = layout->size;
    if (status == BICOMM_OK) memcpy(layout, &result, BCI_MIN(result.size, sizeof result));
    return status;
}
