#include "blockmodel/starts.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "optimize/detect.h"
#include "partition/partition.h"

/* Keeps only the pins and the threads of `optimizer`. Returns false if failed or stopped. */
static bool detect_by_modularity(uint32_t *label, bci_block_workspace *workspace,
                                 bicomm_optimizer optimizer, double resolution)
{
    if (bci_should_stop_block_search(workspace)) return false;
    const bicomm_graph *graph = workspace->data->graph;
    optimizer.effort = BICOMM_EFFORT_FAST;
    optimizer.seed = bci_random_next(&workspace->random);
    optimizer.start = nullptr;
    optimizer.max_communities = 0;
    bicomm_objective objective = *bci_get_default_objective();
    objective.parameter = resolution;
    bci_arena arena = {.context = workspace->pool->context};
    bci_progress progress = bci_progress_subrange(workspace->progress, 0, 0);
    bci_problem problem;
    bicomm_partition *partition = nullptr;
    double score;
    bicomm_status status =
        bci_create_problem(&problem, &arena, graph, &objective, &progress, nullptr);
    if (status == BICOMM_OK)
        status = bci_detect(&partition, &score, &problem, &optimizer, &progress, nullptr);
    if (status == BICOMM_OK) memcpy(label, partition->label, graph->node_count * sizeof *label);
    bicomm_partition_free(partition);
    bci_arena_release(&arena);
    return bci_record_status(&workspace->status, status);
}

void bci_find_block_starts(const bci_block_starts *starts, bci_block_workspace *workspace,
                           const bicomm_optimizer *optimizer, const bci_block_search_config *config)
{
    const uint32_t node_count = workspace->data->graph->node_count;
    double shortest_length = INFINITY, resolution = 1;
    for (unsigned i = 0; i < config->max_resolution_count; i++) {
        if (!detect_by_modularity(starts->finest, workspace, *optimizer, resolution)) break;
        bci_description_lengths lengths;
        const bool succeeded = bci_compute_description_lengths(
            &lengths, workspace->data, starts->finest, workspace->pool->context);
        if (!bci_check_allocation(&workspace->status, succeeded) ||
            lengths.assortative.total >= shortest_length)
            break;
        shortest_length = lengths.assortative.total;
        memcpy(starts->shortest, starts->finest, node_count * sizeof *starts->shortest);
        resolution *= config->resolution_factor;
    }
}
