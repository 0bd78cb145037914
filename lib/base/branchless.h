/* Bit casts, and selection without branches for conditions that a processor cannot predict. */
#ifndef BCI_BASE_BRANCHLESS_H
#define BCI_BASE_BRANCHLESS_H

#include <stdint.h>

typedef union bci_double {
    double number;
    uint64_t bits;
} bci_double;

static inline uint64_t bci_double_to_bits(double number)
{
    return (bci_double){.number = number}.bits;
}

static inline double bci_bits_to_double(uint64_t bits)
{
    return (bci_double){.bits = bits}.number;
}

/* Compilers would turn `?:` into a branch. */
static inline uint32_t bci_select_u32(bool condition, uint32_t chosen, uint32_t otherwise)
{
    return otherwise ^ ((chosen ^ otherwise) & -(uint32_t)condition);
}

static inline double bci_mask_double(bool condition, double value)
{
    return bci_bits_to_double(bci_double_to_bits(value) & -(uint64_t)condition);
}

#endif
