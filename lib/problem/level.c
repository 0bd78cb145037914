#include "problem/level.h"

#include <math.h>

#include "base/error.h"
#include "base/parallel_sum.h"

/* Up to this many nodes, stored vectors fit in the cache and are faster than derived ones. */
constexpr uint32_t MAX_CACHED_NODES = 4096;
constexpr uint32_t PREFETCH_DISTANCE = 32;

static bool are_factors_valid(bci_factors factors)
{
    return factors.x >= 0 && factors.y >= 0 && isfinite(factors.x + factors.y);
}

bci_factors bci_compute_node_factors(const bci_bound_objective *bound, size_t side, double strength)
{
    double totals[BCI_VALUES] = {};
    double factors[BCI_FACTOR_COUNT];
    totals[BCI_ROWS + side] = 1;
    totals[BCI_ROW_STRENGTH + side] = strength;
    bci_compute_null_factors(bound, totals, factors);
    return (bci_factors){factors[0], factors[1]};
}

static bci_factors compute_factors_per_strength(const bci_bound_objective *bound, size_t side,
                                                double strength)
{
    const bci_factors factors = bci_compute_node_factors(bound, side, strength);
    return (bci_factors){factors.x / strength, factors.y / strength};
}

/*
 * Null factors are additive, and therefore affine in a node's strength. Sets factors_per_strength
 * and returns true if they are proportional to it, as Barber's are.
 */
static bool derive_factors_from_strength(bci_level *level)
{
    const bci_problem *problem = level->problem;
    const double strength = problem->bound.constants.total_weight;
    if (problem->values || !(strength > 0)) return false;
    for (size_t i = 0; i < 2; i++) {
        const size_t side = level->view.second_side ? i : problem->first_node > 0;
        bci_factors full = compute_factors_per_strength(&problem->bound, side, strength);
        bci_factors quarter = compute_factors_per_strength(&problem->bound, side, strength / 4);
        if (!are_factors_valid(full) || full.x != quarter.x || full.y != quarter.y) return false;
        level->factors_per_strength[i] = full;
    }
    return true;
}

typedef struct vector_job {
    const bci_level *level;
    double *sums;
} vector_job;

static void compute_node_vectors(void *job, uint64_t first, uint64_t end, unsigned)
{
    const vector_job *self = job;
    const bci_problem *problem = self->level->problem;
    const bool has_factors = bci_has_null_factors(self->level);
    for (uint64_t node = first; node < end; node++) {
        double *vector = self->sums + node * self->level->width;
        double totals[BCI_MAX_TOTALS_WIDTH];
        bci_get_node_totals(has_factors ? totals : vector, problem, (uint32_t)node);
        if (has_factors) bci_compute_null_factors(&problem->bound, totals, vector);
    }
}

static bicomm_status check_factors(const bci_level *level, bicomm_error *error)
{
    const bci_problem *problem = level->problem;
    for (uint32_t node = 0; node < level->view.node_count; node++) {
        const bci_factors factors = bci_load_factors(level->sums, node);
        if (are_factors_valid(factors)) continue;
        return BCI_FAIL(error, BCI_ERR_NULL_FACTOR,
                        "null_factors must be finite and non-negative, but are %g and %g for %s",
                        factors.x, factors.y,
                        bci_describe_node(problem->graph, problem->first_node + node).text);
    }
    return BICOMM_OK;
}

bicomm_status bci_create_finest_level(bci_level *level, bci_arena *arena,
                                      const bci_problem *problem, bci_gain_kernel kernel,
                                      bci_thread_pool *pool, bicomm_error *error)
{
    const bool has_factors = kernel == BCI_PRODUCT_KERNEL;
    BCI_ASSERT(!has_factors || (problem->bound.traits & BICOMM_TRAIT_PRODUCT_NULL));
    const uint32_t node_count = problem->view.node_count;
    *level = (bci_level){.view = problem->view,
                         .width = has_factors ? BCI_FACTOR_COUNT : problem->bound.width,
                         .problem = problem};
    if (has_factors) level->view.counts_edges = false;
    if (node_count > MAX_CACHED_NODES && (!has_factors || derive_factors_from_strength(level)))
        return BICOMM_OK;
    vector_job job = {.level = level};
    level->sums = job.sums = bci_arena_array(arena, node_count, level->width * sizeof *job.sums);
    if (!job.sums) return BICOMM_ERR_MEMORY;
    bci_run_ranges(bci_get_objective_pool(&problem->bound, pool), node_count,
                   4 * (uint64_t)node_count, compute_node_vectors, &job);
    return has_factors ? check_factors(level, error) : BICOMM_OK;
}

bool bci_contract_level(bci_level *coarse, bci_arena *arena, const bci_level *fine,
                        const uint32_t *cluster, uint32_t count, const double *cluster_sums,
                        const bci_contraction_workers *workers)
{
    double *sums = bci_arena_array(arena, count, fine->width * sizeof *sums);
    bool *is_pinned = fine->is_pinned ? bci_arena_zeroed(arena, count, sizeof *is_pinned) : nullptr;
    if (arena->failed) return false;
    *coarse = (bci_level){.width = fine->width, .sums = sums, .is_pinned = is_pinned};
    bci_parallel_copy(workers->pool, sums, cluster_sums, count * fine->width * sizeof *sums);
    for (uint32_t node = 0; is_pinned && node < fine->view.node_count; node++)
        if (fine->is_pinned[node]) is_pinned[cluster[node]] = true;
    return bci_contract_view(&coarse->view, arena, &fine->view, cluster, count, workers);
}

typedef struct sum_job {
    const bci_level *level;
    const uint32_t *label;
} sum_job;

BCI_ALWAYS_INLINE void add_vectors_of_width(double *sums, sum_job self, bci_interval nodes,
                                            size_t width)
{
    const bci_level level = *self.level;
    for (uint32_t node = nodes.first; node < nodes.end; node++) {
        BCI_PREFETCH(sums + self.label[BCI_MIN(node + PREFETCH_DISTANCE, nodes.end - 1)] * width);
        double *sum = sums + self.label[node] * width;
        if (width == BCI_FACTOR_COUNT) {
            const bci_factors factors = bci_get_level_factors(&level, node);
            sum[0] += factors.x;
            sum[1] += factors.y;
        } else if (level.sums) {
            bci_add_totals(sum, level.sums + node * width, width);
        } else {
            bci_add_node_totals(sum, level.problem, node);
        }
    }
}

static void add_node_vectors(double *sums, const void *job, uint32_t first, uint32_t end)
{
    const sum_job *self = job;
    const bci_interval nodes = {first, end};
    if (self->level->width == BCI_FACTOR_COUNT)
        add_vectors_of_width(sums, *self, nodes, BCI_FACTOR_COUNT);
    else if (self->level->width == BCI_VALUES)
        add_vectors_of_width(sums, *self, nodes, BCI_VALUES);
    else
        add_vectors_of_width(sums, *self, nodes, self->level->width);
}

bool bci_sum_node_vectors(double *sums, uint32_t label_count, const bci_level *level,
                          const uint32_t *label, bci_thread_pool *pool)
{
    const sum_job job = {level, label};
    const uint32_t count = level->view.node_count;
    const bci_reduction reduction = {count, 2 * (uint64_t)count, add_node_vectors, &job};
    return bci_parallel_sum(sums, label_count * level->width, &reduction, pool);
}
