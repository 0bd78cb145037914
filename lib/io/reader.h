/* What the readers of graphs share: their state, and how fields become names and weights. */
#ifndef BCI_IO_READER_H
#define BCI_IO_READER_H

#include "base/thread_pool.h"
#include "io/import/importer.h"
#include "io/record.h"

/* "1,200" may be a fraction or a thousand, so the first number that can only be one decides. */
typedef struct bci_decimal_mark {
    char mark; /* 0 until a number has one */
    bool certain;
    uint64_t line; /* of the first number that had it */
    size_t column;
    bci_quoted_text example;
    uint64_t ambiguous_count; /* numbers that had the mark before it was certain */
} bci_decimal_mark;

typedef struct bci_reader {
    bci_records records;
    bci_importer importer;
    bci_thread_pool pool;
    bci_decimal_mark decimal;
    bool has_native_header; /* that of bicomm_graph_write(), which writes no thousands separators */
} bci_reader;

/* Every function here that returns bool gives false once the input has failed. */

/* Records the importer's failure at the current line, and at `column` unless that is 0. */
static inline bool bci_forward_import_error(bci_reader *reader, size_t column)
{
    return BCI_FAIL_INPUT(&reader->records.input, reader->importer.status, column, "%s",
                          reader->importer.error.message);
}

/* Rejects more nodes than the options allow. */
bool bci_check_node_limit(bci_input *input, const bicomm_read_options *options, int64_t count);

/* Sets the builder's sides, if they are within the limit. */
bool bci_declare_sides(bci_reader *reader, int64_t rows, int64_t columns);

/* Reject an entry after the last that a header declared, and an end before it. */
bool bci_check_entry_count(bci_reader *reader, uint64_t count, uint64_t declared);
bool bci_check_complete(bci_reader *reader, uint64_t count, uint64_t declared);

/* A whole number in a field of the current record. `what` says what it counts or numbers. */
bool bci_read_count(bci_reader *reader, size_t index, const char *what, int64_t *count);

/* A number from 1 to `last` in such a field, less 1. */
bool bci_read_index(bci_reader *reader, size_t index, const char *what, int64_t last,
                    uint32_t *out);

/*
 * A number from `text`, which is in field `index` of the current record. It may be negative or
 * infinite, and is NaN for a missing value: bci_add_entry() or its like must validate it.
 */
bool bci_parse_weight(bci_reader *reader, size_t index, bci_text text, double *weight);

/* The same for the whole field, with a fast path for a single digit. */
static inline bool bci_read_weight(bci_reader *reader, size_t index, double *weight)
{
    const bci_fields *fields = &reader->records.fields;
    if (index < fields->count && fields->at[index].length == 1 &&
        bci_is_digit(*fields->at[index].data)) {
        *weight = *fields->at[index].data - '0';
        return true;
    }
    return bci_parse_weight(reader, index, bci_get_record_text(&reader->records, index), weight);
}

/* Call after the last weight: rejects a file whose decimal mark is still ambiguous. */
bool bci_check_decimal_mark(bci_reader *reader);

static inline bool bci_add_edge(bci_reader *reader, uint32_t row, uint32_t column, double weight)
{
    return bci_builder_add(&reader->importer.builder, row, column, weight) ||
           BCI_FAIL_INPUT_MEMORY(&reader->records.input);
}

/* Like bci_add_edge() for any result of bci_parse_weight(), which is from field `index`. */
static inline bool bci_add_entry(bci_reader *reader, size_t index, uint32_t row, uint32_t column,
                                 double weight)
{
    if (!bci_is_valid_weight(weight) &&
        !bci_resolve_irregular_cell(&reader->importer, &weight,
                                    bci_get_record_text(&reader->records, index), row, column))
        return bci_forward_import_error(reader, index + 1);
    return bci_add_edge(reader, row, column, weight);
}

/* Adds the weight in a field of the current record as a matrix's cell. */
static inline bool bci_read_cell(bci_reader *reader, size_t index, uint32_t row, uint32_t column)
{
    double weight = 0;
    return bci_read_weight(reader, index, &weight) &&
           bci_add_entry(reader, index, row, column, weight);
}

#endif
