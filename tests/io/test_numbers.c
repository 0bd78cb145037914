/* Numbers to and from text, against the C library in its "C" locale. */
#include <math.h>
#include <stdlib.h>

#include "io/number.h"
#include "read_cases.h"
#include "support/comma.h"

static void assert_parsed_like_strtod(const char *text)
{
    double expected = strtod(text, nullptr);
    double actual = NAN;
    if (!bci_parse_number(&actual, bci_make_text(text), '.') || actual != expected)
        fail_msg("%s gave %a, not %a", text, actual, expected);
}

static void random_digits_are_rounded_correctly(void **)
{
    bci_random random = bci_random_stream(1, 0);
    for (int trial = 0; trial < 200000; trial++) {
        char text[64];
        uint32_t length = 2 + bci_random_below(&random, 22);
        for (uint32_t i = 0; i < length; i++)
            text[i] = (char)('0' + bci_random_below(&random, 10));
        text[bci_random_below(&random, length)] = '.';
        (void)snprintf(text + length, sizeof text - length, "e%d",
                       (int)bci_random_below(&random, 50) - 25);
        assert_parsed_like_strtod(text);
    }
}

static void ties_and_extremes_are_rounded_correctly(void **)
{
    static const char *const TEXTS[] = {"9007199254740993",
                                        "9007199254740995",
                                        "4503599627370496.5",
                                        "4503599627370497.5",
                                        "4503599627370496.501",
                                        "9999999999999999999",
                                        "18446744073709551616",
                                        "1.7976931348623157e308",
                                        "4.9e-324",
                                        "2.2250738585072011e-308",
                                        "1e23",
                                        "0e999999999999999999999",
                                        "-0.000",
                                        "5.",
                                        "+.5E+1"};
    for (size_t i = 0; i < BCI_LENGTH(TEXTS); i++)
        assert_parsed_like_strtod(TEXTS[i]);
    char long_number[1200];
    (void)snprintf(long_number, sizeof long_number, "9007199254740993.%01000d", 1);
    assert_parsed_like_strtod(long_number);
}

static void other_text_is_no_number(void **)
{
    static const char *const TEXTS[] = {"",    ".",    "-",   "e5",    "1e",
                                        "1e+", "0x10", "1,5", "1.2.3", "inf"};
    double value = 0;
    for (size_t i = 0; i < BCI_LENGTH(TEXTS); i++)
        assert_false(bci_parse_number(&value, bci_make_text(TEXTS[i]), '.'));
}

static void written_numbers_read_back_exactly(void **)
{
    bci_random random = bci_random_stream(2, 0);
    for (int trial = 0; trial < 20000; trial++) {
        double value =
            ldexp(bci_random_unit(&random) - 0.5, (int)bci_random_below(&random, 2000) - 1000);
        assert_true(strtod(bci_format_exact(value).text, nullptr) == value);
    }
    assert_string_equal(bci_format_exact(0.1).text, "0.1");
    assert_string_equal(bci_format_exact(1200).text, "1200");
}

static void exact_text_is_the_shortest_of_15_to_17_digits(void **)
{
    bci_random random = {7};
    for (int i = 0; i < 60000; i++) {
        double value = pow(10, 32 * bci_random_unit(&random) - 16) * (i % 2 ? -1 : 1);
        char expected[32];
        (void)snprintf(expected, sizeof expected, "%.*g", 1 + i % 17, value);
        value = strtod(expected, nullptr);
        for (int digits = 15; digits == 15 || strtod(expected, nullptr) != value; digits++)
            (void)snprintf(expected, sizeof expected, "%.*g", digits, value);
        assert_string_equal(bci_format_exact(value).text, expected);
    }
}

static void a_decimal_comma_locale_changes_nothing(void **)
{
    if (!use_decimal_comma()) skip();
    double value = 0;
    bool parsed = bci_parse_number(&value, bci_make_text("1.25000000000000000000000001e40"), '.');
    bci_number_text text = bci_format_exact(-1.25e-7);
    use_decimal_point();
    assert_true(parsed && value == 1.25e40);
    assert_string_equal(text.text, "-1.25e-07");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_digits_are_rounded_correctly),
        cmocka_unit_test(ties_and_extremes_are_rounded_correctly),
        cmocka_unit_test(other_text_is_no_number),
        cmocka_unit_test(written_numbers_read_back_exactly),
        cmocka_unit_test(exact_text_is_the_shortest_of_15_to_17_digits),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
