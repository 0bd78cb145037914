/* bicomm randomize: draw one network from a null model. */
#include <math.h>

#include "command.h"

static const char *graph_path;
static const char *null_name = "default";
static bicomm_null_model null_model;
static uint64_t seed = 1;
static int64_t replicate;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"null", "MODEL", "a null model of bicomm significance, with the same default",
     .text = &null_name},
    {"seed", "N", "the seed of the test (default: 1)", .seed = &seed},
    {"replicate", "I", "which of its replicates to draw (default: 0)", .integer = &replicate,
     .max = INFINITY},
    {},
};

static void validate(void)
{
    check_usage(bicomm_null_model_from_name(&null_model, null_name, &last_error));
}

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path), *null_graph = nullptr;
    begin_computation("drawing");
    end_computation(
        bicomm_null_graph(&null_graph, graph, null_model, seed, replicate, &last_error));
    write_graph(&result, null_graph, nullptr, 0);
    summary_text("null", bicomm_null_model_name(null_model));
    summary_seed("seed", seed);
    summary_integer("replicate", replicate);
    bicomm_graph_free(null_graph);
    bicomm_graph_free(graph);
}

const command randomize_command = {
    .name = "randomize",
    .brief = "draw one network from a null model",
    .description = "Write the random network that bicomm significance uses as one of its "
                   "replicates, so that other tools can compute any statistic on it.",
    .examples = "bicomm randomize visits.csv --null vaznull --replicate 7 -o null.tsv\n",
    .options = options,
    .validate = validate,
    .groups = {&graph_result_options, &graph_options},
    .run = run,
};
