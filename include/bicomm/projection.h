/**
 * @file
 * One side's projection: its modularity, its size and its pairs.
 *
 * Two nodes of a side are a *pair* if they share a neighbour. No node pairs with itself. Give the
 * objectives here to bicomm_detect(), bicomm_score() or bicomm_walktrap(); on a projection, the
 * partitions that come back leave the other side's nodes unattached.
 */
#ifndef BICOMM_PROJECTION_H
#define BICOMM_PROJECTION_H

#include <bicomm/objective.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Create Newman's modularity, the sum of m / F - gamma (s / 2F)^2, where a community has internal
 * weight m and strength s. A projection without pairs scores 0. Takes constant time.
 * @param[out] out   Yours to release with bicomm_objective_free().
 * @param context    May be NULL.
 * @param domain     A projection, or ::BICOMM_BIPARTITE to treat both sides as one mode.
 * @param weighting  How a projection weighs its pairs.
 * @param gamma      The resolution, from 0 to 1e100. Newman's is 1; more gives smaller communities.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_objective_newman(bicomm_objective **out,
                                                 const bicomm_context *context,
                                                 bicomm_domain domain, bicomm_weighting weighting,
                                                 double gamma, bicomm_error *error);

/**
 * Create Guimera, Sales-Pardo and Amaral's bipartite modularity of one side: the sum of m / F, less
 * gamma t_i t_j for each ordered pair of distinct nodes in a community. Here t is a node's share of
 * the bipartite graph's weight under ::BICOMM_WEIGHT_PRODUCT, and otherwise its share of the edges;
 * theirs is ::BICOMM_WEIGHT_COUNT. Without pairs, m / F is taken as 0. Takes constant time.
 * @param[out] out   Yours to release with bicomm_objective_free().
 * @param context    May be NULL.
 * @param domain     ::BICOMM_ROW_PROJECTION or ::BICOMM_COLUMN_PROJECTION.
 * @param weighting  How the projection weighs its pairs.
 * @param gamma      The resolution, from 0 to 1e100. Theirs is 1.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_objective_guimera(bicomm_objective **out,
                                                  const bicomm_context *context,
                                                  bicomm_domain domain, bicomm_weighting weighting,
                                                  double gamma, bicomm_error *error);

/** What a memory limit of 0 means. */
enum { BICOMM_DEFAULT_MEMORY_LIMIT = 2000000000 /**< In bytes: 2 GB. */ };

/** Which pairs to count or to store. NULL means all defaults. */
typedef struct bicomm_projection_options {
    size_t size;                /**< `sizeof(bicomm_projection_options)`. */
    bicomm_weighting weighting; /**< How pairs are weighed. */
    int32_t reserved;           /**< Must be 0. */
    double min_weight;          /**< Lighter pairs are left out. */
    /** The most bytes that bicomm_project() may give to pairs; 0 means 2 GB. */
    int64_t memory_limit;
    bicomm_progress_fn progress; /**< May be NULL. */
    void *progress_user;         /**< Passed to `progress`. */
} bicomm_projection_options;

/**
 * Count a projection's pairs exactly, in memory linear in the graph and on its context's threads.
 * The time is at most the sum of the other side's squared degrees; without a minimum weight, nodes
 * of high degree cost far less than that.
 * @param[out] pairs The count.
 * @param[out] bytes What bicomm_project() would hold against its limit. May be NULL.
 * @param graph,side Which nodes to pair.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_CANCELLED, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_projection_size(int64_t *pairs, int64_t *bytes,
                                                const bicomm_graph *graph, bicomm_side side,
                                                const bicomm_projection_options *options,
                                                bicomm_error *error);

/** A stored list of weighted pairs. It never changes. Finding communities does not need one. */
typedef struct bicomm_projection bicomm_projection;

/**
 * Store a projection's pairs, in time linear in the sum of the other side's squared degrees.
 * @param[out] out   Yours to release with bicomm_projection_free(). NULL after a failure.
 * @param graph,side Which nodes to pair.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @retval BICOMM_ERR_LIMIT The pairs would pass the memory limit. None has been stored, and the
 *                          message gives their size.
 * @retval BICOMM_ERR_RANGE A pair's weight does not fit in a double.
 * @return Otherwise as bicomm_projection_size().
 */
BICOMM_API bicomm_status bicomm_project(bicomm_projection **out, const bicomm_graph *graph,
                                        bicomm_side side, const bicomm_projection_options *options,
                                        bicomm_error *error);

/**
 * Release a projection.
 * @param projection May be NULL.
 */
BICOMM_API void bicomm_projection_free(bicomm_projection *projection);

/**
 * Count the stored pairs, in constant time.
 * @param projection The projection.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_projection_pair_count(const bicomm_projection *projection);

/**
 * Copy out a run of pairs, in linear time. Each pair comes once, lower index first, and they are
 * sorted. The indices are those of the projected side, so its names apply.
 * @param[out] first,second,weights `count` values each; any may be NULL.
 * @param start,count Which pairs; the run must end by bicomm_projection_pair_count().
 * @param projection  The projection.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_projection_copy_pairs(int32_t *first, int32_t *second,
                                                      double *weights, int64_t start, int64_t count,
                                                      const bicomm_projection *projection,
                                                      bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
