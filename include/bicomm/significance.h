/**
 * @file
 * Is a graph more modular than chance? Null models, and the test against them.
 * docs/analysis.md says how to choose a model.
 */
#ifndef BICOMM_SIGNIFICANCE_H
#define BICOMM_SIGNIFICANCE_H

#include <bicomm/optimizer.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Which properties of the observed graph a random graph preserves. */
typedef int32_t bicomm_null_model;

/** The values of ::bicomm_null_model. They are consecutive, so a loop can list them. */
enum {
    /** ::BICOMM_NULL_CURVEBALL if all weights are equal, else ::BICOMM_NULL_DEGREE_STRENGTH. */
    BICOMM_NULL_DEFAULT = 0,
    /** Every degree, for binary data. All weights must be equal. */
    BICOMM_NULL_CURVEBALL = 1,
    /**
     * Every strength, for counts of independent events, as R's `r2dtable`. The weights must be
     * integers that sum to less than 2^53. Large counts spread over empty cells, so it refuses a
     * graph whose nulls could have both more than 2^25 edges and more than 32 times its own.
     */
    BICOMM_NULL_PATEFIELD = 2,
    /** Every degree and the multiset of weights, which are permuted over all edges. */
    BICOMM_NULL_SHUFFLE = 3,
    /**
     * Every degree, the multiset of weights and, approximately, every strength. It accepts any
     * weights, and does not depend on their unit. @since 1.1
     */
    BICOMM_NULL_DEGREE_STRENGTH = 4,
    /**
     * Every strength and the number of edges, as `swap.web` in R's bipartite package. The weights
     * must be integers that sum to less than 2^53. @since 1.1
     */
    BICOMM_NULL_SWAP_WEB = 5,
    /**
     * The number of edges and the total weight, with cell probabilities proportional to the
     * product of the strengths, as `vaznull` in R's bipartite package. No node loses all its
     * edges. The weights must be integers that sum to less than 2^53. @since 1.1
     */
    BICOMM_NULL_VAZNULL = 6,
    /** Each column's values, zeros included, permuted over the rows that have edges. @since 1.1 */
    BICOMM_NULL_WITHIN_COLUMNS = 7,
    /** Each row's values, zeros included, permuted over the columns that have edges. @since 1.1 */
    BICOMM_NULL_WITHIN_ROWS = 8
};

/**
 * Get the name of a null model.
 * @param model Any value.
 * @return A static string: "default", "curveball", "patefield", "shuffle", "degree-strength",
 *         "swap-web", "vaznull", "within-columns" or "within-rows"; NULL for any other value.
 */
BICOMM_API const char *bicomm_null_model_name(bicomm_null_model model);

/**
 * Describe what a null model preserves, for a summary or a figure legend.
 * @param model Any value.
 * @return One English sentence, as a static string; NULL if `model` is not a null model.
 * @since 1.1
 */
BICOMM_API const char *bicomm_null_model_description(bicomm_null_model model);

/**
 * Parse the name of a null model. Letter case is ignored, and `_` and `.` are equivalent to `-`.
 * @param[out] model The model.
 * @param name       A value of bicomm_null_model_name().
 * @param[out] error May be NULL. The message lists the valid names.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_null_model_from_name(bicomm_null_model *model, const char *name,
                                                     bicomm_error *error);

/**
 * Draw the graph that bicomm_significance_test() uses as one replicate. Memory is linear in its
 * nodes and edges, and so is time, up to a logarithm. Neither grows with the size of the counts.
 * @param[out] out   Yours to release with bicomm_graph_free(). It has the same nodes and names.
 * @param graph      The observed graph, whose context the new one shares.
 * @param model      One of the `BICOMM_NULL_` values.
 * @param seed       Any value.
 * @param replicate  Which draw, from 0. Draws are independent.
 * @param[out] error May be NULL.
 * @retval BICOMM_OK           The graph was drawn.
 * @retval BICOMM_ERR_ARGUMENT A pointer is missing, or a value is out of range.
 * @retval BICOMM_ERR_DATA     The model does not fit the graph's weights.
 * @retval BICOMM_ERR_LIMIT    The counts exceed a limit of the model.
 * @retval BICOMM_ERR_MEMORY   An allocation failed.
 */
BICOMM_API bicomm_status bicomm_null_graph(bicomm_graph **out, const bicomm_graph *graph,
                                           bicomm_null_model model, uint64_t seed,
                                           int64_t replicate, bicomm_error *error);

/** Which replicates to draw, and how to search them. NULL means all defaults. */
typedef struct bicomm_significance_options {
    size_t size;                  /**< `sizeof(bicomm_significance_options)`. */
    int64_t first_replicate;      /**< The number of the first, so that ranges can run apart. */
    bicomm_null_model null_model; /**< One of the `BICOMM_NULL_` values. */
    int32_t reserved;             /**< Must be 0. */
    /**
     * Non-zero to replace ::BICOMM_EFFORT_DEFAULT by ::BICOMM_EFFORT_FAST where that cannot change
     * the conclusion: on a graph with over 5,000 edges, if a pilot test of 20 fast replicates gives
     * a z of at least 10. Every range of replicates makes the same choice. @since 1.1
     */
    int64_t adaptive_effort;
} bicomm_significance_options;

/** The outcome of a test. Set `size` and zero the rest, which the library fills in. */
typedef struct bicomm_significance {
    size_t size;         /**< `sizeof(bicomm_significance)`. */
    double score;        /**< The observed graph's. */
    double null_mean;    /**< The mean of the replicates' scores; NaN if there are none. */
    double null_sd;      /**< Their sample standard deviation; NaN for fewer than two. */
    double z;            /**< (score - null_mean) / null_sd; NaN if the replicates do not vary. */
    double p;            /**< (1 + at_or_above) / (1 + replicates). */
    int64_t replicates;  /**< How many scores went into this. */
    int64_t at_or_above; /**< How many reach `score`, or miss it by under 1e-10 of its size. */
    bicomm_null_model null_model; /**< The model used; 0 for your own graphs or scores. */
    int32_t reserved;             /**< Set to 0. */
    /** (score - null_mean) / |null_mean|; NaN if `null_mean` is 0 or NaN. @since 1.1 */
    double relative_excess;
    /**
     * bicomm_normalized_modularity() of the observed graph's partition, which does not depend on
     * the null model; NaN if only scores were given. @since 1.1
     */
    double normalized_modularity;
    /** The ::bicomm_effort of every search; 0 if only scores were given. @since 1.1 */
    int64_t effort;
} bicomm_significance;

/**
 * Search a graph as bicomm_detect() does, search `count` null graphs in just the same way, and
 * compare the scores. Every search sees the observed graph's w_max. At the default effort,
 * bicomm_detect() gives a small graph more work than these searches, so its score can be higher.
 *
 * A replicate's score depends on its number and the settings, never on the threads or the range
 * that it ran in. Small graphs run several replicates at once, if the objective is thread-safe;
 * large ones run one at a time, with the threads inside it. The optimizer's time limit and
 * callback cover the whole call.
 * @param[out] result The outcome.
 * @param[out] scores Each replicate's score. May be NULL.
 * @param count       The number of replicates, from 1 to 2^31 - 1.
 * @param graph       The observed graph.
 * @param objective   NULL means Barber's Q_b.
 * @param optimizer   NULL means the defaults. Its seed also draws the nulls. Its constraints hold
 *                    in every search. A start would favour the observed graph, and is refused.
 * @param options     May be NULL.
 * @param[out] error  May be NULL.
 * @return As bicomm_detect() and bicomm_null_graph(). After ::BICOMM_CANCELLED or
 *         ::BICOMM_TIME_LIMIT, `result` covers the replicates before the first unfinished one, and
 *         the other scores are NaN.
 */
BICOMM_API bicomm_status bicomm_significance_test(bicomm_significance *result, double *scores,
                                                  int64_t count, const bicomm_graph *graph,
                                                  const bicomm_objective *objective,
                                                  const bicomm_optimizer *optimizer,
                                                  const bicomm_significance_options *options,
                                                  bicomm_error *error);

/**
 * As bicomm_significance_test(), with your own null graphs as the replicates. The graphs of
 * bicomm_null_graph() give exactly the result of that function.
 * @param[out] result The outcome.
 * @param[out] scores Each null graph's score. May be NULL.
 * @param null_graphs,count From 1 to 2^31 - 1 graphs, each with as many rows and as many columns
 *                    as `graph`.
 * @param graph       The observed graph.
 * @param objective   NULL means Barber's Q_b.
 * @param optimizer   NULL means the defaults. A start is refused.
 * @param[out] error  May be NULL.
 * @return As bicomm_significance_test().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_significance_from_graphs(
    bicomm_significance *result, double *scores, const bicomm_graph *const *null_graphs,
    int64_t count, const bicomm_graph *graph, const bicomm_objective *objective,
    const bicomm_optimizer *optimizer, bicomm_error *error);

/**
 * Compare a score with those of replicates, in linear time. Given the ranges of a test in order,
 * this returns exactly the figures of the whole test.
 * @param[out] result  The outcome.
 * @param score        The observed graph's.
 * @param scores,count The replicates'. Like `score`, all must be finite.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_significance_from_scores(bicomm_significance *result, double score,
                                                         const double *scores, int64_t count,
                                                         bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
