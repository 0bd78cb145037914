/* Assigning new nodes to fixed communities. */
#include <inttypes.h>
#include <math.h>

#include "analysis/contributions.h"
#include "base/error.h"
#include "update/labeling.h"

/* The totals of the fixed communities, and one new node's edges to them. */
typedef struct classifier {
    bci_arena arena;
    bci_scored_labels communities;
    double *weight_to, *edges_to; /* indexed by label; all 0 between nodes */
    int32_t *candidates;          /* the labels whose `edges_to` is not 0 */
    uint32_t candidate_count;
    bool has_invalid_gain;
} classifier;

/* The caller releases self->arena, even after a failure. */
static bicomm_status init_classifier(classifier *self, const bicomm_labeling *communities,
                                     const bicomm_objective *objective, bicomm_error *error)
{
    const bicomm_graph *graph = communities->graph;
    const uint32_t label_count = communities->names.count;
    *self = (classifier){.arena = {.context = &graph->context}};
    self->weight_to = bci_arena_zeroed(&self->arena, label_count, sizeof(double));
    self->edges_to = bci_arena_zeroed(&self->arena, label_count, sizeof(double));
    self->candidates = bci_arena_array(&self->arena, label_count, sizeof(int32_t));
    uint32_t *label = bci_arena_array(&self->arena, graph->node_count, sizeof *label);
    if (self->arena.failed) return BCI_FAIL_MEMORY(error, "the communities");
    /* The unlabeled nodes share one extra label, whose totals are never read. */
    for (uint32_t node = 0; node < graph->node_count; node++)
        label[node] = BCI_MIN((uint32_t)communities->label[node], label_count);
    bci_thread_pool pool = bci_make_pool(&graph->context, graph->context.threads);
    bicomm_status status =
        bci_init_scored_labels(&self->communities, &self->arena, graph,
                               (bci_labeling){label, label_count + 1}, objective, &pool, error);
    bci_stop_pool(&pool);
    return status;
}

static void add_edge(classifier *self, int32_t label, double weight)
{
    if (label < 0) return;
    if (self->edges_to[label] == 0) self->candidates[self->candidate_count++] = label;
    self->weight_to[label] += weight;
    self->edges_to[label]++;
}

/* Adds a node's totals, and its edges from add_edge(), to those of the community `label`. */
static void merge_totals(double *totals, const classifier *self, int32_t label,
                         const double *node_totals)
{
    bci_add_totals(totals, node_totals, self->communities.problem.bound.width);
    totals[BCI_INTERNAL_WEIGHT] += self->weight_to[label];
    totals[BCI_INTERNAL_EDGES] += self->edges_to[label];
}

/* Returns the candidate whose term gains most, or BCI_NO_LABEL, and clears the candidates. */
static int32_t select_best_label(classifier *self, const double *node_totals)
{
    const bci_bound_objective *bound = &self->communities.problem.bound;
    int32_t best_label = BCI_NO_LABEL;
    double best_gain = -INFINITY;
    for (uint32_t i = 0; i < self->candidate_count; i++) {
        const int32_t label = self->candidates[i];
        double totals[BCI_MAX_TOTALS_WIDTH];
        memcpy(totals, bci_get_label_totals(&self->communities, (uint32_t)label),
               bound->width * sizeof *totals);
        merge_totals(totals, self, label, node_totals);
        double gain = bci_compute_term(bound, totals) - self->communities.totals.term[label];
        self->has_invalid_gain |= !isfinite(gain);
        if (gain > best_gain) {
            best_gain = gain;
            best_label = label;
        }
        self->weight_to[label] = self->edges_to[label] = 0;
    }
    self->candidate_count = 0;
    return best_label;
}

static bicomm_status finish_classifier(classifier *self, bicomm_status status, bicomm_error *error)
{
    bci_arena_release(&self->arena);
    if (status != BICOMM_OK || !self->has_invalid_gain) return status;
    return bci_set_status_message(BICOMM_ERR_OBJECTIVE, error);
}

static int32_t classify_unlabeled_node(classifier *self, const int32_t *label, uint32_t node)
{
    const bci_arcs *arcs = &self->communities.problem.graph->arcs;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
        add_edge(self, label[arcs->target[arc]], bci_arc_weight(arcs, arc));
    double node_totals[BCI_MAX_TOTALS_WIDTH];
    bci_get_node_totals(node_totals, &self->communities.problem, node);
    return select_best_label(self, node_totals);
}

/* Gives `node` its label, and updates that community's totals for the next round. */
static void join_community(classifier *self, int32_t *label, uint32_t node, int32_t community)
{
    const bci_problem *problem = &self->communities.problem;
    const bci_arcs *arcs = &problem->graph->arcs;
    double *totals = bci_get_label_totals(&self->communities, (uint32_t)community);
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
        if (label[arcs->target[arc]] != community) continue;
        totals[BCI_INTERNAL_WEIGHT] += bci_arc_weight(arcs, arc);
        totals[BCI_INTERNAL_EDGES]++;
    }
    bci_add_node_totals(totals, problem, node);
    self->communities.totals.term[community] = bci_compute_term(&problem->bound, totals);
    label[node] = community;
}

typedef struct node_queue {
    uint32_t *nodes;
    bool *is_visited;
    uint32_t count;
} node_queue;

static void enqueue_unlabeled_neighbors(node_queue *queue, const bicomm_labeling *labeling,
                                        uint32_t node)
{
    const bci_arcs *arcs = &labeling->graph->arcs;
    for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
        const uint32_t neighbor = arcs->target[arc];
        if (labeling->label[neighbor] >= 0 || queue->is_visited[neighbor]) continue;
        queue->is_visited[neighbor] = true;
        queue->nodes[queue->count++] = neighbor;
    }
}

/* Breadth-first from the labeled nodes. A round's nodes are all classified before any joins. */
static bicomm_status assign_in_rounds(classifier *self, bicomm_labeling *labeling)
{
    const uint32_t node_count = labeling->graph->node_count;
    node_queue queue = {.nodes = bci_arena_array(&self->arena, node_count, sizeof(uint32_t)),
                        .is_visited = bci_arena_zeroed(&self->arena, node_count, sizeof(bool))};
    int32_t *choice = bci_arena_array(&self->arena, node_count, sizeof *choice);
    if (self->arena.failed) return BICOMM_ERR_MEMORY;
    for (uint32_t node = 0; node < node_count; node++)
        if (labeling->label[node] >= 0) enqueue_unlabeled_neighbors(&queue, labeling, node);
    for (uint32_t first = 0, end = queue.count; first < end; first = end, end = queue.count) {
        for (uint32_t i = first; i < end; i++)
            choice[i] = classify_unlabeled_node(self, labeling->label, queue.nodes[i]);
        if (self->has_invalid_gain) break;
        for (uint32_t i = first; i < end; i++) {
            join_community(self, labeling->label, queue.nodes[i], choice[i]);
            enqueue_unlabeled_neighbors(&queue, labeling, queue.nodes[i]);
        }
    }
    return BICOMM_OK;
}

/* A batch of new nodes is no sample of the whole graph, so it cannot supply the null model. */
static bicomm_status check_graph_has_earlier_nodes(const bicomm_labeling *communities,
                                                   bicomm_error *error)
{
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        const int64_t labeled = communities->data.labeled_count[side];
        const int64_t missing = communities->data.missing_count[side];
        if (missing > labeled && labeled < bicomm_graph_side_size(communities->graph, side))
            return BCI_FAIL(error, BICOMM_ERR_DATA,
                            "the graph lacks %" PRId64 " of the %" PRId64
                            " listed %ss, whose edges are needed for the communities' totals",
                            missing, missing + labeled, bci_get_side_name(side));
    }
    return BICOMM_OK;
}

bicomm_status bicomm_assign_unlabeled_nodes(bicomm_labeling **out,
                                            const bicomm_labeling *communities,
                                            const bicomm_objective *objective, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (!out || !communities) return BCI_FAIL_NULL_ARGUMENT(error, "out and communities");
    bicomm_status status = check_graph_has_earlier_nodes(communities, error);
    if (status != BICOMM_OK) return status;
    bicomm_labeling *result = bci_create_labeling(communities->graph, communities);
    if (!result) return BCI_FAIL_MEMORY(error, "the labels");
    memcpy(result->label, communities->label, result->graph->node_count * sizeof *result->label);
    classifier self;
    status = init_classifier(&self, communities, objective, error);
    if (status == BICOMM_OK) status = assign_in_rounds(&self, result);
    return bci_finish_labeling(out, result, finish_classifier(&self, status, error), error);
}

/* Sets each entry of `earlier_node` to the earlier graph's number for that node of `side`, or -1.
 */
static bicomm_status match_side(int32_t *earlier_node, const bicomm_graph *graph, bicomm_side side,
                                const bicomm_graph *earlier, bicomm_error *error)
{
    const int64_t size = bicomm_graph_side_size(graph, side);
    const bool is_by_name = graph->names[side].count > 0 && earlier->names[side].count > 0;
    if (!is_by_name && size != bicomm_graph_side_size(earlier, side))
        return BCI_FAIL(error, BICOMM_ERR_DATA,
                        "the new graph has %" PRId64 " %ss and the earlier one %" PRId64
                        ", and they cannot be matched without names",
                        size, bci_get_side_name(side), bicomm_graph_side_size(earlier, side));
    bool has_match = false;
    for (int64_t i = 0; i < size; i++) {
        const char *name = bicomm_graph_node_name(graph, side, i);
        int64_t index = is_by_name ? bicomm_graph_find_node(earlier, side, name) : i;
        earlier_node[i] = (int32_t)bci_find_node(earlier, side, index);
        has_match |= index >= 0;
    }
    if (has_match) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_DATA,
                    "none of the new graph's %" PRId64 " %ss is in the earlier graph", size,
                    bci_get_side_name(side));
}

static bicomm_status classify_side(int32_t *labels, classifier *self, const bicomm_graph *graph,
                                   bicomm_side side, const bicomm_labeling *communities,
                                   bicomm_error *error)
{
    const uint64_t neighbor_count = (uint64_t)bicomm_graph_side_size(graph, !side);
    int32_t *earlier_node = bci_arena_array(&self->arena, neighbor_count, sizeof *earlier_node);
    if (!earlier_node) return BCI_FAIL_MEMORY(error, "the matched nodes");
    bicomm_status status = match_side(earlier_node, graph, !side, communities->graph, error);
    const bci_arcs *arcs = &graph->arcs;
    const int64_t count = bicomm_graph_side_size(graph, side);
    for (uint32_t i = 0; status == BICOMM_OK && i < count; i++) {
        const uint32_t node = bci_first_node(graph, side) + i;
        double node_totals[BCI_MAX_TOTALS_WIDTH] = {};
        node_totals[BCI_ROWS + side] = 1;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
            int32_t neighbor = earlier_node[arcs->target[arc] - bci_first_node(graph, !side)];
            if (neighbor < 0) continue;
            node_totals[BCI_ROW_STRENGTH + side] += bci_arc_weight(arcs, arc);
            /* The totals leave out a node that had no edges, so it is no link to its label. */
            if (bci_degree(&communities->graph->arcs, (uint32_t)neighbor) > 0)
                add_edge(self, communities->label[neighbor], bci_arc_weight(arcs, arc));
        }
        labels[i] = select_best_label(self, node_totals);
    }
    return status;
}

bicomm_status bicomm_assign_new_nodes(int32_t *labels, int64_t count, const bicomm_graph *graph,
                                      bicomm_side side, const bicomm_labeling *communities,
                                      const bicomm_objective *objective, bicomm_error *error)
{
    if (!labels || !graph || !communities)
        return BCI_FAIL_NULL_ARGUMENT(error, "labels, graph and communities");
    if (side != BICOMM_ROWS && side != BICOMM_COLUMNS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "side must be 0 or 1, not %d", (int)side);
    if (count != bicomm_graph_side_size(graph, side))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the graph has %" PRId64 " %ss", count,
                        bicomm_graph_side_size(graph, side), bci_get_side_name(side));
    if (objective && objective->vtable.value_count > 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "objective declares node values, which the new nodes do not have");
    classifier self;
    bicomm_status status = init_classifier(&self, communities, objective, error);
    if (status == BICOMM_OK) status = classify_side(labels, &self, graph, side, communities, error);
    return finish_classifier(&self, status, error);
}
