#include "projection/pair_count.h"

#include <string.h>

#include "base/compiler.h"
#include "projection/inclusion_exclusion.h"

constexpr size_t NODES_PER_TASK = 16;

uint64_t bci_bound_pair_count(const bicomm_graph *graph, bicomm_side side)
{
    const bci_arcs *arcs = &graph->arcs;
    uint64_t partner_count = 0;
    for (uint32_t index = 0; index < bicomm_graph_side_size(graph, side); index++) {
        uint32_t node = bci_first_node(graph, side) + index;
        uint64_t max_degree = 1;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
            max_degree = BCI_MAX(max_degree, bci_degree(arcs, arcs->target[arc]));
        partner_count += max_degree - 1;
    }
    return partner_count / 2;
}

/*
 * A node's partners are the union of its neighbors' neighbors, taken in a bitset. That is quadratic
 * where most nodes are adjacent to a hub, so pairs of low-degree nodes may be counted separately.
 * Each other node counts its low-degree partners, and its other partners of lower index.
 */
typedef struct counter {
    bci_hub_sets hubs;
    uint32_t max_low_degree; /* 0 if no node counts as low-degree */
    uint64_t *low_degree_set;
    uint64_t **scratch; /* a bitset for each worker, empty between nodes */
    atomic_uint_fast64_t pair_count;
} counter;

/* Inserts or erases the neighbors of the target of `arc` below `end`. Counts the new partners. */
BCI_ALWAYS_INLINE uint64_t mark_neighbors(uint64_t *set, const counter *self, uint64_t arc,
                                          uint32_t index, uint32_t end, bool inserts)
{
    const bci_arcs arcs = *self->hubs.arcs;
    uint64_t count = 0;
    for (uint64_t back = arcs.offset[arcs.target[arc]], last = arcs.offset[arcs.target[arc] + 1];
         back < last; back++) {
        uint32_t partner = arcs.target[back] - self->hubs.first_node;
        if (partner >= end) break;
        size_t word = partner / BCI_WORD_BITS;
        uint64_t bit = bci_get_bit(partner);
        count += (~set[word] & (partner < index ? bit : self->low_degree_set[word] & bit)) != 0;
        set[word] = inserts ? set[word] | bit : 0;
    }
    return count;
}

static uint64_t count_partners(const counter *self, uint64_t *set, uint32_t index)
{
    const uint64_t *offset = self->hubs.arcs->offset + self->hubs.first_node + index;
    if (offset[1] - offset[0] <= self->max_low_degree) return 0;
    uint32_t end = self->max_low_degree > 0 ? self->hubs.node_count : index;
    size_t own_word = index / BCI_WORD_BITS, word_count = end / BCI_WORD_BITS + 1;
    uint64_t count = 0;
    bool has_hub = false;
    for (uint64_t arc = offset[0]; arc < offset[1]; arc++) {
        const uint64_t *hub = bci_get_hub_set(&self->hubs, arc);
        if (!hub) {
            count += mark_neighbors(set, self, arc, index, end, true);
            continue;
        }
        has_hub = true;
        for (size_t word = 0; word < word_count; word++)
            set[word] |= hub[word];
    }
    if (!has_hub) {
        for (uint64_t arc = offset[0]; arc < offset[1]; arc++)
            mark_neighbors(set, self, arc, index, end, false);
        return count;
    }
    count =
        bci_count_bits(set[own_word] & ((bci_get_bit(index) - 1) | self->low_degree_set[own_word]));
    for (size_t word = 0; word < own_word; word++)
        count += bci_count_bits(set[word]);
    for (size_t word = own_word + 1; word < word_count; word++)
        count += bci_count_bits(set[word] & self->low_degree_set[word]);
    memset(set, 0, word_count * sizeof *set);
    return count;
}

static void count_node_range(void *job, size_t task, unsigned worker, bci_progress *)
{
    counter *self = job;
    uint64_t end = BCI_MIN((task + 1) * NODES_PER_TASK, self->hubs.node_count);
    uint64_t pair_count = 0;
    for (uint64_t index = task * NODES_PER_TASK; index < end; index++)
        pair_count += count_partners(self, self->scratch[worker], (uint32_t)index);
    atomic_fetch_add(&self->pair_count, pair_count);
}

/*
 * A degree is low if 2^degree steps cost less than a bitset. Since the other nodes then take twice
 * as long, most nodes must have a low degree and a hub among their neighbors.
 */
static void select_low_degree_nodes(counter *self)
{
    constexpr uint32_t WORDS_PER_STEP = 4;
    const bci_hub_sets *hubs = &self->hubs;
    uint32_t max_degree = 0, beneficiary_count = 0;
    while (max_degree < BCI_MAX_LOW_DEGREE &&
           WORDS_PER_STEP << (max_degree + 1) <= hubs->word_count)
        max_degree++;
    for (uint32_t index = 0; index < hubs->node_count; index++) {
        const uint64_t *offset = hubs->arcs->offset + hubs->first_node + index;
        if (offset[1] - offset[0] > max_degree) continue;
        self->low_degree_set[index / BCI_WORD_BITS] |= bci_get_bit(index);
        bool has_hub = false;
        for (uint64_t arc = offset[0]; arc < offset[1]; arc++)
            has_hub |= bci_get_hub_set(hubs, arc) != nullptr;
        beneficiary_count += has_hub;
    }
    if (beneficiary_count > hubs->node_count / 2)
        self->max_low_degree = max_degree;
    else
        memset(self->low_degree_set, 0, hubs->word_count * sizeof *self->low_degree_set);
}

bool bci_count_pairs(uint64_t *pairs, const bicomm_graph *graph, bicomm_side side,
                     bci_parallel_for *loop)
{
    bci_arena arena = {.context = loop->pool->context};
    counter self = {.hubs = bci_create_hub_sets(&arena, graph, side)};
    self.low_degree_set = bci_arena_zeroed(&arena, self.hubs.word_count, sizeof(uint64_t));
    self.scratch = (uint64_t **)bci_arena_array(&arena, loop->pool->size, sizeof *self.scratch);
    for (unsigned worker = 0; worker < loop->pool->size && !arena.failed; worker++)
        self.scratch[worker] = bci_arena_zeroed(&arena, self.hubs.word_count, sizeof(uint64_t));
    if (!arena.failed) select_low_degree_nodes(&self);
    if (self.max_low_degree > 0)
        self.pair_count =
            bci_count_low_degree_pairs(&arena, &self.hubs, self.max_low_degree, loop->progress);
    bool is_allocated = !arena.failed;
    if (is_allocated)
        bci_run_parallel_for(loop, self.hubs.node_count / NODES_PER_TASK + 1, count_node_range,
                             &self);
    *pairs = atomic_load(&self.pair_count);
    bci_arena_release(&arena);
    return is_allocated;
}
