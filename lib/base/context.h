/* Validation of a caller's context. */
#ifndef BCI_BASE_CONTEXT_H
#define BCI_BASE_CONTEXT_H

#include <bicomm/context.h>

/* Checks and copies `given`, which may be nullptr. The copy has at least one thread. */
bicomm_status bci_read_context(bicomm_context *out, const bicomm_context *given,
                               bicomm_error *error);

bicomm_status bci_check_threads(int64_t threads, bicomm_error *error);

#endif
