/* Deciding which fields of an edge list are the row, the column and the weight. */
#include "io/sniff/layout.h"

typedef struct edge_fields {
    size_t end[2];
    size_t weight; /* BCI_NO_FIELD for none */
} edge_fields;

static bool select_by_options(edge_fields *fields, bci_reader *reader, const bci_sample *sample)
{
    bci_input *input = &reader->records.input;
    const char *const *names = reader->importer.options.columns;
    if (!bci_find_column(&fields->end[BICOMM_ROWS], sample, input, names[0]) ||
        !bci_find_column(&fields->end[BICOMM_COLUMNS], sample, input, names[1]) ||
        (names[2] && !bci_find_column(&fields->weight, sample, input, names[2])))
        return false;
    return (fields->end[0] != fields->end[1] && fields->end[0] != fields->weight &&
            fields->end[1] != fields->weight) ||
           BCI_FAIL_INPUT(input, BICOMM_ERR_ARGUMENT, 0,
                          "the columns option gives one column twice");
}

static bool select_by_position(edge_fields *fields, bci_reader *reader, const bci_sample *sample)
{
    *fields = (edge_fields){{0, 1}, sample->width > 2 ? 2 : BCI_NO_FIELD};
    if (sample->width > BCI_MAX_BARE_EDGE_WIDTH && !bci_has_timed_weights(sample))
        return BCI_FAIL_DATA(&reader->records.input, BCI_MAX_BARE_EDGE_WIDTH + 1,
                             "there are %zu fields and no header" BCI_ASK_FOR_COLUMNS,
                             sample->width);
    return sample->width == 2 || reader->records.dialect.dictionary ||
           bci_get_column_stats(sample, 2).numbers > 0 ||
           bci_classify_field(bci_get_sample_text(sample, 0, 2)) != BCI_WORDS ||
           BCI_FAIL_DATA(&reader->records.input, 3,
                         "the weight %s is not a number; if names hold spaces, use tabs or commas "
                         "between fields; if it is no weight" BCI_ASK_FOR_COLUMNS,
                         bci_quote_text(bci_get_sample_text(sample, 0, 2)).text);
}

static bool find_weight(edge_fields *fields, bci_input *input, const bci_sample *sample)
{
    fields->weight = bci_find_heading(sample, "weight");
    if (fields->weight != BCI_NO_FIELD) return true;
    for (size_t column = 0; column < sample->width; column++) {
        if (bci_classify_heading(bci_get_heading(sample, column)) != BCI_WEIGHT_HEADING) continue;
        if (fields->weight != BCI_NO_FIELD)
            return BCI_FAIL_DATA(input, column + 1,
                                 "the weight may be %s or %s" BCI_ASK_FOR_COLUMNS,
                                 bci_describe_column(sample, input, fields->weight).text,
                                 bci_describe_column(sample, input, column).text);
        fields->weight = column;
    }
    return true;
}

/* The next column that is not the weight and, if there are extra columns, no time or remark. */
static size_t find_next_candidate(const edge_fields *fields, const bci_sample *sample,
                                  size_t column)
{
    bool has_extra_columns =
        sample->width > 2U + bci_has_index(sample) + (fields->weight != BCI_NO_FIELD);
    for (; column < sample->width; column++) {
        bci_heading_kind meaning = bci_classify_heading(bci_get_heading(sample, column));
        bool is_metadata = meaning == BCI_TIME_HEADING || meaning == BCI_REMARK_HEADING;
        if (column != fields->weight && !(has_extra_columns && is_metadata)) break;
    }
    return column;
}

/* Fails for another column that could be a side, or the weight if no heading names that. */
static bool check_other_columns(edge_fields *fields, bci_input *input, const bci_sample *sample,
                                bool sides_are_certain)
{
    bool weight_is_known = fields->weight != BCI_NO_FIELD;
    size_t last_used = BCI_MAX(fields->weight, fields->end[BICOMM_COLUMNS]);
    for (size_t column = find_next_candidate(fields, sample, bci_has_index(sample));
         column < sample->width; column = find_next_candidate(fields, sample, column + 1)) {
        if (column == fields->end[BICOMM_ROWS] || column == fields->end[BICOMM_COLUMNS]) continue;
        bci_column_stats stats = bci_get_column_stats(sample, column);
        bci_text heading = bci_get_heading(sample, column);
        bool is_measurement =
            bci_is_numeric(stats) && bci_classify_heading(heading) != BCI_NODE_HEADING;
        if (weight_is_known && (sides_are_certain || (is_measurement && column > last_used)))
            continue;
        if (stats.numbers + stats.texts == 0 || (sides_are_certain && !is_measurement)) continue;
        if (!is_measurement || sample->width > 3U + bci_has_index(sample) || weight_is_known)
            return BCI_FAIL_DATA(input, column + 1,
                                 "the role of %s is ambiguous" BCI_ASK_FOR_COLUMNS,
                                 bci_describe_column(sample, input, column).text);
        fields->weight = column;
    }
    return true;
}

static bool select_by_headings(edge_fields *fields, bci_input *input, const bci_sample *sample)
{
    if (sample->width > 2U + bci_has_index(sample) && !find_weight(fields, input, sample))
        return false;
    size_t *end = fields->end;
    end[BICOMM_ROWS] = bci_find_heading(sample, "source src from row");
    end[BICOMM_COLUMNS] = bci_find_heading(sample, "target dst to column col");
    bool certain = end[BICOMM_ROWS] != BCI_NO_FIELD && end[BICOMM_COLUMNS] != BCI_NO_FIELD;
    if (!certain) {
        end[BICOMM_ROWS] = find_next_candidate(fields, sample, bci_has_index(sample));
        end[BICOMM_COLUMNS] = find_next_candidate(fields, sample, end[BICOMM_ROWS] + 1);
    }
    if (end[BICOMM_COLUMNS] >= sample->width)
        return BCI_FAIL_DATA(input, 0,
                             "the header does not name two columns of nodes" BCI_ASK_FOR_COLUMNS);
    return check_other_columns(fields, input, sample, certain);
}

/* Headings such as V3, X3 and 2, which R and pandas generate, say nothing about a column. */
static bci_weight_test select_weight_test(const bci_sample *sample, size_t column)
{
    bci_text heading = bci_get_heading(sample, column);
    if (bci_is_one_of(heading, "no no. number")) return BCI_REJECT_CODES; /* a count or an index */
    if (bci_classify_heading(heading) == BCI_WEIGHT_HEADING) return BCI_ACCEPT_ANY_WEIGHTS;
    bci_text stem = bci_strip_trailing_digits(heading);
    return stem.length == 0 || (stem.length < heading.length && bci_is_one_of(stem, "V X"))
               ? BCI_REJECT_CODES
               : BCI_REQUIRE_AMOUNTS;
}

/* bicomm_graph_write() puts this header above edges whose sides and names are all meant. */
static bool has_native_header(const bci_sample *sample, const bci_dialect *dialect)
{
    static const char *const HEADINGS[] = {"row", "column", "weight"};
    bool is_native = dialect->separator == '\t' && sample->width == BCI_LENGTH(HEADINGS);
    for (size_t column = 0; is_native && column < sample->width; column++)
        is_native =
            bci_is_same_text(bci_get_heading(sample, column), bci_make_text(HEADINGS[column]));
    return is_native;
}

static void describe_fields(bci_reader *reader, const bci_layout *layout)
{
    const bci_input *input = &reader->records.input;
    const bci_sample *sample = &layout->sample;
    const size_t *fields = layout->fields;
    bicomm_import_report *report = reader->importer.report;
    bool is_weighted = fields[BCI_WEIGHT_FIELD] != BCI_NO_FIELD;
    bci_append_description(report, "; rows from %s, columns from %s, %s%s",
                           bci_describe_column(sample, input, fields[BICOMM_ROWS]).text,
                           bci_describe_column(sample, input, fields[BICOMM_COLUMNS]).text,
                           is_weighted ? "weights from " : "no weights",
                           layout->weight_field_name.text);
    for (size_t column = 0; column < sample->width; column++)
        if (column != fields[0] && column != fields[1] && column != fields[2])
            bci_add_note(report, BCI_NOTE_IGNORED_FIELDS, 1,
                         bci_describe_column(sample, input, column).text);
}

bool bci_choose_edge_fields(bci_layout *layout, bci_reader *reader)
{
    bci_input *input = &reader->records.input;
    const bci_sample *sample = &layout->sample;
    bicomm_read_options *options = &reader->importer.options;
    edge_fields fields = {.weight = BCI_NO_FIELD};
    if (options->columns[0]) {
        if (!select_by_options(&fields, reader, sample)) return false;
    } else if (sample->header ? !select_by_headings(&fields, input, sample)
                              : !select_by_position(&fields, reader, sample)) {
        return false;
    }
    memcpy(layout->fields, fields.end, sizeof fields.end);
    layout->fields[BCI_WEIGHT_FIELD] = fields.weight;
    if (fields.weight != BCI_NO_FIELD) {
        layout->weight_field_name = bci_describe_column(sample, input, fields.weight);
        if (!options->columns[0] && !reader->records.dialect.dictionary)
            layout->weight_test = select_weight_test(sample, fields.weight);
    }
    if (has_native_header(sample, &reader->records.dialect)) {
        if (!options->sides) options->sides = BICOMM_SIDES_FIELDS;
        if (!options->missing) options->missing = BICOMM_MISSING_KEEP;
        options->totals = BICOMM_TOTALS_KEEP;
        reader->has_native_header = true;
    }
    describe_fields(reader, layout);
    return true;
}
