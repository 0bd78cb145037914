/* pow() without branches, calls or tables, so that a loop over it is vectorized. */
#ifndef BCI_OBJECTIVE_VECTOR_POW_H
#define BCI_OBJECTIVE_VECTOR_POW_H

#include <math.h>

#include "base/branchless.h"
#include "base/compiler.h"

constexpr int BCI_FRACTION_BITS = 52;
constexpr int BCI_EXPONENT_BIAS = 1023;

/* Adding this rounds a small number to an integer, stored in the low bits of the sum. */
constexpr double BCI_ROUNDING_BIAS = 0x1.8p52;

/* The binary logarithm of a positive normal number. */
BCI_ALWAYS_INLINE double bci_log2(double number)
{
    /* number = 2^exponent * m, with m between 0.707 and 1.414 */
    uint64_t biased =
        (bci_double_to_bits(number) + (bci_double_to_bits(1) - bci_double_to_bits(M_SQRT1_2))) >>
        BCI_FRACTION_BITS;
    double m = bci_bits_to_double(bci_double_to_bits(number) -
                                  ((biased - BCI_EXPONENT_BIAS) << BCI_FRACTION_BITS));
    double exponent = bci_bits_to_double(bci_double_to_bits(BCI_ROUNDING_BIAS) + biased) -
                      (BCI_ROUNDING_BIAS + BCI_EXPONENT_BIAS);
    /* ln(m) = 2 (s + s^3 / 3 + s^5 / 5 + ...) */
    double s = (m - 1) / (m + 1), s2 = s * s, s4 = s2 * s2, s8 = s4 * s4;
    double low = (1 + s2 * (1.0 / 3)) + s4 * (1.0 / 5 + s2 * (1.0 / 7));
    double high = (1.0 / 9 + s2 * (1.0 / 11)) + s4 * (1.0 / 13 + s2 * (1.0 / 15)) + s8 * (1.0 / 17);
    return exponent + 2 * M_LOG2E * s * (low + s8 * high);
}

/* Two to a power between -1000 and 1000. */
BCI_ALWAYS_INLINE double bci_exp2(double power)
{
    double rounded = power + BCI_ROUNDING_BIAS;
    /* e^r = 1 + r + r^2 / 2! + ... */
    double r = (power - (rounded - BCI_ROUNDING_BIAS)) * M_LN2, r2 = r * r, r4 = r2 * r2;
    double low = (1 + r) + r2 * (1.0 / 2 + r * (1.0 / 6));
    double middle = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
    double high = (1.0 / 40320 + r * (1.0 / 362880)) + r2 * (1.0 / 3628800 + r * (1.0 / 39916800));
    return (low + r4 * (middle + r4 * high)) *
           bci_bits_to_double((bci_double_to_bits(rounded) + BCI_EXPONENT_BIAS)
                              << BCI_FRACTION_BITS);
}

/* Its relative error is below 1e-14, plus 1.5e-15 times the size of the result's logarithm. */
BCI_ALWAYS_INLINE double bci_approximate_pow(double base, double exponent)
{
    return bci_exp2(exponent * bci_log2(base));
}

#endif
