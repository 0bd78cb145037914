#include "io/options.h"

#include <stdio.h>

#include "base/error.h"
#include "io/text.h"

constexpr int64_t MAX_LINE_LIMIT = 1 << 30;

/* Each list has the name of the constant with value i at index i, and ends with nullptr. */
static const char *const FORMAT_NAMES[] = {"auto",  "edges", "table",   "mtx", "konect",
                                           "pajek", "dl",    "graphml", "10x", nullptr};
static const char *const CHOICE_NAMES[] = {"auto", "yes", "no", nullptr};
static const char *const DUPLICATES_NAMES[] = {"auto", "sum", "number", nullptr};
static const char *const MISSING_NAMES[] = {"refuse", "skip", "keep", nullptr};
static const char *const SIDES_NAMES[] = {"auto", "fields", "infer", nullptr};
static const char *const TOTALS_NAMES[] = {"refuse", "keep", nullptr};
static const char *const TRANSFORM_NAMES[] = {
    "none", "log1p", "sqrt", "row-minmax", "column-minmax", "row-proportions", "column-proportions",
    nullptr};

/* An int32_t field of bicomm_read_options whose values have names. */
typedef struct enum_option {
    const char *name;
    size_t offset;
    const char *const *value_names;
} enum_option;

static const enum_option ENUM_OPTIONS[] = {
    {"format", offsetof(bicomm_read_options, format), FORMAT_NAMES},
    {"header", offsetof(bicomm_read_options, header), CHOICE_NAMES},
    {"row-labels", offsetof(bicomm_read_options, row_labels), CHOICE_NAMES},
    {"trim", offsetof(bicomm_read_options, trim), CHOICE_NAMES},
    {"duplicate-names", offsetof(bicomm_read_options, duplicate_names), DUPLICATES_NAMES},
    {"missing", offsetof(bicomm_read_options, missing), MISSING_NAMES},
    {"sides", offsetof(bicomm_read_options, sides), SIDES_NAMES},
    {"totals", offsetof(bicomm_read_options, totals), TOTALS_NAMES},
    {"transform", offsetof(bicomm_read_options, transform), TRANSFORM_NAMES},
};

static int32_t *get_field(bicomm_read_options *options, const enum_option *option)
{
    return (void *)((char *)options + option->offset);
}

/* Returns nullptr if `value` is out of range. */
static const char *get_value_name(const char *const *names, int32_t value)
{
    for (; value > 0 && *names; value--)
        names++;
    return value == 0 ? *names : nullptr;
}

const char *bicomm_format_name(bicomm_format format)
{
    return get_value_name(FORMAT_NAMES, format);
}

const char *bci_get_transform_name(bicomm_transform transform)
{
    return TRANSFORM_NAMES[transform];
}

/* Ignores letter case, and takes an underscore for a hyphen. */
static bool matches_name(const char *given, const char *name)
{
    for (; *name; given++, name++)
        if ((*given == '_' ? '-' : bci_to_lower(*given)) != *name) return false;
    return *given == '\0';
}

static bicomm_status fail_enum_value(const enum_option *option, const char *value,
                                     bicomm_error *error)
{
    char list[256] = "";
    for (const char *const *name = option->value_names; *name; name++) {
        const char *separator = name[1] ? ", " : " or ";
        size_t length = strlen(list);
        (void)snprintf(list + length, sizeof list - length, "%s%s", length ? separator : "", *name);
    }
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "the %s option must be %s, not %s", option->name,
                    list, value);
}

static bicomm_status parse_enum_value(int32_t *out, const enum_option *option, const char *value,
                                      bicomm_error *error)
{
    for (int32_t i = 0; option->value_names[i]; i++) {
        if (!matches_name(value, option->value_names[i])) continue;
        *out = i;
        return BICOMM_OK;
    }
    return fail_enum_value(option, bci_quote_text(bci_make_text(value)).text, error);
}

bicomm_status bicomm_format_from_name(bicomm_format *out, const char *name, bicomm_error *error)
{
    if (!out || !name) return BCI_FAIL_NULL_ARGUMENT(error, "out and name");
    *out = BICOMM_FORMAT_AUTO;
    return parse_enum_value(out, &ENUM_OPTIONS[0], name, error);
}

static bool is_valid_separator(int32_t character)
{
    return character == '\t' || (character >= ' ' && character <= '~' && character != '"');
}

static bool is_valid_separator_text(const char *text)
{
    size_t length = strlen(text);
    if (length == 1) return is_valid_separator(text[0]);
    return length > 1 && length <= BCI_MAX_SEPARATOR_LENGTH && !strpbrk(text, "\"\r\n") &&
           bci_measure_valid_utf8(bci_make_text(text)) == length;
}

static const char *find_invalid_option(const bicomm_read_options *options)
{
    const char *const *columns = options->columns;
    if ((options->separator && !is_valid_separator(options->separator)) ||
        (options->separator_text && !is_valid_separator_text(options->separator_text)))
        return "separator must be a tab or 1 to 15 bytes of printable text without a quote";
    if (options->separator && options->separator_text)
        return "separator cannot be combined with separator-text";
    if (options->decimal && options->decimal != '.' && options->decimal != ',')
        return "decimal must be a point or a comma";
    if (options->skip < 0) return "skip must not be negative";
    if (!columns[0] != !columns[1] || (columns[2] && !columns[0]))
        return "columns must give the row and the column, and may give the weight";
    if (options->label_column && (columns[0] || options->row_labels == BICOMM_NO))
        return "label-column cannot be combined with columns, or with row-labels set to no";
    if (options->max_nodes < 0 || options->max_nodes > BICOMM_MAX_NODES)
        return "max-nodes must be from 1 to 2147483647";
    if (options->max_line < 0 || options->max_line > MAX_LINE_LIMIT)
        return "max-line must be from 1 to 1073741824";
    if (options->exclude_count < 0) return "exclude-count must not be negative";
    for (int64_t i = 0; i < options->exclude_count; i++)
        if (!options->exclude || !options->exclude[i])
            return "exclude must have exclude-count names, none of them NULL";
    return options->reserved != 0 ? "reserved must be 0" : nullptr;
}

bicomm_status bci_read_options(bicomm_read_options *out, const bicomm_read_options *given,
                               bicomm_error *error)
{
    bicomm_status status = bci_read_sized(out, sizeof *out, given, "bicomm_read_options", error);
    if (status != BICOMM_OK) return status;
    for (size_t i = 0; i < BCI_LENGTH(ENUM_OPTIONS); i++) {
        int32_t value = *get_field(out, &ENUM_OPTIONS[i]);
        if (get_value_name(ENUM_OPTIONS[i].value_names, value)) continue;
        char number[sizeof "-2147483648"];
        (void)snprintf(number, sizeof number, "%d", value);
        return fail_enum_value(&ENUM_OPTIONS[i], number, error);
    }
    const char *message = find_invalid_option(out);
    if (message) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "the option %s", message);
    if (out->max_nodes == 0) out->max_nodes = BICOMM_DEFAULT_MAX_NODES;
    if (out->max_line == 0) out->max_line = BICOMM_DEFAULT_MAX_LINE;
    return BICOMM_OK;
}

/* Returns the text that a name such as "tab" stands for, or else `value` itself. */
static const char *resolve_punctuation_name(const char *value)
{
    static const char *const NAMES[][2] = {{"tab", "\t"},  {"\\t", "\t"},      {"space", " "},
                                           {"comma", ","}, {"semicolon", ";"}, {"point", "."}};
    for (size_t i = 0; i < BCI_LENGTH(NAMES); i++)
        if (matches_name(value, NAMES[i][0])) return NAMES[i][1];
    return value;
}

bicomm_status bicomm_read_options_set(bicomm_read_options *options, const char *name,
                                      const char *value, bicomm_error *error)
{
    if (!options || !name || !value)
        return BCI_FAIL_NULL_ARGUMENT(error, "options, name and value");
    if (options->size < offsetof(bicomm_read_options, reserved))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "bicomm_read_options.size is %zu, but must be its sizeof in 1.1 or later",
                        options->size);
    for (size_t i = 0; i < BCI_LENGTH(ENUM_OPTIONS); i++)
        if (matches_name(name, ENUM_OPTIONS[i].name))
            return parse_enum_value(get_field(options, &ENUM_OPTIONS[i]), &ENUM_OPTIONS[i], value,
                                    error);
    const char *text = resolve_punctuation_name(value);
    if (matches_name(name, "label-column")) {
        options->label_column = value;
    } else if (matches_name(name, "separator")) {
        if (!is_valid_separator_text(text))
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "the separator option must be tab, space, comma, semicolon or 1 to 15 "
                            "bytes of printable text without a quote, not %s",
                            bci_quote_text(bci_make_text(value)).text);
        options->separator = 0;
        options->separator_text = text;
    } else if (matches_name(name, "decimal")) {
        if (strcmp(text, ".") != 0 && strcmp(text, ",") != 0)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "the decimal option must be point or comma, not %s",
                            bci_quote_text(bci_make_text(value)).text);
        options->decimal = (unsigned char)text[0];
    } else {
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s is not a read option that takes text",
                        bci_quote_text(bci_make_text(name)).text);
    }
    return BICOMM_OK;
}
