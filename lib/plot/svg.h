/* Writing SVG: markup, text and colors. Lengths are in pixels. */
#ifndef BCI_PLOT_SVG_H
#define BCI_PLOT_SVG_H

#include "base/compiler.h"
#include "io/number.h"
#include "io/sink.h"

constexpr int BCI_MARGIN = 16;
constexpr int BCI_FONT_SIZE = 11;
constexpr int BCI_COLOR_COUNT = 6;
/* Added to a line's vertical center, this gives its baseline. */
constexpr int BCI_BASELINE_OFFSET = 4;

#define BCI_TEXT_COLOR "#222222"

/* Attributes for bci_open_text(). */
#define BCI_HEADING_STYLE "font-size='15' font-weight='bold'"
#define BCI_NOTE_STYLE "fill='#666666'"
#define BCI_BOLD "font-weight='bold'"
#define BCI_ALIGN_CENTER "text-anchor='middle'"
#define BCI_ALIGN_RIGHT "text-anchor='end'"

/* Okabe and Ito's palette, repeated. */
const char *bci_get_color(uint32_t index);

/*
 * Writes markup, independently of the locale. The directives are %d for an int, %f for a length,
 * %g for a value to three digits, and %s for a string that needs no escaping.
 */
BCI_PRINTF(2, 3) void bci_write_markup(bci_sink *svg, const char *format, ...);

/* Opens a text element. The caller writes its content and `</text>`. */
void bci_open_text(bci_sink *svg, double x, double y, const char *attributes);

/* Opens a rectangle. The caller writes its other attributes and `/>`. */
void bci_open_rect(bci_sink *svg, double x, double y, double width, double height);

void bci_fill_rect(bci_sink *svg, double x, double y, double width, double height,
                   const char *color);

/* Escapes a user's text, and truncates it to 48 characters. */
void bci_write_name(bci_sink *svg, const char *name);

/* A whole text element, whose content bci_write_name() writes. */
void bci_draw_name(bci_sink *svg, double x, double y, const char *attributes, const char *name);

/* An upper estimate of the width of what bci_write_name() writes, at BCI_FONT_SIZE. */
double bci_measure_name(const char *name);

/* The same two for a line of a heading, which is truncated to 200 characters. */
void bci_draw_line(bci_sink *svg, double x, double y, const char *attributes, const char *line);
double bci_measure_line(const char *line);

#endif
