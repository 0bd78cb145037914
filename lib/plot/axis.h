/* A chart's scales, and their ticks. */
#ifndef BCI_PLOT_AXIS_H
#define BCI_PLOT_AXIS_H

#include "plot/svg.h"

typedef enum bci_scale {
    BCI_LINEAR,
    BCI_COUNTS, /* linear, with integer ticks */
    BCI_LOGARITHMIC,
    BCI_SIGNED_LOG /* linear around zero, and logarithmic further out */
} bci_scale;

typedef struct bci_axis {
    double low, high;  /* its values; low < high */
    double start, end; /* their coordinates in the figure */
    bci_scale scale;
} bci_axis;

/* Extends a linear range by `share` of its width at both ends, and widens an empty range. */
void bci_pad_axis(bci_axis *axis, double share);

double bci_get_axis_position(const bci_axis *axis, double value);
double bci_get_axis_value(const bci_axis *axis, double position);

/* Draws both axes at their low ends, with their ticks and titles. The titles are escaped. */
void bci_draw_axes(bci_sink *svg, const bci_axis *x, const char *x_title, const bci_axis *y,
                   const char *y_title);

#endif
