#include "io/xml.h"

static const char REPLACEMENT[] = "\xEF\xBF\xBD";

/* What stands for the character at the start of valid UTF-8, or nullptr if it stands for itself. */
static const char *find_escape(bci_text text, size_t *length)
{
    static const char *const ESCAPES[] = {['\t'] = "&#9;",  ['\n'] = "&#10;", ['\r'] = "&#13;",
                                          ['"'] = "&quot;", ['&'] = "&amp;",  ['\''] = "&apos;",
                                          ['<'] = "&lt;",   ['>'] = "&gt;"};
    unsigned char byte = (unsigned char)text.data[0];
    *length = 1;
    if (byte <= '>' && ESCAPES[byte]) return ESCAPES[byte];
    if (bci_starts_with(text, "\xEF\xBF\xBE") || bci_starts_with(text, "\xEF\xBF\xBF")) *length = 3;
    return byte < ' ' || *length > 1 ? REPLACEMENT : nullptr;
}

static void put_valid_utf8(bci_sink *sink, bci_text text)
{
    while (text.length > 0) {
        size_t length = 0;
        const char *escape = find_escape(text, &length);
        bci_write_text(sink, escape ? bci_make_text(escape) : (bci_text){text.data, length});
        text = bci_skip_bytes(text, length);
    }
}

void bci_write_xml(bci_sink *sink, bci_text text)
{
    for (;;) {
        size_t valid = bci_measure_valid_utf8(text);
        put_valid_utf8(sink, (bci_text){text.data, valid});
        if (valid == text.length) return;
        bci_write_bytes(sink, REPLACEMENT);
        text = bci_skip_bytes(text, valid + 1);
    }
}
