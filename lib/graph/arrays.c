#include "graph/arrays.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/thread_pool.h"

typedef struct array_copier {
    bicomm_arrays arrays; /* indices[side] is nullptr if the builder already has that side's */
    const void *offsets;
    bci_builder *builder;
    bci_irregular_entries *irregular;
    bci_thread_pool pool;
    atomic_bool needs_weights, needs_serial_copy; /* set by copy_entry_range() */
    bicomm_error *error;
} array_copier;

static inline int64_t get_index(const array_copier *self, const void *array, int64_t i)
{
    return self->arrays.index_type == BICOMM_INT64 ? ((const int64_t *)array)[i]
                                                   : ((const int32_t *)array)[i];
}

static inline double get_weight(const bicomm_arrays *arrays, int64_t i)
{
    if (!arrays->weights) return 1;
    switch (arrays->weight_type) {
    case BICOMM_INT32:
        return ((const int32_t *)arrays->weights)[i];
    case BICOMM_INT64:
        return (double)((const int64_t *)arrays->weights)[i];
    case BICOMM_FLOAT32:
        return ((const float *)arrays->weights)[i];
    case BICOMM_UINT8:
        return ((const uint8_t *)arrays->weights)[i];
    default:
        return ((const double *)arrays->weights)[i];
    }
}

static const char *find_invalid_field(const bicomm_arrays *arrays)
{
    if (arrays->layout < BICOMM_LAYOUT_DENSE || arrays->layout > BICOMM_LAYOUT_EDGES)
        return "layout must be a BICOMM_LAYOUT_ constant";
    if (arrays->index_type < 0 || arrays->index_type > BICOMM_INT64)
        return "index_type must be BICOMM_INT32 or BICOMM_INT64";
    if (arrays->weight_type < 0 || arrays->weight_type > BICOMM_UINT8)
        return "weight_type is not a bicomm_type";
    if (arrays->index_base != 0 && arrays->index_base != 1) return "index_base must be 0 or 1";
    if (arrays->reserved != 0) return "reserved must be 0";
    if (arrays->layout == BICOMM_LAYOUT_DENSE)
        return arrays->weights ? nullptr : "the cells must not be NULL";
    if (arrays->count < 0) return "count is negative";
    bool lacks_indices = arrays->count > 0 && !(arrays->indices[0] && arrays->indices[1]);
    if (arrays->layout == BICOMM_LAYOUT_CSR && (lacks_indices || !arrays->indices[0]))
        return "offsets and indices must not be NULL";
    return lacks_indices ? "row_indices and column_indices must not be NULL" : nullptr;
}

bicomm_status bci_check_arrays(const bicomm_arrays *arrays, bicomm_error *error)
{
    const char *message = find_invalid_field(arrays);
    if (message) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s", message);
    return bci_check_side_sizes(arrays->rows, arrays->columns, error);
}

/* Skips an edge list's entry that has no node on `side`, or else fails. */
static bicomm_status handle_invalid_index(array_copier *self, int64_t entry, bicomm_side side,
                                          int64_t index)
{
    int32_t base = self->arrays.index_base;
    if (!self->irregular || self->arrays.layout != BICOMM_LAYOUT_EDGES || index >= base)
        return BCI_FAIL(self->error, BICOMM_ERR_DATA,
                        "entry %" PRId64 ": %s index %" PRId64 " is outside %d to %" PRId64,
                        entry + base, bci_get_side_name(side), index, base,
                        self->builder->side_size[side] - 1 + base);
    if (self->irregular->missing_index_count++ == 0) {
        self->irregular->first_missing_entry = entry + base;
        self->irregular->first_missing_side = side;
    }
    return BICOMM_OK;
}

/* `row` and `column` are in range, and count from 0. */
static inline bicomm_status add_weight(array_copier *self, int64_t entry, int64_t row,
                                       int64_t column, double weight)
{
    if (!bci_is_valid_weight(weight)) {
        int32_t base = self->arrays.index_base;
        if (!self->irregular)
            return BCI_FAIL(
                self->error, BICOMM_ERR_DATA,
                "entry %" PRId64 " (row %" PRId64 ", column %" PRId64 "): the weight is %s",
                entry + base, row + base, column + base, bci_describe_invalid_weight(weight));
        self->irregular->has_irregular_weights = true;
    }
    return bci_builder_add(self->builder, (uint32_t)row, (uint32_t)column, weight)
               ? BICOMM_OK
               : BCI_FAIL_MEMORY(self->error, "the edges");
}

static bicomm_status add_entry(array_copier *self, int64_t entry)
{
    int32_t base = self->arrays.index_base;
    int64_t index[2];
    for (bicomm_side side = 0; side < 2; side++) {
        const void *indices = self->arrays.indices[side];
        index[side] = indices ? get_index(self, indices, entry)
                              : (int64_t)self->builder->end[side][entry] + base;
        if (index[side] < base || index[side] - base >= self->builder->side_size[side])
            return handle_invalid_index(self, entry, side, index[side]);
    }
    return add_weight(self, entry, index[BICOMM_ROWS] - base, index[BICOMM_COLUMNS] - base,
                      get_weight(&self->arrays, entry));
}

/* Returns whether all indices are in range. */
static bool copy_indices(const array_copier *self, bicomm_side side, uint64_t first, uint64_t end)
{
    uint32_t *out = self->builder->end[side];
    const int32_t *indices32 = self->arrays.indices[side];
    const int64_t *indices64 = self->arrays.indices[side];
    uint32_t base = (uint32_t)self->arrays.index_base;
    uint32_t size = (uint32_t)self->builder->side_size[side];
    uint32_t out_of_range = 0;
    if (self->arrays.index_type == BICOMM_INT64) {
        for (uint64_t i = first; i < end; i++) {
            out[i] = (uint32_t)indices64[i] - base;
            out_of_range |= (uint64_t)indices64[i] - base >= size;
        }
    } else {
        for (uint64_t i = first; i < end; i++) {
            out[i] = (uint32_t)indices32[i] - base;
            out_of_range |= out[i] >= size;
        }
    }
    return !out_of_range;
}

/* Returns whether all weights are valid and positive. */
static bool copy_weights(array_copier *self, uint64_t first, uint64_t end)
{
    const bicomm_arrays arrays = self->arrays;
    double *out = self->builder->weight;
    bool all_positive = true, all_one = true;
    for (uint64_t i = first; i < end; i++) {
        double weight = get_weight(&arrays, (int64_t)i);
        all_positive &= weight != 0 && bci_is_valid_weight(weight);
        all_one &= weight == 1;
        if (out) out[i] = weight;
    }
    if (!all_one && !out && !self->builder->binary) atomic_store(&self->needs_weights, true);
    return all_positive;
}

static void copy_entry_range(void *job, uint64_t first, uint64_t end, unsigned)
{
    array_copier *self = job;
    if (atomic_load(&self->needs_serial_copy) || atomic_load(&self->needs_weights)) return;
    bool is_regular = !self->arrays.weights || copy_weights(self, first, end);
    for (bicomm_side side = 0; side < 2; side++)
        if (self->arrays.indices[side]) is_regular &= copy_indices(self, side, first, end);
    if (!is_regular) atomic_store(&self->needs_serial_copy, true);
}

/* Copies in parallel. After an invalid entry or a zero weight, it starts again one by one. */
static bicomm_status copy_entries(array_copier *self)
{
    bci_builder *builder = self->builder;
    uint64_t count = (uint64_t)self->arrays.count;
    bci_run_ranges(&self->pool, count, count / 8, copy_entry_range, self);
    if (atomic_exchange(&self->needs_weights, false)) {
        if (!bci_builder_store_weights(builder)) return BCI_FAIL_MEMORY(self->error, "the edges");
        bci_run_ranges(&self->pool, count, count / 8, copy_entry_range, self);
    }
    if (!atomic_load(&self->needs_serial_copy)) {
        builder->count = count;
        return BICOMM_OK;
    }
    bicomm_status status = BICOMM_OK;
    for (int64_t entry = 0; status == BICOMM_OK && entry < self->arrays.count; entry++)
        status = add_entry(self, entry);
    return status;
}

static bicomm_side get_major_side(const array_copier *self)
{
    return self->arrays.column_major ? BICOMM_COLUMNS : BICOMM_ROWS;
}

static bicomm_status check_offsets(const array_copier *self)
{
    int32_t base = self->arrays.index_base;
    int64_t count = self->arrays.count;
    int64_t list_count = self->builder->side_size[get_major_side(self)];
    int64_t previous = base;
    for (int64_t i = 0; i <= list_count; i++) {
        int64_t offset = get_index(self, self->offsets, i);
        if (offset < previous || offset - base > count || (i == 0 && offset != base) ||
            (i == list_count && offset - base != count))
            return BCI_FAIL(self->error, BICOMM_ERR_DATA,
                            "offset %" PRId64 " is %" PRId64
                            ", but offsets must rise from %d to %" PRId64,
                            i + base, offset, base, count + base);
        previous = offset;
    }
    return BICOMM_OK;
}

static void expand_offsets(void *job, uint64_t first, uint64_t end, unsigned)
{
    const array_copier *self = job;
    uint32_t *major_index = self->builder->end[get_major_side(self)];
    int32_t base = self->arrays.index_base;
    for (int64_t list = (int64_t)first; list < (int64_t)end; list++) {
        int64_t list_end = get_index(self, self->offsets, list + 1) - base;
        for (int64_t i = get_index(self, self->offsets, list) - base; i < list_end; i++)
            major_index[i] = (uint32_t)list;
    }
}

static bicomm_status copy_compressed(array_copier *self)
{
    bicomm_side major = get_major_side(self);
    const void *minor_indices = self->arrays.indices[1];
    self->offsets = self->arrays.indices[0];
    self->arrays.indices[major] = nullptr;
    self->arrays.indices[!major] = minor_indices;
    bicomm_status status = check_offsets(self);
    if (status != BICOMM_OK) return status;
    bci_run_ranges(&self->pool, (uint64_t)self->builder->side_size[major],
                   (uint64_t)self->arrays.count / 8, expand_offsets, self);
    return copy_entries(self);
}

static bicomm_status copy_dense(array_copier *self)
{
    const bicomm_arrays arrays = self->arrays;
    bool keeps_zeros = self->builder->keeps_zeros;
    bicomm_side major = get_major_side(self);
    int64_t minor_size = self->builder->side_size[!major];
    for (int64_t outer = 0; outer < self->builder->side_size[major]; outer++) {
        for (int64_t inner = 0; inner < minor_size; inner++) {
            int64_t entry = outer * minor_size + inner;
            double weight = get_weight(&arrays, entry);
            if (weight == 0 && !keeps_zeros) continue;
            bicomm_status status = major == BICOMM_ROWS
                                       ? add_weight(self, entry, outer, inner, weight)
                                       : add_weight(self, entry, inner, outer, weight);
            if (status != BICOMM_OK) return status;
        }
    }
    return BICOMM_OK;
}

bicomm_status bci_copy_arrays(bci_builder *builder, bci_irregular_entries *irregular,
                              const bicomm_arrays *arrays, bicomm_error *error)
{
    array_copier self = {
        .arrays = *arrays, .builder = builder, .irregular = irregular, .error = error};
    builder->side_size[BICOMM_ROWS] = arrays->rows;
    builder->side_size[BICOMM_COLUMNS] = arrays->columns;
    if (arrays->layout == BICOMM_LAYOUT_DENSE) return copy_dense(&self);
    if (!bci_builder_reserve(builder, (uint64_t)arrays->count))
        return BCI_FAIL_MEMORY(error, "the edges");
    self.pool = bci_make_pool(builder->context, builder->context->threads);
    bicomm_status status =
        arrays->layout == BICOMM_LAYOUT_CSR ? copy_compressed(&self) : copy_entries(&self);
    bci_stop_pool(&self.pool);
    return status;
}
