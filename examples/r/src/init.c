/* The routines that R calls. */
#include <string.h>

#include "jobs.h"
#include "node_index.h"

#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>

#define JOB_ENTRY(name) {#name, name},

static SEXP run_named_job(SEXP name, SEXP arguments)
{
    static const struct {
        const char *name;
        void (*run)(job *);
    } jobs[] = {FOR_EACH_JOB(JOB_ENTRY)};
    const char *requested = CHAR(Rf_asChar(name));
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        if (strcmp(jobs[i].name, requested) == 0) return run_job(jobs[i].run, arguments);
    Rf_error("there is no job \"%s\"", requested);
}

/* NOLINTNEXTLINE(readability-identifier-naming): R derives this name from the package's */
attribute_visible void R_init_bicomm(DllInfo *library)
{
    typedef void (*any_function)(); /* compilers allow a cast from any function to this type */
    static const R_CallMethodDef routines[] = {
        {"run_job", (DL_FUNC)(any_function)run_named_job, 2},
        {"index_ids", (DL_FUNC)(any_function)index_ids, 1},
        {"index_strings", (DL_FUNC)(any_function)index_strings, 1},
        {},
    };
    R_registerRoutines(library, nullptr, routines, nullptr, nullptr);
    R_useDynamicSymbols(library, FALSE);
}
