/* Graph contraction. */
#include "base/counting_sort.h"
#include "base/parallel_for.h"
#include "view/dense_contraction.h"

/*
 * The length of an adjacency list is known only after aggregation, so workers claim output space in
 * chunks. The position of a list depends on timing; its content does not.
 */
constexpr unsigned CHUNK_CAPACITY = 1 << 15;
constexpr unsigned MAX_CHUNKED_LENGTH = CHUNK_CAPACITY / 16;
constexpr unsigned ARCS_PER_TASK = 1 << 14;

/*
 * Small clusters have few parallel arcs. If aggregating them would add an array of weights or edge
 * counts, keeping them is faster and takes less memory.
 */
constexpr unsigned MAX_UNMERGED_CLUSTER_SIZE = 6;
constexpr unsigned MIN_UNMERGED_ARCS = 1 << 15;
constexpr unsigned PAIRS_PER_UNMERGED_ARC = 4;

/* Reading one side and reversing the coarse arcs pays from this ratio of arcs on. */
constexpr unsigned ARCS_PER_REVERSED_PAIR = 8;

typedef struct clustering {
    uint32_t count;
    const uint32_t *of_node;
    bci_buckets members; /* the nodes whose arcs are read, by cluster */
} clustering;

typedef struct output_chunk {
    alignas(BCI_CACHE_LINE) uint64_t next;
    uint64_t end, arcs_written;
} output_chunk;

typedef struct contraction_job {
    const bci_view *fine;
    const clustering *clusters;
    bci_rating_map *const *ratings;
    size_t task_count;
    bool merges_arcs;
    uint64_t chunk_capacity;
    output_chunk *chunks;
    uint64_t *begin, *end;
    uint32_t *target;
    double *weight, *edges; /* may be nullptr, as in bci_view */
    alignas(BCI_CACHE_LINE) atomic_uint_fast64_t claimed;
} contraction_job;

/* Returns the offset for a list of up to `length` arcs and its prefetch padding. */
static uint64_t reserve_arcs(contraction_job *self, output_chunk *chunk, uint64_t length)
{
    length += BCI_ARC_PREFETCH_DISTANCE;
    if (chunk->next + length <= chunk->end) return chunk->next;
    if (length > MAX_CHUNKED_LENGTH) return atomic_fetch_add(&self->claimed, length);
    chunk->next = atomic_fetch_add(&self->claimed, self->chunk_capacity);
    chunk->end = chunk->next + self->chunk_capacity;
    return chunk->next;
}

static void commit_arcs(const contraction_job *self, output_chunk *chunk, uint32_t cluster,
                        uint64_t length)
{
    uint64_t end = self->end[cluster] = self->begin[cluster] + length;
    memset(self->target + end, 0,
           BCI_ARC_PREFETCH_DISTANCE * sizeof *self->target); /* for prefetching */
    if (chunk->next < chunk->end && chunk->next == self->begin[cluster]) chunk->next = end;
    chunk->arcs_written += length;
}

/*
 * The members' adjacency lists are short and scattered. Concatenating them, STRIDE arcs at a time,
 * gives long loops whose cache misses overlap.
 */
constexpr unsigned STRIDE = 16;
constexpr unsigned BUFFER_CAPACITY = BCI_MAX_ARC_LIST_LENGTH;

typedef struct arc_buffer {
    uint64_t member, end_member; /* the cluster's unread members */
    uint64_t read_arc_count;     /* from `member` */
    uint32_t count;
    uint32_t target[BUFFER_CAPACITY + STRIDE];
    double weight[BUFFER_CAPACITY + STRIDE], edges[BUFFER_CAPACITY + STRIDE];
} arc_buffer;

BCI_ALWAYS_INLINE void copy_strides(void *to, const void *from, size_t size, uint64_t count,
                                    bool may_overrun)
{
    if (!may_overrun) memcpy(to, from, count * size);
    for (size_t offset = 0; may_overrun && offset < count * size; offset += STRIDE * size)
        memcpy((char *)to + offset, (const char *)from + offset, STRIDE * size);
}

BCI_ALWAYS_INLINE void prefetch_members(const bci_view *fine, const uint32_t *members,
                                        uint64_t member, uint64_t end)
{
    if (member + 16 >= end) return;
    BCI_PREFETCH(&fine->begin[members[member + 16]]);
    BCI_PREFETCH(&fine->end[members[member + 16]]);
    bci_prefetch_arcs(fine, members[member + 8]);
}

/* Output arrays. `weight` and `edges` may be nullptr, as in bci_view. */
typedef struct arc_arrays {
    uint32_t *target;
    double *weight, *edges;
} arc_arrays;

/* Writes the arcs that leave `cluster`, with clusters as targets. Returns their number. */
BCI_ALWAYS_INLINE uint32_t write_external_arcs(arc_arrays out, const arc_buffer *arcs,
                                               uint32_t cluster, const uint32_t *of_node)
{
    uint32_t kept = 0;
    for (uint32_t i = 0, count = arcs->count; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): all have been copied
        const uint32_t other = out.target[kept] = of_node[arcs->target[i]];
        if (out.weight) out.weight[kept] = arcs->weight[i];
        if (out.edges) out.edges[kept] = arcs->edges[i];
        kept += other != cluster;
    }
    return kept;
}

/* Fills `arcs` with the cluster's next arcs. Returns false if no member remains. */
static bool fill_arc_buffer(arc_buffer *arcs, const bci_view *view, const clustering *clusters)
{
    if (arcs->member == arcs->end_member) return false;
    const bci_view fine = *view;
    const uint32_t *members = clusters->members.values;
    const uint64_t member_count = clusters->members.first[clusters->count];
    uint64_t member = arcs->member, taken = arcs->read_arc_count, count = 0;
    while (member < arcs->end_member && count < BUFFER_CAPACITY) {
        prefetch_members(&fine, members, member, member_count);
        const uint32_t node = members[member];
        const uint64_t first = fine.begin[node] + taken;
        const uint64_t length = BCI_MIN(fine.end[node] - first, BUFFER_CAPACITY - count);
        const bool may_overrun = bci_get_prefetch_distance(&fine, node) >= STRIDE;
        copy_strides(arcs->target + count, fine.target + first, sizeof *fine.target, length,
                     may_overrun);
        if (fine.weight)
            copy_strides(arcs->weight + count, fine.weight + first, sizeof *fine.weight, length,
                         may_overrun);
        if (fine.edges)
            copy_strides(arcs->edges + count, fine.edges + first, sizeof *fine.edges, length,
                         may_overrun);
        count += length;
        taken = first + length == fine.end[node] ? 0 : taken + length;
        member += taken == 0;
    }
    arcs->member = member;
    arcs->read_arc_count = taken;
    arcs->count = (uint32_t)count;
    return true;
}

static void copy_arcs(contraction_job *self, uint32_t cluster, arc_buffer *arcs,
                      output_chunk *chunk)
{
    const bci_view fine = *self->fine;
    uint64_t max_length = 0, length = 0;
    for (uint64_t member = arcs->member; member < arcs->end_member; member++)
        max_length += bci_estimate_view_cost(&fine, self->clusters->members.values[member]);
    const uint64_t offset = self->begin[cluster] = reserve_arcs(self, chunk, max_length);
    while (fill_arc_buffer(arcs, &fine, self->clusters)) {
        const arc_arrays out = {.target = self->target + offset + length,
                                .weight = self->weight ? self->weight + offset + length : nullptr};
        length += write_external_arcs(out, arcs, cluster, self->clusters->of_node);
    }
    commit_arcs(self, chunk, cluster, length);
}

static void merge_arcs(contraction_job *self, uint32_t cluster, arc_buffer *arcs,
                       output_chunk *chunk, bci_rating_map ratings)
{
    const bci_view *fine = self->fine;
    uint32_t external[BUFFER_CAPACITY];
    const arc_arrays out = {external, fine->weight ? arcs->weight : nullptr,
                            fine->edges ? arcs->edges : nullptr};
    bci_arc_list list = {.target = out.target, .weight = out.weight, .edges = out.edges};
    ratings.count = 0;
    while (fill_arc_buffer(arcs, fine, self->clusters)) {
        list.count = write_external_arcs(out, arcs, cluster, self->clusters->of_node);
        bci_add_ratings(&ratings, list, cluster);
    }
    const uint64_t offset = self->begin[cluster] = reserve_arcs(self, chunk, ratings.count);
    uint32_t *target = self->target + offset;
    double *weight = self->weight + offset, *edges = self->edges ? self->edges + offset : nullptr;
    for (uint32_t i = 0; i < ratings.count; i++) {
        bci_arc_sum arc_sum = bci_take_rating(&ratings, target[i] = ratings.community[i]);
        weight[i] = arc_sum.weight;
        if (edges) edges[i] = arc_sum.edges;
    }
    commit_arcs(self, chunk, cluster, ratings.count);
}

static void contract_clusters(void *job, size_t task, unsigned worker, bci_progress *)
{
    contraction_job *self = job;
    output_chunk *chunk = &self->chunks[worker];
    uint32_t count = self->clusters->count;
    uint32_t first = (uint32_t)bci_get_chunk_start(count, task, self->task_count);
    uint32_t end = (uint32_t)bci_get_chunk_start(count, task + 1, self->task_count);
    if (self->merges_arcs) bci_prepare_rating_map(self->ratings[worker], count);
    arc_buffer arcs;
    for (uint32_t cluster = first; cluster < end; cluster++) {
        arcs.member = self->clusters->members.first[cluster];
        arcs.end_member = self->clusters->members.first[cluster + 1];
        arcs.read_arc_count = 0;
        if (self->merges_arcs)
            merge_arcs(self, cluster, &arcs, chunk, *self->ratings[worker]);
        else
            copy_arcs(self, cluster, &arcs, chunk);
    }
}

static bool allocate_output(contraction_job *self, bci_arena *arena, unsigned workers)
{
    const bci_view *fine = self->fine;
    uint64_t count = self->clusters->count;
    const bool would_add_array = !fine->weight || (fine->counts_edges && !fine->edges);
    const bool merges_arcs = self->merges_arcs =
        !would_add_array || count * MAX_UNMERGED_CLUSTER_SIZE < fine->node_count ||
        fine->arc_count < MIN_UNMERGED_ARCS ||
        count * count < PAIRS_PER_UNMERGED_ARC * fine->arc_count;
    uint64_t max_arc_count =
        merges_arcs ? BCI_MIN(fine->arc_count, count * count) : fine->arc_count;
    self->chunk_capacity = BCI_MIN(CHUNK_CAPACITY, max_arc_count + BCI_ARC_PREFETCH_DISTANCE);
    /* Unused chunk ends and padding add under 1/12. Unused capacity is never touched. */
    uint64_t capacity = max_arc_count + max_arc_count / 12 + workers * self->chunk_capacity;
    self->chunks = bci_arena_zeroed(arena, workers, sizeof *self->chunks);
    self->begin = bci_arena_array(arena, count, sizeof *self->begin);
    self->end = bci_arena_array(arena, count, sizeof *self->end);
    self->target = bci_arena_array(arena, capacity, sizeof *self->target);
    if (merges_arcs || fine->weight)
        self->weight = bci_arena_array(arena, capacity, sizeof *self->weight);
    if (merges_arcs && fine->counts_edges)
        self->edges = bci_arena_array(arena, capacity, sizeof *self->edges);
    return !arena->failed;
}

static bool contract_explicit_view(bci_view *coarse, bci_arena *arena, const bci_view *view,
                                   const clustering *clusters,
                                   const bci_contraction_workers *workers)
{
    contraction_job self = {.fine = view, .clusters = clusters, .ratings = workers->ratings};
    self.task_count = BCI_MIN(clusters->count, 1 + view->arc_count / ARCS_PER_TASK);
    bci_parallel_for loop = {.pool = workers->pool, .progress = workers->progress};
    if (!allocate_output(&self, arena, loop.pool->size) ||
        !bci_run_parallel_for(&loop, self.task_count, contract_clusters, &self))
        return false;
    *coarse = (bci_view){.node_count = clusters->count,
                         .begin = self.begin,
                         .end = self.end,
                         .readable_end = UINT64_MAX,
                         .target = self.target,
                         .weight = self.weight,
                         .edges = self.edges,
                         .counts_edges = view->counts_edges};
    for (unsigned worker = 0; worker < loop.pool->size; worker++)
        coarse->arc_count += self.chunks[worker].arcs_written;
    return true;
}

/*
 * A cluster has at most one coarse arc for each cluster, and one for each arc of its nodes. False
 * wherever allocate_output() keeps parallel arcs, which lack the weights that reversal needs.
 */
static bool has_few_coarse_arcs(const bci_view *view, const uint32_t *cluster, uint32_t count,
                                bci_arena *arena)
{
    const uint64_t max_arc_count = view->arc_count / ARCS_PER_REVERSED_PAIR;
    if ((uint64_t)count * count < max_arc_count) return true;
    if ((uint64_t)count * MAX_UNMERGED_CLUSTER_SIZE >= view->node_count) return false;
    uint64_t *degree = bci_arena_zeroed(arena, count, sizeof *degree);
    if (!degree) return false;
    const bci_interval side = bci_get_smaller_side(view);
    for (uint32_t node = side.first; node < side.end; node++)
        degree[cluster[node]] += bci_estimate_view_cost(view, node);
    uint64_t arc_count = 0;
    for (uint32_t i = 0; i < count; i++)
        arc_count += BCI_MIN(degree[i], count);
    return arc_count < max_arc_count;
}

bool bci_contract_view(bci_view *coarse, bci_arena *arena, const bci_view *view,
                       const uint32_t *cluster, uint32_t count,
                       const bci_contraction_workers *workers)
{
    if (bci_should_contract_to_matrix(view, count))
        return bci_contract_to_matrix(coarse, arena, view, cluster, count, workers);
    if (view->implicit) {
        const bci_implicit_projection *implicit = bci_contract_implicit_projection(
            arena, view->implicit, cluster, count, workers->progress);
        if (implicit) *coarse = bci_make_implicit_view(implicit, view->counts_edges);
        return implicit != nullptr;
    }
    bci_arena scratch = {.context = arena->context};
    /* The smaller side has every edge once, and reversing the few coarse arcs is cheap. */
    const bool reads_one_side =
        view->second_side && has_few_coarse_arcs(view, cluster, count, &scratch);
    const bci_interval nodes =
        reads_one_side ? bci_get_smaller_side(view) : (bci_interval){0, view->node_count};
    bci_sort_job members = {.count = bci_get_interval_length(nodes),
                            .key_count = count,
                            .key = cluster + nodes.first,
                            .value_shift = nodes.first};
    const clustering clusters = {count, cluster,
                                 bci_sort_into_buckets(&scratch, members, workers->pool)};
    bool succeeded = !scratch.failed &&
                     contract_explicit_view(coarse, reads_one_side ? &scratch : arena, view,
                                            &clusters, workers) &&
                     (!reads_one_side || bci_add_reverse_arcs(coarse, arena));
    bci_arena_release(&scratch);
    return succeeded;
}
