#include "summary.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"
#include "stop.h"

enum { MAX_DEPTH = 8 };

output summary_file;

/* The text is buffered in memory, so that a failed run writes none of it, even to a pipe. */
static FILE *json;
static char *text;
static size_t length;

static char closing_brackets[MAX_DEPTH] = {'}'};
static int depth = 1;
static bool is_first_item = true;

/* The length of the UTF-8 character that starts here, or 0 if there is none. */
static int get_utf8_length(const unsigned char *cursor)
{
    static const uint32_t min_code_point[] = {0, 0, 0x80, 0x800, 0x10000};
    int count = 0;
    while (cursor[0] & 0x80 >> count)
        count++;
    if (count == 0) return 1;
    if (count == 1 || count > 4) return 0;
    uint32_t code = cursor[0] & 0x7FU >> count;
    for (int i = 1; i < count; i++) {
        if ((cursor[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (cursor[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= min_code_point[count] && code <= 0x10FFFF && !surrogate ? count : 0;
}

/* A file's name can hold any bytes, and JSON cannot. */
static void write_string(const char *value)
{
    fputc('"', json);
    for (const unsigned char *cursor = (const unsigned char *)value; *cursor;) {
        int count = get_utf8_length(cursor);
        if (count == 0 || *cursor < ' ')
            fprintf(json, "\\u%04x", count ? *cursor : 0xFFFDU);
        else
            fprintf(json, "%s%.*s", strchr("\"\\", *cursor) ? "\\" : "", count,
                    (const char *)cursor);
        cursor += count ? count : 1;
    }
    fputc('"', json);
}

/* Writes all that goes before a value, and returns the stream for it. */
static FILE *begin_value(const char *key)
{
    if (!json) {
        json = open_memstream(&text, &length);
        if (!json) fail("out of memory");
        fputc('{', json);
    }
    fprintf(json, "%s\n%*s", is_first_item ? "" : ",", 2 * depth, "");
    is_first_item = false;
    if (key) {
        write_string(key);
        fputs(": ", json);
    }
    return json;
}

void summary_integer(const char *key, int64_t value)
{
    fprintf(begin_value(key), "%" PRId64, value);
}

void summary_seed(const char *key, uint64_t value)
{
    fprintf(begin_value(key), "%" PRIu64, value);
}

void summary_number(const char *key, double value)
{
    number_text number = format_number(value);
    fputs(isfinite(value) ? number.digits : "null", begin_value(key));
}

void summary_text(const char *key, const char *value)
{
    begin_value(key);
    write_string(value);
}

void summary_flag(const char *key, bool value)
{
    fputs(value ? "true" : "false", begin_value(key));
}

static void begin_container(const char *key, const char brackets[2])
{
    if (depth == MAX_DEPTH) fail("the summary is nested too deeply");
    fputc(brackets[0], begin_value(key));
    closing_brackets[depth++] = brackets[1];
    is_first_item = true;
}

void summary_list(const char *key)
{
    begin_container(key, "[]");
}

void summary_object(const char *key)
{
    begin_container(key, "{}");
}

void summary_end(void)
{
    depth--;
    if (!is_first_item) fprintf(json, "\n%*s", 2 * depth, "");
    fputc(closing_brackets[depth], json);
    is_first_item = false;
}

void summary_finish(void)
{
    summary_end();
    fputc('\n', json);
    if (ferror(json) || fclose(json) != 0) fail("out of memory");
    if (summary_file.path) output_write(&summary_file, text, length);
    free(text);
}
