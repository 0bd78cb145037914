/*
 * Both sides are drawn by the same code. `along` is a coordinate on the side's own axis, and
 * `across` one on the other axis.
 */
#include "plot/margins.h"

#include <math.h>

#include "io/nodes.h"
#include "update/labeling.h"

constexpr int GAP = 4;
constexpr int BAR_THICKNESS = 5;
constexpr int TRACK_THICKNESS = 12;
constexpr int LINE_HEIGHT = 12;
/* Below the columns, group names up to this width are never rotated. */
constexpr int MAX_UPRIGHT_WIDTH = 28;

static void fill_rect(bci_sink *svg, bicomm_side side, double along, double length, double across,
                      double thickness, const char *color)
{
    if (side == BICOMM_ROWS)
        bci_fill_rect(svg, across, along, thickness, length, color);
    else
        bci_fill_rect(svg, along, across, length, thickness, color);
}

/* Text at a right angle to the side's axis, centered on `along`, that extends away from the matrix.
 */
static void draw_perpendicular_text(bci_sink *svg, bicomm_side side, double along, double across,
                                    bool is_leading, const char *text)
{
    along += BCI_BASELINE_OFFSET;
    if (side == BICOMM_ROWS)
        bci_draw_name(svg, across, along, is_leading ? BCI_ALIGN_RIGHT : "", text);
    else
        bci_draw_name(svg, -across, along,
                      is_leading ? "transform='rotate(-90)'"
                                 : BCI_ALIGN_RIGHT " transform='rotate(-90)'",
                      text);
}

/* Text that is parallel to the side's axis, centered on `along`, with its baseline at `across`. */
static void draw_parallel_text(bci_sink *svg, bicomm_side side, double along, double across,
                               const char *text)
{
    if (side == BICOMM_ROWS)
        bci_draw_name(svg, -along, across, BCI_ALIGN_CENTER " transform='rotate(-90)'", text);
    else
        bci_draw_name(svg, along, across, BCI_ALIGN_CENTER, text);
}

static const char *get_name_at(const bci_matrix *matrix, bicomm_side side, uint32_t position,
                               bci_number_text *scratch)
{
    const uint32_t node = bci_get_node_at(&matrix->grouping, side, position);
    return bci_get_node_name(matrix->grouping.graph, node, scratch).data;
}

static double measure_track(const bci_matrix *matrix, bicomm_side side)
{
    const bicomm_labeling *track = matrix->options.track;
    return track && track->data.labeled_count[side] > 0 ? TRACK_THICKNESS + GAP : 0;
}

double bci_measure_leading_margin(const bci_matrix *matrix, bicomm_side side)
{
    double width = LINE_HEIGHT;
    bci_number_text scratch;
    for (uint32_t i = 0; matrix->axis[side].has_names && i < matrix->grid.side[side].node_count;
         i++)
        width = fmax(width, bci_measure_name(get_name_at(matrix, side, i, &scratch)));
    return width + GAP + 2 + measure_track(matrix, side);
}

/* Each bin is a stacked bar of its nodes' colors. One path has all the segments of one color. */
static void draw_track(bci_sink *svg, const bci_matrix *matrix, bicomm_side side, double across)
{
    const bci_grid_side *bins = &matrix->grid.side[side];
    const bci_matrix_axis *axis = &matrix->axis[side];
    uint32_t counts[BCI_MAX_BINS][BCI_MAX_LEGEND_ENTRIES] = {};
    for (uint32_t position = 0; position < bins->node_count; position++) {
        int entry =
            bci_get_track_entry(&matrix->track, bci_get_node_at(&matrix->grouping, side, position));
        if (entry >= 0) counts[position / bins->nodes_per_bin][entry]++;
    }
    double offset[BCI_MAX_BINS] = {};
    const double length = axis->pitch - axis->has_names;
    for (int entry = 0; entry < matrix->track.legend.entry_count; entry++) {
        bci_write_markup(svg, "<path fill='%s' shape-rendering='crispEdges' d='M0 0",
                         matrix->track.legend.entries[entry].color);
        for (uint32_t bin = 0; bin < bins->bin_count; bin++) {
            if (counts[bin][entry] == 0) continue;
            uint32_t size =
                BCI_MIN(bins->nodes_per_bin, bins->node_count - bin * bins->nodes_per_bin);
            const double thickness = (double)TRACK_THICKNESS * counts[bin][entry] / size;
            const double along = axis->start + bin * axis->pitch, base = across + offset[bin];
            if (side == BICOMM_ROWS)
                bci_write_markup(svg, "M%f %fv%fh%fV%fz", base, along, length, thickness, along);
            else
                bci_write_markup(svg, "M%f %fh%fv%fH%fz", along, base, length, thickness, along);
            offset[bin] += thickness;
        }
        bci_write_bytes(svg, "'/>\n");
    }
}

void bci_draw_leading_margin(bci_sink *svg, const bci_matrix *matrix, bicomm_side side)
{
    const bci_grid_side *bins = &matrix->grid.side[side];
    const bci_matrix_axis *axis = &matrix->axis[side];
    const double track_start = matrix->axis[!side].start - measure_track(matrix, side);
    if (track_start < matrix->axis[!side].start) draw_track(svg, matrix, side, track_start);
    const double across = track_start - GAP - 2;
    if (axis->has_names) {
        bci_number_text scratch;
        for (uint32_t i = 0; i < bins->node_count; i++)
            draw_perpendicular_text(svg, side, axis->start + (i + 0.5) * axis->pitch, across, true,
                                    get_name_at(matrix, side, i, &scratch));
        return;
    }
    bci_sentence caption = {};
    bci_append_count(&caption, bins->node_count, bci_get_side_name(side));
    if (bins->nodes_per_bin > 1)
        bci_append(&caption, ", %s to a cell", bci_format_count(bins->nodes_per_bin).text);
    draw_parallel_text(svg, side, (axis->start + axis->end) / 2, across, caption.text);
}

/* One row of bars, with a name beside each. */
typedef struct strip {
    const bci_matrix *matrix;
    bicomm_side side;
    bci_labeling labels;
    const bicomm_labeling *names; /* nullptr to number the groups */
    bool is_colored;
} strip;

static const char *get_group_name(const strip *bars, const bci_run *run, bci_number_text *scratch)
{
    if (bars->names && bars->names->label[run->first_node] >= 0)
        return bars->names->data.label_names[bars->names->label[run->first_node]];
    *scratch = bci_format_count((uint64_t)run->label + (uint64_t)bars->matrix->options.index_base);
    return bars->names ? "" : scratch->text;
}

typedef struct name_extent {
    double max_width;     /* 0 if no bar is visible */
    bool is_any_overlong; /* a name is wider than both its bar and MAX_UPRIGHT_WIDTH */
} name_extent;

static name_extent measure_group_names(const strip *bars)
{
    name_extent extent = {};
    bci_number_text scratch;
    for (bci_run run = {}; bci_find_next_run(&run, bars->matrix, bars->side, bars->labels);) {
        if (!bci_is_visible(&run)) continue;
        const double width = fmax(bci_measure_name(get_group_name(bars, &run, &scratch)), 1);
        extent.max_width = fmax(extent.max_width, width);
        extent.is_any_overlong |= width > fmax(run.end - run.start - GAP, MAX_UPRIGHT_WIDTH);
    }
    return extent;
}

/* Returns the coordinate at which the strip ends. A name that would overlap the last is omitted. */
static double draw_strip(bci_sink *svg, const strip *bars, double across)
{
    const name_extent names = measure_group_names(bars);
    if (names.max_width == 0) return across;
    const bool is_parallel = bars->side == BICOMM_COLUMNS && !names.is_any_overlong;
    const double name_start = across + GAP + BAR_THICKNESS + 3;
    double last_name_end = -INFINITY;
    bci_number_text scratch;
    for (bci_run run = {};
         svg && bci_find_next_run(&run, bars->matrix, bars->side, bars->labels);) {
        if (!bci_is_visible(&run)) continue;
        const double middle = (run.start + run.end) / 2;
        fill_rect(svg, bars->side, run.start + 0.75, run.end - run.start - 1.5, across + GAP,
                  BAR_THICKNESS, bars->is_colored ? bci_get_color(run.label) : "#777777");
        const char *name = get_group_name(bars, &run, &scratch);
        const double extent = is_parallel ? bci_measure_name(name) + 3 : BCI_FONT_SIZE;
        if (middle - extent / 2 < last_name_end || run.end - run.start < extent / 2) continue;
        last_name_end = middle + extent / 2;
        if (is_parallel)
            draw_parallel_text(svg, bars->side, middle, name_start + 9, name);
        else
            draw_perpendicular_text(svg, bars->side, middle, name_start, false, name);
    }
    return name_start + (is_parallel ? LINE_HEIGHT : names.max_width);
}

double bci_draw_trailing_margin(bci_sink *svg, const bci_matrix *matrix, bicomm_side side)
{
    const bci_grouping *grouping = &matrix->grouping;
    const bicomm_labeling *names = matrix->options.community_labels;
    const strip groups = {matrix, side, grouping->groups,
                          grouping->communities.label ? nullptr : names,
                          bci_get_colored_side(grouping) == side};
    const strip communities = {matrix, side, grouping->communities, names, true};
    return draw_strip(svg, &communities, draw_strip(svg, &groups, matrix->axis[!side].end));
}
