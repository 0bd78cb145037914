#include "plot.h"

#include <stdlib.h>
#include <string.h>

#include "labels.h"
#include "objective.h"
#include "stop.h"

static output plot_file;
static const char *track_path;
static bicomm_plot_options annotations = {.size = sizeof annotations};

static const char *get_extension(void)
{
    const char *dot = plot_file.path ? strrchr(plot_file.path, '.') : nullptr;
    return dot ? dot + 1 : "";
}

static bool is_html(void)
{
    return find_choice("html|htm", get_extension()) >= 0;
}

static void validate(void)
{
    /* A file called figure.png that contains SVG would open in no viewer. */
    if (find_choice("png|pdf|jpg|jpeg|gif|tif|tiff|eps|ps|svgz|webp", get_extension()) >= 0)
        fail_usage("--plot writes SVG, not %s: give it a .svg file, which rsvg-convert can convert",
                   get_extension());
    if (is_html() && strcmp(command_name, "sweep") != 0)
        fail_usage("--plot writes HTML only for sweep: give it a .svg file");
    if (!plot_file.path && (annotations.title || track_path))
        fail_usage("--%s needs --plot", annotations.title ? "title" : "track");
    if (!track_path != !annotations.track_name)
        fail_usage("give --track FILE and --track-column NAME together");
    if (track_path && strcmp(command_name, "significance") == 0)
        fail_usage("--track needs a figure that shows nodes, and significance draws a histogram");
}

static const option options[] = {
    {"plot", "FILE.svg", "also draw the result; sweep also takes FILE.html, an interactive page",
     .output = &plot_file},
    {"title", "TEXT", "the figure's title", .text = &annotations.title},
    {"track", "FILE", "a table of side, node and attributes, one of which the figure shows",
     .input = &track_path},
    {"track-column", "NAME", "which attribute", .text = &annotations.track_name},
    {},
};

const option_group plot_options = {"Output", options, validate};

void load_plot_track(const bicomm_graph *graph)
{
    if (track_path && !annotations.track)
        annotations.track = load_labeling(track_path, annotations.track_name, graph);
}

static const bicomm_plot_options *annotate(const bicomm_graph *graph, const char *score_name,
                                           double score)
{
    load_plot_track(graph);
    annotations.score_name = score_name;
    annotations.score = score;
    return &annotations;
}

void plot_communities(const bicomm_partition *partition, double score,
                      const bicomm_labeling *labels)
{
    if (!plot_file.path) return;
    annotations.community_labels = labels;
    check_status(bicomm_plot_communities(
        output_write, &plot_file, partition,
        annotate(bicomm_partition_graph(partition), get_objective_name(), score), &last_error));
}

void plot_dual(const bicomm_graph *graph, const bicomm_dual *dual)
{
    if (!plot_file.path) return;
    const int64_t count = bicomm_graph_node_count(graph);
    int32_t *labels = allocate(count, sizeof *labels);
    check_status(bicomm_dual_copy_block_labels(labels, count, dual, &last_error));
    const bicomm_partition *joined = bicomm_dual_joined_partition(dual);
    bicomm_side side = bicomm_dual_side_partition(dual, BICOMM_ROWS) ? BICOMM_ROWS : BICOMM_COLUMNS;
    const bicomm_plot_options *settings =
        joined ? annotate(graph, "Q_b", bicomm_dual_score(dual))
               : annotate(graph, "modularity", bicomm_dual_side_score(dual, side));
    check_status(bicomm_plot_dual(output_write, &plot_file, graph, labels, count, joined, settings,
                                  &last_error));
    free(labels);
}

void plot_blocks(const bicomm_graph *graph, const int32_t *labels, double description_length)
{
    if (!plot_file.path) return;
    check_status(
        bicomm_plot_blocks(output_write, &plot_file, graph, labels, bicomm_graph_node_count(graph),
                           annotate(graph, "description length", description_length), &last_error));
}

void plot_significance(const bicomm_significance *test, const double *scores)
{
    if (!plot_file.path) return;
    annotations.score_name = get_objective_name();
    check_status(
        bicomm_plot_null_scores(output_write, &plot_file, test, scores, &annotations, &last_error));
}

void plot_sweep(const bicomm_sweep *sweep, const bicomm_objective *objective,
                const char *parameter_name)
{
    if (!plot_file.path) return;
    annotations.parameter_name = parameter_name;
    const bicomm_graph *graph = bicomm_partition_graph(bicomm_sweep_level(sweep, 0)->partition);
    const char *score_name = strcmp(parameter_name, "chi") == 0 ? "Q_bg" : "Q_b";
    check_status((is_html() ? bicomm_plot_levels_html : bicomm_plot_levels)(
        output_write, &plot_file, sweep, objective, annotate(graph, score_name, 0), &last_error));
}
