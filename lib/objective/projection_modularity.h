/* Projection modularity for callers inside the library. */
#ifndef BCI_OBJECTIVE_PROJECTION_MODULARITY_H
#define BCI_OBJECTIVE_PROJECTION_MODULARITY_H

#include "objective/objective.h"

/* Newman's modularity at resolution 1. It owns nothing, so it is never freed. */
bicomm_objective bci_make_newman_objective(bicomm_domain domain, bicomm_weighting weighting);

#endif
