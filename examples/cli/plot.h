/* The figure that --plot requests. Each function does nothing without that option. */
#ifndef CLI_PLOT_H
#define CLI_PLOT_H

#include <bicomm/bicomm.h>

#include "options.h"

/* --plot, --title, --track and --track-column. */
extern const option_group plot_options;

/* Reads the file of --track. Call it before the computation, so that a bad file fails early. */
void load_plot_track(const bicomm_graph *graph);

/* `score` is that of make_objective(). `labels` names the communities, and may be nullptr. */
void plot_communities(const bicomm_partition *partition, double score,
                      const bicomm_labeling *labels);
void plot_dual(const bicomm_graph *graph, const bicomm_dual *dual);
void plot_blocks(const bicomm_graph *graph, const int32_t *labels, double description_length);
void plot_significance(const bicomm_significance *test, const double *scores);
void plot_sweep(const bicomm_sweep *sweep, const bicomm_objective *objective,
                const char *parameter_name);

#endif
