/**
 * @file
 * Bipartite graphs, and how to build them from arrays.
 *
 * Every builder follows the same rules. Duplicate edges add up, a weight of zero is no edge, and
 * nodes without edges are kept. Time and memory are linear in the nodes plus the entries given.
 * They fail with:
 * - ::BICOMM_ERR_ARGUMENT for a missing pointer or a wrong option;
 * - ::BICOMM_ERR_DATA for an index out of range, a negative or non-finite weight, a repeated
 *   name or a graph with no edges; the message names the entry, counting from `index_base`;
 * - ::BICOMM_ERR_LIMIT for more than ::BICOMM_MAX_NODES nodes;
 * - ::BICOMM_ERR_RANGE if the total weight is outside 1e-300 to 1e300;
 * - ::BICOMM_ERR_MEMORY.
 */
#ifndef BICOMM_GRAPH_H
#define BICOMM_GRAPH_H

#include <bicomm/context.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A weighted bipartite graph. It never changes, so threads may share it. */
typedef struct bicomm_graph bicomm_graph;

/** The limit on a graph's size. Edges are limited by memory alone. */
enum { BICOMM_MAX_NODES = 2147483647 /**< Rows and columns together. */ };

/** One of a graph's two sides. Each numbers its nodes from 0 and has its own names. */
typedef int32_t bicomm_side;

/** The values of ::bicomm_side. */
enum {
    BICOMM_ROWS = 0,   /**< The first side. */
    BICOMM_COLUMNS = 1 /**< The second side. */
};

/** The element type of an array; 0 picks the default for its role. */
typedef int32_t bicomm_type;

/** The values of ::bicomm_type. */
enum {
    BICOMM_INT32 = 1,   /**< `int32_t`: the default for indices. */
    BICOMM_INT64 = 2,   /**< `int64_t`. */
    BICOMM_FLOAT64 = 3, /**< `double`: the default for weights. */
    BICOMM_FLOAT32 = 4, /**< `float`; for weights only. */
    BICOMM_UINT8 = 5    /**< `uint8_t` or a one-byte boolean; for weights only. */
};

/** How to read the caller's arrays. NULL means all defaults. */
typedef struct bicomm_array_options {
    size_t size;             /**< `sizeof(bicomm_array_options)`. */
    bicomm_type index_type;  /**< The type of indices and offsets. */
    bicomm_type weight_type; /**< The type of weights. */
    int32_t index_base;      /**< The first index and offset: 0, or 1 as in R and Julia. */
    int32_t column_major;    /**< Non-zero if dense or compressed arrays run column by column. */
    int32_t binary;          /**< Non-zero to make every edge weigh 1, repeated or not. */
    int32_t reserved;        /**< Must be 0. */
    /**
     * Distinct names for the rows, then for the columns, or NULL for a side without names.
     * bicomm_graph_from_named_edges() takes neither.
     */
    const char *const *names[2];
} bicomm_array_options;

/**
 * Build a graph from a list of edges (coordinate form). See graph.h for the rules and errors.
 * @param[out] out     Yours to release with bicomm_graph_free().
 * @param context      May be NULL.
 * @param rows,columns The size of each side.
 * @param count        The number of entries.
 * @param row_indices,column_indices The two ends of each entry.
 * @param weights      One per entry, or NULL for all 1.
 * @param options      May be NULL.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_from_coo(bicomm_graph **out, const bicomm_context *context,
                                               int64_t rows, int64_t columns, int64_t count,
                                               const void *row_indices, const void *column_indices,
                                               const void *weights,
                                               const bicomm_array_options *options,
                                               bicomm_error *error);

/**
 * Build a graph from compressed sparse rows or, with `column_major`, from compressed sparse
 * columns. See graph.h for the rules and errors.
 * @param[out] out     Yours to release with bicomm_graph_free().
 * @param context      May be NULL.
 * @param rows,columns The size of each side.
 * @param count        The number of entries.
 * @param offsets      Where each row's entries start, then where the last ends: `rows` + 1 values.
 * @param indices      The column of each entry, in any order.
 * @param weights      One per entry, or NULL for all 1.
 * @param options      May be NULL.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_from_csr(bicomm_graph **out, const bicomm_context *context,
                                               int64_t rows, int64_t columns, int64_t count,
                                               const void *offsets, const void *indices,
                                               const void *weights,
                                               const bicomm_array_options *options,
                                               bicomm_error *error);

/**
 * Build a graph from a full biadjacency matrix. See graph.h for the rules and errors.
 * @param[out] out     Yours to release with bicomm_graph_free().
 * @param context      May be NULL.
 * @param rows,columns The size of each side.
 * @param cells        `rows` times `columns` weights. Only the non-zero ones take memory.
 * @param options      May be NULL.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_from_dense(bicomm_graph **out, const bicomm_context *context,
                                                 int64_t rows, int64_t columns, const void *cells,
                                                 const bicomm_array_options *options,
                                                 bicomm_error *error);

/**
 * Build a graph from pairs of names. Each side numbers its nodes in order of first appearance,
 * and a name used on both sides is two nodes. See graph.h for the rules and errors.
 * @param[out] out   Yours to release with bicomm_graph_free().
 * @param context    May be NULL.
 * @param count      The number of entries.
 * @param row_names,column_names The two ends of each entry, compared byte for byte.
 * @param weights    One per entry, or NULL for all 1.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_from_named_edges(
    bicomm_graph **out, const bicomm_context *context, int64_t count, const char *const *row_names,
    const char *const *column_names, const void *weights, const bicomm_array_options *options,
    bicomm_error *error);

/** A rescaling of the weights, for measurements on different scales. @since 1.1 */
typedef int32_t bicomm_transform;

/**
 * The values of ::bicomm_transform, each with its name. A pair without an edge counts as a weight
 * of 0 and remains without an edge. A weight that becomes 0 is no edge.
 * @since 1.1
 */
enum {
    BICOMM_TRANSFORM_NONE = 0,  /**< `none`. */
    BICOMM_TRANSFORM_LOG1P = 1, /**< `log1p`: log(1 + w). */
    BICOMM_TRANSFORM_SQRT = 2,  /**< `sqrt`: the square root of w. */
    /** `row-minmax`: (w - min) / (max - min) within each row; a constant row becomes 0. */
    BICOMM_TRANSFORM_ROW_MINMAX = 3,
    BICOMM_TRANSFORM_COLUMN_MINMAX = 4,     /**< `column-minmax`: the same within each column. */
    BICOMM_TRANSFORM_ROW_PROPORTIONS = 5,   /**< `row-proportions`: w divided by its row's sum. */
    BICOMM_TRANSFORM_COLUMN_PROPORTIONS = 6 /**< `column-proportions`: by its column's sum. */
};

/**
 * Build a graph with the same nodes and rescaled weights, in linear time. To rescale data with
 * negative or missing values, set bicomm_read_options::transform instead.
 * @param[out] out   Yours to release with bicomm_graph_free().
 * @param graph      The graph, whose context is used.
 * @param transform  The rescaling.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see graph.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_graph_transform(bicomm_graph **out, const bicomm_graph *graph,
                                                bicomm_transform transform, bicomm_error *error);

/**
 * Release a graph. Its memory lasts until its partitions are released too.
 * @param graph May be NULL.
 */
BICOMM_API void bicomm_graph_free(bicomm_graph *graph);

/**
 * Count one side's nodes, with or without edges, in constant time.
 * @param graph,side Which nodes.
 * @return The count; 0 for NULL or an unknown side.
 */
BICOMM_API int64_t bicomm_graph_side_size(const bicomm_graph *graph, bicomm_side side);

/**
 * Count the rows and the columns together, in constant time.
 * @param graph The graph.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_graph_node_count(const bicomm_graph *graph);

/**
 * Count the distinct edges, in constant time.
 * @param graph The graph.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_graph_edge_count(const bicomm_graph *graph);

/**
 * The sum of the edges' weights, F, in constant time.
 * @param graph The graph.
 * @return The sum; 0 for NULL.
 */
BICOMM_API double bicomm_graph_total_weight(const bicomm_graph *graph);

/**
 * A node's name, in constant time.
 * @param graph,side,index Which node.
 * @return A string that lives as long as the graph; NULL if that side has no names or there is
 *         no such node.
 */
BICOMM_API const char *bicomm_graph_node_name(const bicomm_graph *graph, bicomm_side side,
                                              int64_t index);

/**
 * Look a node up by name, in time linear in the name's length.
 * @param graph,side Where to look.
 * @param name       The exact name or, on a side without names, the node's 1-based number.
 * @return The node's index within its side, or -1.
 */
BICOMM_API int64_t bicomm_graph_find_node(const bicomm_graph *graph, bicomm_side side,
                                          const char *name);

/**
 * Copy out the edges, sorted by row and then by column, in linear time.
 * @param[out] row_indices,column_indices,weights `count` values each; any may be NULL.
 * @param count      Must equal bicomm_graph_edge_count().
 * @param graph      The graph.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_graph_copy_edges(int32_t *row_indices, int32_t *column_indices,
                                                 double *weights, int64_t count,
                                                 const bicomm_graph *graph, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
