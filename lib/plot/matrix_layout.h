/* The geometry of a matrix figure, which its cells and its margins share. */
#ifndef BCI_PLOT_MATRIX_LAYOUT_H
#define BCI_PLOT_MATRIX_LAYOUT_H

#include "plot/grid.h"
#include "plot/track.h"

/* Where a side lies on its own axis: y for the rows, and x for the columns. */
typedef struct bci_matrix_axis {
    bool has_names;
    double start, end;
    double pitch; /* of a bin; an integer, so that the cells are sharp */
} bci_matrix_axis;

typedef struct bci_matrix {
    bci_grouping grouping;
    bicomm_plot_options options;
    bci_grid grid;
    bci_track track;
    bci_matrix_axis axis[2];
    uint8_t *style; /* of each cell */
} bci_matrix;

/* The coordinate, on the axis of `side`, at which the node at `position` starts. */
static inline double bci_get_coordinate(const bci_matrix *matrix, bicomm_side side,
                                        uint32_t position)
{
    const bci_matrix_axis *axis = &matrix->axis[side];
    if (position == matrix->grid.side[side].node_count) return axis->end;
    return axis->start + axis->pitch * position / matrix->grid.side[side].nodes_per_bin;
}

/* Consecutive nodes of one side that have the same label. Start one as `bci_run run = {}`. */
typedef struct bci_run {
    uint32_t label, first_node;
    uint32_t end_position;
    double start, end; /* on the side's axis */
} bci_run;

/* Advances `run` to the next one that is a group of `labels`. False if there is none. */
static inline bool bci_find_next_run(bci_run *run, const bci_matrix *matrix, bicomm_side side,
                                     bci_labeling labels)
{
    const uint32_t node_count = labels.label ? matrix->grid.side[side].node_count : 0;
    while (run->end_position < node_count) {
        run->first_node = bci_get_node_at(&matrix->grouping, side, run->end_position);
        run->label = labels.label[run->first_node];
        run->start = bci_get_coordinate(matrix, side, run->end_position);
        while (run->end_position < node_count &&
               labels.label[bci_get_node_at(&matrix->grouping, side, run->end_position)] ==
                   run->label)
            run->end_position++;
        run->end = bci_get_coordinate(matrix, side, run->end_position);
        if (run->label < labels.label_count) return true;
    }
    return false;
}

/* A run is marked only if it is this long, which also bounds the number of marks. */
static inline bool bci_is_visible(const bci_run *run)
{
    return run->end - run->start >= 3;
}

/* The only side that has groups, if there are no communities; otherwise -1. */
static inline bicomm_side bci_get_colored_side(const bci_grouping *grouping)
{
    const bool *has_groups = grouping->has_groups;
    if (grouping->communities.label || has_groups[0] == has_groups[1]) return -1;
    return has_groups[BICOMM_COLUMNS];
}

#endif
