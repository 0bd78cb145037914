/* Deciding which fields of a table hold the rows' names, the weights and other text. */
#include "base/memory.h"
#include "io/sniff/layout.h"

typedef struct field_chooser {
    bci_reader *reader;
    const bci_sample *sample;
    size_t label; /* the field of the rows' names, or BCI_NO_FIELD */
    bool *is_cell;
} field_chooser;

static bool is_excluded_field(const field_chooser *self, size_t column)
{
    bci_text heading = bci_get_heading(self->sample, column);
    return heading.length > 0 && bci_is_excluded(&self->reader->importer, BICOMM_COLUMNS, heading);
}

/* Whether a column has text and no numbers. Marks of presence such as "yes" are not text. */
static bool is_text_column(const bci_sample *sample, size_t column)
{
    bci_column_stats stats = bci_get_column_stats(sample, column);
    return stats.texts > 0 && stats.numbers == stats.missing && stats.answers == 0 &&
           (column == 0 || !*sample->presence_mark);
}

/* A column of "x" marks or of "3 kg" is unreadable data, so it must not be ignored unasked. */
static bool is_word_column(const bci_sample *sample, size_t column)
{
    if (!is_text_column(sample, column)) return false;
    for (size_t line = sample->header; line < sample->count; line++) {
        bci_text text = bci_get_sample_text(sample, line, column);
        bci_field_kind kind = bci_classify_field(text);
        if ((text.length == 1 && kind != BCI_NUMBER_PLACEHOLDER) || kind == BCI_DIGITS_FIRST)
            return false;
    }
    return true;
}

static void ignore_field(field_chooser *self, size_t column)
{
    self->is_cell[column] = false;
    bci_add_note(self->reader->importer.report, BCI_NOTE_IGNORED_FIELDS, 1,
                 bci_describe_column(self->sample, &self->reader->records.input, column).text);
}

/* Ignores the other text, and any index or id that precedes the names. */
static bool apply_label_option(field_chooser *self, const char *name)
{
    const bci_sample *sample = self->sample;
    if (!bci_find_column(&self->label, sample, &self->reader->records.input, name)) return false;
    for (size_t column = 0; column < sample->width; column++) {
        if (column == self->label || is_excluded_field(self, column)) continue;
        bci_text heading = bci_get_heading(sample, column);
        bci_heading_kind meaning = bci_classify_unnumbered_heading(heading);
        bool is_identifier =
            column < self->label && ((sample->header && heading.length == 0) ||
                                     meaning == BCI_NODE_HEADING || meaning == BCI_TIME_HEADING);
        if (is_identifier || is_text_column(sample, column)) ignore_field(self, column);
    }
    return true;
}

static bool choose_label_field(field_chooser *self)
{
    constexpr size_t MIN_NUMBERED_ROWS = 4;
    const bci_sample *sample = self->sample;
    bicomm_choice row_labels = self->reader->importer.options.row_labels;
    size_t first = 0, last = sample->width - 1;
    while (first < last && is_excluded_field(self, first))
        first++;
    bci_column_stats stats = bci_get_column_stats(sample, first);
    self->label = row_labels == BICOMM_NO ? BCI_NO_FIELD : first;
    if (row_labels) return true;
    /* R and pandas write row numbers before a column of names. */
    if (bci_has_index(sample) && stats.is_consecutive && last > 2 && is_word_column(sample, 1) &&
        !bci_has_repeats(sample, 1) && !is_excluded_field(self, 1)) {
        ignore_field(self, 0);
        self->label = 1;
        return true;
    }
    if (bci_has_index(sample) || stats.texts > stats.numbers ||
        bci_classify_unnumbered_heading(bci_get_heading(sample, first)) == BCI_NODE_HEADING)
        return true;
    bool ends_with_names = (sample->header && bci_get_heading(sample, last).length == 0) ||
                           (is_word_column(sample, last) && !is_excluded_field(self, last));
    self->label = stats.texts == 0 && ends_with_names ? last : BCI_NO_FIELD;
    if (self->label == last) return true;
    /* Distinct whole numbers are usually row numbers, and seldom weights. */
    size_t row_count = sample->count - sample->header;
    bool is_numbered = stats.is_consecutive && sample->count >= MIN_NUMBERED_ROWS;
    if (sample->header && row_count >= MIN_NUMBERED_ROWS && stats.integers == row_count)
        is_numbered |= !bci_has_repeats(sample, first);
    return (stats.texts == 0 && !is_numbered) ||
           BCI_FAIL_DATA(&self->reader->records.input, first + 1,
                         "the first column may hold the rows' names or weights: set the row-labels "
                         "option to yes or no");
}

/* Ignores words at the right, such as a taxonomy. Text among the weights has no default. */
static bool check_text_fields(field_chooser *self)
{
    const bci_sample *sample = self->sample;
    bci_input *input = &self->reader->records.input;
    size_t first = self->label < sample->width - 1 ? self->label + 1 : 0;
    size_t end = sample->width;
    for (; sample->header && end > first + 1; end--) {
        if (end - 1 == self->label || is_excluded_field(self, end - 1)) continue;
        if (!is_word_column(sample, end - 1)) break;
        ignore_field(self, end - 1);
    }
    for (size_t column = first; column < end && sample->header; column++) {
        if (column < sample->shift || is_excluded_field(self, column) ||
            !is_text_column(sample, column))
            continue;
        input->line = sample->lines[1].line;
        return BCI_FAIL_DATA(
            input, column + 1,
            "%s holds text, not weights: for a table, set the label-column option to "
            "the column of the rows' names; for an edge list, set the columns option",
            bci_describe_column(sample, input, column).text);
    }
    return true;
}

/* Fails for a lone column such as "month" among the first weights, which describes the rows. */
static bool check_time_fields(const field_chooser *self)
{
    constexpr size_t MAX_DESCRIPTOR_COUNT = 4;
    const bci_sample *sample = self->sample;
    bci_input *input = &self->reader->records.input;
    size_t last = sample->width - 1;
    if (self->reader->importer.options.totals == BICOMM_TOTALS_KEEP ||
        bci_classify_heading(bci_get_heading(sample, last)) == BCI_TIME_HEADING)
        return true;
    for (size_t column = 0; column < BCI_MIN(last, MAX_DESCRIPTOR_COUNT); column++) {
        bci_text heading = bci_get_heading(sample, column);
        if (!self->is_cell[column] || column == self->label || is_excluded_field(self, column) ||
            !bci_is_time_word(heading) || bci_get_column_stats(sample, column).zeros > 0)
            continue;
        return BCI_FAIL_DATA(input, column + 1,
                             "the column %s may hold times or weights: set the exclude option to "
                             "%s, or the totals option to keep if every column is a node",
                             bci_quote_text(heading).text, bci_quote_text(heading).text);
    }
    return true;
}

bool bci_choose_table_fields(bci_layout *layout, bci_reader *reader)
{
    const bci_sample *sample = &layout->sample;
    bci_input *input = &reader->records.input;
    layout->is_cell = bci_allocate(input->context, sample->width, sizeof *layout->is_cell);
    if (!layout->is_cell) return BCI_FAIL_INPUT_MEMORY(input);
    for (size_t column = 0; column < sample->width; column++)
        layout->is_cell[column] = true;
    field_chooser self = {.reader = reader, .sample = sample, .is_cell = layout->is_cell};
    const char *label_column = reader->importer.options.label_column;
    if (label_column ? !apply_label_option(&self, label_column)
                     : !(choose_label_field(&self) && check_text_fields(&self)))
        return false;
    if (!check_time_fields(&self)) return false;
    layout->fields[BICOMM_ROWS] = self.label;
    if (self.label == BCI_NO_FIELD) {
        bci_append_description(reader->importer.report, "; no row names");
    } else {
        layout->is_cell[self.label] = false;
        bci_append_description(reader->importer.report, "; row names from field %zu",
                               bci_get_file_column(&input->empty_columns, self.label + 1));
    }
    return (!(sample->shift && layout->is_cell[0]) &&
            memchr(layout->is_cell, true, sample->width)) ||
           BCI_FAIL_DATA(input, 0, "the header and the columns of weights differ in number");
}
