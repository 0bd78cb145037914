#include "job.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <R_ext/RS.h>

handle_set *add_handles(job *self)
{
    handle_set *handles = R_Calloc(1, handle_set);
    handles->next = self->handles;
    self->handles = handles;
    return handles;
}

static void release_handles(void *data)
{
    job *self = data;
    while (self->handles) {
        handle_set *handles = self->handles;
        self->handles = handles->next;
        free(handles->buffer.bytes);
        bicomm_projection_free(handles->projection);
        bicomm_dendrogram_free(handles->dendrogram);
        bicomm_multipartite_free(handles->multipartite);
        bicomm_dual_free(handles->dual);
        bicomm_block_model_free(handles->block_model);
        bicomm_sweep_free(handles->sweep);
        bicomm_labeling_free(handles->labeling);
        bicomm_membership_free(handles->membership);
        bicomm_optimizer_free(handles->optimizer);
        bicomm_objective_free(handles->objective);
        bicomm_partition_free(handles->partition);
        bicomm_import_report_free(handles->report);
        bicomm_graph_free(handles->graph);
        R_Free(handles);
    }
}

static SEXP execute_job(void *data)
{
    job *self = data;
    self->run(self);
    return self->output;
}

SEXP run_job(void (*run)(job *), SEXP arguments)
{
    const char *section_names[SECTION_COUNT + 1] = {"summary", "table", "details", ""};
    job self = {
        .run = run,
        .arguments = arguments,
        .reported_percent = -1,
        .context = {.size = sizeof self.context, .threads = get_int64(arguments, "threads")},
    };
    self.output = PROTECT(Rf_mkNamed(VECSXP, section_names));
    self.continuation = PROTECT(R_MakeUnwindCont());
    SEXP output = R_ExecWithCleanup(execute_job, &self, release_handles, &self);
    UNPROTECT(2);
    return output;
}

void check_status(job *self, bicomm_status status)
{
    if (self->is_unwinding) R_ContinueUnwind(self->continuation);
    if (status < 0) Rf_errorcall(R_NilValue, "%s", self->error.message);
    if (status == BICOMM_TIME_LIMIT) summarize_flag(self, "timed_out", true);
}

static void intercept_jump(void *target, Rboolean is_jumping)
{
    if (is_jumping) longjmp(*(jmp_buf *)target, 1);
}

bool call_guarded(job *self, SEXP (*function)(void *), void *data)
{
    jmp_buf target;
    if (self->is_unwinding) return false;
    if (setjmp(target) == 0)
        R_UnwindProtect(function, data, intercept_jump, &target, self->continuation);
    else
        self->is_unwinding = true;
    return !self->is_unwinding;
}

static SEXP poll_interrupt(void *)
{
    R_CheckUserInterrupt();
    return R_NilValue;
}

static SEXP call_progress_function(void *data)
{
    const job *self = data;
    SEXP function = get_element(self->arguments, "progress");
    if (Rf_isNull(function)) return R_NilValue;
    SEXP fraction = PROTECT(Rf_ScalarReal(self->reported_percent / 100.0));
    Rf_eval(PROTECT(Rf_lang2(function, fraction)), R_BaseEnv);
    UNPROTECT(2);
    return R_NilValue;
}

int32_t report_progress(void *user, double fraction)
{
    job *self = user;
    int percent = (int)(100 * fraction);
    if (percent > self->reported_percent) {
        self->reported_percent = percent;
        call_guarded(self, call_progress_function, self);
    }
    return !call_guarded(self, poll_interrupt, nullptr);
}

void *allocate_array(int64_t count, size_t element_size)
{
    size_t capacity = (size_t)count + 1; /* R_alloc() returns null for no elements */
    return memset(R_alloc(capacity, (int)element_size), 0, capacity * element_size);
}

SEXP get_element(SEXP list, const char *name)
{
    SEXP names = Rf_getAttrib(list, R_NamesSymbol);
    for (R_xlen_t i = 0; i < Rf_xlength(names); i++)
        if (strcmp(CHAR(STRING_ELT(names, i)), name) == 0) return VECTOR_ELT(list, i);
    return R_NilValue;
}

bool has_element(SEXP list, const char *name)
{
    return !Rf_isNull(get_element(list, name));
}

double get_double(SEXP list, const char *name)
{
    SEXP value = get_element(list, name);
    return Rf_isNull(value) ? 0 : Rf_asReal(value);
}

int32_t get_int32(SEXP list, const char *name)
{
    return (int32_t)get_double(list, name);
}

int64_t get_int64(SEXP list, const char *name)
{
    return (int64_t)get_double(list, name);
}

uint64_t get_seed(SEXP list)
{
    return (uint64_t)get_double(list, "seed");
}

const char *get_string(SEXP list, const char *name)
{
    const char *const *strings = get_strings(get_element(list, name));
    return strings ? strings[0] : nullptr;
}

const char *const *get_strings(SEXP vector)
{
    if (!Rf_isString(vector)) return nullptr;
    R_xlen_t count = Rf_xlength(vector);
    const SEXP *elements = STRING_PTR_RO(vector);
    const char **strings = allocate_array(count, sizeof *strings);
    for (R_xlen_t i = 0; i < count; i++)
        strings[i] = elements[i] == NA_STRING ? nullptr : Rf_translateCharUTF8(elements[i]);
    return strings;
}

SEXP add_output(job *self, output_section section, const char *name, SEXP value)
{
    SEXP cell = Rf_cons(PROTECT(value), VECTOR_ELT(self->output, section));
    SET_VECTOR_ELT(self->output, section, cell);
    SET_TAG(cell, Rf_install(name));
    UNPROTECT(1);
    return value;
}

double *add_doubles(job *self, output_section section, const char *name, int64_t count)
{
    return REAL(add_output(self, section, name, Rf_allocVector(REALSXP, count)));
}

int32_t *add_integers(job *self, output_section section, const char *name, int64_t count)
{
    return INTEGER(add_output(self, section, name, Rf_allocVector(INTSXP, count)));
}

int32_t *add_logicals(job *self, output_section section, const char *name, int64_t count)
{
    return LOGICAL(add_output(self, section, name, Rf_allocVector(LGLSXP, count)));
}

void add_counts(job *self, output_section section, const char *name, const int64_t *counts,
                int64_t count)
{
    double *values = add_doubles(self, section, name, count);
    for (int64_t i = 0; i < count; i++)
        values[i] = (double)counts[i];
}

void add_strings(job *self, output_section section, const char *name, const char *const *strings,
                 int64_t count)
{
    SEXP vector = add_output(self, section, name, Rf_allocVector(STRSXP, count));
    for (int64_t i = 0; i < count; i++)
        SET_STRING_ELT(vector, i, strings[i] ? Rf_mkCharCE(strings[i], CE_UTF8) : NA_STRING);
}

void summarize_number(job *self, const char *name, double value)
{
    add_output(self, SUMMARY, name, Rf_ScalarReal(value));
}

void summarize_count(job *self, const char *name, int64_t value)
{
    summarize_number(self, name, (double)value);
}

void summarize_flag(job *self, const char *name, bool value)
{
    add_output(self, SUMMARY, name, Rf_ScalarLogical(value));
}

void summarize_text(job *self, const char *name, const char *value)
{
    add_strings(self, SUMMARY, name, &value, 1);
}

void convert_to_one_based(int32_t *indices, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        indices[i] = indices[i] < 0 ? NA_INTEGER : indices[i] + 1;
}
