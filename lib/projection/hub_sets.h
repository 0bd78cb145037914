/*
 * Bitsets over the projected side. A *hub* is a node of the other side with at least as many
 * neighbors as a bitset has words: its own bitset takes no more memory than its edges, and
 * processes 64 neighbors per operation.
 */
#ifndef BCI_PROJECTION_HUB_SETS_H
#define BCI_PROJECTION_HUB_SETS_H

#include "base/memory.h"
#include "graph/graph.h"

constexpr uint32_t BCI_WORD_BITS = 64;

typedef struct bci_hub_sets {
    const bci_arcs *arcs;
    uint32_t first_node, node_count;                 /* of the projected side */
    uint32_t first_intermediate, intermediate_count; /* of the other side */
    uint32_t word_count, hub_count;
    const uint64_t **neighbors; /* per intermediate node; nullptr unless it is a hub */
} bci_hub_sets;

/* Sets arena->failed if out of memory. */
bci_hub_sets bci_create_hub_sets(bci_arena *arena, const bicomm_graph *graph, bicomm_side side);

/* The neighbors of the target of `arc`, or nullptr if that is not a hub. */
static inline const uint64_t *bci_get_hub_set(const bci_hub_sets *hubs, uint64_t arc)
{
    return hubs->neighbors[hubs->arcs->target[arc] - hubs->first_intermediate];
}

/* The mask of `index` within its word. */
static inline uint64_t bci_get_bit(uint32_t index)
{
    return (uint64_t)1 << (index % BCI_WORD_BITS);
}

/* __builtin_popcountll() is a library call on baseline x86-64, and this vectorizes. */
static inline uint64_t bci_count_bits(uint64_t word)
{
    word -= (word >> 1) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
    return (((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56;
}

#endif
