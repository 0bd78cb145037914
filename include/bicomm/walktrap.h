/**
 * @file
 * Pons and Latapy's walktrap, which merges the neighbouring clusters whose short random walks are
 * most alike until each connected part is one cluster.
 */
#ifndef BICOMM_WALKTRAP_H
#define BICOMM_WALKTRAP_H

#include <bicomm/optimizer.h>
#include <bicomm/projection.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A sequence of merges, with the score after each. It never changes, and keeps its graph alive. */
typedef struct bicomm_dendrogram bicomm_dendrogram;

/** The limit on a walk's length. */
enum { BICOMM_MAX_WALK_STEPS = 100 /**< The largest bicomm_walktrap_options::steps. */ };

/** The settings that only walktrap has. NULL means all defaults. */
typedef struct bicomm_walktrap_options {
    size_t size;          /**< `sizeof(bicomm_walktrap_options)`. */
    int64_t steps;        /**< The length of each walk; 0 means 4. */
    int64_t memory_limit; /**< In bytes; 0 means ::BICOMM_DEFAULT_MEMORY_LIMIT. */
} bicomm_walktrap_options;

/**
 * Build walktrap's dendrogram. Nothing in it is random. Nodes with no neighbour to walk to are
 * never merged. With n nodes and m edges or pairs, it takes time of the order of n m, and memory
 * for the pairs and for up to n^2 probabilities.
 * @param[out] out   Yours to release with bicomm_dendrogram_free(). NULL after a failure.
 * @param graph      Retained, so you may release your own reference at once.
 * @param objective  Its domain and weighting say where to walk, and it scores each level. NULL
 *                   means Q_b on the graph itself; Pons and Latapy use bicomm_objective_newman().
 * @param optimizer  Gives the context, threads, time limit and callback. May be NULL. A start,
 *                   pins, max_communities or another algorithm are an error.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @retval BICOMM_TIME_LIMIT Time ran out; `out` has the merges so far.
 * @retval BICOMM_ERR_CANCELLED The callback stopped it, and there is no result.
 * @retval BICOMM_ERR_LIMIT The pairs and the walks would pass the memory limit. A sample of the
 *                          walks shows this before any work, unless they come close to it. Or the
 *                          run would take over 3e11 multiply-adds, and there is no time limit.
 * @return Otherwise as bicomm_detect().
 */
BICOMM_API bicomm_status bicomm_walktrap(bicomm_dendrogram **out, const bicomm_graph *graph,
                                         const bicomm_objective *objective,
                                         const bicomm_optimizer *optimizer,
                                         const bicomm_walktrap_options *options,
                                         bicomm_error *error);

/**
 * Release a dendrogram.
 * @param dendrogram May be NULL.
 */
BICOMM_API void bicomm_dendrogram_free(bicomm_dendrogram *dendrogram);

/**
 * Count the merges, in constant time.
 * @param dendrogram The dendrogram.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_dendrogram_merge_count(const bicomm_dendrogram *dendrogram);

/**
 * Copy out the merges in order, in linear time. With n nodes in the domain (one side, or rows and
 * then columns), clusters below n are single nodes and merge i makes cluster n + i.
 * @param[out] first,second The two clusters of each merge, the lower first.
 * @param[out] scores       The objective's score after each merge.
 * @param count             Must equal bicomm_dendrogram_merge_count(). Any array may be NULL.
 * @param dendrogram        The dendrogram.
 * @param[out] error        May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_dendrogram_copy_merges(int64_t *first, int64_t *second,
                                                       double *scores, int64_t count,
                                                       const bicomm_dendrogram *dendrogram,
                                                       bicomm_error *error);

/**
 * Cut a dendrogram, in linear time.
 * @param[out] out   Yours to release with bicomm_partition_free().
 * @param[out] score Its score. May be NULL.
 * @param dendrogram The dendrogram.
 * @param clusters   How many clusters to leave, not counting nodes with no neighbour to walk to;
 *                   0 for the first level with the best score.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_MEMORY, or ::BICOMM_ERR_ARGUMENT if no level has that many.
 */
BICOMM_API bicomm_status bicomm_dendrogram_cut(bicomm_partition **out, double *score,
                                               const bicomm_dendrogram *dendrogram,
                                               int64_t clusters, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
