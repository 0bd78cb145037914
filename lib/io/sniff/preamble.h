/* Finds where the data of delimited text starts, below any titles and comments. */
#ifndef BCI_IO_SNIFF_PREAMBLE_H
#define BCI_IO_SNIFF_PREAMBLE_H

#include "io/sniff/sample.h"

/*
 * Chooses the records' dialect, and consumes everything above the first full line, which is
 * then line 0 of the sample. Always end with bci_sample_release().
 */
bool bci_read_sample(bci_sample *sample, bci_records *records, const bicomm_read_options *options);

#endif
