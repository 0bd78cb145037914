/**
 * @file
 * Reading tables that give each node's community.
 */
#ifndef BICOMM_MEMBERSHIP_H
#define BICOMM_MEMBERSHIP_H

#include <bicomm/read.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A table of side, node and community, which needs no graph. Its communities are text; *labels*
 * number them from 0 in order of first appearance. It never changes.
 */
typedef struct bicomm_membership bicomm_membership;

/**
 * Read a membership table, in linear time and memory. See read.h for the errors.
 *
 * The header names the columns `side`, `node` and the community's, in any order; without a header
 * they are the first three. A side is `row` or `column`. A community that is empty, `NA`, `NaN` or
 * `#N/A` leaves the node without a label. A node that is listed twice is an error.
 * @param[out] out   Yours to release with bicomm_membership_free().
 * @param context    May be NULL.
 * @param source     What to read.
 * @param column     The community's column, by name or by number from 1. NULL means `community`,
 *                   `side_community` (whose empty cells are unattached nodes),
 *                   or else the only column beside `side` and `node`.
 * @param options    May be NULL. Only `separator`, `skip`, the limits and `progress` apply.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_membership_read(bicomm_membership **out,
                                                const bicomm_context *context,
                                                const bicomm_source *source, const char *column,
                                                const bicomm_read_options *options,
                                                bicomm_error *error);

/**
 * Release a membership table.
 * @param membership May be NULL.
 */
BICOMM_API void bicomm_membership_free(bicomm_membership *membership);

/**
 * Count the nodes that a table lists on one side, in constant time.
 * @param membership,side Which nodes.
 * @return The count; 0 for NULL or an unknown side.
 */
BICOMM_API int64_t bicomm_membership_side_size(const bicomm_membership *membership,
                                               bicomm_side side);

/**
 * Count a table's distinct communities, in constant time.
 * @param membership The table.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_membership_label_count(const bicomm_membership *membership);

/**
 * What the table calls a community, in constant time.
 * @param membership,label Which community.
 * @return A string without tabs or line breaks that lives as long as the table; NULL if there is
 *         no such label.
 */
BICOMM_API const char *bicomm_membership_label_name(const bicomm_membership *membership,
                                                    int32_t label);

/**
 * Copy out the labels in the order of a graph's nodes, in linear time.
 * @param[out] labels One per node, for bicomm_partition_from_labels() or for pins.
 * @param count       Must equal bicomm_graph_node_count().
 * @param membership  The table.
 * @param graph       Its nodes are found as by bicomm_graph_find_node().
 * @param partial     Non-zero to allow nodes without a label. They get -1. A node whose community
 *                    is written `-1` or `-1.0` is unattached, and always gets -1.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT, or ::BICOMM_ERR_DATA with the name of a node that
 *         the graph lacks or that has no label.
 */
BICOMM_API bicomm_status bicomm_membership_match_graph(int32_t *labels, int64_t count,
                                                       const bicomm_membership *membership,
                                                       const bicomm_graph *graph, int32_t partial,
                                                       bicomm_error *error);

/**
 * Copy out the labels in the order of another table's nodes, rows first, in linear time. To
 * compare tables A and B, match A to A and B to A.
 * @param[out] labels One per node of `order`.
 * @param count       Must equal the sum of the side sizes of `order`.
 * @param membership  The table whose labels are requested.
 * @param order       A table of the same nodes, unless `partial`.
 * @param partial     Non-zero to pass over nodes that `order` lacks, and to give -1 to those that
 *                    `membership` lacks or leaves without a label. A community `-1` always gives
 * -1.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT, or ::BICOMM_ERR_DATA with the name of a node that
 *         only one table has or that has no label.
 */
BICOMM_API bicomm_status bicomm_membership_match_table(int32_t *labels, int64_t count,
                                                       const bicomm_membership *membership,
                                                       const bicomm_membership *order,
                                                       int32_t partial, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
