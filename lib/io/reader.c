#include "io/reader.h"

#include <inttypes.h>
#include <math.h>

#include "io/keywords.h"

bool bci_check_node_limit(bci_input *input, const bicomm_read_options *options, int64_t count)
{
    return count <= options->max_nodes ||
           BCI_FAIL_INPUT(input, BICOMM_ERR_LIMIT, 0,
                          "%" PRId64 " nodes exceed the limit of %" PRId64
                          ": raise the max-nodes option if that is right",
                          count, options->max_nodes);
}

bool bci_declare_sides(bci_reader *reader, int64_t rows, int64_t columns)
{
    reader->importer.builder.side_size[BICOMM_ROWS] = rows;
    reader->importer.builder.side_size[BICOMM_COLUMNS] = columns;
    return bci_check_node_limit(&reader->records.input, &reader->importer.options, rows + columns);
}

bool bci_check_entry_count(bci_reader *reader, uint64_t count, uint64_t declared)
{
    return count < declared ||
           BCI_FAIL_DATA(&reader->records.input, 0,
                         "there are more than the %" PRIu64 " entries that the header declares",
                         declared);
}

bool bci_check_complete(bci_reader *reader, uint64_t count, uint64_t declared)
{
    bci_input *input = &reader->records.input;
    if (count >= declared) return input->status == BICOMM_OK;
    input->line = input->next_line - 1;
    return BCI_FAIL_DATA(input, 0,
                         "the file is truncated: it has %" PRIu64 " of the %" PRIu64
                         " entries that its header declares",
                         count, declared);
}

bool bci_read_count(bci_reader *reader, size_t index, const char *what, int64_t *count)
{
    bci_text text = bci_get_record_text(&reader->records, index);
    *count = bci_parse_count(text);
    return *count >= 0 ||
           BCI_FAIL_DATA(&reader->records.input, index + 1,
                         "expected %s, as a whole number of up to 18 digits, but found %s", what,
                         bci_quote_text(text).text);
}

bool bci_read_index(bci_reader *reader, size_t index, const char *what, int64_t last, uint32_t *out)
{
    int64_t number = 0;
    if (!bci_read_count(reader, index, what, &number)) return false;
    *out = (uint32_t)(number - 1);
    return (number >= 1 && number <= last) ||
           BCI_FAIL_DATA(&reader->records.input, index + 1,
                         "%s is %" PRId64 ", which is outside 1 to %" PRId64, what, number, last);
}

/* Whether a number with a mark at `mark` reads as thousands too, like 12,345. */
static bool may_be_grouped(bci_text number, const char *mark)
{
    size_t before = (size_t)(mark - number.data);
    return before >= 1 && before <= 3 && number.data[0] != '0' && number.length == before + 4 &&
           bci_parse_count(bci_skip_bytes(number, before + 1)) >= 0;
}

static const char *get_mark_name(char mark)
{
    return mark == ',' ? "comma" : "point";
}

static const char *get_weight_hint(bci_input_shape shape)
{
    if (shape == BCI_SHAPE_DECLARED) return "";
    return shape == BCI_SHAPE_EDGE_LIST
               ? ": correct it, or set the columns option if this field holds no weights"
               : ": correct it, or set the exclude option if its row or column holds no weights";
}

static bool parse_with_mark(bci_reader *reader, size_t index, bci_text text, double *weight)
{
    bci_decimal_mark *decimal = &reader->decimal;
    bci_input *input = &reader->records.input;
    const char *mark = memchr(text.data, ',', text.length);
    if (!mark) mark = memchr(text.data, '.', text.length);
    if (!bci_parse_number(weight, text, (char)(mark ? *mark : '.'))) {
        *weight = bci_parse_boolean(text);
        if (*weight >= 0) return true;
        *weight = bci_is_one_of(text, "inf -inf infinity -infinity") ? INFINITY : NAN;
        if (text.length == 0 || bci_classify_field(text) == BCI_NUMBER_PLACEHOLDER) return true;
        return BCI_FAIL_DATA(input, index + 1, "the weight %s is not a number%s",
                             bci_quote_text(text).text,
                             mark && bci_is_digit(text.data[0])
                                 ? " (it may have one decimal mark, and no thousands separators)"
                                 : get_weight_hint(reader->importer.shape));
    }
    if (isnan(*weight))
        return BCI_FAIL_DATA(input, index + 1, "the weight %s is too small for a double",
                             bci_quote_text(text).text);
    if (!mark) return true;
    if (!decimal->mark)
        *decimal =
            (bci_decimal_mark){*mark, false, input->line, index + 1, bci_quote_text(text), 0};
    if (*mark == decimal->mark) {
        decimal->ambiguous_count++;
        decimal->certain = decimal->certain || !may_be_grouped(text, mark);
        return true;
    }
    if (decimal->line == 0)
        return BCI_FAIL_DATA(
            input, index + 1, "the weight %s has a %s, but the decimal mark is a %s",
            bci_quote_text(text).text, get_mark_name(*mark), get_mark_name(decimal->mark));
    return BCI_FAIL_DATA(input, index + 1,
                         "the weight %s has a %s, but %s on line %" PRIu64
                         " has a %s: use one decimal mark, and no thousands separators",
                         bci_quote_text(text).text, get_mark_name(*mark), decimal->example.text,
                         decimal->line, get_mark_name(decimal->mark));
}

bool bci_parse_weight(bci_reader *reader, size_t index, bci_text text, double *weight)
{
    int64_t whole = bci_parse_count(text);
    *weight = (double)whole;
    if (whole >= 0) return true;
    return (reader->decimal.certain && bci_parse_number(weight, text, reader->decimal.mark) &&
            !isnan(*weight)) ||
           parse_with_mark(reader, index, text, weight);
}

/* Whether the weights are 2.019 among whole numbers below 1000, as if a point set off thousands. */
static bool resembles_grouped_integers(const bci_reader *reader)
{
    const bci_builder *builder = &reader->importer.builder;
    if (reader->records.dialect.separator == ',' || reader->has_native_header ||
        reader->decimal.ambiguous_count >= builder->count)
        return false;
    for (uint64_t i = 0; i < builder->count; i++)
        if (bci_get_builder_weight(builder, i) >= 1000) return false;
    return true;
}

bool bci_check_decimal_mark(bci_reader *reader)
{
    const bci_decimal_mark *decimal = &reader->decimal;
    if (decimal->mark == ',') bci_append_description(reader->importer.report, "; decimal commas");
    if (!decimal->mark || decimal->certain || reader->importer.options.binary) return true;
    /* Semicolons come from the countries where a point sets off thousands. */
    if (decimal->mark == '.' && reader->records.dialect.separator != ';' &&
        !resembles_grouped_integers(reader))
        return true;
    reader->records.input.line = decimal->line;
    return BCI_FAIL_DATA(&reader->records.input, decimal->column,
                         "the %s in %s may be a decimal mark or a thousands separator: set the "
                         "decimal option to \"%c\", or save the numbers without separators",
                         get_mark_name(decimal->mark), decimal->example.text, decimal->mark);
}
