/**
 * @file
 * Objective functions: the built-in ones, plugged-in ones, and scoring.
 *
 * An objective is a sum over communities of one *term*, a function of that community's totals
 * and of the graph's constants. An unattached node counts as a community of one.
 */
#ifndef BICOMM_OBJECTIVE_H
#define BICOMM_OBJECTIVE_H

#include <bicomm/partition.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A function to maximize. It never changes, and it serves any number of graphs. */
typedef struct bicomm_objective bicomm_objective;

/**
 * Create Barber's modularity, Q_b = sum of (m - gamma q d / F) / F, where a community has internal
 * weight m, row strength q and column strength d (Barber 2007, Phys. Rev. E 76, 066102).
 * @param[out] out   Yours to release with bicomm_objective_free().
 * @param context    May be NULL.
 * @param gamma      The resolution, from 0 to 1e100. Barber's is 1; more gives smaller communities.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_objective_qb(bicomm_objective **out, const bicomm_context *context,
                                             double gamma, bicomm_error *error);

/**
 * Create Ghosh and Bassler's generalized bipartite modularity density: each term of Q_b times
 * rho^chi, where rho = m / (rows * columns * w_max) is the community's density. Unless chi is 0,
 * a community with no internal edge scores 0.
 *
 * Using it on a graph fails with ::BICOMM_ERR_RANGE if rho^chi could leave the range of a double:
 * when |chi| ln(rows * columns * w_max / w_min) exceeds 600 for the whole graph.
 * @param[out] out   Yours to release with bicomm_objective_free().
 * @param context    May be NULL.
 * @param chi        Any finite value. 0 gives Q_b; more gives smaller, denser communities.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_objective_qbg(bicomm_objective **out, const bicomm_context *context,
                                              double chi, bicomm_error *error);

/**
 * Release an objective, and call its vtable's `destroy`.
 * @param objective May be NULL.
 */
BICOMM_API void bicomm_objective_free(bicomm_objective *objective);

/**
 * Score a partition, in time linear in the edges and on the threads of its graph's context.
 * @param[out] score The sum of all terms.
 * @param partition  The partition.
 * @param objective  NULL means Barber's Q_b.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT, ::BICOMM_ERR_RANGE, ::BICOMM_ERR_OBJECTIVE or
 *         ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_score(double *score, const bicomm_partition *partition,
                                      const bicomm_objective *objective, bicomm_error *error);

/** Your arrays for bicomm_score_communities(), indexed by label. Any may be NULL. */
typedef struct bicomm_community_table {
    size_t size;             /**< `sizeof(bicomm_community_table)`. */
    double *term;            /**< The community's contribution to the score. */
    int64_t *rows;           /**< Its rows that have edges. */
    int64_t *columns;        /**< Its columns that have edges. */
    int64_t *internal_edges; /**< The edges inside it. */
    double *internal_weight; /**< Their weight, m. */
    double *row_strength;    /**< The weight of all edges at its rows, q. */
    double *column_strength; /**< The weight of all edges at its columns, d. */
    double *density;         /**< m / (rows * columns * w_max); 0 if it lacks a side. */
} bicomm_community_table;

/**
 * Score each community and report its totals. Costs and fails as bicomm_score() does.
 * @param[out] table Its arrays receive the values for the first `count` labels.
 * @param count      At most the number of communities plus the number of unattached nodes.
 * @param partition  The partition.
 * @param objective  NULL means Barber's Q_b.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_score_communities(const bicomm_community_table *table,
                                                  int64_t count, const bicomm_partition *partition,
                                                  const bicomm_objective *objective,
                                                  bicomm_error *error);

/**
 * @name Plugging in an objective
 * @{
 */

/** The graph on which an objective is defined. */
typedef int32_t bicomm_domain;

/**
 * The values of ::bicomm_domain. In a projection, two nodes of one side are a pair if they share a
 * neighbor, and no node pairs with itself. Edges, weights and strengths then refer to pairs, a
 * pair counts as one edge for each neighbor that it shares, and the other side takes no part.
 * Products that would leave the range 1e-100 to 1e100 are all scaled by one power of two.
 */
enum {
    BICOMM_BIPARTITE = 0,        /**< The graph itself. */
    BICOMM_ROW_PROJECTION = 1,   /**< The rows, linked through their columns. */
    BICOMM_COLUMN_PROJECTION = 2 /**< The columns, linked through their rows. */
};

/** What each shared neighbor adds to the weight of a pair in a projection. */
typedef int32_t bicomm_weighting;

/** The values of ::bicomm_weighting. */
enum {
    BICOMM_WEIGHT_PRODUCT = 0, /**< The product of the two edges' weights. */
    BICOMM_WEIGHT_COUNT = 1,   /**< One. */
    BICOMM_WEIGHT_NEWMAN = 2   /**< 1 / (the neighbor's degree - 1). */
};

/** What a term may know about the whole graph. The library fills it in. */
typedef struct bicomm_constants {
    size_t size;         /**< `sizeof(bicomm_constants)`. */
    double parameter;    /**< The objective's resolution, such as gamma or chi. */
    double total_weight; /**< F: the weight of all edges, or of all pairs in a projection. */
    double max_weight;   /**< The largest edge weight of the bipartite graph, w_max. */
    double min_weight;   /**< Its smallest edge weight, w_min. */
    int64_t rows;        /**< All its rows. */
    int64_t columns;     /**< All its columns. */
} bicomm_constants;

/** What a term may know about one community. Nodes without edges are left out of every total. */
typedef struct bicomm_totals {
    size_t size;            /**< `sizeof(bicomm_totals)`. */
    double internal_weight; /**< m: the weight of the edges with both ends inside. */
    int64_t internal_edges; /**< Their number. Test this for zero, not the weight. */
    double row_strength;    /**< q: the weight of all edges at its rows. */
    double column_strength; /**< d: the weight of all edges at its columns. */
    int64_t rows;           /**< Its rows. */
    int64_t columns;        /**< Its columns. */
    const double *values;   /**< The sum of each declared node value. */
} bicomm_totals;

/** The totals of several communities, one array per field of ::bicomm_totals. */
typedef struct bicomm_totals_batch {
    size_t size;                   /**< `sizeof(bicomm_totals_batch)`. */
    size_t count;                  /**< The number of communities. */
    const double *internal_weight; /**< As in ::bicomm_totals. */
    const int64_t *internal_edges; /**< As in ::bicomm_totals. */
    const double *row_strength;    /**< As in ::bicomm_totals. */
    const double *column_strength; /**< As in ::bicomm_totals. */
    const int64_t *rows;           /**< As in ::bicomm_totals. */
    const int64_t *columns;        /**< As in ::bicomm_totals. */
    const double *values;          /**< `value_count` sums for each community in turn. */
} bicomm_totals_batch;

/** Properties that an objective declares, as bits. The search's shortcuts depend on these alone. */
enum {
    /** Its functions may run on several threads at once. Otherwise they stay on the caller's. */
    BICOMM_TRAIT_THREAD_SAFE = 1,
    /** Splitting a community into its connected components never lowers the score. */
    BICOMM_TRAIT_SPLITTING_NEVER_HURTS = 2,
    /** Non-adjacent targets: a node may gain most in a community to which it has no edge. */
    BICOMM_TRAIT_DISTANT_TARGETS = 4,
    /** A product-form null model, given by bicomm_objective_vtable::null_factors. It is faster. */
    BICOMM_TRAIT_PRODUCT_NULL = 8,
    /** Multiplying all weights by a positive constant leaves every term unchanged. @since 1.1 */
    BICOMM_TRAIT_SCALE_INVARIANT = 16
};

/** The limit on declared node values. */
enum { BICOMM_MAX_NODE_VALUES = 16 /**< The largest bicomm_objective_vtable::value_count. */ };

/**
 * An objective's functions. Only `term` is required. Each receives the `state` that was given to
 * bicomm_objective_create(), and must give the same answer for the same arguments.
 */
typedef struct bicomm_objective_vtable {
    size_t size; /**< `sizeof(bicomm_objective_vtable)`. */
    /**
     * One community's contribution. An empty community scores 0 without a call. Returning NaN or
     * infinity ends the job with ::BICOMM_ERR_OBJECTIVE.
     */
    double (*term)(void *state, const bicomm_constants *graph, const bicomm_totals *community);
    /** `term` for a whole batch, which saves calls into another language. */
    void (*terms)(void *state, const bicomm_constants *graph, const bicomm_totals_batch *batch,
                  double *out);
    /**
     * The size of the quantities that cancel in a term. A gain below 1e-12 of it is taken for
     * rounding error. The default is the term's absolute value.
     */
    double (*magnitude)(void *state, const bicomm_constants *graph, const bicomm_totals *community);
    /** The `BICOMM_TRAIT_` bits that hold at this parameter. The default is none. */
    uint32_t (*traits)(void *state, double parameter);
    /**
     * Goes with ::BICOMM_TRAIT_PRODUCT_NULL, for objectives of the modularity family. Given one
     * node, write two non-negative numbers x and y such that, up to a positive factor and a
     * constant, the score is the sum over communities of m - (sum of x) * (sum of y).
     */
    void (*null_factors)(void *state, const bicomm_constants *graph, const bicomm_totals *node,
                         double factors[2]);
    /** Refuse a graph or a parameter, by writing a message and returning a negative status. */
    bicomm_status (*check)(void *state, const bicomm_constants *graph, bicomm_error *error);
    /** Write `value_count` numbers for each node in turn, rows first. Fails as `check` does. */
    bicomm_status (*node_values)(void *state, const bicomm_graph *graph, double *values,
                                 bicomm_error *error);
    /** Release the state, when the objective is freed. */
    void (*destroy)(void *state);
    int64_t value_count;        /**< How many additive values `node_values` gives each node. */
    bicomm_domain domain;       /**< Where the objective is defined. */
    bicomm_weighting weighting; /**< How a projection weighs its pairs. */
} bicomm_objective_vtable;

/**
 * Create an objective of your own, in constant time. Every optimizer works with it.
 * @param[out] out   Yours to release with bicomm_objective_free().
 * @param context    May be NULL.
 * @param vtable     Copied.
 * @param state      Passed to the vtable's functions. After a failure it is still yours.
 * @param parameter  Any finite value; it reaches them as bicomm_constants::parameter.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_objective_create(bicomm_objective **out,
                                                 const bicomm_context *context,
                                                 const bicomm_objective_vtable *vtable, void *state,
                                                 double parameter, bicomm_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
