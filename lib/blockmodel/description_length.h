/*
 * The description length of a partition under the bipartite degree-corrected block model, in nats.
 * docs/blockmodel.md has the formulas. Nodes without edges are not part of the model.
 */
#ifndef BCI_BLOCKMODEL_DESCRIPTION_LENGTH_H
#define BCI_BLOCKMODEL_DESCRIPTION_LENGTH_H

#include "blockmodel/combinatorics.h"
#include "blockmodel/counts.h"

/* What all partitions of one graph have in common. Read-only, so threads can share it. */
typedef struct bci_block_data {
    const bicomm_graph *graph; /* its weights are the edge counts */
    uint32_t total_count;
    uint32_t side_size[2]; /* the nodes that have edges */
    /* One class for each side and degree (sum of counts), numbered below class_count. */
    uint32_t *degree_class;
    uint32_t class_count;
    bci_combinatorics tables;
    double adjacency_constant; /* sum of ln count! over edges, minus that of ln degree! */
    double null_length;        /* with one community, which is the same in both models */
} bci_block_data;

typedef struct bci_description_length {
    double total;
    double adjacency, partition, degrees, edge_counts;
    uint32_t group_count[2]; /* the labels that occur on each side */
} bci_description_length;

typedef struct bci_description_lengths {
    bci_description_length general, assortative;
} bci_description_lengths;

/* Takes linear time. `data` lives in `arena`, and borrows `graph`. `progress` may be nullptr. */
bicomm_status bci_create_block_data(bci_block_data *data, bci_arena *arena,
                                    const bicomm_graph *graph, bicomm_block_weights rule,
                                    bci_progress *progress, bicomm_error *error);

/*
 * Evaluates `label`, which has one value per node, in time linear in the edges and the highest
 * label. The general model reads each side's labels separately, and the assortative model pairs
 * equal labels. Returns false if out of memory.
 */
[[nodiscard]] bool bci_compute_description_lengths(bci_description_lengths *lengths,
                                                   const bci_block_data *data,
                                                   const uint32_t *label,
                                                   const bicomm_context *context);

/* The same for one `model`, general or assortative. */
[[nodiscard]] static inline bool bci_compute_description_length(bci_description_length *length,
                                                                const bci_block_data *data,
                                                                bicomm_block_structure model,
                                                                const uint32_t *label,
                                                                const bicomm_context *context)
{
    bci_description_lengths lengths;
    const bool succeeded = bci_compute_description_lengths(&lengths, data, label, context);
    *length = model == BICOMM_BLOCK_STRUCTURE_GENERAL ? lengths.general : lengths.assortative;
    return succeeded;
}

/* A bound on the rounding error of a length or a gain. */
double bci_get_length_tolerance(const bci_block_data *data);

static inline bool bci_is_shorter(const bci_block_data *data, double length, double other)
{
    return length < other - bci_get_length_tolerance(data);
}

static inline uint32_t bci_get_total_count(const bci_block_data *data, uint32_t node)
{
    return (uint32_t)data->graph->strength[node];
}

/* The general model's terms that depend only on the numbers of groups. */
double bci_compute_general_prior(const bci_block_data *data, const uint32_t group_count[2]);

/* One community of the assortative model. */
typedef struct bci_community_counts {
    uint32_t total[2]; /* the sum of the degrees on each side */
    uint32_t inner;    /* the count between its own rows and columns */
} bci_community_counts;

static inline double bci_compute_community_term(const bci_block_data *data,
                                                bci_community_counts counts)
{
    return -bci_log_factorial(&data->tables, counts.inner) -
           bci_log_factorial(&data->tables, counts.total[0] - counts.inner) -
           bci_log_factorial(&data->tables, counts.total[1] - counts.inner);
}

/* The pairs of ends of outer edges that would form an inner edge of this community. */
static inline uint64_t bci_count_excluded_pairs(bci_community_counts counts)
{
    return (uint64_t)(counts.total[0] - counts.inner) * (counts.total[1] - counts.inner);
}

/* Sums over all communities of the assortative model. */
typedef struct bci_assortative_totals {
    uint32_t community_count;
    uint32_t outer_count; /* on edges between different communities */
    uint64_t excluded_pairs;
} bci_assortative_totals;

/* The assortative model's terms that depend only on `totals`. */
double bci_compute_assortative_global_term(const bci_block_data *data,
                                           bci_assortative_totals totals);

/* Both models' terms that depend only on one group's size and sum of degrees. */
static inline double bci_compute_group_term(const bci_block_data *data, uint64_t total_count,
                                            uint64_t size)
{
    return bci_log_factorial(&data->tables, total_count) +
           bci_log_integer_partitions(&data->tables, total_count, size);
}

#endif
