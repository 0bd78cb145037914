/* bicomm detect: find communities. */
#include "command.h"

static const char *graph_path;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {},
};

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    bicomm_objective *objective = make_objective();
    bicomm_optimizer *optimizer = make_optimizer(graph);
    load_plot_track(graph);

    bicomm_partition *partition = nullptr;
    double score = 0;
    begin_computation("searching");
    end_computation(bicomm_detect(&partition, &score, graph, objective, optimizer, &last_error));

    bicomm_labeling *labels = restore_labels(partition);
    write_membership(&result, partition, objective, labels);
    plot_communities(partition, score, labels);
    summarize_partition(partition, score);

    bicomm_labeling_free(labels);
    bicomm_partition_free(partition);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

const command detect_command = {
    .name = "detect",
    .brief = "find the communities of a network",
    .description = "Find the communities of a bipartite network, and write a table with each "
                   "node's side, name and community. Communities are numbered from 0 by falling "
                   "size. Unattached nodes, which are best left alone, follow with a number each, "
                   "and have 1 in the column unattached. A node's contribution is the score that "
                   "would be lost "
                   "without it: a community's core members have the highest.",
    .examples = "bicomm detect visits.csv -o modules.tsv\n"
                "bicomm detect visits.csv --effort best --summary run.json\n"
                "bicomm detect today.csv --start yesterday.tsv --keep-labels -o today.tsv\n"
                "zcat ratings.csv.gz | bicomm detect - --columns user,item -o groups.csv\n",
    .options = options,
    .groups = {&objective_options, &search_options, &constraint_options, &label_options,
               &node_result_options, &plot_options, &graph_options, &membership_options},
    .run = run,
};
