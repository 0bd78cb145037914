/*
 * A libFuzzer target for one reader. FUZZ_FORMAT is its bicomm_format, or one of the constants
 * below. The last bytes of an input choose the options, so that the start can be an ordinary file.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <bicomm/bicomm.h>

#ifndef FUZZ_FORMAT
#define FUZZ_FORMAT BICOMM_FORMAT_AUTO
#endif

enum { FUZZ_MEMBERSHIP = -1, FUZZ_ARRAYS = -2 };

static void require(bool condition)
{
    if (!condition) abort();
}

typedef struct buffer {
    char *data;
    size_t length;
} buffer;

static int32_t append_bytes(void *user, const void *data, size_t length)
{
    buffer *self = user;
    char *grown = realloc(self->data, self->length + length);
    if (!grown) abort();
    memcpy(grown + self->length, data, length);
    *self = (buffer){grown, self->length + length};
    return 0;
}

static bicomm_source make_source(const void *data, size_t length)
{
    return (bicomm_source){.size = sizeof(bicomm_source), .data = data, .length = length};
}

static const char *const EXCLUDED_NAMES[] = {"a", "x", "row:1", "column:2", "Total"};

/* A short limit on lines makes the blocks short too, so small inputs cross their ends. */
static bicomm_read_options decode_options(const uint8_t *data, size_t *size)
{
    bicomm_read_options options = {.size = sizeof options, .max_nodes = 2000};
    if (*size < 5 || data[*size - 1] < 0x80) return options;
    *size -= 5;
    const uint8_t *choice = data + *size;
    options.header = choice[0] % 3;
    options.row_labels = choice[0] / 3 % 3;
    options.trim = choice[0] / 9 % 3;
    options.binary = choice[0] / 27 % 2;
    options.skip = choice[0] / 54 % 2;
    options.separator = (unsigned char)"\0\t ,;|"[choice[1] % 6];
    options.decimal = (unsigned char)"\0.,"[choice[1] / 6 % 3];
    if (choice[1] >= 200) {
        options.columns[0] = "2";
        options.columns[1] = choice[1] % 2 ? "1" : "a";
        options.columns[2] = choice[1] >= 228 ? "3" : nullptr;
    }
    options.duplicate_names = choice[2] % 3;
    options.missing = choice[2] / 3 % 3;
    options.sides = choice[2] / 9 % 3;
    options.totals = choice[2] / 27 % 2;
    if (choice[2] / 54 == 1) options.label_column = options.columns[0] ? nullptr : "2";
    if (choice[2] / 54 == 2) options.label_column = "a";
    if (choice[2] / 54 == 3 && !options.separator) options.separator_text = "::";
    options.transform = choice[3] % 7;
    options.exclude = EXCLUDED_NAMES + choice[3] / 7 % 4;
    options.exclude_count = choice[3] / 28 % 3;
    options.max_line = choice[4] - 0x80;
    return options;
}

/* Whatever was read must survive being written and read again. */
static void check_graph(const bicomm_graph *graph, bicomm_format format)
{
    buffer text = {};
    require(bicomm_graph_write(append_bytes, &text, graph, format, nullptr, 0, nullptr) ==
            BICOMM_OK);
    bicomm_source source = make_source(text.data, text.length);
    bicomm_graph *copy = nullptr;
    if (format == BICOMM_FORMAT_MATRIX_MARKET) {
        require(bicomm_graph_read(&copy, nullptr, nullptr, &source, nullptr, nullptr) == BICOMM_OK);
        require(bicomm_graph_edge_count(copy) == bicomm_graph_edge_count(graph));
        require(bicomm_graph_total_weight(copy) == bicomm_graph_total_weight(graph));
    }
    bicomm_graph_free(copy);
    free(text.data);
}

static void check_names(const bicomm_graph *graph, int32_t csv)
{
    int64_t count = bicomm_graph_node_count(graph);
    int32_t *labels = calloc((size_t)count, sizeof *labels);
    bicomm_node_attribute column = {.name = "community", .labels = labels};
    bicomm_write_options options = {.size = sizeof options, .csv = csv};
    buffer text = {};
    require(bicomm_membership_write(append_bytes, &text, graph, &column, 1, &options, nullptr) ==
            BICOMM_OK);
    bicomm_source source = make_source(text.data, text.length);
    bicomm_membership *table = nullptr;
    require(bicomm_membership_read(&table, nullptr, &source, nullptr, nullptr, nullptr) ==
            BICOMM_OK);
    require(bicomm_membership_match_graph(labels, count, table, graph, 0, nullptr) == BICOMM_OK);
    bicomm_membership_free(table);
    free(text.data);
    free(labels);
}

/* Each node comes from a different node of the input, and each note has a message. */
static void check_report(const bicomm_import_report *report, const bicomm_graph *graph)
{
    const int32_t *origins = bicomm_import_report_origins(report);
    for (int64_t node = 1; origins && node < bicomm_graph_node_count(graph); node++)
        require(origins[node] >= 0 && origins[node] != origins[node - 1]);
    const bicomm_import_note *note = nullptr;
    for (int64_t i = 0; (note = bicomm_import_report_note(report, i)); i++)
        require(note->count > 0 && strlen(note->message) > 0);
}

/* Interprets the input as a dense matrix or an edge list of small values, with a few names. */
static bicomm_status import_arrays(bicomm_graph **graph, bicomm_import_report **report,
                                   const bicomm_source *source, const bicomm_read_options *options,
                                   bicomm_error *error)
{
    constexpr size_t MAX_COUNT = 64;
    static const char *const NAMES[] = {"a", "x", "Total", "1", "b", "y", "a", "",  nullptr, "2",
                                        "c", "z", "d",     "e", "f", "g", "h", "i", "j",     "k"};
    static const double SPECIAL_WEIGHTS[] = {NAN, INFINITY, -1, 0.1, 1e308, 1e-308, 2011, 33.3};
    uint8_t bytes[3 * MAX_COUNT + 4] = {};
    memcpy(bytes, source->data, source->length < sizeof bytes ? source->length : sizeof bytes);
    int32_t indices[2][MAX_COUNT];
    double weights[MAX_COUNT];
    for (size_t i = 0; i < MAX_COUNT; i++) {
        const uint8_t *entry = bytes + 4 + 3 * i;
        indices[0][i] = entry[0] == UINT8_MAX ? -1 : entry[0] % 8;
        indices[1][i] = entry[1] % 8;
        weights[i] = entry[2] >= 248 ? SPECIAL_WEIGHTS[entry[2] - 248] : entry[2];
    }
    const bicomm_arrays arrays = {.size = sizeof arrays,
                                  .layout = bytes[0] % 4,
                                  .column_major = bytes[0] / 4 % 2,
                                  .rows = bytes[1] % 9,
                                  .columns = bytes[1] / 9 % 9,
                                  .count = (int64_t)(bytes[2] % MAX_COUNT),
                                  .indices = {indices[0], indices[1]},
                                  .weights = weights,
                                  .names = {bytes[3] < 200 ? NAMES + bytes[3] % 12 : nullptr,
                                            bytes[3] < 144 ? NAMES + bytes[3] / 12 : nullptr}};
    return bicomm_graph_import_arrays(graph, report, nullptr, &arrays, options, error);
}

static bicomm_status read_graph(const bicomm_source *source, const bicomm_read_options *options,
                                bicomm_error *error)
{
    bicomm_graph *graph = nullptr;
    bicomm_import_report *report = nullptr;
    bicomm_status status =
        FUZZ_FORMAT == FUZZ_ARRAYS
            ? import_arrays(&graph, &report, source, options, error)
            : bicomm_graph_import(&graph, &report, nullptr, source, options, error);
    require((status == BICOMM_OK) == (graph != nullptr));
    check_report(report, graph);
    bicomm_import_report_free(report);
    if (graph) {
        check_graph(graph, BICOMM_FORMAT_MATRIX_MARKET);
        check_graph(graph, BICOMM_FORMAT_GRAPHML);
        check_names(graph, 0);
        check_names(graph, 1);
    }
    bicomm_graph_free(graph);
    return status;
}

static bicomm_status read_membership(const bicomm_source *source,
                                     const bicomm_read_options *options, bicomm_error *error)
{
    bicomm_membership *table = nullptr;
    bicomm_status status =
        bicomm_membership_read(&table, nullptr, source, options->columns[2], options, error);
    if (status != BICOMM_OK) return status;
    int64_t count = bicomm_membership_side_size(table, BICOMM_ROWS) +
                    bicomm_membership_side_size(table, BICOMM_COLUMNS);
    int32_t *labels = calloc((size_t)count, sizeof *labels);
    status = bicomm_membership_match_table(labels, count, table, table, 0, error);
    for (int64_t i = 0; status == BICOMM_OK && i < count; i++)
        require(bicomm_membership_label_name(table, labels[i]) != nullptr);
    free(labels);
    bicomm_membership_free(table);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); // NOLINT(*-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) // NOLINT(*-identifier-naming)
{
    bicomm_read_options options = decode_options(data, &size);
    bicomm_source source = make_source(data, size);
    /* Half of the inputs have their format chosen from the content. */
    if (FUZZ_FORMAT > 0 && size % 2) options.format = FUZZ_FORMAT;
    bicomm_error error = {""};
    bicomm_status status =
        (FUZZ_FORMAT == FUZZ_MEMBERSHIP ? read_membership : read_graph)(&source, &options, &error);
    require(status == BICOMM_OK || (status != BICOMM_ERR_MEMORY && error.message[0] != '\0'));
    return 0;
}
