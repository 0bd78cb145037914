/* Construction of views, and reductions over their arcs. */
#include "view/view.h"

#include "base/branchless.h"
#include "base/parallel_sum.h"

bci_view bci_make_graph_view(const bicomm_graph *graph)
{
    const bci_arcs *arcs = &graph->arcs;
    return (bci_view){.node_count = graph->node_count,
                      .second_side = graph->rows,
                      .arc_count = 2 * graph->edge_count,
                      .readable_end = 2 * graph->edge_count,
                      .begin = arcs->offset,
                      .end = arcs->offset + 1,
                      .target = arcs->target,
                      .weight = arcs->weight,
                      .counts_edges = arcs->weight != nullptr};
}

bci_view bci_make_implicit_view(const bci_implicit_projection *implicit, bool counts_edges)
{
    /* A pass over singletons follows every path. Its cost may be constant or linear. */
    const double max_constant_cost = 1e7, max_cost_per_incidence = 50;
    uint32_t nodes = implicit->of_node.count;
    return (bci_view){.node_count = nodes,
                      .arc_count = implicit->cost_offset[nodes],
                      .begin = implicit->cost_offset,
                      .end = implicit->cost_offset + 1,
                      .counts_edges = counts_edges,
                      .implicit = implicit,
                      .has_quadratic_cost =
                          implicit->path_count >
                          max_constant_cost +
                              max_cost_per_incidence * (double)implicit->of_node.offset[nodes]};
}

static bci_interval get_side(const bci_view *view, bool is_larger)
{
    uint32_t boundary = view->second_side;
    if (boundary > 0 && is_larger == (boundary >= view->node_count - boundary))
        return (bci_interval){0, boundary};
    return (bci_interval){boundary, view->node_count};
}

bci_interval bci_get_larger_side(const bci_view *view)
{
    return get_side(view, true);
}

bci_interval bci_get_smaller_side(const bci_view *view)
{
    return get_side(view, false);
}

bci_rating_map bci_create_rating_map(bci_arena *arena, const bci_view *view)
{
    /* One extra entry: bci_add_ratings() writes a label before it knows that it is new. */
    uint64_t capacity = (uint64_t)view->node_count + 1;
    bci_rating_map ratings = {.community =
                                  bci_arena_array(arena, capacity, sizeof *ratings.community)};
    ratings.weight_to = bci_arena_array(arena, capacity, sizeof *ratings.weight_to);
    if (view->counts_edges)
        ratings.edges_to = bci_arena_array(arena, capacity, sizeof *ratings.edges_to);
    return ratings;
}

BCI_ALWAYS_INLINE void add_arcs_to_banks(double *banks, size_t stride, const bci_view *view,
                                         const uint32_t *label, uint32_t node, bool is_weighted)
{
    const uint32_t *target = view->target;
    const double *weight = view->weight;
    const uint64_t end = view->end[node], distance = bci_get_prefetch_distance(view, node);
    uint64_t arc = view->begin[node];
    for (; arc + BCI_BANK_COUNT <= end; arc += BCI_BANK_COUNT) {
        size_t index[BCI_BANK_COUNT];
        for (size_t bank = 0; bank < BCI_BANK_COUNT; bank++) {
            BCI_PREFETCH(&label[target[arc + bank + distance]]);
            index[bank] = bank * stride + label[target[arc + bank]];
        }
        for (size_t bank = 0; bank < BCI_BANK_COUNT; bank++)
            banks[index[bank]] += is_weighted ? weight[arc + bank] : 1;
    }
    for (; arc < end; arc++)
        banks[label[target[arc]]] += is_weighted ? weight[arc] : 1;
}

void bci_add_arcs_to_banks(double *banks, size_t stride, const bci_view *view,
                           const uint32_t *label, uint32_t node)
{
    if (view->weight)
        add_arcs_to_banks(banks, stride, view, label, node, true);
    else
        add_arcs_to_banks(banks, stride, view, label, node, false);
}

void bci_mark_neighbors(bool *is_active, const bci_view *view, const uint32_t *label, uint32_t node)
{
    BCI_ASSERT(!view->implicit);
    const uint32_t *target = view->target;
    const uint32_t current_label = label ? label[node] : 0;
    for (uint64_t arc = view->begin[node], end = view->end[node]; arc < end; arc++)
        is_active[target[arc]] |= !label || label[target[arc]] != current_label;
}

void bci_view_add_strengths(double *strength, const bci_view *view)
{
    if (view->implicit) {
        bci_add_implicit_strengths(strength, view->implicit);
        return;
    }
    for (uint32_t node = 0; node < view->node_count; node++)
        for (uint64_t arc = view->begin[node]; arc < view->end[node]; arc++)
            strength[node] += view->weight ? view->weight[arc] : 1;
}

/* Computes the offsets for both directions of each arc, and sets `end` equal to `begin`. */
static void compute_symmetric_offsets(uint64_t *begin, uint64_t *end, const bci_view *view)
{
    for (uint32_t node = 0; node < view->node_count; node++) {
        end[node] += bci_estimate_view_cost(view, node);
        for (uint64_t arc = view->begin[node]; arc < view->end[node]; arc++)
            end[view->target[arc]]++;
    }
    uint64_t next = 0;
    for (uint32_t node = 0; node < view->node_count; node++) {
        begin[node] = next;
        next += end[node];
        end[node] = begin[node];
    }
}

bool bci_add_reverse_arcs(bci_view *view, bci_arena *arena)
{
    BCI_ASSERT(view->weight);
    const bci_view directed = *view;
    const uint64_t arcs = 2 * directed.arc_count;
    uint64_t *begin = bci_arena_array(arena, directed.node_count, sizeof *begin);
    uint64_t *end = bci_arena_zeroed(arena, directed.node_count, sizeof *end);
    uint32_t *target = bci_arena_array(arena, arcs, sizeof *target);
    double *weight = bci_arena_array(arena, arcs, sizeof *weight);
    double *edges = directed.edges ? bci_arena_array(arena, arcs, sizeof *edges) : nullptr;
    if (arena->failed) return false;
    compute_symmetric_offsets(begin, end, &directed);
    for (uint32_t node = 0; node < directed.node_count; node++)
        for (uint64_t arc = directed.begin[node]; arc < directed.end[node]; arc++) {
            const uint64_t forward = end[node]++, reverse = end[directed.target[arc]]++;
            target[forward] = directed.target[arc];
            target[reverse] = node;
            weight[forward] = weight[reverse] = directed.weight[arc];
            if (edges) edges[forward] = edges[reverse] = directed.edges[arc];
        }
    *view = (bci_view){.node_count = directed.node_count,
                       .arc_count = arcs,
                       .begin = begin,
                       .end = end,
                       .readable_end = arcs,
                       .target = target,
                       .weight = weight,
                       .edges = edges,
                       .counts_edges = directed.counts_edges};
    return true;
}

typedef struct internal_sum_job {
    const bci_view *view;
    const uint32_t *label;
    uint32_t first_node;
} internal_sum_job;

static void add_internal_arcs(double *internal, const void *job, uint32_t first, uint32_t end)
{
    const internal_sum_job self = *(const internal_sum_job *)job;
    const bci_view view = *self.view;
    for (uint32_t node = self.first_node + first; node < self.first_node + end; node++) {
        const uint32_t current_label = self.label[node];
        double weight = 0, edges = 0;
        int64_t arcs = 0;
        const uint64_t prefetch_distance = bci_get_prefetch_distance(&view, node);
        for (uint64_t arc = view.begin[node]; arc < view.end[node]; arc++) {
            BCI_PREFETCH(&self.label[view.target[arc + prefetch_distance]]);
            bool is_internal = self.label[view.target[arc]] == current_label;
            arcs += is_internal;
            if (view.weight) weight += bci_mask_double(is_internal, view.weight[arc]);
            if (view.edges) edges += bci_mask_double(is_internal, view.edges[arc]);
        }
        if (!view.weight) weight = (double)arcs;
        if (!view.edges) edges = (double)arcs;
        internal[2 * (size_t)current_label] += weight;
        internal[2 * (size_t)current_label + 1] += view.counts_edges ? edges : weight;
    }
}

bool bci_add_internal_sums(double *sums, size_t width, uint32_t label_count, const bci_view *view,
                           const uint32_t *label, bci_thread_pool *pool)
{
    if (view->implicit)
        return bci_add_implicit_internal_sums(sums, width, view->implicit, label, pool->context);
    /* One side of a bipartite view has each edge once. Any other view has it twice. */
    const bci_interval side = bci_get_smaller_side(view);
    const double multiplier = view->second_side ? 1 : 0.5;
    const internal_sum_job job = {view, label, side.first};
    const bci_reduction nodes = {bci_get_interval_length(side), view->arc_count, add_internal_arcs,
                                 &job};
    double *internal = bci_allocate(pool->context, label_count, 2 * sizeof *internal);
    bool succeeded = internal && bci_parallel_sum(internal, 2 * (size_t)label_count, &nodes, pool);
    for (size_t community = 0; succeeded && community < label_count; community++) {
        sums[community * width] += multiplier * internal[2 * community];
        sums[community * width + 1] += multiplier * internal[2 * community + 1];
    }
    bci_release(pool->context, internal);
    return succeeded;
}
