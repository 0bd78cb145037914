#include <math.h>

#include "support/support.h"

static double compute_critical_density(double chi, double p, double t)
{
    double density = NAN;
    assert_ok(bicomm_critical_density(&density, chi, p, t, nullptr));
    return density;
}

static double compute_resolving_chi(double density, double p, double t)
{
    double chi = NAN;
    assert_ok(bicomm_resolving_chi(&chi, density, p, t, nullptr));
    return chi;
}

/* Eq. 8 as printed. */
static double compute_merge_gain(double chi, double d, double p, double t)
{
    double r = p + 1 / p;
    return pow((d + r) / (r + 2), chi) * (d + r - (d + r) * (d + r) / (r + t + d)) -
           (r - (r * d + r * r - 2) / (r + t + d));
}

static void limits_match_the_paper(void **)
{
    assert_near(compute_critical_density(0.2, 1, INFINITY), 0.244924, 1e-6);
    assert_near(compute_critical_density(0.5, 1, INFINITY), 0.519842, 1e-6);
    assert_near(compute_critical_density(1, 1, INFINITY), 2 * sqrt(2) - 2, 1e-15);
    assert_near(compute_critical_density(2, 1, INFINITY), 1.174802, 1e-6);
    assert_near(compute_critical_density(1e15, 0.3, 50), 2, 1e-12);
    assert_near(compute_resolving_chi(1, 1, INFINITY), 1.409421, 1e-6);
    assert_near(compute_critical_density(0, 0.4, 50), 2.0 / 50, 1e-15);
    assert_near(compute_critical_density(3, 1e-100, INFINITY), 1.5, 1e-12); /* 2 chi / (1 + chi) */
    assert_true(compute_critical_density(-0.5, 1, INFINITY) < 0);
    assert_true(isinf(compute_critical_density(1, 1, 0)));
    assert_near(compute_resolving_chi(1.5, 1, 0), -1, 0);
    assert_near(compute_resolving_chi(1.5, 0.2, 0.5), -1, 0);
}

static void the_boundary_is_a_root_of_the_equation(void **)
{
    bci_random random = {1};
    for (int trial = 0; trial < 1000; trial++) {
        double chi = 6 * bci_random_unit(&random);
        double p = 0.01 + 0.99 * bci_random_unit(&random);
        double t = 1.5 * pow(1e6, bci_random_unit(&random));
        double d = compute_critical_density(chi, p, t);
        assert_true(compute_merge_gain(chi, d - 1e-6, p, t) < 0);
        assert_true(compute_merge_gain(chi, d + 1e-6, p, t) > 0);
        assert_near(compute_resolving_chi(d, p, t), chi, 1e-9);
    }
}

static void generated_cliques_tie_at_the_resolving_chi(void **)
{
    /* s = 8, so d = 4/8, p = 2/4 and t = 100/8. */
    const bicomm_two_cliques shape = {sizeof shape, {2, 4}, {2, 4}, {4, 0}, 10};
    bicomm_graph *graph = nullptr;
    bicomm_partition *split = nullptr;
    bicomm_objective *objective = nullptr;
    assert_ok(bicomm_generate_two_cliques(&graph, &split, nullptr, &shape, 1, nullptr));
    assert_ok(
        bicomm_objective_qbg(&objective, nullptr, compute_resolving_chi(0.5, 0.5, 12.5), nullptr));
    bicomm_partition *merged = partition_from_text(graph, "0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 "
                                                          "0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1");
    double scores[2];
    assert_ok(bicomm_score(&scores[0], split, objective, nullptr));
    assert_ok(bicomm_score(&scores[1], merged, objective, nullptr));
    assert_near(scores[0], scores[1], 1e-14);
    bicomm_partition_free(merged);
    bicomm_partition_free(split);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

static void invalid_arguments_are_rejected(void **)
{
    bicomm_error error;
    double out = 0;
    const bicomm_status bad = BICOMM_ERR_ARGUMENT;
    assert_refused(bicomm_critical_density(nullptr, 1, 1, 1, &error), bad, error, "density");
    assert_refused(bicomm_critical_density(&out, -1, 1, 1, &error), bad, error, "chi");
    assert_refused(bicomm_critical_density(&out, INFINITY, 1, 1, &error), bad, error, "chi");
    assert_refused(bicomm_critical_density(&out, 1, 0, 1, &error), bad, error, "ratio");
    assert_refused(bicomm_critical_density(&out, 1, 1, NAN, &error), bad, error, "influence");
    assert_refused(bicomm_resolving_chi(nullptr, 1, 1, 1, &error), bad, error, "chi");
    assert_refused(bicomm_resolving_chi(&out, 2, 1, 1, &error), bad, error, "density");
    assert_refused(bicomm_resolving_chi(&out, 1, 1.5, 1, &error), bad, error, "ratio");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_match_the_paper),
        cmocka_unit_test(the_boundary_is_a_root_of_the_equation),
        cmocka_unit_test(generated_cliques_tie_at_the_resolving_chi),
        cmocka_unit_test(invalid_arguments_are_rejected),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
