#include "io/sniff/sample.h"

#include "base/memory.h"
#include "io/number.h"

void bci_sample_release(bci_sample *sample, const bicomm_context *context)
{
    bci_release(context, sample->fields.at);
    sample->fields = (bci_fields){};
}

bci_field bci_get_sample_field(const bci_sample *sample, size_t line, size_t column)
{
    if (line >= sample->count || column >= sample->lines[line].count)
        return (bci_field){.data = ""};
    return sample->fields.at[sample->lines[line].first + column];
}

void bci_sample_split(bci_sample *sample, bci_input *input, const bci_dialect *dialect)
{
    sample->count = sample->fields.count = 0;
    uint64_t line = input->next_line;
    for (size_t offset = 0;
         offset < bci_get_unread_text(input).length && input->status == BICOMM_OK;) {
        size_t first = sample->fields.count;
        bci_split split = bci_split_record(&sample->fields, input, dialect, offset);
        if (split.kind != BCI_RECORD) sample->fields.count = first;
        if (split.kind != BCI_BLANK && split.kind != BCI_COMMENT)
            sample->lines[sample->count++] =
                (bci_sample_line){first, sample->fields.count - first, offset, line};
        offset += split.bytes;
        line += split.lines;
        if (sample->count >= (offset < BCI_SAMPLE_BYTES ? BCI_SAMPLE_LINES : BCI_MIN_SAMPLE_LINES))
            break;
    }
}

size_t bci_find_modal_width(const bci_sample *sample, size_t *lines)
{
    size_t width = 0;
    *lines = 0;
    for (size_t i = 0; i < sample->count; i++) {
        size_t equal_count = 0;
        for (size_t j = 0; j < sample->count; j++)
            equal_count += sample->lines[j].count == sample->lines[i].count;
        if (equal_count >= *lines && sample->lines[i].count >= BCI_MIN(width, 2)) {
            width = sample->lines[i].count;
            *lines = equal_count;
        }
    }
    return width;
}

size_t bci_get_filled_width(const bci_sample *sample, size_t line)
{
    size_t width = sample->lines[line].count;
    while (width > 0 && bci_get_sample_text(sample, line, width - 1).length == 0)
        width--;
    return width;
}

/* Leaves out the columns at the right that are empty throughout. */
void bci_update_sample_width(bci_sample *sample)
{
    sample->width = 0;
    for (size_t line = 0; line < sample->count; line++)
        sample->width = BCI_MAX(sample->width,
                                BCI_MIN(bci_get_filled_width(sample, line), sample->modal_width));
}

void bci_restart_sample(bci_sample *sample, bci_records *records, size_t position, uint64_t line)
{
    bci_input *input = &records->input;
    input->at = position;
    input->line = input->next_line = line;
    input->empty_columns.count = 0;
    bci_sample_split(sample, input, &records->dialect);
    bci_update_sample_width(sample);
}

static bool is_empty_throughout(const bci_sample *sample, size_t column)
{
    for (size_t line = 0; line < sample->count; line++)
        if (bci_get_sample_text(sample, line, column).length > 0) return false;
    return true;
}

/* Without names across the top, an empty column may be a node that is known by its position. */
static bool starts_with_names(const bci_sample *sample)
{
    size_t names = 0;
    for (size_t column = 0; column < sample->lines[0].count; column++)
        names += bci_is_text(bci_classify_field(bci_get_sample_text(sample, 0, column)));
    return names >= 2;
}

void bci_sample_drop_empty_columns(bci_sample *sample, bci_input *input)
{
    if (!starts_with_names(sample)) return;
    bci_empty_columns *empty_columns = &input->empty_columns;
    size_t width = BCI_MIN(sample->width, bci_get_filled_width(sample, 0));
    for (size_t column = 0; column < width && empty_columns->count < BCI_MAX_EMPTY_COLUMNS;
         column++)
        if (is_empty_throughout(sample, column))
            empty_columns->index[empty_columns->count++] = column;
    for (bci_sample_line *line = sample->lines; line < sample->lines + sample->count; line++)
        (void)bci_drop_empty_columns(sample->fields.at + line->first, &line->count, input);
    sample->width -= empty_columns->count;
}

size_t bci_find_heading(const bci_sample *sample, const char *words)
{
    for (size_t column = 0; column < sample->width; column++)
        if (bci_is_one_of(bci_get_heading(sample, column), words)) return column;
    return BCI_NO_FIELD;
}

bci_quoted_text bci_describe_column(const bci_sample *sample, const bci_input *input, size_t column)
{
    bci_text heading = bci_get_heading(sample, column);
    if (heading.length > 0) return bci_quote_text(heading);
    bci_quoted_text name;
    (void)snprintf(name.text, sizeof name.text, "field %zu",
                   bci_get_file_column(&input->empty_columns, column + 1));
    return name;
}

bool bci_find_column(size_t *column, const bci_sample *sample, bci_input *input, const char *name)
{
    bci_text requested = bci_trim(bci_make_text(name));
    *column = BCI_NO_FIELD;
    for (size_t i = 0; i < sample->width && requested.length > 0; i++) {
        bci_text heading = bci_get_heading(sample, i);
        if (bci_is_same_text(heading, requested)) {
            *column = i;
            break;
        }
        if (*column == BCI_NO_FIELD && bci_is_same_word(heading, requested)) *column = i;
    }
    int64_t number = bci_parse_count(requested);
    if (*column == BCI_NO_FIELD && number >= 1 && (uint64_t)number <= sample->width)
        *column = (size_t)number - 1;
    return *column != BCI_NO_FIELD ||
           BCI_FAIL_DATA(
               input, 0, "there is no column %s among the %zu, which run from %s to %s",
               bci_quote_text(requested).text, sample->width,
               bci_quote_text(bci_get_sample_text(sample, 0, 0)).text,
               bci_quote_text(bci_get_sample_text(sample, 0, sample->width - 1 - sample->shift))
                   .text);
}
