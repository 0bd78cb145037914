/* A sequence of merges, and the score after each. */
#ifndef BCI_WALKTRAP_DENDROGRAM_H
#define BCI_WALKTRAP_DENDROGRAM_H

#include <bicomm/walktrap.h>

#include "walktrap/ward.h"

struct bicomm_dendrogram {
    bicomm_graph *graph; /* retained; its context owns the memory */
    bci_arena arena;
    uint32_t first_node, nodes; /* the domain, within the graph */
    uint32_t mergeable_count;   /* how many of its nodes have arcs */
    uint32_t merge_count;
    bci_merge *merges;
    uint32_t (*children)[2]; /* the merges as the caller sees them */
    double *scores;          /* before any merge, and then after each */
};

/* An empty dendrogram with capacity for the merges of a domain. nullptr if out of memory. */
bicomm_dendrogram *bci_create_dendrogram(const bicomm_graph *graph, uint32_t first_node,
                                         uint32_t nodes);

/* The arcs that a merge brings inside a cluster. */
typedef struct bci_merge_cut {
    double share; /* of the total weight */
    double edges;
} bci_merge_cut;

/* Fills in the children and one cut for each merge. False if out of memory or cancelled. */
bool bci_trace_merges(bicomm_dendrogram *dendrogram, bci_merge_cut *cuts, const bci_walks *walks,
                      const bicomm_context *context, bci_progress *progress);

/* Fills in the scores. */
bicomm_status bci_score_merges(bicomm_dendrogram *dendrogram, const bci_merge_cut *cuts,
                               const bicomm_objective *objective, const bicomm_context *context,
                               bci_progress *progress, bicomm_error *error);

#endif
