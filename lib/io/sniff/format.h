/* Recognition of the formats that declare themselves in their first lines. */
#ifndef BCI_IO_SNIFF_FORMAT_H
#define BCI_IO_SNIFF_FORMAT_H

#include "io/input.h"

/* Gives BICOMM_FORMAT_AUTO for delimited text. Fails for a format that cannot be read. */
[[nodiscard]] bool bci_detect_format(bicomm_format *format, bci_input *input);

#endif
