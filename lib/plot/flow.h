/* The second panel of a sweep's figure: how nodes flow between the communities of its levels. */
#ifndef BCI_PLOT_FLOW_H
#define BCI_PLOT_FLOW_H

#include "partition/partition.h"
#include "plot/svg.h"

/* A level's bars are its largest communities, then one for the rest and one for the unattached. */
constexpr int BCI_MAX_COMMUNITY_BARS = 20;
constexpr int BCI_SMALL_BAR = BCI_MAX_COMMUNITY_BARS;
constexpr int BCI_UNATTACHED_BAR = BCI_SMALL_BAR + 1;
constexpr int BCI_BAR_COUNT = BCI_UNATTACHED_BAR + 1;

/* The positions and colors of one level's bars. */
typedef struct bci_stack {
    const bicomm_partition *partition;
    double x, top, height;
    /* bci_draw_flow() fills in the rest. */
    uint32_t community_bar_count; /* the communities that have their own bar */
    double nodes[BCI_BAR_COUNT], bar_top[BCI_BAR_COUNT];
    int order[BCI_BAR_COUNT]; /* of the bars, from the top */
    uint32_t color[BCI_BAR_COUNT];
} bci_stack;

/* Draws a level's bars, and the ribbons that reach them from `previous`, which may be nullptr. */
void bci_draw_flow(bci_sink *svg, bci_stack *stack, const bci_stack *previous);

/* One line that explains the gray bars. */
void bci_draw_flow_legend(bci_sink *svg, double x, double y);

/* The color of the bar that has `node`, after bci_draw_flow(). */
const char *bci_get_node_color(const bci_stack *stack, uint32_t node);

#endif
