/* The quantile color scale. */
#include <math.h>

#include "base/context.h"
#include "plot/quantiles.h"
#include "support/support.h"

static bci_quantiles compute_quantiles(const double *values, uint32_t count)
{
    bicomm_context context;
    assert_ok(bci_read_context(&context, nullptr, nullptr));
    bci_arena arena = {.context = &context};
    const bci_quantiles quantiles = bci_compute_quantiles(&arena, values, count);
    bci_arena_release(&arena);
    return quantiles;
}

static void outliers_leave_the_classes_equal(void **)
{
    constexpr uint32_t COUNT = 1000;
    bci_random random = {1};
    double values[COUNT] = {1e-300, 1e300};
    for (uint32_t i = 2; i < COUNT; i++)
        values[i] = bci_random_unit(&random);
    const bci_quantiles quantiles = compute_quantiles(values, COUNT);
    int sizes[BCI_MAX_QUANTILES] = {};
    for (uint32_t i = 0; i < COUNT; i++)
        sizes[bci_find_quantile(&quantiles, values[i])]++;
    assert_memory_equal(sizes, ((int[]){200, 200, 200, 200, 200}), sizeof sizes);
}

static void ties_share_a_class(void **)
{
    const struct {
        uint32_t count;
        double values[16];
        const char *expected;
    } cases[] = {
        {3, {0.3, 0.1 + 0.2, 0.3}, "0.3;"},
        {12, {1, 2, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5}, "1;2;3;4;5;"},
        {16, {1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 12345}, "1;2–3;4–5;6–7;8–12345;"},
        {10,
         {-9, -8, -1, 1, 2, 3, 1.0001e9, 1.0002e9, 2e9, 3e9},
         "-9 to -8;-1 to 1;2–3;1.0001e+09–1.0002e+09;2e+09–3e+09;"},
    };
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        const bci_quantiles quantiles = compute_quantiles(cases[i].values, cases[i].count);
        bci_sentence ranges = {};
        for (int index = 0; index < quantiles.count; index++)
            bci_append(&ranges, "%s;", bci_describe_quantile(&quantiles, index).text);
        assert_string_equal(ranges.text, cases[i].expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outliers_leave_the_classes_equal),
        cmocka_unit_test(ties_share_a_class),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
