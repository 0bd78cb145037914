/* Locale-independent functions on UTF-8 text. */
#ifndef BCI_IO_TEXT_H
#define BCI_IO_TEXT_H

#include <string.h>

#include "graph/names.h"

static inline bool bci_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool bci_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static inline char bci_to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool bci_is_letter(char c)
{
    return bci_to_lower(c) >= 'a' && bci_to_lower(c) <= 'z';
}

/* Whether a byte is within a character, and not its first. */
static inline bool bci_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static inline bci_text bci_make_text(const char *string)
{
    return (bci_text){string, strlen(string)};
}

static inline bci_text bci_text_between(const char *start, const char *end)
{
    return (bci_text){start, (size_t)(end - start)};
}

static inline bci_text bci_skip_bytes(bci_text text, size_t skipped)
{
    return (bci_text){text.data + skipped, text.length - skipped};
}

static inline bool bci_is_same_text(bci_text a, bci_text b)
{
    return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

static inline bci_text bci_trim(bci_text text)
{
    while (text.length > 0 && bci_is_blank(text.data[text.length - 1]))
        text.length--;
    while (text.length > 0 && bci_is_blank(text.data[0]))
        text = bci_skip_bytes(text, 1);
    return text;
}

/* These four ignore the case of ASCII letters. `words` are separated by single spaces. */
bool bci_starts_with(bci_text text, const char *prefix);
bool bci_is_same_word(bci_text a, bci_text b);
bool bci_is_word(bci_text text, const char *word);
bool bci_is_one_of(bci_text text, const char *words);

/* The first occurrence of `part`, or nullptr. */
const char *bci_find_text(bci_text text, const char *part);

size_t bci_count_byte(bci_text text, char byte);

/* The length of the longest prefix that is valid UTF-8 without a NUL. */
size_t bci_measure_valid_utf8(bci_text text);

typedef struct bci_quoted_text {
    char text[64];
} bci_quoted_text;

/* Text as a message should show it: in quotes, truncated, and without control characters. */
bci_quoted_text bci_quote_text(bci_text text);

#endif
