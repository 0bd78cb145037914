/*
 * Lookahead passes. Neighbors that joined a community only because of one node make it a local
 * optimum for that node. So each node of the smaller side moves for the gain that results once the
 * larger side has made its best responses.
 */
#ifndef BCI_MOVES_LOOKAHEAD_H
#define BCI_MOVES_LOOKAHEAD_H

#include "moves/workspace.h"

static inline bool bci_supports_lookahead(const bci_view *view, bool has_null_factors)
{
    return has_null_factors && view->second_side && bci_is_parallel(view);
}

/*
 * Runs one side pass over the larger side, and then up to `max_passes` lookahead passes. `rules`
 * are those of the driver's kernel; their top_two is set during the call.
 */
void bci_run_lookahead_passes(bci_driver *driver, bci_workspace *workspace, bci_move_rules *rules,
                              unsigned max_passes);

#endif
