#include "io/sniff/separator.h"

#include "io/number.h"
#include "io/sniff/column_stats.h"

bci_separator_text bci_describe_separator(const char *separator)
{
    static const char *const NAMES[][2] = {
        {"\t", "tab"}, {" ", "space"}, {",", "comma"}, {";", "semicolon"}};
    bci_separator_text name;
    (void)snprintf(name.text, sizeof name.text, "\"%s\"", separator);
    for (size_t i = 0; i < BCI_LENGTH(NAMES); i++)
        if (strcmp(separator, NAMES[i][0]) == 0)
            (void)snprintf(name.text, sizeof name.text, "%s", NAMES[i][1]);
    return name;
}

/* How well a separator splits the sample. */
typedef struct separator_fit {
    const char *separator;
    size_t width, lines; /* the usual number of fields, and the lines that have it */
    size_t split_lines;  /* those with two fields or more */
    size_t numeric_ends; /* those whose last field is a number */
} separator_fit;

static bci_dialect make_plain_dialect(const char *separator)
{
    bci_dialect dialect = bci_make_dialect(separator, BCI_SPACED_COMMENTS);
    dialect.quotes = dialect.separator != '\t';
    return dialect;
}

/* A number, perhaps with thousands separators. */
static bool is_grouped_number(bci_text text)
{
    size_t length = 0;
    while (length < text.length && strchr("0123456789.,", text.data[length]))
        length++;
    return (length > 0 && length == text.length) || bci_classify_field(text) == BCI_NUMBER;
}

static separator_fit try_separator(bci_sample *sample, bci_input *input, const char *separator)
{
    bci_dialect dialect = make_plain_dialect(separator);
    bci_sample_split(sample, input, &dialect);
    separator_fit out = {.separator = separator};
    out.width = bci_find_modal_width(sample, &out.lines);
    for (size_t line = 0; line < sample->count; line++) {
        size_t count = sample->lines[line].count;
        if (count < 2) continue;
        out.split_lines++;
        out.numeric_ends += is_grouped_number(bci_get_sample_text(sample, line, count - 1));
    }
    return out;
}

/* Whether, split at blanks, every comma is a decimal mark, as in "a b 1,5". */
static bool has_only_decimal_commas(const bci_sample *sample)
{
    for (size_t line = 0; line < sample->count; line++) {
        if (sample->lines[line].count == 0) return false;
        for (size_t column = 0; column < sample->lines[line].count; column++) {
            bci_text text = bci_get_sample_text(sample, line, column);
            const char *comma = memchr(text.data, ',', text.length);
            if (comma &&
                (comma == text.data + text.length - 1 || bci_classify_field(text) != BCI_NUMBER))
                return false;
        }
    }
    return true;
}

/* Whether, split at blanks, everything below the first line is a number, as in "1 2<tab>3". */
static bool is_all_numbers(const bci_sample *sample, size_t width)
{
    for (size_t column = 0; column < width; column++) {
        bci_column_stats stats = bci_get_column_stats_from(sample, column, sample->count > 1);
        if (stats.texts + stats.empties > 0) return false;
    }
    return true;
}

static bool fail_ambiguous_separator(bci_input *input, const char *one, const char *other)
{
    return BCI_FAIL_DATA(input, 0,
                         "the fields may be %s-separated or %s-separated: set the separator option",
                         bci_describe_separator(one).text, bci_describe_separator(other).text);
}

/* Replaces a tab or a comma that is only part of a layout in which blanks separate the fields. */
static bool compare_with_blanks(const char **separator, bci_sample *sample, bci_input *input,
                                separator_fit best)
{
    separator_fit blanks = try_separator(sample, input, " ");
    if (blanks.width < 3 || blanks.lines < best.lines) return true;
    if (*best.separator == ',') {
        if (!has_only_decimal_commas(sample)) return true;
        if (blanks.lines == best.lines) return fail_ambiguous_separator(input, ",", " ");
        *separator = " ";
    } else if (best.width == 2 && blanks.lines == sample->count &&
               is_all_numbers(sample, blanks.width)) {
        *separator = " ";
    }
    return true;
}

/* MovieLens separates fields by "::", which in other files is part of a name. */
static const char *choose_fallback_separator(bci_sample *sample, bci_input *input)
{
    separator_fit blanks = try_separator(sample, input, " ");
    if (blanks.width >= 2 && blanks.lines == sample->count) return " ";
    separator_fit colons = try_separator(sample, input, "::");
    return colons.width >= 2 && colons.lines == sample->count ? "::" : " ";
}

/* Names hold spaces more often than punctuation, so blanks separate only if nothing else does. */
static bool choose_separator(const char **separator, bci_sample *sample, bci_input *input)
{
    static const char *const CANDIDATES[] = {"\t", ";", ",", "|"};
    separator_fit best = {.separator = " "};
    for (size_t i = 0; i < BCI_LENGTH(CANDIDATES); i++) {
        separator_fit next = try_separator(sample, input, CANDIDATES[i]);
        if (next.width < 2 || 2 * next.split_lines < sample->count || next.lines < best.lines)
            continue;
        bool is_tie = next.lines == best.lines;
        if (is_tie && next.numeric_ends + best.numeric_ends == 0)
            return fail_ambiguous_separator(input, best.separator, next.separator);
        if (!is_tie || best.numeric_ends == 0) best = next;
        /* The later candidates are more often within a name or a number. */
        if (*best.separator == '\t' || 2 * best.numeric_ends > sample->count) break;
    }
    *separator = *best.separator == ' ' ? choose_fallback_separator(sample, input) : best.separator;
    return !strchr("\t,", *best.separator) || compare_with_blanks(separator, sample, input, best);
}

/* The character before a dictionary that ends networkx's "a b {'weight': 3}", or 0. */
static char find_dictionary_separator(bci_text line)
{
    line = bci_trim(line);
    const char *start = bci_find_text(line, "{'");
    if (!start) start = bci_find_text(line, "{}");
    if (!start || start == line.data || line.data[line.length - 1] != '}') return 0;
    return (char)(strchr(" \t,;|", start[-1]) ? start[-1] : 0);
}

/* Tab-separated text has no quoting, unless its first full line shows it, as R's does. */
static bool has_quoted_fields(bci_sample *sample, bci_input *input)
{
    bci_dialect dialect = bci_make_dialect("\t", BCI_SPACED_COMMENTS);
    bci_sample_split(sample, input, &dialect);
    for (size_t line = 0; line < sample->count; line++) {
        size_t filled = 0;
        size_t quoted = 0;
        for (size_t column = 0; column < sample->lines[line].count; column++) {
            bci_field field = bci_get_sample_field(sample, line, column);
            filled += field.length > 0;
            quoted += field.quoted && !memchr(field.data, '\t', field.length);
        }
        if (filled != 1) return quoted >= 2;
    }
    return false;
}

/* Consumes the line "sep=;" by which a file tells Excel its separator. */
static char read_declared_separator(bci_input *input)
{
    bci_text rest = bci_get_unread_text(input);
    if (!bci_starts_with(rest, "sep=") || bci_get_first_line(rest).length != sizeof "sep=")
        return 0;
    bci_input_consume(input, sizeof "sep=;", 1);
    return rest.data[sizeof "sep=" - 1];
}

bool bci_choose_dialect(bci_dialect *dialect, bci_sample *sample, bci_input *input,
                        const bicomm_read_options *options)
{
    char declared = read_declared_separator(input);
    input->line = 0;
    (void)try_separator(sample, input, "\t");
    char before_dictionary = 0;
    if (sample->count > 0)
        before_dictionary = find_dictionary_separator(bci_get_first_line(
            bci_skip_bytes(bci_get_unread_text(input), sample->lines[0].offset)));
    char character[2] = {(char)options->separator};
    if (!*character && declared != '"') *character = declared;
    if (!*character) *character = before_dictionary;
    const char *separator = options->separator_text ? options->separator_text : character;
    if (!*separator && !choose_separator(&separator, sample, input)) return false;
    *dialect = make_plain_dialect(separator);
    if (dialect->separator == '\t') dialect->quotes = has_quoted_fields(sample, input);
    dialect->dictionary = before_dictionary != 0;
    return input->status == BICOMM_OK;
}
