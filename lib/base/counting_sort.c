#include "base/counting_sort.h"

#include "base/compiler.h"
#include "base/memory.h"

enum {
    MIN_ITEMS_PER_THREAD = 1 << 16,
    FIRST_SLICE = 8,
    ITEMS_PER_POLL = 1 << 20,
    PREFETCH_DISTANCE = 16
};

/* Each part of the input has its own cursor per key, so the output is the same for any split. */
typedef struct sort_state {
    const bci_sort_job *sort_job;
    size_t parts;
    uint64_t *cursors;
    uint64_t scattered_count,
        slice; /* how many of each part's items are done, and are to do next */
} sort_state;

static void count_keys(void *job, size_t part, unsigned)
{
    const sort_state *self = job;
    const bci_sort_job input = *self->sort_job;
    uint64_t *count = self->cursors + part * input.key_count;
    uint64_t end = bci_get_chunk_start(input.count, part + 1, self->parts);
    for (uint64_t i = bci_get_chunk_start(input.count, part, self->parts); i < end; i++)
        count[input.key[i]]++;
}

static void convert_counts_to_cursors(const sort_state *self)
{
    const bci_sort_job input = *self->sort_job;
    uint64_t position = input.first_offset;
    for (uint32_t key = 0; key < input.key_count; key++) {
        input.offset_out[key] = position;
        for (size_t part = 0; part < self->parts; part++) {
            uint64_t *cursor = &self->cursors[part * input.key_count + key];
            uint64_t count = *cursor;
            *cursor = position;
            position += count;
        }
    }
    input.offset_out[input.key_count] = position;
}

static void scatter_items(void *job, size_t part, unsigned)
{
    const sort_state *self = job;
    const bci_sort_job input = *self->sort_job;
    uint64_t *cursor = self->cursors + part * input.key_count;
    uint64_t first = bci_get_chunk_start(input.count, part, self->parts) + self->scattered_count;
    uint64_t end =
        BCI_MIN(bci_get_chunk_start(input.count, part + 1, self->parts), first + self->slice);
    for (uint64_t i = first; i < end; i++) {
        if (end - i > 2 * (uint64_t)PREFETCH_DISTANCE) {
            uint64_t prefetch_index = cursor[input.key[i + PREFETCH_DISTANCE]];
            BCI_PREFETCH(&cursor[input.key[i + PREFETCH_DISTANCE + PREFETCH_DISTANCE]]);
            BCI_PREFETCH(&input.value_out[prefetch_index]);
            if (input.weight) BCI_PREFETCH(&input.weight_out[prefetch_index]);
        }
        uint64_t position = cursor[input.key[i]]++;
        input.value_out[position] =
            (input.value ? input.value[i] : (uint32_t)i) + input.value_shift;
        if (input.weight) input.weight_out[position] = input.weight[i];
    }
}

bool bci_counting_sort(bci_thread_pool *pool, const bci_sort_job *sort_job)
{
    /* The cursors never outnumber the items, unless the keys do. */
    uint64_t max_parts = sort_job->count / BCI_MAX(sort_job->key_count, MIN_ITEMS_PER_THREAD);
    sort_state self = {.sort_job = sort_job, .parts = BCI_MIN(pool->size, BCI_MAX(max_parts, 1))};
    self.cursors = bci_allocate_zeroed(pool->context, (uint64_t)self.parts * sort_job->key_count,
                                       sizeof *self.cursors);
    if (!self.cursors) return false;
    bci_run_tasks(pool, self.parts, count_keys, &self);
    convert_counts_to_cursors(&self);
    uint64_t max_part_size = (sort_job->count + self.parts - 1) / self.parts;
    /* The first items are the slow ones: each may fault in a huge page. */
    self.slice = max_part_size > ITEMS_PER_POLL ? FIRST_SLICE : max_part_size;
    while (self.scattered_count < max_part_size && !bci_poll_cancelled(sort_job->progress)) {
        bci_run_tasks(pool, self.parts, scatter_items, &self);
        self.scattered_count += self.slice;
        self.slice = BCI_MIN(self.scattered_count, ITEMS_PER_POLL);
    }
    bci_release(pool->context, self.cursors);
    return self.scattered_count >= max_part_size;
}

bci_buckets bci_sort_into_buckets(bci_arena *arena, bci_sort_job sort_job, bci_thread_pool *pool)
{
    sort_job.offset_out =
        bci_arena_array(arena, (uint64_t)sort_job.key_count + 1, sizeof(uint64_t));
    sort_job.value_out = bci_arena_array(arena, sort_job.count, sizeof(uint32_t));
    arena->failed = arena->failed || !bci_counting_sort(pool, &sort_job);
    return (bci_buckets){sort_job.offset_out, sort_job.value_out};
}

bci_buckets bci_bucket_by_key(bci_arena *arena, uint32_t count, const uint32_t *key,
                              uint32_t key_count, const uint32_t *value)
{
    bci_thread_pool serial_pool = bci_make_pool(arena->context, 1);
    return bci_sort_into_buckets(
        arena, (bci_sort_job){.count = count, .key_count = key_count, .key = key, .value = value},
        &serial_pool);
}
