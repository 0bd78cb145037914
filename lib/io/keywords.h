/* What a field's text suggests about its purpose. */
#ifndef BCI_IO_KEYWORDS_H
#define BCI_IO_KEYWORDS_H

#include "io/text.h"

typedef enum bci_field_kind {
    BCI_EMPTY,
    BCI_NUMBER,             /* with either decimal mark; TRUE and FALSE too */
    BCI_NUMBER_PLACEHOLDER, /* a placeholder for a number: NA, NaN, #DIV/0! */
    BCI_DIGITS_FIRST,
    BCI_WORDS
} bci_field_kind;

bci_field_kind bci_classify_field(bci_text text);

static inline bool bci_is_text(bci_field_kind kind)
{
    return kind == BCI_DIGITS_FIRST || kind == BCI_WORDS;
}

/*
 * Whether a name or a label is how R, pandas, a spreadsheet or a database writes a missing value.
 * The letter case counts: "Na", "Nan" and "null" are names.
 */
bool bci_is_missing_mark(bci_text text);

/* 1 for TRUE and 0 for FALSE, as R, pandas and spreadsheets write them; otherwise -1. */
int bci_parse_boolean(bci_text text);

typedef enum bci_heading_kind {
    BCI_UNKNOWN_HEADING,
    BCI_NODE_HEADING,
    BCI_WEIGHT_HEADING,
    BCI_TIME_HEADING,
    BCI_REMARK_HEADING
} bci_heading_kind;

/* What a heading such as "userId" or "No. of visits" says that its column holds. */
bci_heading_kind bci_classify_heading(bci_text heading);

/* Whether all of `text` is a word such as "date" or "month". */
bool bci_is_time_word(bci_text text);

/* The text without any digits at its end. */
bci_text bci_strip_trailing_digits(bci_text text);

/* Unknown for a heading like "site12", which is more often a node's own name. */
static inline bci_heading_kind bci_classify_unnumbered_heading(bci_text heading)
{
    return bci_strip_trailing_digits(heading).length == heading.length
               ? bci_classify_heading(heading)
               : BCI_UNKNOWN_HEADING;
}

#endif
