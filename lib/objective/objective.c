#include "objective/objective.h"

#include <math.h>

#include "base/context.h"
#include "base/error.h"
#include "base/memory.h"

static const char *find_vtable_defect(const bicomm_objective_vtable *vtable)
{
    if (!vtable->term) return "vtable->term must not be NULL";
    if (vtable->value_count < 0 || vtable->value_count > BICOMM_MAX_NODE_VALUES)
        return "vtable->value_count must be from 0 to BICOMM_MAX_NODE_VALUES";
    if (!vtable->node_values != (vtable->value_count == 0))
        return "vtable must have both node_values and value_count, or neither";
    if (vtable->domain < 0 || vtable->domain > BICOMM_COLUMN_PROJECTION)
        return "vtable->domain is not a bicomm_domain";
    if (vtable->weighting < 0 || vtable->weighting > BICOMM_WEIGHT_NEWMAN)
        return "vtable->weighting is not a bicomm_weighting";
    return nullptr;
}

bicomm_status bicomm_objective_create(bicomm_objective **out, const bicomm_context *context,
                                      const bicomm_objective_vtable *vtable, void *state,
                                      double parameter, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!vtable) return BCI_FAIL_NULL_ARGUMENT(error, "vtable");
    bicomm_objective objective = {.state = state, .parameter = parameter};
    bicomm_status status = bci_read_context(&objective.context, context, error);
    if (status == BICOMM_OK)
        status = bci_read_sized(&objective.vtable, sizeof objective.vtable, vtable,
                                "bicomm_objective_vtable", error);
    if (status != BICOMM_OK) return status;
    if (!isfinite(parameter))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "parameter must be finite, not %g", parameter);
    const char *defect = find_vtable_defect(&objective.vtable);
    if (defect) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s", defect);
    *out = bci_allocate(&objective.context, 1, sizeof **out);
    if (!*out) return BCI_FAIL_MEMORY(error, "the objective");
    **out = objective;
    return BICOMM_OK;
}

void bicomm_objective_free(bicomm_objective *objective)
{
    if (!objective) return;
    if (objective->vtable.destroy) objective->vtable.destroy(objective->state);
    bicomm_context context = objective->context;
    bci_release(&context, objective);
}

bicomm_status bci_set_bound_parameter(bci_bound_objective *bound, double parameter,
                                      bicomm_error *error)
{
    const bicomm_objective_vtable *vtable = bound->vtable;
    bound->constants.parameter = parameter;
    bound->traits = vtable->traits ? vtable->traits(bound->state, parameter) : 0;
    if ((bound->traits & BICOMM_TRAIT_PRODUCT_NULL) && !vtable->null_factors)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "BICOMM_TRAIT_PRODUCT_NULL needs null_factors");
    bicomm_error reason = {"the objective refused this graph"};
    bicomm_status status =
        vtable->check ? vtable->check(bound->state, &bound->constants, &reason) : BICOMM_OK;
    return status < 0 ? BCI_FAIL(error, status, "%s", reason.message) : BICOMM_OK;
}

bicomm_status bci_bind_objective(bci_bound_objective *bound, const bicomm_objective *objective,
                                 bicomm_constants constants, bicomm_error *error)
{
    constants.size = sizeof constants;
    *bound = (bci_bound_objective){.vtable = &objective->vtable,
                                   .state = objective->state,
                                   .constants = constants,
                                   .width = BCI_VALUES + (size_t)objective->vtable.value_count};
    return bci_set_bound_parameter(bound, objective->parameter, error);
}

typedef struct term_job {
    const bci_bound_objective *bound;
    const double *sums;
    double *term;
} term_job;

static void compute_term_range(void *job, uint64_t first, uint64_t end, unsigned)
{
    const term_job self = *(const term_job *)job;
    for (uint64_t i = first; i < end; i++)
        self.term[i] = bci_compute_term(self.bound, self.sums + i * self.bound->width);
}

void bci_compute_terms(double *term, const bci_bound_objective *bound, const double *sums,
                       uint32_t count, bci_thread_pool *pool)
{
    term_job job = {.bound = bound, .sums = sums};
    job.term = term;
    bci_run_ranges(bci_get_objective_pool(bound, pool), count, 4 * (uint64_t)count,
                   compute_term_range, &job);
}

double bci_compute_magnitude(const bci_bound_objective *bound, const double *sums, double term)
{
    if (!bound->vtable->magnitude || bci_count_members(sums) == 0) return fabs(term);
    bicomm_totals totals = bci_make_public_totals(sums);
    return bound->vtable->magnitude(bound->state, &bound->constants, &totals);
}

void bci_compute_null_factors(const bci_bound_objective *bound, const double *sums,
                              double factors[2])
{
    factors[0] = factors[1] = 0;
    if (bci_count_members(sums) == 0) return;
    bicomm_totals totals = bci_make_public_totals(sums);
    bound->vtable->null_factors(bound->state, &bound->constants, &totals, factors);
}

void bci_compute_batch_terms(bci_totals_batch *batch, size_t count,
                             const bci_bound_objective *bound)
{
    const bicomm_totals_batch view = {.size = sizeof view,
                                      .count = count,
                                      .internal_weight = batch->internal_weight,
                                      .internal_edges = batch->internal_edges,
                                      .row_strength = batch->row_strength,
                                      .column_strength = batch->column_strength,
                                      .rows = batch->rows,
                                      .columns = batch->columns,
                                      .values = batch->values};
    if (bound->vtable->terms) {
        bound->vtable->terms(bound->state, &bound->constants, &view, batch->term);
        return;
    }
    for (size_t i = 0; i < view.count; i++) {
        bicomm_totals totals = bci_get_batch_entry(&view, i, bound->width - BCI_VALUES);
        batch->term[i] = bound->vtable->term(bound->state, &bound->constants, &totals);
    }
}
