/* Builds the library's handles from a job's arguments. The job owns each handle. */
#ifndef INPUT_H
#define INPUT_H

#include "job.h"

/* `list` is a `bicomm_graph` list. Its nodes have names only after R's attach_names(). */
bicomm_arrays get_arrays(SEXP list);
const bicomm_graph *build_graph(job *self, SEXP list);

/*
 * Moves `*graph` into the detail `pending_graph`, from which the next build_graph() takes it
 * instead of building it again. R's collector cannot see its size, so it serves one job only, and
 * the next import releases it.
 */
void add_pending_graph(job *self, bicomm_graph **graph);
void release_pending_graph(SEXP pointer);

/* Builds the argument `graph`. */
const bicomm_graph *build_main_graph(job *self);

/* `arrays` comes from R's encode_labels(). Returns null for R_NilValue. */
const bicomm_labeling *build_labeling(job *self, const bicomm_graph *graph, SEXP arrays);

/* A node without a label is unattached. */
const bicomm_partition *build_partition(job *self, const bicomm_graph *graph,
                                        const bicomm_labeling *labeling);

/* `settings` comes from R's create_objective(). */
const bicomm_objective *build_objective(job *self, SEXP settings);

/* Builds the argument `objective`. */
const bicomm_objective *build_main_objective(job *self);

typedef struct search_settings {
    const bicomm_optimizer *optimizer;
    const bicomm_labeling *start, *pins; /* may be null */
} search_settings;

/* Reads the arguments that come from R's encode_search(). */
search_settings build_search(job *self, const bicomm_graph *graph);

bicomm_stability_options get_stability_options(const job *self);

/* Rebuilds a sweep from the arguments that come from R's encode_sweep(). */
const bicomm_sweep *build_sweep(job *self, const bicomm_graph *graph,
                                const bicomm_objective *objective);

/* Rebuilds a test from the arguments that come from R's encode_significance(). */
bicomm_significance build_significance(job *self);

/* Returns the data of a numeric or logical vector, which must have `length` elements. */
const void *get_vector_data(SEXP vector, int64_t length);

#endif
