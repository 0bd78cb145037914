/* Community detection, and the assignment of nodes to fixed communities. */
#include "input.h"
#include "jobs.h"
#include "output.h"

void detect_communities(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_objective *objective = build_main_objective(self);
    const search_settings search = build_search(self, graph);
    handle_set *handles = add_handles(self);
    double score = 0;
    check_status(self, bicomm_detect(&handles->partition, &score, graph, objective,
                                     search.optimizer, &self->error));
    summarize_partition(self, handles->partition, score);
    const bicomm_labeling *start =
        get_int32(self->arguments, "keep_start_labels") ? search.start : nullptr;
    const bicomm_labeling *pins =
        get_int32(self->arguments, "keep_pin_labels") ? search.pins : nullptr;
    if (start || pins) {
        check_status(self, bicomm_label_partition(&handles->labeling, handles->partition, start,
                                                  pins, &self->error));
        add_labeling(self, handles->labeling, graph);
    } else {
        add_partition_labels(self, TABLE, "community", handles->partition);
    }
    add_node_scores(self, TABLE, handles->partition, objective);
}

void assign_unlabeled_nodes(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_labeling *fixed =
        build_labeling(self, graph, get_element(self->arguments, "partition"));
    const bicomm_objective *objective = build_main_objective(self);
    bicomm_labeling **assigned = &add_handles(self)->labeling;
    check_status(self, bicomm_assign_unlabeled_nodes(assigned, fixed, objective, &self->error));
    const bicomm_partition *partition = build_partition(self, graph, *assigned);
    double score = 0;
    check_status(self, bicomm_score(&score, partition, objective, &self->error));
    summarize_partition(self, partition, score);
    add_labeling(self, *assigned, graph);
    add_node_scores(self, TABLE, partition, objective);
}

void assign_new_nodes(job *self)
{
    const bicomm_labeling *fixed =
        build_labeling(self, build_main_graph(self), get_element(self->arguments, "partition"));
    const bicomm_graph *new_graph = build_graph(self, get_element(self->arguments, "new_graph"));
    const bicomm_objective *objective = build_main_objective(self);
    bicomm_side side = get_int32(self->arguments, "side");
    int64_t count = bicomm_graph_side_size(new_graph, side);
    int32_t *labels = add_integers(self, TABLE, "community", count);
    check_status(self, bicomm_assign_new_nodes(labels, count, new_graph, side, fixed, objective,
                                               &self->error));
    convert_to_one_based(labels, count);
}
