/*
 * For large m, q(m, n) follows Szekeres's formula, with u = n / sqrt(m):
 *
 *     ln q = sqrt(m) g(u) + ln f(u) - ln m + c(u) / sqrt(m) + O(1 / m).
 *
 * g and f need a root of a transcendental equation, so they are interpolated on a grid. The
 * correction c is the residual of the last exact row, whose values of u are the grid's points.
 */
#include "blockmodel/combinatorics.h"

#include <math.h>

#include "base/compiler.h"

constexpr uint32_t STIRLING_MIN = 32;
constexpr uint32_t MAX_FACTORIAL_COUNT = 1 << 15;
constexpr uint32_t GRID_POINTS_PER_UNIT = 16;
constexpr uint32_t EXACT_LIMIT = GRID_POINTS_PER_UNIT * GRID_POINTS_PER_UNIT;
/* Beyond this u, a limit of n parts excludes a negligible share of the partitions. */
constexpr double MAX_U = (double)EXACT_LIMIT / GRID_POINTS_PER_UNIT;
constexpr double PI = 3.14159265358979323846;

/* Without their singularities at u = 0, so that a cubic fits them. */
typedef struct bci_szekeres_point {
    double exponent;   /* g(u) + 2 u ln u */
    double log_factor; /* ln f(u) */
    double correction; /* c(u), less Stirling's remainder for 1 / n!^2 */
} szekeres_point;

static double compute_stirling_remainder(double n)
{
    const double inverse = 1 / n, square = inverse * inverse;
    return inverse * (1.0 / 12 - square * (1.0 / 360 - square * (1.0 / 1260)));
}

double bci_approximate_log_factorial(double n)
{
    return (n + 0.5) * log(n) - n + 0.5 * log(2 * PI) + compute_stirling_remainder(n);
}

double bci_log_interleavings(const bci_combinatorics *tables, uint64_t a, uint64_t b)
{
    const uint64_t smaller = BCI_MIN(a, b), larger = BCI_MAX(a, b);
    if (larger < STIRLING_MIN || a + b < tables->factorial_count)
        return bci_log_factorial(tables, a + b) - bci_log_factorial(tables, larger) -
               bci_log_factorial(tables, smaller);
    const double x = (double)larger, k = (double)smaller;
    return (x + 0.5) * log1p(k / x) + k * (log(x + k) - 1) + compute_stirling_remainder(x + k) -
           compute_stirling_remainder(x) - bci_log_factorial(tables, smaller);
}

static size_t get_triangle_index(uint64_t m, uint64_t n)
{
    return (size_t)(m * (m + 1) / 2 + BCI_MIN(n, m));
}

/* q(m, n) = q(m, n - 1) + q(m - n, n). */
static void tabulate_partitions(double *count, uint32_t max_integer)
{
    count[0] = 1;
    for (uint32_t m = 1; m <= max_integer; m++) {
        double *row = count + get_triangle_index(m, 0);
        row[0] = 0;
        for (uint32_t n = 1; n <= m; n++)
            row[n] = row[n - 1] + count[get_triangle_index(m - n, n)];
    }
}

/* Li2(x) for 0 <= x <= 1/2. */
static double sum_dilogarithm_series(double x)
{
    double sum = 0, power = x;
    for (unsigned k = 1; power > 0x1p-50 * x; k++) {
        sum += power / (k * k);
        power *= x;
    }
    return sum;
}

/* Li2(1 - exp(-v)), by Euler's reflection formula where the series would converge slowly. */
static double compute_debye_integral(double v)
{
    const double x = -expm1(-v);
    if (x <= 0.5) return sum_dilogarithm_series(x);
    return PI * PI / 6 + v * log(x) - sum_dilogarithm_series(exp(-v));
}

/* Solves v = u sqrt(Li2(1 - exp(-v))) by Newton's method. */
static double solve_saddle_point(double u)
{
    double v = BCI_MIN(u * u, u * PI / sqrt(6));
    double step = v;
    while (fabs(step) > 1e-7 * v) {
        const double root = sqrt(compute_debye_integral(v));
        step = (v - u * root) / (1 - u * v / (2 * root * expm1(v)));
        v -= step;
    }
    return v;
}

static double evaluate_szekeres(szekeres_point point, double m, double u)
{
    const double root = sqrt(m);
    return root * (point.exponent - 2 * u * log(u)) + point.log_factor - log(m) +
           point.correction / root - 2 * compute_stirling_remainder(u * root);
}

static void tabulate_szekeres(szekeres_point *grid, const double *partition_count)
{
    grid[0] = (szekeres_point){.log_factor = -log(2 * PI)};
    for (uint32_t n = 1; n <= EXACT_LIMIT; n++) {
        const double u = (double)n / GRID_POINTS_PER_UNIT, v = solve_saddle_point(u);
        const double variance = -expm1(-v) - u * u / 2 * exp(-v);
        grid[n] = (szekeres_point){.exponent = 2 * v / u - u * log(-expm1(-v) / (u * u)),
                                   .log_factor = log(v / (PI * u * sqrt(8 * variance)))};
        const double exact = log(partition_count[get_triangle_index(EXACT_LIMIT, n)]);
        grid[n].correction =
            GRID_POINTS_PER_UNIT * (exact - evaluate_szekeres(grid[n], EXACT_LIMIT, u));
    }
}

/* Lagrange interpolation through four consecutive points. */
static szekeres_point interpolate_szekeres(const szekeres_point *grid, double u)
{
    const double position = u * GRID_POINTS_PER_UNIT;
    const uint32_t first = BCI_MIN((uint32_t)BCI_MAX(position - 1, 0), EXACT_LIMIT - 3);
    const double t = position - first;
    const double weight[4] = {(1 - t) * (t - 2) * (t - 3) * (1.0 / 6), t * (t - 2) * (t - 3) / 2,
                              t * (1 - t) * (t - 3) / 2, t * (t - 1) * (t - 2) * (1.0 / 6)};
    szekeres_point point = {};
    for (uint32_t i = 0; i < 4; i++) {
        point.exponent += weight[i] * grid[first + i].exponent;
        point.log_factor += weight[i] * grid[first + i].log_factor;
        point.correction += weight[i] * grid[first + i].correction;
    }
    return point;
}

double bci_log_integer_partitions(const bci_combinatorics *tables, uint64_t m, uint64_t n)
{
    if (n <= 1) return 0;
    if (m <= tables->exact_limit) return log(tables->partition_count[get_triangle_index(m, n)]);
    BCI_ASSERT(tables->szekeres_grid);
    if (n == 2) return log(floor((double)m / 2) + 1); /* its parity term does not vanish */
    const double u = BCI_MIN((double)n / sqrt((double)m), MAX_U);
    return evaluate_szekeres(interpolate_szekeres(tables->szekeres_grid, u), (double)m, u);
}

bci_combinatorics bci_create_combinatorics(bci_arena *arena, uint64_t max_integer)
{
    bci_combinatorics tables = {
        .factorial_count = (uint32_t)BCI_MIN(max_integer + STIRLING_MIN, MAX_FACTORIAL_COUNT),
        .exact_limit = (uint32_t)BCI_MIN(max_integer, EXACT_LIMIT)};
    tables.log_factorial = bci_arena_array(arena, tables.factorial_count, sizeof(double));
    tables.partition_count =
        bci_arena_array(arena, get_triangle_index(tables.exact_limit + 1, 0), sizeof(double));
    if (max_integer > EXACT_LIMIT)
        tables.szekeres_grid = bci_arena_array(arena, EXACT_LIMIT + 1, sizeof(szekeres_point));
    if (arena->failed) return tables;
    double factorial = 1;
    for (uint32_t n = 0; n < STIRLING_MIN; factorial *= ++n)
        tables.log_factorial[n] = log(factorial);
    for (uint32_t n = STIRLING_MIN; n < tables.factorial_count; n++)
        tables.log_factorial[n] = bci_approximate_log_factorial(n);
    tabulate_partitions(tables.partition_count, tables.exact_limit);
    if (tables.szekeres_grid) tabulate_szekeres(tables.szekeres_grid, tables.partition_count);
    return tables;
}
