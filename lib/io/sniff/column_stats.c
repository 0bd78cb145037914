#include "io/sniff/column_stats.h"

#include <math.h>

#include "io/number.h"

bool bci_is_unix_time(double value)
{
    double seconds = value > 1e11 ? value / 1000 : value;
    return seconds > 6.3e8 && seconds < 4.1e9;
}

bci_column_stats bci_get_column_stats_from(const bci_sample *sample, size_t column,
                                           size_t first_line)
{
    bci_column_stats stats = {.is_consecutive = true, .is_sorted = true};
    double previous = 0;
    for (size_t line = first_line; line < sample->count; line++) {
        bci_text text = bci_get_sample_text(sample, line, column);
        bci_field_kind kind = bci_classify_field(text);
        int64_t whole = bci_parse_count(text);
        if (whole < 0) whole = bci_parse_boolean(text);
        double value = (double)whole;
        if (kind == BCI_NUMBER && whole < 0 && !bci_parse_number(&value, text, '.'))
            (void)bci_parse_number(&value, text, ',');
        stats.numbers += kind == BCI_NUMBER || kind == BCI_NUMBER_PLACEHOLDER;
        stats.missing += kind == BCI_NUMBER_PLACEHOLDER;
        stats.texts += bci_is_text(kind);
        stats.answers += kind == BCI_WORDS && bci_is_one_of(text, "yes no present absent");
        stats.empties += kind == BCI_EMPTY;
        stats.integers += whole >= 0;
        if (kind == BCI_NUMBER) {
            stats.zeros += value == 0;
            stats.ones += value == 1;
            stats.fractions += value != floor(value);
            stats.times += bci_is_unix_time(value);
        }
        stats.is_consecutive &= whole >= 0 && (line == first_line || value == previous + 1);
        stats.is_sorted &= line == first_line || value >= previous;
        previous = value;
    }
    return stats;
}

/* Whether two lines from `first_line` on agree in the columns from `first` to `last`. */
static bool has_equal_lines(const bci_sample *sample, size_t first_line, size_t first, size_t last)
{
    for (size_t line = first_line + 1; line < sample->count; line++) {
        for (size_t earlier = first_line; earlier < line; earlier++) {
            bool is_equal = true;
            for (size_t column = first; is_equal && column <= last; column++)
                is_equal = bci_is_same_text(bci_get_sample_text(sample, line, column),
                                            bci_get_sample_text(sample, earlier, column));
            if (is_equal) return true;
        }
    }
    return false;
}

bool bci_has_repeats(const bci_sample *sample, size_t column)
{
    return has_equal_lines(sample, sample->header, column, column);
}

bool bci_has_repeated_pair(const bci_sample *sample)
{
    return has_equal_lines(sample, sample->header, 0, 1);
}
