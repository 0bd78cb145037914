/* bicomm multipartite: dual projection for several networks that share modes. */
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "projection.h"
#include "side_search.h"

static text_list layer_specs;
static bicomm_layer layers[BICOMM_MAX_LAYERS];
static const char *paths[BICOMM_MAX_LAYERS];

static const option options[] = {
    {"layer", "ROWS,COLUMNS,FILE",
     "a network, after the names of its rows' mode and its columns' mode; give up to 8",
     .texts = &layer_specs},
    {},
};

/* The copy of `spec` that holds the three fields lives until the process ends. */
static void parse_layer(size_t index, const char *spec)
{
    char *row_mode = memcpy(allocate((int64_t)strlen(spec) + 1, 1), spec, strlen(spec));
    char *column_mode = strchr(row_mode, ',');
    char *path = column_mode ? strchr(column_mode + 1, ',') : nullptr;
    if (!path || column_mode == row_mode || path == column_mode + 1 || !path[1] ||
        strcspn(spec, "\t\r\n") < (size_t)(path - row_mode))
        fail_usage("--layer takes ROWS,COLUMNS,FILE, such as person,club,members.csv, not '%s'",
                   spec);
    *column_mode++ = *path++ = '\0';
    layers[index] = (bicomm_layer){.modes = {row_mode, column_mode}};
    paths[index] = path;
}

static void validate(void)
{
    if (layer_specs.count < 1 || layer_specs.count > BICOMM_MAX_LAYERS)
        fail_usage("multipartite needs from 1 to %d --layer options, not %zu", BICOMM_MAX_LAYERS,
                   layer_specs.count);
    int stdin_count = 0;
    for (size_t i = 0; i < layer_specs.count; i++) {
        parse_layer(i, layer_specs.items[i]);
        stdin_count += strcmp(paths[i], "-") == 0;
    }
    if (stdin_count > 1) fail_usage("only one input can come from standard input");
}

static void load_layers(void)
{
    for (size_t i = 0; i < layer_specs.count; i++)
        protect_input_path(paths[i]);
    summary_list("layers");
    for (size_t i = 0; i < layer_specs.count; i++) {
        summary_object(nullptr);
        summary_text("row_mode", layers[i].modes[BICOMM_ROWS]);
        summary_text("column_mode", layers[i].modes[BICOMM_COLUMNS]);
        layers[i].graph = load_graph(paths[i]);
        summary_end();
    }
    summary_end();
}

/* Writes the nodes of one mode, and adds the mode to the summary. */
static void write_mode(table *out, const bicomm_multipartite *found, int64_t mode)
{
    const char *name = bicomm_multipartite_mode_name(found, mode);
    const bicomm_partition *partition = bicomm_multipartite_mode_partition(found, mode);
    const bicomm_graph *graph = bicomm_partition_graph(partition);
    int64_t node_count = bicomm_graph_side_size(graph, BICOMM_ROWS);
    int64_t community_count = bicomm_partition_community_count(partition), unattached_count = 0;
    int32_t *joined_labels = allocate(node_count, sizeof *joined_labels);
    check_status(bicomm_multipartite_copy_joined_labels(joined_labels, node_count, found, mode,
                                                        &last_error));
    for (int64_t node = 0; node < node_count; node++) {
        int32_t label = bicomm_partition_label(partition, BICOMM_ROWS, node);
        table_text(out, name);
        table_node(out, graph, BICOMM_ROWS, node);
        table_integer(out, joined_labels[node]);
        table_integer(out, label);
        table_integer(out, label >= community_count);
        unattached_count += label >= community_count;
    }
    free(joined_labels);

    double score = bicomm_multipartite_mode_score(found, mode);
    summary_object(nullptr);
    summary_text("mode", name);
    summary_integer("nodes", node_count);
    summary_number("modularity", score);
    summary_integer("communities", community_count);
    summary_integer("unattached", unattached_count);
    summary_end();
    print_info("%s: modularity = %#.9g with %s", name, score,
               describe_counts(community_count, unattached_count).text);
}

static void run(void)
{
    load_layers();
    bicomm_dual_options settings = {.size = sizeof settings};
    configure_side_search(&settings);
    bicomm_optimizer *optimizer = make_optimizer(layers[0].graph);
    bicomm_multipartite *found = nullptr;
    begin_computation("searching");
    bicomm_status status = bicomm_multipartite_detect(&found, layers, (int64_t)layer_specs.count,
                                                      optimizer, &settings, &last_error);
    check_usage(status);
    end_computation(status);

    table out = table_open(&result, (const char *[]){"mode", "node", "community", "mode_community",
                                                     "mode_unattached", nullptr});
    summary_list("modes");
    for (int64_t mode = 0; mode < bicomm_multipartite_mode_count(found); mode++)
        write_mode(&out, found, mode);
    summary_end();
    output_close(&result);
    summary_number("score", bicomm_multipartite_score(found));
    print_info("Mean Q_b of the layers = %#.9g", bicomm_multipartite_score(found));

    bicomm_multipartite_free(found);
    bicomm_optimizer_free(optimizer);
    release_side_search();
    for (size_t i = 0; i < layer_specs.count; i++)
        bicomm_graph_free((bicomm_graph *)layers[i].graph);
}

const command multipartite_command = {
    .name = "multipartite",
    .brief = "find the communities of data with three or more modes",
    .description =
        "Find the communities of each mode on the sum of its projections through all layers, and "
        "then join them so as to maximize the layers' mean Q_b. Layers that name the same mode "
        "share its nodes, which are matched by name. The reading options apply to every layer.\n\n"
        "The table has each node's mode, its joined community, and its mode_community, which each "
        "mode numbers from 0 by falling size, before its unattached nodes.",
    .examples =
        "bicomm multipartite --layer person,club,members.csv --layer person,town,homes.csv\n",
    .options = options,
    .validate = validate,
    .groups = {&side_search_options, &projection_options, &search_options, &table_result_options,
               &graph_options},
    .run = run,
};
