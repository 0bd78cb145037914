/* The reordered matrix, summed into as many cells as a figure can show. */
#ifndef BCI_PLOT_GRID_H
#define BCI_PLOT_GRID_H

#include "plot/grouping.h"
#include "plot/quantiles.h"

/* A cell takes at most 11 bytes to draw, so a full grid stays under 1.5 MB. */
constexpr uint32_t BCI_MAX_BINS = 360;

typedef struct bci_grid_side {
    uint32_t node_count, nodes_per_bin, bin_count;
} bci_grid_side;

typedef struct bci_cell {
    double weight;
    double internal_weight; /* the part of `weight` that is inside communities */
    uint32_t community;     /* that of its last internal edge */
} bci_cell;

typedef struct bci_grid {
    bci_grid_side side[2];
    const uint16_t *bin;  /* of each node */
    bci_cell *cells;      /* in row-major order */
    bci_quantiles shades; /* of the cells that have any weight */
} bci_grid;

/* `max_bins` is at most BCI_MAX_BINS. Allocates in `arena`; false if out of memory. */
[[nodiscard]] bool bci_init_grid(bci_grid *grid, bci_arena *arena, const bci_grouping *grouping,
                                 uint32_t max_bins);

#endif
