/* Deciding from its values whether a field holds weights. */
#include <math.h>

#include "io/sniff/layout.h"

typedef struct value_stats {
    double count, year_count, min, max, mean, skewness;
    bool has_fractions, has_zeros, is_consecutive;
} value_stats;

static value_stats compute_value_stats(const double *values, uint64_t count, uint64_t stride)
{
    value_stats stats = {.min = INFINITY, .max = -INFINITY, .is_consecutive = true};
    for (uint64_t i = 0; i < count; i += stride) {
        stats.has_zeros |= values[i] == 0;
        if (!(values[i] > 0)) continue;
        stats.count++;
        stats.year_count += bci_is_year(values[i]);
        stats.mean += (values[i] - stats.mean) / stats.count;
        stats.min = fmin(stats.min, values[i]);
        stats.max = fmax(stats.max, values[i]);
        stats.has_fractions |= values[i] != floor(values[i]);
        stats.is_consecutive &= i == 0 || values[i] == values[i - 1] + 1;
    }
    double second_moment = 0, third_moment = 0;
    for (uint64_t i = 0; i < count; i += stride) {
        double deviation = values[i] > 0 ? (values[i] - stats.mean) / stats.max : 0;
        second_moment += deviation * deviation / stats.count;
        third_moment += deviation * deviation * deviation / stats.count;
    }
    stats.skewness = second_moment > 0 ? third_moment / (second_moment * sqrt(second_moment)) : 0;
    return stats;
}

/* Returns what the values may be instead of weights, or nullptr if they pass `test`. */
static const char *find_other_meaning(value_stats stats, bci_weight_test test)
{
    constexpr double MIN_COORDINATE = 10;
    constexpr double MIN_CODE = 1000;
    constexpr double MAX_CODE_RATIO = 1.25;
    constexpr double MIN_YEAR_SHARE = 0.75;
    constexpr double MIN_SERIAL_LENGTH = 8;
    constexpr double MIN_COUNT_SKEWNESS = 1;
    if (stats.count == 0) return nullptr;
    if (bci_is_unix_time(stats.min) && bci_is_unix_time(stats.max)) return "timestamps";
    /* Amounts spread down towards 0. Dates in any notation, and coordinates, cluster far from it.
     */
    bool is_clustered = stats.count > 1 && stats.max <= MAX_CODE_RATIO * stats.min;
    if (stats.has_fractions)
        return test == BCI_REQUIRE_AMOUNTS && is_clustered && stats.min >= MIN_COORDINATE
                   ? "coordinates"
                   : nullptr;
    /* A few years may be outliers, or a placeholder such as 9999. */
    bool has_years = stats.count > 1 && stats.year_count >= MIN_YEAR_SHARE * stats.count;
    if (has_years || (is_clustered && stats.min >= MIN_CODE)) return "years, dates";
    if (stats.count >= MIN_SERIAL_LENGTH && stats.is_consecutive) return "serial numbers";
    /* Counts have many small values and a long tail. The numbers of plots or months do not. */
    bool is_count = (stats.max == 1 && !stats.has_zeros) ||
                    (stats.skewness >= MIN_COUNT_SKEWNESS && stats.min < MIN_CODE);
    return test == BCI_REQUIRE_AMOUNTS && !is_count ? "codes" : nullptr;
}

/* `has_zeros` tells of zeros that are not among `values`, which is nullptr if all of them are 1. */
static bool check_weights(bci_reader *reader, const bci_layout *layout, const double *values,
                          uint64_t count, bool has_zeros)
{
    constexpr uint64_t MAX_EXAMINED_COUNT = 1 << 14;
    if (layout->weight_test == BCI_ACCEPT_ANY_WEIGHTS) return true;
    value_stats stats = values ? compute_value_stats(values, count, count / MAX_EXAMINED_COUNT + 1)
                               : compute_value_stats((double[]){1}, 1, 1);
    stats.has_zeros |= has_zeros;
    /* In a binary graph the values matter only where a zero removes an edge. */
    if (reader->importer.options.binary && !stats.has_zeros) return true;
    const char *meaning = find_other_meaning(stats, layout->weight_test);
    reader->records.input.line = layout->sample.lines[0].line;
    return !meaning || BCI_FAIL_DATA(&reader->records.input, layout->fields[BCI_WEIGHT_FIELD] + 1,
                                     "%s may hold %s or weights" BCI_ASK_FOR_COLUMNS,
                                     layout->weight_field_name.text, meaning);
}

bool bci_check_sampled_weights(bci_reader *reader, const bci_layout *layout)
{
    const bci_sample *sample = &layout->sample;
    double values[BCI_SAMPLE_LINES];
    size_t count = 0;
    for (size_t line = sample->header; line < sample->count; line++)
        count += bci_parse_number(
            &values[count], bci_get_sample_text(sample, line, layout->fields[BCI_WEIGHT_FIELD]),
            '.');
    return check_weights(reader, layout, values, count, false);
}

bool bci_check_read_weights(bci_reader *reader, const bci_layout *layout, bool has_zeros)
{
    const bci_builder *builder = &reader->importer.builder;
    return check_weights(reader, layout, builder->weight, builder->count, has_zeros);
}
