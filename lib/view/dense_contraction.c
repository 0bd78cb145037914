#include "view/dense_contraction.h"

#include "base/parallel_sum.h"

typedef struct matrix_job {
    const bci_view *view;
    const uint32_t *cluster;
    uint32_t first_node;
    size_t count;
} matrix_job;

static void add_node_arcs(double *banks, const void *job, uint32_t first, uint32_t end)
{
    const matrix_job self = *(const matrix_job *)job;
    for (uint32_t node = self.first_node + first; node < self.first_node + end; node++)
        bci_add_arcs_to_banks(banks + self.cluster[node] * self.count, self.count * self.count,
                              self.view, self.cluster, node);
}

/* `matrix` has each edge once, at either of its two positions. */
static bool convert_matrix_to_view(bci_view *coarse, bci_arena *arena, const double *matrix,
                                   uint32_t count)
{
    uint64_t *offset = bci_arena_zeroed(arena, count + 1, sizeof *offset);
    uint32_t *target = bci_arena_array(arena, (uint64_t)count * count, sizeof *target);
    double *weight = bci_arena_array(arena, (uint64_t)count * count, sizeof *weight);
    if (arena->failed) return false;
    uint64_t arc_count = 0;
    for (size_t node = 0; node < count; offset[++node] = arc_count)
        for (size_t other = 0; other < count; other++) {
            target[arc_count] = (uint32_t)other;
            weight[arc_count] = matrix[node * count + other] + matrix[other * count + node];
            arc_count += other != node && weight[arc_count] > 0;
        }
    *coarse = (bci_view){.node_count = count,
                         .arc_count = arc_count,
                         .begin = offset,
                         .end = offset + 1,
                         .readable_end = arc_count,
                         .target = target,
                         .weight = weight};
    return true;
}

/* Returns the matrix in `arena`, or nullptr if out of memory. */
static double *sum_bipartite_arcs(bci_arena *arena, const bci_view *view, const uint32_t *cluster,
                                  uint32_t count, bci_thread_pool *pool)
{
    const bci_interval side = bci_get_smaller_side(view); /* it has every edge once */
    const matrix_job job = {view, cluster, side.first, count};
    const bci_reduction nodes = {bci_get_interval_length(side), view->arc_count / 2, add_node_arcs,
                                 &job};
    const size_t cell_count = (size_t)count * count;
    double *banks = bci_arena_array(arena, BCI_BANK_COUNT * cell_count, sizeof *banks);
    if (!banks || !bci_parallel_sum(banks, BCI_BANK_COUNT * cell_count, &nodes, pool))
        return nullptr;
    bci_fold_banks(banks, cell_count);
    return banks;
}

/* Returns the matrix in `arena`, or nullptr if out of memory or stopped. */
static double *sum_implicit_paths(bci_arena *arena, const bci_implicit_projection *projection,
                                  const uint32_t *cluster, uint32_t count, bci_progress *progress)
{
    double *matrix = bci_arena_zeroed(arena, (uint64_t)count * count, sizeof *matrix);
    uint32_t *position = bci_arena_zeroed(arena, count, sizeof *position);
    bci_incidence *merged = bci_arena_array(arena, count, sizeof *merged);
    if (arena->failed) return nullptr;
    for (uint32_t intermediate = 0; intermediate < projection->of_intermediate.count;
         intermediate++) {
        const uint32_t length =
            bci_merge_incidences(merged, projection, intermediate, cluster, position, nullptr, 0);
        const uint64_t *offset = projection->of_intermediate.offset + intermediate;
        if (bci_poll_after_work(progress, offset[1] - offset[0] + (uint64_t)length * length / 2, 0))
            return nullptr;
        for (uint32_t i = 1; i < length; i++) {
            double *row = matrix + (size_t)merged[i].to * count;
            for (uint32_t j = 0; j < i; j++)
                row[merged[j].to] += merged[i].weight_factor * merged[j].weight_factor;
        }
    }
    return matrix;
}

bool bci_should_contract_to_matrix(const bci_view *view, uint32_t count)
{
    /* Each part of a parallel sum clears and reduces its own banks of the matrix. */
    constexpr uint64_t MIN_ARCS_PER_CELL = 256;
    constexpr uint64_t MIN_INCIDENCES_PER_CELL = 2;
    const uint64_t cell_count = (uint64_t)count * count;
    if (view->counts_edges) return false;
    if (!view->implicit)
        return view->second_side && cell_count < view->arc_count / MIN_ARCS_PER_CELL;
    const bci_incidence_lists *nodes = &view->implicit->of_node;
    return cell_count < nodes->offset[nodes->count] / MIN_INCIDENCES_PER_CELL;
}

bool bci_contract_to_matrix(bci_view *coarse, bci_arena *arena, const bci_view *view,
                            const uint32_t *cluster, uint32_t count,
                            const bci_contraction_workers *workers)
{
    bci_arena scratch = {.context = arena->context};
    const double *matrix =
        view->implicit
            ? sum_implicit_paths(&scratch, view->implicit, cluster, count, workers->progress)
            : sum_bipartite_arcs(&scratch, view, cluster, count, workers->pool);
    const bool succeeded = matrix && convert_matrix_to_view(coarse, arena, matrix, count);
    bci_arena_release(&scratch);
    return succeeded;
}
