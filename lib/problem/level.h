/* One level of the multilevel hierarchy: a view, and a vector of the objective's data per node. */
#ifndef BCI_PROBLEM_LEVEL_H
#define BCI_PROBLEM_LEVEL_H

#include "problem/problem.h"

typedef enum : uint8_t {
    BCI_PRODUCT_KERNEL, /* nodes have null factors; needs BICOMM_TRAIT_PRODUCT_NULL */
    BCI_GENERAL_KERNEL, /* nodes have totals vectors, from which the objective computes terms */
} bci_gain_kernel;

/* See bicomm_objective_vtable::null_factors. */
typedef struct bci_factors {
    double x, y;
} bci_factors;

constexpr size_t BCI_FACTOR_COUNT = 2;

typedef struct bci_level {
    bci_view view;
    size_t width;       /* of a node's vector: BCI_FACTOR_COUNT, or the objective's width */
    const double *sums; /* the vectors; nullptr on a finest level that derives them on demand */
    const bci_problem *problem;          /* only on the finest level */
    bci_factors factors_per_strength[2]; /* for each side, if the factors are derived */
    const bool *is_pinned;               /* nullptr if no node is pinned */
} bci_level;

static inline bool bci_has_null_factors(const bci_level *level)
{
    return level->width == BCI_FACTOR_COUNT;
}

static inline bci_factors bci_load_factors(const double *sums, size_t index)
{
    return (bci_factors){sums[index * BCI_FACTOR_COUNT], sums[index * BCI_FACTOR_COUNT + 1]};
}

/* The weight that the null model expects between two disjoint sets of nodes. */
static inline double bci_compute_expected_weight(bci_factors a, bci_factors b)
{
    return a.x * b.y + a.y * b.x;
}

static inline bci_factors bci_scale_factors(bci_factors factors, double scale)
{
    return (bci_factors){factors.x * scale, factors.y * scale};
}

static inline bci_factors bci_subtract_factors(bci_factors a, bci_factors b)
{
    return (bci_factors){a.x - b.x, a.y - b.y};
}

static inline bci_factors bci_get_level_factors(const bci_level *level, uint32_t node)
{
    BCI_ASSERT(bci_has_null_factors(level));
    if (level->sums) return bci_load_factors(level->sums, node);
    return bci_scale_factors(level->factors_per_strength[node >= level->view.second_side],
                             level->problem->strength[node]);
}

/* Returns the totals vector of `node`, which may be in `buffer`. */
static inline const double *bci_get_level_totals(double buffer[BCI_MAX_TOTALS_WIDTH],
                                                 const bci_level *level, uint32_t node)
{
    BCI_ASSERT(!bci_has_null_factors(level));
    if (level->sums) return level->sums + node * level->width;
    bci_get_node_totals(buffer, level->problem, node);
    return buffer;
}

static inline bool bci_is_pinned(const bci_level *level, uint32_t node)
{
    return level->is_pinned && level->is_pinned[node];
}

/* The null factors of one node of `side`, for an objective without node values. */
bci_factors bci_compute_node_factors(const bci_bound_objective *bound, size_t side,
                                     double strength);

/* Fails with BICOMM_ERR_MEMORY, or with BCI_ERR_NULL_FACTOR and a message. */
[[nodiscard]] bicomm_status bci_create_finest_level(bci_level *level, bci_arena *arena,
                                                    const bci_problem *problem,
                                                    bci_gain_kernel kernel, bci_thread_pool *pool,
                                                    bicomm_error *error);

/*
 * Contracts the nodes that share a `cluster` value below `count`. `cluster_sums` has the clusters'
 * vectors. Returns false if out of memory or stopped.
 */
[[nodiscard]] bool bci_contract_level(bci_level *coarse, bci_arena *arena, const bci_level *fine,
                                      const uint32_t *cluster, uint32_t count,
                                      const double *cluster_sums,
                                      const bci_contraction_workers *workers);

/* Sets each label's vector to the sum over its nodes. Returns false if out of memory. */
[[nodiscard]] bool bci_sum_node_vectors(double *sums, uint32_t label_count, const bci_level *level,
                                        const uint32_t *label, bci_thread_pool *pool);

#endif
