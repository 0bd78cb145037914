/* Validation of the pins, max_communities and the initial partition. */
#ifndef BCI_OPTIMIZE_CONSTRAINTS_H
#define BCI_OPTIMIZE_CONSTRAINTS_H

#include "optimize/optimizer.h"
#include "optimize/request.h"

/* Sets request->constraints and request->start from `settings`, with arrays in `arena`. */
[[nodiscard]] bicomm_status bci_import_constraints(bci_search_request *request, bci_arena *arena,
                                                   const bicomm_optimizer *settings,
                                                   bicomm_error *error);

/*
 * Fails with BICOMM_ERR_ARGUMENT unless `label` satisfies the constraints. The message calls it
 * `name`. `scratch` has one value per node.
 */
[[nodiscard]] bicomm_status bci_check_constraints(const uint32_t *label, const char *name,
                                                  const bci_problem *problem,
                                                  const bci_constraints *constraints,
                                                  uint32_t *scratch, bicomm_error *error);

/* Counts the labels that two or more nodes with edges have. `scratch` has one value per node. */
uint32_t bci_count_communities(const uint32_t *label, const bci_problem *problem,
                               uint32_t *scratch);

#endif
