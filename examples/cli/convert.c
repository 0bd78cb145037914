/* bicomm convert: write a network in another format. */
#include <inttypes.h>

#include "command.h"

static const char *graph_path;
static output name_files[2];

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"write-row-names", "FILE", "also write the rows' names, one to a line",
     .output = &name_files[BICOMM_ROWS]},
    {"write-column-names", "FILE", "also write the columns' names, one to a line",
     .output = &name_files[BICOMM_COLUMNS]},
    {0},
};

static void write_names(output *file, const bicomm_graph *graph, bicomm_side side)
{
    FILE *stream = get_output_stream(file);
    for (int64_t node = 0; node < bicomm_graph_side_size(graph, side); node++) {
        const char *name = bicomm_graph_node_name(graph, side, node);
        if (name)
            fprintf(stream, "%s\n", name);
        else
            fprintf(stream, "%" PRId64 "\n", node + 1);
    }
    output_close(file);
}

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    write_graph(&result, graph, nullptr, 0);
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++)
        if (name_files[side].path) write_names(&name_files[side], graph, side);
    bicomm_graph_free(graph);
}

const command convert_command = {
    .name = "convert",
    .brief = "write a network as an edge list, Matrix Market or GraphML",
    .description = "Write a network in another format. An edge list (tsv) has no place for nodes "
                   "without edges. Matrix Market (mtx) has none for names, which can go in files "
                   "of their own. GraphML, for Gephi and Cytoscape, holds both.",
    .examples = "bicomm convert visits.csv -o visits.graphml\n"
                "bicomm convert visits.csv -o visits.mtx --write-row-names plants.txt\n",
    .options = options,
    .groups = {&graph_result_options, &graph_options},
    .run = run,
};
