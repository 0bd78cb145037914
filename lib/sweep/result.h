/* The handle that holds a sweep's levels. */
#ifndef BCI_SWEEP_RESULT_H
#define BCI_SWEEP_RESULT_H

#include "sweep/context.h"

typedef struct bci_stored_level {
    bicomm_level record;
    bci_candidate *candidate;
} bci_stored_level;

struct bicomm_sweep {
    bicomm_context context;
    bicomm_objective_vtable vtable; /* only to recognize the objective again */
    bicomm_constants constants;
    bool structure_detected;
    size_t found_count, count;
    bci_stored_level levels[];
};

/* An empty result with capacity for `level_count` levels; nullptr after a failure. */
bicomm_sweep *bci_create_sweep_result(bci_sweep_context *sweep, size_t level_count);

/*
 * Retains `candidate`, and sets the record's `size` and `partition`. Also sets the `similarity` and
 * `overlap_count` of the previous level.
 */
void bci_append_level(bicomm_sweep *result, bci_sweep_context *sweep, bicomm_level record,
                      bci_candidate *candidate);

/* Stores `result` in `*out`, or releases it after a failure. Returns the public call's status. */
bicomm_status bci_return_sweep_result(bicomm_sweep **out, bicomm_sweep *result,
                                      bci_sweep_context *sweep);

#endif
