/**
 * @file
 * Plugging in an optimization algorithm.
 *
 * An algorithm is one function, which improves the current partition of a ::bicomm_search. The
 * library validates the constraints beforehand and enforces them in every call. Afterwards it
 * compares the result with the initial partition, if one was set, splits disconnected communities
 * where that does not lower the score, and numbers the communities. The algorithm therefore works
 * with every objective, and under every function that takes a ::bicomm_optimizer, except that the
 * join of a dual projection always uses the built-in algorithm.
 *
 * **Nodes** are numbered from 0 to bicomm_search_get_node_count() - 1: the rows and then the
 * columns or, if the objective is defined on a projection, the nodes of that side alone. **Labels**
 * have the same range, with gaps. **Gains** are differences of the objective's score.
 *
 * **Failures are sticky**, so an algorithm need not test each call. After a node or label out of
 * range, a failed allocation, or a NaN from the objective, calls change nothing and return the
 * value that they document for a failure, bicomm_search_poll_should_stop() returns 1, and the
 * search fails with the status and message of the first failure, whatever `run` returns.
 *
 * `search` must be the pointer that `run` received, and one thread at a time may use it.
 */
#ifndef BICOMM_ALGORITHM_H
#define BICOMM_ALGORITHM_H

#include <bicomm/optimizer.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * One search in progress: an objective on a graph, constraints, and the current partition. It is
 * valid only during bicomm_algorithm_vtable::run.
 * @since 1.1
 */
typedef struct bicomm_search bicomm_search;

/**
 * An algorithm's functions. Only `run` is required.
 * @since 1.1
 */
typedef struct bicomm_algorithm_vtable {
    size_t size; /**< `sizeof(bicomm_algorithm_vtable)`. */
    /**
     * Improve the current partition of `search`, which on return is the result. It starts as the
     * optimizer's initial partition or, without one, with equally pinned nodes together and every
     * other node a singleton. Return ::BICOMM_OK, also after bicomm_search_poll_should_stop() has
     * returned 1, or write `error`, which is never NULL, and return a negative status.
     */
    bicomm_status (*run)(void *state, bicomm_search *search, bicomm_error *error);
    /** Release the state, when the optimizer is freed or given another algorithm. */
    void (*destroy)(void *state);
    /** Non-zero if calls of `run` may overlap. Otherwise they stay on the caller's thread. */
    int32_t is_thread_safe;
    int32_t reserved; /**< Padding. */
} bicomm_algorithm_vtable;

/**
 * Replace the built-in algorithm.
 * @param optimizer  The optimizer.
 * @param vtable     Copied. NULL restores the built-in algorithm.
 * @param state      Passed to the vtable's functions. After a failure it is still yours.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_optimizer_set_algorithm(bicomm_optimizer *optimizer,
                                                        const bicomm_algorithm_vtable *vtable,
                                                        void *state, bicomm_error *error);

/**
 * @name The instance
 * @{
 */

/**
 * Get the graph. In a significance test, it may be a sample of the null model.
 * @param search The search.
 * @return The graph, borrowed.
 * @since 1.1
 */
BICOMM_API const bicomm_graph *bicomm_search_get_graph(const bicomm_search *search);

/**
 * Get the domain of the objective.
 * @param search The search.
 * @return ::BICOMM_BIPARTITE, ::BICOMM_ROW_PROJECTION or ::BICOMM_COLUMN_PROJECTION.
 * @since 1.1
 */
BICOMM_API bicomm_domain bicomm_search_get_domain(const bicomm_search *search);

/**
 * Get the number of nodes in the objective's domain.
 * @param search The search.
 * @return The exclusive upper bound of nodes and of labels.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_get_node_count(const bicomm_search *search);

/**
 * Get the seed. Each search of a sweep, a significance test or a stability analysis has its own.
 * @param search The search.
 * @return The seed.
 * @since 1.1
 */
BICOMM_API uint64_t bicomm_search_get_seed(const bicomm_search *search);

/**
 * Get the effort.
 * @param search The search.
 * @return One of the `BICOMM_EFFORT_` values.
 * @since 1.1
 */
BICOMM_API bicomm_effort bicomm_search_get_effort(const bicomm_search *search);

/**
 * Get the limit on the number of communities. Singletons do not count towards it.
 * @param search The search.
 * @return The limit, or 0 if there is none.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_get_max_communities(const bicomm_search *search);

/**
 * Test whether a node is pinned. A pinned node never moves alone, and two communities with pinned
 * nodes never merge.
 * @param search The search.
 * @param node   The node.
 * @return 1 or 0. 0 after a failure.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_is_pinned(bicomm_search *search, int32_t node);

/**
 * Get a node's neighbors in the objective's domain. This takes constant time, except in a large
 * projection, where it follows every path of two edges from `node`. The arrays are valid until the
 * next call of this function.
 * @param[out] neighbors Receives a borrowed array of distinct nodes.
 * @param[out] weights   Receives a borrowed array of their weights, or NULL if all are 1. May be
 *                       NULL.
 * @param search         The search.
 * @param node           The node.
 * @return The number of neighbors. 0 after a failure.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_get_neighbors(const int32_t **neighbors, const double **weights,
                                               bicomm_search *search, int32_t node);

/**
 * @}
 * @name The current partition
 * @{
 */

/**
 * Get a node's label, in constant time.
 * @param search The search.
 * @param node   The node.
 * @return The label. 0 after a failure.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_get_label(bicomm_search *search, int32_t node);

/**
 * Get the number of nodes that have a label, in constant time.
 * @param search The search.
 * @param label  The label.
 * @return The number, which is 0 for an unused label and after a failure.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_get_community_size(bicomm_search *search, int32_t label);

/**
 * Copy the nodes that have a label, in time proportional to their number.
 * @param[out] members Capacity for bicomm_search_get_community_size() nodes.
 * @param search       The search.
 * @param label        The label.
 * @return The number of nodes written. 0 after a failure.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_copy_members(int32_t *members, bicomm_search *search,
                                              int32_t label);

/**
 * Copy every node's label.
 * @param[out] labels Capacity for bicomm_search_get_node_count() labels.
 * @param search      The search.
 * @return ::BICOMM_OK, or the search's first failure.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_search_copy_labels(int32_t *labels, bicomm_search *search);

/**
 * Replace the current partition, in time linear in the edges. The nodes keep the given labels.
 * @param search The search.
 * @param labels One label per node. Labels that violate the pins or the limit on communities are a
 *               failure: under constraints, pass labels from bicomm_search_copy_labels(), and
 *               randomize with bicomm_search_apply_move().
 * @return ::BICOMM_OK, or the search's first failure.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_search_set_labels(bicomm_search *search, const int32_t *labels);

/**
 * Get the score of the current partition, in time linear in the nodes at most.
 * @param search The search.
 * @return The score, up to the rounding errors of the moves so far. 0 after a failure.
 * @since 1.1
 */
BICOMM_API double bicomm_search_get_score(bicomm_search *search);

/**
 * @}
 * @name Moves and merges
 * A move takes time proportional to the node's degree, and a merge to the sum of the degrees in
 * one community. A gain that is indistinguishable from rounding error is reported as 0, so a loop
 * that applies only positive gains terminates.
 * @{
 */

/** A target of a move. */
enum {
    BICOMM_NEW_COMMUNITY = -1 /**< A new singleton; any unused label means the same. @since 1.1 */
};

/**
 * Find the best move of a node that the constraints allow. The candidates are the communities of
 * its neighbors, a new singleton and, under ::BICOMM_TRAIT_DISTANT_TARGETS, the communities with
 * the largest terms. Of equal candidates, the first is chosen.
 * @param[out] target Receives a label or ::BICOMM_NEW_COMMUNITY; the node's own label if there is
 *                    no candidate.
 * @param search      The search.
 * @param node        The node.
 * @return The gain, which may be negative. `-INFINITY` without a candidate or after a failure.
 * @since 1.1
 */
BICOMM_API double bicomm_search_find_best_move(int32_t *target, bicomm_search *search,
                                               int32_t node);

/**
 * Compute the gain of a move, without applying it.
 * @param search The search.
 * @param node   The node.
 * @param target Any label, or ::BICOMM_NEW_COMMUNITY.
 * @return The gain; 0 for the node's own label. `-INFINITY` if the constraints forbid the move, or
 *         after a failure.
 * @since 1.1
 */
BICOMM_API double bicomm_search_evaluate_move(bicomm_search *search, int32_t node, int32_t target);

/**
 * Move a node, whatever the gain. If the constraints forbid the move, nothing changes, and that
 * is not a failure.
 * @param search The search.
 * @param node   The node.
 * @param target Any label, or ::BICOMM_NEW_COMMUNITY.
 * @return The node's label after the call. 0 after a failure.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_apply_move(bicomm_search *search, int32_t node, int32_t target);

/**
 * Find the best merge of a community with an adjacent one that the constraints allow.
 * @param[out] target Receives the other community's label; `label` if there is no candidate.
 * @param search      The search.
 * @param label       The community.
 * @return The gain, which may be negative. `-INFINITY` without a candidate or after a failure.
 * @since 1.1
 */
BICOMM_API double bicomm_search_find_best_merge(int32_t *target, bicomm_search *search,
                                                int32_t label);

/**
 * Compute the gain of merging two communities, without applying the merge.
 * @param search The search.
 * @param label  One community.
 * @param target The other.
 * @return The gain; 0 if the labels are equal or one is unused. `-INFINITY` if the constraints
 *         forbid the merge, or after a failure.
 * @since 1.1
 */
BICOMM_API double bicomm_search_evaluate_merge(bicomm_search *search, int32_t label,
                                               int32_t target);

/**
 * Move all the nodes of a community to another, whatever the gain. If the constraints forbid the
 * merge, or a label is unused, nothing changes, and that is not a failure.
 * @param search The search.
 * @param label  The community that becomes empty.
 * @param target The community that receives its nodes.
 * @return `target` if the nodes moved, and otherwise `label`.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_apply_merge(bicomm_search *search, int32_t label, int32_t target);

/**
 * @}
 * @name Built-in phases
 * These run at the built-in algorithm's speed, on the optimizer's threads. They may change every
 * label.
 * @{
 */

/**
 * Move single nodes to their best communities until the score converges.
 * @param search The search.
 * @return ::BICOMM_OK, or the search's first failure.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_search_run_local_moving(bicomm_search *search);

/**
 * Run one Leiden iteration from the current partition: local moving, refinement and contraction
 * on each level, and local moving again while uncoarsening.
 * @param search The search.
 * @return ::BICOMM_OK, or the search's first failure.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_search_run_vcycle(bicomm_search *search);

/**
 * @}
 * @name Services
 * @{
 */

/**
 * Report progress, and test for a cancellation, the time limit and a failure. Call it about once
 * a millisecond, and return from `run` as soon as it returns 1.
 * @param search   The search.
 * @param fraction The share of the work that is done, from 0 to 1.
 * @return 1 or 0.
 * @since 1.1
 */
BICOMM_API int32_t bicomm_search_poll_should_stop(bicomm_search *search, double fraction);

/**
 * Draw a pseudorandom number. The sequence depends only on the seed and on the calls so far.
 * @param search The search.
 * @return A number that is uniform in [0, 1).
 * @since 1.1
 */
BICOMM_API double bicomm_search_draw_uniform(bicomm_search *search);

/**
 * Allocate a zeroed array with the optimizer's allocator. It is released when `run` returns.
 * @param search The search.
 * @param count  The number of elements.
 * @param size   The size of an element, in bytes.
 * @return The array. NULL after a failure, and then `run` may simply return ::BICOMM_OK.
 * @since 1.1
 */
BICOMM_API void *bicomm_search_allocate(bicomm_search *search, size_t count, size_t size);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
