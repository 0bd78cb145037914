/* bicomm assign: add new nodes to fixed communities. */
#include <inttypes.h>
#include <stdlib.h>

#include "command.h"
#include "labels.h"

static const char *graph_path, *membership_path, *new_paths[2];

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {nullptr, "MEMBERSHIP", "the fixed communities: a table of side, node and community",
     .input = &membership_path},
    {"new-rows", "FILE", "assign the rows of this separate network, whose columns are matched",
     .input = &new_paths[BICOMM_ROWS]},
    {"new-columns", "FILE", "the same for its columns", .input = &new_paths[BICOMM_COLUMNS]},
    {},
};

static void validate(void)
{
    if (new_paths[BICOMM_ROWS] && new_paths[BICOMM_COLUMNS])
        fail_usage("give --new-rows or --new-columns, not both");
}

static void summarize_assignment(int64_t assigned_count, int64_t new_count)
{
    summary_integer("assigned", assigned_count);
    summary_integer("unassigned", new_count - assigned_count);
    print_info("Assigned %" PRId64 " of %" PRId64 " new node%s", assigned_count, new_count,
               get_plural_suffix(new_count));
}

static void assign_unlabeled_nodes(const bicomm_graph *graph, const bicomm_labeling *communities,
                                   const bicomm_objective *objective)
{
    bicomm_labeling *assigned = nullptr;
    begin_computation("assigning");
    bicomm_status status =
        bicomm_assign_unlabeled_nodes(&assigned, communities, objective, &last_error);
    if (status == BICOMM_ERR_DATA)
        fail("%s\nIf the file has only new nodes, give the earlier network as FILE, and this one "
             "with --new-rows or --new-columns.",
             last_error.message);
    end_computation(status);

    const int32_t *before = bicomm_labeling_get_data(communities)->labels;
    const int32_t *after = bicomm_labeling_get_data(assigned)->labels;
    int64_t assigned_count = 0, new_count = 0;
    for (int64_t node = 0; node < bicomm_graph_node_count(graph); node++) {
        new_count += before[node] < 0;
        assigned_count += before[node] != after[node];
    }
    bicomm_partition *partition = make_partition(assigned, graph);
    double score = 0;
    check_status(bicomm_score(&score, partition, objective, &last_error));
    write_membership(&result, partition, objective, assigned);
    summarize_assignment(assigned_count, new_count);
    summarize_partition(partition, score);
    bicomm_partition_free(partition);
    bicomm_labeling_free(assigned);
}

static void assign_new_nodes(bicomm_side side, const bicomm_labeling *communities,
                             const bicomm_objective *objective)
{
    bicomm_graph *graph = load_second_graph(new_paths[side]);
    const int64_t count = bicomm_graph_side_size(graph, side);
    int32_t *labels = allocate(count, sizeof *labels);
    begin_computation("assigning");
    end_computation(
        bicomm_assign_new_nodes(labels, count, graph, side, communities, objective, &last_error));

    const char *const *names = bicomm_labeling_get_data(communities)->label_names;
    table out = table_open(&result, (const char *[]){"side", "node", "community", nullptr});
    int64_t assigned_count = 0;
    for (int64_t i = 0; i < count; i++) {
        table_text(&out, get_side_name(side));
        table_node(&out, graph, side, i);
        table_text(&out, labels[i] < 0 ? "" : names[labels[i]]);
        assigned_count += labels[i] >= 0;
    }
    output_close(&result);
    summarize_assignment(assigned_count, count);
    free(labels);
    bicomm_graph_free(graph);
}

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    bicomm_labeling *communities = load_labeling(membership_path, nullptr, graph);
    summarize_labeling("membership", communities, graph);
    bicomm_objective *objective = make_objective();

    bicomm_side side = new_paths[BICOMM_ROWS] ? BICOMM_ROWS : BICOMM_COLUMNS;
    if (new_paths[side])
        assign_new_nodes(side, communities, objective);
    else
        assign_unlabeled_nodes(graph, communities, objective);

    bicomm_objective_free(objective);
    bicomm_labeling_free(communities);
    bicomm_graph_free(graph);
}

const command assign_command = {
    .name = "assign",
    .brief = "add new nodes to fixed communities",
    .description = "Give each node that the membership table leaves out the community, among those "
                   "of its neighbors, in which it scores highest. The listed nodes keep their "
                   "labels. Use the objective that found the communities.\n\n"
                   "FILE has the edges of the earlier nodes and the new ones. If the new nodes are "
                   "in a file of their own, FILE is the earlier network, and the table lists only "
                   "the new nodes.",
    .examples = "bicomm assign today.csv yesterday.tsv -o today.tsv\n"
                "bicomm assign ratings.csv groups.tsv --new-rows new_users.csv\n",
    .options = options,
    .validate = validate,
    .groups = {&objective_options, &table_result_options, &graph_options, &membership_options},
    .run = run,
};
