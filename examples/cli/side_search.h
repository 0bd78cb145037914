/* How `dual` and `multipartite` search each projection. */
#ifndef CLI_SIDE_SEARCH_H
#define CLI_SIDE_SEARCH_H

#include <bicomm/bicomm.h>

#include "options.h"

/* --method, --null, --resolution and --steps. List projection_options with it. */
extern const option_group side_search_options;

bool is_walktrap_selected(void);

/* Sets the method, objectives and walktrap options of `settings`, and adds them to the summary. */
void configure_side_search(bicomm_dual_options *settings);

/* Frees the objectives that configure_side_search() created. */
void release_side_search(void);

#endif
