#include "labels.h"

#include <inttypes.h>
#include <stdlib.h>

#include "input/input.h"
#include "progress.h"
#include "summary.h"

typedef struct match_counts {
    int64_t labeled, unlabeled, missing;
} match_counts;

static match_counts count_matches(const bicomm_labeling *labeling, const bicomm_graph *graph)
{
    const bicomm_labeling_data *data = bicomm_labeling_get_data(labeling);
    int64_t labeled = data->labeled_count[BICOMM_ROWS] + data->labeled_count[BICOMM_COLUMNS];
    return (match_counts){labeled, bicomm_graph_node_count(graph) - labeled,
                          data->missing_count[BICOMM_ROWS] + data->missing_count[BICOMM_COLUMNS]};
}

bicomm_labeling *load_labeling(const char *path, const char *column, const bicomm_graph *graph)
{
    bicomm_membership *membership = load_membership(path, column);
    bicomm_labeling *labeling = nullptr;
    if (bicomm_labeling_from_membership(&labeling, graph, membership, &last_error) < 0)
        fail("%s: %s", path, last_error.message);
    bicomm_membership_free(membership);
    const match_counts counts = count_matches(labeling, graph);
    print_info("%s labels %" PRId64 " of the %" PRId64 " nodes, and lists %" PRId64
               " that the network lacks",
               path, counts.labeled, counts.labeled + counts.unlabeled, counts.missing);
    return labeling;
}

void summarize_labeling(const char *key, const bicomm_labeling *labeling, const bicomm_graph *graph)
{
    const match_counts counts = count_matches(labeling, graph);
    summary_object(key);
    summary_integer("labeled", counts.labeled);
    summary_integer("unlabeled", counts.unlabeled);
    summary_integer("missing", counts.missing);
    summary_end();
}

bicomm_labeling *match_labeling(const bicomm_membership *membership, const bicomm_graph *graph,
                                bool partial)
{
    const int64_t label_count = bicomm_membership_label_count(membership);
    const int64_t row_count = bicomm_graph_side_size(graph, BICOMM_ROWS);
    int32_t *labels = match_labels(membership, graph, partial);
    const char **names = allocate(label_count, sizeof *names);
    for (int32_t label = 0; label < label_count; label++)
        names[label] = bicomm_membership_label_name(membership, label);
    const bicomm_label_arrays arrays = {
        .size = sizeof arrays,
        .node_count = {row_count, bicomm_graph_side_size(graph, BICOMM_COLUMNS)},
        .labels = {labels, labels + row_count},
        .label_count = label_count,
        .label_names = names,
    };
    bicomm_labeling *labeling = nullptr;
    check_status(bicomm_labeling_from_arrays(&labeling, graph, &arrays, &last_error));
    free((void *)names);
    free(labels);
    return labeling;
}

bicomm_partition *make_partition(const bicomm_labeling *labeling, const bicomm_graph *graph)
{
    bicomm_partition *partition = nullptr;
    check_status(bicomm_partition_from_labels(&partition, graph,
                                              bicomm_labeling_get_data(labeling)->labels,
                                              bicomm_graph_node_count(graph), &last_error));
    return partition;
}
