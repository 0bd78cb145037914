/* Totals vectors, which are the arguments of an objective's terms, and batches of them. */
#ifndef BCI_OBJECTIVE_TOTALS_H
#define BCI_OBJECTIVE_TOTALS_H

#include <bicomm/objective.h>

/*
 * The totals of a node or a community are a vector of doubles with these indexes, so that one loop
 * adds them for every objective. The counts are integers below 2^53, and therefore exact.
 */
enum {
    BCI_INTERNAL_WEIGHT,
    BCI_INTERNAL_EDGES,
    BCI_ROW_STRENGTH,
    BCI_COLUMN_STRENGTH,
    BCI_ROWS,
    BCI_COLUMNS,
    BCI_VALUES, /* the declared node values start here */
};

constexpr unsigned BCI_MAX_TOTALS_WIDTH = BCI_VALUES + BICOMM_MAX_NODE_VALUES;

static inline void bci_add_sums(double *to, const double *sums, size_t width)
{
    for (size_t i = 0; i < width; i++)
        to[i] += sums[i];
}

/* Adds a totals vector. The compiler unrolls the fixed part. */
static inline void bci_add_totals(double *to, const double *sums, size_t width)
{
    bci_add_sums(to, sums, BCI_VALUES);
    bci_add_sums(to + BCI_VALUES, sums + BCI_VALUES, width - BCI_VALUES);
}

static inline double bci_count_members(const double *sums)
{
    return sums[BCI_ROWS] + sums[BCI_COLUMNS];
}

static inline bicomm_totals bci_make_public_totals(const double *sums)
{
    return (bicomm_totals){.size = sizeof(bicomm_totals),
                           .internal_weight = sums[BCI_INTERNAL_WEIGHT],
                           .internal_edges = (int64_t)sums[BCI_INTERNAL_EDGES],
                           .row_strength = sums[BCI_ROW_STRENGTH],
                           .column_strength = sums[BCI_COLUMN_STRENGTH],
                           .rows = (int64_t)sums[BCI_ROWS],
                           .columns = (int64_t)sums[BCI_COLUMNS],
                           .values = sums + BCI_VALUES};
}

/* Not a power of two, so that the arrays do not map to the same cache sets. */
constexpr uint32_t BCI_BATCH_CAPACITY = 248;

/* Non-empty communities whose terms are computed in one call. */
typedef struct bci_totals_batch {
    double internal_weight[BCI_BATCH_CAPACITY];
    double row_strength[BCI_BATCH_CAPACITY], column_strength[BCI_BATCH_CAPACITY];
    int64_t internal_edges[BCI_BATCH_CAPACITY];
    int64_t rows[BCI_BATCH_CAPACITY], columns[BCI_BATCH_CAPACITY];
    double values[BCI_BATCH_CAPACITY * BICOMM_MAX_NODE_VALUES];
    double term[BCI_BATCH_CAPACITY];
} bci_totals_batch;

/* Sets an entry to the union of `a` and `b`, which `edges` edges of total `weight` connect. */
static inline void bci_set_batch_entry(bci_totals_batch *batch, size_t index, size_t width,
                                       const double *a, const double *b, double weight,
                                       double edges)
{
    batch->internal_weight[index] = a[BCI_INTERNAL_WEIGHT] + b[BCI_INTERNAL_WEIGHT] + weight;
    batch->internal_edges[index] = (int64_t)(a[BCI_INTERNAL_EDGES] + b[BCI_INTERNAL_EDGES] + edges);
    batch->row_strength[index] = a[BCI_ROW_STRENGTH] + b[BCI_ROW_STRENGTH];
    batch->column_strength[index] = a[BCI_COLUMN_STRENGTH] + b[BCI_COLUMN_STRENGTH];
    batch->rows[index] = (int64_t)(a[BCI_ROWS] + b[BCI_ROWS]);
    batch->columns[index] = (int64_t)(a[BCI_COLUMNS] + b[BCI_COLUMNS]);
    for (size_t i = BCI_VALUES; i < width; i++)
        batch->values[index * (width - BCI_VALUES) + i - BCI_VALUES] = a[i] + b[i];
}

static inline bicomm_totals bci_get_batch_entry(const bicomm_totals_batch *batch, size_t i,
                                                size_t value_count)
{
    return (bicomm_totals){.size = sizeof(bicomm_totals),
                           .internal_weight = batch->internal_weight[i],
                           .internal_edges = batch->internal_edges[i],
                           .row_strength = batch->row_strength[i],
                           .column_strength = batch->column_strength[i],
                           .rows = batch->rows[i],
                           .columns = batch->columns[i],
                           .values = batch->values + i * value_count};
}

#endif
