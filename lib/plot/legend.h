/* A legend: a title and a row of color swatches, which wraps at the figure's width. */
#ifndef BCI_PLOT_LEGEND_H
#define BCI_PLOT_LEGEND_H

#include "plot/figure.h"

constexpr int BCI_MAX_LEGEND_ENTRIES = 9;

typedef struct bci_legend_entry {
    const char *color;
    double opacity;
    bci_sentence label;
} bci_legend_entry;

typedef struct bci_legend {
    const char *title;
    int entry_count; /* 0 for no legend */
    bci_legend_entry entries[BCI_MAX_LEGEND_ENTRIES];
} bci_legend;

/* Draws `legend` from y = `top` unless `svg` is nullptr, and returns the y at which it ends. */
double bci_draw_legend(bci_sink *svg, const bci_legend *legend, double top, double figure_width);

#endif
