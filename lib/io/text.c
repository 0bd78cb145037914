#include "io/text.h"

#include <stdio.h>

#include "base/compiler.h"

static bool is_equal_ignoring_case(const char *a, const char *b, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (bci_to_lower(a[i]) != bci_to_lower(b[i])) return false;
    return true;
}

bool bci_starts_with(bci_text text, const char *prefix)
{
    size_t length = strlen(prefix);
    return length <= text.length && is_equal_ignoring_case(text.data, prefix, length);
}

bool bci_is_same_word(bci_text a, bci_text b)
{
    return a.length == b.length && is_equal_ignoring_case(a.data, b.data, a.length);
}

bool bci_is_word(bci_text text, const char *word)
{
    return bci_is_same_word(text, bci_make_text(word));
}

bool bci_is_one_of(bci_text text, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == text.length && is_equal_ignoring_case(text.data, words, length)) return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

const char *bci_find_text(bci_text text, const char *part)
{
    size_t length = strlen(part);
    for (size_t i = 0; i + length <= text.length; i++)
        if (memcmp(text.data + i, part, length) == 0) return text.data + i;
    return nullptr;
}

size_t bci_count_byte(bci_text text, char byte)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.data[i] == byte;
    return count;
}

/* The length of the first character, or 0 if it is NUL, malformed, overlong or a surrogate. */
static size_t measure_character(bci_text text)
{
    static const uint32_t MIN_CODE_POINT[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)text.data[0];
    if (lead < 0x80) return lead != 0;
    size_t length = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || length > text.length) return 0;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!bci_is_continuation(text.data[i])) return 0;
        code = code << 6 | ((unsigned char)text.data[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= MIN_CODE_POINT[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

constexpr size_t STRIDE = 64;

/* Has no early exit, so that the compiler can use vector instructions. */
static bool is_ascii_stride(const char *data)
{
    unsigned char combined_bits = 0;
    for (size_t i = 0; i < STRIDE; i++)
        combined_bits |= (unsigned char)(data[i] | (data[i] - 1));
    return combined_bits < 0x80;
}

size_t bci_measure_valid_utf8(bci_text text)
{
    size_t at = 0;
    while (at < text.length) {
        size_t stop = BCI_MIN(at + STRIDE, text.length);
        if (stop - at == STRIDE && is_ascii_stride(text.data + at)) at = stop;
        while (at < stop) {
            size_t length = measure_character(bci_skip_bytes(text, at));
            if (length == 0) return at;
            at += length;
        }
    }
    return at;
}

bci_quoted_text bci_quote_text(bci_text text)
{
    bci_quoted_text quoted;
    size_t length = BCI_MIN(text.length, sizeof quoted.text - sizeof "\"...\"");
    while (length > 0 && length < text.length && bci_is_continuation(text.data[length]))
        length--;
    (void)snprintf(quoted.text, sizeof quoted.text, "\"%.*s%s\"", (int)length, text.data,
                   length < text.length ? "..." : "");
    for (char *at = quoted.text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F) *at = '?';
    return quoted;
}
