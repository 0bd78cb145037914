/* The range of a sweep, and the scale on which lengths within it are measured. */
#ifndef BCI_SWEEP_RANGE_H
#define BCI_SWEEP_RANGE_H

#include <bicomm/sweep.h>

#include "problem/problem.h"

typedef struct bci_sweep_range {
    double from, to; /* what the levels cover */
    /* How far the first and last plateaus may be followed to measure their persistence. */
    double extended_from, extended_to;
} bci_sweep_range;

/* Binds `problem` at a parameter that the objective accepts, and resolves the default ends. */
bicomm_status bci_init_sweep_range(bci_sweep_range *range, bci_problem *problem, bci_arena *arena,
                                   const bicomm_graph *graph, const bicomm_objective *objective,
                                   const bicomm_sweep_options *options, bci_progress *progress,
                                   bicomm_error *error);

/*
 * Maps all parameters, including infinite ones, into [-1/4, 1]. Above zero the result is the
 * exponent through which chi sets the resolution limit. Negative values are compressed, because
 * there even groups without an edge between them merge.
 */
double bci_scale_parameter(double parameter);

/* The parameter at `fraction` of the way from `from` to `to`, on that scale. */
double bci_interpolate_parameter(double from, double to, double fraction);

/* The number with the fewest decimals in the central half of [from, to], on that scale. */
double bci_choose_central_parameter(double from, double to);

#endif
