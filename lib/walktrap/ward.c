/*
 * A merge *costs* the rise in the squared distances from nodes to their clusters' means. After
 * one, the cost to a neighbor of both clusters follows from the old costs. The cost to a neighbor
 * of only one is estimated, as Pons and Latapy do, and computed once it is the lowest.
 */
#include "walktrap/ward.h"

#include <math.h>
#include <string.h>

#include "base/compiler.h"
#include "partition/labels.h"

enum { EXACT, ESTIMATED, DELETED };

/*
 * Two clusters that are neighbors. Each is identified by one of its nodes. The one that
 * merged last *owns* the link, and only the owner reads its cost.
 */
typedef struct link {
    double cost;
    uint32_t ends; /* their exclusive or */
    uint8_t state;
    bool lower_owns;
} link;

typedef struct cluster {
    uint32_t size, link_count;
    uint32_t first_owned; /* the links before this one are deleted or belong to their other end */
    uint32_t *links;      /* a block of its own once the size is above 1 */
} cluster;

/* No link that the cluster owns costs less than the bound. */
typedef struct candidate {
    double bound;
    uint32_t cluster;
} candidate;

typedef struct ward {
    const bci_walks *walks;
    const bicomm_context *context;
    link *links;
    cluster *clusters;
    candidate *heap;
    uint32_t heap_count;
    uint32_t *link_to;           /* during a merge, the absorbed cluster's link to each cluster */
    bci_scatter_buffer *buffers; /* one for each worker */
} ward;

static void compute_link_cost(const ward *self, bci_scatter_buffer *buffer, link *pair,
                              uint32_t end)
{
    const bci_walk_vector *vectors = self->walks->vectors;
    double a = self->clusters[end].size;
    double b = self->clusters[pair->ends ^ end].size;
    pair->cost = a * b / (a + b) *
                 bci_compute_squared_distance(buffer, &vectors[end], &vectors[pair->ends ^ end]);
    pair->state = EXACT;
}

/* Each link's cost is computed from the end with the longer vector, since only the other is read.
 */
static void compute_node_costs(void *job, size_t position, unsigned worker, bci_progress *)
{
    const ward *self = job;
    const bci_walk_vector *vectors = self->walks->vectors;
    uint32_t node = self->walks->order[position];
    const cluster *own = &self->clusters[node];
    for (uint32_t i = 0; i < own->link_count; i++) {
        link *pair = &self->links[own->links[i]];
        uint32_t other = pair->ends ^ node;
        int64_t longer = (int64_t)vectors[node].count - vectors[other].count;
        if (longer > 0 || (longer == 0 && node < other))
            compute_link_cost(self, &self->buffers[worker], pair, node);
    }
}

/* False if `progress` stops it. */
static bool link_neighbors(const ward *self, uint32_t *lists, bci_progress *progress)
{
    const bci_view *view = self->walks->view;
    for (uint32_t node = 0; node < view->node_count; node++) {
        self->clusters[node] = (cluster){.size = 1};
        self->clusters[node].links = lists;
        lists += view->end[node] - view->begin[node];
    }
    uint32_t count = 0;
    for (uint32_t node = 0; node < view->node_count; node++) {
        if (bci_poll_after_work(progress, bci_estimate_view_cost(view, node), 0)) return false;
        self->clusters[node].first_owned = self->clusters[node].link_count;
        for (uint64_t arc = view->begin[node]; arc < view->end[node]; arc++) {
            if (view->target[arc] < node) continue;
            cluster *ends[] = {&self->clusters[node], &self->clusters[view->target[arc]]};
            ends[0]->links[ends[0]->link_count++] = count;
            ends[1]->links[ends[1]->link_count++] = count;
            self->links[count++] = (link){.ends = node ^ view->target[arc], .lower_owns = true};
        }
    }
    return true;
}

/* nullptr if the cluster owns no link. Moves links that it no longer owns before first_owned. */
static link *find_cheapest_link(const ward *self, uint32_t owner)
{
    cluster own = self->clusters[owner];
    link *cheapest = nullptr;
    double lowest = INFINITY;
    for (uint32_t i = own.first_owned; i < own.link_count; i++) {
        uint32_t link_index = own.links[i];
        link *pair = &self->links[link_index];
        if (pair->state == DELETED || pair->lower_owns != (owner < (pair->ends ^ owner))) {
            own.links[i] = own.links[own.first_owned];
            own.links[own.first_owned++] = link_index;
        } else if (pair->cost < lowest) {
            cheapest = pair;
            lowest = pair->cost;
        }
    }
    self->clusters[owner] = own;
    return cheapest;
}

static void sift_down(const ward *self, size_t index)
{
    candidate *heap = self->heap;
    candidate item = heap[index];
    for (size_t child = 2 * index + 1; child < self->heap_count;
         index = child, child = 2 * index + 1) {
        child += child + 1 < self->heap_count && heap[child + 1].bound < heap[child].bound;
        if (heap[child].bound >= item.bound) break;
        heap[index] = heap[child];
    }
    heap[index] = item;
}

/* The new cost to a third cluster, from its links to the kept cluster, the absorbed one or both. */
static void update_cost(link *kept, const link *other, const double size[3], double merge_cost)
{
    double other_cost = other ? other->cost : merge_cost;
    kept->cost = ((size[0] + size[2]) * kept->cost + (size[1] + size[2]) * other_cost -
                  size[2] * merge_cost) /
                 (size[0] + size[1] + size[2]);
    if (!other || other->state == ESTIMATED) kept->state = ESTIMATED;
}

/* Writes the merged cluster's links to `list`, and counts them. The link between the two is
 * deleted. */
static uint32_t merge_links(const ward *self, uint32_t *list, uint32_t kept, uint32_t absorbed,
                            double cost)
{
    const cluster a = self->clusters[kept];
    const cluster b = self->clusters[absorbed];
    uint32_t count = 0;
    for (uint32_t i = 0; i < b.link_count; i++)
        if (self->links[b.links[i]].state != DELETED)
            self->link_to[self->links[b.links[i]].ends ^ absorbed] = b.links[i];
    for (uint32_t i = 0; i < a.link_count; i++) {
        link *pair = &self->links[a.links[i]];
        if (pair->state == DELETED) continue;
        uint32_t third = pair->ends ^ kept;
        link *parallel_link =
            self->link_to[third] == BCI_NONE ? nullptr : &self->links[self->link_to[third]];
        update_cost(pair, parallel_link, (double[]){a.size, b.size, self->clusters[third].size},
                    cost);
        if (parallel_link) parallel_link->state = DELETED;
        pair->lower_owns = kept < third;
        self->link_to[third] = BCI_NONE;
        list[count++] = a.links[i];
    }
    for (uint32_t i = 0; i < b.link_count; i++) {
        link *pair = &self->links[b.links[i]];
        if (pair->state == DELETED) continue;
        uint32_t third = pair->ends ^ absorbed;
        update_cost(pair, nullptr, (double[]){b.size, a.size, self->clusters[third].size}, cost);
        pair->ends = third ^ kept;
        pair->lower_owns = kept < third;
        self->link_to[third] = BCI_NONE;
        list[count++] = b.links[i];
    }
    return count;
}

static void release_cluster(const ward *self, cluster *own)
{
    if (own->size > 1) bci_release(self->context, own->links);
    *own = (cluster){0};
}

static bool merge_clusters(const ward *self, uint32_t kept, link *between)
{
    uint32_t absorbed = between->ends ^ kept;
    cluster *a = &self->clusters[kept];
    cluster *b = &self->clusters[absorbed];
    bci_walk_vector *vectors = self->walks->vectors;
    cluster merged = {.size = a->size + b->size};
    if (!bci_average_vectors(self->buffers, self->context, &vectors[kept], &vectors[absorbed],
                             (double)a->size / merged.size))
        return false;
    merged.links =
        bci_allocate(self->context, (uint64_t)a->link_count + b->link_count, sizeof *merged.links);
    if (!merged.links) return false;
    between->state = DELETED;
    merged.link_count = merge_links(self, merged.links, kept, absorbed, between->cost);
    release_cluster(self, a);
    release_cluster(self, b);
    *a = merged;
    return true;
}

static bool merge_all(ward *self, bci_merge *merges, uint32_t *count, const bci_parallel_for *loop)
{
    const bci_walks *walks = self->walks;
    candidate *top = self->heap;
    double share_per_merge = (1 - loop->to) / BCI_MAX(walks->count, 1);
    for (uint32_t i = 0; i < walks->count; i++)
        self->heap[self->heap_count++] = (candidate){-INFINITY, walks->order[i]};
    while (self->heap_count > 0) {
        uint64_t work =
            self->clusters[top->cluster].link_count + walks->vectors[top->cluster].count;
        if (bci_poll_after_work(loop->progress, work, loop->to + *count * share_per_merge)) break;
        link *cheapest = find_cheapest_link(self, top->cluster);
        if (!cheapest) {
            *top = self->heap[--self->heap_count];
            sift_down(self, 0);
        } else if (cheapest->cost > top->bound) {
            top->bound = cheapest->cost;
            sift_down(self, 0);
        } else if (cheapest->state == ESTIMATED) {
            compute_link_cost(self, self->buffers, cheapest, top->cluster);
        } else {
            merges[(*count)++] = (bci_merge){{top->cluster, cheapest->ends ^ top->cluster}};
            if (!merge_clusters(self, top->cluster, cheapest)) return false;
            top->bound = -INFINITY;
        }
    }
    return true;
}

bool bci_run_ward(bci_merge *merges, uint32_t *count, const bci_walks *walks,
                  bci_parallel_for *loop)
{
    uint32_t nodes = walks->view->node_count;
    bci_arena arena = {.context = loop->pool->context};
    ward self = {.walks = walks, .context = arena.context};
    uint32_t *lists = bci_arena_array(&arena, walks->view->arc_count, sizeof *lists);
    self.links = bci_arena_array(&arena, walks->view->arc_count / 2, sizeof *self.links);
    self.clusters = bci_arena_array(&arena, nodes, sizeof *self.clusters);
    self.heap = bci_arena_array(&arena, nodes, sizeof *self.heap);
    self.link_to = bci_arena_array(&arena, nodes, sizeof *self.link_to);
    self.buffers = bci_arena_array(&arena, loop->pool->size, sizeof *self.buffers);
    for (unsigned worker = 0; worker < loop->pool->size && !arena.failed; worker++)
        self.buffers[worker] = (bci_scatter_buffer){
            .nodes = nodes, .value = bci_arena_zeroed(&arena, nodes, sizeof(float))};
    bool is_allocated = !arena.failed;
    *count = 0;
    if (is_allocated) {
        memset(self.link_to, 0xff, nodes * sizeof *self.link_to);
        if (link_neighbors(&self, lists, loop->progress) &&
            bci_run_parallel_for(loop, walks->count, compute_node_costs, &self))
            is_allocated = merge_all(&self, merges, count, loop);
        for (uint32_t node = 0; node < nodes; node++)
            release_cluster(&self, &self.clusters[node]);
    }
    bci_arena_release(&arena);
    return is_allocated;
}
