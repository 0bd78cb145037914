#include "run.h"

#include "progress.h"
#include "summary.h"

static bicomm_context context = {.size = sizeof context};
static bool
    is_help_requested; /* main() acts on it before parsing; it is declared here to be listed */
static bool is_time_limit_reached;
static double run_seconds;

static void validate(void)
{
    if (context.threads == 0) context.threads = bicomm_available_threads();
}

static const option options[] = {
    {"summary", "FILE", "also write the summary as JSON", .output = &summary_file},
    {"threads", "N", "how many threads to use, which never changes a result (default: every core)",
     .integer = &context.threads, .min = 1, .max = BICOMM_MAX_THREADS},
    {"quiet", .letter = 'q', .help = "print no summary and no progress bar", .flag = &quiet},
    {"help", .letter = 'h', .help = "print this help", .flag = &is_help_requested},
    {0},
};

const option_group general_options = {"General", options, validate};

const bicomm_context *get_context(void)
{
    return &context;
}

void begin_computation(const char *step)
{
    progress_begin(step);
}

void end_computation(bicomm_status status)
{
    run_seconds += progress_end();
    check_status(status);
    is_time_limit_reached |= status == BICOMM_TIME_LIMIT;
}

void finish_run(void)
{
    summary_number("run_seconds", run_seconds);
    summary_flag("time_limit_reached", is_time_limit_reached);
    summary_integer("threads", context.threads);
    summary_text("command", command_name);
    summary_text("version", bicomm_version());
    summary_finish();
    commit_outputs();
    if (is_time_limit_reached)
        print_info("Stopped by the time limit after %.3f s: this is the best result so far",
                   run_seconds);
    else if (run_seconds > 0)
        print_info("Computed in %.3f s", run_seconds);
}
