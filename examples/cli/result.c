#include "result.h"

#include <stdlib.h>
#include <string.h>

#include "stop.h"

#define EXTENSIONS "tsv|csv|mtx|graphml" /* in the order of file_format */
/* TSV with one of these extensions would not open in the associated program. */
#define UNSUPPORTED_EXTENSIONS "xlsx|xls|ods|parquet|rds|json|net|gml|gexf|svg|gz|bz2|xz|zst|zip"

output result = {.path = "-"};

static const char *chosen_format;

static const char *get_format_name(const output *file)
{
    if (file == &result && chosen_format) return chosen_format;
    const char *dot = strrchr(file->path, '.');
    return dot && find_choice(EXTENSIONS "|" UNSUPPORTED_EXTENSIONS, dot + 1) >= 0 ? dot + 1
                                                                                   : "tsv";
}

file_format get_output_format(const output *file)
{
    return (file_format)find_choice(EXTENSIONS, get_format_name(file));
}

void require_format(const output *file, const char *writer, const char *formats)
{
    if (file->path && find_choice(formats, get_format_name(file)) < 0)
        fail_usage("%s writes %s, not %s", writer, formats, get_format_name(file));
}

/* The three groups differ only in their formats. */
#define RESULT_OPTIONS(group, formats)                                                             \
    static void validate_##group(void)                                                             \
    {                                                                                              \
        require_format(&result, command_name, formats);                                            \
    }                                                                                              \
    static const option group##_list[] = {                                                         \
        {"output", "FILE", "write the result here (default: standard output)", .letter = 'o',      \
         .output = &result},                                                                       \
        {"output-format", formats, "its format (default: from the extension, or else tsv)",        \
         .text = &chosen_format},                                                                  \
        {},                                                                                        \
    };                                                                                             \
    const option_group group = {"Output", group##_list, validate_##group}

RESULT_OPTIONS(node_result_options, NODE_FORMATS);
RESULT_OPTIONS(table_result_options, TABLE_FORMATS);
RESULT_OPTIONS(graph_result_options, "tsv|mtx|graphml");

/* `label_names` is as in bicomm_write_options. */
static void write_named_nodes(output *file, const bicomm_graph *graph,
                              const bicomm_node_attribute *columns, int64_t count,
                              const bool omit[2], const char *const *const *label_names)
{
    const file_format format = get_output_format(file);
    bicomm_write_options options = {.size = sizeof options, .label_names = label_names};
    if (format == AS_GRAPHML) {
        check_status(bicomm_graph_write_graphml(output_write, file, graph, columns, count, &options,
                                                &last_error));
    } else {
        options.csv = format == AS_CSV;
        for (int side = 0; omit && side < 2; side++)
            options.omit[side] = omit[side];
        check_status(bicomm_membership_write(output_write, file, graph, columns, count, &options,
                                             &last_error));
    }
    output_close(file);
}

void write_nodes(output *file, const bicomm_graph *graph, const bicomm_node_attribute *columns,
                 int64_t count, const bool omit[2])
{
    write_named_nodes(file, graph, columns, count, omit, nullptr);
}

bicomm_node_table score_nodes(const bicomm_partition *partition, const bicomm_objective *objective)
{
    const int64_t count = bicomm_graph_node_count(bicomm_partition_graph(partition));
    const bicomm_node_table scores = {.size = sizeof scores,
                                      .unattached = allocate(count, sizeof(int32_t)),
                                      .contribution = allocate(count, sizeof(double))};
    check_status(bicomm_score_nodes(&scores, count, partition, objective, &last_error));
    return scores;
}

void free_node_scores(const bicomm_node_table *scores)
{
    free(scores->unattached);
    free(scores->contribution);
}

void write_membership(output *file, const bicomm_partition *partition,
                      const bicomm_objective *objective, const bicomm_labeling *labeling)
{
    const bicomm_labeling_data *data = bicomm_labeling_get_data(labeling);
    const bicomm_node_table scores = score_nodes(partition, objective);
    const bicomm_node_attribute columns[] = {
        {"community", .partition = data ? nullptr : partition,
         .labels = data ? data->labels : nullptr},
        {"unattached", .labels = scores.unattached},
        {"contribution", .values = scores.contribution},
    };
    const char *const *const label_names[3] = {data ? data->label_names : nullptr};
    write_named_nodes(file, bicomm_partition_graph(partition), columns, 3, nullptr, label_names);
    free_node_scores(&scores);
}

void write_graph(output *file, const bicomm_graph *graph, const bicomm_node_attribute *columns,
                 int64_t count)
{
    file_format format = get_output_format(file);
    if (format == AS_GRAPHML) {
        check_status(bicomm_graph_write(output_write, file, graph, BICOMM_FORMAT_GRAPHML, columns,
                                        count, &last_error));
    } else {
        bicomm_format plain = format == AS_MTX ? BICOMM_FORMAT_MATRIX_MARKET : BICOMM_FORMAT_EDGES;
        check_status(bicomm_graph_write(output_write, file, graph, plain, nullptr, 0, &last_error));
    }
    output_close(file);
}
