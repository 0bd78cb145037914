#include "stability.h"

#include "stop.h"
#include "summary.h"

static bicomm_stability_options settings = {.size = sizeof settings, .fraction = 0.8};

static void validate(void)
{
    if (!settings.replicates && is_option_given("resample"))
        fail_usage("--resample needs --stability");
    if (!settings.replicates && is_option_given("sample-fraction"))
        fail_usage("--sample-fraction needs --stability");
    if (settings.resampling != BICOMM_RESAMPLE_NONE) return;
    if (is_option_given("sample-fraction"))
        fail_usage("--sample-fraction has no effect with --resample none");
    settings.fraction = 1;
}

static const option options[] = {
    {"stability", "RUNS", "search RUNS subsamples of the data, and report how well they agree",
     .integer = &settings.replicates, .min = 1, .max = BICOMM_MAX_RUNS},
    {"resample", nullptr,
     "the unit to subsample: rows if they are samples or subjects; none varies only the seed "
     "(default: edges)",
     .choice = &settings.resampling,
     .choices = "edges|rows|columns|none" /* in the order of bicomm_resampling */},
    {"sample-fraction", "X", "the fraction of those units in each subsample (default: 0.8)",
     .number = &settings.fraction, .min = ABOVE_ZERO, .max = 1},
    {0},
};

const option_group stability_options = {"Stability", options, validate};

const bicomm_stability_options *get_stability_options(void)
{
    static bool is_summarized;
    if (!settings.replicates) return nullptr;
    if (!is_summarized) {
        summary_integer("stability_runs", settings.replicates);
        summary_text("resample", bicomm_resampling_name(settings.resampling));
        summary_number("sample_fraction", settings.fraction);
    }
    is_summarized = true;
    return &settings;
}
