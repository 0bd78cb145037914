/* The objective that the options choose, and the summary of a partition's score. */
#ifndef CLI_OBJECTIVE_H
#define CLI_OBJECTIVE_H

#include <bicomm/bicomm.h>

#include "options.h"

/* --objective, --chi and --resolution. */
extern const option_group objective_options;

/* Also adds the choice to the summary. */
bicomm_objective *make_objective(void);

/* Such as "Q_b" or "Q_bg(chi = 1)". */
const char *get_objective_name(void);

typedef struct counts_text {
    char text[96];
} counts_text;

/* Such as "3 communities and 1 unattached node". */
counts_text describe_counts(int64_t community_count, int64_t unattached_count);

/* Adds score, communities and unattached to the summary. */
void summarize_partition(const bicomm_partition *partition, double score);

#endif
