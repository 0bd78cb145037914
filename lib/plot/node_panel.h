/* The third panel of a sweep's figure: the community of each named node at each level. */
#ifndef BCI_PLOT_NODE_PANEL_H
#define BCI_PLOT_NODE_PANEL_H

#include "plot/curves.h"
#include "plot/flow.h"
#include "plot/track.h"

/* A side of up to this many nodes is listed completely. */
constexpr uint32_t BCI_MAX_PANEL_SIDE = 60;

typedef struct bci_node_panel {
    const bicomm_graph *graph;
    bci_track track;
    uint32_t count;
    uint32_t nodes[2 * BCI_MAX_PANEL_SIDE]; /* from the top */
    bci_sentence note;                      /* says which nodes are listed */
} bci_node_panel;

/* Selects and orders the nodes. Allocates in `arena`; false if out of memory. */
[[nodiscard]] bool bci_init_node_panel(bci_node_panel *panel, bci_arena *arena,
                                       const bci_shown_levels *shown,
                                       const bicomm_plot_options *options);

double bci_measure_panel_height(const bci_node_panel *panel);

/* The width of what bci_draw_panel_names() draws to the left of `right`. */
double bci_measure_panel_names(const bci_node_panel *panel);
void bci_draw_panel_names(bci_sink *svg, const bci_node_panel *panel, double right, double top);

/* Draws one level's column under the bars of `stack`, in their colors. */
void bci_draw_panel_column(bci_sink *svg, const bci_node_panel *panel, const bci_stack *stack,
                           double top, double width, int index_base);

#endif
