#include "objective.h"

#include <inttypes.h>

#include "progress.h"
#include "run.h"
#include "summary.h"

enum { QB, QBG };

static int32_t kind = QB;
static double chi = 1;
static double resolution = 1;

static void validate(void)
{
    if (is_option_given("chi")) {
        if (is_option_given("objective") && kind == QB)
            fail_usage("--chi belongs to qbg; the resolution of qb is --resolution");
        kind = QBG;
    }
    if (kind == QBG && is_option_given("resolution"))
        fail_usage("--resolution belongs to qb; the resolution of qbg is --chi");
}

static const option options[] = {
    {"objective", nullptr,
     "Barber's modularity Q_b, or the generalized modularity density Q_bg (default: qb)",
     .choice = &kind, .choices = "qb|qbg"},
    {"chi", "X",
     "the resolution of Q_bg, which it implies: 0 gives Q_b, and more gives smaller, denser "
     "communities; let 'bicomm sweep' choose it (default with --objective qbg: 1)",
     .number = &chi},
    {"resolution", "G", "the resolution of Q_b: more gives smaller communities (default: 1)",
     .number = &resolution, .max = 1e100},
    {0},
};

const option_group objective_options = {"Objective", options, validate};

bicomm_objective *make_objective(void)
{
    bicomm_objective *objective = nullptr;
    if (kind == QBG) {
        check_usage(bicomm_objective_qbg(&objective, get_context(), chi, &last_error));
        summary_text("objective", "qbg");
        summary_number("chi", chi);
    } else {
        check_usage(bicomm_objective_qb(&objective, get_context(), resolution, &last_error));
        summary_text("objective", "qb");
        summary_number("resolution", resolution);
    }
    return objective;
}

const char *get_objective_name(void)
{
    static char name[64] = "Q_b";
    if (kind == QBG) snprintf(name, sizeof name, "Q_bg(chi = %.15g)", chi);
    if (resolution != 1) snprintf(name, sizeof name, "Q_b(resolution = %.15g)", resolution);
    return name;
}

counts_text describe_counts(int64_t community_count, int64_t unattached_count)
{
    counts_text counts;
    snprintf(counts.text, sizeof counts.text,
             "%" PRId64 " communit%s and %" PRId64 " unattached node%s", community_count,
             community_count == 1 ? "y" : "ies", unattached_count,
             get_plural_suffix(unattached_count));
    return counts;
}

void summarize_partition(const bicomm_partition *partition, double score)
{
    int64_t communities = bicomm_partition_community_count(partition);
    int64_t unattached = bicomm_partition_unattached_count(partition);
    summary_number("score", score);
    summary_integer("communities", communities);
    summary_integer("unattached", unattached);

    print_info("%s = %#.9g with %s", get_objective_name(), score,
               describe_counts(communities, unattached).text);
}
