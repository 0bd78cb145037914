/* The first lines of delimited text, from which its separator and layout are chosen. */
#ifndef BCI_IO_SNIFF_SAMPLE_H
#define BCI_IO_SNIFF_SAMPLE_H

#include "io/keywords.h"
#include "io/record.h"

constexpr size_t BCI_SAMPLE_LINES = 100;

/* Even the widest table gets a few lines into the sample. */
constexpr size_t BCI_SAMPLE_BYTES = 1 << 19;
constexpr size_t BCI_MIN_SAMPLE_LINES = 4;

#define BCI_NO_FIELD SIZE_MAX

typedef struct bci_sample_line {
    size_t first, count; /* among the sample's fields; none if a quote is wrong */
    size_t offset;       /* into the input */
    uint64_t line;
} bci_sample_line;

/* Valid until a record is taken from the input. */
typedef struct bci_sample {
    bci_fields fields;
    bci_sample_line lines[BCI_SAMPLE_LINES];
    size_t count;
    size_t modal_width; /* the number of fields on most lines */
    size_t width;       /* modal_width, less the columns that are empty throughout */
    uint64_t title;     /* the line of a title that was skipped, or 0 */
    size_t start; /* the position in the input's buffer before titles and comments were taken */
    char presence_mark[4]; /* the one character, such as x, in all the filled cells; or empty */
    bool header;           /* for the caller to set: the first line is not data */
    size_t shift;          /* likewise: 1 if the header has no field above the first column */
} bci_sample;

size_t bci_get_filled_width(const bci_sample *sample, size_t line);

/* Sets `width` for the current lines. */
void bci_update_sample_width(bci_sample *sample);

/* Samples again from an earlier or later line, which is at `position` in the input's buffer. */
void bci_restart_sample(bci_sample *sample, bci_records *records, size_t position, uint64_t line);

/* Leaves out the columns that are empty throughout the sample, there and in every record. */
void bci_sample_drop_empty_columns(bci_sample *sample, bci_input *input);

void bci_sample_release(bci_sample *sample, const bicomm_context *context);

/* Fills the sample by trying a dialect, and consumes nothing of the input. */
void bci_sample_split(bci_sample *sample, bci_input *input, const bci_dialect *dialect);

/* The most frequent number of fields, and how many lines have it. */
size_t bci_find_modal_width(const bci_sample *sample, size_t *lines);

/* An empty field if there is no such one. */
bci_field bci_get_sample_field(const bci_sample *sample, size_t line, size_t column);

static inline bci_text bci_get_sample_text(const bci_sample *sample, size_t line, size_t column)
{
    return bci_get_field_text(bci_get_sample_field(sample, line, column));
}

/* Whether the first line lacks a field, as R's write.table has none above the row names. */
static inline bool bci_has_short_header(const bci_sample *sample)
{
    return sample->count > 1 && sample->lines[0].count + 1 == sample->width &&
           sample->lines[1].count >= sample->width;
}

/* Empty if there is no header. */
static inline bci_text bci_get_heading(const bci_sample *sample, size_t column)
{
    return sample->header && column >= sample->shift
               ? bci_get_sample_text(sample, 0, column - sample->shift)
               : bci_make_text("");
}

/* The first column under one of these headings, or BCI_NO_FIELD. */
size_t bci_find_heading(const bci_sample *sample, const char *words);

/* A column as messages name it: its heading, or `field 3`. */
bci_quoted_text bci_describe_column(const bci_sample *sample, const bci_input *input,
                                    size_t column);

/* The column that a user calls by its heading or its number. */
bool bci_find_column(size_t *column, const bci_sample *sample, bci_input *input, const char *name);

#endif
