#include "plot/svg.h"

#include <math.h>
#include <stdarg.h>

#include "io/xml.h"

constexpr size_t MAX_NAME_CHARACTERS = 48;
constexpr size_t MAX_LINE_CHARACTERS = 200;

const char *bci_get_color(uint32_t index)
{
    static const char *const PALETTE[BCI_COLOR_COUNT] = {"#0072B2", "#D55E00", "#009E73",
                                                         "#CC79A7", "#E69F00", "#56B4E9"};
    return PALETTE[index % BCI_COLOR_COUNT];
}

static void write_integer(bci_sink *svg, int64_t value)
{
    if (value < 0) bci_write_bytes(svg, "-");
    bci_write_bytes(svg, bci_format_count((uint64_t)(value < 0 ? -value : value)).text);
}

void bci_write_markup(bci_sink *svg, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    for (const char *directive; (directive = strchr(format, '%')); format = directive + 2) {
        bci_write_text(svg, bci_text_between(format, directive));
        if (directive[1] == 's')
            bci_write_bytes(svg, va_arg(values, const char *));
        else if (directive[1] == 'd')
            write_integer(svg, va_arg(values, int));
        else if (directive[1] == 'f')
            bci_write_bytes(svg, bci_format_exact(round(va_arg(values, double) * 100) / 100).text);
        else
            bci_write_bytes(svg, bci_format_rounded(va_arg(values, double), 3).text);
    }
    bci_write_bytes(svg, format);
    va_end(values);
}

void bci_open_text(bci_sink *svg, double x, double y, const char *attributes)
{
    bci_write_markup(svg, "<text x='%f' y='%f' %s>", x, y, attributes);
}

void bci_open_rect(bci_sink *svg, double x, double y, double width, double height)
{
    bci_write_markup(svg, "<rect x='%f' y='%f' width='%f' height='%f' ", x, y, width, height);
}

void bci_fill_rect(bci_sink *svg, double x, double y, double width, double height,
                   const char *color)
{
    bci_open_rect(svg, x, y, width, height);
    bci_write_markup(svg, "fill='%s'/>\n", color);
}

/* Also limits the bytes, in case `text` is not valid UTF-8. */
static bci_text truncate_text(const char *text, size_t max_characters)
{
    size_t length = 0;
    for (size_t characters = 0; text[length] && length < 4 * max_characters; length++)
        if (!bci_is_continuation(text[length]) && characters++ == max_characters) break;
    return (bci_text){text, length};
}

static void write_text(bci_sink *svg, const char *text, size_t max_characters)
{
    bci_text prefix = truncate_text(text, max_characters);
    bci_write_xml(svg, prefix);
    if (text[prefix.length]) bci_write_bytes(svg, "&#8230;");
}

void bci_write_name(bci_sink *svg, const char *name)
{
    write_text(svg, name, MAX_NAME_CHARACTERS);
}

void bci_draw_name(bci_sink *svg, double x, double y, const char *attributes, const char *name)
{
    bci_open_text(svg, x, y, attributes);
    bci_write_name(svg, name);
    bci_write_bytes(svg, "</text>\n");
}

void bci_draw_line(bci_sink *svg, double x, double y, const char *attributes, const char *line)
{
    bci_open_text(svg, x, y, attributes);
    write_text(svg, line, MAX_LINE_CHARACTERS);
    bci_write_bytes(svg, "</text>\n");
}

/* In units of the font size. Characters of three or more bytes include the full-width scripts. */
static double estimate_character_width(char first_byte)
{
    unsigned char byte = (unsigned char)first_byte;
    if (byte >= 0xe0 || strchr("MWmw@%", byte)) return 1;
    if (byte >= 0x80 || (byte >= 'A' && byte <= 'Z') || strchr("#&+<=>^~", byte)) return 0.78;
    return strchr("fijlrt .,:;'()-", byte) ? 0.38 : 0.6;
}

static double measure_text(const char *text, size_t max_characters)
{
    bci_text prefix = truncate_text(text, max_characters);
    double width = text[prefix.length] ? 1 : 0;
    for (size_t i = 0; i < prefix.length; i++)
        width += bci_is_continuation(text[i]) ? 0 : estimate_character_width(text[i]);
    return ceil(width * BCI_FONT_SIZE);
}

double bci_measure_name(const char *name)
{
    return measure_text(name, MAX_NAME_CHARACTERS);
}

double bci_measure_line(const char *line)
{
    return measure_text(line, MAX_LINE_CHARACTERS);
}
