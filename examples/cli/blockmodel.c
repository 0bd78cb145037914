/* bicomm blockmodel: fit a degree-corrected block model, with separate communities on each side. */
#include <inttypes.h>
#include <stdlib.h>

#include "command.h"

static const char *graph_path, *labels_path;
static bicomm_block_model_options settings = {.size = sizeof settings};
static output blocks_file;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"model", "auto|general|assortative",
     "any block matrix, or one that pairs each row community with a column community (default: "
     "whichever has the shorter description length)",
     .choice = &settings.model, .choices = "auto|general|assortative"},
    {"row-communities", "K", "exactly K row communities (default: inferred)",
     .integer = &settings.row_communities, .min = 1, .max = BICOMM_MAX_NODES},
    {"column-communities", "K", "the same for the columns", .integer = &settings.column_communities,
     .min = 1, .max = BICOMM_MAX_NODES},
    {"weight-model", "compressed|counts",
     "compress weights of any unit to small counts (the default), or take them as counts of "
     "independent events",
     .choice = &settings.weights, .choices = "compressed|counts"},
    {"evaluate", "FILE", "take the communities from a membership table, and do not search",
     .input = &labels_path},
    {0},
};

static const option output_list[] = {
    {"blocks", "FILE", "also write the block matrix: the weight between each pair of communities",
     .output = &blocks_file},
    {0},
};

static const option_group output_options = {"Output", output_list, nullptr};

static void refuse_with_evaluate(const char *name)
{
    if (labels_path && is_option_given(name))
        fail_usage("--%s needs a search, but --evaluate does none", name);
}

static void validate_options(void)
{
    refuse_with_evaluate("row-communities");
    refuse_with_evaluate("column-communities");
    for (const option *spec = search_options.options; spec->name; spec++)
        refuse_with_evaluate(spec->name);
    for (const option *spec = constraint_options.options; spec->name; spec++)
        refuse_with_evaluate(spec->name);
    require_format(&blocks_file, "--blocks", TABLE_FORMATS);
}

static bicomm_block_model *fit_model(const bicomm_graph *graph)
{
    bicomm_optimizer *optimizer = make_optimizer(graph);
    bicomm_block_model *model = nullptr;
    begin_computation("fitting");
    end_computation(bicomm_block_model_fit(&model, graph, optimizer, &settings, &last_error));
    bicomm_optimizer_free(optimizer);
    return model;
}

static bicomm_block_model *evaluate_table(const bicomm_graph *graph)
{
    bicomm_membership *membership = load_membership(labels_path, nullptr);
    int32_t *labels = match_labels(membership, graph, false);
    bicomm_block_model *model = nullptr;
    begin_computation("evaluating");
    end_computation(bicomm_block_model_from_labels(
        &model, graph, labels, bicomm_graph_node_count(graph), &settings, &last_error));
    bicomm_membership_free(membership);
    free(labels);
    return model;
}

static void report_summary(const bicomm_block_model_summary *summary)
{
    const char *model =
        summary->model == BICOMM_BLOCK_STRUCTURE_GENERAL ? "general" : "assortative";
    summary_text("model", model);
    summary_text("weight_model",
                 settings.weights == BICOMM_BLOCK_WEIGHTS_COUNTS ? "counts" : "compressed");
    summary_integer("row_communities", summary->row_communities);
    summary_integer("column_communities", summary->column_communities);
    summary_flag("structure_detected", summary->structure_detected);
    summary_number("description_length", summary->description_length);
    summary_number("null_description_length", summary->null_description_length);
    summary_number("adjacency_length", summary->adjacency_length);
    summary_number("partition_length", summary->partition_length);
    summary_number("degree_length", summary->degree_length);
    summary_number("edge_count_length", summary->edge_count_length);
    print_info("%" PRId64 " row and %" PRId64 " column communities in the %s model",
               summary->row_communities, summary->column_communities, model);
    print_info("Description length = %.2f nats, against %.2f with one community on each side",
               summary->description_length, summary->null_description_length);
    if (summary->structure_detected) return;
    if ((summary->row_communities == 1) != (summary->column_communities == 1))
        print_info("No structure detected: one side has a single community, so those of the other "
                   "differ only in degree");
    else
        print_info(
            "No structure detected: this result is no shorter than one community on each side");
}

static void run_command(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    load_plot_track(graph);
    bicomm_block_model *model = labels_path ? evaluate_table(graph) : fit_model(graph);
    const int64_t node_count = bicomm_graph_node_count(graph);
    int32_t *labels = allocate(node_count, sizeof *labels);
    double *confidence = allocate(node_count, sizeof *confidence);
    bicomm_block_model_summary summary = {.size = sizeof summary};
    check_status(bicomm_block_model_copy_labels(labels, node_count, model, &last_error));
    check_status(bicomm_block_model_copy_confidence(confidence, node_count, model, &last_error));
    check_status(bicomm_block_model_get_summary(&summary, model, &last_error));

    const bicomm_node_attribute columns[] = {{"side_community", .labels = labels},
                                             {"confidence", .values = confidence}};
    write_nodes(&result, graph, columns, 2, nullptr);
    if (blocks_file.path)
        write_block_table(&blocks_file, bicomm_block_model_get_block_graph(model));
    plot_blocks(graph, labels, summary.description_length);
    report_summary(&summary);

    free(confidence);
    free(labels);
    bicomm_block_model_free(model);
    bicomm_graph_free(graph);
}

const command blockmodel_command = {
    .name = "blockmodel",
    .brief = "infer each side's communities, and how many there are",
    .description =
        "Fit a degree-corrected stochastic block model by minimising the description length. Each "
        "side has its own communities, whose number the data choose. There is no resolution to "
        "set, communities need not be assortative, and a network without structure gets one "
        "community on each side.\n\n"
        "The table has each node's side_community, which each side numbers from 0 by falling "
        "size, and the confidence in it. Both are empty for a node without edges.",
    .examples = "bicomm blockmodel visits.csv -o groups.tsv --blocks blocks.tsv --plot blocks.svg\n"
                "bicomm blockmodel visits.csv --row-communities 4 --column-communities 10\n"
                "bicomm blockmodel visits.csv --evaluate guilds.tsv --summary -\n",
    .options = options,
    .validate = validate_options,
    .groups = {&search_options, &constraint_options, &node_result_options, &output_options,
               &plot_options, &graph_options, &membership_options},
    .run = run_command,
};
