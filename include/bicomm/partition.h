/**
 * @file
 * Divisions of a graph's nodes into communities.
 */
#ifndef BICOMM_PARTITION_H
#define BICOMM_PARTITION_H

#include <bicomm/graph.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * One label for each node of a graph. It never changes, and it keeps its graph alive.
 *
 * Labels are canonical, so equal divisions have equal labels. A *community* has two or more
 * nodes; communities are numbered from 0 by falling size, ties by first node. *Unattached* nodes
 * follow, one number each, in node order. A node without edges is always unattached.
 */
typedef struct bicomm_partition bicomm_partition;

/**
 * Create a partition from any labels, in linear time.
 * @param[out] out   Yours to release with bicomm_partition_free().
 * @param graph      Retained, so you may release your own reference at once.
 * @param labels     One per node. Equal labels share a community; a negative one is unattached.
 * @param count      Must equal bicomm_graph_node_count().
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 */
BICOMM_API bicomm_status bicomm_partition_from_labels(bicomm_partition **out,
                                                      const bicomm_graph *graph,
                                                      const int32_t *labels, int64_t count,
                                                      bicomm_error *error);

/**
 * Release a partition.
 * @param partition May be NULL.
 */
BICOMM_API void bicomm_partition_free(bicomm_partition *partition);

/**
 * The graph that a partition divides.
 * @param partition The partition.
 * @return A graph that lives as long as the partition; NULL for NULL.
 */
BICOMM_API const bicomm_graph *bicomm_partition_graph(const bicomm_partition *partition);

/**
 * Count the communities, in constant time. Labels from this number up are unattached nodes.
 * @param partition The partition.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_partition_community_count(const bicomm_partition *partition);

/**
 * Count the nodes that are in no community, in constant time.
 * @param partition The partition.
 * @return The count; 0 for NULL.
 */
BICOMM_API int64_t bicomm_partition_unattached_count(const bicomm_partition *partition);

/**
 * One node's label, in constant time.
 * @param partition,side,index Which node.
 * @return The label, or -1 if there is no such node.
 */
BICOMM_API int32_t bicomm_partition_label(const bicomm_partition *partition, bicomm_side side,
                                          int64_t index);

/**
 * Copy out every label, rows first, in linear time.
 * @param[out] labels Capacity for `count` values.
 * @param count       Must equal bicomm_graph_node_count().
 * @param partition   The partition.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_partition_copy_labels(int32_t *labels, int64_t count,
                                                      const bicomm_partition *partition,
                                                      bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
