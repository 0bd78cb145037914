/* Reading graphs and membership tables as the options say. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <bicomm/bicomm.h>

#include "options.h"

/* How graphs are read. */
extern const option_group graph_options;
/* How membership tables are read. */
extern const option_group membership_options;

/* The operand that names a command's graph. */
#define GRAPH_OPERAND(path)                                                                        \
    {nullptr, "FILE", "the network: a file, a 10x directory, or - for standard input",             \
     .input = (path)}

/* Reads a graph, and adds to the summary how it was read, its sizes and read_seconds. */
bicomm_graph *load_graph(const char *path);

/* Reads another graph with the same options, without the names files and the summary's keys. */
bicomm_graph *load_second_graph(const char *path);

/* Adds the sizes of a graph that was not read, with a read_seconds of 0, to the summary. */
void summarize_graph(const bicomm_graph *graph);

/* `column` holds the communities; NULL leaves that to --community-column. */
bicomm_membership *load_membership(const char *path, const char *column);

/* The table's label for each node, or -1 where `partial` allows. Release it with free(). */
int32_t *match_labels(const bicomm_membership *membership, const bicomm_graph *graph, bool partial);

#endif
