/*
 * A view is an undirected weighted graph as the search sees it: the bipartite graph, an explicit or
 * implicit projection, or a contraction of one of these. An edge is two arcs.
 */
#ifndef BCI_VIEW_VIEW_H
#define BCI_VIEW_VIEW_H

#include "base/branchless.h"
#include "base/compiler.h"
#include "base/progress.h"
#include "base/thread_pool.h"
#include "graph/graph.h"
#include "view/incidence_table.h"

typedef struct bci_view {
    uint32_t node_count;
    /* The first node of the second side, or 0 if the view is not bipartite. */
    uint32_t second_side;
    uint64_t arc_count;
    const uint64_t *begin, *end; /* of each node's arcs */
    uint64_t readable_end;       /* prefetching must not read `target` at or past this index */
    const uint32_t *target;      /* may have parallel arcs, but no self-loops */
    const double *weight;        /* nullptr if every arc has weight 1 */
    const double *edges;         /* the edge count of each arc; nullptr if all are 1 */
    bool counts_edges;           /* if false, edge counts equal the weights or are unused */

    /* If set, no arcs are stored, and `begin`, `end` and `arc_count` are cost estimates. */
    const bci_implicit_projection *implicit;
    bool has_quadratic_cost; /* of a pass over singletons; only if `implicit` is set */
} bci_view;

bci_view bci_make_graph_view(const bicomm_graph *graph);
bci_view bci_make_implicit_view(const bci_implicit_projection *implicit, bool counts_edges);

/* A half-open range of nodes or blocks. */
typedef struct bci_interval {
    uint32_t first, end;
} bci_interval;

static inline uint32_t bci_get_interval_length(bci_interval interval)
{
    return interval.end - interval.first;
}

static inline bool bci_interval_contains(bci_interval interval, uint32_t node)
{
    return node - interval.first < bci_get_interval_length(interval);
}

/* Both return all the nodes if the view is not bipartite. */
bci_interval bci_get_larger_side(const bci_view *view);
bci_interval bci_get_smaller_side(const bci_view *view);

/* The degree of `node`, or in an implicit view an estimate of the cost of visiting it. */
static inline uint64_t bci_estimate_view_cost(const bci_view *view, uint32_t node)
{
    return view->end[node] - view->begin[node];
}

/* Returns bci_estimate_view_cost() nodes. */
static inline const uint32_t *bci_get_neighbors(const bci_view *view, uint32_t node)
{
    BCI_ASSERT(!view->implicit);
    return view->target + view->begin[node];
}

static inline void bci_prefetch_arcs(const bci_view *view, uint32_t node)
{
    BCI_PREFETCH(view->target + view->begin[node]);
    BCI_PREFETCH(view->target + view->begin[node] + 15);
    if (!view->weight) return;
    BCI_PREFETCH(view->weight + view->begin[node]);
    BCI_PREFETCH(view->weight + view->begin[node] + 8);
    BCI_PREFETCH(view->weight + view->begin[node] + 15);
}

constexpr uint32_t BCI_ARC_PREFETCH_DISTANCE = 64;

/* How many arcs ahead a loop over the arcs of `node` may read in order to prefetch. */
static inline uint64_t bci_get_prefetch_distance(const bci_view *view, uint32_t node)
{
    return view->end[node] + BCI_ARC_PREFETCH_DISTANCE <= view->readable_end
               ? BCI_ARC_PREFETCH_DISTANCE
               : 0;
}

/* Allocates for `view` and any contraction of it. */
bci_rating_map bci_create_rating_map(bci_arena *arena, const bci_view *view);

/* Adds the arcs of `node` to `ratings`. Only an implicit view reads `table`. */
BCI_ALWAYS_INLINE void bci_gather_ratings(bci_rating_map *ratings, const bci_view *view,
                                          const bci_incidence_table *table, const uint32_t *label,
                                          uint32_t node)
{
    if (view->implicit) {
        bci_gather_implicit_ratings(ratings, table, view->implicit, node, label[node]);
        return;
    }
    for (uint64_t arc = view->begin[node]; arc < view->end[node]; arc += BCI_MAX_ARC_LIST_LENGTH) {
        const bci_arc_list arcs = {
            (uint32_t)BCI_MIN(view->end[node] - arc, BCI_MAX_ARC_LIST_LENGTH), view->target + arc,
            label, view->weight ? view->weight + arc : nullptr,
            view->edges ? view->edges + arc : nullptr};
        bci_add_ratings(ratings, arcs, label[node]);
    }
}

/*
 * Successive additions to one sum each wait for the last. So where labels are few, consecutive arcs
 * go to different banks of sums, `stride` apart, which bci_fold_banks() then adds to the first.
 */
constexpr uint32_t BCI_BANK_COUNT = 4;

/* Adds the weight of each arc of `node` to a bank, at the label of its target. */
void bci_add_arcs_to_banks(double *banks, size_t stride, const bci_view *view,
                           const uint32_t *label, uint32_t node);

static inline void bci_fold_banks(double *banks, size_t stride)
{
    for (size_t i = 0; i < stride; i++) {
        for (size_t bank = 1; bank < BCI_BANK_COUNT; bank++) {
            banks[i] += banks[bank * stride + i];
            banks[bank * stride + i] = 0;
        }
    }
}

/* Sums the arcs of `node` into its own community (index 0) and into `other` (index 1). */
static inline void bci_sum_arcs_to_pair(bci_arc_sum arc_sum[2], const bci_view *view,
                                        const uint32_t *label, uint32_t node, uint32_t other)
{
    BCI_ASSERT(!view->implicit);
    const uint32_t compared_labels[2] = {label[node], other};
    int64_t arcs[2] = {0, 0};
    double weight[2] = {0, 0}, edges[2] = {0, 0};
    for (uint64_t arc = view->begin[node], end = view->end[node]; arc < end; arc++) {
        uint32_t community = label[view->target[arc]];
        for (int i = 0; i < 2; i++) {
            arcs[i] += community == compared_labels[i];
            if (view->weight)
                weight[i] += bci_mask_double(community == compared_labels[i], view->weight[arc]);
            if (view->edges)
                edges[i] += bci_mask_double(community == compared_labels[i], view->edges[arc]);
        }
    }
    for (int i = 0; i < 2; i++) {
        arc_sum[i].weight = view->weight ? weight[i] : (double)arcs[i];
        arc_sum[i].edges = view->edges ? edges[i] : (double)arcs[i];
        if (!view->counts_edges) arc_sum[i].edges = arc_sum[i].weight;
    }
}

/* Activates the neighbors of `node` that have another label, or all if `label` is nullptr. */
void bci_mark_neighbors(bool *is_active, const bci_view *view, const uint32_t *label,
                        uint32_t node);

/* Adds the weight of each node's arcs to `strength`. */
void bci_view_add_strengths(double *strength, const bci_view *view);

/*
 * Adds each label's internal weight and edge count to the first two of its `width` sums. Returns
 * false if out of memory.
 */
bool bci_add_internal_sums(double *sums, size_t width, uint32_t label_count, const bci_view *view,
                           const uint32_t *label, bci_thread_pool *pool);

/*
 * Finds the connected components of each community, and labels each with one of its nodes. Returns
 * false if out of memory.
 */
bool bci_find_components(uint32_t *component, const bci_view *view, const uint32_t *label,
                         bci_thread_pool *pool);

/* Rebuilds a weighted view in `arena` with the reverse of each arc. False if out of memory. */
bool bci_add_reverse_arcs(bci_view *view, bci_arena *arena);

typedef struct bci_contraction_workers {
    bci_thread_pool *pool;
    bci_rating_map *const *ratings; /* one per worker */
    bci_progress *progress;
} bci_contraction_workers;

/*
 * Contracts the nodes that share a `cluster` value, which is below `count`. Returns false if out of
 * memory or stopped.
 */
bool bci_contract_view(bci_view *coarse, bci_arena *arena, const bci_view *view,
                       const uint32_t *cluster, uint32_t count,
                       const bci_contraction_workers *workers);

#endif
