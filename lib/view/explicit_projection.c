#include "view/explicit_projection.h"

#include <float.h>

static uint64_t count_followed_paths(const bci_projector *projector)
{
    uint64_t paths = 0;
    for (uint32_t i = 0; i < projector->count; i++)
        paths += projector->pair_with[projector->partners[i]].paths;
    return paths;
}

bool bci_project(bci_view *view, bci_arena *arena, const bicomm_graph *graph, bicomm_side side,
                 bicomm_weighting weighting, bci_progress *progress)
{
    uint32_t nodes = (uint32_t)bicomm_graph_side_size(graph, side);
    bci_projector projector = bci_create_projector(arena, graph, side, BICOMM_WEIGHT_COUNT);
    uint64_t *offset = bci_arena_zeroed(arena, (uint64_t)nodes + 1, sizeof *offset);
    if (arena->failed) return false;
    /* Each pair is counted from its higher node only, which halves the paths to follow. */
    for (uint32_t index = 0; index < nodes; index++) {
        bci_find_partners(&projector, index, index);
        if (bci_poll_after_work(progress, count_followed_paths(&projector), 0)) return false;
        offset[index + 1] += projector.count;
        for (uint32_t i = 0; i < projector.count; i++)
            offset[projector.partners[i] + 1]++;
    }
    for (uint32_t index = 0; index < nodes; index++)
        offset[index + 1] += offset[index];
    uint32_t *target = bci_arena_array(arena, offset[nodes], sizeof *target);
    double *weight = bci_arena_array(arena, offset[nodes], sizeof *weight);
    double *paths = bci_arena_array(arena, offset[nodes], sizeof *paths);
    if (arena->failed) return false;
    projector.weighting = weighting;
    projector.scale = bci_compute_projection_scale(graph, side);
    for (uint32_t index = 0; index < nodes; index++) {
        bci_find_partners(&projector, index, nodes);
        if (bci_poll_after_work(progress, count_followed_paths(&projector), 0)) return false;
        for (uint32_t i = 0; i < projector.count; i++) {
            bci_pair pair = projector.pair_with[projector.partners[i]];
            target[offset[index] + i] = projector.partners[i];
            /* Arc weights must be positive, even if the product underflows. */
            weight[offset[index] + i] = BCI_MAX(pair.weight, DBL_MIN);
            paths[offset[index] + i] = pair.paths;
        }
    }
    *view = (bci_view){.node_count = nodes,
                       .arc_count = offset[nodes],
                       .begin = offset,
                       .end = offset + 1,
                       .target = target,
                       .weight = weight,
                       .edges = paths,
                       .counts_edges = true};
    return true;
}
