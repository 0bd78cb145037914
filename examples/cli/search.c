#include "search.h"

#include <math.h>

#include "labels.h"
#include "progress.h"
#include "run.h"
#include "summary.h"

static int32_t effort = BICOMM_EFFORT_DEFAULT;
static int32_t algorithm;
static uint64_t seed = 1;
static double time_limit;
static const char *start_path, *pin_path;
static bicomm_labeling *start, *pins;
static int64_t max_communities;
static bool keep_labels, renumber;

static const option search_list[] = {
    {"effort", "fast|default|best",
     "one quick run, a result fit to publish, or the highest score that can be found",
     .choice = &effort, .choices = "default|fast|best" /* in the order of bicomm_effort */},
    {"algorithm", nullptr,
     "the built-in search, or a published one for comparison (default: multilevel)",
     .choice = &algorithm,
     .choices = "multilevel|brim|lpawb+|annealing" /* as bicomm_algorithm_name() */},
    {"seed", "N", "the same seed gives the same result (default: 1)", .seed = &seed},
    {"time-limit", "SECONDS", "stop searching after this long, and give the best result so far",
     .number = &time_limit, .min = ABOVE_ZERO, .max = INFINITY},
    {},
};

static const option constraint_list[] = {
    {"start", "FILE",
     "a membership table to improve on, such as that of an earlier version of the network",
     .input = &start_path},
    {"pin", "FILE",
     "a membership table of some nodes: those with one label stay together, and apart from those "
     "with another",
     .input = &pin_path},
    {"max-communities", "K", "find at most K communities", .integer = &max_communities, .min = 1,
     .max = BICOMM_MAX_NODES},
    {},
};

static const option label_list[] = {
    {"keep-labels", .help = "give the communities the labels of --start (the default with --pin)",
     .flag = &keep_labels},
    {"renumber", .help = "number them by size, even with --pin", .flag = &renumber},
    {},
};

static void validate_labels(void)
{
    if (keep_labels && renumber) fail_usage("give --keep-labels or --renumber, not both");
    if (keep_labels && !start_path && !pin_path) fail_usage("--keep-labels needs --start or --pin");
}

const option_group label_options = {"Search", label_list, validate_labels};
const option_group search_options = {"Search", search_list, nullptr};
const option_group constraint_options = {"Search", constraint_list, nullptr};

static bicomm_labeling *load_constraint(const char *key, const char *path,
                                        const bicomm_graph *graph)
{
    if (!path) return nullptr;
    bicomm_labeling *labeling = load_labeling(path, nullptr, graph);
    summarize_labeling(key, labeling, graph);
    return labeling;
}

static void set_constraints(bicomm_optimizer *optimizer, const bicomm_graph *graph)
{
    if (!start) start = load_constraint("start", start_path, graph);
    if (!pins) pins = load_constraint("pins", pin_path, graph);
    check_status(bicomm_optimizer_set_labelings(optimizer, start, pins, &last_error));
    check_status(bicomm_optimizer_set_max_communities(optimizer, max_communities, &last_error));
}

bicomm_labeling *restore_labels(const bicomm_partition *partition)
{
    bicomm_labeling *labeling = nullptr;
    if (keep_labels || (pins && !renumber))
        check_status(bicomm_label_partition(&labeling, partition, start, pins, &last_error));
    return labeling;
}

bicomm_optimizer *make_default_optimizer(void)
{
    bicomm_optimizer *optimizer = nullptr;
    check_status(bicomm_optimizer_create(&optimizer, get_context(), &last_error));
    check_status(bicomm_optimizer_set_time_limit(optimizer, time_limit, &last_error));
    check_status(bicomm_optimizer_set_progress(optimizer, progress_update, nullptr, &last_error));
    return optimizer;
}

bicomm_optimizer *make_optimizer(const bicomm_graph *graph)
{
    static const char *const effort_names[] = {"default", "fast", "best"};
    bicomm_optimizer *optimizer = make_default_optimizer();
    check_status(bicomm_optimizer_set_effort(optimizer, effort, &last_error));
    check_status(bicomm_optimizer_set_seed(optimizer, seed, &last_error));
    const char *algorithm_name = bicomm_algorithm_name(algorithm);
    check_status(bicomm_optimizer_set_named_algorithm(optimizer, algorithm_name, &last_error));
    set_constraints(optimizer, graph);
    summary_text("algorithm", algorithm_name);
    summary_text("effort", effort_names[effort]);
    summary_seed("seed", seed);
    return optimizer;
}
