#include "sweep/range.h"

#include <float.h>
#include <math.h>

#include "base/error.h"

constexpr int DEFAULT_FROM = -1;
constexpr int DEFAULT_TO = 10;
constexpr int EXTENDED_FROM = -4;
constexpr int EXTENDED_TO = 100;
constexpr int STEPS_PER_UNIT = 100;
constexpr int NEGATIVE_COMPRESSION = 4;

double bci_scale_parameter(double parameter)
{
    return 1 / (1 / parameter + (parameter < 0 ? -NEGATIVE_COMPRESSION : 1));
}

double bci_interpolate_parameter(double from, double to, double fraction)
{
    if (fraction == 0) return from;
    if (fraction == 1) return to;
    double start = bci_scale_parameter(from);
    double scaled = start + (bci_scale_parameter(to) - start) * fraction;
    double parameter = 1 / (1 / scaled - (scaled < 0 ? -NEGATIVE_COMPRESSION : 1));
    return fmin(fmax(parameter, from), to);
}

double bci_choose_central_parameter(double from, double to)
{
    const double low = bci_interpolate_parameter(from, to, 0.25);
    const double center = bci_interpolate_parameter(from, to, 0.5);
    const double high = bci_interpolate_parameter(from, to, 0.75);
    double factor = 1;
    for (int decimals = 0; decimals < DBL_DIG; decimals++, factor *= 10) {
        double rounded = round(center * factor) / factor + 0.0; /* the sum turns -0 into 0 */
        if (rounded >= low && rounded <= high) return rounded;
    }
    return center;
}

/* The first multiple of 1 / STEPS_PER_UNIT that the objective accepts, going from `requested` to
 * `accepted`. */
static double find_accepted_parameter(bci_bound_objective bound, int requested, double accepted)
{
    int direction = accepted > requested ? 1 : -1;
    for (int step = 0; step <= (EXTENDED_TO - EXTENDED_FROM) * STEPS_PER_UNIT; step++) {
        double parameter = (requested * STEPS_PER_UNIT + direction * step) / (double)STEPS_PER_UNIT;
        if ((accepted - parameter) * direction <= 0) break;
        if (bci_set_bound_parameter(&bound, parameter, nullptr) == BICOMM_OK) return parameter;
    }
    return accepted;
}

static bicomm_status check_order(double from, double to, bicomm_error *error)
{
    if (!isfinite(from) || !isfinite(to))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "from and to must be finite, not %g and %g",
                        from, to);
    if (from < to) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "the range from %g to %g is %s", from, to,
                    from == to ? "empty" : "reversed");
}

/* Binds at an end that `options` gives; else at the objective's own parameter, or else at 0. */
static bicomm_status bind_problem(bci_problem *problem, bci_arena *arena, const bicomm_graph *graph,
                                  const bicomm_objective *objective,
                                  const bicomm_sweep_options *options, bci_progress *progress,
                                  bicomm_error *error)
{
    bicomm_objective *copy = bci_arena_array(arena, 1, sizeof *copy);
    if (!copy) return BCI_FAIL_MEMORY(error, "the sweep");
    *copy = objective ? *objective : *bci_get_default_objective();
    if (options->has_to) copy->parameter = options->to;
    if (options->has_from) copy->parameter = options->from;
    bicomm_status status = bci_create_problem(problem, arena, graph, copy, progress, error);
    if (status != BICOMM_ERR_RANGE || options->has_from || options->has_to) return status;
    copy->parameter = 0;
    return bci_create_problem(problem, arena, graph, copy, progress, error);
}

bicomm_status bci_init_sweep_range(bci_sweep_range *range, bci_problem *problem, bci_arena *arena,
                                   const bicomm_graph *graph, const bicomm_objective *objective,
                                   const bicomm_sweep_options *options, bci_progress *progress,
                                   bicomm_error *error)
{
    double from = options->has_from ? options->from : DEFAULT_FROM;
    double to = options->has_to ? options->to : DEFAULT_TO;
    bicomm_status status = check_order(from, to, error);
    if (status == BICOMM_OK)
        status = bind_problem(problem, arena, graph, objective, options, progress, error);
    if (status != BICOMM_OK) return status;

    bci_bound_objective bound = problem->bound;
    if (!options->has_from)
        from = find_accepted_parameter(bound, DEFAULT_FROM, bound.constants.parameter);
    if (!options->has_to)
        to = find_accepted_parameter(bound, DEFAULT_TO, bound.constants.parameter);
    *range = (bci_sweep_range){from, to, from, to};
    /* Without a check function, the objective may be undefined outside [from, to]. */
    if (bound.vtable->check && from > EXTENDED_FROM)
        range->extended_from = find_accepted_parameter(bound, EXTENDED_FROM, from);
    if (bound.vtable->check && to < EXTENDED_TO)
        range->extended_to = find_accepted_parameter(bound, EXTENDED_TO, to);
    status = bci_set_bound_parameter(&bound, to, error);
    return status == BICOMM_OK ? check_order(from, to, error) : status;
}
