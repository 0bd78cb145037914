/* bicomm score: score a given partition, in total and community by community. */
#include <stdlib.h>

#include "command.h"
#include "labels.h"

static const char *graph_path, *membership_path;
static bool partial;
static output nodes_file;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {nullptr, "MEMBERSHIP", "a table of side, node and community, as detect writes",
     .input = &membership_path},
    {"partial", .help = "count the nodes that it leaves out as unattached", .flag = &partial},
    {"nodes", "FILE", "also write each node's contribution to the score", .output = &nodes_file},
    {},
};

static void validate(void)
{
    require_format(&nodes_file, "--nodes", NODE_FORMATS);
}

static bicomm_community_table allocate_totals(int64_t count)
{
    return (bicomm_community_table){
        .size = sizeof(bicomm_community_table),
        .term = allocate(count, sizeof(double)),
        .rows = allocate(count, sizeof(int64_t)),
        .columns = allocate(count, sizeof(int64_t)),
        .internal_edges = allocate(count, sizeof(int64_t)),
        .internal_weight = allocate(count, sizeof(double)),
        .row_strength = allocate(count, sizeof(double)),
        .column_strength = allocate(count, sizeof(double)),
        .density = allocate(count, sizeof(double)),
    };
}

static void free_totals(const bicomm_community_table *totals)
{
    free(totals->term);
    free(totals->rows);
    free(totals->columns);
    free(totals->internal_edges);
    free(totals->internal_weight);
    free(totals->row_strength);
    free(totals->column_strength);
    free(totals->density);
}

static void write_communities(const bicomm_community_table *totals,
                              const bicomm_partition *partition, const bicomm_labeling *labeling)
{
    const int64_t count = bicomm_partition_community_count(partition);
    const char *const *names = bicomm_labeling_get_data(labeling)->label_names;
    int32_t *labels = allocate(count, sizeof *labels);
    check_status(
        bicomm_labeling_copy_community_labels(labels, count, labeling, partition, &last_error));
    static const char *const headings[] = {
        "community",       "rows",         "columns",         "internal_edges",
        "internal_weight", "row_strength", "column_strength", "density",
        "contribution",    nullptr};
    table out = table_open(&result, headings);
    for (int64_t i = 0; i < count; i++) {
        table_text(&out, names[labels[i]]);
        table_integer(&out, totals->rows[i]);
        table_integer(&out, totals->columns[i]);
        table_integer(&out, totals->internal_edges[i]);
        table_number(&out, totals->internal_weight[i]);
        table_number(&out, totals->row_strength[i]);
        table_number(&out, totals->column_strength[i]);
        table_number(&out, totals->density[i]);
        table_number(&out, totals->term[i]);
    }
    output_close(&result);
    free(labels);
}

static void run(void)
{
    bicomm_membership *membership = load_membership(membership_path, nullptr);
    bicomm_graph *graph = load_graph(graph_path);
    bicomm_labeling *labeling = match_labeling(membership, graph, partial);
    load_plot_track(graph);
    bicomm_objective *objective = make_objective();

    begin_computation("scoring");
    bicomm_partition *partition = make_partition(labeling, graph);
    double score = 0;
    check_status(bicomm_score(&score, partition, objective, &last_error));
    int64_t count = bicomm_partition_community_count(partition);
    bicomm_community_table totals = allocate_totals(count);
    end_computation(bicomm_score_communities(&totals, count, partition, objective, &last_error));

    write_communities(&totals, partition, labeling);
    if (nodes_file.path) write_membership(&nodes_file, partition, objective, labeling);
    plot_communities(partition, score, labeling);
    summarize_partition(partition, score);

    free_totals(&totals);
    bicomm_partition_free(partition);
    bicomm_objective_free(objective);
    bicomm_labeling_free(labeling);
    bicomm_graph_free(graph);
    bicomm_membership_free(membership);
}

const command score_command = {
    .name = "score",
    .brief = "score a given partition, community by community",
    .description = "Score a partition of a bipartite network. The table has a line for each "
                   "community, largest first and under your own label, with its sizes, weights, "
                   "density and contribution to the score. A node that is alone under its label, "
                   "or has no edges, is unattached: it scores 0 and gets no line.",
    .examples = "bicomm score visits.csv modules.tsv\n"
                "bicomm score visits.csv taxonomy.csv --community-column family --chi 0.5\n",
    .options = options,
    .validate = validate,
    .groups = {&objective_options, &table_result_options, &plot_options, &graph_options,
               &membership_options},
    .run = run,
};
