/* The last phase of every search. */
#ifndef BCI_MULTILEVEL_POSTPROCESS_H
#define BCI_MULTILEVEL_POSTPROCESS_H

#include "problem/instance.h"

/*
 * Splits disconnected communities and dissolves those with a negative term, unless that would lower
 * the score or violate a constraint. Fails as bci_compute_community_totals() does, or with
 * BICOMM_ERR_CANCELLED if bci_is_result_discarded().
 */
[[nodiscard]] bicomm_status bci_postprocess(uint32_t *label, double *score,
                                            const bci_instance *instance, bci_thread_pool *pool,
                                            const bci_progress *progress);

#endif
