/* Objectives, and the evaluation of their terms on one graph. */
#ifndef BCI_OBJECTIVE_OBJECTIVE_H
#define BCI_OBJECTIVE_OBJECTIVE_H

#include <bicomm/objective.h>

#include "base/thread_pool.h"
#include "objective/totals.h"

struct bicomm_objective {
    bicomm_context context;
    bicomm_objective_vtable vtable;
    void *state;
    double parameter;
};

/* Barber's Q_b at resolution 1, which a NULL objective stands for. */
const bicomm_objective *bci_get_default_objective(void);

static inline uint32_t bci_get_traits(const bicomm_objective *objective)
{
    return objective->vtable.traits
               ? objective->vtable.traits(objective->state, objective->parameter)
               : 0;
}

/* An objective bound to one graph's constants. */
typedef struct bci_bound_objective {
    const bicomm_objective_vtable *vtable;
    void *state;
    bicomm_constants constants;
    uint32_t traits;
    size_t width; /* the length of its totals vectors */
} bci_bound_objective;

static inline bool bci_is_objective_thread_safe(const bci_bound_objective *bound)
{
    return bound->traits & BICOMM_TRAIT_THREAD_SAFE;
}

/* Returns `pool` if the objective is thread-safe, and otherwise nullptr. */
static inline bci_thread_pool *bci_get_objective_pool(const bci_bound_objective *bound,
                                                      bci_thread_pool *pool)
{
    return bci_is_objective_thread_safe(bound) ? pool : nullptr;
}

/* Sets the size and the parameter of `constants`. Fails if the objective's `check` does. */
bicomm_status bci_bind_objective(bci_bound_objective *bound, const bicomm_objective *objective,
                                 bicomm_constants constants, bicomm_error *error);

/* Changes the parameter, and updates the traits. Fails if the objective's `check` does. */
bicomm_status bci_set_bound_parameter(bci_bound_objective *bound, double parameter,
                                      bicomm_error *error);

static inline double bci_compute_term(const bci_bound_objective *bound, const double *sums)
{
    if (bci_count_members(sums) == 0) return 0;
    bicomm_totals totals = bci_make_public_totals(sums);
    return bound->vtable->term(bound->state, &bound->constants, &totals);
}

/* Computes the terms of `count` totals vectors, in parallel if the objective is thread-safe. */
void bci_compute_terms(double *term, const bci_bound_objective *bound, const double *sums,
                       uint32_t count, bci_thread_pool *pool);

double bci_compute_magnitude(const bci_bound_objective *bound, const double *sums, double term);
void bci_compute_null_factors(const bci_bound_objective *bound, const double *sums,
                              double factors[2]);

/* Sets batch->term for the first `count` entries. */
void bci_compute_batch_terms(bci_totals_batch *batch, size_t count,
                             const bci_bound_objective *bound);

#endif
