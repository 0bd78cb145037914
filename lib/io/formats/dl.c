/* UCINET's DL files: a header of phrases that ignores line ends, then the data. */
#include <inttypes.h>

#include "base/memory.h"
#include "io/formats/formats.h"
#include "io/naming.h"

typedef enum data_form { FULL_MATRIX, EDGE_LIST, NODE_LIST } data_form;

typedef struct dl_parser {
    bci_reader *reader;
    size_t field; /* the current word's index in the record */
    data_form form;
    bool is_embedded[2]; /* whether a side's labels are within the data */
    bool is_listed[2];   /* whether the header lists them */
    bci_names folded[2]; /* the labels in lower case, by node */
} dl_parser;

static bool advance_word(dl_parser *self)
{
    bci_records *records = &self->reader->records;
    if (++self->field < records->fields.count) return true;
    self->field = 0;
    return bci_read_record(records);
}

static bool require_word(dl_parser *self)
{
    return advance_word(self) || BCI_FAIL_DATA(&self->reader->records.input, 0,
                                               "the file is truncated before the end of its data");
}

static bci_text get_word(const dl_parser *self)
{
    return bci_get_record_text(&self->reader->records, self->field);
}

static bool is_current_word(const dl_parser *self, const char *words)
{
    return bci_is_one_of(get_word(self), words);
}

static bool fail_expected(dl_parser *self, const char *expected)
{
    return BCI_FAIL_DATA(&self->reader->records.input, self->field + 1, "expected %s, but found %s",
                         expected, bci_quote_text(get_word(self)).text);
}

static bci_text extract_name(dl_parser *self)
{
    return bci_extract_name(&self->reader->records, self->field,
                            self->reader->importer.options.trim);
}

static bool read_size(dl_parser *self)
{
    const int64_t *size = self->reader->importer.builder.side_size;
    bool rows = is_current_word(self, "n nr");
    bool columns = is_current_word(self, "n nc");
    int64_t count = 0;
    if ((rows && size[BICOMM_ROWS] > 0) || (columns && size[BICOMM_COLUMNS] > 0))
        return fail_expected(self, "each size only once");
    return require_word(self) && bci_read_count(self->reader, self->field, "a size", &count) &&
           bci_declare_sides(self->reader, rows ? count : size[BICOMM_ROWS],
                             columns ? count : size[BICOMM_COLUMNS]);
}

static bool read_form(dl_parser *self)
{
    if (is_current_word(self, "fullmatrix fm"))
        self->form = FULL_MATRIX;
    else if (is_current_word(self, "edgelist2 el2"))
        self->form = EDGE_LIST;
    else if (is_current_word(self, "nodelist2 nl2"))
        self->form = NODE_LIST;
    else
        return fail_expected(self, "a two-mode format: fullmatrix, edgelist2 or nodelist2");
    return true;
}

/* Names the sides from `first` to `last` with the words from the current one on. */
static bool read_labels(dl_parser *self, bicomm_side first, bicomm_side last)
{
    const bci_builder *builder = &self->reader->importer.builder;
    int64_t size = builder->side_size[first];
    if (size == 0 || size != builder->side_size[last] || builder->names[first].count > 0 ||
        builder->names[last].count > 0)
        return fail_expected(self, "one list of labels for each side, after NR and NC");
    for (int64_t i = 0; i < size; i++) {
        if (i > 0 && !require_word(self)) return false;
        if (is_current_word(self, "data: labels:")) return fail_expected(self, "more labels");
        bci_text name = extract_name(self);
        for (bicomm_side side = first; side <= last; side++)
            if (!bci_name_next_node(self->reader, side, name)) return false;
    }
    return true;
}

/* "[ROW | COLUMN] LABELS", then "EMBEDDED" or the labels. */
static bool read_label_phrase(dl_parser *self)
{
    bicomm_side first = is_current_word(self, "col column") ? BICOMM_COLUMNS : BICOMM_ROWS;
    bicomm_side last = is_current_word(self, "row") ? BICOMM_ROWS : BICOMM_COLUMNS;
    if (first == last && !require_word(self)) return false;
    if (!is_current_word(self, "labels labels:")) return fail_expected(self, "LABELS");
    if (!require_word(self) || (is_current_word(self, ":") && !require_word(self))) return false;
    if (!is_current_word(self, "embedded embedded:")) return read_labels(self, first, last);
    self->is_embedded[first] = self->is_embedded[last] = true;
    return true;
}

static bool expect_next_word(dl_parser *self, const char *words, const char *expected)
{
    return require_word(self) && (is_current_word(self, words) || fail_expected(self, expected));
}

static bool read_phrase(dl_parser *self)
{
    if (is_current_word(self, "n nr nc")) return read_size(self);
    if (is_current_word(self, "nm")) return expect_next_word(self, "1", "a single matrix");
    if (is_current_word(self, "format")) return require_word(self) && read_form(self);
    if (is_current_word(self, "diagonal")) return expect_next_word(self, "present", "PRESENT");
    if (is_current_word(self, "row col column labels labels:")) return read_label_phrase(self);
    if (is_current_word(self, "matrix level"))
        return expect_next_word(self, "labels labels:", "LABELS") && require_word(self);
    return fail_expected(self, "a DL keyword such as NR, NC, FORMAT, ROW LABELS: or DATA:");
}

static bool read_header(dl_parser *self)
{
    if (!advance_word(self) || !is_current_word(self, "dl")) return fail_expected(self, "DL");
    while (require_word(self)) {
        if (is_current_word(self, "data:")) return true;
        if (is_current_word(self, "data")) return expect_next_word(self, ":", "a colon");
        if (!read_phrase(self)) return false;
    }
    return false;
}

/* Returns the index of `label` in self->folded[side], which it may extend; -1 if out of memory. */
static int64_t intern_folded_label(dl_parser *self, bicomm_side side, bci_text label)
{
    const bicomm_context *context = &self->reader->importer.context;
    char *folded = bci_allocate(context, label.length, 1);
    if (!folded) return -1;
    for (size_t i = 0; i < label.length; i++)
        folded[i] = bci_to_lower(label.data[i]);
    int64_t index = bci_names_intern(&self->folded[side], context, folded, label.length);
    bci_release(context, folded);
    return index;
}

/* A label that equals an earlier one but for its case gets an entry that no label matches. */
static bool fold_listed_labels(dl_parser *self, bicomm_side side)
{
    const bci_names *names = &self->reader->importer.builder.names[side];
    for (uint32_t node = 0; node < names->count; node++) {
        char placeholder[sizeof "\n4294967295"];
        (void)snprintf(placeholder, sizeof placeholder, "\n%" PRIu32, node);
        int64_t index = intern_folded_label(self, side, bci_get_name_text(names, node));
        if (index >= 0 && index < node)
            index = intern_folded_label(self, side, bci_make_text(placeholder));
        if (index < 0) return BCI_FAIL_INPUT_MEMORY(&self->reader->records.input);
    }
    return true;
}

/* Finds or adds the node with the embedded label in `field`. UCINET ignores the letter case. */
static bool read_labeled_node(dl_parser *self, bicomm_side side, size_t field, uint32_t *node)
{
    bci_reader *reader = self->reader;
    bci_input *input = &reader->records.input;
    bci_names *names = &reader->importer.builder.names[side];
    int64_t size = reader->importer.builder.side_size[side];
    bci_text name = bci_extract_name(&reader->records, field, reader->importer.options.trim);
    int64_t index = bci_names_find(names, name.data, name.length);
    if (index < 0) index = intern_folded_label(self, side, name);
    if (index == names->count)
        index = bci_names_intern(names, input->context, name.data, name.length);
    if (index < 0) return BCI_FAIL_INPUT_MEMORY(input);
    *node = (uint32_t)index;
    return index < size ||
           BCI_FAIL_DATA(input, field + 1, "%s is not among the %" PRId64 " %ss in the header",
                         bci_quote_text(name).text, size, bci_get_side_name(side));
}

/* The node at `position` in a full matrix. A listed label may be embedded in another order. */
static bool read_matrix_node(dl_parser *self, bicomm_side side, uint32_t position, uint32_t *node)
{
    *node = position;
    if (!self->is_embedded[side]) return true;
    if (!require_word(self)) return false;
    if (!self->is_listed[side]) return bci_name_next_node(self->reader, side, extract_name(self));
    /* A repeated label was numbered, so only its position identifies it. */
    bci_text listed = bci_get_name_text(&self->reader->importer.builder.names[side], position);
    bci_text label = get_word(self);
    bool is_numbered = listed.length > label.length + 2 &&
                       memcmp(listed.data, label.data, label.length) == 0 &&
                       bci_starts_with(bci_skip_bytes(listed, label.length), " #");
    return is_numbered || bci_is_same_word(listed, label) ||
           read_labeled_node(self, side, self->field, node);
}

/* `column_at` maps positions to columns, and is nullptr if they are the same. */
static bool read_matrix_rows(dl_parser *self, uint32_t *column_at)
{
    const int64_t *size = self->reader->importer.builder.side_size;
    for (uint32_t i = 0, column = 0; self->is_embedded[BICOMM_COLUMNS] && i < size[BICOMM_COLUMNS];
         i++)
        if (!read_matrix_node(self, BICOMM_COLUMNS, i, column_at ? &column_at[i] : &column))
            return false;
    for (uint32_t position = 0; position < size[BICOMM_ROWS]; position++) {
        uint32_t row = 0;
        if (!read_matrix_node(self, BICOMM_ROWS, position, &row)) return false;
        for (uint32_t i = 0; i < size[BICOMM_COLUMNS]; i++)
            if (!require_word(self) ||
                !bci_read_cell(self->reader, self->field, row, column_at ? column_at[i] : i))
                return false;
    }
    return !advance_word(self) || fail_expected(self, "the end of the matrix");
}

static bool read_matrix(dl_parser *self)
{
    const bci_builder *builder = &self->reader->importer.builder;
    if (!self->is_embedded[BICOMM_COLUMNS] || !self->is_listed[BICOMM_COLUMNS])
        return read_matrix_rows(self, nullptr);
    uint32_t *column_at =
        bci_allocate(builder->context, builder->names[BICOMM_COLUMNS].count, sizeof *column_at);
    bool succeeded = column_at ? read_matrix_rows(self, column_at)
                               : BCI_FAIL_INPUT_MEMORY(&self->reader->records.input);
    bci_release(builder->context, column_at);
    return succeeded;
}

static bool read_node(dl_parser *self, bicomm_side side, size_t field, uint32_t *node)
{
    if (self->is_embedded[side]) return read_labeled_node(self, side, field, node);
    return bci_read_index(self->reader, field, side == BICOMM_ROWS ? "the row" : "the column",
                          self->reader->importer.builder.side_size[side], node);
}

static bool read_list_line(dl_parser *self)
{
    bci_reader *reader = self->reader;
    size_t count = reader->records.fields.count;
    double weight = 1;
    if (self->form == EDGE_LIST) {
        if (!bci_check_width(&reader->records, count > 2 ? 3 : 2) ||
            (count > 2 && !bci_read_weight(reader, 2, &weight)))
            return false;
        count = 2;
    }
    uint32_t row = 0;
    uint32_t column = 0;
    if (!read_node(self, BICOMM_ROWS, 0, &row)) return false;
    for (size_t field = 1; field < count; field++)
        if (!read_node(self, BICOMM_COLUMNS, field, &column) ||
            !bci_add_entry(reader, 2, row, column, weight))
            return false;
    return true;
}

static bool read_lists(dl_parser *self)
{
    bci_reader *reader = self->reader;
    if (self->field + 1 < reader->records.fields.count)
        return advance_word(self) && fail_expected(self, "the data to start on a new line");
    while (bci_read_record(&reader->records))
        if (!read_list_line(self)) return false;
    /* A node list holds binary data, so a repeated entry is the same edge. */
    reader->importer.builder.binary |= self->form == NODE_LIST;
    return bci_name_remaining_nodes(reader, BICOMM_ROWS) &&
           bci_name_remaining_nodes(reader, BICOMM_COLUMNS);
}

bool bci_read_dl(bci_reader *reader)
{
    static const char *const FORMS[] = {"full matrix", "edge list", "node list"};
    bci_records *records = &reader->records;
    records->dialect = bci_make_dialect(" ", BCI_NO_COMMENTS);
    bci_dialect_add_blank(&records->dialect, ',');
    bci_dialect_add_blank(&records->dialect, '=');
    dl_parser self = {.reader = reader};
    if (!read_header(&self)) return false;
    const int64_t *size = reader->importer.builder.side_size;
    if (size[BICOMM_ROWS] == 0 || size[BICOMM_COLUMNS] == 0)
        return BCI_FAIL_DATA(&records->input, 0, "the header must give NR and NC before the data");
    for (int side = 0; side < 2; side++)
        self.is_listed[side] = reader->importer.builder.names[side].count > 0;
    bci_append_description(reader->importer.report, "UCINET DL, %s, read as two-mode",
                           FORMS[self.form]);
    bool succeeded = fold_listed_labels(&self, BICOMM_ROWS) &&
                     fold_listed_labels(&self, BICOMM_COLUMNS) &&
                     (self.form == FULL_MATRIX ? read_matrix(&self) : read_lists(&self));
    for (int side = 0; side < 2; side++)
        bci_names_release(&self.folded[side], &reader->importer.context);
    return succeeded && records->input.status == BICOMM_OK;
}
