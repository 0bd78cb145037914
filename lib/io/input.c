#include "io/input.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/platform.h"

/* A block fits in a core's cache. MIN_READ_SIZE is what a bicomm_read_fn is promised. */
constexpr size_t BLOCK_SIZE = 1 << 20;
constexpr size_t MIN_READ_SIZE = 4096;

void bci_input_fail(bci_input *input, bicomm_status status, size_t column, const char *format, ...)
{
    if (input->status != BICOMM_OK) return;
    input->status = status;
    column = bci_get_file_column(&input->empty_columns, column);
    char position[64] = "";
    if (input->line > 0 && column > 0)
        (void)snprintf(position, sizeof position, "line %" PRIu64 ", column %zu: ", input->line,
                       column);
    else if (input->line > 0)
        (void)snprintf(position, sizeof position, "line %" PRIu64 ": ", input->line);
    char cause[sizeof input->error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    bci_set_error(input->error, "%s%s%s%s", input->name, *input->name ? ": " : "", position, cause);
}

static bool fail_with_errno(bci_input *input, const char *action)
{
    input->line = 0;
    const char *cause =
        strerror(errno); // NOLINT(concurrency-mt-unsafe): known codes are constant text
    return BCI_FAIL_INPUT(input, BICOMM_ERR_IO, 0, "cannot %s: %s", action, cause);
}

/* Appends to the buffer, which has MIN_READ_SIZE bytes of capacity beyond `requested`. */
static bool read_bytes(bci_input *input, size_t requested)
{
    const bicomm_source *source = &input->source;
    char *to = input->buffer + input->filled;
    size_t count = 0;
    if (input->file) {
        count = fread(to, 1, requested, input->file);
        if (ferror(input->file)) return fail_with_errno(input, "read");
    } else if (source->read) {
        requested = BCI_MAX(requested, MIN_READ_SIZE);
        int64_t supplied = source->read(source->user, to, requested);
        if (supplied < 0 || (uint64_t)supplied > requested) {
            input->line = 0;
            return BCI_FAIL_INPUT(input, BICOMM_ERR_IO, 0, "cannot read: the stream failed");
        }
        count = (size_t)supplied;
    } else {
        count = (size_t)BCI_MIN(requested, source->length - input->bytes_read);
        memcpy(to, (const char *)source->data + input->bytes_read, count);
    }
    input->filled += count;
    input->bytes_read += count;
    input->is_at_end = count == 0;
    double done = source->length ? (double)input->bytes_read / (double)source->length : 0;
    return !bci_poll_should_stop(&input->progress, done) ||
           BCI_FAIL_INPUT(input, BICOMM_ERR_CANCELLED, 0, "reading was cancelled");
}

/* Reads a block, or as many bytes as are buffered, so that a long line costs linear time. */
static bool read_block(bci_input *input)
{
    size_t target = input->filled + BCI_MAX(input->filled, BCI_MIN(BLOCK_SIZE, input->max_line));
    target = BCI_MIN(target, input->end + input->max_line + 2);
    /* Text in memory needs no larger buffer than itself. One more byte detects its end. */
    if (input->source.data)
        target = BCI_MIN(target, input->filled + input->source.length - input->bytes_read + 1);
    if (target + MIN_READ_SIZE > input->capacity) {
        char *buffer = bci_reallocate(input->context, input->buffer, target + MIN_READ_SIZE, 1);
        if (!buffer) return BCI_FAIL_INPUT_MEMORY(input);
        input->buffer = buffer;
        input->capacity = target + MIN_READ_SIZE;
    }
    while (input->filled < target && !input->is_at_end)
        if (!read_bytes(input, target - input->filled)) return false;
    return true;
}

/* A '\r' at the very end may be half of "\r\n", so it ends no line yet. */
static size_t find_last_line_end(const bci_input *input)
{
    size_t end = input->filled;
    if (end > input->end && input->buffer[end - 1] == '\r') end--;
    while (end > input->end && input->buffer[end - 1] != '\n' && input->buffer[end - 1] != '\r')
        end--;
    return end;
}

/* Turns "\r\n" and "\r" into "\n" in the new lines, and returns where they now end. */
static size_t unify_line_ends(bci_input *input, size_t end)
{
    char *stop = input->buffer + end;
    char *to = memchr(input->buffer + input->end, '\r', end - input->end);
    if (!to) return end;
    for (const char *from = to; from < stop; from++) {
        char byte = *from;
        if (byte == '\r' && from + 1 < stop && from[1] == '\n') continue;
        *to++ = (char)(byte == '\r' ? '\n' : byte);
    }
    memmove(to, stop, input->filled - end);
    input->filled -= (size_t)(stop - to);
    return (size_t)(to - input->buffer);
}

static void set_error_line(bci_input *input, size_t position)
{
    bci_text before = {input->buffer + input->at, position - input->at};
    input->line = input->next_line + bci_count_byte(before, '\n');
}

static bool check_encoding(bci_input *input, size_t end)
{
    size_t invalid_position =
        input->end +
        bci_measure_valid_utf8((bci_text){input->buffer + input->end, end - input->end});
    if (invalid_position == end) return true;
    set_error_line(input, invalid_position);
    size_t start = invalid_position;
    while (start > input->at && input->buffer[start - 1] != '\n')
        start--;
    input->empty_columns.count = 0; /* this column counts bytes */
    return BCI_FAIL_DATA(input, invalid_position - start + 1,
                         "byte 0x%02X is not UTF-8 text: convert the file, or give the command its "
                         "--encoding, such as latin1, cp1252 or utf-16",
                         (unsigned char)input->buffer[invalid_position]);
}

/* Moves `end` past the whole lines that have been read. */
static bool accept_lines(bci_input *input)
{
    if (input->is_at_end && input->filled > input->end &&
        input->buffer[input->filled - 1] != '\n') {
        input->is_unterminated = input->buffer[input->filled - 1] != '\r';
        input->buffer[input->filled++] = '\n';
    }
    size_t end = unify_line_ends(input, find_last_line_end(input));
    if (!check_encoding(input, end)) return false;
    input->end = end;
    if (input->filled - end <= input->max_line + 1) return true;
    set_error_line(input, end);
    return BCI_FAIL_INPUT(
        input, BICOMM_ERR_LIMIT, 0,
        "the line is longer than %zu bytes: raise the max-line option if that is right",
        input->max_line);
}

bool bci_input_refill(bci_input *input)
{
    if (input->status != BICOMM_OK) return false;
    memmove(input->buffer, input->buffer + input->at, input->filled - input->at);
    input->end -= input->at;
    input->filled -= input->at;
    input->at = 0;
    size_t buffered_length = input->end;
    while (input->end == buffered_length && !input->is_at_end)
        if (!read_block(input) || !accept_lines(input)) return false;
    return input->end > buffered_length;
}

static bool starts_with_bytes(const bci_input *input, const char *bytes)
{
    return input->filled >= strlen(bytes) && memcmp(input->buffer, bytes, strlen(bytes)) == 0;
}

/* Rejects a binary format, with advice on how to convert it. */
static bool check_signature(bci_input *input)
{
    static const struct {
        const char *bytes, *advice;
    } SIGNATURES[] = {
        {"\x1F\x8B", "compressed with gzip: unpack it, or pipe it in from `gzip -dc`"},
        {"BZh91AY", "compressed with bzip2: unpack it, or pipe it in from `bzip2 -dc`"},
        {"\3757zXZ", "compressed with xz: unpack it, or pipe it in from `xz -dc`"},
        {"\x28\xB5\x2F\xFD", "compressed with zstd: unpack it, or pipe it in from `zstd -dc`"},
        {"PK\3\4", "an xlsx or ods workbook, or a zip archive: save the sheet as CSV, or unzip it"},
        {"\xD0\xCF\x11\xE0", "an xls workbook: save the sheet as CSV"},
        {"\x89HDF", "an HDF5 file: export its matrix as Matrix Market"},
    };
    for (size_t i = 0; i < BCI_LENGTH(SIGNATURES); i++)
        if (starts_with_bytes(input, SIGNATURES[i].bytes))
            return BCI_FAIL_DATA(input, 0, "this is %s", SIGNATURES[i].advice);
    if (starts_with_bytes(input, "\xEF\xBB\xBF")) input->at = input->end = 3; /* byte order mark */
    return true;
}

/* Truncates a long name at the start, since a path's end identifies the file. */
static void copy_name(bci_input *input, const char *name)
{
    size_t length = strlen(name);
    const char *kept = name + length - BCI_MIN(length, sizeof input->name - sizeof "...");
    while (kept > name && bci_is_continuation(*kept))
        kept++;
    (void)snprintf(input->name, sizeof input->name, "%s%s", kept > name ? "..." : "", kept);
}

static bool open_source(bci_input *input, const bicomm_source *given)
{
    bicomm_source *source = &input->source;
    input->status = bci_read_sized(source, sizeof *source, given, "bicomm_source", input->error);
    if (input->status != BICOMM_OK) return false;
    if (!source->path + !source->data + !source->read != 2)
        return BCI_FAIL_INPUT(input, BICOMM_ERR_ARGUMENT, 0,
                              "the source needs exactly one of a path, data and a read function");
    if (source->name || source->path) copy_name(input, source->name ? source->name : source->path);
    if (!source->path) return true;
    input->file = bci_open_file(source->path);
    if (!input->file) return fail_with_errno(input, "open");
    struct stat info;
    source->length = fstat(fileno(input->file), &info) == 0 ? (uint64_t)info.st_size : 0;
    return true;
}

bool bci_input_open(bci_input *input, const bicomm_context *context, const bicomm_source *source,
                    const bicomm_read_options *options, bicomm_error *error)
{
    *input =
        (bci_input){.context = context,
                    .error = error,
                    .progress = bci_start_progress(options->progress, options->progress_user, 0),
                    .max_line = (size_t)options->max_line,
                    .next_line = 1};
    input->progress.to = 0.8; /* the rest is for building the result */
    if (!open_source(input, source) || !read_block(input) || !check_signature(input) ||
        !accept_lines(input))
        return false;
    for (int32_t remaining = options->skip;
         (input->at < input->end || bci_input_refill(input)) && remaining > 0; remaining--)
        bci_input_consume(input, bci_get_first_line(bci_get_unread_text(input)).length + 1, 1);
    input->line = 0;
    if (options->skip > 0 && input->at == input->end)
        return BCI_FAIL_DATA(input, 0, "the skip option leaves no lines to read");
    return input->status == BICOMM_OK;
}

bicomm_status bci_input_finish(bci_input *input)
{
    input->line = 0;
    if (input->status == BICOMM_OK && bci_finish_progress(&input->progress, nullptr) != BICOMM_OK)
        bci_input_fail(input, BICOMM_ERR_CANCELLED, 0, "reading was cancelled");
    return input->status;
}

void bci_input_close(bci_input *input)
{
    if (input->file) (void)fclose(input->file);
    bci_release(input->context, input->buffer);
    input->file = nullptr;
    input->buffer = nullptr;
}
