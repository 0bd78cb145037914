#include "graph/builder.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"

const char *bci_describe_invalid_weight(double weight)
{
    if (weight < 0) return "negative";
    return weight > 0 ? "infinite" : "not a number";
}

bicomm_status bci_check_side_sizes(int64_t rows, int64_t columns, bicomm_error *error)
{
    if (rows < 0 || columns < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "a graph cannot have %" PRId64 " rows and %" PRId64 " columns", rows,
                        columns);
    if (rows > BICOMM_MAX_NODES - columns)
        return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                        "%" PRId64 " rows and %" PRId64 " columns exceed the limit of %d nodes",
                        rows, columns, BICOMM_MAX_NODES);
    return BICOMM_OK;
}

bool bci_builder_reserve(bci_builder *builder, uint64_t capacity)
{
    if (capacity <= builder->capacity) return true;
    for (int side = 0; side < 2; side++) {
        uint32_t *end = bci_reallocate(builder->context, builder->end[side], capacity, sizeof *end);
        if (!end) return false;
        builder->end[side] = end;
    }
    if (builder->weight) {
        double *weight =
            bci_reallocate(builder->context, builder->weight, capacity, sizeof *weight);
        if (!weight) return false;
        builder->weight = weight;
    }
    builder->capacity = capacity;
    return true;
}

bool bci_builder_checkpoint(bci_builder *builder)
{
    uint64_t count = builder->count;
    if (count == builder->capacity && !bci_builder_reserve(builder, count + count / 2 + 256))
        return false;
    builder->next_checkpoint = BCI_MIN(builder->capacity, count + BCI_EDGES_PER_POLL);
    return !bci_poll_cancelled(builder->progress);
}

bool bci_builder_store_weights(bci_builder *builder)
{
    if (builder->weight) return true;
    builder->weight = bci_allocate(builder->context, builder->capacity, sizeof *builder->weight);
    if (!builder->weight) return false;
    for (uint64_t i = 0; i < builder->count; i++)
        builder->weight[i] = 1;
    return true;
}

void bci_builder_drop_weights(bci_builder *builder)
{
    bci_release(builder->context, builder->weight);
    builder->weight = nullptr;
}

void bci_remove_nonpositive_edges(bci_builder *builder)
{
    if (!builder->weight) return;
    uint64_t kept_count = 0;
    for (uint64_t i = 0; i < builder->count; i++) {
        for (int side = 0; side < 2; side++)
            builder->end[side][kept_count] = builder->end[side][i];
        builder->weight[kept_count] = builder->weight[i];
        kept_count += builder->weight[i] > 0;
    }
    builder->count = kept_count;
}

double *bci_sum_builder_strengths(const bci_builder *builder, bicomm_side side)
{
    double *strength =
        bci_allocate_zeroed(builder->context, (uint64_t)builder->side_size[side], sizeof *strength);
    if (!strength) return nullptr;
    const uint32_t *node = builder->end[side];
    for (uint64_t i = 0; i < builder->count; i++) {
        double weight = bci_get_builder_weight(builder, i);
        if (weight > 0) strength[node[i]] += weight;
    }
    return strength;
}

void bci_builder_release(bci_builder *builder)
{
    for (int side = 0; side < 2; side++) {
        bci_release(builder->context, builder->end[side]);
        bci_names_release(&builder->names[side], builder->context);
    }
    bci_builder_drop_weights(builder);
    *builder = (bci_builder){.context = builder->context};
}

bicomm_status bci_report_builder_failure(const bci_builder *builder, bicomm_error *error)
{
    bicomm_status status = bci_poll_status(builder->progress, error);
    return status == BICOMM_OK ? BCI_FAIL_MEMORY(error, "the graph") : status;
}

void bci_size_named_sides(bci_builder *builder)
{
    for (int side = 0; side < 2; side++)
        if (builder->names[side].count > 0) builder->side_size[side] = builder->names[side].count;
}
