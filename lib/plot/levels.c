#include "plot/levels.h"

#include <math.h>

#include "base/error.h"

constexpr int MIN_LEFT = 116;
constexpr int MIN_CHART_WIDTH = 640;
constexpr int COLUMN_WIDTH = 54;
constexpr int LINE_HEIGHT = 16;
constexpr int CHART_TOP = BCI_HEADING_HEIGHT + 22;
constexpr int CHART_BOTTOM = 300;
constexpr int FLOW_HEADING = CHART_BOTTOM + 66;
constexpr int FLOW_TOP = FLOW_HEADING + 14;
constexpr int FLOW_HEIGHT = 300;

enum { LEVEL_ROW, FROM_ROW, COMMUNITIES_ROW, EVIDENCE_ROW, RANK_ROW, TABLE_ROW_COUNT };

constexpr int TABLE_TOP = FLOW_TOP + FLOW_HEIGHT + 4;
constexpr int TABLE_BOTTOM = TABLE_TOP + TABLE_ROW_COUNT * LINE_HEIGHT + 5;
constexpr int PANEL_HEADING = TABLE_BOTTOM + 32;
constexpr int PANEL_TOP = PANEL_HEADING + 44;

/* Representatives come first, by rank, and then the other levels by the width of their intervals.
 */
static bool has_higher_priority(const bicomm_sweep *sweep, int64_t a, int64_t b)
{
    const bicomm_level *first = bicomm_sweep_level(sweep, a);
    const bicomm_level *second = bicomm_sweep_level(sweep, b);
    if ((first->leader == a) != (second->leader == b)) return first->leader == a;
    if (first->leader == a) return first->rank < second->rank;
    return first->to - first->from > second->to - second->from;
}

static bci_shown_levels select_levels(const bicomm_sweep *sweep)
{
    bci_shown_levels shown = {.sweep = sweep};
    for (int index = 0; index < bicomm_sweep_level_count(sweep); index++) {
        if (shown.count == BCI_MAX_SHOWN_LEVELS) {
            int lowest = 0;
            for (int slot = 1; slot < shown.count; slot++)
                if (has_higher_priority(sweep, shown.index[lowest], shown.index[slot]))
                    lowest = slot;
            if (!has_higher_priority(sweep, index, shown.index[lowest])) continue;
            shown.count--;
            memmove(shown.index + lowest, shown.index + lowest + 1,
                    (size_t)(shown.count - lowest) * sizeof *shown.index);
        }
        shown.index[shown.count++] = index;
    }
    return shown;
}

static bci_figure_heading make_heading(const bci_shown_levels *shown,
                                       const bicomm_plot_options *options)
{
    const int64_t level_count = bicomm_sweep_level_count(shown->sweep);
    const int64_t best_index = bicomm_sweep_best_level(shown->sweep);
    bci_figure_heading heading = {.title = options->title};
    bci_append_count(&heading.summary, (uint64_t)level_count, "level");
    if (shown->count < level_count)
        bci_append(&heading.summary, ", of which %d are shown", shown->count);
    if (bicomm_sweep_structure_detected(shown->sweep)) {
        bci_append(&heading.summary, "; level %d ranks first, with ",
                   (int)best_index + (int)options->index_base);
        bci_append_count(&heading.summary,
                         bicomm_sweep_level(shown->sweep, best_index)->partition->community_count,
                         "community");
    } else {
        bci_append(&heading.summary, "; no structure beyond chance was detected");
    }
    bci_append(&heading.note,
               "Each curve is one level's score, and is thick where that level scores highest.");
    return heading;
}

bicomm_status bci_prepare_levels(bci_levels_figure *figure, const bicomm_sweep *sweep,
                                 const bicomm_objective *objective,
                                 const bicomm_plot_options *options, bicomm_error *error)
{
    const bicomm_graph *graph = bicomm_sweep_level(sweep, 0)->partition->graph;
    *figure =
        (bci_levels_figure){.arena = {.context = &graph->context}, .shown = select_levels(sweep)};
    bicomm_status status = bci_read_plot_options(&figure->options, options, graph, error);
    if (status != BICOMM_OK) return status;
    figure->heading = make_heading(&figure->shown, &figure->options);
    bci_curves *curves = figure->curves = bci_arena_array(&figure->arena, 1, sizeof *curves);
    if (!curves ||
        !bci_init_node_panel(&figure->panel, &figure->arena, &figure->shown, &figure->options))
        return BCI_FAIL_MEMORY(error, "the plot");
    const double left = fmax(BCI_MARGIN + bci_measure_panel_names(&figure->panel), MIN_LEFT);
    const double width = BCI_MAX(figure->shown.count * COLUMN_WIDTH, MIN_CHART_WIDTH);
    curves->shown = &figure->shown;
    curves->x = (bci_axis){.start = left, .end = left + width};
    curves->y = (bci_axis){.start = CHART_BOTTOM, .end = CHART_TOP};
    return bci_sample_curves(curves, objective, error);
}

bci_number_text bci_format_evidence(const bicomm_level *level)
{
    const double size = fabs(level->evidence);
    if (!isfinite(size)) return (bci_number_text){};
    if (size >= 1e7) return bci_format_rounded(level->evidence, 3);
    const double scale = size < 100 ? 10 : 1;
    return bci_format_rounded(round(level->evidence * scale) / scale + 0.0, 8);
}

static double get_table_baseline(int row)
{
    return TABLE_TOP + (row + 1) * LINE_HEIGHT;
}

static void draw_panel_headings(bci_sink *svg, const bci_levels_figure *figure)
{
    const bci_axis *x = &figure->curves->x;
    bci_draw_line(svg, BCI_MARGIN, FLOW_HEADING, BCI_HEADING_STYLE, "How the nodes regroup");
    bci_draw_flow_legend(svg, x->end - 260, FLOW_HEADING);
    bci_sentence from = {};
    bci_append(&from, "from %s", figure->options.parameter_name);
    const char *const rows[TABLE_ROW_COUNT] = {"level", from.text, "communities", "evidence (nats)",
                                               "rank"};
    for (int row = 0; row < TABLE_ROW_COUNT; row++)
        bci_draw_name(svg, x->start - 7, get_table_baseline(row),
                      BCI_ALIGN_RIGHT " " BCI_NOTE_STYLE, rows[row]);
    bci_draw_line(svg, BCI_MARGIN, PANEL_HEADING, BCI_HEADING_STYLE, "Which nodes stay together");
    bci_draw_line(svg, BCI_MARGIN, PANEL_HEADING + 18, BCI_NOTE_STYLE, figure->panel.note.text);
    bci_draw_name(svg, x->start - 7, PANEL_TOP - 6, BCI_ALIGN_RIGHT " " BCI_NOTE_STYLE, "level");
}

/* Only a plateau's representative shows its rank. The best level is highlighted. */
static void draw_table_column(bci_sink *svg, const bci_levels_figure *figure, int slot, double x,
                              double width)
{
    const bicomm_sweep *sweep = figure->shown.sweep;
    const bicomm_level *level = bci_get_shown_level(&figure->shown, slot);
    const int index = figure->shown.index[slot];
    const bool is_best =
        bicomm_sweep_structure_detected(sweep) && index == bicomm_sweep_best_level(sweep);
    if (is_best)
        bci_fill_rect(svg, x - width / 2 + 2, TABLE_TOP + 3, width - 4,
                      TABLE_BOTTOM - TABLE_TOP - 3, "#FFF3C4");
    const bci_number_text cells[TABLE_ROW_COUNT] = {
        [LEVEL_ROW] = bci_format_count((uint64_t)index + (uint64_t)figure->options.index_base),
        [FROM_ROW] = bci_format_rounded(level->from, 3),
        [COMMUNITIES_ROW] = bci_format_count(level->partition->community_count),
        [EVIDENCE_ROW] = bci_format_evidence(level),
        [RANK_ROW] = bci_format_count((uint64_t)level->rank),
    };
    const char *style = is_best ? BCI_ALIGN_CENTER " " BCI_BOLD : BCI_ALIGN_CENTER;
    for (int row = 0; row < TABLE_ROW_COUNT; row++)
        if (row != RANK_ROW || level->leader == index)
            bci_draw_name(svg, x, get_table_baseline(row), style, cells[row].text);
    bci_draw_name(svg, x, PANEL_TOP - 6, style, cells[LEVEL_ROW].text);
}

void bci_draw_levels(bci_sink *svg, const bci_levels_figure *figure)
{
    const bci_axis *x = &figure->curves->x;
    const bci_legend *legend = &figure->panel.track.legend;
    const double width = x->end + 2 * BCI_MARGIN;
    const double column_width = (x->end - x->start) / figure->shown.count;
    const double legend_top = PANEL_TOP + bci_measure_panel_height(&figure->panel) + 12;
    bci_begin_figure(svg, &figure->heading, width,
                     bci_draw_legend(nullptr, legend, legend_top, width) + BCI_MARGIN / 2.0);
    draw_panel_headings(svg, figure);
    bci_draw_curves(svg, figure->curves, &figure->options);
    bci_draw_panel_names(svg, &figure->panel, x->start, PANEL_TOP);
    bci_stack previous = {};
    for (int slot = 0; slot < figure->shown.count; slot++) {
        bci_stack stack = {.partition = bci_get_shown_level(&figure->shown, slot)->partition,
                           .x = x->start + column_width * (slot + 0.5),
                           .top = FLOW_TOP,
                           .height = FLOW_HEIGHT};
        bci_draw_flow(svg, &stack, slot > 0 ? &previous : nullptr);
        draw_table_column(svg, figure, slot, stack.x, column_width);
        bci_draw_panel_column(svg, &figure->panel, &stack, PANEL_TOP, column_width,
                              figure->options.index_base);
        previous = stack;
    }
    bci_draw_legend(svg, legend, legend_top, width);
    bci_end_figure(svg);
}

bicomm_status bicomm_plot_levels(bicomm_write_fn write, void *user, const bicomm_sweep *sweep,
                                 const bicomm_objective *objective,
                                 const bicomm_plot_options *options, bicomm_error *error)
{
    if (!write || !sweep) return BCI_FAIL_NULL_ARGUMENT(error, "write and sweep");
    bci_levels_figure figure;
    bicomm_status status = bci_prepare_levels(&figure, sweep, objective, options, error);
    if (status == BICOMM_OK) {
        bci_sink svg = {.write = write, .user = user};
        bci_draw_levels(&svg, &figure);
        status = bci_sink_finish(&svg, error);
    }
    bci_arena_release(&figure.arena);
    return status;
}

bicomm_status bicomm_plot_sweep(bicomm_write_fn write, void *user, const bicomm_sweep *sweep,
                                const bicomm_objective *objective, const char *parameter_name,
                                bicomm_error *error)
{
    if (!parameter_name) return BCI_FAIL_NULL_ARGUMENT(error, "parameter_name");
    const bicomm_plot_options options = {.size = sizeof options, .parameter_name = parameter_name};
    return bicomm_plot_levels(write, user, sweep, objective, &options, error);
}
