/*
 * With r = p + 1/p, Eq. 8 has the sign of (d + r) ((d + r) / (r + 2))^chi - (r + 2/t). Dividing by
 * r and taking logarithms makes the boundary linear in chi, and keeps precision when p is tiny:
 *
 *     (1 + chi) ln(1 + d/r) = ln(1 + 2/(r t)) + chi ln(1 + 2/r)
 */
#include <math.h>

#include <bicomm/resolution.h>

#include "base/error.h"

constexpr double MIN_SIZE_RATIO = 1e-100;

typedef struct boundary {
    double r;
    double influence_term;   /* ln(1 + 2/(r t)) */
    double max_density_term; /* ln(1 + 2/r) */
} boundary;

static bicomm_status compute_boundary(boundary *out, double size_ratio, double influence,
                                      bicomm_error *error)
{
    if (!(size_ratio >= MIN_SIZE_RATIO && size_ratio <= 1))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "size_ratio must be in [1e-100, 1], not %g",
                        size_ratio);
    if (!(influence >= 0))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "influence must be 0 or more, not %g",
                        influence);
    double r = size_ratio + 1 / size_ratio;
    *out = (boundary){r, influence > 0 ? log1p(2 / r / influence) : INFINITY, log1p(2 / r)};
    return BICOMM_OK;
}

bicomm_status bicomm_critical_density(double *density, double chi, double size_ratio,
                                      double influence, bicomm_error *error)
{
    if (!density) return BCI_FAIL_NULL_ARGUMENT(error, "density");
    if (!(chi > -1 && isfinite(chi)))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "chi must be finite and above -1, not %g", chi);
    boundary line;
    bicomm_status status = compute_boundary(&line, size_ratio, influence, error);
    if (status == BICOMM_OK)
        *density = line.r * expm1((line.influence_term + chi * line.max_density_term) / (1 + chi));
    return status;
}

bicomm_status bicomm_resolving_chi(double *chi, double density, double size_ratio, double influence,
                                   bicomm_error *error)
{
    if (!chi) return BCI_FAIL_NULL_ARGUMENT(error, "chi");
    if (!(density >= 0 && density < 2))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "density must be in [0, 2), not %g", density);
    boundary line;
    bicomm_status status = compute_boundary(&line, size_ratio, influence, error);
    if (status != BICOMM_OK) return status;
    double density_term = log1p(density / line.r);
    double remaining_term = log1p((2 - density) / (line.r + density));
    *chi = fmax((density_term - line.influence_term) / remaining_term, -1);
    return BICOMM_OK;
}
