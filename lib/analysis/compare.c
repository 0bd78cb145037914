/* Normalized mutual information and the adjusted Rand index. */
#include "analysis/compare.h"

#include <inttypes.h>
#include <math.h>

#include <bicomm/compare.h>

#include "base/context.h"
#include "base/error.h"
#include "graph/graph.h"
#include "partition/labels.h"

/* Of one partition, or of the intersection of two. */
typedef struct partition_statistics {
    uint32_t group_count;
    uint64_t pair_count; /* of nodes in the same group */
    double entropy;
} partition_statistics;

static void add_group(partition_statistics *statistics, uint64_t size, uint32_t node_count)
{
    if (size == 0) return;
    double fraction = (double)size / node_count;
    statistics->group_count++;
    statistics->pair_count += size * (size - 1) / 2;
    statistics->entropy -= fraction * log(fraction);
}

static double compute_nmi(const partition_statistics *first, const partition_statistics *second,
                          const partition_statistics *joint)
{
    double entropy_sum = first->entropy + second->entropy;
    return fmin(fmax(2 * (entropy_sum - joint->entropy) / entropy_sum, 0), 1);
}

/* Uses the exact counts of the four kinds of pair, which avoids most cancellation. */
static double compute_ari(const partition_statistics *first, const partition_statistics *second,
                          const partition_statistics *joint, uint64_t node_count)
{
    uint64_t total = node_count * (node_count - 1) / 2;
    double in_both = (double)joint->pair_count;
    double only_first = (double)(first->pair_count - joint->pair_count);
    double only_second = (double)(second->pair_count - joint->pair_count);
    double in_neither =
        (double)(total + joint->pair_count - first->pair_count - second->pair_count);
    return 2 * (in_both * in_neither - only_first * only_second) /
           ((in_both + only_first) * (only_first + in_neither) +
            (in_both + only_second) * (only_second + in_neither));
}

static void compute_indices(bci_comparison *comparison, uint32_t label_count)
{
    const uint32_t node_count = comparison->node_count;
    partition_statistics first = {}, second = {}, joint = {};
    for (uint32_t label = 0; label < label_count; label++) {
        add_group(&first, comparison->first_size[label], node_count);
        add_group(&second, comparison->second_size[label], node_count);
    }
    for (uint32_t i = 0; i < comparison->table.cell_count; i++)
        add_group(&joint, comparison->table.cells[i].count, node_count);
    /* Both formulas give 0 / 0 only for equal partitions. */
    bool are_equal =
        joint.group_count == first.group_count && joint.group_count == second.group_count;
    comparison->nmi = are_equal ? 1 : compute_nmi(&first, &second, &joint);
    comparison->ari = are_equal ? 1 : compute_ari(&first, &second, &joint, node_count);
}

bool bci_compare_labelings(bci_comparison *comparison, bci_arena *arena, const uint32_t *first,
                           const uint32_t *second, uint32_t node_count)
{
    *comparison = (bci_comparison){};
    comparison->nodes = bci_arena_array(arena, node_count, sizeof(uint32_t));
    comparison->first_size = bci_arena_zeroed(arena, node_count, sizeof(uint32_t));
    comparison->second_size = bci_arena_zeroed(arena, node_count, sizeof(uint32_t));
    uint32_t *first_labels = bci_arena_array(arena, node_count, sizeof *first_labels);
    uint32_t *second_labels = bci_arena_array(arena, node_count, sizeof *second_labels);
    if (arena->failed) return false;
    uint32_t count = 0, label_count = 1;
    for (uint32_t node = 0; node < node_count; node++) {
        if (first[node] == BCI_NONE || second[node] == BCI_NONE) continue;
        first_labels[count] = first[node];
        second_labels[count] = second[node];
        comparison->nodes[count++] = node;
        comparison->first_size[first[node]]++;
        comparison->second_size[second[node]]++;
        label_count = BCI_MAX(label_count, BCI_MAX(first[node], second[node]) + 1);
    }
    comparison->node_count = count;
    comparison->cell_index = first_labels;
    comparison->table =
        bci_count_contingency(first_labels, arena, (bci_labeling){first_labels, label_count},
                              (bci_labeling){second_labels, label_count}, count);
    if (arena->failed) return false;
    compute_indices(comparison, label_count);
    return true;
}

bicomm_status bicomm_compare_labels(double *nmi, double *ari, const bicomm_context *context,
                                    const int32_t *a, const int32_t *b, int64_t count,
                                    bicomm_error *error)
{
    if (!a || !b) return BCI_FAIL_NULL_ARGUMENT(error, "each array of labels");
    if (count < 1 || count > BICOMM_MAX_NODES)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "count must be from 1 to %d, not %" PRId64,
                        BICOMM_MAX_NODES, count);
    bicomm_context resolved;
    bicomm_status status = bci_read_context(&resolved, context, error);
    if (status != BICOMM_OK) return status;
    const uint32_t node_count = (uint32_t)count;
    bci_arena arena = {.context = &resolved};
    uint32_t *first = bci_arena_array(&arena, node_count, sizeof *first);
    uint32_t *second = bci_arena_array(&arena, node_count, sizeof *second);
    bci_comparison comparison;
    bool succeeded = !arena.failed && bci_labels_import(first, a, node_count, &resolved) &&
                     bci_labels_import(second, b, node_count, &resolved) &&
                     bci_compare_labelings(&comparison, &arena, first, second, node_count);
    bci_arena_release(&arena);
    if (!succeeded) return BCI_FAIL_MEMORY(error, "the comparison");
    if (nmi) *nmi = comparison.nmi;
    if (ari) *ari = comparison.ari;
    return BICOMM_OK;
}
