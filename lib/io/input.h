/* A source as blocks of whole lines, and the failures that happen while reading it. */
#ifndef BCI_IO_INPUT_H
#define BCI_IO_INPUT_H

#include <stdio.h>

#include <bicomm/read.h>

#include "base/compiler.h"
#include "base/progress.h"
#include "io/empty_columns.h"
#include "io/text.h"

constexpr size_t BCI_SOURCE_NAME_SIZE = 128;

/*
 * From `at` to `end` the buffer holds valid UTF-8, in lines that all end with '\n' whatever they
 * ended with in the source. Functions that take an input return false once `status` is not OK.
 */
typedef struct bci_input {
    const bicomm_context *context;
    bicomm_error *error;
    bicomm_status status;
    bci_progress progress;
    bicomm_source source;
    FILE *file;
    char name[BCI_SOURCE_NAME_SIZE];
    size_t max_line;
    bci_empty_columns empty_columns;
    char *buffer;
    size_t at, end, filled, capacity;
    uint64_t bytes_read;
    bool is_at_end;
    bool is_unterminated; /* the source's last line had no line end */
    uint64_t line;        /* the one that messages are about; 0 for the whole input */
    uint64_t next_line;   /* the one at `at` */
} bci_input;

/* Loads the first block and skips what the options say. Always end with bci_input_close(). */
bool bci_input_open(bci_input *input, const bicomm_context *context, const bicomm_source *source,
                    const bicomm_read_options *options, bicomm_error *error);

void bci_input_close(bci_input *input);

/* Reports that all is done, and returns the status of the whole call. It may follow closing. */
bicomm_status bci_input_finish(bci_input *input);

/* Appends lines to the unread text, and invalidates pointers into it. False at the end, or on a
 * failure. */
bool bci_input_refill(bci_input *input);

static inline bci_text bci_get_unread_text(const bci_input *input)
{
    return (bci_text){input->buffer + input->at, input->end - input->at};
}

/* The first of some whole lines, without its '\n'. */
static inline bci_text bci_get_first_line(bci_text lines)
{
    return bci_text_between(lines.data, memchr(lines.data, '\n', lines.length));
}

static inline void bci_input_consume(bci_input *input, size_t bytes, uint64_t lines)
{
    input->at += bytes;
    input->line = input->next_line;
    input->next_line += lines;
}

/* Records the first failure, at input->line and at `column` unless that is 0. */
BCI_PRINTF(4, 5)
void bci_input_fail(bci_input *input, bicomm_status status, size_t column, const char *format, ...);

/* These evaluate to false. They are macros so that static analysis sees it. */
#define BCI_FAIL_INPUT(input, status, column, ...)                                                 \
    (bci_input_fail(input, status, column, __VA_ARGS__), false)
#define BCI_FAIL_DATA(input, column, ...)                                                          \
    BCI_FAIL_INPUT(input, BICOMM_ERR_DATA, column, __VA_ARGS__)
#define BCI_FAIL_INPUT_MEMORY(input)                                                               \
    BCI_FAIL_INPUT(input, BICOMM_ERR_MEMORY, 0, "out of memory for reading")

#endif
