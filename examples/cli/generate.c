/* bicomm generate: make a benchmark network, and the partition planted in it. */
#include <math.h>
#include <stdlib.h>

#include "command.h"
#include "levels.h"

#define KINDS "ring|two-cliques|hierarchy|planted|melamed" /* in the order of `kinds` */

static int32_t kind;
static output truth_file;
static uint64_t seed = 1;
static int64_t cliques = 12, clique_size, depth = 3, branching = 6;
static int32_t wiring = BICOMM_WIRING_FULL;
static bicomm_two_cliques pair = {sizeof pair, {2, 4}, {2, 4}, {4, 0}, 10};
static bicomm_planted_model model = {sizeof model, .edges = 100000, .mixing = 0.3};
static bicomm_melamed_model melamed = {.size = sizeof melamed};
static bool large;

#define COUNT_FROM(min_value, destination)                                                         \
    .integer = (destination), .min = (min_value), .max = INFINITY

static const option options[] = {
    {nullptr, "KIND", "ring, two-cliques, hierarchy, planted or melamed", .choice = &kind,
     .choices = KINDS},
    {"truth", "FILE", "also write the planted communities", .output = &truth_file},
    {"seed", "N", "the same seed gives the same network (default: 1)", .seed = &seed},
    {"clique-size", "K",
     "the rows of each clique, and its columns (default: 2 in a ring, 3 in a hierarchy)",
     COUNT_FROM(1, &clique_size)},
    {0},
};

static const option ring_list[] = {
    {"cliques", "N", "how many (default: 12)", COUNT_FROM(2, &cliques)},
    {0},
};

static const option two_cliques_list[] = {
    {"rows-1", "N", "the first clique's rows (default: 2)", COUNT_FROM(1, &pair.rows[0])},
    {"columns-1", "N", "its columns (default: 2)", COUNT_FROM(1, &pair.columns[0])},
    {"rows-2", "N", "the second clique's rows (default: 4)", COUNT_FROM(1, &pair.rows[1])},
    {"columns-2", "N", "its columns (default: 4)", COUNT_FROM(1, &pair.columns[1])},
    {"links", "N", "edges from the first's rows to the second's columns (default: 4)",
     COUNT_FROM(0, &pair.links[0])},
    {"back-links", "N", "edges from the second's rows to the first's columns (default: 0)",
     COUNT_FROM(0, &pair.links[1])},
    {"rest-size", "K", "the rows, and the columns, of a separate third clique (default: 10)",
     COUNT_FROM(0, &pair.rest_size)},
    {0},
};

static const option hierarchy_list[] = {
    {"depth", "N", "how many times blocks divide (default: 3)", .integer = &depth, .min = 1,
     .max = 30},
    {"branching", "N", "into how many (default: 6)", COUNT_FROM(2, &branching)},
    {"wiring", nullptr,
     "join all pairs of cliques, or those at the same index in sibling blocks (default: full)",
     .choice = &wiring, .choices = "full|matched" /* in the order of bicomm_wiring */},
    {0},
};

static const option planted_list[] = {
    {"edges", "N", "how many, such as 1e6 (default: 100000)", COUNT_FROM(100, &model.edges)},
    {"mixing", "X", "the share of edges that ignore the communities (default: 0.3)",
     .number = &model.mixing, .max = 1},
    {"communities", "N", "how many (default: about sqrt(edges) / 8)",
     COUNT_FROM(1, &model.communities)},
    {"rows", "N", "how many (default: about edges / 10)", COUNT_FROM(2, &model.rows)},
    {"columns", "N", "how many at most (default: about edges / 25)", COUNT_FROM(2, &model.columns)},
    {0},
};

static const option melamed_list[] = {
    {"design", nullptr, "the numbers of row and column communities (default: 3-3)",
     .choice = &melamed.design, .choices = "3-3|3-2|2-10|2-10-wide" /* as in generate.h */},
    {"large", .help = "600 rows and 1200 columns, not 60 and 120", .flag = &large},
    {0},
};

static bicomm_status make_ring(bicomm_graph **graph, bicomm_partition **planted)
{
    return bicomm_generate_ring(graph, planted, get_context(), cliques,
                                clique_size ? clique_size : 2, &last_error);
}

static bicomm_status make_two_cliques(bicomm_graph **graph, bicomm_partition **planted)
{
    return bicomm_generate_two_cliques(graph, planted, get_context(), &pair, seed, &last_error);
}

static bicomm_status make_hierarchy(bicomm_graph **graph, bicomm_partition **planted)
{
    return bicomm_generate_hierarchy(graph, planted, get_context(), depth, branching,
                                     clique_size ? clique_size : 3, wiring, &last_error);
}

static bicomm_status make_planted(bicomm_graph **graph, bicomm_partition **planted)
{
    return bicomm_generate_planted(graph, planted, get_context(), &model, seed, &last_error);
}

static bicomm_status make_melamed(bicomm_graph **graph, bicomm_partition **planted)
{
    melamed.rows = large ? 600 : 60;
    return bicomm_generate_melamed(graph, planted, get_context(), &melamed, seed, &last_error);
}

static const struct generator {
    option_group own; /* its title is the kind's name */
    bicomm_status (*make)(bicomm_graph **graph, bicomm_partition **planted);
    bool has_clique_size, has_levels;
} kinds[] = {
    {{"ring", ring_list, nullptr}, make_ring, .has_clique_size = true},
    {{"two-cliques", two_cliques_list, nullptr}, .make = make_two_cliques},
    {{"hierarchy", hierarchy_list, nullptr}, make_hierarchy, true, .has_levels = true},
    {{"planted", planted_list, nullptr}, .make = make_planted},
    {{"melamed", melamed_list, nullptr}, .make = make_melamed},
};

static void validate(void)
{
    const struct generator *selected = &kinds[kind];
    require_format(&truth_file, "--truth", NODE_FORMATS);
    if (clique_size && !selected->has_clique_size)
        fail_usage("%s has no --clique-size", selected->own.title);
    for (const struct generator *other = kinds; other < kinds + sizeof kinds / sizeof *kinds;
         other++)
        for (const option *spec = other->own.options; spec->help; spec++)
            if (other != selected && is_option_given(spec->name))
                fail_usage("--%s belongs to %s, not to %s", spec->name, other->own.title,
                           selected->own.title);
}

static void run(void)
{
    int64_t count = kinds[kind].has_levels ? depth : 1;
    bicomm_graph *graph = nullptr;
    bicomm_partition **planted = allocate(count, sizeof(bicomm_partition *));
    begin_computation("generating");
    bicomm_status status = kinds[kind].make(&graph, planted);
    check_usage(status);
    end_computation(status);

    bicomm_node_attribute *columns = make_level_columns(count);
    if (!kinds[kind].has_levels) columns[0].name = "community";
    summary_text("kind", kinds[kind].own.title);
    summary_seed("seed", seed);
    summarize_graph(graph);
    summary_list("planted_communities");
    for (int64_t i = 0; i < count; i++) {
        columns[i].partition = planted[i];
        summary_integer(nullptr, bicomm_partition_community_count(planted[i]));
    }
    summary_end();
    write_graph(&result, graph, columns, count);
    if (truth_file.path) write_nodes(&truth_file, graph, columns, count, nullptr);

    for (int64_t i = 0; i < count; i++)
        bicomm_partition_free(planted[i]);
    free(columns);
    free((void *)planted);
    bicomm_graph_free(graph);
}

const command generate_command = {
    .name = "generate",
    .brief = "make a benchmark network with planted communities",
    .description =
        "Make a benchmark network. A ring of cliques and two linked cliques show the "
        "resolution limit. A hierarchy has blocks of blocks of cliques, and its truth "
        "has a column for each level. The planted model is random, with heavy-tailed "
        "degrees and community sizes, and suits any number of edges. Melamed's designs give "
        "the two sides their own communities, for bicomm dual.",
    .examples = "bicomm generate ring --cliques 30 | bicomm sweep -\n"
                "bicomm generate hierarchy --wiring matched -o blocks.tsv --truth truth.tsv\n"
                "bicomm generate planted --edges 1e7 --mixing 0.4 -o large.mtx\n",
    .options = options,
    .validate = validate,
    .groups = {&kinds[0].own, &kinds[1].own, &kinds[2].own, &kinds[3].own, &kinds[4].own,
               &graph_result_options},
    .run = run,
};
