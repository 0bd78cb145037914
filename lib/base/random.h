/* Seeded random numbers (SplitMix64), the same on every platform. */
#ifndef BCI_BASE_RANDOM_H
#define BCI_BASE_RANDOM_H

#include <stdint.h>

typedef struct bci_random {
    uint64_t state;
} bci_random;

/* A bijection that spreads every input bit over the result; also a good integer hash. */
static inline uint64_t bci_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t bci_random_next(bci_random *random)
{
    return bci_mix(random->state += 0x9e3779b97f4a7c15U);
}

/* Number streams by the piece of work, never by the thread, and results will not depend on it. */
static inline bci_random bci_random_stream(uint64_t seed, uint64_t stream)
{
    bci_random root = {seed};
    return (bci_random){bci_mix(bci_random_next(&root) + stream)};
}

/* Uniform in [0, bound). The bias is below bound / 2^64. */
static inline uint32_t bci_random_below(bci_random *random, uint32_t bound)
{
    uint64_t bits = bci_random_next(random);
    return (uint32_t)(((bits >> 32) * bound + (((bits & UINT32_MAX) * bound) >> 32)) >> 32);
}

/* Uniform in [0, 1). */
static inline double bci_random_unit(bci_random *random)
{
    return (double)(bci_random_next(random) >> 11) * 0x1p-53;
}

static inline void bci_shuffle(bci_random *random, uint32_t *items, uint32_t count)
{
    for (uint32_t remaining = count; remaining > 1; remaining--) {
        uint32_t index = bci_random_below(random, remaining);
        uint32_t last = items[remaining - 1];
        items[remaining - 1] = items[index];
        items[index] = last;
    }
}

#endif
