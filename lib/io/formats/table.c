/* Biadjacency tables: a line for each row, with or without names on either side. */
#include <inttypes.h>

#include "base/memory.h"
#include "io/formats/formats.h"
#include "io/import/node_edits.h"
#include "io/naming.h"

typedef enum field_role : uint8_t { CELL, EXCLUDED_CELL, NAME, IGNORED } field_role;

typedef struct table_reader {
    bci_reader *reader;
    const bci_layout *layout;
    field_role *roles;
    uint32_t column_count; /* the cells of a line, excluded or not */
    uint32_t included_count;
    uint64_t empty_cell_count;
    /* Rows with a name and nothing else, which are titles or footnotes if no other cell is empty.
     */
    uint32_t text_rows[BCI_SAMPLE_LINES];
    size_t text_row_count;
} table_reader;

/* Adds a node, and returns through `is_excluded` whether its cells are to be left unread. */
static bool add_node(bci_reader *reader, bicomm_side side, size_t field, bool *is_excluded)
{
    bci_importer *importer = &reader->importer;
    bci_text name = bci_extract_name(&reader->records, field, importer->options.trim);
    bool is_missing = bci_is_missing_name(reader, field, name);
    *is_excluded = is_missing || bci_is_excluded(importer, side, name) ||
                   bci_is_sampling_effort(importer, name);
    if (is_missing && importer->options.missing != BICOMM_MISSING_SKIP)
        return bci_fail_missing_name(reader, side, field, name);
    if (bci_add_named_node(importer, side, is_missing ? bci_make_text("") : name)) return true;
    bool is_repeated_row = side == BICOMM_ROWS && importer->status == BICOMM_ERR_DATA;
    return BCI_FAIL_INPUT(
        &reader->records.input, importer->status, field + 1, "%s%s", importer->error.message,
        is_repeated_row ? "; if this is an edge list, set the columns option" : "");
}

static bool read_header(table_reader *self)
{
    const bci_sample *sample = &self->layout->sample;
    bci_records *records = &self->reader->records;
    if (sample->header &&
        (!bci_read_record(records) || !bci_check_width(records, sample->width - sample->shift)))
        return false;
    for (size_t field = 0; field < sample->width; field++) {
        self->roles[field] = field == self->layout->fields[BICOMM_ROWS] ? NAME : IGNORED;
        if (!self->layout->is_cell[field]) continue;
        bool is_excluded = false;
        if (sample->header &&
            !add_node(self->reader, BICOMM_COLUMNS, field - sample->shift, &is_excluded))
            return false;
        self->roles[field] = is_excluded ? EXCLUDED_CELL : CELL;
        self->column_count++;
        self->included_count += !is_excluded;
    }
    return true;
}

/* Reads a cell that is not a single digit. Counts it in `empty_count` if it is empty. */
static bool read_cell(const table_reader *self, size_t field, uint32_t row, uint32_t column,
                      uint32_t *empty_count)
{
    const char *mark = self->layout->sample.presence_mark;
    bci_text text = bci_get_record_text(&self->reader->records, field);
    *empty_count += text.length == 0;
    if (text.length == 0) return bci_add_edge(self->reader, row, column, 0);
    if (*mark && bci_is_word(text, mark)) return bci_add_edge(self->reader, row, column, 1);
    return bci_read_cell(self->reader, field, row, column);
}

/* Text at the right was ignored on the evidence of the first lines only. */
static bool check_ignored_field(const table_reader *self, size_t field)
{
    bci_records *records = &self->reader->records;
    return self->reader->importer.options.label_column || field == 0 ||
           bci_classify_field(bci_get_record_text(records, field)) != BCI_NUMBER ||
           BCI_FAIL_DATA(
               &records->input, field + 1,
               "this column has both text and numbers: set the exclude option to its heading "
               "if it holds no weights");
}

static bool read_cells(table_reader *self, uint32_t row)
{
    const bci_field *fields = self->reader->records.fields.at;
    const field_role *roles = self->roles;
    bool keeps_zeros = self->reader->importer.builder.keeps_zeros;
    size_t width = self->layout->sample.width;
    uint32_t column = 0, empty_count = 0;
    for (size_t field = 0; field < width; field++) {
        if (roles[field] != CELL) {
            if (roles[field] == IGNORED && !check_ignored_field(self, field)) return false;
            column += roles[field] == EXCLUDED_CELL;
            continue;
        }
        char first = *fields[field].data;
        if (fields[field].length != 1 || !bci_is_digit(first)) {
            if (!read_cell(self, field, row, column, &empty_count)) return false;
        } else if (first != '0' || keeps_zeros) {
            if (!bci_add_edge(self->reader, row, column, first - '0')) return false;
        }
        column++;
    }
    self->empty_cell_count += empty_count;
    if (empty_count == self->included_count && self->text_row_count < BCI_LENGTH(self->text_rows))
        self->text_rows[self->text_row_count++] = row;
    return true;
}

static bool read_row(table_reader *self)
{
    bci_reader *reader = self->reader;
    int64_t row = reader->importer.builder.side_size[BICOMM_ROWS];
    size_t label = self->layout->fields[BICOMM_ROWS];
    bool is_excluded = false;
    return bci_check_width(&reader->records, self->layout->sample.width) &&
           bci_declare_sides(reader, row + 1, self->column_count) &&
           (label == BCI_NO_FIELD || add_node(reader, BICOMM_ROWS, label, &is_excluded)) &&
           (is_excluded || read_cells(self, (uint32_t)row));
}

/* A table that writes its zeros has no reason to leave a whole row empty. */
static bool remove_text_rows(table_reader *self)
{
    bci_importer *importer = &self->reader->importer;
    uint64_t row_count = (uint64_t)importer->builder.side_size[BICOMM_ROWS] - self->text_row_count;
    bool writes_zeros = self->empty_cell_count == self->text_row_count * self->included_count &&
                        (importer->builder.keeps_zeros ||
                         importer->builder.count < row_count * self->included_count);
    if (!writes_zeros || self->included_count < 2) return true;
    for (size_t i = 0; i < self->text_row_count; i++) {
        bci_node_edit removal = {BICOMM_ROWS, self->text_rows[i], BCI_NO_NODE};
        bci_number_text number;
        bci_text name = bci_get_node_label(&importer->builder, BICOMM_ROWS, removal.index, &number);
        bci_add_note(importer->report, BCI_NOTE_TEXT_LINES, 1, bci_quote_text(name).text);
        if (!bci_add_node_edit(importer, removal)) return bci_forward_import_error(self->reader, 0);
    }
    self->empty_cell_count = 0;
    return true;
}

static bool read_lines(table_reader *self)
{
    bci_records *records = &self->reader->records;
    bicomm_import_report *report = self->reader->importer.report;
    if (!read_header(self)) return false;
    while (bci_read_record(records))
        if (!read_row(self)) return false;
    if (records->input.status != BICOMM_OK || !remove_text_rows(self)) return false;
    if (*self->layout->sample.presence_mark)
        bci_append_description(report, "; \"%s\" read as 1", self->layout->sample.presence_mark);
    if (self->empty_cell_count > 0)
        bci_append_description(report, "; empty cells read as 0: %" PRIu64, self->empty_cell_count);
    return true;
}

bool bci_read_table(bci_reader *reader, const bci_layout *layout)
{
    const bicomm_context *context = &reader->importer.context;
    table_reader self = {.reader = reader,
                         .layout = layout,
                         .roles = bci_allocate(context, layout->sample.width, sizeof *self.roles)};
    bool succeeded = self.roles ? read_lines(&self) : BCI_FAIL_INPUT_MEMORY(&reader->records.input);
    bci_release(context, self.roles);
    return succeeded;
}
