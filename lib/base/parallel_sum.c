/* The items are split into parts with private sums, as long as reducing those stays cheap. */
#include "base/parallel_sum.h"

#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"

enum { MAX_PARTS = 32, MIN_COST_PER_PART = 1 << 15, COST_PER_SUM = 8 };

typedef struct partial_sums {
    const bci_reduction *items;
    size_t count, length, stride;
    double *first, *others;
} partial_sums;

static void sum_part(void *job, size_t part, unsigned)
{
    const partial_sums *self = job;
    const bci_reduction *items = self->items;
    double *sums = part == 0 ? self->first : self->others + (part - 1) * self->stride;
    if (part > 0) memset(sums, 0, self->length * sizeof *sums);
    items->add(sums, items->job, (uint32_t)bci_get_chunk_start(items->count, part, self->count),
               (uint32_t)bci_get_chunk_start(items->count, part + 1, self->count));
}

static void reduce_parts(void *job, uint64_t first, uint64_t end, unsigned)
{
    const partial_sums self = *(const partial_sums *)job;
    for (size_t part = 1; part < self.count; part++)
        for (uint64_t i = first; i < end; i++)
            self.first[i] += self.others[(part - 1) * self.stride + i];
}

bool bci_parallel_sum(double *sums, size_t length, const bci_reduction *items,
                      bci_thread_pool *pool)
{
    uint64_t max_parts = items->cost / (MIN_COST_PER_PART + COST_PER_SUM * (uint64_t)length);
    partial_sums self = {.items = items, .count = 1, .length = length};
    self.first = sums;
    self.stride = length + BCI_CACHE_LINE / sizeof *sums;
    while (2 * self.count <= BCI_MIN(max_parts, MAX_PARTS))
        self.count *= 2;
    bci_parallel_clear(pool, sums, length * sizeof *sums);
    if (self.count == 1) {
        sum_part(&self, 0, 0);
        return true;
    }
    self.others = bci_allocate(pool->context, self.count - 1, self.stride * sizeof *sums);
    if (!self.others) return false;
    bci_run_tasks(pool, self.count, sum_part, &self);
    bci_run_ranges(pool, length, length * self.count / 2, reduce_parts, &self);
    bci_release(pool->context, self.others);
    return true;
}
