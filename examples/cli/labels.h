/* The user's own labels for the nodes of a graph, from a membership table. */
#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include <bicomm/bicomm.h>

/*
 * Reads a table that may list nodes that `graph` lacks, and omit nodes that it has. Prints both
 * counts. `column` is as for load_membership().
 */
bicomm_labeling *load_labeling(const char *path, const char *column, const bicomm_graph *graph);

/* Adds the counts of a match to the summary, as an object under `key`. */
void summarize_labeling(const char *key, const bicomm_labeling *labeling,
                        const bicomm_graph *graph);

/* The labels of match_labels(), which refuses unknown nodes, with their names. */
bicomm_labeling *match_labeling(const bicomm_membership *membership, const bicomm_graph *graph,
                                bool partial);

/* The partition that a labeling of `graph` defines. */
bicomm_partition *make_partition(const bicomm_labeling *labeling, const bicomm_graph *graph);

#endif
