/*
 * The layout of delimited text, chosen from its first lines. docs/formats.md has the table of the
 * rules in this directory.
 */
#ifndef BCI_IO_SNIFF_LAYOUT_H
#define BCI_IO_SNIFF_LAYOUT_H

#include "io/reader.h"
#include "io/sniff/column_stats.h"

/* Lines with up to this many fields and no header are edges, unless there is contrary evidence. */
constexpr size_t BCI_MAX_BARE_EDGE_WIDTH = 3;

/* The index of the weight in bci_layout.fields, after those of the two sides. */
constexpr size_t BCI_WEIGHT_FIELD = 2;

/* What the values of an edge list's weight field must show before they count as weights. */
typedef enum bci_weight_test {
    BCI_ACCEPT_ANY_WEIGHTS, /* an option or a heading declares them */
    BCI_REJECT_CODES,       /* no heading: they must not look like dates or serial numbers */
    BCI_REQUIRE_AMOUNTS     /* an unknown heading: they must also look like counts or fractions */
} bci_weight_test;

/* All zeros is a layout that bci_layout_release() accepts. */
typedef struct bci_layout {
    bci_sample sample;
    /* The fields of the row's name, the column's name and the weight, or BCI_NO_FIELD. */
    size_t fields[3];
    bci_weight_test weight_test;
    bci_quoted_text weight_field_name;
    bool *is_cell; /* for a table: whether each field holds weights */
} bci_layout;

/* Sets the dialect, the report's format and description, and the importer's shape too. */
[[nodiscard]] bool bci_detect_layout(bci_layout *layout, bci_reader *reader);

void bci_layout_release(bci_layout *layout, const bicomm_context *context);

/* Whether the first column has no heading, like the row names that R and pandas write. */
static inline bool bci_has_index(const bci_sample *sample)
{
    return sample->header && bci_get_heading(sample, 0).length == 0;
}

/* Whether the lines are "user item rating time" without a header, as MovieLens has them. */
static inline bool bci_has_timed_weights(const bci_sample *sample)
{
    return !sample->header && sample->width == BCI_MAX_BARE_EDGE_WIDTH + 1 &&
           bci_get_column_stats(sample, 0).fractions + bci_get_column_stats(sample, 1).fractions ==
               0 &&
           bci_get_column_stats(sample, 2).texts + bci_get_column_stats(sample, 2).times == 0 &&
           bci_get_column_stats(sample, 3).times == sample->count;
}

/* The steps of bci_detect_layout(). The first sets the sample's `header` and `shift`. */
[[nodiscard]] bool bci_choose_header(bci_reader *reader, bci_sample *sample);
[[nodiscard]] bool bci_choose_edge_fields(bci_layout *layout, bci_reader *reader);
[[nodiscard]] bool bci_choose_table_fields(bci_layout *layout, bci_reader *reader);

/* Applies layout->weight_test to the sample, for a caller that reads no further. */
[[nodiscard]] bool bci_check_sampled_weights(bci_reader *reader, const bci_layout *layout);

/* The rules that need all of an edge list: applies layout->weight_test to the builder's edges. */
[[nodiscard]] bool bci_check_read_weights(bci_reader *reader, const bci_layout *layout,
                                          bool has_zeros);

/* Fails if the first edge of a list without a header is unlike the others. */
[[nodiscard]] bool bci_check_first_edge(bci_reader *reader, const bci_layout *layout);

#define BCI_ASK_FOR_COLUMNS                                                                        \
    ": set the columns option to the row, the column and any weight, by name or by number"

#endif
