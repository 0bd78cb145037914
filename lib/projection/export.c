/* A projection's pairs for the caller: counted, or stored within a limit on memory. */
#include <float.h>
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "projection/memory_limit.h"
#include "projection/pair_count.h"
#include "projection/threshold_join.h"

constexpr int PAIR_BYTES = sizeof(uint32_t) + sizeof(double);

/* Ten paths of a tenth each should pass a minimum of 1, although their sum rounds below it. */
constexpr double RELATIVE_TOLERANCE = 1e-12;

struct bicomm_projection {
    bicomm_context context;
    bci_arena arena;
    uint32_t nodes;
    bci_arcs pairs; /* from each node to its higher partners */
};

/* Each pair is found from its higher node, and so the lower node's list fills in order. */
typedef struct worker_scratch {
    bci_threshold_join join;
    uint32_t *pair_count_of_node; /* how many pairs this worker has kept for each lower node */
} worker_scratch;

typedef struct exporter {
    const bicomm_graph *graph;
    bicomm_side side;
    uint32_t nodes;
    bicomm_projection_options options;
    bci_arena arena;
    bci_thread_pool pool;
    bci_progress progress;
    bci_parallel_for loop;
    bci_threshold_index index;
    worker_scratch **scratch;
    uint64_t max_pairs; /* that the limit allows */
    atomic_uint_fast64_t pair_count;
    bicomm_projection *result;
} exporter;

static bicomm_status start_export(exporter *self, const bicomm_graph *graph, bicomm_side side,
                                  const bicomm_projection_options *given, bicomm_error *error)
{
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    if (side != BICOMM_ROWS && side != BICOMM_COLUMNS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "side is not a bicomm_side");
    *self = (exporter){.graph = graph,
                       .side = side,
                       .nodes = (uint32_t)bicomm_graph_side_size(graph, side),
                       .arena = {.context = &graph->context},
                       .loop = {.pool = &self->pool, .progress = &self->progress, .to = 1},
                       .max_pairs = UINT64_MAX};
    bicomm_projection_options *options = &self->options;
    bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_projection_options", error);
    if (status != BICOMM_OK) return status;
    if (options->weighting < 0 || options->weighting > BICOMM_WEIGHT_NEWMAN)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "weighting is not a bicomm_weighting");
    if (options->reserved != 0) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "reserved must be 0");
    if (!(options->min_weight >= 0))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "min_weight must be at least 0, not %g",
                        options->min_weight);
    options->min_weight *= 1 - RELATIVE_TOLERANCE;
    self->pool = bci_make_pool_for_work(&graph->context, bci_count_paths(graph, side));
    self->progress = bci_start_progress(options->progress, options->progress_user, 0);
    self->progress.discards_on_cancel = true;
    return bci_read_memory_limit(&options->memory_limit, error);
}

static bicomm_status finish_export(exporter *self, bicomm_status status, bicomm_error *error)
{
    bci_stop_pool(&self->pool);
    bci_arena_release(&self->arena);
    if (status == BICOMM_ERR_MEMORY) return BCI_FAIL_MEMORY(error, "the projection");
    return status < 0 ? status : bci_finish_progress(&self->progress, error);
}

static void count_node_pairs(void *job, size_t index, unsigned worker, bci_progress *)
{
    exporter *self = job;
    worker_scratch *own = self->scratch[worker];
    bci_find_heavy_partners(&own->join, (uint32_t)index);
    const bci_projector found = own->join.projector;
    uint64_t pair_count = 0;
    for (uint32_t i = 0; i < found.count; i++) {
        bool is_heavy = found.pair_with[found.partners[i]].weight >= self->options.min_weight;
        own->pair_count_of_node[found.partners[i]] += is_heavy;
        pair_count += is_heavy;
    }
    if (atomic_fetch_add(&self->pair_count, pair_count) + pair_count > self->max_pairs)
        atomic_store(&self->loop.has_failed, true);
}

/* Counts the pairs of at least min_weight, and stops once they exceed max_pairs. */
static bicomm_status count_heavy_pairs(exporter *self)
{
    bci_arena *arena = &self->arena;
    self->index = bci_create_threshold_index(arena, self->graph, self->side, &self->options);
    self->scratch =
        (worker_scratch **)bci_arena_array(arena, self->pool.size, sizeof(worker_scratch *));
    for (unsigned worker = 0; worker < self->pool.size && !arena->failed; worker++) {
        worker_scratch *own = self->scratch[worker] = bci_arena_array(arena, 1, sizeof *own);
        if (!own) break;
        own->join = bci_create_threshold_join(
            arena, &self->index,
            bci_create_projector(arena, self->graph, self->side, self->options.weighting));
        own->pair_count_of_node =
            bci_arena_zeroed(arena, self->nodes, sizeof *own->pair_count_of_node);
    }
    if (arena->failed) return BICOMM_ERR_MEMORY;
    bci_run_parallel_for(&self->loop, self->nodes, count_node_pairs, self);
    return self->progress.stopped;
}

/* Whether no pair can be too light, so that counting them need not weigh them. */
static bool keeps_every_pair(const exporter *self)
{
    const double min_path_weight[] = {[BICOMM_WEIGHT_PRODUCT] =
                                          self->graph->min_weight * self->graph->min_weight,
                                      [BICOMM_WEIGHT_COUNT] = 1,
                                      [BICOMM_WEIGHT_NEWMAN] = 0};
    return self->options.min_weight <= min_path_weight[self->options.weighting];
}

bicomm_status bicomm_projection_size(int64_t *pairs, int64_t *bytes, const bicomm_graph *graph,
                                     bicomm_side side, const bicomm_projection_options *options,
                                     bicomm_error *error)
{
    if (!pairs) return BCI_FAIL_NULL_ARGUMENT(error, "pairs");
    exporter self;
    bicomm_status status = start_export(&self, graph, side, options, error);
    if (status != BICOMM_OK) return status;
    uint64_t count = 0;
    if (!keeps_every_pair(&self)) {
        status = count_heavy_pairs(&self);
        count = atomic_load(&self.pair_count);
    } else if (!bci_count_pairs(&count, graph, side, &self.loop)) {
        status = BICOMM_ERR_MEMORY;
    }
    status = finish_export(&self, status, error);
    if (status != BICOMM_OK) return status;
    *pairs = (int64_t)count;
    if (bytes) *bytes = count > INT64_MAX / PAIR_BYTES ? INT64_MAX : *pairs * PAIR_BYTES;
    return BICOMM_OK;
}

static bicomm_status check_pair_limit(const exporter *self, uint64_t pairs, const char *qualifier,
                                      bicomm_error *error)
{
    if (pairs <= self->max_pairs) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                    "the %s projection has %s%" PRIu64 " pairs (%s), over the memory limit of %s: "
                    "raise the limit or the minimum weight, or find its communities with the "
                    "multilevel method, which needs no export",
                    bci_get_side_name(self->side), qualifier, pairs,
                    bci_format_bytes((double)pairs * PAIR_BYTES).text,
                    bci_format_bytes((double)self->options.memory_limit).text);
}

/* Tries the cheaper ways to see that there are too many pairs first. */
static bicomm_status count_within_limit(exporter *self, bicomm_error *error)
{
    self->max_pairs = (uint64_t)self->options.memory_limit / PAIR_BYTES;
    self->loop.to = 0.1;
    if (keeps_every_pair(self) &&
        bci_count_paths(self->graph, self->side) > (double)self->max_pairs) {
        uint64_t pairs = bci_bound_pair_count(self->graph, self->side);
        bicomm_status status = check_pair_limit(self, pairs, "at least ", error);
        if (status != BICOMM_OK) return status;
        if (!bci_count_pairs(&pairs, self->graph, self->side, &self->loop))
            return BICOMM_ERR_MEMORY;
        if (self->progress.stopped != BICOMM_OK) return self->progress.stopped;
        status = check_pair_limit(self, pairs, "", error);
        if (status != BICOMM_OK) return status;
    }
    self->loop.from = 0.1;
    self->loop.to = 0.4;
    bicomm_status status = count_heavy_pairs(self);
    if (status != BICOMM_OK || atomic_load(&self->pair_count) <= self->max_pairs) return status;
    /* How far past the limit the count got depends on timing, and the message must not. */
    return check_pair_limit(self, self->max_pairs + 1, "at least ", error);
}

/* While the pairs are stored, offset[node + 1] is where the node's next one goes. */
static void store_node(void *job, size_t index, unsigned worker, bci_progress *)
{
    exporter *self = job;
    const bci_arcs pairs = self->result->pairs;
    bci_threshold_join *join = &self->scratch[worker]->join;
    bci_find_heavy_partners(join, (uint32_t)index);
    const bci_projector *found = &join->projector;
    for (uint32_t i = 0; i < found->count; i++) {
        double weight = found->pair_with[found->partners[i]].weight;
        if (weight < self->options.min_weight) continue;
        if (weight < DBL_MIN || weight > DBL_MAX) atomic_store(&self->loop.has_failed, true);
        uint64_t position = pairs.offset[found->partners[i] + 1]++;
        pairs.target[position] = (uint32_t)index;
        pairs.weight[position] = weight;
    }
}

static bicomm_status store_pairs(exporter *self, bicomm_error *error)
{
    bicomm_projection *result = bci_allocate(&self->graph->context, 1, sizeof *result);
    if (!result) return BICOMM_ERR_MEMORY;
    *result = (bicomm_projection){.context = self->graph->context,
                                  .arena = {.context = &result->context},
                                  .nodes = self->nodes};
    self->result = result;
    bci_arcs *pairs = &result->pairs;
    uint64_t count = atomic_load(&self->pair_count);
    pairs->offset = bci_arena_zeroed(&result->arena, (uint64_t)self->nodes + 2, sizeof(uint64_t));
    pairs->target = bci_arena_array(&result->arena, count, sizeof *pairs->target);
    pairs->weight = bci_arena_array(&result->arena, count, sizeof *pairs->weight);
    if (result->arena.failed) return BICOMM_ERR_MEMORY;
    for (size_t node = 0; node < self->nodes; node++) {
        pairs->offset[node + 2] = pairs->offset[node + 1];
        for (unsigned worker = 0; worker < self->pool.size; worker++)
            pairs->offset[node + 2] += self->scratch[worker]->pair_count_of_node[node];
    }
    bci_thread_pool serial_pool = bci_make_pool(&result->context, 1);
    self->loop =
        (bci_parallel_for){.pool = &serial_pool, .progress = &self->progress, .from = 0.4, .to = 1};
    bci_run_parallel_for(&self->loop, self->nodes, store_node, self);
    bci_stop_pool(&serial_pool);
    if (!atomic_load(&self->loop.has_failed)) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_RANGE,
                    "a pair's weight does not fit in a double: rescale the graph's weights");
}

bicomm_status bicomm_project(bicomm_projection **out, const bicomm_graph *graph, bicomm_side side,
                             const bicomm_projection_options *options, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    exporter self;
    bicomm_status status = start_export(&self, graph, side, options, error);
    if (status != BICOMM_OK) return status;
    status = count_within_limit(&self, error);
    if (status == BICOMM_OK) status = store_pairs(&self, error);
    status = finish_export(&self, status, error);
    if (status == BICOMM_OK)
        *out = self.result;
    else
        bicomm_projection_free(self.result);
    return status;
}

void bicomm_projection_free(bicomm_projection *projection)
{
    if (!projection) return;
    bicomm_context context = projection->context;
    bci_arena_release(&projection->arena);
    bci_release(&context, projection);
}

int64_t bicomm_projection_pair_count(const bicomm_projection *projection)
{
    return projection ? (int64_t)projection->pairs.offset[projection->nodes] : 0;
}

/* The node whose list holds this position. */
static uint32_t find_source_node(const bicomm_projection *projection, uint64_t position)
{
    uint32_t low = 0;
    for (uint32_t high = projection->nodes; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(projection->pairs.offset[middle] <= position ? &low : &high) = middle;
    }
    return low;
}

bicomm_status bicomm_projection_copy_pairs(int32_t *first, int32_t *second, double *weights,
                                           int64_t start, int64_t count,
                                           const bicomm_projection *projection, bicomm_error *error)
{
    if (!projection) return BCI_FAIL_NULL_ARGUMENT(error, "projection");
    int64_t stored = bicomm_projection_pair_count(projection);
    if (start < 0 || count < 0 || count > stored - start)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "there are %" PRId64 " pairs, so not %" PRId64 " from number %" PRId64,
                        stored, count, start);
    const bci_arcs *pairs = &projection->pairs;
    uint32_t node = find_source_node(projection, (uint64_t)start);
    for (int64_t i = 0; first && i < count; i++) {
        while (pairs->offset[node + 1] <= (uint64_t)(start + i))
            node++;
        first[i] = (int32_t)node;
    }
    if (second) memcpy(second, pairs->target + start, (size_t)count * sizeof *second);
    if (weights) memcpy(weights, pairs->weight + start, (size_t)count * sizeof *weights);
    return BICOMM_OK;
}
