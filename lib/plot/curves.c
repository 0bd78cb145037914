#include "plot/curves.h"

#include <math.h>

/* Values that differ by this factor go on a logarithmic scale. */
constexpr double LOG_PARAMETER_RATIO = 3;
constexpr double LOG_SCORE_RATIO = 20;

static void set_parameter_scale(bci_axis *x, const bicomm_sweep *sweep)
{
    x->low = bicomm_sweep_level(sweep, 0)->from;
    x->high = bicomm_sweep_level(sweep, bicomm_sweep_level_count(sweep) - 1)->to;
    /* Most breakpoints are near zero, where a long linear range would make them overlap. */
    double nearest = fmax(fmax(x->low, -x->high), 1);
    x->scale = fmax(-x->low, x->high) > LOG_PARAMETER_RATIO * nearest ? BCI_SIGNED_LOG : BCI_LINEAR;
}

static void set_score_scale(bci_curves *curves)
{
    bci_axis *y = &curves->y;
    y->low = y->high = curves->over_interval[0].score[0];
    for (int slot = 0; slot < curves->shown->count; slot++) {
        for (int i = 0; i < BCI_CURVE_POINTS; i++) {
            y->low = fmin(y->low, curves->over_interval[slot].score[i]);
            y->high = fmax(y->high, curves->over_interval[slot].score[i]);
        }
    }
    bool is_wide = y->low > 0 && y->high > LOG_SCORE_RATIO * y->low;
    y->scale = is_wide ? BCI_LOGARITHMIC : BCI_LINEAR;
    if (is_wide) {
        y->low /= 1.5;
        y->high *= 1.5;
    } else {
        bci_pad_axis(y, 0.08);
    }
}

static bicomm_status sample_curve(bci_curve *curve, const bci_curves *curves, int slot, double from,
                                  double to, const bicomm_objective *objective, bicomm_error *error)
{
    double start = bci_get_axis_position(&curves->x, from);
    double step = (bci_get_axis_position(&curves->x, to) - start) / (BCI_CURVE_POINTS - 1);
    for (int i = 0; i < BCI_CURVE_POINTS; i++)
        curve->parameter[i] =
            fmin(fmax(bci_get_axis_value(&curves->x, start + i * step), from), to);
    return bicomm_sweep_score_level(curve->score, curve->parameter, BCI_CURVE_POINTS,
                                    curves->shown->sweep, curves->shown->index[slot], objective,
                                    error);
}

bicomm_status bci_sample_curves(bci_curves *curves, const bicomm_objective *objective,
                                bicomm_error *error)
{
    set_parameter_scale(&curves->x, curves->shown->sweep);
    for (int slot = 0; slot < curves->shown->count; slot++) {
        const bicomm_level *level = bci_get_shown_level(curves->shown, slot);
        bicomm_status status = sample_curve(&curves->over_range[slot], curves, slot, curves->x.low,
                                            curves->x.high, objective, error);
        if (status == BICOMM_OK)
            status = sample_curve(&curves->over_interval[slot], curves, slot, level->from,
                                  level->to, objective, error);
        if (status != BICOMM_OK) return status;
    }
    set_score_scale(curves);
    return BICOMM_OK;
}

/* Leaves the path open for more attributes. Points far outside the chart are clamped. */
static void open_curve(bci_sink *svg, const bci_curves *curves, const bci_curve *curve, int slot)
{
    const bci_axis *y = &curves->y;
    double height = y->start - y->end;
    bci_write_markup(svg, "<path stroke='%s' d='M", bci_get_color((uint32_t)slot));
    for (int i = 0; i < BCI_CURVE_POINTS; i++) {
        /* The logarithm of a score below zero is NaN, which fmin() maps to the bottom. */
        double y_position = fmax(fmin(bci_get_axis_position(y, curve->score[i]), y->start + height),
                                 y->end - height);
        bci_write_markup(svg, " %f %f", bci_get_axis_position(&curves->x, curve->parameter[i]),
                         y_position);
    }
    bci_write_markup(svg, "' ");
}

static void draw_interval(bci_sink *svg, const bci_curves *curves, int slot, int index_base)
{
    const bicomm_level *level = bci_get_shown_level(curves->shown, slot);
    double left = bci_get_axis_position(&curves->x, level->from);
    double right = bci_get_axis_position(&curves->x, level->to);
    bci_open_rect(svg, left, curves->y.end, right - left, curves->y.start - curves->y.end);
    bci_write_markup(svg, "fill='%s' opacity='0.1'/>\n", bci_get_color((uint32_t)slot));
    int index = curves->shown->index[slot] + index_base;
    if (right - left < bci_measure_name(bci_format_count((uint64_t)index).text) + 2) return;
    bci_open_text(svg, (left + right) / 2, curves->y.end - 5, BCI_ALIGN_CENTER);
    bci_write_markup(svg, "%d</text>\n", index);
}

void bci_draw_curves(bci_sink *svg, const bci_curves *curves, const bicomm_plot_options *options)
{
    const bci_axis *x = &curves->x;
    const bci_axis *y = &curves->y;
    bci_open_text(svg, x->start - 7, y->end - 5, BCI_ALIGN_RIGHT);
    bci_write_markup(svg, "level</text>\n");
    for (int slot = 0; slot < curves->shown->count; slot++)
        draw_interval(svg, curves, slot, options->index_base);
    bci_write_markup(svg, "<clipPath id='chart'>");
    bci_open_rect(svg, x->start, y->end, x->end - x->start, y->start - y->end);
    bci_write_markup(svg, "/></clipPath>\n<g clip-path='url(#chart)' fill='none'>\n");
    for (int slot = 0; slot < curves->shown->count; slot++) {
        open_curve(svg, curves, &curves->over_range[slot], slot);
        bci_write_markup(svg, "opacity='0.45'/>\n");
    }
    for (int slot = 0; slot < curves->shown->count; slot++) {
        open_curve(svg, curves, &curves->over_interval[slot], slot);
        bci_write_markup(svg, "stroke-width='3.5'/>\n");
    }
    bci_write_markup(svg, "</g>\n");
    bci_draw_axes(svg, x, options->parameter_name, y,
                  options->score_name ? options->score_name : "score");
}
