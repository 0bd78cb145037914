/* Searches by the named algorithms. */
#include "faults/operations.h"

enum { BRIM = 1, LPAWB, ANNEALING }; /* the indices of bicomm_algorithm_name() */

static bicomm_status detect_by_name(test_run *self)
{
    bicomm_error *error = &self->error;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_status status = BICOMM_OK;
    TRY(bicomm_optimizer_create(&optimizer, &self->in->context, error));
    TRY(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, error));
    TRY(bicomm_optimizer_set_progress(optimizer, self->in->progress, nullptr, error));
    TRY(bicomm_optimizer_set_named_algorithm(optimizer, bicomm_algorithm_name(self->variant),
                                             error));
    TRY(bicomm_detect(&self->found, &self->score, self->in->graph, nullptr, optimizer, error));
done:
    bicomm_optimizer_free(optimizer);
    return status;
}

const operation NAMED_ALGORITHM_OPERATIONS[] = {
    OPERATION(detect_by_name, BRIM, TINY, true),
    OPERATION(detect_by_name, LPAWB, TINY, true),
    OPERATION(detect_by_name, ANNEALING, TINY, true),
    {},
};
