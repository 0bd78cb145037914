/**
 * @file
 * Figures of results, as SVG or HTML. docs/plots.md says how to read them.
 *
 * Each SVG is a self-contained file of under 2 MB, whatever the size of the graph, in colors that
 * color-blind readers can distinguish. None depends on the locale. They fail with
 * ::BICOMM_ERR_ARGUMENT or ::BICOMM_ERR_MEMORY before writing anything, or with ::BICOMM_ERR_IO
 * if the callback fails.
 */
#ifndef BICOMM_PLOT_H
#define BICOMM_PLOT_H

#include <bicomm/significance.h>
#include <bicomm/sweep.h>
#include <bicomm/update.h>
#include <bicomm/write.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A figure's annotations. NULL means none. A figure ignores the fields that do not apply to it.
 * Every string is shown as plain text.
 * @since 1.1
 */
typedef struct bicomm_plot_options {
    size_t size;       /**< `sizeof(bicomm_plot_options)`. */
    const char *title; /**< Shown above the figure. */
    /** The objective, such as `Q_b` or `Q_bg(chi = 1)`. NULL shows no score. */
    const char *score_name;
    double score;               /**< For a matrix: the value to show after `score_name`. */
    const char *parameter_name; /**< For a sweep: such as `chi`. NULL means `parameter`. */
    /** For a matrix: names each community by the label of its nodes. */
    const bicomm_labeling *community_labels;
    /**
     * For a matrix or a sweep: a node attribute, drawn as a colored strip beside the nodes. Its
     * labels are categories or, if there are more than 8 and all their names are numbers, values.
     */
    const bicomm_labeling *track;
    const char *track_name; /**< The attribute's name in the legend. */
    int32_t index_base;     /**< The number of the first level, community and group: 0 or 1. */
    int32_t reserved;       /**< Must be 0. */
} bicomm_plot_options;

/**
 * Draw the matrix in the order of bicomm_node_order(), with a box around each community, in
 * linear time. A side of up to 120 nodes is labeled, and one of over 360 is binned.
 * @param write,user Where the text goes.
 * @param partition  The communities, and their graph.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see plot.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_plot_communities(bicomm_write_fn write, void *user,
                                                 const bicomm_partition *partition,
                                                 const bicomm_plot_options *options,
                                                 bicomm_error *error);

/**
 * Draw the matrix with separate groups for the rows and the columns, as a block model has them.
 * Otherwise as bicomm_plot_communities().
 * @param write,user Where the text goes.
 * @param graph      The graph.
 * @param labels     One per node. Each side numbers its groups from 0, below its node count. A
 *                   negative label is no group.
 * @param count      Must equal bicomm_graph_node_count().
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see plot.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_plot_blocks(bicomm_write_fn write, void *user,
                                            const bicomm_graph *graph, const int32_t *labels,
                                            int64_t count, const bicomm_plot_options *options,
                                            bicomm_error *error);

/**
 * Draw the result of dual projection: each side's own communities, inside the joined ones.
 * Otherwise as bicomm_plot_blocks().
 * @param write,user Where the text goes.
 * @param graph      The graph.
 * @param labels     From bicomm_dual_copy_block_labels(). A block of one node is unattached.
 * @param count      Must equal bicomm_graph_node_count().
 * @param joined     The joined partition, or NULL if a side was left out.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see plot.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_plot_dual(bicomm_write_fn write, void *user,
                                          const bicomm_graph *graph, const int32_t *labels,
                                          int64_t count, const bicomm_partition *joined,
                                          const bicomm_plot_options *options, bicomm_error *error);

/**
 * Draw the histogram of a test's null scores, with the observed score, in linear time.
 * @param write,user Where the text goes.
 * @param result     From bicomm_significance_test() or bicomm_significance_from_scores().
 * @param scores     The scores of its `replicates`.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see plot.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_plot_null_scores(bicomm_write_fn write, void *user,
                                                 const bicomm_significance *result,
                                                 const double *scores,
                                                 const bicomm_plot_options *options,
                                                 bicomm_error *error);

/**
 * Draw each level's score against the parameter, how the nodes flow from level to level, and the
 * community of each named node by level, in time linear in the nodes. Of more than 20 levels it
 * shows the best ranked, and of a side with more than 60 nodes the 20 strongest.
 * @param write,user Where the text goes.
 * @param sweep      The levels.
 * @param objective  The one that was swept.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK, or a failure from plot.h or from bicomm_sweep_score_level().
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_plot_levels(bicomm_write_fn write, void *user,
                                            const bicomm_sweep *sweep,
                                            const bicomm_objective *objective,
                                            const bicomm_plot_options *options,
                                            bicomm_error *error);

/**
 * Write one self-contained HTML page with a slider over the levels, each level's reordered matrix,
 * a search by node name, and the figure of bicomm_plot_levels(). The page loads no other resource.
 * It takes linear time for each level. The search covers each side's 50,000 strongest nodes.
 * @param write,user Where the text goes.
 * @param sweep      The levels.
 * @param objective  The one that was swept.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return As bicomm_plot_levels(), but ::BICOMM_ERR_MEMORY may follow partial output.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_plot_levels_html(bicomm_write_fn write, void *user,
                                                 const bicomm_sweep *sweep,
                                                 const bicomm_objective *objective,
                                                 const bicomm_plot_options *options,
                                                 bicomm_error *error);

/**
 * Call bicomm_plot_communities() without options.
 * @param write,user Where the text goes.
 * @param partition  The communities, and their graph.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see plot.h.
 */
BICOMM_API bicomm_status bicomm_plot_matrix(bicomm_write_fn write, void *user,
                                            const bicomm_partition *partition, bicomm_error *error);

/**
 * Call bicomm_plot_null_scores() without options.
 * @param write,user Where the text goes.
 * @param result     From bicomm_significance_test() or bicomm_significance_from_scores().
 * @param scores     The scores of its `replicates`.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; see plot.h.
 */
BICOMM_API bicomm_status bicomm_plot_significance(bicomm_write_fn write, void *user,
                                                  const bicomm_significance *result,
                                                  const double *scores, bicomm_error *error);

/**
 * Call bicomm_plot_levels() with no option but `parameter_name`.
 * @param write,user     Where the text goes.
 * @param sweep          The levels.
 * @param objective      The one that was swept.
 * @param parameter_name What to call the parameter, such as "chi".
 * @param[out] error     May be NULL.
 * @return ::BICOMM_OK, or a failure from plot.h or from bicomm_sweep_score_level().
 */
BICOMM_API bicomm_status bicomm_plot_sweep(bicomm_write_fn write, void *user,
                                           const bicomm_sweep *sweep,
                                           const bicomm_objective *objective,
                                           const char *parameter_name, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
