/* What all figures share: their options, their heading and the enclosing SVG element. */
#ifndef BCI_PLOT_FIGURE_H
#define BCI_PLOT_FIGURE_H

#include <bicomm/plot.h>

#include "plot/svg.h"

/* A figure's content starts at this y. A title shifts the whole content down. */
constexpr int BCI_HEADING_HEIGHT = 56;

typedef struct bci_sentence {
    char text[256];
} bci_sentence;

/* Appends to `sentence` as snprintf() does. Pass no floating-point value: it depends on the locale.
 */
BCI_PRINTF(2, 3) void bci_append(bci_sentence *sentence, const char *format, ...);

/* Appends a count and its noun, such as "1 level" or "3 communities". */
void bci_append_count(bci_sentence *sentence, uint64_t count, const char *noun);

typedef struct bci_figure_heading {
    const char *title; /* the user's; may be nullptr */
    bci_sentence summary, note;
} bci_figure_heading;

/* Copies and validates `given`. Its labelings must be of `graph`, unless that is nullptr. */
[[nodiscard]] bicomm_status bci_read_plot_options(bicomm_plot_options *options,
                                                  const bicomm_plot_options *given,
                                                  const bicomm_graph *graph, bicomm_error *error);

/* Opens a white SVG element, at least as wide as `heading`, and a group for the content. */
void bci_begin_figure(bci_sink *svg, const bci_figure_heading *heading, double width,
                      double height);
void bci_end_figure(bci_sink *svg);

#endif
