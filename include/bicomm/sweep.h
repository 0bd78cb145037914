/**
 * @file
 * Sweeping an objective's parameter, such as chi, to uncover communities at every scale.
 * docs/sweep.md describes the method and how to read the result.
 */
#ifndef BICOMM_SWEEP_H
#define BICOMM_SWEEP_H

#include <bicomm/optimizer.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The levels that a sweep found, in increasing order of the parameter. It is immutable. */
typedef struct bicomm_sweep bicomm_sweep;

/** Special values of bicomm_sweep_options::max_levels. */
enum {
    BICOMM_DEFAULT_LEVELS = 20, /**< The limit that 0 selects. */
    BICOMM_ALL_LEVELS = -1      /**< No limit. */
};

/**
 * What to sweep. NULL means all defaults. The default range is -1 to 10, reduced to what the
 * objective accepts on the graph: gamma starts at 0, and chi stops before it could overflow.
 */
typedef struct bicomm_sweep_options {
    size_t size;      /**< `sizeof(bicomm_sweep_options)`. */
    double from;      /**< The lowest parameter. Needs `has_from`. */
    double to;        /**< The highest parameter. Needs `has_to`. */
    int32_t has_from; /**< Non-zero to use `from` in place of the default. */
    int32_t has_to;   /**< Non-zero to use `to` in place of the default. */
    /**
     * The maximum number of levels. The sweep keeps the representatives of the first five ranks,
     * and then the levels whose omission would lose the most score.
     */
    int32_t max_levels;
    /**
     * Non-zero for a strict tree: each community lies within one of the level before. One level
     * stays as it is and the others adapt. Not with pins or `max_communities`.
     */
    int32_t nested;
} bicomm_sweep_options;

/**
 * One partition, and the interval in which it beats the sweep's other levels. The library fills
 * it in. The intervals tile the range.
 *
 * Consecutive levels that differ in at most a tenth of the nodes form a *plateau*, which has one
 * persistence and one rank. Both are computed before `max_levels` and `nested` apply.
 */
typedef struct bicomm_level {
    size_t size;                       /**< `sizeof(bicomm_level)`. */
    const bicomm_partition *partition; /**< Lives as long as the sweep. */
    double from;                       /**< Where its interval starts. */
    double to;                         /**< Where it ends. */
    double score_from;                 /**< Its score at `from`. */
    double score_to;                   /**< Its score at `to`. */
    /**
     * The length of its plateau's interval, followed past the ends of the range, on the scale
     * x / (1 + x), or x / (1 - 4 x) below zero. It is 0 with fewer than two communities.
     */
    double persistence;
    int64_t rank;   /**< Its plateau's rank, from 1: the structure with most support is first. */
    int64_t leader; /**< The index of its plateau's representative, which may be this level. */
    /**
     * The maximum regret: the most by which a level that `max_levels` or `nested` removed beats it
     * within its interval.
     */
    double score_given_up;
    double share_given_up; /**< The same, relative to the score. */
    /** The share of nodes that it has in common with the next level, from 0 to 1; 0 if last. */
    double similarity;
    int64_t overlap_count; /**< For bicomm_sweep_copy_overlaps(); 0 if last. */
    /**
     * The description length, in nats, that its communities save compared with one community.
     * Positive values support the level. NaN if the sweep was cancelled.
     * @since 1.1
     */
    double evidence;
    /**
     * The share of the nodes with an edge that are in a community, from 0 to 1.
     * @since 1.1
     */
    double attached_share;
    /**
     * A parameter inside its interval, at which to test it or to search again.
     * @since 1.1
     */
    double parameter;
} bicomm_level;

/**
 * Find the best partitions over a range of the objective's parameter. The same input gives the
 * same levels at any number of threads, unless the sweep is stopped early.
 *
 * On a large graph it costs some twenty multilevel runs, and holds as many partitions at most.
 * Small graphs get more searches. To measure persistence it also tries parameters outside the
 * range, but only those that the objective's `check` function accepts.
 * @param[out] out   Yours to release with bicomm_sweep_free(). NULL after a failure.
 * @param graph      The graph.
 * @param objective  Q_bg to sweep chi, Q_b or NULL to sweep gamma, or your own.
 * @param optimizer  May be NULL. Its time limit and its callback cover the whole sweep.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @retval BICOMM_OK            The sweep ran to its end.
 * @retval BICOMM_CANCELLED     The callback stopped it; `out` has the levels found so far, which
 *                              may lack plateaus, evidence, similarity and overlaps.
 * @retval BICOMM_TIME_LIMIT    Time ran out; `out` has the levels found so far.
 * @retval BICOMM_ERR_CANCELLED As for bicomm_detect().
 * @retval BICOMM_ERR_ARGUMENT  The range is empty or reversed, or as for bicomm_detect().
 * @retval BICOMM_ERR_RANGE     An end that you gave is too large for this graph.
 * @retval BICOMM_ERR_OBJECTIVE A plugged-in objective returned NaN or infinity.
 * @retval BICOMM_ERR_MEMORY    An allocation failed.
 */
BICOMM_API bicomm_status bicomm_sweep_run(bicomm_sweep **out, const bicomm_graph *graph,
                                          const bicomm_objective *objective,
                                          const bicomm_optimizer *optimizer,
                                          const bicomm_sweep_options *options, bicomm_error *error);

/**
 * Rebuild a sweep from stored levels without searching, for example to plot it. It takes one pass
 * over the edges for each level.
 * @param[out] out    Yours to release with bicomm_sweep_free(). NULL after a failure.
 * @param levels      `count` records in their original order, with partitions of one graph. They
 *                    are copied, and the partitions retained. `similarity` and `overlap_count` are
 *                    recomputed.
 * @param count       At least 1.
 * @param objective   The one that was swept. Its parameter is ignored.
 * @param found_count The value for bicomm_sweep_found_count(); at least `count`.
 * @param structure_detected The value for bicomm_sweep_structure_detected().
 * @param[out] error  May be NULL.
 * @retval BICOMM_OK           The sweep was built.
 * @retval BICOMM_ERR_ARGUMENT The intervals do not tile a range, a `rank` or a `leader` is out of
 *                             range, or the partitions belong to different graphs.
 * @return Otherwise as bicomm_sweep_run().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_sweep_from_levels(bicomm_sweep **out,
                                                  const bicomm_level *const *levels, int64_t count,
                                                  const bicomm_objective *objective,
                                                  int64_t found_count, int32_t structure_detected,
                                                  bicomm_error *error);

/**
 * Release a sweep and its levels.
 * @param sweep May be NULL.
 */
BICOMM_API void bicomm_sweep_free(bicomm_sweep *sweep);

/**
 * Count the levels, in constant time.
 * @param sweep The sweep.
 * @return At least 1; 0 for NULL.
 */
BICOMM_API int64_t bicomm_sweep_level_count(const bicomm_sweep *sweep);

/**
 * Count the levels that there were before `max_levels` and `nested` applied, in constant time.
 * @param sweep The sweep.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_sweep_found_count(const bicomm_sweep *sweep);

/**
 * Whether the graph has communities beyond chance, in constant time. It has if a level's `evidence`
 * is conclusive, as docs/sweep.md defines, or else if its Q_b is significant under the default null
 * model.
 * @param sweep The sweep.
 * @return 1 or 0. It is 0 for NULL, and if the sweep was stopped before it could tell.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_sweep_structure_detected(const bicomm_sweep *sweep);

/**
 * Find the level to start with, which is the representative of rank 1.
 * @param sweep The sweep.
 * @return Its index; -1 for NULL.
 * @since 1.1
 */
BICOMM_API int64_t bicomm_sweep_best_level(const bicomm_sweep *sweep);

/**
 * One level, in constant time.
 * @param sweep,index Which level, from 0.
 * @return A record that lives as long as the sweep; NULL if there is no such level.
 */
BICOMM_API const bicomm_level *bicomm_sweep_level(const bicomm_sweep *sweep, int64_t index);

/**
 * Score one level at any parameters, inside its interval or not. Each costs one term for every
 * distinct community, and no pass over the edges.
 * @param[out] scores An array of `count` values.
 * @param parameters,count Where to score it.
 * @param sweep,index Which level.
 * @param objective   The one that was swept, which the sweep does not keep alive.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT (also for another objective, or one on another
 *         domain), ::BICOMM_ERR_RANGE or ::BICOMM_ERR_OBJECTIVE.
 */
BICOMM_API bicomm_status bicomm_sweep_score_level(double *scores, const double *parameters,
                                                  int64_t count, const bicomm_sweep *sweep,
                                                  int64_t index, const bicomm_objective *objective,
                                                  bicomm_error *error);

/**
 * Copy out how nodes flow from one level to the next, in time linear in the nodes: one entry for
 * each pair of communities that share any, ordered by `from`. The label -1 denotes all the
 * unattached nodes, and comes last.
 * @param[out] from,to The community at this level and at the next; either may be NULL.
 * @param[out] nodes   How many nodes they share; may be NULL.
 * @param count        Must equal the level's `overlap_count`.
 * @param sweep,index  Which level.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_sweep_copy_overlaps(int32_t *from, int32_t *to, int64_t *nodes,
                                                    int64_t count, const bicomm_sweep *sweep,
                                                    int64_t index, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
