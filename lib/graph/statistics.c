#include "graph/statistics.h"

#include <math.h>

#include "base/compiler.h"

constexpr size_t MAX_CHUNKS = 64;
constexpr size_t EDGES_PER_CHUNK = 1 << 16;

typedef struct statistics_job {
    const bicomm_graph *graph;
    size_t chunk_count;
    double min_weight[MAX_CHUNKS], max_weight[MAX_CHUNKS];
} statistics_job;

static void compute_chunk_statistics(void *job, size_t chunk, unsigned)
{
    statistics_job *self = job;
    const bci_arcs arcs = self->graph->arcs;
    uint32_t nodes = self->graph->node_count;
    double min_weight = arcs.weight ? INFINITY : 1;
    double max_weight = arcs.weight ? 0 : 1;
    uint64_t end = bci_get_chunk_start(nodes, chunk + 1, self->chunk_count);
    for (uint32_t node = (uint32_t)bci_get_chunk_start(nodes, chunk, self->chunk_count); node < end;
         node++) {
        double strength = arcs.weight ? 0 : (double)bci_degree(&arcs, node);
        for (uint64_t arc = arcs.offset[node]; arcs.weight && arc < arcs.offset[node + 1]; arc++) {
            strength += arcs.weight[arc];
            min_weight = BCI_MIN(min_weight, arcs.weight[arc]);
            max_weight = BCI_MAX(max_weight, arcs.weight[arc]);
        }
        self->graph->strength[node] = strength;
    }
    self->min_weight[chunk] = min_weight;
    self->max_weight[chunk] = max_weight;
}

void bci_compute_graph_statistics(bicomm_graph *graph, bci_thread_pool *pool)
{
    statistics_job self = {.graph = graph,
                           .chunk_count =
                               BCI_MIN(1 + graph->edge_count / EDGES_PER_CHUNK, MAX_CHUNKS)};
    bci_run_tasks(pool, self.chunk_count, compute_chunk_statistics, &self);
    graph->min_weight = INFINITY;
    for (size_t chunk = 0; chunk < self.chunk_count; chunk++) {
        graph->min_weight = BCI_MIN(graph->min_weight, self.min_weight[chunk]);
        graph->max_weight = BCI_MAX(graph->max_weight, self.max_weight[chunk]);
    }
    for (uint32_t row = 0; row < graph->rows; row++)
        graph->total_weight += graph->strength[row];
}
