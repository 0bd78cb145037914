/*
 * A job is one .Call() into the library. It reads a named list of arguments, which the R code has
 * validated, and returns plain vectors. No handle outlives it, so every result can be serialized.
 * Any function here may raise an R error; the job's handles are released in every case.
 */
#ifndef JOB_H
#define JOB_H

#define R_NO_REMAP
#include <Rinternals.h>

#include <bicomm/bicomm.h>

typedef struct byte_buffer {
    char *bytes; /* from realloc() */
    size_t length, capacity;
} byte_buffer;

/* One slot for each type of handle. The slots that are not null are released with the job. */
typedef struct handle_set {
    struct handle_set *next;
    bicomm_graph *graph;
    bicomm_import_report *report;
    bicomm_partition *partition;
    bicomm_objective *objective;
    bicomm_optimizer *optimizer;
    bicomm_membership *membership;
    bicomm_labeling *labeling;
    bicomm_sweep *sweep;
    bicomm_block_model *block_model;
    bicomm_dual *dual;
    bicomm_multipartite *multipartite;
    bicomm_dendrogram *dendrogram;
    bicomm_projection *projection;
    byte_buffer buffer;
} handle_set;

typedef struct job {
    void (*run)(struct job *);
    SEXP arguments;
    SEXP output;       /* a pairlist for each output_section, in reverse order */
    SEXP continuation; /* the destination of R's long jump, if `is_unwinding` */
    bool is_unwinding;
    int reported_percent;
    bicomm_context context;
    bicomm_error error;
    handle_set *handles;
} job;

/* Calls `run`, and returns its output. */
SEXP run_job(void (*run)(job *), SEXP arguments);

/* Returns a set of empty slots that `self` owns. */
handle_set *add_handles(job *self);

/* Resumes a deferred long jump, raises a failure as an R error, and records a timeout. */
void check_status(job *self, bicomm_status status);

/*
 * Calls `function(data)` from a callback of the library. If R starts a long jump, as it does for an
 * error or an interrupt, this returns false, and check_status() resumes the jump.
 */
bool call_guarded(job *self, SEXP (*function)(void *), void *data);

/* A bicomm_progress_fn for a job. It polls for interrupts, and calls the argument `progress`. */
int32_t report_progress(void *user, double fraction);

/* Returns a zeroed array that lasts until the job ends. */
void *allocate_array(int64_t count, size_t element_size);

/* Input. An element that is absent or NULL reads as R_NilValue, 0 or nullptr. */

SEXP get_element(SEXP list, const char *name);
bool has_element(SEXP list, const char *name);
double get_double(SEXP list, const char *name);
int32_t get_int32(SEXP list, const char *name);
int64_t get_int64(SEXP list, const char *name);
uint64_t get_seed(SEXP list);
/* Strings are converted to UTF-8, and NA to nullptr. */
const char *get_string(SEXP list, const char *name);
const char *const *get_strings(SEXP vector);

/* Output. R makes the summary a result's attributes, and the table its columns. */

typedef enum output_section { SUMMARY, TABLE, DETAILS, SECTION_COUNT } output_section;

/* Protects and returns `value`. */
SEXP add_output(job *self, output_section section, const char *name, SEXP value);
double *add_doubles(job *self, output_section section, const char *name, int64_t count);
int32_t *add_integers(job *self, output_section section, const char *name, int64_t count);
int32_t *add_logicals(job *self, output_section section, const char *name, int64_t count);
/* R has no 64-bit integers, so this copies `counts` to doubles. */
void add_counts(job *self, output_section section, const char *name, const int64_t *counts,
                int64_t count);
void add_strings(job *self, output_section section, const char *name, const char *const *strings,
                 int64_t count);
void summarize_number(job *self, const char *name, double value);
void summarize_count(job *self, const char *name, int64_t value);
void summarize_flag(job *self, const char *name, bool value);
void summarize_text(job *self, const char *name, const char *value);

/* Converts indices or labels to count from 1. A negative one becomes NA. */
void convert_to_one_based(int32_t *indices, int64_t count);

#endif
