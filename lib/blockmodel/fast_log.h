/* Single-precision logarithms that vectorize, and give the same bits on every processor. */
#ifndef BCI_BLOCKMODEL_FAST_LOG_H
#define BCI_BLOCKMODEL_FAST_LOG_H

#include "base/compiler.h"

/* ln x for x >= 1, within 2e-6 plus rounding. */
BCI_ALWAYS_INLINE float bci_fast_log(float x)
{
    constexpr int32_t SQRT_HALF_BITS = 0x3f3504f3;
    union {
        float number;
        int32_t bits;
    } mantissa = {x};
    const int32_t exponent = (mantissa.bits - SQRT_HALF_BITS) >> 23;
    mantissa.bits -= exponent << 23;
    const float ratio = (mantissa.number - 1) / (mantissa.number + 1), square = ratio * ratio;
    return 0.69314718F * (float)exponent + ratio * (2 + square * (2.0F / 3 + square * 0.4F));
}

/*
 * ln((base + count)! / base!) for count >= 1, expanded about the middle factor. The error is below
 * count / 40 for base = 0, and falls quickly as `base` grows.
 */
BCI_ALWAYS_INLINE float bci_fast_log_rising(float base, float count)
{
    const float middle = base + (count + 1) / 2;
    const float spread = (count * count - 1) / 4 / (middle * middle);
    const float curvature = spread * (1.0F / 6 + spread * (0.025F + 0.096F * spread * spread));
    return count * (bci_fast_log(middle) - curvature);
}

#endif
