#include "walktrap/dendrogram.h"

#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "base/union_find.h"
#include "partition/labels.h"
#include "partition/partition.h"
#include "problem/problem.h"

bicomm_dendrogram *bci_create_dendrogram(const bicomm_graph *graph, uint32_t first_node,
                                         uint32_t nodes)
{
    bicomm_dendrogram *dendrogram = bci_allocate(&graph->context, 1, sizeof *dendrogram);
    if (!dendrogram) return nullptr;
    *dendrogram = (bicomm_dendrogram){.graph = bci_graph_retain(graph),
                                      .arena = {.context = &graph->context},
                                      .first_node = first_node,
                                      .nodes = nodes};
    dendrogram->merges = bci_arena_array(&dendrogram->arena, nodes, sizeof *dendrogram->merges);
    dendrogram->children = bci_arena_array(&dendrogram->arena, nodes, sizeof *dendrogram->children);
    dendrogram->scores = bci_arena_array(&dendrogram->arena, nodes, sizeof *dendrogram->scores);
    if (!dendrogram->arena.failed) return dendrogram;
    bicomm_dendrogram_free(dendrogram);
    return nullptr;
}

void bicomm_dendrogram_free(bicomm_dendrogram *dendrogram)
{
    if (!dendrogram) return;
    bicomm_graph *graph = dendrogram->graph;
    bci_arena_release(&dendrogram->arena);
    bci_release(&graph->context, dendrogram);
    bicomm_graph_free(graph);
}

/* A cluster's nodes form a circular list, and one of them is its root. */
typedef struct member {
    uint32_t root, next;
    uint32_t size, cluster_id; /* the cluster's, valid at its root */
} member;

/* Reads the arcs of the smaller cluster only, so each is read a logarithmic number of times. */
static bci_merge_cut merge_members(member *members, const bci_walks *walks, uint32_t large,
                                   uint32_t small)
{
    const bci_view *view = walks->view;
    bci_merge_cut cut = {0};
    for (uint32_t i = 0, node = small; i < members[small].size; i++, node = members[node].next) {
        for (uint64_t arc = view->begin[node]; arc < view->end[node]; arc++) {
            if (members[view->target[arc]].root != large) continue;
            cut.share += view->weight ? view->weight[arc] : 1;
            cut.edges += view->edges ? view->edges[arc] : 1;
        }
    }
    cut.share /= walks->total_weight;
    for (uint32_t i = 0, node = small; i < members[small].size; i++, node = members[node].next)
        members[node].root = large;
    uint32_t after_large = members[large].next;
    members[large].next = members[small].next;
    members[small].next = after_large;
    members[large].size += members[small].size;
    return cut;
}

bool bci_trace_merges(bicomm_dendrogram *dendrogram, bci_merge_cut *cuts, const bci_walks *walks,
                      const bicomm_context *context, bci_progress *progress)
{
    member *members = bci_allocate(context, dendrogram->nodes, sizeof *members);
    if (!members) return false;
    for (uint32_t node = 0; node < dendrogram->nodes; node++)
        members[node] = (member){.root = node, .next = node, .size = 1, .cluster_id = node};
    uint64_t mean_degree = walks->view->arc_count / BCI_MAX(dendrogram->nodes, 1);
    for (uint32_t i = 0; i < dendrogram->merge_count && !bci_is_cancelled(progress); i++) {
        uint32_t a = members[dendrogram->merges[i].node[0]].root;
        uint32_t b = members[dendrogram->merges[i].node[1]].root;
        uint32_t large = members[a].size >= members[b].size ? a : b;
        dendrogram->children[i][0] = BCI_MIN(members[a].cluster_id, members[b].cluster_id);
        dendrogram->children[i][1] = BCI_MAX(members[a].cluster_id, members[b].cluster_id);
        bci_poll_after_work(progress, members[a ^ b ^ large].size * mean_degree, 1);
        cuts[i] = merge_members(members, walks, large, a ^ b ^ large);
        members[large].cluster_id = dendrogram->nodes + i;
    }
    bci_release(context, members);
    return !bci_is_cancelled(progress);
}

static bicomm_status score_levels(bicomm_dendrogram *dendrogram, const bci_merge_cut *cuts,
                                  const bci_problem *problem, bci_arena *arena)
{
    const bci_bound_objective *bound = &problem->bound;
    size_t width = bound->width;
    size_t nodes = dendrogram->nodes;
    double *sums = bci_arena_zeroed(arena, 2 * nodes, width * sizeof *sums);
    if (!sums) return BICOMM_ERR_MEMORY;
    double score = 0;
    for (uint32_t node = 0; node < nodes; node++) {
        bci_get_node_totals(sums + node * width, problem, node);
        score += bci_compute_term(bound, sums + node * width);
    }
    dendrogram->scores[0] = score;
    for (uint32_t i = 0; i < dendrogram->merge_count; i++) {
        const double *a = sums + dendrogram->children[i][0] * width;
        const double *b = sums + dendrogram->children[i][1] * width;
        double *merged = sums + (nodes + i) * width;
        merged[BCI_INTERNAL_WEIGHT] = cuts[i].share * bound->constants.total_weight;
        merged[BCI_INTERNAL_EDGES] = cuts[i].edges;
        bci_add_sums(merged, a, width);
        bci_add_sums(merged, b, width);
        score += bci_compute_term(bound, merged) - bci_compute_term(bound, a) -
                 bci_compute_term(bound, b);
        dendrogram->scores[i + 1] = score;
    }
    return isfinite(score) ? BICOMM_OK : BICOMM_ERR_OBJECTIVE;
}

bicomm_status bci_score_merges(bicomm_dendrogram *dendrogram, const bci_merge_cut *cuts,
                               const bicomm_objective *objective, const bicomm_context *context,
                               bci_progress *progress, bicomm_error *error)
{
    bci_arena arena = {.context = context};
    bci_problem problem;
    bicomm_status status =
        bci_create_problem(&problem, &arena, dendrogram->graph, objective, progress, error);
    if (status == BICOMM_OK)
        status = bci_set_status_message(score_levels(dendrogram, cuts, &problem, &arena), error);
    bci_arena_release(&arena);
    return status;
}

int64_t bicomm_dendrogram_merge_count(const bicomm_dendrogram *dendrogram)
{
    return dendrogram ? dendrogram->merge_count : 0;
}

bicomm_status bicomm_dendrogram_copy_merges(int64_t *first, int64_t *second, double *scores,
                                            int64_t count, const bicomm_dendrogram *dendrogram,
                                            bicomm_error *error)
{
    if (!dendrogram) return BCI_FAIL_NULL_ARGUMENT(error, "dendrogram");
    if (count != dendrogram->merge_count)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the dendrogram has %" PRIu32 " merges", count,
                        dendrogram->merge_count);
    for (int64_t i = 0; i < count; i++) {
        if (first) first[i] = dendrogram->children[i][0];
        if (second) second[i] = dendrogram->children[i][1];
        if (scores) scores[i] = dendrogram->scores[i + 1];
    }
    return BICOMM_OK;
}

static uint32_t find_best_level(const bicomm_dendrogram *dendrogram)
{
    uint32_t best = 0;
    for (uint32_t level = 1; level <= dendrogram->merge_count; level++)
        if (dendrogram->scores[level] > dendrogram->scores[best]) best = level;
    return best;
}

bicomm_status bicomm_dendrogram_cut(bicomm_partition **out, double *score,
                                    const bicomm_dendrogram *dendrogram, int64_t clusters,
                                    bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!dendrogram) return BCI_FAIL_NULL_ARGUMENT(error, "dendrogram");
    uint32_t max_clusters = dendrogram->mergeable_count;
    uint32_t min_clusters = max_clusters - dendrogram->merge_count;
    if (clusters != 0 && (clusters < min_clusters || clusters > max_clusters))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "cannot cut at %" PRId64 " clusters: the dendrogram has from %" PRIu32
                        " to %" PRIu32 ", as walktrap never merges unconnected parts",
                        clusters, min_clusters, max_clusters);
    const bicomm_graph *graph = dendrogram->graph;
    uint32_t level =
        clusters == 0 ? find_best_level(dendrogram) : max_clusters - (uint32_t)clusters;
    uint32_t *label = bci_allocate(&graph->context, graph->node_count, sizeof *label);
    if (!label) return BCI_FAIL_MEMORY(error, "the partition");
    bci_labels_set_singletons(label, graph->node_count);
    for (uint32_t i = 0; i < level; i++)
        bci_unite_sets(label, dendrogram->first_node + dendrogram->merges[i].node[0],
                       dendrogram->first_node + dendrogram->merges[i].node[1]);
    bci_flatten_sets(label, graph->node_count);
    *out = bci_create_partition(graph, label);
    bci_release(&graph->context, label);
    if (!*out) return BCI_FAIL_MEMORY(error, "the partition");
    if (score) *score = dendrogram->scores[level];
    return BICOMM_OK;
}
