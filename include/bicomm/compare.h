/**
 * @file
 * How alike two divisions of the same nodes are.
 */
#ifndef BICOMM_COMPARE_H
#define BICOMM_COMPARE_H

#include <bicomm/context.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Compare two arrays of labels, in linear time and memory. Equal divisions score 1 by both
 * measures, whatever their labels. To compare one side, pass only its part of each array.
 * @param[out] nmi   The normalised mutual information, 2 I / (H_a + H_b), from 0 to 1. May be NULL.
 * @param[out] ari   The adjusted Rand index, which is 0 on average by chance. May be NULL.
 * @param context    May be NULL.
 * @param a,b        One label per node. Equal labels share a community; a negative one is alone.
 * @param count      The number of nodes, from 1 to ::BICOMM_MAX_NODES.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_compare_labels(double *nmi, double *ari,
                                               const bicomm_context *context, const int32_t *a,
                                               const int32_t *b, int64_t count,
                                               bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
