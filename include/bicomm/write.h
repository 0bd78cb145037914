/**
 * @file
 * Writing memberships and graphs. docs/formats.md describes the formats.
 *
 * Writers take linear time, allocate nothing and do not depend on the locale. Numbers read back
 * as the same doubles. A node without a name is called by its 1-based number. They fail with:
 * - ::BICOMM_ERR_ARGUMENT for a missing pointer or a wrong option;
 * - ::BICOMM_ERR_DATA, before writing anything, for a name that the format cannot hold;
 * - ::BICOMM_ERR_IO if the callback fails.
 */
#ifndef BICOMM_WRITE_H
#define BICOMM_WRITE_H

#include <bicomm/partition.h>
#include <bicomm/read.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Takes the next block of output. It runs on the calling thread only.
 * @param user        The pointer that was given with the callback.
 * @param data,length The bytes, all of which must be written.
 * @return Zero for success; anything else ends the call with ::BICOMM_ERR_IO.
 */
typedef int32_t (*bicomm_write_fn)(void *user, const void *data, size_t length);

/**
 * A ::bicomm_write_fn for a stdio stream, which it neither flushes nor closes.
 * @param file        A `FILE *`.
 * @param data,length The bytes.
 * @return Zero for success.
 */
BICOMM_API int32_t bicomm_write_to_stdio(void *file, const void *data, size_t length);

/**
 * A named value for every node of a graph. Set `name` and one other field. These come in arrays,
 * so there is no `size` and the layout will never change.
 */
typedef struct bicomm_node_attribute {
    const char *name;                  /**< The heading, such as `community`. */
    const bicomm_partition *partition; /**< A partition of the graph. */
    const int32_t *labels;             /**< One per node; a negative one is left empty. */
    const double *values;              /**< One per node; one that is not finite is left empty. */
} bicomm_node_attribute;

/** How to write a membership table. NULL means all defaults. */
typedef struct bicomm_write_options {
    size_t size; /**< `sizeof(bicomm_write_options)`. */
    /**
     * Zero for tab-separated text with exact names, none of which may hold a tab or a line break
     * (no name read from a file does). Non-zero for CSV, where an apostrophe goes before a name
     * that a spreadsheet would run as a formula; bicomm_membership_read() takes it off again.
     */
    int32_t csv;
    int32_t omit[2];  /**< Non-zero to leave out the rows, or the columns. */
    int32_t reserved; /**< Must be 0. */
    /**
     * NULL, or one entry per attribute: NULL, or an array with the name of each of its labels. The
     * name is written in place of the number, by the same rules as a node's name.
     * @since 1.1
     */
    const char *const *const *label_names;
} bicomm_write_options;

/**
 * Write a table with a header and a line for each node, rows first: `side`, `node`, and then a
 * column for each attribute. See write.h for the errors.
 * @param write,user    Where the text goes.
 * @param graph         Supplies the nodes and their names.
 * @param attributes,count Their arrays cover both sides, even if one is left out.
 * @param options       May be NULL.
 * @param[out] error    May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_membership_write(bicomm_write_fn write, void *user,
                                                 const bicomm_graph *graph,
                                                 const bicomm_node_attribute *attributes,
                                                 int64_t count, const bicomm_write_options *options,
                                                 bicomm_error *error);

/**
 * Write a graph. See write.h for the errors.
 * @param write,user Where the text goes.
 * @param graph      The graph.
 * @param format     ::BICOMM_FORMAT_EDGES (tab-separated, with a header; nodes without edges are
 *                   left out), ::BICOMM_FORMAT_MATRIX_MARKET (no names) or ::BICOMM_FORMAT_GRAPHML.
 * @param attributes,count Such as the nodes' communities. For GraphML only; otherwise NULL and 0.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_write(bicomm_write_fn write, void *user,
                                            const bicomm_graph *graph, bicomm_format format,
                                            const bicomm_node_attribute *attributes, int64_t count,
                                            bicomm_error *error);

/**
 * Write a graph as GraphML, as bicomm_graph_write() does, with names for the attributes' labels.
 * @param write,user Where the text goes.
 * @param graph      The graph.
 * @param attributes,count Such as the nodes' communities.
 * @param options    May be NULL. Only `label_names` applies.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see write.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_graph_write_graphml(bicomm_write_fn write, void *user,
                                                    const bicomm_graph *graph,
                                                    const bicomm_node_attribute *attributes,
                                                    int64_t count,
                                                    const bicomm_write_options *options,
                                                    bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
