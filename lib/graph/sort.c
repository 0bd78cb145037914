#include "graph/sort.h"

#include "base/counting_sort.h"
#include "base/memory.h"

typedef struct order_check {
    const uint32_t *major, *minor;
    atomic_bool unsorted, repeats;
} order_check;

static void check_order_in_range(void *job, uint64_t first, uint64_t end, unsigned)
{
    order_check *self = job;
    if (atomic_load(&self->unsorted)) return;
    const uint32_t *major = self->major, *minor = self->minor;
    int decreases = 0, repeats = 0;
    for (uint64_t i = first; i < end; i++) {
        int is_tie = major[i] == major[i + 1];
        decreases |= (major[i] > major[i + 1]) | (is_tie & (minor[i] > minor[i + 1]));
        repeats |= is_tie & (minor[i] == minor[i + 1]);
    }
    if (decreases) atomic_store(&self->unsorted, true);
    if (repeats) atomic_store(&self->repeats, true);
}

/* If the edges are sorted, `repeats` says whether there are duplicates. */
static bool is_sorted(const bci_builder *builder, bci_thread_pool *pool, bicomm_side major,
                      bool *repeats)
{
    order_check self = {.major = builder->end[major], .minor = builder->end[!major]};
    bci_run_ranges(pool, builder->count - 1, builder->count / 8, check_order_in_range, &self);
    *repeats = atomic_load(&self.repeats);
    return !atomic_load(&self.unsorted);
}

/* bci_counting_sort() moves only the values. This writes the keys again, in their new order. */
static void restore_keys(void *job, uint64_t first, uint64_t end, unsigned)
{
    const bci_sort_job *sort = job;
    uint32_t *keys = (uint32_t *)sort->key;
    for (uint64_t key = first; key < end; key++)
        for (uint64_t i = sort->offset_out[key], last = sort->offset_out[key + 1]; i < last; i++)
            keys[i] = (uint32_t)key;
}

static bool sort_by_side(bci_builder *builder, bci_thread_pool *pool, bicomm_side side)
{
    const bicomm_context *context = builder->context;
    bci_sort_job sort = {.count = builder->count,
                         .key_count = (uint32_t)builder->side_size[side],
                         .key = builder->end[side],
                         .value = builder->end[!side],
                         .weight = builder->weight,
                         .progress = builder->progress};
    sort.offset_out = bci_allocate(context, sort.key_count + 1, sizeof *sort.offset_out);
    sort.value_out = bci_allocate(context, sort.count, sizeof *sort.value_out);
    if (sort.weight) sort.weight_out = bci_allocate(context, sort.count, sizeof *sort.weight_out);
    bool sorted = sort.offset_out && sort.value_out && (sort.weight_out || !sort.weight) &&
                  bci_counting_sort(pool, &sort);
    if (sorted) bci_run_ranges(pool, sort.key_count, sort.count / 8, restore_keys, &sort);
    bci_release(context, sort.offset_out);
    bci_release(context, builder->end[!side]);
    bci_release(context, builder->weight);
    builder->end[!side] = sort.value_out;
    builder->weight = sort.weight_out;
    builder->capacity = sort.count;
    return sorted && !bci_poll_cancelled(builder->progress);
}

static bool merge_duplicates(bci_builder *builder)
{
    if (!builder->binary && !bci_builder_store_weights(builder)) return false;
    uint32_t *row = builder->end[BICOMM_ROWS], *column = builder->end[BICOMM_COLUMNS];
    double *weight = builder->weight;
    uint64_t last = 0;
    for (uint64_t i = 1; i < builder->count; i++) {
        if (i % BCI_EDGES_PER_POLL == 1 && bci_poll_cancelled(builder->progress)) return false;
        bool repeats = row[i] == row[last] && column[i] == column[last];
        last += !repeats;
        row[last] = row[i];
        column[last] = column[i];
        if (weight) weight[last] = repeats ? weight[last] + weight[i] : weight[i];
    }
    builder->count = last + 1;
    return true;
}

/* Either side may be the major one: both orders put duplicates together and give sorted adjacency
 * lists. */
bool bci_sort_edges(bicomm_side *major, bci_builder *builder, bci_thread_pool *pool)
{
    bool repeats = false;
    for (*major = 0; *major < 2; ++*major)
        if (is_sorted(builder, pool, *major, &repeats))
            return !repeats || merge_duplicates(builder);
    *major = BICOMM_ROWS;
    return sort_by_side(builder, pool, BICOMM_COLUMNS) &&
           sort_by_side(builder, pool, BICOMM_ROWS) &&
           is_sorted(builder, pool, BICOMM_ROWS, &repeats) &&
           (!repeats || merge_duplicates(builder));
}

bool bci_merge_repeated_edges(bci_builder *builder)
{
    if (builder->count == 0) return true;
    bci_thread_pool pool = bci_make_pool(builder->context, builder->context->threads);
    bicomm_side major = BICOMM_ROWS;
    bool succeeded = bci_sort_edges(&major, builder, &pool);
    bci_stop_pool(&pool);
    return succeeded;
}
