/* A matrix's margins: node names and the track before it, and the groups' bars after it. */
#ifndef BCI_PLOT_MARGINS_H
#define BCI_PLOT_MARGINS_H

#include "plot/matrix_layout.h"

/* The thickness of the margin to the left of the rows, or above the columns. */
double bci_measure_leading_margin(const bci_matrix *matrix, bicomm_side side);
void bci_draw_leading_margin(bci_sink *svg, const bci_matrix *matrix, bicomm_side side);

/*
 * Draws the margin to the right of the rows, or below the columns, unless `svg` is nullptr.
 * Returns the coordinate at which it ends.
 */
double bci_draw_trailing_margin(bci_sink *svg, const bci_matrix *matrix, bicomm_side side);

#endif
