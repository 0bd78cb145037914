/* Collects edges from any source. */
#ifndef BCI_GRAPH_BUILDER_H
#define BCI_GRAPH_BUILDER_H

#include <float.h>

#include "base/progress.h"
#include "base/thread_pool.h"
#include "graph/graph.h"

enum { BCI_EDGES_PER_POLL = 1 << 15 };

/* Start one as `{.context = context}`, and always end with bci_builder_release(). */
typedef struct bci_builder {
    const bicomm_context *context;
    bci_progress *progress; /* may be nullptr; it can cancel the work, but its time limit cannot */
    bci_thread_pool *pool;  /* nullptr to start threads for the assembly alone */
    int64_t side_size[2];   /* a side with names takes its size from them */
    bci_names names[2];
    bool binary;
    bool keeps_zeros; /* until bci_remove_nonpositive_edges(), which must precede finishing */
    uint64_t count, capacity;
    uint64_t next_checkpoint; /* the count at which to check the capacity and poll `progress` */
    uint32_t *end[2];         /* each edge's index on each side */
    double *weight;           /* may be nullptr for as long as every edge weighs 1 */
} bci_builder;

static inline bool bci_is_valid_weight(double weight)
{
    return weight >= 0 && weight <= DBL_MAX;
}

/* For a message about an invalid weight: "negative", "infinite" or "not a number". */
const char *bci_describe_invalid_weight(double weight);

/* Rejects sides that are negative, or too large together. */
bicomm_status bci_check_side_sizes(int64_t rows, int64_t columns, bicomm_error *error);

/* Reserves `capacity` edges in all. Like the next, false if out of memory. */
bool bci_builder_reserve(bci_builder *builder, uint64_t capacity);

/* Gives the builder a weight array, if it has none yet. */
bool bci_builder_store_weights(bci_builder *builder);

/* The slow part of bci_builder_add(). */
bool bci_builder_checkpoint(bci_builder *builder);

/*
 * The source has checked the indices and the weight, since only it knows the position of an error.
 * False if out of memory or cancelled.
 */
static inline bool bci_builder_add(bci_builder *builder, uint32_t row, uint32_t column,
                                   double weight)
{
    if (weight == 0 && !builder->keeps_zeros) return true;
    if (builder->count >= builder->next_checkpoint && !bci_builder_checkpoint(builder))
        return false;
    if (weight != 1 && !builder->weight && !bci_builder_store_weights(builder)) return false;
    builder->end[BICOMM_ROWS][builder->count] = row;
    builder->end[BICOMM_COLUMNS][builder->count] = column;
    if (builder->weight) builder->weight[builder->count] = weight;
    builder->count++;
    return true;
}

static inline double bci_get_builder_weight(const bci_builder *builder, uint64_t edge)
{
    return builder->weight ? builder->weight[edge] : 1;
}

/* Sets the size of each side that has names to their number. */
void bci_size_named_sides(bci_builder *builder);

/* Makes every edge weigh 1. */
void bci_builder_drop_weights(bci_builder *builder);

/* Removes the edges whose weight is zero, negative or NaN. */
void bci_remove_nonpositive_edges(bci_builder *builder);

/* The sum of the positive weights of each node of a side, to release; nullptr if out of memory. */
[[nodiscard]] double *bci_sum_builder_strengths(const bci_builder *builder, bicomm_side side);

/* The status and message after a step returned false: cancelled, or out of memory. */
bicomm_status bci_report_builder_failure(const bci_builder *builder, bicomm_error *error);

void bci_builder_release(bci_builder *builder);

#endif
