/* The figure of a reordered matrix. */
#ifndef BCI_PLOT_MATRIX_H
#define BCI_PLOT_MATRIX_H

#include "plot/matrix_layout.h"

/*
 * Computes the rest of `matrix` from its `grouping` and `options`. Allocates in `arena`; false if
 * out of memory.
 */
[[nodiscard]] bool bci_prepare_matrix(bci_matrix *matrix, bci_arena *arena, uint32_t max_bins);

void bci_draw_matrix(bci_sink *svg, const bci_matrix *matrix);

#endif
