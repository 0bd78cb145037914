/* Validation of read options, and the names of their values. */
#ifndef BCI_IO_OPTIONS_H
#define BCI_IO_OPTIONS_H

#include <bicomm/read.h>

constexpr size_t BCI_MAX_SEPARATOR_LENGTH = 15;

/* Copies and checks the caller's options, and fills in the default limits. */
bicomm_status bci_read_options(bicomm_read_options *out, const bicomm_read_options *given,
                               bicomm_error *error);

/* `transform` must be valid. */
const char *bci_get_transform_name(bicomm_transform transform);

#endif
