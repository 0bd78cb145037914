#include "walktrap/memory_estimate.h"

#include "base/random.h"
#include "walktrap/walk_vector.h"

constexpr uint32_t SAMPLES = 256;

/*
 * Counts the nodes that a walk can reach, but stops soon after `max_reached`. In a projection a
 * step has a `stride` of two edges, and the nodes that it passes over do not count.
 */
static uint64_t count_reached(bci_frontier *search, const bci_view *graph, uint32_t start,
                              uint32_t steps, uint32_t stride, uint64_t max_reached,
                              bci_progress *progress)
{
    uint64_t reached = 1;
    uint32_t next = 0;
    bci_frontier_add(search, start);
    for (uint32_t depth = 1; depth <= steps * stride; depth++) {
        for (uint32_t end = search->count; next < end && reached < max_reached; next++) {
            if (bci_poll_after_work(progress, bci_estimate_view_cost(graph, search->queue[next]),
                                    0))
                break;
            uint32_t before = search->count;
            bci_frontier_expand(search, graph, search->queue[next]);
            if (depth % stride == 0) reached += search->count - before;
        }
    }
    bci_frontier_clear(search);
    return reached;
}

double bci_estimate_vector_bytes(const bicomm_context *context, const bicomm_graph *graph,
                                 bicomm_domain domain, uint32_t steps, bci_progress *progress)
{
    const bci_view view = bci_make_graph_view(graph);
    uint32_t first = domain == BICOMM_COLUMN_PROJECTION ? graph->rows : 0;
    uint32_t nodes = (domain == BICOMM_ROW_PROJECTION ? graph->rows : graph->node_count) - first;
    uint32_t samples = BCI_MIN(nodes, SAMPLES);
    bci_arena arena = {.context = context};
    bci_random random = {0};
    bci_frontier search = bci_frontier_create(&arena, graph->node_count);
    double bytes = arena.failed ? -1 : 0;
    for (uint32_t i = 0; i < samples && !arena.failed; i++) {
        /* One node from each chunk, at random in case the graph is periodic. */
        uint32_t low = (uint32_t)bci_get_chunk_start(nodes, i, samples);
        uint32_t length = (uint32_t)bci_get_chunk_start(nodes, i + 1, samples) - low;
        uint64_t reached =
            count_reached(&search, &view, first + low + bci_random_below(&random, length), steps,
                          domain == BICOMM_BIPARTITE ? 1 : 2, nodes / 2 + 1, progress);
        if (reached > 1) bytes += (double)length * (double)bci_get_vector_bytes(reached, nodes);
    }
    bci_arena_release(&arena);
    return bytes;
}
