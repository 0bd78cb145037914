/* bicomm significance: is the network more modular than chance? */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "command.h"

static const char *graph_path;
static const char *null_name = "default";
static text_list null_paths;
static int64_t replicates = 1000;
static bicomm_significance_options settings = {.size = sizeof settings};

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"replicates", "N", "how many null networks to search (default: 1000)", .integer = &replicates,
     .min = 1, .max = INT32_MAX},
    {"null", "MODEL",
     "curveball (the default for binary data), degree-strength (the default for weights), shuffle, "
     "within-columns, within-rows or, for counts, patefield, swap-web or vaznull",
     .text = &null_name},
    {"null-network", "FILE", "a null network of your own, in place of a model; may be repeated",
     .texts = &null_paths},
    {"first-replicate", "I", "number the replicates from I, to run a range of them (default: 0)",
     .integer = &settings.first_replicate, .max = INFINITY},
    {0},
};

static void validate(void)
{
    if (is_option_given("start"))
        fail_usage("--start would favour the observed network over the nulls");
    check_usage(bicomm_null_model_from_name(&settings.null_model, null_name, &last_error));
    settings.adaptive_effort = !is_option_given("effort") && null_paths.count == 0;
    if (null_paths.count == 0) return;
    if (is_option_given("null") || is_option_given("replicates") ||
        is_option_given("first-replicate"))
        fail_usage("--null-network replaces --null, --replicates and --first-replicate");
    replicates = (int64_t)null_paths.count;
}

static void write_scores(const double *scores, int64_t count)
{
    table out = table_open(&result, (const char *const[]){"replicate", "score", nullptr});
    for (int64_t i = 0; i < count; i++) {
        table_integer(&out, settings.first_replicate + i);
        table_number(&out, scores[i]);
    }
    output_close(&result);
}

static void summarize_test(const bicomm_significance *test)
{
    const char *model_name = null_paths.count ? "given" : bicomm_null_model_name(test->null_model);
    const char *description = null_paths.count ? "The null networks were read from files."
                                               : bicomm_null_model_description(test->null_model);
    summary_number("score", test->score);
    summary_number("normalized_modularity", test->normalized_modularity);
    summary_text("null", model_name);
    summary_text("null_description", description);
    summary_number("null_mean", test->null_mean);
    summary_number("null_sd", test->null_sd);
    summary_number("z", test->z);
    summary_number("p", test->p);
    summary_number("relative_excess", test->relative_excess);
    summary_integer("replicates", test->replicates);
    summary_integer("at_or_above", test->at_or_above);
    summary_integer("first_replicate", settings.first_replicate);
    const bool is_effort_reduced = settings.adaptive_effort && test->effort == BICOMM_EFFORT_FAST;
    summary_flag("effort_reduced", is_effort_reduced);

    print_info("Score %#.9g, reached by %" PRId64 " of %" PRId64 " %s null%s: p = %.3g",
               test->score, test->at_or_above, test->replicates, model_name,
               get_plural_suffix(test->replicates), test->p);
    if (isfinite(test->z))
        print_info("The nulls score %.6g with a standard deviation of %.3g: z = %.2f",
                   test->null_mean, test->null_sd, test->z);
    else
        print_info("The nulls all score %.6g, so there is no z", test->null_mean);
    print_info("%s", description);
    if (is_effort_reduced)
        print_info("Fast searches decide this test, so all were fast and detect may score higher; "
                   "--effort default repeats it in full");
}

static void test_against_files(bicomm_significance *test, double *scores, const bicomm_graph *graph,
                               const bicomm_objective *objective, const bicomm_optimizer *optimizer)
{
    const bicomm_graph **null_graphs = allocate(replicates, sizeof(bicomm_graph *));
    for (int64_t i = 0; i < replicates; i++)
        null_graphs[i] = load_second_graph(null_paths.items[i]);
    begin_computation("testing");
    end_computation(bicomm_significance_from_graphs(test, scores, null_graphs, replicates, graph,
                                                    objective, optimizer, &last_error));
    for (int64_t i = 0; i < replicates; i++)
        bicomm_graph_free((bicomm_graph *)null_graphs[i]);
    free(null_graphs);
}

static void run(void)
{
    for (size_t i = 0; i < null_paths.count; i++)
        protect_input_path(null_paths.items[i]);
    bicomm_graph *graph = load_graph(graph_path);
    bicomm_objective *objective = make_objective();
    bicomm_optimizer *optimizer = make_optimizer(graph);

    bicomm_significance test = {.size = sizeof test};
    double *scores = allocate(replicates, sizeof *scores);
    if (null_paths.count > 0) {
        test_against_files(&test, scores, graph, objective, optimizer);
    } else {
        begin_computation("testing");
        end_computation(bicomm_significance_test(&test, scores, replicates, graph, objective,
                                                 optimizer, &settings, &last_error));
    }
    if (test.replicates == 0) fail("the time limit ran out before the first replicate finished");

    write_scores(scores, test.replicates);
    plot_significance(&test, scores);
    summarize_test(&test);

    free(scores);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

const command significance_command = {
    .name = "significance",
    .brief = "test whether a network is more modular than chance",
    .description = "Search a network as detect does, search random networks like it in just the "
                   "same way, and compare the scores. The table has each replicate's score, and "
                   "the summary has z and p.\n\n"
                   "By default the random networks keep every degree, the set of weights and, "
                   "approximately, every strength, whatever the unit of the weights. shuffle does "
                   "not keep the strengths. within-columns and within-rows permute the values of "
                   "each column or row. patefield keeps the strengths of counts, swap-web also "
                   "their number of edges, and vaznull the number of edges and the total.",
    .examples = "bicomm significance visits.csv -o nulls.tsv --plot nulls.svg\n"
                "bicomm significance visits.csv --null vaznull --summary test.json\n"
                "bicomm significance visits.csv --binary --replicates 9999 --summary test.json\n",
    .options = options,
    .validate = validate,
    .groups = {&objective_options, &search_options, &constraint_options, &table_result_options,
               &plot_options, &graph_options, &membership_options},
    .run = run,
};
