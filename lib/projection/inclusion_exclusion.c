/*
 * Counts each pair at the last neighbor that its nodes share. Among the n nodes that have the
 * neighbor c, those are the n (n - 1) / 2 pairs minus the pairs that share a neighbor after c,
 * which is the same problem on the suffixes of their sorted adjacency lists.
 */
#include "projection/inclusion_exclusion.h"

#include "base/compiler.h"

typedef struct suffix {
    const uint32_t *target;
    uint32_t length;
} suffix;

typedef struct counter {
    const bci_hub_sets *side;
    bci_progress *progress;
    /* Per intermediate node: the size of its bucket, then a cursor; 0 between calls. */
    size_t *cursor;
    /* Per recursion depth: the suffixes sorted by the neighbor that precedes them. */
    suffix *buckets[BCI_MAX_LOW_DEGREE];
} counter;

/* Writes each proper suffix of `items` to the bucket of the neighbor before it. Counts them. */
static size_t sort_suffixes(suffix *out, const counter *self, const suffix *items,
                            size_t item_count)
{
    size_t *cursor = self->cursor;
    uint32_t first = self->side->first_intermediate;
    /* `out` first lists the distinct neighbors, to avoid a scan of all of `cursor`. */
    size_t bucket_count = 0, total = 0;
    for (size_t i = 0; i < item_count; i++)
        for (uint32_t j = 0; j < items[i].length; j++)
            if (cursor[items[i].target[j] - first]++ == 0)
                out[bucket_count++].target = items[i].target + j;
    for (size_t i = 0; i < bucket_count; i++) {
        size_t *bucket_end = &cursor[*out[i].target - first];
        total += *bucket_end;
        *bucket_end = total;
    }
    for (size_t i = 0; i < item_count; i++)
        for (uint32_t j = 0; j < items[i].length; j++)
            out[--cursor[items[i].target[j] - first]] =
                (suffix){items[i].target + j + 1, items[i].length - j - 1};
    for (size_t i = 0; i < total; i++)
        cursor[out[i].target[-1] - first] = 0;
    return total;
}

/* The number of pairs of `items` that have no neighbor in common. */
static uint64_t count_disjoint_pairs(const counter *self, const suffix *items, size_t item_count,
                                     uint32_t depth)
{
    if (item_count < 2 || bci_poll_after_work(self->progress, item_count, 0)) return 0;
    uint64_t pair_count = (uint64_t)item_count * (item_count - 1) / 2;
    suffix *sorted = self->buckets[depth];
    BCI_ASSUME(sorted); /* every suffix is empty before `depth` reaches max_degree */
    size_t total = sort_suffixes(sorted, self, items, item_count);
    for (size_t begin = 0, end = 0; begin < total; begin = end) {
        while (end < total && sorted[end].target[-1] == sorted[begin].target[-1])
            end++;
        pair_count -= count_disjoint_pairs(self, sorted + begin, end - begin, depth + 1);
    }
    return pair_count;
}

uint64_t bci_count_low_degree_pairs(bci_arena *arena, const bci_hub_sets *side, uint32_t max_degree,
                                    bci_progress *progress)
{
    BCI_ASSERT(max_degree <= BCI_MAX_LOW_DEGREE);
    const bci_arcs *arcs = side->arcs;
    uint64_t max_items = 0;
    for (uint32_t i = 0; i < side->intermediate_count; i++)
        max_items = BCI_MAX(max_items, bci_degree(arcs, side->first_intermediate + i));
    counter self = {.side = side, .progress = progress};
    self.cursor = bci_arena_zeroed(arena, side->intermediate_count, sizeof *self.cursor);
    suffix *items = bci_arena_array(arena, max_items, sizeof *items);
    for (uint32_t depth = 0; depth < max_degree; depth++)
        self.buckets[depth] =
            bci_arena_array(arena, max_items * (max_degree - depth - 1), sizeof(suffix));
    uint64_t pair_count = 0;
    for (uint32_t i = 0; i < side->intermediate_count && !arena->failed; i++) {
        uint32_t intermediate = side->first_intermediate + i;
        size_t item_count = 0;
        for (uint64_t arc = arcs->offset[intermediate]; arc < arcs->offset[intermediate + 1];
             arc++) {
            uint64_t degree = bci_degree(arcs, arcs->target[arc]);
            if (degree > max_degree) continue;
            suffix rest = {arcs->target + arcs->offset[arcs->target[arc]], (uint32_t)degree};
            do
                rest.length--;
            while (*rest.target++ != intermediate);
            items[item_count++] = rest;
        }
        pair_count += count_disjoint_pairs(&self, items, item_count, 0);
    }
    return pair_count;
}
