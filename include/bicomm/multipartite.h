/**
 * @file
 * Dual projection for k-partite data: several bipartite graphs that share named modes.
 */
#ifndef BICOMM_MULTIPARTITE_H
#define BICOMM_MULTIPARTITE_H

#include <bicomm/dual.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The limit on k-partite data. */
enum { BICOMM_MAX_LAYERS = 8 /**< The most graphs in one call. */ };

/**
 * The ties between two modes. Layers that name the same mode share its nodes, which are matched
 * by name, or by position if no layer names them. These come in arrays, so there is no `size` and
 * the layout will never change.
 */
typedef struct bicomm_layer {
    const bicomm_graph *graph; /**< The ties. */
    const char *modes[2];      /**< Two different names: its rows' mode, and its columns'. */
} bicomm_layer;

/** A partition of each mode, and a joined one. Modes are numbered in order of first appearance. */
typedef struct bicomm_multipartite bicomm_multipartite;

/**
 * Partition each mode on the sum of its projections through all its layers, and then group the
 * communities of all modes so as to maximise the mean of the layers' Q_b. Each layer's weights
 * are first divided by their mean, so its units do not matter. The cost is one
 * search for each mode and one for the join, which is not proved exact.
 * @param[out] out     Yours to release with bicomm_multipartite_free(). NULL after a failure.
 * @param layers,count From 1 to ::BICOMM_MAX_LAYERS of them. They are not needed afterwards.
 * @param optimizer    NULL means the defaults and the first graph's context. A start, pins or
 * max_communities are an error.
 * @param options      What it says of the rows holds for every mode. May be NULL.
 * @param[out] error   May be NULL.
 * @retval BICOMM_ERR_DATA  A mode's nodes have names in one layer and none in another.
 * @retval BICOMM_ERR_LIMIT There are too many layers or nodes, or walktrap needs too much memory.
 * @return Otherwise as bicomm_dual_detect().
 */
BICOMM_API bicomm_status bicomm_multipartite_detect(bicomm_multipartite **out,
                                                    const bicomm_layer *layers, int64_t count,
                                                    const bicomm_optimizer *optimizer,
                                                    const bicomm_dual_options *options,
                                                    bicomm_error *error);

/**
 * Release a result.
 * @param result May be NULL.
 */
BICOMM_API void bicomm_multipartite_free(bicomm_multipartite *result);

/**
 * Count the modes, in constant time.
 * @param result The result.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_multipartite_mode_count(const bicomm_multipartite *result);

/**
 * A mode's name, in constant time.
 * @param result,mode Which mode.
 * @return A string that lives as long as the result; NULL if there is no such mode.
 */
BICOMM_API const char *bicomm_multipartite_mode_name(const bicomm_multipartite *result,
                                                     int64_t mode);

/**
 * A mode's own partition. The rows of its graph are the mode's nodes, with their names and in
 * order of first appearance; the columns are their neighbours in each layer in turn.
 * @param result,mode Which mode.
 * @return A partition that lives as long as the result; NULL if there is no such mode.
 */
BICOMM_API const bicomm_partition *
bicomm_multipartite_mode_partition(const bicomm_multipartite *result, int64_t mode);

/**
 * The score of a mode's own partition on its projection, in constant time.
 * @param result,mode Which mode.
 * @return The score; NaN if there is no such mode.
 */
BICOMM_API double bicomm_multipartite_mode_score(const bicomm_multipartite *result, int64_t mode);

/**
 * Copy out the joined partition's labels for one mode, in linear time. They run from 0 in order of
 * first appearance, and mean the same in every mode.
 * @param[out] labels One per node of the mode.
 * @param count       Must equal the number of its nodes.
 * @param result,mode Which mode.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_multipartite_copy_joined_labels(int32_t *labels, int64_t count,
                                                                const bicomm_multipartite *result,
                                                                int64_t mode, bicomm_error *error);

/**
 * The joined partition's mean Q_b over the layers, in constant time.
 * @param result The result.
 * @return The score; NaN for NULL.
 */
BICOMM_API double bicomm_multipartite_score(const bicomm_multipartite *result);

#ifdef __cplusplus
}
#endif
#endif
