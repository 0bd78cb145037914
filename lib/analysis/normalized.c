/* Q_b as a fraction of the maximum that the same communities could score. */
#include <bicomm/describe.h>

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "partition/partition.h"

/* A max_score below this is 0 with a rounding error. */
constexpr double TOLERANCE = 1e-12;

static double normalize_score(const bicomm_community_table *table, uint32_t count,
                              double total_weight)
{
    double score = 0;
    double max_score = 0;
    for (uint32_t label = 0; label < count; label++) {
        score += table->term[label];
        /* max_score exceeds score by the weight that leaves the community's rows. */
        max_score +=
            table->term[label] +
            BCI_MAX(table->row_strength[label] - table->internal_weight[label], 0) / total_weight;
    }
    return max_score > TOLERANCE ? score / max_score : NAN;
}

bicomm_status bicomm_normalized_modularity(double *out, const bicomm_partition *partition,
                                           bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    if (!partition) return BCI_FAIL_NULL_ARGUMENT(error, "partition");
    uint32_t count = partition->label_count;
    bci_arena arena = {.context = &partition->graph->context};
    bicomm_community_table table = {.size = sizeof table};
    table.term = bci_arena_array(&arena, count, sizeof(double));
    table.internal_weight = bci_arena_array(&arena, count, sizeof(double));
    table.row_strength = bci_arena_array(&arena, count, sizeof(double));
    bicomm_status status = arena.failed
                               ? BCI_FAIL_MEMORY(error, "the communities")
                               : bicomm_score_communities(&table, count, partition, nullptr, error);
    if (status == BICOMM_OK) *out = normalize_score(&table, count, partition->graph->total_weight);
    bci_arena_release(&arena);
    return status;
}
