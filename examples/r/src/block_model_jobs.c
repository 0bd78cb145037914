/* The bipartite stochastic block model. */
#include "input.h"
#include "jobs.h"
#include "output.h"

static bicomm_block_model_options get_model_options(const job *self)
{
    return (bicomm_block_model_options){
        .size = sizeof(bicomm_block_model_options),
        .row_communities = get_int64(self->arguments, "row_communities"),
        .column_communities = get_int64(self->arguments, "column_communities"),
        .model = get_int32(self->arguments, "model"),
        .weights = get_int32(self->arguments, "weight_model"),
    };
}

static void add_block_model(job *self, const bicomm_block_model *model, int64_t node_count)
{
    bicomm_block_model_summary summary = {.size = sizeof summary};
    check_status(self, bicomm_block_model_get_summary(&summary, model, &self->error));
    summarize_number(self, "description_length", summary.description_length);
    summarize_number(self, "null_description_length", summary.null_description_length);
    summarize_number(self, "adjacency_length", summary.adjacency_length);
    summarize_number(self, "partition_length", summary.partition_length);
    summarize_number(self, "degree_length", summary.degree_length);
    summarize_number(self, "edge_count_length", summary.edge_count_length);
    summarize_count(self, "row_communities", summary.row_communities);
    summarize_count(self, "column_communities", summary.column_communities);
    summarize_text(self, "model",
                   summary.model == BICOMM_BLOCK_STRUCTURE_GENERAL ? "general" : "assortative");
    summarize_flag(self, "structure_detected", summary.structure_detected);

    int32_t *labels = add_integers(self, TABLE, "side_community", node_count);
    double *confidence = add_doubles(self, TABLE, "confidence", node_count);
    check_status(self, bicomm_block_model_copy_labels(labels, node_count, model, &self->error));
    check_status(self,
                 bicomm_block_model_copy_confidence(confidence, node_count, model, &self->error));
    convert_to_one_based(labels, node_count);
    add_graph(self, bicomm_block_model_get_block_graph(model));
}

void fit_block_model(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    const bicomm_block_model_options options = get_model_options(self);
    bicomm_block_model **model = &add_handles(self)->block_model;
    check_status(self, bicomm_block_model_fit(model, graph, optimizer, &options, &self->error));
    add_block_model(self, *model, bicomm_graph_node_count(graph));
}

void evaluate_block_model(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_labeling *labeling =
        build_labeling(self, graph, get_element(self->arguments, "partition"));
    const bicomm_block_model_options options = get_model_options(self);
    int64_t count = bicomm_graph_node_count(graph);
    bicomm_block_model **model = &add_handles(self)->block_model;
    check_status(self, bicomm_block_model_from_labels(model, graph,
                                                      bicomm_labeling_get_data(labeling)->labels,
                                                      count, &options, &self->error));
    add_block_model(self, *model, count);
}
