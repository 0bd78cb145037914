/* Discrete random variates, in constant expected time. Every count is an integer below 2^53. */
#ifndef BCI_ANALYSIS_VARIATES_H
#define BCI_ANALYSIS_VARIATES_H

#include "base/random.h"

/* The successes in `draws` draws without replacement from `population` items with `successes`. */
double bci_draw_hypergeometric(bci_random *random, double draws, double successes,
                               double population);

/* The successes in `draws` independent draws. `probability` is in [0, 1]. */
double bci_draw_binomial(bci_random *random, double draws, double probability);

#endif
