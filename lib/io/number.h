/* Decimal numbers to and from text, independent of the locale. */
#ifndef BCI_IO_NUMBER_H
#define BCI_IO_NUMBER_H

#include "io/text.h"

/*
 * Reads the number at the start of `text` as the nearest double, and returns its length, or 0 if
 * there is none. `mark` is the decimal mark. A number too small for a double becomes NaN, so that
 * it cannot pass for zero.
 */
size_t bci_scan_number(double *value, bci_text text, char mark);

/* Whether all of `text` is a number. */
static inline bool bci_parse_number(double *value, bci_text text, char mark)
{
    return text.length > 0 && bci_scan_number(value, text, mark) == text.length;
}

/* The value of text that is all digits, at most 18 of them; otherwise -1. */
int64_t bci_parse_count(bci_text text);

typedef struct bci_number_text {
    char text[32];
} bci_number_text;

bci_number_text bci_format_count(uint64_t value);

/* Like "%.*g" with a decimal point, for a finite value and at most 17 digits. */
bci_number_text bci_format_rounded(double value, int digits);

/* Short text that reads back as the same finite value. */
bci_number_text bci_format_exact(double value);

/* Appends the digits at `at` to a value, which may wrap, and returns where they end. */
static inline const char *bci_accumulate_digits(uint64_t *value, const char *at, const char *end)
{
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    /* Eight bytes at once, so that no branch depends on a number's length. */
    static const uint32_t SCALE[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    const uint64_t each_byte = 0x0101010101010101U;
    while (end - at >= 8) {
        uint64_t bytes = 0;
        memcpy(&bytes, at, sizeof bytes);
        bytes ^= '0' * each_byte;
        uint64_t above_nine = ((bytes + (0x80 - 10) * each_byte) | bytes) & 0x80 * each_byte;
        unsigned count = above_nine ? (unsigned)__builtin_ctzll(above_nine) / 8 : 8;
        if (count == 0) return at;
        /* Neighboring digits combine into pairs, then fours, then eights. */
        bytes <<= 64 - 8 * count;
        bytes = (bytes * 10 + (bytes >> 8)) & 0x00ff00ff00ff00ffU;
        bytes = (bytes * 100 + (bytes >> 16)) & 0x0000ffff0000ffffU;
        *value = *value * SCALE[count] + (uint32_t)(bytes * 10000 + (bytes >> 32));
        at += count;
        if (count < 8) return at;
    }
#endif
    for (; at < end && bci_is_digit(*at); at++)
        *value = *value * 10 + (uint64_t)(*at - '0');
    return at;
}

/* Whether `value` is in the range of the years that data sets record. */
static inline bool bci_is_year(double value)
{
    return value >= 1800 && value <= 2100;
}

#endif
