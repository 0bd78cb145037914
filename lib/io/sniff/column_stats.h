/* What the columns of a sample hold. */
#ifndef BCI_IO_SNIFF_COLUMN_STATS_H
#define BCI_IO_SNIFF_COLUMN_STATS_H

#include "io/sniff/sample.h"

/* Whether a value occurs twice below any header. */
bool bci_has_repeats(const bci_sample *sample, size_t column);

/* The same for the pairs of values in the first two columns. */
bool bci_has_repeated_pair(const bci_sample *sample);

/* Whether `value` is a time from 1990 to 2100, in seconds or milliseconds. */
bool bci_is_unix_time(double value);

/* Counts of a column's fields. */
typedef struct bci_column_stats {
    size_t numbers; /* including `missing` */
    size_t missing; /* marks such as NA */
    size_t texts, empties;
    size_t answers; /* texts such as "yes", which mark a cell and name no node */
    size_t zeros, ones, integers, fractions, times;
    bool is_consecutive; /* it holds whole numbers that increase by 1 */
    bool is_sorted;
} bci_column_stats;

bci_column_stats bci_get_column_stats_from(const bci_sample *sample, size_t column,
                                           size_t first_line);

static inline bci_column_stats bci_get_column_stats(const bci_sample *sample, size_t column)
{
    return bci_get_column_stats_from(sample, column, sample->header);
}

static inline bool bci_is_numeric(bci_column_stats stats)
{
    return stats.numbers > 0 && stats.numbers >= stats.texts;
}

static inline bool bci_holds_timestamps(bci_column_stats stats)
{
    return stats.times > 0 && stats.times == stats.numbers;
}

#endif
