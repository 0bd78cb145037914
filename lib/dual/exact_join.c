/*
 * Branch and bound over the partitions of the smaller side, whose nodes are the *branch nodes*.
 * Given their groups, each *free node* of the other side joins the group with the highest gain.
 */
#include "dual/exact_join.h"

#include <math.h>
#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "partition/labels.h"

constexpr uint32_t MAX_BRANCH_NODES = 16;
/* In comparisons. Covers 10 branch nodes with 300 free nodes, and 6 with any number. */
constexpr uint64_t WORK_BUDGET = 300'000'000;
constexpr uint64_t WORK_BUDGET_PER_NODE = 1000;

/* Gains below this share of a node's strength, or of the total weight, are rounding error. */
constexpr double RELATIVE_TOLERANCE = 1e-14;

typedef struct solver {
    const bicomm_graph *graph;
    bci_progress *progress;
    uint32_t branch_count, free_count, first_free_node;
    uint32_t node[MAX_BRANCH_NODES]; /* the branch nodes with edges, by descending strength */
    /* Each of these has a value for each free node. */
    double *gain[MAX_BRANCH_NODES]; /* in Q_b, from sharing a group with node[i] */
    double
        *merged_gain[MAX_BRANCH_NODES]; /* from the group that node[i] joined, including node[i] */
    const double *group_gain[MAX_BRANCH_NODES]; /* from each current group */
    double *best_gain;                          /* from the best group, or none */
    double remaining_bound[MAX_BRANCH_NODES +
                           1]; /* the sum of the positive gains from node[i] and later ones */
    uint32_t group[MAX_BRANCH_NODES], best_group[MAX_BRANCH_NODES];
    double best_score;
    uint64_t work, budget;
    bool is_aborted;
} solver;

/* False if `side` has more than MAX_BRANCH_NODES nodes with edges. */
static bool sort_branch_nodes(solver *self, bicomm_side side)
{
    const bicomm_graph *graph = self->graph;
    self->branch_count = 0;
    self->free_count = (uint32_t)bicomm_graph_side_size(graph, !side);
    self->first_free_node = bci_first_node(graph, !side);
    for (uint32_t index = 0; index < bicomm_graph_side_size(graph, side); index++) {
        uint32_t node = bci_first_node(graph, side) + index;
        if (bci_degree(&graph->arcs, node) == 0) continue;
        if (self->branch_count == MAX_BRANCH_NODES) return false;
        uint32_t position = self->branch_count++;
        for (; position > 0 && graph->strength[self->node[position - 1]] < graph->strength[node];
             position--)
            self->node[position] = self->node[position - 1];
        self->node[position] = node;
    }
    return true;
}

static bool select_branch_side(solver *self)
{
    uint32_t rows = sort_branch_nodes(self, BICOMM_ROWS) ? self->branch_count : UINT32_MAX;
    return (sort_branch_nodes(self, BICOMM_COLUMNS) && self->branch_count < rows) ||
           sort_branch_nodes(self, BICOMM_ROWS);
}

static void compute_gains(solver *self)
{
    const bicomm_graph *graph = self->graph;
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t i = self->branch_count; i-- > 0;) {
        uint32_t node = self->node[i];
        double *gain = self->gain[i];
        double share = graph->strength[node] / graph->total_weight;
        for (uint32_t j = 0; j < self->free_count; j++)
            gain[j] = -share * (graph->strength[self->first_free_node + j] / graph->total_weight);
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
            gain[arcs->target[arc] - self->first_free_node] +=
                bci_arc_weight(arcs, arc) / graph->total_weight;
        self->remaining_bound[i] = self->remaining_bound[i + 1];
        for (uint32_t j = 0; j < self->free_count; j++)
            self->remaining_bound[i] += fmax(gain[j], 0);
    }
}

static double score_groups(solver *self, uint32_t group_count)
{
    size_t free_count = self->free_count;
    double *best_gain = memset(self->best_gain, 0, free_count * sizeof *best_gain);
    for (uint32_t group = 0; group < group_count; group++)
        for (size_t j = 0; j < free_count; j++)
            best_gain[j] = BCI_MAX(best_gain[j], self->group_gain[group][j]);
    double score = 0;
    for (size_t j = 0; j < free_count; j++)
        score += best_gain[j];
    return score;
}

/* Counts the work of scoring `group_count` groups. */
static bool should_abort(solver *self, uint32_t group_count)
{
    uint64_t work = (uint64_t)group_count * self->free_count;
    self->work += work;
    self->is_aborted = self->work > self->budget || bci_poll_after_work(self->progress, work, 0);
    return self->is_aborted;
}

/* Tries a new group first, so that of two partitions with equal scores the finer one wins. */
static void branch(solver *self, uint32_t depth, uint32_t group_count)
{
    if (should_abort(self, group_count)) return;
    double bound = score_groups(self, group_count) + self->remaining_bound[depth];
    if (bound <= self->best_score + RELATIVE_TOLERANCE) return;
    if (depth == self->branch_count) {
        self->best_score = bound;
        memcpy(self->best_group, self->group, sizeof self->group);
        return;
    }
    self->group[depth] = group_count;
    self->group_gain[group_count] = self->gain[depth];
    branch(self, depth + 1, group_count + 1);
    for (uint32_t group = 0; group < group_count && !self->is_aborted; group++) {
        const double *previous_gain = self->group_gain[group];
        for (size_t j = 0; j < self->free_count; j++)
            self->merged_gain[depth][j] = previous_gain[j] + self->gain[depth][j];
        self->group[depth] = group;
        self->group_gain[group] = self->merged_gain[depth];
        branch(self, depth + 1, group_count);
        self->group_gain[group] = previous_gain;
    }
}

static void write_labels(uint32_t *label, const solver *self)
{
    const bicomm_graph *graph = self->graph;
    bci_labels_set_singletons(label, graph->node_count);
    for (uint32_t i = 0; i < self->branch_count; i++)
        label[self->node[i]] = self->node[self->best_group[i]];
    for (uint32_t j = 0; j < self->free_count; j++) {
        double gain_of_group[MAX_BRANCH_NODES] = {0};
        for (uint32_t i = 0; i < self->branch_count; i++)
            gain_of_group[self->best_group[i]] += self->gain[i][j];
        double tolerance =
            RELATIVE_TOLERANCE * (graph->strength[self->first_free_node + j] / graph->total_weight);
        double best_gain = 0;
        for (uint32_t group = 0; group < self->branch_count; group++) {
            if (gain_of_group[group] <= best_gain + tolerance) continue;
            best_gain = gain_of_group[group];
            label[self->first_free_node + j] = self->node[group];
        }
    }
}

bool bci_solve_exact_join(uint32_t *label, bool *is_optimal, const bicomm_graph *graph,
                          const bicomm_context *context, bci_progress *progress)
{
    solver self = {.graph = graph, .progress = progress, .best_score = -1};
    *is_optimal = false;
    if (!select_branch_side(&self)) return true;
    self.budget = WORK_BUDGET + WORK_BUDGET_PER_NODE * self.free_count;
    bci_arena arena = {.context = context};
    self.best_gain = bci_arena_array(&arena, self.free_count, sizeof *self.best_gain);
    for (uint32_t i = 0; i < self.branch_count; i++) {
        self.gain[i] = bci_arena_array(&arena, self.free_count, sizeof(double));
        self.merged_gain[i] = bci_arena_array(&arena, self.free_count, sizeof(double));
    }
    bool is_allocated = !arena.failed;
    if (is_allocated) {
        compute_gains(&self);
        branch(&self, 0, 0);
        *is_optimal = !self.is_aborted;
        write_labels(label, &self);
    }
    bci_arena_release(&arena);
    return is_allocated;
}
