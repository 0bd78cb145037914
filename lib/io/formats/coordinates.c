/*
 * Threads parse the plain lines of a block, one chunk each, directly into the builder. From the
 * first line that is anything else, the rest of that block goes through the tokenizer, which
 * reports all errors.
 */
#include "io/formats/coordinates.h"

#include <inttypes.h>

constexpr size_t MAX_CHUNKS = 16;
constexpr size_t MIN_CHUNK_SIZE = 1 << 16;
constexpr size_t MIN_LINE_LENGTH = sizeof "1 1";

typedef struct chunk {
    bci_text rest;  /* the lines not yet read */
    uint64_t first; /* where its edges start in the builder's arrays */
    uint64_t edges, lines;
    uint32_t max_number[2];
} chunk;

typedef struct block_job {
    const bci_coordinates *list;
    const bci_builder *builder;
    chunk chunks[MAX_CHUNKS];
} block_job;

static inline const char *skip_blanks(const char *at)
{
    while (bci_is_blank(*at))
        at++;
    return at;
}

/* Returns the start of the next field, or nullptr unless this one is a number from 1 to `last`. */
static inline const char *scan_node(uint32_t *number, const char *at, const char *end, int64_t last)
{
    const char *start = at;
    uint64_t value = 0;
    at = bci_accumulate_digits(&value, at, end);
    *number = (uint32_t)value;
    return at - start <= 10 && value - 1 < (uint64_t)last ? skip_blanks(at) : nullptr;
}

/* Returns the end of the line, or nullptr unless it has a valid weight and `ignored` more numbers.
 */
static inline const char *scan_weight(double *weight, const char *at, const char *end,
                                      size_t ignored)
{
    if (ignored == 0 && bci_is_digit(at[0]) && at[1] == '\n' && bci_is_blank(at[-1])) {
        *weight = at[0] - '0';
        return at + 1;
    }
    for (size_t i = 0; i <= ignored; i++) {
        double value = 0;
        size_t length = bci_scan_number(&value, bci_text_between(at, end), '.');
        if (length == 0 || !bci_is_blank(at[-1]) || !bci_is_valid_weight(value)) return nullptr;
        if (i == 0) *weight = value;
        at = skip_blanks(at + length);
    }
    return at;
}

static void parse_chunk(void *job, size_t item, unsigned)
{
    block_job *self = job;
    const bci_coordinates list = *self->list;
    chunk own = self->chunks[item];
    uint32_t *rows = self->builder->end[BICOMM_ROWS] + own.first;
    uint32_t *columns = self->builder->end[BICOMM_COLUMNS] + own.first;
    double *weights = self->builder->weight ? self->builder->weight + own.first : nullptr;
    bool stops_at_zero = list.weight_kind != BCI_AMOUNTS || self->builder->keeps_zeros;
    const char *line = own.rest.data;
    const char *end = line + own.rest.length;
    while (line < end) {
        uint32_t row = 0;
        uint32_t column = 0;
        double weight = 1;
        const char *at = scan_node(&row, skip_blanks(line), end, list.last[BICOMM_ROWS]);
        if (at) at = scan_node(&column, at, end, list.last[BICOMM_COLUMNS]);
        if (at && list.width > 2) at = scan_weight(&weight, at, end, list.width - 3);
        if (!at || *at != '\n' || (weight == 0 && stops_at_zero)) break;
        line = at + 1;
        own.lines++;
        own.max_number[BICOMM_ROWS] = BCI_MAX(own.max_number[BICOMM_ROWS], row);
        own.max_number[BICOMM_COLUMNS] = BCI_MAX(own.max_number[BICOMM_COLUMNS], column);
        rows[own.edges] = row - 1;
        columns[own.edges] = column - 1;
        if (weights) weights[own.edges] = weight;
        own.edges += weight != 0;
    }
    own.rest = bci_text_between(line, end);
    self->chunks[item] = own;
}

/* Appends a chunk's edges to the builder's, and consumes its lines. */
static void commit_chunk(bci_reader *reader, bci_coordinates *list, const chunk *parsed)
{
    bci_builder *builder = &reader->importer.builder;
    bci_input *input = &reader->records.input;
    for (int side = 0; side < 2; side++) {
        memmove(builder->end[side] + builder->count, builder->end[side] + parsed->first,
                parsed->edges * sizeof *builder->end[side]);
        list->max_number[side] = BCI_MAX(list->max_number[side], parsed->max_number[side]);
    }
    if (builder->weight)
        memmove(builder->weight + builder->count, builder->weight + parsed->first,
                parsed->edges * sizeof *builder->weight);
    builder->count += parsed->edges;
    list->count += parsed->lines;
    bci_input_consume(input, (size_t)(parsed->rest.data - bci_get_unread_text(input).data),
                      parsed->lines);
}

static bool read_plain_lines(bci_reader *reader, bci_coordinates *list)
{
    bci_builder *builder = &reader->importer.builder;
    bci_text text = bci_get_unread_text(&reader->records.input);
    uint64_t required_capacity = builder->count + text.length / MIN_LINE_LENGTH + 1;
    if ((required_capacity > builder->capacity &&
         !bci_builder_reserve(builder, required_capacity + builder->count)) ||
        (list->width > 2 && !builder->binary && !bci_builder_store_weights(builder)))
        return BCI_FAIL_INPUT_MEMORY(&reader->records.input);
    size_t count = BCI_MIN(text.length / MIN_CHUNK_SIZE + 1, MAX_CHUNKS);
    count = BCI_MIN(count, reader->pool.size);
    block_job job = {.list = list, .builder = builder};
    for (size_t i = 0, start = 0; i < count; i++) {
        size_t end = BCI_MAX(start, bci_get_chunk_start(text.length, i + 1, count));
        if (end < text.length) end += bci_get_first_line(bci_skip_bytes(text, end)).length + 1;
        job.chunks[i].rest = (bci_text){text.data + start, end - start};
        job.chunks[i].first = builder->count + start / MIN_LINE_LENGTH;
        start = end;
    }
    bci_run_tasks(&reader->pool, count, parse_chunk, &job);
    for (size_t i = 0; i < count && job.chunks[i].lines <= list->declared - list->count; i++) {
        commit_chunk(reader, list, &job.chunks[i]);
        if (job.chunks[i].rest.length > 0) break;
    }
    return true;
}

static bool add_weighted_edge(bci_reader *reader, bci_weight_kind kind, const uint32_t end[2],
                              double weight)
{
    bci_input *input = &reader->records.input;
    const bci_builder *builder = &reader->importer.builder;
    if (kind == BCI_EVENTS && weight == -1) return bci_add_edge(reader, end[0], end[1], weight);
    if (kind == BCI_RATINGS && weight <= 0 && !builder->keeps_zeros) {
        if (builder->binary) return bci_add_edge(reader, end[0], end[1], 1);
        return BCI_FAIL_DATA(
            input, 3,
            "the rating %s of row %" PRIu32 " and column %" PRIu32 " is an edge, but "
            "weights must be positive: set the binary option to count every rating "
            "as 1, or the transform option to row-minmax or column-minmax",
            bci_quote_text(bci_get_record_text(&reader->records, 2)).text, end[0] + 1, end[1] + 1);
    }
    return bci_add_entry(reader, 2, end[0], end[1], weight);
}

static bool read_record(bci_reader *reader, bci_coordinates *list)
{
    bci_records *records = &reader->records;
    if (list->has_variable_width) list->width = BCI_MAX(records->fields.count, 2);
    list->is_weighted |= list->width > 2;
    uint32_t end[2] = {};
    double weight = 1;
    if (!bci_check_entry_count(reader, list->count++, list->declared) ||
        !bci_check_width(records, list->width) ||
        !bci_read_index(reader, 0, "the row", list->last[BICOMM_ROWS], &end[BICOMM_ROWS]) ||
        !bci_read_index(reader, 1, "the column", list->last[BICOMM_COLUMNS],
                        &end[BICOMM_COLUMNS]) ||
        (list->width > 2 && !bci_read_weight(reader, 2, &weight)))
        return false;
    for (int side = 0; side < 2; side++)
        list->max_number[side] = BCI_MAX(list->max_number[side], end[side] + 1);
    return add_weighted_edge(reader, list->weight_kind, end, weight);
}

bool bci_read_coordinates(bci_reader *reader, bci_coordinates *list)
{
    bci_records *records = &reader->records;
    if (bci_read_record(records) && !read_record(reader, list)) return false;
    do {
        if (reader->decimal.mark == '.' && !read_plain_lines(reader, list)) return false;
        while (bci_read_record_in_block(records))
            if (!read_record(reader, list)) return false;
    } while (bci_read_next_block(records));
    return records->input.status == BICOMM_OK;
}
