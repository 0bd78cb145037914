#include "plot/axis.h"

#include <math.h>

constexpr int MAX_TICKS = 16;
constexpr int X_TICK_SPACING = 70;
constexpr int Y_TICK_SPACING = 40;
constexpr int Y_TITLE_OFFSET = 50;

/* A range narrower than this share of its values holds only rounding error. */
constexpr double MIN_RELATIVE_RANGE = 1e-9;

void bci_pad_axis(bci_axis *axis, double share)
{
    double size = BCI_MAX(fabs(axis->low), fabs(axis->high));
    double padding = (axis->high - axis->low) * share;
    if (axis->high - axis->low <= MIN_RELATIVE_RANGE * size)
        padding = size > 1e-300 ? size / 10 : 1;
    axis->low -= padding;
    axis->high += padding;
}

static double transform_value(const bci_axis *axis, double value)
{
    if (axis->scale == BCI_SIGNED_LOG) return asinh(2 * value);
    return axis->scale == BCI_LOGARITHMIC ? log(value) : value;
}

double bci_get_axis_position(const bci_axis *axis, double value)
{
    double low = transform_value(axis, axis->low);
    double share = (transform_value(axis, value) - low) / (transform_value(axis, axis->high) - low);
    return axis->start + share * (axis->end - axis->start);
}

double bci_get_axis_value(const bci_axis *axis, double position)
{
    double low = transform_value(axis, axis->low);
    double share = (position - axis->start) / (axis->end - axis->start);
    double transformed = low + share * (transform_value(axis, axis->high) - low);
    if (axis->scale == BCI_SIGNED_LOG) return sinh(transformed) / 2;
    return axis->scale == BCI_LOGARITHMIC ? exp(transformed) : transformed;
}

typedef struct tick_list {
    int count;
    double value[MAX_TICKS];
} tick_list;

/* The series 1, 2, 5, 10, 20 and so on, in both directions from 1 at index 0. */
static double get_round_number(int index)
{
    static const double leading[] = {1, 2, 5};
    int digit_index = (index % 3 + 3) % 3;
    int exponent = (index - digit_index) / 3;
    return leading[digit_index] * pow(10, exponent);
}

static int find_round_index(double value)
{
    int index = 3 * (int)floor(log10(value));
    while (get_round_number(index) < value)
        index++;
    return index;
}

static tick_list choose_linear_ticks(const bci_axis *axis, double spacing)
{
    double min_step = (axis->high - axis->low) * spacing / fabs(axis->end - axis->start);
    min_step = fmin(fmax(min_step, axis->scale == BCI_COUNTS ? 1 : 1e-300), 1e300);
    double step = get_round_number(find_round_index(min_step));
    double first = ceil(axis->low / step);
    tick_list result = {0};
    for (; result.count < MAX_TICKS && (first + result.count) * step <= axis->high; result.count++)
        result.value[result.count] = (first + result.count) * step;
    return result;
}

static void try_add_tick(tick_list *result, const bci_axis *axis, double value, double spacing)
{
    if (value < axis->low || value > axis->high || result->count == MAX_TICKS) return;
    for (int i = 0; i < result->count; i++)
        if (fabs(bci_get_axis_position(axis, result->value[i]) -
                 bci_get_axis_position(axis, value)) < spacing)
            return;
    result->value[result->count++] = value;
}

/* Zero, then powers of ten, then their halves and doubles, wherever `spacing` allows. */
static tick_list choose_logarithmic_ticks(const bci_axis *axis, double spacing)
{
    tick_list result = {0};
    try_add_tick(&result, axis, 0, spacing);
    int top = (int)ceil(log10(BCI_MAX(-axis->low, axis->high)));
    int bottom = axis->scale == BCI_LOGARITHMIC ? (int)floor(log10(axis->low)) : -1;
    int passes = top - bottom > 4 ? 1 : 3;
    for (int pass = 0; pass < passes; pass++) {
        for (int exponent = top; exponent >= bottom; exponent--) {
            try_add_tick(&result, axis, get_round_number(3 * exponent - pass), spacing);
            try_add_tick(&result, axis, -get_round_number(3 * exponent - pass), spacing);
        }
    }
    return result;
}

static tick_list choose_ticks(const bci_axis *axis, double spacing)
{
    return axis->scale <= BCI_COUNTS ? choose_linear_ticks(axis, spacing)
                                     : choose_logarithmic_ticks(axis, 0.7 * spacing);
}

/* Twelve digits show any tick, and hide the error in multiplying its step. */
static void write_tick_label(bci_sink *svg, double x, double y, const char *anchor, double value)
{
    bci_open_text(svg, x, y, anchor);
    bci_write_markup(svg, "%s</text>\n", bci_format_rounded(value + 0.0, 12).text);
}

void bci_draw_axes(bci_sink *svg, const bci_axis *x, const char *x_title, const bci_axis *y,
                   const char *y_title)
{
    tick_list x_ticks = choose_ticks(x, X_TICK_SPACING);
    tick_list y_ticks = choose_ticks(y, Y_TICK_SPACING);
    bci_write_markup(svg, "<path fill='none' stroke='" BCI_TEXT_COLOR "' d='M%f %fV%fH%f", x->start,
                     y->end, y->start, x->end);
    for (int i = 0; i < x_ticks.count; i++)
        bci_write_markup(svg, "M%f %fv4", bci_get_axis_position(x, x_ticks.value[i]), y->start);
    for (int i = 0; i < y_ticks.count; i++)
        bci_write_markup(svg, "M%f %fh-4", x->start, bci_get_axis_position(y, y_ticks.value[i]));
    bci_write_markup(svg, "'/>\n");
    for (int i = 0; i < x_ticks.count; i++)
        write_tick_label(svg, bci_get_axis_position(x, x_ticks.value[i]), y->start + 17,
                         BCI_ALIGN_CENTER, x_ticks.value[i]);
    for (int i = 0; i < y_ticks.count; i++)
        write_tick_label(svg, x->start - 7, bci_get_axis_position(y, y_ticks.value[i]) + 4,
                         BCI_ALIGN_RIGHT, y_ticks.value[i]);
    bci_draw_name(svg, (x->start + x->end) / 2, y->start + 36, BCI_ALIGN_CENTER, x_title);
    bci_draw_name(svg, -(y->start + y->end) / 2, x->start - Y_TITLE_OFFSET,
                  BCI_ALIGN_CENTER " transform='rotate(-90)'", y_title);
}
