/* Deciding whether delimited text is an edge list or a table. */
#include "io/sniff/layout.h"

#include <inttypes.h>

#include "base/memory.h"
#include "io/sniff/preamble.h"
#include "io/sniff/separator.h"

/* Two or three columns of numbers that are plausible as a matrix, and implausible as node ids. */
static bool resembles_narrow_table(const bci_sample *sample)
{
    constexpr size_t MIN_LINE_COUNT = 3;
    if (sample->count < MIN_LINE_COUNT) return false;
    bci_column_stats first = bci_get_column_stats(sample, 0);
    bci_column_stats second = bci_get_column_stats(sample, 1);
    bci_column_stats last = bci_get_column_stats(sample, sample->width - 1);
    if (second.texts + last.texts > 0) return false;
    if (first.texts > 0)
        return sample->width == 3 && !bci_has_repeats(sample, 0) &&
               ((second.zeros > 0 && last.zeros > 0) || second.fractions > 0);
    if (first.fractions > 0 && second.fractions > 0) return true;
    bool is_binary =
        first.zeros + first.ones == sample->count && second.zeros + second.ones == sample->count;
    if (sample->width == 2)
        return bci_has_repeated_pair(sample) &&
               (is_binary || 4 * BCI_MIN(first.zeros, second.zeros) >= sample->count);
    /* A matrix in long form has zero weights too, but it is sorted and lists each pair once. */
    bool is_long_form = (first.is_sorted || second.is_sorted) && !bci_has_repeated_pair(sample);
    return (is_binary && (last.zeros > 0 || bci_has_repeated_pair(sample))) ||
           (last.zeros > 0 && first.zeros + second.zeros > 0 && !is_long_form);
}

/* "user item rating time" without a header differs from a table only in having no zeros. */
static bicomm_format choose_format_without_header(const bci_sample *sample)
{
    constexpr size_t MAX_EDGE_WIDTH = 6;
    if (sample->width <= BCI_MAX_BARE_EDGE_WIDTH)
        return resembles_narrow_table(sample) ? BICOMM_FORMAT_AUTO : BICOMM_FORMAT_EDGES;
    bci_column_stats second = bci_get_column_stats(sample, 1);
    if (second.texts > second.numbers || bci_has_timed_weights(sample)) return BICOMM_FORMAT_EDGES;
    size_t zero_count = 0;
    for (size_t column = 1; column < BCI_MIN(sample->width, MAX_EDGE_WIDTH); column++) {
        bci_column_stats stats = bci_get_column_stats(sample, column);
        if (bci_holds_timestamps(stats) || stats.texts > stats.numbers) return BICOMM_FORMAT_AUTO;
        zero_count += column > 1 ? stats.zeros + stats.empties : 0;
    }
    bci_column_stats first = bci_get_column_stats(sample, 0);
    bool has_ids = second.integers == sample->count &&
                   first.integers + first.texts == sample->count &&
                   second.zeros + second.ones < sample->count;
    return has_ids && zero_count == 0 && sample->width < MAX_EDGE_WIDTH &&
                   sample->count > sample->width
               ? BICOMM_FORMAT_AUTO
               : BICOMM_FORMAT_TABLE;
}

/* Counts over the columns after any index. */
typedef struct column_counts {
    size_t width;
    size_t texts;            /* columns of text among the first three */
    size_t distinct_texts;   /* those of them that repeat no value */
    size_t node_headings;    /* among the first two */
    size_t measure_headings; /* of weights and times, after the first two */
    size_t unknown_numbers;  /* numeric columns with other headings, after the first */
} column_counts;

static column_counts count_columns(const bci_sample *sample)
{
    constexpr size_t SUFFICIENT_UNKNOWN_COUNT = 3;
    size_t first = bci_has_index(sample);
    column_counts counts = {.width = sample->width - first};
    for (size_t i = 0; i < counts.width; i++) {
        bci_text heading = bci_get_heading(sample, first + i);
        bci_heading_kind meaning = bci_classify_unnumbered_heading(heading);
        bool needs_stats = i < 3 || counts.unknown_numbers < SUFFICIENT_UNKNOWN_COUNT;
        bci_column_stats stats =
            needs_stats ? bci_get_column_stats(sample, first + i) : (bci_column_stats){};
        bool is_text =
            i < 3 && stats.texts - stats.answers > stats.numbers && meaning != BCI_REMARK_HEADING;
        counts.texts += is_text;
        counts.distinct_texts += is_text && !bci_has_repeats(sample, first + i);
        counts.node_headings += i < 2 && meaning == BCI_NODE_HEADING;
        counts.measure_headings += i >= 2 && heading.length > 1 &&
                                   (meaning == BCI_WEIGHT_HEADING || meaning == BCI_TIME_HEADING);
        counts.unknown_numbers += i > 0 && bci_is_numeric(stats) && meaning == BCI_UNKNOWN_HEADING;
    }
    return counts;
}

/* A table's rows have distinct names and often zeros. An edge's second field is no fraction. */
static bicomm_format choose_format_of_three_columns(const bci_sample *sample)
{
    bci_column_stats second = bci_get_column_stats(sample, 1);
    bool is_named = bci_get_column_stats(sample, 0).texts > 0;
    if (second.texts > 0 || (is_named && bci_has_repeats(sample, 0))) return BICOMM_FORMAT_EDGES;
    bool has_zeros = second.zeros > 0 && bci_get_column_stats(sample, 2).zeros > 0;
    return second.integers < second.numbers || (is_named && has_zeros) ? BICOMM_FORMAT_TABLE
                                                                       : BICOMM_FORMAT_AUTO;
}

/* Records of numeric ids and attributes, which could also be a table without row names. */
static bool resembles_numeric_records(const bci_sample *sample)
{
    constexpr size_t MAX_RECORD_WIDTH = 12;
    constexpr size_t MIN_LINE_COUNT = 8;
    bci_column_stats first = bci_get_column_stats(sample, 0);
    if (sample->width > MAX_RECORD_WIDTH || first.texts > 0) return false;
    for (size_t column = 0; column < sample->width; column++)
        if (bci_classify_unnumbered_heading(bci_get_heading(sample, column)) == BCI_TIME_HEADING &&
            (column == 0 || bci_has_repeats(sample, 0)))
            return true;
    /* The first two columns are a key, by which the lines are sorted. */
    size_t line_count = sample->count - 1;
    return line_count >= MIN_LINE_COUNT && first.integers == line_count && first.is_sorted &&
           bci_get_column_stats(sample, 1).integers == line_count && bci_has_repeats(sample, 0) &&
           !bci_has_repeated_pair(sample);
}

static bicomm_format choose_format_with_header(const bci_sample *sample)
{
    column_counts counts = count_columns(sample);
    bool has_end_headings = bci_find_heading(sample, "source src from") != BCI_NO_FIELD &&
                            bci_find_heading(sample, "target dst to") != BCI_NO_FIELD;
    /* Distinct names before a block of numbers; bci_choose_table_fields() checks the other text. */
    if (!has_end_headings && counts.unknown_numbers >= 3 && counts.distinct_texts > 0)
        return BICOMM_FORMAT_TABLE;
    if (counts.texts >= 2)
        return !has_end_headings && counts.unknown_numbers >= 2 && counts.measure_headings == 0
                   ? BICOMM_FORMAT_TABLE
                   : BICOMM_FORMAT_EDGES;
    bool is_narrow = counts.width <= BCI_MAX_BARE_EDGE_WIDTH + 1;
    /* "species,island,mainland" over names and numbers is as likely a table. */
    bool has_node_headings = counts.node_headings == 2 &&
                             (counts.measure_headings > 0 || (is_narrow && counts.texts == 0));
    if (bci_has_index(sample)) {
        bool is_edge_list = has_node_headings || (counts.texts == 1 && counts.measure_headings > 0);
        return is_edge_list && bci_get_column_stats(sample, 0).texts == 0 ? BICOMM_FORMAT_EDGES
                                                                          : BICOMM_FORMAT_TABLE;
    }
    if (has_node_headings || has_end_headings ||
        (is_narrow && counts.measure_headings == counts.width - 2))
        return BICOMM_FORMAT_EDGES;
    if (counts.width == BCI_MAX_BARE_EDGE_WIDTH) return choose_format_of_three_columns(sample);
    return (is_narrow && counts.measure_headings > 0) || resembles_numeric_records(sample)
               ? BICOMM_FORMAT_AUTO
               : BICOMM_FORMAT_TABLE;
}

static bool choose_format(bci_reader *reader, const bci_sample *sample)
{
    const bicomm_read_options *options = &reader->importer.options;
    bicomm_format *format = &reader->importer.report->format;
    if (!*format && (options->label_column || (options->row_labels && !options->columns[0])))
        *format = BICOMM_FORMAT_TABLE;
    if (!*format && (options->columns[0] || reader->records.dialect.dictionary ||
                     options->sides == BICOMM_SIDES_INFER))
        *format = BICOMM_FORMAT_EDGES;
    if (!*format && *sample->presence_mark) *format = BICOMM_FORMAT_TABLE;
    if (!*format)
        *format = sample->header ? choose_format_with_header(sample)
                                 : choose_format_without_header(sample);
    return *format ||
           BCI_FAIL_DATA(&reader->records.input, 0,
                         "these %zu columns may be a table or an edge list: set the format "
                         "option to table, or the columns option to the row, the column "
                         "and any weight, such as 1,2,3",
                         sample->width);
}

bool bci_detect_layout(bci_layout *layout, bci_reader *reader)
{
    bci_records *records = &reader->records;
    bci_importer *importer = &reader->importer;
    bci_sample *sample = &layout->sample;
    for (size_t i = 0; i < BCI_LENGTH(layout->fields); i++)
        layout->fields[i] = BCI_NO_FIELD;
    if (!bci_read_sample(sample, records, &importer->options)) return false;
    if (!bci_choose_header(reader, sample) || !choose_format(reader, sample)) return false;
    bool is_edge_list = importer->report->format == BICOMM_FORMAT_EDGES;
    importer->shape = is_edge_list ? BCI_SHAPE_EDGE_LIST : BCI_SHAPE_MATRIX;
    bci_append_description(importer->report, "%s, %s-separated, %s",
                           is_edge_list ? "edge list" : "table",
                           bci_describe_separator(records->dialect.separator_text).text,
                           sample->header ? "with a header" : "no header");
    if (sample->lines[0].line > 1)
        bci_append_description(importer->report, ", from line %" PRIu64, sample->lines[0].line);
    return is_edge_list ? bci_choose_edge_fields(layout, reader)
                        : bci_choose_table_fields(layout, reader);
}

void bci_layout_release(bci_layout *layout, const bicomm_context *context)
{
    bci_sample_release(&layout->sample, context);
    bci_release(context, layout->is_cell);
}
