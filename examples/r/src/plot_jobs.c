/* Figures. Each adds the detail `bytes`, which is SVG or HTML. */
#include "input.h"
#include "jobs.h"
#include "output.h"

/* `graph` may be null if there is no argument `track`. */
static bicomm_plot_options build_plot_options(job *self, const bicomm_graph *graph)
{
    SEXP arguments = self->arguments;
    return (bicomm_plot_options){
        .size = sizeof(bicomm_plot_options),
        .title = get_string(arguments, "title"),
        .score_name = get_string(arguments, "score_name"),
        .score = get_double(arguments, "score"),
        .parameter_name = get_string(arguments, "parameter_name"),
        .track = build_labeling(self, graph, get_element(arguments, "track")),
        .track_name = get_string(arguments, "track_name"),
        .index_base = 1,
    };
}

void plot_communities(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    bicomm_plot_options options = build_plot_options(self, graph);
    options.community_labels =
        build_labeling(self, graph, get_element(self->arguments, "partition"));
    const bicomm_partition *partition = build_partition(self, graph, options.community_labels);
    check_status(self,
                 bicomm_score(&options.score, partition, build_main_objective(self), &self->error));
    byte_buffer *buffer = &add_handles(self)->buffer;
    check_status(self,
                 bicomm_plot_communities(append_bytes, buffer, partition, &options, &self->error));
    add_bytes(self, buffer);
}

static const int32_t *build_group_labels(job *self, const bicomm_graph *graph)
{
    SEXP arrays = get_element(self->arguments, "groups");
    return bicomm_labeling_get_data(build_labeling(self, graph, arrays))->labels;
}

void plot_blocks(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_plot_options options = build_plot_options(self, graph);
    byte_buffer *buffer = &add_handles(self)->buffer;
    check_status(self,
                 bicomm_plot_blocks(append_bytes, buffer, graph, build_group_labels(self, graph),
                                    bicomm_graph_node_count(graph), &options, &self->error));
    add_bytes(self, buffer);
}

void plot_dual(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    bicomm_plot_options options = build_plot_options(self, graph);
    options.community_labels =
        build_labeling(self, graph, get_element(self->arguments, "partition"));
    const bicomm_partition *joined =
        options.community_labels ? build_partition(self, graph, options.community_labels) : nullptr;
    byte_buffer *buffer = &add_handles(self)->buffer;
    check_status(self,
                 bicomm_plot_dual(append_bytes, buffer, graph, build_group_labels(self, graph),
                                  bicomm_graph_node_count(graph), joined, &options, &self->error));
    add_bytes(self, buffer);
}

void plot_null_scores(job *self)
{
    const bicomm_significance test = build_significance(self);
    const double *scores = REAL_RO(get_element(self->arguments, "scores"));
    const bicomm_plot_options options = build_plot_options(self, nullptr);
    byte_buffer *buffer = &add_handles(self)->buffer;
    check_status(
        self, bicomm_plot_null_scores(append_bytes, buffer, &test, scores, &options, &self->error));
    add_bytes(self, buffer);
}

void plot_levels(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_sweep *sweep = build_sweep(self, graph, objective);
    const bicomm_plot_options options = build_plot_options(self, graph);
    byte_buffer *buffer = &add_handles(self)->buffer;
    check_status(
        self, (get_int32(self->arguments, "html") ? bicomm_plot_levels_html : bicomm_plot_levels)(
                  append_bytes, buffer, sweep, objective, &options, &self->error));
    add_bytes(self, buffer);
}
