/* A sweep's figure: score curves, the flow of nodes, a table of levels, and the named nodes. */
#ifndef BCI_PLOT_LEVELS_H
#define BCI_PLOT_LEVELS_H

#include "plot/node_panel.h"

typedef struct bci_levels_figure {
    bci_arena arena;
    bicomm_plot_options options;
    bci_figure_heading heading;
    bci_shown_levels shown;
    bci_curves *curves;
    bci_node_panel panel;
} bci_levels_figure;

/* `sweep` must not be nullptr. The caller releases figure->arena, even after a failure. */
[[nodiscard]] bicomm_status bci_prepare_levels(bci_levels_figure *figure, const bicomm_sweep *sweep,
                                               const bicomm_objective *objective,
                                               const bicomm_plot_options *options,
                                               bicomm_error *error);

void bci_draw_levels(bci_sink *svg, const bci_levels_figure *figure);

/* A level's evidence in nats, rounded for display; empty if it is unknown. */
bci_number_text bci_format_evidence(const bicomm_level *level);

#endif
