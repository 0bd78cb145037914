/* Deciding at which parameters to search, and from which starts. */
#ifndef BCI_SWEEP_SAMPLING_H
#define BCI_SWEEP_SAMPLING_H

#include "sweep/envelope.h"

/*
 * Fills an empty envelope over the extended range, with at least one candidate unless it fails.
 * `progress` is a subrange of the sweep's.
 */
void bci_sample_envelope(bci_envelope *envelope, bci_progress *progress);

#endif
