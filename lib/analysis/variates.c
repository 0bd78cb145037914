#include "analysis/variates.h"

#include <math.h>

#include "base/compiler.h"

/* Up to this many draws, simulating each is faster than rejection sampling. */
constexpr double MAX_SIMULATED_DRAWS = 48;
/* From this argument, two terms of Stirling's series are accurate to 1e-9. */
constexpr double MIN_STIRLING_ARGUMENT = 16;

static double compute_stirling_correction(double n)
{
    return (1.0 / 12 - 1 / (360 * n * n)) / n;
}

/* ln(a! / b!). Two separate logarithms would cancel when a and b are large and close. */
static double compute_log_factorial_ratio(double a, double b)
{
    double factor = 1;
    while (a < MIN_STIRLING_ARGUMENT)
        factor /= ++a;
    while (b < MIN_STIRLING_ARGUMENT)
        factor *= ++b;
    return (b + 0.5) * log1p((a - b) / b) + (a - b) * (log(a) - 1) +
           compute_stirling_correction(a) - compute_stirling_correction(b) +
           (factor == 1 ? 0 : log(factor));
}

/* A hypergeometric distribution or, if `population` is 0, a binomial one. */
typedef struct distribution {
    double draws, probability;
    double variance, mode;
    double successes, population;
} distribution;

/* ln(P(value) / P(mode)). */
static double compute_log_relative_mass(const distribution *self, double value)
{
    const double mode = self->mode;
    double common = compute_log_factorial_ratio(mode, value) +
                    compute_log_factorial_ratio(self->draws - mode, self->draws - value);
    if (self->population == 0)
        return common + (value - mode) * log(self->probability / (1 - self->probability));
    double remainder = self->population - self->successes - self->draws;
    return common + compute_log_factorial_ratio(self->successes - mode, self->successes - value) +
           compute_log_factorial_ratio(remainder + mode, remainder + value);
}

/* Stadlober's ratio-of-uniforms method, for a probability of at most 1/2. */
static double draw_by_rejection(bci_random *random, const distribution *self)
{
    double center = self->draws * self->probability + 0.5;
    double width = sqrt(8 / M_E * (self->variance + 0.5)) + 3 - sqrt(12 / M_E);
    for (;;) {
        double u = 1 - bci_random_unit(random);
        double value = floor(center + width * (bci_random_unit(random) - 0.5) / u);
        if (value >= 0 && value <= self->draws &&
            2 * log(u) <= compute_log_relative_mass(self, value))
            return value;
    }
}

double bci_draw_hypergeometric(bci_random *random, double draws, double successes,
                               double population)
{
    if (2 * successes > population)
        return draws - bci_draw_hypergeometric(random, draws, population - successes, population);
    if (2 * draws > population)
        return successes -
               bci_draw_hypergeometric(random, population - draws, successes, population);
    /* The distribution is symmetric in `draws` and `successes`. */
    double smaller = BCI_MIN(draws, successes);
    double larger = BCI_MAX(draws, successes);
    if (smaller <= MAX_SIMULATED_DRAWS) {
        double value = 0;
        for (int draw = 0; draw < (int)smaller; draw++)
            value += bci_random_unit(random) * (population - draw) < larger - value;
        return value;
    }
    double probability = larger / population;
    const distribution hypergeometric = {.draws = smaller,
                                         .probability = probability,
                                         .variance = smaller * probability * (1 - probability) *
                                                     (population - smaller) / (population - 1),
                                         .mode =
                                             floor((smaller + 1) * (larger + 1) / (population + 2)),
                                         .successes = larger,
                                         .population = population};
    return draw_by_rejection(random, &hypergeometric);
}

double bci_draw_binomial(bci_random *random, double draws, double probability)
{
    if (probability == 0) return 0;
    if (probability > 0.5) return draws - bci_draw_binomial(random, draws, 1 - probability);
    if (draws <= MAX_SIMULATED_DRAWS) {
        double value = 0;
        for (int draw = 0; draw < (int)draws; draw++)
            value += bci_random_unit(random) < probability;
        return value;
    }
    const distribution binomial = {.draws = draws,
                                   .probability = probability,
                                   .variance = draws * probability * (1 - probability),
                                   .mode = floor((draws + 1) * probability)};
    return draw_by_rejection(random, &binomial);
}
