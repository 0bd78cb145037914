#include "plot/matrix.h"

#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "plot/margins.h"

constexpr uint32_t MAX_NAMED_NODES = 120;
constexpr int TARGET_EXTENT = 720;
constexpr int MIN_NAMED_PITCH = 12;
constexpr int MAX_NAMED_PITCH = 24;
constexpr int MIN_WIDTH = 510;

/* A cell's style is 0 if it is empty, and otherwise 1 + hue * BCI_MAX_QUANTILES + shade. */
constexpr int GRAY_HUE = BCI_COLOR_COUNT;
constexpr int STYLE_COUNT = 1 + (GRAY_HUE + 1) * BCI_MAX_QUANTILES;

static void compute_layout(bci_matrix *matrix)
{
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        const bci_grid_side *bins = &matrix->grid.side[side];
        bci_matrix_axis *axis = &matrix->axis[side];
        axis->has_names = bins->node_count <= MAX_NAMED_NODES;
        axis->pitch = round((double)TARGET_EXTENT / bins->bin_count);
        if (axis->has_names)
            axis->pitch = fmin(fmax(axis->pitch, MIN_NAMED_PITCH), MAX_NAMED_PITCH);
    }
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        bci_matrix_axis *axis = &matrix->axis[side];
        axis->start = (side == BICOMM_ROWS ? BCI_HEADING_HEIGHT : BCI_MARGIN) +
                      bci_measure_leading_margin(matrix, !side);
        axis->end = axis->start + axis->pitch * matrix->grid.side[side].bin_count;
    }
}

static double get_opacity(const bci_quantiles *shades, int shade)
{
    if (shades->count == 1) return 1;
    const double min_opacity = shades->count > 3 ? 0.25 : 0.4;
    return min_opacity + (1 - min_opacity) * shade / (shades->count - 1);
}

/* The hue of the group that has the bin's middle node. */
static int get_bin_hue(const bci_matrix *matrix, bci_labeling labels, bicomm_side side,
                       uint32_t bin)
{
    const bci_grid_side *bins = &matrix->grid.side[side];
    uint32_t middle = bin * bins->nodes_per_bin + bins->nodes_per_bin / 2;
    middle = BCI_MIN(middle, bins->node_count - 1);
    const uint32_t label = labels.label[bci_get_node_at(&matrix->grouping, side, middle)];
    return label < labels.label_count ? (int)(label % BCI_COLOR_COUNT) : GRAY_HUE;
}

static int get_cell_hue(const bci_matrix *matrix, const bci_cell *cell, uint32_t y, uint32_t x)
{
    const bci_grouping *grouping = &matrix->grouping;
    if (grouping->communities.label) {
        if (cell->internal_weight < cell->weight - cell->internal_weight) return GRAY_HUE;
        return (int)(cell->community % BCI_COLOR_COUNT);
    }
    const bicomm_side side = bci_get_colored_side(grouping);
    return side < 0 ? 0 : get_bin_hue(matrix, grouping->groups, side, side == BICOMM_ROWS ? y : x);
}

bool bci_prepare_matrix(bci_matrix *matrix, bci_arena *arena, uint32_t max_bins)
{
    if (!bci_init_grid(&matrix->grid, arena, &matrix->grouping, max_bins) ||
        !bci_init_track(&matrix->track, arena, &matrix->options))
        return false;
    const bci_grid *grid = &matrix->grid;
    const uint32_t height = grid->side[BICOMM_ROWS].bin_count;
    const uint32_t width = grid->side[BICOMM_COLUMNS].bin_count;
    matrix->style = bci_arena_zeroed(arena, height, width);
    if (!matrix->style) return false;
    for (uint32_t i = 0; i < height * width; i++) {
        const bci_cell *cell = &grid->cells[i];
        if (cell->weight == 0) continue;
        int hue = get_cell_hue(matrix, cell, i / width, i % width);
        matrix->style[i] =
            (uint8_t)(1 + hue * BCI_MAX_QUANTILES + bci_find_quantile(&grid->shades, cell->weight));
    }
    compute_layout(matrix);
    return true;
}

/* One path for all the cells of a style, in which a run of cells is one thick stroke. */
static void draw_style(bci_sink *svg, const bci_matrix *matrix, int style)
{
    const bci_grid *grid = &matrix->grid;
    const int width = (int)grid->side[BICOMM_COLUMNS].bin_count;
    const int height = (int)grid->side[BICOMM_ROWS].bin_count;
    if (!memchr(matrix->style, style, (size_t)width * (size_t)height)) return;
    const int hue = (style - 1) / BCI_MAX_QUANTILES;
    /* With one shade every cell is opaque, and a dark gray would dominate the colors. */
    const char *gray = grid->shades.count > 1 ? "#909090" : "#B4B4B4";
    bci_write_markup(svg, "<path stroke='%s' stroke-opacity='%f' d='",
                     hue == GRAY_HUE ? gray : bci_get_color((uint32_t)hue),
                     get_opacity(&grid->shades, (style - 1) % BCI_MAX_QUANTILES));
    const uint8_t *row = matrix->style;
    for (int y = 0; y < height; y++, row += width) {
        for (int x = 0; x < width; x++) {
            const int first = x;
            while (x < width && row[x] == style)
                x++;
            if (x > first) bci_write_markup(svg, "M%d %dh%d", first, y, x - first);
        }
    }
    bci_write_bytes(svg, "'/>\n");
}

/* Adds a line across the whole matrix to an open path, at `coordinate` on the axis of `side`. */
static void add_separator(bci_sink *svg, const bci_matrix *matrix, bicomm_side side,
                          double coordinate)
{
    const bci_matrix_axis *other = &matrix->axis[!side];
    if (side == BICOMM_ROWS)
        bci_write_markup(svg, "M%f %fH%f", other->start, coordinate, other->end);
    else
        bci_write_markup(svg, "M%f %fV%f", coordinate, other->start, other->end);
}

static void draw_cells(bci_sink *svg, const bci_matrix *matrix)
{
    const bci_matrix_axis *y = &matrix->axis[BICOMM_ROWS], *x = &matrix->axis[BICOMM_COLUMNS];
    bci_write_markup(
        svg, "<g fill='none' shape-rendering='crispEdges' transform='matrix(%f 0 0 %f %f %f)'>\n",
        x->pitch, y->pitch, x->start, y->start + y->pitch / 2);
    for (int style = 1; style < STYLE_COUNT; style++)
        draw_style(svg, matrix, style);
    bci_write_bytes(svg, "</g>\n<path stroke='white' d='M0 0");
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++)
        for (uint32_t i = 1; matrix->axis[side].has_names && i < matrix->grid.side[side].bin_count;
             i++)
            add_separator(svg, matrix, side, bci_get_coordinate(matrix, side, i));
    bci_write_bytes(svg, "'/>\n");
    bci_open_rect(svg, x->start, y->start, x->end - x->start, y->end - y->start);
    bci_write_bytes(svg, "fill='none' stroke='#BBBBBB'/>\n");
}

static void draw_group_separators(bci_sink *svg, const bci_matrix *matrix)
{
    constexpr double MIN_SPACING = 6;
    if (!matrix->grouping.groups.label) return;
    bci_write_bytes(svg, "<path stroke='#444444' stroke-width='0.9' d='M0 0");
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        double last = matrix->axis[side].start;
        for (bci_run run = {}; bci_find_next_run(&run, matrix, side, matrix->grouping.groups);) {
            if (run.end - run.start < MIN_SPACING) continue;
            if (run.start > last) add_separator(svg, matrix, side, run.start);
            if (run.end < matrix->axis[side].end) add_separator(svg, matrix, side, run.end);
            last = run.end;
        }
    }
    bci_write_bytes(svg, "'/>\n");
}

static void draw_community_boxes(bci_sink *svg, const bci_matrix *matrix)
{
    const bci_labeling communities = matrix->grouping.communities;
    bci_run rows = {}, columns = {};
    bool has_columns = bci_find_next_run(&columns, matrix, BICOMM_COLUMNS, communities);
    while (bci_find_next_run(&rows, matrix, BICOMM_ROWS, communities)) {
        while (has_columns && columns.label < rows.label)
            has_columns = bci_find_next_run(&columns, matrix, BICOMM_COLUMNS, communities);
        if (!has_columns) return;
        if (columns.label != rows.label || !bci_is_visible(&rows) || !bci_is_visible(&columns))
            continue;
        bci_open_rect(svg, columns.start, rows.start, columns.end - columns.start,
                      rows.end - rows.start);
        bci_write_markup(svg, "fill='none' stroke='" BCI_TEXT_COLOR "' stroke-width='%f'/>\n",
                         matrix->grouping.groups.label ? 1.6 : 1);
    }
}

static bci_legend make_shade_legend(const bci_grid *grid)
{
    const bool is_binned = grid->side[0].nodes_per_bin > 1 || grid->side[1].nodes_per_bin > 1;
    bci_legend legend = {.title = is_binned ? "Weight in a cell" : "Weight"};
    for (int shade = 0; grid->shades.count > 1 && shade < grid->shades.count; shade++)
        legend.entries[legend.entry_count++] =
            (bci_legend_entry){bci_get_color(0), get_opacity(&grid->shades, shade),
                               bci_describe_quantile(&grid->shades, shade)};
    return legend;
}

static bci_figure_heading make_heading(const bci_matrix *matrix)
{
    const bicomm_plot_options *options = &matrix->options;
    bci_figure_heading heading = {options->title, matrix->grouping.summary, matrix->grouping.note};
    if (options->score_name && isfinite(options->score)) {
        /* A description length is compared by differences, so its integer digits all matter. */
        int digits = fabs(options->score) < 1e12 ? (int)log10(fabs(options->score) + 1) + 2 : 0;
        bci_append(&heading.summary, "; %s = %s", options->score_name,
                   bci_format_rounded(options->score, BCI_MAX(digits, 4)).text);
    }
    return heading;
}

void bci_draw_matrix(bci_sink *svg, const bci_matrix *matrix)
{
    const bci_legend shades = make_shade_legend(&matrix->grid);
    const bci_figure_heading heading = make_heading(matrix);
    const double width =
        fmax(bci_draw_trailing_margin(nullptr, matrix, BICOMM_ROWS) + BCI_MARGIN, MIN_WIDTH);
    const double shades_top = bci_draw_trailing_margin(nullptr, matrix, BICOMM_COLUMNS) + 12;
    const double track_top = bci_draw_legend(nullptr, &shades, shades_top, width);
    const double bottom = bci_draw_legend(nullptr, &matrix->track.legend, track_top, width);
    bci_begin_figure(svg, &heading, width, bottom + BCI_MARGIN / 2.0);
    draw_cells(svg, matrix);
    draw_group_separators(svg, matrix);
    draw_community_boxes(svg, matrix);
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        bci_draw_leading_margin(svg, matrix, side);
        bci_draw_trailing_margin(svg, matrix, side);
    }
    bci_draw_legend(svg, &shades, shades_top, width);
    bci_draw_legend(svg, &matrix->track.legend, track_top, width);
    bci_end_figure(svg);
}

/* Draws `matrix` if `is_grouped`, which is false if its grouping ran out of memory. */
static bicomm_status write_matrix(bci_sink *svg, bci_matrix *matrix, bci_arena *arena,
                                  bool is_grouped, bicomm_error *error)
{
    const bool is_prepared = is_grouped && bci_prepare_matrix(matrix, arena, BCI_MAX_BINS);
    if (is_prepared) bci_draw_matrix(svg, matrix);
    bci_arena_release(arena);
    return is_prepared ? bci_sink_finish(svg, error) : BCI_FAIL_MEMORY(error, "the plot");
}

bicomm_status bicomm_plot_communities(bicomm_write_fn write, void *user,
                                      const bicomm_partition *partition,
                                      const bicomm_plot_options *options, bicomm_error *error)
{
    if (!write || !partition) return BCI_FAIL_NULL_ARGUMENT(error, "write and partition");
    bci_matrix matrix = {};
    bicomm_status status = bci_read_plot_options(&matrix.options, options, partition->graph, error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &partition->graph->context};
    bool is_grouped = bci_group_by_partition(&matrix.grouping, &arena, partition);
    return write_matrix(&(bci_sink){.write = write, .user = user}, &matrix, &arena, is_grouped,
                        error);
}

bicomm_status bicomm_plot_matrix(bicomm_write_fn write, void *user,
                                 const bicomm_partition *partition, bicomm_error *error)
{
    return bicomm_plot_communities(write, user, partition, nullptr, error);
}

static bicomm_status check_side_labels(const bicomm_graph *graph, const int32_t *labels,
                                       int64_t count, bicomm_error *error)
{
    bicomm_status status = bci_check_node_array(graph, labels, count, "labels", error);
    for (uint32_t node = 0; status == BICOMM_OK && node < count; node++) {
        const bicomm_side side = bci_get_side(graph, node);
        if (labels[node] >= bicomm_graph_side_size(graph, side))
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "labels[%" PRIu32 "] is %" PRId32 ", but the graph has %" PRId64 " %ss",
                            node, labels[node], bicomm_graph_side_size(graph, side),
                            bci_get_side_name(side));
    }
    return status;
}

bicomm_status bicomm_plot_blocks(bicomm_write_fn write, void *user, const bicomm_graph *graph,
                                 const int32_t *labels, int64_t count,
                                 const bicomm_plot_options *options, bicomm_error *error)
{
    if (!write || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "write and graph");
    bci_matrix matrix = {};
    bicomm_status status = bci_read_plot_options(&matrix.options, options, graph, error);
    if (status == BICOMM_OK) status = check_side_labels(graph, labels, count, error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &graph->context};
    bool is_grouped = bci_group_by_blocks(&matrix.grouping, &arena, graph, labels);
    return write_matrix(&(bci_sink){.write = write, .user = user}, &matrix, &arena, is_grouped,
                        error);
}

bicomm_status bicomm_plot_dual(bicomm_write_fn write, void *user, const bicomm_graph *graph,
                               const int32_t *labels, int64_t count, const bicomm_partition *joined,
                               const bicomm_plot_options *options, bicomm_error *error)
{
    if (!write || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "write and graph");
    if (joined && joined->graph != graph)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "joined is a partition of another graph");
    bci_matrix matrix = {};
    bicomm_status status = bci_read_plot_options(&matrix.options, options, graph, error);
    if (status == BICOMM_OK) status = check_side_labels(graph, labels, count, error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &graph->context};
    bool is_grouped = bci_group_by_dual(&matrix.grouping, &arena, graph, labels, joined);
    return write_matrix(&(bci_sink){.write = write, .user = user}, &matrix, &arena, is_grouped,
                        error);
}
