/* Edge lists. Names are looked up in batches, each side by a thread of its own. */
#include "base/memory.h"
#include "io/formats/formats.h"
#include "io/naming.h"

constexpr size_t BATCH_SIZE = 1 << 13;
constexpr size_t MIN_PARALLEL_COUNT = 1 << 11;

/* The names point into the input's block, so a batch ends with its block at the latest. */
typedef struct batch {
    bci_builder *builder;
    size_t count;
    uint64_t total_count; /* of all batches so far */
    bci_text *names[2];
    uint32_t *ends[2];
    double *weights;
    bool interned[2];
    bool has_numeric_ids[2]; /* according to the sample */
} batch;

static void intern_side(void *job, size_t side, unsigned)
{
    batch *self = job;
    bci_names names = self->builder->names[side]; /* a local copy, to avoid false sharing */
    self->interned[side] = bci_names_intern_all(self->ends[side], &names, self->builder->context,
                                                self->names[side], self->count);
    self->builder->names[side] = names;
}

static bool add_batch(bci_reader *reader, batch *edges)
{
    bci_thread_pool serial_pool = bci_make_pool(reader->importer.builder.context, 1);
    bci_run_tasks(edges->count < MIN_PARALLEL_COUNT ? &serial_pool : &reader->pool, 2, intern_side,
                  edges);
    if (!edges->interned[BICOMM_ROWS] || !edges->interned[BICOMM_COLUMNS])
        return BCI_FAIL_INPUT_MEMORY(&reader->records.input);
    for (size_t i = 0; i < edges->count; i++)
        if (!bci_add_edge(reader, edges->ends[BICOMM_ROWS][i], edges->ends[BICOMM_COLUMNS][i],
                          edges->weights[i]))
            return false;
    edges->total_count += edges->count;
    edges->count = 0;
    return bci_declare_sides(reader, reader->importer.builder.names[BICOMM_ROWS].count,
                             reader->importer.builder.names[BICOMM_COLUMNS].count);
}

/* As in networkx, an edge without the key weighs 1. NumPy's numbers print as "np.float64(3.0)". */
static bool find_dictionary_weight(bci_reader *reader, size_t index, bci_text *weight)
{
    static const char KEY[] = "'weight':";
    bci_text text = bci_get_record_text(&reader->records, index);
    if (text.length < 2 || text.data[0] != '{' || text.data[text.length - 1] != '}')
        return BCI_FAIL_DATA(&reader->records.input, index + 1,
                             "expected a dictionary such as {'weight': 3}, but found %s",
                             bci_quote_text(text).text);
    const char *key = bci_find_text(text, KEY);
    *weight = bci_make_text("1");
    if (!key) return true;
    const char *value = key + strlen(KEY);
    size_t length = strcspn(value, "(),}");
    if (value[length] == '(') {
        value += length + 1;
        length = strcspn(value, "),}");
    }
    *weight = bci_trim((bci_text){value, length});
    return true;
}

static bool read_weight(bci_reader *reader, size_t index, const bci_text names[2], double *weight)
{
    bci_text text = {};
    if (reader->records.dialect.dictionary ? !find_dictionary_weight(reader, index, &text) ||
                                                 !bci_parse_weight(reader, index, text, weight)
                                           : !bci_read_weight(reader, index, weight))
        return false;
    if (bci_is_valid_weight(*weight)) return true;
    if (!text.data) text = bci_get_record_text(&reader->records, index);
    return bci_resolve_irregular_weight(&reader->importer, weight, text, names) ||
           bci_forward_import_error(reader, index + 1);
}

static inline bool may_start_missing_mark(char byte)
{
    static const bool STARTS_MARK[256] = {
        ['N'] = true, ['n'] = true, ['#'] = true, ['<'] = true, ['\\'] = true};
    return STARTS_MARK[(unsigned char)byte];
}

/* Among numeric ids, "nan" or "null" in any letter case is no name either. */
static inline bool is_missing_name(const bci_reader *reader, size_t index, bci_text name,
                                   bool has_numeric_ids)
{
    /* The first byte rules out most names. */
    if (name.length > 0 && !may_start_missing_mark(*name.data)) return false;
    return bci_is_missing_name(reader, index, name) ||
           (has_numeric_ids && reader->importer.options.missing != BICOMM_MISSING_KEEP &&
            bci_classify_field(name) == BCI_NUMBER_PLACEHOLDER);
}

static bool read_edge(bci_reader *reader, const bci_layout *layout, batch *edges)
{
    bci_records *records = &reader->records;
    const size_t *fields = layout->fields;
    size_t width = layout->sample.width;
    if (records->fields.count != width && !bci_check_width(records, width)) return false;
    bci_text names[2];
    for (bicomm_side side = 0; side < 2; side++) {
        names[side] = bci_extract_name(records, fields[side], reader->importer.options.trim);
        edges->names[side][edges->count] = names[side];
        if (!is_missing_name(reader, fields[side], names[side], edges->has_numeric_ids[side]))
            continue;
        bci_add_note(reader->importer.report, BCI_NOTE_MISSING_NAMES, 1, nullptr);
        return reader->importer.options.missing == BICOMM_MISSING_SKIP ||
               bci_fail_missing_name(reader, side, fields[side], names[side]);
    }
    double *weight = &edges->weights[edges->count++];
    *weight = 1;
    return fields[BCI_WEIGHT_FIELD] == BCI_NO_FIELD ||
           read_weight(reader, fields[BCI_WEIGHT_FIELD], names, weight);
}

static bool read_batches(bci_reader *reader, const bci_layout *layout, batch *edges)
{
    bci_records *records = &reader->records;
    const bci_sample *sample = &layout->sample;
    if (sample->header &&
        (!bci_read_record(records) || !bci_check_width(records, sample->width - sample->shift)))
        return false;
    do {
        while (bci_read_record_in_block(records))
            if (!read_edge(reader, layout, edges) ||
                (edges->count == BATCH_SIZE && !add_batch(reader, edges)))
                return false;
    } while (records->input.status == BICOMM_OK && add_batch(reader, edges) &&
             bci_read_next_block(records));
    return records->input.status == BICOMM_OK;
}

static bool read_edges(bci_reader *reader, const bci_layout *layout)
{
    bci_arena arena = {.context = &reader->importer.context};
    batch edges = {.builder = &reader->importer.builder,
                   .weights = bci_arena_array(&arena, BATCH_SIZE, sizeof *edges.weights)};
    for (int side = 0; side < 2; side++) {
        edges.names[side] = bci_arena_array(&arena, BATCH_SIZE, sizeof *edges.names[side]);
        edges.ends[side] = bci_arena_array(&arena, BATCH_SIZE, sizeof *edges.ends[side]);
        edges.has_numeric_ids[side] =
            bci_get_column_stats(&layout->sample, layout->fields[side]).texts == 0;
    }
    bool succeeded = arena.failed ? BCI_FAIL_INPUT_MEMORY(&reader->records.input)
                                  : read_batches(reader, layout, &edges);
    bci_arena_release(&arena);
    return succeeded &&
           bci_check_read_weights(reader, layout, edges.builder->count < edges.total_count);
}

typedef struct heading_copy {
    char text[64];
} heading_copy;

/* Concatenated files repeat their header, which without a weight field would parse as an edge. */
static bool check_header_is_single(bci_reader *reader, const heading_copy headings[2])
{
    for (int side = 0; side < 2; side++)
        if (bci_names_find(&reader->importer.builder.names[side], headings[side].text,
                           strlen(headings[side].text)) < 0)
            return true;
    reader->records.input.line = 0;
    return BCI_FAIL_DATA(&reader->records.input, 0,
                         "the headings \"%s\" and \"%s\" come again among the edges: remove the "
                         "repeated header, or set the header option to yes if they are nodes too",
                         headings[BICOMM_ROWS].text, headings[BICOMM_COLUMNS].text);
}

bool bci_read_edge_list(bci_reader *reader, const bci_layout *layout)
{
    const bicomm_read_options *options = &reader->importer.options;
    heading_copy headings[2];
    for (int side = 0; side < 2; side++) {
        bci_text heading = bci_get_heading(&layout->sample, layout->fields[side]);
        (void)snprintf(headings[side].text, sizeof headings[side].text, "%.*s", (int)heading.length,
                       heading.data);
    }
    if (!read_edges(reader, layout)) return false;
    /* Without quotes, nothing shows whether the spaces around a name are meant. */
    if (!reader->records.dialect.quotes && options->trim == BICOMM_AUTO &&
        !bci_join_padded_names(reader))
        return false;
    if (options->header) return true;
    if (!layout->sample.header) return bci_check_first_edge(reader, layout);
    return layout->fields[BCI_WEIGHT_FIELD] != BCI_NO_FIELD ||
           check_header_is_single(reader, headings);
}
