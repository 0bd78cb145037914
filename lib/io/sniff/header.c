/* Deciding whether delimited text starts with a header. */
#include <inttypes.h>

#include "io/sniff/layout.h"

/* Whether the first line's field looks like those below it: "E1" above "E1", or above "E2". */
static bool has_similar_below(const bci_sample *sample, size_t column)
{
    bci_text first = bci_get_sample_text(sample, 0, column);
    bool is_numbered = bci_strip_trailing_digits(first).length < first.length;
    for (size_t line = 1; line < sample->count; line++) {
        bci_text text = bci_get_sample_text(sample, line, column);
        if (bci_is_same_text(first, text) ||
            (is_numbered &&
             bci_is_same_text(bci_strip_trailing_digits(first), bci_strip_trailing_digits(text))))
            return true;
    }
    return false;
}

/* Single letters are the names in small examples more often than they are headings. */
static bool is_usual_heading(bci_text text)
{
    return text.length > 1 && bci_classify_unnumbered_heading(text) != BCI_UNKNOWN_HEADING;
}

/* What the first line's fields say for and against its being a header. */
typedef struct header_evidence {
    size_t numbers, empties, quoted;
    size_t above_numbers;       /* words above a column of numbers */
    size_t known_above_numbers; /* those of them that are usual headings */
    size_t usual;               /* usual headings */
    size_t known;               /* those that do not recur below */
    size_t recurring;
    size_t empties_below;
} header_evidence;

static header_evidence collect_evidence(const bci_sample *sample)
{
    header_evidence out = {};
    for (size_t column = 0; column < BCI_MIN(sample->width, sample->lines[0].count); column++) {
        bci_field field = bci_get_sample_field(sample, 0, column);
        bci_text text = bci_get_field_text(field);
        bci_field_kind kind = bci_classify_field(text);
        bci_column_stats below = bci_get_column_stats_from(sample, column, 1);
        bool is_numeric = bci_is_numeric(below) && (column >= 2 || below.texts == 0);
        if (field.quoted && kind != BCI_EMPTY && is_numeric &&
            !bci_get_sample_field(sample, 1, column).quoted && column > 0)
            kind = BCI_WORDS;
        out.numbers += kind == BCI_NUMBER || (kind == BCI_NUMBER_PLACEHOLDER && is_numeric);
        out.empties += kind == BCI_EMPTY;
        out.quoted += field.quoted;
        out.empties_below += below.empties;
        if (kind != BCI_WORDS) continue;
        bool is_repeated = has_similar_below(sample, column);
        bool known =
            is_usual_heading(text) ||
            (sample->count > 1 && bci_is_one_of(text, "V1 V2 X1 X2 Var1 Var2 node1 node2 id1 id2"));
        out.above_numbers += is_numeric;
        out.known_above_numbers += is_numeric && known;
        out.usual += known;
        out.known += known && !is_repeated;
        out.recurring += is_repeated;
    }
    return out;
}

/* An empty first field is a table's corner, unless empty cells stand for zeros. */
static bicomm_choice detect_header_with_empty_corner(const bci_sample *sample,
                                                     header_evidence first)
{
    bci_column_stats below = bci_get_column_stats_from(sample, 0, 1);
    if (sample->count > 1 && below.numbers + below.texts == 0) return BICOMM_AUTO;
    if (first.numbers + first.empties < sample->width || below.texts > 0) return BICOMM_YES;
    return first.empties == 1 && first.empties_below == 0 ? BICOMM_YES : BICOMM_AUTO;
}

/* Whether a line has two or more fields, all of them numbers that increase, by `step` unless 0. */
static bool is_increasing(const bci_sample *sample, size_t line, int64_t step)
{
    int64_t previous = -1;
    for (size_t column = 0; column < sample->width; column++) {
        int64_t value = bci_parse_count(bci_get_sample_text(sample, line, column));
        if (value <= previous || (step && column > 0 && value != previous + step)) return false;
        previous = value;
    }
    return sample->width > 1;
}

/* A line of numbers is data, unless it is the 0,1,2 of pandas, or years or ids above other rows. */
static bicomm_choice detect_numeric_header(const bci_sample *sample)
{
    constexpr size_t MIN_INCREASING_WIDTH = 5;
    bool is_consecutive = is_increasing(sample, 0, 1);
    if (sample->count < 3) return BICOMM_NO;
    for (size_t column = 0; column < BCI_MIN(sample->width, 2); column++) {
        if (bci_get_column_stats_from(sample, column, 1).texts < sample->count - 1) continue;
        if (is_consecutive && bci_parse_count(bci_get_sample_text(sample, 0, 0)) <= 1)
            return BICOMM_YES;
        return BICOMM_AUTO;
    }
    if (sample->width <= BCI_MAX_BARE_EDGE_WIDTH || !is_increasing(sample, 0, 0) ||
        (!is_consecutive && sample->width < MIN_INCREASING_WIDTH))
        return BICOMM_NO;
    for (size_t line = 1; line < sample->count; line++)
        if (is_increasing(sample, line, is_consecutive)) return BICOMM_NO;
    return BICOMM_AUTO;
}

/* Names, then numbers: a table's row, an edge, or a header of years. */
static bicomm_choice detect_header_with_numbers(const bci_sample *sample, header_evidence first)
{
    bci_text corner = bci_get_sample_text(sample, 0, 0);
    bool has_known_corner = is_usual_heading(corner) && !has_similar_below(sample, 0);
    if (first.numbers + first.empties == sample->width) return detect_numeric_header(sample);
    if (sample->width == 2) return BICOMM_NO;
    if (sample->width <= BCI_MAX_BARE_EDGE_WIDTH)
        return has_known_corner && first.numbers == 2 && sample->count > 1 ? BICOMM_AUTO
                                                                           : BICOMM_NO;
    if (first.above_numbers >= first.numbers) return BICOMM_YES;
    if (bci_get_column_stats_from(sample, 1, 0).numbers == 0) return BICOMM_NO;
    if (has_known_corner) return BICOMM_YES;
    return has_similar_below(sample, 0) && bci_strip_trailing_digits(corner).length == corner.length
               ? BICOMM_NO
               : BICOMM_AUTO;
}

/* BICOMM_AUTO if the content does not say. */
static bicomm_choice detect_header(const bci_sample *sample)
{
    if (*sample->presence_mark)
        return bci_is_word(bci_get_sample_text(sample, 0, 1), sample->presence_mark) ||
                       bci_get_sample_text(sample, 0, 1).length == 0
                   ? BICOMM_NO
                   : BICOMM_YES;
    header_evidence first = collect_evidence(sample);
    if (bci_has_short_header(sample))
        return first.numbers == 0 || first.quoted == sample->width - 1 ? BICOMM_YES : BICOMM_NO;
    if (bci_get_sample_text(sample, 0, 0).length == 0)
        return detect_header_with_empty_corner(sample, first);
    if (first.numbers > 0) return detect_header_with_numbers(sample, first);
    if (first.known >= 2 || first.known_above_numbers > 0) return BICOMM_YES;
    if (first.above_numbers > 0 &&
        (first.recurring == 0 || sample->width > BCI_MAX_BARE_EDGE_WIDTH))
        return BICOMM_YES;
    if (sample->width > BCI_MAX_BARE_EDGE_WIDTH && first.known > 0) return BICOMM_YES;
    if (first.usual == sample->width && is_usual_heading(bci_get_sample_text(sample, 0, 0)))
        return BICOMM_AUTO;
    return first.known > 0 && first.recurring == 0 && sample->count > 1 ? BICOMM_AUTO : BICOMM_NO;
}

static bool has_named_column_option(const bicomm_read_options *options)
{
    for (size_t i = 0; i < BCI_LENGTH(options->columns); i++)
        if (options->columns[i] && bci_parse_count(bci_make_text(options->columns[i])) < 0)
            return true;
    return options->label_column && bci_parse_count(bci_make_text(options->label_column)) < 0;
}

/* Rejects a line of headings just below the first, which must then have been a title. */
static bool check_second_header(bci_input *input, const bci_sample *sample)
{
    constexpr size_t MAX_TITLE_LINES = 5;
    for (size_t line = 1; line < BCI_MIN(sample->count, MAX_TITLE_LINES); line++) {
        size_t headings = 0;
        size_t numbers = 0;
        for (size_t column = 0; column < sample->lines[line].count; column++) {
            bci_text text = bci_get_sample_text(sample, line, column);
            bool is_repeated = false;
            for (size_t other = 0; other < sample->count; other++)
                is_repeated |= other != line &&
                               bci_is_same_text(text, bci_get_sample_text(sample, other, column));
            headings += !is_repeated && is_usual_heading(text);
            numbers += bci_classify_field(text) == BCI_NUMBER;
        }
        if (headings < 2 || numbers > 0) continue;
        input->line = sample->lines[line].line;
        return BCI_FAIL_DATA(input, 1,
                             "this looks like a header, but it is not the first line: set the skip "
                             "option to %" PRIu64 ", or the header option to say that it is data",
                             input->line - 1);
    }
    return true;
}

/* Finds the one character that fills some cells of two or more columns, and leaves others empty. */
static void find_presence_mark(bci_sample *sample)
{
    bci_text mark = {};
    size_t first_marked_column = 0, empty_count = 0;
    bool has_second_column = false;
    *sample->presence_mark = '\0';
    for (size_t line = 1; line < sample->count; line++) {
        for (size_t column = 1; column < sample->width; column++) {
            bci_text text = bci_get_sample_text(sample, line, column);
            empty_count += text.length == 0;
            if (text.length == 0) continue;
            if (mark.length == 0) {
                mark = text;
                first_marked_column = column;
            }
            if (!bci_is_same_word(text, mark)) return;
            has_second_column |= column != first_marked_column;
        }
    }
    if (!has_second_column || empty_count == 0 || bci_classify_field(mark) != BCI_WORDS ||
        mark.length >= sizeof sample->presence_mark ||
        (mark.length > 1 && !bci_is_continuation(mark.data[mark.length - 1])))
        return;
    memcpy(sample->presence_mark, mark.data, mark.length);
    sample->presence_mark[mark.length] = '\0';
}

static void prepare_sample(bci_reader *reader, bci_sample *sample)
{
    const bicomm_read_options *options = &reader->importer.options;
    /* Columns that the user selects keep the numbers that they have in the file. */
    bool selects_by_number =
        options->columns[0] || (options->label_column && !has_named_column_option(options));
    if (!selects_by_number) bci_sample_drop_empty_columns(sample, &reader->records.input);
    find_presence_mark(sample);
}

/* Whether the sample's first line, which was a comment, has a heading for each column. */
static bool is_commented_header(const bci_sample *sample, const bci_dialect *dialect)
{
    if (sample->count < 2 || sample->lines[0].count != sample->lines[1].count) return false;
    bool has_usual_heading = false;
    for (size_t column = 0; column < sample->width; column++) {
        bci_text text = bci_get_sample_text(sample, 0, column);
        /* Prose has a space after a comma, and metadata has a colon after its key. */
        bool is_prose = column > 0 && *bci_get_sample_field(sample, 0, column).data == ' ' &&
                        *bci_get_sample_field(sample, 1, column).data != ' ';
        if (!bci_is_text(bci_classify_field(text)) || is_prose || text.data[text.length - 1] == ':')
            return false;
        has_usual_heading |= is_usual_heading(text);
    }
    return has_usual_heading || dialect->separator != ' ';
}

/* Makes a comment directly above the first line the header, if it has the form of one. */
static bool adopt_commented_header(bci_reader *reader, bci_sample *sample)
{
    bci_records *records = &reader->records;
    const char *buffer = records->input.buffer;
    size_t data_position = records->input.at;
    uint64_t data_line = records->input.next_line;
    if (data_position <= sample->start) return false;
    size_t position = data_position - 1;
    while (position > sample->start && buffer[position - 1] != '\n')
        position--;
    if (buffer[position] != '#' && buffer[position] != '%') return false;
    while (strchr("#% ", buffer[position]))
        position++;
    bci_restart_sample(sample, records, position, data_line - 1);
    bool is_header = sample->count > 0 && sample->lines[0].line < data_line &&
                     is_commented_header(sample, &records->dialect);
    if (!is_header) bci_restart_sample(sample, records, data_position, data_line);
    prepare_sample(reader, sample);
    return is_header;
}

bool bci_choose_header(bci_reader *reader, bci_sample *sample)
{
    bci_input *input = &reader->records.input;
    const bicomm_read_options *options = &reader->importer.options;
    prepare_sample(reader, sample);
    if (sample->width < 2 && options->format != BICOMM_FORMAT_TABLE)
        return BCI_FAIL_DATA(input, 2,
                             "the lines have only one field, such as %s: if they have a separator, "
                             "set the separator option",
                             bci_quote_text(bci_get_sample_text(sample, 0, 0)).text);
    bicomm_choice header = options->header;
    if (!header && reader->records.dialect.dictionary && !has_named_column_option(options))
        header = BICOMM_NO;
    if (!header) {
        if (!has_named_column_option(options) && !check_second_header(input, sample)) return false;
        header = detect_header(sample);
        if ((header != BICOMM_YES && adopt_commented_header(reader, sample)) ||
            has_named_column_option(options))
            header = BICOMM_YES;
    }
    if (!header && bci_get_column_stats_from(sample, 0, 0).empties == sample->count)
        return BCI_FAIL_DATA(
            input, 1,
            "the first column is empty: remove it or fill it in, or set the header "
            "option to yes or no");
    if (!header)
        return BCI_FAIL_DATA(input, 1,
                             "the line that starts with %s may be a header or data: set the header "
                             "option to yes or no",
                             bci_quote_text(bci_get_sample_text(sample, 0, 0)).text);
    sample->header = header == BICOMM_YES;
    sample->shift = sample->header && bci_has_short_header(sample);
    if (sample->header || !sample->title) return true;
    input->line = sample->title;
    return BCI_FAIL_DATA(
        input, 2, "the line has only one field: if it is a title, set the skip option to %" PRIu64,
        sample->title);
}
