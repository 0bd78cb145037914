/* bicomm project: size or export one side's projection. */
#include <inttypes.h>
#include <math.h>

#include "command.h"
#include "projection.h"

static const char *graph_path;
static int32_t side_choice;
static double min_weight;
static bool size_only;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"side", "rows|columns", "which nodes to pair (default: rows)", .choice = &side_choice,
     .choices = SIDE_CHOICES},
    {"min-weight", "W", "leave out lighter pairs", .number = &min_weight, .max = INFINITY},
    {"size", .help = "count the pairs, however many, and store none", .flag = &size_only},
    {0},
};

static int64_t write_size(const bicomm_graph *graph, bicomm_side side,
                          const bicomm_projection_options *settings)
{
    int64_t pairs = 0;
    int64_t bytes = 0;
    begin_computation("counting");
    end_computation(bicomm_projection_size(&pairs, &bytes, graph, side, settings, &last_error));
    table out = table_open(&result, (const char *[]){"side", "nodes", "pairs", "bytes", nullptr});
    table_text(&out, get_side_name(side));
    table_integer(&out, bicomm_graph_side_size(graph, side));
    table_integer(&out, pairs);
    table_integer(&out, bytes);
    summary_integer("bytes", bytes);
    return pairs;
}

static int64_t write_pairs(const bicomm_graph *graph, bicomm_side side,
                           const bicomm_projection_options *settings)
{
    enum { CHUNK_SIZE = 1024 };
    bicomm_projection *projection = nullptr;
    begin_computation("projecting");
    end_computation(bicomm_project(&projection, graph, side, settings, &last_error));
    int64_t pairs = bicomm_projection_pair_count(projection);
    table out = table_open(&result, (const char *[]){"source", "target", "weight", nullptr});
    for (int64_t start = 0; start < pairs; start += CHUNK_SIZE) {
        int32_t first[CHUNK_SIZE], second[CHUNK_SIZE];
        double weight[CHUNK_SIZE];
        int64_t count = pairs - start < CHUNK_SIZE ? pairs - start : CHUNK_SIZE;
        check_status(bicomm_projection_copy_pairs(first, second, weight, start, count, projection,
                                                  &last_error));
        for (int64_t i = 0; i < count; i++) {
            table_node(&out, graph, side, first[i]);
            table_node(&out, graph, side, second[i]);
            table_number(&out, weight[i]);
        }
    }
    bicomm_projection_free(projection);
    return pairs;
}

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    bicomm_side side = side_choice % 2;
    bicomm_projection_options settings = get_projection_options();
    settings.min_weight = min_weight;
    summary_text("side", get_side_name(side));
    summary_number("min_weight", min_weight);

    int64_t pairs = (size_only ? write_size : write_pairs)(graph, side, &settings);
    output_close(&result);
    summary_integer("pairs", pairs);
    print_info("%" PRId64 " %s pair%s", pairs, get_side_name(side), get_plural_suffix(pairs));
    bicomm_graph_free(graph);
}

const command project_command = {
    .name = "project",
    .brief = "size or export one side's projection",
    .description = "Write each pair of nodes on one side that share a neighbour, with its weight. "
                   "A projection can be thousands of times larger than its network, so ask for its "
                   "--size first. To find its communities you need no export: see bicomm dual.",
    .examples = "bicomm project visits.csv --side columns --size\n"
                "bicomm project visits.csv --weighting count --min-weight 3 -o pairs.csv\n",
    .options = options,
    .groups = {&projection_options, &table_result_options, &graph_options},
    .run = run,
};
