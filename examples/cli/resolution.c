/* bicomm resolution: convert between chi and the density at which two cliques merge. */
#include <math.h>

#include "command.h"

static double density, chi, size_ratio = 1, influence = INFINITY;

static const option options[] = {
    {"density", "D", "give the chi that keeps the cliques apart at this density, from 0 to below 2",
     .number = &density},
    {"chi", "X", "give the density above which this chi merges them", .number = &chi},
    {"size-ratio", "P", "the square root of the ratio of their edge counts, up to 1 (default: 1)",
     .number = &size_ratio},
    {"influence", "T", "the relative weight of the rest of the network (default: infinite)",
     .number = &influence},
    {},
};

static void validate(void)
{
    if (is_option_given("density") == is_option_given("chi"))
        fail_usage("resolution needs either --density or --chi");
}

static void run(void)
{
    check_usage(is_option_given("chi")
                    ? bicomm_critical_density(&density, chi, size_ratio, influence, &last_error)
                    : bicomm_resolving_chi(&chi, density, size_ratio, influence, &last_error));
    table out = table_open(&result, (const char *[]){"chi", "density", nullptr});
    table_number(&out, chi);
    table_number(&out, density);
    summary_number("chi", chi);
    summary_number("density", density);
}

const command resolution_command = {
    .name = "resolution",
    .brief = "convert between chi and the density at which cliques merge",
    .description =
        "Solve the resolution limit of Q_bg for two linked cliques. The density is the number of "
        "edges between them, divided by the geometric mean of their own edge counts.",
    .examples = "bicomm resolution --density 0.25\n",
    .options = options,
    .validate = validate,
    .groups = {&table_result_options},
    .run = run,
};
