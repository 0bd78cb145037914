/* The tokenizer that every format shares: it splits lines into fields. */
#ifndef BCI_IO_RECORD_H
#define BCI_IO_RECORD_H

#include "io/input.h"
#include "io/options.h"

typedef enum bci_comments {
    BCI_NO_COMMENTS,
    BCI_PERCENT_COMMENTS, /* any line that starts with % */
    BCI_MARKED_COMMENTS,  /* any line that starts with % or # */
    BCI_SPACED_COMMENTS   /* "# text" or "% text", since "#tag" may be a name */
} bci_comments;

typedef struct bci_dialect {
    char separator; /* a space means any run of blanks; 0 means several bytes */
    char separator_text[BCI_MAX_SEPARATOR_LENGTH + 1];
    uint8_t separator_length;
    bool quotes;     /* a field may stand in double quotes */
    bool dictionary; /* a field that starts with '{' takes the rest of the line */
    bci_comments comments;
    uint8_t role[256];
} bci_dialect;

bci_dialect bci_make_dialect(const char *separator, bci_comments comments);

/* Makes one more character count as a blank, in a dialect that blanks separate. */
void bci_dialect_add_blank(bci_dialect *dialect, char blank);

typedef struct bci_field {
    char *data; /* without its quotes, but with any padding and escapes */
    uint32_t length;
    bool quoted;
} bci_field;

typedef struct bci_fields {
    bci_field *at;
    size_t count, capacity;
} bci_fields;

static inline bci_text bci_get_field_text(bci_field field)
{
    return bci_trim((bci_text){field.data, field.length});
}

/* The exact text, which no longer holds escapes. It rewrites the field, so call it only once. */
bci_text bci_field_unescape(bci_field *field, const bci_dialect *dialect);

typedef enum bci_line_kind {
    BCI_RECORD,
    BCI_BLANK, /* no field has any text */
    BCI_COMMENT,
    BCI_OPEN_QUOTE, /* the record continues in the next block */
    BCI_STRAY_QUOTE
} bci_line_kind;

typedef struct bci_split {
    bci_line_kind kind;
    size_t bytes; /* how much to take; the first line, after a bad quote */
    uint64_t lines;
} bci_split;

/* Appends the fields of the record that starts `offset` bytes into the unread lines. */
bci_split bci_split_record(bci_fields *fields, bci_input *input, const bci_dialect *dialect,
                           size_t offset);

/* Removes the empty columns from one record's fields. False if one of them has text. */
bool bci_drop_empty_columns(bci_field *fields, size_t *count, bci_input *input);

/* An input as a series of records. */
typedef struct bci_records {
    bci_input input;
    bci_dialect dialect;
    bci_fields fields; /* of the current record */
    uint64_t comment_count;
} bci_records;

/* Reads the next record. False, with no fields left, at the end or on a failure. */
bool bci_read_record(bci_records *records);

/* The same, but false at the end of the block too, so that earlier fields stay where they are. */
bool bci_read_record_in_block(bci_records *records);

/* Loads the next block. False at the end, or on a failure. */
bool bci_read_next_block(bci_records *records);

/* A field of the current record without its padding; empty if there is no such field. */
static inline bci_text bci_get_record_text(const bci_records *records, size_t index)
{
    return index < records->fields.count ? bci_get_field_text(records->fields.at[index])
                                         : bci_make_text("");
}

/* Rejects a record with fewer than `width` fields, or with text beyond them. */
bool bci_check_width(bci_records *records, size_t width);

void bci_records_close(bci_records *records);

#endif
