#include "plot/node_panel.h"

#include <math.h>

#include "io/nodes.h"

/* How many nodes represent a side that has more than BCI_MAX_PANEL_SIDE. */
constexpr uint32_t SAMPLE_SIZE = 20;
constexpr int LINE_HEIGHT = 14;
constexpr int MARKER_WIDTH = 14;

/* Appends the strongest nodes of `side`, by insertion into a sorted list of bounded length. */
static void select_nodes(bci_node_panel *panel, bicomm_side side)
{
    const bicomm_graph *graph = panel->graph;
    const uint32_t size = (uint32_t)bicomm_graph_side_size(graph, side);
    const uint32_t capacity = size <= BCI_MAX_PANEL_SIDE ? size : SAMPLE_SIZE;
    uint32_t *selected = panel->nodes + panel->count;
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t node = bci_first_node(graph, side) + i;
        uint32_t index = BCI_MIN(i, capacity);
        for (; index > 0 && graph->strength[selected[index - 1]] < graph->strength[node]; index--)
            if (index < capacity) selected[index] = selected[index - 1];
        if (index < capacity) selected[index] = node;
    }
    panel->count += capacity;
    if (capacity < size)
        bci_append(&panel->note, " Only the %d strongest of %s %ss.", (int)capacity,
                   bci_format_count(size).text, bci_get_side_name(side));
}

/* The number of levels at which two nodes share a community. The best level counts most. */
static int count_shared_levels(const bci_shown_levels *shown, uint32_t a, uint32_t b)
{
    const int64_t best_index = bicomm_sweep_best_level(shown->sweep);
    int count = 0;
    for (int slot = 0; slot < shown->count; slot++) {
        const uint32_t *label = bci_get_shown_level(shown, slot)->partition->label;
        if (label[a] == label[b]) count += shown->index[slot] == best_index ? shown->count : 1;
    }
    return count;
}

/*
 * Nearest-neighbor seriation: each node is followed by the remaining one that shares most levels
 * with it. This keeps every community contiguous if the levels are nested, and always at the best
 * level. Ties keep the order of select_nodes().
 */
static void order_nodes(bci_node_panel *panel, const bci_shown_levels *shown)
{
    uint32_t *nodes = panel->nodes;
    const uint32_t *first_level = bci_get_shown_level(shown, 0)->partition->label;
    for (uint32_t next = 0; next < panel->count; next++) {
        uint32_t best = next;
        int best_count = -1;
        for (uint32_t i = next; i < panel->count; i++) {
            /* The list starts in community 0 of the first level, as the flow panel does. */
            const int count = next == 0 ? first_level[nodes[i]] == 0
                                        : count_shared_levels(shown, nodes[next - 1], nodes[i]);
            if (count <= best_count) continue;
            best = i;
            best_count = count;
        }
        const uint32_t node = nodes[best];
        memmove(nodes + next + 1, nodes + next, (best - next) * sizeof *nodes);
        nodes[next] = node;
    }
}

bool bci_init_node_panel(bci_node_panel *panel, bci_arena *arena, const bci_shown_levels *shown,
                         const bicomm_plot_options *options)
{
    *panel = (bci_node_panel){.graph = bci_get_shown_level(shown, 0)->partition->graph};
    bci_append(&panel->note, "Rows are circles and columns are squares. A blank is unattached.");
    select_nodes(panel, BICOMM_ROWS);
    select_nodes(panel, BICOMM_COLUMNS);
    order_nodes(panel, shown);
    return bci_init_track(&panel->track, arena, options);
}

double bci_measure_panel_height(const bci_node_panel *panel)
{
    return (double)panel->count * LINE_HEIGHT;
}

double bci_measure_panel_names(const bci_node_panel *panel)
{
    double width = 0;
    bci_number_text scratch;
    for (uint32_t i = 0; i < panel->count; i++)
        width =
            fmax(width,
                 bci_measure_name(bci_get_node_name(panel->graph, panel->nodes[i], &scratch).data));
    return width + MARKER_WIDTH + 4;
}

void bci_draw_panel_names(bci_sink *svg, const bci_node_panel *panel, double right, double top)
{
    const double marker_x = right - MARKER_WIDTH / 2.0;
    bci_number_text scratch;
    for (uint32_t i = 0; i < panel->count; i++) {
        const uint32_t node = panel->nodes[i];
        const double y = top + (i + 0.5) * LINE_HEIGHT;
        bci_draw_name(svg, right - MARKER_WIDTH - 2, y + BCI_BASELINE_OFFSET, BCI_ALIGN_RIGHT,
                      bci_get_node_name(panel->graph, node, &scratch).data);
        if (bci_get_side(panel->graph, node) == BICOMM_ROWS)
            bci_write_markup(svg, "<circle cx='%f' cy='%f' r='4.5' ", marker_x, y);
        else
            bci_open_rect(svg, marker_x - 4, y - 4, 8, 8);
        const int entry = bci_get_track_entry(&panel->track, node);
        bci_write_markup(svg, "fill='%s' stroke='#555555' stroke-width='0.8'/>\n",
                         entry < 0 ? "white" : panel->track.legend.entries[entry].color);
    }
}

void bci_draw_panel_column(bci_sink *svg, const bci_node_panel *panel, const bci_stack *stack,
                           double top, double width, int index_base)
{
    const uint32_t *label = stack->partition->label;
    for (uint32_t first = 0, end = 0; first < panel->count; first = end) {
        const uint32_t node = panel->nodes[first];
        while (end < panel->count && label[panel->nodes[end]] == label[node])
            end++;
        if (label[node] >= stack->partition->community_count) continue;
        const double y = top + first * LINE_HEIGHT, height = (end - first) * LINE_HEIGHT;
        bci_open_rect(svg, stack->x - width / 2 + 2, y + 1, width - 4, height - 2);
        bci_write_markup(svg, "fill='%s' opacity='0.6'/>\n", bci_get_node_color(stack, node));
        bci_draw_name(svg, stack->x, y + height / 2 + BCI_BASELINE_OFFSET, BCI_ALIGN_CENTER,
                      bci_format_count((uint64_t)label[node] + (uint64_t)index_base).text);
    }
}
