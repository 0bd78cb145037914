/* Disjoint sets over an array of parents. Each set's root is its lowest member. */
#ifndef BCI_BASE_UNION_FIND_H
#define BCI_BASE_UNION_FIND_H

#include <stdint.h>

static inline uint32_t bci_find_root(uint32_t *parent, uint32_t item)
{
    while (parent[item] != item)
        item = parent[item] = parent[parent[item]];
    return item;
}

/* Returns the root of the union. */
static inline uint32_t bci_unite_sets(uint32_t *parent, uint32_t a, uint32_t b)
{
    a = bci_find_root(parent, a);
    b = bci_find_root(parent, b);
    uint32_t low = a < b ? a : b;
    parent[a ^ b ^ low] = low;
    return low;
}

/* Points every item at its root. Parents come before their children, so one pass does it. */
static inline void bci_flatten_sets(uint32_t *parent, uint32_t count)
{
    for (uint32_t item = 0; item < count; item++)
        parent[item] = parent[parent[item]];
}

#endif
