/*
 * A projection whose arcs are not stored. Two nodes are adjacent through intermediate nodes of the
 * other side, and a path's weight is the product of the weight factors of its two incidences. The
 * weight from a node to a community is therefore a sum, over its intermediate nodes, of its own
 * factor times the community's. Contraction adds factors. Memory is linear in the edges.
 */
#ifndef BCI_VIEW_IMPLICIT_PROJECTION_H
#define BCI_VIEW_IMPLICIT_PROJECTION_H

#include <bicomm/objective.h>

#include "base/memory.h"
#include "base/progress.h"
#include "view/rating_map.h"

typedef struct bci_incidence {
    uint32_t to; /* an intermediate node, a node or a label */
    uint32_t edges;
    double weight_factor;
} bci_incidence;

typedef struct bci_incidence_lists {
    uint32_t count;
    uint64_t *offset;
    bci_incidence *incidences;
} bci_incidence_lists;

typedef struct bci_implicit_projection {
    bci_incidence_lists of_node;
    bci_incidence_lists of_intermediate; /* only those with two or more incidences */
    uint64_t *cost_offset; /* prefix sums of the estimated cost of visiting each node */
    double path_count;     /* of the paths, in both directions */
} bci_implicit_projection;

/* Counts the work of one intermediate node, and returns whether the call was cancelled. */
static inline bool bci_poll_after_intermediate(bci_progress *progress,
                                               const bci_implicit_projection *projection,
                                               uint32_t intermediate)
{
    const uint64_t *offset = projection->of_intermediate.offset + intermediate;
    return bci_poll_after_work(progress, 1 + offset[1] - offset[0], 0) &&
           bci_is_cancelled(progress);
}

/* Both return nullptr if out of memory or cancelled. Products are scaled as in bci_project(). */
const bci_implicit_projection *
bci_create_implicit_projection(bci_arena *arena, const bicomm_graph *graph, bicomm_side side,
                               bicomm_weighting weighting, bci_progress *progress);
const bci_implicit_projection *
bci_contract_implicit_projection(bci_arena *arena, const bci_implicit_projection *fine,
                                 const uint32_t *cluster, uint32_t count, bci_progress *progress);

/* The implicit cases of the corresponding functions in view.h. */
void bci_add_implicit_strengths(double *strength, const bci_implicit_projection *projection);
bool bci_add_implicit_internal_sums(double *sums, size_t width,
                                    const bci_implicit_projection *projection,
                                    const uint32_t *label, const bicomm_context *context);
bool bci_find_implicit_components(uint32_t *component, const bci_implicit_projection *projection,
                                  const uint32_t *label, const bicomm_context *context);

/*
 * Sums the incidences of `intermediate` by label into `merged`, and returns the number of labels.
 * `position` is scratch with one initialized value per label. Unless `sums` is nullptr, paths
 * within a label are added to the first two of its `width` sums.
 */
uint32_t bci_merge_incidences(bci_incidence *merged, const bci_implicit_projection *projection,
                              uint32_t intermediate, const uint32_t *label, uint32_t *position,
                              double *sums, size_t width);

#endif
