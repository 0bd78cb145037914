/* How well the graph supports a level, by measures that do not depend on the swept parameter. */
#ifndef BCI_SWEEP_EVIDENCE_H
#define BCI_SWEEP_EVIDENCE_H

#include "sweep/context.h"

/*
 * The block model's description length with one community, minus that with the candidate's
 * communities and one more for its unattached nodes. The result is cached in `candidate`, with its
 * `cost`: the assortative model's length, in which the labels are discounted. It is NaN after a
 * failure or a cancellation.
 */
double bci_compute_evidence(bci_sweep_context *sweep, bci_candidate *candidate);

/* The evidence if every edge had the weight 1. It is not cached. */
double bci_compute_unweighted_evidence(bci_sweep_context *sweep, const bci_candidate *candidate);

/* Whether the candidate has two communities or more, and positive evidence. */
bool bci_is_supported(bci_sweep_context *sweep, bci_candidate *candidate);

/* Barber's Q_b of the candidate, also cached; NaN after a failure or a cancellation. */
double bci_compute_modularity(bci_sweep_context *sweep, bci_candidate *candidate);

/*
 * Whether the candidate's communities are strong: nearly all nodes, both by number and by
 * strength, have more weight inside their community than outside.
 */
bool bci_has_strong_communities(bci_sweep_context *sweep, const bci_candidate *candidate);

/* The share of the problem's nodes with an edge that are in a community. */
double bci_compute_attached_share(const bci_problem *problem, const bicomm_partition *partition);

#endif
