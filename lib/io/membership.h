/* Matching a membership table to a graph whose nodes have changed. */
#ifndef BCI_IO_MEMBERSHIP_H
#define BCI_IO_MEMBERSHIP_H

#include <bicomm/membership.h>

/*
 * As bicomm_membership_match_graph() with `partial`, but skips each listed node that `graph` lacks,
 * and adds 1 to its side's `missing_count`. The community "-1" keeps its label.
 */
[[nodiscard]] bicomm_status bci_match_known_nodes(int32_t *labels, int64_t missing_count[2],
                                                  const bicomm_membership *membership,
                                                  const bicomm_graph *graph, bicomm_error *error);

/* Replaces each label whose community is written "-1" or "-1.0" by -1. */
void bci_clear_unassigned_labels(int32_t *labels, uint32_t count,
                                 const bicomm_membership *membership);

#endif
