/**
 * @file
 * Data that changes: applying earlier labels to a new graph. docs/updates.md has examples.
 *
 * To update a result, match the earlier labels to the new graph with bicomm_labeling_from_arrays()
 * or bicomm_labeling_from_membership(), call bicomm_optimizer_set_labelings() and bicomm_detect(),
 * and give the partition the earlier labels with bicomm_label_partition().
 *
 * Unless they say otherwise, these functions take time linear in the graph and the names, and
 * return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY.
 * @since 1.1
 */
#ifndef BICOMM_UPDATE_H
#define BICOMM_UPDATE_H

#include <bicomm/membership.h>
#include <bicomm/optimizer.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The user's own labels for some or all nodes of one graph. Unlike those of a ::bicomm_partition,
 * the labels have names and are never renumbered. It is immutable, and it retains its graph.
 * @since 1.1
 */
typedef struct bicomm_labeling bicomm_labeling;

/**
 * A list of labeled nodes for each side, rows first.
 * @since 1.1
 */
typedef struct bicomm_label_arrays {
    size_t size;           /**< `sizeof(bicomm_label_arrays)`. */
    int64_t node_count[2]; /**< The length of each side's arrays; may be 0. */
    /** The nodes' names, or NULL if entry i is that side's node i. */
    const char *const *node_names[2];
    const int32_t *labels[2]; /**< Each below `label_count`; negative for no label. */
    int64_t label_count;      /**< The number of labels, used or not. */
    /** `label_count` distinct names, or NULL to name each label by its number. */
    const char *const *label_names;
} bicomm_label_arrays;

/**
 * The contents of a labeling. The library fills it in.
 * @since 1.1
 */
typedef struct bicomm_labeling_data {
    size_t size;                    /**< `sizeof(bicomm_labeling_data)`. */
    const int32_t *labels;          /**< One per node: an index into `label_names`, or -1. */
    const char *const *label_names; /**< `label_count` distinct names. */
    int64_t label_count;            /**< Includes labels that no node of the graph has. */
    int64_t labeled_count[2];       /**< Each side's nodes that have a label. */
    int64_t missing_count[2];       /**< Each side's listed nodes that the graph lacks. */
} bicomm_labeling_data;

/**
 * Match lists of labeled nodes to a graph. Nodes are found as by bicomm_graph_find_node(). A listed
 * node that the graph lacks is counted and ignored, and a node that is not listed has no label.
 * @param[out] out   Yours to release with bicomm_labeling_free().
 * @param graph      Retained, so you may release your own reference at once.
 * @param arrays     The nodes and their labels, whose numbers are preserved.
 * @param[out] error May be NULL.
 * @return See update.h; also ::BICOMM_ERR_DATA if a node or a label name is listed twice, or if
 *         nodes are listed and the graph has none of them.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_labeling_from_arrays(bicomm_labeling **out,
                                                     const bicomm_graph *graph,
                                                     const bicomm_label_arrays *arrays,
                                                     bicomm_error *error);

/**
 * Match a membership table to a graph, as bicomm_labeling_from_arrays() does. A node whose
 * community is written `-1` has no label.
 * @param[out] out   Yours to release with bicomm_labeling_free().
 * @param graph      Retained, so you may release your own reference at once.
 * @param membership The table.
 * @param[out] error May be NULL.
 * @return As bicomm_labeling_from_arrays().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_labeling_from_membership(bicomm_labeling **out,
                                                         const bicomm_graph *graph,
                                                         const bicomm_membership *membership,
                                                         bicomm_error *error);

/**
 * Release a labeling.
 * @param labeling May be NULL.
 * @since 1.1
 */
BICOMM_API void bicomm_labeling_free(bicomm_labeling *labeling);

/**
 * Get a labeling's arrays and counts, in constant time.
 * @param labeling The labeling.
 * @return A record that lives as long as the labeling; NULL for NULL.
 * @since 1.1
 */
BICOMM_API const bicomm_labeling_data *bicomm_labeling_get_data(const bicomm_labeling *labeling);

/**
 * Copy out the label of each community of a partition: that of its first node. This names the
 * entries of bicomm_score_communities().
 * @param[out] labels One per community: an index into bicomm_labeling_data::label_names, or -1.
 * @param count       Must equal bicomm_partition_community_count().
 * @param labeling    The labels from which `partition` was made, or bicomm_label_partition()'s.
 * @param partition   A partition of the same graph.
 * @param[out] error  May be NULL.
 * @return See update.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_labeling_copy_community_labels(int32_t *labels, int64_t count,
                                                               const bicomm_labeling *labeling,
                                                               const bicomm_partition *partition,
                                                               bicomm_error *error);

/**
 * Set an optimizer's initial partition and fixed nodes, as bicomm_optimizer_set_start() and
 * bicomm_optimizer_set_pins() do. A node without a label in `start` begins as a singleton or, if it
 * is pinned, in the community of the nodes that share its pin.
 * @param optimizer  The optimizer.
 * @param start,pins Labelings of the graph to be searched. Copied. NULL clears that setting.
 * @param[out] error May be NULL.
 * @return See update.h. A failed call changes nothing.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_optimizer_set_labelings(bicomm_optimizer *optimizer,
                                                        const bicomm_labeling *start,
                                                        const bicomm_labeling *pins,
                                                        bicomm_error *error);

/**
 * Give a partition's communities their earlier labels.
 *
 * A community with a pinned node takes its pin's label. The other labels of `previous` are matched
 * greedily: the label and the community that share the most nodes first. Each remaining community,
 * and then each remaining unattached node, gets a new label, whose name is the next integer above
 * every numeric name so far.
 * @param[out] out   Yours to release with bicomm_labeling_free(). Every node has a label. Its
 *                   names are those of `previous`, then the others of `pins`, then the new ones.
 * @param partition  The result of a search.
 * @param previous,pins Labelings of the same graph; either may be NULL.
 * @param[out] error May be NULL.
 * @return See update.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_label_partition(bicomm_labeling **out,
                                                const bicomm_partition *partition,
                                                const bicomm_labeling *previous,
                                                const bicomm_labeling *pins, bicomm_error *error);

/**
 * Assign a graph's unlabeled nodes to fixed communities. Each takes the label, among those of its
 * neighbors, that gives the highest score if that node alone joins. Nodes that have only unlabeled
 * neighbors follow in further rounds. Labeled nodes never move.
 * @param[out] out    Yours to release with bicomm_labeling_free(). It has the names of
 *                    `communities`. A node with no path to a labeled node has no label.
 * @param communities The fixed labels, on a graph of both the earlier nodes and the new ones.
 * @param objective   NULL means Barber's Q_b. Not an objective on a projection.
 * @param[out] error  May be NULL.
 * @return As bicomm_score(); also ::BICOMM_ERR_DATA if the graph lacks most of the listed nodes of
 *         a side that has new ones, since it then misstates the communities' totals. For a graph of
 *         new nodes alone use bicomm_assign_new_nodes().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_assign_unlabeled_nodes(bicomm_labeling **out,
                                                       const bicomm_labeling *communities,
                                                       const bicomm_objective *objective,
                                                       bicomm_error *error);

/**
 * Predict the communities of new nodes, which are one side of a separate graph. The rule is that of
 * bicomm_assign_unlabeled_nodes(), with the totals and constants of the earlier graph, so a node's
 * label does not depend on the other new nodes. The time is linear in both graphs.
 * @param[out] labels One per node of `side`: an index into the label names of `communities`, or -1
 *                    for a node without a labeled neighbor.
 * @param count       Must equal bicomm_graph_side_size() of `graph` and `side`.
 * @param graph       The new nodes' edges. Its other side is matched to the earlier graph's by name
 *                    or, if either has no names, by index. Edges to unknown nodes are ignored.
 * @param side        The side of the new nodes.
 * @param communities The fixed labels, on the earlier graph.
 * @param objective   NULL means Barber's Q_b. Not an objective on a projection or with node values.
 * @param[out] error  May be NULL.
 * @return As bicomm_score(); also ::BICOMM_ERR_DATA if the other sides share no name, or are
 *         matched by index and differ in size.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_assign_new_nodes(int32_t *labels, int64_t count,
                                                 const bicomm_graph *graph, bicomm_side side,
                                                 const bicomm_labeling *communities,
                                                 const bicomm_objective *objective,
                                                 bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
