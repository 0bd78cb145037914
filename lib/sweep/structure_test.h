/* The test for communities that are too small or too weak to shorten the description length. */
#ifndef BCI_SWEEP_STRUCTURE_TEST_H
#define BCI_SWEEP_STRUCTURE_TEST_H

#include "sweep/context.h"

/*
 * Whether the graph's Q_b is significant under the default null model; false if the sweep stops
 * first. `progress` is a subrange of the sweep's.
 */
bool bci_is_modularity_significant(bci_sweep_context *sweep, bci_progress *progress);

#endif
