#include "input/input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "input/source.h"
#include "progress.h"
#include "run.h"
#include "summary.h"

#define CHOICES "auto|yes|no"

static bicomm_read_options read_options = {.size = sizeof read_options,
                                           .progress = progress_update};
static bool is_binary;
static int64_t skip_count;
static const char *columns, *name_paths[2], *encoding;
static const char *community_column, *membership_encoding;
static text_list excluded_names;

/* The values of the options that bicomm_read_options_set() parses. */
static struct {
    const char *format, *header, *row_labels, *label_column, *trim, *separator, *decimal;
    const char *duplicate_names, *missing, *sides, *totals, *transform;
} values;

/* Splits a copy of --columns, which lasts as long as the process. */
static void parse_columns(void)
{
    size_t size = strlen(columns) + 1;
    char *rest = memcpy(allocate(1, size), columns, size);
    bool empty = false;
    for (int i = 0; i < 3 && rest; i++) {
        read_options.columns[i] = strsep(&rest, ",");
        empty |= !*read_options.columns[i];
    }
    if (rest || empty || !read_options.columns[1])
        fail_usage("--columns takes ROW,COLUMN or ROW,COLUMN,WEIGHT, not '%s'", columns);
}

static const option GRAPH_OPTIONS[] = {
    {"binary", .help = "make every edge weigh 1", .flag = &is_binary},
    {"transform", "NAME",
     "rescale the weights: log1p, sqrt, row-minmax, column-minmax, row-proportions or "
     "column-proportions",
     .text = &values.transform},
    {"exclude", "NAME", "leave out a row or column; may be repeated", .texts = &excluded_names},
    {"format", "auto|edges|table|mtx|konect|pajek|dl|10x",
     "the file's format (default: chosen from its content)", .text = &values.format},
    {"columns", "ROW,COLUMN[,WEIGHT]", "an edge list's fields, by name or by number from 1",
     .text = &columns},
    {"sides", "fields|infer",
     "whether each field of an edge list is a side, or the sides follow from the edges",
     .text = &values.sides},
    {"header", CHOICES, "whether the first line names the columns", .text = &values.header},
    {"row-labels", CHOICES, "whether each line of a table starts with a name",
     .text = &values.row_labels},
    {"label-column", "NAME", "the column of a table that has the rows' names",
     .text = &values.label_column},
    {"duplicate-names", "sum|number", "merge rows or columns that have one name, or number them",
     .text = &values.duplicate_names},
    {"missing", "skip|keep", "skip missing weights and names, or keep NA as a name",
     .text = &values.missing},
    {"totals", "refuse|keep", "what to do with a row or column of totals (default: refuse)",
     .text = &values.totals},
    {"trim", CHOICES, "whether to drop the spaces around names", .text = &values.trim},
    {"separator", "TEXT", "the text between fields; also tab, space, comma or semicolon",
     .text = &values.separator},
    {"decimal", "MARK", "the decimal mark: point or comma", .text = &values.decimal},
    {"skip", "N", "ignore the first N lines", .integer = &skip_count, .max = INT32_MAX},
    {"row-names", "FILE", "a name for each row, one to a line", .input = &name_paths[BICOMM_ROWS]},
    {"column-names", "FILE", "a name for each column, one to a line",
     .input = &name_paths[BICOMM_COLUMNS]},
    {"encoding", "NAME", "the encoding of these files, such as latin1 or utf-16 (default: utf-8)",
     .text = &encoding},
    {"max-nodes", "N", "refuse a network with more nodes (default: 200 million)",
     .integer = &read_options.max_nodes, .min = 1, .max = BICOMM_MAX_NODES},
    {"max-line", "BYTES", "refuse a longer line (default: 64 MiB)",
     .integer = &read_options.max_line, .min = 1, .max = 1 << 30},
    {},
};

static void validate_graph_options(void)
{
    for (const option *entry = GRAPH_OPTIONS; entry->name; entry++)
        if (entry->text && *entry->text && entry->text != &columns && entry->text != &encoding)
            check_usage(
                bicomm_read_options_set(&read_options, entry->name, *entry->text, &last_error));
    if (read_options.format == BICOMM_FORMAT_GRAPHML)
        fail_usage("--format takes a format that can be read, not graphml");
    read_options.binary = is_binary;
    read_options.skip = (int32_t)skip_count;
    read_options.exclude = excluded_names.items;
    read_options.exclude_count = (int64_t)excluded_names.count;
    if (columns) parse_columns();
    check_encoding(encoding);
}

const option_group graph_options = {"Reading the network", GRAPH_OPTIONS, validate_graph_options};

static void validate_membership_options(void)
{
    check_encoding(membership_encoding);
}

static const option MEMBERSHIP_OPTIONS[] = {
    {"community-column", "NAME",
     "the column that holds the communities, by name or by number from 1 (default: community)",
     .text = &community_column},
    {"membership-encoding", "NAME", "the tables' encoding (default: utf-8)",
     .text = &membership_encoding},
    {},
};

const option_group membership_options = {"Reading membership tables", MEMBERSHIP_OPTIONS,
                                         validate_membership_options};

static void summarize_sizes(const bicomm_graph *graph, double read_seconds)
{
    int64_t rows = bicomm_graph_side_size(graph, BICOMM_ROWS);
    int64_t column_count = bicomm_graph_side_size(graph, BICOMM_COLUMNS);
    int64_t edges = bicomm_graph_edge_count(graph);
    double weight = bicomm_graph_total_weight(graph);
    summary_integer("rows", rows);
    summary_integer("columns", column_count);
    summary_integer("edges", edges);
    summary_number("total_weight", weight);
    summary_number("read_seconds", read_seconds);
    print_info("%" PRId64 " row%s, %" PRId64 " column%s, %" PRId64 " edge%s, total weight %.12g",
               rows, get_plural_suffix(rows), column_count, get_plural_suffix(column_count), edges,
               get_plural_suffix(edges), weight);
}

void summarize_graph(const bicomm_graph *graph)
{
    summarize_sizes(graph, 0);
}

/* The matrix, and the files of the rows' and the columns' names, each nullptr if there is none. */
typedef struct graph_sources {
    bicomm_source *matrix, *names[2];
    bicomm_format format;
} graph_sources;

static bicomm_source *open_in_directory(const char *directory, const char *file_name)
{
    size_t size = strlen(directory) + strlen(file_name) + sizeof "/";
    char *path = allocate(1, size);
    snprintf(path, size, "%s/%s", directory, file_name);
    protect_input_path(path);
    bicomm_source *source = open_source(path, encoding);
    free(path);
    return source;
}

/* `names_paths` has a file of names, or nullptr, for each side. */
static graph_sources open_graph_sources(const char *path, const char *const names_paths[2])
{
    graph_sources sources = {.format = read_options.format};
    const char *file_names[3] = {};
    struct stat info;
    if (strcmp(path, "-") != 0 && stat(path, &info) == 0 && S_ISDIR(info.st_mode)) {
        check_status(bicomm_find_10x_files(file_names, path, &last_error));
        if (!sources.format && !names_paths[BICOMM_ROWS]) sources.format = BICOMM_FORMAT_10X;
    }
    sources.matrix =
        file_names[0] ? open_in_directory(path, file_names[0]) : open_source(path, encoding);
    for (int side = 0; side < 2; side++)
        sources.names[side] = file_names[0] && !names_paths[side]
                                  ? open_in_directory(path, file_names[side + 1])
                                  : open_source(names_paths[side], encoding);
    return sources;
}

static bicomm_graph *read_graph(bicomm_import_report **report, double *seconds, const char *path,
                                const char *const names_paths[2])
{
    progress_begin("reading");
    graph_sources sources = open_graph_sources(path, names_paths);
    bicomm_read_options options = read_options;
    options.format = sources.format;
    for (int side = 0; side < 2; side++)
        options.names[side] = sources.names[side];

    bicomm_graph *graph = nullptr;
    check_usage(
        bicomm_graph_import(&graph, report, get_context(), sources.matrix, &options, &last_error));
    close_source(sources.matrix);
    close_source(sources.names[BICOMM_ROWS]);
    close_source(sources.names[BICOMM_COLUMNS]);
    *seconds = progress_end();

    print_info("Read %s in %.3f s: %s", get_source_name(path), *seconds,
               bicomm_import_report_description(*report));
    const bicomm_import_note *note = nullptr;
    for (int64_t i = 0; (note = bicomm_import_report_note(*report, i)); i++)
        print_info("  %s", note->message);
    return graph;
}

bicomm_graph *load_second_graph(const char *path)
{
    bicomm_import_report *report = nullptr;
    double seconds = 0;
    bicomm_graph *graph = read_graph(&report, &seconds, path, (const char *[2]){});
    bicomm_import_report_free(report);
    return graph;
}

static void summarize_notes(const bicomm_import_report *report)
{
    summary_object("read_notes");
    const bicomm_import_note *note = nullptr;
    for (int64_t i = 0; (note = bicomm_import_report_note(report, i)); i++) {
        summary_object(note->key);
        summary_integer("count", note->count);
        summary_text("message", note->message);
        summary_end();
    }
    summary_end();
}

bicomm_graph *load_graph(const char *path)
{
    bicomm_import_report *report = nullptr;
    double seconds = 0;
    bicomm_graph *graph = read_graph(&report, &seconds, path, name_paths);
    summary_text("input", path);
    summary_text("format", bicomm_format_name(bicomm_import_report_format(report)));
    summary_text("read_as", bicomm_import_report_description(report));
    summarize_notes(report);
    summary_flag("binary", is_binary);
    summarize_sizes(graph, seconds);
    bicomm_import_report_free(report);
    return graph;
}

bicomm_membership *load_membership(const char *path, const char *column)
{
    /* The other settings describe the network's file, and this one is often written by us. */
    const bicomm_read_options limits = {.size = sizeof limits,
                                        .max_nodes = read_options.max_nodes,
                                        .max_line = read_options.max_line,
                                        .progress = progress_update};
    progress_begin("reading");
    bicomm_source *source = open_source(path, membership_encoding);
    bicomm_membership *membership = nullptr;
    if (!column) column = community_column;
    bicomm_status status =
        bicomm_membership_read(&membership, get_context(), source, column, &limits, &last_error);
    /* The library cannot know what the option is called here. */
    if (status == BICOMM_ERR_DATA && !column)
        fail("%s\nA membership table has side, node and community, or the column that "
             "--community-column names.",
             last_error.message);
    check_usage(status);
    close_source(source);
    progress_end();
    return membership;
}

int32_t *match_labels(const bicomm_membership *membership, const bicomm_graph *graph, bool partial)
{
    int64_t count = bicomm_graph_node_count(graph);
    int32_t *labels = allocate(count, sizeof *labels);
    check_status(
        bicomm_membership_match_graph(labels, count, membership, graph, partial, &last_error));
    return labels;
}
