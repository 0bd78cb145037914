/* The public functions that build a graph from arrays. */
#include <inttypes.h>
#include <string.h>

#include "base/context.h"
#include "base/error.h"
#include "base/thread_pool.h"
#include "graph/arrays.h"
#include "graph/assembly.h"

typedef struct construction {
    bicomm_context context;
    bicomm_arrays arrays;
    bci_builder builder;
    bicomm_error *error;
} construction;

/* Completes self->arrays with the options, and checks it. */
static bicomm_status begin_construction(construction *self, bicomm_graph **out,
                                        const bicomm_context *context,
                                        const bicomm_array_options *given)
{
    self->builder.context = &self->context;
    if (!out) return BCI_FAIL_NULL_ARGUMENT(self->error, "out");
    *out = nullptr;
    bicomm_array_options options;
    bicomm_status status = bci_read_context(&self->context, context, self->error);
    if (status == BICOMM_OK)
        status =
            bci_read_sized(&options, sizeof options, given, "bicomm_array_options", self->error);
    if (status != BICOMM_OK) return status;
    self->builder.binary = options.binary != 0;
    self->arrays.index_type = options.index_type;
    self->arrays.weight_type = options.weight_type;
    self->arrays.index_base = options.index_base;
    self->arrays.column_major = options.column_major;
    self->arrays.reserved = options.reserved;
    memcpy(self->arrays.names, options.names, sizeof options.names);
    return bci_check_arrays(&self->arrays, self->error);
}

static bicomm_status finish_construction(construction *self, bicomm_graph **out,
                                         bicomm_status status)
{
    if (status == BICOMM_OK)
        status = bci_copy_arrays(&self->builder, nullptr, &self->arrays, self->error);
    if (status == BICOMM_OK) status = bci_builder_finish(out, &self->builder, self->error);
    bci_builder_release(&self->builder);
    return status;
}

static bicomm_status fail_null_name(const construction *self, bicomm_side side, int64_t index)
{
    return BCI_FAIL(self->error, BICOMM_ERR_DATA, "%s name %" PRId64 " is NULL",
                    bci_get_side_name(side), index + self->arrays.index_base);
}

static bicomm_status copy_names(construction *self, bicomm_side side, int64_t count)
{
    const char *const *names = self->arrays.names[side];
    int32_t base = self->arrays.index_base;
    for (int64_t i = 0; names && i < count; i++) {
        if (!names[i]) return fail_null_name(self, side, i);
        int64_t first = bci_names_intern(&self->builder.names[side], &self->context, names[i],
                                         strlen(names[i]));
        if (first < 0) return BCI_FAIL_MEMORY(self->error, "the names");
        if (first != i)
            return BCI_FAIL(self->error, BICOMM_ERR_DATA,
                            "%ss %" PRId64 " and %" PRId64 " are both named \"%.100s\"",
                            bci_get_side_name(side), first + base, i + base, names[i]);
    }
    return BICOMM_OK;
}

static bicomm_status build_from_arrays(bicomm_graph **out, const bicomm_context *context,
                                       bicomm_arrays arrays, const bicomm_array_options *options,
                                       bicomm_error *error)
{
    construction self = {.arrays = arrays, .error = error};
    bicomm_status status = begin_construction(&self, out, context, options);
    if (status == BICOMM_OK) status = copy_names(&self, BICOMM_ROWS, arrays.rows);
    if (status == BICOMM_OK) status = copy_names(&self, BICOMM_COLUMNS, arrays.columns);
    return finish_construction(&self, out, status);
}

bicomm_status bicomm_graph_from_coo(bicomm_graph **out, const bicomm_context *context, int64_t rows,
                                    int64_t columns, int64_t count, const void *row_indices,
                                    const void *column_indices, const void *weights,
                                    const bicomm_array_options *options, bicomm_error *error)
{
    bicomm_arrays arrays = {.layout = BICOMM_LAYOUT_COO,
                            .rows = rows,
                            .columns = columns,
                            .count = count,
                            .indices = {row_indices, column_indices},
                            .weights = weights};
    return build_from_arrays(out, context, arrays, options, error);
}

bicomm_status bicomm_graph_from_csr(bicomm_graph **out, const bicomm_context *context, int64_t rows,
                                    int64_t columns, int64_t count, const void *offsets,
                                    const void *indices, const void *weights,
                                    const bicomm_array_options *options, bicomm_error *error)
{
    bicomm_arrays arrays = {.layout = BICOMM_LAYOUT_CSR,
                            .rows = rows,
                            .columns = columns,
                            .count = count,
                            .indices = {offsets, indices},
                            .weights = weights};
    return build_from_arrays(out, context, arrays, options, error);
}

bicomm_status bicomm_graph_from_dense(bicomm_graph **out, const bicomm_context *context,
                                      int64_t rows, int64_t columns, const void *cells,
                                      const bicomm_array_options *options, bicomm_error *error)
{
    bicomm_arrays arrays = {
        .layout = BICOMM_LAYOUT_DENSE, .rows = rows, .columns = columns, .weights = cells};
    return build_from_arrays(out, context, arrays, options, error);
}

/* Assigns indices to the ends of named edges, with one task per side. */
typedef struct interning_job {
    bci_builder *builder;
    int64_t count;
    const char *const *names[2];
    int64_t interned_count[2]; /* names before the first NULL; negative if out of memory */
} interning_job;

static void intern_side(void *job, size_t side, unsigned)
{
    constexpr size_t BATCH_SIZE = 256;
    interning_job *self = job;
    bci_builder *builder = self->builder;
    bci_names set = {}; /* local, because the builder's two sets share a cache line */
    int64_t done = 0;
    for (size_t size = BATCH_SIZE; size == BATCH_SIZE && done >= 0;) {
        bci_text texts[BATCH_SIZE];
        const char *const *names = self->names[side] + done;
        size_t max_size = BCI_MIN((size_t)(self->count - done), BATCH_SIZE);
        for (size = 0; size < max_size && names[size]; size++)
            texts[size] = (bci_text){names[size], strlen(names[size])};
        bool added =
            bci_names_intern_all(builder->end[side] + done, &set, builder->context, texts, size);
        done = added ? done + (int64_t)size : -1;
    }
    builder->names[side] = set;
    self->interned_count[side] = done;
}

static bicomm_status intern_edge_names(construction *self, interning_job *job)
{
    constexpr int64_t MIN_PARALLEL_COUNT = 1 << 13;
    if (!bci_builder_reserve(&self->builder, (uint64_t)job->count))
        return BCI_FAIL_MEMORY(self->error, "the edges");
    bci_thread_pool pool =
        bci_make_pool(&self->context, job->count < MIN_PARALLEL_COUNT ? 1 : self->context.threads);
    bci_run_tasks(&pool, 2, intern_side, job);
    bci_stop_pool(&pool);
    bicomm_side side = job->interned_count[BICOMM_COLUMNS] < job->interned_count[BICOMM_ROWS];
    if (job->interned_count[side] < 0) return BCI_FAIL_MEMORY(self->error, "the names");
    if (job->interned_count[side] < job->count)
        return fail_null_name(self, side, job->interned_count[side]);
    self->arrays.rows = self->builder.names[BICOMM_ROWS].count;
    self->arrays.columns = self->builder.names[BICOMM_COLUMNS].count;
    self->arrays.count = job->count;
    return BICOMM_OK;
}

bicomm_status bicomm_graph_from_named_edges(bicomm_graph **out, const bicomm_context *context,
                                            int64_t count, const char *const *row_names,
                                            const char *const *column_names, const void *weights,
                                            const bicomm_array_options *options,
                                            bicomm_error *error)
{
    construction self = {.arrays = {.layout = BICOMM_LAYOUT_COO, .weights = weights},
                         .error = error};
    interning_job job = {&self.builder, count, {row_names, column_names}, {}};
    bicomm_status status = begin_construction(&self, out, context, options);
    if (status == BICOMM_OK && count < 0)
        status = BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "count is negative");
    if (status == BICOMM_OK && count > 0 && !(row_names && column_names))
        status = BCI_FAIL_NULL_ARGUMENT(error, "row_names and column_names");
    if (status == BICOMM_OK && (self.arrays.names[0] || self.arrays.names[1]))
        status = BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                          "named edges bring their own names: leave the names option NULL");
    if (status == BICOMM_OK && count > 0) status = intern_edge_names(&self, &job);
    return finish_construction(&self, out, status);
}
