/* Matrix Market files: a banner, a line of sizes, then coordinates or every cell by columns. */
#include "io/formats/coordinates.h"
#include "io/formats/formats.h"

typedef struct banner {
    bool array, pattern, symmetric;
} banner;

static bool expect_word(bci_records *records, size_t index, const char *words)
{
    bci_text word = bci_get_record_text(records, index);
    return bci_is_one_of(word, words) ||
           BCI_FAIL_DATA(
               &records->input, index + 1,
               "a graph cannot be read from a Matrix Market file whose banner has %s here; "
               "expected one of: %s",
               bci_quote_text(word).text, words);
}

static bool read_banner(bci_reader *reader, banner *out)
{
    bci_records *records = &reader->records;
    records->dialect = bci_make_dialect(" ", BCI_NO_COMMENTS);
    if (!bci_read_record(records) ||
        !bci_is_one_of(bci_get_record_text(records, 0), "%%MatrixMarket %MatrixMarket"))
        return BCI_FAIL_DATA(&records->input, 1,
                             "expected the banner %%%%MatrixMarket, but found %s; the skip option "
                             "ignores any lines above it",
                             bci_quote_text(bci_get_record_text(records, 0)).text);
    if (!expect_word(records, 1, "matrix") || !expect_word(records, 2, "coordinate array") ||
        !expect_word(records, 3, "real double integer unsigned-integer pattern") ||
        !expect_word(records, 4, "general symmetric"))
        return false;
    *out = (banner){.array = bci_is_word(bci_get_record_text(records, 2), "array"),
                    .pattern = bci_is_word(bci_get_record_text(records, 3), "pattern"),
                    .symmetric = bci_is_word(bci_get_record_text(records, 4), "symmetric")};
    if (out->array && out->pattern)
        return BCI_FAIL_DATA(&records->input, 4,
                             "an array holds values, so it cannot be a pattern");
    records->dialect.comments = BCI_PERCENT_COMMENTS;
    bci_append_description(reader->importer.report, "Matrix Market, %s, %s",
                           out->array ? "array" : "coordinate",
                           out->pattern ? "no weights" : "with weights");
    if (out->symmetric)
        bci_append_description(
            reader->importer.report,
            "; symmetric, so mirrored and read as two-mode: each index is both a row "
            "and a column");
    return true;
}

static bool read_sizes(bci_reader *reader, banner kind, int64_t *entries)
{
    bci_records *records = &reader->records;
    int64_t rows = 0;
    int64_t columns = 0;
    if (!bci_read_record(records))
        return BCI_FAIL_DATA(&records->input, 0, "the file is truncated before its line of sizes");
    if (!bci_read_count(reader, 0, "the number of rows", &rows) ||
        !bci_read_count(reader, 1, "the number of columns", &columns) ||
        (!kind.array && !bci_read_count(reader, 2, "the number of entries", entries)) ||
        !bci_check_width(records, kind.array ? 2 : 3) || !bci_declare_sides(reader, rows, columns))
        return false;
    if (kind.array) *entries = kind.symmetric ? rows * (rows + 1) / 2 : rows * columns;
    return !kind.symmetric || rows == columns ||
           BCI_FAIL_DATA(&records->input, 2, "a symmetric matrix must be square");
}

static bool read_array(bci_reader *reader, bci_coordinates *list, bool symmetric)
{
    bci_records *records = &reader->records;
    uint32_t row = 0;
    uint32_t column = 0;
    while (bci_read_record(records)) {
        if (!bci_check_entry_count(reader, list->count++, list->declared) ||
            !bci_check_width(records, 1) || !bci_read_cell(reader, 0, row, column))
            return false;
        if (++row < list->last[BICOMM_ROWS]) continue;
        column++;
        row = symmetric ? column : 0;
    }
    return records->input.status == BICOMM_OK;
}

static bool mirror_triangle(bci_reader *reader)
{
    const bci_builder *builder = &reader->importer.builder;
    bool below = false;
    bool above = false;
    for (uint64_t i = 0, count = builder->count; i < count; i++) {
        uint32_t from = builder->end[BICOMM_ROWS][i];
        uint32_t to = builder->end[BICOMM_COLUMNS][i];
        below |= from > to;
        above |= from < to;
        if (from != to && !bci_add_edge(reader, to, from, bci_get_builder_weight(builder, i)))
            return false;
    }
    reader->records.input.line = 0;
    return !below || !above || builder->binary ||
           BCI_FAIL_DATA(
               &reader->records.input, 0,
               "the matrix is called symmetric but has entries on both sides of its "
               "diagonal, which might count twice: keep one triangle, or call it general");
}

bool bci_read_matrix_market(bci_reader *reader)
{
    banner kind;
    int64_t entries = 0;
    if (!read_banner(reader, &kind) || !read_sizes(reader, kind, &entries)) return false;
    const int64_t *size = reader->importer.builder.side_size;
    bci_coordinates list = {.last = {size[BICOMM_ROWS], size[BICOMM_COLUMNS]},
                            .width = kind.pattern ? 2 : 3,
                            .declared = (uint64_t)entries};
    if (kind.array ? !read_array(reader, &list, kind.symmetric)
                   : !bci_read_coordinates(reader, &list))
        return false;
    if (reader->records.input.is_unterminated)
        bci_append_description(
            reader->importer.report,
            "; the last line has no line end, so check that it was not truncated");
    return bci_check_complete(reader, list.count, list.declared) &&
           (!kind.symmetric || mirror_triangle(reader));
}
