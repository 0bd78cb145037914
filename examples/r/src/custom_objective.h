/* An objective whose terms an R function computes. */
#ifndef CUSTOM_OBJECTIVE_H
#define CUSTOM_OBJECTIVE_H

#include "job.h"

/* `settings` comes from bicomm_objective(). An R error in its function ends the job. */
bicomm_status create_custom_objective(bicomm_objective **out, job *self, SEXP settings);

#endif
