#include "io/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/compiler.h"

/* No boundary between two doubles has more significant digits than DECISIVE_DIGITS. */
enum { DIGITS_IN_64_BITS = 19, DECISIVE_DIGITS = 768 };

static const double POWERS_OF_TEN[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
static const int64_t MAX_EXACT_POWER = BCI_LENGTH(POWERS_OF_TEN) - 1;

/* A magnitude: its digits, read as an integer, times ten to the exponent. */
typedef struct decimal {
    bci_text digits;  /* from the first that is not zero; may hold the mark */
    size_t count;     /* of those digits */
    uint64_t integer; /* their value, if they are few enough */
    int64_t exponent;
} decimal;

/* The C library rounds correctly, and its locale does not matter to text without a mark. */
static double convert_with_strtod(const decimal *number)
{
    char text[DECISIVE_DIGITS + 32];
    size_t length = 0;
    bool inexact = false;
    for (size_t i = 0; i < number->digits.length; i++) {
        char digit = number->digits.data[i];
        if (!bci_is_digit(digit)) continue;
        if (length < DECISIVE_DIGITS)
            text[length++] = digit;
        else
            inexact |= digit != '0';
    }
    if (inexact) text[length++] = '1';
    (void)snprintf(text + length, sizeof text - length, "e%" PRId64,
                   number->exponent + (int64_t)(number->count - length));
    double value = strtod(text, nullptr);
    return value == 0 ? NAN : value;
}

#ifdef __SIZEOF_INT128__
/* `power` is at most MAX_EXACT_POWER. */
static uint64_t get_power_of_five(int power)
{
    return (uint64_t)(POWERS_OF_TEN[power] / (double)(1 << power));
}

/* The quotient keeps over 60 bits and a sticky bit for its remainder, so it is rounded only once.
 */
static double divide_by_power_of_ten(uint64_t integer, int power)
{
    __extension__ typedef unsigned __int128 wide;
    uint64_t fives = get_power_of_five(power);
    int shift = __builtin_clzll(integer) + 63 - __builtin_clzll(fives);
    wide dividend = (wide)integer << shift;
    uint64_t quotient = (uint64_t)(dividend / fives);
    quotient |= (wide)quotient * fives != dividend;
    int halvings = shift + power; /* under 3 * 63, and faster this way than by ldexp() */
    double third = (double)(INT64_C(1) << halvings / 3);
    return (double)quotient / (third * third * third * (1 << halvings % 3));
}
#endif

static double convert_decimal(const decimal *number)
{
    if (number->count == 0) return 0;
    int64_t power = llabs(number->exponent);
    if (number->count > DIGITS_IN_64_BITS || power > MAX_EXACT_POWER)
        return convert_with_strtod(number);
    if (number->integer <= UINT64_C(1) << 53) {
        double exact = (double)number->integer;
        return number->exponent < 0 ? exact / POWERS_OF_TEN[power] : exact * POWERS_OF_TEN[power];
    }
#ifdef __SIZEOF_INT128__
    if (number->exponent <= 0) return divide_by_power_of_ten(number->integer, (int)power);
#endif
    return convert_with_strtod(number);
}

static inline const char *scan_digits(decimal *number, const char *at, const char *end)
{
    if (number->count == 0) {
        while (at < end && *at == '0')
            at++;
        number->digits.data = at;
    }
    const char *start = at;
    at = bci_accumulate_digits(&number->integer, at, end);
    number->count += (size_t)(at - start);
    number->digits.length = (size_t)(at - number->digits.data);
    return at;
}

static const char *skip_sign(const char *at, const char *end)
{
    return at + (at < end && (*at == '-' || *at == '+'));
}

static const char *scan_exponent(decimal *number, const char *at, const char *end)
{
    if (at == end || bci_to_lower(*at) != 'e') return at;
    const char *first = skip_sign(at + 1, end);
    const char *digit = first;
    int64_t exponent = 0;
    for (; digit < end && bci_is_digit(*digit); digit++)
        exponent = BCI_MIN(exponent * 10 + (*digit - '0'), INT64_MAX / 16);
    if (digit == first) return at;
    number->exponent += at[1] == '-' ? -exponent : exponent;
    return digit;
}

size_t bci_scan_number(double *value, bci_text text, char mark)
{
    const char *end = text.data + text.length;
    const char *first = skip_sign(text.data, end);
    decimal number = {};
    const char *at = scan_digits(&number, first, end);
    bool has_digits = at > first;
    if (at < end && *at == mark) {
        const char *fraction = at + 1;
        at = scan_digits(&number, fraction, end);
        number.exponent = fraction - at;
        has_digits |= at > fraction;
    }
    if (!has_digits) return 0;
    at = scan_exponent(&number, at, end);
    double magnitude = convert_decimal(&number);
    *value = text.data[0] == '-' ? -magnitude : magnitude;
    return (size_t)(at - text.data);
}

int64_t bci_parse_count(bci_text text)
{
    if (text.length == 0 || text.length >= DIGITS_IN_64_BITS) return -1;
    int64_t value = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!bci_is_digit(text.data[i])) return -1;
        value = value * 10 + (text.data[i] - '0');
    }
    return value;
}

bci_number_text bci_format_count(uint64_t value)
{
    bci_number_text out = {};
    size_t length = 1;
    for (uint64_t power = 1; power <= value / 10; power *= 10)
        length++;
    for (; length > 1; value /= 100) {
        out.text[--length] = (char)('0' + value % 100 % 10);
        out.text[--length] = (char)('0' + value % 100 / 10);
    }
    if (length == 1) out.text[0] = (char)('0' + value);
    return out;
}

bci_number_text bci_format_rounded(double value, int digits)
{
    char local[64];
    (void)snprintf(local, sizeof local, "%.*g", digits, value);
    /* Any other byte is part of the locale's decimal mark, which may take several bytes. */
    bci_number_text out = {};
    size_t length = 0;
    for (const char *at = local; *at; at++) {
        if (bci_is_digit(*at) || strchr("+-e", *at))
            out.text[length++] = *at;
        else if (length == 0 || out.text[length - 1] != '.')
            out.text[length++] = '.';
    }
    return out;
}

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 uint128;

/* Like "%g" for `significand` * 10^`exponent`, whose integer part has at most 15 digits. */
static bci_number_text format_decimal(bool is_negative, uint64_t significand, int exponent)
{
    for (; significand % 10 == 0; exponent++)
        significand /= 10;
    const bci_number_text digits = bci_format_count(significand);
    const int count = (int)strlen(digits.text), leading_exponent = exponent + count - 1;
    const bool is_scientific = leading_exponent < -4;
    const int integer_digits = is_scientific ? 1 : leading_exponent + 1;
    bci_number_text out = {};
    char *at = out.text;
    if (is_negative) *at++ = '-';
    for (int i = BCI_MIN(integer_digits - 1, 0); i < BCI_MAX(count, integer_digits); i++) {
        if (i == integer_digits) *at++ = '.';
        *at++ = (char)(i >= 0 && i < count ? digits.text[i] : '0');
    }
    if (is_scientific)
        memcpy(at,
               (char[]){'e', '-', (char)('0' - leading_exponent / 10),
                        (char)('0' - leading_exponent % 10)},
               4);
    return out;
}

/*
 * bci_format_exact() in integer arithmetic, which is ten times faster than snprintf(). With
 * |value| = mantissa * 2^e, the number |value| * 10^scale is exactly `scaled` / 2^shift, and half
 * the distance to the next double is 5^scale / 2 in the unit of `scaled`. Returns false outside the
 * range of 128 bits, and for a power of two, whose two neighbors are at different distances.
 */
static bool try_format_exact(bci_number_text *out, double value)
{
    if (!(fabs(value) >= 1e-14 && fabs(value) < 1e14)) return false;
    int binary_exponent = 0;
    const uint64_t mantissa = (uint64_t)(frexp(fabs(value), &binary_exponent) * 0x1p53);
    if (mantissa == UINT64_C(1) << 52) return false;
    /* The integer part of |value| * 10^scale has 17 or 18 digits. */
    const int scale = 16 - (int)floor((binary_exponent - 1) * 0.30102999566398120);
    const int shift = 53 - binary_exponent - scale;
    const uint128 power_of_five =
        (uint128)get_power_of_five(scale / 2) * get_power_of_five(scale - scale / 2);
    const uint128 scaled = mantissa * power_of_five;
    const uint64_t integer = (uint64_t)(scaled >> shift);
    /* Rounds to 15, 16 and then 17 digits, ties to even, until the result is near enough. */
    for (uint64_t unit = integer >= UINT64_C(100'000'000'000'000'000) ? 1000 : 100; unit > 0;
         unit /= 10) {
        const uint64_t quotient = integer / unit;
        const uint128 step = (uint128)unit << shift, below = scaled - quotient * step;
        const bool rounds_up = 2 * below > step || (2 * below == step && quotient % 2 == 1);
        if (2 * (rounds_up ? step - below : below) >= power_of_five) continue;
        *out = format_decimal(value < 0, (quotient + rounds_up) * unit, -scale);
        return true;
    }
    return false;
}
#endif

bci_number_text bci_format_exact(double value)
{
    if (value >= 0 && value < 1e15 && value == floor(value))
        return bci_format_count((uint64_t)value);
#ifdef __SIZEOF_INT128__
    bci_number_text text;
    if (try_format_exact(&text, value)) return text;
#endif
    for (int digits = 15;; digits++) {
        bci_number_text out = bci_format_rounded(value, digits);
        double parsed = 0;
        if (digits == 17 ||
            (bci_parse_number(&parsed, bci_make_text(out.text), '.') && parsed == value))
            return out;
    }
}
