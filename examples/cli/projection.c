#include "projection.h"

#include <math.h>

#include "progress.h"
#include "summary.h"

static bicomm_projection_options settings = {sizeof settings, .progress = progress_update};

static const option options[] = {
    {"weighting", nullptr,
     "what a shared neighbour adds to a pair: the product of the two edges, 1, or 1 / (its degree "
     "- 1) (default: product)",
     .choice = &settings.weighting, .choices = "product|count|newman" /* as bicomm_weighting */},
    {"memory-limit", "BYTES", "refuse an export or a walktrap run that needs more (default: 2e9)",
     .integer = &settings.memory_limit, .min = 1, .max = INFINITY},
    {0},
};

const option_group projection_options = {"Projection", options, nullptr};

bicomm_projection_options get_projection_options(void)
{
    static const char *const names[] = {"product", "count", "newman"};
    summary_text("weighting", names[settings.weighting]);
    return settings;
}
