/**
 * @file
 * Melamed's dual projection: find each side's communities in its own projection, and then join
 * them so as to maximise Q_b. The two sides may have different numbers of communities.
 */
#ifndef BICOMM_DUAL_H
#define BICOMM_DUAL_H

#include <bicomm/walktrap.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How a side's communities are found. */
typedef int32_t bicomm_dual_method;

/** The values of ::bicomm_dual_method. */
enum {
    BICOMM_DUAL_MULTILEVEL = 0, /**< As by bicomm_detect(). */
    BICOMM_DUAL_WALKTRAP = 1    /**< As by bicomm_walktrap(), which is Melamed's choice. */
};

/** How to treat each side. Arrays have the rows' entry first. NULL means all defaults. */
typedef struct bicomm_dual_options {
    size_t size; /**< `sizeof(bicomm_dual_options)`. */
    /** An objective on that side's projection. NULL means Newman's, with product weights. */
    const bicomm_objective *objective[2];
    const bicomm_walktrap_options *walktrap; /**< May be NULL. */
    int64_t clusters[2];       /**< Walktrap's cut, as in bicomm_dendrogram_cut(); otherwise 0. */
    int32_t omit[2];           /**< Non-zero to spend nothing on that side, and so on the join. */
    bicomm_dual_method method; /**< How communities are found. */
    int32_t reserved;          /**< Must be 0. */
} bicomm_dual_options;

/** Each side's partition, their join and the weights between them. It never changes. */
typedef struct bicomm_dual bicomm_dual;

/**
 * Partition each side's projection, and join the results as bicomm_dual_join() does. A node that
 * has no pair enters the join alone. The cost is that of the three searches.
 * @param[out] out   Yours to release with bicomm_dual_free(). NULL after a failure.
 * @param graph      Retained, so you may release your own reference at once.
 * @param optimizer  May be NULL. Its time limit covers the whole call, and its start applies to
 *                   each side. Its pins and max_communities hold on each side and in the join.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @retval BICOMM_TIME_LIMIT    Time ran out; `out` still has every part.
 * @retval BICOMM_ERR_CANCELLED The callback stopped it, and there is no result.
 * @return Otherwise as bicomm_detect() or bicomm_walktrap().
 */
BICOMM_API bicomm_status bicomm_dual_detect(bicomm_dual **out, const bicomm_graph *graph,
                                            const bicomm_optimizer *optimizer,
                                            const bicomm_dual_options *options,
                                            bicomm_error *error);

/**
 * Group the communities of two sides so as to maximise Q_b. Any number of each may share a group.
 *
 * Without pins or max_communities, the result is exact when the blocks with edges (see
 * bicomm_dual_copy_block_labels()) number at most 6 on one side, or at most 10 and 300; and often
 * with up to 16 on one side. Otherwise a search like bicomm_detect()'s finds it on
 * bicomm_dual_block_graph(). At the default effort, that search is brief beside those of the sides.
 * @param[out] out   Yours to release with bicomm_dual_free(). NULL after a failure.
 * @param rows       A partition, of which only the rows' labels are read.
 * @param columns    A partition of the same graph, of which only the columns' labels are read.
 * @param optimizer  May be NULL. Its start is not used. Nodes of one community must not have
 *                   different pins.
 * @param[out] error May be NULL.
 * @return As bicomm_dual_detect().
 */
BICOMM_API bicomm_status bicomm_dual_join(bicomm_dual **out, const bicomm_partition *rows,
                                          const bicomm_partition *columns,
                                          const bicomm_optimizer *optimizer, bicomm_error *error);

/**
 * Release a result.
 * @param dual May be NULL.
 */
BICOMM_API void bicomm_dual_free(bicomm_dual *dual);

/**
 * One side's partition before the join, in which the other side's nodes are unattached.
 * @param dual,side Which partition.
 * @return A partition that lives as long as `dual`; NULL for NULL or a side that was left out.
 */
BICOMM_API const bicomm_partition *bicomm_dual_side_partition(const bicomm_dual *dual,
                                                              bicomm_side side);

/**
 * The score of one side's partition on its projection, in constant time.
 * @param dual,side Which partition.
 * @return The score; NaN for NULL, a side that was left out, or after bicomm_dual_join().
 */
BICOMM_API double bicomm_dual_side_score(const bicomm_dual *dual, bicomm_side side);

/**
 * Copy out each node's *block*, in linear time. Each side numbers its blocks from 0: first its
 * communities, as bicomm_dual_side_partition() does, and then each of its unattached nodes.
 * @param[out] labels One per node, rows first; -1 on a side that was left out.
 * @param count       Must equal bicomm_graph_node_count().
 * @param dual        The result.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_dual_copy_block_labels(int32_t *labels, int64_t count,
                                                       const bicomm_dual *dual,
                                                       bicomm_error *error);

/**
 * The weights between row and column communities, as a graph with one node for each block.
 * @param dual The result.
 * @return A graph that lives as long as `dual`; NULL for NULL or if a side was left out.
 */
BICOMM_API const bicomm_graph *bicomm_dual_block_graph(const bicomm_dual *dual);

/**
 * The joined partition, each of whose communities is a union of blocks. Under max_communities, a
 * block that joins nothing is dissolved.
 * @param dual The result.
 * @return A partition that lives as long as `dual`; NULL for NULL or if a side was left out.
 */
BICOMM_API const bicomm_partition *bicomm_dual_joined_partition(const bicomm_dual *dual);

/**
 * The joined partition's Q_b, in constant time.
 * @param dual The result.
 * @return The score; NaN for NULL or if a side was left out.
 */
BICOMM_API double bicomm_dual_score(const bicomm_dual *dual);

/**
 * Whether the join is proved to be the best for these two partitions, in constant time.
 * @param dual The result.
 * @return 1 or 0.
 */
BICOMM_API int32_t bicomm_dual_is_exact(const bicomm_dual *dual);

#ifdef __cplusplus
}
#endif
#endif
