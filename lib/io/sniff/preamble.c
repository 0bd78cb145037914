#include "io/sniff/preamble.h"

#include "io/sniff/separator.h"

static bool fill_buffer(bci_input *input)
{
    for (;;) {
        bci_text buffered = bci_get_unread_text(input);
        bool is_sufficient = buffered.length >= BCI_SAMPLE_BYTES &&
                             (buffered.length > input->max_line ||
                              bci_count_byte(buffered, '\n') >= BCI_MIN_SAMPLE_LINES);
        if (is_sufficient || !bci_input_refill(input)) return input->status == BICOMM_OK;
    }
}

/* The first of a line's fields that has text. */
static size_t get_indent(const bci_sample *sample, size_t line)
{
    size_t column = 0;
    while (column < sample->lines[line].count &&
           bci_get_sample_text(sample, line, column).length == 0)
        column++;
    return column;
}

/* How many columns at the left are empty on all the lines that have several fields. */
static size_t find_margin(const bci_sample *sample)
{
    size_t margin = SIZE_MAX;
    for (size_t line = 0; line < sample->count; line++)
        if (get_indent(sample, line) + 1 < bci_get_filled_width(sample, line))
            margin = BCI_MIN(margin, get_indent(sample, line));
    return margin == SIZE_MAX ? 0 : margin;
}

static bci_text get_first_text(const bci_sample *sample, size_t line)
{
    return bci_get_sample_text(sample, line, get_indent(sample, line));
}

/* A title is text at the left alone, or a remark that does not split like the data. */
static bool is_title(const bci_sample *sample, size_t line, size_t margin)
{
    bci_text text = get_first_text(sample, line);
    size_t indent = get_indent(sample, line);
    if (sample->width < 2 || indent > margin || text.length == 0 ||
        bci_classify_field(text) == BCI_NUMBER)
        return false;
    return bci_get_filled_width(sample, line) == indent + 1 ||
           (strchr("#%", text.data[0]) && sample->lines[line].count != sample->width);
}

static void skip_titles(bci_sample *sample, bci_records *records)
{
    bci_input *input = &records->input;
    size_t margin = find_margin(sample);
    size_t top = 0;
    for (; top + 1 < sample->count && is_title(sample, top, margin); top++)
        if (!strchr("#%", get_first_text(sample, top).data[0]))
            sample->title = sample->lines[top].line;
    sample->count -= top;
    memmove(sample->lines, sample->lines + top, sample->count * sizeof *sample->lines);
    bci_input_consume(input, sample->lines[0].offset, sample->lines[0].line - input->next_line);
    input->line = input->next_line;
}

bool bci_read_sample(bci_sample *sample, bci_records *records, const bicomm_read_options *options)
{
    bci_input *input = &records->input;
    *sample = (bci_sample){};
    if (!fill_buffer(input) || !bci_choose_dialect(&records->dialect, sample, input, options))
        return false;
    sample->start = input->at;
    bci_sample_split(sample, input, &records->dialect);
    if (sample->count == 0)
        return BCI_FAIL_DATA(input, 0, "%s",
                             input->is_at_end
                                 ? "there is no data: the file is empty or all comments"
                                 : "there is no data near the start: set the skip option");
    size_t lines = 0;
    sample->modal_width = sample->width = bci_find_modal_width(sample, &lines);
    skip_titles(sample, records);
    /* Where the first line has a bad quote, the tokenizer says what is wrong with it. */
    if (sample->lines[0].count == 0 && bci_read_record(records))
        return BCI_FAIL_DATA(input, 0, "the first record is too long: check its quotes");
    bci_update_sample_width(sample);
    return input->status == BICOMM_OK;
}
