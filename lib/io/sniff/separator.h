/* Choosing how delimited text is split. */
#ifndef BCI_IO_SNIFF_SEPARATOR_H
#define BCI_IO_SNIFF_SEPARATOR_H

#include "io/sniff/sample.h"

/* Chooses the separator too unless the options give one. Overwrites the sample. */
bool bci_choose_dialect(bci_dialect *dialect, bci_sample *sample, bci_input *input,
                        const bicomm_read_options *options);

typedef struct bci_separator_text {
    char text[BCI_MAX_SEPARATOR_LENGTH + sizeof "\"\""];
} bci_separator_text;

/* "tab", "comma" and so on. */
bci_separator_text bci_describe_separator(const char *separator);

#endif
