/*
 * Each labeling is aligned with one central labeling, the medoid, and then votes for a label for
 * each node. Time and memory are linear in the labelings, unlike those of a co-association matrix.
 */
#include "analysis/consensus.h"

#include <math.h>

#include "analysis/compare.h"
#include "base/compiler.h"
#include "partition/labels.h"
#include "partition/partition.h"

/* Besides the reference, this many labelings are candidates for the medoid. */
constexpr size_t MAX_CANDIDATES = 7;
/* The vote for no community. It exceeds every label. */
constexpr uint32_t UNATTACHED = BCI_NONE - 1;

typedef struct labeling_set {
    uint32_t *labels;
    size_t count;
    uint32_t node_count;
    const bicomm_context *context;
} labeling_set;

static uint32_t *get_labeling(const labeling_set *set, size_t index)
{
    return set->labels + index * set->node_count;
}

/* The mean ARI between `candidate` and the other labelings. False if out of memory. */
static bool compute_mean_ari(double *mean, const labeling_set *set, const uint32_t *candidate,
                             bci_progress *progress)
{
    double sum = 0, count = 0;
    for (size_t i = 0; i < set->count && !bci_poll_after_work(progress, set->node_count, 0); i++) {
        if (get_labeling(set, i) == candidate) continue;
        bci_arena arena = {.context = set->context};
        bci_comparison comparison;
        bool succeeded = bci_compare_labelings(&comparison, &arena, candidate, get_labeling(set, i),
                                               set->node_count);
        bci_arena_release(&arena);
        if (!succeeded) return false;
        sum += comparison.ari;
        count++;
    }
    *mean = count > 0 && progress->stopped == BICOMM_OK ? sum / count : NAN;
    return true;
}

/* Returns the candidate with the highest mean ARI, or nullptr if out of memory. */
static const uint32_t *find_medoid(const labeling_set *set, const uint32_t *reference,
                                   bci_progress *progress)
{
    const uint32_t *medoid = reference;
    double best_mean = -INFINITY;
    for (size_t i = 0; i <= BCI_MIN(set->count, MAX_CANDIDATES); i++) {
        const uint32_t *candidate = i == 0 ? reference : get_labeling(set, i - 1);
        double mean = NAN;
        if (!compute_mean_ari(&mean, set, candidate, progress)) return nullptr;
        if (!(mean > best_mean)) continue;
        best_mean = mean;
        medoid = candidate;
    }
    return medoid;
}

/* Replaces each community's label by the label of `medoid` with which it shares the most nodes. */
static bool align_labels(uint32_t *labels, const labeling_set *set, const uint32_t *medoid)
{
    const uint32_t node_count = set->node_count;
    bci_arena arena = {.context = set->context};
    bci_contingency_cell *best_cell = bci_arena_zeroed(&arena, node_count, sizeof *best_cell);
    uint32_t *size = bci_arena_zeroed(&arena, node_count, sizeof *size);
    bci_comparison comparison;
    bool succeeded = bci_compare_labelings(&comparison, &arena, labels, medoid, node_count);
    if (succeeded) {
        for (uint32_t i = 0; i < comparison.table.cell_count; i++) {
            const bci_contingency_cell cell = comparison.table.cells[i];
            if (cell.count > best_cell[cell.first].count) best_cell[cell.first] = cell;
        }
        for (uint32_t node = 0; node < node_count; node++)
            if (labels[node] != BCI_NONE) size[labels[node]]++;
        for (uint32_t node = 0; node < node_count; node++) {
            const uint32_t label = labels[node];
            if (label == BCI_NONE) continue;
            bool is_matched = size[label] > 1 && best_cell[label].count > 0;
            labels[node] = is_matched ? best_cell[label].second : UNATTACHED;
        }
    }
    bci_arena_release(&arena);
    return succeeded;
}

/* Boyer and Moore's majority vote. Returns -1 unless a label has over half of the node's votes. */
static int32_t find_majority_label(const labeling_set *set, uint32_t node)
{
    uint32_t candidate = UNATTACHED;
    size_t margin = 0, vote_count = 0, candidate_count = 0;
    for (size_t i = 0; i < set->count; i++) {
        uint32_t vote = get_labeling(set, i)[node];
        if (vote == BCI_NONE) continue;
        if (margin == 0) candidate = vote;
        margin = vote == candidate ? margin + 1 : margin - 1;
        vote_count++;
    }
    for (size_t i = 0; i < set->count; i++)
        candidate_count += get_labeling(set, i)[node] == candidate;
    return candidate != UNATTACHED && 2 * candidate_count > vote_count ? (int32_t)candidate : -1;
}

bicomm_partition *bci_compute_consensus(uint32_t *labelings, size_t count,
                                        const bicomm_partition *reference,
                                        const bicomm_context *context, bci_progress *progress)
{
    const uint32_t node_count = reference->graph->node_count;
    const labeling_set set = {labelings, count, node_count, context};
    bci_arena arena = {.context = context};
    uint32_t *medoid = bci_arena_array(&arena, node_count, sizeof *medoid);
    int32_t *majority = bci_arena_array(&arena, node_count, sizeof *majority);
    const uint32_t *found = arena.failed ? nullptr : find_medoid(&set, reference->label, progress);
    bool succeeded = found != nullptr;
    for (uint32_t node = 0; succeeded && node < node_count; node++)
        medoid[node] = found[node];
    for (size_t i = 0; succeeded && i < count; i++)
        succeeded = align_labels(get_labeling(&set, i), &set, medoid);
    for (uint32_t node = 0; succeeded && node < node_count; node++)
        majority[node] = find_majority_label(&set, node);
    bicomm_partition *consensus = nullptr;
    if (succeeded)
        bicomm_partition_from_labels(&consensus, reference->graph, majority, node_count, nullptr);
    bci_arena_release(&arena);
    return consensus;
}
