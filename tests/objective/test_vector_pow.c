/* The vector arithmetic of Q_bg, against the C library's. */
#include <float.h>

#include "objective/objective.h"
#include "objective/vector_pow.h"
#include "support/detection.h"

enum { SAMPLES = 200000 };

static double draw_uniform(bci_random *random, double low, double high)
{
    return low + (high - low) * bci_random_unit(random);
}

/* The bound that vector_pow.h states. */
static void assert_power(double actual, double expected)
{
    assert_near(actual / expected, 1, 1e-14 + 1.5e-15 * fabs(log(expected)));
}

static void logarithms_match_over_all_normal_numbers(void **)
{
    bci_random random = {1};
    for (int exponent = DBL_MIN_EXP - 1; exponent < DBL_MAX_EXP; exponent++) {
        assert_true(bci_log2(ldexp(1, exponent)) == exponent);
        /* The reduction changes its exponent at the root of two. */
        const double fractions[] = {nextafter(1, 2), nextafter(M_SQRT2, 1), M_SQRT2,
                                    nextafter(2, 1), draw_uniform(&random, 1, 2)};
        for (size_t i = 0; i < BCI_LENGTH(fractions); i++) {
            double number = ldexp(fractions[i], exponent);
            assert_near(bci_log2(number), log2(number), 3e-15 * fabs(log2(number)));
        }
    }
}

static void powers_of_two_match(void **)
{
    bci_random random = {2};
    for (int integer = -1000; integer < 1000; integer++) {
        assert_true(bci_exp2(integer) == ldexp(1, integer));
        assert_near(bci_exp2(integer + 0.5) / exp2(integer + 0.5), 1, 1e-14);
        double power = integer + bci_random_unit(&random);
        assert_near(bci_exp2(power) / exp2(power), 1, 1e-14);
    }
}

static void powers_match_wherever_chi_is_allowed(void **)
{
    bci_random random = {3};
    for (int trial = 0; trial < SAMPLES; trial++) {
        /* Bases from just below 1 to the smallest normal numbers, and results up to e^600. */
        double log_base = -exp(draw_uniform(&random, -20, log(700)));
        double log_result = exp(draw_uniform(&random, -5, log(600))) * (trial % 2 ? 1 : -1);
        double base = exp(log_base), exponent = log_result / log_base;
        assert_power(bci_approximate_pow(base, exponent), pow(base, exponent));
    }
    assert_true(bci_approximate_pow(1, 123.4) == 1);
}

/* A community of a graph with these constants. One in four has no edge inside, or lacks a side. */
static void draw_totals(double *sums, const bicomm_constants *graph, bci_random *random)
{
    bool has_edges = bci_random_below(random, 4) > 0;
    sums[BCI_ROWS] = 1 + bci_random_below(random, (uint32_t)graph->rows);
    sums[BCI_COLUMNS] = has_edges + bci_random_below(random, 3);
    sums[BCI_INTERNAL_EDGES] = has_edges * sums[BCI_ROWS];
    sums[BCI_INTERNAL_WEIGHT] =
        sums[BCI_INTERNAL_EDGES] *
        exp(draw_uniform(random, log(graph->min_weight), log(graph->max_weight)));
    sums[BCI_ROW_STRENGTH] = draw_uniform(random, sums[BCI_INTERNAL_WEIGHT], graph->total_weight);
    sums[BCI_COLUMN_STRENGTH] = sums[BCI_INTERNAL_WEIGHT] * draw_uniform(random, 1, 3);
}

static void assert_batch_matches(const bci_bound_objective *bound, size_t count, bci_random *random)
{
    static const double zero_totals[BCI_VALUES] = {};
    static double sums[BCI_BATCH_CAPACITY][BCI_VALUES];
    static bci_totals_batch batch;
    for (size_t i = 0; i < count; i++) {
        draw_totals(sums[i], &bound->constants, random);
        bci_set_batch_entry(&batch, i, BCI_VALUES, sums[i], zero_totals, 0, 0);
    }
    bci_compute_batch_terms(&batch, count, bound);
    for (size_t i = 0; i < count; i++) {
        double term = bci_compute_term(bound, sums[i]);
        assert_near(batch.term[i], term, BCI_MAX(1e-12 * fabs(term), DBL_MIN));
    }
}

static void a_batch_gives_the_terms_of_its_communities(void **)
{
    /* With the last weight, densities underflow. */
    const double min_weights[] = {1, 1e-18, 1e-240, 1e-306};
    const double chis[] = {-40, -2, -1, -0.3, 0, 1e-9, 0.5, 0.7, 1, 1.5, 2, 12, 40};
    bci_random random = {4};
    for (size_t trial = 0; trial < BCI_LENGTH(min_weights) * BCI_LENGTH(chis); trial++) {
        const bicomm_constants constants = {.total_weight = 1e5,
                                            .max_weight = 3,
                                            .min_weight = min_weights[trial / BCI_LENGTH(chis)],
                                            .rows = 10000,
                                            .columns = 3};
        const double chi = chis[trial % BCI_LENGTH(chis)];
        if (fabs(chi) * (log(9e4) - log(constants.min_weight)) > 600) continue;
        bicomm_objective *objective = create_test_objective((test_model){QBG, chi});
        bci_bound_objective bound;
        assert_ok(bci_bind_objective(&bound, objective, constants, nullptr));
        /* Every remainder that a vector loop can leave. */
        for (size_t count = 1; count <= 17; count++)
            assert_batch_matches(&bound, count, &random);
        assert_batch_matches(&bound, BCI_BATCH_CAPACITY, &random);
        bicomm_objective_free(objective);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logarithms_match_over_all_normal_numbers),
        cmocka_unit_test(powers_of_two_match),
        cmocka_unit_test(powers_match_wherever_chi_is_allowed),
        cmocka_unit_test(a_batch_gives_the_terms_of_its_communities),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
