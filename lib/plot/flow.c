#include "plot/flow.h"

#include <math.h>

constexpr int BAR_WIDTH = 12;
constexpr int GAP = 3;
/* A community has its own bar if it holds at least one node in this many. */
constexpr int MIN_SHARE_DIVISOR = 150;

#define SMALL_FILL "#999999"
#define UNATTACHED_FILL "#DDDDDD"

typedef struct flow_matrix {
    double nodes[BCI_BAR_COUNT][BCI_BAR_COUNT]; /* from each bar of one level to each of the next */
} flow_matrix;

static int get_node_bar(const bci_stack *stack, uint32_t node)
{
    uint32_t label = stack->partition->label[node];
    if (label < stack->community_bar_count) return (int)label;
    return label < stack->partition->community_count ? BCI_SMALL_BAR : BCI_UNATTACHED_BAR;
}

static const char *get_bar_color(const bci_stack *stack, int bar)
{
    if (bar < BCI_SMALL_BAR) return bci_get_color(stack->color[bar]);
    return bar == BCI_SMALL_BAR ? SMALL_FILL : UNATTACHED_FILL;
}

const char *bci_get_node_color(const bci_stack *stack, uint32_t node)
{
    return get_bar_color(stack, get_node_bar(stack, node));
}

static double get_node_height(const bci_stack *stack)
{
    return (stack->height - GAP * (BCI_BAR_COUNT - 1)) / stack->partition->graph->node_count;
}

static void count_nodes(bci_stack *stack)
{
    uint32_t nodes = stack->partition->graph->node_count;
    stack->community_bar_count = BCI_MIN(stack->partition->community_count, BCI_MAX_COMMUNITY_BARS);
    for (uint32_t node = 0; node < nodes; node++)
        stack->nodes[get_node_bar(stack, node)]++;
    while (stack->community_bar_count > 0 &&
           stack->nodes[stack->community_bar_count - 1] * MIN_SHARE_DIVISOR < nodes) {
        stack->nodes[BCI_SMALL_BAR] += stack->nodes[--stack->community_bar_count];
        stack->nodes[stack->community_bar_count] = 0;
    }
}

/* The barycenter heuristic: sorting by the nodes' mean previous height reduces crossings. */
static void order_bars(bci_stack *stack, const bci_stack *previous, const flow_matrix *flow)
{
    double height[BCI_BAR_COUNT] = {};
    for (int bar = 0; bar < BCI_BAR_COUNT; bar++) {
        bool sorted = previous && bar < (int)stack->community_bar_count;
        for (int from = 0; sorted && from < BCI_BAR_COUNT; from++)
            height[bar] += flow->nodes[from][bar] / stack->nodes[bar] * previous->bar_top[from];
        int slot = bar;
        for (; sorted && slot > 0 && height[stack->order[slot - 1]] > height[bar]; slot--)
            stack->order[slot] = stack->order[slot - 1];
        stack->order[slot] = bar;
    }
}

static void position_bars(bci_stack *stack)
{
    int empty = 0;
    for (int bar = 0; bar < BCI_BAR_COUNT; bar++)
        empty += stack->nodes[bar] == 0;
    double y = stack->top + empty * GAP / 2.0;
    for (int slot = 0; slot < BCI_BAR_COUNT; slot++) {
        int bar = stack->order[slot];
        stack->bar_top[bar] = y;
        if (stack->nodes[bar] > 0) y += stack->nodes[bar] * get_node_height(stack) + GAP;
    }
}

/* The earlier community with which this one shares more nodes than either shares with another. */
static int find_ancestor(const flow_matrix *flow, int bar)
{
    int ancestor = 0;
    for (int from = 1; from < BCI_MAX_COMMUNITY_BARS; from++)
        if (flow->nodes[from][bar] > flow->nodes[ancestor][bar]) ancestor = from;
    int descendant = 0;
    for (int to = 1; to < BCI_MAX_COMMUNITY_BARS; to++)
        if (flow->nodes[ancestor][to] > flow->nodes[ancestor][descendant]) descendant = to;
    return descendant == bar && flow->nodes[ancestor][bar] > 0 ? ancestor : -1;
}

/* A community keeps its ancestor's color, and a new one takes the least used color. */
static void assign_colors(bci_stack *stack, const bci_stack *previous, const flow_matrix *flow)
{
    int uses[BCI_COLOR_COUNT] = {};
    for (int bar = 0; previous && bar < (int)stack->community_bar_count; bar++) {
        int ancestor = find_ancestor(flow, bar);
        if (ancestor >= 0) uses[stack->color[bar] = previous->color[ancestor]]++;
    }
    for (int bar = 0; bar < (int)stack->community_bar_count; bar++) {
        if (find_ancestor(flow, bar) >= 0) continue;
        uint32_t least_used = 0;
        for (uint32_t color = 1; color < BCI_COLOR_COUNT; color++)
            if (uses[color] < uses[least_used]) least_used = color;
        uses[stack->color[bar] = least_used]++;
    }
}

static void draw_ribbons(bci_sink *svg, const bci_stack *stack, const bci_stack *previous,
                         const flow_matrix *flow)
{
    double left = previous->x + BAR_WIDTH / 2.0;
    double right = stack->x - BAR_WIDTH / 2.0;
    double middle = (left + right) / 2;
    double filled_height[BCI_BAR_COUNT] = {};
    for (int i = 0; i < BCI_BAR_COUNT; i++) {
        int from = previous->order[i];
        double start = previous->bar_top[from];
        for (int j = 0; j < BCI_BAR_COUNT; j++) {
            int to = stack->order[j];
            double width = flow->nodes[from][to] * get_node_height(stack);
            double end = stack->bar_top[to] + filled_height[to];
            if (width >= 0.2)
                bci_write_markup(
                    svg,
                    "<path d='M%f %fC%f %f %f %f %f %fv%fC%f %f %f %f %f %fz' fill='%s' "
                    "opacity='0.4'/>\n",
                    left, start, middle, start, middle, end, right, end, width, middle, end + width,
                    middle, start + width, left, start + width, get_bar_color(previous, from));
            start += width;
            filled_height[to] += width;
        }
    }
}

void bci_draw_flow(bci_sink *svg, bci_stack *stack, const bci_stack *previous)
{
    count_nodes(stack);
    flow_matrix flow = {};
    for (uint32_t node = 0; previous && node < stack->partition->graph->node_count; node++)
        flow.nodes[get_node_bar(previous, node)][get_node_bar(stack, node)]++;
    order_bars(stack, previous, &flow);
    position_bars(stack);
    assign_colors(stack, previous, &flow);
    if (previous) draw_ribbons(svg, stack, previous, &flow);
    for (int bar = 0; bar < BCI_BAR_COUNT; bar++) {
        if (stack->nodes[bar] == 0) continue;
        double height = fmax(stack->nodes[bar] * get_node_height(stack), 0.5);
        bci_fill_rect(svg, stack->x - BAR_WIDTH / 2.0, stack->bar_top[bar], BAR_WIDTH, height,
                      get_bar_color(stack, bar));
    }
}

void bci_draw_flow_legend(bci_sink *svg, double x, double y)
{
    bci_fill_rect(svg, x, y - 10, BAR_WIDTH, BAR_WIDTH, SMALL_FILL);
    bci_draw_name(svg, x + BAR_WIDTH + 5, y, BCI_NOTE_STYLE, "small communities");
    bci_fill_rect(svg, x + 140, y - 10, BAR_WIDTH, BAR_WIDTH, UNATTACHED_FILL);
    bci_draw_name(svg, x + 140 + BAR_WIDTH + 5, y, BCI_NOTE_STYLE, "unattached nodes");
}
