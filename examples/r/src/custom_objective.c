#include "custom_objective.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* It lacks BICOMM_TRAIT_THREAD_SAFE, so the library calls it on R's thread only. */
typedef struct custom_objective {
    job *owner;
    SEXP terms_function;
    double min_parameter, max_parameter;
    uint32_t traits;
} custom_objective;

typedef struct terms_call {
    SEXP function;
    const bicomm_constants *graph;
    const bicomm_totals_batch *batch;
    double *terms;
} terms_call;

static SEXP call_terms_function(void *data)
{
    const terms_call *call = data;
    const bicomm_totals_batch *batch = call->batch;
    enum { ARRAY_COUNT = 6 };
    const char *names[] = {
        "internal_weight", "internal_edges", "row_strength", "column_strength", "rows",
        "columns",         "parameter",      "total_weight", "max_weight",      ""};
    R_xlen_t count = (R_xlen_t)batch->count;
    SEXP totals = PROTECT(Rf_mkNamed(VECSXP, names));
    double *arrays[ARRAY_COUNT];
    for (int field = 0; field < ARRAY_COUNT; field++)
        arrays[field] = REAL(SET_VECTOR_ELT(totals, field, Rf_allocVector(REALSXP, count)));
    for (R_xlen_t i = 0; i < count; i++) {
        const double values[] = {batch->internal_weight[i], (double)batch->internal_edges[i],
                                 batch->row_strength[i],    batch->column_strength[i],
                                 (double)batch->rows[i],    (double)batch->columns[i]};
        for (int field = 0; field < ARRAY_COUNT; field++)
            arrays[field][i] = values[field];
    }
    SET_VECTOR_ELT(totals, ARRAY_COUNT, Rf_ScalarReal(call->graph->parameter));
    SET_VECTOR_ELT(totals, ARRAY_COUNT + 1, Rf_ScalarReal(call->graph->total_weight));
    SET_VECTOR_ELT(totals, ARRAY_COUNT + 2, Rf_ScalarReal(call->graph->max_weight));

    SEXP terms = PROTECT(Rf_eval(PROTECT(Rf_lang2(call->function, totals)), R_BaseEnv));
    if (!Rf_isNumeric(terms) || Rf_xlength(terms) != count)
        Rf_errorcall(R_NilValue, "terms must return one number for each of %.0f communities",
                     (double)count);
    memcpy(call->terms, REAL_RO(Rf_coerceVector(terms, REALSXP)), batch->count * sizeof(double));
    UNPROTECT(3);
    return R_NilValue;
}

static void compute_terms(void *state, const bicomm_constants *graph,
                          const bicomm_totals_batch *batch, double *terms)
{
    const custom_objective *self = state;
    terms_call call = {self->terms_function, graph, batch, terms};
    if (batch->count == 0 || call_guarded(self->owner, call_terms_function, &call)) return;
    for (size_t i = 0; i < batch->count; i++)
        terms[i] = NAN; /* which makes the library return */
}

static double compute_term(void *state, const bicomm_constants *graph, const bicomm_totals *totals)
{
    const bicomm_totals_batch batch = {
        .size = sizeof batch,
        .count = 1,
        .internal_weight = &totals->internal_weight,
        .internal_edges = &totals->internal_edges,
        .row_strength = &totals->row_strength,
        .column_strength = &totals->column_strength,
        .rows = &totals->rows,
        .columns = &totals->columns,
    };
    double term = NAN;
    compute_terms(state, graph, &batch, &term);
    return term;
}

static uint32_t get_traits(void *state, double)
{
    return ((const custom_objective *)state)->traits;
}

static bicomm_status check_parameter(void *state, const bicomm_constants *graph,
                                     bicomm_error *error)
{
    const custom_objective *self = state;
    if (graph->parameter >= self->min_parameter && graph->parameter <= self->max_parameter)
        return BICOMM_OK;
    snprintf(error->message, sizeof error->message,
             "the parameter %g is outside the objective's bounds, %g to %g", graph->parameter,
             self->min_parameter, self->max_parameter);
    return BICOMM_ERR_ARGUMENT;
}

bicomm_status create_custom_objective(bicomm_objective **out, job *self, SEXP settings)
{
    static const bicomm_objective_vtable vtable = {
        .size = sizeof vtable,
        .term = compute_term,
        .terms = compute_terms,
        .traits = get_traits,
        .check = check_parameter,
    };
    custom_objective *state = allocate_array(1, sizeof *state);
    *state = (custom_objective){
        .owner = self,
        .terms_function = get_element(settings, "terms"),
        .min_parameter = get_double(settings, "min_parameter"),
        .max_parameter = get_double(settings, "max_parameter"),
    };
    if (get_int32(settings, "splitting_never_hurts"))
        state->traits |= BICOMM_TRAIT_SPLITTING_NEVER_HURTS;
    if (get_int32(settings, "distant_targets")) state->traits |= BICOMM_TRAIT_DISTANT_TARGETS;
    return bicomm_objective_create(out, nullptr, &vtable, state, get_double(settings, "parameter"),
                                   &self->error);
}
