/* NMI and ARI. */
#include "support/support.h"

static const int32_t A[] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 2};
static const int32_t B[] = {9, 9, 2000000000, 2000000000, 2000000000, 4, 4, 4, -1, -1};

static void assert_agreement(const int32_t *a, const int32_t *b, int64_t count, double nmi,
                             double ari)
{
    for (int swapped = 0; swapped < 2; swapped++) {
        double actual[2] = {-2, -2};
        assert_ok(bicomm_compare_labels(&actual[0], &actual[1], nullptr, swapped ? b : a,
                                        swapped ? a : b, count, nullptr));
        assert_near(actual[0], nmi, 1e-11);
        assert_near(actual[1], ari, 1e-11);
    }
}

static void indices_equal_those_of_scikit_learn(void **)
{
    assert_agreement(A, B, 10, 0.5451630294488, 0.1484716157205);
}

static void extremes_have_their_exact_values(void **)
{
    static const int32_t one_group[] = {3, 3, 3, 3};
    static const int32_t singletons[] = {-1, -1, -1, -1};
    assert_agreement(one_group, one_group, 4, 1, 1);
    assert_agreement(singletons, (int32_t[]){0, 1, 2, 3}, 4, 1, 1);
    assert_agreement(one_group, singletons, 1, 1, 1);
    assert_agreement(one_group, singletons, 4, 0, 0);
    assert_agreement((int32_t[]){0, 0, 1, 1}, (int32_t[]){5, 5, 0, 0}, 4, 1, 1);
    assert_agreement((int32_t[]){0, 0, 1, 1}, (int32_t[]){0, 1, 0, 1}, 4, 0, -0.5);
}

/* Halves against quarters, with more pairs than 32 bits hold. */
static void large_counts_do_not_overflow(void **)
{
    constexpr int NODES = 200000;
    static int32_t labels[2][NODES];
    for (int32_t node = 0; node < NODES; node++) {
        labels[0][node] = node % 2;
        labels[1][node] = node % 4;
    }
    assert_agreement(labels[0], labels[1], NODES, 2.0 / 3, (NODES - 4.0) / (2 * NODES - 5.0));
}

static void invalid_arguments_are_refused(void **)
{
    assert_int_equal(bicomm_compare_labels(nullptr, nullptr, nullptr, A, nullptr, 1, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_compare_labels(nullptr, nullptr, nullptr, A, B, 0, nullptr),
                     BICOMM_ERR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(indices_equal_those_of_scikit_learn),
        cmocka_unit_test(extremes_have_their_exact_values),
        cmocka_unit_test(large_counts_do_not_overflow),
        cmocka_unit_test(invalid_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
