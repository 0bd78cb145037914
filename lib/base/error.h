/* Reporting failures, and checking what callers pass. */
#ifndef BCI_BASE_ERROR_H
#define BCI_BASE_ERROR_H

#include <bicomm/status.h>

#include "base/compiler.h"

/* Writes the message, if there is a record to write it in. */
BCI_PRINTF(2, 3) void bci_set_error(bicomm_error *error, const char *format, ...);

/* Evaluates to `status`. A macro, so that static analysis sees the value. */
#define BCI_FAIL(error, status, ...) (bci_set_error(error, __VA_ARGS__), (status))
#define BCI_FAIL_MEMORY(error, purpose)                                                            \
    BCI_FAIL(error, BICOMM_ERR_MEMORY, "out of memory for %s", purpose)
#define BCI_FAIL_NULL_ARGUMENT(error, what)                                                        \
    BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s must not be NULL", what)

/* Keeps the first failure of a job with many steps, so that the job can test it once. */
static inline bool bci_record_status(bicomm_status *first_failure, bicomm_status status)
{
    if (*first_failure == BICOMM_OK) *first_failure = status;
    return *first_failure == BICOMM_OK;
}

/* Records BICOMM_ERR_MEMORY unless `succeeded`. Like the above, true if nothing has failed. */
static inline bool bci_check_allocation(bicomm_status *first_failure, bool succeeded)
{
    return bci_record_status(first_failure, succeeded ? BICOMM_OK : BICOMM_ERR_MEMORY) && succeeded;
}

/*
 * Copies a caller's size-prefixed struct into `out`. Fields that the caller lacks become zero, as
 * do all when `given` is nullptr. Fields beyond `out_size` must be zero.
 */
bicomm_status bci_read_sized(void *out, size_t out_size, const void *given, const char *type_name,
                             bicomm_error *error);

/* Copies `value` into a caller's struct that bci_read_sized() has accepted, up to its `size`. */
void bci_write_sized(void *out, const void *value, size_t value_size);

#endif
