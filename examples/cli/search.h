/* The optimizer that the options describe. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include <bicomm/bicomm.h>

#include "options.h"

/* --effort, --algorithm, --seed and --time-limit. */
extern const option_group search_options;
/* --start, --pin and --max-communities. List membership_options with it. */
extern const option_group constraint_options;
/* --keep-labels and --renumber, for a command that calls restore_labels(). */
extern const option_group label_options;

/*
 * Applies the first two groups and the progress bar, and adds the settings to the summary. It reads
 * the files of --start and --pin, so call it before begin_computation().
 */
bicomm_optimizer *make_optimizer(const bicomm_graph *graph);

/* The labels of --start and --pin for a search's result; nullptr if it keeps its own numbers. */
bicomm_labeling *restore_labels(const bicomm_partition *partition);

/* An optimizer with the default settings, apart from --time-limit and the progress bar. */
bicomm_optimizer *make_default_optimizer(void);

#endif
