/* The scores of null graphs, and where the observed score falls among them. */
#include <bicomm/plot.h>

#include <math.h>

#include "base/error.h"
#include "plot/axis.h"
#include "plot/figure.h"

constexpr int WIDTH = 640;
constexpr int HEIGHT = 400;
constexpr int LEFT = 76;
constexpr int BOTTOM = HEIGHT - 52;
constexpr int MAX_BARS = 40;
/* The axis is broken if the observed score is more than this many null ranges from the bars. */
constexpr int BREAK_DISTANCE = 2;
constexpr int BREAK_WIDTH = 100;

/* Beyond this, the width of an axis could overflow. */
constexpr double MAX_SCORE = 1e300;

typedef struct histogram {
    double low, high; /* of the bars */
    int bars;
    double count[MAX_BARS], max_count;
} histogram;

static histogram count_scores(const bicomm_significance *result, const double *scores)
{
    bci_axis range = {.low = scores[0], .high = scores[0]};
    for (int64_t i = 1; i < result->replicates; i++) {
        range.low = BCI_MIN(range.low, scores[i]);
        range.high = BCI_MAX(range.high, scores[i]);
    }
    bci_pad_axis(&range, 0);
    /* An odd number, so that scores that are all equal fall in the middle of a bar. */
    int bars = (int)BCI_MIN(4 + sqrt((double)result->replicates), MAX_BARS - 1) | 1;
    histogram nulls = {.low = range.low, .high = range.high, .bars = bars};
    for (int64_t i = 0; i < result->replicates; i++) {
        int bar = (int)((scores[i] - nulls.low) / (nulls.high - nulls.low) * bars);
        double count = ++nulls.count[BCI_MIN(bar, bars - 1)];
        nulls.max_count = BCI_MAX(nulls.max_count, count);
    }
    return nulls;
}

static bci_figure_heading make_heading(const bicomm_significance *result, const char *title)
{
    bci_figure_heading heading = {.title = title};
    bci_append(&heading.summary, "p = %s", bci_format_rounded(result->p, 3).text);
    if (isfinite(result->z))
        bci_append(&heading.summary, ", z = %s", bci_format_rounded(result->z, 4).text);
    bci_append(&heading.note, "Null networks that reach the observed score: %s of %s",
               bci_format_count((uint64_t)result->at_or_above).text,
               bci_format_count((uint64_t)result->replicates).text);
    const char *model = result->null_model ? bicomm_null_model_name(result->null_model) : nullptr;
    if (model) bci_append(&heading.note, " (%s)", model);
    return heading;
}

static void draw_bars(bci_sink *svg, const histogram *nulls, const bci_axis *x, const bci_axis *y)
{
    double left = bci_get_axis_position(x, nulls->low);
    double pitch = (bci_get_axis_position(x, nulls->high) - left) / nulls->bars;
    for (int bar = 0; bar < nulls->bars; bar++) {
        if (nulls->count[bar] == 0) continue;
        double top = BCI_MIN(bci_get_axis_position(y, nulls->count[bar]), y->start - 2);
        bci_open_rect(svg, left + bar * pitch, top, pitch - 1, y->start - top);
        bci_write_markup(svg, "fill='%s'/>\n", bci_get_color(0));
    }
}

static void draw_observed(bci_sink *svg, double score, double at, const bci_axis *y)
{
    bci_write_markup(svg, "<path d='M%f %fV%f' stroke='%s' stroke-width='2.5'/>\n", at, y->start,
                     y->end, bci_get_color(1));
    bci_open_text(svg, BCI_MIN(at, WIDTH - 70), y->end - 7, BCI_ALIGN_CENTER " font-weight='bold'");
    bci_write_markup(svg, "observed %s</text>\n", bci_format_rounded(score, 4).text);
}

/* Continues the axis past a gap at one end, and returns the middle of that piece. */
static double draw_break(bci_sink *svg, double from, double direction)
{
    double gap = from + 8 * direction;
    bci_write_markup(
        svg, "<path d='M%f %dl4 -10M%f %dl4 -10M%f %dh%f' stroke='" BCI_TEXT_COLOR "'/>\n",
        from - 2, BOTTOM + 5, gap - 2, BOTTOM + 5, gap, BOTTOM, (BREAK_WIDTH - 8) * direction);
    return from + direction * BREAK_WIDTH / 2;
}

static void draw_histogram(bci_sink *svg, const bicomm_significance *result, const histogram *nulls,
                           const char *score_name)
{
    double max_distance = BREAK_DISTANCE * (nulls->high - nulls->low);
    bool is_far_above = result->score > nulls->high + max_distance;
    bool is_far_below = result->score < nulls->low - max_distance;
    bci_axis x = {nulls->low, nulls->high, LEFT + is_far_below * BREAK_WIDTH,
                  WIDTH - 2 * BCI_MARGIN - is_far_above * BREAK_WIDTH, BCI_LINEAR};
    bci_axis y = {0, 1.05 * nulls->max_count, BOTTOM, BCI_HEADING_HEIGHT + 20, BCI_COUNTS};
    if (!is_far_above && !is_far_below) {
        x.low = BCI_MIN(x.low, result->score);
        x.high = BCI_MAX(x.high, result->score);
    }
    bci_pad_axis(&x, 0.08);
    draw_bars(svg, nulls, &x, &y);
    bci_draw_axes(svg, &x, score_name ? score_name : "score", &y, "null networks");
    double at = bci_get_axis_position(&x, result->score);
    if (is_far_above) at = draw_break(svg, x.end, 1);
    if (is_far_below) at = draw_break(svg, x.start, -1) - BREAK_WIDTH / 4.0;
    draw_observed(svg, result->score, at, &y);
}

static bool are_scores_in_range(const bicomm_significance *result, const double *scores)
{
    double largest = fabs(result->score);
    for (int64_t i = 0; i < result->replicates; i++)
        largest = fmax(largest, fabs(scores[i]));
    return largest <= MAX_SCORE;
}

bicomm_status bicomm_plot_null_scores(bicomm_write_fn write, void *user,
                                      const bicomm_significance *result, const double *scores,
                                      const bicomm_plot_options *options, bicomm_error *error)
{
    if (!write) return BCI_FAIL_NULL_ARGUMENT(error, "write");
    if (!result) return BCI_FAIL_NULL_ARGUMENT(error, "result");
    bicomm_significance given;
    bicomm_significance test = {.size = sizeof test};
    bicomm_plot_options settings;
    bicomm_status status = bci_read_plot_options(&settings, options, nullptr, error);
    if (status == BICOMM_OK)
        status = bci_read_sized(&given, sizeof given, result, "bicomm_significance", error);
    /* Recomputing the statistics checks the scores, and makes the heading agree with them. */
    if (status == BICOMM_OK)
        status =
            bicomm_significance_from_scores(&test, given.score, scores, given.replicates, error);
    if (status != BICOMM_OK) return status;
    if (test.replicates == 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "there are no replicates");
    if (!are_scores_in_range(&test, scores))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "a score beyond 1e300 cannot be drawn");
    test.null_model = given.null_model;
    histogram nulls = count_scores(&test, scores);
    bci_sink svg = {.write = write, .user = user};
    const bci_figure_heading heading = make_heading(&test, settings.title);
    bci_begin_figure(&svg, &heading, WIDTH, HEIGHT);
    draw_histogram(&svg, &test, &nulls, settings.score_name);
    bci_end_figure(&svg);
    return bci_sink_finish(&svg, error);
}

bicomm_status bicomm_plot_significance(bicomm_write_fn write, void *user,
                                       const bicomm_significance *result, const double *scores,
                                       bicomm_error *error)
{
    return bicomm_plot_null_scores(write, user, result, scores, nullptr, error);
}
