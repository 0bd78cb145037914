/**
 * @file
 * The resolution limit of Q_bg: when does it merge two cliques that are linked to each other?
 *
 * The cliques have m1 and m2 edges, and s = sqrt(m1 m2). Three numbers describe them:
 * - the *density* d is the number of edges between them, over s;
 * - the *size ratio* p is sqrt(m1 / m2), with m1 the smaller;
 * - the *external influence* t is the weight of the rest of the graph, over s.
 *
 * These functions solve Ghosh and Bassler's Eq. 8 in closed form. It is exact for cliques of the
 * same shape whose links all join the rows of one to the columns of the other, which allows d up
 * to 1. Links in both directions allow d up to 2, and it is then exact for infinite t.
 */
#ifndef BICOMM_RESOLUTION_H
#define BICOMM_RESOLUTION_H

#include <bicomm/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The density above which Q_bg merges the cliques, in constant time.
 * @param[out] density Negative if they merge even without links. If they never merge it is 2 or
 *                     more, and may be infinite.
 * @param chi          Above -1; from there down, more links no longer favour merging.
 * @param size_ratio   p, from 1e-100 to 1.
 * @param influence    t, 0 or more. Infinity gives the limit of a large graph (Eq. 9).
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_critical_density(double *density, double chi, double size_ratio,
                                                 double influence, bicomm_error *error);

/**
 * The chi above which Q_bg keeps the cliques apart, in constant time. It is the inverse of
 * bicomm_critical_density().
 * @param[out] chi   At least -1, which means that every chi above -1 does.
 * @param density    d, from 0 to below 2.
 * @param size_ratio p, from 1e-100 to 1.
 * @param influence  t, 0 or more; may be infinite.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_resolving_chi(double *chi, double density, double size_ratio,
                                              double influence, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
