/**
 * @file
 * The bipartite degree-corrected stochastic block model. Each side has its own communities, and
 * their numbers are those that minimise the *description length* of the graph, in nats.
 *
 * Nodes without edges are not part of the model: they have the label -1 and change no result.
 */
#ifndef BICOMM_BLOCKMODEL_H
#define BICOMM_BLOCKMODEL_H

#include <bicomm/optimizer.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Which block matrices a model can express. @since 1.1 */
typedef int32_t bicomm_block_structure;

/** The values of ::bicomm_block_structure. @since 1.1 */
enum {
    /** Whichever of the next two has the shorter description length. */
    BICOMM_BLOCK_STRUCTURE_AUTO = 0,
    /** One parameter for each pair of a row community and a column community. */
    BICOMM_BLOCK_STRUCTURE_GENERAL = 1,
    /** Row community c pairs with column community c, and all other edges are random. */
    BICOMM_BLOCK_STRUCTURE_ASSORTATIVE = 2
};

/** How weights become the edge counts that the model describes. @since 1.1 */
typedef int32_t bicomm_block_weights;

/** The values of ::bicomm_block_weights. @since 1.1 */
enum {
    /** Any weights, in any unit, compressed to small counts. Equal weights each count 1. */
    BICOMM_BLOCK_WEIGHTS_COMPRESSED = 0,
    /** Weights are integers that count independent events. Clumped counts are overfitted. */
    BICOMM_BLOCK_WEIGHTS_COUNTS = 1
};

/** The model to fit. NULL means all defaults, as do zero fields. @since 1.1 */
typedef struct bicomm_block_model_options {
    size_t size;                  /**< `sizeof(bicomm_block_model_options)`. */
    int64_t row_communities;      /**< Their exact number, or 0 to infer it. */
    int64_t column_communities;   /**< Their exact number, or 0 to infer it. */
    bicomm_block_structure model; /**< One of the `BICOMM_BLOCK_STRUCTURE_` values. */
    bicomm_block_weights weights; /**< One of the `BICOMM_BLOCK_WEIGHTS_` values. */
} bicomm_block_model_options;

/** A model's figures. Set `size` and zero the rest, which the library fills in. @since 1.1 */
typedef struct bicomm_block_model_summary {
    size_t size;                    /**< `sizeof(bicomm_block_model_summary)`. */
    double description_length;      /**< The sum of the four terms below. Lower is better. */
    double null_description_length; /**< The same with one community on each side. */
    double adjacency_length;        /**< Of the edges, given the other three. */
    double partition_length;        /**< Of the two partitions. */
    double degree_length;           /**< Of the degrees within each community. */
    double edge_count_length;       /**< Of the block matrix. */
    int64_t row_communities;        /**< How many communities have rows. */
    int64_t column_communities;     /**< How many communities have columns. */
    bicomm_block_structure model;   /**< General or assortative, never automatic. */
    /** 1 if the length is below the null's with two or more communities a side, and otherwise 0. */
    int32_t structure_detected;
} bicomm_block_model_summary;

/** A partition of each side, with its description length. It never changes. @since 1.1 */
typedef struct bicomm_block_model bicomm_block_model;

/**
 * Search for the partitions with the shortest description length. The same graph and settings give
 * the same result at any number of threads, unless the search is stopped early. Memory is linear in
 * the edges. With compressed weights, no pins and no fixed number of communities, a fit that only
 * the weights support must outperform fits of shuffled weights, or the weights are ignored.
 * @param[out] out   Yours to release with bicomm_block_model_free(). NULL after a failure.
 * @param graph      Retained, so you may release your own reference at once.
 * @param optimizer  May be NULL. Its start is one more starting point, and its cap applies to each
 *                   side. The general model compares pins only within a side.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @retval BICOMM_OK            The search ran to its end.
 * @retval BICOMM_TIME_LIMIT    Time ran out; `out` is the best model so far.
 * @retval BICOMM_ERR_CANCELLED The callback stopped it, and there is no result.
 * @retval BICOMM_ERR_ARGUMENT  A pointer is missing, a count is not an integer, or the numbers of
 *                              communities do not fit the graph, the model, the pins or the cap.
 * @retval BICOMM_ERR_RANGE     The counts sum to 2^31 or more.
 * @retval BICOMM_ERR_MEMORY    An allocation failed.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_block_model_fit(bicomm_block_model **out, const bicomm_graph *graph,
                                                const bicomm_optimizer *optimizer,
                                                const bicomm_block_model_options *options,
                                                bicomm_error *error);

/**
 * Evaluate given partitions, without a search. The labels of a fitted model, with its `model` and
 * `weights`, give that model again.
 * @param[out] out   Yours to release with bicomm_block_model_free(). NULL after a failure.
 * @param graph      Retained, so you may release your own reference at once.
 * @param labels     One per node, rows first. A node with a negative label is alone in its
 *                   community. The assortative model pairs the rows and columns with equal labels.
 * @param count      Must equal bicomm_graph_node_count().
 * @param options    May be NULL. Its numbers of communities are ignored.
 * @param[out] error May be NULL.
 * @return As bicomm_block_model_fit().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_block_model_from_labels(bicomm_block_model **out,
                                                        const bicomm_graph *graph,
                                                        const int32_t *labels, int64_t count,
                                                        const bicomm_block_model_options *options,
                                                        bicomm_error *error);

/**
 * Release a model.
 * @param model May be NULL.
 * @since 1.1
 */
BICOMM_API void bicomm_block_model_free(bicomm_block_model *model);

/**
 * Copy out the description length, its terms and the numbers of communities, in constant time.
 * @param[in,out] summary Its `size` must be set.
 * @param model           The model.
 * @param[out] error      May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_block_model_get_summary(bicomm_block_model_summary *summary,
                                                        const bicomm_block_model *model,
                                                        bicomm_error *error);

/**
 * Copy out each node's community, in linear time. Each side numbers its communities from 0 by
 * falling size, ties by first node. In the assortative model a row and a column with equal labels
 * are in one community, whose size counts both sides.
 * @param[out] labels One per node, rows first; -1 for a node without edges.
 * @param count       Must equal bicomm_graph_node_count().
 * @param model       The model.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_block_model_copy_labels(int32_t *labels, int64_t count,
                                                        const bicomm_block_model *model,
                                                        bicomm_error *error);

/**
 * Copy out each node's confidence, in linear time: the posterior probability of its community
 * among those of its side, given the communities of all other nodes.
 * @param[out] confidence One per node, rows first, from 0 to 1; NaN for a node without edges.
 * @param count           Must equal bicomm_graph_node_count().
 * @param model           The model.
 * @param[out] error      May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_block_model_copy_confidence(double *confidence, int64_t count,
                                                            const bicomm_block_model *model,
                                                            bicomm_error *error);

/**
 * The block matrix, as a graph: the weight between its row r and its column s is the sum of the
 * original weights between row community r and column community s.
 * @param model The model.
 * @return A graph that lives as long as `model`; NULL for NULL.
 * @since 1.1
 */
BICOMM_API const bicomm_graph *bicomm_block_model_get_block_graph(const bicomm_block_model *model);

#ifdef __cplusplus
}
#endif
#endif
