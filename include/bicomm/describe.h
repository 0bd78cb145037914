/**
 * @file
 * Describing a partition: its normalized Q_b, and each node's contribution, role, shares and order.
 * docs/analysis.md has the formulas. For figures on each community see bicomm_score_communities().
 *
 * Unless they say otherwise, these take time linear in the graph and return ::BICOMM_OK,
 * ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
#ifndef BICOMM_DESCRIBE_H
#define BICOMM_DESCRIBE_H

#include <bicomm/optimizer.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Divide Q_b by what the partition would score if every edge lay inside a community.
 * @param[out] out   At most 1. NaN if one community holds every edge, since both are then 0.
 * @param partition  The partition.
 * @param[out] error May be NULL.
 * @return See describe.h.
 */
BICOMM_API bicomm_status bicomm_normalized_modularity(double *out,
                                                      const bicomm_partition *partition,
                                                      bicomm_error *error);

/**
 * Your arrays for bicomm_score_nodes(), with one value per node. Any may be NULL.
 * @since 1.1
 */
typedef struct bicomm_node_table {
    size_t size;         /**< `sizeof(bicomm_node_table)`. */
    int32_t *unattached; /**< 1 if the node is in no community, and otherwise 0. */
    /**
     * The score that would be lost if the node left its community and became unattached. A
     * community's core members have the highest values. Under Q_b, the values of a community's
     * rows add up to its term, and so do those of its columns.
     */
    double *contribution;
} bicomm_node_table;

/**
 * Flag the unattached nodes, and compute each node's contribution to the score.
 * @param[out] table Its arrays receive the values.
 * @param count      Must equal bicomm_graph_node_count().
 * @param partition  The partition.
 * @param objective  NULL means Barber's Q_b. For `contribution`, not an objective on a projection.
 * @param[out] error May be NULL.
 * @return As bicomm_score().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_score_nodes(const bicomm_node_table *table, int64_t count,
                                            const bicomm_partition *partition,
                                            const bicomm_objective *objective, bicomm_error *error);

/**
 * Compute each node's role, as `czvalues` in R's bipartite package does. Where that gives NA or
 * NaN, as for a module's only row or a node without edges, this gives 0.
 * @param[out] c     Participation: 0 if all the node's edges lead to one module, and nearer 1 the
 *                   more evenly they spread. May be NULL.
 * @param[out] z     Its degree within its module, in standard deviations from the mean of the
 *                   module's nodes on its side. May be NULL.
 * @param count      Must equal bicomm_graph_node_count().
 * @param partition  The modules. An unattached node is a module of its own.
 * @param weighted   Zero to count each edge as 1. Otherwise it counts as its share of the
 *                   neighbor's strength: all of it for `c`, that within the module for `z`.
 * @param[out] error May be NULL.
 * @return See describe.h.
 */
BICOMM_API bicomm_status bicomm_node_roles(double *c, double *z, int64_t count,
                                           const bicomm_partition *partition, int32_t weighted,
                                           bicomm_error *error);

/**
 * Give one side overlapping memberships. A node's *share* in a community is the part of its weight
 * that goes to neighbors with that label. Before the threshold, the shares of a node with edges
 * add up to 1. Entries are sorted by node and then by label.
 *
 * With bicomm_dual_joined_partition() the communities are the joined ones, and with the other
 * side's bicomm_dual_side_partition() they are that side's own.
 * @param[out] nodes,labels,shares Arrays of `capacity` entries; any may be NULL.
 * @param[out] count The number of entries, even if `capacity` is lower. It is never more than
 *                   bicomm_graph_edge_count().
 * @param capacity   The maximum number of entries to write.
 * @param partition  Only the other side's labels are read.
 * @param side       The side whose shares are computed.
 * @param threshold  From 0 to 1. Smaller shares are left out, and the rest are not rescaled.
 * @param[out] error May be NULL.
 * @return See describe.h.
 */
BICOMM_API bicomm_status bicomm_node_shares(int32_t *nodes, int32_t *labels, double *shares,
                                            int64_t *count, int64_t capacity,
                                            const bicomm_partition *partition, bicomm_side side,
                                            double threshold, bicomm_error *error);

/** The limit on an ensemble. */
enum { BICOMM_MAX_RUNS = 1000000 /**< The most runs that bicomm_node_stability() makes. */ };

/**
 * Measure how reliably searches from other seeds give each node the same companions: the mean,
 * over the runs, of the Jaccard index between its community here and its community there.
 * It costs `runs` searches, which share the threads as in bicomm_significance_test().
 * @param[out] stability Above 0, and 1 if every run gives the node exactly this community.
 * @param count      Must equal bicomm_graph_node_count().
 * @param partition  The partition to compare with.
 * @param runs       From 1 to ::BICOMM_MAX_RUNS. Run i, from 1, adds i to the optimizer's seed.
 * @param objective  NULL means Barber's Q_b.
 * @param optimizer  NULL means the defaults. Its start is not used. Its time limit and callback
 *                   cover the whole call.
 * @param[out] error May be NULL.
 * @return As bicomm_detect(). After ::BICOMM_CANCELLED or ::BICOMM_TIME_LIMIT the means are over
 *         the runs that finished, and NaN if none did.
 */
BICOMM_API bicomm_status bicomm_node_stability(double *stability, int64_t count,
                                               const bicomm_partition *partition, int64_t runs,
                                               const bicomm_objective *objective,
                                               const bicomm_optimizer *optimizer,
                                               bicomm_error *error);

/**
 * Order the rows and the columns so that the communities lie along the matrix's diagonal: by
 * label, with unattached nodes last, then by falling strength, then by index.
 * @param[out] order The rows' indices in that order, then the columns', each side's from 0.
 * @param count      Must equal bicomm_graph_node_count().
 * @param partition  The partition.
 * @param[out] error May be NULL.
 * @return See describe.h.
 */
BICOMM_API bicomm_status bicomm_node_order(int32_t *order, int64_t count,
                                           const bicomm_partition *partition, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
