#include "partition/labels.h"

#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "base/random.h"
#include "partition/contingency.h"

void bci_labels_set_singletons(uint32_t *label, uint32_t count)
{
    for (uint32_t node = 0; node < count; node++)
        label[node] = node;
}

typedef struct map_job {
    uint32_t *out;
    const uint32_t *label, *table;
} map_job;

static void map_range(void *job, uint64_t first, uint64_t end, unsigned)
{
    const map_job self = *(const map_job *)job;
    for (uint64_t node = first; node < end; node++)
        self.out[node] = self.table[self.label[node]];
}

void bci_labels_map(uint32_t *out, const uint32_t *label, const uint32_t *table, uint32_t count,
                    bci_thread_pool *pool)
{
    map_job job = {.label = label, .table = table};
    job.out = out;
    bci_run_ranges(pool, count, count / 2, map_range, &job);
}

uint32_t bci_labels_limit(const uint32_t *label, uint32_t count)
{
    int32_t highest = -1; /* signed, so that the loop becomes vector code */
    for (uint32_t node = 0; node < count; node++)
        highest = BCI_MAX(highest, (int32_t)label[node]);
    return (uint32_t)highest + 1;
}

uint32_t bci_labels_compact(uint32_t *label, uint32_t count, uint32_t *scratch)
{
    uint32_t *new_label = memset(scratch, 0xff, count * sizeof *scratch);
    uint32_t distinct = 0;
    for (uint32_t node = 0; node < count; node++) {
        uint32_t existing_label = new_label[label[node]];
        uint32_t name = existing_label == BCI_NONE ? distinct : existing_label;
        distinct += existing_label == BCI_NONE;
        new_label[label[node]] = name;
        label[node] = name;
    }
    return distinct;
}

uint32_t bci_labels_intersect(uint32_t *label, const uint32_t *other, uint32_t count,
                              const bicomm_context *context)
{
    bci_arena arena = {.context = context};
    bci_contingency table =
        bci_count_contingency(label, &arena, (bci_labeling){label, bci_labels_limit(label, count)},
                              (bci_labeling){other, bci_labels_limit(other, count)}, count);
    bci_arena_release(&arena);
    return table.cell_count;
}

bool bci_labels_import(uint32_t *label, const int32_t *given, uint32_t count,
                       const bicomm_context *context)
{
    uint64_t slots = 2;
    while (slots < 2 * (uint64_t)count)
        slots *= 2;
    uint32_t *first_node = bci_allocate(context, slots, sizeof *first_node); /* a hash table */
    if (!first_node) return false;
    memset(first_node, 0xff, slots * sizeof *first_node);
    for (uint32_t node = 0; node < count; node++) {
        label[node] = node;
        if (given[node] < 0) continue;
        uint64_t slot = bci_mix((uint64_t)given[node]) & (slots - 1);
        while (first_node[slot] != BCI_NONE && given[first_node[slot]] != given[node])
            slot = (slot + 1) & (slots - 1);
        if (first_node[slot] == BCI_NONE) first_node[slot] = node;
        label[node] = first_node[slot];
    }
    bci_release(context, first_node);
    return true;
}
