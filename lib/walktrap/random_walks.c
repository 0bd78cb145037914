#include "walktrap/random_walks.h"

#include <math.h>
#include <string.h>

#include "base/compiler.h"
#include "walktrap/memory_estimate.h"

/* Walks from adjacent nodes reach mostly the same nodes, so a batch of them shares each arc read.
 */
constexpr size_t BATCH_SIZE = 8;

/* The minimum weight of a self-loop, relative to the total, so that walk vectors fit in single
 * precision. */
constexpr double MIN_LOOP_WEIGHT = 1e-30;

/* A node's probability in each walk of a batch. */
typedef struct probabilities {
    double lanes[BATCH_SIZE];
} probabilities;

/* A node's value in each walk vector of a batch. */
typedef struct values {
    float lanes[BATCH_SIZE];
} values;

typedef struct walker {
    bci_frontier reached;
    probabilities *current, *next; /* indexed by node, and zero between tasks */
    values *final_values;          /* in the order of `reached` */
} walker;

/* As in Pons and Latapy's program, each node has a loop with the mean weight of its arcs. */
typedef struct node_weights {
    double loop, per_strength, per_root_strength; /* the strength includes the loop */
} node_weights;

typedef struct walk_job {
    bci_walks *walks;
    bci_parallel_for *loop;
    double unit; /* weights count as shares of the total, which keeps them in range */
    node_weights *weights;
    walker *walkers;
    uint64_t max_bytes;
    atomic_uint_fast64_t bytes;
} walk_job;

static inline void add_flow(probabilities *to, const probabilities *flow, double weight)
{
    for (size_t lane = 0; lane < BATCH_SIZE; lane++)
        to->lanes[lane] += flow->lanes[lane] * weight;
}

/* Pushes the probability of `node` to its neighbors or, if `gathers`, pulls theirs, which is
 * faster. */
BCI_ALWAYS_INLINE void propagate(const walk_job *job, const walker *own, uint32_t node,
                                 bool gathers)
{
    const bci_view view = *job->walks->view;
    const probabilities flow = own->current[node];
    double unit = job->unit;
    probabilities inflow = own->next[node];
    add_flow(&inflow, &flow, job->weights[node].loop);
    for (uint64_t arc = view.begin[node], end = view.end[node]; arc < end; arc++) {
        double weight = view.weight ? view.weight[arc] * unit : unit;
        if (gathers)
            add_flow(&inflow, &own->current[view.target[arc]], weight);
        else
            add_flow(&own->next[view.target[arc]], &flow, weight);
    }
    own->next[node] = inflow;
}

/* The walks are on the first `occupied` of the nodes reached. Gathering needs that to be all. */
static void take_step(const walk_job *job, walker *own, uint32_t occupied, bci_progress *progress)
{
    const uint32_t *nodes = own->reached.queue;
    for (uint32_t i = 0; i < occupied; i++)
        for (size_t lane = 0; lane < BATCH_SIZE; lane++)
            own->current[nodes[i]].lanes[lane] *= job->weights[nodes[i]].per_strength;
    for (uint32_t i = 0; i < occupied; i++) {
        if (bci_poll_after_work(progress, bci_estimate_view_cost(job->walks->view, nodes[i]), 0))
            return;
        if (occupied == own->reached.count)
            propagate(job, own, nodes[i], true);
        else
            propagate(job, own, nodes[i], false);
    }
    probabilities *cleared = own->current;
    for (uint32_t i = 0; i < occupied; i++)
        cleared[nodes[i]] = (probabilities){{0}};
    own->current = own->next;
    own->next = cleared;
}

static void take_steps(const walk_job *job, walker *own, bci_progress *progress)
{
    uint32_t explored = 0;
    for (uint32_t step = 0; step < job->walks->steps && progress->stopped == BICOMM_OK; step++) {
        uint32_t occupied = own->reached.count;
        for (; explored < occupied && own->reached.count < job->walks->count; explored++)
            bci_frontier_expand(&own->reached, job->walks->view, own->reached.queue[explored]);
        take_step(job, own, occupied, progress);
    }
}

/* Moves the walk vectors' values into final_values, and counts those of each walk that are not
 * zero. */
static void extract_values(uint32_t *counts, const walk_job *job, const walker *own)
{
    uint32_t count[BATCH_SIZE] = {0};
    for (uint32_t i = 0; i < own->reached.count; i++) {
        uint32_t node = own->reached.queue[i];
        values end;
        for (size_t lane = 0; lane < BATCH_SIZE; lane++) {
            end.lanes[lane] =
                (float)(own->current[node].lanes[lane] * job->weights[node].per_root_strength);
            count[lane] += end.lanes[lane] > 0;
        }
        own->final_values[i] = end;
        own->current[node] = (probabilities){{0}};
    }
    memcpy(counts, count, sizeof count);
}

static bool store_vector(bci_walk_vector *out, walk_job *job, const walker *own, size_t lane,
                         uint32_t count)
{
    uint32_t nodes = job->walks->view->node_count;
    uint64_t bytes = bci_get_vector_bytes(count, nodes);
    if (atomic_fetch_add(&job->bytes, bytes) + bytes > job->max_bytes ||
        !bci_create_vector(out, job->loop->pool->context, count, nodes))
        return false;
    bci_walk_vector vector = *out;
    for (uint32_t i = 0; count > 0; i++) {
        bci_append_to_vector(&vector, own->reached.queue[i], own->final_values[i].lanes[lane]);
        count -= own->final_values[i].lanes[lane] > 0;
    }
    *out = vector;
    bci_update_squared_norm(out);
    return true;
}

static void run_walk_batch(void *argument, size_t task, unsigned worker, bci_progress *progress)
{
    walk_job *job = argument;
    walker own = job->walkers[worker];
    const uint32_t *starts = job->walks->order + task * BATCH_SIZE;
    size_t lane_count = BCI_MIN(job->walks->count - task * BATCH_SIZE, BATCH_SIZE);
    for (size_t lane = 0; lane < lane_count; lane++) {
        bci_frontier_add(&own.reached, starts[lane]);
        own.current[starts[lane]].lanes[lane] = 1;
    }
    uint32_t counts[BATCH_SIZE];
    take_steps(job, &own, progress);
    if (progress->stopped != BICOMM_OK) return;
    extract_values(counts, job, &own);
    for (size_t lane = 0; lane < lane_count; lane++)
        if (!store_vector(&job->walks->vectors[starts[lane]], job, &own, lane, counts[lane]))
            atomic_store(&job->loop->has_failed, true);
    bci_frontier_clear(&own.reached);
}

static void compute_node_weights(walk_job *job, double *strengths)
{
    bci_walks *walks = job->walks;
    const bci_view *view = walks->view;
    bci_view_add_strengths(strengths, view);
    for (uint32_t node = 0; node < view->node_count; node++)
        walks->total_weight += strengths[node] / 2;
    job->unit = walks->count > 0 ? 1 / walks->total_weight : 0;
    for (uint32_t i = 0; i < walks->count; i++) {
        uint32_t node = walks->order[i];
        double strength = strengths[node] * job->unit;
        double loop =
            fmax(strength / (double)(view->end[node] - view->begin[node]), MIN_LOOP_WEIGHT);
        job->weights[node] = (node_weights){loop, 1 / (strength + loop), 1 / sqrt(strength + loop)};
    }
}

static void order_breadth_first(bci_walks *walks, bci_frontier *search)
{
    const bci_view *view = walks->view;
    uint32_t next = 0;
    for (uint32_t node = 0; node < view->node_count; node++) {
        if (view->end[node] > view->begin[node]) bci_frontier_add(search, node);
        for (; next < search->count; next++)
            bci_frontier_expand(search, view, search->queue[next]);
    }
    walks->order = search->queue;
    walks->count = search->count;
}

bicomm_status bci_run_walks(bci_walks *walks, bci_arena *arena, uint64_t max_bytes,
                            bci_parallel_for *loop)
{
    uint32_t nodes = walks->view->node_count;
    bci_frontier search = bci_frontier_create(arena, nodes);
    walks->vectors = bci_arena_zeroed(arena, nodes, sizeof *walks->vectors);
    bci_arena scratch = {.context = arena->context, .failed = arena->failed};
    walk_job job = {.walks = walks, .loop = loop, .max_bytes = max_bytes};
    double *strengths = bci_arena_zeroed(&scratch, nodes, sizeof *strengths);
    job.weights = bci_arena_array(&scratch, nodes, sizeof *job.weights);
    job.walkers = bci_arena_array(&scratch, loop->pool->size, sizeof *job.walkers);
    for (unsigned worker = 0; worker < loop->pool->size && !scratch.failed; worker++) {
        if (bci_poll_cancelled(loop->progress)) break;
        job.walkers[worker].reached = bci_frontier_create(&scratch, nodes);
        job.walkers[worker].current = bci_arena_zeroed(&scratch, nodes, sizeof(probabilities));
        job.walkers[worker].next = bci_arena_zeroed(&scratch, nodes, sizeof(probabilities));
        job.walkers[worker].final_values = bci_arena_array(&scratch, nodes, sizeof(values));
    }
    bool failed = scratch.failed;
    if (!failed && !bci_poll_cancelled(loop->progress)) {
        order_breadth_first(walks, &search);
        compute_node_weights(&job, strengths);
        bci_run_parallel_for(loop, (walks->count + BATCH_SIZE - 1) / BATCH_SIZE, run_walk_batch,
                             &job);
    }
    bci_arena_release(&scratch);
    if (atomic_load(&job.bytes) > max_bytes) return BICOMM_ERR_LIMIT;
    return failed || atomic_load(&loop->has_failed) ? BICOMM_ERR_MEMORY : loop->progress->stopped;
}

void bci_release_walks(bci_walks *walks, const bicomm_context *context)
{
    for (uint32_t node = 0; walks->vectors && node < walks->view->node_count; node++)
        bci_release_vector(&walks->vectors[node], context);
}
