#include "side_search.h"

#include "projection.h"
#include "run.h"
#include "stop.h"
#include "summary.h"

enum { NEWMAN, GUIMERA };

static int32_t method = BICOMM_DUAL_MULTILEVEL, null_model = NEWMAN;
static double resolution = 1;
static bicomm_walktrap_options walktrap = {sizeof walktrap, .steps = 4};
static bicomm_objective *objectives[2];

static const option options[] = {
    {"method", nullptr, "how to find the communities of each projection (default: multilevel)",
     .choice = &method, .choices = "multilevel|walktrap" /* as bicomm_dual_method */},
    {"null", nullptr, "the null model of each projection's modularity (default: newman)",
     .choice = &null_model, .choices = "newman|guimera"},
    {"resolution", "G", "its resolution: more gives smaller communities (default: 1)",
     .number = &resolution, .max = 1e100},
    {"steps", "N", "the length of walktrap's walks (default: 4)", .integer = &walktrap.steps,
     .min = 1, .max = BICOMM_MAX_WALK_STEPS},
    {},
};

bool is_walktrap_selected(void)
{
    return method == BICOMM_DUAL_WALKTRAP;
}

static void validate(void)
{
    if (is_option_given("steps") && !is_walktrap_selected())
        fail_usage("--steps needs --method walktrap");
    if (is_option_given("algorithm") && is_walktrap_selected())
        fail_usage("--algorithm needs --method multilevel");
}

const option_group side_search_options = {"Projection", options, validate};

void configure_side_search(bicomm_dual_options *settings)
{
    const bicomm_projection_options projection = get_projection_options();
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        check_usage((null_model == NEWMAN ? bicomm_objective_newman : bicomm_objective_guimera)(
            &objectives[side], get_context(),
            side == BICOMM_ROWS ? BICOMM_ROW_PROJECTION : BICOMM_COLUMN_PROJECTION,
            projection.weighting, resolution, &last_error));
        settings->objective[side] = objectives[side];
    }
    walktrap.memory_limit = projection.memory_limit;
    settings->walktrap = &walktrap;
    settings->method = method;
    summary_text("null", null_model == NEWMAN ? "newman" : "guimera");
    summary_number("resolution", resolution);
    summary_text("method", is_walktrap_selected() ? "walktrap" : "multilevel");
    if (is_walktrap_selected()) summary_integer("steps", walktrap.steps);
}

void release_side_search(void)
{
    bicomm_objective_free(objectives[BICOMM_ROWS]);
    bicomm_objective_free(objectives[BICOMM_COLUMNS]);
}
