/**
 * @file
 * Stability of a partition under resampling of the data, and the consensus partition.
 *
 * Each *replicate* draws a random subsample of the graph, without replacement, and searches it.
 * A node's *stability* is the mean, over the replicates in which it has an edge, of the Jaccard
 * index between its community in the given partition and its community in the replicate. Both
 * communities are restricted to the nodes that have an edge in that replicate.
 * docs/analysis.md has reference values.
 */
#ifndef BICOMM_STABILITY_H
#define BICOMM_STABILITY_H

#include <bicomm/describe.h>
#include <bicomm/sweep.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The sampling unit. @since 1.1 */
typedef int32_t bicomm_resampling;

/** The values of ::bicomm_resampling. They are consecutive, so a loop can list them. @since 1.1 */
enum {
    BICOMM_RESAMPLE_EDGES = 0,   /**< Edges, each with its whole weight. */
    BICOMM_RESAMPLE_ROWS = 1,    /**< Rows, each with all its edges: for samples or subjects. */
    BICOMM_RESAMPLE_COLUMNS = 2, /**< Columns, each with all its edges. */
    BICOMM_RESAMPLE_NONE = 3     /**< Only the seed varies, as in bicomm_node_stability(). */
};

/**
 * Get the name of a sampling unit.
 * @param resampling Any value.
 * @return A static string: "edges", "rows", "columns" or "none"; NULL for any other value.
 * @since 1.1
 */
BICOMM_API const char *bicomm_resampling_name(bicomm_resampling resampling);

/** How to resample. NULL means all defaults. @since 1.1 */
typedef struct bicomm_stability_options {
    size_t size;        /**< `sizeof(bicomm_stability_options)`. */
    int64_t replicates; /**< At most ::BICOMM_MAX_RUNS; 0 means 100. */
    /** The fraction of the units in each subsample, rounded up: in (0, 1]; 0 means 0.8. */
    double fraction;
    bicomm_resampling resampling; /**< One of the `BICOMM_RESAMPLE_` values. */
    int32_t reserved;             /**< Must be 0. */
} bicomm_stability_options;

/** The summary of a measurement. Set `size` and zero the rest. @since 1.1 */
typedef struct bicomm_stability {
    size_t size; /**< `sizeof(bicomm_stability)`. */
    /** The mean stability of the nodes in the partition's communities; NaN if there are none. */
    double mean;
    /** The mean adjusted Rand index between the partition and a replicate; 0 by chance. */
    double ari;
    double fraction;    /**< The fraction that was used; 1 for ::BICOMM_RESAMPLE_NONE. */
    int64_t replicates; /**< The number of replicates that finished. */
} bicomm_stability;

/**
 * Measure the stability of any partition. It costs one search per replicate, and these share the
 * threads as in bicomm_significance_test(). The result does not depend on the thread count.
 *
 * The consensus aligns every replicate with the medoid: `partition` or one of the first seven
 * replicates, whichever agrees best with the rest. Each community takes the medoid's label with
 * which it shares the most nodes. A node then takes the label that it has in more than half of its
 * replicates, and is unattached if there is none.
 * @param[out] result    The summary.
 * @param[out] node_stability One value per node, in (0, 1]; NaN for a node that has an edge in no
 *                       replicate. May be NULL.
 * @param count          Must equal bicomm_graph_node_count(), unless `node_stability` is NULL.
 * @param[out] consensus Yours to release with bicomm_partition_free(). It needs 4 bytes per node
 *                       and replicate during the call. May be NULL.
 * @param partition      The partition to compare with.
 * @param objective      The objective that produced `partition`. NULL means Barber's Q_b.
 * @param optimizer      NULL means the defaults. Its seed also draws the subsamples, its pins and
 *                       `max_communities` hold in every search, and its start is not used. Its
 *                       time limit and callback cover the whole call.
 * @param options        May be NULL.
 * @param[out] error     May be NULL.
 * @return As bicomm_detect(). After ::BICOMM_CANCELLED or ::BICOMM_TIME_LIMIT the outputs cover
 *         the replicates that finished.
 * @since 1.1
 */
BICOMM_API bicomm_status
bicomm_partition_stability(bicomm_stability *result, double *node_stability, int64_t count,
                           bicomm_partition **consensus, const bicomm_partition *partition,
                           const bicomm_objective *objective, const bicomm_optimizer *optimizer,
                           const bicomm_stability_options *options, bicomm_error *error);

/**
 * Measure the stability of every level of a sweep, on the same subsamples. Each level is searched
 * at its bicomm_level::parameter.
 * @param[out] mean  Each level's bicomm_stability::mean. May be NULL.
 * @param[out] ari   Each level's bicomm_stability::ari. May be NULL.
 * @param count      Must equal bicomm_sweep_level_count().
 * @param sweep      The sweep.
 * @param objective  The objective that was swept; its own parameter is not used.
 * @param optimizer  As for bicomm_partition_stability().
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return As bicomm_partition_stability(). A level without a finished replicate has NaN.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_sweep_stability(double *mean, double *ari, int64_t count,
                                                const bicomm_sweep *sweep,
                                                const bicomm_objective *objective,
                                                const bicomm_optimizer *optimizer,
                                                const bicomm_stability_options *options,
                                                bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
