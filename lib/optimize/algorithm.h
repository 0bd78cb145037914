/* Running a caller's algorithm. */
#ifndef BCI_OPTIMIZE_ALGORITHM_H
#define BCI_OPTIMIZE_ALGORITHM_H

#include "optimize/optimizer.h"
#include "optimize/request.h"

/* As bci_search_fn, but `score` is required, and every failure has a message in request->error. */
[[nodiscard]] bicomm_status bci_run_custom_algorithm(uint32_t *label, double *score,
                                                     const bci_algorithm *algorithm,
                                                     const bci_search_request *request);

#endif
