/* bicomm roles: describe each node's role in a given partition. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "command.h"
#include "labels.h"
#include "stability.h"

static const char *graph_path, *membership_path;
static bool partial;
static output consensus_file;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {nullptr, "MEMBERSHIP", "a table of side, node and community, as detect writes",
     .input = &membership_path},
    {"partial", .help = "count the nodes that it leaves out as unattached", .flag = &partial},
    {"consensus", "FILE",
     "with --stability, also write the consensus of the subsamples' partitions",
     .output = &consensus_file},
    {0},
};

static void validate(void)
{
    if (is_option_given("start")) fail_usage("the searches of --stability take no --start");
    if (consensus_file.path && !is_option_given("stability"))
        fail_usage("--consensus needs --stability");
    if (is_option_given("algorithm") && !is_option_given("stability"))
        fail_usage("--algorithm needs --stability");
    require_format(&consensus_file, "--consensus", NODE_FORMATS);
}

enum { C, Z, WEIGHTED_C, WEIGHTED_Z, STABILITY, METRIC_COUNT };

/* One value per node in each array. metric[STABILITY] is nullptr without --stability. */
typedef struct role_table {
    const bicomm_labeling_data *labeling;
    bicomm_node_table scores;
    int32_t *position;
    double *metric[METRIC_COUNT];
} role_table;

static int32_t *find_positions(const bicomm_partition *partition)
{
    const bicomm_graph *graph = bicomm_partition_graph(partition);
    int64_t rows = bicomm_graph_side_size(graph, BICOMM_ROWS);
    int64_t count = bicomm_graph_node_count(graph);
    int32_t *order = allocate(count, sizeof *order);
    int32_t *position = allocate(count, sizeof *position);
    check_status(bicomm_node_order(order, count, partition, &last_error));
    for (int64_t i = 0; i < count; i++) {
        int64_t first = i < rows ? 0 : rows;
        position[first + order[i]] = (int32_t)(i - first + 1);
    }
    free(order);
    return position;
}

static void compute_roles(role_table *nodes, const bicomm_partition *partition)
{
    int64_t count = bicomm_graph_node_count(bicomm_partition_graph(partition));
    double **metric = nodes->metric;
    for (int i = 0; i < STABILITY; i++)
        metric[i] = allocate(count, sizeof(double));
    nodes->position = find_positions(partition);
    check_status(bicomm_node_roles(metric[C], metric[Z], count, partition, false, &last_error));
    check_status(bicomm_node_roles(metric[WEIGHTED_C], metric[WEIGHTED_Z], count, partition, true,
                                   &last_error));
}

/* Returns the Q_b that `optimizer` reaches on `graph`. */
static double search_modularity(const bicomm_graph *graph, const bicomm_optimizer *optimizer)
{
    bicomm_partition *partition = nullptr;
    double score = 0;
    bicomm_status status =
        bicomm_detect(&partition, &score, graph, nullptr, optimizer, &last_error);
    check_status(status);
    if (status == BICOMM_TIME_LIMIT)
        fail("the time limit ran out in the search that checks the partition's objective: give its "
             "--chi or --resolution, or --objective qb");
    bicomm_partition_free(partition);
    return score;
}

/*
 * A membership table does not record its objective. Without an option, Q_b is accepted only for a
 * partition that scores what detect does with the same options, or at least what it
 * does with the defaults.
 */
static void require_known_objective(const bicomm_graph *graph, double score,
                                    const bicomm_optimizer *optimizer)
{
    if (is_option_given("objective") || is_option_given("chi") || is_option_given("resolution"))
        return;
    constexpr double TOLERANCE = 1e-9;
    double detected_score = search_modularity(graph, optimizer);
    if (score > detected_score + TOLERANCE) {
        bicomm_optimizer *default_optimizer = make_default_optimizer();
        detected_score = search_modularity(graph, default_optimizer);
        bicomm_optimizer_free(default_optimizer);
    }
    if (score >= detected_score - TOLERANCE) return;
    fail_usage("--stability needs the objective that made this partition, whose Q_b is %.6g where "
               "detect reaches %.6g: give its --chi or --resolution, or --objective qb",
               score, detected_score);
}

/* Not write_nodes(), since the communities keep the user's own labels, which are text. */
static void write_table(const role_table *nodes, const bicomm_graph *graph)
{
    const char *const headings[] = {"side",
                                    "node",
                                    "community",
                                    "position",
                                    "c",
                                    "z",
                                    "weighted_c",
                                    "weighted_z",
                                    nodes->metric[STABILITY] ? "stability" : "unattached",
                                    nodes->metric[STABILITY] ? "unattached" : "contribution",
                                    nodes->metric[STABILITY] ? "contribution" : nullptr,
                                    nullptr};
    table out = table_open(&result, headings);
    int64_t node = 0;
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        for (int64_t index = 0; index < bicomm_graph_side_size(graph, side); index++, node++) {
            const int32_t label = nodes->labeling->labels[node];
            table_text(&out, get_side_name(side));
            table_node(&out, graph, side, index);
            table_text(&out, label >= 0 ? nodes->labeling->label_names[label] : "");
            table_integer(&out, nodes->position[node]);
            for (int i = 0; i < METRIC_COUNT && nodes->metric[i]; i++)
                table_number(&out, nodes->metric[i][node]);
            table_integer(&out, nodes->scores.unattached[node]);
            table_number(&out, nodes->scores.contribution[node]);
        }
    }
    output_close(&result);
}

static void summarize_stability(const bicomm_stability *stability,
                                const bicomm_partition *consensus)
{
    summary_number("mean_stability", stability->mean);
    summary_number("mean_ari", stability->ari);
    if (isnan(stability->mean))
        print_info("No node of a community was in a subsample, so there is no mean stability");
    else
        print_info("Over %" PRId64 " run%s the mean stability is %.3g, and the mean ARI %.3g",
                   stability->replicates, get_plural_suffix(stability->replicates), stability->mean,
                   stability->ari);
    if (!consensus) return;
    const bicomm_node_attribute column = {"community", .partition = consensus};
    write_nodes(&consensus_file, bicomm_partition_graph(consensus), &column, 1, nullptr);
    summary_integer("consensus_communities", bicomm_partition_community_count(consensus));
    summary_integer("consensus_unattached", bicomm_partition_unattached_count(consensus));
}

static void run(void)
{
    bicomm_membership *membership = load_membership(membership_path, nullptr);
    bicomm_graph *graph = load_graph(graph_path);
    bicomm_labeling *labeling = match_labeling(membership, graph, partial);
    load_plot_track(graph);
    bicomm_objective *objective = make_objective();
    const bicomm_stability_options *resampling = get_stability_options();
    bicomm_optimizer *optimizer = resampling ? make_optimizer(graph) : nullptr;

    begin_computation("measuring");
    bicomm_partition *partition = make_partition(labeling, graph);
    double score = 0;
    double normalized = 0;
    check_status(bicomm_score(&score, partition, objective, &last_error));
    check_status(bicomm_normalized_modularity(&normalized, partition, &last_error));
    role_table nodes = {bicomm_labeling_get_data(labeling),
                        .scores = score_nodes(partition, objective)};
    compute_roles(&nodes, partition);
    bicomm_stability stability = {.size = sizeof stability};
    bicomm_partition *consensus = nullptr;
    bicomm_status status = BICOMM_OK;
    if (resampling) {
        const int64_t count = bicomm_graph_node_count(graph);
        require_known_objective(graph, score, optimizer);
        nodes.metric[STABILITY] = allocate(count, sizeof(double));
        status = bicomm_partition_stability(&stability, nodes.metric[STABILITY], count,
                                            consensus_file.path ? &consensus : nullptr, partition,
                                            objective, optimizer, resampling, &last_error);
    }
    end_computation(status);

    if (resampling && stability.replicates == 0)
        fail("the time limit ran out before the first run finished");
    write_table(&nodes, graph);
    plot_communities(partition, score, labeling);
    summarize_partition(partition, score);
    summary_number("normalized_modularity", normalized);
    if (isfinite(normalized)) print_info("Normalised Q_b = %#.9g", normalized);
    if (resampling) summarize_stability(&stability, consensus);

    for (int i = 0; i < METRIC_COUNT; i++)
        free(nodes.metric[i]);
    bicomm_partition_free(consensus);
    free(nodes.position);
    free_node_scores(&nodes.scores);
    bicomm_labeling_free(labeling);
    bicomm_partition_free(partition);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
    bicomm_membership_free(membership);
}

const command roles_command = {
    .name = "roles",
    .brief = "give node roles, stability, the module order and normalised Q_b",
    .description = "Describe each node's role in a partition: its position, from 1, in the order "
                   "that shows the modules; its participation c and within-module degree z; and "
                   "the same with weights. The summary has the normalised modularity.\n\n"
                   "Stability is the mean Jaccard index between a node's community and its "
                   "community in subsamples of the data. It needs the objective that made the "
                   "partition: without one, it stops unless the partition is a Q_b optimum.",
    .examples = "bicomm roles visits.csv modules.tsv -o roles.csv\n"
                "bicomm roles visits.csv modules.tsv --stability 100 --consensus consensus.tsv\n"
                "bicomm roles assay.csv groups.tsv --chi 1 --stability 100 --resample rows\n",
    .options = options,
    .validate = validate,
    .groups = {&objective_options, &stability_options, &search_options, &constraint_options,
               &table_result_options, &plot_options, &graph_options, &membership_options},
    .run = run,
};
