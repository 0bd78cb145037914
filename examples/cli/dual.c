/* bicomm dual: find each side's communities in its projection, and join them. */
#include <stdlib.h>

#include "command.h"
#include "projection.h"
#include "side_search.h"

constexpr int32_t BOTH_SIDES = 4; /* its index among the choices of --side */

static const char *graph_path;
static bicomm_dual_options settings = {.size = sizeof settings};
static int32_t side_choice = BOTH_SIDES, overlap_choice;
static double threshold;
static const char *join_path;
static output links_file, overlap_file, dendrogram_file;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"side", "rows|columns|both", "one side alone has no join (default: both)",
     .choice = &side_choice, .choices = SIDE_CHOICES "|both"},
    {"join", "FILE", "do not search the sides, but join their communities in this membership table",
     .input = &join_path},
    {0},
};

static const option walktrap_list[] = {
    {"row-clusters", "K", "cut the rows into K clusters, not at the best modularity",
     .integer = &settings.clusters[BICOMM_ROWS], .min = 1, .max = BICOMM_MAX_NODES},
    {"column-clusters", "K", "the same for the columns",
     .integer = &settings.clusters[BICOMM_COLUMNS], .min = 1, .max = BICOMM_MAX_NODES},
    {"dendrogram", "FILE", "also write each side's merges, which takes a second run",
     .output = &dendrogram_file},
    {0},
};

static const option extra_list[] = {
    {"links", "FILE", "also write the weights between row and column communities",
     .output = &links_file},
    {"overlap", "FILE", "also write each node's share in each joined community, for one side",
     .output = &overlap_file},
    {"overlap-side", "rows|columns", "which side (default: rows)", .choice = &overlap_choice,
     .choices = SIDE_CHOICES},
    {"threshold", "X", "leave out smaller shares", .number = &threshold, .max = 1},
    {0},
};

static const option_group walktrap_options = {"Walktrap", walktrap_list, nullptr};
static const option_group extra_options = {"Output", extra_list, nullptr};

static void require_condition(bool satisfied, const char *name, const char *requirement)
{
    if (!satisfied && is_option_given(name)) fail_usage("--%s needs %s", name, requirement);
}

static void validate(void)
{
    bool uses_walktrap = is_walktrap_selected();
    if (side_choice != BOTH_SIDES) settings.omit[!(side_choice % 2)] = true;
    for (const option *spec = walktrap_list; spec->name; spec++)
        require_condition(uses_walktrap, spec->name, "--method walktrap");
    for (const option *spec = constraint_options.options; spec->name; spec++)
        require_condition(!uses_walktrap, spec->name,
                          "--method multilevel; walktrap has --row-clusters and --column-clusters");
    require_condition(!settings.omit[BICOMM_ROWS], "row-clusters", "the rows");
    require_condition(!settings.omit[BICOMM_COLUMNS], "column-clusters", "the columns");
    require_condition(side_choice == BOTH_SIDES, "links", "both sides");
    require_condition(side_choice == BOTH_SIDES, "overlap", "both sides");
    require_condition(overlap_file.path, "overlap-side", "--overlap");
    require_condition(overlap_file.path, "threshold", "--overlap");
    require_condition(side_choice == BOTH_SIDES, "join", "both sides");
    const option_group *const side_groups[] = {&side_search_options, &projection_options};
    for (size_t i = 0; join_path && i < sizeof side_groups / sizeof *side_groups; i++)
        for (const option *spec = side_groups[i]->options; spec->name; spec++)
            require_condition(false, spec->name, "a search of the sides, which --join replaces");
    require_format(&dendrogram_file, "--dendrogram", TABLE_FORMATS);
    require_format(&links_file, "--links", TABLE_FORMATS);
    require_format(&overlap_file, "--overlap", TABLE_FORMATS);
}

static void write_dendrogram(table *out, const bicomm_graph *graph, bicomm_side side,
                             const bicomm_optimizer *optimizer)
{
    bicomm_dendrogram *dendrogram = nullptr;
    begin_computation("merging");
    end_computation(bicomm_walktrap(&dendrogram, graph, settings.objective[side], optimizer,
                                    settings.walktrap, &last_error));
    int64_t count = bicomm_dendrogram_merge_count(dendrogram);
    int64_t *first = allocate(count, sizeof *first), *second = allocate(count, sizeof *second);
    double *scores = allocate(count, sizeof *scores);
    check_status(
        bicomm_dendrogram_copy_merges(first, second, scores, count, dendrogram, &last_error));
    for (int64_t i = 0; i < count; i++) {
        table_text(out, get_side_name(side));
        table_integer(out, bicomm_graph_side_size(graph, side) + i);
        table_integer(out, first[i]);
        table_integer(out, second[i]);
        table_number(out, scores[i]);
    }
    free(first);
    free(second);
    free(scores);
    bicomm_dendrogram_free(dendrogram);
}

static bicomm_dual *join_given_sides(const bicomm_graph *graph)
{
    bicomm_membership *membership = load_membership(join_path, nullptr);
    int32_t *labels = match_labels(membership, graph, false);
    bicomm_partition *sides = nullptr;
    check_status(bicomm_partition_from_labels(&sides, graph, labels, bicomm_graph_node_count(graph),
                                              &last_error));
    bicomm_optimizer *optimizer = make_optimizer(graph);
    bicomm_dual *dual = nullptr;
    begin_computation("joining");
    end_computation(bicomm_dual_join(&dual, sides, sides, optimizer, &last_error));
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(sides);
    free(labels);
    bicomm_membership_free(membership);
    return dual;
}

static bicomm_dual *run_dual_projection(const bicomm_graph *graph)
{
    configure_side_search(&settings);
    bicomm_optimizer *optimizer = make_optimizer(graph);

    bicomm_dual *dual = nullptr;
    begin_computation("searching");
    end_computation(bicomm_dual_detect(&dual, graph, optimizer, &settings, &last_error));
    if (dendrogram_file.path) {
        table out = table_open(&dendrogram_file, (const char *[]){"side", "cluster", "first",
                                                                  "second", "modularity", nullptr});
        for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++)
            if (!settings.omit[side]) write_dendrogram(&out, graph, side, optimizer);
    }
    bicomm_optimizer_free(optimizer);
    release_side_search();
    return dual;
}

/* With one side alone there is nothing to join, so its communities fill both columns. */
static void write_communities(const bicomm_dual *dual, const bicomm_graph *graph)
{
    int64_t count = bicomm_graph_node_count(graph);
    int32_t *blocks = allocate(count, sizeof *blocks);
    check_status(bicomm_dual_copy_block_labels(blocks, count, dual, &last_error));
    const bicomm_partition *joined = bicomm_dual_joined_partition(dual);
    const bicomm_node_table scores =
        score_nodes(joined ? joined : bicomm_dual_side_partition(dual, side_choice % 2), nullptr);
    const bicomm_node_attribute columns[] = {
        {"community", .partition = joined, .labels = joined ? nullptr : blocks},
        {"side_community", .labels = blocks},
        {"unattached", .labels = scores.unattached},
        {"contribution", .values = scores.contribution}}; /* to the Q_b of the join */
    write_nodes(&result, graph, columns, joined ? 4 : 3,
                (bool[]){settings.omit[0], settings.omit[1]});
    free_node_scores(&scores);
    free(blocks);
}

static void write_overlap(const bicomm_partition *joined)
{
    const bicomm_graph *graph = bicomm_partition_graph(joined);
    bicomm_side side = overlap_choice % 2;
    edge_arrays shares = allocate_edge_arrays(graph);
    begin_computation("sharing");
    end_computation(bicomm_node_shares(shares.first, shares.second, shares.value, &shares.count,
                                       shares.count, joined, side, threshold, &last_error));
    table out =
        table_open(&overlap_file, (const char *[]){"side", "node", "community", "share", nullptr});
    for (int64_t i = 0; i < shares.count; i++) {
        table_text(&out, get_side_name(side));
        table_node(&out, graph, side, shares.first[i]);
        table_integer(&out, shares.second[i]);
        table_number(&out, shares.value[i]);
    }
    output_close(&overlap_file);
    free_edge_arrays(&shares);
}

static void summarize_side(const bicomm_dual *dual, bicomm_side side)
{
    static const char *const keys[][3] = {
        {"row_modularity", "row_communities", "row_unattached"},
        {"column_modularity", "column_communities", "column_unattached"}};
    const bicomm_partition *partition = bicomm_dual_side_partition(dual, side);
    double score = bicomm_dual_side_score(dual, side);
    if (!partition) {
        for (int i = 0; i < 3; i++)
            summary_number(keys[side][i], score);
        return;
    }
    int64_t communities = bicomm_partition_community_count(partition);
    int64_t unattached = bicomm_partition_unattached_count(partition) -
                         bicomm_graph_side_size(bicomm_partition_graph(partition), !side);
    summary_number(keys[side][0], score);
    summary_integer(keys[side][1], communities);
    summary_integer(keys[side][2], unattached);
    if (join_path) return; /* given sides have no modularity */
    print_info("%s modularity = %#.9g with %s", side == BICOMM_ROWS ? "Row" : "Column", score,
               describe_counts(communities, unattached).text);
}

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    load_plot_track(graph);
    bicomm_dual *dual = join_path ? join_given_sides(graph) : run_dual_projection(graph);
    const bicomm_partition *joined = bicomm_dual_joined_partition(dual);

    write_communities(dual, graph);
    if (links_file.path) write_block_table(&links_file, bicomm_dual_block_graph(dual));
    if (overlap_file.path) write_overlap(joined);
    plot_dual(graph, dual);
    summarize_side(dual, BICOMM_ROWS);
    summarize_side(dual, BICOMM_COLUMNS);
    if (joined) {
        summarize_partition(joined, bicomm_dual_score(dual));
        summary_flag("exact_join", bicomm_dual_is_exact(dual));
    } else {
        summary_number("score", bicomm_dual_score(dual));
    }

    bicomm_dual_free(dual);
    bicomm_graph_free(graph);
}

const command dual_command = {
    .name = "dual",
    .brief = "find each side's communities separately, and join them",
    .description = "Find the communities of the rows in their projection, and those of the columns "
                   "in theirs, and then join them so as to maximise Q_b. Prefer this to detect "
                   "when the two sides may have different numbers of groups.\n\n"
                   "The table has each node's joined community and its side_community, which each "
                   "side numbers from 0 by falling size, before its unattached nodes.",
    .examples = "bicomm dual visits.csv -o groups.tsv --links links.tsv\n"
                "bicomm dual visits.csv --side columns --weighting newman\n"
                "bicomm dual visits.csv --method walktrap --overlap shares.csv --threshold 0.2\n",
    .options = options,
    .validate = validate,
    .groups = {&side_search_options, &projection_options, &walktrap_options, &search_options,
               &constraint_options, &node_result_options, &extra_options, &plot_options,
               &graph_options, &membership_options},
    .run = run,
};
