#include "io/record.h"

#include "base/memory.h"
#include "io/number.h"

enum { PADS = 1, ENDS_FIELD = 2 };

void bci_dialect_add_blank(bci_dialect *dialect, char blank)
{
    dialect->role[(unsigned char)blank] = PADS | ENDS_FIELD;
}

bci_dialect bci_make_dialect(const char *separator, bci_comments comments)
{
    size_t length = strlen(separator);
    bci_dialect dialect = {.separator = (char)(length == 1 ? separator[0] : 0),
                           .separator_length = (uint8_t)length,
                           .quotes = true,
                           .comments = comments};
    memcpy(dialect.separator_text, separator, length);
    dialect.role[' '] = dialect.role['\t'] = dialect.separator == ' ' ? PADS | ENDS_FIELD : PADS;
    dialect.role['\n'] = ENDS_FIELD;
    if (dialect.separator != ' ') dialect.role[(unsigned char)separator[0]] = ENDS_FIELD;
    return dialect;
}

static bool has_role(const bci_dialect *dialect, const char *at, unsigned role)
{
    return (dialect->role[(unsigned char)*at] & role) != 0;
}

static char *skip_padding(const bci_dialect *dialect, char *at)
{
    while (has_role(dialect, at, PADS))
        at++;
    return at;
}

/* For a byte with the role ENDS_FIELD: whether it is more than the start of a long separator. */
static bool is_field_end(const bci_dialect *dialect, const char *at)
{
    /* The comparison stops at the line end, which no separator contains. */
    return dialect->separator || *at == '\n' ||
           strncmp(at, dialect->separator_text, dialect->separator_length) == 0;
}

/*
 * CSV doubles a quote inside quotes. R's write.table puts a backslash before it, but Pajek has no
 * escapes, so a backslash before the last quote of a line is an ordinary character.
 */
static bool is_escape(const bci_dialect *dialect, const char *at)
{
    if (*at == '"') return at[1] == '"';
    if (*at != '\\' || at[1] != '"' || !bci_is_blank(dialect->separator)) return false;
    for (at += 2; *at != '"' && *at != '\n';)
        at++;
    return *at == '"';
}

bci_text bci_field_unescape(bci_field *field, const bci_dialect *dialect)
{
    if (field->quoted) {
        uint32_t length = 0;
        for (uint32_t i = 0; i < field->length; i++) {
            if (i + 1 < field->length && is_escape(dialect, field->data + i)) i++;
            field->data[length++] = field->data[i];
        }
        field->length = length;
    }
    return (bci_text){field->data, field->length};
}

/* "# of visits,3,0" is data, not a comment. */
static bool has_numeric_fields(bci_text line, char separator)
{
    if (separator == ' ' || bci_count_byte(line, separator) < 2) return false;
    const char *end = line.data + line.length;
    for (const char *at = memchr(line.data, separator, line.length); at;) {
        const char *next = memchr(at + 1, separator, (size_t)(end - at - 1));
        double value = 0;
        if (bci_parse_number(&value, bci_text_between(at + 1, next ? next : end), '.')) return true;
        at = next;
    }
    return false;
}

static bool is_comment(const bci_dialect *dialect, bci_text lines)
{
    const char *at = lines.data;
    while (*at == ' ')
        at++;
    if (dialect->comments == BCI_PERCENT_COMMENTS) return *at == '%';
    if (dialect->comments == BCI_NO_COMMENTS || (*at != '#' && *at != '%')) return false;
    if (dialect->comments == BCI_MARKED_COMMENTS) return true;
    bool spaced = at[1] == ' ' || at[1] == '\n' || at[1] == *at;
    return spaced && !has_numeric_fields(bci_get_first_line(lines), dialect->separator_text[0]);
}

static bool grow_fields(bci_fields *fields, bci_input *input)
{
    /* Fields are larger than the text they can come from, so they have a limit of their own. */
    size_t limit = input->max_line / 8 + (1 << 20);
    if (fields->capacity >= limit)
        return BCI_FAIL_INPUT(
            input, BICOMM_ERR_LIMIT, 0,
            "there are over %zu fields: raise the max-line option if that is right", limit);
    size_t capacity = BCI_MIN(2 * fields->capacity + 256, limit);
    bci_field *at = bci_reallocate(input->context, fields->at, capacity, sizeof *at);
    if (!at) return BCI_FAIL_INPUT_MEMORY(input);
    fields->at = at;
    fields->capacity = capacity;
    return true;
}

/* Returns the separator or line end after the field that opens at `quote`; nullptr if it is
 * malformed. */
static char *scan_quoted(bci_field *field, bci_split *split, const bci_dialect *dialect,
                         char *quote, const char *end)
{
    char *at = quote + 1;
    for (; at < end && (*at != '"' || at[1] == '"'); at++) {
        split->lines += *at == '\n';
        at += is_escape(dialect, at);
    }
    if (at == end) {
        split->kind = BCI_OPEN_QUOTE;
        return nullptr;
    }
    *field = (bci_field){quote + 1, (uint32_t)(at - quote - 1), true};
    at = dialect->separator == ' ' ? at + 1 : skip_padding(dialect, at + 1);
    if (has_role(dialect, at, ENDS_FIELD) && is_field_end(dialect, at)) return at;
    split->kind = BCI_STRAY_QUOTE;
    return nullptr;
}

static inline char *scan_plain(const bci_dialect *dialect, char *at, bool is_simple)
{
    if (!is_simple && *at == '{' && dialect->dictionary) {
        while (*at != '\n')
            at++;
    }
    while (!has_role(dialect, at, ENDS_FIELD) || (!is_simple && !is_field_end(dialect, at)))
        at++;
    return at;
}

/*
 * Returns the line end after the record's last field, or nullptr if a field is malformed.
 * `is_simple` is a constant: the separator is one byte, and there is no dictionary.
 */
[[gnu::always_inline]] static inline char *scan_fields(bci_fields *fields, bci_split *split,
                                                       bci_input *input, const bci_dialect *dialect,
                                                       char *at, bool is_simple)
{
    bool splits_at_blanks = dialect->separator == ' ';
    size_t separator_length = is_simple ? 1 : dialect->separator_length;
    for (;; at += separator_length) {
        char *text = skip_padding(dialect, at);
        if (splits_at_blanks) {
            if (*text == '\n') return text;
            at = text;
        }
        if (fields->count == fields->capacity && !grow_fields(fields, input)) return nullptr;
        bci_field *field = &fields->at[fields->count++];
        if (*text == '"' && dialect->quotes) {
            *field = (bci_field){.data = at};
            at = scan_quoted(field, split, dialect, text, input->buffer + input->end);
            if (!at) return nullptr;
            if (field->length > 0) split->kind = BCI_RECORD;
        } else {
            char *end = scan_plain(dialect, text, is_simple);
            *field = (bci_field){at, (uint32_t)(end - at), false};
            if (end > text) split->kind = BCI_RECORD;
            at = end;
        }
        if (*at == '\n') return at;
    }
}

bci_split bci_split_record(bci_fields *fields, bci_input *input, const bci_dialect *dialect,
                           size_t offset)
{
    bci_text lines = bci_skip_bytes(bci_get_unread_text(input), offset);
    bci_split split = {.kind = is_comment(dialect, lines) ? BCI_COMMENT : BCI_BLANK, .lines = 1};
    const char *end = nullptr;
    char *start = input->buffer + input->at + offset;
    if (split.kind != BCI_COMMENT)
        end = dialect->separator && !dialect->dictionary
                  ? scan_fields(fields, &split, input, dialect, start, true)
                  : scan_fields(fields, &split, input, dialect, start, false);
    if (!end) return (bci_split){split.kind, bci_get_first_line(lines).length + 1, 1};
    split.bytes = (size_t)(end - lines.data) + 1;
    return split;
}

bool bci_drop_empty_columns(bci_field *fields, size_t *count, bci_input *input)
{
    bci_empty_columns *empty_columns = &input->empty_columns;
    size_t dropped = 0;
    for (size_t i = 0; i < *count; i++) {
        if (dropped == empty_columns->count || i != empty_columns->index[dropped]) {
            fields[i - dropped] = fields[i];
        } else if (bci_get_field_text(fields[i]).length == 0) {
            dropped++;
        } else {
            empty_columns->count = 0; /* this column is the file's already */
            return BCI_FAIL_DATA(
                input, i + 1,
                "%s is in a column that is empty at the top of the file: remove it, "
                "or give the column a heading",
                bci_quote_text(bci_get_field_text(fields[i])).text);
        }
    }
    *count -= dropped;
    return true;
}

bool bci_read_record_in_block(bci_records *records)
{
    bci_input *input = &records->input;
    while (input->at < input->end && input->status == BICOMM_OK) {
        records->fields.count = 0;
        input->line = input->next_line;
        bci_split split = bci_split_record(&records->fields, input, &records->dialect, 0);
        if (input->empty_columns.count > 0 &&
            !bci_drop_empty_columns(records->fields.at, &records->fields.count, input))
            return false;
        if (split.kind == BCI_STRAY_QUOTE)
            return BCI_FAIL_DATA(
                input, records->fields.count,
                "text follows the closing quote: double a quote that is in a name");
        if (split.kind == BCI_OPEN_QUOTE) {
            if (!input->is_at_end && input->end - input->at <= input->max_line) return false;
            return BCI_FAIL_DATA(input, records->fields.count, "this quote is never closed");
        }
        bci_input_consume(input, split.bytes, split.lines);
        records->comment_count += split.kind == BCI_COMMENT;
        if (split.kind == BCI_RECORD) return input->status == BICOMM_OK;
    }
    return false;
}

bool bci_read_next_block(bci_records *records)
{
    bci_input *input = &records->input;
    /* What is left at the very end is an open quote, which the next record will report. */
    return bci_input_refill(input) || (input->status == BICOMM_OK && input->at < input->end);
}

bool bci_read_record(bci_records *records)
{
    while (!bci_read_record_in_block(records)) {
        records->fields.count = 0;
        if (!bci_read_next_block(records)) return false;
    }
    return true;
}

bool bci_check_width(bci_records *records, size_t width)
{
    size_t count = records->fields.count;
    while (count > width && bci_get_record_text(records, count - 1).length == 0)
        count--;
    if (count == width) return true;
    const bci_empty_columns *empty_columns = &records->input.empty_columns;
    return BCI_FAIL_DATA(&records->input, BCI_MIN(count, width) + 1,
                         "expected %zu fields but found %zu, on a line that starts with %s",
                         bci_get_file_column(empty_columns, width),
                         bci_get_file_column(empty_columns, count),
                         bci_quote_text(bci_get_record_text(records, 0)).text);
}

void bci_records_close(bci_records *records)
{
    bci_release(records->input.context, records->fields.at);
    records->fields = (bci_fields){};
    bci_input_close(&records->input);
}
