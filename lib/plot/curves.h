/* The first panel of a sweep's figure: each level's score against the parameter. */
#ifndef BCI_PLOT_CURVES_H
#define BCI_PLOT_CURVES_H

#include <bicomm/plot.h>

#include "plot/axis.h"

constexpr int BCI_MAX_SHOWN_LEVELS = 20;
constexpr int BCI_CURVE_POINTS = 121;

/* The levels that a figure shows, in increasing order of the parameter. A slot is a column. */
typedef struct bci_shown_levels {
    const bicomm_sweep *sweep;
    int count;
    int index[BCI_MAX_SHOWN_LEVELS];
} bci_shown_levels;

static inline const bicomm_level *bci_get_shown_level(const bci_shown_levels *shown, int slot)
{
    return bicomm_sweep_level(shown->sweep, shown->index[slot]);
}

typedef struct bci_curve {
    double parameter[BCI_CURVE_POINTS], score[BCI_CURVE_POINTS];
} bci_curve;

typedef struct bci_curves {
    const bci_shown_levels *shown;
    bci_axis x, y;                                 /* the caller sets their `start` and `end` */
    bci_curve over_range[BCI_MAX_SHOWN_LEVELS];    /* over the sweep's range */
    bci_curve over_interval[BCI_MAX_SHOWN_LEVELS]; /* over the level's interval */
} bci_curves;

bicomm_status bci_sample_curves(bci_curves *curves, const bicomm_objective *objective,
                                bicomm_error *error);

void bci_draw_curves(bci_sink *svg, const bci_curves *curves, const bicomm_plot_options *options);

#endif
