/* bicomm sweep: find the communities at every resolution. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "command.h"
#include "levels.h"
#include "stability.h"

enum { OVER_CHI, OVER_GAMMA };

static const char *const parameter_names[] = {"chi", "gamma"};

static const char *graph_path;
static int32_t over = OVER_CHI;
static int32_t objective_kind;
static double range_from = -1, range_to = 10;
static int64_t max_levels = BICOMM_DEFAULT_LEVELS;
static bool all_levels, nested;
static output best_level_file, overlap_file;

static const option options[] = {
    GRAPH_OPERAND(&graph_path),
    {"chi-min", "X", "where the range starts (default: -1, or 0 for gamma)", .number = &range_from},
    {"chi-max", "X", "where it ends (default: 10, or less if the scores could overflow)",
     .number = &range_to},
    {"over", nullptr,
     "vary the chi of Q_bg, or over the same range the gamma of Q_b (default: chi)",
     .choice = &over, .choices = "chi|gamma"},
    {"objective", nullptr, "the same choice as --over, by the objective's name",
     .choice = &objective_kind, .choices = "qbg|qb"},
    {"max-levels", "N", "keep at most N levels, starting with the first ranks (default: 20)",
     .integer = &max_levels, .min = 1, .max = INT32_MAX},
    {"all-levels", .help = "keep every level that is found", .flag = &all_levels},
    {"nested", .help = "give a strict tree, at some cost in score", .flag = &nested},
    {"best-level", "FILE", "also write the level of rank 1 alone, in the table of 'bicomm detect'",
     .output = &best_level_file},
    {"overlaps", "FILE", "also write how many nodes each community passes to the next level's",
     .output = &overlap_file},
    {0},
};

static void validate(void)
{
    require_format(&best_level_file, "--best-level", NODE_FORMATS);
    require_format(&overlap_file, "--overlaps", TABLE_FORMATS);
    if (is_option_given("objective") && is_option_given("over") && objective_kind != over)
        fail_usage("chi belongs to qbg, and gamma to qb");
    if (is_option_given("objective")) over = objective_kind;
    if (over == OVER_GAMMA && !is_option_given("chi-min")) range_from = 0;
    if (over == OVER_GAMMA && range_from < 0) fail_usage("gamma cannot be negative");
    if (range_from >= range_to)
        fail_usage("the range from %g to %g is %s: --chi-min must be below --chi-max", range_from,
                   range_to, range_from == range_to ? "empty" : "reversed");
    if (all_levels && is_option_given("max-levels"))
        fail_usage("give --max-levels or --all-levels, not both");
    if (nested && (is_option_given("pin") || is_option_given("max-communities")))
        fail_usage("--nested cannot be combined with --pin or --max-communities");
}

static bicomm_objective *create_objective(double parameter)
{
    bicomm_objective *objective = nullptr;
    if (over == OVER_GAMMA)
        check_status(bicomm_objective_qb(&objective, get_context(), parameter, &last_error));
    else
        check_status(bicomm_objective_qbg(&objective, get_context(), parameter, &last_error));
    return objective;
}

static void write_levels(const bicomm_graph *graph, const bicomm_sweep *sweep)
{
    int64_t count = bicomm_sweep_level_count(sweep);
    bicomm_node_attribute *columns = make_level_columns(count);
    for (int64_t i = 0; i < count; i++)
        columns[i].partition = bicomm_sweep_level(sweep, i)->partition;
    write_nodes(&result, graph, columns, count, nullptr);
    free(columns);
}

static void write_best_level(const bicomm_sweep *sweep)
{
    const bicomm_level *best = bicomm_sweep_level(sweep, bicomm_sweep_best_level(sweep));
    bicomm_objective *objective = create_objective(best->parameter);
    write_membership(&best_level_file, best->partition, objective, nullptr);
    bicomm_objective_free(objective);
}

static void write_community(table *out, int32_t label)
{
    if (label < 0)
        table_text(out, "unattached");
    else
        table_integer(out, label);
}

static void write_overlaps(const bicomm_sweep *sweep)
{
    static const char *const headings[] = {"level", "community", "next_community", "nodes",
                                           nullptr};
    table out = table_open(&overlap_file, headings);
    for (int64_t level = 0; level < bicomm_sweep_level_count(sweep); level++) {
        int64_t count = bicomm_sweep_level(sweep, level)->overlap_count;
        int32_t *from = allocate(count, sizeof *from);
        int32_t *to = allocate(count, sizeof *to);
        int64_t *nodes = allocate(count, sizeof *nodes);
        check_status(bicomm_sweep_copy_overlaps(from, to, nodes, count, sweep, level, &last_error));
        for (int64_t i = 0; i < count; i++) {
            table_integer(&out, level);
            write_community(&out, from[i]);
            write_community(&out, to[i]);
            table_integer(&out, nodes[i]);
        }
        free(nodes);
        free(to);
        free(from);
    }
    output_close(&overlap_file);
}

/* One value per level; both are nullptr without --stability. */
typedef struct level_stability {
    double *mean, *ari;
} level_stability;

static level_stability measure_stability(const bicomm_sweep *sweep,
                                         const bicomm_objective *objective,
                                         const bicomm_optimizer *optimizer)
{
    const bicomm_stability_options *settings = get_stability_options();
    if (!settings) return (level_stability){};
    const int64_t count = bicomm_sweep_level_count(sweep);
    const level_stability stability = {allocate(count, sizeof(double)),
                                       allocate(count, sizeof(double))};
    begin_computation("resampling");
    end_computation(bicomm_sweep_stability(stability.mean, stability.ari, count, sweep, objective,
                                           optimizer, settings, &last_error));
    return stability;
}

static void summarize_level(const bicomm_level *level, int64_t index, level_stability stability)
{
    int64_t communities = bicomm_partition_community_count(level->partition);
    int64_t unattached = bicomm_partition_unattached_count(level->partition);
    summary_object(nullptr);
    summary_number("chi_from", level->from);
    summary_number("chi_to", level->to);
    summary_number("parameter", level->parameter);
    summary_integer("communities", communities);
    summary_integer("unattached", unattached);
    summary_number("attached_share", level->attached_share);
    summary_number("score_from", level->score_from);
    summary_number("score_to", level->score_to);
    summary_number("evidence", level->evidence);
    summary_number("persistence", level->persistence);
    summary_integer("rank", level->rank);
    summary_integer("leader", level->leader);
    summary_number("score_given_up", level->score_given_up);
    summary_number("share_given_up", level->share_given_up);
    summary_number("similarity_to_next", level->overlap_count > 0 ? level->similarity : NAN);
    char stability_text[32] = "";
    if (stability.mean) {
        summary_number("stability", stability.mean[index]);
        summary_number("stability_ari", stability.ari[index]);
        if (isnan(stability.mean[index]))
            snprintf(stability_text, sizeof stability_text, " %9s", "-");
        else
            snprintf(stability_text, sizeof stability_text, " %9.2f", stability.mean[index]);
    }
    summary_end();

    char rank[32];
    snprintf(rank, sizeof rank, level->leader == index ? "%" PRId64 " " : "(%" PRId64 ")",
             level->rank);
    print_info("%5" PRId64 " %9.6f %9.6f %11" PRId64 " %7.0f%% %9.1f %11.3f %5s %7.2f%%%s", index,
               level->from, level->to, communities, floor(100 * level->attached_share),
               level->evidence, level->persistence, rank, 100 * level->share_given_up,
               stability_text);
}

static void summarize_levels(const bicomm_sweep *sweep, level_stability stability)
{
    int64_t count = bicomm_sweep_level_count(sweep);
    int64_t found = bicomm_sweep_found_count(sweep);
    summary_flag("nested", nested);
    summary_flag("structure_detected", bicomm_sweep_structure_detected(sweep));
    summary_integer("best_level", bicomm_sweep_best_level(sweep));
    summary_integer("levels_found", found);
    print_info("%" PRId64 " %slevel%s over %s, of %" PRId64 " found:", count,
               nested ? "nested " : "", get_plural_suffix(count), parameter_names[over], found);
    print_info(
        "level      from        to communities attached  evidence persistence  rank given up%s",
        stability.mean ? " stability" : "");
    summary_list("levels");
    for (int64_t i = 0; i < count; i++)
        summarize_level(bicomm_sweep_level(sweep, i), i, stability);
    summary_end();
}

static bool has_positive_evidence(const bicomm_sweep *sweep)
{
    for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++)
        if (bicomm_sweep_level(sweep, i)->evidence > 0) return true;
    return false;
}

static void print_verdict(const bicomm_sweep *sweep, bool is_complete)
{
    const int64_t index = bicomm_sweep_best_level(sweep);
    const bicomm_level *best = bicomm_sweep_level(sweep, index);
    const int64_t communities = bicomm_partition_community_count(best->partition);
    if (!bicomm_sweep_structure_detected(sweep)) {
        print_info(is_complete
                       ? "No structure detected: no level is better than chance, and random "
                         "networks reach the same modularity."
                       : "No structure detected within the time limit.");
    } else if (communities < 2) {
        print_info("Structure detected, but no level has two communities: try another range.");
    } else {
        print_info(
            has_positive_evidence(sweep)
                ? "Structure detected: the levels with positive evidence are better than chance."
                : "Structure detected: Q_b is above chance, though no level has positive "
                  "evidence.");
        print_info("Start with level_%" PRId64 ": %" PRId64 " communities, at %s = %.15g.", index,
                   communities, parameter_names[over], best->parameter);
    }
}

static void run(void)
{
    bicomm_graph *graph = load_graph(graph_path);
    load_plot_track(graph);
    bicomm_objective *objective = create_objective(over == OVER_GAMMA ? 1 : 0);
    summary_text("objective", over == OVER_GAMMA ? "qb" : "qbg");
    summary_text("over", parameter_names[over]);
    bicomm_optimizer *optimizer = make_optimizer(graph);
    const bicomm_sweep_options sweep_options = {
        .size = sizeof sweep_options,
        .from = is_option_given("chi-min") ? range_from : 0,
        .to = is_option_given("chi-max") ? range_to : 0,
        .has_from = is_option_given("chi-min"),
        .has_to = is_option_given("chi-max"),
        .max_levels = all_levels ? BICOMM_ALL_LEVELS : (int32_t)max_levels,
        .nested = nested,
    };

    bicomm_sweep *sweep = nullptr;
    begin_computation("sweeping");
    const bicomm_status status =
        bicomm_sweep_run(&sweep, graph, objective, optimizer, &sweep_options, &last_error);
    end_computation(status);
    const level_stability stability = measure_stability(sweep, objective, optimizer);

    write_levels(graph, sweep);
    if (best_level_file.path) write_best_level(sweep);
    if (overlap_file.path) write_overlaps(sweep);
    plot_sweep(sweep, objective, parameter_names[over]);
    summarize_levels(sweep, stability);
    print_verdict(sweep, status == BICOMM_OK);

    free(stability.ari);
    free(stability.mean);
    bicomm_sweep_free(sweep);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

const command sweep_command = {
    .name = "sweep",
    .brief = "find the communities at every resolution",
    .description =
        "Vary chi over a range, and find each partition that is best somewhere in it, with the "
        "interval in which it is. The table has a column for each of these levels, by rising "
        "chi.\n\n"
        "Start with rank 1, unless no structure is detected. A level's evidence is the description "
        "length, in nats, that its communities save. Rank 1 is the best-fitting level with "
        "positive "
        "evidence, or else the level with the highest Q_b. The other levels with positive evidence "
        "follow by persistence, and then the rest. A rank in parentheses marks a level that is "
        "nearly the same as another of that rank. 'Given up' is the most score that a level loses "
        "to those that --max-levels or --nested removed.",
    .examples = "bicomm sweep visits.csv -o levels.tsv --best-level modules.tsv\n"
                "bicomm sweep visits.csv --chi-min 0 --max-levels 4 --nested -o tree.tsv\n"
                "bicomm sweep samples.csv --max-levels 5 --stability 20 --resample rows\n"
                "bicomm sweep visits.csv --over gamma --chi-min 0.5 --chi-max 4\n",
    .options = options,
    .validate = validate,
    .groups = {&search_options, &constraint_options, &stability_options, &node_result_options,
               &plot_options, &graph_options, &membership_options},
    .run = run,
};
