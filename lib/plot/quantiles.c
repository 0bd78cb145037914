#include "plot/quantiles.h"

#include <math.h>

#include "base/radix_sort.h"

/* Values that differ by less than this share are equal up to rounding. */
constexpr double RELATIVE_TOLERANCE = 1e-9;

typedef struct sorted_values {
    const double *values;
    const uint32_t *descending;
    uint32_t count;
} sorted_values;

/* The value at `rank`, counted from the smallest. */
static double get_value(const sorted_values *sorted, uint32_t rank)
{
    return sorted->values[sorted->descending[sorted->count - 1 - rank]];
}

/* The rank after the run of equal values that starts at `first`. */
static uint32_t skip_ties(const sorted_values *sorted, uint32_t first)
{
    const double value = get_value(sorted, first);
    uint32_t end = first + 1;
    while (end < sorted->count &&
           get_value(sorted, end) - value <= RELATIVE_TOLERANCE * fabs(value))
        end++;
    return end;
}

bci_quantiles bci_compute_quantiles(bci_arena *arena, const double *values, uint32_t count)
{
    bci_quantiles quantiles = {};
    if (arena->failed) return quantiles;
    const sorted_values sorted = {values, bci_argsort_descending(arena, values, count), count};
    if (arena->failed) return quantiles;
    uint32_t remaining_runs = 0;
    for (uint32_t rank = 0; rank < count; rank = skip_ties(&sorted, rank))
        remaining_runs++;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        const uint32_t later_classes = (uint32_t)(BCI_MAX_QUANTILES - 1 - quantiles.count);
        const double target = first + (double)(count - first) / (later_classes + 1);
        end = skip_ties(&sorted, first);
        /* Takes each further run whose middle precedes `target`, leaving one per later class. */
        for (remaining_runs--; remaining_runs > later_classes; remaining_runs--) {
            const uint32_t next_end = skip_ties(&sorted, end);
            if (((double)end + next_end) / 2 > target) break;
            end = next_end;
        }
        quantiles.min[quantiles.count] = get_value(&sorted, first);
        quantiles.max[quantiles.count++] = get_value(&sorted, end - 1);
    }
    return quantiles;
}

int bci_find_quantile(const bci_quantiles *quantiles, double value)
{
    int index = 0;
    while (index + 1 < quantiles->count && value > quantiles->max[index])
        index++;
    return index;
}

/* Three digits, or more where that avoids an exponent or makes `value` differ from `neighbor`. */
static bci_number_text format_bound(double value, double neighbor)
{
    int digits = fabs(value) >= 999.5 && fabs(value) < 1e7 ? (int)log10(fabs(value) + 0.5) + 1 : 3;
    if (fabs(value - neighbor) > RELATIVE_TOLERANCE * fabs(value))
        while (digits < 10 && strcmp(bci_format_rounded(value, digits).text,
                                     bci_format_rounded(neighbor, digits).text) == 0)
            digits++;
    return bci_format_rounded(value, digits);
}

bci_sentence bci_describe_quantile(const bci_quantiles *quantiles, int index)
{
    const double min = quantiles->min[index], max = quantiles->max[index];
    const bci_number_text from = format_bound(min, max), to = format_bound(max, min);
    bci_sentence range = {};
    bci_append(&range, "%s", from.text);
    if (strcmp(from.text, to.text) != 0)
        bci_append(&range, "%s%s", min < 0 ? " to " : "\xE2\x80\x93" /* en dash */, to.text);
    return range;
}
