/**
 * @file
 * Finding communities.
 *
 * Each setter takes constant time unless it says otherwise, and returns ::BICOMM_OK or, for a NULL
 * optimizer or a value out of range, ::BICOMM_ERR_ARGUMENT. A failed setter changes nothing.
 */
#ifndef BICOMM_OPTIMIZER_H
#define BICOMM_OPTIMIZER_H

#include <bicomm/objective.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The options of a search, and its algorithm (see algorithm.h). Searches only read it, so it can
 * serve several at once.
 */
typedef struct bicomm_optimizer bicomm_optimizer;

/** How much work a search does. It is a count of work, never of time. */
typedef int32_t bicomm_effort;

/** The values of ::bicomm_effort. */
enum {
    BICOMM_EFFORT_DEFAULT = 0, /**< Within a small fraction of the best known score. */
    BICOMM_EFFORT_FAST = 1,    /**< One multilevel run. */
    BICOMM_EFFORT_BEST = 2     /**< The highest score that the library knows how to find. */
};

/**
 * Find a partition that scores as high as possible. The same graph, objective and settings give
 * the same partition at any number of threads, unless the search is stopped early.
 *
 * Memory is linear in the graph, and so in practice is the time of one multilevel run. Under Q_b
 * every community is connected, unless there are pins or a limit on communities.
 * @param[out] out   Yours to release with bicomm_partition_free(). NULL after a failure.
 * @param[out] score Its score, which equals bicomm_score()'s up to rounding. May be NULL.
 * @param graph      The graph.
 * @param objective  NULL means Barber's Q_b.
 * @param optimizer  NULL means the default settings and the graph's context.
 * @param[out] error May be NULL.
 * @retval BICOMM_OK            The search ran to its end.
 * @retval BICOMM_CANCELLED     The callback stopped it; `out` is the best partition so far.
 * @retval BICOMM_TIME_LIMIT    Time ran out; `out` is the best partition so far.
 * @retval BICOMM_ERR_CANCELLED The callback stopped it while a large projection was being made.
 * @retval BICOMM_ERR_ARGUMENT  A pointer is missing, or the start, the pins and max_communities
 *                              conflict with the graph or with each other.
 * @retval BICOMM_ERR_RANGE     The objective's parameter is too large for this graph.
 * @retval BICOMM_ERR_OBJECTIVE A plugged-in objective returned NaN, infinity or a negative null
 *                              factor.
 * @retval BICOMM_ERR_MEMORY    An allocation failed.
 */
BICOMM_API bicomm_status bicomm_detect(bicomm_partition **out, double *score,
                                       const bicomm_graph *graph, const bicomm_objective *objective,
                                       const bicomm_optimizer *optimizer, bicomm_error *error);

/**
 * Create an optimizer with the default effort, seed 1, its context's threads and no constraints.
 * @param[out] out   Yours to release with bicomm_optimizer_free().
 * @param context    Gives searches their working memory and threads. May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_optimizer_create(bicomm_optimizer **out,
                                                 const bicomm_context *context,
                                                 bicomm_error *error);

/**
 * Release an optimizer.
 * @param optimizer May be NULL.
 */
BICOMM_API void bicomm_optimizer_free(bicomm_optimizer *optimizer);

/**
 * Set the effort.
 * @param optimizer  The optimizer.
 * @param effort     One of the `BICOMM_EFFORT_` values.
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_effort(bicomm_optimizer *optimizer,
                                                     bicomm_effort effort, bicomm_error *error);

/**
 * Set the seed of the pseudorandom numbers.
 * @param optimizer  The optimizer.
 * @param seed       Any value.
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_seed(bicomm_optimizer *optimizer, uint64_t seed,
                                                   bicomm_error *error);

/**
 * Set the maximum number of threads, overriding the context's. One search uses at most 64, and
 * fewer on a small graph. Each needs scratch memory proportional to the number of nodes.
 * @param optimizer  The optimizer.
 * @param threads    From 1 to ::BICOMM_MAX_THREADS; see bicomm_available_threads().
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_threads(bicomm_optimizer *optimizer, int64_t threads,
                                                      bicomm_error *error);

/**
 * Set the initial partition. The result never scores lower than it. It must satisfy the pins and
 * max_communities, and belong to a graph with as many rows and columns as the one searched.
 * @param optimizer  The optimizer.
 * @param start      Retained, so you may release it at once. NULL clears the setting.
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_start(bicomm_optimizer *optimizer,
                                                    const bicomm_partition *start,
                                                    bicomm_error *error);

/**
 * Set fixed nodes, in linear time. Nodes with equal pins end in one community, and nodes with
 * different pins in different ones. A pin on a node without edges has no effect.
 * @param optimizer  The optimizer.
 * @param pins       One per node, negative for a free node. Copied. NULL clears the setting.
 * @param count      The node count of the graph to be searched; 0 with NULL.
 * @param[out] error May be NULL.
 * @return See optimizer.h; also ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_pins(bicomm_optimizer *optimizer, const int32_t *pins,
                                                   int64_t count, bicomm_error *error);

/**
 * Limit the number of communities. Unattached nodes do not count, even if they are pinned. A search
 * fails if there are more distinct pins than the limit.
 * @param optimizer  The optimizer.
 * @param max_communities The maximum number of communities; 0 for no limit.
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_max_communities(bicomm_optimizer *optimizer,
                                                              int64_t max_communities,
                                                              bicomm_error *error);

/**
 * Set a time limit. Making the result valid then takes a few passes over the edges.
 * @param optimizer  The optimizer.
 * @param seconds    Wall-clock time from the start of each search; 0 for no limit.
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_time_limit(bicomm_optimizer *optimizer,
                                                         double seconds, bicomm_error *error);

/**
 * Set a callback for progress and cancellation. It should be fast: it may run every few
 * microseconds. On ten million edges, a cancel takes effect within about 200 ms.
 * @param optimizer  The optimizer.
 * @param callback   NULL clears the setting.
 * @param user       Passed to the callback; still yours.
 * @param[out] error May be NULL.
 * @return See optimizer.h.
 */
BICOMM_API bicomm_status bicomm_optimizer_set_progress(bicomm_optimizer *optimizer,
                                                       bicomm_progress_fn callback, void *user,
                                                       bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
