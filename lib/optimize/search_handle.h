/* The layout of bicomm_search, through which a caller's algorithm reads and changes a partition. */
#ifndef BCI_OPTIMIZE_SEARCH_HANDLE_H
#define BCI_OPTIMIZE_SEARCH_HANDLE_H

#include <bicomm/algorithm.h>

#include "moves/member_lists.h"
#include "optimize/presets.h"
#include "view/explicit_projection.h"

struct bicomm_search {
    const bci_search_request *request;
    bci_search_config config;
    bci_arena arena;
    uint32_t node_count;
    uint32_t *label;
    double fraction; /* of the last progress report */

    /* These use the general kernel, whose gains are scores. workspace.status is the sticky one. */
    bci_instance instance;
    bci_workspace workspace;
    bci_move_rules rules;
    bci_extra_candidates extra_candidates;
    uint32_t query_count; /* calls of bicomm_search_find_best_move() since those were selected */
    bci_member_lists members;
    bool *has_pinned_node; /* indexed by label */

    /* The built-in phases use config.kernel. Both are initialized on first use. */
    bci_instance phase_instance;
    bci_workspace phase_workspace;

    /* For the neighbors in an implicit view; also initialized on first use. */
    bci_projector projector;
    double *neighbor_weights;
};

static inline bool bci_has_search_failed(bicomm_search *search)
{
    return bci_get_workspace_status(&search->workspace) != BICOMM_OK;
}

/* Returns the first failure as a public status. */
static inline bicomm_status bci_get_search_status(bicomm_search *search)
{
    return bci_set_status_message(bci_get_workspace_status(&search->workspace), nullptr);
}

/* Records a failure unless `value` is in [min, node_count). True if the search has not failed. */
bool bci_check_search_index(bicomm_search *search, const char *name, int32_t value, int32_t min);

/* Records a failure if `pointer` is null. True if the search has not failed. */
static inline bool bci_check_search_pointer(bicomm_search *search, const char *name,
                                            const void *pointer)
{
    if (bci_has_search_failed(search)) return false;
    if (pointer) return true;
    search->workspace.status = BCI_FAIL_NULL_ARGUMENT(search->request->error, name);
    return false;
}

/* Rebuilds all that depends on search->label. Returns the status of the search. */
bicomm_status bci_reload_search(bicomm_search *search);

static inline uint32_t bci_get_label_size(const bicomm_search *search, int32_t label)
{
    const bci_state *state = &search->workspace.state;
    return (uint32_t)label < state->label_limit ? state->size[label] : 0;
}

#endif
